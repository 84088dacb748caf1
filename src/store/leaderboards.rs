//! A server's leaderboards: by rating, by the points won in a period, by streak and by titles.

use std::{cmp::Reverse, collections::HashSet, ops::Range};

use super::{
    Result, Store,
    ratings::read_rating,
    seasons::Total,
    sql::{Arg, Connection, Row},
};
use crate::{
    model::{
        GuildId, Time, UserId,
        ladder::{Leaderboard, LeaderboardPage, LeaderboardRow, PAGE_LENGTH, RankedBy, Ranking},
    },
    rules::Variant,
};

impl Store {
    /// The game with the most rated duels.
    pub async fn most_played(&self, guild: GuildId) -> Result<Option<Variant>> {
        let sql = "SELECT variant FROM ratings WHERE guild_id = $1
            GROUP BY variant ORDER BY SUM(games) DESC, variant LIMIT 1";
        Ok(self.reader().await?.read_all(sql, &[Arg::id(guild)], read_variant).await?.pop())
    }

    /// The same, on these days.
    pub async fn most_played_in(
        &self,
        guild: GuildId,
        days: Range<i64>,
    ) -> Result<Option<Variant>> {
        let season = self.season(guild, days).await?;
        let games =
            |totals: &[Total]| totals.iter().map(|total| u64::from(total.games)).sum::<u64>();
        let most = season.iter().min_by_key(|(game, totals)| (Reverse(games(totals)), game.id()));
        Ok(most.map(|(&game, _)| game))
    }

    /// Leaves out the people in `hidden`, and the excluded. A page past the end gives the last one.
    pub async fn leaderboard(
        &self,
        guild: GuildId,
        at: LeaderboardPage,
        hidden: &[UserId],
        now: Time,
    ) -> Result<Leaderboard> {
        let excluded =
            self.exclusions(guild).await?.into_iter().filter_map(|each| each.player.user());
        let hidden = Vec::from_iter(excluded.chain(hidden.iter().copied()));
        if let (Ranking::Ratings, Some(days)) = (at.ranking, at.period.days(now)) {
            let season = self.season(guild, days).await?;
            let totals = season.get(&at.variant).map_or(&[][..], Vec::as_slice);
            return Ok(by_points(at, totals, &hidden.into_iter().collect()));
        }
        let mut filter = "guild_id = $1".to_string();
        if !hidden.is_empty() {
            // Numbers, so they are safe in the statement.
            let ids: Vec<_> =
                hidden.iter().map(|user| user.0.get().cast_signed().to_string()).collect();
            filter += &format!(" AND user_id NOT IN ({})", ids.join(", "));
        }
        let mut db = self.reader().await?;
        match at.ranking {
            Ranking::Ratings => {
                let key = [Arg::id(guild), Arg::text(at.variant.id())];
                Ladder { db, filter: filter + " AND variant = $2", key, now }.page(at).await
            }
            Ranking::Streaks => {
                let counts = format!(
                    "SELECT user_id, streak AS n FROM puzzle_players WHERE {filter} AND streak > 0 AND live_until >= $2"
                );
                by_count(&mut db, at, &counts, &[Arg::id(guild), Arg::int(now.day())]).await
            }
            Ranking::Titles => {
                let counts = format!(
                    "SELECT user_id, COUNT(*) AS n FROM entrants
                    WHERE {filter} AND is_winner = 1 AND user_id IS NOT NULL GROUP BY user_id"
                );
                by_count(&mut db, at, &counts, &[Arg::id(guild)]).await
            }
        }
    }
}

/// `counts` selects each person's `user_id` and `n`.
async fn by_count(
    db: &mut Connection,
    at: LeaderboardPage,
    counts: &str,
    args: &[Arg],
) -> Result<Leaderboard> {
    let sql = format!("SELECT n, COUNT(*) AS people FROM ({counts}) AS counts GROUP BY n");
    let read = |row: &Row| Ok((row.number::<u32>("n")?, row.number::<u32>("people")?));
    let levels = db.read_all(&sql, args, read).await?;
    let above =
        |own: u32| levels.iter().filter(|&&(n, _)| n > own).map(|&(_, people)| people).sum();
    let players = above(0);
    let at = within(at, players);
    let read = |row: &Row| {
        let count = row.number("n")?;
        let user = UserId(row.id("user_id")?);
        Ok(LeaderboardRow {
            place: 1_u32.saturating_add(above(count)),
            user,
            ranked_by: RankedBy::Count(count),
            games: 0,
        })
    };
    let last = format!("${}", args.len() + 1);
    let sql = format!(
        "SELECT * FROM ({counts}) AS counts ORDER BY n DESC, user_id LIMIT {PAGE_LENGTH} OFFSET {last}"
    );
    let rows =
        db.read_all(&sql, &[args, &[Arg::int(at.page * PAGE_LENGTH)]].concat(), read).await?;
    let sql = format!("SELECT * FROM ({counts}) AS counts WHERE user_id = {last}");
    let own = db.read_all(&sql, &[args, &[Arg::id(at.viewer)]].concat(), read).await?.pop();
    Ok(Leaderboard { at, players, rows, own })
}

fn read_variant(row: &Row) -> Result<Variant> {
    row.parsed("variant", Variant::by_id)
}

