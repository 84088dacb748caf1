//! Random schedules of duels, series and tournaments, quick and slow, with offers, takebacks and
//! blocks, under delayed and lost answers, rate limits, locked threads, outages, suspends, clock
//! steps and restarts.

mod bot;
mod checks;
mod discord;
mod faults;
mod players;

use std::{
    collections::{BTreeMap, BTreeSet},
    panic::AssertUnwindSafe,
};

use bot::{Bot, RunningTask};
use discord::{Discord, Gateway, InFlight, Message};
use futures_util::{FutureExt, future::BoxFuture};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use tokio::sync::{oneshot, watch};

use super::*;

const SCHEDULES: u64 = 600;
const THREADS: usize = 4;
const STEPS_PER_TURN: u32 = 8;

async fn run(store: &Store, seed: u64) -> Vec<&'static str> {
    let discord = Discord::new(seed);
    let step = discord.step_length();
    let mut bot =
        Bot::boot(store, Arc::new(AtomicI64::new(1 << 41)), Arc::new(discord.into())).await;
    for _ in 0..80 {
        let gateway = bot.discord().gateway;
        match bot.roll(100) {
            0..6 => bot = bot.fail(store).await,
            6..18 => bot.recover(store).await,
            18..64 if gateway == Gateway::Up => bot.play().await,
            _ => {}
        }
        // Now and then, long enough for the first turn of a quick pairing.
        bot.step(if bot.roll(12) == 0 { step.max(Duration::from_secs(45)) } else { step }).await;
    }
    bot.discord().is_calm = true;
    for steps in 0.. {
        let unfinished = "(SELECT id FROM games WHERE ended_at IS NULL UNION ALL SELECT id FROM tournaments WHERE stage = 'running') AS open";
        if steps < 3 {
            bot.recover(store).await;
        } else if bot.app.games.is_empty() && store.count(unfinished).await == 0 {
            break;
        }
        assert!(steps < 300, "a game or a tournament never ends");
        // Ever longer, so that invitations of a day lapse too.
        bot.step(step * (1 + steps * steps / 16)).await;
    }
    let mut seen = bot.check(store).await;
    seen.append(&mut bot.discord().manners);
    let tables = "games results tallies ratings blocks lost_tosses tournaments entrants outbox heartbeats outages";
    for table in tables.split(' ') {
        store.run(&format!("DELETE FROM {table}")).await;
    }
    seen
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn run_all(seeds: impl Iterator<Item = u64>) -> Vec<&'static str> {
    let _still = keep_time_still();
    let store = Store::open("sqlite::memory:").await.unwrap();
    let mut seen = Vec::new();
    for seed in seeds {
        let outcome = AssertUnwindSafe(run(&store, seed)).catch_unwind().await;
        seen.extend(outcome.unwrap_or_else(|_| panic!("with seed {seed}")));
    }
    seen
}

#[test]
fn boards_end_true_nobody_loses_an_unseen_turn_and_results_count_once() {
    let share = |first| std::thread::spawn(move || run_all((first..SCHEDULES).step_by(THREADS)));
    let mut seen = BTreeMap::<_, u64>::new();
    for thread in Vec::from_iter((0..).take(THREADS).map(share)) {
        thread.join().unwrap().into_iter().for_each(|kind| *seen.entry(kind).or_default() += 1);
    }
    let is_tried = |count: &u64| *count > SCHEDULES / 50;
    assert!(seen.len() == 9 && seen.values().all(is_tried), "too few of a kind: {seen:?}");
}
