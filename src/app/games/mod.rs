//! The open games. Each is a [`Table`](crate::model::table::Table), which decides; this module
//! locks it, hands it its inputs, and carries out its effects.

mod boards;
mod clocks;
mod commit;
mod fair_play;
mod invitations;
mod play;
mod rematch;
mod room;
mod start;
mod tables;

use std::sync::{Arc, Mutex};

pub use boards::Drawing;
use clocks::ShardWatch;
use invitations::Invitations;
pub use rematch::NextGame;
pub use start::{Challenge, Opponent};
pub use tables::GameKey;
use tables::Tables;
pub(super) use tables::{Queue, Reservation};

use super::{Deps, locks::Locks};
use crate::{
    model::{Time, table::Table},
    store,
};

pub struct Games {
    deps: Arc<Deps>,
    tables: Arc<Tables>,
    invitations: Invitations,
    /// A channel or a person is locked from when their games are counted until the new one is in.
    rooms: Locks,
    /// One for each of our shards.
    watches: Mutex<Vec<ShardWatch>>,
}

impl Games {
    /// Reads the games that have a quick clock running, or whose boards are behind.
    pub(super) async fn restore(deps: Arc<Deps>) -> store::Result<Self> {
        let games = Self {
            tables: Tables::new(deps.clone()).into(),
            invitations: Invitations::default(),
            rooms: Locks::default(),
            watches: vec![ShardWatch::default(); deps.shards.ids.len()].into(),
            deps,
        };
        let now = games.deps.now();
        let restore = |(record, board): store::StoredGame| {
            if record.state.is_invitation() && !record.state.terms.is_slow() {
                games.invitations.open(&record, now).ok();
            }
            games.tables.insert(Table::restored(record, board, now));
        };
        games.deps.store.each_open_game(&games.deps.shards, restore).await?;
        Ok(games)
    }

    /// How many games and invitations are in memory.
    pub fn live_count(&self) -> usize {
        self.tables.live_count()
    }

    pub(super) fn next_due(&self, queue: Queue) -> Option<Time> {
        self.tables.first(queue).map(|(at, _)| at)
    }

    /// Takes the first game out of the queue, until the reservation is dropped.
    pub(super) fn reserve_next(&self, queue: Queue) -> Option<Reservation> {
        self.tables.first(queue).map(|(_, key)| self.tables.reserve(key))
    }

    pub(super) fn forget_expired(&self) {
        self.invitations.forget_expired(self.deps.now());
    }

    #[cfg(test)]
    pub(super) fn is_empty(&self) -> bool {
        self.tables.keys().is_empty()
    }
}
