//! Taking one person's id out of every table. Their opponents keep their games and totals.

use std::{collections::HashMap, path::Path};

use super::{
    Result, Store,
    disk::copies,
    games::{GAMES_OF, call_off},
    sql::{Arg, Connection, Row, placeholders},
    tables::TABLES,
    tournaments,
};
use crate::model::{GameId, Time, UserId};

/// One transaction erases this many games, so that no move waits long.
pub(super) const BATCH: usize = 50;
/// Locks the person's row, so that processes take turns. It finds none if no erasure is under way.
const CLAIM: &str = "UPDATE erasing SET user_id = $1 WHERE user_id = $1";
const BEGIN: &str = "INSERT INTO erasing (user_id) VALUES ($1) ON CONFLICT (user_id) DO NOTHING";
const NOTE: &str = "INSERT INTO erased (pseudonym, erased_at) VALUES ($1, $2)
    ON CONFLICT (pseudonym) DO UPDATE SET erased_at = $2";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Erasure {
    Finished,
    /// Something remains, and it is on record that it must go.
    Begun,
}

impl Store {
    pub async fn begin_erasure(&self, user: UserId, now: Time) -> Result<Erasure> {
        self.note_erasure(user, now).await?;
        let next = async {
            self.save_journal().await?;
            self.continue_erasure(user, now).await
        };
        // Whatever fails now is tried again.
        Ok(next.await.unwrap_or(Erasure::Begun))
    }

    /// One more step. Erases nothing unless an erasure is under way.
    pub async fn continue_erasure(&self, user: UserId, now: Time) -> Result<Erasure> {
        if let Some(erasure) = self.erase_games(user, now).await? {
            if erasure == Erasure::Begun {
                return Ok(erasure);
            }
            // While `erasing` still says whom to look for.
            if let Some(disk) = &self.disk {
                disk.delete_from_copies(&all_at_once(), &[Arg::id(user), Arg::int(now.0)]).await;
            }
            if self.erase_the_rest(user, now).await? == Erasure::Begun {
                return Ok(Erasure::Begun);
            }
        }
        Ok(self.scrub().await.map_or(Erasure::Begun, |()| Erasure::Finished))
    }

    /// When there is none, `scrub` may still have work.
    pub async fn unfinished_erasure(&self) -> Result<Option<UserId>> {
        let row = self.reader().await?.row("SELECT user_id FROM erasing LIMIT 1", &[]).await?;
        row.map(|row| row.id("user_id").map(UserId)).transpose()
    }

    /// Erases these people again, from a database that is older than their erasures, and from a
    /// `copy` just made of it. Returns how many it held.
    pub(super) async fn erase_again(
        &self,
        erased: &HashMap<i64, Time>,
        copy: Option<&Path>,
    ) -> Result<usize> {
        let people = self.people_among(erased).await?;
        for &(user, at) in &people {
            if let Some(copy) = copy {
                copies::delete_from(copy, &all_at_once(), &[Arg::id(user), Arg::int(at.0)]).await;
            }
            self.execute(BEGIN, &[Arg::id(user)]).await?;
            while self.erase_games(user, at).await? == Some(Erasure::Begun) {}
            _ = self.erase_the_rest(user, at).await?;
        }
        let notes = erased.clone();
        let noted = self.write(move |db| {
            Box::pin(async move {
                for (who, at) in notes {
                    db.execute(NOTE, &[Arg::int(who), Arg::int(at.0)]).await?;
                }
                Ok(people.len())
            })
        });
        noted.await
    }

    async fn people_among(&self, erased: &HashMap<i64, Time>) -> Result<Vec<(UserId, Time)>> {
        let mut people = Vec::new();
        if erased.is_empty() {
            return Ok(people);
        }
        let mut ids = vec![
            "SELECT host_id AS user_id, id FROM games".to_string(),
            "SELECT guest_id, id FROM games".to_string(),
            "SELECT blocked_id, NULL FROM blocks".to_string(),
        ];
        let own = TABLES.iter().filter(|table| table.erase.is_some());
        ids.extend(own.map(|table| format!("SELECT user_id, NULL FROM {}", table.name)));
        let sql = format!(
            "SELECT user_id, MIN(id) AS first FROM ({}) AS ids WHERE user_id <> 0 GROUP BY user_id",
            ids.join(" UNION ALL ")
        );
        let look = |row: Row| {
            let user = UserId(row.id("user_id")?);
            // If their first game is later, they came back after the owner had gone back a release.
            let since = row.maybe_id("first")?.map(|id| GameId(id).created());
            let at = erased.get(&self.pseudonym(user)).filter(|&&at| since <= Some(at));
            people.extend(at.map(|&at| (user, at)));
            Ok(())
        };
        self.reader().await?.each_row(&sql, &[], look).await?;
        Ok(people)
    }

