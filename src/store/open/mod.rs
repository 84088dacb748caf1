//! Opening a database: checked first, then migrated.

pub(super) mod file;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use sqlx::{
    ConnectOptions, Connection,
    migrate::{MigrateError, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{
        SqliteConnectOptions, SqliteError, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous,
    },
};

use super::{Store, WAIT, Writer};

static MIGRATIONS: Migrator = sqlx::migrate!();

const CONNECT_TIME: Duration = Duration::from_secs(10);
/// A log that grew larger, as during a backup, shrinks to this when it starts over.
const LOG_BYTES_KEPT: i64 = 16 << 20;
const FORMAT: &str = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";
const DAMAGED: &str = "it is corrupt, or is not a database";
const POOLED: &str = "it is behind a transaction pooler, such as PgBouncer or Supabase's port 6543, which mixes up prepared statements. Connect directly to PostgreSQL, usually on port 5432";
const SQLITE_CORRUPT: u32 = 11;
const SQLITE_NOTADB: u32 = 26;

pub(super) enum Address {
    Sqlite { options: SqliteConnectOptions, file: Option<PathBuf> },
    Postgres(PgConnectOptions),
}

impl Address {
    /// The URL may hold a password, so neither it nor the parser's complaint is repeated.
    pub fn parse(url: &str) -> Result<Self> {
        let invalid = |_| anyhow!("database_url is not a valid URL");
        if !url.starts_with("sqlite:") {
            return Ok(Self::Postgres(
                url.parse::<PgConnectOptions>().map_err(invalid)?.disable_statement_logging(),
            ));
        }
        let options =
            url.parse::<SqliteConnectOptions>().map_err(invalid)?.disable_statement_logging();
        let in_memory = url.contains(":memory:") || url.contains("mode=memory");
        Ok(Self::Sqlite { file: (!in_memory).then(|| options.get_filename().into()), options })
    }

    pub fn of_file(file: &Path) -> Self {
        Self::Sqlite {
            options: SqliteConnectOptions::new().filename(file),
            file: Some(file.into()),
        }
    }

    pub async fn open(&self) -> Result<Store> {
        let opened = async {
            self.check().await?;
            if let Self::Sqlite { file: Some(file), .. } = self
                && file::is_in_use(file).await
            {
                tracing::warn!(
                    "another process has {} open. If it is a second copy of the bot, stop one of them, or both will answer every press",
                    file.display()
                );
            }
            let store = self.connect().await?;
            store.scrub(u64::MAX).await;
            anyhow::Ok(store)
        };
        opened.await.with_context(|| format!("cannot open {}", self.name()))
    }

    fn name(&self) -> String {
        match self {
            Self::Sqlite { file: Some(file), .. } => format!("the database {}", file.display()),
            Self::Sqlite { file: None, .. } => "the in-memory database".into(),
            Self::Postgres(options) => {
                format!("PostgreSQL at {}:{}", options.get_host(), options.get_port())
            }
        }
    }

    /// Like `inspect`, for a database that the bot must also write to.
    async fn check(&self) -> Result<i64> {
        if let Self::Sqlite { file: Some(file), .. } = self {
            file::check_writable(file)?;
        }
        self.inspect().await.map_err(|error| match error.downcast_ref() {
            Some(&DAMAGED) => anyhow!(
                "{DAMAGED}. Put a backup in its place with `tictactoe-bot restore FILE`, or move it away to start afresh"
            ),
            _ => error,
        })
    }

    /// The stored format's number, found without writing anything. 0 is a database not yet set up.
    pub async fn inspect(&self) -> Result<i64> {
        let format = match self {
            Self::Sqlite { file: Some(file), options } if file.exists() => {
                file::inspect(file, options).await?
            }
            Self::Sqlite { .. } => 0,
            Self::Postgres(options) => {
                // Twice, because a pooler's fault shows only when it reuses a connection.
                inspect_postgres(options).await?;
                inspect_postgres(options).await?
            }
        };
        if format > newest_format() {
            bail!(
                "it is from a newer release (format {format}; this one reads up to {}). Upgrade the bot",
                newest_format()
            );
        }
        Ok(format)
    }

