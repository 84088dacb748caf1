//! Rating a finished duel, inside the game's own transaction.

use skillratings::glicko2::Glicko2Rating;

use super::{
    Result,
    record::scope,
    sql::{Arg, Connection, Row},
};
use crate::model::{
    End, MatchRecord, Side, Time, UserId,
    ladder::{OPPONENTS_TO_ESTABLISH, Rating, RatingNote, Score},
};

const KEY: &str = "user_id = $1 AND guild_id = $2 AND variant = $3";

/// The `established_until` of a rating that has always been provisional.
const NEVER_ESTABLISHED: Time = Time(0);

/// What is stored of a rating that is about to change.
#[derive(Default)]
struct Before {
    rating: Rating,
    games: u32,
    was_ever_established: bool,
}

pub(super) async fn rate(
    db: &mut Connection,
    record: &MatchRecord,
    users: [UserId; 2],
    end: End,
    at: Time,
) -> Result<RatingNote> {
    let guild = scope(record.place.guild);
    let sql = "SELECT COUNT(*) AS n FROM exclusions
        WHERE user_id IN ($1, $2) AND guild_id = $3 AND tournament_id = 0";
    if db.count(sql, &[Arg::id(users[0]), Arg::id(users[1]), guild.clone()]).await? > 0 {
        return Ok(RatingNote::Excluded);
    }

    let variant = Arg::text(record.state.terms.variant.id());
    let keys = users.map(|user| [Arg::id(user), guild.clone(), variant.clone()]);
    let before = [read_before(db, &keys[0], at).await?, read_before(db, &keys[1], at).await?];
    let mut changes = [(0, 0); 2];
    for side in Side::BOTH {
        let own = &before[side.index()];
        let key = &keys[side.index()];
        let other = side.other().index();
        let after = own.rating.after(&[(before[other].rating, Score::of(end, side))]);
        let established_until = match after.stays_settled() {
            Some(time) if has_met_enough(db, key, own, users[other]).await? => at.plus(time),
            _ if own.was_ever_established => at,
            _ => NEVER_ESTABLISHED,
        };
        let Glicko2Rating { rating, deviation, volatility } = after.glicko;
        let numbers = [rating, deviation, volatility].map(|number| Arg::Real(Some(number)));
        let times = [at, established_until].map(|time| Arg::int(time.0));
        let sql = "INSERT INTO ratings
            (user_id, guild_id, variant, rating, deviation, volatility, rated_at, established_until, games)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 1)
            ON CONFLICT (user_id, guild_id, variant) DO UPDATE SET rating = $4, deviation = $5,
                volatility = $6, rated_at = $7, established_until = $8, games = ratings.games + 1";
        db.queue(sql, &[&key[..], &numbers, &times].concat()).await?;
        changes[side.index()] = (own.rating.rounded() as i32, after.rounded() as i32);
    }
    Ok(RatingNote::Changed(changes))
}

async fn read_before(db: &mut Connection, key: &[Arg], now: Time) -> Result<Before> {
    let Some(row) = db.row(&format!("SELECT * FROM ratings WHERE {KEY}"), key).await? else {
        return Ok(Before::default());
    };
    Ok(Before {
        rating: read_rating(&row, now)?,
        games: row.number("games")?,
        was_ever_established: row.get::<i64>("established_until")? > 0,
    })
}

/// Counts only the games of this rating, since the ladder may have been reset. Opponents who have
/// erased their data do not count, or one person could pass for three.
async fn has_met_enough(
    db: &mut Connection,
    key: &[Arg],
    before: &Before,
    opponent: UserId,
) -> Result<bool> {
    if before.was_ever_established {
        return Ok(true);
    }
    let sql = format!(
        "SELECT COUNT(DISTINCT opponent_id) AS n FROM (SELECT opponent_id FROM results
            WHERE {KEY} AND rating IS NOT NULL ORDER BY ended_at DESC LIMIT $4) AS latest
        WHERE opponent_id <> $5"
    );
    let args = [key, &[Arg::int(before.games), Arg::id(opponent)]].concat();
    Ok(db.count(&sql, &args).await? + 1 >= OPPONENTS_TO_ESTABLISH)
}

/// The rating as it stands at `now`.
pub(super) fn read_rating(row: &Row, now: Time) -> Result<Rating> {
    let stored = Rating {
        glicko: Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        is_established: row.get::<i64>("established_until")? > now.0,
    };
    Ok(stored.after_idling(now.since(Time(row.get("rated_at")?))))
}
