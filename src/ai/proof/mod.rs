//! Exact answers. Every game is asked the same question: can this seat force a win?

pub(super) mod connect4;
mod lines;
mod memo;
pub(super) mod small;
mod sos;
mod symmetry;
pub(super) mod ultimate;
mod vanishing;

use std::fmt;

use memo::Memo;

use super::{clock::Clock, connect4::Solver, table::TranspositionTable};
use crate::rules::{Move, Outcome, Position, Rules, Seat};

/// Enough to find an answer that is in the table, or just below it.
const GLANCE_STEPS: u64 = 1000;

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
    table: Option<TranspositionTable>,
    repetitions: vanishing::Cache,
    pub solver: Option<Solver>,
}

impl Prover {
    pub fn new(clock: Clock) -> Self {
        Self {
            clock,
            memo: Memo::default(),
            repetitions: vanishing::Cache::default(),
            table: None,
            solver: None,
        }
    }

    fn wins(&mut self, position: &Position, seat: Seat) -> Option<bool> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome == Outcome::Won(seat));
        }
        match position {
            Position::Lines(game) if game.size > 3 && !game.misere => lines::wins(self, game, seat),
            Position::Sos(game) if game.size > 3 => sos::wins(self, game, seat),
            Position::Ultimate(game) => ultimate::wins(self, game, seat),
            Position::Connect4(game) => connect4::wins(self, game, seat),
            Position::Vanishing(game) => Some(self.repetitions.plies_to_win(game, seat).is_some()),
            // `small` gives no answer for a game that it has not solved.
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

    fn soon_reaches(&mut self, position: &Position, seat: Seat, value: Value) -> bool {
        let glance = Clock::with_steps(self.clock.left(), GLANCE_STEPS);
        let clock = std::mem::replace(&mut self.clock, glance);
        let reaches = self.reaches(position, seat, value);
        self.clock = clock;
        reaches == Some(true)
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

    /// The position's value, and a move that keeps it: as a rule, the first such in `moves`.
    pub fn best(&mut self, position: &Position, moves: &[Move]) -> Option<(Move, Value)> {
        if let Position::Connect4(game) = position {
            return connect4::best(self, game, moves);
        }
        let me = position.turn();
        let value = self.value(position);
        if value == Value::Unknown {
            return None;
        }
        if let (Position::Vanishing(game), Value::Win) = (position, value) {
            return self.repetitions.quickest_win(game, moves).map(|mv| (mv, value));
        }
        // Proving the value has left such a move in the table. In an opening of SOS, each wrong
        // move before it would take as long again.
        if let Position::Sos(_) = position
            && let Some(&mv) =
                moves.iter().find(|&&mv| self.soon_reaches(&position.after(mv), me, value))
        {
            return Some((mv, value));
        }
        for &mv in moves {
            if self.reaches(&position.after(mv), me, value)? {
                return Some((mv, value));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::rules::{Variant, lines::Lines};

    #[test]
    fn rules_that_no_solver_knows_are_not_proven() {
        let mut position = Position::Lines(Lines::new(4, true));
        for mv in "a1 a2 b1 b2 c1 c3".split(' ') {
            position.apply(mv.parse().unwrap());
        }
        assert_eq!(Prover::new(Clock::new(Duration::MAX)).value(&position), Value::Unknown);
    }

    #[test]
    fn a_connect4_proof_stops_with_the_clock_and_can_go_on() {
        let game =
            Variant::by_id("connect4").unwrap().replay("f1 a1 c1 g1 g2 c2 c3 c4 d1 e1 e2").unwrap();
        let mut prover = Prover::new(Clock::with_steps(Duration::MAX, 100));
        assert_eq!(prover.value(game.position()), Value::Unknown);
        prover.clock = Clock::new(Duration::MAX);
        assert_eq!(prover.value(game.position()), Value::Draw);
    }
}
