//! One person's blocks, exporting their data, and the limit on their heavy jobs.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use super::{Deps, Error, Result, records::in_time};
use crate::model::{UserId, blocks::Blocks};
use crate::store::Export;

/// Half the life of an interaction's token, which leaves the rest for the export.
const LONGEST_WAIT: Duration = Duration::from_secs(7 * 60);

pub struct People {
    deps: Arc<Deps>,
    /// Large ones go one at a time, since each holds a file in memory until Discord has it.
    exports: Semaphore,
}

impl People {
    pub(super) fn new(deps: Arc<Deps>) -> Self {
        Self { deps, exports: Semaphore::new(1) }
    }

    /// Counts a review, a chart or an export.
    pub fn admit_heavy_job(&self, by: UserId) -> Result<()> {
        self.deps.limits.heavy_jobs.take(by, self.deps.now()).map_err(Error::TooManyJobs)
    }

    pub async fn blocks(&self, user: UserId) -> Result<Blocks> {
        Ok(self.deps.store.blocks(user).await?)
    }

    /// `None` is everyone.
    pub async fn block(&self, user: UserId, target: Option<UserId>) -> Result<()> {
        if target == Some(user) {
            return Err(Error::BlockYourself);
        }
        let block = self.deps.store.block(user, target, self.deps.now());
        self.deps.write(block).await?.then_some(()).ok_or(Error::TooManyBlocks)
    }

    pub async fn unblock(&self, user: UserId, target: Option<UserId>) -> Result<()> {
        self.deps.write(self.deps.store.unblock(user, target)).await
    }

    /// Whether the export is small enough to hold an answer back for.
    pub async fn is_quick_to_export(&self, user: UserId) -> Result<bool> {
        in_time(self.deps.store.is_quick_to_export(user)).await
    }

    /// To be held throughout an export that is not quick.
    pub async fn turn_to_export(&self) -> Result<SemaphorePermit<'_>> {
        let turn = timeout(LONGEST_WAIT, self.exports.acquire()).await;
        turn.ok().and_then(|turn| turn.ok()).ok_or(Error::Overloaded)
    }

    pub async fn export(&self, user: UserId) -> Result<Export<'_>> {
        in_time(self.deps.store.export(user)).await
    }
}
