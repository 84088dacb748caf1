//! A change to a game, with all that must be committed beside it.

use super::{Effects, Table};
use crate::model::{
    Access, BoardMessage, End, Event, Job, JobChange, Match, MatchRecord, MessageId,
    PRESENT_SECONDS, Side, Time, Token,
};

#[derive(Debug)]
pub struct Change {
    pub record: MatchRecord,
    pub board: BoardMessage,
    /// Whether `board` is another message than before.
    pub has_moved: bool,
    pub jobs: Vec<JobChange>,
}

impl Table {
    /// `event` is `None` if the computer moved last.
    pub(super) fn played(&self, state: Match, event: Option<Event>, now: Time) -> Effects {
        self.store(MatchRecord { state, ..MatchRecord::clone(&self.record) }, event, now)
    }

    pub(super) fn store(
        &self,
        mut record: MatchRecord,
        event: Option<Event>,
        now: Time,
    ) -> Effects {
        let before = &*self.record;
        record.host_language.take_if(|_| !record.state.is_invitation());
        let mut jobs = self.pings(&mut record, event, now);
        if record.state.turn != before.state.turn {
            record.turn_at = now;
        }
        if record.state.turn != before.state.turn
            || record.state.deadline() != before.state.deadline()
        {
            record.clock_from = now;
        }
        record.schedule(turn_ping_time(before, &record, now));
        if before.state.is_playing() && record.state.end().is_some_and(|end| end != End::Paused) {
            let is_public = record.place.guild.is_some() && !self.access().contains(Access::HIDDEN);
            let webhook = is_public.then_some(Job::GameWebhook { game: record.id });
            let advance =
                record.state.terms.pairing_id.map(|at| Job::Advance { tournament: at.tournament });
            jobs.extend(
                webhook.into_iter().chain(advance).map(|job| JobChange::Add { job, at: now }),
            );
        }
        let board = self.board.to_message(&record.state);
        Effects::Store(Change { record, board, has_moved: false, jobs }.into())
    }

    /// Of two messages the newer becomes the board, in whichever order we learn of them, and the
    /// older a link to it.
    pub(super) fn posted(
        &self,
        message: MessageId,
        token: Option<Token>,
        version: u32,
        now: Time,
    ) -> Effects {
        let mut old = self.board();
        let mut new = BoardMessage { id: Some(message), token, shown: Some(version), ..old };
        if old.id == new.id {
            return Effects::None;
        }
        let has_moved = old.id < new.id;
        if !has_moved {
            std::mem::swap(&mut old, &mut new);
        }
        let record = MatchRecord::clone(&self.record);
        let link =
            old.id.map(|message| Job::Redirect { game: record.id, message, token: old.token });
        let jobs = link.map(|job| JobChange::Add { job, at: now }).into_iter().collect();
        Effects::Store(Change { record, board: new, has_moved, jobs }.into())
    }
}

/// When a slow game's player is told of their turn: not before they can have looked away from
/// their last press, which began the turn that has just ended.
fn turn_ping_time(before: &MatchRecord, after: &MatchRecord, now: Time) -> Time {
    if after.state.turn == before.state.turn {
        return before.wake_at.unwrap_or(now);
    }
    let presser = if before.state.is_invitation() { Side::Guest } else { before.state.to_move() };
    let pressed_at = if after.state.to_move() == presser { now } else { before.turn_at };
    pressed_at.plus_seconds(PRESENT_SECONDS)
}
