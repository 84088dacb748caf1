//! Everything that is kept, in SQLite or PostgreSQL.

mod blocks;
mod claim;
mod copy;
mod disk;
mod erasure;
mod exclusions;
mod export;
mod fairness;
mod games;
mod leaderboards;
mod open;
mod outages;
mod outbox;
mod pseudonyms;
mod puzzles;
mod ratings;
mod record;
mod reports;
mod results;
mod retries;
mod servers;
mod settings;
mod sql;
mod tables;
#[cfg(test)]
pub mod tests;
mod tournaments;
mod write;

use std::{sync::Arc, time::Duration};

pub use copy::{backup, import};
pub use disk::copies::DAYS_KEPT;
pub use erasure::Erasure;
pub use export::Export;
pub use games::{BOARD_BATCH, StoredGame, Update};
pub use open::{describe, is_valid_url};
pub use outbox::QueuedJob;
use sql::{Arg, Connection, Loan, Row};
use sqlx::PgPool;
use write::{Writer, lend};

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
    #[error("the database file is gone")]
    Gone,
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

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        sqlx::Error::Io(error).into()
    }
}

pub type Result<T> = std::result::Result<T, Error>;

pub struct Store {
    database: Database,
    /// Only a SQLite database in a file has one.
    disk: Option<disk::Disk>,
    key: pseudonyms::Key,
}

#[derive(Clone)]
enum Database {
    Sqlite(Writer),
    Postgres(PgPool),
}

impl Store {
    async fn reader(&self) -> Result<Connection> {
        match &self.disk {
            Some(disk) => Ok(Loan::Sqlite(Box::new(disk.readers.acquire().await?)).into()),
            None => self.connection().await,
        }
    }

    /// For a read of a few rows. SQLite's writer has them cached, and is cheaper to borrow if it is free.
    async fn quick_reader(&self) -> Result<Connection> {
        if let Database::Sqlite(writer) = &self.database
            && let Ok(turn) = writer.connection.clone().try_lock_owned()
        {
            return lend(turn);
        }
        self.reader().await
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
                let turn = tokio::time::timeout(WAIT, writer.connection.clone().lock_owned());
                lend(turn.await.map_err(|_| Error::Slow)?)
            }
            Database::Postgres(pool) => Ok(Loan::Postgres(pool.acquire().await?).into()),
        }
    }

    pub async fn close(&self) {
        if let Some(disk) = &self.disk {
            disk.readers.close().await;
        }
        match &self.database {
            Database::Sqlite(writer) => {
                let writer = writer.connection.lock().await.take();
                if let Some(writer) = writer {
                    sqlx::Connection::close(writer).await.ok();
                }
            }
            Database::Postgres(pool) => pool.close().await,
        }
        if let Some(disk::Disk { file, lock: Some(lock), .. }) = &self.disk {
            lock.leave_sound(file);
        }
    }
}

async fn read_in_time<T>(read: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(READ_TIME, read).await.unwrap_or(Err(Error::Slow))
}
