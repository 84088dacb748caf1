//! Answers that a press needs, kept so that it need not ask SQLite's thread for them.
//!
//! Only the holder of SQLite's writing connection adds to it or takes from it, so a read cannot
//! put back what a write has just made untrue. On PostgreSQL other processes write, so there is none.

use dashmap::DashMap;

use crate::model::{GuildId, ServerSettings, UserId};

/// Past this many entries of a kind, no more are kept until it is next cleared.
const MOST_KEPT: usize = 10_000;

#[derive(Default)]
pub struct Cache {
    settings: DashMap<GuildId, ServerSettings>,
    people: DashMap<UserId, Person>,
}

/// What is known of one person's open games.
#[derive(Clone, Copy, Default)]
pub struct Person {
    pub has_no_duel: bool,
    /// No more count towards their limit than this. Those that have ended are not taken off.
    pub most_games: Option<usize>,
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

    pub fn person(&self, user: UserId) -> Person {
        self.people.get(&user).map_or_else(Person::default, |person| *person)
    }

    pub fn keep_person(&self, user: UserId, learn: impl FnOnce(&mut Person)) {
        if self.people.len() < MOST_KEPT {
            learn(&mut self.people.entry(user).or_default());
        }
    }

    /// One of their games is being stored as new, or as in play once more.
    pub fn note_game(&self, user: UserId, is_duel: bool) {
        if let Some(mut person) = self.people.get_mut(&user) {
            person.has_no_duel &= !is_duel;
            person.most_games = person.most_games.map(|games| games + 1);
        }
    }

    pub fn clear(&self) {
        self.settings.clear();
        self.people.clear();
    }
}
