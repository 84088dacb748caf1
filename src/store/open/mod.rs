//! Opening a database: checked first, then migrated.

mod postgres;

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

use super::{
    DAYS_KEPT, Database, Store, WAIT, Writer,
    copy::snapshot,
    disk::{self, Disk, checks, copies, journal::Journal, lock::Lock},
    pseudonyms::Key,
};

static MIGRATIONS: Migrator = sqlx::migrate!();

const CONNECT_TIME: Duration = Duration::from_secs(10);
/// A log that grew larger, as during a backup, shrinks to this when it starts over.
const LOG_BYTES_KEPT: i64 = 16 << 20;
/// Long enough for the process before us to finish stopping.
const LOCK_WAIT: Duration = Duration::from_secs(6);
const FIRST_FORMAT_WITH_JOURNAL: i64 = 5;
pub(super) const FORMAT: &str = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";
pub(super) const DAMAGED: &str = "it is corrupt, or is not a database";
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
            return Ok(Self::Postgres(postgres::options(url).map_err(invalid)?));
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
            if let Self::Sqlite { file: Some(file), options } = self {
                return self.open_file(&disk::resolved(file), options).await;
            }
            self.inspect(false).await?;
            self.connect(None).await
        };
        opened.await.with_context(|| format!("cannot open {}", self.name()))
    }

    async fn open_file(&self, file: &Path, options: &SqliteConnectOptions) -> Result<Store> {
        checks::check_writable(file)?;
        let lock = Lock::take(file, LOCK_WAIT).await?.context(
            "another copy of the bot is using it. Stop that one first, or both would answer every press",
        )?;
        let format = self.inspect(lock.was_left_sound).await.map_err(advise)?;
        let journal = Journal::read(file)?;
        let draft = disk::fresh_draft(file);
        let copy = (1..newest_format())
            .contains(&format)
            .then(|| disk::beside(file, &format!("{}{format}", copies::UPGRADED)));
        if let Some(copy) = &copy {
            let kept = async {
                snapshot(checks::read_only(file, options), &draft).await?;
                disk::inherit(file, &draft)?;
                anyhow::Ok(std::fs::rename(&draft, copy)?)
            };
            kept.await.inspect_err(|_| _ = disk::fresh_draft(file)).with_context(|| {
                format!("cannot keep a copy as {} before upgrading it", copy.display())
            })?;
            tracing::info!(
                "upgrading the database. A copy from before is kept for {DAYS_KEPT} days, as {}",
                copy.display()
            );
        }
        let mut store = self.connect(journal.key).await?;
        if let Some(disk) = &mut store.disk {
            disk.lock = Some(lock);
            disk.expire_copies();
        }
        let people = store.erase_again(&journal.news_for(&store).await?, copy.as_deref()).await?;
        if people > 0 {
            tracing::warn!(
                people,
                "the database was older than some erasures, which have been done again"
            );
        }
        if let Some(fault) = journal.fault(&store) {
            if journal.is_found {
                std::fs::rename(&journal.path, disk::beside(&journal.path, "-set-aside"))?;
            }
            if journal.is_found || format >= FIRST_FORMAT_WITH_JOURNAL {
                tracing::warn!("{fault}. It is written afresh, from the database");
            }
        }
        if let Err(error) = store.save_journal().await.and(store.scrub().await) {
            tracing::warn!(%error, "cannot yet write the journal of erasures, or clear erased data out of the file");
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
        let mut disk = None;
        let database = match self {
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
                if let Some(file) = file {
                    let readers = SqlitePoolOptions::new()
                        .max_connections(3)
                        .idle_timeout(None)
                        .max_lifetime(None)
                        .test_before_acquire(false)
                        .acquire_timeout(WAIT)
                        .connect_lazy_with(options);
                    disk = Some(Disk::new(file, readers)?);
                }
                Database::Sqlite(writer)
            }
            Self::Postgres(options) => {
                let mut first = options.connect().await.map_err(plainly)?;
                MIGRATIONS.run(&mut first).await.map_err(migration_error)?;
                first.close().await?;
                let pool = PgPoolOptions::new().max_connections(8).acquire_timeout(WAIT * 2);
                Database::Postgres(pool.connect_lazy_with(options.clone()))
            }
        };
        let store = Store { database, disk, key: Key::default() };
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
    let Some(cause) = error.as_database_error() else { return anyhow!("{error}") };
    match sqlite_code(&error) {
        Some(SQLITE_CORRUPT | SQLITE_NOTADB) => anyhow!(DAMAGED),
        _ => anyhow!("{}", cause.message()),
    }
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

/// Says what state the database is in, and changes nothing.
pub async fn describe(url: &str) -> Result<String> {
    let address = Address::parse(url)?;
    let format = async {
        if let Address::Sqlite { file: Some(file), .. } = &address {
            checks::check_writable(file)?;
        }
        address.inspect(false).await.map_err(advise)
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
        Address::parse(url)?.open().await
    }
}
