//! The arguments and rows of a query on either database. Write `$1` placeholders, and only BIGINT,
//! DOUBLE PRECISION and TEXT columns.

use std::{fmt::Display, num::NonZeroU64};

use sqlx::{
    Column, ColumnIndex, Postgres, Row as _, Sqlite, TypeInfo, postgres::PgRow, sqlite::SqliteRow,
};

pub use super::connection::Connection;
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

/// `$first, $first+1, ..`, `count` of them.
pub fn placeholders(first: usize, count: usize) -> String {
    (first..first + count).map(|n| format!("${n}")).collect::<Vec<_>>().join(", ")
}
