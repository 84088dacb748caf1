//! How much one person may ask for, and what the bot gives up first when it is busy.

use std::{
    collections::VecDeque,
    hash::Hash,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use dashmap::DashMap;
use tokio::time::Instant;

use super::{Error, Result};
use crate::model::{MessageId, Time, UserId};

pub(super) struct Limits {
    /// Invitations to named people.
    pub challenges: RateLimit<UserId>,
    /// Reviews, charts and exports.
    pub heavy_jobs: RateLimit<UserId>,
    pub reposts: RateLimit<UserId>,
    pub reactions: RateLimit<(UserId, MessageId)>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            challenges: RateLimit::new(5, 60),
            heavy_jobs: RateLimit::new(5, 10),
            reposts: RateLimit::new(3, 60),
            reactions: RateLimit::new(1, 5),
        }
    }
}

impl Limits {
    pub fn forget_expired(&self) {
        self.challenges.forget_expired();
        self.heavy_jobs.forget_expired();
        self.reposts.forget_expired();
        self.reactions.forget_expired();
    }
}

/// At most `most` uses in any `window`, for each key.
pub(super) struct RateLimit<K> {
    most: usize,
    window: Duration,
    uses: DashMap<K, VecDeque<Instant>>,
}

impl<K: Eq + Hash> RateLimit<K> {
    fn new(most: usize, seconds: u64) -> Self {
        Self { most, window: Duration::from_secs(seconds), uses: DashMap::new() }
    }

    /// Counts one use, or says when the next is allowed.
    pub fn take(&self, key: K, now: Time) -> std::result::Result<(), Time> {
        let mut uses = self.uses.entry(key).or_default();
        uses.retain(|used| used.elapsed() < self.window);
        if let Some(first) = uses.front().filter(|_| uses.len() >= self.most) {
            // A second more, since Discord shows whole seconds.
            return Err(now.plus(self.window.saturating_sub(first.elapsed())).plus_seconds(1));
        }
        uses.push_back(Instant::now());
        Ok(())
    }

    fn forget_expired(&self) {
        self.uses.retain(|_, uses| uses.back().is_some_and(|last| last.elapsed() < self.window));
    }
}

/// Kinds of work, in the order in which they are given up, each with the load at which it is.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    Reaction = 64,
    NewGame = 128,
    Anything = 768,
}

/// How many events are waiting for the database or a search.
#[derive(Clone, Default)]
pub struct Load(Arc<AtomicUsize>);

/// Counts towards the load until it is dropped.
pub struct LoadGuard(Arc<AtomicUsize>);

impl Load {
    pub fn enter(&self) -> LoadGuard {
        self.0.fetch_add(1, Ordering::Relaxed);
        LoadGuard(self.0.clone())
    }

    pub fn admit(&self, work: Work) -> Result<()> {
        if self.0.load(Ordering::Relaxed) <= work as usize {
            return Ok(());
        }
        metrics::counter!("tictactoe_shed_total").increment(1);
        Err(Error::Overloaded)
    }
}

impl Drop for LoadGuard {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_rate_limit_holds_in_every_window_and_says_when_it_ends() {
        let limit = RateLimit::new(2, 10);
        for (wait, expected) in
            [(0, Ok(())), (6, Ok(())), (1, Err(Time(4000))), (3, Ok(())), (0, Err(Time(7000)))]
        {
            tokio::time::advance(Duration::from_secs(wait)).await;
            assert_eq!(limit.take("ann", Time(0)), expected);
        }
        assert_eq!(limit.take("bob", Time(0)), Ok(()));
        tokio::time::advance(Duration::from_secs(10)).await;
        limit.forget_expired();
        assert!(limit.uses.is_empty());
    }
}
