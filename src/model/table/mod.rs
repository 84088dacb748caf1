//! An open game as one state machine: its match, its board, its clock and its pings.
//!
//! The match changes only once the change is stored: [`Table::handle`] returns it, and
//! [`Input::Stored`] reports the commit. What is known of the board changes at once.

mod board;
mod change;
mod clock;
mod pings;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use board::{Board, Look, Reach};
pub use board::{Delivery, Request};
pub use change::Change;
pub use clock::ShardState;
use clock::Wake;

use super::{
    Access, BoardMessage, Event, Language, Match, MatchRecord, MessageId, Refusal, Side, Time,
    Token, UserId,
};
use crate::rules::Square;

pub struct Table {
    record: Arc<MatchRecord>,
    board: Board,
    /// Since when the board has shown this turn and could be pressed.
    playable_since: Option<Time>,
    wake: Wake,
    /// When each side last pressed the board.
    pressed_at: [Time; 2],
    /// The first half of a move. It is kept so that a redraw within the turn moves no button.
    picked: Option<Square>,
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

#[derive(Debug)]
pub enum Input {
    Act(Event),
    /// [`Event::Accept`], by someone whose language is known.
    Accept(UserId, Language),
    /// The match of [`Effects::Think`], after the computer's turn.
    Replied(Match),
    Pressed(Press),
    /// A ping has reached this person or, with `None`, both players.
    Called(Option<UserId>),
    /// The board has been posted again, and that message shows `version`.
    Posted {
        message: MessageId,
        token: Option<Token>,
        version: u32,
    },
    /// The board is about to be drawn, so it should show any time that is owed.
    Drawing,
    /// How a request to `target` went.
    Answered {
        ticket: u32,
        target: Option<MessageId>,
        delivery: Delivery,
    },
    EmojiRefused,
    /// Discord shows the board to its player alone, though it was posted in public.
    Hidden,
    BoardDeleted(MessageId),
    ChannelDeleted,
    ThreadLocked,
    ThreadOpened,
    Tick(ShardState),
    /// Asks for a tick then: the last one failed, the shard is up, or it may owe the game time.
    WakeAt(Time),
    ClockWentBack,
    /// The database holds this record now.
    Stored(Arc<MatchRecord>),
    /// The database holds this message as the board, after a [`Change`] that moved it.
    Moved(BoardMessage),
    /// A write conflicted or went unconfirmed, so the board may show anything.
    Doubted,
    BoardSaved(BoardMessage),
}

/// What the caller must do next.
#[derive(Debug)]
pub enum Effects {
    None,
    /// Find out whether the shard is up, and report [`Input::WakeAt`].
    Probe,
    /// Play the computer's turn, and report [`Input::Replied`].
    Think(Box<Match>),
    /// Commit this, and report [`Input::Stored`].
    Store(Box<Change>),
}

impl Table {
    /// A game that has just been stored, and whose board has not been sent.
    pub fn new(record: MatchRecord, board: BoardMessage, now: Time) -> Self {
        let mut table = Self::with_board(record, Board::new(board, None, Look::At(now)));
        table.pressed_at[Side::Host.index()] = now;
        table
    }

    /// A game from the database.
    pub fn restored(record: MatchRecord, mut board: BoardMessage, now: Time) -> Self {
        // A move saves what the board showed, but not its id, which must then be found.
        board.shown.take_if(|_| board.id.is_none() && record.state.end().is_none());
        // A slow game's clock has been running in the database.
        let since = match record.state.deadline().filter(|_| record.state.terms.is_slow()) {
            Some(deadline) => deadline.plus_seconds(-(record.state.allowance().as_secs() as i64)),
            None => now,
        };
        let board = Board::new(board, Some(record.state.version), Look::Never);
        let mut table = Self::with_board(record, board);
        table.note_playable(since);
        table
    }

    fn with_board(record: MatchRecord, board: Board) -> Self {
        Self {
            record: record.into(),
            board,
            playable_since: None,
            wake: Wake::WhenDue,
            pressed_at: [Time(0); 2],
            picked: None,
        }
    }

