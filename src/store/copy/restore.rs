//! Putting a backup in place of the SQLite database.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::sqlite::SqliteConnectOptions;

use super::snapshot;
use crate::store::games;
use crate::{
    model::Time,
    store::{
        Store,
        open::{
            Address,
            file::{beside, check_writable, is_in_use, read_only},
        },
        sql::Arg,
    },
};

pub struct Restored {
    /// How many games and invitations were live in the backup.
    pub called_off: u64,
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
        // If the database is a link, its target is what must be replaced.
        let file = file.canonicalize().unwrap_or(file);
        ensure!(backup.canonicalize()? != file, "{} is the database itself", backup.display());
        let draft = beside(&file, &format!("-partial-{}", std::process::id()));
        let restored = async {
            check_writable(&file)?;
            let called_off = prepare(backup, &draft, now).await?;
            ensure!(
                !is_in_use(&file).await,
                "another process has {} open; stop the bot first",
                file.display()
            );
            Ok(Restored { called_off, replaced: replace(&file, &draft)? })
        };
        let restored = restored.await;
        for suffix in ["", "-wal", "-shm"] {
            fs::remove_file(beside(&draft, suffix)).ok();
        }
        restored.with_context(|| format!("cannot restore {}", backup.display()))
    }
}

/// Makes `draft` a migrated copy of the backup. Returns how many games were called off in it.
async fn prepare(backup: &Path, draft: &Path, now: Time) -> Result<u64> {
    ensure!(Address::of_file(backup).inspect().await? > 0, "it is not a database of this bot");
    snapshot(read_only(backup, &SqliteConnectOptions::new().filename(backup)), draft).await?;
    let store = Address::of_file(draft).connect().await?;
    let called_off = async {
        let mut db = store.connection().await?;
        // These games may have been finished since, and left to time out they would get a false result.
        let count = db.execute(&games::call_off("voided"), &[Arg::int(now.0)]).await?;
        for sql in [
            // Waking a voided game of a series plays it again.
            "UPDATE games SET wake_at = 0 WHERE state = 'voided' AND best_of IS NOT NULL AND next_game IS NULL",
            // These may have been sent since. A webhook's receiver can tell a repeat by its id.
            "DELETE FROM outbox WHERE user_id IS NOT NULL OR job_key LIKE 'puzzle-%' OR job_key LIKE 'summons-%' OR job_key LIKE 'podium-%'",
        ] {
            db.execute(sql, &[]).await?;
        }
        // So may today's puzzle.
        db.execute("UPDATE settings SET puzzle_day = $1", &[Arg::int(now.day())]).await?;
        crate::store::Result::Ok(count)
    };
    let called_off = called_off.await;
    store.close().await;
    let called_off = called_off?;
    ensure!(!beside(draft, "-wal").exists(), "the copy could not be written; is the disk full?");
    Ok(called_off)
}

/// Moves `file` aside with its log, and `draft` into its place.
fn replace(file: &Path, draft: &Path) -> Result<Option<PathBuf>> {
    if let Ok(old) = file.metadata() {
        fs::set_permissions(draft, old.permissions())?;
        // Root may be restoring for a service's user. Nobody else can give a file away.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, chown};
            chown(draft, Some(old.uid()), Some(old.gid())).ok();
        }
    }
    let kept = (1..u32::MAX)
        .map(|number| beside(file, &format!("-replaced-{number}")))
        .find(|name| !name.exists() && !beside(name, "-wal").exists())
        .context("no name is free for the replaced file")?;
    for suffix in ["", "-wal", "-shm"] {
        let part = beside(file, suffix);
        if part.exists() {
            fs::rename(&part, beside(&kept, suffix))
                .with_context(|| format!("cannot move {} aside", part.display()))?;
        }
    }
    fs::rename(draft, file)?;
    Ok(kept.exists().then_some(kept))
}
