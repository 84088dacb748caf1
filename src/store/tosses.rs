//! Who carries a lost toss into their next rated game. A row is found by its person's pseudonym, so
//! erasing their data gains them no new toss.

use super::{Result, Store, record::scope, sql::Arg};
use crate::model::{MatchRecord, Side, UserId};

const KEY: &str = "guild_id = $1 AND pseudonym = $2 AND variant = $3";

impl Store {
    pub(super) async fn carries_toss(&self, duel: &MatchRecord, user: UserId) -> Result<bool> {
        let sql = format!("SELECT 1 FROM lost_tosses WHERE {KEY}");
        Ok(!self.read_quickly(&sql, &self.toss_key(duel, user), |_| Ok(())).await?.is_empty())
    }

    /// The statements to commit with this change to a match.
    pub(super) fn toss_writes(
        &self,
        before: &MatchRecord,
        after: &MatchRecord,
    ) -> Vec<(String, Vec<Arg>)> {
        let write = |(side, carries): (Side, bool)| {
            let user = after.state.player(side).user()?;
            let mut args = self.toss_key(after, user);
            if !carries {
                return Some((format!("DELETE FROM lost_tosses WHERE {KEY}"), args));
            }
            args.push(Arg::id(user));
            let sql = "INSERT INTO lost_tosses (guild_id, pseudonym, variant, user_id)
                VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
            Some((sql.into(), args))
        };
        after.state.toss_changes(&before.state).into_iter().filter_map(write).collect()
    }

    fn toss_key(&self, duel: &MatchRecord, user: UserId) -> Vec<Arg> {
        let variant = Arg::text(duel.state.terms.variant.id());
        vec![scope(duel.place.guild), Arg::int(self.pseudonym(user)), variant]
    }
}
