use super::*;
use crate::rules::Variant;

fn diagram(variant: &str, moves: &str, first_mark: Mark) -> Diagram {
    Diagram::new(&Variant::by_id(variant).unwrap().replay_typed(moves).unwrap(), first_mark, true)
}

#[test]
fn every_position_fits_a_phone_and_an_alt_text() {
    for variant in Variant::all() {
        let mut game = variant.start();
        loop {
            let diagram = Diagram::new(&game, Mark::X, true);
            let text = diagram.ascii();
            assert!(text.is_ascii() && !text.starts_with(char::is_whitespace), "{text}");
            assert!(text.lines().all(|line| line.len() <= 26), "{text}");
            assert!(diagram.listing().len() < 700);
            assert_eq!(diagram.discs().is_some(), diagram.board.shape == Shape::Rack);
            let Some(&mv) = diagram.legal.get(diagram.legal.len() / 2) else { break };
            game.play(mv).unwrap();
        }
    }
}

#[test]
fn a_keypad_takes_three_lines() {
    let rows = ["| . | . | X |", "| . |(O)| . |", "| . | . | . |"];
    assert_eq!(diagram("classic", "c3 b2", Mark::X).ascii(), rows.join("\n"));
}

#[test]
fn a_rack_stands_over_its_column_numbers() {
    let text = diagram("connect4", "4 7", Mark::O).ascii();
    let end = "| .  .  .  O  .  . (X)|\n+---------------------+\n  1  2  3  4  5  6  7";
    assert!(text.ends_with(end), "{text}");
    assert_eq!(text.lines().count(), 8);
}

#[test]
fn the_last_disc_and_the_winning_line_are_square() {
    let discs = |moves| diagram("connect4", moves, Mark::X).discs().unwrap();
    assert!(discs("").starts_with("1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n⚫\u{fe0f}"));
    assert!(discs("4 7").ends_with("\n⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}🔴⚫\u{fe0f}⚫\u{fe0f}🟨"));
    assert!(discs("1 1 2 2 3 3 4").ends_with(
        "\n🟡🟡🟡⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}\n🟥🟥🟥🟥⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}"
    ));
}

#[test]
fn a_sign_follows_the_mark() {
    let signs = |variant, mark| Seat::BOTH.map(|seat| diagram(variant, "", mark).sign(seat));
    assert_eq!(signs("connect4", Mark::O), [Some("🟡"), Some("🔴")]);
    assert_eq!(signs("sos4", Mark::X), [Some("🔵"), Some("🔴")]);
    assert_eq!(signs("wild", Mark::X), [None, None]);
}

#[test]
fn a_listing_groups_squares_by_letter() {
    assert_eq!(diagram("classic", "b2 c3 a1", Mark::X).listing(), "X: a1 b2; O: c3");
    assert_eq!(diagram("sos3", "O:b1 S:a1", Mark::X).listing(), "S: a1; O: b1");
    assert_eq!(diagram("classic", "", Mark::X).listing(), "");
}