    /// Reads no clock and does no I/O. `Err` means that nothing changed.
    pub fn handle(&mut self, input: Input, now: Time) -> Result<Effects, Refusal> {
        let reach = self.board.reach;
        match input {
            Input::Act(event @ Event::Pick { square, .. }) => {
                self.act(event, now)?;
                self.picked = square;
            }
            Input::Act(event) => return self.act(event, now),
            Input::Accept(by, language) => return self.accept(by, language, now),
            Input::Replied(state) => return Ok(self.played(state, None, now)),
            Input::Pressed(press) => return self.pressed(press, now),
            Input::Called(user) => return self.called(user, now),
            Input::Posted { message, token, version } => {
                return Ok(self.posted(message, token, version, now));
            }
            Input::Drawing => return self.give_back_unseen_time(now),
            Input::Tick(shard) => return self.tick(shard, now),
            Input::WakeAt(at) => self.wake = Wake::At(at),
            Input::ClockWentBack => {
                self.board.rewind(now);
                self.playable_since = self.playable_since.min(Some(now));
                self.wake = Wake::At(now);
            }
            Input::Answered { ticket, target, delivery } => {
                let was_look = matches!(delivery, Delivery::Present { .. });
                self.board.finish(ticket, target, delivery, &self.record, now);
                self.wake = if was_look { Wake::At(now) } else { Wake::WhenDue };
            }
            Input::EmojiRefused => self.board.omits_emoji = true,
            Input::Hidden => self.board.access.insert(Access::HIDDEN),
            Input::BoardDeleted(message) if self.board.message == Some(message) => {
                self.board.lose(&self.record, now);
            }
            Input::BoardDeleted(_) => {}
            Input::ChannelDeleted => self.board.lose_for_good(now),
            Input::ThreadLocked => self.board.lock(&self.record, now),
            Input::ThreadOpened => self.board.reopen(now),
            Input::Stored(record) => {
                self.board.follow(&record.state, now);
                self.picked.take_if(|_| record.state.turn != self.record.state.turn);
                self.record = record;
                self.wake = Wake::WhenDue;
            }
            Input::Moved(board) => self.board.move_to(board, now),
            Input::Doubted => self.board.forget_shown(now),
            Input::BoardSaved(saved) if saved == self.board() => self.board.save_at = None,
            Input::BoardSaved(_) => {}
        }
        if self.board.reach != reach {
            self.wake = Wake::WhenDue;
        }
        self.note_playable(now);
        Ok(Effects::None)
    }

    pub fn record(&self) -> &Arc<MatchRecord> {
        &self.record
    }

    /// As it is stored, and as a request needs it.
    pub fn board(&self) -> BoardMessage {
        let mut board = self.board.to_message(&self.record.state);
        // Stored as shown, its clock would be taken to have run all along.
        board.shown.take_if(|_| self.is_owed_time());
        board
    }

    pub fn message(&self) -> Option<MessageId> {
        self.board.message
    }

    pub fn access(&self) -> Access {
        self.board.access
    }

    pub fn pressed_at(&self, side: Side) -> Time {
        self.pressed_at[side.index()]
    }

    pub fn picked(&self) -> Option<Square> {
        self.picked
    }

    pub fn is_live(&self) -> bool {
        self.record.state.end().is_none()
    }

    /// Whether it is live, with a board that is or may soon be in its channel.
    pub fn takes_room(&self) -> bool {
        self.is_live() && self.board.is_open()
    }

    /// Whether its board has never appeared, and no longer will.
    pub fn never_appeared(&self) -> bool {
        self.board.message.is_none() && (!self.is_live() || self.board.reach == Reach::Gone)
    }

    /// Whether its board has yet to be posted, by a request that is not an answer.
    pub fn awaits_post(&self) -> bool {
        self.is_live() && self.board.message.is_none() && self.board().token.is_none()
    }

    /// When the board next needs a request.
    pub fn next_request(&self) -> Option<Time> {
        self.board.next_request(&self.record.state)
    }

    /// Whether the board has a request in flight, or needs one.
    pub fn is_drawing(&self) -> bool {
        !self.board.is_idle() || self.next_request().is_some()
    }

    /// Notes a request that draws the newest state or, if `may_look` and one is due, looks at the board.
    pub fn begin_request(&mut self, may_look: bool, now: Time) -> Request {
        self.board.begin(&self.record.state, may_look, now)
    }

    /// When what is known of the board should be saved.
    pub fn next_save(&self) -> Option<Time> {
        self.board.save_at
    }

    /// The board to save. Unless [`Input::BoardSaved`] follows, it is due again soon.
    pub fn begin_save(&mut self, now: Time) -> BoardMessage {
        self.board.save_at = Some(now.plus_seconds(1));
        self.board()
    }

    fn act(&self, event: Event, now: Time) -> Result<Effects, Refusal> {
        let mut state = self.record.state.clone();
        state.apply(event, now)?;
        Ok(if state == self.record.state {
            Effects::None
        } else if state.awaits_computer().is_some() {
            Effects::Think(state.into())
        } else {
            self.played(state, Some(event), now)
        })
    }

    fn accept(&self, by: UserId, language: Language, now: Time) -> Result<Effects, Refusal> {
        let mut effects = self.act(Event::Accept { by }, now)?;
        if let Effects::Store(change) = &mut effects
            && self.record.host_language == Some(language)
        {
            change.record.style.language = language;
        }
        Ok(effects)
    }

    fn pressed(&mut self, press: Press, now: Time) -> Result<Effects, Refusal> {
        let state = &self.record.state;
        if let Some(side) = state.side_of(press.by) {
            self.pressed_at[side.index()] = now;
        }
        if state.is_unfinished() && press.seen > state.version {
            return self.act(Event::Void, now);
        }
        if self.board.message.is_some_and(|message| message < press.message) {
            // The board was posted again, and the answer to that was lost.
            return Ok(self.posted(press.message, None, press.seen.min(state.version), now));
        }
        self.board.note_press(press, now);
        self.note_playable(now);
        Ok(Effects::None)
    }

    fn note_playable(&mut self, now: Time) {
        let is_playable = self.board.is_playable(&self.record.state);
        if is_playable != self.playable_since.is_some() {
            self.playable_since = is_playable.then_some(now);
            self.wake = Wake::WhenDue;
        }
    }
}
