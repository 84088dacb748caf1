//! The strongest play: a proven move where one can be found, otherwise an estimate.

use std::time::Duration;

use rand::rngs::SmallRng;

use super::{
    clock::Clock,
    estimate,
    proof::{self, Prover, Value},
    steps,
};
use crate::rules::{Game, Move, Position, Rules};

/// How long a promised proof may run, however little thinking time was given.
const PROOF_CEILING: Duration = Duration::from_millis(1500);
/// The search steps spent on choosing between equally good moves.
const TRAP_STEPS: u64 = 300_000;
/// How much a trap for a careless opponent counts beside one for an attentive opponent.
const CARELESS_WEIGHT: f32 = 0.25;

/// After how many moves a proof is worth trying, and after how many perfect play is promised.
fn proof_plies(game: &Game) -> (usize, usize) {
    match game.position() {
        Position::Sos(sos) if sos.size == 5 => (3, 6),
        Position::Ultimate(_) => (40, 50),
        _ => (0, 0),
    }
}

/// Whether a draw is the most that anyone can get against `expert` at this kind of game.
pub(crate) fn is_unbeatable(game: &Game) -> bool {
    let (_, promised) = proof_plies(game);
    promised == 0 && !game.variant().first_player_wins()
}

/// The time for a proof: none while it is hopeless, all it needs once perfect play is promised.
fn proof_time(game: &Game, think: Duration) -> Duration {
    let (worth_trying, promised) = proof_plies(game);
    match game.history().len() {
        ply if ply >= promised => think.max(PROOF_CEILING),
        ply if ply >= worth_trying => think / 2,
        _ => Duration::ZERO,
    }
}

pub(super) fn value(game: &Game, think: Duration) -> Value {
    Prover::new(Clock::new(proof_time(game, think))).value(game.position())
}

pub(super) fn best(game: &Game, think: Duration, rng: &mut SmallRng) -> Option<(Move, Value)> {
    let position = game.position();
    if let Some(found) = proof::small::best(position, rng) {
        return Some(found);
    }
    let clock = Clock::new(think);
    let moves = steps::ranked(position, rng);
    let plainest = *moves.first()?;
    if position.after(plainest).won_by(position.turn()) {
        return Some((plainest, Value::Win));
    }

    let mut prover = Prover::new(Clock::new(proof_time(game, think)));
    let Some((mv, value)) = prover.best(position, &moves) else {
        drop(prover);
        let guess = estimate::best(position, &moves, clock, rng);
        return Some((guess.map_or(plainest, |guess| guess.mv), Value::Unknown));
    };
    if let Position::Connect4(game) = position
        && value != Value::Draw
    {
        let mv = proof::connect4::paced(&mut prover, game, &moves, (mv, value), clock.left());
        return Some((mv, value));
    }
    if value == Value::Win {
        return Some((mv, value));
    }
    prover.clock = Clock::with_steps(clock.left(), TRAP_STEPS);
    Some((trickiest(&mut prover, position, &moves, value).unwrap_or(mv), value))
}

/// Of the moves that keep `value`, the one after which the opponent most easily goes wrong.
fn trickiest(
    prover: &mut Prover,
    position: &Position,
    moves: &[Move],
    value: Value,
) -> Option<Move> {
    let mut best = None;
    for &mv in moves {
        let Some(keeps) = prover.reaches(&position.after(mv), position.turn(), value) else {
            break;
        };
        if !keeps {
            continue;
        }
        let Some(danger) = danger(prover, position, mv, value) else { break };
        if best.is_none_or(|(most, _)| danger > most) {
            best = Some((danger, mv));
        }
    }
    best.map(|(_, mv)| mv)
}

/// The weighted share of replies to `mv` that would give the mover more than `value`.
fn danger(prover: &mut Prover, position: &Position, mv: Move, value: Value) -> Option<f32> {
    let me = position.turn();
    let next = position.after(mv);
    if next.turn() == me {
        // Points in hand are worth more than any trap.
        return Some(f32::MAX);
    }
    let better = if value == Value::Loss { Value::Draw } else { Value::Win };
    let replies = next.moves();
    let sensible = steps::sensible(&next);
    let mut danger = 0.0;
    for &reply in &replies {
        if prover.reaches(&next.after(reply), me, better)? {
            danger += CARELESS_WEIGHT / replies.len() as f32;
            if sensible.contains(&reply) {
                danger += 1.0 / sensible.len() as f32;
            }
        }
    }
    Some(danger)
}
