//! Which servers belong to which gateway connection.

use std::{num::NonZeroU64, ops::RangeInclusive};

use super::{GuildId, Place};

/// The shards that one process runs, out of how many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub ids: RangeInclusive<u16>,
    pub count: u16,
}

impl Shards {
    /// Discord's formula. Events outside servers come on shard 0.
    fn id_of(&self, guild: Option<GuildId>) -> u16 {
        (guild.map_or(0, |guild| guild.0.get() >> 22) % u64::from(self.count)) as u16
    }

    /// A person's own install can bring a server of another process's shard. It counts as our first.
    pub fn own_id_of(&self, guild: Option<GuildId>) -> u16 {
        Some(self.id_of(guild)).filter(|id| self.ids.contains(id)).unwrap_or(*self.ids.start())
    }

    /// For a job that belongs to no server, and that this process is to do: its made-up server
    /// falls on our first shard.
    pub fn own_place(&self) -> Place {
        let guild = NonZeroU64::new(u64::from(*self.ids.start()) << 22).map(GuildId);
        Place { guild, ..Place::NOWHERE }
    }

    /// The place of one of our shards among them.
    pub fn index_of(&self, id: u16) -> usize {
        if self.ids.contains(&id) { usize::from(id - self.ids.start()) } else { 0 }
    }
}
