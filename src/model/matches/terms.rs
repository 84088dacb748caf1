//! Who plays, and on what terms.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{
    ai::Level,
    model::{SECONDS, TournamentId, UserId, fairness::Casual},
    rules::Variant,
};

/// One of the two players. Unlike a seat, a side stays the same from one rematch to the next.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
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
    /// The guest of an open invitation.
    Anyone,
    /// Someone who has erased their data.
    Erased,
}

impl Player {
    /// Someone whose id is gone has erased their data.
    pub fn or_erased(user: Option<UserId>) -> Self {
        user.map_or(Self::Erased, Self::Person)
    }

    pub fn user(self) -> Option<UserId> {
        match self {
            Self::Person(user) => Some(user),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(ascii_case_insensitive)]
pub enum Mark {
    #[default]
    X,
    O,
}

/// Who starts, as the host put it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum First {
    Me,
    Opponent,
    #[default]
    Random,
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
    pub turn_seconds: u32,
    /// The time to turn up: to answer the invitation, or to make a first move in a pairing.
    pub invite_seconds: u32,
    /// Whether the players chose the clock, so that a rematch keeps it.
    pub has_own_clock: bool,
    /// The most games in the series, if this is one.
    pub best_of: Option<u8>,
    pub pairing_id: Option<PairingId>,
    /// Why a duel is not rated. It is settled before the first move.
    pub casual: Option<Casual>,
}

/// What someone chose for a game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solo {
    pub variant: Variant,
    /// `None` is the server's.
    pub level: Option<Level>,
    pub mark: Mark,
    pub first: First,
}

/// The clocks that players can choose, in seconds for a move.
pub const CLOCKS: [(&str, u32); 5] =
    [("30s", 30), ("2m", 120), ("10m", 600), ("1d", 86_400), ("3d", 259_200)];

/// The tournament pairing that a series belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairingId {
    pub tournament: TournamentId,
    pub pairing: usize,
}

impl Terms {
    /// One game, with X for the host and a toss for who starts.
    pub fn new(variant: Variant, turn_seconds: u32) -> Self {
        Self {
            variant,
            mark: Mark::X,
            first: First::Random,
            turn_seconds,
            invite_seconds: turn_seconds,
            has_own_clock: false,
            best_of: None,
            pairing_id: None,
            casual: None,
        }
    }

    /// Whether it needs boards that the bot posts itself, and so waits for a refusal to pass.
    pub fn is_long(self) -> bool {
        self.is_slow() || self.best_of.is_some()
    }

    /// A slow game outlasts an interaction's token. It holds no channel, and waits in the database.
    pub fn is_slow(self) -> bool {
        self.turn_seconds > u32::from(*SECONDS.end())
    }
}

/// The running score of a series, or of a chain of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunningScore {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl RunningScore {
    pub fn games(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }
}
