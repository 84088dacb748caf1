//! The copies that the bot keeps by itself: from before an upgrade, and from before a restore.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{Disk, blocking, scrub};
use crate::store::{
    Result,
    sql::{Arg, query},
};

pub const UPGRADED: &str = "-format-";
pub const REPLACED: &str = "-replaced-";
pub const DAYS_KEPT: u64 = 30;

impl Disk {
    /// The copies, each with a name that ends in a number and then one of `endings`.
    fn copies(&self, endings: &[&str]) -> Vec<PathBuf> {
        let file = std::path::absolute(&self.file).unwrap_or_default();
        let own_name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_copy = |path: &Path| {
            let rest = path.file_name()?.to_str()?.strip_prefix(&*own_name)?;
            let number = rest.strip_prefix(UPGRADED).or(rest.strip_prefix(REPLACED))?;
            endings.iter().find_map(|ending| number.strip_suffix(ending)?.parse::<u32>().ok())
        };
        let entries = file.parent().and_then(|folder| folder.read_dir().ok());
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| is_copy(path).is_some()).collect()
    }

    pub fn expire_copies(&self) {
        for copy in self.copies(&["", "-wal", "-shm"]) {
            let age = copy.metadata().ok().and_then(|file| file.modified().ok()?.elapsed().ok());
            if age > Some(Duration::from_secs(DAYS_KEPT * 86_400)) {
                match fs::remove_file(&copy) {
                    Ok(()) => tracing::info!("deleted {}, after {DAYS_KEPT} days", copy.display()),
                    Err(error) => tracing::warn!(%error, "cannot delete {}", copy.display()),
                }
            }
        }
    }

    pub async fn delete_from_copies(&self, statements: &[String], args: &[Arg]) {
        let _turn = self.turn.lock().await;
        for copy in self.copies(&[""]) {
            delete_from(&copy, statements, args).await;
        }
    }
}

/// Runs the statements that fit the copy's format, which stays as it is, and leaves no trace of
/// what they delete. A damaged copy is left to expire.
pub async fn delete_from(copy: &Path, statements: &[String], args: &[Arg]) {
    let deleted = async {
        let before = copy.metadata()?;
        // SQLite would delete the log of an empty file.
        if before.len() == 0 {
            return Ok(());
        }
        let options = SqliteConnectOptions::new().filename(copy).pragma("secure_delete", "ON");
        let mut db = options.disable_statement_logging().connect().await?;
        for sql in statements {
            match query!(sql.as_str(), args).execute(&mut db).await {
                Err(error) if error.to_string().contains("no such") => {}
                outcome => _ = outcome?,
            }
        }
        db.close().await?;
        let copy = copy.to_owned();
        let blanked = blocking(move || {
            let mut file = File::options().read(true).write(true).open(copy)?;
            scrub::blank(&mut file, 0..before.len())?;
            file.sync_data()?;
            // Its age counts from when it was made.
            file.set_modified(before.modified()?)
        });
        Result::Ok(blanked.await?)
    };
    if let Err(error) = deleted.await {
        let copy = copy.display();
        tracing::warn!(%error, "cannot delete data from {copy}, which is kept for up to {DAYS_KEPT} days");
    }
}
