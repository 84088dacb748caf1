//! Opening a database: checked first, then migrated.

mod postgres;
mod sqlite;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use sqlx::{
    ConnectOptions,
    migrate::{MigrateError, Migrator},
    postgres::PgConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteError},
};

use super::{
    Error, Store,
    disk::{self, checks, stamp::Stamp},
    journal::{self, Journal, JournalFile},
    pseudonyms::Key,
};

static MIGRATIONS: Migrator = sqlx::migrate!();

const CONNECT_TIME: Duration = Duration::from_secs(10);
pub(super) const SQLITE_READERS: u32 = 3;
pub(super) const POSTGRES_CONNECTIONS: u32 = 8;
pub(super) const FORMAT: &str = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";
pub(super) const DAMAGED: &str = "it is corrupt, or is not a database";
const SQLITE_CORRUPT: u32 = 11;
const SQLITE_NOTADB: u32 = 26;

/// PostgreSQL cannot be reached, for a reason that can pass.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unreachable(String);

/// A file's links are followed once, here, before anything is named after it.
pub(super) enum Address {
    Sqlite { options: SqliteConnectOptions, file: Option<PathBuf> },
    Postgres(PgConnectOptions),
}

impl Address {
    /// The URL may hold a password, so neither it nor the parser's complaint is repeated.
    pub fn parse(url: &str) -> Result<Self> {
        let invalid = |_| anyhow!("database_url is not a valid URL");
        if !url.starts_with("sqlite:") {
            return Ok(Self::Postgres(postgres::options(url).map_err(invalid)?));
        }
        let options =
            url.parse::<SqliteConnectOptions>().map_err(invalid)?.disable_statement_logging();
        if url.contains(":memory:") || url.contains("mode=memory") {
            return Ok(Self::Sqlite { options, file: None });
        }
        let file = disk::resolved(options.get_filename());
        Ok(Self::Sqlite { options: options.filename(&file), file: Some(file) })
    }

    pub fn of_file(file: &Path) -> Self {
        let file = disk::resolved(file);
        let options = SqliteConnectOptions::new().filename(&file).disable_statement_logging();
        Self::Sqlite { options, file: Some(file) }
    }

    /// For the bot's own use. PostgreSQL's journal of erasures is kept in `folder`.
    pub async fn open(&self, folder: &Path) -> Result<Store> {
        let opened = async {
            match self {
                Self::Sqlite { file: None, .. } => self.connect(None).await,
                Self::Sqlite { file: Some(file), options } => {
                    let lock = sqlite::prepare(self, file, options).await?;
                    let mut store = self.connect_with_journal(journal::beside_file(file)).await?;
                    sqlite::hold(&mut store, lock);
                    Ok(store)
                }
                Self::Postgres(_) => {
                    self.inspect(false).await?;
                    self.connect_with_journal(folder.join(journal::OF_POSTGRES)).await
                }
            }
        };
        opened.await.with_context(|| format!("cannot open {}", self.name()))
    }

    async fn connect_with_journal(&self, path: PathBuf) -> Result<Store> {
        let store = self.connect(Journal::read(path.clone())?.key).await?;
        let store = Store { journal: Some(JournalFile::new(path)), ..store };
        match store.sync_journal().await {
            Err(error @ Error::Journal(..)) => tracing::warn!("{error}"),
            synced => synced?,
        }
        Ok(store)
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

    /// The stored format's number, found without writing anything. 0 is a database not yet set up.
    pub async fn inspect(&self, is_known_sound: bool) -> Result<i64> {
        let format = match self {
            Self::Sqlite { file: Some(file), options } if file.exists() => {
                checks::inspect(file, options, is_known_sound).await?
            }
            Self::Sqlite { .. } => 0,
            Self::Postgres(options) => postgres::inspect(options).await?,
        };
        if format > newest_format() {
            bail!(
                "it is from a newer release (format {format}; this one reads up to {}). Upgrade the bot",
                newest_format()
            );
        }
        Ok(format)
    }

    /// Migrates it. If it has no key yet, it takes `key`.
    pub async fn connect(&self, key: Option<Key>) -> Result<Store> {
        let store = match self {
            Self::Sqlite { options, file } => sqlite::connect(options, file.as_deref()).await?,
            Self::Postgres(options) => postgres::connect(options).await?,
        };
        Ok(Store { key: store.find_key(key).await?, ..store })
    }
}

/// For a database that the bot is to use.
fn advise(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(&DAMAGED) => anyhow!(
            "{DAMAGED}. Put a backup in its place with `tictactoe-bot restore FILE`, or move it away to start afresh"
        ),
        _ => error,
    }
}

/// The cause in one line. sqlx repeats it in its own text, so the chain would say it twice.
pub(super) fn plainly(error: sqlx::Error) -> anyhow::Error {
    let cause = error.as_database_error().map_or(error.to_string(), |cause| cause.message().into());
    match () {
        () if is_damage(&error) => anyhow!(DAMAGED),
        () if postgres::can_pass(&error) => Unreachable(cause).into(),
        () => anyhow!("{cause}"),
    }
}

pub(super) fn is_damage(error: &sqlx::Error) -> bool {
    matches!(sqlite_code(error), Some(SQLITE_CORRUPT | SQLITE_NOTADB))
}

/// SQLite's primary result code.
pub(super) fn sqlite_code(error: &sqlx::Error) -> Option<u32> {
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

pub fn is_valid_url(url: &str) -> bool {
    Address::parse(url).is_ok()
}

pub fn is_file_url(url: &str) -> bool {
    matches!(Address::parse(url), Ok(Address::Sqlite { file: Some(_), .. }))
}

/// Says what state the database is in, and changes nothing.
pub async fn describe(url: &str) -> Result<String> {
    let address = Address::parse(url)?;
    let format = async {
        if let Address::Sqlite { file: Some(file), .. } = &address {
            checks::check_writable(file)?;
            Stamp::of(file).check_wal_belongs_to(file)?;
        }
        let format = address.inspect(false).await.map_err(advise)?;
        if let Address::Postgres(options) = &address {
            postgres::check_writable(options).await?;
            checks::check_writable(journal::OF_POSTGRES.as_ref())
                .context("its journal of erasures is kept in the working folder")?;
        }
        anyhow::Ok(format)
    };
    let state = match format.await.with_context(|| format!("cannot use {}", address.name()))? {
        0 => "will be set up when the bot starts",
        format if format < newest_format() => "is sound, and will be upgraded when the bot starts",
        _ => "is sound and up to date",
    };
    Ok(format!("{} {state}", address.name()))
}

impl Store {
    /// Creates and migrates the database as needed. A damaged or newer one is left untouched.
    pub async fn open(url: &str) -> Result<Self> {
        Address::parse(url)?.open(Path::new("")).await
    }
}
