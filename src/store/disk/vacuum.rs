//! Clearing deleted data out of a SQLite file.
//!
//! `secure_delete` blanks deleted rows and freed pages. But when SQLite rebalances a page, it leaves
//! old copies of rows in the page's unused middle, and only `VACUUM` clears those.

use crate::store::{Error, Result, Store, WAIT, sql::Connection};

/// Writes wait while the WAL's readers are waited for, so this is short.
const READER_WAIT_MILLIS: u32 = 10;

impl Store {
    /// Rewrites the whole file, into its WAL. No write is taken meanwhile.
    pub async fn vacuum(&self) -> Result<()> {
        let Some(disk) = &self.disk else { return Ok(()) };
        disk.identity.check()?;
        let mut db = self.connection().await?;
        let Err(error) = db.execute("VACUUM", &[]).await else { return Ok(()) };
        // What it wrote to the WAL may have taken the last room on the disk.
        empty_wal(&mut db).await.ok();
        Err(Error::Vacuum(error.into()))
    }

    pub async fn empty_wal(&self) -> Result<()> {
        let Some(disk) = &self.disk else { return Ok(()) };
        disk.identity.check()?;
        empty_wal(&mut self.connection().await?).await
    }
}

/// Moves the WAL's pages into the file, and cuts the WAL to nothing.
pub async fn empty_wal(db: &mut Connection) -> Result<()> {
    let set_wait = |millis: u128| format!("PRAGMA busy_timeout = {millis}");
    db.execute(&set_wait(READER_WAIT_MILLIS.into()), &[]).await?;
    let checkpoint =
        db.read_all("PRAGMA wal_checkpoint(TRUNCATE)", &[], |row| row.get::<i64>("busy")).await;
    db.execute(&set_wait(WAIT.as_millis()), &[]).await?;
    if checkpoint? == [0] { Ok(()) } else { Err(Error::Reader) }
}
