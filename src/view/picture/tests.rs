use std::collections::HashSet;

use tiny_skia::Pixmap;

use super::{
    canvas::{BLUE, GREEN, Ink, ORANGE, RED, YELLOW, blend},
    layout::Layout,
    *,
};
use crate::{model::Mark, rules::Variant, view::diagram::Diagram};

fn diagram(variant: &str, moves: &str) -> Diagram {
    Diagram::new(&Variant::by_id(variant).unwrap().replay_typed(moves).unwrap(), Mark::X, true)
}

/// The colours that the picture has within a square.
fn inks(diagram: &Diagram, advice: Option<Advice>, square: &str) -> HashSet<Ink> {
    let pixmap = Pixmap::decode_png(&board(diagram, advice).unwrap()).unwrap();
    let layout = Layout::of(&diagram.board);
    let scale = pixmap.width() as f32 / layout.size.0;
    let (x, y) = layout.centre(square.parse().unwrap());
    let span = |middle: f32| {
        let [from, to] = [-0.4, 0.4].map(|side| ((middle + side * layout.pitch) * scale) as u32);
        from..to
    };
    let points = span(x).flat_map(|x| span(y).map(move |y| (x, y)));
    points
        .map(|(x, y)| pixmap.pixel(x, y).unwrap())
        .map(|p| [p.red(), p.green(), p.blue()])
        .collect()
}

#[test]
fn a_game_keeps_one_size_and_every_move_shows() {
    for variant in Variant::all() {
        let mut game = variant.start();
        let mut sizes = HashSet::new();
        let mut before = Vec::new();
        loop {
            let diagram = Diagram::new(&game, Mark::X, true);
            let png = board(&diagram, None).unwrap();
            assert!(png.len() < 30_000 && png != before, "{variant:?}: {}", game.notation());
            let pixmap = Pixmap::decode_png(&png).unwrap();
            sizes.insert((pixmap.width(), pixmap.height()));
            before = png;
            let Some(&mv) = diagram.legal.get(diagram.legal.len() / 2) else { break };
            game.play(mv).unwrap();
        }
        assert_eq!(sizes.len(), 1, "{variant:?}");
    }
}

#[test]
fn in_sos_a_colour_stands_only_for_a_scorer() {
    let diagram = diagram("sos3", "S:a1 O:b1 S:c1 O:a2 S:a3");
    for (square, own, other) in [("b1", BLUE, RED), ("a2", RED, BLUE)] {
        let inks = inks(&diagram, None, square);
        assert!(inks.contains(&own) && !inks.contains(&other), "{square}");
    }
}

#[test]
fn the_winning_line_is_bright_in_its_own_colour_and_the_rest_is_dimmed() {
    let diagram = diagram("connect4", "d c c b a b b a g a a");
    for (square, ink) in [("a4", RED), ("d1", RED), ("a1", blend(RED, 3)), ("c1", blend(YELLOW, 3))]
    {
        let inks = inks(&diagram, None, square);
        assert!(inks.contains(&ink) && !inks.contains(&GREEN), "{square}");
        assert_eq!(inks.contains(&RED), ink == RED, "{square}");
    }
}

#[test]
fn a_pick_shows() {
    for (variant, pick) in [("sos4", "b2"), ("ultimate", "a3")] {
        let picked = diagram(variant, "").with_pick(pick.parse().ok());
        assert_ne!(board(&picked, None), board(&diagram(variant, ""), None), "{variant}");
    }
}

#[test]
fn advice_marks_both_moves_even_on_one_square() {
    let diagram = diagram("sos3", "O:b2");
    let marks = |better: &str, square| {
        let advice = Advice { mistake: "O:b2".parse().unwrap(), better: better.parse().unwrap() };
        let inks = inks(&diagram, Some(advice), square);
        (inks.contains(&ORANGE), inks.contains(&GREEN))
    };
    assert_eq!(marks("S:a1", "b2"), (true, false));
    assert_eq!(marks("S:a1", "a1"), (false, true));
    assert_eq!(marks("S:b2", "b2"), (true, true));
}
