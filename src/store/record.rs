//! A match and its board as a row of `games`.

use serde_json::json;

use super::{
    Error, Result,
    sql::{Arg, Row},
};
use crate::{
    ai::Level,
    model::{
        Access, BoardMessage, BoardStyle, ChannelId, End, GameId, GuildId, Language, Match,
        MatchData, MatchRecord, MessageId, Offers, PairingId, Phase, PingReason, Place, Player,
        Rematch, RunningScore, Side, Terms, Time, Token, TournamentId, UserId, ladder::RatingNote,
    },
    rules::Variant,
};

/// The `shown_version` of a board whose state is not known.
const UNKNOWN: i64 = -1;

/// The `guild_id` of a row. Outside a server it is 0, which also puts the row on shard 0.
pub(super) fn scope(guild: Option<GuildId>) -> Arg {
    guild.map_or(Arg::int(0), Arg::id)
}

pub(super) fn read_place(row: &Row) -> Result<Place> {
    Ok(Place {
        guild: row.maybe_id("guild_id")?.map(GuildId),
        channel: ChannelId(row.id("channel_id")?),
    })
}

/// 1 for the host plus 2 for the guest.
fn sides([host, guest]: [bool; 2]) -> Arg {
    Arg::int(i64::from(host) + 2 * i64::from(guest))
}

fn read_sides(row: &Row, column: &str) -> Result<[bool; 2]> {
    let sides: u8 = row.number(column)?;
    Ok([1, 2].map(|side| sides & side != 0))
}

/// `None` if no moderator acted. One who has erased their data is stored as 0.
pub(super) fn read_moderator(row: &Row) -> Result<Option<Player>> {
    row.get::<Option<i64>>("moderator_id")?.map(|_| read_person(row, "moderator_id")).transpose()
}

type Ending = fn(Side) -> End;

/// Each `state` of a finished game, and its ending given the `winner`. The first that fits is written.
const ENDINGS: [(&str, Ending); 15] = [
    ("won", End::Won),
    ("resigned", |winner| End::Resigned(winner.other())),
    ("timed_out", |winner| End::TimedOut(winner.other())),
    ("forfeited", |winner| End::Forfeited(winner.other())),
    ("voided", |_| End::Voided),
    ("paused", |_| End::Paused),
    ("expired", |_| End::Paused),
    ("drawn", |_| End::Drawn),
    ("agreed", |_| End::Agreed),
    ("host_missed", |_| End::Missed(Side::Host)),
    ("guest_missed", |_| End::Missed(Side::Guest)),
    ("called_off", |_| End::CalledOff),
    ("declined", |_| End::Declined),
    ("cancelled", |_| End::Cancelled),
    ("lapsed", |_| End::Lapsed),
];

fn state_name(phase: Phase) -> Option<&'static str> {
    match phase {
        Phase::Invited { .. } => Some("invited"),
        Phase::Playing { .. } => Some("playing"),
        Phase::Over { end, .. } => {
            let winner = end.winner().unwrap_or(Side::Host);
            ENDINGS.iter().find(|(_, ending)| ending(winner) == end).map(|&(name, _)| name)
        }
    }
}

impl MatchRecord {
    /// The columns that are written once.
    pub(super) fn fixed_columns(&self) -> Vec<(&'static str, Arg)> {
        let state = &self.state;
        vec![
            ("id", Arg::id(self.id)),
            ("guild_id", scope(self.place.guild)),
            ("host_id", Arg::maybe_id(state.player(Side::Host).user())),
            (
                "tournament_id",
                Arg::maybe_id(state.terms.pairing_id.map(|pairing_id| pairing_id.tournament)),
            ),
            (
                "pairing",
                Arg::Int(state.terms.pairing_id.map(|pairing_id| pairing_id.pairing as i64)),
            ),
        ]
    }

    /// All that an ordinary move changes. Writing these moves no entry of any index.
    pub(super) fn move_columns(&self) -> Vec<(&'static str, Arg)> {
        let state = &self.state;
        let offers = Some(state.offers).filter(|&offers| offers != [Offers::default(); 2]);
        vec![
            ("revision", Arg::int(self.revision)),
            ("version", Arg::int(state.version)),
            ("turn", Arg::int(state.turn)),
            ("turn_at", Arg::int(self.turn_at.0)),
            ("uncalled", sides(self.awaiting_ping)),
            ("offers", Arg::Text(offers.map(|offers| json!(offers).to_string()))),
            ("moves", Arg::text(state.game.notation())),
            ("assisted", Arg::int(state.assisted)),
            ("deadline", Arg::maybe_time(state.deadline())),
            ("notices", Arg::int(self.last_pings[0] as i64 + 4 * self.last_pings[1] as i64)),
        ]
    }

