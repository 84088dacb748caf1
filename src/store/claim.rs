//! Of the processes on one PostgreSQL, only one serves each shard.
//!
//! A claim is a session's advisory locks, so it ends with its process, however that ends.

use std::time::Duration;

use sqlx::{ConnectOptions, PgConnection, postgres::PgConnectOptions};
use tokio::time::{sleep, timeout};

use super::{Database, Store};
use crate::model::Shards;

const ASK_EVERY: Duration = Duration::from_secs(1);
/// From version 14, PostgreSQL then frees the claim of a process that is frozen or cut off.
const SILENCE: &str =
    "SELECT set_config(name, '15s', false) FROM pg_settings WHERE name = 'idle_session_timeout'";
const ANSWER_TIME: Duration = Duration::from_secs(10);
/// The server may still hold a session whose connection we have lost, and its locks would pass for a rival's.
const END_LOST_SESSIONS: &str = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = $1 AND pid <> pg_backend_pid()";
const END_TIME: Duration = Duration::from_millis(20);
/// A lock's number is the schema's hash, then the count of shards and one shard's id in 16 bits each.
const TAKE: &str = "SELECT bool_and(pg_try_advisory_lock((hashtext(current_schema())::bigint << 32) + ($1 << 16) + id))
    FROM generate_series($2, $3) AS id";
/// Shards of another count overlap with ours.
const IS_ALONE: &str = "SELECT COUNT(*) = 0 FROM pg_locks
    WHERE locktype = 'advisory' AND classid = hashtext(current_schema())::oid AND objid::bigint >> 16 <> $1
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";

pub struct Claim {
    /// `None` on SQLite, where the file's lock covers every shard.
    options: Option<PgConnectOptions>,
    /// Its sessions' `application_name`, which no other process has.
    name: String,
    shards: Shards,
    session: Option<PgConnection>,
    is_held: bool,
}

impl Store {
    /// Waits until no other process serves these shards, calling `stand_by` once if one does.
    pub async fn claim(&self, shards: &Shards, stand_by: impl FnOnce()) -> Claim {
        let name = format!("tictactoe-bot claim {:016x}", rand::random::<u64>());
        let options = match &self.database {
            Database::Postgres(pool) => {
                Some((*pool.connect_options()).clone().application_name(&name))
            }
            Database::Sqlite(_) => None,
        };
        let mut claim =
            Claim { options, name, shards: shards.clone(), session: None, is_held: false };
        let mut stand_by = Some(stand_by);
        loop {
            match claim.ask().await {
                Some(true) => return claim,
                Some(false) => stand_by.take().into_iter().for_each(|tell| tell()),
                None => tracing::warn!("cannot ask PostgreSQL who serves these shards"),
            }
            // A standby may be the only process that is left when old data comes back.
            self.sync_journal().await.ok();
            sleep(ASK_EVERY).await;
        }
    }
}

impl Claim {
    /// Returns only if another process took the shards while PostgreSQL was away.
    pub async fn keep(mut self) {
        while self.ask().await != Some(false) {
            match self.options {
                Some(_) => sleep(ASK_EVERY).await,
                None => std::future::pending().await,
            }
        }
    }

    /// Whether the shards are ours now. `None` if PostgreSQL does not say.
    async fn ask(&mut self) -> Option<bool> {
        let answer = timeout(ANSWER_TIME, self.take_or_keep()).await.ok().and_then(Result::ok);
        self.is_held = answer == Some(true);
        self.session.take_if(|_| answer.is_none());
        answer
    }

    async fn take_or_keep(&mut self) -> sqlx::Result<bool> {
        let Some(options) = &self.options else { return Ok(true) };
        let db = match &mut self.session {
            Some(db) => db,
            none => none.insert(options.connect().await?),
        };
        if self.is_held {
            return sqlx::Connection::ping(db).await.map(|()| true);
        }
        sqlx::query(SILENCE).execute(&mut *db).await?;
        while !sqlx::query(END_LOST_SESSIONS).bind(&self.name).fetch_all(&mut *db).await?.is_empty()
        {
            sleep(END_TIME).await;
        }
        let Shards { ids, count } = &self.shards;
        let [count, first, last] = [count, ids.start(), ids.end()].map(|&number| i64::from(number));
        let take = sqlx::query_scalar(TAKE).bind(count).bind(first).bind(last);
        let is_ours = take.fetch_one(&mut *db).await?
            && sqlx::query_scalar(IS_ALONE).bind(count).fetch_one(&mut *db).await?;
        if !is_ours {
            sqlx::query("SELECT pg_advisory_unlock_all()").execute(db).await?;
        }
        Ok(is_ours)
    }
}
