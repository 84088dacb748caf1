//! Opening a database: checked first, then migrated.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use sqlx::{
    ConnectOptions, Connection,
    migrate::Migrator,
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::sync::Mutex;

use super::{
    Store, WAIT,
    checkpoint::{LOG_BYTES_KEPT, LONGEST_LOG},
};

static MIGRATIONS: Migrator = sqlx::migrate!();

const CONNECT_TIME: Duration = Duration::from_secs(10);
const FORMAT: &str = "SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations";
const DAMAGED: &str =
    "it is corrupt, or is not a database. Restore a backup, or move it away to start afresh";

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
            self.inspect().await?;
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

    /// The stored format's number, found without writing anything. 0 is a database not yet set up.
    async fn inspect(&self) -> Result<i64> {
        let format = match self {
            Self::Sqlite { file: Some(file), options } if file.exists() => {
                inspect_file(file, options)
                    .await
                    .map_err(|error| {
                        let code = error
                            .as_database_error()
                            .and_then(|error| error.code()?.parse::<u32>().ok());
                        // SQLITE_CORRUPT and SQLITE_NOTADB.
                        if matches!(code.map(|code| code & 0xff), Some(11 | 26)) {
                            anyhow!(DAMAGED)
                        } else {
                            plainly(error)
                        }
                    })?
                    .context(DAMAGED)?
            }
            Self::Sqlite { file: Some(file), .. } => match file.parent() {
                Some(folder) if !folder.as_os_str().is_empty() && !folder.is_dir() => {
                    bail!("its folder does not exist")
                }
                _ => 0,
            },
            Self::Sqlite { .. } => 0,
            Self::Postgres(options) => {
                let mut db = tokio::time::timeout(CONNECT_TIME, options.connect())
                    .await
                    .context("no answer")?
                    .map_err(plainly)?;
                let is_set_up =
                    sqlx::query_scalar("SELECT to_regclass('_sqlx_migrations') IS NOT NULL")
                        .fetch_one(&mut db)
                        .await?;
                let format = if is_set_up {
                    sqlx::query_scalar(FORMAT).fetch_one(&mut db).await?
                } else {
                    0
                };
                db.close().await?;
                format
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

    async fn connect(&self) -> Result<Store> {
        match self {
            Self::Sqlite { options, file } => {
                let options = options
                    .clone()
                    .create_if_missing(true)
                    .journal_mode(SqliteJournalMode::Wal)
                    .synchronous(SqliteSynchronous::Normal)
                    .pragma("secure_delete", "ON")
                    .pragma("wal_autocheckpoint", LONGEST_LOG.to_string())
                    .pragma("journal_size_limit", LOG_BYTES_KEPT.to_string())
                    .busy_timeout(WAIT);
                let mut first =
                    options.clone().busy_timeout(CONNECT_TIME).connect().await.map_err(plainly)?;
                MIGRATIONS.run(&mut first).await?;
                // Opened before `first` closes: an in-memory database goes with its last connection.
                let options = options.create_if_missing(false);
                let writer = Arc::new(Mutex::new(Some(options.connect().await.map_err(plainly)?)));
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
                let flusher = file.as_ref().map(|file| File::options().write(true).open(file));
                let flusher = flusher.transpose()?.map(Arc::new);
                Ok(Store::Sqlite { writer, readers, file: file.clone(), flusher })
            }
            Self::Postgres(options) => {
                let mut first = options.connect().await.map_err(plainly)?;
                MIGRATIONS.run(&mut first).await?;
                first.close().await?;
                let pool = PgPoolOptions::new().max_connections(8).acquire_timeout(WAIT * 2);
                Ok(Store::Postgres(pool.connect_lazy_with(options.clone())))
            }
        }
    }
}

/// sqlx repeats an error's cause in its own text, so the chain would say everything twice.
pub(super) fn plainly(error: sqlx::Error) -> anyhow::Error {
    anyhow!("{error}")
}

fn newest_format() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The file's format, or `None` if it is damaged.
async fn inspect_file(file: &Path, options: &SqliteConnectOptions) -> sqlx::Result<Option<i64>> {
    // Even a reader leaves a log beside the file, unless it is told that nobody is writing.
    let mut log = file.as_os_str().to_owned();
    log.push("-wal");
    let mut db =
        options.clone().read_only(true).immutable(!Path::new(&log).exists()).connect().await?;
    if sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)").fetch_one(&mut db).await? != "ok" {
        return Ok(None);
    }
    let is_set_up = sqlx::query("SELECT 1 FROM sqlite_master WHERE name = '_sqlx_migrations'")
        .fetch_optional(&mut db)
        .await?
        .is_some();
    let format = if is_set_up { sqlx::query_scalar(FORMAT).fetch_one(&mut db).await? } else { 0 };
    db.close().await?;
    Ok(Some(format))
}

pub fn is_valid_url(url: &str) -> bool {
    Address::parse(url).is_ok()
}

/// Says what state the database is in, and changes nothing.
pub async fn describe(url: &str) -> Result<String> {
    let address = Address::parse(url)?;
    let state =
        match address.inspect().await.with_context(|| format!("cannot use {}", address.name()))? {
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
