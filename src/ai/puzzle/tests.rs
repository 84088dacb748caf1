use std::collections::HashSet;

use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use super::{
    catalog::{DAYS, FIRST_DAY},
    *,
};
use crate::{
    ai::{DEFAULT_THINK, Level, Value, analyze},
    rules::{Outcome, Position, Rules, Seat, Variant},
};

fn schedule() -> impl Iterator<Item = Puzzle> {
    (FIRST_DAY..FIRST_DAY + DAYS).map(daily)
}

fn pool() -> impl Iterator<Item = Puzzle> {
    (0..).map_while(practice)
}

/// Some puzzles of each game, from both files.
fn sample(each: usize) -> Vec<Puzzle> {
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut sample = Vec::new();
    let all = Vec::from_iter(schedule().chain(pool()));
    for variant in practice_games() {
        let of_game = Vec::from_iter(all.iter().filter(|of| of.game.variant() == variant));
        sample.extend(of_game.sample(rng, each).map(|&puzzle| puzzle.clone()));
    }
    sample
}

fn game(variant: &str, moves: &str) -> Game {
    Variant::by_id(variant).unwrap().replay_typed(moves).unwrap()
}

fn check(Puzzle { game, turns }: &Puzzle) {
    let name = format!("{:?} {}", game.variant(), game.notation());
    assert_eq!(quality::prove(game), Some(*turns), "{name}");

    let line = solution(game);
    let analysis = analyze(game, Level::Expert, DEFAULT_THINK, 1);
    assert_eq!(analysis, Some((line[0], Value::Win)), "{name}");
    for mv in game.legal_moves() {
        let verdict = judge(game, mv, turns * ALLOWANCE).unwrap();
        assert_eq!(verdict != Verdict::Wrong, mv == line[0], "{name}: {mv}");
    }

    let mut end = game.clone();
    line.iter().for_each(|&mv| end.play(mv).unwrap());
    assert_eq!(end.outcome(), Some(Outcome::Won(game.turn())), "{name}");
    let runs = end.history()[game.history().len()..].chunk_by(|a, b| a.0 == b.0);
    assert_eq!(runs.count().div_ceil(2), usize::from(*turns), "{name}");
}

#[test]
fn a_sample_is_proven_afresh() {
    sample(5).iter().for_each(check);
}

#[test]
#[ignore = "takes about half a minute"]
fn every_puzzle_is_proven_afresh() {
    schedule().chain(pool()).for_each(|puzzle| check(&puzzle));
}

/// Tries every line by the rules alone, with no solver and no table.
fn plainly_wins(position: &Position, seat: Seat, turns: u8) -> bool {
    let mut options = position.moves().into_iter().map(|mv| position.after(mv));
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Won(seat),
        None if position.turn() != seat => options.all(|next| plainly_wins(&next, seat, turns)),
        None if turns == 0 => false,
        None => {
            options.any(|next| plainly_wins(&next, seat, turns - u8::from(next.turn() != seat)))
        }
    }
}

#[test]
fn short_puzzles_take_their_turns_by_a_plain_search() {
    for Puzzle { game, turns } in sample(12).into_iter().filter(|puzzle| puzzle.turns <= 3) {
        let wins = [turns - 1, turns].map(|most| plainly_wins(game.position(), game.turn(), most));
        assert_eq!(wins, [false, true], "{:?} {}", game.variant(), game.notation());
    }
}

#[test]
fn released_days_never_change() {
    let rows = schedule().map(|Puzzle { game, turns }| {
        format!("{}\t{}\t{turns}\n", game.variant().id(), game.notation())
    });
    // FNV-1a, because the standard hasher may change between releases of Rust.
    let checksum =
        String::from_iter(rows).bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    assert_eq!(checksum, 0xbd43_e35e_7593_c7c0);
}

#[test]
fn no_position_comes_twice() {
    let mut seen = HashSet::new();
    for Puzzle { game, .. } in schedule().chain(pool()) {
        assert!(seen.insert(quality::shape(&game)), "{:?} {}", game.variant(), game.notation());
    }
}

#[test]
fn mirrors_and_rotations_have_one_shape() {
    for (variant, a, b, same) in [
        ("4x4", "a1 b1 c3", "d1 d2 b3", true),
        ("4x4", "a1 b1 c3", "c3 a2 a1", true),
        ("4x4", "a1 b1 c3", "b1 a1 c3", false),
        ("connect4", "a b b", "g f f", true),
        ("connect4", "a b", "a a", false),
        ("wild", "X:a1 O:b1", "O:c3 X:b3", true),
        ("sos3", "S:a1 O:b1", "O:a1 S:b1", false),
    ] {
        let [a, b] = [a, b].map(|moves| quality::shape(&game(variant, moves)));
        assert_eq!(a == b, same, "{a:?} {b:?}");
    }
}

