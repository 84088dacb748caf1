//! Jobs that wait to be sent. Each is written in the transaction that causes it.

use super::{
    Result, Store,
    record::{read_place, scope},
    sql::{Arg, Connection, Row},
};
use crate::model::{Job, JobChange, JobQueue, MessageId, Place, Shards, Time};

/// A dead receiver must not fill the disk. Past this many, the oldest events are dropped.
const MOST_WEBHOOKS: u32 = 100_000;

/// The `due_at` of a job that waits for nothing.
pub(super) const AT_ONCE: Time = Time(0);

/// A row of the outbox.
#[derive(Clone, Debug)]
pub struct QueuedJob {
    pub key: String,
    pub job: Job,
    pub queue: JobQueue,
    pub place: Place,
    revision: u32,
    pub attempts: u32,
    pub created_at: Time,
    pub due_at: Time,
    /// When the first attempt was made whose outcome is not known.
    pub unknown_since: Option<Time>,
    /// What a ping posted.
    pub message: Option<MessageId>,
    pub is_withdrawn: bool,
}

pub(super) async fn apply(db: &mut Connection, place: Place, changes: &[JobChange]) -> Result<()> {
    for change in changes {
        match *change {
            JobChange::Add { ref job, at } => {
                let sql = "INSERT INTO outbox (job_key, job, lane, guild_id, channel_id, game_id, user_id, created_at, due_at)
                    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8)
                    ON CONFLICT (job_key) DO UPDATE SET job = $2, user_id = $7, revision = outbox.revision + 1,
                        due_at = CASE WHEN outbox.attempts = 0 OR outbox.due_at IS NULL THEN $8 ELSE outbox.due_at END";
                let args = [
                    Arg::text(job.key(place)),
                    Arg::text(serde_json::json!(job).to_string()),
                    Arg::int(job.queue() as i64),
                    scope(place.guild),
                    Arg::id(place.channel),
                    Arg::maybe_id(job.addressee().map(|(game, _)| game)),
                    Arg::maybe_id(job.person()),
                    Arg::int(at.0),
                ];
                db.execute(sql, &args).await?
            }
            JobChange::Withdraw { game, user } => {
                let sql = "UPDATE outbox SET is_withdrawn = 1, due_at = 0, lane = $3, revision = revision + 1
                    WHERE user_id = $1 AND game_id = $2";
                db.execute(
                    sql,
                    &[Arg::id(user), Arg::id(game), Arg::int(JobQueue::Background as i64)],
                )
                .await?
            }
        };
    }
    Ok(())
}

/// Adds a job that does not wait out the back-off of an earlier one with its key.
pub(super) async fn add_afresh(
    db: &mut Connection,
    place: Place,
    job: Job,
    at: Time,
) -> Result<()> {
    let sql = "UPDATE outbox SET attempts = 0 WHERE job_key = $1";
    db.queue(sql, &[Arg::text(job.key(place))]).await?;
    apply(db, place, &[JobChange::Add { job, at }]).await
}

/// Saves a running job's progress. It is a conflict if the job has been added anew meanwhile.
pub(super) async fn rewrite(db: &mut Connection, queued: &QueuedJob, job: &Job) -> Result<()> {
    let sql = "UPDATE outbox SET job = $3, user_id = $4 WHERE job_key = $1 AND revision = $2";
    let args = [
        Arg::text(&queued.key),
        Arg::int(queued.revision),
        Arg::text(serde_json::json!(job).to_string()),
        Arg::maybe_id(job.person()),
    ];
    db.change(sql, &args).await
}

impl Store {
    pub async fn rewrite_job(&self, queued: &QueuedJob, job: Job) -> Result<()> {
        let queued = queued.clone();
        self.write_one(move |db| Box::pin(async move { rewrite(db, &queued, &job).await })).await
    }

    pub async fn job(&self, key: &str) -> Result<Option<Job>> {
        let sql = "SELECT job FROM outbox WHERE job_key = $1";
        Ok(self.read_quickly(sql, &[Arg::text(key)], read_job).await?.pop())
    }

    pub async fn change_jobs(&self, place: Place, changes: &[JobChange]) -> Result<()> {
        let changes = changes.to_vec();
        self.write(move |db| Box::pin(async move { apply(db, place, &changes).await })).await
    }

    pub async fn restart_job(&self, place: Place, job: Job) -> Result<()> {
        self.write(move |db| Box::pin(add_afresh(db, place, job, AT_ONCE))).await
    }

    /// A queue's jobs in the order in which they fall due. For one that cannot be read, its key.
    pub async fn next_jobs(
        &self,
        shards: &Shards,
        queue: JobQueue,
        most: usize,
    ) -> Result<Vec<std::result::Result<QueuedJob, String>>> {
        let sql = format!(
            "SELECT * FROM outbox WHERE lane = $4 AND due_at IS NOT NULL AND {} ORDER BY due_at LIMIT {most}",
            Shards::SQL
        );
        let args = [shards.args(), vec![Arg::int(queue as i64)]].concat();
        let job = |row: &Row| row.get("job_key").map(|key| read(row, queue).map_err(|_| key));
        self.read_quickly(&sql, &args, job).await
    }

