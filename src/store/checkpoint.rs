//! Copying SQLite's write-ahead log into the file, without keeping a move waiting for the disk.

use super::{Error, Result, Store, sql::Connection};

/// Past this many pages in the log (128 MiB), a commit copies them itself.
pub(super) const LONGEST_LOG: u32 = 32_768;
const PAGES_WORTH_COPYING: i64 = 1000;
/// Few enough to copy while writes wait.
const FEW_PAGES: i64 = 50;
const MOST_PASSES: usize = 8;

impl Store {
    /// Empties the log, if enough has gathered in it.
    pub async fn checkpoint(&self) -> Result<()> {
        let Self::Sqlite { flusher: Some(flusher), .. } = self else { return Ok(()) };
        if pages_left(self.reader().await?, "NOOP").await? < PAGES_WORTH_COPYING {
            return Ok(());
        }
        for _ in 0..MOST_PASSES {
            pages_left(self.reader().await?, "PASSIVE").await?;
            // SQLite skips this flush if anything was written meanwhile, and leaves it to the last pass.
            let flusher = flusher.clone();
            let flushed = tokio::task::spawn_blocking(move || flusher.sync_data()).await;
            flushed.map_err(|_| Error::Slow)?.map_err(sqlx::Error::Io)?;
            if pages_left(self.reader().await?, "NOOP").await? <= FEW_PAGES {
                break;
            }
        }
        // The log starts over only once all of it is copied, so writes wait for the last pass.
        pages_left(self.writer().await?, "PASSIVE").await.map(drop)
    }
}

/// Runs a checkpoint in this mode, and counts the pages that are still only in the log.
async fn pages_left(mut db: Connection, mode: &str) -> Result<i64> {
    let row = db.row(&format!("PRAGMA wal_checkpoint({mode})"), &[]).await?.ok_or(Error::Slow)?;
    Ok(row.get::<i64>("log")? - row.get::<i64>("checkpointed")?)
}
