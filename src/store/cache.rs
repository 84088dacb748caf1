//! Answers that a press needs, kept so that it need not ask SQLite's thread for them.
//!
//! Only the holder of SQLite's writing connection adds to it or takes from it, so a read cannot
//! put back what a write has just made untrue. On PostgreSQL other processes write, so there is none.

use dashmap::{DashMap, DashSet};

use crate::model::{GuildId, ServerSettings, UserId};

/// Past this many entries of a kind, no more are kept until it is next cleared.
const MOST_KEPT: usize = 10_000;

#[derive(Default)]
pub struct Cache {
    settings: DashMap<GuildId, ServerSettings>,
    not_duelling: DashSet<UserId>,
}

impl Cache {
    pub fn settings(&self, guild: GuildId) -> Option<ServerSettings> {
        self.settings.get(&guild).map(|settings| settings.clone())
    }

    pub fn keep_settings(&self, guild: GuildId, settings: &ServerSettings) {
        if self.settings.len() < MOST_KEPT {
            self.settings.insert(guild, settings.clone());
        }
    }

    pub fn forget_settings(&self, guild: GuildId) {
        self.settings.remove(&guild);
    }

    pub fn has_no_duel(&self, user: UserId) -> bool {
        self.not_duelling.contains(&user)
    }

    pub fn keep_no_duel(&self, user: UserId) {
        if self.not_duelling.len() < MOST_KEPT {
            self.not_duelling.insert(user);
        }
    }

    pub fn forget_no_duel(&self, user: UserId) {
        self.not_duelling.remove(&user);
    }

    pub fn clear(&self) {
        self.settings.clear();
        self.not_duelling.clear();
    }
}
