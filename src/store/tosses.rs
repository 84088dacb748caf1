//! Who carries a lost toss into their next rated game. A row is found by its person's pseudonym, so
//! erasing their data gains them no new toss.

use super::{Result, Store, record::scope, sql::Arg};
use crate::model::{MatchRecord, TossChange, UserId};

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
        let mut writes = Vec::new();
        for (side, change) in after.state.toss_changes(&before.state) {
            let Some(user) = after.state.player(side).user() else { continue };
            let mut args = self.toss_key(after, user);
            let sql = if change == TossChange::Pay {
                let pay = format!("UPDATE lost_tosses SET tosses = tosses - 1 WHERE {KEY}");
                writes.push((pay, args.clone()));
                format!("DELETE FROM lost_tosses WHERE {KEY} AND tosses <= 0")
            } else {
                args.extend([Arg::id(user), Arg::int(change == TossChange::Add)]);
                "INSERT INTO lost_tosses (guild_id, pseudonym, variant, user_id, tosses)
                VALUES ($1, $2, $3, $4, 1) ON CONFLICT (guild_id, pseudonym, variant)
                DO UPDATE SET tosses = lost_tosses.tosses + $5"
                    .into()
            };
            writes.push((sql, args));
        }
        writes
    }

    fn toss_key(&self, duel: &MatchRecord, user: UserId) -> Vec<Arg> {
        let variant = Arg::text(duel.state.terms.variant.id());
        vec![scope(duel.place.guild), Arg::int(self.pseudonym(user)), variant]
    }
}
