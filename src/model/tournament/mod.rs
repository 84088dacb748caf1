//! A Swiss tournament as a state machine: entry, rounds and standings. It reads no clock and does no I/O.

mod card;
#[cfg(test)]
mod edition_tests;
mod events;
mod lookahead;
mod pairing;
#[cfg(test)]
mod properties;
mod record;
mod refusal;
mod standings;
pub mod steps;
#[cfg(test)]
mod tests;
mod timetable;
#[cfg(test)]
mod timetable_tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

pub use card::{Announcement, CardStep, PairingBoards};
pub use events::Event;
pub use record::{LONGEST_NAME, TermsChange, TournamentRecord};
pub use refusal::Refusal;
pub use standings::Standing;
pub use timetable::Repeat;

use super::UserId;

pub const PLAYERS: RangeInclusive<usize> = 2..=64;
pub const ROUNDS: RangeInclusive<u8> = 1..=9;
/// What a pairing's two games are worth together, and so what a bye is worth.
pub const PAIRING_HALF_POINTS: u8 = 4;

/// Changes only through [`Tournament::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament(TournamentData);

/// The fields of a tournament, from which a stored one is rebuilt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentData {
    /// As asked. The start fills in the default, so that later entries do not move it.
    pub rounds: Option<u8>,
    /// Decides between equally good pairings, and so the whole first round.
    pub seed: u64,
    /// Once play has begun, an entrant's index is its identity.
    pub entrants: Vec<Entrant>,
    /// In the order of their rounds. A pairing's index is its identity.
    pub pairings: Vec<Pairing>,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// `None` once erased.
    pub user: Option<UserId>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The next round pairs this entrant.
    Active,
    Withdrawn,
    /// Out for good, and placed last.
    Kicked,
}

impl Entrant {
    pub fn is_active(&self) -> bool {
        self.status == Status::Active
    }
}

/// Two games between two entrants, or a bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// From 1.
    pub round: u8,
    pub first: usize,
    /// `None` is a bye.
    pub second: Option<usize>,
    /// For `first`, then `second`. `None` until reported; a bye has its points at once.
    pub half_points: Option<[u8; 2]>,
    /// Who was withdrawn for not moving.
    #[serde(default)]
    pub no_show: [bool; 2],
}

impl Pairing {
    pub fn entrants(&self) -> [Option<usize>; 2] {
        [Some(self.first), self.second]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    Open,
    Running,
    Finished,
    /// Rounds were left, but they could not be paired.
    FinishedEarly,
    Cancelled,
}

impl From<TournamentData> for Tournament {
    fn from(data: TournamentData) -> Self {
        Self(data)
    }
}

/// Read-only: there is no `DerefMut`.
impl std::ops::Deref for Tournament {
    type Target = TournamentData;

    fn deref(&self) -> &TournamentData {
        &self.0
    }
}

impl Tournament {
    pub fn new(rounds: Option<u8>, seed: u64) -> Self {
        Self(TournamentData {
            rounds,
            seed,
            entrants: Vec::new(),
            pairings: Vec::new(),
            stage: Stage::Open,
        })
    }

    /// The latest round that was paired: 0 before the start.
    pub fn round(&self) -> u8 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    /// `None` before the start, unless a number was asked for.
    pub fn total_rounds(&self) -> Option<u8> {
        self.rounds.map(|rounds| rounds.clamp(*ROUNDS.start(), *ROUNDS.end()))
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.stage, Stage::Open | Stage::Running)
    }

    pub fn has_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished | Stage::FinishedEarly)
    }

    /// The pairings whose reports are awaited. A cancelled tournament awaits none.
    pub fn open_pairings(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        let pairings = self.pairings.iter().enumerate();
        pairings
            .filter(|(_, pairing)| self.stage == Stage::Running && pairing.half_points.is_none())
    }

    pub fn entrant_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.user == Some(user))
    }

    fn active(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&entrant| self.entrants[entrant].is_active()).collect()
    }

    pub fn has_later_round(&self) -> bool {
        self.total_rounds().is_some_and(|total| self.round() < total)
    }
}
