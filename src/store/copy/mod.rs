//! Copying a whole database: to a backup file and back, or from SQLite into PostgreSQL.

mod daily;
mod restore;

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{
    Store,
    disk::{
        self,
        checks::{check_writable, read_only},
        draft::Draft,
        lock::{self, Lock},
        stamp::Stamp,
    },
    journal::{self, Journal},
    open::{Address, plainly},
    sql::{Arg, placeholders},
};

const BATCH: u32 = 500;

/// Writes one consistent snapshot of a SQLite database, which may be in use.
pub async fn backup(url: &str, target: &Path) -> Result<()> {
    let Address::Sqlite { options, file: Some(file) } = Address::parse(url)? else {
        bail!(
            "backup copies a SQLite file, and database_url is not one. For PostgreSQL, use pg_dump"
        );
    };
    ensure!(file.exists(), "there is no database at {}", file.display());
    let target = &disk::resolved(target);
    ensure!(!target.exists(), "{} already exists; name a new file", target.display());
    let copied = async {
        check_writable(target)?;
        Stamp::of(&file).check_wal_belongs_to(&file)?;
        anyhow::Ok(snapshot(&options.read_only(true), target, &[&file]).await?.put_in_place()?)
    };
    copied
        .await
        .with_context(|| format!("cannot back up {} to {}", file.display(), target.display()))
}

/// A copy of `source` that is to become `target`.
pub(super) async fn snapshot(
    source: &SqliteConnectOptions,
    target: &Path,
    originals: &[&Path],
) -> Result<Draft> {
    let draft = Draft::new(target, originals)?;
    let name = draft.path.to_str().context("the name is not valid Unicode")?;
    let mut db = source.connect().await.map_err(plainly)?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(&mut db).await.map_err(plainly)?;
    db.close().await.map_err(plainly)?;
    Ok(draft)
}

/// The same, of a file that nobody is writing to.
async fn snapshot_at_rest(file: &Path, target: &Path, originals: &[&Path]) -> Result<Draft> {
    snapshot(&read_only(file, &SqliteConnectOptions::new().filename(file)), target, originals).await
}

/// Copies a SQLite file into an empty PostgreSQL database, all or nothing. Returns each table's rows.
/// The file stays as it is: a temporary copy of it is migrated.
pub async fn import(file: &Path, url: &str) -> Result<Vec<(&'static str, u64)>> {
    let target = Address::parse(url)?;
    ensure!(
        matches!(target, Address::Postgres(_)),
        "set database_url to the postgres:// database to import into"
    );
    ensure!(file.is_file(), "there is no database at {}", file.display());
    let file = &disk::resolved(file);
    let imported = async {
        Stamp::of(file).check_wal_belongs_to(file)?;
        let mut _lock = None;
        if disk::beside(file, lock::SUFFIX).exists() {
            _lock = Some(Lock::take(file, Duration::ZERO).await?.context("stop the bot first")?);
        }
        ensure!(
            Address::of_file(file).inspect(false).await? > 0,
            "it is not a database of this bot"
        );
        let journal = Journal::read(journal::beside_file(file))?;
        let copy = snapshot_at_rest(file, &std::env::temp_dir().join("tictactoe.db"), &[]).await?;
        target.inspect(false).await?;
        let target = target.connect(None).await?;
        let source = Address::of_file(&copy.path).connect(journal.key).await?;
        let counts = async {
            journal.apply_to(&source).await?;
            copy_tables(&source, &target).await
        };
        let counts = counts.await;
        source.close().await;
        counts
    };
    imported.await.with_context(|| format!("cannot import {}", file.display()))
}

async fn copy_tables(source: &Store, target: &Store) -> Result<Vec<(&'static str, u64)>> {
    let mut from = source.connection().await?;
    let mut into = target.connection().await?;
    into.begin().await?;
    // Opening it made a key, which nothing has used if it is empty.
    into.execute("DELETE FROM pseudonym_key", &[]).await?;
    let mut counts = Vec::new();
    for table in super::tables::TABLES.iter().map(|table| table.name) {
        let is_empty = into.row(&format!("SELECT 1 FROM {table} LIMIT 1"), &[]).await?.is_none();
        ensure!(
            is_empty,
            "the PostgreSQL database already holds {table}; import needs an empty one"
        );
        let mut last = i64::MIN;
        let mut copied = 0;
        loop {
            let sql = format!(
                "SELECT rowid AS place, * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT {BATCH}"
            );
            let rows = from.rows(&sql, &[Arg::int(last)]).await?;
            let mut names = Vec::new();
            let mut values = Vec::new();
            let mut args = Vec::new();
            for row in &rows {
                last = row.get("place")?;
                let own: Vec<_>;
                (names, own) = row
                    .fields()
                    .with_context(|| format!("{table}, row {last}"))?
                    .into_iter()
                    .skip(1)
                    .unzip();
                values.push(format!("({})", placeholders(args.len() + 1, own.len())));
                args.extend(own);
            }
            if rows.is_empty() {
                break;
            }
            copied += into
                .execute(
                    &format!(
                        "INSERT INTO {table} ({}) VALUES {}",
                        names.join(", "),
                        values.join(", ")
                    ),
                    &args,
                )
                .await?;
        }
        counts.push((table, copied));
    }
    into.commit().await?;
    Ok(counts)
}
