//! Checks on a SQLite file, before it is opened for use.

use std::{
    fs::{self, File},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use sqlx::{
    ConnectOptions, Connection,
    sqlite::{SqliteConnectOptions, SqliteLockingMode},
};

use super::{beside, folder_of, for_writing};
use crate::store::open::{DAMAGED, FORMAT, plainly, sqlite_code};

const SQLITE_BUSY: u32 = 5;

/// SQLite needs to write in the folder too, and its own error names neither it nor the cause.
pub fn check_writable(file: &Path) -> Result<()> {
    let file = std::path::absolute(file)?;
    let folder = folder_of(&file);
    ensure!(folder.try_exists().unwrap_or(true), "its folder does not exist: {}", folder.display());
    let probe = beside(&file, &format!("-probe-{}", std::process::id()));
    File::create(&probe)
        .and_then(|_| fs::remove_file(&probe))
        .with_context(|| format!("cannot write in the folder {}", folder.display()))?;
    for part in ["", "-wal", "-shm"].map(|suffix| beside(&file, suffix)) {
        if part.exists() {
            let opened = File::options().write(true).open(&part);
            opened.with_context(|| format!("cannot write to {}", part.display()))?;
        }
    }
    Ok(())
}

/// Even a reader leaves a WAL beside the file, unless it is told that nobody is writing.
pub fn read_only(file: &Path, options: &SqliteConnectOptions) -> SqliteConnectOptions {
    options.clone().read_only(true).immutable(!beside(file, "-wal").exists())
}

/// The format of a file that is sound. Unless that is known, all of it is read.
pub async fn inspect(
    file: &Path,
    options: &SqliteConnectOptions,
    is_known_sound: bool,
) -> Result<i64> {
    let format = async {
        let mut db = read_only(file, options).connect().await?;
        let verdict = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)");
        if !is_known_sound && verdict.fetch_one(&mut db).await? != "ok" {
            return Ok(None);
        }
        let is_set_up = sqlx::query("SELECT 1 FROM sqlite_master WHERE name = '_sqlx_migrations'")
            .fetch_optional(&mut db)
            .await?
            .is_some();
        let format =
            if is_set_up { sqlx::query_scalar(FORMAT).fetch_one(&mut db).await? } else { 0 };
        db.close().await?;
        Ok(Some(format))
    };
    format.await.map_err(plainly)?.context(DAMAGED)
}

/// Moves a sound file's WAL into it. False if a program that does not take our lock has it open:
/// in WAL mode every connection holds a shared lock, so an exclusive one is refused.
pub async fn checkpoint_if_unused(file: &Path) -> bool {
    // SQLite would delete the WAL of an empty file.
    if !file.metadata().is_ok_and(|file| file.len() > 0) {
        return true;
    }
    let options = for_writing(SqliteConnectOptions::new())
        .filename(file)
        .locking_mode(SqliteLockingMode::Exclusive)
        .busy_timeout(Duration::ZERO);
    let locked = async {
        let mut db = options.connect().await?;
        let locked = sqlx::raw_sql("BEGIN EXCLUSIVE; COMMIT").execute(&mut db).await;
        db.close().await.and(locked)
    };
    !locked.await.is_err_and(|error| sqlite_code(&error) == Some(SQLITE_BUSY))
}
