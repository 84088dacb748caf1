//! One request to Discord about a board, and how it went.

use std::{sync::Arc, time::Duration};

use super::Table;
use crate::{
    model::{BoardMessage, Match, MatchRecord, MessageId, Phase, Rematch, Time, Token, UserId},
    rules::Square,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequestKind {
    /// Edits the board's message, or posts it if there is none.
    Draw,
    /// A GET, to learn whether the message is there, what it shows, and whether its thread is locked.
    Fetch,
    /// A cheaper fetch, which does not ask about the thread.
    Poll,
    /// Posts a new message, which becomes the board only through `Command::MoveBoard`.
    NewMessage,
}

impl RequestKind {
    pub fn draws(self) -> bool {
        matches!(self, Self::Draw | Self::NewMessage)
    }
}

/// The scheduler sends the board nothing else until [`News::Answered`](super::News::Answered).
#[derive(Clone, Debug)]
#[must_use]
pub struct BoardRequest {
    pub(super) ticket: u32,
    pub kind: RequestKind,
    pub record: Arc<MatchRecord>,
    pub board: BoardMessage,
    /// The first half of a move, if the board is waiting for the second.
    pub picked: Option<Square>,
    /// No message can exist yet.
    pub is_first: bool,
    /// It is the first to offer a rematch.
    pub is_ending: bool,
    /// Tells the posts of one game's board apart.
    pub reposts: u8,
    /// Whom the new message may notify.
    pub ping: Option<UserId>,
    /// The sender sets these if Discord refuses the picture, or the server's emoji.
    pub omits_picture: bool,
    pub omits_emoji: bool,
    /// The sender sets this if Discord shows a public answer to its player alone.
    pub was_hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The board shows what was sent. `token` can edit it from now on.
    Shown { message: Option<MessageId>, token: Option<Token> },
    /// A fetch found the message.
    Present(Shows),
    /// Nothing was sent, and this is the message of an earlier request whose answer was lost.
    Found(MessageId),
    /// Worth trying again. The request may have taken effect.
    Failed { retry_after: Option<Duration> },
    /// The message was deleted, or never appeared.
    Gone,
    /// It cannot be posted or edited, though a press on it could still be answered.
    Forbidden,
    /// It can be edited once its thread is open again.
    Archived,
    /// Its thread is locked, so nobody can press it.
    Locked,
}

impl Delivery {
    pub const FAILED: Self = Self::Failed { retry_after: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    Version(u32),
    /// It has no buttons: its game is over, or it has become a link.
    Closed,
    Unknown,
}

impl Shows {
    /// Whether it shows what the database does not know, so that old data must have come back.
    pub(super) fn is_ahead_of(self, state: &Match) -> bool {
        let is_later = matches!(self, Self::Version(version) if version > state.version);
        state.is_unfinished() && (is_later || self == Self::Closed)
    }
}

impl Table {
    /// When the board next needs a request, and of which kind.
    pub fn next_request(&self) -> Option<(Time, RequestKind)> {
        self.board.next_request(&self.record.state)
    }

    /// Whether the board has a request in flight, or needs one.
    pub fn has_request(&self) -> bool {
        !self.board.is_idle() || self.next_request().is_some()
    }

    pub fn begin_request(&mut self, kind: RequestKind, now: Time) -> BoardRequest {
        let state = &self.record.state;
        let is_unasked = matches!(state.phase, Phase::Over { rematch: Rematch::Unasked, .. });
        BoardRequest {
            kind,
            record: self.record.clone(),
            board: self.stored_board(),
            picked: self.picked,
            is_first: self.board.sent.is_none(),
            is_ending: is_unasked && state.offers_rematch() && self.board.shown < Some(state.turn),
            reposts: self.board.reposts,
            ping: None,
            omits_picture: false,
            omits_emoji: self.board.omits_emoji,
            was_hidden: false,
            // Last, since it changes what the others read.
            ticket: self.board.begin(kind.draws().then_some(state.version), now),
        }
    }
}
