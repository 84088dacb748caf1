//! Keyed hashes of user ids, for the little that must outlive an erasure.

use ring::hmac;

use super::{
    Error, Result, Store,
    sql::{Arg, Connection},
};
use crate::model::{Time, UserId};

/// Made with the database and kept in it, so that it is the same in every process and backup.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key(pub u128);

/// The id `$4`, or NULL if its person, whose pseudonym is `$2`, has erased their data and not
/// played since. It is for an id that someone else gives us, perhaps from an old message.
pub(super) const UNLESS_ERASED: &str = "CASE WHEN NOT EXISTS (SELECT 1 FROM erased WHERE pseudonym = $2)
    OR EXISTS (SELECT 1 FROM games WHERE host_id = $4) OR EXISTS (SELECT 1 FROM games WHERE guest_id = $4)
    OR EXISTS (SELECT 1 FROM entrants WHERE user_id = $4) THEN $4 END";

impl Key {
    const DIGITS: usize = 32;

    pub async fn read(db: &mut Connection) -> Result<Option<Self>> {
        let row = db.row("SELECT secret FROM pseudonym_key", &[]).await?;
        row.map(|row| row.parsed("secret", Self::parse)).transpose()
    }

    pub fn pseudonym(self, user: UserId) -> i64 {
        let key = hmac::Key::new(hmac::HMAC_SHA256, &self.0.to_be_bytes());
        let hash = hmac::sign(&key, &user.0.get().to_be_bytes());
        i64::from_be_bytes(std::array::from_fn(|byte| hash.as_ref()[byte]))
    }

    pub fn parse(hex: &str) -> Option<Self> {
        u128::from_str_radix(hex, 16).ok().filter(|_| hex.len() == Self::DIGITS).map(Self)
    }

    pub fn hex(self) -> String {
        format!("{:01$x}", self.0, Self::DIGITS)
    }
}

impl Store {
    /// Stands for this person where their id may not be kept.
    pub fn pseudonym(&self, user: UserId) -> i64 {
        self.key.pseudonym(user)
    }

    pub async fn erased_since(&self, user: UserId, since: Time) -> Result<bool> {
        let sql = "SELECT 1 FROM erased WHERE pseudonym = $1 AND erased_at >= $2";
        let args = [Arg::int(self.pseudonym(user)), Arg::int(since.0)];
        Ok(!self.read_quickly(sql, &args, |_| Ok(())).await?.is_empty())
    }

    /// The database's key. One that has none yet takes `offered`, or else a random one.
    pub(super) async fn find_key(&self, offered: Option<Key>) -> Result<Key> {
        let key = offered.unwrap_or_else(|| Key(rand::random()));
        let sql =
            "INSERT INTO pseudonym_key (id, secret) VALUES (0, $1) ON CONFLICT (id) DO NOTHING";
        self.execute(sql, &[Arg::text(key.hex())]).await?;
        Key::read(&mut self.quick_reader().await?).await?.ok_or(Error::Conflict)
    }
}
