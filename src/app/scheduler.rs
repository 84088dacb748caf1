//! The one loop that starts whatever no event asks for: ticks, boards that are behind, and jobs.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::JoinSet,
};

use super::{
    Drawing, Games, JobOutcome, Outbox, QueuedJob, Result, Servers, Shared,
    alarms::Chore,
    games::{Queue, Reservation},
    uptime::PULSE,
};
use crate::model::{Lane, Time};

const MOST_TICKS: usize = 64;
const MOST_DRAWINGS: usize = 128;
/// A slow game can spare a few seconds of an unnoticed pause.
const IDLE_PULSE: Duration = Duration::from_secs(4);
const TIDY_SECONDS: i64 = 60;
const JOURNAL_SECONDS: i64 = 2;

/// Whoever takes boards and jobs to the outside.
pub trait Courier: Sync {
    fn draw(&self, drawing: Drawing) -> impl Future<Output = ()> + Send;
    fn send(&self, job: QueuedJob) -> impl Future<Output = JobOutcome> + Send;
    /// Drops whatever it keeps that has had its time.
    fn tidy(&self) {}
}

pub(super) enum Task {
    Tick(Reservation, OwnedSemaphorePermit),
    Draw(Reservation, OwnedSemaphorePermit),
    SaveBoards(OwnedSemaphorePermit),
    Chore(Chore),
    Job(Box<QueuedJob>),
}

pub struct Scheduler {
    shared: Arc<Shared>,
    games: Arc<Games>,
    outbox: Outbox,
    servers: Arc<Servers>,
    ticks: Arc<Semaphore>,
    drawings: Arc<Semaphore>,
    saves: Arc<Semaphore>,
}

impl Scheduler {
    pub(super) fn new(
        shared: Arc<Shared>,
        games: Arc<Games>,
        outbox: Outbox,
        servers: Arc<Servers>,
    ) -> Self {
        let scheduler = Self {
            shared,
            games,
            outbox,
            servers,
            ticks: Semaphore::new(MOST_TICKS).into(),
            drawings: Semaphore::new(MOST_DRAWINGS).into(),
            saves: Semaphore::new(1).into(),
        };
        scheduler.make_chores_due();
        scheduler
    }

    /// Returns only if a task has died, with what is known of the cause.
    pub async fn run(self: Arc<Self>, courier: impl Courier + Send + 'static) -> String {
        let courier = Arc::new(courier);
        let mut running = JoinSet::new();
        let mut follow_ups = Vec::new();
        loop {
            for task in follow_ups.drain(..).chain(std::iter::from_fn(|| self.take_due())) {
                let scheduler = self.clone();
                let courier = courier.clone();
                running.spawn(async move { scheduler.perform(task, &*courier).await });
            }
            let now = self.shared.now();
            tokio::select! {
                Some(done) = running.join_next() => match done {
                    Ok(tasks) => follow_ups = tasks,
                    Err(error) => return error.to_string(),
                },
                () = self.shared.alarms.sleep(now, || self.next_wake(now)) => {}
                () = self.shared.store.stopped() => return "the database's writer stopped".into(),
            }
        }
    }

    /// Whether any board is being drawn, or is due to be.
    pub fn is_drawing(&self) -> bool {
        let is_due = |queue| self.games.next_due(queue).is_some_and(|at| at <= self.shared.now());
        self.drawings.available_permits() < MOST_DRAWINGS
            || is_due(Queue::LiveBoards)
            || is_due(Queue::FinishedBoards)
    }

    /// Each queue of games with what limits it. Boards with a player waiting go first.
    fn queues(&self) -> [(Queue, &Arc<Semaphore>); 4] {
        [
            (Queue::Ticks, &self.ticks),
            (Queue::LiveBoards, &self.drawings),
            (Queue::FinishedBoards, &self.drawings),
            (Queue::Saves, &self.saves),
        ]
    }

    fn pulse(&self) -> Duration {
        if self.games.live_count() > 0 { PULSE } else { IDLE_PULSE }
    }

