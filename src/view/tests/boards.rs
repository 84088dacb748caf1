//! What a board shows, and where its buttons stand.

use super::*;

#[test]
fn resign_never_stands_where_the_last_press_was() {
    let catalog = Catalog::default();
    let style = BoardStyle::default();
    let rng = &mut SmallRng::seed_from_u64(1);
    let guest = "1".parse().unwrap();
    let is_resign =
        |button: &Button| matches!(button.control, Control::Game { action: Action::Resign, .. });
    for variant in Variant::all() {
        for opponent in [Player::Person(guest), Player::Computer(Level::Easy)].repeat(5) {
            let mut state = state(variant.id(), opponent, "");
            state.apply(Event::Accept { by: guest }, Time(0)).ok();
            let mut picked = None;
            let mut pressed = None;
            while state.is_playing() {
                let rows = draw(&catalog, &state, &style, picked).rows;
                let mut places = Vec::new();
                for (row, buttons) in rows.iter().enumerate() {
                    for (column, button) in buttons.iter().enumerate() {
                        // Buttons differ in width, so no part of a grid's row is safe.
                        let was_pressed = |(at, across, was_back): (usize, usize, bool)| {
                            at == row && (across == column || !was_back)
                        };
                        assert!(
                            !(is_resign(button) && pressed.is_some_and(was_pressed)),
                            "{state:?}"
                        );
                        if let Control::Game {
                            action: action @ (Action::Move(_) | Action::Pick(_) | Action::Back),
                            ..
                        } = button.control
                        {
                            places.extend(button.enabled.then_some((row, column, action)));
                        }
                    }
                }
                let &(row, column, action) = places.choose(rng).unwrap();
                picked = None;
                pressed = Some((row, column, action == Action::Back));
                match action {
                    Action::Pick(square) => picked = Some(square),
                    Action::Move(mv) => play(&mut state, mv),
                    _ => {}
                }
            }
        }
    }
}

