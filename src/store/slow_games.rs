//! Finding the slow games that wait in the database.

use super::{
    Result, Store,
    record::read_place,
    sql::{Arg, Row},
};
use crate::model::{ChannelId, GameId, Place, Shards, Time};

impl Store {
    /// The slow games that need a tick by `now`.
    pub async fn waking_games(
        &self,
        shards: &Shards,
        now: Time,
        most: usize,
    ) -> Result<Vec<(GameId, Place)>> {
        self.slow_games("wake_at", shards, now, most).await
    }

    /// The slow games whose deadlines do not yet allow for an outage that ended at `end`.
    pub async fn games_owed_time(
        &self,
        shards: &Shards,
        end: Time,
        most: usize,
    ) -> Result<Vec<(GameId, Place)>> {
        self.slow_games("clock_from", shards, Time(end.0 - 1), most).await
    }

    async fn slow_games(
        &self,
        column: &str,
        shards: &Shards,
        by: Time,
        most: usize,
    ) -> Result<Vec<(GameId, Place)>> {
        let sql = format!(
            "SELECT id, guild_id, channel_id FROM games WHERE {column} <= $4 AND {} ORDER BY {column} LIMIT {most}",
            Shards::SQL
        );
        let args = [shards.args(), vec![Arg::int(by.0)]].concat();
        let read = |row: &Row| Ok((GameId(row.id("id")?), read_place(row)?));
        self.read_quickly(&sql, &args, read).await
    }

    pub async fn slow_games_in(&self, channel: ChannelId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE wake_at IS NOT NULL AND channel_id = $1";
        self.read_quickly(sql, &[Arg::id(channel)], |row| row.id("id").map(GameId)).await
    }
}
