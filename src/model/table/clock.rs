//! The clock rule: nobody loses on time unless they could have moved, and knew that they must.

use std::time::Duration;

use super::{Effects, Table, board::Reach};
use crate::model::{Access, End, Event, PING_TIMEOUT, PingReason, Refusal, Time};

/// A deadline that is off by less than this is not worth a redraw.
const SLACK: Duration = Duration::from_secs(1);
/// A quick turn that has been held up for longer than this has lost its players.
const LONGEST_ABSENCE: Duration = Duration::from_secs(15 * 60);
/// How long a series, a pairing or a slow game waits for a refusal to pass, at least.
const LONGEST_REFUSAL: Duration = Duration::from_secs(3600);
/// A pairing waits only this long for its thread, since it can go on in the tournament's channel.
const THREAD_TIMEOUT: Duration = Duration::from_secs(10);
const GRACE: Duration = Duration::from_secs(60);

/// How a game's shard stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShardState {
    /// Since when it has been connected, with the process running and the database taking writes.
    pub up_since: Option<Time>,
    pub heard_at: Time,
    /// For a slow game: how long it has been down since the record's `clock_from`.
    pub downtime: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wake {
    /// As soon as anything could be due. The tick works out more.
    WhenDue,
    At(Time),
    WhenShardIsUp,
}

impl Table {
    /// When it next needs [`Input::Tick`](super::Input::Tick). A needless tick is harmless.
    pub fn next_wake(&self) -> Option<Time> {
        let deadline = self.record.state.deadline();
        match (self.wake, self.board.reach) {
            (Wake::WhenDue, Reach::Ahead(_)) => Some(Time(0)),
            (Wake::At(at), Reach::Ahead(_)) => Some(at),
            _ if deadline.is_none() => None,
            (Wake::WhenShardIsUp, _) => None,
            (Wake::At(at), _) => Some(at),
            (_, Reach::Gone) => Some(Time(0)),
            (_, Reach::Barred { since }) => Some(since.plus(self.max_wait())),
            _ if self.board.awaits_look() => None,
            _ => {
                let since = self.playable_since?;
                let end = match self.record.wake_at {
                    Some(_) if self.is_owed_time() => since,
                    Some(at) => at,
                    None => deadline?.min(since.plus(self.record.state.allowance())),
                };
                Some(self.next_ping(since, since).map_or(end, |(at, _)| at.min(end)))
            }
        }
    }

    /// Whether a slow turn became playable later than its deadline allows for.
    pub(super) fn is_owed_time(&self) -> bool {
        let state = &self.record.state;
        let turn = self.playable_since.zip(state.deadline()).filter(|_| state.terms.is_slow());
        turn.is_some_and(|(since, deadline)| since.plus(state.allowance()).since(deadline) > SLACK)
    }

    pub fn awaits_shard(&self) -> bool {
        self.wake == Wake::WhenShardIsUp
    }

    pub(super) fn tick(&mut self, shard: ShardState, now: Time) -> Result<Effects, Refusal> {
        self.wake = Wake::WhenDue;
        if let Reach::Ahead(_) = self.board.reach {
            return self.act(Event::Void, now);
        }
        let Some(deadline) = self.record.state.deadline() else { return Ok(Effects::None) };
        let Some(up_since) = shard.up_since else { return self.await_shard() };
        match self.board.reach {
            Reach::Gone => return self.act(Event::CallOff, now),
            Reach::Barred { since } => {
                // After an outage there must be time to find that the refusal has passed.
                let end =
                    since.plus(self.max_wait()).max(up_since.plus(self.max_wait().min(GRACE)));
                return self.act_at(end, self.give_up(), now);
            }
            Reach::Open | Reach::Archived | Reach::Ahead(_) => {}
        }
        let Some(since) = self.playable_since else { return Ok(Effects::None) };
        if !self.board.was_seen_since(Time(i64::MIN)) {
            return Ok(Effects::None);
        }
        let start = since.max(up_since);
        if self.record.owes_first_ping() {
            return Ok(self.ping(PingReason::Turn, now));
        }
        if self.record.awaits_ping() {
            return self.act_at(start.plus(PING_TIMEOUT), Event::CallOff, now);
        }
        let end = self.fair_deadline(since, shard, now);
        if end > now.plus(SLACK) && end.since(deadline).max(deadline.since(end)) > SLACK {
            return self.act(Event::MoveDeadline(end), now);
        }
        match self.next_ping(start, now) {
            Some((at, reason)) if at <= now && (now < end || self.owes_opening_ping()) => {
                Ok(self.ping(reason, now))
            }
            ping if now < end => self.sleep_until(ping.map_or(end, |(at, _)| at.min(end))),
            _ => self.time_out(end, shard, now),
        }
    }

