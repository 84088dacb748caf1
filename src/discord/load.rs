//! How busy the bot is, and what it gives up first.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

/// Kinds of work, in the order in which they are given up, each with the load at which it is.
#[derive(Clone, Copy)]
pub enum Work {
    Reaction = 64,
    NewGame = 128,
    Anything = 768,
}

/// How many events are waiting for the database or a search.
#[derive(Default)]
pub struct Load(Arc<AtomicUsize>);

pub struct Serving(Arc<AtomicUsize>);

impl Load {
    pub fn enter(&self) -> Serving {
        self.0.fetch_add(1, Ordering::Relaxed);
        Serving(self.0.clone())
    }

    pub fn admits(&self, work: Work) -> bool {
        let admits = self.0.load(Ordering::Relaxed) <= work as usize;
        if !admits {
            metrics::counter!("tictactoe_shed_total").increment(1);
        }
        admits
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}
