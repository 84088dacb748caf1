//! Who plays, and on what terms.

use std::ops::RangeInclusive;

use super::UserId;
use crate::{ai::Level, rules::Variant};

/// An interaction's token lasts 15 minutes, and must still be able to close the board.
pub const SECONDS: RangeInclusive<u16> = 1..=840;
pub const GAMES_PER_CHANNEL: RangeInclusive<u16> = 1..=25;

/// A place at the table. Unlike a seat, it stays the same from one rematch to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Whoever asked for the game.
    Host,
    Guest,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    Computer(Level),
    /// An open place, or someone who has erased their data.
    Nobody,
}

impl Player {
    pub fn user(self) -> Option<UserId> {
        match self {
            Self::Person(user) => Some(user),
            _ => None,
        }
    }
}

/// An enum whose values each have a fixed name, used in commands and storage.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(Self, &str)];

    fn id(self) -> &'static str {
        Self::NAMES.iter().find(|(value, _)| *value == self).map_or("", |(_, id)| id)
    }

    fn by_id(id: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(id)).map(|&(value, _)| value)
    }

    fn ids() -> impl Iterator<Item = &'static str> {
        Self::NAMES.iter().map(|&(_, id)| id)
    }
}

impl Named for Side {
    const NAMES: &[(Self, &str)] = &[(Self::Host, "host"), (Self::Guest, "guest")];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    X,
    O,
}

impl Named for Mark {
    const NAMES: &[(Self, &str)] = &[(Self::X, "X"), (Self::O, "O")];
}

/// Who starts, as the host put it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    Me,
    Opponent,
    #[default]
    Random,
}

impl Named for First {
    const NAMES: &[(Self, &str)] =
        &[(Self::Me, "me"), (Self::Opponent, "opponent"), (Self::Random, "random")];
}

impl First {
    pub fn starter(self, toss: bool) -> Side {
        match (self, toss) {
            (Self::Me, _) | (Self::Random, true) => Side::Host,
            (Self::Opponent, _) | (Self::Random, false) => Side::Guest,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub variant: Variant,
    /// The host's mark.
    pub mark: Mark,
    pub first: First,
    pub turn_seconds: u16,
    pub invite_seconds: u16,
}

/// The running score of a chain of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub wins: [u32; 2],
    pub draws: u32,
}
