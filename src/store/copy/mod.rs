//! Copying a whole database: to a backup file and back, or from SQLite into PostgreSQL.

mod restore;

use std::{fs::File, path::Path};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{
    Store,
    disk::checks::check_writable,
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
    ensure!(!target.exists(), "{} already exists; name a new file", target.display());
    // Renamed only when whole, so that an interrupted backup is never taken for one.
    let draft = target.with_added_extension(format!("partial-{}", std::process::id()));
    let copied = async {
        check_writable(target)?;
        snapshot(options.read_only(true), &draft).await?;
        anyhow::Ok(std::fs::rename(&draft, target)?)
    };
    let copied = copied
        .await
        .with_context(|| format!("cannot back up {} to {}", file.display(), target.display()));
    std::fs::remove_file(&draft).ok();
    copied
}

pub(super) async fn snapshot(source: SqliteConnectOptions, target: &Path) -> Result<()> {
    let name = target.to_str().context("the name is not valid Unicode")?;
    let mut db = source.connect().await.map_err(plainly)?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(&mut db).await.map_err(plainly)?;
    db.close().await.map_err(plainly)?;
    Ok(File::options().write(true).open(target)?.sync_all()?)
}

/// Copies a SQLite file into an empty PostgreSQL database, all or nothing. Returns each table's rows.
pub async fn import(file: &Path, url: &str) -> Result<Vec<(&'static str, u64)>> {
    ensure!(
        matches!(Address::parse(url)?, Address::Postgres(_)),
        "set database_url to the postgres:// database to import into"
    );
    ensure!(file.is_file(), "there is no database at {}", file.display());
    let source = Address::of_file(file).open().await?;
    let target = Store::open(url).await?;
    let mut from = source.connection().await?;
    from.begin().await?;
    from.execute("SELECT 1", &[])
        .await
        .context("cannot lock the SQLite file; stop the bot first")?;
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
    from.commit().await?;
    source.close().await;
    Ok(counts)
}
