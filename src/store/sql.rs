//! One way to run a query on either database. Write `$1` placeholders, and only BIGINT,
//! DOUBLE PRECISION and TEXT columns.

use std::{fmt::Display, num::NonZeroU64, ops::DerefMut};

use futures_util::{StreamExt, TryStreamExt};
use sqlx::{
    Column, ColumnIndex, Executor, Postgres, Row as _, Sqlite, SqliteConnection, TypeInfo,
    pool::PoolConnection, postgres::PgRow, sqlite::SqliteRow,
};

use super::{Error, Result};
use crate::model::Time;

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Int(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

impl Arg {
    pub fn int(number: impl Into<i64>) -> Self {
        Self::Int(Some(number.into()))
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(Some(text.into()))
    }

    pub fn id(id: impl Into<NonZeroU64>) -> Self {
        Self::maybe_id(Some(id))
    }

    pub fn maybe_id(id: Option<impl Into<NonZeroU64>>) -> Self {
        Self::Int(id.map(|id| id.into().get().cast_signed()))
    }

    pub fn maybe_text(text: Option<impl Into<String>>) -> Self {
        Self::Text(text.map(Into::into))
    }

    pub fn maybe_time(time: Option<Time>) -> Self {
        Self::Int(time.map(|time| time.0))
    }
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

pub trait NameOrPlace: ColumnIndex<SqliteRow> + ColumnIndex<PgRow> + Display + Copy {}
impl NameOrPlace for &str {}
impl NameOrPlace for usize {}

impl Row {
    pub fn get<T>(&self, column: impl NameOrPlace) -> Result<T>
    where
        T: for<'r> sqlx::Decode<'r, Sqlite> + sqlx::Type<Sqlite>,
        T: for<'r> sqlx::Decode<'r, Postgres> + sqlx::Type<Postgres>,
    {
        let value = match self {
            Self::Sqlite(row) => row.try_get(column),
            Self::Postgres(row) => row.try_get(column),
        };
        value.map_err(|_| Error::Unreadable(column.to_string()))
    }

    /// Every column, with its name.
    pub fn fields(&self) -> Result<Vec<(&str, Arg)>> {
        fn outline(row: &impl sqlx::Row) -> Vec<(&str, &str)> {
            row.columns().iter().map(|column| (column.name(), column.type_info().name())).collect()
        }
        let columns = match self {
            Self::Sqlite(row) => outline(row),
            Self::Postgres(row) => outline(row),
        };
        let mut fields = Vec::with_capacity(columns.len());
        for (place, (name, kind)) in columns.into_iter().enumerate() {
            let value = match kind {
                "TEXT" => self.get(place).map(Arg::Text),
                "REAL" | "FLOAT8" => self.get(place).map(Arg::Real),
                _ => self.get(place).map(Arg::Int),
            };
            fields.push((name, value.map_err(|_| Error::Unreadable(name.into()))?));
        }
        Ok(fields)
    }

    pub fn number<T: TryFrom<i64>>(&self, column: &str) -> Result<T> {
        self.get::<i64>(column)?.try_into().map_err(|_| Error::Unreadable(column.into()))
    }

    pub fn maybe_number<T: TryFrom<i64>>(&self, column: &str) -> Result<Option<T>> {
        self.get::<Option<i64>>(column)?.map(|_| self.number(column)).transpose()
    }

    /// NULL and 0 are both no id.
    pub fn maybe_id(&self, column: &str) -> Result<Option<NonZeroU64>> {
        Ok(self.get::<Option<i64>>(column)?.and_then(|id| NonZeroU64::new(id.cast_unsigned())))
    }

    pub fn id(&self, column: &str) -> Result<NonZeroU64> {
        self.maybe_id(column)?.ok_or_else(|| Error::Unreadable(column.into()))
    }

    pub fn maybe_parsed<T>(
        &self,
        column: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let text = self.get::<Option<String>>(column)?;
        text.map(|text| parse(&text).ok_or_else(|| Error::Unreadable(column.into()))).transpose()
    }

    pub fn parsed<T>(&self, column: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
        self.maybe_parsed(column, parse)?.ok_or_else(|| Error::Unreadable(column.into()))
    }
}

pub enum Loan {
    Sqlite(Box<dyn DerefMut<Target = SqliteConnection> + Send>),
    Postgres(PoolConnection<Postgres>),
}

/// A borrowed connection. Dropping it rolls back a transaction that was not committed.
///
/// sqlx's own transactions lose count when SQLite rolls back by itself, as it does on a full
/// disk, and the connection would never begin another.
pub struct Connection {
    loan: Option<Loan>,
    in_transaction: bool,
    /// Statements that wait to go with the next one.
    queued: String,
}

/// The SQL is always our own; everything from outside travels in `args`.
macro_rules! query {
    ($sql:expr, $args:expr) => {
        $args.iter().fold(sqlx::query(sqlx::AssertSqlSafe($sql)), |query, arg| match arg {
            Arg::Int(number) => query.bind(*number),
            Arg::Real(number) => query.bind(*number),
            Arg::Text(text) => query.bind(text.as_deref()),
        })
    };
}

pub(super) use query;

impl From<Loan> for Connection {
    fn from(loan: Loan) -> Self {
        Self { loan: Some(loan), in_transaction: false, queued: String::new() }
    }
}

impl Connection {
    fn loan(&mut self) -> Result<&mut Loan> {
        self.loan.as_mut().ok_or(Error::Closed)
    }

    /// For a statement with no arguments, whose outcome is not needed. A trip to SQLite's thread
    /// costs more than a statement does, so there it travels with the next one.
    pub async fn queue(&mut self, sql: &str) -> Result<()> {
        match self.loan()? {
            Loan::Sqlite(_) => self.queued.extend([sql, ";"]),
            Loan::Postgres(_) => _ = self.execute(sql, &[]).await?,
        }
        Ok(())
    }

    /// Returns the number of rows that this statement changed.
    pub async fn execute(&mut self, sql: &str, args: &[Arg]) -> Result<u64> {
        let sql = std::mem::take(&mut self.queued) + sql;
        Ok(match self.loan()? {
            // Not the sum: for a queued `BEGIN`, SQLite repeats the count of the write before it.
            Loan::Sqlite(db) => {
                let results = db.execute_many(query!(sql, args));
                results.try_fold(0, async |_, last| Ok(last.rows_affected())).await?
            }
            Loan::Postgres(db) => query!(sql, args).execute(&mut **db).await?.rows_affected(),
        })
    }

    /// Like `execute`, for a statement that finds no row if another write got there first.
    pub async fn change(&mut self, sql: &str, args: &[Arg]) -> Result<()> {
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
        let sql = std::mem::take(&mut self.queued) + sql;
        let mut rows = match self.loan()? {
            Loan::Sqlite(db) => {
                query!(sql, args).fetch(&mut ***db).map_ok(Row::Sqlite).left_stream()
            }
            Loan::Postgres(db) => {
                query!(sql, args).fetch(&mut **db).map_ok(Row::Postgres).right_stream()
            }
        };
        while let Some(row) = rows.try_next().await? {
            each(row)?;
            tokio::task::consume_budget().await;
        }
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

    /// SQLite takes its lock with the next statement.
    pub async fn begin(&mut self) -> Result<()> {
        self.in_transaction = true;
        let sql = if matches!(self.loan()?, Loan::Sqlite(_)) { "BEGIN IMMEDIATE" } else { "BEGIN" };
        self.queue(sql).await
    }

    pub async fn commit(mut self) -> Result<()> {
        if self.in_transaction {
            self.execute("COMMIT", &[]).await?;
            self.in_transaction = false;
        }
        Ok(())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let Some(loan) = self.loan.take_if(|_| self.in_transaction) else { return };
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            // This fails only when the transaction or the connection has already gone.
            runtime.spawn(async { Self::from(loan).execute("ROLLBACK", &[]).await.ok() });
        }
    }
}

/// `$first, $first+1, ..`, `count` of them.
pub fn placeholders(first: usize, count: usize) -> String {
    (first..first + count).map(|n| format!("${n}")).collect::<Vec<_>>().join(", ")
}
