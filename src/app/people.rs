//! One person's blocks, exporting and erasing their data, and the limit on their heavy jobs.

use std::{num::NonZeroU64, sync::Arc, time::Duration};

use tokio::{
    sync::{Semaphore, SemaphorePermit, watch},
    time::timeout,
};

use super::{Erasure, Error, GameKey, Games, Result, Shared, Tournaments, records::in_time};
use crate::model::{ChannelId, Event, Job, Lane, Place, Time, UserId, blocks::Blocks};
use crate::store::Export;

/// An interaction's token cannot report what takes longer.
const LONGEST_WAIT: Duration = Duration::from_secs(14 * 60);

pub struct People {
    shared: Arc<Shared>,
    games: Arc<Games>,
    tournaments: Arc<Tournaments>,
    /// Large ones go one at a time, since each holds a file in memory until Discord has it.
    exports: Semaphore,
    /// Changes whenever no erasure is left unfinished.
    all_erased: watch::Sender<()>,
}

impl People {
    pub(super) fn new(
        shared: Arc<Shared>,
        games: Arc<Games>,
        tournaments: Arc<Tournaments>,
    ) -> Self {
        Self {
            shared,
            games,
            tournaments,
            exports: Semaphore::new(1),
            all_erased: watch::Sender::new(()),
        }
    }

    /// Counts a review, a chart or an export.
    pub fn admit_heavy_job(&self, by: UserId) -> Result<()> {
        self.shared.limits.heavy_jobs.take(by, self.shared.now()).map_err(Error::TooManyJobs)
    }

    pub async fn blocks(&self, user: UserId) -> Result<Blocks> {
        Ok(self.shared.store.blocks(user).await?)
    }

    /// `None` is everyone.
    pub async fn block(&self, user: UserId, target: Option<UserId>) -> Result<()> {
        if target == Some(user) {
            return Err(Error::BlockYourself);
        }
        let block = self.shared.store.block(user, target, self.shared.now());
        self.shared.write(block).await?.then_some(()).ok_or(Error::TooManyBlocks)
    }

    pub async fn unblock(&self, user: UserId, target: Option<UserId>) -> Result<()> {
        self.shared.write(self.shared.store.unblock(user, target)).await
    }

    /// Whether the export is small enough to hold an answer back for.
    pub async fn is_quick_to_export(&self, user: UserId) -> Result<bool> {
        in_time(self.shared.store.is_quick_to_export(user)).await
    }

    /// To be held throughout an export that is not quick.
    pub async fn turn_to_export(&self) -> Result<SemaphorePermit<'_>> {
        let turn = timeout(LONGEST_WAIT / 2, self.exports.acquire()).await;
        turn.ok().and_then(|turn| turn.ok()).ok_or(Error::Overloaded)
    }

    pub async fn export(&self, user: UserId) -> Result<Export<'_>> {
        in_time(self.shared.store.export(user)).await
    }

    pub async fn begin_erasure(&self, user: UserId) -> Result<Erasure> {
        self.games.resign_rated(user).await?;
        self.tournaments.erase(user).await?;
        self.call_off_games_of(user).await;
        let begun =
            self.shared.write(self.shared.store.begin_erasure(user, self.shared.now())).await;
        // It advances the person's tournaments, and deletes their pings.
        self.shared.wake(Lane::Awaited);
        self.shared.wake(Lane::Background);
        begun
    }

    /// Has the outbox go on with an erasure that has begun, and waits a while for its end.
    pub async fn finish_erasure(&self, place: Place) -> Result<Erasure> {
        let mut erased = self.all_erased.subscribe();
        self.shared.queue(place, Job::Erase).await?;
        Ok(timeout(LONGEST_WAIT, erased.changed())
            .await
            .map_or(Erasure::Begun, |_| Erasure::Finished))
    }

    /// Erases one batch, and returns when to erase the next.
    pub(super) async fn erase_more(&self) -> Result<Option<Time>> {
        let store = &self.shared.store;
        let Some(user) = store.unfinished_erasure().await? else {
            store.scrub().await?;
            self.all_erased.send_replace(());
            return Ok(None);
        };
        self.call_off_games_of(user).await;
        if self.shared.write(store.continue_erasure(user, self.shared.now())).await?
            == Erasure::Finished
        {
            tracing::info!("an unfinished erasure is now done");
        }
        Ok(Some(self.shared.now()))
    }

    /// For one that was cut short before it had its job.
    pub(super) async fn resume_erasures(&self) -> Result<()> {
        if self.shared.store.unfinished_erasure().await?.is_none() {
            return Ok(());
        }
        let nowhere = Place { guild: None, channel: ChannelId(NonZeroU64::MIN) };
        self.shared.queue(nowhere, Job::Erase).await
    }

    /// The erasure itself calls off any that fail here, or are in another process.
    async fn call_off_games_of(&self, user: UserId) {
        for (record, _) in self.games.of_person(user).await.unwrap_or_default() {
            if record.state.end().is_none() {
                self.games.act(GameKey::of(&record), Event::CallOff).await.ok();
            }
        }
    }
}
