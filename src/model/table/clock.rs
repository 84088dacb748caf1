//! The clock rule: nobody loses on time unless they could have moved, and knew that they must.

use std::time::Duration;

use super::{BoardRequest, Change, RequestKind, Table, board::Availability};
use crate::model::{Access, End, Event, PING_TIMEOUT, PingReason, Refusal, Time};

/// A deadline that is off by no more than this is not worth a redraw.
const SLACK: Duration = Duration::from_secs(1);
/// A quick turn that has been held up for longer than this has lost its players.
const LONGEST_ABSENCE: Duration = Duration::from_secs(15 * 60);
/// How long a series, a pairing or a slow game waits for a refusal to pass, at least.
const LEAST_REFUSAL_WAIT: Duration = Duration::from_secs(3600);
/// A pairing waits only this long for its thread, since it can go on in the tournament's channel.
const THREAD_TIMEOUT: Duration = Duration::from_secs(10);
/// So that a quick game's deleted board is back within half a minute.
const POLL_AFTER: Duration = Duration::from_secs(25);
/// The time, after an outage, to find that a refusal has passed.
const GRACE: Duration = Duration::from_secs(60);

/// How a game's shard stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShardState {
    /// Since when it has been connected, with the process running and the database taking writes.
    pub up_since: Option<Time>,
    /// When Discord last sent it anything.
    pub heard_at: Option<Time>,
    /// For a slow game: how long it has been down since the record's `clock_from`.
    pub downtime: Duration,
}

impl ShardState {
    /// Whether it has been heard from so lately that it cannot be in an outage which nobody has noticed.
    pub fn is_surely_up(&self, now: Time) -> bool {
        self.heard_at > Some(now.plus_seconds(-3))
    }
}

