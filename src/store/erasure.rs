//! Taking one person's id out of every table. Their opponents keep their games and totals.

use std::{collections::HashMap, sync::Arc};

use super::{
    Error, QueuedJob, Result, Store,
    disk::copies::if_in_format,
    games::GAMES_OF,
    journal::{self, ErasureTimes},
    outbox,
    pseudonyms::Key,
    record::read_place,
    sql::{Arg, Connection, Row, placeholders},
    tables::{MENTIONS, TABLES},
    tournaments,
    write::Work,
};
use crate::model::{GameId, Job, JobChange, Place, Time, UserId, erasure::Erasure};

/// One transaction erases this many games, so that no move waits long.
pub(super) const BATCH: usize = 50;
/// A game that ended this lately may be in some process's memory, and so may one whose board is behind.
const RECENT_SECONDS: i64 = 3600;
/// Locks the one row of a table, so that processes take turns.
const TAKE_TURN: &str = "UPDATE pseudonym_key SET id = id";
const NOTE: &str = "INSERT INTO erased (pseudonym, erased_at) VALUES ($1, $2)
    ON CONFLICT (pseudonym) DO UPDATE SET erased_at = $2";

impl Store {
    /// Queues the job, in place of any earlier one of theirs, and returns its key.
    pub async fn begin_erasure(&self, user: UserId, place: Place, now: Time) -> Result<String> {
        let pseudonym = self.pseudonym(user);
        let job = Job::Erase(Erasure::new(user, pseudonym));
        self.write(move |db| {
            Box::pin(async move {
                let key = job.key(place);
                db.queue(NOTE, &[Arg::int(pseudonym), Arg::int(now.0)]).await?;
                outbox::add_afresh(db, place, job, now).await?;
                Ok(key)
            })
        })
        .await
    }

    /// Takes the person out of one batch of games. False if there was none. A game that has not been
    /// called off is deleted.
    pub async fn erase_games(&self, user: UserId, now: Time) -> Result<bool> {
        let batch = format!(
            "SELECT id, guild_id, channel_id,
                CAST(CASE WHEN ended_at < $2 AND shown_version >= version THEN 0 ELSE 1 END AS BIGINT) AS is_recent
            FROM games WHERE id IN ({GAMES_OF} LIMIT {BATCH})"
        );
        let recent = Arg::int(now.plus_seconds(-RECENT_SECONDS).0);
        self.write(move |db| {
            Box::pin(async move {
                db.queue(TAKE_TURN, &[]).await?;
                let games = db.rows(&batch, &[Arg::id(user), recent]).await?;
                let mut args = vec![Arg::id(user)];
                for row in &games {
                    let game = GameId(row.id("id")?);
                    args.push(Arg::id(game));
                    if row.get::<i64>("is_recent")? == 1 {
                        let reload = JobChange::Add { job: Job::Reload { game }, at: now };
                        outbox::apply(db, read_place(row)?, &[reload]).await?;
                    }
                }
                // Padded, so that every batch uses the same prepared statements.
                args.resize(1 + BATCH, Arg::Int(None));
                for sql in from_games(&placeholders(2, BATCH)) {
                    db.execute(&sql, &args).await?;
                }
                Ok(!games.is_empty())
            })
        })
        .await
    }

    /// Takes the person out of every other table, and saves what is `left` of their job. It is a
    /// conflict if they have a game again.
    pub async fn erase_rows(
        &self,
        user: UserId,
        job: &QueuedJob,
        left: Erasure,
        now: Time,
    ) -> Result<()> {
        let key = self.key;
        let job = job.clone();
        self.write(move |db| {
            Box::pin(async move {
                outbox::rewrite(db, &job, &Job::Erase(left)).await?;
                erase_rows(db, key, user, now).await
            })
        })
        .await
    }

    /// Erases the people whose erasure this database has not seen, since it is older. Returns how
    /// many of them it held.
    pub(super) async fn erase_again(&self, erased: &ErasureTimes) -> Result<usize> {
        let key = self.key;
        let (news, people) = unseen(&mut self.reader().await?, key, erased).await?;
        if !news.is_empty() {
            self.queue_erasure_of_traces().await?;
        }
        for (&user, &at) in &people {
            while self.erase_games(user, at).await? {}
            self.write(move |db| Box::pin(erase_rows(db, key, user, at))).await?;
        }
        for (pseudonym, at) in news {
            self.execute(NOTE, &[Arg::int(pseudonym), Arg::int(at.0)]).await?;
        }
        Ok(people.len())
    }

    /// For a SQLite file from which rows are erased while no job runs.
    pub(super) async fn queue_erasure_of_traces(&self) -> Result<()> {
        if self.disk.is_none() {
            return Ok(());
        }
        let job = Job::Erase(Erasure::of_traces());
        self.change_jobs(Place::NOWHERE, &[JobChange::Add { job, at: outbox::AT_ONCE }]).await
    }

    /// Takes everyone who has erased their data out of the kept copies.
    pub async fn erase_from_copies(&self) -> Result<()> {
        self.delete_from_copies(self.erasure_of_copy().await?).await
    }

    /// What brings a copy, of any format, into line with this database's erasures.
    pub(super) async fn erasure_of_copy(&self) -> Result<impl Work<()> + Clone + use<>> {
        fn work(work: impl Work<()> + Clone) -> impl Work<()> + Clone {
            work
        }
        let key = self.key;
        let erased = Arc::new(journal::erasure_times(&mut self.reader().await?).await?);
        Ok(work(move |copy| Box::pin(async move { erase_from_copy(copy, key, &erased).await })))
    }
}

