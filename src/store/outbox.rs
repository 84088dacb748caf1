//! Jobs that wait to be sent. Each is written in the transaction that causes it.

use super::{
    Error, Result, Store,
    record::{read_place, scope},
    sql::{Arg, Connection, Row},
};
use crate::model::{GameId, Job, MessageId, Place, Shards, Time, TournamentId, UserId};

/// A dead receiver must not fill the disk. Past this many, the oldest events are dropped.
const MOST_WEBHOOKS: u32 = 100_000;

/// What a commit causes outside its own row.
#[derive(Clone, Debug)]
pub enum Effect {
    Send {
        job: Job,
        at: Time,
    },
    /// Takes back this person's pings for this game.
    Withdraw {
        game: GameId,
        user: UserId,
    },
    Wake(TournamentId),
}

/// A row of the outbox.
#[derive(Clone, Debug)]
pub struct QueuedJob {
    pub key: String,
    pub job: Job,
    pub place: Place,
    revision: u32,
    pub attempts: u32,
    pub created_at: Time,
    /// When the first attempt was made whose fate is not known.
    pub unknown_since: Option<Time>,
    /// What a ping posted.
    pub message: Option<MessageId>,
    pub is_withdrawn: bool,
}

pub(super) async fn apply(db: &mut Connection, place: Place, effects: &[Effect]) -> Result<()> {
    for effect in effects {
        match *effect {
            Effect::Send { ref job, at } => {
                let pinged =
                    if let Job::Ping { game, user, .. } = *job { Some((game, user)) } else { None };
                let sql = "INSERT INTO outbox (job_key, job, is_webhook, guild_id, channel_id, game_id, user_id, created_at, due_at)
                    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8)
                    ON CONFLICT (job_key) DO UPDATE SET revision = outbox.revision + 1,
                        due_at = CASE WHEN outbox.attempts = 0 THEN $8 ELSE outbox.due_at END";
                let args = [
                    Arg::text(job.key(place)),
                    Arg::text(serde_json::json!(job).to_string()),
                    Arg::int(job.is_webhook()),
                    scope(place.guild),
                    Arg::id(place.channel),
                    Arg::maybe_id(pinged.map(|(game, _)| game)),
                    Arg::maybe_id(pinged.map(|(_, user)| user)),
                    Arg::int(at.0),
                ];
                db.execute(sql, &args).await?
            }
            Effect::Withdraw { game, user } => {
                let sql = "UPDATE outbox SET is_withdrawn = 1, due_at = 0, revision = revision + 1 WHERE user_id = $1 AND game_id = $2";
                db.execute(sql, &[Arg::id(user), Arg::id(game)]).await?
            }
            Effect::Wake(id) => {
                db.execute(
                    "UPDATE tournaments SET wake_at = 0, revision = revision + 1 WHERE id = $1",
                    &[Arg::id(id)],
                )
                .await?
            }
        };
    }
    Ok(())
}

impl Store {
    /// An unreadable job is left out.
    pub async fn due_jobs(
        &self,
        shards: &Shards,
        webhooks: bool,
        now: Time,
        most: usize,
    ) -> Result<Vec<QueuedJob>> {
        let sql = format!(
            "SELECT * FROM outbox WHERE is_webhook = $4 AND due_at <= $5 AND {} ORDER BY due_at LIMIT {most}",
            Shards::SQL
        );
        let args = [shards.args(), vec![Arg::int(webhooks), Arg::int(now.0)]].concat();
        let jobs = self.read_quickly(&sql, &args, |row| Ok(read(row).ok())).await?;
        Ok(jobs.into_iter().flatten().collect())
    }

    /// Records an attempt before it is made, and when to try again if no more is heard of it.
    /// False if another process has taken it, or it has changed.
    pub async fn claim_job(&self, job: &mut QueuedJob, now: Time, retry_at: Time) -> Result<bool> {
        let sql = "UPDATE outbox SET revision = revision + 1, attempts = attempts + 1, due_at = $3,
            unknown_since = COALESCE(unknown_since, $4) WHERE job_key = $1 AND revision = $2";
        let is_claimed = self.write_job(sql, job, &[Arg::int(retry_at.0), Arg::int(now.0)]).await?;
        (job.revision, job.attempts) = (job.revision + 1, job.attempts + 1);
        Ok(is_claimed)
    }

    pub async fn retry_job(&self, job: &QueuedJob, at: Time, may_have_applied: bool) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = $3, unknown_since = CASE WHEN $4 = 1 THEN unknown_since END WHERE job_key = $1 AND revision >= $2";
        let is_unknown = may_have_applied || job.unknown_since.is_some();
        self.write_job(sql, job, &[Arg::int(at.0), Arg::int(is_unknown)]).await.map(drop)
    }

    /// Keeps a posted ping until it is withdrawn, which it may have been meanwhile.
    pub async fn hold_job(&self, job: &QueuedJob, message: MessageId) -> Result<()> {
        let sql = "UPDATE outbox SET message_id = $3, unknown_since = NULL, due_at = CASE WHEN is_withdrawn = 1 THEN 0 END
            WHERE job_key = $1 AND revision >= $2";
        self.write_job(sql, job, &[Arg::id(message)]).await.map(drop)
    }

    /// A job that was added again meanwhile stays, and is due at once.
    pub async fn finish_job(&self, job: &QueuedJob) -> Result<()> {
        if !self
            .write_job("DELETE FROM outbox WHERE job_key = $1 AND revision = $2", job, &[])
            .await?
        {
            let sql =
                "UPDATE outbox SET due_at = 0, attempts = 0 WHERE job_key = $1 AND revision > $2";
            self.write_job(sql, job, &[]).await?;
        }
        Ok(())
    }

    async fn write_job(&self, sql: &str, job: &QueuedJob, more: &[Arg]) -> Result<bool> {
        let args = [&[Arg::text(&job.key), Arg::int(job.revision)], more].concat();
        Ok(self.execute(sql, &args).await? > 0)
    }

    /// Drops pings whose game ended without withdrawing them, and the oldest of too many webhooks.
    pub async fn trim_outbox(&self, now: Time) -> Result<()> {
        let sql = format!(
            "SELECT created_at FROM outbox WHERE is_webhook = 1 ORDER BY created_at DESC LIMIT 1 OFFSET {MOST_WEBHOOKS}"
        );
        let excess = self.reader().await?.row(&sql, &[]).await?;
        let newest_dropped = excess.map_or(Ok(0), |row| row.get("created_at"))?;
        let sql = "DELETE FROM outbox WHERE job_key IN (SELECT job_key FROM outbox
            WHERE created_at < $1 OR (is_webhook = 1 AND created_at <= $2) LIMIT 5000)";
        let args = [Arg::int(now.plus_seconds(-30 * 86_400).0), Arg::int(newest_dropped)];
        while self.execute(sql, &args).await? > 0 {}
        Ok(())
    }
}

fn read(row: &Row) -> Result<QueuedJob> {
    Ok(QueuedJob {
        key: row.get("job_key")?,
        job: serde_json::from_str(&row.get::<String>("job")?)
            .map_err(|_| Error::Unreadable("job".into()))?,
        place: read_place(row)?,
        revision: row.number("revision")?,
        attempts: row.number("attempts")?,
        created_at: Time(row.get("created_at")?),
        unknown_since: row.get::<Option<i64>>("unknown_since")?.map(Time),
        message: row.maybe_id("message_id")?.map(MessageId),
        is_withdrawn: row.get::<i64>("is_withdrawn")? != 0,
    })
}
