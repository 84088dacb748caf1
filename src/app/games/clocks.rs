//! Ticks tables, and tells them how their shards have stood. A slow game waits in the database
//! until it is nearly due, and gets its time back from a record of each shard's outages.

use std::time::Duration;

use super::{GameKey, Games, Queue, Reservation, tables::TableLock};
use crate::{
    app::{Error, Result, lock, uptime::POLL_INTERVAL},
    model::{
        GameId, JobQueue, Place, Shards, Time, UserId,
        table::{Input, ShardState},
    },
};

/// How soon the answer to a probe is looked for.
pub(super) const PROBE_TIME: Duration = Duration::from_millis(100);
/// How often a shard is noted to be up, and its slow games are looked through. After a kill, up
/// to this much more than the outage is given back.
const ROUND_SECONDS: i64 = 30;
/// A slow game that is due within this long is read from the database.
const LOADED_SECONDS: i64 = ROUND_SECONDS + 5;
/// And one that is due within this long stays in memory.
pub(super) const KEPT_SECONDS: i64 = LOADED_SECONDS + 5;
const HEARD_LATELY: Duration = Duration::from_secs(3);
/// After a shorter outage, a deadline moves only when its game is next woken.
const OUTAGE_WORTH_REDRAWING: Duration = Duration::from_secs(600);
/// No more games are read than this in a second, or while this many boards wait.
const GAMES_PER_WAKE: usize = 200;
/// Each costs a look and an edit, and none is urgent.
const REDRAWS_PER_WAKE: usize = 5;

/// What has been recorded of one shard.
#[derive(Clone, Copy, Default)]
pub(super) struct ShardWatch {
    /// Every outage before this is in the database.
    up_since: Option<Time>,
    noted_at: Time,
    next_load: Time,
    /// The end of a long outage that some boards do not allow for yet.
    redraw_from: Option<Time>,
}

impl Games {
    pub(in crate::app) async fn tick(&self, game: Reservation) {
        let lock = game.lock().await;
        if self.try_tick(&lock).await.is_err() {
            self.tables.tell(lock.key(), Input::WakeAt(self.deps.now().plus(POLL_INTERVAL)));
        }
    }

    async fn try_tick(&self, table: &TableLock) -> Result<()> {
        let record = self.current(table).await?;
        let id = self.deps.shards.own_id_of(record.place.guild);
        let recorded = self.watch(id).up_since;
        let downtime = match record.wake_at {
            Some(_) => {
                let store = &self.deps.store;
                Some(store.downtime(record.place.guild, record.clock_from, self.deps.now()).await?)
            }
            None => None,
        };
        // The time comes first, so that the shard's state allows for any gap before it.
        let now = self.deps.now();
        let mut shard = self.deps.uptime.shard(id);
        if let Some(downtime) = downtime {
            shard.downtime = downtime;
            // A new deadline would close the books on an outage that is not in them yet.
            let is_quiet = now.since(shard.heard_at) >= HEARD_LATELY;
            shard.up_since.take_if(|since| is_quiet || Some(*since) != recorded);
        }
        let effects = table.handle(Input::Tick(shard), now)?;
        self.carry_out(table, &record, effects).await
    }

    /// A ping has reached this person or, with `None`, both players.
    pub(in crate::app) async fn called(&self, key: GameKey, user: Option<UserId>) -> Result<()> {
        self.handle(&self.tables.lock(key).await, || Input::Called(user)).await
    }

    pub(in crate::app) fn clock_went_back(&self) {
        lock(&self.watches).fill(ShardWatch::default());
        self.tables.keys().into_iter().for_each(|key| self.tables.tell(key, Input::ClockWentBack));
    }

    /// Records how a shard stands, and wakes the games that wait for it. Returns when to look again.
    pub(in crate::app) async fn watch_shard(&self, id: u16) -> Result<Time> {
        if !self.deps.uptime.is_writable() {
            self.deps.try_write().await?;
        }
        let now = self.deps.now();
        let ShardState { up_since, heard_at, .. } = self.deps.uptime.shard(id);
        let Some(since) = up_since else { return Ok(now.plus(POLL_INTERVAL)) };
        let mut watch = self.watch(id);
        let was_down = watch.up_since != up_since;
        let is_due = now >= watch.noted_at.plus_seconds(ROUND_SECONDS);
        if was_down || (is_due && now.since(heard_at) < HEARD_LATELY) {
            let count = self.deps.shards.count;
            let noted = self.deps.store.note_alive(id, count, now, was_down.then_some(since));
            if self.deps.write(noted).await? >= OUTAGE_WORTH_REDRAWING {
                watch.redraw_from = Some(since);
                watch.next_load = now;
            }
            watch.up_since = up_since;
            watch.noted_at = now;
            self.set_watch(id, watch);
        } else if is_due {
            self.deps.uptime.probe(id);
        }
        for key in self.tables.awaiting_shard(id) {
            self.tables.tell(key, Input::WakeAt(Time(0)));
        }
        if now >= watch.next_load {
            let is_done = self.load_slow_games(id, &mut watch, now).await?;
            watch.next_load = now.plus_seconds(if is_done { ROUND_SECONDS } else { 1 });
            self.set_watch(id, watch);
        }
        Ok(watch
            .next_load
            .min(watch.noted_at.plus_seconds(ROUND_SECONDS).max(now.plus(POLL_INTERVAL))))
    }

    /// False if some had to be left for later.
    async fn load_slow_games(&self, id: u16, watch: &mut ShardWatch, now: Time) -> Result<bool> {
        if self.tables.due(Queue::LiveBoards, now, GAMES_PER_WAKE).len() == GAMES_PER_WAKE {
            return Ok(false);
        }
        let store = &self.deps.store;
        let shard = Shards { ids: id..=id, count: self.deps.shards.count };
        // Those in memory are listed too, and must not crowd out the rest.
        let most = self.live_count() + GAMES_PER_WAKE;
        let waking = store.waking_games(&shard, now.plus_seconds(LOADED_SECONDS), most).await?;
        let is_done = self.load(waking, GAMES_PER_WAKE).await?;
        if let Some(end) = watch.redraw_from {
            let most = self.live_count() + REDRAWS_PER_WAKE;
            // A deadline that is off by less than a second is left as it is.
            let owed = store.games_owed_time(&shard, end.plus_seconds(-2), most).await?;
            if self.load(owed, REDRAWS_PER_WAKE).await? {
                watch.redraw_from = None;
            }
        }
        Ok(is_done && watch.redraw_from.is_none())
    }

    /// Reads and wakes at most this many of the games that are not in memory. False if it was that many.
    async fn load(&self, games: Vec<(GameId, Place)>, most: usize) -> Result<bool> {
        let keys = games.into_iter().map(|(game, place)| GameKey { channel: place.channel, game });
        let absent: Vec<_> =
            keys.filter(|&key| self.tables.with(key, |_| ()).is_none()).take(most).collect();
        for &key in &absent {
            let table = self.tables.lock(key).await;
            match self.current(&table).await {
                Ok(record) if record.state.end().is_none() => {
                    self.tables.tell(key, Input::WakeAt(Time(0)))
                }
                Ok(_) | Err(Error::UnknownGame) => {
                    self.deps.write(self.deps.store.set_game_aside(key.game)).await?;
                    self.deps.wake(JobQueue::Urgent);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(absent.len() < most)
    }

    fn watch(&self, id: u16) -> ShardWatch {
        lock(&self.watches)[self.deps.shards.index_of(id)]
    }

    fn set_watch(&self, id: u16, watch: ShardWatch) {
        lock(&self.watches)[self.deps.shards.index_of(id)] = watch;
    }
}
