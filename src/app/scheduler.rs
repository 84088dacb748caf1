//! The loop that starts whatever no event asks for: ticks, boards that are behind, and jobs.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::JoinSet,
};

use super::{
    Deps, Games, JobOutcome, Outbox, QueuedJob, Result, Servers,
    games::{Queue, Reservation},
    timers::Timer,
    uptime::POLL_INTERVAL,
};
use crate::model::{
    JobQueue, Time,
    table::{BoardRequest, Delivery},
};

/// Over the 100 fetches that can be queued for Discord's global limit, so they cannot take every task.
const MOST_TICKS: usize = 128;
const MOST_REQUESTS: usize = 128;
/// A slow game can spare a few seconds of an unnoticed pause.
const IDLE_POLL_INTERVAL: Duration = Duration::from_secs(4);
const TIDY_SECONDS: i64 = 60;
const JOURNAL_SECONDS: i64 = 2;

/// What the scheduler needs of Discord and the webhook.
pub trait Transport: Sync {
    fn send_board(&self, request: &mut BoardRequest) -> impl Future<Output = Delivery> + Send;
    fn send_job(&self, job: QueuedJob) -> impl Future<Output = JobOutcome> + Send;
    /// Asks the shard for a sign of life, and waits a little for one.
    fn probe(&self, shard: u16) -> impl Future<Output = ()> + Send;
    /// Drops whatever it keeps that has expired.
    fn tidy(&self) {}
}

pub(super) enum Task {
    Tick(Reservation, OwnedSemaphorePermit),
    UpdateBoard(Reservation, OwnedSemaphorePermit),
    SaveBoards(OwnedSemaphorePermit),
    Timer(Timer),
    Job(Box<QueuedJob>),
}

pub struct Scheduler {
    deps: Arc<Deps>,
    games: Arc<Games>,
    outbox: Outbox,
    servers: Arc<Servers>,
    ticks: Arc<Semaphore>,
    requests: Arc<Semaphore>,
    saves: Arc<Semaphore>,
}

impl Scheduler {
    pub(super) fn new(
        deps: Arc<Deps>,
        games: Arc<Games>,
        outbox: Outbox,
        servers: Arc<Servers>,
    ) -> Self {
        let scheduler = Self {
            deps,
            games,
            outbox,
            servers,
            ticks: Semaphore::new(MOST_TICKS).into(),
            requests: Semaphore::new(MOST_REQUESTS).into(),
            saves: Semaphore::new(1).into(),
        };
        scheduler.make_timers_due();
        scheduler
    }

    /// Returns only if a task has died, with what is known of the cause.
    pub async fn run(self: Arc<Self>, transport: impl Transport + Send + 'static) -> String {
        let transport = Arc::new(transport);
        let mut running = JoinSet::new();
        let mut follow_ups = Vec::new();
        loop {
            for task in follow_ups.drain(..).chain(std::iter::from_fn(|| self.take_due())) {
                let scheduler = self.clone();
                let transport = transport.clone();
                running.spawn(async move { scheduler.perform(task, &*transport).await });
            }
            let now = self.deps.now();
            tokio::select! {
                Some(done) = running.join_next() => match done {
                    Ok(tasks) => follow_ups = tasks,
                    Err(error) => return error.to_string(),
                },
                () = self.deps.timers.sleep(now, || self.next_wake(now)) => {}
                () = self.deps.store.stopped() => return "the database's writer stopped".into(),
            }
        }
    }

    /// Whether any board is being brought up to date, or is due to be.
    pub fn has_requests(&self) -> bool {
        let is_due =
            |queue| self.games.next_due(queue).is_some_and(|(at, _)| at <= self.deps.now());
        self.requests.available_permits() < MOST_REQUESTS
            || is_due(Queue::LiveBoards)
            || is_due(Queue::FinishedBoards)
    }

    /// Each queue of games with what limits it. Boards with a player waiting go first.
    fn queues(&self) -> [(Queue, &Arc<Semaphore>); 4] {
        [
            (Queue::Ticks, &self.ticks),
            (Queue::LiveBoards, &self.requests),
            (Queue::FinishedBoards, &self.requests),
            (Queue::Saves, &self.saves),
        ]
    }

