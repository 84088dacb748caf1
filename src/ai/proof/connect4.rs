//! Proofs for four in a row with falling marks, from its own solver.

use std::time::Duration;

use super::{Prover, Value};
use crate::{
    ai::{clock::Clock, connect4::Node},
    rules::{
        Move, Rules, Seat,
        connect4::{Connect4, bit, square},
    },
};

/// The search steps spent on looking for a quicker win, and for a longer defence.
const HASTE_STEPS: u64 = 20_000;
const DEFENCE_STEPS: u64 = 1_000_000;

fn bits(moves: &[Move]) -> Vec<u64> {
    moves.iter().map(|mv| bit(mv.square)).collect()
}

pub(super) fn wins(prover: &mut Prover, game: &Connect4, seat: Seat) -> Option<bool> {
    let attacking = seat == game.turn();
    let solver = prover.solver.get_or_insert_default();
    let scores = solver.scores(&Node::of(game), attacking.into(), &mut prover.clock)?;
    Some(scores == attacking)
}

pub(super) fn best(prover: &mut Prover, game: &Connect4, moves: &[Move]) -> Option<(Move, Value)> {
    let solver = prover.solver.get_or_insert_default();
    let (mv, value) = solver.best(&Node::of(game), &bits(moves), &mut prover.clock)?;
    Some((square(mv).into(), value))
}

/// Improves on a proven move: a quicker win, or the longest defence that `time` can find.
pub(in crate::ai) fn paced(
    prover: &mut Prover,
    game: &Connect4,
    moves: &[Move],
    (proven, value): (Move, Value),
    time: Duration,
) -> Move {
    let solver = prover.solver.get_or_insert_default();
    let node = Node::of(game);
    let moves = bits(moves);
    let better = match value {
        Value::Win => solver.quickest_win(&node, &moves, &mut Clock::with_steps(time, HASTE_STEPS)),
        _ => solver.longest_defence(&node, &moves, &mut Clock::with_steps(time, DEFENCE_STEPS)),
    };
    better.map_or(proven, |mv| square(mv).into())
}
