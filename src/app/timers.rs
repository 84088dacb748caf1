//! When the scheduler's chores are due, and how it is woken early.

use std::{
    collections::BTreeMap,
    sync::{
        Mutex,
        atomic::{AtomicI64, Ordering},
    },
};

use tokio::sync::Notify;

use super::lock;
use crate::model::{JobQueue, Time};

/// Work that belongs to no one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timer {
    /// Records a shard's outages, and wakes the games that wait for it or in the database.
    Shard(u16),
    /// Takes the jobs that are due from the outbox.
    Jobs(JobQueue),
    /// Copies other processes' erasures into this one's journal.
    Journal,
    /// Drops whatever has had its time.
    Tidy,
}

struct Alarm {
    at: Time,
    is_running: bool,
}

#[derive(Default)]
pub(super) struct Timers {
    timers: Mutex<BTreeMap<Timer, Alarm>>,
    asleep_until: AtomicI64,
    woken: Notify,
}

impl Timers {
    /// The chore runs at `at`, unless it is due sooner. No chore runs twice at once.
    pub fn set(&self, timer: Timer, at: Time) {
        let mut timers = lock(&self.timers);
        let alarm = timers.entry(timer).or_insert(Alarm { at, is_running: false });
        alarm.at = alarm.at.min(at);
        self.wake_by(at);
    }

    /// A chore that is due. Pass it to `finish`.
    pub fn take(&self, now: Time) -> Option<Timer> {
        let mut timers = lock(&self.timers);
        let (&timer, alarm) =
            timers.iter_mut().find(|(_, alarm)| !alarm.is_running && alarm.at <= now)?;
        *alarm = Alarm { at: Time(i64::MAX), is_running: true };
        Some(timer)
    }

    pub fn finish(&self, timer: Timer, next: Time) {
        if let Some(alarm) = lock(&self.timers).get_mut(&timer) {
            *alarm = Alarm { at: alarm.at.min(next), is_running: false };
        }
    }

    pub fn next(&self) -> Option<Time> {
        lock(&self.timers).values().filter(|alarm| !alarm.is_running).map(|alarm| alarm.at).min()
    }

    /// Something has become due at `at`.
    pub fn wake_by(&self, at: Time) {
        if at.0 < self.asleep_until.load(Ordering::SeqCst) {
            self.woken.notify_one();
        }
    }

    /// Sleeps until the time that `next` works out, or until something is due before that.
    pub async fn sleep(&self, now: Time, next: impl FnOnce() -> Time) {
        self.asleep_until.store(i64::MAX, Ordering::SeqCst);
        let until = next();
        self.asleep_until.store(until.0, Ordering::SeqCst);
        tokio::time::timeout(until.since(now), self.woken.notified()).await.ok();
        self.asleep_until.store(i64::MIN, Ordering::SeqCst);
    }
}
