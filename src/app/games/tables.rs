//! The tables in memory, by channel, and the queues of those that need work.
//!
//! The map is touched only in synchronous functions, so no guard on it lives across an `.await`.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
};

use dashmap::{DashMap, Entry};
use tokio::sync::OwnedMutexGuard;

use super::clocks::KEPT_SECONDS;
use crate::{
    app::{Deps, Error, Result, lock},
    model::{
        ChannelId, GameId, MatchRecord, Time,
        table::{Effects, Input, Table},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKey {
    pub channel: ChannelId,
    pub game: GameId,
}

impl GameKey {
    pub fn of(record: &MatchRecord) -> Self {
        Self { channel: record.place.channel, game: record.id }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Ticks,
    /// Boards that a player is waiting for.
    LiveBoards,
    FinishedBoards,
    Saves,
}

struct Slot {
    id: GameId,
    /// Held by whoever changes the match. It exists only while there are reservations.
    writer: Option<Arc<tokio::sync::Mutex<()>>>,
    reservations: u32,
    /// The database may hold a later record.
    is_stale: bool,
    table: Option<Table>,
}

/// A slot's entries in the index. They are worked out from its state, and never set directly.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Entries {
    queued: [Option<Time>; 4],
    awaited_shard: Option<u16>,
    is_live: bool,
}

#[derive(Default)]
struct Index {
    queues: [BTreeSet<(Time, GameKey)>; 4],
    awaiting_shard: BTreeSet<(u16, GameKey)>,
    live: usize,
}

impl Index {
    fn replace(&mut self, key: GameKey, old: Entries, new: Entries) {
        for ((queue, old), new) in self.queues.iter_mut().zip(old.queued).zip(new.queued) {
            replace(queue, key, old, new);
        }
        replace(&mut self.awaiting_shard, key, old.awaited_shard, new.awaited_shard);
        if old.is_live != new.is_live {
            self.live = if new.is_live { self.live + 1 } else { self.live - 1 };
            metrics::gauge!("tictactoe_live_games").set(self.live as f64);
        }
    }
}

fn replace<T: Ord>(set: &mut BTreeSet<(T, GameKey)>, key: GameKey, old: Option<T>, new: Option<T>) {
    if old != new {
        if let Some(old) = old {
            set.remove(&(old, key));
        }
        set.extend(new.map(|new| (new, key)));
    }
}

pub(super) struct Tables {
    deps: Arc<Deps>,
    slots: DashMap<ChannelId, Vec<Slot>>,
    index: Mutex<Index>,
}

impl Tables {
    pub fn new(deps: Arc<Deps>) -> Self {
        Self { deps, slots: DashMap::new(), index: Mutex::default() }
    }

    fn entries(&self, slot: &Slot) -> Entries {
        let Some(table) = &slot.table else { return Entries::default() };
        let mut queued = [None; 4];
        queued[Queue::Saves as usize] = table.next_save();
        // Whoever has reserved it may be about to move, and to draw the board in their answer.
        if slot.reservations == 0 {
            let boards = if table.is_live() { Queue::LiveBoards } else { Queue::FinishedBoards };
            queued[boards as usize] = table.next_request();
            queued[Queue::Ticks as usize] = table.next_wake();
        }
        let shard = || self.deps.shards.own_id_of(table.record().place.guild);
        Entries {
            queued,
            awaited_shard: table.awaits_shard().then(shard),
            is_live: table.is_live(),
        }
    }

    /// A table stays in memory while it is in use, a quick clock runs, it is soon due, or its
    /// board is not both true and saved.
    fn is_needed(&self, slot: &Slot) -> bool {
        let is_busy = |table: &Table| {
            let soon = || self.deps.now().plus_seconds(KEPT_SECONDS);
            (table.is_live() && !table.record().state.terms.is_slow())
                || table.is_drawing()
                || table.next_save().is_some()
                || table.awaits_shard()
                || table.next_wake().is_some_and(|at| at <= soon())
        };
        slot.reservations > 0 || slot.table.as_ref().is_some_and(is_busy)
    }

    /// The one way to change a slot. Afterwards the index is brought into line, and a slot that
    /// nothing needs is dropped.
    fn change<T>(&self, key: GameKey, change: impl FnOnce(&mut Slot) -> T) -> T {
        let mut entry = match self.slots.entry(key.channel) {
            Entry::Occupied(entry) => entry,
            Entry::Vacant(entry) => entry.insert_entry(Vec::new()),
        };
        let slots = entry.get_mut();
        let place = slots.iter().position(|slot| slot.id == key.game).unwrap_or_else(|| {
            slots.reserve_exact(1);
            slots.push(Slot {
                id: key.game,
                writer: None,
                reservations: 0,
                is_stale: false,
                table: None,
            });
            slots.len() - 1
        });
        let old = self.entries(&slots[place]);
        let outcome = change(&mut slots[place]);
        let is_needed = self.is_needed(&slots[place]);
        let new = if is_needed { self.entries(&slots[place]) } else { Entries::default() };
        if new != old {
            lock(&self.index).replace(key, old, new);
            let added = new.queued.into_iter().zip(old.queued).filter(|(new, old)| new != old);
            added.filter_map(|(new, _)| new).for_each(|at| self.deps.timers.wake_by(at));
        }
        if !is_needed {
            slots.swap_remove(place);
            if slots.is_empty() {
                entry.remove();
            }
        }
        outcome
    }

    pub fn insert(&self, table: Table) {
        self.change(GameKey::of(table.record()), |slot| slot.table = Some(table));
    }

    /// `None` if the game is not in memory.
    pub fn with<T>(&self, key: GameKey, change: impl FnOnce(&mut Table) -> T) -> Option<T> {
        self.change(key, |slot| slot.table.as_mut().map(change))
    }

    /// For news, which has no effects, and is of no use to a game that is not in memory.
    pub fn tell(&self, key: GameKey, news: Input) {
        let now = self.deps.now();
        self.with(key, |table| table.handle(news, now));
    }

    pub fn reserve(self: &Arc<Self>, key: GameKey) -> Reservation {
        let writer = self.change(key, |slot| {
            slot.reservations += 1;
            slot.writer.get_or_insert_default().clone()
        });
        Reservation { tables: self.clone(), key, writer }
    }

    pub async fn lock(self: &Arc<Self>, key: GameKey) -> TableLock {
        self.reserve(key).lock().await
    }

    /// What `read` makes of each game in this channel.
    pub fn in_channel<T>(&self, channel: ChannelId, read: impl Fn(&Table) -> Option<T>) -> Vec<T> {
        let Some(slots) = self.slots.get(&channel) else { return Vec::new() };
        slots.iter().filter_map(|slot| read(slot.table.as_ref()?)).collect()
    }

    pub fn keys(&self) -> Vec<GameKey> {
        let mut keys = Vec::new();
        for slots in &self.slots {
            keys.extend(slots.iter().map(|slot| GameKey { channel: *slots.key(), game: slot.id }));
        }
        keys
    }

    pub fn first(&self, queue: Queue) -> Option<(Time, GameKey)> {
        lock(&self.index).queues[queue as usize].first().copied()
    }

    pub fn due(&self, queue: Queue, by: Time, most: usize) -> Vec<GameKey> {
        let index = lock(&self.index);
        let due = index.queues[queue as usize].iter().take_while(|&&(at, _)| at <= by);
        due.take(most).map(|&(_, key)| key).collect()
    }

    pub fn awaiting_shard(&self, id: u16) -> Vec<GameKey> {
        let index = lock(&self.index);
        index
            .awaiting_shard
            .iter()
            .filter(|&&(shard, _)| shard == id)
            .map(|&(_, key)| key)
            .collect()
    }

    pub fn live_count(&self) -> usize {
        lock(&self.index).live
    }
}

/// Keeps a game in memory, and the scheduler away from it.
pub struct Reservation {
    tables: Arc<Tables>,
    key: GameKey,
    writer: Arc<tokio::sync::Mutex<()>>,
}

impl Reservation {
    pub(super) async fn lock(self) -> TableLock {
        TableLock { _guard: self.writer.clone().lock_owned().await, reservation: self }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.tables.change(self.key, |slot| {
            slot.reservations -= 1;
            slot.writer.take_if(|_| slot.reservations == 0);
        });
    }
}

/// The sole right to change one match.
pub(super) struct TableLock {
    _guard: OwnedMutexGuard<()>,
    reservation: Reservation,
}

impl TableLock {
    pub fn key(&self) -> GameKey {
        self.reservation.key
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut Table) -> T) -> Result<T> {
        self.reservation.tables.with(self.key(), change).ok_or(Error::UnknownGame)
    }

    pub fn handle(&self, input: Input, now: Time) -> Result<Effects> {
        Ok(self.with(|table| table.handle(input, now))??)
    }

    /// The record in memory, and whether the database may hold a later one.
    pub fn held(&self) -> Option<(Arc<MatchRecord>, bool)> {
        self.change(|slot| slot.table.as_ref().map(|table| (table.record().clone(), slot.is_stale)))
    }

    pub fn set_stale(&self, is_stale: bool) {
        self.change(|slot| slot.is_stale = is_stale);
    }

    pub fn remove(&self) {
        self.change(|slot| slot.table = None);
    }

    fn change<T>(&self, change: impl FnOnce(&mut Slot) -> T) -> T {
        self.reservation.tables.change(self.key(), change)
    }
}
