//! What a table is asked and told, and what it answers.

use std::sync::Arc;

use super::{BoardRequest, Change, Delivery};
use crate::model::{
    Access, BoardMessage, Event, Language, Match, MatchRecord, MessageId, Time, Token, UserId,
};

/// What someone wants. It can be refused, and can return a change to commit.
#[derive(Clone, Debug)]
pub enum Command {
    /// With the language of the person who acts, if that is known.
    Act(Event, Option<Language>),
    /// Comes before the pressed button's action. It voids a game whose board is ahead, and
    /// follows a board that has been posted again.
    Press(Press),
    /// For a clock that waited for a ping, which has reached this person or, with `None`, both.
    StartClock(Option<UserId>),
    /// The board has been posted again, and that message shows `version`.
    MoveBoard { message: MessageId, token: Option<Token>, version: u32 },
    /// The board is about to be drawn, so its deadline must allow for any time that is owed.
    PrepareDraw,
}

/// A button press, and what it reveals about its board.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub by: UserId,
    pub message: MessageId,
    pub access: Access,
    /// The version on the button.
    pub seen: u32,
    pub language: Option<Language>,
}

#[must_use]
pub enum Decision {
    Nothing,
    /// Play the computer's turn, and pass the match to [`Table::after_reply`](super::Table::after_reply).
    Think(Box<Match>),
    Commit(Box<Change>),
}

/// What has happened. It cannot be refused.
#[derive(Clone, Debug)]
pub enum News {
    Answered(BoardRequest, Delivery),
    BoardDeleted(MessageId),
    ChannelDeleted,
    ThreadLocked,
    ThreadOpened,
    /// A tick is needed then: the last one failed, the shard is up, or an outage has been recorded.
    WakeAt(Time),
    ClockWentBack,
    /// The database holds this record now, and this board if it has moved to another message.
    Committed(Arc<MatchRecord>, Option<BoardMessage>),
    /// A write conflicted or went unconfirmed, so the board may show anything.
    CommitInDoubt,
    BoardSaved(BoardMessage),
}
