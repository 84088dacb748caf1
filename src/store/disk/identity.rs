//! Whether the database's names still lead to the files that SQLite has open. It would go on
//! writing to a file that was deleted or replaced, and all of that would be lost.

use std::path::{Path, PathBuf};

use super::beside;
use crate::store::{Error, Result};

/// Tells a file from any other that has had its name.
pub type FileId = (u64, u128);

#[derive(Clone)]
pub struct Identity {
    /// The database, then its WAL.
    paths: [PathBuf; 2],
    pub ids: [Option<FileId>; 2],
}

impl Identity {
    pub fn of(database: &Path) -> Self {
        let paths = [database.into(), beside(database, "-wal")];
        Self { ids: paths.each_ref().map(|path| file_id(path)), paths }
    }

    pub fn check(&self) -> Result<()> {
        let is_same = self.paths.each_ref().map(|path| file_id(path)) == self.ids;
        is_same.then_some(()).ok_or(Error::Gone)
    }
}

fn file_id(path: &Path) -> Option<FileId> {
    let file = path.metadata().ok()?;
    #[cfg(unix)]
    let inode = std::os::unix::fs::MetadataExt::ino(&file);
    #[cfg(not(unix))]
    let inode = 0;
    let created = file.created().ok().and_then(|at| at.duration_since(std::time::UNIX_EPOCH).ok());
    Some((inode, created.unwrap_or_default().as_nanos()))
}
