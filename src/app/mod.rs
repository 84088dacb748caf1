//! Runs the model's machines: it reads the clock, takes the locks, and commits what they decide.
//! Each kind of state has one owner. None of them knows serenity, HTTP or SQL.

mod backups;
mod blocks;
mod coach;
mod deps;
mod erasures;
mod error;
mod exports;
mod fair_play;
mod games;
mod limits;
mod locks;
mod outages;
mod outbox;
mod puzzles;
mod records;
mod scheduler;
mod search_pool;
mod server_outages;
mod servers;
#[cfg(test)]
mod tests;
mod timers;
mod tournaments;
mod uptime;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::SystemTime,
};

use blocks::BlockLists;
use coach::Coach;
pub use deps::Defaults;
use deps::Deps;
use erasures::Erasures;
pub use error::{Error, Result};
use exports::Exports;
use games::Games;
pub use games::{Challenge, GameKey, NextGame, Opponent};
pub use limits::{Load, LoadGuard, Work};
use outbox::Outbox;
pub use outbox::{JobOutcome, may_repeat};
use puzzles::Puzzles;
use rand::rngs::SmallRng;
use records::Records;
use scheduler::Scheduler;
pub use scheduler::Transport;
use servers::Servers;
use tournaments::Tournaments;
pub use tournaments::{Actor, TournamentPlan};
pub use uptime::Uptime;

pub use crate::store::QueuedJob;
use crate::{
    model::{Shards, Time, UserId},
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
    pub blocks: BlockLists,
    pub exports: Exports,
    pub erasures: Arc<Erasures>,
    pub servers: Arc<Servers>,
    pub coach: Coach,
    pub records: Records,
    pub scheduler: Arc<Scheduler>,
    pub uptime: Arc<Uptime>,
    pub load: Load,
    deps: Arc<Deps>,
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
        let deps = Arc::new(Deps::new(store, defaults, shards, clock, rng));
        let games = Arc::new(Games::restore(deps.clone()).await?);
        deps.plan_backups().await;
        let tournaments = Arc::new(Tournaments::new(deps.clone(), games.clone()));
        let puzzles = Arc::new(Puzzles::new(deps.clone()));
        let erasures = Arc::new(Erasures::new(deps.clone(), games.clone(), tournaments.clone()));
        let servers = Arc::new(Servers::new(deps.clone()));
        let outbox = Outbox::new(
            deps.clone(),
            games.clone(),
            tournaments.clone(),
            puzzles.clone(),
            erasures.clone(),
            servers.clone(),
        );
        let scheduler = Scheduler::new(deps.clone(), games.clone(), outbox, servers.clone());
        Ok(Self {
            coach: Coach::new(deps.clone(), games.clone()),
            records: Records::new(deps.clone(), puzzles.clone()),
            scheduler: scheduler.into(),
            uptime: deps.uptime.clone(),
            load: deps.load.clone(),
            games,
            tournaments,
            puzzles,
            blocks: BlockLists::new(deps.clone()),
            exports: Exports::new(deps.clone()),
            erasures,
            servers,
            deps,
        })
    }

    pub fn now(&self) -> Time {
        self.deps.now()
    }

    /// What is wrong, if anything is.
    pub async fn health(&self) -> Option<&'static str> {
        if !self.uptime.are_all_connected() {
            return Some("a shard is not connected\n");
        }
        self.deps.check_store().await.err().map(|_| "the database does not answer\n")
    }

    /// Counts a review, a chart or an export against this person's limit.
    pub fn admit_heavy_job(&self, by: UserId) -> Result<()> {
        self.deps.limits.heavy_jobs.take(by, self.now()).map_err(Error::TooManyJobs)
    }

    /// Counts an interaction that gets no answer. No clock may count this time.
    pub fn turn_away(&self) {
        metrics::counter!("tictactoe_shed_total").increment(1);
        self.uptime.interrupt();
    }

    pub async fn close(&self) {
        while self.games.save_boards(None).await == Ok(true) {}
        self.deps.store.sync_journal().await.ok();
        self.deps.store.close().await;
    }
}

/// One handler's panic must not stop every other game.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
