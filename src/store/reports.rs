//! Statistics and history. Each stays inside one server.

use super::{
    Error, Result, Store,
    ratings::read_rating,
    record::{read_opponent, scope},
    sql::{Arg, Row},
};
use crate::{
    ai::Level,
    model::ladder::{
        CURVE_LENGTH, History, HistoryPage, PAGE_LENGTH, PastGame, Score, Stats, Tally, Totals,
    },
    model::{GameId, GuildId, Time, UserId, puzzle::Streak},
    rules::Variant,
};

const TOTALS: &str = "COUNT(*) FILTER (WHERE half_points = 2) AS wins,
    COUNT(*) FILTER (WHERE half_points = 1) AS draws, COUNT(*) FILTER (WHERE half_points = 0) AS losses";

impl Store {
    pub async fn stats(
        &self,
        guild: Option<GuildId>,
        player: UserId,
        viewer: UserId,
        puzzles: Streak,
        now: Time,
    ) -> Result<Stats> {
        const OWN: &str = "WHERE user_id = $1 AND guild_id = $2";
        let mut db = self.reader().await?;
        let own = [Arg::id(player), scope(guild)];
        let mut tallies =
            db.read_all(&format!("SELECT * FROM tallies {OWN}"), &own, read_tally).await?;
        tallies.sort_unstable_by_key(|tally| (tally.assisted, tally.level));
        let sql = format!(
            "SELECT variant, {TOTALS} FROM results {OWN} GROUP BY variant ORDER BY COUNT(*) DESC, variant"
        );
        let read = |row: &Row| Ok((row.parsed("variant", Variant::by_id)?, read_totals(row)?));
        let by_game = db.read_all(&sql, &own, read).await?;
        let sql = format!("SELECT * FROM ratings {OWN} ORDER BY games DESC, variant");
        let (ratings, games): (Vec<_>, Vec<i64>) = db
            .read_all(&sql, &own, |row| {
                Ok((
                    (row.parsed("variant", Variant::by_id)?, read_rating(row, now)?),
                    row.get::<i64>("games")?,
                ))
            })
            .await?
            .into_iter()
            .unzip();

        let mut curve = Vec::new();
        if let Some(((variant, rating), &games)) = ratings.first().zip(games.first()) {
            let sql = format!(
                "SELECT ended_at, rating FROM results {OWN} AND variant = $3 AND rating IS NOT NULL
                ORDER BY ended_at DESC LIMIT $4"
            );
            // Only the games of this rating, since the ladder may have been reset.
            let args =
                [&own[..], &[Arg::text(variant.id()), Arg::int(games.min(CURVE_LENGTH as i64))]]
                    .concat();
            curve = db
                .read_all(&sql, &args, |row| Ok((Time(row.get("ended_at")?), row.get("rating")?)))
                .await?;
            curve.reverse();
            // A refund since the last game has moved the rating on.
            let last = curve.last().filter(|&&(_, last)| last != rating.rounded());
            curve.extend(last.map(|&(at, _)| (at, rating.rounded())));
        }

        let mut head_to_head = None;
        if viewer != player {
            let sql = format!(
                "SELECT {TOTALS} FROM results WHERE opponent_id = $1 AND guild_id = $2 AND user_id = $3"
            );
            let totals =
                db.read_all(&sql, &[&own[..], &[Arg::id(viewer)]].concat(), read_totals).await?;
            head_to_head = totals.first().map(|&totals| (viewer, totals));
        }
        let tournament_wins = db
            .count(&format!("SELECT COUNT(*) AS n FROM entrants {OWN} AND is_winner = 1"), &own)
            .await?;
        Ok(Stats {
            player,
            by_game,
            tallies,
            ratings,
            curve,
            head_to_head,
            tournament_wins,
            puzzles,
        })
    }

    pub async fn history(&self, guild: Option<GuildId>, at: HistoryPage) -> Result<History> {
        // One more than a page tells whether another follows.
        let sql = "SELECT page.*, games.state,
                CASE WHEN host_id = $1 THEN host_rating_after - host_rating_before
                    ELSE guest_rating_after - guest_rating_before END AS rating_change
            FROM (SELECT * FROM results WHERE user_id = $1 AND guild_id = $2
                ORDER BY ended_at DESC, game_id DESC LIMIT $3 OFFSET $4) AS page
            LEFT JOIN games ON games.id = page.game_id ORDER BY page.ended_at DESC, page.game_id DESC";
        let skipped = i64::from(at.page) * i64::from(PAGE_LENGTH);
        let args = [Arg::id(at.player), scope(guild), Arg::int(PAGE_LENGTH + 1), Arg::int(skipped)];
        let mut games = self.reader().await?.read_all(sql, &args, read_past_game).await?;
        let has_older = games.len() > PAGE_LENGTH as usize;
        games.truncate(PAGE_LENGTH as usize);
        Ok(History { at, games, has_older })
    }
}

fn read_totals(row: &Row) -> Result<Totals> {
    Ok(Totals {
        wins: row.number("wins")?,
        draws: row.number("draws")?,
        losses: row.number("losses")?,
    })
}

fn read_tally(row: &Row) -> Result<Tally> {
    Ok(Tally {
        level: Level::by_id(&row.get::<String>("against")?),
        assisted: row.get::<i64>("assisted")? != 0,
        totals: read_totals(row)?,
        streak: row.number("streak")?,
        best_streak: row.number("best_streak")?,
    })
}

fn read_past_game(row: &Row) -> Result<PastGame> {
    let score =
        [Score::Lost, Score::Drawn, Score::Won].get(row.number::<usize>("half_points")?).copied();
    Ok(PastGame {
        id: GameId(row.id("game_id")?),
        variant: row.parsed("variant", Variant::by_id)?,
        opponent: read_opponent(row, "opponent_id")?,
        score: score.ok_or_else(|| Error::Unreadable("half_points".into()))?,
        assisted: row.get::<i64>("assisted")? != 0,
        is_agreed: row.get::<Option<String>>("state")?.as_deref() == Some("agreed"),
        ended: Time(row.get("ended_at")?),
        rating_change: row.get("rating_change")?,
    })
}
