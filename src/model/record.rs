//! What is kept of a match, and of the message that shows it.

use std::{num::NonZeroU64, time::Duration};

use bitflags::bitflags;
use serde::{Deserialize, Serialize};
use strum::FromRepr;

use super::{
    BoardStyle, ChannelId, GameId, GuildId, Language, Match, MessageId, Player, Side, Time, UserId,
    ladder::RatingNote,
};

/// For this long after pressing a board, a player is taken to be still looking at it.
pub const PRESENT_SECONDS: i64 = 60;
/// A ping that a clock waits for, and that has not arrived by then, has been dropped.
pub const PING_TIMEOUT: Duration = Duration::from_secs(5 * 60);

/// What happened, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRecord {
    pub id: GameId,
    /// Grows with every change. A change names the revision it builds on, so two cannot both succeed.
    pub revision: u32,
    pub state: Match,
    pub place: Place,
    pub style: BoardStyle,
    /// Only in an invitation: what the duel will speak, if that is the guest's language too.
    pub host_language: Option<Language>,
    pub rating: RatingNote,
    /// The last ping that each side has had since its own last move.
    pub last_pings: [PingReason; 2],
    /// The sides whose clocks wait for a ping to arrive.
    pub awaiting_ping: [bool; 2],
    /// When the turn began.
    pub turn_at: Time,
    /// Only in an unfinished slow game: when it next needs a tick.
    pub slow_wake_at: Option<Time>,
    /// Outages that ended before this are already in the deadline of a slow game.
    pub clock_from: Time,
}

/// Why someone is pinged, in the order in which it can happen.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, FromRepr, Serialize, Deserialize,
)]
pub enum PingReason {
    #[default]
    None,
    /// The game is on.
    Accepted,
    Turn,
    /// A fifth of a slow turn is left.
    #[serde(rename = "LastCall")]
    Reminder,
    /// Their opponent has asked to play again.
    Rematch,
}

impl MatchRecord {
    pub fn new(id: GameId, state: Match, place: Place, style: BoardStyle) -> Self {
        let mut record = Self {
            id,
            revision: 0,
            state,
            place,
            style,
            host_language: None,
            rating: RatingNote::Unrated,
            last_pings: Default::default(),
            awaiting_ping: [false; 2],
            turn_at: id.created(),
            slow_wake_at: None,
            clock_from: id.created(),
        };
        record.schedule(id.created().plus_seconds(PRESENT_SECONDS));
        record
    }

    pub fn link(&self, message: Option<MessageId>) -> Option<Link> {
        message.map(|message| Link { place: self.place, message })
    }

    /// The same, for a game whose players do not know of it yet.
    pub fn with_first_pings(mut self) -> Self {
        self.awaiting_ping = [true; 2];
        self.schedule(self.turn_at);
        self
    }

    /// Whether the clock of the player to move waits for a ping.
    pub fn awaits_ping(&self) -> bool {
        self.awaiting_ping[self.state.to_move().index()]
    }

    /// Whether that ping has yet to be queued.
    pub fn owes_first_ping(&self) -> bool {
        self.awaits_ping() && self.last_ping() == PingReason::None
    }

    /// The next ping of the player to move in a slow game, and when it is due.
    pub fn next_slow_ping(&self, now: Time) -> Option<(Time, PingReason)> {
        let reminder_at = self.reminder_at().filter(|_| self.last_ping() < PingReason::Reminder)?;
        let is_untold =
            self.last_ping() < PingReason::Turn && self.state.is_duel() && now < reminder_at;
        Some(if is_untold {
            (self.slow_wake_at?, PingReason::Turn)
        } else {
            (reminder_at, PingReason::Reminder)
        })
    }

