//! Takes an erasure's job through its steps, and lets the person wait for them.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tokio::{
    sync::{Mutex, watch},
    time::{Instant, timeout, timeout_at},
};

use super::{
    Deps, Error, GameKey, Games, JobOutcome, QueuedJob, Result, Tournaments, uptime::MOST_LATE,
};
use crate::{
    model::{
        Event, Job, JobQueue, UserId,
        erasure::{Erasure, Progress, Step},
    },
    store,
};

/// A file is rewritten for at most one part in this many of the time.
const REST_PER_REWRITE: u32 = 100;
/// How soon a job asks again about a rewrite that another has under way.
const REWRITE_POLL: Duration = Duration::from_millis(250);

pub struct Erasures {
    deps: Arc<Deps>,
    games: Arc<Games>,
    tournaments: Arc<Tournaments>,
    free_space: Rewrite,
    copies: Rewrite,
    /// Changes after each step of any erasure.
    stepped: watch::Sender<()>,
}

/// Names an erasure to wait for.
pub struct Receipt(String);

/// Why a step is not done.
enum Delay {
    /// It may be tried after this long.
    Wait(Duration),
    /// The cause has been logged.
    Failed,
}

impl From<Error> for Delay {
    fn from(_: Error) -> Self {
        Self::Failed
    }
}

impl From<store::Error> for Delay {
    fn from(error: store::Error) -> Self {
        tracing::warn!(%error, "an erasure cannot be finished yet, and will be tried again");
        Self::Failed
    }
}

type Outcome = std::result::Result<(), Delay>;

impl Erasures {
    pub(super) fn new(deps: Arc<Deps>, games: Arc<Games>, tournaments: Arc<Tournaments>) -> Self {
        Self {
            deps,
            games,
            tournaments,
            free_space: Rewrite::new(),
            copies: Rewrite::new(),
            stepped: watch::Sender::new(()),
        }
    }

    /// Once this returns, the erasure is done sooner or later, whatever happens to the process.
    pub async fn begin(&self, user: UserId) -> Result<Receipt> {
        let Deps { store, shards, .. } = &*self.deps;
        let begun = store.begin_erasure(user, shards.own_place(), self.deps.now());
        let key = self.deps.write(begun).await;
        self.deps.wake(JobQueue::Urgent);
        key.map(Receipt)
    }

    /// Waits until it has come as far as `wanted`, or until `deadline`, and returns how far it is.
    pub async fn wait(
        &self,
        Receipt(key): &Receipt,
        wanted: Progress,
        deadline: Instant,
    ) -> Progress {
        let mut stepped = self.stepped.subscribe();
        loop {
            let progress = match self.deps.store.job(key).await {
                Ok(Some(Job::Erase(erasure))) => erasure.progress(),
                Ok(_) => Progress::Finished,
                Err(_) => Progress::Begun,
            };
            if progress >= wanted || Instant::now() >= deadline {
                return progress;
            }
            timeout_at(deadline, stepped.changed()).await.ok();
        }
    }

    /// Takes every step that it can.
    pub(super) async fn carry_on(&self, job: &QueuedJob, mut erasure: Erasure) -> JobOutcome {
        let mut outcome = JobOutcome::Done;
        for step in erasure.steps.clone() {
            if !erasure.is_ready_for(step) {
                continue;
            }
            match self.take_step(job, &erasure, step).await {
                Ok(()) => erasure = erasure.after(step),
                Err(Delay::Failed) => outcome = JobOutcome::LATER,
                Err(Delay::Wait(time)) if outcome == JobOutcome::Done => {
                    outcome = JobOutcome::Retry { after: Some(time), may_have_applied: false };
                }
                Err(Delay::Wait(_)) => {}
            }
            self.stepped.send_replace(());
        }
        if outcome == JobOutcome::Done {
            tracing::info!("an erasure is now done");
        }
        outcome
    }

    /// Saves in the job that the step has been taken.
    async fn take_step(&self, job: &QueuedJob, erasure: &Erasure, step: Step) -> Outcome {
        let store = &self.deps.store;
        let left = erasure.after(step);
        match (step, erasure.user) {
            (Step::Journal, _) => store.sync_journal().await?,
            (Step::Games, Some(user)) => self.erase_games(user).await?,
            (Step::Rows, Some(user)) => return Ok(self.erase_rows(job, user, left).await?),
            (Step::Games | Step::Rows, None) => {}
            (Step::FreeSpace, _) => self.free_space.run(self.vacuum()).await?,
            (Step::Wal, _) => store.empty_wal().await?,
            (Step::Copies, _) => self.copies.run(store.erase_from_copies()).await?,
        }
        Ok(self.deps.write(store.rewrite_job(job, Job::Erase(left))).await?)
    }

