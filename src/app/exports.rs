//! Hands a person their data.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use super::{Deps, Error, Result, records::in_time};
use crate::{model::UserId, store::Export};

/// Half the life of an interaction's token, which leaves the rest for the export.
const LONGEST_WAIT: Duration = Duration::from_secs(7 * 60);

pub struct Exports {
    deps: Arc<Deps>,
    /// Large ones go one at a time, since each holds a file in memory until Discord has it.
    large: Semaphore,
}

impl Exports {
    pub(super) fn new(deps: Arc<Deps>) -> Self {
        Self { deps, large: Semaphore::new(1) }
    }

    /// Whether the export is small enough to hold an answer back for.
    pub async fn is_quick(&self, user: UserId) -> Result<bool> {
        in_time(self.deps.store.is_quick_to_export(user)).await
    }

    /// To be held throughout an export that is not quick.
    pub async fn permit(&self) -> Result<SemaphorePermit<'_>> {
        let permit = timeout(LONGEST_WAIT, self.large.acquire()).await;
        permit.ok().and_then(|permit| permit.ok()).ok_or(Error::Overloaded)
    }

    pub async fn begin(&self, user: UserId) -> Result<Export<'_>> {
        in_time(self.deps.store.export(user)).await
    }
}
