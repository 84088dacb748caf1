//! The lock that lets one process at a time use a SQLite file. The system frees the lock however that one ends.

use std::{
    fs::{File, TryLockError},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result};
use tokio::time::{Instant, sleep};

use super::{beside, draft::open_like};

pub const SUFFIX: &str = "-lock";
const POLL_EVERY: Duration = Duration::from_millis(50);

/// On a file of its own, since a lock on the database would shut out `backup` and `doctor`.
pub struct Lock(pub(super) File);

impl Lock {
    /// `None` if another process still holds it after `max_wait`.
    pub async fn take(database: &Path, max_wait: Duration) -> Result<Option<Self>> {
        let path = beside(database, SUFFIX);
        let taken = async {
            let file = open_like(&path, &[database])?;
            let deadline = Instant::now() + max_wait;
            let mut is_first_try = true;
            while let Err(refusal) = file.try_lock() {
                if let TryLockError::Error(error) = refusal {
                    return Err(error);
                }
                if Instant::now() >= deadline {
                    return Ok(None);
                }
                if std::mem::take(&mut is_first_try) {
                    tracing::info!(
                        "waiting for another process to let go of {}",
                        database.display()
                    );
                }
                sleep(POLL_EVERY).await;
            }
            Ok(Some(Self(file)))
        };
        taken.await.with_context(|| format!("cannot lock {}", path.display()))
    }
}
