//! What an attempt's screen shows.

use super::{Attempt, Streak};
use crate::{
    ai::puzzle::Verdict,
    rules::{Game, Move},
};

/// What an attempt's screen shows beside its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    Task,
    /// The move that has just been a miss.
    Miss(Move),
    /// The same in an own position, played out: the miss, then the opponent's reply.
    Punishment(Move, Vec<Move>),
    /// The first `step` moves of the way to the goal.
    Solution {
        line: Vec<Move>,
        step: usize,
    },
}

pub struct Progress {
    pub attempt: Attempt,
    pub shown: Shown,
    /// Only once a daily attempt is over.
    pub streak: Streak,
    pub today: i64,
}

impl Shown {
    /// After this verdict on `mv`.
    pub fn of(attempt: &Attempt, mv: Move, verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Right { .. } => Self::Task,
            Verdict::Wrong if attempt.mistake().is_none() => Self::Miss(mv),
            Verdict::Wrong => Self::Punishment(mv, Vec::new()),
            Verdict::Punished { reply } => Self::Punishment(mv, reply.clone()),
        }
    }

    /// The attempt's position, with these moves played on it.
    pub fn game(&self, attempt: &Attempt) -> Game {
        let moves = match self {
            Self::Task | Self::Miss(_) => Vec::new(),
            Self::Punishment(miss, reply) => [&[*miss], &reply[..]].concat(),
            Self::Solution { line, step } => line.iter().copied().take(*step).collect(),
        };
        let mut game = attempt.game().clone();
        moves.into_iter().try_for_each(|mv| game.play(mv)).ok();
        game
    }
}
