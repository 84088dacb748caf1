//! Keeps the bot's own requests under Discord's global limit of 50 a second.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::{Instant, sleep_until};

/// The bot's lane and the reactions' lane each get one request in this time. With their bursts, no
/// second holds more than 50. Having a lane of their own, reactions can never hold up a board.
const SPACING: Duration = Duration::from_millis(52);

/// Which limit a request counts against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// Exempt from the global limit.
    Interaction,
    Bot,
    Reaction,
}

struct Schedule {
    spacing: Duration,
    /// A quiet lane may send this many more at once.
    burst: u32,
    next: Instant,
    paused_until: Instant,
}

pub struct Pacer([Mutex<Schedule>; 3]);

impl Default for Pacer {
    fn default() -> Self {
        let now = Instant::now();
        let lane =
            |spacing, burst| Schedule { spacing, burst, next: now, paused_until: now }.into();
        Self([lane(Duration::ZERO, 0), lane(SPACING, 9), lane(SPACING, 1)])
    }
}

impl Pacer {
    fn schedule(&self, lane: Lane) -> MutexGuard<'_, Schedule> {
        self.0[lane as usize].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The limit is the whole bot's, so a process with a share of the shards takes that share of it.
    pub fn take_share(&self, own_shards: usize, all_shards: u16) {
        for lane in [Lane::Bot, Lane::Reaction] {
            self.schedule(lane).spacing = SPACING * all_shards.into() / own_shards as u32;
        }
    }

    /// A shorter pause never cuts a longer one short.
    pub fn pause(&self, lanes: &[Lane], time: Duration) {
        for mut schedule in lanes.iter().map(|&lane| self.schedule(lane)) {
            schedule.paused_until = schedule.paused_until.max(Instant::now() + time);
        }
    }

    pub fn is_paused(&self, lane: Lane) -> bool {
        self.schedule(lane).paused_until > Instant::now()
    }

    /// Waits for a turn. If it would come after `deadline`, says at once how long that is.
    pub async fn wait(&self, lane: Lane, deadline: Instant) -> Result<(), Duration> {
        let turn = {
            let mut schedule = self.schedule(lane);
            let now = Instant::now();
            let earliest = now.checked_sub(schedule.spacing * schedule.burst).unwrap_or(now);
            let turn = schedule.next.max(earliest).max(schedule.paused_until);
            if turn > deadline.max(now) {
                return Err(turn - now);
            }
            schedule.next = turn + schedule.spacing;
            turn
        };
        if turn > Instant::now() {
            sleep_until(turn).await;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_flood_stays_under_the_limit_and_reactions_are_dropped() {
        let pacer = Arc::new(Pacer::default());
        let start = Instant::now();
        let mut tasks = tokio::task::JoinSet::new();
        for (lane, seconds) in [(Lane::Reaction, 2), (Lane::Bot, 30)].repeat(200) {
            let pacer = pacer.clone();
            tasks.spawn(async move {
                pacer
                    .wait(lane, start + Duration::from_secs(seconds))
                    .await
                    .map(|()| (Instant::now(), lane))
            });
        }
        let mut sent: Vec<_> = tasks.join_all().await.into_iter().flatten().collect();
        sent.sort_by_key(|&(at, _)| at);
        assert!(sent.windows(51).all(|run| run[50].0 - run[0].0 > Duration::from_secs(1)));
        let count = |wanted| sent.iter().filter(|&&(_, lane)| lane == wanted).count();
        assert_eq!((count(Lane::Bot), count(Lane::Reaction)), (200, 39));
    }
}
