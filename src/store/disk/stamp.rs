//! How the last process left the database. It is kept in the lock's file.

use std::{
    io::{Seek, Write},
    path::Path,
    time::SystemTime,
};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{
    beside,
    identity::{FileId, Identity},
    lock::{self, Lock},
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stamp {
    #[default]
    Unknown,
    /// These were the database and its WAL.
    Open([Option<FileId>; 2]),
    /// It was closed in good order, with this length and time of change.
    Closed(u64, SystemTime),
}

impl Stamp {
    /// For the lock's holder, since Windows lets nobody else read a locked file.
    pub fn read(lock: &Lock) -> Self {
        serde_json::from_reader(&lock.0).unwrap_or_default()
    }

    pub fn of(database: &Path) -> Self {
        let stamp = std::fs::read(beside(database, lock::SUFFIX)).unwrap_or_default();
        serde_json::from_slice(&stamp).unwrap_or_default()
    }

    /// If this fails, the next start only has more to check.
    pub fn write(&self, lock: &Lock) {
        let mut file = &lock.0;
        let stamp = serde_json::to_vec(self).unwrap_or_default();
        file.set_len(0).and(file.rewind()).and_then(|()| file.write_all(&stamp)).ok();
    }

    pub fn closed(database: &Path) -> Self {
        let file = database.metadata().ok().filter(|_| !beside(database, "-wal").exists());
        let closed = file.and_then(|file| Some(Self::Closed(file.len(), file.modified().ok()?)));
        closed.unwrap_or_default()
    }

    /// Whether nothing has changed the database since a clean stop, so that it need not be checked.
    pub fn vouches_for(&self, database: &Path) -> bool {
        *self != Self::Unknown && *self == Self::closed(database)
    }

    /// SQLite would apply the old file's WAL to the new one, and corrupt it.
    pub fn check_wal_belongs_to(&self, database: &Path) -> Result<()> {
        let Self::Open([old_file, old_wal]) = *self else { return Ok(()) };
        let [file, wal] = Identity::of(database).ids;
        let path = beside(database, "-wal");
        let has_changes = path.metadata().is_ok_and(|wal| wal.len() > 0);
        ensure!(
            !(has_changes && wal == old_wal && file.is_some() && file != old_file),
            "{} was put in place of another file, whose last changes are still in {}. Move that away, and try again",
            database.display(),
            path.display()
        );
        Ok(())
    }
}
