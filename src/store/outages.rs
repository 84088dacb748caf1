//! When each shard or server was down.

use std::time::Duration;

use super::{
    Result, Store,
    record::scope,
    sql::{Arg, Row},
};
use crate::model::{GuildId, Time};

const HEARTBEAT: &str =
    "INSERT INTO heartbeats (shard_id, shard_count, alive_at) VALUES ($1, $2, $3)
    ON CONFLICT (shard_id, shard_count) DO UPDATE SET alive_at = $3";
/// No slow game goes this long without a tick.
const OUTAGE_KEPT_SECONDS: i64 = 60 * 86_400;

impl Store {
    /// Shows whether the database takes writes. It uses a row that belongs to no shard.
    pub async fn try_write(&self, now: Time) -> Result<()> {
        self.execute(HEARTBEAT, &[Arg::int(0), Arg::int(0), Arg::int(now.0)]).await.map(drop)
    }

    /// Notes that a shard is up. If it came `back_at` some time, the time until then since it
    /// last was up is an outage, and its length is returned.
    pub async fn note_alive(
        &self,
        id: u16,
        count: u16,
        now: Time,
        back_at: Option<Time>,
    ) -> Result<Duration> {
        let shard = [Arg::int(id), Arg::int(count), Arg::int(now.0)];
        self.write(move |db| Box::pin(async move {
            // After a change of `shard_count`, the shards from before stand in for this one.
            let sql = "SELECT MAX(alive_at) AS at FROM heartbeats WHERE shard_count > 0 AND (shard_id = $1 OR shard_count <> $2)";
            let last = db.read_all(sql, &shard[..2], |row| row.get::<Option<i64>>("at")).await?.pop().flatten();
            let outage = last.map(Time).zip(back_at).filter(|(began, ended)| began < ended);
            if let Some((began, ended)) = outage {
                let sql = "INSERT INTO outages (shard_id, shard_count, ended_at, began_at) VALUES ($1, $2, $3, $4)";
                db.execute(sql, &[&shard[..2], &[Arg::int(ended.0), Arg::int(began.0)]].concat()).await?;
                db.execute("DELETE FROM outages WHERE ended_at < $1", &[Arg::int(began.plus_seconds(-OUTAGE_KEPT_SECONDS).0)]).await?;
            }
            db.execute(HEARTBEAT, &shard).await?;
            Ok(outage.map_or(Duration::ZERO, |(began, ended)| ended.since(began)))
        }))
        .await
    }

    /// Notes that Discord had a server down for at least this time.
    pub async fn note_server_outage(&self, guild: GuildId, began: Time, ended: Time) -> Result<()> {
        let outage = [Arg::id(guild), Arg::int(began.0), Arg::int(ended.0)];
        let expired = [Arg::id(guild), Arg::int(began.plus_seconds(-OUTAGE_KEPT_SECONDS).0)];
        self.write(move |db| {
            Box::pin(async move {
                db.execute(
                    "DELETE FROM server_outages WHERE guild_id = $1 AND ended_at < $2",
                    &expired,
                )
                .await?;
                let sql =
                    "INSERT INTO server_outages (guild_id, began_at, ended_at) VALUES ($1, $2, $3)
                ON CONFLICT (guild_id, began_at) DO UPDATE SET ended_at = $3";
                db.execute(sql, &outage).await.map(drop)
            })
        })
        .await
    }

    /// How long this server or its shard was down between `from` and `now`.
    pub async fn downtime(
        &self,
        guild: Option<GuildId>,
        from: Time,
        now: Time,
    ) -> Result<Duration> {
        let sql = "SELECT began_at, ended_at FROM outages WHERE ended_at > $2 AND ($1 >> 22) % shard_count = shard_id
            UNION ALL SELECT began_at, ended_at FROM server_outages WHERE guild_id = $1 AND ended_at > $2
            ORDER BY began_at";
        let times = |row: &Row| Ok((Time(row.get("began_at")?), Time(row.get("ended_at")?)));
        let mut downtime = Duration::ZERO;
        // Outages can overlap.
        let mut counted_to = from;
        for (began, ended) in
            self.read_quickly(sql, &[scope(guild), Arg::int(from.0)], times).await?
        {
            downtime += ended.min(now).since(began.max(counted_to));
            counted_to = counted_to.max(ended);
        }
        Ok(downtime)
    }
}
