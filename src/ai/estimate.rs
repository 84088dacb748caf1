//! Searches for positions that are too deep to prove.

use rand::rngs::SmallRng;

use super::{clock::Clock, steps, ultimate::Search};
use crate::rules::{Move, Outcome, Position, Rules, Seat};

const WIN: i32 = 100;
const DEEPEST: u8 = 4;

#[derive(Clone, Copy)]
pub struct Guess {
    pub mv: Move,
    /// The mover's expected score, from 0 for a sure loss to 1 for a sure win.
    pub prospects: f32,
}

/// The most promising of `moves`, which come best first by a plainer judgement.
pub(super) fn best(
    position: &Position,
    moves: &[Move],
    clock: Clock,
    rng: &mut SmallRng,
) -> Option<Guess> {
    match position {
        Position::Ultimate(game) => Search::default().best(game, clock, rng),
        _ => look_ahead(position, moves, clock),
    }
}

/// Alpha-beta on points, deepened until the time is up.
fn look_ahead(position: &Position, moves: &[Move], mut clock: Clock) -> Option<Guess> {
    let mut guess = None;
    for depth in 0..DEEPEST {
        let mut best = (-WIN - 1, *moves.first()?);
        for &mv in moves {
            let window = (best.0, WIN);
            let Some(lead) = lead(&position.after(mv), position.turn(), depth, window, &mut clock)
            else {
                return guess;
            };
            if lead > best.0 {
                best = (lead, mv);
            }
        }
        guess = Some(Guess { mv: best.1, prospects: 0.5 + (best.0 as f32 / 2.0).tanh() / 2.0 });
    }
    guess
}

/// How far ahead `seat` gets. Past `depth` quiet moves, the mover just takes what is on offer.
fn lead(
    position: &Position,
    seat: Seat,
    depth: u8,
    (low, high): (i32, i32),
    clock: &mut Clock,
) -> Option<i32> {
    clock.step()?;
    match position.outcome() {
        Some(Outcome::Won(winner)) => return Some(if winner == seat { WIN } else { -WIN }),
        Some(Outcome::Draw) => return Some(0),
        None => {}
    }
    // The view changes only when the seat does, which an extra turn does not.
    if position.turn() != seat {
        return lead(position, seat.other(), depth, (-high, -low), clock).map(|lead| -lead);
    }
    let mut best = match steps::gaining(position) {
        Some(mv) => lead(&position.after(mv), seat, 0, (low, high), clock)?,
        None if depth == 0 => {
            i32::from(position.gains(seat)) - i32::from(position.gains(seat.other()))
        }
        None => -WIN,
    };
    if depth > 0 {
        for mv in position.moves() {
            if best >= high {
                break;
            }
            best =
                best.max(lead(&position.after(mv), seat, depth - 1, (low.max(best), high), clock)?);
        }
    }
    Some(best)
}