    /// A turn is whole from when it became playable, `since`. After an outage a quick one starts
    /// afresh, and a slow one gets the outage's length.
    fn fair_deadline(&self, since: Time, shard: ShardState, now: Time) -> Time {
        let state = &self.record.state;
        let whole_turn = since.plus(state.allowance());
        let end = match state.deadline().filter(|_| state.terms.is_slow()) {
            Some(deadline) => deadline.max(whole_turn).plus(shard.downtime),
            None => whole_turn.max(shard.up_since.unwrap_or(since).plus(state.allowance())),
        };
        end.min(now.plus(state.allowance()))
    }

    pub(super) fn give_back_unseen_time(&self, now: Time) -> Result<Effects, Refusal> {
        let state = &self.record.state;
        let is_unseen = self.playable_since.is_none() && !self.board.needs_look(state);
        let end = now.plus(state.allowance());
        match state.deadline() {
            Some(deadline) if is_unseen && end.since(deadline) > SLACK => {
                self.act(Event::MoveDeadline(end), now)
            }
            _ => Ok(Effects::None),
        }
    }

    /// Ends a game whose time ran out at `end`, once that is known to be fair.
    fn time_out(&mut self, end: Time, shard: ShardState, now: Time) -> Result<Effects, Refusal> {
        if shard.heard_at < end {
            return self.await_shard();
        }
        let state = &self.record.state;
        let is_loss = !matches!(state.end_by_time(), End::Lapsed | End::Paused | End::CalledOff);
        if is_loss && !self.board.was_seen_since(end) {
            return Ok(Effects::None);
        }
        let held_up = end.since(self.record.turn_at).saturating_sub(state.allowance());
        let is_deserted = is_loss && !state.terms.is_slow() && held_up > LONGEST_ABSENCE;
        self.act(if is_deserted { Event::CallOff } else { Event::Timeout }, now)
    }

    /// How long the game waits for a board that is barred.
    fn max_wait(&self) -> Duration {
        let state = &self.record.state;
        if self.board.access.contains(Access::OWN_THREAD) {
            THREAD_TIMEOUT
        } else if state.is_playing() && state.terms.is_long() {
            state.allowance().max(LONGEST_REFUSAL)
        } else {
            state.allowance()
        }
    }

    fn give_up(&self) -> Event {
        let has_fallback = self.board.access.contains(Access::OWN_THREAD);
        if self.record.state.terms.pairing_id.is_some() && !has_fallback {
            Event::Void
        } else {
            Event::CallOff
        }
    }

    fn act_at(&mut self, at: Time, event: Event, now: Time) -> Result<Effects, Refusal> {
        if now < at { self.sleep_until(at) } else { self.act(event, now) }
    }

    fn sleep_until(&mut self, at: Time) -> Result<Effects, Refusal> {
        self.wake = Wake::At(at);
        Ok(Effects::None)
    }

    fn await_shard(&mut self) -> Result<Effects, Refusal> {
        self.wake = Wake::WhenShardIsUp;
        Ok(Effects::Probe)
    }
}
