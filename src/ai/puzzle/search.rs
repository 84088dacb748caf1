//! How soon a seat can force a win. A turn is an unbroken run of moves by one seat.

use std::collections::HashMap;

use super::Verdict;
use crate::{
    ai::{Value, clock::Clock, connect4::Node, proof::Prover, steps},
    rules::{
        Move, Outcome, Position, Rules, Seat,
        connect4::{COLUMNS, ROWS},
    },
};

/// With fewer turns than this, trying every move is cheaper than a full proof.
const PROVE_FROM: u8 = 2;

/// Searches positions of one game. Its methods give `None` when the clock runs out.
pub struct Search {
    prover: Prover,
    known: HashMap<(Position, Seat, u8), bool>,
}

/// The turns that `seat` has left once its move has led to `next`.
pub(crate) fn turns_after(next: &Position, seat: Seat, turns: u8) -> u8 {
    turns - u8::from(next.turn() != seat)
}

impl Search {
    pub(crate) fn new(clock: Clock) -> Self {
        Self { prover: Prover::new(clock), known: HashMap::new() }
    }

    pub(crate) fn judge(&mut self, position: &Position, mv: Move, turns: u8) -> Option<Verdict> {
        if turns == 0 || !position.moves().contains(&mv) {
            return Some(Verdict::Wrong);
        }
        let seat = position.turn();
        let mut next = position.after(mv);
        let Some(turns) = self.distance(&next, seat, turns_after(&next, seat, turns))? else {
            return Some(Verdict::Wrong);
        };
        let mut reply = Vec::new();
        while next.outcome().is_none() && next.turn() != seat {
            let mv = self.longest_defence(&next, turns)?;
            next.apply(mv);
            reply.push(mv);
        }
        Some(Verdict::Right { reply, turns })
    }

    /// The mover's quickest win against the longest defence. Also `None` if it takes over `most`.
    pub(crate) fn solution(&mut self, position: &Position, most: u8) -> Option<Vec<Move>> {
        let seat = position.turn();
        let mut position = position.clone();
        let mut line = Vec::new();
        while position.outcome().is_none() {
            let turns = self.distance(&position, seat, most)??;
            let mv = match position.turn() == seat {
                true => self.winning_move(&position, turns)??,
                false => self.longest_defence(&position, turns)?,
            };
            position.apply(mv);
            line.push(mv);
        }
        Some(line)
    }

    /// Whether `seat` can force a win, however long it takes.
    pub(crate) fn wins(&mut self, position: &Position, seat: Seat) -> Option<bool> {
        self.prover.reaches(position, seat, Value::Win)
    }

    /// The fewest turns in which `seat` can force a win, unless that is over `most`.
    pub(crate) fn distance(
        &mut self,
        position: &Position,
        seat: Seat,
        most: u8,
    ) -> Option<Option<u8>> {
        for turns in 0..=most {
            if self.wins_within(position, seat, turns)? {
                return Some(Some(turns));
            }
        }
        Some(None)
    }

    /// For a mover who loses within `turns` of the opponent's.
    fn longest_defence(&mut self, position: &Position, turns: u8) -> Option<Move> {
        let winner = position.turn().other();
        let sensible = steps::sensible(position);
        let mut options = Vec::new();
        for mv in position.moves() {
            // Among equals, a block looks like a defence and any other move like giving up.
            let lasts = self.distance(&position.after(mv), winner, turns)?;
            options.push((lasts, sensible.contains(&mv), mv));
        }
        options.into_iter().max().map(|(_, _, mv)| mv)
    }

    /// A move that wins within `turns`, which is at least 1.
    fn winning_move(&mut self, position: &Position, turns: u8) -> Option<Option<Move>> {
        let seat = position.turn();
        let moves = position.moves();
        for &mv in &moves {
            self.prover.clock.step()?;
            if position.after(mv).won_by(seat) {
                return Some(Some(mv));
            }
        }
        for mv in moves {
            let next = position.after(mv);
            if self.wins_within(&next, seat, turns_after(&next, seat, turns))? {
                return Some(Some(mv));
            }
        }
        Some(None)
    }

    fn wins_within(&mut self, position: &Position, seat: Seat, turns: u8) -> Option<bool> {
        self.prover.clock.step()?;
        if let Some(outcome) = position.outcome() {
            return Some(outcome == Outcome::Won(seat));
        }
        let attacking = position.turn() == seat;
        match position {
            _ if attacking && turns == 0 => return Some(false),
            // A shortcut: here nobody loses by a move of their own.
            Position::Lines(lines) if turns == 0 && !lines.misere => return Some(false),
            Position::Connect4(game) if attacking => {
                // Its solver scores a win by the turns to spare, so it needs no help.
                let taken = (game.marks[0] | game.marks[1]).count_ones() as u8;
                let spare = (COLUMNS * ROWS - taken).div_ceil(2).saturating_sub(turns);
                let solver = self.prover.solver.get_or_insert_default();
                return solver.scores(&Node::of(game), spare as i8 + 1, &mut self.prover.clock);
            }
            Position::Connect4(_) => return self.every_move_loses(position, turns),
            _ => {}
        }
        let key = (position.clone(), seat, turns);
        if let Some(&known) = self.known.get(&key) {
            return Some(known);
        }
        let wins = if turns >= PROVE_FROM && !self.wins(position, seat)? {
            false
        } else if attacking {
            self.winning_move(position, turns)?.is_some()
        } else {
            self.every_move_loses(position, turns)?
        };
        self.known.insert(key, wins);
        Some(wins)
    }

    fn every_move_loses(&mut self, position: &Position, turns: u8) -> Option<bool> {
        for mv in position.moves() {
            if !self.wins_within(&position.after(mv), position.turn().other(), turns)? {
                return Some(false);
            }
        }
        Some(true)
    }
}
