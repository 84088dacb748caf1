//! Exact answers. Every game is asked the same question: can this seat force a win?

mod lines;
mod memo;
pub(super) mod small;
mod sos;
mod symmetry;
mod ultimate;
mod vanishing;

use std::fmt;

use memo::Memo;

use super::clock::Clock;
use crate::rules::{Move, Outcome, Position, Rules, Seat};

/// What a position is worth to the side to move, when both sides play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// It can force a win.
    Win,
    /// Neither side can.
    Draw,
    /// The opponent can force a win.
    Loss,
    /// Nothing was proven in the time allowed.
    Unknown,
}

impl Value {
    /// The same position's worth to the other side.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            other => other,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        })
    }
}

/// Proves things about positions of one game. Its methods give `None` when the clock runs out.
pub(super) struct Prover {
    pub clock: Clock,
    memo: Memo,
    repetitions: vanishing::Cache,
}

impl Prover {
    pub fn new(clock: Clock) -> Self {
        Self { clock, memo: Memo::default(), repetitions: vanishing::Cache::default() }
    }

    fn wins(&mut self, position: &Position, seat: Seat) -> Option<bool> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome == Outcome::Won(seat));
        }
        match position {
            Position::Lines(game) if game.size > 3 => lines::wins(self, game, seat),
            Position::Sos(game) if game.size > 3 => sos::wins(self, game, seat),
            Position::Ultimate(game) => ultimate::wins(self, game, seat),
            Position::Vanishing(game) => Some(self.repetitions.plies_to_win(game, seat).is_some()),
            Position::Lines(_) | Position::Sos(_) | Position::Wild(_) => {
                small::outcome(position).map(|outcome| outcome == Outcome::Won(seat))
            }
        }
    }

    /// Whether `seat` can force at least `value`.
    pub fn reaches(&mut self, position: &Position, seat: Seat, value: Value) -> Option<bool> {
        match value {
            Value::Win => self.wins(position, seat),
            Value::Draw => self.wins(position, seat.other()).map(|lost| !lost),
            Value::Loss | Value::Unknown => Some(true),
        }
    }

    pub fn value(&mut self, position: &Position) -> Value {
        for value in [Value::Win, Value::Draw] {
            match self.reaches(position, position.turn(), value) {
                Some(true) => return value,
                Some(false) => {}
                None => return Value::Unknown,
            }
        }
        Value::Loss
    }

    /// The position's value, and the first of `moves` that keeps it.
    pub fn best(&mut self, position: &Position, moves: &[Move]) -> Option<(Move, Value)> {
        let (me, value) = (position.turn(), self.value(position));
        if value == Value::Unknown {
            return None;
        }
        if let (Position::Vanishing(game), Value::Win) = (position, value) {
            return self.repetitions.quickest_win(game, moves).map(|mv| (mv, value));
        }
        for &mv in moves {
            if self.reaches(&position.after(mv), me, value)? {
                return Some((mv, value));
            }
        }
        None
    }
}
