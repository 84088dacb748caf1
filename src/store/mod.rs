//! Saves and reads the model's values, in SQLite or PostgreSQL. It knows nothing of `view` or of
//! Discord's types.

mod blocks;
mod cache;
mod claim;
mod connection;
mod copy;
mod disk;
mod erasure;
mod exclusions;
mod export;
mod fairness;
mod games;
mod journal;
mod leaderboards;
mod open;
mod outages;
mod outbox;
mod pseudonyms;
mod puzzle_posts;
mod puzzles;
mod ratings;
mod record;
mod reports;
mod results;
mod retries;
mod seasons;
mod servers;
mod settings;
mod slow_games;
mod sql;
mod streaks;
mod tables;
#[cfg(test)]
pub mod tests;
mod tosses;
mod tournaments;
mod write;

use std::{path::PathBuf, sync::Arc, time::Duration};

pub use copy::{backup, import};
pub use disk::copies::DAYS_KEPT;
pub use export::Export;
pub use games::{BOARD_BATCH, StoredGame, Update};
pub use open::{Unreachable, describe, is_file_url, is_valid_url};
pub use outbox::QueuedJob;
use sql::{Arg, Connection, Row};
use sqlx::PgPool;
use tokio::{sync::Semaphore, time::timeout};
use write::Writer;

/// A press that waits for a read can still be refused within Discord's three seconds.
const READ_TIME: Duration = Duration::from_millis(1800);
/// How long to wait for a free connection, and again for a lock.
const WAIT: Duration = Duration::from_millis(850);

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("another process changed the game first")]
    Conflict,
    #[error("the stored `{0}` is unreadable")]
    Unreadable(String),
    #[error(
        "the database's file or its WAL has been deleted or replaced. Put it back, or restart the bot"
    )]
    Gone,
    #[error("another session keeps a row locked")]
    Locked,
    #[error("another program is reading the database")]
    Reader,
    #[error("cannot use the journal of erasures, {0}: {1}")]
    Journal(PathBuf, Arc<std::io::Error>),
    #[error(
        "cannot clear the file's free space, which takes room on the disk for two more copies of it: {0}"
    )]
    Vacuum(Box<Error>),
    #[error("cannot change the copy {0}: {1}")]
    Copy(PathBuf, Box<Error>),
    #[error("the database did not answer in time")]
    Slow,
    #[error("the database did not confirm a write")]
    Unconfirmed,
    #[error("the database has been closed")]
    Closed,
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error.into())
    }
}

pub type Result<T> = std::result::Result<T, Error>;

pub struct Store {
    database: Database,
    /// Only a SQLite database in a file has one.
    disk: Option<disk::Disk>,
    /// A draft has none, and neither has a database in memory.
    journal: Option<journal::JournalFile>,
    key: pseudonyms::Key,
    seasons: seasons::Seasons,
    /// Only a few long reads run at once, so that a connection is left for a press.
    long_reads: Arc<Semaphore>,
}

#[derive(Clone)]
enum Database {
    Sqlite(Writer),
    Postgres(PgPool),
}

impl Store {
    fn new(database: Database, disk: Option<disk::Disk>, key: pseudonyms::Key) -> Self {
        let long_reads = match database {
            Database::Sqlite(_) => open::SQLITE_READERS - 1,
            Database::Postgres(_) => open::POSTGRES_CONNECTIONS / 2,
        };
        let long_reads = Semaphore::new(long_reads as usize).into();
        Self { database, disk, journal: None, key, seasons: Default::default(), long_reads }
    }

    /// Whether other processes may write to it too.
    pub fn is_shared(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    /// For a read that may take long, and can wait for others of its kind.
    async fn reader(&self) -> Result<Connection> {
        let permit = self.long_reads.clone().acquire_owned().await.map_err(|_| Error::Closed)?;
        let mut db = self.any_reader().await?;
        db.permit = Some(permit);
        Ok(db)
    }

    /// For a read of a few rows. SQLite's writer has them cached, and is cheaper to borrow if it is free.
    async fn quick_reader(&self) -> Result<Connection> {
        if let Database::Sqlite(writer) = &self.database
            && let Some(db) = writer.try_acquire()
        {
            return Ok(db);
        }
        self.any_reader().await
    }

    async fn any_reader(&self) -> Result<Connection> {
        let Some(disk) = &self.disk else { return self.connection().await };
        // A reader that connects now would open the other file.
        disk.identity.check()?;
        Ok(disk.readers.acquire().await?.into())
    }

    fn cache(&self) -> Option<&cache::Cache> {
        match &self.database {
            Database::Sqlite(writer) => Some(&writer.cache),
            Database::Postgres(_) => None,
        }
    }

    /// Frees what is cached, and lets changes that were made by hand be seen.
    pub fn clear_caches(&self) {
        self.cache().inspect(|cache| cache.clear());
        self.seasons.clear();
    }

    /// What can be told of its health without asking it anything.
    pub fn check_file(&self) -> Result<()> {
        self.disk.as_ref().map_or(Ok(()), |disk| disk.identity.check())
    }

    /// A read that a press may be waiting for.
    async fn read_quickly<T>(
        &self,
        sql: &str,
        args: &[Arg],
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        read_in_time(async { self.quick_reader().await?.read_all(sql, args, read).await }).await
    }

    /// A connection that can write. Only `write` and work on a whole database may use it for that.
    async fn connection(&self) -> Result<Connection> {
        match &self.database {
            Database::Sqlite(writer) => {
                timeout(WAIT, writer.acquire()).await.map_err(|_| Error::Slow)?
            }
            Database::Postgres(pool) => Ok(pool.acquire().await?.into()),
        }
    }

    pub async fn close(&self) {
        let writer = match &self.database {
            Database::Sqlite(writer) => writer,
            Database::Postgres(pool) => return pool.close().await,
        };
        let Some(disk) = &self.disk else { return writer.close().await };
        disk.readers.close().await;
        let is_in_place =
            write::if_in_place(writer.acquire().await, Some(&disk.identity)).await.is_ok();
        writer.close().await;
        if let Some(lock) = disk.lock.as_ref().filter(|_| is_in_place) {
            disk::stamp::Stamp::closed(&disk.file).write(lock);
        }
    }
}

async fn read_in_time<T>(read: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(READ_TIME, read).await.unwrap_or(Err(Error::Slow))
}
