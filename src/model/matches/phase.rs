//! The stages of a match, and the ways in which it ends.

use super::Side;
use crate::model::{GameId, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Invited { deadline: Time },
    Playing { deadline: Time },
    Over { end: End, at: Time, rematch: Rematch },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won(Side),
    Drawn,
    /// Drawn by agreement.
    Agreed,
    Resigned(Side),
    TimedOut(Side),
    /// This side never moved in a game of a series, and loses the rest too.
    Forfeited(Side),
    /// This side never made the opening move of a pairing. Nobody wins, since the other may be
    /// away too: after the host, the guest gets a game to start.
    Missed(Side),
    CalledOff,
    /// Called off with its series or tournament: old data came back, or Discord kept refusing.
    Voided,
    /// An idle game against the computer, which can be continued.
    Paused,
    Declined,
    Cancelled,
    Lapsed,
}

impl End {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Resigned(side) | Self::TimedOut(side) | Self::Forfeited(side) => {
                Some(side.other())
            }
            _ => None,
        }
    }

    pub fn has_result(self) -> bool {
        matches!(self, Self::Drawn | Self::Agreed) || self.winner().is_some()
    }

    /// Whether it ended an invitation rather than a game.
    pub fn is_before_play(self) -> bool {
        matches!(self, Self::Declined | Self::Cancelled | Self::Lapsed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Unasked,
    AskedBy(Side),
    Started(GameId),
}
