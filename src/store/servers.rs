//! Which servers have the bot, and how long their data outlives its stay.

use std::collections::HashSet;

use super::{
    Result, Store,
    disk::copies::{self, if_in_format},
    games::OPEN,
    sql::{Arg, Connection, Row, placeholders},
    tables::TABLES,
};
use crate::model::{GuildId, Shards, Time};

const KEPT_AFTER_LEAVING_SECONDS: i64 = 30 * 86_400;
/// A departed server's games are deleted this many at a time, so that no move waits long.
const PURGE_BATCH: usize = 100;

impl Store {
    /// Notes that the bot is in these servers or, given a time, that it left them then.
    pub async fn note_membership(&self, guilds: &[GuildId], left_at: Option<Time>) -> Result<()> {
        for batch in guilds.chunks(200) {
            let rows: Vec<_> = (2..2 + batch.len()).map(|n| format!("(${n}, $1)")).collect();
            let sql = format!(
                "INSERT INTO servers (guild_id, left_at) VALUES {} ON CONFLICT (guild_id) DO UPDATE SET left_at = $1",
                rows.join(", ")
            );
            let mut args = vec![Arg::maybe_time(left_at)];
            args.extend(batch.iter().copied().map(Arg::id));
            self.execute(&sql, &args).await?;
        }
        Ok(())
    }

    /// Catches up on joins and removals that happened while a shard was offline.
    pub async fn sync_membership(
        &self,
        shard: &Shards,
        present: &HashSet<GuildId>,
        now: Time,
    ) -> Result<()> {
        let sql = format!("SELECT guild_id FROM servers WHERE left_at IS NULL AND {}", Shards::SQL);
        let rows = self.reader().await?.rows(&sql, &shard.args()).await?;
        let known = rows
            .iter()
            .map(|row| row.id("guild_id").map(GuildId))
            .collect::<Result<HashSet<_>>>()?;
        self.note_membership(&Vec::from_iter(present - &known), None).await?;
        self.note_membership(&Vec::from_iter(&known - present), Some(now)).await
    }

    /// Deletes everything of the servers that the bot left long enough ago, and its own old copies.
    pub async fn purge_departed(&self, shards: &Shards, now: Time) -> Result<()> {
        if let Some(disk) = &self.disk {
            copies::expire(&disk.file);
        }
        let sql = format!("SELECT guild_id FROM servers WHERE left_at < $4 AND {}", Shards::SQL);
        let args = [shards.args(), vec![Arg::int(now.plus_seconds(-KEPT_AFTER_LEAVING_SECONDS).0)]]
            .concat();
        let read = |row: &Row| row.id("guild_id").map(GuildId);
        let departed = self.reader().await?.read_all(&sql, &args, read).await?;
        if departed.is_empty() {
            return Ok(());
        }
        for &guild in &departed {
            self.purge(guild).await?;
        }
        self.clear_caches();
        let guilds = departed.clone();
        self.delete_from_copies(move |copy| Box::pin(purge_copy(copy, guilds))).await?;
        // Their rows in `servers` go last, so that a failure is tried again.
        for guild in departed {
            self.execute("DELETE FROM servers WHERE guild_id = $1", &[Arg::id(guild)]).await?;
        }
        Ok(())
    }

    async fn purge(&self, guild: GuildId) -> Result<()> {
        let own = [Arg::id(guild)];
        // Each condition is that of an index.
        for games in [OPEN, "ended_at IS NOT NULL"] {
            let sql =
                format!("SELECT id FROM games WHERE guild_id = $1 AND {games} LIMIT {PURGE_BATCH}");
            loop {
                let read = |row: &Row| row.get("id").map(Arg::Int);
                let ids = self.reader().await?.read_all(&sql, &own, read).await?;
                if ids.is_empty() {
                    break;
                }
                self.write(move |db| Box::pin(delete_games(db, ids))).await?;
            }
        }
        for (table, change) in changes().filter(|&(table, _)| table != "servers") {
            self.in_batches(&change, table, "guild_id = $1", &own).await?;
        }
        Ok(())
    }
}

async fn delete_games(db: &mut Connection, mut ids: Vec<Arg>) -> Result<()> {
    // Padded, so that every batch uses the same prepared statements.
    ids.resize(PURGE_BATCH, Arg::Int(None));
    let list = placeholders(1, PURGE_BATCH);
    db.execute(&format!("DELETE FROM results WHERE game_id IN ({list})"), &ids).await?;
    db.execute(&format!("DELETE FROM games WHERE id IN ({list})"), &ids).await.map(drop)
}

async fn purge_copy(copy: &mut Connection, guilds: Vec<GuildId>) -> Result<()> {
    let games = [
        "DELETE FROM results WHERE game_id IN (SELECT id FROM games WHERE guild_id = $1)",
        "DELETE FROM games WHERE guild_id = $1",
    ];
    let rest = changes().map(|(_, change)| format!("{change} WHERE guild_id = $1"));
    for sql in games.map(String::from).into_iter().chain(rest) {
        for &guild in &guilds {
            if_in_format(copy.execute(&sql, &[Arg::id(guild)]).await)?;
        }
    }
    Ok(())
}

/// Each table but those of games, with what is done to a departed server's rows of it.
fn changes() -> impl Iterator<Item = (&'static str, String)> {
    let own = TABLES.iter().filter(|table| table.goes_with_server);
    let deletions = own.map(|table| (table.name, format!("DELETE FROM {}", table.name)));
    deletions.chain([("attempts", "UPDATE attempts SET guild_id = 0".into())])
}
