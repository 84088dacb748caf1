//! Positions from people's own games that they have tried again, and when those come back.

use super::{
    Result, Store,
    sql::{Arg, Row},
};
use crate::{
    model::{GameId, Time, UserId, puzzle::Recall},
    rules::Variant,
};

/// `$2` is a variant, or empty for any.
const OF_VARIANT: &str = "($2 = '' OR variant = $2)";

fn own(user: UserId, variant: Option<Variant>, last: i64) -> [Arg; 3] {
    [Arg::id(user), Arg::text(variant.map_or("", Variant::id)), Arg::int(last)]
}

fn key(user: UserId, game: GameId, ply: usize) -> Vec<Arg> {
    vec![Arg::id(user), Arg::id(game), Arg::int(ply as i64)]
}

impl Store {
    /// The person's finished games in every server, the newest first.
    pub async fn recent_games(
        &self,
        user: UserId,
        variant: Option<Variant>,
        most: u8,
    ) -> Result<Vec<GameId>> {
        let sql = format!(
            "SELECT game_id FROM results WHERE user_id = $1 AND {OF_VARIANT} ORDER BY ended_at DESC LIMIT $3"
        );
        let args = own(user, variant, most.into());
        self.reader().await?.read_all(&sql, &args, |row| row.id("game_id").map(GameId)).await
    }

    /// The game and the ply of the newest position that is due to come back.
    pub async fn due_retry(
        &self,
        user: UserId,
        variant: Option<Variant>,
        now: Time,
    ) -> Result<Option<(GameId, usize)>> {
        let sql = format!(
            "SELECT game_id, ply FROM retries JOIN games ON games.id = game_id
            WHERE user_id = $1 AND {OF_VARIANT} AND due_at <= $3 ORDER BY game_id DESC, ply LIMIT 1"
        );
        let read = |row: &Row| Ok((GameId(row.id("game_id")?), row.number("ply")?));
        Ok(self.read_quickly(&sql, &own(user, variant, now.0), read).await?.pop())
    }

    /// `None` if the position has never been tried.
    pub async fn recall(&self, user: UserId, game: GameId, ply: usize) -> Result<Option<Recall>> {
        let sql = "SELECT due_at FROM retries WHERE user_id = $1 AND game_id = $2 AND ply = $3";
        let read =
            |row: &Row| Ok(row.maybe_number("due_at")?.map(Time).map_or(Recall::Never, Recall::At));
        Ok(self.read_quickly(sql, &key(user, game, ply), read).await?.pop())
    }

    /// Does nothing if the person has been erased from the game meanwhile.
    pub async fn set_recall(
        &self,
        user: UserId,
        game: GameId,
        ply: usize,
        recall: Recall,
    ) -> Result<()> {
        let sql = "INSERT INTO retries (user_id, game_id, ply, guild_id, due_at)
            SELECT $1, id, $3, guild_id, $4 FROM games WHERE id = $2 AND $1 IN (host_id, guest_id)
            ON CONFLICT (user_id, game_id, ply) DO UPDATE SET due_at = $4";
        let mut args = key(user, game, ply);
        args.push(Arg::maybe_time(if let Recall::At(due) = recall { Some(due) } else { None }));
        self.execute(sql, &args).await.map(drop)
    }
}
