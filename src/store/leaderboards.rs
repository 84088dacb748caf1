//! A server's leaderboards: by rating, and by the points won in a period.

use super::{
    Result, Store,
    ratings::read_rating,
    sql::{Arg, Connection, Row},
};
use crate::{
    model::{
        GuildId, Time, UserId,
        ladder::{Leaderboard, LeaderboardPage, LeaderboardRow, PAGE_LENGTH, RankedBy},
    },
    rules::Variant,
};

impl Store {
    /// The game with the most rated duels.
    pub async fn most_played(&self, guild: GuildId) -> Result<Option<Variant>> {
        let sql = "SELECT variant FROM ratings WHERE guild_id = $1 GROUP BY variant ORDER BY SUM(games) DESC, variant LIMIT 1";
        let row = self.reader().await?.row(sql, &[Arg::id(guild)]).await?;
        row.map(|row| row.parsed("variant", Variant::by_id)).transpose()
    }

    /// Leaves out the people in `hidden`. A page past the end gives the last one.
    pub async fn leaderboard(
        &self,
        guild: GuildId,
        at: LeaderboardPage,
        hidden: &[UserId],
        now: Time,
    ) -> Result<Leaderboard> {
        let mut filter = "guild_id = $1 AND variant = $2".to_string();
        if !hidden.is_empty() {
            // Numbers, so they are safe in the statement.
            let ids: Vec<_> =
                hidden.iter().map(|user| user.0.get().cast_signed().to_string()).collect();
            filter += &format!(" AND user_id NOT IN ({})", ids.join(", "));
        }
        let mut ladder = Ladder {
            db: self.reader().await?,
            filter,
            args: [Arg::id(guild), Arg::text(at.variant.id())],
        };
        match at.period.start(now) {
            Some(since) => ladder.by_points(at, since).await,
            None => ladder.by_rating(at, now).await,
        }
    }
}

struct Ladder {
    db: Connection,
    filter: String,
    args: [Arg; 2],
}

impl Ladder {
    fn args(&self, more: &[Arg]) -> Vec<Arg> {
        [&self.args, more].concat()
    }

    async fn by_points(&mut self, at: LeaderboardPage, since: Time) -> Result<Leaderboard> {
        let sql = format!(
            "SELECT user_id, CAST(SUM(half_points) AS BIGINT) AS points, COUNT(*) AS games FROM results
            WHERE {} AND rating IS NOT NULL AND ended_at >= $3 GROUP BY user_id ORDER BY points DESC, user_id",
            self.filter
        );
        let (mut rows, args) = (Vec::new(), self.args(&[Arg::int(since.0)]));
        let keep = |row: Row| {
            read_row(&row, RankedBy::HalfPoints(row.number("points")?)).map(|row| rows.push(row))
        };
        self.db.each_row(&sql, &args, keep).await?;
        number(&mut rows, 0, 1);
        let (players, own) =
            (rows.len() as u32, rows.iter().find(|row| row.user == at.viewer).copied());
        let at = within(at, players);
        let rows = rows
            .into_iter()
            .skip((at.page * PAGE_LENGTH) as usize)
            .take(PAGE_LENGTH as usize)
            .collect();
        Ok(Leaderboard { at, players, rows, own })
    }

    async fn by_rating(&mut self, at: LeaderboardPage, now: Time) -> Result<Leaderboard> {
        let read = |row: &Row| read_row(row, RankedBy::Rating(read_rating(row, now)?));
        let sql = format!("SELECT * FROM ratings WHERE {} AND user_id = $3", self.filter);
        let mut own = self.db.read_all(&sql, &self.args(&[Arg::id(at.viewer)]), read).await?.pop();
        // Two ranges that walk the ladder's index once between them.
        let edge = own.map_or(0.0, |own| own.ranked_by.value() as f64 + 0.5);
        let better = self.count("rating >= $3", &[Arg::Real(Some(edge))]).await?;
        let players = better + self.count("rating < $3", &[Arg::Real(Some(edge))]).await?;
        own.iter_mut().for_each(|own| own.place = better + 1);

        let at = within(at, players);
        let above = at.page * PAGE_LENGTH;
        let below = players.saturating_sub(above + PAGE_LENGTH);
        // Skipping rows takes time, so the page is reached from the nearer end.
        let (order, skipped) = if above <= below {
            ("rating DESC, user_id", above)
        } else {
            ("rating, user_id DESC", below)
        };
        let sql = format!(
            "SELECT * FROM (SELECT * FROM ratings WHERE {} ORDER BY {order} LIMIT $3 OFFSET $4) AS page ORDER BY rating DESC, user_id",
            self.filter
        );
        let args = self.args(&[players - above - below, skipped].map(Arg::int));
        let mut rows = self.db.read_all(&sql, &args, read).await?;
        let mut level_above = 0;
        if let Some(LeaderboardRow { user, ranked_by: RankedBy::Rating(rating), .. }) =
            rows.first().copied()
        {
            let args = [
                Arg::Real(Some(rating.glicko.rating)),
                Arg::Real(Some(rating.rounded() as f64 + 0.5)),
                Arg::id(user),
            ];
            level_above = self
                .count("rating >= $3 AND rating < $4 AND (rating > $3 OR user_id < $5)", &args)
                .await?;
        }
        number(&mut rows, above, (above + 1).saturating_sub(level_above));
        Ok(Leaderboard { at, players, rows, own })
    }

    async fn count(&mut self, range: &str, args: &[Arg]) -> Result<u32> {
        self.db
            .count(
                &format!("SELECT COUNT(*) AS n FROM ratings WHERE {} AND {range}", self.filter),
                &self.args(args),
            )
            .await
    }
}

fn within(at: LeaderboardPage, players: u32) -> LeaderboardPage {
    LeaderboardPage { page: at.page.min(players.saturating_sub(1) / PAGE_LENGTH), ..at }
}

/// Gives places to rows that follow `above` others. Equal players share one.
fn number(rows: &mut [LeaderboardRow], above: u32, first_place: u32) {
    let mut passed = 0;
    for level in rows.chunk_by_mut(|a, b| a.ranked_by.value() == b.ranked_by.value()) {
        let place = if passed == 0 { first_place } else { above + passed + 1 };
        level.iter_mut().for_each(|row| row.place = place);
        passed += level.len() as u32;
    }
}

fn read_row(row: &Row, ranked_by: RankedBy) -> Result<LeaderboardRow> {
    Ok(LeaderboardRow {
        place: 0,
        user: UserId(row.id("user_id")?),
        ranked_by,
        games: row.number("games")?,
    })
}
