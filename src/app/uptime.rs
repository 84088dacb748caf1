//! Since when players have been able to move: the process runs, the database takes writes, and
//! their own shard is connected.

use std::{
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use tokio::sync::Notify;

use super::{WallClock, lock};
use crate::model::{Shards, Time, table::ShardState};

/// The scheduler reads the clock this often while a game is in memory.
pub(super) const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// A poll that is later than this means that the process was paused, or its clock was set.
pub(super) const MOST_LATE: Duration = Duration::from_millis(500);
/// The gateway sends at most one probe a second.
const PROBE_WAIT: Duration = Duration::from_millis(1500);

pub struct Uptime {
    shards: Shards,
    clock: WallClock,
    state: Mutex<State>,
    probes: Vec<Probe>,
}

#[derive(Default)]
struct Probe {
    wanted: Notify,
    answered: Notify,
}

struct State {
    now: Time,
    next_poll: Time,
    /// The end of the last outage of the whole process.
    running_since: Time,
    has_gone_back: bool,
    is_writable: bool,
    written_at: Option<Time>,
    shards: Vec<Shard>,
}

#[derive(Clone, Default)]
struct Shard {
    connected_since: Option<Time>,
    heard_at: Option<Time>,
}

impl Uptime {
    pub fn new(shards: Shards, clock: WallClock) -> Self {
        let state = State {
            now: clock(),
            next_poll: clock().plus(POLL_INTERVAL),
            running_since: clock(),
            has_gone_back: false,
            is_writable: true,
            written_at: None,
            shards: vec![Shard::default(); shards.ids.len()],
        };
        let probes = shards.ids.clone().map(|_| Probe::default()).collect();
        Self { shards, clock, state: state.into(), probes }
    }

    /// The state as of now, with any gap since the last poll counted as an outage.
    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = lock(&self.state);
        let now = (self.clock)();
        if now < state.now {
            state.has_gone_back = true;
            state.running_since = now;
            for shard in &mut state.shards {
                shard.connected_since = shard.connected_since.min(Some(now));
                shard.heard_at = None;
            }
        } else if now.since(state.next_poll.max(state.now)) > MOST_LATE {
            state.running_since = now;
        }
        state.now = now;
        state
    }

    /// Reads the clock, and promises to `again`. True if it has been set back since the last poll.
    pub(super) fn poll(&self, again: Duration) -> bool {
        let mut state = self.state();
        state.next_poll = state.now.plus(again);
        std::mem::take(&mut state.has_gone_back)
    }

    /// A press was turned away, so every clock gets its time back.
    pub fn interrupt(&self) {
        let mut state = self.state();
        state.running_since = state.now;
    }

    pub(super) fn set_writable(&self, is_writable: bool) {
        let mut state = self.state();
        if !std::mem::replace(&mut state.is_writable, is_writable) {
            state.running_since = state.now;
        }
        state.written_at = is_writable.then_some(state.now);
    }

    /// Whether the latest write was taken, and at most this long ago.
    pub(super) fn has_written_within(&self, time: Duration) -> bool {
        let state = self.state();
        state.written_at.is_some_and(|at| at <= state.now && state.now.since(at) <= time)
    }

    pub(super) fn is_writable(&self) -> bool {
        self.state().is_writable
    }

    pub fn set_connected(&self, id: u16, is_connected: bool) {
        let mut state = self.state();
        let now = state.now;
        let since = &mut state.shards[self.shards.index_of(id)].connected_since;
        *since = is_connected.then(|| since.unwrap_or(now));
    }

    pub(super) fn are_all_connected(&self) -> bool {
        self.state().shards.iter().all(|shard| shard.connected_since.is_some())
    }

    /// Something came from Discord on this shard.
    pub fn heard(&self, id: u16) {
        let mut state = self.state();
        state.shards[self.shards.index_of(id)].heard_at = Some(state.now);
        self.probes[self.shards.index_of(id)].answered.notify_waiters();
    }

    pub(super) fn shard(&self, id: u16) -> ShardState {
        let state = self.state();
        let Shard { connected_since, heard_at } = state.shards[self.shards.index_of(id)];
        let up_since = connected_since.filter(|_| state.is_writable);
        ShardState {
            up_since: up_since.map(|since| since.max(state.running_since)),
            heard_at,
            downtime: Duration::ZERO,
        }
    }

    /// Asks the gateway for a sign that this shard still hears.
    pub(super) fn request_probe(&self, id: u16) {
        self.probes[self.shards.index_of(id)].wanted.notify_one();
    }

    /// The same, and waits a little for one.
    pub async fn probe(&self, id: u16) {
        let answered = self.probes[self.shards.index_of(id)].answered.notified();
        self.request_probe(id);
        tokio::time::timeout(PROBE_WAIT, answered).await.ok();
    }

    pub async fn probe_wanted(&self, id: u16) {
        self.probes[self.shards.index_of(id)].wanted.notified().await;
    }

    /// The clock has moved on with the process running.
    #[cfg(test)]
    pub(super) fn stay_up(&self) {
        lock(&self.state).now = (self.clock)();
    }
}
