//! Keeps the bot's own requests under Discord's global limit of 50 a second.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::time::{Instant, sleep_until};

/// The bot's own requests and its reactions each get one request in this time. With their bursts, no
/// second holds more than 50. Having a class of their own, reactions can never hold up a board.
const SPACING: Duration = Duration::from_millis(52);

/// Which limit a request counts against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RequestClass {
    /// Exempt from the global limit.
    Interaction,
    Bot,
    Reaction,
}

struct Schedule {
    spacing: Duration,
    /// A quiet class may send this many more at once.
    burst: u32,
    next: Instant,
    paused_until: Instant,
}

pub struct Pacer([Mutex<Schedule>; 3]);

impl Default for Pacer {
    fn default() -> Self {
        let now = Instant::now();
        let class =
            |spacing, burst| Schedule { spacing, burst, next: now, paused_until: now }.into();
        Self([class(Duration::ZERO, 0), class(SPACING, 9), class(SPACING, 1)])
    }
}

impl Pacer {
    fn schedule(&self, class: RequestClass) -> MutexGuard<'_, Schedule> {
        self.0[class as usize].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The limit is the whole bot's, so a process with a share of the shards takes that share of it.
    pub fn take_share(&self, own_shards: usize, all_shards: u16) {
        for class in [RequestClass::Bot, RequestClass::Reaction] {
            self.schedule(class).spacing = SPACING * all_shards.into() / own_shards as u32;
        }
    }

    /// A shorter pause never cuts a longer one short.
    pub fn pause(&self, classes: &[RequestClass], time: Duration) {
        for mut schedule in classes.iter().map(|&class| self.schedule(class)) {
            schedule.paused_until = schedule.paused_until.max(Instant::now() + time);
        }
    }

    pub fn is_paused(&self, class: RequestClass) -> bool {
        self.schedule(class).paused_until > Instant::now()
    }

    /// Waits for a turn. If it would come after `deadline`, says at once how long that is.
    pub async fn wait(&self, class: RequestClass, deadline: Instant) -> Result<(), Duration> {
        let turn = {
            let mut schedule = self.schedule(class);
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
        for (class, seconds) in [(RequestClass::Reaction, 2), (RequestClass::Bot, 30)].repeat(200) {
            let pacer = pacer.clone();
            tasks.spawn(async move {
                pacer
                    .wait(class, start + Duration::from_secs(seconds))
                    .await
                    .map(|()| (Instant::now(), class))
            });
        }
        let mut sent: Vec<_> = tasks.join_all().await.into_iter().flatten().collect();
        sent.sort_by_key(|&(at, _)| at);
        assert!(sent.windows(51).all(|run| run[50].0 - run[0].0 > Duration::from_secs(1)));
        let count = |wanted| sent.iter().filter(|&&(_, class)| class == wanted).count();
        assert_eq!((count(RequestClass::Bot), count(RequestClass::Reaction)), (200, 39));
    }
}
