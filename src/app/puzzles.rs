//! Attempts at puzzles, and the daily post.

use std::sync::Arc;

use super::{Deps, Error, Result, Work, deps::retry_conflicts};
use crate::{
    ai::puzzle,
    model::{
        GuildId, Job, JobQueue, Place, Refusal, Time, UserId,
        puzzle::{Attempt, DailyPost, Progress, PuzzleId, Shown, Status, Streak},
    },
    rules::{Move, Variant},
};

pub struct Puzzles {
    deps: Arc<Deps>,
}

impl Puzzles {
    pub(super) fn new(deps: Arc<Deps>) -> Self {
        Self { deps }
    }

    /// Today's puzzle, or the person's unfinished attempt at that of `day`. It is only practice for
    /// someone who has erased their data today, since their first attempt would have gone with it.
    pub async fn daily(
        &self,
        user: UserId,
        guild: Option<GuildId>,
        day: Option<i64>,
    ) -> Result<Progress> {
        if let Some(day) = day.filter(|&day| self.is_still_open(day))
            && let Some(attempt) = self.deps.store.attempt(user, PuzzleId::Daily(day)).await?
            && attempt.status() == Status::Open
        {
            return self.progress(user, attempt, Shown::Task).await;
        }
        let today = self.deps.now().day();
        match self.deps.store.erased_since(user, Time::start_of_day(today)).await? {
            true => self.begin(user, None, PuzzleId::DailyPractice(today)).await,
            false => self.begin(user, guild, PuzzleId::Daily(today)).await,
        }
    }

    pub async fn practice(&self, user: UserId, variant: Option<Variant>) -> Result<Progress> {
        let history = self.deps.store.practice_history(user).await?;
        let index =
            puzzle::pick_practice(variant, &history, self.deps.random()).ok_or(Error::NoPuzzles)?;
        self.begin(user, None, PuzzleId::Practice(index)).await
    }

    async fn begin(&self, user: UserId, guild: Option<GuildId>, id: PuzzleId) -> Result<Progress> {
        self.deps.load.admit(Work::NewGame)?;
        self.deps.write(self.deps.store.begin_attempt(user, id, guild)).await?;
        self.get(user, id).await
    }

    /// The person's attempt as it stands.
    pub async fn get(&self, user: UserId, id: PuzzleId) -> Result<Progress> {
        self.progress(user, self.attempt(user, id).await?, Shown::Task).await
    }

    /// Judges a move made at `step`. One on an outdated position changes nothing, and gets the true one.
    pub async fn play(&self, user: UserId, id: PuzzleId, step: u32, mv: Move) -> Result<Progress> {
        if matches!(id, PuzzleId::Daily(day) if !self.is_still_open(day)) {
            return Err(Error::UnknownPuzzle);
        }
        retry_conflicts(|| self.judge(user, id, step, mv)).await
    }

    async fn judge(&self, user: UserId, id: PuzzleId, step: u32, mv: Move) -> Result<Progress> {
        let before = self.attempt(user, id).await?;
        if before.step() != step || before.status() != Status::Open {
            return self.progress(user, before, Shown::Task).await;
        }
        let mut after = before.clone();
        let game = before.game().clone();
        let turns = before.turns_left();
        let verdict = self
            .deps
            .searches
            .run(self.deps.defaults.think, move |_| puzzle::judge(&game, mv, turns));
        let verdict = verdict.await?.ok_or(Error::Overloaded)?;
        let shown = Shown::of(&before, mv, &verdict);
        after.apply(mv, verdict).map_err(|_| Refusal::IllegalMove)?;
        let today = self.deps.now().day();
        self.deps.write(self.deps.store.save_attempt(user, &before, &after, today)).await?;
        if after.status() == Status::Solved {
            // The store may have queued the count of a daily post.
            self.deps.wake(JobQueue::Background);
        }
        self.progress(user, after, shown).await
    }

