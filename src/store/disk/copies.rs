//! The copies that the bot keeps by itself: from before an upgrade, and from before a restore.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use super::{
    draft::{ENDINGS, is_draft},
    folder_of, for_writing, pool, vacuum,
};
use crate::store::{Error, Result, Store, open::is_damage, sql::Connection, write::Work};

pub const UPGRADED: &str = "-format-";
pub const REPLACED: &str = "-replaced-";
pub const JOURNAL: &str = "-erasures";
pub const DAYS_KEPT: u64 = 30;

/// The files whose names begin with the database's, each with the rest of its name.
fn neighbours(database: &Path) -> impl Iterator<Item = (PathBuf, String)> {
    let own_name = database.file_name().unwrap_or_default().to_string_lossy();
    folder_of(database).read_dir().into_iter().flatten().flatten().filter_map(move |entry| {
        let suffix = entry.file_name().to_string_lossy().strip_prefix(&*own_name)?.to_owned();
        Some((entry.path(), suffix))
    })
}

/// What follows the number in the name of a copy: nothing, or an ending such as `-wal`.
fn after_number(suffix: &str) -> Option<&str> {
    let rest = suffix.strip_prefix(UPGRADED).or(suffix.strip_prefix(REPLACED))?;
    let ending = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    (ending.len() < rest.len()).then_some(ending)
}

pub fn of(database: &Path) -> Vec<PathBuf> {
    let copies = neighbours(database).filter(|(_, suffix)| after_number(suffix) == Some(""));
    copies.map(|(path, _)| path).collect()
}

pub fn expire(database: &Path) {
    for (copy, suffix) in neighbours(database) {
        let is_kept = after_number(&suffix).is_some_and(|ending| ENDINGS.contains(&ending));
        let age = || copy.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_kept && age() > Some(Duration::from_secs(DAYS_KEPT * 86_400)) {
            match fs::remove_file(&copy) {
                Ok(()) => tracing::info!("deleted {}, after {DAYS_KEPT} days", copy.display()),
                Err(error) => tracing::warn!(%error, "cannot delete {}", copy.display()),
            }
        }
    }
}

/// Deletes the drafts that a kill has left, which no erasure would reach. Only the lock's holder may.
pub fn delete_drafts(database: &Path) {
    for (draft, suffix) in neighbours(database) {
        if is_draft(after_number(&suffix).or(suffix.strip_prefix(JOURNAL)).unwrap_or(&suffix)) {
            fs::remove_file(draft).ok();
        }
    }
}

impl Store {
    /// Runs `delete` on every kept copy. One that fails holds up no other.
    pub(in crate::store) async fn delete_from_copies(
        &self,
        delete: impl Work<()> + Clone,
    ) -> Result<()> {
        let Some(disk) = &self.disk else { return Ok(()) };
        let _turn = disk.copies.lock().await;
        let mut outcome = Ok(());
        for copy in of(&disk.file) {
            outcome = outcome.and(delete_from(&copy, delete.clone()).await);
        }
        outcome
    }
}

/// Leaves no trace of what is deleted. The copy keeps its format, and a damaged one is left to expire.
pub async fn delete_from(copy: &Path, delete: impl Work<()>) -> Result<()> {
    // SQLite would delete the WAL of an empty file.
    let Some(before) = copy.metadata().ok().filter(|file| file.len() > 0) else { return Ok(()) };
    let options = SqliteConnectOptions::new().filename(copy).busy_timeout(Duration::ZERO);
    let pool = pool(for_writing(options).disable_statement_logging(), 1);
    let deleted = async {
        let mut db = Connection::from(pool.acquire().await?);
        db.begin().await?;
        db.flush().await?;
        delete(&mut db).await?;
        db.commit().await?;
        db.execute("VACUUM", &[]).await?;
        vacuum::empty_wal(&mut db).await
    };
    let deleted = deleted.await;
    pool.close().await;
    // Its age counts from when it was made.
    File::options()
        .write(true)
        .open(copy)
        .and_then(|file| file.set_modified(before.modified()?))
        .ok();
    match deleted {
        Ok(()) => Ok(()),
        Err(Error::Database(error)) if is_damage(&error) => {
            let copy = copy.display();
            tracing::warn!(
                "{copy} is too damaged to delete data from, and is kept for up to {DAYS_KEPT} days"
            );
            Ok(())
        }
        Err(error) => Err(Error::Copy(copy.into(), error.into())),
    }
}

/// A statement or a query that names what an older format does not have finds nothing there.
pub fn if_in_format<T: Default>(outcome: Result<T>) -> Result<T> {
    match outcome {
        Err(Error::Database(error)) if error.to_string().contains("no such") => Ok(T::default()),
        outcome => outcome,
    }
}
