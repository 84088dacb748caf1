//! A SQLite database's file, and the files that the bot keeps beside it. Only SQLite reads or
//! writes their pages.

pub(super) mod checks;
pub(super) mod copies;
pub(super) mod draft;
pub(super) mod identity;
pub(super) mod lock;
pub(super) mod stamp;
pub(super) mod vacuum;

use std::path::{Path, PathBuf};

use identity::Identity;
use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqlitePoolOptions},
};

/// More links than this in a row are a loop, which opening the file then reports.
const MOST_LINKS: usize = 40;

pub(super) struct Disk {
    pub file: PathBuf,
    pub identity: Identity,
    pub readers: SqlitePool,
    /// A draft has none.
    pub lock: Option<lock::Lock>,
    /// Held while the kept copies are changed.
    pub copies: tokio::sync::Mutex<()>,
}

/// The path with its links followed, even one whose target does not exist yet. SQLite keeps its
/// files beside the target, and so must we.
pub(super) fn resolved(file: &Path) -> PathBuf {
    let mut file = file.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = file.read_link() else { break };
        file = file.with_file_name("").join(target);
    }
    let linked_folder = file.parent().filter(|folder| folder.ancestors().any(Path::is_symlink));
    match linked_folder.and_then(|folder| folder.canonicalize().ok()).zip(file.file_name()) {
        Some((folder, name)) => folder.join(name),
        None => file,
    }
}

/// The file's name with `suffix` added, as SQLite names its `-wal`.
pub(super) fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// For any connection that writes. Without `fullfsync`, macOS leaves a sync in the disk's cache.
pub(super) fn for_writing(options: SqliteConnectOptions) -> SqliteConnectOptions {
    options.pragma("secure_delete", "ON").pragma("fullfsync", "ON")
}

/// It connects when it is first asked to, and stays connected until it is closed.
pub(super) fn pool(options: SqliteConnectOptions, connections: u32) -> SqlitePool {
    SqlitePoolOptions::new()
        .max_connections(connections)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .connect_lazy_with(options)
}
