//! One conformance suite for every registered game, and the known move counts.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use tictactoe_bot::rules::{Game, IllegalMove, Move, Outcome, Seat, Variant};

fn game(variant: &str, moves: &str) -> Game {
    Variant::by_id(variant).unwrap().replay(moves).unwrap()
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

/// Counts the sequences of each length, and the first seat's wins, the second's and the draws.
fn walk(game: &Game, counts: &mut [u64], endings: &mut [u64; 3]) {
    match game.outcome() {
        Some(Outcome::Won(seat)) => endings[seat as usize] += 1,
        Some(Outcome::Draw) => endings[2] += 1,
        None => {}
    }
    let Some((count, deeper)) = counts.split_first_mut() else { return };
    for mv in game.legal_moves() {
        *count += 1;
        walk(&after(game, mv), deeper, endings);
    }
}

#[track_caller]
fn check_counts(variant: &str, moves: &str, expected: &[u64]) -> [u64; 3] {
    let mut counts = vec![0; expected.len()];
    let mut endings = [0; 3];
    walk(&game(variant, moves), &mut counts, &mut endings);
    assert_eq!(counts, expected, "{variant} after {moves:?}");
    endings
}

#[test]
fn classic_has_255168_games_and_misere_swaps_the_winners() {
    let counts = [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872];
    let endings = check_counts("classic", "", &counts);
    assert_eq!(endings, [131184, 77904, 46080]);
    assert_eq!(endings.iter().sum::<u64>(), 255_168);
    assert_eq!(check_counts("misere", "", &counts), [77904, 131184, 46080]);
}

#[test]
fn classic_has_5478_positions() {
    let mut seen = HashSet::new();
    let mut waiting = vec![Variant::CLASSIC.start()];
    while let Some(game) = waiting.pop() {
        let mut marks: Vec<_> = game.history().iter().map(|&(seat, mv)| (mv, seat as u8)).collect();
        marks.sort();
        if seen.insert(marks) {
            waiting.extend(game.legal_moves().into_iter().map(|mv| after(&game, mv)));
        }
    }
    assert_eq!(seen.len(), 5478);
}

const ULTIMATE_ENDING: &str = "e2 f4 i3 h7 d1 a2 c5 h5 f5 i6 h9 e9 e7 f1 g3 b8 e5 e6 f8 h4 e1 f3 g7 \
    a1 b3 f7 h2 e4 e3 d7 c1 h1 g5 b6 d9 c7 i1 b5 f6 g9 a9 b9 f9 i9 i7";

/// A game, a start, the counts by depth, how many of them the quick test checks, and all endings.
type Counts = (&'static str, &'static str, &'static [u64], usize, Option<[u64; 3]>);

#[rustfmt::skip]
const COUNTS: &[Counts] = &[
    ("wild", "", &[18, 288, 4032, 47232, 437760, 2991360, 13651200, 35078400, 34997760], 5, Some([28331136, 18299136, 11612160])),
    ("vanishing", "", &[9, 72, 504, 3024, 15120, 54720, 148176, 396576, 1059984, 2830752], 8, Some([133824, 360120, 0])),
    ("4x4", "", &[16, 240, 3360, 43680, 524160, 5765760, 57657600, 516067200], 4, Some([316800, 2836224, 0])),
    ("5x5", "", &[25, 600, 13800, 303600, 6375600, 127512000], 4, None),
    ("5x5", "c3 b2 c2 c4 d3 b3", &[19, 342, 5814, 92480, 1362840, 18775176], 4, Some([21790, 694360, 0])),
    ("sos3", "", &[18, 288, 4032, 48384, 483840, 3870720, 23224320, 92897280, 185794560], 4, Some([52710912, 44937792, 88145856])),
    ("sos4", "", &[32, 960, 26880, 698880, 16773120], 3, None),
    ("sos5", "", &[50, 2400, 110400, 4857600], 3, None),
    ("ultimate", "", &[81, 720, 6336, 55080, 473256, 4020960, 33782544], 5, None),
    ("ultimate", ULTIMATE_ENDING, &[29, 239, 2123, 16966, 139484, 1053751], 5, Some([27917, 474, 0])),
];

#[test]
fn move_counts_match() {
    for &(variant, moves, counts, quick, _) in COUNTS {
        check_counts(variant, moves, &counts[..quick]);
    }
}

#[test]
#[ignore = "takes minutes; run with --release"]
fn deep_move_counts_and_endings_match() {
    for &(variant, moves, counts, _, endings) in COUNTS {
        let found = check_counts(variant, moves, counts);
        assert!(endings.is_none_or(|endings| endings == found), "{variant}: {found:?}");
    }
}

const CONNECT4_COUNTS: [u64; 10] =
    [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572, 268031646];

#[test]
fn connect4_move_counts_match_to_depth_8() {
    check_counts("connect4", "", &CONNECT4_COUNTS[..8]);
}

#[test]
#[ignore = "takes a minute; run with --release"]
fn connect4_move_counts_match_to_depth_10() {
    check_counts("connect4", "", &CONNECT4_COUNTS);
}

#[test]
fn every_game_conforms() {
    let squares = ('a'..='i').flat_map(|column| (1..=9).map(move |row| format!("{column}{row}")));
    let writable: Vec<Move> = squares
        .flat_map(|square| {
            ["", "X:", "O:", "S:"].map(|letter| format!("{letter}{square}").parse().unwrap())
        })
        .collect();
    let rng = &mut SmallRng::seed_from_u64(1);
    for variant in Variant::all().flat_map(|variant| [variant; 8]) {
        assert_eq!(Variant::by_id(&variant.id().to_uppercase()), Some(variant));
        let mut game = variant.start();
        assert_eq!(game.turn(), Seat::First);
        loop {
            let legal = game.legal_moves();
            assert_eq!(legal.is_empty(), game.outcome().is_some());
            assert_eq!(legal.iter().collect::<HashSet<_>>().len(), legal.len());
            assert_eq!(variant.replay(&game.notation()).as_ref(), Ok(&game));
            for &mv in &writable {
                let mut tried = game.clone();
                assert_eq!(tried.play(mv).is_ok(), legal.contains(&mv), "{game:?} {mv}");
                assert_eq!(tried == game, !legal.contains(&mv));
            }
            let Some(&mv) = legal.choose(rng) else { break };
            game.play(mv).unwrap();
            assert!(game.history().len() <= 100, "{variant:?} does not end");
        }
        assert_eq!(mirrored(&game).outcome(), game.outcome());
    }
}

/// The same game with left and right swapped.
fn mirrored(game: &Game) -> Game {
    let openings = game.variant().start().legal_moves();
    let last = openings.iter().map(|mv| mv.square.column()).max().unwrap();
    let moves = game.history().iter().map(|(_, mv)| {
        let letter = mv.letter.map(|letter| format!("{letter}:")).unwrap_or_default();
        format!("{letter}{}{} ", char::from(b'a' + last - mv.square.column()), mv.square.row() + 1)
    });
    game.variant().replay(&moves.collect::<String>()).unwrap()
}

#[test]
fn refusals_name_the_rule() {
    for (variant, moves, mv, why) in [
        ("classic", "a1 a2 b1 b2 c1", "c2", IllegalMove::GameOver),
        ("classic", "", "d1", IllegalMove::OffBoard),
        ("classic", "b2", "b2", IllegalMove::Taken),
        ("classic", "", "X:b2", IllegalMove::WrongLetter),
        ("sos3", "", "b2", IllegalMove::WrongLetter),
        ("wild", "", "S:b2", IllegalMove::WrongLetter),
        ("ultimate", "e5", "a1", IllegalMove::WrongBoard),
        ("vanishing", "a1 b1 c1 a2 b3 c2", "a1", IllegalMove::Taken),
        ("connect4", "d1", "d3", IllegalMove::Floating),
        ("connect4", "d1", "d1", IllegalMove::Taken),
        ("connect4", "d1", "X:d2", IllegalMove::WrongLetter),
        ("connect4", "d1 d2 d3 d4 d5 d6", "d7", IllegalMove::OffBoard),
        ("connect4", "", "h1", IllegalMove::OffBoard),
    ] {
        assert_eq!(game(variant, moves).play(mv.parse().unwrap()), Err(why), "{variant} {mv}");
    }
}

#[test]
fn a_column_alone_is_not_notation() {
    for text in ["d", "4"] {
        assert!(text.parse::<Move>().is_err());
        assert!(Variant::by_id("connect4").unwrap().replay(text).is_err());
    }
}

#[test]
fn scoring_in_sos_earns_another_turn() {
    assert_eq!(game("sos3", "S:a1 O:b1 S:c1").turn(), Seat::First);
    assert_eq!(game("sos3", "S:a1 O:b1 O:c1").turn(), Seat::Second);
}

#[test]
fn vanishing_is_drawn_when_a_layout_stands_a_third_time() {
    let round = "a1 b1 c1 a2 b3 c3 c2 a3 ";
    let twice = format!("{round}{round}a1 b1 c1 a2 b3");
    assert_eq!(game("vanishing", &twice).outcome(), None);
    assert_eq!(game("vanishing", &format!("{twice} c3")).outcome(), Some(Outcome::Draw));
}
