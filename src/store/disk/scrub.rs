//! Clearing erased data out of a SQLite file, while games go on.
//!
//! `secure_delete` blanks deleted rows and freed pages. But when SQLite rebalances a page, it leaves
//! old copies of rows in the page's unused middle. Only `VACUUM` would clear those, and it stops all
//! writes for seconds, so we blank them ourselves: <https://sqlite.org/fileformat2.html#b_tree_pages>.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    sync::PoisonError,
    time::Duration,
};

use sqlx::{ConnectOptions, Connection, Executor, SqliteConnection};

use super::{Disk, beside, blocking};
use crate::store::{Error, Result, Store, sql::Arg};

/// Writes wait while this much of the file is blanked.
const STEP: u64 = 2 << 20;
/// They also wait this long for a reader of the log. After that, the scrub must be tried again.
const READER_WAIT: Duration = Duration::from_millis(50);
/// SQLite keeps no data in the page here, and Windows forbids reading it.
const LOCK_PAGE: u64 = 1 << 30;

impl Store {
    /// Once this succeeds, nothing of an erasure that had finished is in the file or its log.
    pub async fn scrub(&self) -> Result<()> {
        let Some(disk) = &self.disk else { return Ok(()) };
        let sql = "SELECT COALESCE(MAX(rowid), 0) AS n FROM erasures";
        if self.reader().await?.count(sql, &[]).await? == 0 {
            return Ok(());
        }
        self.save_journal().await?;
        let _turn = disk.turn.lock().await;
        let newest = self.reader().await?.count(sql, &[]).await?;
        let options = (*disk.readers.connect_options()).clone().busy_timeout(READER_WAIT);
        let mut own = options.connect().await?;
        own = self.with_writes_held(disk, own, 0..0).await?;
        for start in (0..disk.file.metadata()?.len()).step_by(STEP as usize) {
            let part = start..start + STEP;
            let looked_at = part.clone();
            if !disk.on_file(|file| leftovers(file, looked_at)).await?.is_empty() {
                own = self.with_writes_held(disk, own, part).await?;
                disk.on_file(|file| file.sync_data()).await?;
            }
        }
        own.close().await?;
        self.execute("DELETE FROM erasures WHERE rowid <= $1", &[Arg::int(newest)]).await.map(drop)
    }

    /// Empties the log into the file, and blanks `part` of that before anything else is written.
    async fn with_writes_held(
        &self,
        disk: &Disk,
        mut own: SqliteConnection,
        part: Range<u64>,
    ) -> Result<SqliteConnection> {
        let mut writer = self.connection().await?;
        // Or it would write the old bytes back from its cache.
        writer.execute("PRAGMA shrink_memory", &[]).await?;
        own.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        // Shuts out other programs too.
        own.execute("BEGIN IMMEDIATE").await?;
        if beside(&disk.file, "-wal").metadata()?.len() > 0 {
            own.execute("ROLLBACK").await?;
            return Err(Error::Slow);
        }
        // Both go along, so that they stay locked even if this future is dropped.
        let blanked = disk.on_file(move |file| blank(file, part).map(|()| (own, writer)));
        let (mut own, _writer) = blanked.await?;
        own.execute("ROLLBACK").await?;
        Ok(own)
    }
}

impl Disk {
    async fn on_file<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut File) -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let handle = self.handle.clone();
        blocking(move || work(&mut handle.lock().unwrap_or_else(PoisonError::into_inner))).await
    }
}

/// Nothing else may write to the file meanwhile, and its log must be empty.
pub(super) fn blank(file: &mut File, part: Range<u64>) -> io::Result<()> {
    for (at, length) in leftovers(file, part)? {
        file.seek(SeekFrom::Start(at))?;
        file.write_all(&vec![0; length])?;
    }
    Ok(())
}

/// The place and length of each unused stretch that is not blank, in the pages of `part`.
fn leftovers(file: &mut File, part: Range<u64>) -> io::Result<Vec<(u64, usize)>> {
    let mut header = [0; 18];
    file.rewind()?;
    file.read_exact(&mut header)?;
    let size = match number(&header, 16) {
        1 => 65_536,
        size => size.max(512),
    };
    let mut page = vec![0; size];
    let mut found = Vec::new();
    // The first page holds only the schema.
    let pages = part.start.max(size as u64)..part.end.min(file.metadata()?.len());
    for at in pages.step_by(size).filter(|&at| at != LOCK_PAGE) {
        file.seek(SeekFrom::Start(at))?;
        file.read_exact(&mut page)?;
        let unused = unused(&page);
        if page.get(unused.clone()).is_some_and(|bytes| bytes.iter().any(|&byte| byte != 0)) {
            found.push((at + unused.start as u64, unused.len()));
        }
    }
    Ok(found)
}

/// What lies between the pointers to a page's cells, and the cells.
fn unused(page: &[u8]) -> Range<usize> {
    let header = match page[0] {
        2 | 5 => 12,
        10 | 13 => 8,
        // Not part of a tree. Such a page begins with a page's number, so below 128 GiB with 0 or 1.
        _ => return 0..0,
    };
    header + 2 * number(page, 3)..number(page, 5)
}

fn number(bytes: &[u8], at: usize) -> usize {
    u16::from_be_bytes([bytes[at], bytes[at + 1]]).into()
}
