//! Attempts at puzzles.

use super::{
    Result, Store, puzzle_posts,
    record::scope,
    sql::{Arg, Row},
    streaks,
};
use crate::ai::puzzle::Served;
use crate::model::{
    GuildId, UserId,
    puzzle::{Attempt, MOST_MISSES, PuzzleId, Status},
};

fn key(user: UserId, id: PuzzleId) -> Vec<Arg> {
    vec![Arg::id(user), Arg::Int(id.key())]
}

pub(super) fn read_status(row: &Row) -> Result<Status> {
    Ok(match row.get::<i64>("is_solved")? {
        0 if row.number::<u8>("misses")? >= MOST_MISSES => Status::Failed,
        0 => Status::Open,
        _ => Status::Solved,
    })
}

impl Store {
    /// Does nothing to a daily attempt that exists. Practice starts afresh.
    pub async fn begin_attempt(
        &self,
        user: UserId,
        id: PuzzleId,
        guild: Option<GuildId>,
    ) -> Result<()> {
        let sql = "INSERT INTO attempts (user_id, puzzle, guild_id, moves, misses, is_solved, ordinal)
            VALUES ($1, $2, $3, '', 0, 0, (SELECT COALESCE(MAX(ordinal), 0) + 1 FROM attempts WHERE user_id = $1))
            ON CONFLICT (user_id, puzzle) DO UPDATE SET
                moves = '', misses = 0, is_solved = 0, tried = '', turns_needed = NULL,
                ordinal = excluded.ordinal, times = attempts.times + 1
            WHERE attempts.puzzle < 0";
        self.write(move |db| {
            Box::pin(async move {
                db.execute(sql, &[key(user, id), vec![scope(guild)]].concat()).await?;
                match (id, guild) {
                    (PuzzleId::Daily(today), Some(guild)) => {
                        streaks::list_in(db, guild, user, today).await
                    }
                    _ => Ok(()),
                }
            })
        })
        .await
    }

    /// The practice puzzles that the person has had, the latest first.
    pub async fn practice_history(&self, user: UserId) -> Result<Vec<Served>> {
        let sql = "SELECT -1 - puzzle AS place, times, misses, is_solved FROM attempts
            WHERE user_id = $1 AND puzzle < 0 AND puzzle > $2 ORDER BY ordinal DESC";
        let read = |row: &Row| {
            let status = read_status(row)?;
            let was_solved = (status != Status::Open).then_some(status == Status::Solved);
            Ok(Served { index: row.number("place")?, times: row.number("times")?, was_solved })
        };
        self.read_quickly(sql, &[Arg::id(user), Arg::int(PuzzleId::DAILY_PRACTICE)], read).await
    }

    pub async fn attempt(&self, user: UserId, id: PuzzleId) -> Result<Option<Attempt>> {
        let read = |row: &Row| {
            let misses = row.number("misses")?;
            let tried: String = row.get("tried")?;
            let needed = row.maybe_number("turns_needed")?;
            row.parsed("moves", |moves| {
                Attempt::restore(id, moves, misses)?.knowing(&tried, needed)
            })
        };
        let sql = "SELECT * FROM attempts WHERE user_id = $1 AND puzzle = $2";
        Ok(self.read_quickly(sql, &key(user, id), read).await?.pop())
    }

    pub async fn save_attempt(
        &self,
        user: UserId,
        before: &Attempt,
        after: &Attempt,
        today: i64,
    ) -> Result<()> {
        let sql = "UPDATE attempts SET moves = $5, misses = $6, is_solved = $7, tried = $8, turns_needed = $9
            WHERE user_id = $1 AND puzzle = $2 AND moves = $3 AND misses = $4";
        let mut args = key(user, before.id());
        args.extend(
            [before, after]
                .into_iter()
                .flat_map(|attempt| [Arg::text(attempt.played()), Arg::int(attempt.misses())]),
        );
        args.extend([
            Arg::int(after.status() == Status::Solved),
            Arg::text(Vec::from_iter(after.tried().iter().map(ToString::to_string)).join(" ")),
            Arg::Int(after.proven_turns().map(i64::from)),
        ]);
        let (id, status) = (after.id(), after.status());
        self.write(move |db| {
            Box::pin(async move {
                db.change(sql, &args).await?;
                if let PuzzleId::Daily(day) = id
                    && status != Status::Open
                {
                    streaks::refresh(db, user, today).await?;
                    puzzle_posts::recount(db, user, day).await?;
                }
                Ok(())
            })
        })
        .await
    }

    /// False if it was so already.
    pub async fn set_shared(&self, user: UserId, id: PuzzleId, is_shared: bool) -> Result<bool> {
        let sql = "UPDATE attempts SET is_shared = $3 WHERE user_id = $1 AND puzzle = $2 AND is_shared <> $3";
        Ok(self.execute(sql, &[key(user, id), vec![Arg::int(is_shared)]].concat()).await? > 0)
    }
}
