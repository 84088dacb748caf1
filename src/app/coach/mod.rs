//! Hints, reviews, and retries of the mistakes that reviews find. It knows nothing of how they are shown.

mod retries;

use std::{
    num::NonZeroUsize,
    sync::{Arc, Mutex},
    time::Duration,
};

use lru::LruCache;

use super::{Deps, Error, GameKey, Games, Result, lock, search_pool::SearchPool};
use crate::{
    ai::coach::{self, Hint, Review},
    model::{End, Event, GameId, MatchRecord, Place, Refusal, UserId},
    store::StoredGame,
};

const REVIEWS_KEPT: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

pub struct Coach {
    deps: Arc<Deps>,
    games: Arc<Games>,
    /// Reviews have a thread of their own, so that they never delay a move.
    reviews: SearchPool,
    /// Stepping through one of these needs no search.
    recent: Mutex<LruCache<GameId, Arc<Review>>>,
}

impl Coach {
    pub(super) fn new(deps: Arc<Deps>, games: Arc<Games>) -> Self {
        let reviews = SearchPool::new(1, 32, Duration::from_secs(8));
        Self { deps, games, reviews, recent: LruCache::new(REVIEWS_KEPT).into() }
    }

    pub async fn hint(
        &self,
        key: GameKey,
        by: UserId,
        seen: Option<u32>,
    ) -> Result<(Arc<MatchRecord>, Hint)> {
        let record = self.games.act(key, Event::AskHint { by, seen }).await?;
        self.deps.permit_engine(by, &record.state.game).await?;
        let game = record.state.game.clone();
        let seed = self.deps.random();
        let hint = self
            .deps
            .searches
            .run(self.deps.defaults.think, move |think| coach::hint(&game, think, seed));
        let hint = hint.await?.ok_or(Refusal::Stale)?;
        self.games.act(key, Event::Hint { by, seen: Some(record.state.version) }).await?;
        Ok((record, hint))
    }

    /// A finished game, if this person may review it here.
    pub async fn reviewable(&self, game: GameId, by: UserId, place: Place) -> Result<StoredGame> {
        let (record, board) = self.deps.store.game(game).await?.ok_or(Error::UnknownGame)?;
        // A game is seen only in its own server or, outside one, in its own channel or by its players.
        let is_involved =
            record.place.channel == place.channel || record.state.side_of(by).is_some();
        if record.place.guild != place.guild || !(place.guild.is_some() || is_involved) {
            return Err(Error::UnknownGame);
        }
        record.state.end().filter(|&end| end != End::Paused).ok_or(Error::NotFinished)?;
        self.deps.permit_engine(by, &record.state.game).await?;
        Ok((record, board))
    }

    /// Each game's replay can be shared once.
    pub async fn share(&self, game: GameId, by: UserId, place: Place) -> Result<MatchRecord> {
        let (record, board) = self.reviewable(game, by, place).await?;
        if !record.may_be_shared(board.access, by, place) {
            return Err(Error::NotShareable);
        }
        let is_first = self.deps.write(self.deps.store.set_replay_shared(game, true)).await?;
        is_first.then_some(record).ok_or(Error::AlreadyShared)
    }

    /// For when the replay could not be posted.
    pub async fn unshare(&self, game: GameId) -> Result<()> {
        self.deps.write(self.deps.store.set_replay_shared(game, false)).await.map(drop)
    }

    pub fn recent_review(&self, game: GameId) -> Option<Arc<Review>> {
        lock(&self.recent).get(&game).cloned()
    }

    pub async fn review(&self, record: &MatchRecord) -> Result<Arc<Review>> {
        if let Some(review) = self.recent_review(record.id) {
            return Ok(review);
        }
        let game = record.state.game.clone();
        let review = Arc::new(
            self.reviews.run(coach::REVIEW_TIME, move |time| coach::review(&game, time)).await?,
        );
        lock(&self.recent).put(record.id, review.clone());
        Ok(review)
    }
}
