//! The daily posts, and the solvers whom they name and count.

use super::{
    Result, Store, outbox, read_in_time,
    record::{read_place, scope},
    sql::{Arg, Connection, Row},
};
use crate::model::{
    GuildId, Job, JobChange, MessageId, Place, Time, UserId, ladder::Period, puzzle::DailyPost,
};

/// Those who opened the puzzle of the day `$2` in the server `$1`, and solved it.
const SOLVERS: &str = "attempts WHERE guild_id = $1 AND puzzle = $2 AND is_solved = 1";

/// Queues the count of the post under which this person's attempt falls, if there is one.
pub(super) async fn recount(db: &mut Connection, user: UserId, day: i64) -> Result<()> {
    let sql = "SELECT guild_id, channel_id FROM puzzle_posts WHERE day = $2
        AND guild_id = (SELECT guild_id FROM attempts WHERE user_id = $1 AND puzzle = $2)";
    for place in db.read_all(sql, &[Arg::id(user), Arg::int(day)], read_place).await? {
        let count = JobChange::Add { job: Job::CountSolvers, at: outbox::AT_ONCE };
        outbox::apply(db, place, &[count]).await?;
    }
    Ok(())
}

fn read_post(row: &Row) -> Result<DailyPost> {
    Ok(DailyPost {
        channel: read_place(row)?.channel,
        message: MessageId(row.id("message_id")?),
        day: row.get("day")?,
        opens_week: row.get::<i64>("opens_week")? != 0,
        solvers: row.number("solvers")?,
        edited_at: row.get::<Option<i64>>("edited_at")?.map(Time),
    })
}

impl Store {
    pub async fn daily_post(&self, guild: GuildId) -> Result<Option<DailyPost>> {
        let sql = "SELECT * FROM puzzle_posts WHERE guild_id = $1";
        Ok(self.read_quickly(sql, &[Arg::id(guild)], read_post).await?.pop())
    }

    /// Does nothing if the server has had a later post meanwhile.
    pub async fn save_daily_post(&self, guild: GuildId, post: DailyPost) -> Result<()> {
        let sql = "INSERT INTO puzzle_posts (guild_id, channel_id, message_id, day, opens_week, solvers, edited_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7)
            ON CONFLICT (guild_id) DO UPDATE SET channel_id = $2, message_id = $3, day = $4, opens_week = $5,
                solvers = $6, edited_at = $7
            WHERE puzzle_posts.day <= $4";
        let args = [
            Arg::id(guild),
            Arg::id(post.channel),
            Arg::id(post.message),
            Arg::int(post.day),
            Arg::int(post.opens_week),
            Arg::int(post.solvers),
            Arg::maybe_time(post.edited_at),
        ];
        self.execute(sql, &args).await.map(drop)
    }

    pub async fn forget_daily_post(&self, guild: GuildId, message: MessageId) -> Result<()> {
        let sql = "DELETE FROM puzzle_posts WHERE guild_id = $1 AND message_id = $2";
        self.execute(sql, &[Arg::id(guild), Arg::id(message)]).await.map(drop)
    }

    /// With the fewest misses first.
    pub async fn solvers(&self, guild: Option<GuildId>, day: i64) -> Result<Vec<UserId>> {
        let sql = format!("SELECT user_id FROM {SOLVERS} ORDER BY misses, user_id");
        self.read_quickly(&sql, &[scope(guild), Arg::int(day)], |row| row.id("user_id").map(UserId))
            .await
    }

    pub async fn solver_count(&self, guild: GuildId, day: i64) -> Result<u32> {
        let sql = format!("SELECT COUNT(*) AS n FROM {SOLVERS}");
        let args = [Arg::id(guild), Arg::int(day)];
        read_in_time(async { self.quick_reader().await?.count(&sql, &args).await }).await
    }

    /// Queues today's post if its hour has come, unless the server has had it. Returns when the
    /// next is due, if the server wants them.
    pub async fn queue_daily_post(&self, guild: GuildId, now: Time) -> Result<Option<Time>> {
        let settings = self.settings(guild).await?;
        let Some(channel) = settings.puzzle_channel else { return Ok(None) };
        let day = now.day();
        if now < settings.puzzle_time(day) {
            return Ok(Some(settings.puzzle_time(day)));
        }
        let monday = Period::Week.days(now).map_or(day, |week| week.start);
        let claim = "UPDATE settings SET puzzle_day = $2 WHERE guild_id = $1 AND puzzle_day < $3";
        self.write(move |db| {
            Box::pin(async move {
                for (none_since, opens_week) in [(monday, true), (day, false)] {
                    let args = [Arg::id(guild), Arg::int(day), Arg::int(none_since)];
                    if db.execute(claim, &args).await? > 0 {
                        let post =
                            JobChange::Add { job: Job::DailyPuzzle { day, opens_week }, at: now };
                        outbox::apply(db, Place { guild: Some(guild), channel }, &[post]).await?;
                    }
                }
                Ok(Some(settings.puzzle_time(day + 1)))
            })
        })
        .await
    }
}