    fn poll_interval(&self) -> Duration {
        if self.games.live_count() > 0 { POLL_INTERVAL } else { IDLE_POLL_INTERVAL }
    }

    fn next_wake(&self, now: Time) -> Time {
        let free = self.queues().into_iter().filter(|(_, limit)| limit.available_permits() > 0);
        let games = free.filter_map(|(queue, _)| Some(self.games.next_due(queue)?.0));
        games.chain(self.deps.timers.next()).fold(now.plus(self.poll_interval()), Time::min)
    }

    pub(super) fn take_due(&self) -> Option<Task> {
        if self.deps.uptime.poll(self.poll_interval()) {
            self.games.clock_went_back();
            self.make_timers_due();
        }
        let now = self.deps.now();
        let of_queue = |(queue, limit): (Queue, &Arc<Semaphore>)| {
            let (_, key) = self.games.next_due(queue).filter(|&(at, _)| at <= now)?;
            let permit = limit.clone().try_acquire_owned().ok()?;
            Some(match queue {
                Queue::Ticks => Task::Tick(self.games.reserve(key), permit),
                Queue::Saves => Task::SaveBoards(permit),
                _ => Task::UpdateBoard(self.games.reserve(key), permit),
            })
        };
        let timer = self.deps.timers.take(now).map(Task::Timer);
        timer.or_else(|| self.queues().into_iter().find_map(of_queue))
    }

    /// Returns the tasks that follow from it. A failure has been logged, and its work is due again.
    pub(super) async fn perform(&self, task: Task, transport: &impl Transport) -> Vec<Task> {
        match task {
            Task::Tick(game, _permit) => self.games.tick(game, transport).await,
            Task::UpdateBoard(game, _permit) => self.games.update_board(game, transport).await,
            Task::SaveBoards(_permit) => _ = self.games.save_boards(Some(self.deps.now())).await,
            Task::Job(job) => self.outbox.attempt(*job, transport).await,
            Task::Timer(timer) => return self.run_timer(timer, transport).await,
        }
        Vec::new()
    }

    async fn run_timer(&self, timer: Timer, transport: &impl Transport) -> Vec<Task> {
        let mut jobs = Vec::new();
        let next = match timer {
            Timer::Shard(id) => self.games.wake_shard(id).await,
            Timer::Jobs(queue) => self.outbox.take_due(queue, &mut jobs).await,
            Timer::Journal => Ok(self.sync_journal().await),
            Timer::Tidy => self.tidy(transport).await,
        };
        self.deps.timers.finish(timer, next.unwrap_or(self.deps.now().plus(POLL_INTERVAL)));
        jobs.into_iter().map(|job| Task::Job(job.into())).collect()
    }

    /// Returns when to do so again.
    async fn sync_journal(&self) -> Time {
        let synced = self.deps.store.sync_journal().await;
        let failed = synced.inspect_err(|error| tracing::warn!("{error}")).is_err();
        self.deps.now().plus_seconds(if failed { TIDY_SECONDS } else { JOURNAL_SECONDS })
    }

    /// Returns when to do so again.
    async fn tidy(&self, transport: &impl Transport) -> Result<Time> {
        let store = &self.deps.store;
        transport.tidy();
        store.clear_caches();
        self.deps.limits.forget_expired();
        self.games.forget_expired();
        self.servers.purge_departed().await;
        store.expire_paused_games(self.deps.now()).await?;
        store.trim_outbox(self.deps.now()).await?;
        Ok(self.deps.now().plus_seconds(TIDY_SECONDS))
    }

    fn make_timers_due(&self) {
        let Deps { shards, defaults, timers, store, .. } = &*self.deps;
        let queues = JobQueue::ALL
            .into_iter()
            .filter(|&queue| queue != JobQueue::Webhook || defaults.has_webhook);
        let all = shards.ids.clone().map(Timer::Shard).chain(queues.map(Timer::Jobs));
        let all = all.chain(store.is_shared().then_some(Timer::Journal));
        all.chain([Timer::Tidy]).for_each(|timer| timers.set(timer, self.deps.now()));
    }
}
