//! What cannot be brought about from outside: a slow handler, a panic, and an exact load.

use std::{sync::Arc, time::Duration};

use axum::Router;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::events::serve;
use crate::{
    app::{self, App},
    discord::{
        api::Api, bot::Bot, context::Context, interaction::Interaction, payload::events::Event,
        responder::ResponseKind,
    },
    model::MessageId,
    view::Catalog,
};

/// The bot, and the body of each request that it makes.
async fn bot() -> (Arc<Bot>, UnboundedReceiver<Value>) {
    let (sender, bodies) = unbounded_channel();
    let record = move |body: String| {
        sender.send(serde_json::from_str(&body).unwrap_or_default()).unwrap();
        std::future::ready(())
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let api = Api::new(&"token".into(), Some(format!("http://{}", listener.local_addr().unwrap())));
    tokio::spawn(axum::serve(listener, Router::new().fallback(record)).into_future());
    let bot = Bot {
        app: App::for_tests().await,
        catalog: Catalog::default(),
        api: api.unwrap().into(),
        application_id: ApplicationId::new(1),
        user: "1".parse().unwrap(),
        privacy_policy: None,
        names: Default::default(),
        threads: Default::default(),
        unreadable_in_a_row: Default::default(),
        tasks: Default::default(),
    };
    (bot.into(), bodies)
}

fn command(name: &str) -> Interaction {
    let raw = json!({
        "id": InteractionId::new(1), "application_id": "1", "type": 2, "token": "token", "version": 1, "locale": "en-US",
        "channel_id": "5", "entitlements": [], "attachment_size_limit": 0,
        "user": { "id": "7", "username": "ann" }, "data": { "id": "1", "name": name, "type": 1 },
    });
    let parsed = serde_json::from_value(json!({ "t": "INTERACTION_CREATE", "d": raw })).unwrap();
    let Event::Interaction(payload) = Event::read(parsed) else { panic!("unreadable") };
    Interaction::of(*payload)
}

#[tokio::test]
async fn a_slow_answer_is_deferred_after_two_seconds_and_then_given() {
    let (bot, mut bodies) = bot().await;
    let interaction = command("help");
    let context = Context::new(&bot, &interaction);
    let handler = async {
        assert_eq!(bodies.recv().await.unwrap(), json!({ "type": 5, "data": { "flags": 64 } }));
        assert!(context.responder.arrived.elapsed() >= Duration::from_secs(2));
        context.responder.tell(ResponseKind::Ephemeral, "done".to_string()).await;
        Ok(())
    };
    context.serve(ResponseKind::Ephemeral, handler).await;
    assert_eq!(bodies.recv().await.unwrap()["content"], "done");
}

#[tokio::test]
async fn a_handler_that_panics_still_answers() {
    let (bot, mut bodies) = bot().await;
    let interaction = command("help");
    Context::new(&bot, &interaction).serve(ResponseKind::Public, async { panic!("a fault") }).await;
    let answer = bodies.recv().await.unwrap();
    assert!(answer["data"]["content"].as_str().unwrap().starts_with("Something went wrong"));
    assert_eq!(answer["data"]["flags"], 64);
}

#[tokio::test]
async fn load_sheds_reactions_then_new_games_then_everything_and_recovers() {
    let (bot, mut bodies) = bot().await;
    for (step, (load, expected)) in (1..).zip([
        (63, [false; 3]),
        (65, [true, false, false]),
        (128, [true, true, false]),
        (768, [true; 3]),
        (0, [false; 3]),
    ]) {
        let _waiting: Vec<_> = (0..load).map(|_| bot.app.load.enter()).collect();
        let reaction =
            bot.app.games.reacted_to(None, MessageId(step.try_into().unwrap()), bot.user).await;
        let mut is_shed = vec![reaction == Err(app::Error::Overloaded)];
        for name in ["tictactoe", "resign"] {
            serve(&bot, command(name), tokio::time::Instant::now()).await;
            is_shed.push(bodies.recv().await.unwrap().to_string().contains("very busy"));
        }
        assert_eq!(is_shed, expected, "at a load of {load}");
    }
}
