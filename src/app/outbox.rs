//! Carries out each job of the outbox until it is done, under the one retry policy.

use std::{
    collections::HashMap,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::FutureExt;

use super::{
    Deps, Erasures, Error, GameKey, Games, Puzzles, QueuedJob, Result, Servers, Tournaments,
    Transport, lock, timers::Timer, uptime::POLL_INTERVAL,
};
use crate::{
    model::{Job, JobQueue, MessageId, Time},
    retry,
};

/// Discord remembers a nonce for a few minutes. After that, a retry could post twice.
const NONCE_LIFE: Duration = Duration::from_secs(120);
const GIVE_UP_AFTER: Duration = Duration::from_secs(3 * 86_400);
const LONGEST_REFUSAL: Duration = Duration::from_secs(3600);
/// For a webhook, whose receiver may be gone, and a backup, each try of which may fill the disk.
const LONGEST_SLOW_WAIT: Duration = Duration::from_secs(3600);
/// A ping is withdrawn days after it was made, so its age says nothing of when to give up.
const MOST_DELETE_ATTEMPTS: u32 = 30;
/// If nothing is heard of an attempt for this long, its process has died.
const ATTEMPT_TIME: Duration = Duration::from_secs(5);
/// How soon a job is found that was queued with no timer.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);
/// The same, for one that a player waits for, and that another process may have queued.
const SHARED_SLEEP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobOutcome {
    /// Or it can never be done.
    Done,
    Posted(MessageId),
    /// It has done its part for now, and is due again then.
    Again(Time),
    /// Discord refuses it, for a reason that can pass.
    Refused,
    Retry {
        after: Option<Duration>,
        may_have_applied: bool,
    },
}

impl JobOutcome {
    pub const LATER: Self = Self::Retry { after: None, may_have_applied: false };
}

impl From<Error> for JobOutcome {
    fn from(error: Error) -> Self {
        match error {
            Error::UnknownGame | Error::UnknownTournament | Error::Tournament(_) => Self::Done,
            _ => Self::LATER,
        }
    }
}

pub(super) struct Outbox {
    deps: Arc<Deps>,
    games: Arc<Games>,
    tournaments: Arc<Tournaments>,
    puzzles: Arc<Puzzles>,
    erasures: Arc<Erasures>,
    servers: Arc<Servers>,
    /// The jobs that are being attempted, by key. A withdrawn one may have changed queues since.
    in_flight: Mutex<HashMap<String, JobQueue>>,
}

fn most_in_flight(queue: JobQueue) -> usize {
    match queue {
        JobQueue::Urgent => 64,
        JobQueue::Webhook => 32,
        // Few, since they share Discord's global limit with what players wait for.
        JobQueue::Background => 8,
    }
}

impl Outbox {
    pub fn new(
        deps: Arc<Deps>,
        games: Arc<Games>,
        tournaments: Arc<Tournaments>,
        puzzles: Arc<Puzzles>,
        erasures: Arc<Erasures>,
        servers: Arc<Servers>,
    ) -> Self {
        Self { deps, games, tournaments, puzzles, erasures, servers, in_flight: Mutex::default() }
    }

    /// Fills `taken` with jobs for `attempt`, and returns when to ask again.
    pub async fn take_due(&self, queue: JobQueue, taken: &mut Vec<QueuedJob>) -> Result<Time> {
        let Deps { store, shards, .. } = &*self.deps;
        // From before the read, or a job that ends meanwhile would be taken as it stood.
        let busy = lock(&self.in_flight).clone();
        let jobs = store.next_jobs(shards, queue, most_in_flight(queue)).await?;
        let now = self.deps.now();
        let is_polled = queue == JobQueue::Urgent && store.is_shared();
        let mut next = now.plus(if is_polled { SHARED_SLEEP } else { LONGEST_SLEEP });
        for job in jobs {
            match job {
                Err(key) => {
                    tracing::warn!(job = key, "setting aside a job that cannot be read");
                    self.deps.write(store.set_job_aside(&key)).await?;
                    next = now;
                }
                Ok(job) if busy.contains_key(&job.key) => {}
                Ok(job) if job.due_at > now => next = next.min(job.due_at),
                Ok(job) => taken.push(job),
            }
        }
        let running = busy.values().filter(|&&other| other == queue).count();
        taken.truncate(most_in_flight(queue).saturating_sub(running));
        lock(&self.in_flight).extend(taken.iter().map(|job| (job.key.clone(), queue)));
        Ok(next)
    }

    pub async fn attempt(&self, job: QueuedJob, transport: &impl Transport) {
        let key = job.key.clone();
        let queue = job.queue;
        let is_ping = job.job.addressee().is_some();
        let wait = self.try_job(job, transport).await.map_or(POLL_INTERVAL, |()| Duration::ZERO);
        lock(&self.in_flight).remove(&key);
        let at = self.deps.now().plus(wait);
        self.deps.timers.set(Timer::Jobs(queue), at);
        if is_ping {
            self.deps.timers.set(Timer::Jobs(JobQueue::Background), at);
        }
    }

    async fn try_job(&self, mut job: QueuedJob, transport: &impl Transport) -> Result<()> {
        let store = &self.deps.store;
        let now = self.deps.now();
        if !is_wanted(&job, now) {
            if !job.is_withdrawn {
                tracing::warn!(job = job.key, job.attempts, "giving up on a job");
            }
            return self.deps.write(store.finish_job(&job, None)).await;
        }
        if !self.deps.write(store.claim_job(&mut job, now, now.plus(ATTEMPT_TIME))).await? {
            return Ok(());
        }
        let outcome =
            match AssertUnwindSafe(Box::pin(self.run(&job, transport))).catch_unwind().await {
                Ok(outcome) => outcome.unwrap_or_else(JobOutcome::from),
                Err(_) => JobOutcome::Retry { after: None, may_have_applied: true },
            };
        let (after, may_have_applied) = match outcome {
            JobOutcome::Retry { after, may_have_applied } => (after, may_have_applied),
            JobOutcome::Refused
                if job.job.outwaits_refusals() && now.since(job.created_at) < LONGEST_REFUSAL =>
            {
                (None, false)
            }
            JobOutcome::Posted(message) if matches!(job.job, Job::Ping { .. }) => {
                return self.deps.write(store.hold_job(&job, message)).await;
            }
            JobOutcome::Again(at) => {
                return self.deps.write(store.finish_job(&job, Some(at))).await;
            }
            _ => return self.deps.write(store.finish_job(&job, None)).await,
        };
        let wait = match after {
            _ if job.queue == JobQueue::Webhook || job.job == Job::Backup => {
                retry::backoff_up_to(LONGEST_SLOW_WAIT, job.attempts).max(after.unwrap_or_default())
            }
            // Waiting for a rate limit is no failure.
            Some(wait) if !may_have_applied => wait.max(retry::backoff(1)),
            _ => retry::backoff(job.attempts).max(after.unwrap_or_default()),
        };
        let at = self.deps.now().plus(wait);
        self.deps.write(store.retry_job(&job, at, may_have_applied)).await
    }

    async fn run(&self, queued: &QueuedJob, transport: &impl Transport) -> Result<JobOutcome> {
        let again = match queued.job {
            Job::Advance { tournament } => Box::pin(self.tournaments.advance(tournament)).await?,
            Job::Reopen { tournament } => {
                Box::pin(self.tournaments.reopen(tournament)).await?;
                None
            }
            Job::PlanPuzzle => self.puzzles.plan_post(queued.place).await?,
            Job::Erase(ref erasure) => {
                return Ok(Box::pin(self.erasures.carry_on(queued, erasure.clone())).await);
            }
            Job::Backup => return Ok(Box::pin(self.deps.back_up()).await),
            Job::Reload { game } => {
                self.games.reload(GameKey { channel: queued.place.channel, game }).await?;
                None
            }
            Job::ResetLadder => {
                self.servers.reset_ladder(queued.place.guild.ok_or(Error::UnknownGame)?).await?;
                tracing::info!("an unfinished ladder's reset is now done");
                None
            }
            _ => return Ok(self.send(queued, transport).await),
        };
        Ok(again.map_or(JobOutcome::Done, JobOutcome::Again))
    }

    /// Sends a job out, and tells a game of the ping that has arrived.
    async fn send(&self, queued: &QueuedJob, transport: &impl Transport) -> JobOutcome {
        let outcome = Box::pin(transport.send_job(queued.clone())).await;
        let channel = queued.place.channel;
        let told = match queued.job {
            _ if !matches!(outcome, JobOutcome::Posted(_)) => Ok(()),
            Job::PingPairing { game } => {
                self.games.start_clock(GameKey { channel, game }, None).await
            }
            Job::Ping { game, user, .. } => {
                self.games.start_clock(GameKey { channel, game }, Some(user)).await
            }
            // A post opens an archived thread.
            Job::Ended { .. } => self.games.thread_opened(channel).await,
            _ => Ok(()),
        };
        match told {
            Ok(()) | Err(Error::UnknownGame) => outcome,
            Err(_) => JobOutcome::Retry { after: None, may_have_applied: true },
        }
    }
}

/// Whether an earlier attempt may have posted something that its nonce no longer stands for.
pub fn may_repeat(job: &QueuedJob, now: Time) -> bool {
    job.unknown_since.is_some_and(|since| now.since(since) > NONCE_LIFE)
}

fn is_wanted(job: &QueuedJob, now: Time) -> bool {
    if job.message.is_some() {
        return job.attempts < MOST_DELETE_ATTEMPTS;
    }
    let is_risky = job.job.is_post() && may_repeat(job, now);
    // Any other job is needed however late: a round cannot end without its games.
    let is_too_late = (job.job.is_post() || job.queue == JobQueue::Webhook)
        && now.since(job.created_at) > GIVE_UP_AFTER;
    !(job.is_withdrawn || is_risky || is_too_late)
}
