//! The servers that Discord has down, or had a short while ago. It knows nothing of shards or games.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;

use super::{Deps, Result};
use crate::model::{GuildId, Time};

/// Longer than any quick turn. A slow game reads its downtime from the database.
const KEPT_FOR: Duration = Duration::from_secs(3600);
/// An interaction that comes this soon after an outage began may have been sent before it.
const OVERTAKEN_WITHIN: Duration = Duration::from_secs(5);

pub(super) struct ServerOutages {
    deps: Arc<Deps>,
    outages: DashMap<GuildId, Outage>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outage {
    Since(Time),
    /// It is over, and the database does not know that yet.
    Ended {
        began: Time,
        at: Time,
    },
    Saved {
        ended: Time,
    },
}

impl ServerOutages {
    pub fn new(deps: Arc<Deps>) -> Self {
        Self { deps, outages: DashMap::new() }
    }

    pub fn of(&self, guild: Option<GuildId>) -> Option<Outage> {
        self.outages.get(&guild?).map(|outage| *outage)
    }

    /// An outage that follows one which is not saved yet takes that one in.
    pub fn begin(&self, guild: GuildId) {
        let began = match self.of(Some(guild)) {
            Some(Outage::Since(began) | Outage::Ended { began, .. }) => began,
            _ => self.deps.now(),
        };
        self.outages.insert(guild, Outage::Since(began));
    }

    /// False if it was not down.
    pub fn end(&self, guild: GuildId) -> bool {
        let Some(Outage::Since(began)) = self.of(Some(guild)) else { return false };
        self.outages.insert(guild, Outage::Ended { began, at: self.deps.now() });
        true
    }

    /// Whether an interaction from this server shows that the end of its outage was missed.
    pub fn is_disproved(&self, guild: GuildId) -> bool {
        matches!(self.of(Some(guild)), Some(Outage::Since(began)) if self.deps.now().since(began) > OVERTAKEN_WITHIN)
    }

    /// Saves the outages of this shard's servers that have ended and, if `with_ongoing`, the others so far.
    pub async fn save(&self, shard: u16, with_ongoing: bool) -> Result<()> {
        let Deps { store, shards, .. } = &*self.deps;
        let now = self.deps.now();
        self.outages.retain(
            |_, outage| !matches!(*outage, Outage::Saved { ended } if now.since(ended) > KEPT_FOR),
        );
        let own = self.outages.iter().filter(|entry| shards.own_id_of(Some(*entry.key())) == shard);
        let own: Vec<_> = own.map(|entry| (*entry.key(), *entry.value())).collect();
        let saves = own.into_iter().map(async |(guild, outage)| {
            let (began, ended) = match outage {
                Outage::Since(began) if with_ongoing => (began, now),
                Outage::Ended { began, at } => (began, at),
                _ => return Ok(()),
            };
            self.deps.write(store.note_server_outage(guild, began, ended)).await?;
            self.outages.alter(&guild, |_, latest| match latest {
                Outage::Ended { .. } if latest == outage => Outage::Saved { ended },
                _ => latest,
            });
            Ok(())
        });
        futures_util::future::try_join_all(saves).await.map(drop)
    }

    /// The time of day has been set back.
    pub fn rewind(&self) {
        let now = self.deps.now();
        self.outages.alter_all(|_, outage| match outage {
            Outage::Since(began) => Outage::Since(began.min(now)),
            Outage::Ended { began, at } => Outage::Ended { began: began.min(now), at: at.min(now) },
            Outage::Saved { ended } => Outage::Saved { ended: ended.min(now) },
        });
    }
}
