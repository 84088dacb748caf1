//! Putting a backup in place of the SQLite database.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::sqlite::SqliteConnectOptions;

use super::snapshot;
use crate::{
    model::Time,
    store::{
        Store,
        disk::{
            beside,
            checks::{check_writable, is_in_use, read_only},
            copies::REPLACED,
            fresh_draft, inherit,
            journal::Journal,
            lock::Lock,
            resolved,
        },
        games,
        open::Address,
        sql::{Arg, Connection},
    },
};

pub struct Restored {
    /// How many games and invitations were live in the backup.
    pub called_off: u64,
    /// How many people in the backup had erased their data since.
    pub erased: usize,
    /// Why there may be more of those.
    pub journal_fault: Option<String>,
    /// Where the database that was replaced is now, if there was one.
    pub replaced: Option<PathBuf>,
}

impl Store {
    /// Replaces the database only once a sound copy is ready. The backup is never changed.
    pub async fn restore(url: &str, backup: &Path, now: Time) -> Result<Restored> {
        let Address::Sqlite { file: Some(file), .. } = Address::parse(url)? else {
            bail!(
                "restore replaces a SQLite file, and database_url is not one. For PostgreSQL, use pg_restore"
            );
        };
        ensure!(backup.is_file(), "there is no backup at {}", backup.display());
        let file = resolved(&file);
        ensure!(
            backup.canonicalize().ok() != file.canonicalize().ok(),
            "{} is the database itself",
            backup.display()
        );
        let restored = async {
            check_writable(&file)?;
            ensure!(
                Address::of_file(backup).inspect(false).await? > 0,
                "it is not a database of this bot"
            );
            let lock = Lock::take(&file, Duration::ZERO).await?;
            ensure!(
                lock.is_some() && !is_in_use(&file).await,
                "another process has {} open; stop the bot first",
                file.display()
            );
            let draft = fresh_draft(&file);
            let restored = prepare(backup, &draft, &Journal::read(&file)?, now).await;
            let restored = restored.and_then(|restored| {
                Ok(Restored { replaced: replace(&file, &draft)?, ..restored })
            });
            fresh_draft(&file);
            restored
        };
        restored.await.with_context(|| format!("cannot restore {}", backup.display()))
    }
}

/// Makes `draft` a migrated copy of the backup, with nothing under way, and nobody who has erased their data.
async fn prepare(backup: &Path, draft: &Path, journal: &Journal, now: Time) -> Result<Restored> {
    snapshot(read_only(backup, &SqliteConnectOptions::new().filename(backup)), draft).await?;
    let store = Address::of_file(draft).connect(journal.key).await?;
    let restored = async {
        let called_off = store.write(move |db| Box::pin(call_off(db, now))).await?;
        let erased = store.erase_again(&journal.news_for(&store).await?, None).await?;
        store.scrub().await?;
        anyhow::Ok(Restored {
            called_off,
            erased,
            journal_fault: journal.fault(&store),
            replaced: None,
        })
    };
    let restored = restored.await;
    store.close().await;
    ensure!(!beside(draft, "-wal").exists(), "the copy could not be written; is the disk full?");
    restored
}

async fn call_off(db: &mut Connection, now: Time) -> crate::store::Result<u64> {
    // These games may have been finished since, and left to time out they would get a false result.
    let count = db.execute(&games::call_off("voided"), &[Arg::int(now.0)]).await?;
    crate::store::tournaments::advance(db, "stage = 'running'", &[]).await?;
    // These may have been sent since. A webhook's receiver can tell a repeat by its id.
    let posts = "DELETE FROM outbox WHERE user_id IS NOT NULL OR job_key LIKE 'puzzle-%' OR job_key LIKE 'summons-%' OR job_key LIKE 'podium-%'";
    db.execute(posts, &[]).await?;
    // So may today's puzzle.
    db.execute("UPDATE settings SET puzzle_day = $1", &[Arg::int(now.day())]).await?;
    Ok(count)
}

/// Moves `file` aside with its log, and `draft` into its place.
fn replace(file: &Path, draft: &Path) -> Result<Option<PathBuf>> {
    inherit(file, draft)?;
    let kept = (1..u32::MAX)
        .map(|number| beside(file, &format!("{REPLACED}{number}")))
        .find(|name| !name.exists() && !beside(name, "-wal").exists())
        .context("no name is free for the replaced file")?;
    for suffix in ["", "-wal", "-shm"] {
        let part = beside(file, suffix);
        if part.exists() {
            // It expires by this time.
            File::options().write(true).open(&part)?.set_modified(SystemTime::now()).ok();
            fs::rename(&part, beside(&kept, suffix))
                .with_context(|| format!("cannot move {} aside", part.display()))?;
        }
    }
    fs::rename(draft, file)?;
    Ok(kept.exists().then_some(kept))
}
