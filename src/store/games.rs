//! Saving and finding games.

use super::{
    Result, Store, outbox, read_in_time,
    record::scope,
    results,
    sql::{Arg, Connection, Row, placeholders},
    tournaments,
};
use crate::model::{
    BoardMessage, ChannelId, GameId, GuildId, JobChange, MatchRecord, MessageId, PAUSE_SECONDS,
    Phase, Player, Shards, Time, UserId,
};

/// The most boards for one call of `save_boards`.
pub const BOARD_BATCH: usize = 64;
/// These three are as in the partial indexes of `games`, or SQLite would not use them.
pub(super) const QUICK: &str =
    "state IN ('invited', 'playing', 'paused') AND wake_at IS NULL AND ended_at IS NULL";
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
    pub has_new_message: bool,
    pub successor: Option<&'a StoredGame>,
    pub jobs: &'a [JobChange],
}

impl Store {
    pub async fn insert(&self, game: &StoredGame, jobs: &[JobChange]) -> Result<()> {
        let place = game.0.place;
        let game = NewGame::of(game);
        if jobs.is_empty() {
            return self.write_one(move |db| Box::pin(game.insert(db))).await;
        }
        let jobs = jobs.to_vec();
        self.write(move |db| {
            Box::pin(async move {
                game.insert(db).await?;
                outbox::apply(db, place, &jobs).await
            })
        })
        .await
    }

    /// False if it was so already.
    pub async fn set_replay_shared(&self, game: GameId, is_shared: bool) -> Result<bool> {
        let sql = "UPDATE games SET is_shared = $2 WHERE id = $1 AND COALESCE(is_shared, 0) <> $2";
        Ok(self.execute(sql, &[Arg::id(game), Arg::int(is_shared)]).await? > 0)
    }

    pub async fn update(
        &self,
        Update { before, after, board, has_new_message, successor, jobs }: Update<'_>,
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
        let is_move = !has_new_message && is_ordinary_move(before, after);
        let starts = after.state.is_playing() && !before.state.is_playing();
        let tosses = self.toss_writes(before, after);
        let is_alone = successor.is_none() && jobs.is_empty() && tosses.is_empty();
        if is_alone && result.is_none() && !starts {
            let columns = changing_columns(after, board, is_move);
            return self
                .write_one(move |db| Box::pin(db.update("games", id, revision, columns)))
                .await;
        }
        let mut record = after.clone();
        let board = board.clone();
        let successor = successor.map(NewGame::of);
        let jobs = jobs.to_vec();
        let written = self.write(move |db| {
            Box::pin(async move {
                if starts {
                    note_game(db, record.state.players);
                }
                if let Some((end, at)) = result {
                    record.rating = results::record(db, &record, end, at).await?;
                }
                let columns = changing_columns(&record, &board, is_move);
                db.update("games", id, revision, columns).await?;
                for (sql, args) in tosses {
                    db.queue(&sql, &args).await?;
                }
                if let Some(successor) = successor {
                    successor.insert(db).await?;
                }
                outbox::apply(db, record.place, &jobs).await?;
                Ok(record.rating)
            })
        });
        let written = written.await;
        if let Some((guild, (_, at))) =
            before.place.guild.zip(result).filter(|_| before.state.is_rated())
        {
            self.seasons.forget(guild, at.day());
        }
        after.rating = written?;
        Ok(())
    }

    /// Saves what is known of these boards. Their matches and revisions stay as they are. Returns the
    /// games that were left out, since waiting for their locked rows would hold up the others.
    pub async fn save_boards(&self, mut batch: Vec<(GameId, BoardMessage)>) -> Result<Vec<GameId>> {
        self.write_one(move |db| {
            Box::pin(async move {
                let ids = Vec::from_iter(padded(&batch).map(|&(game, _)| Arg::id(game)));
                let locked = db.locked_elsewhere("games", &ids).await?;
                let left_out = batch.extract_if(.., |(game, _)| locked.contains(&Arg::id(*game)));
                let left_out = left_out.map(|(game, _)| game).collect();
                save_boards(db, &batch).await.map(|()| left_out)
            })
        })
        .await
    }