fn by_points(at: LeaderboardPage, totals: &[Total], hidden: &HashSet<UserId>) -> Leaderboard {
    let shown = Vec::from_iter(totals.iter().filter(|total| !hidden.contains(&total.user)));
    let row = |&&Total { user, half_points, games }: &&Total| LeaderboardRow {
        place: 1 + shown.partition_point(|other| other.half_points > half_points) as u32,
        user,
        ranked_by: RankedBy::HalfPoints(half_points),
        games,
    };
    let players = shown.len() as u32;
    let own = shown.iter().find(|total| total.user == at.viewer).map(row);
    let at = within(at, players);
    let page = shown.iter().skip((at.page * PAGE_LENGTH) as usize).take(PAGE_LENGTH as usize);
    Leaderboard { at, players, rows: page.map(row).collect(), own }
}

/// One game's ratings: the established ones, and then the provisional.
struct Ladder {
    db: Connection,
    filter: String,
    key: [Arg; 2],
    now: Time,
}

impl Ladder {
    fn args(&self, more: &[Arg]) -> Vec<Arg> {
        [&self.key, more].concat()
    }

    fn section(is_provisional: bool) -> &'static str {
        if is_provisional { "established_until <= $3" } else { "established_until > $3" }
    }

    async fn rows(&mut self, sql: &str, args: &[Arg]) -> Result<Vec<LeaderboardRow>> {
        let now = self.now;
        let read = |row: &Row| {
            Ok(LeaderboardRow {
                place: 0,
                user: UserId(row.id("user_id")?),
                ranked_by: RankedBy::Rating(read_rating(row, now)?),
                games: row.number("games")?,
            })
        };
        self.db.read_all(sql, &self.args(args), read).await
    }

    async fn page(&mut self, at: LeaderboardPage) -> Result<Leaderboard> {
        let sql = format!("SELECT * FROM ratings WHERE {} AND user_id = $3", self.filter);
        let mut own = self.rows(&sql, &[Arg::id(at.viewer)]).await?.pop();
        // Two ranges that walk the ladder's index once between them.
        let edge = own.map_or(0.0, |own| own.ranked_by.value() as f64 + 0.5);
        let higher = self.count("rating >= $4", &[Arg::Real(Some(edge))]).await?;
        let lower = self.count("rating < $4", &[Arg::Real(Some(edge))]).await?;
        let established = higher[0] + lower[0];
        let players = established + higher[1] + lower[1];
        if let Some(own) = &mut own {
            own.place = 1 + if own.ranked_by.is_provisional() {
                established + higher[1]
            } else {
                higher[0]
            };
        }

        let at = within(at, players);
        let page = at.page * PAGE_LENGTH..(at.page + 1) * PAGE_LENGTH;
        let mut rows = self.part(&page, 0..established, false).await?;
        rows.extend(self.part(&page, established..players, true).await?);
        Ok(Leaderboard { at, players, rows, own })
    }

    /// The rows of `page` that lie in one section. Both are counted from the top of the ladder.
    async fn part(
        &mut self,
        page: &Range<u32>,
        section: Range<u32>,
        is_provisional: bool,
    ) -> Result<Vec<LeaderboardRow>> {
        let part = page.start.max(section.start)..page.end.min(section.end);
        if part.is_empty() {
            return Ok(Vec::new());
        }
        // Skipping rows takes time, so the page is reached from the nearer end.
        let above = part.start - section.start;
        let below = section.end - part.end;
        let order = if above <= below { "rating DESC, user_id" } else { "rating, user_id DESC" };
        let sql = format!(
            "SELECT * FROM (SELECT * FROM ratings WHERE {} AND {} ORDER BY {order} LIMIT $4 OFFSET $5)
            AS page ORDER BY rating DESC, user_id",
            self.filter,
            Self::section(is_provisional)
        );
        let args = [self.now.0, part.len() as i64, above.min(below).into()].map(Arg::int);
        let mut rows = self.rows(&sql, &args).await?;
        if let Some(&LeaderboardRow { user, ranked_by: RankedBy::Rating(first), .. }) = rows.first()
        {
            let level = "rating >= $4 AND rating < $5 AND (rating > $4 OR user_id < $6)";
            let args = [
                Arg::Real(Some(first.glicko.rating)),
                Arg::Real(Some(first.rounded() as f64 + 0.5)),
                Arg::id(user),
            ];
            let level_above = self.count(level, &args).await?[usize::from(is_provisional)];
            number(&mut rows, part.start, (part.start + 1).saturating_sub(level_above));
        }
        Ok(rows)
    }

    /// How many are established, and how many provisional.
    async fn count(&mut self, range: &str, args: &[Arg]) -> Result<[u32; 2]> {
        let sql = format!(
            "SELECT COUNT(*) AS n, COUNT(*) FILTER (WHERE {}) AS established
            FROM ratings WHERE {} AND {range}",
            Self::section(false),
            self.filter
        );
        let read = |row: &Row| {
            let established = row.number("established")?;
            Ok([established, row.number::<u32>("n")? - established])
        };
        let args = self.args(&[&[Arg::int(self.now.0)], args].concat());
        Ok(self.db.read_all(&sql, &args, read).await?.pop().unwrap_or_default())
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
