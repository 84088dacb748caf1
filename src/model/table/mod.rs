//! An open game as one state machine: its match, its board, its clock and its pings. It reads no
//! clock and does no I/O.
//!
//! A [`Command`] or a tick can return a [`Change`] for the caller to commit, and the match changes
//! only once [`News::Committed`] reports that. [`News`] takes effect at once, and returns nothing.

mod board;
mod change;
mod clock;
mod inputs;
mod pings;
mod request;
#[cfg(test)]
mod tests;

use std::{num::NonZeroI64, sync::Arc};

use board::{Availability, BoardState};
pub use change::Change;
use clock::Wake;
pub use clock::{ShardState, Tick};
pub use inputs::{Command, Decision, News, Press};
pub use request::{BoardRequest, Delivery, RequestKind, Shows};

use super::{Access, BoardMessage, Event, Language, MatchRecord, MessageId, Refusal, Side, Time};
use crate::rules::Square;

pub struct Table {
    record: Arc<MatchRecord>,
    board: BoardState,
    /// Since when the board has shown this turn and could be pressed.
    playable_since: Option<Time>,
    wake: Wake,
    /// When each side last pressed the board. As `Time`s, they would make each game in memory 64 bytes larger.
    pressed_at: [Option<NonZeroI64>; 2],
    /// The first half of a move. It is kept so that a redraw within the turn moves no button.
    picked: Option<Square>,
}

impl Table {
    /// A game that has just been stored, and whose board has not been sent.
    pub fn new(record: MatchRecord, board: BoardMessage, now: Time) -> Self {
        Self {
            record: record.into(),
            board: BoardState::new(board, now),
            playable_since: None,
            wake: Wake::WhenDue,
            pressed_at: [NonZeroI64::new(now.0), None],
            picked: None,
        }
    }

    /// A game from the database.
    pub fn restored(record: MatchRecord, mut board: BoardMessage, now: Time) -> Self {
        let state = &record.state;
        // A move saves what the board showed, but not its id, which must then be found.
        board.shown.take_if(|_| board.id.is_none() && state.end().is_none());
        // A slow game's clock has been running in the database.
        let since = match state.deadline().filter(|_| state.terms.is_slow()) {
            Some(deadline) => deadline.plus_seconds(-(state.allowance().as_secs() as i64)),
            None => now,
        };
        let mut table = Self { pressed_at: [None; 2], ..Self::new(record, board, now) };
        table.board.distrust(&table.record.state);
        table.update_playable(since);
        table
    }

    /// `Err` means that nothing changed.
    pub fn decide(&mut self, command: Command, now: Time) -> Result<Decision, Refusal> {
        let change = match command {
            Command::Act(event, language) => return self.act(event, language, now),
            Command::Press(press) => self.press(press, now)?,
            Command::StartClock(user) => self.start_clock(user, now)?,
            Command::MoveBoard { message, token, version } => {
                self.move_board(message, token, version, now)
            }
            Command::PrepareDraw => self.give_back_unseen_time(now)?,
        };
        Ok(change.map_or(Decision::Nothing, Decision::Commit))
    }

    pub fn note(&mut self, news: News, now: Time) {
        let availability = self.board.availability;
        match news {
            News::Answered(request, delivery) => {
                let is_awaited =
                    self.wake == Wake::AfterRequest || matches!(delivery, Delivery::Present(_));
                self.board.finish(&request, delivery, &self.record, now);
                self.wake = if is_awaited { Wake::At(now) } else { Wake::WhenDue };
            }
            News::BoardDeleted(message) if self.board.message == Some(message) => {
                self.board.lose(&self.record, now);
            }
            News::ChannelDeleted => self.board.lose_for_good(now),
            News::ThreadLocked => self.board.lock(&self.record, now),
            News::ThreadOpened => self.board.reopen(now),
            News::WakeAt(at) => self.wake = Wake::At(at),
            News::ClockWentBack => {
                self.board.rewind(now);
                self.playable_since = self.playable_since.min(Some(now));
                self.wake = Wake::At(now);
            }
            News::Committed(record, moved_to) => {
                self.board.follow(&record.state, moved_to, now);
                self.picked.take_if(|_| record.state.turn != self.record.state.turn);
                self.record = record;
                self.wake = Wake::WhenDue;
            }
            News::CommitInDoubt => self.board.forget_shown(now),
            News::BoardSaved(saved) if saved == self.stored_board() => self.board.save_at = None,
            News::BoardDeleted(_) | News::BoardSaved(_) => {}
        }
        if self.board.availability != availability {
            self.wake = Wake::WhenDue;
        }
        self.update_playable(now);
    }