    /// Takes the paused games that can no longer be continued out of the indexes of open ones.
    pub async fn expire_paused_games(&self, now: Time) -> Result<()> {
        let before = [Arg::int(now.plus_seconds(-PAUSE_SECONDS).0)];
        let expired = "state = 'paused' AND ended_at < $1";
        self.in_batches("UPDATE games SET state = 'expired'", "games", expired, &before).await
    }

    /// For a game that cannot be read, so that neither slow games nor its tournament wait for it.
    pub async fn set_game_aside(&self, game: GameId) -> Result<()> {
        self.write(move |db| {
            Box::pin(async move {
                let sql = "UPDATE games SET wake_at = NULL, clock_from = NULL WHERE id = $1";
                db.execute(sql, &[Arg::id(game)]).await?;
                let own = "id IN (SELECT tournament_id FROM games WHERE id = $1)";
                tournaments::advance(db, own, &[Arg::id(game)]).await
            })
        })
        .await
    }

    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        self.find("SELECT * FROM games WHERE id = $1", &[Arg::id(id)]).await
    }

    pub async fn finished_game_on(
        &self,
        guild: Option<GuildId>,
        board: MessageId,
    ) -> Result<Option<StoredGame>> {
        let sql =
            "SELECT * FROM games WHERE guild_id = $1 AND message_id = $2 AND ended_at IS NOT NULL";
        self.find(sql, &[scope(guild), Arg::id(board)]).await
    }

    async fn find(&self, sql: &str, key: &[Arg]) -> Result<Option<StoredGame>> {
        Ok(self.read_quickly(sql, key, read).await?.pop())
    }

    /// This person's newest games, with the paused ones last, and their newest invitations, with those
    /// that they were sent last. Each of the two has `most` places.
    pub async fn open_games_of(&self, user: UserId, most: usize) -> Result<Vec<StoredGame>> {
        let newest = |kind: &str, comes_last: &str| {
            format!(
                "SELECT * FROM (SELECT * FROM (SELECT * FROM games WHERE host_id = $1 AND {OPEN}
                    UNION ALL SELECT * FROM games WHERE guest_id = $1 AND {OPEN}) AS own
                WHERE {kind} ORDER BY {comes_last}, id DESC LIMIT {most}) AS newest"
            )
        };
        let games = newest("state <> 'invited'", "ended_at IS NOT NULL");
        let sql = format!("{games} UNION ALL {}", newest("state = 'invited'", "host_id <> $1"));
        let games = self.read_quickly(&sql, &[Arg::id(user)], |row| Ok(read(row).ok())).await?;
        Ok(games.into_iter().flatten().collect())
    }

    /// Whether it is known, without a read, that fewer than `limit` games count towards this person's.
    pub fn is_surely_under(&self, user: UserId, limit: usize) -> bool {
        self.cache()
            .and_then(|cache| cache.person(user).most_games)
            .is_some_and(|most| most < limit)
    }

    /// The games and sent invitations that count towards this person's limit, with their deadlines.
    pub async fn counted_games_of(&self, user: UserId) -> Result<Vec<(GameId, Time)>> {
        let select =
            format!("SELECT id, deadline FROM games WHERE {OPEN} AND tournament_id IS NULL");
        let sql = format!(
            "{select} AND host_id = $1 AND ended_at IS NULL UNION ALL {select} AND guest_id = $1 AND state <> 'invited'"
        );
        let read = |row: &Row| Ok((GameId(row.id("id")?), Time(row.get("deadline")?)));
        read_in_time(async {
            let mut db = self.quick_reader().await?;
            let games = db.read_all(&sql, &[Arg::id(user)], read).await?;
            if let Some(cache) = &db.cache {
                cache.keep_person(user, |person| person.most_games = Some(games.len()));
            }
            Ok(games)
        })
        .await
    }

    /// The games of this channel that are not in memory by themselves, and whose boards are behind.
    pub async fn boards_behind(&self, channel: ChannelId) -> Result<Vec<GameId>> {
        let sql = format!("SELECT id FROM games WHERE {BEHIND} AND channel_id = $1");
        self.read_quickly(&sql, &[Arg::id(channel)], |row| row.id("id").map(GameId)).await
    }

    /// Hands over each game of these shards that has a quick clock running, or whose board is
    /// behind. An unreadable one is logged and set aside.
    pub async fn each_open_game(
        &self,
        shards: &Shards,
        mut restore: impl FnMut(StoredGame),
    ) -> Result<()> {
        let mut unreadable = Vec::new();
        for filter in [QUICK, BEHIND] {
            let sql = format!("SELECT * FROM games WHERE {filter} AND {}", Shards::SQL);
            let each = |row: Row| {
                match read(&row) {
                    Ok(game) => restore(game),
                    Err(error) => {
                        let game = GameId(row.id("id")?);
                        tracing::warn!(%game, %error, "skipping a game");
                        unreadable.push(game);
                    }
                }
                Ok(())
            };
            self.reader().await?.each_row(&sql, &shards.args(), each).await?;
        }
        for game in unreadable {
            self.set_game_aside(game).await?;
        }
        Ok(())
    }
}

