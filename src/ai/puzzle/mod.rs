//! Puzzles: positions in which the side to move can force a win, and the judging of its moves.

mod catalog;
mod practice;
#[doc(hidden)]
pub mod quality;
pub(crate) mod search;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use catalog::{FIRST_DAY, daily, number, practice, practice_games};
pub(crate) use practice::{Served, pick_practice};
use search::Search;

use super::clock::Clock;
use crate::rules::{Game, Move};

/// The most turns that a puzzle states.
pub(crate) const MOST_TURNS: u8 = 6;
/// A solver may take this many times the stated turns.
pub(crate) const ALLOWANCE: u8 = 2;
/// Far more than any puzzle needs, so only an overloaded machine reaches it.
const TIME_LIMIT: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// The solver is to move.
    pub game: Game,
    /// The solver's turns to the win, against the longest defence.
    pub turns: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Wrong,
    /// Wrong, as the opponent's whole turn shows.
    Punished {
        reply: Vec<Move>,
    },
    Right {
        /// The opponent's whole turn. Empty if the game is over, or the solver moves again.
        reply: Vec<Move>,
        /// The fewest of the solver's turns that the win takes from there.
        turns: u8,
    },
}

/// Whether `mv` keeps a win within `turns_left` turns, this one included. An illegal move is
/// wrong. `None` if nothing was proven in time.
pub(crate) fn judge(game: &Game, mv: Move, turns_left: u8) -> Option<Verdict> {
    Search::new(Clock::new(TIME_LIMIT)).judge(game.position(), mv, turns_left)
}

/// Both sides' moves in the mover's quickest win against the longest defence. Empty if no win
/// was proven in time.
pub(crate) fn solution(game: &Game) -> Vec<Move> {
    let mut search = Search::new(Clock::new(TIME_LIMIT));
    search.solution(game.position(), MOST_TURNS * ALLOWANCE).unwrap_or_default()
}
