//! One way to run a query on either database.

use std::{mem::take, ops::DerefMut, sync::Arc};

use futures_util::{StreamExt, TryStreamExt};
use sqlx::{Executor, Postgres, Sqlite, SqliteConnection, pool::PoolConnection};
use tokio::{sync::OwnedSemaphorePermit, time::timeout};

use super::{
    Error, Result, WAIT,
    cache::Cache,
    sql::{Arg, Row, placeholders},
};

/// A change to many rows goes this many at a time, so that no move waits long.
const ROWS_PER_WRITE: u64 = 500;

/// Breaks a unique key if the statement before it changed no row. SQLite then runs none of those
/// after it, so a whole transaction can go in one trip.
const CONFLICT_UNLESS_CHANGED: &str =
    "INSERT INTO pseudonym_key SELECT * FROM pseudonym_key WHERE changes() = 0";

enum Backend {
    Sqlite(Box<dyn DerefMut<Target = SqliteConnection> + Send>),
    Postgres(PoolConnection<Postgres>),
}

/// A borrowed connection. Dropping it rolls back a transaction that was not committed.
///
/// sqlx's own transactions lose count when SQLite rolls back by itself, as it does on a full
/// disk, and the connection would never begin another.
pub struct Connection {
    backend: Option<Backend>,
    /// Only SQLite's writer has it.
    pub cache: Option<Arc<Cache>>,
    /// Held by a long read, to limit how many run at once.
    pub permit: Option<OwnedSemaphorePermit>,
    in_transaction: bool,
    /// A statement has been sent, and its answer has not come.
    is_waiting: bool,
    /// Statements that wait to go with the next one, and their arguments.
    queued: (String, Vec<Arg>),
}

/// The SQL is always our own; everything from outside travels in `args`.
macro_rules! query {
    ($sql:expr, $args:expr) => {
        $args.into_iter().fold(sqlx::query(sqlx::AssertSqlSafe($sql)), |query, arg| match arg {
            Arg::Int(number) => query.bind(number),
            Arg::Real(number) => query.bind(number),
            Arg::Text(text) => query.bind(text),
        })
    };
}

impl From<PoolConnection<Sqlite>> for Connection {
    fn from(db: PoolConnection<Sqlite>) -> Self {
        Self::new(Backend::Sqlite(Box::new(db)), None)
    }
}

impl From<PoolConnection<Postgres>> for Connection {
    fn from(db: PoolConnection<Postgres>) -> Self {
        Self::new(Backend::Postgres(db), None)
    }
}

impl Connection {
    fn new(backend: Backend, cache: Option<Arc<Cache>>) -> Self {
        Self {
            backend: Some(backend),
            cache,
            permit: None,
            in_transaction: false,
            is_waiting: false,
            queued: Default::default(),
        }
    }

    pub fn of_writer(
        db: impl DerefMut<Target = SqliteConnection> + Send + 'static,
        cache: Arc<Cache>,
    ) -> Self {
        Self::new(Backend::Sqlite(Box::new(db)), Some(cache))
    }

    fn is_sqlite(&self) -> bool {
        matches!(self.backend, Some(Backend::Sqlite(_)))
    }

    /// For a statement of a transaction whose outcome is not needed at once. A trip to SQLite's
    /// thread costs more than a statement does, so there it travels with the next one.
    pub async fn queue(&mut self, sql: &str, args: &[Arg]) -> Result<()> {
        if !self.is_sqlite() {
            return self.execute(sql, args).await.map(drop);
        }
        self.append(sql, args);
        self.queued.0.push(';');
        Ok(())
    }

    /// Runs the queued statements now.
    pub async fn flush(&mut self) -> Result<()> {
        if self.queued.0.is_empty() { Ok(()) } else { self.execute("", &[]).await.map(drop) }
    }

    /// The statements of one trip share one list of arguments, so the placeholders are renumbered.
    fn append(&mut self, sql: &str, args: &[Arg]) {
        let (all_sql, all_args) = &mut self.queued;
        if all_args.is_empty() {
            all_sql.push_str(sql);
        } else {
            let mut pieces = sql.split('$');
            all_sql.extend(pieces.next());
            for piece in pieces {
                let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
                let number: usize = piece[..piece.len() - rest.len()].parse().unwrap_or_default();
                all_sql.extend(["$", &(all_args.len() + number).to_string(), rest]);
            }
        }
        all_args.extend_from_slice(args);
    }

    /// Returns the number of rows that this statement changed.
    pub async fn execute(&mut self, sql: &str, args: &[Arg]) -> Result<u64> {
        self.append(sql, args);
        let (sql, args) = take(&mut self.queued);
        self.is_waiting = true;
        let changed = match self.backend.as_mut().ok_or(Error::Closed)? {
            // Not the sum: for a queued `BEGIN`, SQLite repeats the count of the write before it.
            Backend::Sqlite(db) => {
                let results = db.execute_many(query!(sql, args));
                results.try_fold(0, async |_, last| Ok(last.rows_affected())).await
            }
            Backend::Postgres(db) => {
                query!(sql, args).execute(&mut **db).await.map(|done| done.rows_affected())
            }
        };
        self.is_waiting = false;
        Ok(changed?)
    }

