//! Who is pinged, and when.

use std::time::Duration;

use super::{Change, Table};
use crate::model::{
    Access, Event, Job, JobChange, MatchRecord, PingReason, Refusal, Side, Time, UserId,
};

/// A duellist who has not moved for this long is pinged.
const PING_AFTER: Duration = Duration::from_secs(30);
/// Someone who has waited this long for a game to begin may be looking elsewhere.
const WAITING: Duration = Duration::from_secs(15);

impl Table {
    /// The next ping of the player to move, whose clock has run since `start`.
    pub(super) fn next_ping(&self, start: Time, now: Time) -> Option<(Time, PingReason)> {
        let record = &self.record;
        let state = &record.state;
        if record.owes_first_ping() {
            return Some((start, PingReason::Turn));
        }
        if state.terms.is_slow() {
            return record.next_slow_ping(now);
        }
        let wait = if is_unbegun_second_game(record) {
            WAITING.min(state.allowance() / 2)
        } else {
            PING_AFTER
        };
        let is_owed = state.is_playing()
            && state.is_duel()
            && self.board.access.contains(Access::POST)
            && record.last_ping() < PingReason::Turn;
        is_owed.then_some((start.plus(wait), PingReason::Turn))
    }

    /// Whether the next ping is one that the clock must wait for.
    pub(super) fn owes_second_game_ping(&self) -> bool {
        is_unbegun_second_game(&self.record) && self.record.last_ping() == PingReason::None
    }

    pub(super) fn ping(&self, reason: PingReason, now: Time) -> Box<Change> {
        let mut record = MatchRecord::clone(&self.record);
        let mover = record.state.to_move();
        if record.owes_first_ping() && record.awaiting_ping[mover.other().index()] {
            record.last_pings[mover.other().index()] = PingReason::Accepted;
        }
        record.last_pings[mover.index()] = reason;
        record.awaiting_ping[mover.index()] |= self.owes_second_game_ping();
        self.change_to(record, None, now)
    }

    /// A clock that waited for the ping starts now.
    pub(super) fn start_clock(
        &mut self,
        user: Option<UserId>,
        now: Time,
    ) -> Result<Option<Box<Change>>, Refusal> {
        let mut record = MatchRecord::clone(&self.record);
        for side in Side::BOTH {
            record.awaiting_ping[side.index()] &=
                user.is_some() && record.state.player(side).user() != user;
        }
        if record.awaiting_ping == self.record.awaiting_ping || !record.state.is_playing() {
            return Ok(None);
        }
        if self.record.awaits_ping() && !record.awaits_ping() {
            record.state.apply(Event::MoveDeadline(now.plus(record.state.allowance())), now)?;
            record.turn_at = now;
            self.playable_since = self.playable_since.and(Some(now));
        }
        Ok(Some(self.change_to(record, None, now)))
    }

    /// Brings the last pings of `after` into line with its match, which `event` has changed, and
    /// returns the pings to queue and to take back.
    pub(super) fn ping_jobs(
        &self,
        after: &mut MatchRecord,
        event: Option<Event>,
        now: Time,
    ) -> Vec<JobChange> {
        let before = &*self.record;
        let may_post = self.board.access.contains(Access::POST);
        update_last_pings(before, after, may_post, now);
        let game = after.id;
        let mut jobs = Vec::new();
        for side in Side::BOTH {
            let Some(user) = after.state.player(side).user() else { continue };
            let had = before.last_pings[side.index()];
            let reason = after.last_pings[side.index()];
            if reason != had && had != PingReason::None {
                jobs.push(JobChange::Withdraw { game, user });
            }
            let job = if may_post && is_told_of_end(before, after, event, user) {
                Job::Ended { game, user, side }
            } else if reason == had || reason == PingReason::None {
                continue;
            } else if before.owes_first_ping() {
                Job::PingPairing { game }
            } else {
                Job::Ping { game, user, reason, turn: after.state.turn }
            };
            jobs.push(JobChange::Add { job, at: now });
        }
        jobs.dedup();
        jobs.extend(rematch_ping(before, after, event, now).filter(|_| may_post));
        jobs
    }
}

/// Whether the player to move has yet to begin a pairing's later game, which they did not ask for.
fn is_unbegun_second_game(record: &MatchRecord) -> bool {
    let state = &record.state;
    state.terms.pairing_id.is_some() && state.score_before.games() > 0 && state.is_first_turn()
}

/// Whoever leaves a rematch waiting is pinged. The ping is taken back once they answer.
fn rematch_ping(
    before: &MatchRecord,
    after: &MatchRecord,
    event: Option<Event>,
    now: Time,
) -> Option<JobChange> {
    let Some(Event::Rematch { by, .. }) = event else { return None };
    let game = after.id;
    let Some(asker) = after.state.rematch_asked_by() else {
        return before.state.is_duel().then_some(JobChange::Withdraw { game, user: by });
    };
    let user = after.state.player(asker.other()).user()?;
    let job = Job::Ping { game, user, reason: PingReason::Rematch, turn: after.state.turn };
    Some(JobChange::Add { job, at: now.plus(WAITING) })
}

fn update_last_pings(before: &MatchRecord, after: &mut MatchRecord, may_post: bool, now: Time) {
    let old = &before.state;
    let new = &after.state;
    if new.end().is_some() {
        after.last_pings = Default::default();
    } else if old.is_playing() && new.turn != old.turn {
        after.last_pings[old.to_move().index()] = PingReason::None;
        after.awaiting_ping[old.to_move().index()] = false;
    } else if old.is_invitation()
        && new.is_playing()
        && may_post
        && now.since(after.id.created()) > WAITING
    {
        // One ping is enough for a challenger who starts a slow game.
        let is_turn = new.terms.is_slow() && new.to_move() == Side::Host;
        after.last_pings[Side::Host.index()] =
            if is_turn { PingReason::Turn } else { PingReason::Accepted };
    }
}

/// A slow game that is played out, given up or timed out is news to whoever did not end it.
fn is_told_of_end(
    before: &MatchRecord,
    after: &MatchRecord,
    event: Option<Event>,
    user: UserId,
) -> bool {
    let is_news = match event {
        None | Some(Event::CallOff | Event::Moderate { .. } | Event::Void) => false,
        Some(event) => event.ender() != Some(user),
    };
    after.state.has_ended_since(&before.state) && is_news && after.state.terms.is_slow()
}
