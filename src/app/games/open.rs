//! The games in memory, by channel, and their locks.
//!
//! A game's async lock is held through a search and a commit. Its table has a plain mutex besides, so
//! that news and readers never wait for those. The map is locked before that mutex, never after.

use std::sync::{Arc, Mutex, MutexGuard};

use dashmap::DashMap;
use tokio::sync::OwnedMutexGuard;

use super::{
    queues::{GameKey, Needs, Queue, Queues},
    waking::KEPT_SECONDS,
};
use crate::{
    app::{Deps, Error, Result, lock},
    model::{
        ChannelId, GameId, MatchRecord, Time,
        table::{News, Table},
    },
};

#[derive(Default)]
struct Entry {
    table: Option<Table>,
    /// The database may hold a later record.
    is_stale: bool,
    reservations: u32,
    /// It takes memory only while there are reservations.
    lock: Option<Arc<tokio::sync::Mutex<()>>>,
}

type Channel = Vec<(GameId, Arc<Mutex<Entry>>)>;

pub(super) struct OpenGames {
    deps: Arc<Deps>,
    channels: DashMap<ChannelId, Channel>,
    queues: Mutex<Queues>,
}

impl OpenGames {
    pub fn new(deps: Arc<Deps>) -> Self {
        Self { deps, channels: DashMap::new(), queues: Mutex::default() }
    }

    pub fn queues(&self) -> MutexGuard<'_, Queues> {
        lock(&self.queues)
    }

    pub fn reserve(self: &Arc<Self>, key: GameKey) -> Reservation {
        let mut games = self.channels.entry(key.channel).or_default();
        let place = games.iter().position(|(id, _)| *id == key.game).unwrap_or_else(|| {
            games.reserve_exact(1);
            games.push((key.game, Arc::default()));
            games.len() - 1
        });
        let entry = games[place].1.clone();
        self.change(key, &entry, |entry| entry.reservations += 1);
        Reservation { games: self.clone(), key, entry }
    }

    pub async fn lock(self: &Arc<Self>, key: GameKey) -> LockedGame {
        self.reserve(key).lock().await
    }

    /// `None` if the game is not in memory.
    pub fn with<T>(&self, key: GameKey, change: impl FnOnce(&mut Table) -> T) -> Option<T> {
        let entry =
            self.channels.get(&key.channel)?.iter().find(|(id, _)| *id == key.game)?.1.clone();
        self.change(key, &entry, |entry| entry.table.as_mut().map(change))
    }

    /// News is of no use to a game that is not in memory.
    pub fn note(&self, key: GameKey, news: News) {
        self.with(key, |table| table.note(news, self.deps.now()));
    }

    /// What `read` makes of each game in this channel.
    pub fn in_channel<T>(&self, channel: ChannelId, read: impl Fn(&Table) -> Option<T>) -> Vec<T> {
        let Some(games) = self.channels.get(&channel) else { return Vec::new() };
        games.iter().filter_map(|(_, entry)| read(lock(entry).table.as_ref()?)).collect()
    }

    pub fn keys(&self) -> Vec<GameKey> {
        let mut keys = Vec::new();
        for games in &self.channels {
            keys.extend(games.iter().map(|&(game, _)| GameKey { channel: *games.key(), game }));
        }
        keys
    }

    /// The one way to change an entry. It updates the queues, and drops an entry that nothing needs.
    fn change<T>(
        &self,
        key: GameKey,
        entry: &Mutex<Entry>,
        change: impl FnOnce(&mut Entry) -> T,
    ) -> T {
        let mut entry = lock(entry);
        let old = self.needs(&entry);
        let outcome = change(&mut entry);
        let is_kept = self.is_kept(&entry);
        entry.table.take_if(|_| !is_kept);
        let new = self.needs(&entry);
        if new != old {
            self.queues().update(key, old, new);
            let added = new.due.into_iter().zip(old.due).filter(|(new, old)| new != old);
            added.filter_map(|(new, _)| new).for_each(|at| self.deps.timers.wake_by(at));
        }
        drop(entry);
        if !is_kept {
            self.channels.remove_if_mut(&key.channel, |_, games| {
                // It may have been reserved again meanwhile.
                games.retain(|(id, entry)| *id != key.game || lock(entry).is_in_use());
                games.is_empty()
            });
        }
        outcome
    }

    fn needs(&self, entry: &Entry) -> Needs {
        let Some(table) = &entry.table else { return Needs::default() };
        let mut due = [None; 4];
        due[Queue::Saves as usize] = table.next_save();
        // Whoever has reserved it may be about to move, and to draw the board in their answer.
        if entry.reservations == 0 {
            let boards = if table.is_live() { Queue::LiveBoards } else { Queue::FinishedBoards };
            due[boards as usize] = table.next_request().map(|(at, _)| at);
            due[Queue::Ticks as usize] = table.next_wake();
        }
        let shard = || self.deps.shards.own_id_of(table.record().place.guild);
        Needs { due, awaited_shard: table.awaits_shard().then(shard), is_live: table.is_live() }
    }

    /// A table stays in memory while it is reserved, a quick clock runs, it is soon due, or its
    /// board is not both up to date and saved.
    fn is_kept(&self, entry: &Entry) -> bool {
        let is_busy = |table: &Table| {
            (table.is_live() && !table.record().state.terms.is_slow())
                || table.has_request()
                || table.next_save().is_some()
                || table.awaits_shard()
                || table
                    .next_wake()
                    .is_some_and(|at| at <= self.deps.now().plus_seconds(KEPT_SECONDS))
        };
        entry.reservations > 0 || entry.table.as_ref().is_some_and(is_busy)
    }
}

impl Entry {
    fn is_in_use(&self) -> bool {
        self.reservations > 0 || self.table.is_some()
    }
}

/// Keeps a game in memory, and the scheduler away from it.
pub struct Reservation {
    games: Arc<OpenGames>,
    pub(super) key: GameKey,
    entry: Arc<Mutex<Entry>>,
}

impl Reservation {
    pub(super) async fn lock(self) -> LockedGame {
        let mutex = lock(&self.entry).lock.get_or_insert_default().clone();
        LockedGame { _guard: mutex.lock_owned().await, reservation: self }
    }

    pub(super) fn set(&self, table: Option<Table>) {
        self.games.change(self.key, &self.entry, |entry| entry.table = table);
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.games.change(self.key, &self.entry, |entry| {
            entry.reservations -= 1;
            entry.lock.take_if(|_| entry.reservations == 0);
        });
    }
}

/// The sole right to change one match.
pub(super) struct LockedGame {
    _guard: OwnedMutexGuard<()>,
    pub reservation: Reservation,
}

impl LockedGame {
    /// Hands `change` the table and the time.
    pub fn with<T>(&self, change: impl FnOnce(&mut Table, Time) -> T) -> Result<T> {
        let Reservation { games, key, entry } = &self.reservation;
        let change = |table: &mut Table| change(table, games.deps.now());
        games
            .change(*key, entry, |entry| entry.table.as_mut().map(change))
            .ok_or(Error::UnknownGame)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Table) -> T) -> Result<T> {
        lock(&self.reservation.entry).table.as_ref().map(read).ok_or(Error::UnknownGame)
    }

    pub fn record(&self) -> Result<Arc<MatchRecord>> {
        self.read(|table| table.record().clone())
    }

    pub fn is_stale(&self) -> bool {
        lock(&self.reservation.entry).is_stale
    }

    pub fn set_stale(&self, is_stale: bool) {
        lock(&self.reservation.entry).is_stale = is_stale;
    }
}
