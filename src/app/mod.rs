//! Runs the model's machines. Each kind of state has one owner, and none of them knows Discord.

mod alarms;
mod coach;
mod erasures;
mod error;
mod games;
mod limits;
mod locks;
mod outbox;
mod people;
mod puzzles;
mod records;
mod scheduler;
mod search_pool;
mod servers;
mod shared;
#[cfg(test)]
mod tests;
mod tournaments;
mod uptime;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::SystemTime,
};

use coach::Coach;
use erasures::Erasures;
pub use error::{Error, Result};
use games::Games;
pub use games::{Challenge, Drawing, GameKey, NextGame, Opponent};
pub use limits::{Load, LoadGuard, Work};
pub use outbox::JobOutcome;
use outbox::Outbox;
use people::People;
use puzzles::Puzzles;
use rand::rngs::SmallRng;
use records::Records;
pub use scheduler::Courier;
use scheduler::Scheduler;
use servers::Servers;
pub use shared::Defaults;
use shared::Shared;
use tournaments::Tournaments;
pub use tournaments::{Actor, TournamentPlan};
use uptime::Uptime;

pub use crate::store::QueuedJob;
use crate::{
    model::{Shards, Time},
    store::{self, Store},
};

/// The time of day, which may jump.
pub type WallClock = Arc<dyn Fn() -> Time + Send + Sync>;

pub fn system_time() -> Time {
    Time(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64))
}

/// The owners, wired together.
pub struct App {
    pub games: Arc<Games>,
    pub tournaments: Arc<Tournaments>,
    pub puzzles: Arc<Puzzles>,
    pub people: People,
    pub erasures: Arc<Erasures>,
    pub servers: Arc<Servers>,
    pub coach: Coach,
    pub records: Records,
    pub scheduler: Arc<Scheduler>,
    pub uptime: Arc<Uptime>,
    pub load: Load,
    shared: Arc<Shared>,
}

impl App {
    /// Takes over the open games of these shards.
    pub async fn open(
        store: Store,
        defaults: Defaults,
        shards: Shards,
        clock: WallClock,
        rng: SmallRng,
    ) -> store::Result<Self> {
        let shared = Arc::new(Shared::new(store, defaults, shards, clock, rng));
        let games = Arc::new(Games::restore(shared.clone()).await?);
        let tournaments = Arc::new(Tournaments::new(shared.clone(), games.clone()));
        let puzzles = Arc::new(Puzzles::new(shared.clone()));
        let erasures = Arc::new(Erasures::new(shared.clone(), games.clone(), tournaments.clone()));
        let servers = Arc::new(Servers::new(shared.clone()));
        let outbox = Outbox::new(
            shared.clone(),
            games.clone(),
            tournaments.clone(),
            puzzles.clone(),
            erasures.clone(),
            servers.clone(),
        );
        let scheduler = Scheduler::new(shared.clone(), games.clone(), outbox, servers.clone());
        Ok(Self {
            coach: Coach::new(shared.clone(), games.clone()),
            records: Records::new(shared.clone(), puzzles.clone()),
            scheduler: scheduler.into(),
            uptime: shared.uptime.clone(),
            load: shared.load.clone(),
            games,
            tournaments,
            puzzles,
            people: People::new(shared.clone()),
            erasures,
            servers,
            shared,
        })
    }

    pub fn now(&self) -> Time {
        self.shared.now()
    }

    /// What is wrong, if anything is.
    pub async fn health(&self) -> Option<&'static str> {
        if !self.uptime.are_all_connected() {
            return Some("a shard is not connected\n");
        }
        self.shared.check_store().await.err().map(|_| "the database does not answer\n")
    }

    /// Counts an interaction that gets no answer. No clock may count this time.
    pub fn turn_away(&self) {
        metrics::counter!("tictactoe_shed_total").increment(1);
        self.uptime.interrupt();
    }

    pub async fn close(&self) {
        while self.games.save_boards(Time(i64::MAX)).await == Ok(true) {}
        self.shared.store.sync_journal().await.ok();
        self.shared.store.close().await;
    }
}

/// One handler's panic must not stop every other game.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
