//! The one way to change the database. A write is on disk before it is answered.
//!
//! A sync takes milliseconds, so SQLite's writes queue for one task, which commits all that are
//! waiting at once. PostgreSQL shares its syncs by itself, so there each write has its own
//! connection, and one that waits for a row's lock holds up no other.

use std::{sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use sqlx::SqliteConnection;
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc, oneshot};

use super::{
    Database, Error, Result, Store, WAIT,
    cache::Cache,
    disk::{identity::Identity, vacuum},
    sql::{Arg, Connection},
};

/// A write that has begun is waited for, with its answer deferred, so that the answer can be true.
const WRITE_TIME: Duration = Duration::from_secs(10);
const MOST_QUEUED: usize = 1024;
const LARGEST_BATCH: usize = 128;
const POSTGRES_DEADLOCK: &str = "40P01";
const POSTGRES_LOCK_TIMEOUT: &str = "55P03";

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
    connection: Arc<Mutex<Option<SqliteConnection>>>,
    pub(super) cache: Arc<Cache>,
    queue: mpsc::Sender<Queued>,
}

impl Writer {
    pub(super) fn start(connection: SqliteConnection, identity: Option<Identity>) -> Self {
        let connection = Arc::new(Mutex::new(Some(connection)));
        let cache = Arc::<Cache>::default();
        let (queue, queued) = mpsc::channel(MOST_QUEUED);
        tokio::spawn(keep_writing(connection.clone(), cache.clone(), identity, queued));
        Self { connection, cache, queue }
    }

    pub(super) async fn acquire(&self) -> Result<Connection> {
        borrow(self.connection.clone().lock_owned().await, &self.cache)
    }

    /// `None` if it is in use.
    pub(super) fn try_acquire(&self) -> Option<Connection> {
        borrow(self.connection.clone().try_lock_owned().ok()?, &self.cache).ok()
    }

    pub(super) async fn close(&self) {
        if let Some(connection) = self.connection.lock().await.take() {
            sqlx::Connection::close(connection).await.ok();
        }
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

    /// Repeats [`Connection::change_batch`], a write at a time. `change` must take a row out of `filter`.
    pub(super) async fn in_batches(
        &self,
        change: &str,
        table: &'static str,
        filter: &str,
        args: &[Arg],
    ) -> Result<()> {
        loop {
            let change = change.to_owned();
            let filter = filter.to_owned();
            let args = args.to_vec();
            let batch = self.write_one(move |db| {
                Box::pin(async move { db.change_batch(&change, table, &filter, &args).await })
            });
            if !batch.await? {
                return Ok(());
            }
        }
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
    cache: Arc<Cache>,
    identity: Option<Identity>,
    mut queue: mpsc::Receiver<Queued>,
) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let db = borrow(connection.clone().lock_owned().await, &cache);
        // A caller that has gone may have said that nothing happened.
        let wanted = batch.drain(..).filter(|(_, answer)| !answer.is_closed());
        let (writes, answers): (Vec<_>, Vec<_>) = wanted.unzip();
        let outcomes = match if_in_place(db, identity.as_ref()).await {
            Ok(db) => commit(db, writes).await,
            Err(error) => vec![Err(error); writes.len()],
        };
        for (answer, outcome) in answers.into_iter().zip(outcomes) {
            answer.send(outcome).ok();
        }
    }
}

fn borrow(
    guard: OwnedMutexGuard<Option<SqliteConnection>>,
    cache: &Arc<Cache>,
) -> Result<Connection> {
    let open = OwnedMutexGuard::try_map(guard, Option::as_mut).map_err(|_| Error::Closed)?;
    Ok(Connection::of_writer(open, cache.clone()))
}

/// The writing connection, unless its file has been deleted or replaced.
pub(super) async fn if_in_place(
    db: Result<Connection>,
    identity: Option<&Identity>,
) -> Result<Connection> {
    let mut db = db?;
    if let Some(Err(error)) = identity.map(Identity::check) {
        // The WAL belongs with the file that we have open, and would corrupt one put in its place.
        vacuum::empty_wal(&mut db).await.ok();
        return Err(error);
    }
    Ok(db)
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
                _ => in_savepoint(&mut db, work).await?.map_err(classify),
            });
        }
        db.commit().await.map(|()| outcomes)
    };
    together.await.unwrap_or_else(|error| vec![Err(classify(error)); count])
}

/// Runs `work` so that its failure undoes nothing else. The outer error means that the whole
/// transaction is gone, as on a full disk.
async fn in_savepoint(db: &mut Connection, work: Box<dyn Work<()>>) -> Result<Result<()>> {
    db.queue("SAVEPOINT one_write", &[]).await?;
    let outcome = async {
        work(db).await?;
        db.flush().await
    };
    let outcome = outcome.await;
    if let Err(error) = &outcome {
        db.execute("ROLLBACK TO one_write", &[]).await.map_err(|_| error.clone())?;
    }
    db.queue("RELEASE one_write", &[]).await?;
    Ok(outcome)
}

fn classify(error: Error) -> Error {
    let Error::Database(cause) = &error else { return error };
    // Only the database's own refusal proves that nothing was written.
    let Some(refusal) = cause.as_database_error() else {
        tracing::warn!(%error, "a write was cut short");
        return Error::Unconfirmed;
    };
    match refusal.code().as_deref() {
        _ if refusal.is_unique_violation() => Error::Conflict,
        Some(POSTGRES_DEADLOCK) => Error::Conflict,
        Some(POSTGRES_LOCK_TIMEOUT) => Error::Locked,
        _ => error,
    }
}
