//! What the rules of fair play need to know of people.

use super::{
    Result, Store,
    games::{GAMES_OF, OPEN},
    read_in_time,
    sql::{Arg, Row},
};
use crate::{
    model::{
        GuildId, MatchRecord, Player, Side, Time, UserId,
        fairness::{COUNTED_SECONDS, Circumstances},
    },
    rules::Variant,
};

/// The rated games between `$1` and `$2` in the server `$3` since the time `$4`.
const RATED_TOGETHER: &str = "SELECT COUNT(rating) FROM results
    WHERE opponent_id = $1 AND user_id = $2 AND guild_id = $3 AND ended_at > $4";
/// The most games that some rows of `games` can still bring.
const GAMES_LEFT: &str =
    "CAST(COALESCE(SUM(COALESCE(best_of - host_wins - guest_wins - draws, 1)), 0) AS BIGINT)";

impl Store {
    /// For a duel that is not yet stored as being played.
    pub async fn circumstances(
        &self,
        record: &MatchRecord,
        guild: GuildId,
        now: Time,
    ) -> Result<Circumstances> {
        let duel = &record.state;
        let mut known = Circumstances::default();
        for side in Side::BOTH {
            let Some(user) = duel.player(side).user() else { continue };
            known.has_excluded |= self.is_excluded(guild, user, None).await?;
            known.lost_tosses[side.index()] =
                duel.is_playing() && self.carries_toss(record, user).await?;
        }
        let since = now.plus_seconds(-COUNTED_SECONDS);
        for user in duel.players.into_iter().filter_map(Player::user) {
            known.has_erased |= self.erased_since(user, since).await?;
        }
        if let [Some(host), Some(guest)] = duel.players.map(Player::user) {
            let sql = format!(
                "SELECT ({RATED_TOGETHER}) + {GAMES_LEFT} AS n FROM ({}) AS own
                WHERE $2 IN (host_id, guest_id) AND guild_id = $3 AND casual IS NULL",
                duels_in_play()
            );
            let args = [Arg::id(host), Arg::id(guest), Arg::id(guild), Arg::int(since.0)];
            let counts = self.read_quickly(&sql, &args, |row| row.number::<u32>("n")).await?;
            known.rated_together = counts.into_iter().sum();
        }
        Ok(known)
    }

    pub async fn last_played(&self, user: UserId) -> Result<Option<Variant>> {
        let sql = format!(
            "SELECT variant FROM games WHERE id IN ({GAMES_OF}) AND moves <> '' ORDER BY id DESC LIMIT 1"
        );
        let read = |row: &Row| row.parsed("variant", Variant::by_id);
        Ok(self.read_quickly(&sql, &[Arg::id(user)], read).await?.pop())
    }

    /// The duels at this game that the person is playing, in any place and any process.
    pub async fn duels_of(&self, user: UserId, variant: Variant) -> Result<Vec<MatchRecord>> {
        if self.cache().is_some_and(|cache| cache.person(user).has_no_duel) {
            return Ok(Vec::new());
        }
        read_in_time(async {
            let mut db = self.quick_reader().await?;
            let rows = db.rows(&duels_in_play(), &[Arg::id(user)]).await?;
            if let Some(cache) = db.cache.as_ref().filter(|_| rows.is_empty()) {
                cache.keep_person(user, |person| person.has_no_duel = true);
            }
            let duels = rows.iter().filter_map(|row| MatchRecord::read(row).ok());
            Ok(duels.filter(|duel| duel.state.terms.variant == variant).collect())
        })
        .await
    }
}

/// Those of the person `$1`.
fn duels_in_play() -> String {
    let select =
        format!("SELECT * FROM games WHERE {OPEN} AND state = 'playing' AND level IS NULL");
    format!("{select} AND host_id = $1 UNION ALL {select} AND guest_id = $1")
}
