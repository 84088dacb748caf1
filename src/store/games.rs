//! Saving and finding games.

use super::{
    Result, Store, outbox, results,
    sql::{Arg, Row, placeholders},
};
use crate::model::{
    BoardMessage, ChannelId, GameId, JobChange, MatchRecord, MessageId, Phase, Shards, Time, UserId,
};

/// The most boards for one call of `save_boards`.
pub const BOARD_BATCH: usize = 64;
/// These three are as in the partial indexes of `games`, or SQLite would not use them.
const QUICK: &str = "ended_at IS NULL AND wake_at IS NULL";
const BEHIND: &str = "(ended_at IS NOT NULL OR wake_at IS NOT NULL) AND shown_version < version";
pub(super) const OPEN: &str = "state IN ('invited', 'playing', 'paused')";
/// The ids of the games of the person `$1`.
pub(super) const GAMES_OF: &str =
    "SELECT id FROM games WHERE host_id = $1 UNION ALL SELECT id FROM games WHERE guest_id = $1";

impl Shards {
    /// Discord's formula, on `guild_id`, taking the arguments `$1` to `$3`.
    pub(super) const SQL: &str = "(guild_id >> 22) % $1 BETWEEN $2 AND $3";

    pub(super) fn args(&self) -> Vec<Arg> {
        [self.count, *self.ids.start(), *self.ids.end()].map(Arg::int).into()
    }
}

/// A match and its board.
pub type StoredGame = (MatchRecord, BoardMessage);

/// One transaction: a change to a match, and whatever follows from it.
pub struct Update<'a> {
    pub before: &'a MatchRecord,
    /// Gets its new revision, and its rating once there is a result.
    pub after: &'a mut MatchRecord,
    pub board: &'a BoardMessage,
    /// Whether the board is another message than before.
    pub has_moved: bool,
    pub successor: Option<&'a StoredGame>,
    pub jobs: &'a [JobChange],
}

impl Store {
    pub async fn insert(&self, game: &StoredGame) -> Result<()> {
        let columns = all_columns(game);
        self.write_one(move |db| Box::pin(db.insert("games", columns))).await
    }

    pub async fn update(
        &self,
        Update { before, after, board, has_moved, successor, jobs }: Update<'_>,
    ) -> Result<()> {
        let id = Arg::id(before.id);
        let revision = before.revision;
        after.revision = revision.wrapping_add(1);
        let result = match after.state.phase {
            Phase::Over { end, at, .. } if end.has_result() && before.state.is_playing() => {
                Some((end, at))
            }
            _ => None,
        };
        let is_move = !has_moved && is_ordinary_move(before, after);
        if result.is_none() && successor.is_none() && jobs.is_empty() {
            let columns = changing_columns(after, board, is_move);
            return self
                .write_one(move |db| Box::pin(db.update("games", id, revision, columns)))
                .await;
        }
        let mut record = after.clone();
        let board = board.clone();
        let successor = successor.map(all_columns);
        let jobs = jobs.to_vec();
        let written = self.write(move |db| {
            Box::pin(async move {
                if let Some((end, at)) = result {
                    record.rating = results::count(db, &record, end, at).await?;
                }
                let columns = changing_columns(&record, &board, is_move);
                db.update("games", id, revision, columns).await?;
                if let Some(successor) = successor {
                    db.insert("games", successor).await?;
                }
                outbox::apply(db, record.place, &jobs).await?;
                Ok(record.rating)
            })
        });
        after.rating = written.await?;
        Ok(())
    }

