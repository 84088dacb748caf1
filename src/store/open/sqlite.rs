//! Opening SQLite: locking and checking its file, keeping a copy before an upgrade, and connecting.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result};
use sqlx::{
    ConnectOptions, Connection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::{
    Address, CONNECT_TIME, MIGRATIONS, SQLITE_READERS, advise, migration_error, newest_format,
    plainly,
};
use crate::store::{
    DAYS_KEPT, Database, Store, WAIT, Writer,
    copy::snapshot,
    disk::{self, Disk, checks, copies, identity::Identity, lock::Lock, stamp::Stamp},
    pseudonyms::Key,
};

/// A WAL that grew larger, as during a backup, shrinks to this when it starts over.
const WAL_BYTES_KEPT: i64 = 16 << 20;
/// For a new file. A move changes a few bytes, and writes their whole page.
const PAGE_BYTES: u32 = 2048;
/// 256 KiB. Every commit empties a reader's cache, so a larger one would seldom help.
const READER_CACHE: &str = "-256";
/// Long enough for the process before us to finish stopping.
const LOCK_WAIT: Duration = Duration::from_secs(6);

/// Takes the file's lock, and makes it ready to be migrated.
pub async fn prepare(
    address: &Address,
    file: &Path,
    options: &SqliteConnectOptions,
) -> Result<Lock> {
    checks::check_writable(file)?;
    let lock = Lock::take(file, LOCK_WAIT).await?.context(
        "another copy of the bot is using it. Stop that one first, or both would answer every press",
    )?;
    let stamp = Stamp::read(&lock);
    stamp.check_wal_belongs_to(file)?;
    let format = address.inspect(stamp.vouches_for(file)).await.map_err(advise)?;
    Stamp::Unknown.write(&lock);
    copies::delete_drafts(file);
    copies::expire(file);
    if (1..newest_format()).contains(&format) {
        let copy = disk::beside(file, &format!("{}{format}", copies::UPGRADED));
        let kept = async {
            let draft = snapshot(&checks::read_only(file, options), &copy, &[file]).await?;
            anyhow::Ok(draft.put_in_place()?)
        };
        kept.await.with_context(|| {
            format!("cannot keep a copy as {} before upgrading it", copy.display())
        })?;
        tracing::info!(
            "upgrading the database. A copy from before is kept for {DAYS_KEPT} days, as {}",
            copy.display()
        );
    }
    Ok(lock)
}

/// Has the store keep the lock until it is dropped.
pub fn hold(store: &mut Store, lock: Lock) {
    if let Some(disk) = &mut store.disk {
        Stamp::Open(disk.identity.ids).write(&lock);
        disk.lock = Some(lock);
    }
}

pub async fn connect(options: &SqliteConnectOptions, file: Option<&Path>) -> Result<Store> {
    let options = options.clone().busy_timeout(WAIT);
    let writing = disk::for_writing(options.clone())
        .page_size(PAGE_BYTES)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("journal_size_limit", WAL_BYTES_KEPT.to_string());
    let first = writing.clone().create_if_missing(true).busy_timeout(CONNECT_TIME);
    let mut first = first.connect().await.map_err(plainly)?;
    MIGRATIONS.run(&mut first).await.map_err(migration_error)?;
    // Opened before `first` closes: an in-memory database goes with its last connection.
    let writer = writing.connect().await.map_err(plainly)?;
    first.close().await?;
    let reading =
        options.create_if_missing(false).read_only(true).pragma("cache_size", READER_CACHE);
    let disk = file.map(|file| Disk {
        file: file.into(),
        identity: Identity::of(file),
        readers: disk::pool(reading, SQLITE_READERS),
        lock: None,
        copies: Default::default(),
    });
    let writer = Writer::start(writer, disk.as_ref().map(|disk| disk.identity.clone()));
    Ok(Store::new(Database::Sqlite(writer), disk, Key::default()))
}
