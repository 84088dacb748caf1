//! Puzzle streaks. They follow from the attempts, and are repeated in `puzzle_players` so that a server
//! can rank them.

use super::{
    Result, Store,
    puzzles::read_status,
    sql::{Arg, Connection, Row},
};
use crate::model::{
    GuildId, UserId,
    puzzle::{Status, Streak},
};

const DAILY_ATTEMPTS: &str =
    "SELECT puzzle, misses, is_solved FROM attempts WHERE user_id = $1 AND puzzle >= 0";

fn read_day(row: &Row) -> Result<(i64, Status)> {
    Ok((row.get("puzzle")?, read_status(row)?))
}

impl Store {
    /// How each daily puzzle that the person opened has gone.
    pub async fn daily_attempts(&self, user: UserId) -> Result<Vec<(i64, Status)>> {
        self.read_quickly(DAILY_ATTEMPTS, &[Arg::id(user)], read_day).await
    }
}

/// The person has opened a daily puzzle in this server.
pub(super) async fn list_in(
    db: &mut Connection,
    guild: GuildId,
    user: UserId,
    today: i64,
) -> Result<()> {
    let sql =
        "INSERT INTO puzzle_players (user_id, guild_id, streak, live_until) VALUES ($1, $2, 0, 0)
        ON CONFLICT (user_id, guild_id) DO NOTHING";
    if db.execute(sql, &[Arg::id(user), Arg::id(guild)]).await? > 0 {
        refresh(db, user, today).await?;
    }
    Ok(())
}

pub(super) async fn refresh(db: &mut Connection, user: UserId, today: i64) -> Result<()> {
    let days = db.read_all(DAILY_ATTEMPTS, &[Arg::id(user)], read_day).await?;
    let live_until = today + i64::from(days.contains(&(today, Status::Solved)));
    let args = [Arg::id(user), Arg::int(Streak::new(&days, today).current), Arg::int(live_until)];
    db.queue("UPDATE puzzle_players SET streak = $2, live_until = $3 WHERE user_id = $1", &args)
        .await
}
