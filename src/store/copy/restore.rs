//! Putting a backup in place of the SQLite database.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::sqlite::SqliteConnectOptions;

use super::snapshot_at_rest;
use crate::{
    model::{Job, JobChange, Time, TournamentId},
    store::{
        self, Store,
        disk::{
            self, beside,
            checks::{check_writable, checkpoint_if_unused, read_only},
            copies::{self, REPLACED},
            draft::Draft,
            lock::Lock,
            stamp::Stamp,
        },
        journal::{self, Journal},
        open::Address,
        outbox,
        record::read_place,
        sql::{Arg, Connection},
        write::Work,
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
        let backup = &disk::resolved(backup);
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
            Stamp::of(&file).check_wal_belongs_to(&file)?;
            let lock = Lock::take(&file, Duration::ZERO).await?;
            ensure!(
                lock.is_some() && checkpoint_if_unused(&file).await,
                "another process has {} open; stop the bot first",
                file.display()
            );
            copies::delete_drafts(&file);
            let draft = snapshot_at_rest(backup, &file, &[&file, backup]).await?;
            let (restored, erase) = prepare(&draft, &file, now).await?;
            let replaced = keep_copy(&file).context("cannot keep a copy of the database that it replaces. Make room, or move that database away")?;
            draft.put_in_place()?;
            if let Some(copy) = &replaced {
                // If this fails, the job that `prepare` has queued does it.
                copies::delete_from(copy, erase).await.ok();
            }
            Ok(Restored { replaced, ..restored })
        };
        restored.await.with_context(|| format!("cannot restore {}", backup.display()))
    }
}

/// Migrates the draft, and leaves it with nothing under way, and nobody who has erased their data.
/// Also returns what takes those people out of a copy of `file`.
async fn prepare(
    draft: &Draft,
    file: &Path,
    now: Time,
) -> Result<(Restored, impl Work<()> + use<>)> {
    let journal = Journal::read(journal::beside_file(file))?;
    // A kill may have come before an erasure reached the journal.
    let replaced = erasures_in(file).await.unwrap_or_default();
    let store = Address::of_file(&draft.path).connect(journal.key.or(replaced.key)).await?;
    let prepared = async {
        let (called_off, tournaments_cancelled) =
            store.write(move |db| Box::pin(call_off(db, now))).await?;
        let restored = Restored {
            called_off,
            tournaments_cancelled,
            erased: journal.apply_to(&store).await? + replaced.apply_to(&store).await?,
            journal_fault: journal.fault(&store),
            replaced: None,
        };
        // The jobs of the replaced database are lost, and some may have had copies left to do.
        store.queue_erasure_of_traces().await?;
        if restored.erased > 0 {
            store.vacuum().await?;
        }
        anyhow::Ok((restored, store.erasure_of_copy().await?))
    };
    let prepared = prepared.await;
    store.close().await;
    ensure!(
        !beside(&draft.path, "-wal").exists(),
        "the copy could not be written; is the disk full?"
    );
    prepared
}

async fn erasures_in(file: &Path) -> store::Result<Journal> {
    // SQLite would delete the WAL of an empty file.
    if !file.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(Journal::default());
    }
    let pool = disk::pool(read_only(file, &SqliteConnectOptions::new().filename(file)), 1);
    let journal = async { Journal::of_database(&mut pool.acquire().await?.into()).await }.await;
    pool.close().await;
    journal
}

/// Whatever was under way may have ended since, and left to go on it would get a false result.
/// Returns the numbers of games and of tournaments.
async fn call_off(db: &mut Connection, now: Time) -> store::Result<(u64, usize)> {
    let void = "UPDATE games SET state = CASE state WHEN 'invited' THEN 'cancelled' ELSE 'voided' END,
            ended_at = $1, deadline = NULL, wake_at = NULL, clock_from = NULL, token = NULL, token_at = NULL,
            version = version + 1, turn = version + 1
        WHERE state IN ('invited', 'playing')";
    let games = db.execute(void, &[Arg::int(now.0)]).await?;
    // Any post may have been sent since. A webhook's receiver can tell a repeat by its id.
    for row in db.rows("SELECT job_key, job FROM outbox", &[]).await? {
        if outbox::read_job(&row).is_ok_and(|job| job.is_post()) {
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
        let jobs =
            [Job::Card { tournament }, Job::Advance { tournament }, Job::Reopen { tournament }];
        outbox::apply(db, read_place(row)?, &jobs.map(|job| JobChange::Add { job, at: now }))
            .await?;
    }
    Ok((games, tournaments.len()))
}

/// Copies `file`, so that its own name never stands empty, and leaves no WAL beside it.
fn keep_copy(file: &Path) -> io::Result<Option<PathBuf>> {
    let mut names = (1..u32::MAX).map(|number| beside(file, &format!("{REPLACED}{number}")));
    let kept = names.find(|name| !name.exists() && !beside(name, "-wal").exists());
    let kept = kept.ok_or(io::ErrorKind::AlreadyExists)?;
    if file.exists() {
        let draft = Draft::new(&kept, &[file])?;
        io::copy(&mut File::open(file)?, &mut File::options().write(true).open(&draft.path)?)?;
        draft.put_in_place()?;
    }
    // Only a file that is damaged or missing still has these.
    for suffix in ["-wal", "-shm"] {
        let part = beside(file, suffix);
        if part.exists() {
            // It expires by this time.
            File::options().write(true).open(&part)?.set_modified(SystemTime::now()).ok();
            fs::rename(&part, beside(&kept, suffix))?;
        }
    }
    Ok(kept.exists().then_some(kept))
}
