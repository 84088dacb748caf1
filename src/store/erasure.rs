//! Taking one person's id out of every table. Their opponents keep their games and totals.

use super::{
    Error, Result, Store,
    games::{GAMES_OF, call_off},
    sql::{Arg, Connection, placeholders},
    tables::TABLES,
};
use crate::model::{Time, UserId};

/// One transaction erases this many games, so that no move waits long.
pub(super) const BATCH: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Erasure {
    Finished,
    /// Games remain, and it is on record that they must go.
    Begun,
}

impl Store {
    pub async fn begin_erasure(&self, user: UserId, now: Time) -> Result<Erasure> {
        let claim = "INSERT INTO erasing (user_id) VALUES ($1) ON CONFLICT (user_id) DO UPDATE SET user_id = $1";
        self.erase_batch(claim, user, now).await
    }

    /// One more batch. Does nothing unless an erasure is under way.
    pub async fn continue_erasure(&self, user: UserId, now: Time) -> Result<Erasure> {
        self.erase_batch("UPDATE erasing SET user_id = $1 WHERE user_id = $1", user, now).await
    }

    pub async fn unfinished_erasure(&self) -> Result<Option<UserId>> {
        let row = self.reader().await?.row("SELECT user_id FROM erasing LIMIT 1", &[]).await?;
        row.map(|row| row.id("user_id").map(UserId)).transpose()
    }

    /// `claim` locks the person's row in `erasing`, so that processes take turns.
    async fn erase_batch(&self, claim: &'static str, user: UserId, now: Time) -> Result<Erasure> {
        let is_sqlite = matches!(self, Self::Sqlite { .. });
        self.write(move |db| Box::pin(erase_batch(db, claim, user, now, is_sqlite))).await
    }

    /// Rewrites a SQLite file after an erasure. `secure_delete` blanks deleted rows at once, but
    /// not the stale copies that rebalancing a page leaves behind.
    pub(super) async fn scrub(&self, most_bytes: u64) {
        let Self::Sqlite { file: Some(file), .. } = self else { return };
        let scrubbed = async {
            let mut db = self.connection().await?;
            if db.count("SELECT COUNT(*) AS n FROM erasures", &[]).await? > 0 {
                if file.metadata().map_err(sqlx::Error::Io)?.len() > most_bytes {
                    tracing::warn!(
                        "the file is too large to scrub of erased data now; the next start will"
                    );
                    return Ok(());
                }
                db.execute("VACUUM", &[]).await?;
                if db
                    .read_all("PRAGMA wal_checkpoint(TRUNCATE)", &[], |row| row.get::<i64>("busy"))
                    .await?
                    != [0]
                {
                    return Err(Error::Slow);
                }
                db.execute("DELETE FROM erasures", &[]).await?;
            }
            Ok(())
        };
        if let Err(error) = scrubbed.await {
            tracing::warn!(%error, "erased data will be scrubbed from the file at the next stop or start");
        }
    }
}

async fn erase_batch(
    db: &mut Connection,
    claim: &str,
    user: UserId,
    now: Time,
    is_sqlite: bool,
) -> Result<Erasure> {
    let own = [Arg::id(user)];
    if db.execute(claim, &own).await? == 0 {
        return Ok(Erasure::Finished);
    }
    erase_games(db, user, now).await?;
    // Asked afresh: on PostgreSQL, an opponent's rematch may have slipped in beside the batch.
    if db.row(&format!("{GAMES_OF} LIMIT 1"), &own).await?.is_some() {
        return Ok(Erasure::Begun);
    }
    // Last, so that a duel which ends meanwhile in another process is rated truly.
    // A new revision stops a process from writing the person back into a tournament.
    let entered = "UPDATE tournaments SET revision = revision + 1, wake_at = 0
            WHERE stage IN ('open', 'running') AND id IN (SELECT tournament_id FROM entrants WHERE user_id = $1)";
    db.execute(entered, &own).await?;
    for table in TABLES {
        if let Some(sql) = table.erase {
            db.execute(&sql.replace("{table}", table.name), &own).await?;
        }
    }
    if is_sqlite {
        db.execute("INSERT INTO erasures (erased_at) VALUES ($1)", &[Arg::int(now.0)]).await?;
    }
    Ok(Erasure::Finished)
}

/// Takes the person out of one batch of games and their results.
async fn erase_games(db: &mut Connection, user: UserId, now: Time) -> Result<()> {
    let games = db.rows(&format!("{GAMES_OF} LIMIT {BATCH}"), &[Arg::id(user)]).await?;
    // Padded, so that every batch uses the same prepared statements.
    let mut args = vec![Arg::Int(None); 1 + BATCH];
    for (arg, game) in args[1..].iter_mut().zip(&games) {
        *arg = Arg::Int(game.get("id")?);
    }
    let batch = format!("IN ({})", placeholders(2, BATCH));

    args[0] = Arg::int(now.0);
    db.execute(&format!("{} AND id {batch}", call_off("called_off")), &args).await?;
    let wake = format!(
        "UPDATE tournaments SET wake_at = $1, revision = revision + 1
        WHERE stage = 'running' AND id IN (SELECT tournament_id FROM games WHERE id {batch})"
    );
    db.execute(&wake, &args).await?;
    args[0] = Arg::id(user);
    // The new revision stops any process that still has the game in memory from writing it back.
    // Each `+` makes SQLite look up the batch, instead of walking all of the person's rows.
    for sql in [
        format!("DELETE FROM games WHERE +host_id = $1 AND +guest_id IS NULL AND id {batch}"),
        format!("DELETE FROM games WHERE +guest_id = $1 AND +host_id IS NULL AND id {batch}"),
        format!(
            "UPDATE games SET host_id = NULL, revision = revision + 1 WHERE +host_id = $1 AND id {batch}"
        ),
        format!(
            "UPDATE games SET guest_id = NULL, revision = revision + 1 WHERE +guest_id = $1 AND id {batch}"
        ),
        format!(
            "UPDATE results SET opponent_id = NULL WHERE +opponent_id = $1 AND game_id {batch}"
        ),
        format!("DELETE FROM results WHERE +user_id = $1 AND game_id {batch}"),
    ] {
        db.execute(&sql, &args).await?;
    }
    Ok(())
}