    fn next_wake(&self, now: Time) -> Time {
        let with_room = self.queues().into_iter().filter(|(_, room)| room.available_permits() > 0);
        let games = with_room.filter_map(|(queue, _)| self.games.next_due(queue));
        games.chain(self.shared.alarms.next()).fold(now.plus(self.pulse()), Time::min)
    }

    pub(super) fn take_due(&self) -> Option<Task> {
        if self.shared.uptime.pulse(self.pulse()) {
            self.games.clock_went_back();
            self.make_chores_due();
        }
        let now = self.shared.now();
        let of_queue = |(queue, room): (Queue, &Arc<Semaphore>)| {
            self.games.next_due(queue).filter(|&at| at <= now)?;
            let permit = room.clone().try_acquire_owned().ok()?;
            Some(match queue {
                Queue::Ticks => Task::Tick(self.games.reserve_next(queue)?, permit),
                Queue::Saves => Task::SaveBoards(permit),
                _ => Task::Draw(self.games.reserve_next(queue)?, permit),
            })
        };
        let chore = self.shared.alarms.take(now).map(Task::Chore);
        chore.or_else(|| self.queues().into_iter().find_map(of_queue))
    }

    /// Returns the tasks that follow from it. A failure has been logged, and its work is due again.
    pub(super) async fn perform(&self, task: Task, courier: &impl Courier) -> Vec<Task> {
        match task {
            Task::Tick(game, _permit) => self.games.tick(game).await,
            Task::Draw(game, _permit) => {
                if let Some(drawing) = self.games.prepare_drawing(game).await {
                    // One board that cannot be drawn must not stop the rest. It backs off.
                    AssertUnwindSafe(Box::pin(courier.draw(drawing))).catch_unwind().await.ok();
                }
            }
            Task::SaveBoards(_permit) => _ = self.games.save_boards(self.shared.now()).await,
            Task::Job(job) => self.outbox.attempt(*job, courier).await,
            Task::Chore(chore) => return self.do_chore(chore, courier).await,
        }
        Vec::new()
    }

    async fn do_chore(&self, chore: Chore, courier: &impl Courier) -> Vec<Task> {
        let mut jobs = Vec::new();
        let next = match chore {
            Chore::Shard(id) => self.games.watch_shard(id).await,
            Chore::Jobs(lane) => self.outbox.take_due(lane, &mut jobs).await,
            Chore::Journal => Ok(self.sync_journal().await),
            Chore::Tidy => self.tidy(courier).await,
        };
        self.shared.alarms.finish(chore, next.unwrap_or(self.shared.now().plus(PULSE)));
        jobs.into_iter().map(|job| Task::Job(job.into())).collect()
    }

    /// Returns when to do so again.
    async fn sync_journal(&self) -> Time {
        let synced = self.shared.store.sync_journal().await;
        let failed = synced.inspect_err(|error| tracing::warn!("{error}")).is_err();
        self.shared.now().plus_seconds(if failed { TIDY_SECONDS } else { JOURNAL_SECONDS })
    }

    /// Returns when to do so again.
    async fn tidy(&self, courier: &impl Courier) -> Result<Time> {
        let store = &self.shared.store;
        courier.tidy();
        store.clear_caches();
        self.shared.limits.forget_expired();
        self.games.forget_expired();
        self.servers.purge_departed().await;
        store.expire_paused_games(self.shared.now()).await?;
        store.trim_outbox(self.shared.now()).await?;
        Ok(self.shared.now().plus_seconds(TIDY_SECONDS))
    }

    fn make_chores_due(&self) {
        let Shared { shards, defaults, alarms, store, .. } = &*self.shared;
        let lanes =
            Lane::ALL.into_iter().filter(|&lane| lane != Lane::Webhook || defaults.has_webhook);
        let chores = shards.ids.clone().map(Chore::Shard).chain(lanes.map(Chore::Jobs));
        let chores = chores.chain(store.is_shared().then_some(Chore::Journal));
        chores.chain([Chore::Tidy]).for_each(|chore| alarms.set(chore, Time(0)));
    }
}
