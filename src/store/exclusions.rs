//! Who is excluded from a server's ladder and tournaments, or kicked from one tournament.
//!
//! A row is found by the person's pseudonym, which erasure leaves. Its `user_id` only serves to hide
//! their ratings and results, so it goes when they do.

use super::{
    Result, Store,
    pseudonyms::UNLESS_ERASED,
    record::{read_moderator, read_person},
    sql::{Arg, Connection, Row},
    tournaments,
};
use crate::model::{
    GuildId, Time, TournamentId, UserId,
    powers::{self, Exclusion},
};

const REFUNDED_SECONDS: i64 = 7 * 86_400;
const KEY: &str = "guild_id = $1 AND pseudonym = $2 AND tournament_id = $3";

impl Store {
    /// A `tournament_id` of 0 is the whole server.
    pub(super) fn exclusion(
        &self,
        guild: GuildId,
        user: UserId,
        from: Option<TournamentId>,
    ) -> Vec<Arg> {
        vec![Arg::id(guild), Arg::int(self.pseudonym(user)), from.map_or(Arg::int(0), Arg::id)]
    }

    /// Returns how many ratings were given points back. Their tournaments' next steps kick them.
    pub async fn exclude(
        &self,
        guild: GuildId,
        user: UserId,
        moderator: UserId,
        now: Time,
    ) -> Result<usize> {
        let row = self.exclusion(guild, user, None);
        self.write(move |db| {
            Box::pin(async move {
                // This locks the row, so two moderators cannot both refund.
                add(db, row.clone(), user).await?;
                let sql = format!("UPDATE exclusions SET moderator_id = $4, created_at = $5 WHERE {KEY} AND created_at IS NULL");
                db.execute(&sql, &[row, vec![Arg::id(moderator), Arg::int(now.0)]].concat()).await?;
                let entered = "id IN (SELECT tournament_id FROM entrants WHERE user_id = $1 AND guild_id = $2)";
                tournaments::advance(db, entered, &[Arg::id(user), Arg::id(guild)]).await?;
                refund(db, guild, user, moderator, now.plus_seconds(-REFUNDED_SECONDS)).await
            })
        })
        .await
    }

    /// The newest first.
    pub async fn exclusions(&self, guild: GuildId) -> Result<Vec<Exclusion>> {
        let sql = "SELECT * FROM exclusions WHERE guild_id = $1 AND tournament_id = 0
            ORDER BY COALESCE(created_at, 0) DESC";
        let read = |row: &Row| {
            let at = row.get::<Option<i64>>("created_at")?.map(Time);
            Ok(Exclusion {
                player: read_person(row, "user_id")?,
                made: read_moderator(row)?.zip(at),
            })
        };
        self.read_quickly(sql, &[Arg::id(guild)], read).await
    }

    /// False if they were not excluded.
    pub async fn allow(&self, guild: GuildId, user: UserId) -> Result<bool> {
        let sql = format!("DELETE FROM exclusions WHERE {KEY}");
        Ok(self.execute(&sql, &self.exclusion(guild, user, None)).await? > 0)
    }

    /// From the whole server, or else from this tournament.
    pub async fn is_excluded(
        &self,
        guild: GuildId,
        user: UserId,
        from: Option<TournamentId>,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM exclusions
            WHERE guild_id = $1 AND pseudonym = $2 AND tournament_id IN (0, $3)";
        let args = self.exclusion(guild, user, from);
        Ok(!self.read_quickly(sql, &args, |_| Ok(())).await?.is_empty())
    }
}

/// `row` is from [`Store::exclusion`].
pub(super) async fn add(db: &mut Connection, mut row: Vec<Arg>, user: UserId) -> Result<()> {
    let sql = format!(
        "INSERT INTO exclusions (guild_id, pseudonym, tournament_id, user_id) VALUES ($1, $2, $3, {UNLESS_ERASED})
        ON CONFLICT (guild_id, pseudonym, tournament_id) DO UPDATE SET user_id = excluded.user_id"
    );
    row.push(Arg::id(user));
    db.execute(&sql, &row).await.map(drop)
}

/// Gives each opponent what they lost on balance, in the games that have not been refunded.
async fn refund(
    db: &mut Connection,
    guild: GuildId,
    user: UserId,
    moderator: UserId,
    since: Time,
) -> Result<usize> {
    const AGAINST: &str = "theirs.opponent_id = $1 AND theirs.guild_id = $2
        AND theirs.ended_at > $3 AND theirs.rating IS NOT NULL";
    // The count leaves out games from before a reset of the ladder.
    let sql = format!(
        "SELECT user_id, variant, CAST(SUM(lost) AS BIGINT) AS lost FROM (
            SELECT theirs.user_id, theirs.variant, CASE WHEN host_id = theirs.user_id
                THEN host_rating_before ELSE guest_rating_before END - theirs.rating AS lost
            FROM results AS theirs
            JOIN ratings USING (user_id, guild_id, variant)
            JOIN games ON games.id = theirs.game_id
            WHERE {AGAINST} AND is_refunded IS NULL AND ratings.games >= (
                SELECT COUNT(*) FROM results WHERE user_id = theirs.user_id AND guild_id = $2
                AND variant = theirs.variant AND ended_at >= theirs.ended_at AND rating IS NOT NULL)
        ) AS losses GROUP BY user_id, variant HAVING SUM(lost) > 0 ORDER BY user_id"
    );
    let args = [Arg::id(user), Arg::id(guild), Arg::int(since.0)];
    let read = |row: &Row| {
        let variant = Arg::Text(row.get("variant")?);
        let opponent = UserId(row.id("user_id")?);
        let refund = [Arg::id(opponent), Arg::id(guild), variant, Arg::Int(row.get("lost")?)];
        Ok(powers::is_refunded(opponent, moderator).then_some(refund))
    };
    let refunds = Vec::from_iter(db.read_all(&sql, &args, read).await?.into_iter().flatten());
    for refund in &refunds {
        // A tally's row lock also guards that person's ratings.
        let lock = "UPDATE tallies SET wins = wins WHERE user_id = $1 AND guild_id = $2";
        db.execute(lock, &refund[..2]).await?;
        let sql = "UPDATE ratings SET rating = rating + $4
            WHERE user_id = $1 AND guild_id = $2 AND variant = $3";
        db.execute(sql, refund).await?;
    }
    // The moderator's own games are left for another moderator to judge.
    let sql = format!(
        "UPDATE games SET is_refunded = 1
        WHERE id IN (SELECT game_id FROM results AS theirs WHERE {AGAINST} AND theirs.user_id <> $4)"
    );
    db.execute(&sql, &[&args[..], &[Arg::id(moderator)]].concat()).await?;
    Ok(refunds.len())
}