    /// A failed attempt, with `step` moves of its solution played. Any other keeps its answer hidden.
    pub async fn solution(&self, user: UserId, id: PuzzleId, step: usize) -> Result<Progress> {
        let mut progress = self.get(user, id).await?;
        if let Shown::Solution { line, step: shown } = &mut progress.shown {
            *shown = step.clamp(1, line.len());
        }
        Ok(progress)
    }

    /// Each finished attempt can be shared once.
    pub async fn share(&self, user: UserId, id: PuzzleId) -> Result<(Attempt, Streak)> {
        let attempt = self.attempt(user, id).await?;
        let streak = self.streak(user).await?;
        if attempt.status() == Status::Open {
            return Err(Refusal::Stale.into());
        }
        let is_first = self.deps.write(self.deps.store.set_shared(user, id, true)).await?;
        is_first.then_some((attempt, streak)).ok_or(Error::AlreadyShared)
    }

    /// For when the line could not be posted.
    pub async fn unshare(&self, user: UserId, id: PuzzleId) -> Result<()> {
        self.deps.write(self.deps.store.set_shared(user, id, false)).await.map(drop)
    }

    pub async fn solvers(&self, guild: Option<GuildId>, day: i64) -> Result<Vec<UserId>> {
        Ok(self.deps.store.solvers(guild, day).await?)
    }

    pub async fn solver_count(&self, guild: GuildId, day: i64) -> Result<u32> {
        Ok(self.deps.store.solver_count(guild, day).await?)
    }

    pub async fn post(&self, guild: GuildId) -> Result<Option<DailyPost>> {
        Ok(self.deps.store.daily_post(guild).await?)
    }

    pub async fn save_post(&self, guild: GuildId, post: DailyPost) -> Result<()> {
        self.deps.write(self.deps.store.save_daily_post(guild, post)).await
    }

    /// Someone may have solved it while it was on its way, so it is counted once more.
    pub async fn posted(&self, guild: GuildId, post: DailyPost) -> Result<()> {
        self.save_post(guild, post).await?;
        self.deps
            .queue(Place { guild: Some(guild), channel: post.channel }, Job::CountSolvers)
            .await
    }

    pub async fn forget_post(&self, guild: GuildId, post: DailyPost) -> Result<()> {
        self.deps.write(self.deps.store.forget_daily_post(guild, post.message)).await
    }

    pub(super) async fn streak(&self, user: UserId) -> Result<Streak> {
        Ok(Streak::new(&self.deps.store.daily_attempts(user).await?, self.deps.now().day()))
    }

    /// Queues the server's post for today, and returns when the next is due, if it wants them.
    pub(super) async fn plan_post(&self, place: Place) -> Result<Option<Time>> {
        let Some(guild) = place.guild else { return Ok(None) };
        let now = self.deps.now();
        let next = self.deps.write(self.deps.store.queue_daily_post(guild, now)).await?;
        self.deps.wake(JobQueue::Background);
        Ok(next)
    }

    /// An attempt can be finished on the next day, but not weeks later to mend a streak.
    fn is_still_open(&self, day: i64) -> bool {
        day >= self.deps.now().day() - 1
    }

    async fn attempt(&self, user: UserId, id: PuzzleId) -> Result<Attempt> {
        self.deps.store.attempt(user, id).await?.ok_or(Error::UnknownPuzzle)
    }

    /// A failed attempt shows the first move of its solution, in place of `shown`.
    async fn progress(&self, user: UserId, attempt: Attempt, mut shown: Shown) -> Result<Progress> {
        let mut streak = Streak::default();
        if attempt.status() != Status::Open && matches!(attempt.id(), PuzzleId::Daily(_)) {
            streak = self.streak(user).await?;
        }
        if attempt.status() == Status::Failed {
            let game = attempt.game().clone();
            let line =
                self.deps.searches.run(self.deps.defaults.think, move |_| puzzle::solution(&game));
            let line =
                Some(line.await?).filter(|line| !line.is_empty()).ok_or(Error::Overloaded)?;
            shown = Shown::Solution { line, step: 1 };
        }
        Ok(Progress { attempt, shown, streak, today: self.deps.now().day() })
    }
}
