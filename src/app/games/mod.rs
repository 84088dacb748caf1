//! Runs the open games. Each is a [`Table`], which decides; this module locks it, commits what it
//! decides, and reports back. It knows neither Discord's types nor SQL.

mod boards;
mod capacity;
mod commit;
mod invitations;
mod open;
mod play;
mod queues;
mod rematch;
mod start;
mod ticks;
mod waking;

use std::sync::Arc;

use dashmap::DashMap;
use invitations::Invitations;
use open::OpenGames;
pub(super) use open::Reservation;
pub use queues::GameKey;
pub(super) use queues::Queue;
pub use rematch::NextGame;
pub use start::{Challenge, Opponent};

use super::{Deps, locks::Locks, outages::Outages};
use crate::{
    model::{Time, table::Table},
    store,
};

pub struct Games {
    deps: Arc<Deps>,
    open: Arc<OpenGames>,
    invitations: Invitations,
    /// A channel or a person is locked from when their games are counted until the new one is in.
    capacity: Locks,
    outages: Outages,
    /// By shard.
    slow_loads: DashMap<u16, waking::SlowLoad>,
}

impl Games {
    /// Reads the games that have a quick clock running, or whose boards are behind.
    pub(super) async fn restore(deps: Arc<Deps>) -> store::Result<Self> {
        let open = Arc::new(OpenGames::new(deps.clone()));
        let invitations = Invitations::default();
        let now = deps.now();
        let restore = |(record, board): store::StoredGame| {
            if record.state.is_invitation() && !record.state.terms.is_slow() {
                invitations.open(&record, now).ok();
            }
            open.reserve(GameKey::of(&record)).set(Some(Table::restored(record, board, now)));
        };
        deps.store.each_open_game(&deps.shards, restore).await?;
        let outages = Outages::new(deps.clone());
        Ok(Self {
            deps,
            open,
            invitations,
            capacity: Locks::default(),
            outages,
            slow_loads: DashMap::new(),
        })
    }

    /// How many games and invitations are in memory.
    pub fn live_count(&self) -> usize {
        self.open.queues().live
    }

    pub(super) fn next_due(&self, queue: Queue) -> Option<(Time, GameKey)> {
        self.open.queues().first(queue)
    }

    pub(super) fn reserve(&self, key: GameKey) -> Reservation {
        self.open.reserve(key)
    }

    pub(super) fn forget_expired(&self) {
        self.invitations.forget_expired(self.deps.now());
    }

    #[cfg(test)]
    pub(super) fn is_empty(&self) -> bool {
        self.open.keys().is_empty()
    }
}
