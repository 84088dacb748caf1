//! The one way to put a file in place: whole, by one rename, and as private as its original.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{beside, folder_of};

const PARTIAL: &str = "-partial";
/// Of the draft itself, and of the files that SQLite may keep beside it.
pub const ENDINGS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// Whether a name that is a target's with this `suffix` is one of its drafts.
pub fn is_draft(suffix: &str) -> bool {
    let Some(rest) = suffix.strip_prefix(PARTIAL) else { return false };
    let ending = rest.trim_start_matches('-').trim_start_matches(|c: char| c.is_ascii_digit());
    ENDINGS.contains(&rest) || ENDINGS.contains(&ending)
}

/// A file that is being written. Unless it is put in place, it goes when this is dropped.
pub struct Draft {
    pub path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// An empty file. With no `originals` that exist, only its owner may read it.
    pub fn new(target: &Path, originals: &[&Path]) -> io::Result<Self> {
        let name = format!("{PARTIAL}-{}", rand::random::<u32>());
        let draft = Self { path: beside(target, &name), target: target.into() };
        open_like(&draft.path, originals)?;
        Ok(draft)
    }

    /// Once this returns, a power cut loses neither the file nor its name.
    pub fn put_in_place(self) -> io::Result<()> {
        File::options().write(true).open(&self.path)?.sync_all()?;
        fs::rename(&self.path, &self.target)?;
        // Windows cannot open a folder, and some network file systems cannot sync one.
        match File::open(folder_of(&self.target)).map(|folder| folder.sync_all()) {
            Ok(Err(error)) if error.kind() != io::ErrorKind::InvalidInput => Err(error),
            _ => Ok(()),
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        for suffix in ENDINGS {
            fs::remove_file(beside(&self.path, suffix)).ok();
        }
    }
}

/// Opens or creates a file that nobody may read who cannot read every one of `originals`, and that
/// belongs to the owner of the first or, if that is missing, of its folder.
#[cfg(unix)]
pub fn open_like(path: &Path, originals: &[&Path]) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
    const OWNER: u32 = 0o600;
    let mut options = File::options();
    let file = options.read(true).write(true).create(true).mode(OWNER).open(path)?;
    let owned = |first: &&Path| first.metadata().or_else(|_| folder_of(first).metadata()).ok();
    // Root may be acting for a service's user. Nobody else can give a file away.
    fchown(&file, originals.first().and_then(owned).map(|owned| owned.uid()), None).ok();
    let originals: Vec<_> = originals.iter().filter_map(|path| path.metadata().ok()).collect();
    let Some(first) = originals.first() else { return Ok(file) };
    let allowed = if fchown(&file, None, Some(first.gid())).is_ok() { 0o666 } else { 0o606 };
    let mode = originals.iter().fold(allowed, |mode, original| mode & original.mode());
    // A file system that has no modes refuses this.
    file.set_permissions(PermissionsExt::from_mode(mode | OWNER)).ok();
    Ok(file)
}

/// Here a file takes its permissions from its folder.
#[cfg(not(unix))]
pub fn open_like(path: &Path, _originals: &[&Path]) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
