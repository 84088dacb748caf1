//! The table `erased`, kept in a file too, so that an older database can learn of it.

use std::{
    collections::HashMap,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use tokio::sync::Mutex;

use super::{
    Error, Result, Store,
    disk::{
        beside,
        copies::{JOURNAL, if_in_format},
        draft::Draft,
    },
    pseudonyms::Key,
    sql::{Connection, Row},
};
use crate::model::Time;

/// Its name in the working folder, when the database is PostgreSQL.
pub const OF_POSTGRES: &str = "postgres-erasures";
const HEADING: &str = "tictactoe-bot erasures ";
const END: &str = "end";
const HASH_DIGITS: usize = 16;

/// When each person, by their pseudonym, last erased their data.
pub type ErasureTimes = HashMap<i64, Time>;

/// As much as could be read.
#[derive(Default)]
pub struct Journal {
    pub path: PathBuf,
    pub is_found: bool,
    pub key: Option<Key>,
    entries: ErasureTimes,
    is_whole: bool,
}

/// Where a store keeps its journal.
pub struct JournalFile {
    path: PathBuf,
    /// A digest of the table, as it was last written out.
    saved: Mutex<Option<[i64; 2]>>,
}

impl JournalFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, saved: Mutex::default() }
    }
}

pub fn beside_file(database: &Path) -> PathBuf {
    beside(database, JOURNAL)
}

impl Journal {
    pub fn read(path: PathBuf) -> Result<Self> {
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.map_err(|error| Error::Journal(path.clone(), error.into()))?),
        };
        let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
        let mut lines = text.trim_start_matches('\u{feff}').trim_end().lines();
        let key = lines.next().and_then(|line| Key::parse(line.strip_prefix(HEADING)?));
        let entries: ErasureTimes = lines.clone().filter_map(read_entry).collect();
        let is_whole = lines.skip(entries.len()).eq([END]);
        Ok(Self { path, is_found: bytes.is_some(), key, entries, is_whole })
    }

    /// The same facts, from a database's own tables.
    pub async fn of_database(db: &mut Connection) -> Result<Self> {
        Ok(Self { key: Key::read(db).await?, entries: erasure_times(db).await?, ..Self::default() })
    }

    /// Why it may not tell this database of every erasure.
    pub fn fault(&self, store: &Store) -> Option<String> {
        let fault = match self.key {
            _ if !self.is_found => "was not found",
            Some(key) if key != store.key => "belongs to another database",
            Some(_) if self.is_whole => return None,
            _ => "is damaged or cut short",
        };
        Some(format!("the journal of erasures, {}, {fault}", self.path.display()))
    }

    /// Erases again whoever this database has not seen erased. Returns how many of them it held.
    pub async fn apply_to(&self, store: &Store) -> Result<usize> {
        if self.key != Some(store.key) {
            return Ok(0);
        }
        store.erase_again(&self.entries).await
    }
}

fn read_entry(line: &str) -> Option<(i64, Time)> {
    let (at, hash) = line.split_once(' ').filter(|(_, hash)| hash.len() == HASH_DIGITS)?;
    Some((u64::from_str_radix(hash, 16).ok()?.cast_signed(), Time(at.parse().ok()?)))
}

/// From a database of any format.
pub async fn erasure_times(db: &mut Connection) -> Result<ErasureTimes> {
    let read = |row: &Row| Ok((row.get("pseudonym")?, Time(row.get("erased_at")?)));
    Ok(if_in_format(db.read_all("SELECT * FROM erased", &[], read).await)?.into_iter().collect())
}

/// It changes whenever an erasure begins, and again when its rows are gone.
pub async fn digest(db: &mut Connection) -> Result<[i64; 2]> {
    let sql = "SELECT COUNT(*), CAST(COALESCE(SUM(erased_at), 0) AS BIGINT) FROM erased";
    let read = |row: &Row| Ok([row.get(0)?, row.get(1)?]);
    Ok(db.read_all(sql, &[], read).await?.pop().unwrap_or_default())
}

impl Store {
    /// Tells the database what only the journal knows, and then the journal what only the database
    /// does. It is one small read if the table is as it was last time.
    pub async fn sync_journal(&self) -> Result<()> {
        let Some(JournalFile { path, saved }) = &self.journal else { return Ok(()) };
        let mut saved = saved.lock().await;
        let now = Some(digest(&mut self.quick_reader().await?).await?);
        if now == *saved {
            return Ok(());
        }
        let journal = Journal::read(path.clone())?;
        let people = journal.apply_to(self).await?;
        if people > 0 {
            tracing::warn!(
                people,
                "the database was older than some erasures, which have been done again"
            );
        }
        let erased = erasure_times(&mut self.quick_reader().await?).await?;
        let fault = journal.fault(self);
        let is_set_aside = fault.is_some() && journal.is_found;
        let is_news = is_set_aside || !erased.is_empty();
        let text = self.journal_text(&erased);
        let database = self.disk.as_ref().map(|disk| disk.file.clone());
        let save = move || {
            if is_set_aside {
                fs::rename(&journal.path, beside(&journal.path, "-set-aside"))?;
            }
            let draft = Draft::new(&journal.path, database.as_deref().as_slice())?;
            fs::write(&draft.path, text)?;
            draft.put_in_place()
        };
        let written =
            tokio::task::spawn_blocking(save).await.unwrap_or_else(|error| Err(error.into()));
        written.map_err(|error| Error::Journal(path.clone(), error.into()))?;
        if let Some(fault) = fault.filter(|_| is_news) {
            tracing::warn!("{fault}. It has been written afresh, from the database");
        }
        *saved = now;
        Ok(())
    }

    fn journal_text(&self, erased: &ErasureTimes) -> String {
        let lines = erased.iter().map(|(who, Time(at))| format!("{at} {who:0HASH_DIGITS$x}\n"));
        format!("{HEADING}{}\n{}{END}\n", self.key.hex(), String::from_iter(lines))
    }
}
