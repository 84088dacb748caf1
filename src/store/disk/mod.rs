//! A SQLite database's file, and the files that the bot keeps beside it.

pub(super) mod checks;
pub(super) mod copies;
pub(super) mod journal;
pub(super) mod lock;
mod scrub;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use sqlx::SqlitePool;

pub(super) struct Disk {
    pub file: PathBuf,
    pub readers: SqlitePool,
    /// A draft has none.
    pub lock: Option<lock::Lock>,
    /// Kept until the end: closing any handle on the file would drop SQLite's locks on it.
    handle: Arc<Mutex<File>>,
    /// Erasures take turns at the journal, the copies and the scrub.
    pub turn: tokio::sync::Mutex<()>,
}

impl Disk {
    pub fn new(file: &Path, readers: SqlitePool) -> io::Result<Self> {
        let handle = Arc::new(File::options().read(true).write(true).open(file)?.into());
        Ok(Self { file: resolved(file), readers, lock: None, handle, turn: Default::default() })
    }
}

/// If the database is a link, SQLite's files and ours are beside its target.
pub(super) fn resolved(file: &Path) -> PathBuf {
    file.canonicalize().ok().filter(|_| file.is_symlink()).unwrap_or_else(|| file.into())
}

/// The file's name with `suffix` added, as SQLite names its `-wal`.
pub(super) fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Makes `new` as private as the database, and its owner's.
pub(super) fn inherit(database: &Path, new: &Path) -> io::Result<()> {
    let Ok(old) = database.metadata() else { return Ok(()) };
    // Root may be acting for a service's user. Nobody else can give a file away.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        chown(new, Some(old.uid()), Some(old.gid())).ok();
    }
    fs::set_permissions(new, old.permissions())
}

/// Where a copy of the database is made, until it is whole. Only the lock's holder may use it.
pub(super) fn fresh_draft(file: &Path) -> PathBuf {
    let draft = beside(file, "-partial");
    for suffix in ["", "-wal", "-shm", "-journal"] {
        fs::remove_file(beside(&draft, suffix)).ok();
    }
    draft
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    tokio::task::spawn_blocking(work).await?
}
