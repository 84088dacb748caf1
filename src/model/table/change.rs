//! A change to a game, with all that must be committed beside it.

use super::Table;
use crate::model::{
    Access, BoardMessage, Event, Job, JobChange, Match, MatchRecord, MessageId, PRESENT_SECONDS,
    Refusal, Side, Time, Token,
};

#[derive(Debug)]
pub struct Change {
    pub record: MatchRecord,
    pub board: BoardMessage,
    /// Whether `board` is another message than before.
    pub has_new_message: bool,
    pub jobs: Vec<JobChange>,
}

impl Table {
    /// `state` is that of [`Decision::Think`](super::Decision::Think), after the computer's turn.
    pub fn after_reply(&self, state: Match, now: Time) -> Box<Change> {
        self.change_to(MatchRecord { state, ..MatchRecord::clone(&self.record) }, None, now)
    }

    /// The same change, worked out again since its match has been amended.
    pub fn amended(&self, change: Change, now: Time) -> Box<Change> {
        let MatchRecord { state, style, .. } = change.record;
        self.change_to(MatchRecord { state, style, ..MatchRecord::clone(&self.record) }, None, now)
    }

    /// For an event of the table's own, to which the computer never replies.
    pub(super) fn change_by(&self, event: Event, now: Time) -> Result<Box<Change>, Refusal> {
        let mut record = MatchRecord::clone(&self.record);
        record.state.apply(event, now)?;
        Ok(self.change_to(record, Some(event), now))
    }

    /// `event` is what changed the match, unless the computer moved last.
    pub(super) fn change_to(
        &self,
        mut record: MatchRecord,
        event: Option<Event>,
        now: Time,
    ) -> Box<Change> {
        let before = &*self.record;
        record.host_language.take_if(|_| !record.state.is_invitation());
        let mut jobs = self.ping_jobs(&mut record, event, now);
        if record.state.turn != before.state.turn {
            record.turn_at = now;
        }
        if record.state.turn != before.state.turn
            || record.state.deadline() != before.state.deadline()
        {
            record.clock_from = now;
        }
        record.schedule(turn_ping_time(before, &record, now));
        if record.state.has_ended_since(&before.state) {
            let is_public = record.place.guild.is_some() && !self.access().contains(Access::HIDDEN);
            let webhook = is_public.then_some(Job::GameWebhook { game: record.id });
            let advance =
                record.state.terms.pairing_id.map(|at| Job::Advance { tournament: at.tournament });
            // In its own thread a pairing is not lost: it goes on in the tournament's channel.
            let is_deleted = event == Some(Event::CallOff)
                && self.board.kept_being_deleted()
                && !self.access().contains(Access::OWN_THREAD);
            let trace = is_deleted.then_some(Job::BoardDeleted { game: record.id });
            let all = [webhook, advance, trace].into_iter().flatten();
            jobs.extend(all.map(|job| JobChange::Add { job, at: now }));
        }
        let board = self.board.to_message(&record.state);
        Box::new(Change { record, board, has_new_message: false, jobs })
    }

    /// Of two messages the newer becomes the board, in whichever order we learn of them, and the
    /// older a link to it.
    pub(super) fn move_board(
        &self,
        message: MessageId,
        token: Option<Token>,
        version: u32,
        now: Time,
    ) -> Option<Box<Change>> {
        let mut old = self.stored_board();
        let mut new = BoardMessage { id: Some(message), token, shown: Some(version), ..old };
        if old.id == new.id {
            return None;
        }
        let has_new_message = old.id < new.id;
        if !has_new_message {
            std::mem::swap(&mut old, &mut new);
        }
        let record = MatchRecord::clone(&self.record);
        let link =
            old.id.map(|message| Job::Redirect { game: record.id, message, token: old.token });
        let jobs = link.map(|job| JobChange::Add { job, at: now }).into_iter().collect();
        Some(Box::new(Change { record, board: new, has_new_message, jobs }))
    }
}

/// When a slow game's player is told of their turn: not before they can have looked away from
/// their last press, which began the turn that has just ended.
fn turn_ping_time(before: &MatchRecord, after: &MatchRecord, now: Time) -> Time {
    if after.state.turn == before.state.turn {
        return before.slow_wake_at.unwrap_or(now);
    }
    let presser = if before.state.is_invitation() { Side::Guest } else { before.state.to_move() };
    let pressed_at = if after.state.to_move() == presser { now } else { before.turn_at };
    pressed_at.plus_seconds(PRESENT_SECONDS)
}
