//! What every owner has: the store, the settings, the clock and the limits.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use rand::{RngExt, rngs::SmallRng};

use super::{
    Error, Load, Result, Uptime, WallClock,
    limits::Limits,
    lock,
    search_pool::SearchPool,
    timers::{Timer, Timers},
};
use crate::{
    ai::Level,
    model::{
        BoardStyle, EffectiveSettings, GameId, GuildId, Job, JobChange, JobQueue, Language, Place,
        ServerSettings, Shards, Time,
    },
    store::{self, Store},
};

/// Another process may write between our read and our write.
const ATTEMPTS: usize = 5;
/// A write that was taken this lately stands for one that a health check would make.
const WRITE_TRUSTED_FOR: Duration = Duration::from_secs(5);

/// The owner's settings, which hold wherever a server has none of its own.
#[derive(Clone)]
pub struct Defaults {
    pub level: Level,
    pub language: Option<Language>,
    pub games_per_channel: u16,
    pub turn_seconds: u16,
    pub invite_seconds: u16,
    pub think: Duration,
    /// Whether results are queued for a webhook.
    pub has_webhook: bool,
    pub backup_dir: Option<PathBuf>,
}

impl Defaults {
    /// `language` is the place's own, for when neither the server nor the owner has chosen one.
    pub fn under(&self, server: ServerSettings, language: Language) -> EffectiveSettings {
        EffectiveSettings {
            level: server.level.unwrap_or(self.level),
            style: BoardStyle {
                language: server.language.or(self.language).unwrap_or(language),
                display: server.display.unwrap_or_default(),
                emoji: server.emoji.map(|emoji| emoji.map(Into::into)),
            },
            games_per_channel: server.games_per_channel.unwrap_or(self.games_per_channel),
            zone: server.zone,
            players_role: server.players_role,
            turn_seconds: server.turn_seconds.unwrap_or(self.turn_seconds),
        }
    }
}

pub(super) struct Deps {
    pub store: Store,
    pub defaults: Defaults,
    pub shards: Shards,
    pub uptime: Arc<Uptime>,
    pub timers: Timers,
    pub load: Load,
    pub limits: Limits,
    pub searches: SearchPool,
    /// Held by a health check, so that those which come together share one write.
    checking: tokio::sync::Mutex<()>,
    clock: WallClock,
    /// Tells apart the ids of one millisecond. It starts at random, to differ between processes.
    next_serial: AtomicU32,
    rng: Mutex<SmallRng>,
}

impl Deps {
    pub fn new(
        store: Store,
        defaults: Defaults,
        shards: Shards,
        clock: WallClock,
        mut rng: SmallRng,
    ) -> Self {
        let cores =
            std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8) as u32);
        Self {
            uptime: Uptime::new(shards.clone(), clock.clone()).into(),
            timers: Timers::default(),
            load: Load::default(),
            limits: Limits::default(),
            searches: SearchPool::new(cores, 256, Duration::from_millis(1500)),
            checking: Default::default(),
            next_serial: AtomicU32::new(rng.random()),
            rng: Mutex::new(rng),
            store,
            defaults,
            shards,
            clock,
        }
    }

    pub fn now(&self) -> Time {
        (self.clock)()
    }

    pub fn new_id(&self) -> GameId {
        GameId::new(self.now(), self.next_serial.fetch_add(1, Ordering::Relaxed))
    }

    pub fn random(&self) -> u64 {
        lock(&self.rng).random()
    }

    pub fn coin(&self) -> bool {
        self.random().is_multiple_of(2)
    }

    pub async fn settings(
        &self,
        guild: Option<GuildId>,
        language: Language,
    ) -> Result<EffectiveSettings> {
        let server = match guild {
            Some(guild) => self.store.settings(guild).await?,
            None => ServerSettings::default(),
        };
        Ok(self.defaults.under(server, language))
    }

    /// Awaits a write to the store. Clocks stand still while the database takes none.
    pub async fn write<T>(&self, write: impl Future<Output = store::Result<T>>) -> Result<T> {
        let outcome = write.await.map_err(Error::from);
        match outcome {
            // One locked row says nothing of the others.
            Err(Error::Locked) => {}
            Err(Error::Storage | Error::Unconfirmed) => self.uptime.set_writable(false),
            _ => self.uptime.set_writable(true),
        }
        outcome
    }

    /// Like `write`, for one that also makes these changes to the outbox.
    pub async fn write_with<T>(
        &self,
        jobs: &[JobChange],
        write: impl Future<Output = store::Result<T>>,
    ) -> Result<T> {
        let outcome = self.write(write).await;
        for change in jobs {
            match *change {
                JobChange::Add { ref job, at } => self.timers.set(Timer::Jobs(job.queue()), at),
                JobChange::Withdraw { .. } => self.wake(JobQueue::Background),
            }
        }
        outcome
    }

    /// Adds a job that no other change causes.
    pub async fn queue(&self, place: Place, job: Job) -> Result<()> {
        let jobs = [JobChange::Add { job, at: self.now() }];
        self.write_with(&jobs, self.store.change_jobs(place, &jobs)).await
    }

    /// For jobs that the store has queued by itself.
    pub fn wake(&self, queue: JobQueue) {
        self.timers.set(Timer::Jobs(queue), self.now());
    }

    pub fn drop_unwanted_webhooks(&self, jobs: &mut Vec<JobChange>) {
        jobs.retain(|change| {
            self.defaults.has_webhook
                || !matches!(change, JobChange::Add { job, .. } if job.queue() == JobQueue::Webhook)
        });
    }

    /// Whether the database takes writes.
    pub async fn check_store(&self) -> Result<()> {
        let _turn = self.checking.lock().await;
        if self.uptime.has_written_within(WRITE_TRUSTED_FOR) && self.store.check_file().is_ok() {
            return Ok(());
        }
        self.try_write().await
    }

    pub async fn try_write(&self) -> Result<()> {
        let outcome = self.store.try_write(self.now()).await;
        self.uptime.set_writable(outcome.is_ok());
        Ok(outcome?)
    }
}

/// Runs `attempt`, which reads, decides and writes, again while another writer gets there first.
pub(super) async fn retry_conflicts<T, F>(attempt: impl Fn() -> F) -> Result<T>
where
    F: Future<Output = Result<T>>,
{
    for _ in 0..ATTEMPTS {
        match attempt().await {
            Err(Error::Conflict) => {}
            settled => return settled,
        }
    }
    Err(Error::Conflict)
}
