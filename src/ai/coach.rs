//! Hints during a game, and a review after it.

use std::time::Duration;

use rand::{SeedableRng, rngs::SmallRng};

use super::{Value, clock::Clock, estimate, expert, proof::Prover, steps};
use crate::rules::{Game, Move, Position, Rules, Seat};

/// How long a review may search.
pub(crate) const REVIEW_TIME: Duration = Duration::from_secs(2);
/// The least fall in expected score that an estimate calls a likely mistake.
const NOTABLE_FALL: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins,
    Scores,
    Blocks,
    TwoThreats,
    ForcesWin,
    HoldsDraw,
    Resists,
    Promising,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub mv: Move,
    pub reason: Reason,
}

pub(crate) fn hint(game: &Game, think: Duration, seed: u64) -> Option<Hint> {
    let (mut mv, value) = expert::best(game, think, &mut SmallRng::seed_from_u64(seed))?;
    let position = game.position();
    // When every move loses, advice that ignores a threat on the board is no advice.
    let sensible = steps::sensible(position);
    if value == Value::Loss && !sensible.contains(&mv) {
        mv = *sensible.first()?;
    }
    let next = position.after(mv);
    let reason = match value {
        _ if next.won_by(position.turn()) => Reason::Wins,
        _ if next.turn() == position.turn() => Reason::Scores,
        _ if blocks(position, mv) => Reason::Blocks,
        Value::Win if threats(&next) >= 2 => Reason::TwoThreats,
        Value::Win => Reason::ForcesWin,
        Value::Draw => Reason::HoldsDraw,
        Value::Loss => Reason::Resists,
        Value::Unknown => Reason::Promising,
    };
    Some(Hint { mv, reason })
}

/// The squares on which the seat that is waiting could win after some move of the mover's.
fn threatened(position: &Position) -> Vec<Move> {
    // With shared letters a threat serves whoever moves next, so nobody can be said to hold one.
    if !position.board().letters().is_empty() {
        return Vec::new();
    }
    let free = position.moves();
    let mut moves = Vec::new();
    for &mv in &free {
        moves.extend(steps::winning(&position.after(mv)).filter(|win| free.contains(win)));
    }
    moves.sort_unstable();
    moves.dedup();
    moves
}

fn blocks(position: &Position, mv: Move) -> bool {
    threatened(position).contains(&mv)
}

fn threats(position: &Position) -> usize {
    threatened(position).len()
}

/// A move that gave something away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    /// Its place in the game, from 1.
    pub number: usize,
    pub seat: Seat,
    pub played: Move,
    pub better: Move,
    /// The mover's value before and after it; both `Unknown` if the slip is only estimated.
    pub fall: (Value, Value),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// In the order played.
    pub slips: Vec<Slip>,
    /// How many of the first moves could not be proven right or wrong.
    pub unproven: usize,
    /// The value of the last position, for the seat to move in it.
    pub last: Value,
}

/// Proves the game backwards from its end for as long as `time` lasts.
pub(crate) fn review(game: &Game, time: Duration) -> Review {
    let rng = &mut SmallRng::seed_from_u64(0);
    let mut prover = Prover::new(Clock::new(time.mul_f32(0.7)));
    let (mut slips, mut unproven, last) = (Vec::new(), 0, prover.value(game.position()));
    for (ply, &(seat, played)) in game.history().iter().enumerate().rev() {
        let before = game.rewound(ply).position().clone();
        let after = before.after(played);
        let kept = match prover.value(&after) {
            value if after.turn() == seat => value,
            value => value.reversed(),
        };
        let best = prover.best(&before, &steps::ranked(&before, rng));
        let Some((better, had)) = best.filter(|_| kept != Value::Unknown) else {
            unproven = ply + 1;
            break;
        };
        if had != kept {
            slips.push(Slip { number: ply + 1, seat, played, better, fall: (had, kept) });
        }
    }
    if slips.is_empty() && unproven > 0 {
        slips.extend(likeliest_slip(game, unproven, time.mul_f32(0.3), rng));
    }
    slips.reverse();
    Review { slips, unproven, last }
}

