//! Which games in memory need work, and when.

use std::collections::BTreeSet;

use crate::model::{ChannelId, GameId, MatchRecord, Time};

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

/// One game's places in the queues. They are worked out from its table, and never set directly.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Needs {
    /// For each [`Queue`].
    pub due: [Option<Time>; 4],
    pub awaited_shard: Option<u16>,
    pub is_live: bool,
}

#[derive(Default)]
pub(super) struct Queues {
    due: [BTreeSet<(Time, GameKey)>; 4],
    awaiting_shard: BTreeSet<(u16, GameKey)>,
    pub live: usize,
}

impl Queues {
    pub fn update(&mut self, key: GameKey, old: Needs, new: Needs) {
        for ((queue, old), new) in self.due.iter_mut().zip(old.due).zip(new.due) {
            replace(queue, key, old, new);
        }
        replace(&mut self.awaiting_shard, key, old.awaited_shard, new.awaited_shard);
        if old.is_live != new.is_live {
            self.live = if new.is_live { self.live + 1 } else { self.live - 1 };
            metrics::gauge!("tictactoe_live_games").set(self.live as f64);
        }
    }

    pub fn first(&self, queue: Queue) -> Option<(Time, GameKey)> {
        self.due[queue as usize].first().copied()
    }

    /// The first games of the queue, if they are due `by` then or no time is given.
    pub fn due(&self, queue: Queue, by: Option<Time>, most: usize) -> Vec<GameKey> {
        let due =
            self.due[queue as usize].iter().take_while(|(at, _)| by.is_none_or(|by| *at <= by));
        due.take(most).map(|&(_, key)| key).collect()
    }

    pub fn awaiting_shard(&self, id: u16) -> Vec<GameKey> {
        self.awaiting_shard.iter().filter(|(shard, _)| *shard == id).map(|&(_, key)| key).collect()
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