    /// Saves what is known of these boards. Their matches and revisions stay as they are.
    pub async fn save_boards(&self, batch: &[(GameId, BoardMessage)]) -> Result<()> {
        const WIDTH: usize = 1 + BoardMessage::COLUMNS.len();
        let Some(last) = batch.last() else { return Ok(()) };
        // Padded, so that a few prepared statements serve every batch.
        let rows = batch.len().next_power_of_two();
        let args: Vec<_> = (0..rows)
            .map(|row| batch.get(row).unwrap_or(last))
            .flat_map(|(game, board)| [Arg::id(*game)].into_iter().chain(board.values()))
            .collect();
        let values: Vec<_> =
            (0..rows).map(|row| format!("({})", placeholders(1 + row * WIDTH, WIDTH))).collect();
        let changes: Vec<_> = BoardMessage::COLUMNS
            .iter()
            .zip(2..)
            .map(|(name, n)| format!("{name} = boards.column{n}"))
            .collect();
        let sql = format!(
            "UPDATE games SET {} FROM (VALUES {}) AS boards WHERE id = boards.column1",
            changes.join(", "),
            values.join(", ")
        );
        self.execute(&sql, &args).await.map(drop)
    }

    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        self.find("SELECT * FROM games WHERE id = $1", Arg::id(id)).await
    }

    pub async fn game_on(&self, board: MessageId) -> Result<Option<StoredGame>> {
        self.find("SELECT * FROM games WHERE message_id = $1", Arg::id(board)).await
    }

    async fn find(&self, sql: &str, key: Arg) -> Result<Option<StoredGame>> {
        Ok(self.read_quickly(sql, &[key], read).await?.pop())
    }

    /// This person's games, invitations and paused games: the live ones first, then the newest.
    pub async fn open_games_of(&self, user: UserId, most: usize) -> Result<Vec<StoredGame>> {
        let sql = format!(
            "SELECT * FROM (SELECT * FROM games WHERE host_id = $1 AND {OPEN}
                UNION ALL SELECT * FROM games WHERE guest_id = $1 AND {OPEN}) AS own
            ORDER BY ended_at IS NOT NULL, id DESC LIMIT {most}"
        );
        let games = self.read_quickly(&sql, &[Arg::id(user)], |row| Ok(read(row).ok())).await?;
        Ok(games.into_iter().flatten().collect())
    }

    /// The games and sent invitations that count towards this person's limit, with their deadlines.
    pub async fn counted_games_of(&self, user: UserId) -> Result<Vec<(GameId, Time)>> {
        let select =
            format!("SELECT id, deadline FROM games WHERE {OPEN} AND tournament_id IS NULL");
        let sql = format!(
            "{select} AND host_id = $1 AND ended_at IS NULL UNION ALL {select} AND guest_id = $1 AND state <> 'invited'"
        );
        let read = |row: &Row| Ok((GameId(row.id("id")?), Time(row.get("deadline")?)));
        self.read_quickly(&sql, &[Arg::id(user)], read).await
    }

    /// The games of this channel that are not in memory by themselves, and whose boards are behind.
    pub async fn boards_behind(&self, channel: ChannelId) -> Result<Vec<GameId>> {
        let sql = format!("SELECT id FROM games WHERE {BEHIND} AND channel_id = $1");
        self.read_quickly(&sql, &[Arg::id(channel)], |row| row.id("id").map(GameId)).await
    }

    /// Hands over each game of these shards that has a quick clock running, or whose board is
    /// behind. An unreadable one is logged and skipped.
    pub async fn each_open_game(
        &self,
        shards: &Shards,
        mut restore: impl FnMut(StoredGame),
    ) -> Result<()> {
        for filter in [QUICK, BEHIND] {
            let sql = format!("SELECT * FROM games WHERE {filter} AND {}", Shards::SQL);
            let each = |row: Row| {
                match read(&row) {
                    Ok(game) => restore(game),
                    Err(error) => {
                        tracing::warn!(game = row.get::<i64>("id")?, %error, "skipping a game")
                    }
                }
                Ok(())
            };
            self.reader().await?.each_row(&sql, &shards.args(), each).await?;
        }
        Ok(())
    }
}

pub(super) fn read(row: &Row) -> Result<StoredGame> {
    Ok((MatchRecord::read(row)?, BoardMessage::read(row)?))
}

pub(super) fn all_columns((record, board): &StoredGame) -> Vec<(&'static str, Arg)> {
    let mut columns = record.fixed_columns();
    columns.extend(changing_columns(record, board, false));
    columns
}

fn is_ordinary_move(before: &MatchRecord, after: &MatchRecord) -> bool {
    // Such a game's pings wait for its board's id, so that must be stored as soon as it is shown.
    let opens_game_of_series = before.state.terms.best_of.is_some() && before.state.is_first_turn();
    [before, after].iter().all(|record| record.state.is_playing() && record.wake_at.is_none())
        && !opens_game_of_series
        && before.place == after.place
        && before.style == after.style
        && before.state.terms == after.state.terms
}

fn changing_columns(
    record: &MatchRecord,
    board: &BoardMessage,
    is_move: bool,
) -> Vec<(&'static str, Arg)> {
    let mut columns = record.move_columns();
    let board = BoardMessage::COLUMNS.into_iter().zip(board.values());
    // `message_id` is indexed, and is looked up only to find a finished game by its board.
    columns.extend(board.filter(|&(name, _)| !is_move || name != "message_id"));
    if !is_move {
        columns.extend(record.phase_columns());
    }
    columns
}

/// Ends every live game as `state`, and every invitation, at the time `$1`.
pub(super) fn call_off(state: &str) -> String {
    format!(
        "UPDATE games SET state = CASE state WHEN 'invited' THEN 'cancelled' ELSE '{state}' END, ended_at = $1,
            deadline = NULL, wake_at = NULL, clock_from = NULL, token = NULL, token_at = NULL, version = version + 1,
            turn = version + 1
        WHERE state IN ('invited', 'playing')"
    )
}
