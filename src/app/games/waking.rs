//! Wakes the games that wait for their shard or their server, and the slow games that wait in the database.

use std::time::Duration;

use super::{GameKey, Games, Queue};
use crate::{
    app::{Error, Result, server_outages::Outage, timers::Timer, uptime::POLL_INTERVAL},
    model::{GameId, GuildId, JobQueue, Place, Shards, Time, table::News},
};

/// How often the database is asked for a shard's slow games.
const LOAD_SECONDS: i64 = 30;
/// A slow game that is due within this long is read from the database.
const LOADED_SECONDS: i64 = LOAD_SECONDS + 5;
/// And one that is due within this long stays in memory.
pub(super) const KEPT_SECONDS: i64 = LOADED_SECONDS + 5;
/// After a shorter outage, a deadline moves only when its game is next woken.
const OUTAGE_WORTH_REDRAWING: Duration = Duration::from_secs(600);
/// No more games are read than this in a second, or while this many boards and ticks wait.
const GAMES_PER_LOAD: usize = 200;
/// Each costs a fetch and an edit, and none is urgent.
const REDRAWS_PER_LOAD: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct SlowLoad {
    due: Time,
    /// The end of a long outage that some boards do not allow for yet.
    redraw_from: Option<Time>,
}

impl Games {
    pub(in crate::app) fn clock_went_back(&self) {
        self.outages.forget();
        self.slow_loads.clear();
        self.open.keys().into_iter().for_each(|key| self.open.note(key, News::ClockWentBack));
    }

    /// While Discord has a server down, no clock in it runs.
    pub fn set_server_down(&self, guild: GuildId, is_down: bool) {
        if is_down {
            self.outages.servers.begin(guild);
        } else if self.outages.servers.end(guild) {
            self.deps
                .timers
                .set(Timer::Shard(self.deps.shards.own_id_of(Some(guild))), self.deps.now());
        }
    }

    /// An outage and its end that arrive together can be handled in the wrong order.
    pub fn heard_from_server(&self, guild: GuildId) {
        if self.outages.servers.is_disproved(guild) {
            self.set_server_down(guild, false);
        }
    }

    /// Returns when to do so again.
    pub(in crate::app) async fn wake_shard(&self, id: u16) -> Result<Time> {
        let recorded = self.outages.record(id).await?;
        let now = self.deps.now();
        let Some(recorded) = recorded else { return Ok(now.plus(POLL_INTERVAL)) };
        let waiting = self.open.queues().awaiting_shard(id);
        for key in waiting {
            let guild = self.open.with(key, |table| table.record().place.guild).flatten();
            if !matches!(self.outages.servers.of(guild), Some(Outage::Since(_))) {
                self.open.note(key, News::WakeAt(now));
            }
        }
        if recorded.outage >= OUTAGE_WORTH_REDRAWING {
            self.slow_loads.insert(id, SlowLoad { due: now, redraw_from: Some(recorded.up_since) });
        }
        let mut load =
            *self.slow_loads.entry(id).or_insert(SlowLoad { due: now, redraw_from: None });
        if load.due <= now {
            let is_done = self.load_slow_games(id, &mut load.redraw_from, now).await?;
            load.due = now.plus_seconds(if is_done { LOAD_SECONDS } else { 1 });
            self.slow_loads.insert(id, load);
        }
        Ok(load.due.min(recorded.next))
    }

    /// False if some had to be left for later.
    async fn load_slow_games(
        &self,
        id: u16,
        redraw_from: &mut Option<Time>,
        now: Time,
    ) -> Result<bool> {
        let waiting = |queue| self.open.queues().due(queue, Some(now), GAMES_PER_LOAD).len();
        if waiting(Queue::LiveBoards) + waiting(Queue::Ticks) >= GAMES_PER_LOAD {
            return Ok(false);
        }
        let store = &self.deps.store;
        let shard = Shards { ids: id..=id, count: self.deps.shards.count };
        // Those in memory are listed too, and must not crowd out the rest.
        let most = self.live_count() + GAMES_PER_LOAD;
        let waking = store.waking_games(&shard, now.plus_seconds(LOADED_SECONDS), most).await?;
        let is_done = self.wake(waking, GAMES_PER_LOAD).await?;
        if let Some(end) = *redraw_from {
            let most = self.live_count() + REDRAWS_PER_LOAD;
            // A deadline that is off by less than a second is left as it is.
            let owed = store.games_owed_time(&shard, end.plus_seconds(-2), most).await?;
            if self.wake(owed, REDRAWS_PER_LOAD).await? {
                *redraw_from = None;
            }
        }
        Ok(is_done && redraw_from.is_none())
    }

    /// Reads and wakes at most this many of the games that are not in memory. False if it was that many.
    async fn wake(&self, games: Vec<(GameId, Place)>, most: usize) -> Result<bool> {
        let keys = games.into_iter().map(|(game, place)| GameKey { channel: place.channel, game });
        let absent =
            Vec::from_iter(keys.filter(|&key| self.open.with(key, |_| ()).is_none()).take(most));
        for &key in &absent {
            let game = self.open.lock(key).await;
            match self.load(&game).await {
                Ok(record) if record.state.end().is_none() => {
                    game.with(|table, now| table.note(News::WakeAt(now), now))?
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
}