    /// Sets `slow_wake_at`. If the player to move is still to be told of their turn, that is at `ping_at`.
    pub fn schedule(&mut self, ping_at: Time) {
        let deadline = self.state.deadline().filter(|_| self.state.terms.is_slow());
        self.slow_wake_at = deadline.map(|deadline| match (self.reminder_at(), self.last_ping()) {
            _ if self.owes_first_ping() => self.turn_at,
            _ if self.awaits_ping() => self.clock_from.plus(PING_TIMEOUT),
            (None, _) | (_, PingReason::Reminder) => deadline,
            (Some(reminder_at), reason) if reason < PingReason::Turn && self.state.is_duel() => {
                ping_at.min(reminder_at)
            }
            (Some(reminder_at), _) => reminder_at,
        });
    }

    /// The last ping that the player to move has had.
    pub fn last_ping(&self) -> PingReason {
        self.last_pings[self.state.to_move().index()]
    }

    /// When a fifth of the turn is left.
    fn reminder_at(&self) -> Option<Time> {
        let deadline = self.state.deadline().filter(|_| self.state.is_playing())?;
        Some(deadline.plus_seconds(-i64::from(self.state.terms.turn_seconds / 5)))
    }

    /// Whether this is an open invitation of which a role may be told. In a private thread, a ping
    /// would add the role's members.
    pub fn may_ping_role(&self, access: Access) -> bool {
        self.state.is_invitation()
            && self.state.player(Side::Guest) == Player::Anyone
            && access.contains(Access::POST)
            && !access.intersects(Access::HIDDEN | Access::PRIVATE_THREAD)
    }

    /// Whether this person may post its replay `here`: they played, and it was public there.
    /// `access` is that of its board.
    pub fn may_be_shared(&self, access: Access, by: UserId, here: Place) -> bool {
        let is_secluded = self.place.guild.is_none() || access.contains(Access::PRIVATE_THREAD);
        self.state.side_of(by).is_some()
            && !access.is_hidden()
            && (here == self.place || !is_secluded)
    }

    /// Whether its board is posted again when it is lost, instead of the game being called off.
    pub fn is_worth_reposting(&self, access: Access) -> bool {
        let is_rated = self.state.is_rated() && access.can_host();
        self.state.is_playing() && (self.state.terms.is_long() || is_rated)
    }
}

/// The message that shows a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardMessage {
    /// `None` until the message is known to have appeared.
    pub id: Option<MessageId>,
    pub token: Option<Token>,
    pub access: Access,
    /// The oldest version of the match that Discord can be showing.
    pub shown: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

impl Place {
    /// For a job that belongs to no channel. It falls on shard 0.
    pub const NOWHERE: Self = Self { guild: None, channel: ChannelId(NonZeroU64::MIN) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub place: Place,
    pub message: MessageId,
}

bitflags! {
    /// What the bot may do in a channel without an interaction to answer. The bits are stored.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Access: u16 {
        const EDIT = 1;
        const READ = 2;
        const POST = 4;
        const REACT = 8;
        /// Discord shows its answers only to the person who asked.
        const HIDDEN = 16;
        /// The player asked for that, so the game holds no channel.
        const PRIVATE = 32;
        const ATTACH = 64;
        const CREATE_THREADS = 128;
        /// The channel is a pairing's thread, so its game can go on in the tournament's channel.
        const OWN_THREAD = 256;
        const PRIVATE_THREAD = 512;
    }
}

impl Access {
    /// The same, for a board that only its player is to see. No route but its token reaches one.
    pub fn privately(self) -> Self {
        (self & Self::ATTACH) | Self::HIDDEN | Self::PRIVATE
    }

    /// The access that a later press reveals. What was once hidden stays so.
    pub fn renewed(self, latest: Self) -> Self {
        if self.contains(Self::PRIVATE) {
            latest.privately()
        } else {
            (self & (Self::HIDDEN | Self::OWN_THREAD)) | latest
        }
    }

    /// Whether the bot can post boards here, and keep them up to date without a token.
    pub fn can_host(self) -> bool {
        self.contains(Self::POST | Self::EDIT)
    }

    pub fn is_hidden(self) -> bool {
        self.contains(Self::HIDDEN)
    }
}

/// An interaction's token, which can edit that interaction's message for a while.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub secret: Box<str>,
    pub issued: Time,
}

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Token({:?})", self.issued)
    }
}
