//! Keeps a record of when each shard or server was down, from which slow games get their time back.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;

use super::{
    Deps, Result,
    server_outages::{Outage, ServerOutages},
    uptime::POLL_INTERVAL,
};
use crate::model::{MatchRecord, Time, table::ShardState};

/// After a kill, up to this much more than the outage is given back.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(30);

pub(super) struct Outages {
    deps: Arc<Deps>,
    /// The last one that was saved for each shard.
    heartbeats: DashMap<u16, Heartbeat>,
    pub servers: ServerOutages,
}

#[derive(Clone, Copy)]
struct Heartbeat {
    at: Time,
    /// Every outage before this is in the database.
    up_since: Time,
}

pub(super) struct Recorded {
    pub up_since: Time,
    /// The length of the outage that has just been recorded, if any.
    pub outage: Duration,
    /// When to record again.
    pub next: Time,
}

impl Outages {
    pub fn new(deps: Arc<Deps>) -> Self {
        Self { servers: ServerOutages::new(deps.clone()), deps, heartbeats: DashMap::new() }
    }

    /// Saves that the shard is up, if that is due or it has been down. `None` while it is down.
    pub async fn record(&self, id: u16) -> Result<Option<Recorded>> {
        let Deps { uptime, store, shards, .. } = &*self.deps;
        if !uptime.is_writable() {
            self.deps.try_write().await?;
        }
        let now = self.deps.now();
        let shard = uptime.shard(id);
        let Some(up_since) = shard.up_since else { return Ok(None) };
        let last = self.saved_at(id, up_since);
        let due = last.map(|at| at.plus(HEARTBEAT_INTERVAL));
        self.servers.save(id, due.is_none_or(|due| due <= now)).await?;
        let (outage, next) = match due {
            Some(due) if now < due => (Duration::ZERO, due),
            Some(_) if !shard.is_surely_up(now) => {
                uptime.request_probe(id);
                (Duration::ZERO, now.plus(POLL_INTERVAL))
            }
            _ => {
                let back_at = last.is_none().then_some(up_since);
                let outage =
                    self.deps.write(store.note_alive(id, shards.count, now, back_at)).await?;
                self.heartbeats.insert(id, Heartbeat { at: now, up_since });
                (outage, now.plus(HEARTBEAT_INTERVAL))
            }
        };
        Ok(Some(Recorded { up_since, outage, next }))
    }

    /// The time, and how the game's shard stands then. An outage of its server counts as the shard's.
    pub async fn shard_of(&self, record: &MatchRecord) -> Result<(Time, ShardState)> {
        let Deps { uptime, store, shards, .. } = &*self.deps;
        let id = shards.own_id_of(record.place.guild);
        let recorded = self.heartbeats.get(&id).map(|heartbeat| heartbeat.up_since);
        let server_before = self.servers.of(record.place.guild);
        let is_slow = record.slow_wake_at.is_some();
        let downtime = match is_slow {
            true => store.downtime(record.place.guild, record.clock_from, self.deps.now()).await?,
            false => Duration::ZERO,
        };
        // The time comes first, so that the shard's state allows for any gap before it.
        let now = self.deps.now();
        let mut shard = ShardState { downtime, ..uptime.shard(id) };
        // To a slow game, an outage is not over until `downtime` counts it.
        shard.up_since.take_if(|since| is_slow && Some(*since) != recorded);
        let server = self.servers.of(record.place.guild);
        shard.up_since = match server {
            None => shard.up_since,
            Some(Outage::Since(_)) => None,
            Some(Outage::Ended { .. }) if is_slow => None,
            Some(Outage::Saved { .. }) if is_slow && server != server_before => None,
            Some(Outage::Ended { at, .. } | Outage::Saved { ended: at }) => {
                shard.up_since.map(|since| since.max(at))
            }
        };
        Ok((now, shard))
    }

    /// For when the time of day has been set back.
    pub fn forget(&self) {
        self.heartbeats.clear();
        self.servers.rewind();
    }

    /// When the shard's last heartbeat was saved, unless it has been down since.
    fn saved_at(&self, id: u16, up_since: Time) -> Option<Time> {
        let heartbeat = *self.heartbeats.get(&id)?;
        (heartbeat.up_since == up_since).then_some(heartbeat.at)
    }
}