    async fn erase_games(&self, user: UserId) -> Result<()> {
        self.resign_rated(user).await?;
        // Before the games are called off, or their pairings would resume them.
        self.tournaments.erase(user).await?;
        loop {
            self.call_off_all_of(user).await?;
            let has_erased =
                self.deps.write(self.deps.store.erase_games(user, self.deps.now())).await?;
            self.deps.wake(JobQueue::Urgent);
            if !has_erased {
                return Ok(());
            }
        }
    }

    /// Resigns each game whose loss would cost them rating.
    async fn resign_rated(&self, by: UserId) -> Result<()> {
        for (record, _) in self.games.of_person(by).await? {
            let state = &record.state;
            let is_bound = state.side_of(by).is_some_and(|side| state.is_bound(side));
            if state.is_playing() && state.is_rated() && is_bound {
                self.games.end(GameKey::of(&record), Event::Resign { by, seen: None }).await?;
            }
        }
        Ok(())
    }

    async fn call_off_all_of(&self, user: UserId) -> Result<()> {
        // They are listed only so many at a time, the live ones first.
        loop {
            let mut games = self.games.of_person(user).await?;
            games.retain(|(record, _)| record.state.end().is_none());
            if games.is_empty() {
                return Ok(());
            }
            for (record, _) in games {
                // So that one which memory takes to be over is not listed for ever.
                self.games.reload(GameKey::of(&record)).await?;
                self.games.end(GameKey::of(&record), Event::CallOff).await?;
            }
        }
    }

    async fn erase_rows(&self, job: &QueuedJob, user: UserId, left: Erasure) -> Result<()> {
        let erased = self.deps.store.erase_rows(user, job, left, self.deps.now());
        let erased = self.deps.write(erased).await;
        self.free_space.is_owed.store(true, Ordering::SeqCst);
        self.copies.is_owed.store(true, Ordering::SeqCst);
        // It has advanced their tournaments, and withdrawn their pings.
        self.deps.wake(JobQueue::Urgent);
        self.deps.wake(JobQueue::Background);
        if erased == Err(Error::Conflict) {
            // They have begun another game meanwhile.
            self.erase_games(user).await?;
        }
        erased
    }

    /// One that takes long enough to be noticed is an outage for every clock.
    async fn vacuum(&self) -> store::Result<()> {
        let mut vacuum = std::pin::pin!(self.deps.store.vacuum());
        if let Ok(outcome) = timeout(MOST_LATE, &mut vacuum).await {
            return outcome;
        }
        self.deps.uptime.set_writable(false);
        let outcome = vacuum.await;
        self.deps.uptime.set_writable(true);
        outcome
    }
}

/// Work on a whole file. One run serves every erasure that waits, and runs are spaced out.
struct Rewrite {
    /// Whether rows may have been erased since the last run began.
    is_owed: AtomicBool,
    /// Locked during a run.
    next_run: Mutex<Instant>,
}

impl Rewrite {
    fn new() -> Self {
        Self { is_owed: true.into(), next_run: Instant::now().into() }
    }

    async fn run(&self, work: impl Future<Output = store::Result<()>>) -> Outcome {
        let mut next_run = self.next_run.try_lock().map_err(|_| Delay::Wait(REWRITE_POLL))?;
        let began = Instant::now();
        if !self.is_owed.load(Ordering::SeqCst) {
            return Ok(());
        } else if began < *next_run {
            return Err(Delay::Wait(*next_run - began));
        }
        self.is_owed.store(false, Ordering::SeqCst);
        let outcome = work.await;
        self.is_owed.fetch_or(outcome.is_err(), Ordering::SeqCst);
        *next_run = Instant::now() + began.elapsed() * REST_PER_REWRITE;
        Ok(outcome?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn one_rewrite_serves_all_who_wait_and_the_next_waits_a_hundred_times_as_long() {
        let rewrite = Rewrite::new();
        let seconds = Duration::from_secs;
        let work = async || {
            tokio::time::sleep(seconds(7)).await;
            Ok(())
        };
        let never = async || -> store::Result<()> { unreachable!() };
        let (first, meanwhile) = tokio::join!(rewrite.run(work()), rewrite.run(never()));
        assert!(matches!((first, meanwhile), (Ok(()), Err(Delay::Wait(REWRITE_POLL)))));
        assert!(rewrite.run(never()).await.is_ok());

        rewrite.is_owed.store(true, Ordering::SeqCst);
        assert!(
            matches!(rewrite.run(never()).await, Err(Delay::Wait(wait)) if wait == seconds(700))
        );
        tokio::time::advance(seconds(700)).await;
        let fails = async { Err(store::Error::Slow) };
        assert!(matches!(rewrite.run(fails).await, Err(Delay::Failed)));
        assert!(rewrite.is_owed.load(Ordering::SeqCst));
    }
}
