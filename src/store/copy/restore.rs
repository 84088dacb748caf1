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
    model::{Job, JobChange, Time, TournamentId},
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
        outbox,
        record::read_place,
        sql::{Arg, Connection},
    },
};

pub struct Restored {
    /// How many games and invitations were live in the backup.
    pub called_off: u64,
    pub tournaments_cancelled: usize,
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
        let (called_off, tournaments_cancelled) =
            store.write(move |db| Box::pin(call_off(db, now))).await?;
        let erased = store.erase_again(&journal.news_for(&store).await?, None).await?;
        store.scrub().await?;
        anyhow::Ok(Restored {
            called_off,
            tournaments_cancelled,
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

/// Whatever was under way may have ended since, and left to go on it would get a false result.
/// Returns the numbers of games and of tournaments.
async fn call_off(db: &mut Connection, now: Time) -> crate::store::Result<(u64, usize)> {
    let games = db.execute(&games::call_off("voided"), &[Arg::int(now.0)]).await?;
    // Any post may have been sent since. A webhook's receiver can tell a repeat by its id.
    for row in db.rows("SELECT job_key, job FROM outbox", &[]).await? {
        let job = row.parsed("job", |json| serde_json::from_str::<Job>(json).ok());
        if job.is_ok_and(|job| job.is_post()) {
            db.execute("DELETE FROM outbox WHERE job_key = $1", &[Arg::Text(row.get("job_key")?)])
                .await?;
        }
    }
    // So may today's puzzle.
    db.execute("UPDATE settings SET puzzle_day = $1", &[Arg::int(now.day())]).await?;
    let cancel =
        "UPDATE tournaments SET stage = 'cancelled' WHERE stage IN ('open', 'running') RETURNING *";
    let tournaments = db.rows(cancel, &[]).await?;
    // A kick lasts only as long as its tournament.
    db.execute("DELETE FROM exclusions WHERE tournament_id <> 0", &[]).await?;
    for row in &tournaments {
        let tournament = TournamentId(row.id("id")?);
        // Advancing archives its threads.
        let jobs = [Job::Card { tournament }, Job::Advance { tournament }];
        outbox::apply(db, read_place(row)?, &jobs.map(|job| JobChange::Add { job, at: now }))
            .await?;
    }
    Ok((games, tournaments.len()))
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
