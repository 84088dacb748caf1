//! The 3×3 games without cycles, each solved whole the first time it is played.

use std::{collections::HashMap, sync::OnceLock};

use rand::{rngs::SmallRng, seq::SliceRandom};

use super::Value;
use crate::rules::{Move, Outcome, Position, Rules, Seat, Variant};

#[derive(Clone, Copy)]
struct Solved {
    outcome: Outcome,
    /// Moves to the end, when the winner hurries.
    plies: u8,
    /// For each seat, its mean score when it plays perfectly and the other seat at random.
    yield_against_random: [f32; 2],
}

type Solution = HashMap<u64, Solved>;

/// Which game this is, and a key that tells its positions apart.
fn identify(position: &Position) -> Option<(usize, u64)> {
    let (game, [a, b]) = match position {
        Position::Lines(lines) if lines.size == 3 => (usize::from(lines.misere), lines.marks),
        Position::Wild(wild) => (2, wild.letters),
        Position::Sos(sos) if sos.size == 3 => (3, [sos.s, sos.o]),
        _ => return None,
    };
    let standing = u64::from(position.gains(Seat::First)) << 1 | position.turn() as u64;
    Some((game, standing << 32 | u64::from(a) << 16 | u64::from(b)))
}

fn look_up(position: &Position) -> Option<Solved> {
    static SOLUTIONS: [OnceLock<Solution>; 4] = [const { OnceLock::new() }; 4];
    let (game, key) = identify(position)?;
    let solution = SOLUTIONS[game].get_or_init(|| {
        let mut solution = Solution::new();
        let starts = Variant::all().map(|variant| variant.start().position().clone());
        for start in starts.filter(|start| identify(start).is_some_and(|(of, _)| of == game)) {
            solve(&start, &mut solution);
        }
        solution
    });
    solution.get(&key).copied()
}

fn score(outcome: Outcome, seat: Seat) -> f32 {
    match outcome {
        Outcome::Won(winner) => f32::from(winner == seat),
        Outcome::Draw => 0.5,
    }
}

/// Orders a seat's options: the best result, then the quickest win, then the most traps.
fn compare(a: &Solved, b: &Solved, seat: Seat) -> std::cmp::Ordering {
    let haste = |solved: &Solved| (solved.outcome == Outcome::Won(seat)).then_some(solved.plies);
    let traps = |solved: &Solved| solved.yield_against_random[seat.index()];
    (score(a.outcome, seat).total_cmp(&score(b.outcome, seat)))
        .then(haste(b).cmp(&haste(a)))
        // Rounded, so that moves which differ only by the order of a sum stay equal.
        .then((traps(a) * 1e5).round().total_cmp(&(traps(b) * 1e5).round()))
}

fn solve(position: &Position, solution: &mut Solution) -> Option<Solved> {
    let (_, key) = identify(position)?;
    if let Some(&known) = solution.get(&key) {
        return Some(known);
    }
    let solved = if let Some(outcome) = position.outcome() {
        Solved {
            outcome,
            plies: 0,
            yield_against_random: Seat::BOTH.map(|seat| score(outcome, seat)),
        }
    } else {
        let mover = position.turn();
        let waiter = position.turn().other().index();
        let options: Vec<_> = position
            .moves()
            .into_iter()
            .filter_map(|mv| solve(&position.after(mv), solution))
            .collect();
        let mut best = *options.iter().max_by(|a, b| compare(a, b, mover))?;
        if best.outcome != Outcome::Won(mover) {
            best.plies = options.iter().map(|option| option.plies).max()?;
        }
        best.plies += 1;
        let total: f32 = options.iter().map(|option| option.yield_against_random[waiter]).sum();
        best.yield_against_random[waiter] = total / options.len() as f32;
        best
    };
    solution.insert(key, solved);
    Some(solved)
}

pub(super) fn outcome(position: &Position) -> Option<Outcome> {
    look_up(position).map(|solved| solved.outcome)
}

/// The perfect move, if this is one of the small games and is not over.
pub(in crate::ai) fn best(position: &Position, rng: &mut SmallRng) -> Option<(Move, Value)> {
    identify(position)?;
    let mover = position.turn();
    let mut moves = position.moves();
    moves.shuffle(rng);
    let options = moves.into_iter().filter_map(|mv| Some((mv, look_up(&position.after(mv))?)));
    let (mv, best) = options.max_by(|(_, a), (_, b)| compare(a, b, mover))?;
    let value = match best.outcome {
        Outcome::Won(winner) if winner == mover => Value::Win,
        Outcome::Won(_) => Value::Loss,
        Outcome::Draw => Value::Draw,
    };
    Some((mv, value))
}
