//! Counting a finished game: its results, totals and ratings, inside the game's own transaction.

use skillratings::glicko2::Glicko2Rating;

use super::{
    Result,
    record::scope,
    sql::{Arg, Connection, Row},
};
use crate::{
    ai::Level,
    model::ladder::{RATED_PER_DAY, Rating, RatingNote, Score},
    model::{End, MatchRecord, Side, Time, UserId},
};

pub(super) const AGAINST_PEOPLE: &str = "people";

pub(super) async fn count(
    db: &mut Connection,
    record: &MatchRecord,
    end: End,
    at: Time,
) -> Result<RatingNote> {
    let state = &record.state;
    let mut people: Vec<_> = Side::BOTH
        .into_iter()
        .filter_map(|side| Some((state.player(side).user()?, side)))
        .collect();
    // A tally's row lock also guards that person's ratings. Taking them in one order rules out deadlock.
    people.sort_unstable_by_key(|&(user, _)| user);
    for &(user, side) in &people {
        add_to_tally(db, record, user, Score::of(end, side)).await?;
    }
    let note = match (record.place.guild, state.players.map(|player| player.user())) {
        (Some(_), [Some(host), Some(guest)]) if state.have_both_moved() => {
            rate(db, record, [host, guest], end, at).await?
        }
        _ => RatingNote::Unrated,
    };
    for (user, side) in people {
        let rating = if let RatingNote::Changed(changes) = note {
            Some(changes[side.index()].1)
        } else {
            None
        };
        let args = [
            Arg::id(record.id),
            Arg::id(user),
            scope(record.place.guild),
            Arg::maybe_id(state.player(side.other()).user()),
            Arg::maybe_text(state.level().map(Level::id)),
            Arg::text(state.terms.variant.id()),
            Arg::int(Score::of(end, side) as i64),
            Arg::int(state.assisted),
            Arg::Int(rating),
            Arg::int(at.0),
        ];
        let sql = "INSERT INTO results
            (game_id, user_id, guild_id, opponent_id, level, variant, half_points, assisted, rating, ended_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
        db.execute(sql, &args).await?;
    }
    Ok(note)
}

async fn add_to_tally(
    db: &mut Connection,
    record: &MatchRecord,
    user: UserId,
    score: Score,
) -> Result<()> {
    let sql = "INSERT INTO tallies (user_id, guild_id, against, assisted, wins, draws, losses, streak, best_streak)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $5, $5)
        ON CONFLICT (user_id, guild_id, against, assisted) DO UPDATE SET
            wins = tallies.wins + $5, draws = tallies.draws + $6, losses = tallies.losses + $7,
            streak = (tallies.streak + 1) * $5,
            best_streak = tallies.best_streak + CASE WHEN tallies.streak = tallies.best_streak THEN $5 ELSE 0 END";
    let against = record.state.level().map_or(AGAINST_PEOPLE, Level::id);
    let key = [
        Arg::id(user),
        scope(record.place.guild),
        Arg::text(against),
        Arg::int(record.state.assisted),
    ];
    let counts = [Score::Won, Score::Drawn, Score::Lost].map(|kind| Arg::int(score == kind));
    db.execute(sql, &[&key[..], &counts].concat()).await.map(drop)
}

async fn rate(
    db: &mut Connection,
    record: &MatchRecord,
    users: [UserId; 2],
    end: End,
    at: Time,
) -> Result<RatingNote> {
    let guild = scope(record.place.guild);
    let sql = "SELECT COUNT(rating) AS n FROM results
        WHERE opponent_id = $1 AND user_id = $2 AND guild_id = $3 AND ended_at > $4";
    let since = at.plus_seconds(-86_400);
    if db
        .count(sql, &[Arg::id(users[0]), Arg::id(users[1]), guild.clone(), Arg::int(since.0)])
        .await?
        >= RATED_PER_DAY
    {
        return Ok(RatingNote::Capped);
    }

    let keys = users
        .map(|user| vec![Arg::id(user), guild.clone(), Arg::text(record.state.terms.variant.id())]);
    let mut before = [Rating::default(); 2];
    for (rating, key) in before.iter_mut().zip(&keys) {
        if let Some(row) = db
            .row("SELECT * FROM ratings WHERE user_id = $1 AND guild_id = $2 AND variant = $3", key)
            .await?
        {
            *rating = read_rating(&row)?;
        }
    }
    let after = Side::BOTH.map(|side| {
        before[side.index()].after(&[(before[side.other().index()], Score::of(end, side))])
    });
    for (Rating(new), mut args) in after.into_iter().zip(keys) {
        args.extend(
            [new.rating, new.deviation, new.volatility].map(|number| Arg::Real(Some(number))),
        );
        let sql =
            "INSERT INTO ratings (user_id, guild_id, variant, rating, deviation, volatility, games)
            VALUES ($1, $2, $3, $4, $5, $6, 1)
            ON CONFLICT (user_id, guild_id, variant) DO UPDATE SET
                rating = $4, deviation = $5, volatility = $6, games = ratings.games + 1";
        db.execute(sql, &args).await?;
    }
    Ok(RatingNote::Changed([0, 1].map(|side| (before[side].rounded(), after[side].rounded()))))
}

pub(super) fn read_rating(row: &Row) -> Result<Rating> {
    Ok(Rating(Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    }))
}
