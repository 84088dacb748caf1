//! Which servers have the bot, and how long their data outlives its stay.

use std::collections::HashSet;

use super::{
    Result, Store,
    sql::{Arg, Connection},
    tables::TABLES,
};
use crate::model::{GuildId, Shards, Time};

const KEPT_AFTER_LEAVING_SECONDS: i64 = 30 * 86_400;
/// A departed server's games are deleted this many at a time, so that no move waits long.
const PURGE_BATCH: u32 = 200;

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
    pub async fn note_roll_call(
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
            disk.expire_copies();
        }
        let sql =
            format!("SELECT guild_id FROM servers WHERE left_at < $4 AND {} LIMIT 1", Shards::SQL);
        let args = [shards.args(), vec![Arg::int(now.plus_seconds(-KEPT_AFTER_LEAVING_SECONDS).0)]]
            .concat();
        loop {
            let Some(row) = self.reader().await?.row(&sql, &args).await? else { return Ok(()) };
            let guild = GuildId(row.id("guild_id")?);
            while self.write(move |db| Box::pin(purge_games(db, guild))).await? > 0 {}
            if let Some(disk) = &self.disk {
                disk.delete_from_copies(&from_tables(), &[Arg::id(guild)]).await;
            }
            self.write(move |db| {
                Box::pin(async move {
                    for sql in from_tables() {
                        db.execute(&sql, &[Arg::id(guild)]).await?;
                    }
                    Ok(())
                })
            })
            .await?;
        }
    }
}

/// Deletes one batch, and returns its size.
async fn purge_games(db: &mut Connection, guild: GuildId) -> Result<usize> {
    let batch = format!("SELECT id FROM games WHERE guild_id = $1 LIMIT {PURGE_BATCH}");
    let batch = db.rows(&batch, &[Arg::id(guild)]).await?;
    for game in &batch {
        let id = [Arg::Int(game.get("id")?)];
        db.execute("DELETE FROM results WHERE game_id = $1", &id).await?;
        db.execute("DELETE FROM games WHERE id = $1", &id).await?;
    }
    Ok(batch.len())
}

/// Takes the server `$1` out of every table.
fn from_tables() -> Vec<String> {
    let first = [
        "DELETE FROM results WHERE game_id IN (SELECT id FROM games WHERE guild_id = $1)",
        "DELETE FROM games WHERE guild_id = $1",
        "UPDATE attempts SET guild_id = 0 WHERE guild_id = $1",
    ];
    let own = TABLES.iter().filter(|table| table.goes_with_server);
    let rest = own.map(|table| format!("DELETE FROM {} WHERE guild_id = $1", table.name));
    first.map(String::from).into_iter().chain(rest).collect()
}
