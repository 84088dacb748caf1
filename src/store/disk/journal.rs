//! The table `erased`, kept outside the database too, so that an older database can learn of it.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;

use super::{Disk, beside, blocking, inherit};
use crate::{
    model::Time,
    store::{Result, Store, pseudonyms::Key, sql::Row},
};

const HEADING: &str = "tictactoe-bot erasures ";
const END: &str = "end";
const HASH_DIGITS: usize = 16;

/// As much as could be read.
pub struct Journal {
    pub path: PathBuf,
    pub is_found: bool,
    pub key: Option<Key>,
    entries: HashMap<i64, Time>,
    is_whole: bool,
}

impl Journal {
    pub fn read(database: &Path) -> anyhow::Result<Self> {
        let path = path(database);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.with_context(|| format!("cannot read {}", path.display()))?),
        };
        let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
        let mut lines = text.trim_start_matches('\u{feff}').trim_end().lines();
        let key = lines.next().and_then(|line| Key::parse(line.strip_prefix(HEADING)?));
        let entries: HashMap<_, _> = lines.clone().filter_map(read_entry).collect();
        let is_whole = lines.skip(entries.len()).eq([END]);
        Ok(Self { path, is_found: bytes.is_some(), key, entries, is_whole })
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

    /// When each person was erased, of those whose erasure this database has not seen.
    pub async fn news_for(&self, store: &Store) -> Result<HashMap<i64, Time>> {
        let known = store.erased().await?;
        let mut news = self.entries.clone();
        news.retain(|who, at| self.key == Some(store.key) && known.get(who) < Some(at));
        Ok(news)
    }
}

fn path(database: &Path) -> PathBuf {
    beside(database, "-erasures")
}

fn read_entry(line: &str) -> Option<(i64, Time)> {
    let (at, hash) = line.split_once(' ').filter(|(_, hash)| hash.len() == HASH_DIGITS)?;
    Some((u64::from_str_radix(hash, 16).ok()?.cast_signed(), Time(at.parse().ok()?)))
}

impl Store {
    async fn erased(&self) -> Result<HashMap<i64, Time>> {
        let read = |row: &Row| Ok((row.get("pseudonym")?, Time(row.get("erased_at")?)));
        let rows = self.reader().await?.read_all("SELECT * FROM erased", &[], read).await?;
        Ok(rows.into_iter().collect())
    }

    /// Writes it afresh, and puts it in place only when it is whole.
    pub(in crate::store) async fn save_journal(&self) -> Result<()> {
        let Some(Disk { file, turn, lock: Some(_), .. }) = &self.disk else { return Ok(()) };
        let _turn = turn.lock().await;
        let mut text = format!("{HEADING}{}\n", self.key.hex());
        for (who, Time(at)) in self.erased().await? {
            text += &format!("{at} {who:0HASH_DIGITS$x}\n");
        }
        let database = file.clone();
        let saved = blocking(move || {
            let draft = beside(&path(&database), "-partial");
            let mut file = File::create(&draft)?;
            inherit(&database, &draft)?;
            writeln!(file, "{text}{END}")?;
            file.sync_all()?;
            fs::rename(draft, path(&database))
        });
        Ok(saved.await?)
    }
}