/// The move among the first `plies` after which its maker's estimated prospects fell the most.
fn likeliest_slip(game: &Game, plies: usize, time: Duration, rng: &mut SmallRng) -> Option<Slip> {
    let guesses: Vec<_> = (0..=plies)
        .map(|ply| {
            let position = game.rewound(ply).position().clone();
            let clock = Clock::new(time / (plies as u32 + 1));
            let guess = estimate::best(&position, &steps::ranked(&position, rng), clock, rng)?;
            Some((position.turn(), guess))
        })
        .collect();
    let falls = guesses.windows(2).zip(game.history()).zip(1..).filter_map(
        |((pair, &(seat, played)), number)| {
            let ((_, before), (next_seat, after)) = (pair[0]?, pair[1]?);
            let kept = if next_seat == seat { after.prospects } else { 1.0 - after.prospects };
            let slip = Slip {
                number,
                seat,
                played,
                better: before.mv,
                fall: (Value::Unknown, Value::Unknown),
            };
            (before.mv != played).then_some((before.prospects - kept, slip))
        },
    );
    falls
        .filter(|&(fall, _)| fall >= NOTABLE_FALL)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, slip)| slip)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    const AMPLE: Duration = Duration::from_secs(60);

    fn game(variant: &str, moves: &str) -> Game {
        Variant::by_id(variant).unwrap().replay(moves).unwrap()
    }

    #[test]
    fn hints_say_why() {
        for (variant, moves, squares, reason) in [
            ("classic", "a1 a2 b1 b2", "c1", Reason::Wins),
            ("classic", "a1 b2 b1", "c1", Reason::Blocks),
            ("classic", "a1 b1 b2 c3", "a2 a3", Reason::TwoThreats),
            ("classic", "a1", "b2", Reason::HoldsDraw),
            ("classic", "a1 b1 b2 c3 a3", "a2 c1", Reason::Blocks),
            ("wild", "", "X:b2 O:b2", Reason::ForcesWin),
            ("sos3", "S:a1 O:b1", "S:c1", Reason::Scores),
            ("connect4", "", "d1", Reason::ForcesWin),
            ("connect4", "c1", "c2 d1 e1 f1", Reason::HoldsDraw),
            ("connect4", "d1", "d2", Reason::Resists),
            ("connect4", "d1 a1 d2 a2 d3 a3", "d4", Reason::Wins),
            ("connect4", "d1 a1 d2 a2 g1 a3", "a4", Reason::Blocks),
            ("connect4", "d1 d2 e1 e2", "c1 f1", Reason::TwoThreats),
        ] {
            let hint = hint(&game(variant, moves), AMPLE, 1).unwrap();
            assert!(squares.contains(&hint.mv.to_string()), "{moves}: {hint:?}");
            assert_eq!(hint.reason, reason, "{moves}");
        }
        let early = hint(&game("ultimate", "e5"), Duration::ZERO, 1).unwrap();
        assert_eq!(early.reason, Reason::Promising);
    }

    #[test]
    fn a_review_names_the_losing_move_and_what_held() {
        let review = review(&game("classic", "a1 c1 a3 a2 c3 b2 b3"), AMPLE);
        let slip = Slip {
            number: 2,
            seat: Seat::Second,
            played: "c1".parse().unwrap(),
            better: "b2".parse().unwrap(),
            fall: (Value::Draw, Value::Loss),
        };
        assert_eq!((review.slips, review.unproven), (vec![slip], 0));
    }

    #[test]
    fn a_review_finds_nothing_in_a_flawless_game() {
        let review = review(&game("classic", "b2 a1 c3 a3 a2 c2 b1 b3 c1"), AMPLE);
        assert_eq!(review, Review { slips: vec![], unproven: 0, last: Value::Draw });
    }

    #[test]
    fn a_connect4_review_proves_what_it_has_time_for() {
        let slips = review(&game("connect4", "d1 d2 e1 e2 c1 b1 f1"), AMPLE).slips;
        let falls = Vec::from_iter(slips.iter().map(|slip| (slip.number, slip.fall)));
        assert_eq!(falls, [(3, (Value::Win, Value::Loss)), (4, (Value::Win, Value::Loss))]);

        let hasty = review(&game("connect4", "a1 g1 g2 b1"), Duration::ZERO);
        assert_eq!(hasty.unproven, 4);
        assert!(hasty.slips.iter().all(|slip| slip.fall == (Value::Unknown, Value::Unknown)));
    }

    #[test]
    fn a_review_proves_nothing_about_an_ultimate_opening() {
        let review = review(&game("ultimate", "e5 d4 a1 b2"), Duration::from_millis(20));
        assert_eq!(review.unproven, 4);
        assert!(review.slips.iter().all(|slip| slip.fall == (Value::Unknown, Value::Unknown)));
    }
}
