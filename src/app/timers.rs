//! When the scheduler's work that belongs to no one game is due, and how it is woken early.

use std::{collections::BTreeMap, sync::Mutex};

use tokio::sync::Notify;

use super::lock;
use crate::model::{JobQueue, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timer {
    /// Records a shard's outages, and wakes the games that wait for it or in the database.
    Shard(u16),
    /// Takes the jobs that are due from the outbox.
    Jobs(JobQueue),
    /// Copies other processes' erasures into this one's journal.
    Journal,
    /// Drops whatever has expired.
    Tidy,
}

#[derive(Clone, Copy)]
enum State {
    Due(Time),
    /// With the time for which it has been set meanwhile.
    Running(Option<Time>),
}

#[derive(Default)]
pub(super) struct Timers {
    states: Mutex<BTreeMap<Timer, State>>,
    /// `None` while the scheduler works that out.
    asleep_until: Mutex<Option<Time>>,
    woken: Notify,
}

impl Timers {
    /// The timer runs at `at`, unless it is due sooner. No timer runs twice at once.
    pub fn set(&self, timer: Timer, at: Time) {
        match lock(&self.states).entry(timer).or_insert(State::Due(at)) {
            State::Due(due) | State::Running(Some(due)) => *due = at.min(*due),
            State::Running(unset) => *unset = Some(at),
        }
        self.wake_by(at);
    }

    /// A timer that is due. Pass it to `finish`.
    pub fn take(&self, now: Time) -> Option<Timer> {
        let mut states = lock(&self.states);
        let (&timer, state) =
            states.iter_mut().find(|(_, state)| matches!(state, State::Due(at) if *at <= now))?;
        *state = State::Running(None);
        Some(timer)
    }

    pub fn finish(&self, timer: Timer, next: Time) {
        lock(&self.states).entry(timer).and_modify(|state| match *state {
            State::Running(None) => *state = State::Due(next),
            State::Running(Some(at)) | State::Due(at) => *state = State::Due(at.min(next)),
        });
    }

    pub fn next(&self) -> Option<Time> {
        let due = |state: &State| if let State::Due(at) = *state { Some(at) } else { None };
        lock(&self.states).values().filter_map(due).min()
    }

    /// Something has become due at `at`.
    pub fn wake_by(&self, at: Time) {
        if lock(&self.asleep_until).is_none_or(|until| at < until) {
            self.woken.notify_one();
        }
    }

    /// Sleeps until the time that `next` works out, or until something is due before that.
    pub async fn sleep(&self, now: Time, next: impl FnOnce() -> Time) {
        *lock(&self.asleep_until) = None;
        let until = next();
        *lock(&self.asleep_until) = Some(until);
        tokio::time::timeout(until.since(now), self.woken.notified()).await.ok();
    }
}
