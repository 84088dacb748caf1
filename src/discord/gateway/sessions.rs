//! Discord's two limits on new sessions: so many in a day, and so many in five seconds. It knows
//! nothing of sockets.

use std::time::Duration;

use tokio::{
    sync::{Mutex, MutexGuard},
    time::{Instant, sleep_until},
};

use crate::discord::account::SessionLimit;

/// Each of `max_concurrency` buckets takes one IDENTIFY in this time.
pub(super) const IDENTIFY_SPACING: Duration = Duration::from_secs(5);
/// What a running bot leaves for a restart by hand, unless it has more shards than this.
const RESERVE: usize = 5;
const DAY: Duration = Duration::from_secs(86_400);

pub(super) struct Sessions {
    count: Mutex<Count>,
    reserve: usize,
    /// When each bucket takes its next IDENTIFY.
    buckets: Vec<Mutex<Instant>>,
}

/// Discord's last count, less what this process has started since.
struct Count {
    remaining: usize,
    total: usize,
    resets_at: Instant,
}

impl From<SessionLimit> for Count {
    fn from(limit: SessionLimit) -> Self {
        let resets_at = Instant::now() + Duration::from_millis(limit.reset_after).min(DAY);
        Self { remaining: limit.remaining, total: limit.total, resets_at }
    }
}

impl Sessions {
    pub fn new(limit: SessionLimit, shards: u16) -> Self {
        let buckets = 0..limit.max_concurrency.min(shards).max(1);
        Self {
            count: Mutex::new(limit.into()),
            reserve: RESERVE.max(shards.into()),
            buckets: buckets.map(|_| Mutex::new(Instant::now())).collect(),
        }
    }

    /// A shard's first session, for which the start has checked that there is room.
    pub async fn take_first(&self) {
        let mut count = self.count.lock().await;
        count.remaining = count.remaining.saturating_sub(1);
    }

    /// Waits until the day has a session to spare. `read` gives Discord's count, which covers every process.
    pub async fn take<F: Future<Output = Option<SessionLimit>>>(&self, read: impl Fn() -> F) {
        loop {
            let latest = read().await;
            let now = Instant::now();
            let mut count = self.count.lock().await;
            if count.resets_at <= now {
                count.remaining = count.total;
                count.resets_at = now + DAY;
            }
            if let Some(latest) = latest {
                // Discord has not yet counted the shards that wait for their turn.
                *count =
                    Count { remaining: latest.remaining.min(count.remaining), ..latest.into() };
            }
            if count.remaining > self.reserve {
                count.remaining -= 1;
                return;
            }
            let until = count.resets_at.max(now + IDENTIFY_SPACING);
            drop(count);
            tracing::error!(
                wait_seconds = (until - now).as_secs_f64().round(),
                "today's shard starts are used up, but for a few that are left for a restart by hand"
            );
            sleep_until(until).await;
        }
    }

    /// Waits for the shard's turn. The holder sets when the bucket's next one is.
    pub async fn turn(&self, shard: u16) -> MutexGuard<'_, Instant> {
        let next = self.buckets[usize::from(shard) % self.buckets.len()].lock().await;
        sleep_until(*next).await;
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(remaining: usize, max_concurrency: u16) -> SessionLimit {
        SessionLimit { total: 1000, remaining, reset_after: 3_600_000, max_concurrency }
    }

    #[tokio::test(start_paused = true)]
    async fn an_unreadable_count_goes_down_from_the_last_one_to_the_reserve() {
        let start = Instant::now();
        let sessions = Sessions::new(limit(900, 1), 1);
        sessions.take(|| async { Some(limit(8, 1)) }).await;
        let mut times = Vec::new();
        for _ in 0..4 {
            sessions.take(|| async { None }).await;
            times.push(start.elapsed().as_secs());
        }
        assert_eq!(times, [0, 0, 3600, 3600]);
    }

    #[tokio::test(start_paused = true)]
    async fn shards_that_read_one_count_do_not_share_its_last_session() {
        let start = Instant::now();
        let sessions = Sessions::new(limit(900, 1), 2);
        for seconds in [0, 3600] {
            sessions.take(|| async { Some(limit(6, 1)) }).await;
            assert_eq!(start.elapsed().as_secs(), seconds);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn shards_in_different_buckets_identify_together() {
        for (max_concurrency, expected) in [(0, [0, 5, 10, 15]), (2, [0, 0, 5, 5]), (16, [0; 4])] {
            let start = Instant::now();
            let sessions = Sessions::new(limit(900, max_concurrency), 4);
            for (shard, seconds) in (0..).zip(expected) {
                let mut next = sessions.turn(shard).await;
                *next = Instant::now() + IDENTIFY_SPACING;
                assert_eq!(start.elapsed().as_secs(), seconds, "{shard} of {max_concurrency}");
            }
        }
    }
}
