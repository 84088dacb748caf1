//! Positions from a person's own games, as puzzles.

use super::Coach;
use crate::{
    ai::coach::{self, REVIEW_TIME},
    app::{Error, Result, Work},
    model::{
        GameId, MatchRecord, Refusal, UserId,
        puzzle::{Attempt, OwnPosition, Progress, Recall, Shown, Source, Status, Streak},
    },
    rules::{Move, Variant},
};

/// How many of a person's latest games are searched for mistakes.
const RECENT_GAMES: u8 = 10;

impl Coach {
    /// The position, with its answer hidden.
    pub async fn retry(&self, user: UserId, at: OwnPosition) -> Result<Progress> {
        Ok(self.progress(self.attempt(user, at).await?, Shown::Task))
    }

    pub async fn judge(&self, user: UserId, at: OwnPosition, mv: Move) -> Result<Progress> {
        let mut attempt = self.attempt(user, at).await?;
        let game = attempt.game().clone();
        // A wrong move is answered by the engine.
        let mut tried = game.clone();
        tried.play(mv).map_err(|_| Refusal::IllegalMove)?;
        self.deps.permit_engine(user, &tried).await?;
        let verdict = self.reviews.run(REVIEW_TIME, move |_| coach::judge(&game, mv)).await?;
        let verdict = verdict.ok_or(Error::Overloaded)?;
        let shown = Shown::of(&attempt, mv, &verdict);
        attempt.apply(mv, verdict).map_err(|_| Refusal::IllegalMove)?;
        let store = &self.deps.store;
        let earlier = store.recall(user, at.game, at.ply).await?;
        let recall = Recall::after(earlier, attempt.status() == Status::Solved, self.deps.now());
        self.deps.write(store.set_recall(user, at.game, at.ply, recall)).await?;
        Ok(self.progress(attempt, shown))
    }

    pub async fn solution(&self, user: UserId, at: OwnPosition) -> Result<Progress> {
        let attempt = self.attempt(user, at).await?;
        let asked = attempt.clone();
        let find = move |_| coach::mistake_in(asked.game(), asked.mistake()?)?;
        let mistake = self.reviews.run(REVIEW_TIME, find).await?.ok_or(Error::Overloaded)?;
        Ok(self.progress(attempt, Shown::Solution { line: vec![mistake.better], step: 1 }))
    }

    /// The position that follows `at`, from the same source.
    pub async fn next_retry(&self, user: UserId, at: OwnPosition) -> Result<Option<Progress>> {
        let record = self.record(at.game).await?;
        match at.source {
            Source::Recent => self.recent_mistake(user, None).await,
            Source::Variant => self.recent_mistake(user, Some(record.state.terms.variant)).await,
            Source::Review => {
                let later =
                    self.mistakes(user, &record).await?.into_iter().find(|&ply| ply > at.ply);
                let Some(ply) = later else { return Ok(None) };
                self.retry(user, OwnPosition { ply, ..at }).await.map(Some)
            }
        }
    }

    /// From the newest game that has one, a mistake that is untried or due to come back.
    pub async fn recent_mistake(
        &self,
        user: UserId,
        variant: Option<Variant>,
    ) -> Result<Option<Progress>> {
        self.deps.load.admit(Work::NewGame)?;
        let store = &self.deps.store;
        let now = self.deps.now();
        let source = if variant.is_some() { Source::Variant } else { Source::Recent };
        for game in store.recent_games(user, variant, RECENT_GAMES).await? {
            for ply in self.mistakes(user, &self.record(game).await?).await? {
                if store.recall(user, game, ply).await?.is_none_or(|recall| recall.is_due(now)) {
                    return self.retry(user, OwnPosition { game, ply, source }).await.map(Some);
                }
            }
        }
        // A missed one comes back even if its game is no longer recent.
        let Some((game, ply)) = store.due_retry(user, variant, now).await? else { return Ok(None) };
        self.retry(user, OwnPosition { game, ply, source }).await.map(Some)
    }

    async fn mistakes(&self, user: UserId, record: &MatchRecord) -> Result<Vec<usize>> {
        let side = record.state.side_of(user).ok_or(Error::UnknownPuzzle)?;
        Ok(self.review(record).await?.retries(record.state.seat_of(side)).collect())
    }

    async fn attempt(&self, user: UserId, at: OwnPosition) -> Result<Attempt> {
        let state = self.record(at.game).await?.state;
        self.deps.permit_engine(user, &state.game).await?;
        Attempt::own(at, &state, user).ok_or(Error::UnknownPuzzle)
    }

    async fn record(&self, game: GameId) -> Result<MatchRecord> {
        Ok(self.deps.store.game(game).await?.ok_or(Error::UnknownGame)?.0)
    }

    fn progress(&self, attempt: Attempt, shown: Shown) -> Progress {
        Progress { attempt, shown, streak: Streak::default(), today: self.deps.now().day() }
    }
}