#[test]
fn three_years_of_weeks_get_harder_over_four_games() {
    let days = Vec::from_iter(schedule());
    assert!(days.len() > 3 * 365 + 1);
    for week in days.chunks(7) {
        assert_eq!(Vec::from_iter(week.iter().map(|day| day.turns)), [2, 2, 3, 3, 4, 5, 6]);
    }
    let games = HashSet::from_iter(days.iter().map(|day| day.game.variant().id()));
    assert_eq!(games, HashSet::from(["classic", "4x4", "5x5", "connect4"]));
}

#[test]
fn the_schedule_repeats_and_the_numbers_go_on() {
    // 1970 began on a Thursday.
    assert_eq!((FIRST_DAY + 3) % 7, 0);
    assert_eq!(daily(FIRST_DAY + DAYS), daily(FIRST_DAY));
    assert_eq!(daily(FIRST_DAY - 1), daily(FIRST_DAY + DAYS - 1));
    for day in [i64::MIN, i64::MAX] {
        assert_eq!(daily(day), daily(day.rem_euclid(DAYS)));
    }
    let days = [i64::MIN, FIRST_DAY - 1, FIRST_DAY, FIRST_DAY + 1, FIRST_DAY + DAYS, i64::MAX];
    assert_eq!(days.map(number), [1, 1, 1, 2, 1100, u32::MAX]);
}

#[test]
fn practice_offers_every_game_but_vanishing_and_sos3() {
    for variant in Variant::all() {
        let picked = pick_practice(Some(variant), &[], 7).and_then(practice);
        let expected = (!matches!(variant.id(), "vanishing" | "sos3")).then_some(variant);
        assert_eq!(picked.map(|puzzle| puzzle.game.variant()), expected);
        assert_eq!(practice_games().find(|&offered| offered == variant), expected);
    }
    let picks: HashSet<_> = (0..100).map(|seed| pick_practice(None, &[], seed).unwrap()).collect();
    assert!(picks.len() > 70);
    assert_eq!(pool().count(), 373);
}

#[test]
fn any_move_that_wins_in_time_is_right() {
    for (variant, moves, mv, turns_left, expected) in [
        // Either end of an open three wins at once.
        ("connect4", "c c d d e e", "b1", 1, Some(("", 0))),
        ("connect4", "c c d d e e", "f1", 1, Some(("", 0))),
        ("connect4", "c c d d e e", "f1", 0, None),
        // A slower win is right only while there are turns for it.
        ("connect4", "c c d d e c", "c4", 1, None),
        ("connect4", "c c d d e c", "c4", 2, Some(("f1", 1))),
        // Only the block lasts.
        ("classic", "a1 b1", "b2", 3, Some(("c3", 2))),
        ("classic", "a1 b1", "a2", 3, Some(("a3", 2))),
        ("classic", "a1 b1", "a2", 2, None),
        ("classic", "a1 b1", "c1", 9, None),
        ("classic", "a1 b1", "b1", 9, None),
    ] {
        let expected = expected.map_or(Verdict::Wrong, |(reply, turns)| Verdict::Right {
            turns,
            reply: reply.split_whitespace().map(|mv| mv.parse().unwrap()).collect(),
        });
        let verdict = judge(&game(variant, moves), mv.parse().unwrap(), turns_left);
        assert_eq!(verdict, Some(expected), "{moves}: {mv} with {turns_left} left");
    }
}

#[test]
fn a_forced_block_or_a_second_win_is_no_puzzle() {
    for moves in ["a1 b1 b2 c3", "a1 b1", "a1 b2 c3 a3"] {
        let game = game("classic", moves);
        assert!(!solution(&game).is_empty());
        assert_eq!(quality::prove(&game), None, "{moves}");
    }
}

#[test]
fn without_a_proof_there_is_no_verdict_and_no_solution() {
    let Puzzle { game, turns } = daily(FIRST_DAY + 6);
    let mut search = Search::new(Clock::with_steps(Duration::MAX, 3));
    assert_eq!(search.judge(game.position(), solution(&game)[0], turns), None);
    assert_eq!(solution(&Variant::CLASSIC.start()), []);
}