    pub fn record(&self) -> &Arc<MatchRecord> {
        &self.record
    }

    /// As it is stored, and as a request needs it.
    pub fn stored_board(&self) -> BoardMessage {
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

    pub fn pressed_at(&self, side: Side) -> Option<Time> {
        self.pressed_at[side.index()].map(|at| Time(at.get()))
    }

    pub fn is_live(&self) -> bool {
        self.record.state.end().is_none()
    }

    /// Whether it is live, with a board that is or may soon be in its channel.
    pub fn is_in_channel(&self) -> bool {
        self.is_live() && self.board.is_open()
    }

    /// Whether its board has never appeared, and no longer will.
    pub fn never_appeared(&self) -> bool {
        let is_gone = matches!(self.board.availability, Availability::Gone { .. });
        self.board.message.is_none() && (!self.is_live() || is_gone)
    }

    /// Whether its board has yet to be posted, by a request that is not an answer.
    pub fn awaits_post(&self) -> bool {
        self.is_live() && self.board.message.is_none() && self.stored_board().token.is_none()
    }

    /// When what is known of the board should be saved.
    pub fn next_save(&self) -> Option<Time> {
        self.board.save_at
    }

    /// The board to save. Unless [`News::BoardSaved`] follows, it is due again soon.
    pub fn begin_save(&mut self, now: Time) -> BoardMessage {
        self.board.save_at = Some(now.plus_seconds(1));
        self.stored_board()
    }

    fn act(
        &mut self,
        event: Event,
        language: Option<Language>,
        now: Time,
    ) -> Result<Decision, Refusal> {
        let mut record = MatchRecord::clone(&self.record);
        record.state.apply(event, now)?;
        match (event, language) {
            (Event::Pick { square, .. }, _) => self.picked = square,
            (Event::Accept { .. }, Some(own)) if record.host_language == language => {
                record.style.language = own;
            }
            _ => {}
        }
        Ok(if record.state == self.record.state {
            Decision::Nothing
        } else if record.state.awaits_computer().is_some() {
            Decision::Think(record.state.into())
        } else {
            Decision::Commit(self.change_to(record, Some(event), now))
        })
    }

    fn press(&mut self, press: Press, now: Time) -> Result<Option<Box<Change>>, Refusal> {
        let state = &self.record.state;
        if let Some(side) = state.side_of(press.by) {
            self.pressed_at[side.index()] = NonZeroI64::new(now.0);
        }
        if Shows::Version(press.seen).is_ahead_of(state) {
            return self.change_by(Event::Void, now).map(Some);
        }
        if self.board.message.is_some_and(|message| message < press.message) {
            // The board was posted again, and the answer to that was lost.
            return Ok(self.move_board(press.message, None, press.seen.min(state.version), now));
        }
        self.board.note_press(press, now);
        self.update_playable(now);
        Ok(None)
    }

    fn update_playable(&mut self, now: Time) {
        let is_playable = self.board.is_playable(&self.record.state);
        if is_playable != self.playable_since.is_some() {
            self.playable_since = is_playable.then_some(now);
            self.wake = Wake::WhenDue;
        }
    }
}
