//! Handing one person their data, in as many files as it takes.

use serde::{
    Serialize, Serializer,
    ser::{Error as _, SerializeMap},
};

use super::{
    Error, Result, Store,
    games::GAMES_OF,
    sql::{Arg, Row, placeholders},
    tables::TABLES,
};
use crate::model::UserId;

/// The export of more games than this is too slow to hold an answer back for.
const MOST_EXPORTED_QUICKLY: u32 = 100;
const BATCH: usize = 100;
/// In a table's `export`, where a batch of games' ids goes.
const GAMES: &str = "{games}";
/// An exclusion is about two people, and neither is told who the other is.
const OWN_PART_OF_EXCLUSION: &str = "guild_id, tournament_id, created_at,
    CASE WHEN user_id = $1 THEN user_id END AS user_id,
    CASE WHEN user_id = $1 THEN pseudonym END AS pseudonym,
    CASE WHEN moderator_id = $1 THEN moderator_id END AS moderator_id";

/// It holds no connection between files, so an upload may take its time.
pub struct Export<'a> {
    store: &'a Store,
    user: UserId,
    /// Those still to come, the oldest first.
    games: Vec<i64>,
    files: u32,
}

impl Store {
    pub async fn is_quick_to_export(&self, user: UserId) -> Result<bool> {
        let sql = format!(
            "SELECT COUNT(*) AS n FROM ({GAMES_OF} LIMIT {}) AS own",
            MOST_EXPORTED_QUICKLY + 1
        );
        Ok(self.reader().await?.count(&sql, &[Arg::id(user)]).await? <= MOST_EXPORTED_QUICKLY)
    }

    pub async fn export(&self, user: UserId) -> Result<Export<'_>> {
        let mut games = Vec::new();
        let keep = |row: Row| row.get(0).map(|id| games.push(id));
        let sql = format!("{GAMES_OF} UNION ALL SELECT id FROM games WHERE moderator_id = $1");
        self.reader().await?.each_row(&sql, &[Arg::id(user)], keep).await?;
        games.sort_unstable();
        games.dedup();
        Ok(Export { store: self, user, games, files: 0 })
    }
}

impl Export<'_> {
    pub fn is_complete(&self) -> bool {
        self.files > 0 && self.games.is_empty()
    }

    /// One JSON object, with the newest games still to come. It may pass `size` by a batch of them.
    /// The first also has every row that belongs to no game.
    pub async fn next_file(&mut self, size: usize) -> Result<Vec<u8>> {
        self.files += 1;
        let tables =
            TABLES.iter().filter_map(|table| Some((table.name, table.export?, Vec::new())));
        let mut tables: Vec<_> = tables.collect();
        for (table, filter, rows) in &mut tables {
            if self.files == 1 && !filter.contains(GAMES) {
                self.add(rows, table, filter, &[Arg::id(self.user)]).await?;
            }
        }
        while !self.games.is_empty() {
            let mut args = vec![Arg::id(self.user)];
            // Padded, so that every batch uses the same prepared statements.
            args.extend((0..BATCH).map(|_| Arg::Int(self.games.pop())));
            for (table, filter, rows) in &mut tables {
                if filter.contains(GAMES) {
                    let filter = filter.replace(GAMES, &placeholders(2, BATCH));
                    self.add(rows, table, &filter, &args).await?;
                }
            }
            if tables.iter().map(|(.., rows)| rows.len()).sum::<usize>() >= size {
                break;
            }
        }
        let heading = format!(
            r#"{{"user_id":"{}","times":"milliseconds since 1970","file":{},"complete":{}"#,
            self.user,
            self.files,
            self.is_complete()
        );
        // The largest table, which is the first, is not copied.
        let mut file = Vec::new();
        for (table, _, mut rows) in tables {
            let start = if file.is_empty() { &heading } else { "" };
            rows.splice(..0, format!(r#"{start},"{table}":["#).into_bytes());
            rows.push(b']');
            if file.is_empty() { file = rows } else { file.append(&mut rows) }
        }
        file.push(b'}');
        Ok(file)
    }

    async fn add(&self, json: &mut Vec<u8>, table: &str, filter: &str, args: &[Arg]) -> Result<()> {
        let write = |row: Row| {
            json.extend((!json.is_empty()).then_some(b','));
            serde_json::to_writer(&mut *json, &row)
                .map_err(|error| Error::Unreadable(error.to_string()))
        };
        let columns = if table == "exclusions" { OWN_PART_OF_EXCLUSION } else { "*" };
        let sql = format!("SELECT {columns} FROM {table} WHERE {filter}");
        self.store.reader().await?.each_row(&sql, args, write).await
    }
}

/// Leaves out tokens and empty columns.
impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (name, value) in self.fields().map_err(S::Error::custom)? {
            match value {
                _ if name.starts_with("token") => {}
                // Many JSON readers round numbers as large as ids.
                Arg::Int(Some(id)) if name.ends_with("id") || name == "next_game" => {
                    map.serialize_entry(name, &id.to_string())?
                }
                Arg::Int(Some(number)) => map.serialize_entry(name, &number)?,
                Arg::Real(Some(number)) => map.serialize_entry(name, &number)?,
                Arg::Text(Some(text)) => map.serialize_entry(name, &text)?,
                _ => {}
            }
        }
        map.end()
    }
}
