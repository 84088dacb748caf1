//! The one way to change the database. A write is on disk before it is answered.
//!
//! A sync takes milliseconds, so SQLite's writes queue for one task, which commits all that are
//! waiting at once. PostgreSQL shares its syncs by itself, so there each write has its own
//! connection, and one that waits for a row's lock holds up no other.

use std::{path::PathBuf, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use sqlx::SqliteConnection;
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc, oneshot};

use super::{
    Database, Error, Result, Store, WAIT,
    sql::{Arg, Connection, Loan},
};

/// A write that has begun is waited for, with its answer deferred, so that the answer can be true.
const WRITE_TIME: Duration = Duration::from_secs(10);
const MOST_QUEUED: usize = 1024;
const LARGEST_BATCH: usize = 128;
const POSTGRES_DEADLOCK: &str = "40P01";

/// What a write does: `move |db| Box::pin(async move { .. })`. If it fails, none of it is kept.
pub(super) trait Work<T>:
    FnOnce(&mut Connection) -> BoxFuture<'_, Result<T>> + Send + 'static
{
}
impl<T, F> Work<T> for F where
    F: FnOnce(&mut Connection) -> BoxFuture<'_, Result<T>> + Send + 'static
{
}

struct Write {
    work: Box<dyn Work<()>>,
    is_one_statement: bool,
}

type Queued = (Write, oneshot::Sender<Result<()>>);

/// SQLite's one writing connection, and the queue for it.
#[derive(Clone)]
pub struct Writer {
    /// `None` once closed.
    pub(super) connection: Arc<Mutex<Option<SqliteConnection>>>,
    queue: mpsc::Sender<Queued>,
}

impl Writer {
    pub(super) fn start(connection: SqliteConnection, file: Option<PathBuf>) -> Self {
        let connection = Arc::new(Mutex::new(Some(connection)));
        let (queue, queued) = mpsc::channel(MOST_QUEUED);
        tokio::spawn(keep_writing(connection.clone(), file, queued));
        Self { connection, queue }
    }
}

impl Store {
    /// Runs `work` as one transaction.
    pub(super) async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.submit(work, false).await
    }

    /// Like `write`, but cheaper, for work that runs a single statement.
    pub(super) async fn write_one<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.submit(work, true).await
    }

    /// Writes with one statement, and returns the number of rows that it changed.
    pub(super) async fn execute(&self, sql: &str, args: &[Arg]) -> Result<u64> {
        let sql = sql.to_owned();
        let args = args.to_vec();
        self.write_one(move |db| Box::pin(async move { db.execute(&sql, &args).await })).await
    }

    async fn submit<T: Send + 'static>(
        &self,
        work: impl Work<T>,
        is_one_statement: bool,
    ) -> Result<T> {
        let (keep, value) = oneshot::channel();
        let work: Box<dyn Work<()>> = Box::new(move |db: &mut Connection| {
            work(db).map(|outcome| outcome.map(|value| _ = keep.send(value))).boxed()
        });
        let write = Write { work, is_one_statement };
        let committed = async {
            match &self.database {
                Database::Sqlite(writer) => {
                    let (answer, outcome) = oneshot::channel();
                    let queued = writer.queue.send_timeout((write, answer), WAIT).await;
                    queued.map_err(|_| Error::Slow)?;
                    outcome.await.unwrap_or(Err(Error::Unconfirmed))
                }
                Database::Postgres(_) => {
                    commit(self.connection().await?, vec![write]).await.remove(0)
                }
            }
        };
        tokio::time::timeout(WRITE_TIME, committed).await.unwrap_or(Err(Error::Unconfirmed))?;
        value.await.map_err(|_| Error::Unconfirmed)
    }

    /// Returns only if the task that writes has died, after which every write fails.
    pub async fn stopped(&self) {
        match &self.database {
            Database::Sqlite(writer) => writer.queue.closed().await,
            Database::Postgres(_) => std::future::pending().await,
        }
    }
}

async fn keep_writing(
    connection: Arc<Mutex<Option<SqliteConnection>>>,
    file: Option<PathBuf>,
    mut queue: mpsc::Receiver<Queued>,
) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let db = lend(connection.clone().lock_owned().await);
        // A caller that has gone may have said that nothing happened.
        let wanted = batch.drain(..).filter(|(_, answer)| !answer.is_closed());
        let (writes, answers): (Vec<_>, Vec<_>) = wanted.unzip();
        // SQLite would go on writing to a deleted file, and all of it would be lost at the next start.
        let is_gone = file.as_ref().is_some_and(|file| !file.exists());
        let outcomes = match db {
            Ok(_) if is_gone => vec![Err(Error::Gone); writes.len()],
            Ok(db) => commit(db, writes).await,
            Err(error) => vec![Err(error); writes.len()],
        };
        for (answer, outcome) in answers.into_iter().zip(outcomes) {
            answer.send(outcome).ok();
        }
    }
}

pub(super) fn lend(turn: OwnedMutexGuard<Option<SqliteConnection>>) -> Result<Connection> {
    let open = OwnedMutexGuard::try_map(turn, Option::as_mut).map_err(|_| Error::Closed)?;
    Ok(Loan::Sqlite(Box::new(open)).into())
}

/// Commits these writes together, and gives the outcome of each.
async fn commit(mut db: Connection, writes: Vec<Write>) -> Vec<Result<()>> {
    let count = writes.len();
    let together = async move {
        if count > 1 || writes.iter().any(|write| !write.is_one_statement) {
            db.begin().await?;
        }
        let mut outcomes = Vec::with_capacity(count);
        for Write { work, .. } in writes {
            outcomes.push(match count {
                1 => Ok(work(&mut db).await?),
                _ => apart(&mut db, work).await?.map_err(classify),
            });
        }
        db.commit().await.map(|()| outcomes)
    };
    together.await.unwrap_or_else(|error| vec![Err(classify(error)); count])
}

/// Runs `work` so that its failure undoes nothing else. The outer error means that the whole
/// transaction is gone, as on a full disk.
async fn apart(db: &mut Connection, work: Box<dyn Work<()>>) -> Result<Result<()>> {
    db.queue("SAVEPOINT apart").await?;
    let outcome = work(db).await;
    if let Err(error) = &outcome {
        db.execute("ROLLBACK TO apart", &[]).await.map_err(|_| error.clone())?;
    }
    db.queue("RELEASE apart").await?;
    Ok(outcome)
}

fn classify(error: Error) -> Error {
    let Error::Database(cause) = &error else { return error };
    // Only the database's own refusal proves that nothing was written.
    let Some(refusal) = cause.as_database_error() else {
        tracing::warn!(%error, "a write was cut short");
        return Error::Unconfirmed;
    };
    let is_race = refusal.is_unique_violation()
        || refusal.code().is_some_and(|code| code == POSTGRES_DEADLOCK);
    if is_race { Error::Conflict } else { error }
}