/// Last, so that a duel which ends meanwhile in another process is rated truly.
async fn erase_rows(db: &mut Connection, key: Key, user: UserId, now: Time) -> Result<()> {
    let person = [Arg::id(user)];
    db.queue(TAKE_TURN, &[]).await?;
    if db.row(&format!("{GAMES_OF} LIMIT 1"), &person).await?.is_some() {
        return Err(Error::Conflict);
    }
    let entered = "id IN (SELECT tournament_id FROM entrants WHERE user_id = $1)";
    // The new revision stops a process from writing back what it read before.
    let sql = format!("UPDATE tournaments SET revision = revision + 1 WHERE {entered}");
    db.execute(&sql, &person).await?;
    tournaments::advance(db, entered, &person).await?;
    for sql in from_tables() {
        db.execute(&sql, &person).await?;
    }
    db.queue(NOTE, &[Arg::int(key.pseudonym(user)), Arg::int(now.0)]).await
}

async fn erase_from_copy(copy: &mut Connection, key: Key, erased: &ErasureTimes) -> Result<()> {
    let mut people: Vec<_> = unseen(copy, key, erased).await?.1.into_keys().collect();
    // The copy may have been made in the middle of an erasure. Formats 3 to 5 list those in `erasing`.
    for unfinished in ["erasing", "outbox WHERE job_key LIKE 'erase-%' AND user_id IS NOT NULL"] {
        let sql = format!("SELECT user_id FROM {unfinished}");
        let read = |row: &Row| row.id("user_id").map(UserId);
        people.extend(if_in_format(copy.read_all(&sql, &[], read).await)?);
    }
    // Format 4 has ids in the keys of its jobs too.
    let jobs = ["erasing", "outbox"].map(|table| format!("DELETE FROM {table} WHERE user_id = $1"));
    for sql in [jobs.into(), from_games(GAMES_OF), from_tables()].concat() {
        for &user in &people {
            if_in_format(copy.execute(&sql, &[Arg::id(user)]).await)?;
        }
    }
    Ok(())
}

/// The erasures that a database of any format has not seen, and those of their people whom it holds.
async fn unseen(
    db: &mut Connection,
    key: Key,
    erased: &ErasureTimes,
) -> Result<(ErasureTimes, HashMap<UserId, Time>)> {
    let seen = journal::erasure_times(db).await?;
    let mut news = erased.clone();
    news.retain(|who, at| seen.get(who) < Some(at));
    let mut sources = vec![
        "host_id AS user_id, MIN(id) AS first FROM games WHERE host_id IS NOT NULL".to_string(),
        "guest_id AS user_id, MIN(id) AS first FROM games WHERE guest_id IS NOT NULL".into(),
    ];
    let own = TABLES.iter().filter(|table| table.erase.is_some());
    let others = MENTIONS.map(|(table, column, _)| (table, column));
    sources.extend(own.map(|table| (table.name, "user_id")).chain(others).map(|(table, column)| {
        format!("{column} AS user_id, CAST(NULL AS BIGINT) AS first FROM {table} WHERE {column} IS NOT NULL")
    }));
    let mut found = HashMap::<UserId, (Time, Option<Time>)>::new();
    for source in sources.iter().filter(|_| !news.is_empty()) {
        let note = |row: Row| {
            let Some(user) = row.maybe_id("user_id")?.map(UserId) else { return Ok(()) };
            let Some(&at) = news.get(&key.pseudonym(user)) else { return Ok(()) };
            let (_, first_game) = found.entry(user).or_insert((at, None));
            let created = row.maybe_id("first")?.map(|id| GameId(id).created());
            *first_game = created.into_iter().chain(*first_game).min();
            Ok(())
        };
        if_in_format(db.each_row(&format!("SELECT {source} GROUP BY 1"), &[], note).await)?;
    }
    // If their first game is later, they came back after the owner had gone back a release.
    found.retain(|_, (at, first_game)| *first_game <= Some(*at));
    Ok((news, found.into_iter().map(|(user, (at, _))| (user, at)).collect()))
}

/// Takes the person `$1` out of these games and their results, in columns that every format has.
fn from_games(ids: &str) -> Vec<String> {
    // The new revision stops any process that still has the game in memory from writing it back.
    // Each `+` makes SQLite look up the batch, instead of walking all of the person's rows.
    [
        "UPDATE results SET opponent_id = NULL WHERE +opponent_id = $1 AND game_id",
        "DELETE FROM results WHERE +user_id = $1 AND game_id",
        "DELETE FROM games WHERE $1 IN (+host_id, +guest_id)
            AND (+host_id IS NULL OR +guest_id IS NULL OR +ended_at IS NULL) AND id",
        "UPDATE games SET host_id = NULL, revision = revision + 1 WHERE +host_id = $1 AND id",
        "UPDATE games SET guest_id = NULL, revision = revision + 1 WHERE +guest_id = $1 AND id",
    ]
    .map(|sql| format!("{sql} IN ({ids})"))
    .into()
}

/// Takes the person `$1` out of everything else.
fn from_tables() -> Vec<String> {
    let own = TABLES.iter().filter_map(|table| Some(table.erase?.replace("{table}", table.name)));
    let others = MENTIONS
        .map(|(table, column, set)| format!("UPDATE {table} SET {set} WHERE {column} = $1"));
    own.chain(others).collect()
}