    /// Like `execute`, for a statement that finds no row if another write got there first.
    /// In a transaction, the conflict may be the error of a later statement.
    pub async fn change(&mut self, sql: &str, args: &[Arg]) -> Result<()> {
        if self.in_transaction && self.is_sqlite() {
            self.queue(sql, args).await?;
            return self.queue(CONFLICT_UNLESS_CHANGED, &[]).await;
        }
        match self.execute(sql, args).await? {
            0 => Err(Error::Conflict),
            _ => Ok(()),
        }
    }

    pub async fn rows(&mut self, sql: &str, args: &[Arg]) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        let keep = |row| {
            rows.push(row);
            Ok(())
        };
        self.each_row(sql, args, keep).await?;
        Ok(rows)
    }

    /// Like `rows`, but holds only a few at a time.
    pub async fn each_row(
        &mut self,
        sql: &str,
        args: &[Arg],
        mut each: impl FnMut(Row) -> Result<()>,
    ) -> Result<()> {
        self.append(sql, args);
        let (sql, args) = take(&mut self.queued);
        self.is_waiting = true;
        let mut rows = match self.backend.as_mut().ok_or(Error::Closed)? {
            Backend::Sqlite(db) => {
                query!(sql, args).fetch(&mut ***db).map_ok(Row::Sqlite).left_stream()
            }
            Backend::Postgres(db) => {
                query!(sql, args).fetch(&mut **db).map_ok(Row::Postgres).right_stream()
            }
        };
        while let Some(row) = rows.try_next().await? {
            each(row)?;
            tokio::task::consume_budget().await;
        }
        self.is_waiting = false;
        Ok(())
    }

    pub async fn row(&mut self, sql: &str, args: &[Arg]) -> Result<Option<Row>> {
        Ok(self.rows(sql, args).await?.pop())
    }

    /// The value of a query that selects one number, `AS n`.
    pub async fn count(&mut self, sql: &str, args: &[Arg]) -> Result<u32> {
        self.row(sql, args).await?.map_or(Ok(0), |row| row.number("n"))
    }

    pub async fn read_all<T>(
        &mut self,
        sql: &str,
        args: &[Arg],
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.rows(sql, args).await?.iter().map(read).collect()
    }

    pub async fn insert(&mut self, table: &str, columns: Vec<(&str, Arg)>) -> Result<()> {
        let (names, args): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
        let sql = format!(
            "INSERT INTO {table} ({}) VALUES ({})",
            names.join(", "),
            placeholders(1, args.len())
        );
        self.execute(&sql, &args).await.map(drop)
    }

    /// Changes a row that is still at `revision`.
    pub async fn update(
        &mut self,
        table: &str,
        id: Arg,
        revision: u32,
        columns: Vec<(&str, Arg)>,
    ) -> Result<()> {
        let mut args = vec![id, Arg::int(revision)];
        let mut changes = Vec::new();
        for (name, value) in columns {
            args.push(value);
            changes.push(format!("{name} = ${}", args.len()));
        }
        let sql =
            format!("UPDATE {table} SET {} WHERE id = $1 AND revision = $2", changes.join(", "));
        self.change(&sql, &args).await
    }

    /// Runs `change`, an UPDATE or a DELETE with no WHERE, on one batch of the rows of `table` that
    /// `filter` selects. False if that was the last.
    pub async fn change_batch(
        &mut self,
        change: &str,
        table: &str,
        filter: &str,
        args: &[Arg],
    ) -> Result<bool> {
        let row = if self.is_sqlite() { "rowid" } else { "ctid" };
        let batch = format!("SELECT {row} FROM {table} WHERE {filter} LIMIT {ROWS_PER_WRITE}");
        // PostgreSQL passes over a row that has just changed, so only an empty batch is the last.
        Ok(self.execute(&format!("{change} WHERE {row} IN ({batch})"), args).await? > 0)
    }

    /// Those of these ids whose rows another session has locked.
    pub async fn locked_elsewhere(&mut self, table: &str, ids: &[Arg]) -> Result<Vec<Arg>> {
        if self.is_sqlite() || ids.is_empty() {
            return Ok(Vec::new());
        }
        let rows = format!("SELECT id FROM {table} WHERE id IN ({})", placeholders(1, ids.len()));
        let sql = format!("{rows} AND id NOT IN ({rows} FOR UPDATE SKIP LOCKED)");
        self.read_all(&sql, ids, |row| row.get("id").map(Arg::Int)).await
    }

    /// SQLite takes its lock with the next statement.
    pub async fn begin(&mut self) -> Result<()> {
        self.in_transaction = true;
        self.queue(if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" }, &[]).await
    }

    pub async fn commit(&mut self) -> Result<()> {
        if self.in_transaction {
            self.execute("COMMIT", &[]).await?;
            self.in_transaction = false;
        }
        self.flush().await
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(Backend::Postgres(db)) = self.backend.as_mut().filter(|_| self.is_waiting) {
            // Its answer may never come, and the pool would wait for that before using it again.
            return db.close_on_drop();
        }
        let Some(backend) = self.backend.take_if(|_| self.in_transaction) else { return };
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            // This fails only when the transaction or the connection has already gone.
            let mut db = Self::new(backend, None);
            runtime.spawn(async move { timeout(WAIT, db.execute("ROLLBACK", &[])).await.ok() });
        }
    }
}
