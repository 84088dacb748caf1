//! One person's data: handed over, or erased.

use std::collections::BTreeMap;

use serde::{
    Serialize, Serializer,
    ser::{Error as _, SerializeMap},
};

use super::{
    Error, Result, Store,
    sql::{Arg, Row},
};
use crate::table::{Time, UserId};

/// The newest this many games fit in the 10 MiB that Discord lets a bot attach.
const MOST_EXPORTED: usize = 10_000;

impl Store {
    /// Every row that is about this person, as JSON.
    pub async fn export(&self, user: UserId) -> Result<Vec<u8>> {
        let (mut tables, mut complete) = (BTreeMap::new(), true);
        for (table, filter) in [
            ("games", "host_id = $1 OR guest_id = $1 ORDER BY id DESC"),
            ("results", "user_id = $1 ORDER BY ended_at DESC"),
            ("tallies", "user_id = $1"),
            ("ratings", "user_id = $1"),
        ] {
            let sql = format!("SELECT * FROM {table} WHERE {filter} LIMIT {}", MOST_EXPORTED + 1);
            let mut rows = self.reader().await?.rows(&sql, &[Arg::id(user)]).await?;
            complete &= rows.len() <= MOST_EXPORTED;
            rows.truncate(MOST_EXPORTED);
            tables.insert(table, rows);
        }
        let export = Export {
            user_id: user.to_string(),
            times: "milliseconds since 1970",
            complete,
            tables,
        };
        serde_json::to_vec(&export).map_err(|error| Error::Unreadable(error.to_string()))
    }

    /// Takes the person's id out of every table. Their opponents keep their games and totals.
    pub async fn erase(&self, user: UserId, now: Time) -> Result<()> {
        let mut db = self.transaction().await?;
        let call_off = "UPDATE games SET state = CASE state WHEN 'invited' THEN 'cancelled' ELSE 'called_off' END,
                ended_at = $2, deadline = NULL, token = NULL, token_at = NULL, version = version + 1
            WHERE (host_id = $1 OR guest_id = $1) AND state IN ('invited', 'playing')";
        db.execute(call_off, &[Arg::id(user), Arg::int(now.0)]).await?;
        // The new revision stops any process that still has the game in memory from writing it back.
        for sql in [
            "DELETE FROM games WHERE host_id = $1 AND guest_id IS NULL",
            "DELETE FROM games WHERE guest_id = $1 AND host_id IS NULL",
            "UPDATE games SET host_id = NULL, revision = revision + 1 WHERE host_id = $1",
            "UPDATE games SET guest_id = NULL, revision = revision + 1 WHERE guest_id = $1",
            "UPDATE results SET opponent_id = NULL WHERE opponent_id = $1",
            "DELETE FROM results WHERE user_id = $1",
            "DELETE FROM tallies WHERE user_id = $1",
            "DELETE FROM ratings WHERE user_id = $1",
        ] {
            db.execute(sql, &[Arg::id(user)]).await?;
        }
        if matches!(self, Self::Sqlite { .. }) {
            db.execute("INSERT INTO erasures (erased_at) VALUES ($1)", &[Arg::int(now.0)]).await?;
        }
        db.commit().await
    }

    /// Rewrites a SQLite file after an erasure. `secure_delete` blanks deleted rows at once, but
    /// not the stale copies that rebalancing a page leaves behind.
    pub(super) async fn scrub(&self) {
        let Self::Sqlite { file: Some(_), .. } = self else { return };
        let scrubbed = async {
            let mut db = self.writer().await?;
            if db.count("SELECT COUNT(*) AS n FROM erasures", &[]).await? > 0 {
                db.execute("VACUUM", &[]).await?;
                let checkpoint =
                    db.row("PRAGMA wal_checkpoint(TRUNCATE)", &[]).await?.ok_or(Error::Slow)?;
                if checkpoint.get::<i64>("busy")? != 0 {
                    return Err(Error::Slow);
                }
                db.execute("DELETE FROM erasures", &[]).await?;
            }
            Ok(())
        };
        if let Err(error) = scrubbed.await {
            tracing::warn!(%error, "erased data will be scrubbed from the file at the next stop or start");
        }
    }
}

#[derive(Serialize)]
struct Export {
    user_id: String,
    times: &'static str,
    complete: bool,
    #[serde(flatten)]
    tables: BTreeMap<&'static str, Vec<Row>>,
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