#[track_caller]
fn check_text(variant: &str, moves: &str, expected: &[&str]) {
    let state = state(variant, Player::Computer(Level::Easy), moves);
    let text = draw(&Catalog::default(), &state, &BoardStyle::default(), None).text;
    for part in expected {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
}

#[test]
fn boards_mark_what_matters_without_colour() {
    check_text("classic", "c3 b2", &["| . | . | X |\n| . |(O)| . |\n"]);
    check_text("classic", "a1 a2 b1 b2 c1", &["[X]|[X]|[X]", "> wins!"]);
    check_text("misere", "a1 a2 b1 b2 c1", &["so Computer (easy) wins"]);
    check_text("vanishing", "a1 b1 c1 a2 b3 c2", &["~X~| O | X", "square 1 vanishes next"]);
    check_text("sos3", "S:a1 O:b1 S:c1", &["[S]|[O]|[S]", "goes again", "> **1–0** 🔴 Computer"]);
    check_text("5x5", "", &["/hint · /undo · /resign"]);
    check_text(
        "ultimate",
        "e5 d4",
        &["4  . . . |(O). . | . . .", "1  * * * | . . .", "small board 1"],
    );
}

#[test]
fn a_picture_has_the_rule_above_it_only_until_the_player_has_moved() {
    let catalog = Catalog::default();
    let words = catalog.words(Language::ENGLISH);
    for (variant, moves) in [("sos4", "S:a1 S:d4"), ("ultimate", "e5 d4"), ("connect4", "d1 d2")] {
        let screen = |moves| {
            let state = &state(variant, Player::Computer(Level::Easy), moves);
            let style = &BoardStyle::default();
            let id = "1".parse().unwrap();
            BoardView {
                id,
                state,
                style,
                picked: None,
                rating: RatingNote::Unrated,
                may_attach: true,
            }
            .screen(&catalog)
        };
        assert!(screen("").text.contains(&words.about(Variant::by_id(variant).unwrap())));
        let later = screen(moves);
        assert_eq!(later.text.lines().count(), 2, "{}", later.text);
        assert!(later.file.unwrap().alt_text.unwrap().contains("Last move: "));
    }
}

#[test]
fn a_move_is_named_by_its_buttons() {
    let catalog = Catalog::default();
    for (variant, moves, latest, all) in [
        ("classic", "b2 a1", "square 1", "5 1"),
        ("sos3", "S:a1 O:b1 S:c1 S:c3", "square 3 (S), square 9 (S)", "S:1 O:2 S:3 S:9"),
        ("sos4", "O:b2", "b2 (O)", "O:b2"),
        ("connect4", "d1 a1", "column 1", "4 1"),
    ] {
        let game = &Variant::by_id(variant).unwrap().replay(moves).unwrap();
        let diagram = &Diagram::new(game, crate::model::Mark::X, true);
        let position =
            position::Position { game, diagram, words: catalog.words(Language::ENGLISH) };
        assert_eq!([position.latest_moves(), position.all_moves()], [latest, all]);
    }
}

#[test]
fn a_replay_opens_on_the_ending_and_has_a_frame_for_each_move() {
    let state = state("ultimate", Player::Computer(Level::Easy), "e5 d4 a1");
    let file = coach::replay(
        "1".parse().unwrap(),
        &state,
        false,
        true,
        Catalog::default().words(Language::ENGLISH),
    )
    .file
    .unwrap();
    assert!(file.alt_text.unwrap().ends_with("e5 d4 a1"));
    let decoder = gif::Decoder::new(&file.bytes[..]).unwrap();
    let frames: Vec<_> = decoder.into_iter().map(|frame| frame.unwrap().buffer).collect();
    assert_eq!(frames.len(), 5);
    assert!(frames[0] == frames[4] && frames.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn marks_are_bright_during_play_and_afterwards_only_the_line_in_its_own_colour() {
    let bright = |variant, moves| {
        let state = state(variant, Player::Computer(Level::Easy), moves);
        let screen = draw(&Catalog::default(), &state, &BoardStyle::default(), None);
        let buttons = screen.rows.concat().into_iter().filter(|button| button.enabled);
        let mark = |button: Button| match button.control {
            Control::Game { action: Action::Taken(square), .. } => {
                Some(format!("{square} {:?}", button.tone))
            }
            _ => None,
        };
        Vec::from_iter(buttons.filter_map(mark)).join(", ")
    };
    assert_eq!(bright("classic", "a1 b2"), "b2 Red, a1 Blue");
    assert_eq!(bright("classic", "a1 a2 b1 b2 c3 c2"), "a2 Red, b2 Red, c2 Red");
    assert_eq!(bright("wild", "O:a1 X:c3"), "c3 Blue, a1 Red");
    assert_eq!(bright("sos3", "S:a1 O:c3"), "c3 Plain, a1 Plain");
    assert_eq!(bright("ultimate", "e5 d4 b2"), "e5 Blue, d4 Red");
}

#[test]
fn only_a_duel_counts_down() {
    let guest = "1".parse().unwrap();
    for (opponent, has_countdown) in
        [(Player::Person(guest), true), (Player::Computer(Level::Easy), false)]
    {
        let mut state = state("classic", opponent, "");
        state.apply(Event::Accept { by: guest }, Time(0)).ok();
        let text = draw(&Catalog::default(), &state, &BoardStyle::default(), None).text;
        assert_eq!(text.contains("<t:"), has_countdown, "{text}");
    }
}

#[test]
fn a_clock_is_told_in_its_largest_unit() {
    let catalog = Catalog::default();
    let told = [1, 30, 60, 90, 120, 840, 259_200]
        .map(|seconds| catalog.words(Language::ENGLISH).clock(seconds).replace(" a move", ""));
    let units =
        ["1 second", "30 seconds", "1 minute", "90 seconds", "2 minutes", "14 minutes", "3 days"];
    assert_eq!(told, units);
}

#[test]
fn a_standing_toss_is_told_before_the_rule_and_an_old_board_keeps_its_points() {
    let text = |state: MatchData| {
        draw(&Catalog::default(), &state.into(), &BoardStyle::default(), None).text
    };
    let duel = state("vanishing", Player::Person(user()), "").resumed(Time(0));
    let tossed =
        text(MatchData { toss: Some(crate::model::Toss::Stands), ..MatchData::clone(&duel) });
    assert!(tossed.contains("lost the last toss"), "{tossed}");

    let moves = "S:a1 O:b1 S:c1 O:a2 O:b2 O:c2 O:a3 O:b3 O:c3";
    let mut over = state("sos3", Player::Computer(Level::Easy), moves);
    over.apply(Event::Rematch { by: user(), next: "1".parse().unwrap() }, Time(0)).unwrap();
    assert!(text(MatchData::clone(&over)).contains("**1–0**"));
}