/// What a tick needs from its caller.
#[must_use]
pub enum Tick {
    Nothing,
    /// Get a sign of life from the shard, and tick again.
    Probe,
    /// Send this, report how it went, and tick again.
    Fetch(BoardRequest),
    Commit(Box<Change>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wake {
    /// As soon as anything could be due. The tick works out more.
    WhenDue,
    At(Time),
    WhenShardIsUp,
    AfterRequest,
}

impl Table {
    /// When it next needs a tick. A needless tick is harmless.
    pub fn next_wake(&self) -> Option<Time> {
        match (self.wake, self.board.availability) {
            (Wake::At(at), _) => Some(at),
            (Wake::WhenShardIsUp | Wake::AfterRequest, _) => None,
            (_, Availability::Ahead { since, .. }) => Some(since),
            _ if !self.is_live() => None,
            (_, Availability::Gone { since }) => Some(since),
            (_, Availability::Refused { since, .. }) => Some(since.plus(self.refusal_timeout())),
            _ => {
                let since = self.playable_since?;
                let state = &self.record.state;
                let end = match self.record.slow_wake_at {
                    Some(_) if self.is_owed_time() => since,
                    Some(at) => at,
                    None => state.deadline()?.min(since.plus(state.allowance())),
                };
                let ping = self.next_ping(since, since).map(|(at, _)| at);
                [Some(end), ping, self.next_poll()].into_iter().flatten().min()
            }
        }
    }

    pub fn awaits_shard(&self) -> bool {
        self.wake == Wake::WhenShardIsUp
    }

    /// Does whatever time has made due.
    pub fn tick(&mut self, shard: ShardState, now: Time) -> Result<Tick, Refusal> {
        self.wake = Wake::WhenDue;
        if let Availability::Ahead { .. } = self.board.availability {
            return self.commit(Event::Void, now);
        }
        let Some(deadline) = self.record.state.deadline() else { return Ok(Tick::Nothing) };
        let Some(up_since) = shard.up_since else { return self.sleep(Wake::WhenShardIsUp) };
        // A new deadline takes account of the outages so far, so none may be under way.
        if self.record.state.terms.is_slow() && !shard.is_surely_up(now) {
            return self.probe();
        }
        match (self.board.availability, self.playable_since) {
            (Availability::Gone { .. }, _) => self.commit(Event::CallOff, now),
            (Availability::Refused { since, .. }, _) => {
                let wait = self.refusal_timeout();
                let end = since.plus(wait).max(up_since.plus(wait.min(GRACE)));
                self.commit_at(end, self.give_up(), now)
            }
            (_, None) => Ok(Tick::Nothing),
            _ if self.board.seen_at.is_none() => self.fetch(RequestKind::Fetch, now),
            (_, Some(since)) => {
                let end = self.fair_deadline(deadline, since, up_since, shard.downtime, now);
                self.run_clock(since.max(up_since), end, shard, now)
            }
        }
    }

    /// A turn is whole from when it became playable, `since`. After an outage a quick one starts
    /// afresh, and a slow one gets the outage's length.
    fn fair_deadline(
        &self,
        deadline: Time,
        since: Time,
        up_since: Time,
        downtime: Duration,
        now: Time,
    ) -> Time {
        let state = &self.record.state;
        let end = match state.terms.is_slow() {
            true => deadline.max(since.plus(state.allowance())).plus(downtime),
            false => since.max(up_since).plus(state.allowance()),
        };
        end.min(now.plus(state.allowance()))
    }

    /// For a turn that could be played from `start`, and that fairly runs out at `end`.
    fn run_clock(
        &mut self,
        start: Time,
        end: Time,
        shard: ShardState,
        now: Time,
    ) -> Result<Tick, Refusal> {
        if self.record.owes_first_ping() {
            return Ok(Tick::Commit(self.ping(PingReason::Turn, now)));
        } else if self.record.awaits_ping() {
            return self.commit_at(start.plus(PING_TIMEOUT), Event::CallOff, now);
        } else if end > now.plus(SLACK) && self.is_shown_wrongly(end) {
            return self.commit(Event::MoveDeadline(end), now);
        }
        let ping = self.next_ping(start, now);
        let poll = self.next_poll();
        match ping {
            Some((at, reason)) if at <= now && (now < end || self.owes_second_game_ping()) => {
                // The ping links to the board, but does not wait for a poll that has failed.
                if self.last_known().is_some_and(|known| known < at) && self.board.retry_at <= at {
                    return self.fetch(RequestKind::Poll, now);
                }
                Ok(Tick::Commit(self.ping(reason, now)))
            }
            _ if now >= end => self.time_out(end, shard, now),
            _ if poll.is_some_and(|at| at <= now) => self.fetch(RequestKind::Poll, now),
            _ => {
                let others = [ping.map(|(at, _)| at), poll].into_iter().flatten();
                self.sleep(Wake::At(others.fold(end, Time::min)))
            }
        }
    }

    /// When the board was last known to be there, if it would be posted again on being found deleted.
    fn last_known(&self) -> Option<Time> {
        let is_worth_it = self.record.is_worth_reposting(self.board.access);
        self.board.seen_at.max(self.playable_since).filter(|_| is_worth_it)
    }

    /// Slow games are too many to poll, but for their pings.
    fn next_poll(&self) -> Option<Time> {
        let is_polled = !self.record.state.terms.is_slow() && !self.record.awaits_ping();
        let known = self.last_known().filter(|_| is_polled)?;
        Some(known.plus(POLL_AFTER).max(self.board.retry_at))
    }

    /// Ends a game whose time ran out at `end`, once its shard and its board have been seen since.
    fn time_out(&mut self, end: Time, shard: ShardState, now: Time) -> Result<Tick, Refusal> {
        let state = &self.record.state;
        let is_loss = !matches!(state.end_by_time(), End::Lapsed | End::Paused | End::CalledOff);
        if shard.heard_at < Some(end) {
            return self.probe();
        } else if is_loss && self.board.seen_at < Some(end) {
            return self.fetch(RequestKind::Fetch, now);
        }
        let held_up = end.since(self.record.turn_at).saturating_sub(state.allowance());
        let is_deserted = is_loss && !state.terms.is_slow() && held_up > LONGEST_ABSENCE;
        self.commit(if is_deserted { Event::CallOff } else { Event::Timeout }, now)
    }

    /// Whether the deadline on the board is too far from `end`.
    fn is_shown_wrongly(&self, end: Time) -> bool {
        let shown = self.record.state.deadline();
        shown.is_some_and(|shown| end.since(shown).max(shown.since(end)) > SLACK)
    }

    /// Whether a slow turn became playable later than its deadline allows for.
    pub(super) fn is_owed_time(&self) -> bool {
        self.record.state.terms.is_slow()
            && self.playable_since.is_some_and(|since| self.is_cut_short(since))
    }

    /// Whether the deadline leaves less than a whole turn from `start`.
    fn is_cut_short(&self, start: Time) -> bool {
        let state = &self.record.state;
        state.deadline().is_some_and(|end| start.plus(state.allowance()).since(end) > SLACK)
    }

    pub(super) fn give_back_unseen_time(&self, now: Time) -> Result<Option<Box<Change>>, Refusal> {
        let state = &self.record.state;
        let is_unseen = self.playable_since.is_none() && !self.board.needs_fetch(state);
        let event = Event::MoveDeadline(now.plus(state.allowance()));
        (is_unseen && self.is_cut_short(now)).then(|| self.change_by(event, now)).transpose()
    }

    /// How long the game waits for a refusal to pass.
    fn refusal_timeout(&self) -> Duration {
        let state = &self.record.state;
        if self.board.access.contains(Access::OWN_THREAD) {
            THREAD_TIMEOUT
        } else if state.is_playing() && state.terms.is_long() {
            state.allowance().max(LEAST_REFUSAL_WAIT)
        } else {
            state.allowance()
        }
    }

    /// A pairing that has nowhere else to go takes its tournament with it.
    fn give_up(&self) -> Event {
        let is_pairing = self.record.state.terms.pairing_id.is_some();
        let has_fallback = self.board.access.contains(Access::OWN_THREAD);
        if is_pairing && !has_fallback { Event::Void } else { Event::CallOff }
    }

    fn probe(&mut self) -> Result<Tick, Refusal> {
        self.wake = Wake::WhenShardIsUp;
        Ok(Tick::Probe)
    }

    fn fetch(&mut self, kind: RequestKind, now: Time) -> Result<Tick, Refusal> {
        if !self.board.is_idle() {
            return self.sleep(Wake::AfterRequest);
        } else if now < self.board.retry_at {
            return self.sleep(Wake::At(self.board.retry_at));
        }
        self.wake = Wake::AfterRequest;
        Ok(Tick::Fetch(self.begin_request(kind, now)))
    }

    fn commit(&self, event: Event, now: Time) -> Result<Tick, Refusal> {
        self.change_by(event, now).map(Tick::Commit)
    }

    fn commit_at(&mut self, at: Time, event: Event, now: Time) -> Result<Tick, Refusal> {
        if now < at { self.sleep(Wake::At(at)) } else { self.commit(event, now) }
    }

    fn sleep(&mut self, wake: Wake) -> Result<Tick, Refusal> {
        self.wake = wake;
        Ok(Tick::Nothing)
    }
}
