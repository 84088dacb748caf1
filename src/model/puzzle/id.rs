//! Which puzzle it is.

use strum::{EnumString, IntoStaticStr};

use crate::{
    ai::puzzle::{self, Puzzle},
    model::GameId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleId {
    /// By its UTC day, counted from 1970.
    Daily(i64),
    /// By its place in the pool.
    Practice(usize),
    /// That day's, as practice, for someone who may have seen it before they erased their data.
    DailyPractice(i64),
    Own(OwnPosition),
}

/// Where the solver made a mistake in a game of their own. It is solved by one move that is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OwnPosition {
    pub game: GameId,
    /// The count of moves before it.
    pub ply: usize,
    pub source: Source,
}

/// Where the next of someone's own positions comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    /// The same game.
    Review,
    /// Their recent games.
    Recent,
    /// Those of the same variant.
    Variant,
}

impl PuzzleId {
    /// The keys of daily puzzles as practice count down from this, which is far below those of the pool.
    pub const DAILY_PRACTICE: i64 = -1_000_000_000;

    /// The number under which an attempt is stored. One at an own position takes one move, and is not.
    pub fn key(self) -> Option<i64> {
        match self {
            Self::Daily(day) => Some(day),
            Self::Practice(index) => Some(-1 - index as i64),
            Self::DailyPractice(day) => Some(Self::DAILY_PRACTICE - day),
            Self::Own(_) => None,
        }
    }

    pub fn from_key(key: i64) -> Self {
        match key {
            0.. => Self::Daily(key),
            ..=Self::DAILY_PRACTICE => Self::DailyPractice(Self::DAILY_PRACTICE - key),
            _ => Self::Practice((-1 - key) as usize),
        }
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::Daily(day) | Self::DailyPractice(day) => Some(puzzle::daily(day)),
            Self::Practice(index) => puzzle::practice(index),
            Self::Own(_) => None,
        }
    }
}