    /// The rest, which change with the phase or the clock's wake time.
    pub(super) fn phase_columns(&self) -> Vec<(&'static str, Arg)> {
        let state = &self.state;
        let (ended_at, rematch_by) = match state.phase {
            Phase::Over { at, rematch: Rematch::AskedBy(side), .. } => (Some(at), Some(side)),
            Phase::Over { at, .. } => (Some(at), None),
            _ => (None, None),
        };
        let changes = if let RatingNote::Changed(changes) = self.rating {
            changes.map(Some)
        } else {
            [None; 2]
        };
        let mut columns = vec![
            ("channel_id", Arg::id(self.place.channel)),
            ("language", Arg::text(self.style.language.code())),
            ("host_language", Arg::maybe_text(self.host_language.map(Language::code))),
            ("emoji_x", Arg::maybe_text(self.style.emoji[0].as_deref())),
            ("emoji_o", Arg::maybe_text(self.style.emoji[1].as_deref())),
            ("variant", Arg::text(state.terms.variant.id())),
            ("guest_id", Arg::maybe_id(state.player(Side::Guest).user())),
            ("level", Arg::maybe_text(state.level().map(Level::id))),
            ("host_mark", Arg::text(<&str>::from(state.terms.mark))),
            ("first_choice", Arg::text(<&str>::from(state.terms.first))),
            ("starter", Arg::text(<&str>::from(state.starter))),
            ("turn_seconds", Arg::int(state.terms.turn_seconds)),
            ("invite_seconds", Arg::int(state.terms.invite_seconds)),
            ("state", Arg::maybe_text(state_name(state.phase))),
            ("winner", Arg::maybe_text(state.end().and_then(End::winner).map(<&str>::from))),
            ("ended_at", Arg::maybe_time(ended_at)),
            ("host_wins", Arg::int(state.score_before.wins[0])),
            ("guest_wins", Arg::int(state.score_before.wins[1])),
            ("draws", Arg::int(state.score_before.draws)),
            ("rematch_by", Arg::maybe_text(rematch_by.map(<&str>::from))),
            ("next_game", Arg::maybe_id(state.successor())),
            ("host_rating_before", Arg::Int(changes[0].map(|(before, _)| before.into()))),
            ("host_rating_after", Arg::Int(changes[0].map(|(_, after)| after.into()))),
            ("guest_rating_before", Arg::Int(changes[1].map(|(before, _)| before.into()))),
            ("guest_rating_after", Arg::Int(changes[1].map(|(_, after)| after.into()))),
            ("capped", Arg::int(self.rating == RatingNote::Capped)),
            ("excluded", Arg::int(self.rating == RatingNote::Excluded)),
            ("display", Arg::text(<&str>::from(self.style.display))),
            ("casual", Arg::maybe_text(state.terms.casual.map(<&str>::from))),
            ("moved_before", sides(state.moved_before)),
            ("toss", Arg::maybe_text(state.toss.map(<&str>::from))),
            ("own_clock", Arg::int(state.terms.has_own_clock)),
            ("best_of", Arg::Int(state.terms.best_of.map(i64::from))),
            ("wake_at", Arg::maybe_time(self.slow_wake_at)),
            ("clock_from", Arg::maybe_time(self.slow_wake_at.and(Some(self.clock_from)))),
        ];
        // Naming it would make SQLite open its index for every game.
        columns
            .extend(state.ended_by.and_then(Player::user).map(|by| ("moderator_id", Arg::id(by))));
        columns
    }

    pub(super) fn read(row: &Row) -> Result<Self> {
        let id = GameId(row.id("id")?);
        let notices: usize = row.number("notices")?;
        Ok(Self {
            id,
            last_pings: [notices % 4, notices / 4]
                .map(|reason| PingReason::from_repr(reason).unwrap_or_default()),
            host_language: row
                .get::<Option<String>>("host_language")?
                .and_then(|code| Language::from_locale(&code)),
            awaiting_ping: read_sides(row, "uncalled")?,
            turn_at: Time(row.get("turn_at")?),
            slow_wake_at: row.get::<Option<i64>>("wake_at")?.map(Time),
            clock_from: row.get::<Option<i64>>("clock_from")?.map_or(id.created(), Time),
            revision: row.number("revision")?,
            state: read_match(row)?,
            place: read_place(row)?,
            style: BoardStyle {
                language: Language::from_locale(&row.get::<String>("language")?)
                    .unwrap_or_default(),
                display: row.parsed("display", |id| id.parse().ok())?,
                emoji: [row.get("emoji_x")?, row.get("emoji_o")?],
            },
            rating: read_rating_note(row)?,
        })
    }
}

impl BoardMessage {
    pub(super) const COLUMNS: [&str; 5] =
        ["message_id", "rights", "token", "token_at", "shown_version"];

    pub(super) fn values(&self) -> [Arg; 5] {
        [
            Arg::maybe_id(self.id),
            Arg::int(self.access.bits()),
            Arg::maybe_text(self.token.as_ref().map(|token| &*token.secret)),
            Arg::maybe_time(self.token.as_ref().map(|token| token.issued)),
            Arg::int(self.shown.map_or(UNKNOWN, i64::from)),
        ]
    }

