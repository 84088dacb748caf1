//! The daily backups: a file for each day in one folder, of which the newest few are kept.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use jiff::civil::Date;
use sqlx::sqlite::SqliteConnectOptions;

use super::snapshot;
use crate::{
    model::local_time::read_date,
    store::{Store, disk::draft::is_draft},
};

const KEPT: usize = 7;
const ENDING: &str = ".db";

impl Store {
    /// Makes the backup of `today`, unless it is there, and then deletes the oldest.
    pub async fn back_up_daily(&self, folder: &Path, today: Date) -> Result<()> {
        let file = &self.disk.as_ref().context("the database is no SQLite file")?.file;
        let target = folder.join(format!("{today}{ENDING}"));
        let backed_up = async {
            fs::create_dir_all(folder)?;
            // A kill leaves its draft, which may hold the room that the next one needs.
            delete_unless_newest(folder, 0, |day, rest| day <= today && is_draft(rest))?;
            if !target.is_file() {
                // A file that was moved in beside the WAL would make a corrupt copy.
                self.check_file()?;
                let source = SqliteConnectOptions::new().filename(file).read_only(true);
                snapshot(&source, &target, &[file]).await?.put_in_place()?;
                tracing::info!("backed up to {}", target.display());
            }
            delete_unless_newest(folder, KEPT - 1, |day, rest| day < today && rest.is_empty())
        };
        backed_up.await.with_context(|| format!("cannot back up to {}", target.display()))
    }
}

/// Of the files whose names begin as a backup's. `is_meant` gets the day, and the rest of the name.
fn delete_unless_newest(
    folder: &Path,
    kept: usize,
    is_meant: impl Fn(Date, &str) -> bool,
) -> Result<()> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if let Some((written, rest)) = name.split_once(ENDING)
            && read_date(written).is_some_and(|day| is_meant(day, rest))
            && entry.file_type()?.is_file()
        {
            files.push(entry.path());
        }
    }
    files.sort();
    for file in files.iter().rev().skip(kept) {
        fs::remove_file(file).with_context(|| format!("cannot delete {}", file.display()))?;
    }
    Ok(())
}
