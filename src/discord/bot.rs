//! What every handler shares.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::{SystemTime, UNIX_EPOCH},
};

use serenity::all::ApplicationId;
use tokio_util::task::TaskTracker;

use super::{ask::Ask, membership::Membership, reply::Reply, rest::Rest, symptoms::Symptoms};
use crate::{
    host::Host,
    store,
    table::{Refusal, Time, UserId},
    view::{Catalog, Words},
};

pub struct Bot {
    pub host: Host,
    pub catalog: Catalog,
    pub rest: Rest,
    pub application_id: ApplicationId,
    pub user: UserId,
    /// Everything that shutdown waits for.
    pub tasks: TaskTracker,
    pub load: Load,
    pub membership: Membership,
    pub symptoms: Symptoms,
    /// Whether every shard of this process is.
    pub is_connected: AtomicBool,
}

impl Bot {
    /// Turns a storage error into what the person is told.
    pub fn stored<T>(&self, outcome: store::Result<T>) -> Result<T, Refusal> {
        outcome.map_err(|error| self.host.refusal_for(error, now()))
    }
}

pub fn now() -> Time {
    Time(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64))
}

/// One interaction being served.
pub struct Turn<'a> {
    pub bot: &'a Arc<Bot>,
    pub ask: &'a Ask,
    pub reply: Reply<'a>,
}

impl<'a> Turn<'a> {
    /// For private answers.
    pub fn words(&self) -> Words<'a> {
        self.bot.catalog.words(self.ask.language())
    }

    pub async fn public_words(&self) -> Result<Words<'a>, Refusal> {
        let rules =
            self.bot.host.house_rules(self.ask.venue.guild, self.ask.place_language, now()).await?;
        Ok(self.bot.catalog.words(rules.look.language))
    }
}

/// Kinds of work, in the order in which they are given up, each with the load at which it is.
#[derive(Clone, Copy)]
pub enum Work {
    Reaction = 128,
    NewGame = 256,
    Anything = 2048,
}

/// How many events are being served.
#[derive(Default)]
pub struct Load(AtomicUsize);

pub struct Serving<'a>(&'a Load);

impl Load {
    pub fn enter(&self) -> Serving<'_> {
        self.0.fetch_add(1, Ordering::Relaxed);
        Serving(self)
    }

    pub fn admits(&self, work: Work) -> bool {
        let admits = self.0.load(Ordering::Relaxed) <= work as usize;
        if !admits {
            metrics::counter!("tictactoe_shed_total").increment(1);
        }
        admits
    }
}

impl Drop for Serving<'_> {
    fn drop(&mut self) {
        self.0.0.fetch_sub(1, Ordering::Relaxed);
    }
}
