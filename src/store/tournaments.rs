//! Saving and finding tournaments.

use super::{
    Error, Result, Store, StoredGame, exclusions,
    games::{self, NewGame},
    outbox, read_in_time,
    record::{read_person, read_place, scope},
    sql::{Arg, Connection, Row},
};
use crate::{
    model::{
        Access, ChannelId, Job, JobChange, Language, MessageId, PairingId, RoleId, Time,
        TournamentId, TournamentRecord, UserId,
        local_time::Zone,
        powers::Trace,
        tournament::{Entrant, Status, TournamentData},
    },
    rules::Variant,
};

/// As in the index `tournaments_live`.
const LIVE: &str = "stage IN ('open', 'running')";

#[derive(Default)]
pub struct TournamentGames {
    pub readable: Vec<StoredGame>,
    /// The pairing of each other one.
    pub unreadable: Vec<usize>,
}

impl Store {
    /// Writes a new tournament, or one that is still as `before`, and the `next` edition if any.
    /// Whoever is `kicked` is barred from it until it is over.
    pub async fn save_tournament(
        &self,
        before: Option<&TournamentRecord>,
        after: &TournamentRecord,
        next: Option<&TournamentRecord>,
        kicked: Option<UserId>,
        jobs: &[JobChange],
    ) -> Result<()> {
        let bar = after
            .place
            .guild
            .zip(kicked)
            .map(|(guild, user)| (self.exclusion(guild, user, Some(after.id)), user));
        let before = before.cloned();
        let after = after.clone();
        let next = next.cloned();
        let jobs = jobs.to_vec();
        self.write(move |db| {
            Box::pin(async move {
                match &before {
                    Some(before) => {
                        let id = Arg::id(after.id);
                        db.update("tournaments", id, before.revision, columns(&after)).await?
                    }
                    None => insert(db, &after).await?,
                }
                save_entrants(db, before.as_ref(), &after).await?;
                save_traces(db, before.map_or(0, |before| before.traces.len()), &after).await?;
                if let Some((row, user)) = bar {
                    exclusions::add(db, row, user).await?;
                }
                if after.state.is_over() {
                    let kicks = "DELETE FROM exclusions WHERE guild_id = $1 AND tournament_id = $2";
                    db.execute(kicks, &[scope(after.place.guild), Arg::id(after.id)]).await?;
                }
                if let Some(next) = &next {
                    insert(db, next).await?;
                }
                outbox::apply(db, after.place, &jobs).await
            })
        })
        .await
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Option<TournamentRecord>> {
        read_in_time(async {
            let mut db = self.quick_reader().await?;
            let id = [Arg::id(id)];
            // The tournament first: if it changes before the entrants are read, its next write conflicts.
            let Some(row) = db.row("SELECT * FROM tournaments WHERE id = $1", &id).await? else {
                return Ok(None);
            };
            let sql = "SELECT * FROM entrants WHERE tournament_id = $1 ORDER BY number";
            let entrants = db.read_all(sql, &id, read_entrant).await?;
            let sql = "SELECT * FROM traces WHERE tournament_id = $1 ORDER BY number";
            let traces = db.read_all(sql, &id, read_trace).await?;
            read(&row, entrants, traces).map(Some)
        })
        .await
    }

    pub async fn live_tournament_in(&self, channel: ChannelId) -> Result<Option<TournamentId>> {
        Ok(self
            .tournament_ids(&format!("{LIVE} AND channel_id = $1"), &[Arg::id(channel)])
            .await?
            .pop())
    }

    pub async fn live_tournaments_of(&self, user: UserId) -> Result<Vec<TournamentId>> {
        let filter =
            format!("{LIVE} AND id IN (SELECT tournament_id FROM entrants WHERE user_id = $1)");
        self.tournament_ids(&filter, &[Arg::id(user)]).await
    }

    async fn tournament_ids(&self, filter: &str, args: &[Arg]) -> Result<Vec<TournamentId>> {
        let sql = format!("SELECT id FROM tournaments WHERE {filter}");
        self.read_quickly(&sql, args, |row| row.id("id").map(TournamentId)).await
    }

    /// The games of the pairings from `first_pairing` on, oldest first.
    pub async fn tournament_games(
        &self,
        id: TournamentId,
        first_pairing: usize,
    ) -> Result<TournamentGames> {
        let sql = "SELECT * FROM games WHERE tournament_id = $1 AND pairing >= $2 ORDER BY id";
        let args = [Arg::id(id), Arg::int(first_pairing as i64)];
        let read = |row: &Row| Ok((row.number("pairing")?, games::read(row).ok()));
        let mut games = TournamentGames::default();
        for (pairing, game) in self.read_quickly(sql, &args, read).await? {
            match game {
                Some(game) => games.readable.push(game),
                None => games.unreadable.push(pairing),
            }
        }
        Ok(games)
    }

    /// Adds a game to a pairing that has `earlier` games so far.
    pub async fn insert_pairing_game(
        &self,
        pairing_id: PairingId,
        earlier: usize,
        game: &StoredGame,
        jobs: &[JobChange],
    ) -> Result<()> {
        let id = Arg::id(pairing_id.tournament);
        let pairing = [id.clone(), Arg::int(pairing_id.pairing as i64)];
        let [host, guest] = game.0.state.players.map(|player| Arg::maybe_id(player.user()));
        let place = game.0.place;
        let game = NewGame::of(game);
        let jobs = jobs.to_vec();
        // It locks the tournament's row, so two processes take turns to count.
        let lock = "UPDATE tournaments SET revision = revision WHERE id = $1";
        let games = "SELECT COUNT(*) AS n FROM games WHERE tournament_id = $1 AND pairing = $2";
        // A player may have erased their data while the thread was being made.
        let players =
            "SELECT COUNT(*) AS n FROM entrants WHERE tournament_id = $1 AND user_id IN ($2, $3)";
        self.write(move |db| {
            Box::pin(async move {
                db.execute(lock, &pairing[..1]).await?;
                outbox::apply(db, place, &jobs).await?;
                if db.count(games, &pairing).await? as usize != earlier
                    || db.count(players, &[id, host, guest]).await? < 2
                {
                    return Err(Error::Conflict);
                }
                game.insert(db).await
            })
        })
        .await
    }
}

/// Queues the next step of each live tournament that `filter` selects.
pub(super) async fn advance(db: &mut Connection, filter: &str, args: &[Arg]) -> Result<()> {
    let sql = format!("SELECT id, guild_id, channel_id FROM tournaments WHERE {LIVE} AND {filter}");
    for row in db.rows(&sql, args).await? {
        let job = Job::Advance { tournament: TournamentId(row.id("id")?) };
        outbox::apply(db, read_place(&row)?, &[JobChange::Add { job, at: outbox::AT_ONCE }])
            .await?;
    }
    Ok(())
}

async fn insert(db: &mut Connection, record: &TournamentRecord) -> Result<()> {
    db.insert("tournaments", [vec![("id", Arg::id(record.id))], columns(record)].concat()).await
}

async fn save_entrants(
    db: &mut Connection,
    before: Option<&TournamentRecord>,
    after: &TournamentRecord,
) -> Result<()> {
    let old = before.map_or(&[][..], |before| &before.state.entrants);
    let winners = after.state.winners();
    let sql = "DELETE FROM entrants WHERE tournament_id = $1 AND number >= $2";
    db.execute(sql, &[Arg::id(after.id), Arg::int(after.state.entrants.len() as i64)]).await?;
    for (number, entrant) in after.state.entrants.iter().enumerate() {
        let is_winner = entrant.user.is_some_and(|user| winners.contains(&user));
        if old.get(number) != Some(entrant) || is_winner {
            let sql = "INSERT INTO entrants (tournament_id, number, guild_id, user_id, is_active, is_winner, is_kicked)
                VALUES ($1, $2, $3, $4, $5, $6, $7)
                ON CONFLICT (tournament_id, number) DO UPDATE SET user_id = $4, is_active = $5, is_winner = $6, is_kicked = $7";
            let args = [
                Arg::id(after.id),
                Arg::int(number as i64),
                scope(after.place.guild),
                Arg::maybe_id(entrant.user),
                Arg::int(entrant.is_active()),
                Arg::int(is_winner),
                Arg::int(entrant.status == Status::Kicked),
            ];
            db.execute(sql, &args).await?;
        }
    }
    Ok(())
}

/// Adds those after the first `saved`.
async fn save_traces(db: &mut Connection, saved: usize, record: &TournamentRecord) -> Result<()> {
    for (number, trace) in record.traces.iter().enumerate().skip(saved) {
        let columns = vec![
            ("tournament_id", Arg::id(record.id)),
            ("number", Arg::int(number as i64)),
            ("guild_id", scope(record.place.guild)),
            ("act", Arg::text(<&str>::from(trace.act))),
            ("user_id", Arg::maybe_id(trace.moderator.user())),
        ];
        db.insert("traces", columns).await?;
    }
    Ok(())
}

fn read_trace(row: &Row) -> Result<Trace> {
    let act = row.parsed("act", |act| act.parse().ok())?;
    Ok(Trace { act, moderator: read_person(row, "user_id")? })
}

fn columns(record: &TournamentRecord) -> Vec<(&'static str, Arg)> {
    let state = &record.state;
    vec![
        ("revision", Arg::int(record.revision.wrapping_add(1))),
        ("guild_id", scope(record.place.guild)),
        ("channel_id", Arg::id(record.place.channel)),
        ("message_id", Arg::maybe_id(record.card)),
        ("rights", Arg::int(record.access.bits())),
        ("language", Arg::text(record.language.code())),
        ("user_id", Arg::maybe_id(record.organiser)),
        ("variant", Arg::text(record.variant.id())),
        ("turn_seconds", Arg::int(record.turn_seconds)),
        ("starts_at", Arg::maybe_time(record.starts_at)),
        (
            "repetition",
            Arg::Text(record.repetition.map(|each| serde_json::json!(each).to_string())),
        ),
        ("name", Arg::Text(record.name.clone())),
        ("ping_role", Arg::maybe_id(record.ping)),
        ("timezone", Arg::maybe_text(record.zone.as_ref().map(Zone::name))),
        (
            "local_start",
            Arg::Text(
                record.local_start.as_ref().map(|start| serde_json::json!(start).to_string()),
            ),
        ),
        ("announcement", Arg::text(<&str>::from(record.announcement))),
        ("card_round", Arg::int(record.card_round)),
        ("rounds", Arg::Int(state.rounds.map(i64::from))),
        ("seed", Arg::int(state.seed.cast_signed())),
        ("stage", Arg::text(<&str>::from(state.stage))),
        ("pairings", Arg::text(serde_json::json!(state.pairings).to_string())),
    ]
}

fn read_entrant(row: &Row) -> Result<Entrant> {
    let status = match [row.get::<i64>("is_kicked")?, row.get("is_active")?] {
        [0, 0] => Status::Withdrawn,
        [0, _] => Status::Active,
        _ => Status::Kicked,
    };
    Ok(Entrant { user: row.maybe_id("user_id")?.map(UserId), status })
}

fn read(row: &Row, entrants: Vec<Entrant>, traces: Vec<Trace>) -> Result<TournamentRecord> {
    let state = TournamentData {
        rounds: row.maybe_number("rounds")?,
        seed: row.get::<i64>("seed")?.cast_unsigned(),
        entrants,
        pairings: row.parsed("pairings", |json| serde_json::from_str(json).ok())?,
        stage: row.parsed("stage", |stage| stage.parse().ok())?,
    };
    Ok(TournamentRecord {
        id: TournamentId(row.id("id")?),
        revision: row.number("revision")?,
        state: state.into(),
        organiser: row.maybe_id("user_id")?.map(UserId),
        variant: row.parsed("variant", Variant::by_id)?,
        turn_seconds: row.number("turn_seconds")?,
        starts_at: row.get::<Option<i64>>("starts_at")?.map(Time),
        repetition: row.maybe_parsed("repetition", |json| serde_json::from_str(json).ok())?,
        name: row.get("name")?,
        ping: row.maybe_id("ping_role")?.map(RoleId),
        // A zone that a later release no longer knows must not make the tournament unreadable.
        zone: row.parsed("timezone", Zone::by_name).ok(),
        local_start: row.parsed("local_start", |json| serde_json::from_str(json).ok()).ok(),
        announcement: row.parsed("announcement", |state| state.parse().ok())?,
        place: read_place(row)?,
        access: Access::from_bits_retain(row.number("rights")?),
        language: row.parsed("language", Language::from_locale)?,
        card: row.maybe_id("message_id")?.map(MessageId),
        card_round: row.number("card_round")?,
        traces,
    })
}
