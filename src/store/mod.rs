//! Everything that is kept, in SQLite or PostgreSQL.

mod copy;
mod erasure;
mod export;
mod fairness;
mod games;
mod leaderboards;
mod open;
mod outages;
mod outbox;
mod puzzles;
mod ratings;
mod record;
mod reports;
mod results;
mod servers;
mod settings;
mod sql;
mod tables;
#[cfg(test)]
pub mod tests;
mod tournaments;
mod write;

use std::{path::PathBuf, sync::Arc, time::Duration};

pub use copy::{backup, import};
pub use erasure::Erasure;
pub use games::{BOARD_BATCH, StoredGame, Update};
pub use open::{describe, is_valid_url};
pub use outbox::{Effect, QueuedJob};
use sql::{Arg, Connection, Loan, Row};
use sqlx::{PgPool, SqlitePool};
use write::{Writer, lend};

/// A press that waits for a read can still be refused within Discord's three seconds.
const READ_TIME: Duration = Duration::from_millis(1800);
/// How long to wait for a free connection, and again for a lock.
const WAIT: Duration = Duration::from_millis(850);
/// Rewriting a larger file outlasts a stop, and a process cannot exit while it flushes one.
const LARGEST_SCRUB_AT_STOP: u64 = 256 << 20;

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

pub type Result<T> = std::result::Result<T, Error>;

pub enum Store {
    Sqlite {
        writer: Writer,
        /// A database in memory has no file and no readers.
        readers: Option<SqlitePool>,
        file: Option<PathBuf>,
    },
    Postgres(PgPool),
}

impl Store {
    async fn reader(&self) -> Result<Connection> {
        match self {
            Self::Sqlite { readers: Some(pool), .. } => {
                Ok(Loan::Sqlite(Box::new(pool.acquire().await?)).into())
            }
            _ => self.connection().await,
        }
    }

    /// For a read of a few rows. SQLite's writer has them cached, and is cheaper to borrow if it is free.
    async fn quick_reader(&self) -> Result<Connection> {
        if let Self::Sqlite { writer, .. } = self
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
        match self {
            Self::Sqlite { writer, .. } => {
                let turn = tokio::time::timeout(WAIT, writer.connection.clone().lock_owned());
                lend(turn.await.map_err(|_| Error::Slow)?)
            }
            Self::Postgres(pool) => Ok(Loan::Postgres(pool.acquire().await?).into()),
        }
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite { writer, readers, .. } => {
                // First, so that no checkpoint is in the way of the scrub.
                if let Some(pool) = readers {
                    pool.close().await;
                }
                self.scrub(LARGEST_SCRUB_AT_STOP).await;
                let writer = writer.connection.lock().await.take();
                if let Some(writer) = writer {
                    sqlx::Connection::close(writer).await.ok();
                }
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

async fn read_in_time<T>(read: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(READ_TIME, read).await.unwrap_or(Err(Error::Slow))
}
