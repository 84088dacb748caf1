//! Lets a game's clock act.

use std::time::Duration;

use super::{GameKey, Games, Reservation};
use crate::{
    app::{Result, Transport, timers::Timer, uptime::POLL_INTERVAL},
    model::table::{News, Tick},
};

/// A loss on time takes three steps, and one more if the game has just been read from the database.
const MOST_STEPS: usize = 4;
/// How soon a shard is checked on once a game waits for it.
const SHARD_CHECK: Duration = Duration::from_millis(100);

impl Games {
    pub(in crate::app) async fn tick(&self, game: Reservation, transport: &impl Transport) {
        if self.try_tick(game.key, transport).await.is_err() {
            self.open.note(game.key, News::WakeAt(self.deps.now().plus(POLL_INTERVAL)));
        }
    }

    /// For a loss on time, this probes the shard, fetches the board, and commits. The game is not
    /// locked while Discord is asked, so a move can still come first.
    async fn try_tick(&self, key: GameKey, transport: &impl Transport) -> Result<()> {
        let mut has_probed = false;
        for _ in 0..MOST_STEPS {
            let game = self.open.lock(key).await;
            let record = self.load(&game).await?;
            let id = self.deps.shards.own_id_of(record.place.guild);
            let (now, shard) = self.outages.shard_of(&record).await?;
            match game.with(|table, _| table.tick(shard, now))?? {
                Tick::Probe if !has_probed => {
                    has_probed = true;
                    drop(game);
                    transport.probe(id).await;
                }
                Tick::Fetch(request) => {
                    drop(game);
                    self.send(request, transport).await;
                }
                Tick::Commit(change) => return self.commit(&game, &record, change).await,
                Tick::Probe | Tick::Nothing => {
                    if game.read(|table| table.awaits_shard())? {
                        self.deps.timers.set(Timer::Shard(id), now.plus(SHARD_CHECK));
                    }
                    break;
                }
            }
        }
        Ok(())
    }
}