    async fn note_erasure(&self, user: UserId, now: Time) -> Result<()> {
        let note = [Arg::int(self.pseudonym(user)), Arg::int(now.0)];
        self.write(move |db| {
            Box::pin(async move {
                db.execute(BEGIN, &[Arg::id(user)]).await?;
                db.execute(NOTE, &note).await.map(drop)
            })
        })
        .await
    }

    /// Erases one batch of games. `None` if no erasure is under way.
    async fn erase_games(&self, user: UserId, now: Time) -> Result<Option<Erasure>> {
        self.write(move |db| {
            Box::pin(async move {
                if db.execute(CLAIM, &[Arg::id(user)]).await? == 0 {
                    return Ok(None);
                }
                let games = db.rows(&format!("{GAMES_OF} LIMIT {BATCH}"), &[Arg::id(user)]).await?;
                let mut args = vec![Arg::id(user), Arg::int(now.0)];
                for game in &games {
                    args.push(Arg::Int(game.get("id")?));
                }
                // Padded, so that every batch uses the same prepared statements.
                args.resize(2 + BATCH, Arg::Int(None));
                for sql in from_games(&placeholders(3, BATCH)) {
                    db.execute(&sql, &args).await?;
                }
                games_left(db, user).await.map(Some)
            })
        })
        .await
    }

    /// Last, so that a duel which ends meanwhile in another process is rated truly.
    async fn erase_the_rest(&self, user: UserId, now: Time) -> Result<Erasure> {
        let note = [Arg::int(self.pseudonym(user)), Arg::int(now.0)];
        let has_file = self.disk.is_some();
        self.write(move |db| {
            Box::pin(async move {
                if db.execute(CLAIM, &[Arg::id(user)]).await? == 0 {
                    return Ok(Erasure::Finished);
                }
                // An opponent's rematch may have slipped in.
                if games_left(db, user).await? == Erasure::Begun {
                    return Ok(Erasure::Begun);
                }
                let entered = "id IN (SELECT tournament_id FROM entrants WHERE user_id = $1)";
                tournaments::advance(db, entered, &[Arg::id(user)]).await?;
                for sql in from_tables() {
                    db.execute(&sql, &[Arg::id(user)]).await?;
                }
                if has_file {
                    db.execute("INSERT INTO erasures (erased_at) VALUES ($1)", &[Arg::int(now.0)])
                        .await?;
                }
                db.execute(NOTE, &note).await.map(|_| Erasure::Finished)
            })
        })
        .await
    }
}

async fn games_left(db: &mut Connection, user: UserId) -> Result<Erasure> {
    let game = db.row(&format!("{GAMES_OF} LIMIT 1"), &[Arg::id(user)]).await?;
    Ok(game.map_or(Erasure::Finished, |_| Erasure::Begun))
}

/// Takes the person `$1` out of these games and their results, at the time `$2`.
fn from_games(ids: &str) -> Vec<String> {
    // The new revision stops any process that still has the game in memory from writing it back.
    // Each `+` makes SQLite look up the batch, instead of walking all of the person's rows.
    vec![
        format!("{} AND id IN ({ids})", call_off("called_off").replace("$1", "$2")),
        format!(
            "UPDATE results SET opponent_id = NULL WHERE +opponent_id = $1 AND game_id IN ({ids})"
        ),
        format!("DELETE FROM results WHERE +user_id = $1 AND game_id IN ({ids})"),
        format!("DELETE FROM games WHERE +host_id = $1 AND +guest_id IS NULL AND id IN ({ids})"),
        format!("DELETE FROM games WHERE +guest_id = $1 AND +host_id IS NULL AND id IN ({ids})"),
        format!(
            "UPDATE games SET host_id = NULL, revision = revision + 1 WHERE +host_id = $1 AND id IN ({ids})"
        ),
        format!(
            "UPDATE games SET guest_id = NULL, revision = revision + 1 WHERE +guest_id = $1 AND id IN ({ids})"
        ),
    ]
}

/// Takes the person `$1` out of everything else.
fn from_tables() -> Vec<String> {
    let own = TABLES.iter().filter_map(|table| Some(table.erase?.replace("{table}", table.name)));
    own.chain(["UPDATE blocks SET blocked_id = NULL WHERE blocked_id = $1".into()]).collect()
}

/// For a copy, where no game waits.
fn all_at_once() -> Vec<String> {
    // In columns that every format has.
    let call_off = format!(
        "UPDATE games SET state = CASE state WHEN 'invited' THEN 'cancelled' ELSE 'called_off' END,
            ended_at = $2, deadline = NULL, token = NULL, version = version + 1
        WHERE ended_at IS NULL AND id IN ({GAMES_OF})"
    );
    [vec![call_off], from_games(GAMES_OF), from_tables()].concat()
}
