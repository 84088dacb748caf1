//! Whom each person has blocked. A block names its target by pseudonym, so that erasing their
//! data does not lift it.

use super::{
    Result, Store,
    pseudonyms::UNLESS_ERASED,
    sql::{Arg, Row},
};
use crate::model::{
    Time, UserId,
    blocks::{Approach, Blocks, MOST_BLOCKS},
};

/// The pseudonym in a block of everyone.
const EVERYONE: i64 = 0;

impl Store {
    pub async fn is_blocked(&self, Approach { from, to }: Approach) -> Result<bool> {
        let sql = "SELECT 1 FROM blocks WHERE user_id = $1 AND pseudonym IN ($2, $3)";
        let args = [Arg::id(to), Arg::int(self.pseudonym(from)), Arg::int(EVERYONE)];
        Ok(!self.read_quickly(sql, &args, |_| Ok(())).await?.is_empty())
    }

    pub async fn blocks(&self, user: UserId) -> Result<Blocks> {
        let sql = "SELECT * FROM blocks WHERE user_id = $1 ORDER BY created_at DESC";
        let read = |row: &Row| Ok((row.get::<i64>("pseudonym")?, row.maybe_id("blocked_id")?));
        let rows = self.read_quickly(sql, &[Arg::id(user)], read).await?;
        Ok(Blocks {
            everyone: rows.iter().any(|&(pseudonym, _)| pseudonym == EVERYONE),
            people: rows.iter().filter_map(|&(_, id)| id.map(UserId)).collect(),
        })
    }

    /// `None` is everyone. Returns false if they have blocked as many as they may.
    pub async fn block(&self, user: UserId, target: Option<UserId>, now: Time) -> Result<bool> {
        let sql = format!(
            "INSERT INTO blocks (user_id, pseudonym, blocked_id, created_at) SELECT $1, $2, {UNLESS_ERASED}, $3
            WHERE $2 = {EVERYONE} OR {MOST_BLOCKS} > (SELECT COUNT(*) FROM blocks
                WHERE user_id = $1 AND pseudonym NOT IN ($2, {EVERYONE}))
            ON CONFLICT (user_id, pseudonym) DO UPDATE SET blocked_id = excluded.blocked_id"
        );
        let args = [Arg::id(user), self.target(target), Arg::int(now.0), Arg::maybe_id(target)];
        Ok(self.execute(&sql, &args).await? > 0)
    }

    pub async fn unblock(&self, user: UserId, target: Option<UserId>) -> Result<()> {
        let sql = "DELETE FROM blocks WHERE user_id = $1 AND pseudonym = $2";
        self.execute(sql, &[Arg::id(user), self.target(target)]).await.map(drop)
    }

    fn target(&self, target: Option<UserId>) -> Arg {
        Arg::int(target.map_or(EVERYONE, |user| self.pseudonym(user)))
    }
}