    pub async fn connect(&self) -> Result<Store> {
        match self {
            Self::Sqlite { options, file } => {
                let options = options
                    .clone()
                    .create_if_missing(true)
                    .journal_mode(SqliteJournalMode::Wal)
                    .synchronous(SqliteSynchronous::Full)
                    .pragma("secure_delete", "ON")
                    .pragma("journal_size_limit", LOG_BYTES_KEPT.to_string())
                    .busy_timeout(WAIT);
                let mut first =
                    options.clone().busy_timeout(CONNECT_TIME).connect().await.map_err(plainly)?;
                MIGRATIONS.run(&mut first).await.map_err(migration_error)?;
                // Opened before `first` closes: an in-memory database goes with its last connection.
                let options = options.create_if_missing(false);
                let writer = Writer::start(options.connect().await.map_err(plainly)?, file.clone());
                first.close().await?;
                let readers = file.is_some().then(|| {
                    SqlitePoolOptions::new()
                        .max_connections(3)
                        .idle_timeout(None)
                        .max_lifetime(None)
                        .test_before_acquire(false)
                        .acquire_timeout(WAIT)
                        .connect_lazy_with(options)
                });
                Ok(Store::Sqlite { writer, readers, file: file.clone() })
            }
            Self::Postgres(options) => {
                let mut first = options.connect().await.map_err(plainly)?;
                MIGRATIONS.run(&mut first).await.map_err(migration_error)?;
                first.close().await?;
                let pool = PgPoolOptions::new().max_connections(8).acquire_timeout(WAIT * 2);
                Ok(Store::Postgres(pool.connect_lazy_with(options.clone())))
            }
        }
    }
}

/// The cause in one line. sqlx repeats it in its own text, so the chain would say it twice.
pub(super) fn plainly(error: sqlx::Error) -> anyhow::Error {
    let Some(cause) = error.as_database_error() else { return anyhow!("{error}") };
    match cause.code().as_deref() {
        _ if matches!(sqlite_code(&error), Some(SQLITE_CORRUPT | SQLITE_NOTADB)) => {
            anyhow!(DAMAGED)
        }
        // A prepared statement exists already, or does not exist.
        Some("42P05" | "26000") => anyhow!(POOLED),
        _ if cause.message().starts_with("unsupported startup parameter") => anyhow!(
            "{}. This is a pooler's answer. Connect directly to PostgreSQL",
            cause.message()
        ),
        _ => anyhow!("{}", cause.message()),
    }
}

/// SQLite's primary result code.
fn sqlite_code(error: &sqlx::Error) -> Option<u32> {
    let cause = error.as_database_error()?;
    cause.try_downcast_ref::<SqliteError>()?;
    Some(cause.code()?.parse::<u32>().ok()? & 0xff)
}

fn migration_error(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => plainly(error),
        other => other.into(),
    }
}

fn newest_format() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

async fn inspect_postgres(options: &PgConnectOptions) -> Result<i64> {
    let format = async {
        let mut db = options.connect().await?;
        let is_set_up = sqlx::query_scalar("SELECT to_regclass('_sqlx_migrations') IS NOT NULL")
            .fetch_one(&mut db)
            .await?;
        let format =
            if is_set_up { sqlx::query_scalar(FORMAT).fetch_one(&mut db).await? } else { 0 };
        db.close().await?;
        Ok(format)
    };
    tokio::time::timeout(CONNECT_TIME, format).await.context("no answer")?.map_err(plainly)
}

pub fn is_valid_url(url: &str) -> bool {
    Address::parse(url).is_ok()
}

/// Says what state the database is in, and changes nothing.
pub async fn describe(url: &str) -> Result<String> {
    let address = Address::parse(url)?;
    let state =
        match address.check().await.with_context(|| format!("cannot use {}", address.name()))? {
            0 => "will be set up when the bot starts",
            format if format < newest_format() => {
                "is sound, and will be upgraded when the bot starts"
            }
            _ => "is sound and up to date",
        };
    Ok(format!("{} {state}", address.name()))
}

impl Store {
    /// Creates and migrates the database as needed. A damaged or newer one is left untouched.
    pub async fn open(url: &str) -> Result<Self> {
        Address::parse(url)?.open().await
    }
}
