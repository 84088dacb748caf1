//! Counting a finished game: its results, totals and ratings, inside the game's own transaction.

use super::{
    Result,
    ratings::rate,
    record::scope,
    sql::{Arg, Connection},
};
use crate::{
    ai::Level,
    model::ladder::{RatingNote, Score},
    model::{End, MatchRecord, Side, Time, UserId},
};

pub(super) const AGAINST_PEOPLE: &str = "people";

pub(super) async fn record(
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
        (Some(_), [Some(host), Some(guest)]) if state.has_rated_result() => {
            rate(db, record, [host, guest], end, at).await?
        }
        _ => RatingNote::Unrated,
    };
    for (user, side) in people {
        let rating = if let RatingNote::Changed(changes) = note {
            Some(changes[side.index()].1.into())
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
        db.queue(sql, &args).await?;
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
    db.queue(sql, &[&key[..], &counts].concat()).await
}