    /// It is kept, but never falls due.
    pub async fn set_job_aside(&self, key: &str) -> Result<()> {
        self.execute("UPDATE outbox SET due_at = NULL WHERE job_key = $1", &[Arg::text(key)])
            .await
            .map(drop)
    }

    /// Records an attempt before it is made, and when to try again if no more is heard of it.
    /// False if another process has taken it, or it has changed.
    pub async fn claim_job(&self, job: &mut QueuedJob, now: Time, retry_at: Time) -> Result<bool> {
        let sql = "UPDATE outbox SET revision = revision + 1, attempts = attempts + 1, due_at = $3,
            unknown_since = COALESCE(unknown_since, $4) WHERE job_key = $1 AND revision = $2";
        let is_claimed = self.write_job(sql, job, &[Arg::int(retry_at.0), Arg::int(now.0)]).await?;
        job.revision += 1;
        job.attempts += 1;
        Ok(is_claimed)
    }

    pub async fn retry_job(&self, job: &QueuedJob, at: Time, may_have_applied: bool) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = $3, unknown_since = CASE WHEN $4 = 1 THEN unknown_since END WHERE job_key = $1 AND revision >= $2";
        let is_unknown = may_have_applied || job.unknown_since.is_some();
        self.write_job(sql, job, &[Arg::int(at.0), Arg::int(is_unknown)]).await.map(drop)
    }

    /// Keeps a posted ping until it is withdrawn, which it may have been meanwhile.
    pub async fn hold_job(&self, job: &QueuedJob, message: MessageId) -> Result<()> {
        let sql = "UPDATE outbox SET message_id = $3, unknown_since = NULL, attempts = 0, due_at = CASE WHEN is_withdrawn = 1 THEN 0 END
            WHERE job_key = $1 AND revision >= $2";
        self.write_job(sql, job, &[Arg::id(message)]).await.map(drop)
    }

    /// Deletes the job, or makes it due `again`. One that was added anew meanwhile is due at once.
    pub async fn finish_job(&self, job: &QueuedJob, again: Option<Time>) -> Result<()> {
        let delete = "DELETE FROM outbox WHERE job_key = $1 AND revision = $2";
        if again.is_none() && self.write_job(delete, job, &[]).await? {
            return Ok(());
        }
        let keep = "UPDATE outbox SET due_at = CASE WHEN revision = $2 THEN $3 ELSE 0 END, attempts = 0, unknown_since = NULL
            WHERE job_key = $1 AND revision >= $2";
        self.write_job(keep, job, &[Arg::maybe_time(again)]).await.map(drop)
    }

    async fn write_job(&self, sql: &str, job: &QueuedJob, more: &[Arg]) -> Result<bool> {
        let args = [&[Arg::text(&job.key), Arg::int(job.revision)], more].concat();
        Ok(self.execute(sql, &args).await? > 0)
    }

    /// Drops old pings that were never withdrawn, jobs that were set aside, and the oldest of too many webhooks.
    pub async fn trim_outbox(&self, now: Time) -> Result<()> {
        let sql = format!(
            "SELECT created_at FROM outbox WHERE lane = 1 ORDER BY created_at DESC LIMIT 1 OFFSET {MOST_WEBHOOKS}"
        );
        let excess = self.reader().await?.row(&sql, &[]).await?;
        let newest_dropped = excess.map_or(Ok(0), |row| row.get("created_at"))?;
        let spent = "(created_at < $1 AND due_at IS NULL) OR (lane = 1 AND created_at <= $2)";
        let args = [Arg::int(now.plus_seconds(-30 * 86_400).0), Arg::int(newest_dropped)];
        self.in_batches("DELETE FROM outbox", "outbox", spent, &args).await
    }
}

pub(super) fn read_job(row: &Row) -> Result<Job> {
    row.parsed("job", |json| serde_json::from_str(json).ok())
}

fn read(row: &Row, queue: JobQueue) -> Result<QueuedJob> {
    Ok(QueuedJob {
        key: row.get("job_key")?,
        job: read_job(row)?,
        queue,
        place: read_place(row)?,
        revision: row.number("revision")?,
        attempts: row.number("attempts")?,
        created_at: Time(row.get("created_at")?),
        due_at: Time(row.get("due_at")?),
        unknown_since: row.get::<Option<i64>>("unknown_since")?.map(Time),
        message: row.maybe_id("message_id")?.map(MessageId),
        is_withdrawn: row.get::<i64>("is_withdrawn")? != 0,
    })
}
