//! One process at a time may use a SQLite file. The system frees the lock however that one ends.

use std::{
    fs::{File, TryLockError},
    io::{self, Read, Write},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result};
use tokio::time::{Instant, sleep};

use super::{beside, inherit};

const LOOK_EVERY: Duration = Duration::from_millis(50);

/// On a file of its own, since a lock on the database would shut out `backup` and `doctor`.
pub struct Lock {
    file: File,
    /// The last holder closed the database, and nothing has changed it since.
    pub was_left_sound: bool,
}

impl Lock {
    /// `None` if another process still holds it after `patience`.
    pub async fn take(database: &Path, patience: Duration) -> Result<Option<Self>> {
        let path = beside(database, "-lock");
        let taken = async {
            let mut file =
                File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            inherit(database, &path).ok();
            let deadline = Instant::now() + patience;
            let mut is_first_look = true;
            while let Err(refusal) = file.try_lock() {
                if let TryLockError::Error(error) = refusal {
                    return Err(error);
                }
                if Instant::now() >= deadline {
                    return Ok(None);
                }
                if std::mem::take(&mut is_first_look) {
                    tracing::info!(
                        "waiting for another process to let go of {}",
                        database.display()
                    );
                }
                sleep(LOOK_EVERY).await;
            }
            let mut left = Vec::new();
            file.read_to_end(&mut left)?;
            file.set_len(0)?;
            io::Seek::rewind(&mut file)?;
            let was_left_sound = stamp(database).is_some_and(|stamp| stamp.as_bytes() == left);
            Ok(Some(Self { file, was_left_sound }))
        };
        taken.await.with_context(|| format!("cannot lock {}", path.display()))
    }

    /// Notes how the closed database looks, so that the next start need not read all of it.
    pub fn leave_sound(&self, database: &Path) {
        (&self.file).write_all(stamp(database).unwrap_or_default().as_bytes()).ok();
    }
}

fn stamp(database: &Path) -> Option<String> {
    let file = database.metadata().ok().filter(|_| !beside(database, "-wal").exists())?;
    let changed = file.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
    Some(format!("{} {}\n", file.len(), changed.as_nanos()))
}
