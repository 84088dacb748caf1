//! The long waits between sessions, on real sockets and tokio's paused clock.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use stand_in::{Discord, INVALID_SESSION, Person, TOKEN};
use tokio::time::{Instant, pause, resume, sleep};
use tracing_subscriber::{layer::SubscriberExt, util::SubscriberInitExt};

use super::{Gateway, shard_log};
use crate::{
    app::App,
    discord::{Bot, account::Account, api::Api},
    model::Shards,
    view::Catalog,
};

async fn connect(discord: &Discord) {
    tracing_subscriber::registry().with(shard_log::listener()).try_init().ok();
    let api =
        Arc::new(Api::new(&TOKEN.into(), Some(format!("http://{}", discord.address))).unwrap());
    let account = Account::fetch(&api).await.unwrap();
    let bot = Bot::new(App::for_tests().await, Catalog::default(), api, &account);
    let mut gateway = Gateway::new(bot, account.gateway, Shards { ids: 0..=0, count: 1 });
    tokio::spawn(async move { gateway.run().await });
    discord.until("a session", |world| (world.identifies == 1).then_some(())).await;
}

/// How long the bot takes to identify again. The clock skips ahead in steps, so that sockets keep up.
async fn until_next_identify(discord: &Discord) -> Duration {
    let before = discord.world().identifies;
    pause();
    let start = Instant::now();
    while discord.world().identifies == before {
        assert!(start.elapsed() < Duration::from_secs(600), "it never identified");
        sleep(Duration::from_millis(5)).await;
    }
    let waited = start.elapsed();
    resume();
    waited
}

#[tokio::test]
async fn refused_identifies_come_ever_further_apart() {
    for refusal in [INVALID_SESSION, 4003, 4000] {
        let discord = Discord::start().await;
        discord.world().refuse_identify = Some(refusal);
        connect(&discord).await;
        for least in [4, 7, 23, 71, 134] {
            let waited = until_next_identify(&discord).await;
            assert!(waited.as_secs() >= least, "{waited:?} after {refusal}");
        }
    }
}

/// A resume that is refused for ever is a silence that serenity itself never ends.
#[tokio::test]
async fn a_shard_that_is_not_heard_from_for_a_minute_is_started_again() {
    let discord = Discord::start().await;
    let place = discord.channel();
    let play = async || {
        discord.slash(Person::new(1 << 40), place, "tictactoe", json!({ "private": true })).await
    };
    connect(&discord).await;
    play().await;
    discord.world().session_of(None).refused_resumes = Some(0);
    discord.world().cut_gateway();
    assert!(until_next_identify(&discord).await > Duration::from_secs(50));
    assert!(!play().await.free_squares().is_empty());
    assert_eq!(discord.world().violations, [""; 0]);
}
