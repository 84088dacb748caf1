//! Taking one person's id out of every table. Their opponents keep their games and totals.

use std::time::Duration;

use super::{
    Error, Result, Store,
    games::{GAMES_OF, placeholders},
    sql::{Arg, Connection},
};
use crate::table::{Time, UserId};

/// One transaction erases this many games, so that no move waits long.
pub(super) const BATCH: usize = 50;
/// Lets checkpoints keep up with a long erasure.
const PAUSE: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Erasure {
    Finished,
    /// Totals and ratings are gone, and it is on record that the remaining games must follow.
    Begun,
}

impl Store {
    pub async fn begin_erasure(&self, user: UserId, now: Time) -> Result<Erasure> {
        let claim = "INSERT INTO erasing (user_id) VALUES ($1) ON CONFLICT (user_id) DO UPDATE SET user_id = $1";
        self.erase_batch(claim, user, now).await
    }

    /// Does nothing unless an erasure is under way.
    pub async fn finish_erasure(&self, user: UserId, now: Time) -> Result<()> {
        let claim = "UPDATE erasing SET user_id = $1 WHERE user_id = $1";
        while self.erase_batch(claim, user, now).await? == Erasure::Begun {
            tokio::time::sleep(PAUSE).await;
        }
        Ok(())
    }

    /// Finishes those that a stop or a failure cut short.
    pub async fn resume_erasures(&self, now: Time) -> Result<()> {
        loop {
            let next = self.reader().await?.row("SELECT user_id FROM erasing LIMIT 1", &[]).await?;
            let Some(row) = next else { return Ok(()) };
            self.finish_erasure(UserId(row.id("user_id")?), now).await?;
            tracing::info!("an unfinished erasure is now done");
        }
    }

    /// `claim` locks the person's row in `erasing`, so that processes take turns.
    async fn erase_batch(&self, claim: &str, user: UserId, now: Time) -> Result<Erasure> {
        let (mut db, own) = (self.transaction().await?, [Arg::id(user)]);
        if db.execute(claim, &own).await? == 0 {
            return db.commit().await.map(|()| Erasure::Finished);
        }
        let progress = if erase_games(&mut db, user, now).await? < BATCH {
            Erasure::Finished
        } else {
            Erasure::Begun
        };
        // Every time, since a game in another process may have ended since the last batch.
        db.execute("DELETE FROM tallies WHERE user_id = $1", &own).await?;
        db.execute("DELETE FROM ratings WHERE user_id = $1", &own).await?;
        if progress == Erasure::Finished {
            db.execute("DELETE FROM erasing WHERE user_id = $1", &own).await?;
            if matches!(self, Self::Sqlite { .. }) {
                db.execute("INSERT INTO erasures (erased_at) VALUES ($1)", &[Arg::int(now.0)])
                    .await?;
            }
        }
        db.commit().await.map(|()| progress)
    }

    /// Rewrites a SQLite file after an erasure. `secure_delete` blanks deleted rows at once, but
    /// not the stale copies that rebalancing a page leaves behind.
    pub(super) async fn scrub(&self) {
        let Self::Sqlite { file: Some(_), .. } = self else { return };
        let scrubbed = async {
            let mut db = self.writer().await?;
            if db.count("SELECT COUNT(*) AS n FROM erasures", &[]).await? > 0 {
                db.execute("VACUUM", &[]).await?;
                let checkpoint =
                    db.row("PRAGMA wal_checkpoint(TRUNCATE)", &[]).await?.ok_or(Error::Slow)?;
                if checkpoint.get::<i64>("busy")? != 0 {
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

/// Takes the person out of one batch of games and their results, and says how many there were.
async fn erase_games(db: &mut Connection, user: UserId, now: Time) -> Result<usize> {
    let games = db.rows(&format!("{GAMES_OF} LIMIT {BATCH}"), &[Arg::id(user)]).await?;
    // Padded, so that every batch uses the same prepared statements.
    let mut args = vec![Arg::Int(None); 1 + BATCH];
    for (arg, game) in args[1..].iter_mut().zip(&games) {
        *arg = Arg::Int(game.get("id")?);
    }
    let batch = format!("IN ({})", placeholders(2, BATCH));

    args[0] = Arg::int(now.0);
    let call_off = format!(
        "UPDATE games SET state = CASE state WHEN 'invited' THEN 'cancelled' ELSE 'called_off' END,
            ended_at = $1, deadline = NULL, token = NULL, token_at = NULL, version = version + 1
        WHERE id {batch} AND state IN ('invited', 'playing')"
    );
    db.execute(&call_off, &args).await?;
    args[0] = Arg::id(user);
    // The new revision stops any process that still has the game in memory from writing it back.
    // Each `+` makes SQLite look up the batch, instead of walking all of the person's rows.
    for sql in [
        "DELETE FROM games WHERE +host_id = $1 AND +guest_id IS NULL AND id",
        "DELETE FROM games WHERE +guest_id = $1 AND +host_id IS NULL AND id",
        "UPDATE games SET host_id = NULL, revision = revision + 1 WHERE +host_id = $1 AND id",
        "UPDATE games SET guest_id = NULL, revision = revision + 1 WHERE +guest_id = $1 AND id",
        "UPDATE results SET opponent_id = NULL WHERE +opponent_id = $1 AND game_id",
        "DELETE FROM results WHERE +user_id = $1 AND game_id",
    ] {
        db.execute(&format!("{sql} {batch}"), &args).await?;
    }
    Ok(games.len())
}
