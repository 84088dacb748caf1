//! Keeps the bot's own requests under Discord's global limit of 50 a second.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::{Instant, sleep_until};

/// The bot's lane and the reactions' lane each get one request in this time. With `BURST`, no
/// second holds more than 50. Having a lane of their own, reactions can never hold up a board.
const SPACING: Duration = Duration::from_millis(52);
/// A quiet lane may send this many more at once. The bot's has room for a page of names.
const BURST: [u32; 2] = [9, 1];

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
    next: [Instant; 2],
    paused_until: Instant,
    /// Unlike a pause, this holds up interactions too.
    banned_until: Instant,
}

pub struct Pacer(Mutex<Schedule>);

impl Default for Pacer {
    fn default() -> Self {
        let now = Instant::now();
        Self(Mutex::new(Schedule {
            spacing: SPACING,
            next: [now; 2],
            paused_until: now,
            banned_until: now,
        }))
    }
}

impl Pacer {
    fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The limit is the whole bot's, so a process with a share of the shards takes that share of it.
    pub fn take_share(&self, own_shards: usize, all_shards: u16) {
        self.schedule().spacing = SPACING * all_shards.into() / own_shards as u32;
    }

    /// A shorter pause never cuts a longer one short.
    pub fn pause(&self, time: Duration) {
        let mut schedule = self.schedule();
        schedule.paused_until = schedule.paused_until.max(Instant::now() + time);
    }

    pub fn pause_all(&self, time: Duration) {
        self.pause(time);
        let mut schedule = self.schedule();
        schedule.banned_until = schedule.banned_until.max(Instant::now() + time);
    }

    pub fn pause_left(&self, lane: Lane) -> Option<Duration> {
        let Schedule { paused_until, banned_until, .. } = *self.schedule();
        let until = if lane == Lane::Interaction { banned_until } else { paused_until };
        Some(until - Instant::now()).filter(|left| !left.is_zero())
    }

    /// Waits for a turn. If it would come after `deadline`, says at once how long that is.
    pub async fn wait(&self, lane: Lane, deadline: Instant) -> Result<(), Duration> {
        let turn = self.book(lane, deadline).map_err(|turn| turn - Instant::now())?;
        if turn > Instant::now() {
            sleep_until(turn).await;
        }
        Ok(())
    }

    fn book(&self, lane: Lane, deadline: Instant) -> Result<Instant, Instant> {
        let mut schedule = self.schedule();
        let now = Instant::now();
        let in_time = |turn| if turn <= deadline.max(now) { Ok(turn) } else { Err(turn) };
        if lane == Lane::Interaction {
            return in_time(schedule.banned_until);
        }
        let lane = usize::from(lane == Lane::Reaction);
        let earliest = now.checked_sub(schedule.spacing * BURST[lane]).unwrap_or(now);
        let turn = in_time(schedule.next[lane].max(earliest).max(schedule.paused_until))?;
        schedule.next[lane] = turn + schedule.spacing;
        Ok(turn)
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