    pub(super) fn read(row: &Row) -> Result<Self> {
        let token = row.get::<Option<String>>("token")?.zip(row.get("token_at")?);
        Ok(Self {
            id: row.maybe_id("message_id")?.map(MessageId),
            token: token
                .map(|(secret, issued)| Token { secret: secret.into(), issued: Time(issued) }),
            access: Access::from_bits_retain(row.number("rights")?),
            shown: row.get::<i64>("shown_version")?.try_into().ok(),
        })
    }
}

/// The computer if the row has a `level`, otherwise the person in `column`.
pub(super) fn read_opponent(row: &Row, column: &str) -> Result<Player> {
    match row.maybe_parsed("level", Level::by_id)? {
        Some(level) => Ok(Player::Computer(level)),
        None => read_person(row, column),
    }
}

pub(super) fn read_person(row: &Row, column: &str) -> Result<Player> {
    Ok(Player::or_erased(row.maybe_id(column)?.map(UserId)))
}

fn read_match(row: &Row) -> Result<Match> {
    let variant = row.parsed("variant", Variant::by_id)?;
    let phase = read_phase(row)?;
    let is_unanswered = match phase {
        Phase::Over { end, .. } => end.is_before_play() && end != End::Declined,
        _ => matches!(phase, Phase::Invited { .. }),
    };
    let guest = match read_opponent(row, "guest_id")? {
        Player::Erased if is_unanswered => Player::Anyone,
        guest => guest,
    };
    Ok(Match::from(MatchData {
        terms: Terms {
            variant,
            mark: row.parsed("host_mark", |id| id.parse().ok())?,
            first: row.parsed("first_choice", |id| id.parse().ok())?,
            turn_seconds: row.number("turn_seconds")?,
            invite_seconds: row.number("invite_seconds")?,
            has_own_clock: row.get::<i64>("own_clock")? != 0,
            best_of: row.maybe_number("best_of")?,
            pairing_id: row
                .maybe_id("tournament_id")?
                .map(TournamentId)
                .zip(row.maybe_number("pairing")?)
                .map(|(tournament, pairing)| PairingId { tournament, pairing }),
            casual: row.maybe_parsed("casual", |id| id.parse().ok())?,
        },
        players: [read_person(row, "host_id")?, guest],
        starter: row.parsed("starter", |id| id.parse().ok())?,
        game: row.parsed("moves", |moves| variant.replay(moves).ok())?,
        phase,
        version: row.number("version")?,
        turn: row.number("turn")?,
        offers: row
            .maybe_parsed("offers", |json| serde_json::from_str(json).ok())?
            .unwrap_or_default(),
        moved_before: read_sides(row, "moved_before")?,
        toss: row.maybe_parsed("toss", |id| id.parse().ok())?,
        ended_by: read_moderator(row)?,
        assisted: row.get::<i64>("assisted")? != 0,
        score_before: RunningScore {
            wins: [row.number("host_wins")?, row.number("guest_wins")?],
            draws: row.number("draws")?,
        },
    }))
}

fn read_phase(row: &Row) -> Result<Phase> {
    let ending = match row.get::<String>("state")?.as_str() {
        "invited" => return Ok(Phase::Invited { deadline: Time(row.get("deadline")?) }),
        "playing" => return Ok(Phase::Playing { deadline: Time(row.get("deadline")?) }),
        state => {
            ENDINGS
                .iter()
                .find(|(name, _)| *name == state)
                .ok_or(Error::Unreadable("state".into()))?
                .1
        }
    };
    let rematch =
        match (row.maybe_id("next_game")?, row.maybe_parsed("rematch_by", |id| id.parse().ok())?) {
            (Some(next), _) => Rematch::Started(GameId(next)),
            (None, Some(side)) => Rematch::AskedBy(side),
            (None, None) => Rematch::Unasked,
        };
    let winner = row.maybe_parsed("winner", |id| id.parse().ok())?.unwrap_or(Side::Host);
    Ok(Phase::Over { end: ending(winner), at: Time(row.get("ended_at")?), rematch })
}

fn read_rating_note(row: &Row) -> Result<RatingNote> {
    let change = |before, after| -> Result<_> {
        Ok(row.maybe_number(before)?.zip(row.maybe_number(after)?))
    };
    Ok(
        match (
            change("host_rating_before", "host_rating_after")?,
            change("guest_rating_before", "guest_rating_after")?,
        ) {
            (Some(host), Some(guest)) => RatingNote::Changed([host, guest]),
            _ if row.get::<i64>("capped")? != 0 => RatingNote::Capped,
            _ if row.get::<i64>("excluded")? != 0 => RatingNote::Excluded,
            _ => RatingNote::Unrated,
        },
    )
}
