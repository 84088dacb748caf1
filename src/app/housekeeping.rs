//! Work that no event asks for.

use std::time::Duration;

use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use super::{App, Error, Result, slow::ShardWatch};

const SAVE_EVERY: Duration = Duration::from_secs(1);
const TIDY_EVERY: Duration = Duration::from_secs(60);

const LEAST_WAIT: Duration = Duration::from_millis(100);
const POLL: Duration = Duration::from_millis(900);

/// Returns within a second, and sooner if this process has committed some work.
pub(super) async fn wait_for_work(queued: &mut watch::Receiver<()>) {
    sleep(LEAST_WAIT).await;
    timeout(POLL, queued.changed()).await.ok();
}

impl App {
    pub async fn run_housekeeping(&self) {
        tokio::join!(self.keep_saving(), self.keep_tidying(), self.keep_waking());
    }

    /// Looks after whatever waits in the database for its time.
    async fn keep_waking(&self) {
        let (mut shards, mut queued) =
            (ShardWatch::all(&self.shards), self.work_queued.subscribe());
        loop {
            self.wake(&mut shards).await;
            wait_for_work(&mut queued).await;
        }
    }

    /// A failure has been logged, and its work is still due next time.
    pub(super) async fn wake(&self, shards: &mut [ShardWatch]) {
        for shard in shards {
            self.wake_slow_games(shard).await.ok();
        }
        self.wake_tournaments().await.ok();
        self.queue_daily_posts().await.ok();
    }

    async fn keep_saving(&self) {
        loop {
            metrics::gauge!("tictactoe_live_games").set(self.live_games() as f64);
            sleep(SAVE_EVERY).await;
            self.save().await;
            self.limits.forget_expired();
        }
    }

    pub(super) async fn save(&self) {
        if !self.uptime.is_writable() {
            self.try_write().await.ok();
        }
        self.save_boards().await;
    }

    pub(super) async fn try_write(&self) -> Result<()> {
        self.note_write(self.store.try_write(self.now()).await)
    }

    async fn keep_tidying(&self) {
        loop {
            self.resume_erasures().await;
            self.purge_departed().await;
            self.invitations.forget_expired(self.now());
            self.store.trim_outbox(self.now()).await.map_err(Error::from).ok();
            sleep(TIDY_EVERY).await;
        }
    }
}