pub(super) fn read(row: &Row) -> Result<StoredGame> {
    Ok((MatchRecord::read(row)?, BoardMessage::read(row)?))
}

/// A game's first write.
pub(super) struct NewGame {
    columns: Vec<(&'static str, Arg)>,
    players: [Player; 2],
}

impl NewGame {
    pub fn of((record, board): &StoredGame) -> Self {
        let mut columns = record.fixed_columns();
        columns.extend(changing_columns(record, board, false));
        Self { columns, players: record.state.players }
    }

    pub async fn insert(self, db: &mut Connection) -> Result<()> {
        note_game(db, self.players);
        db.insert("games", self.columns).await
    }
}

fn note_game(db: &Connection, players: [Player; 2]) {
    let Some(cache) = &db.cache else { return };
    let is_duel = !matches!(players[1], Player::Computer(_));
    players.into_iter().filter_map(Player::user).for_each(|user| cache.note_game(user, is_duel));
}

/// With its last item repeated up to a power of two, so that a few prepared statements serve every batch.
fn padded<T>(batch: &[T]) -> impl Iterator<Item = &T> {
    batch.iter().chain(batch.last().into_iter().cycle()).take(batch.len().next_power_of_two())
}

async fn save_boards(db: &mut Connection, batch: &[(GameId, BoardMessage)]) -> Result<()> {
    let mut args = Vec::new();
    let mut values = Vec::new();
    for (game, board) in padded(batch) {
        values.push(format!("({})", placeholders(args.len() + 1, 1 + BoardMessage::COLUMNS.len())));
        args.push(Arg::id(*game));
        args.extend(board.values());
    }
    if values.is_empty() {
        return Ok(());
    }
    let changes = BoardMessage::COLUMNS.iter().zip(2..);
    let changes = Vec::from_iter(changes.map(|(name, n)| format!("{name} = boards.column{n}")));
    let sql = format!(
        "UPDATE games SET {} FROM (VALUES {}) AS boards WHERE id = boards.column1",
        changes.join(", "),
        values.join(", ")
    );
    db.execute(&sql, &args).await.map(drop)
}

fn is_ordinary_move(before: &MatchRecord, after: &MatchRecord) -> bool {
    // Such a game's pings wait for its board's id, so that must be stored as soon as it is shown.
    let opens_game_of_series = before.state.terms.best_of.is_some() && before.state.is_first_turn();
    [before, after].iter().all(|record| record.state.is_playing() && record.slow_wake_at.is_none())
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
    // Naming `message_id` makes SQLite open its index, which only finished games are in.
    columns.extend(board.filter(|&(name, _)| !is_move || name != "message_id"));
    if !is_move {
        columns.extend(record.phase_columns());
    }
    columns
}
