//! Results for other programs.

use std::collections::BTreeSet;

use serde_json::json;

use crate::{
    receiver::{Delivery, Receiver},
    scene::*,
    steps::*,
};

const RETRY_NOW: &str = "UPDATE outbox SET due_at = 0 WHERE lane = 1";

fn ids(deliveries: &[Delivery], status: u16) -> BTreeSet<&str> {
    deliveries.iter().filter(|each| each.status == status).map(|each| &*each.id).collect()
}

#[tokio::test]
async fn a_receiver_that_was_down_gets_every_ending_under_the_same_id() {
    let mut receiver = Receiver::down();
    let mut scene = receiver.scene(&[]).await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.play(scene.duel(scene.here).await, "5 1 3 7 4 6 8 2 9").await;
    scene.play(scene.duel(scene.here).await, "5 1").await;
    scene.slash(ANN, scene.here, "resign", json!({})).await;
    scene.play(scene.duel(scene.here).await, "5 1").await;
    scene.duel(scene.channel()).await;
    duel_with(&scene, scene.channel(), json!({ "best_of": 3 })).await;
    scene.bot.logged("did not take an event").await;

    receiver.answer_with(503);
    scene.bot.kill().await;
    change_and_start(&mut scene, &format!("UPDATE games SET turn_seconds = 1; {RETRY_NOW}")).await;
    receiver.until(|all| ids(all, 503).len() == 6).await;
    scene.bot.kill().await;
    receiver.answer_with(200);
    change_and_start(&mut scene, RETRY_NOW).await;
    let all = receiver.until(|all| ids(all, 200).len() == 6).await;
    assert_eq!((ids(&all, 200), ids(&all, 401).len()), (ids(&all, 503), 0));

    for (ending, is_rated, score) in [
        ("won", true, json!(1.0)),
        ("drawn", true, json!(0.5)),
        ("resigned", true, json!(0.0)),
        ("timed_out", true, json!(0.0)),
        ("forfeited", false, json!(0.0)),
        ("called_off", false, json!(null)),
    ] {
        let game = receiver.event(|event| event["data"]["ending"] == ending).await;
        assert_eq!((&game["rated"], &game["players"][0]["score"]), (&json!(is_rated), &score));
    }
    let mut won = all.into_iter().find(|each| each.event["data"]["ending"] == "won").unwrap().event;
    assert!(won["timestamp"].take().is_string() && won["data"]["id"].take().is_string());
    let player = |person: Person, score: f64, rating: u32| json!({ "user_id": person.id.to_string(), "computer": null, "score": score, "rating_before": 1500, "rating_after": rating });
    let data = json!({
        "id": null, "game": "classic", "ending": "won", "rated": true, "assisted": false,
        "moves": "a1 a2 b1 b2 c1", "players": [player(ANN, 1.0, 1662), player(BOB, 0.0, 1338)],
        "best_of": null, "tournament_id": null,
        "guild_id": scene.here.guild.unwrap().to_string(), "channel_id": scene.here.channel.to_string(),
    });
    assert_eq!(won, json!({ "type": "game.finished", "timestamp": null, "data": data }));
    scene.end(&[]).await;
}

#[tokio::test]
async fn only_a_game_that_a_servers_members_could_see_is_sent() {
    let mut receiver = Receiver::down();
    receiver.answer_with(200);
    let mut scene = receiver.scene(&[]).await;
    scene.finish(scene.ask(ANN, json!({ "private": true, "first": "me" })).await).await;
    // Discord hides this board, and the answer that says so is lost.
    let hiding = scene.place(|place| (place.has_bot, place.forces_private) = (false, true));
    scene.world().faults.add("/callback", Fault::CutAfter, 1);
    scene.finish(scene.solo(hiding).await).await;
    scene
        .finish(scene.solo(scene.place(|place| (place.guild, place.kind) = (None, 1))).await)
        .await;
    scene.finish(scene.duel(scene.here).await).await;
    let all = receiver.until(|all| !all.is_empty()).await;
    assert_eq!(all[0].event["data"]["players"][1]["user_id"], BOB.id.to_string());
    scene.end(&["answered twice"]).await;
    assert_eq!(receiver.until(|_| true).await.len(), 1);
    assert_eq!(scene.number("SELECT COUNT(*) FROM games WHERE ended_at IS NOT NULL").await, 4);
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let mut receiver = Receiver::down();
    receiver.answer_with(307);
    let mut scene = receiver.scene(&[]).await;
    scene.finish(scene.duel(scene.here).await).await;
    let all = receiver.until(|all| all.len() >= 2).await;
    assert!(all.iter().all(|each| each.path == "/hook" && each.id == all[0].id), "{all:?}");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_waiting_event_or_ping_does_not_name_someone_who_has_erased_their_data() {
    let mut receiver = Receiver::down();
    let mut scene = receiver.scene(&[]).await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.finish(scene.solo(scene.here).await).await;
    duel_with(&scene, scene.here, json!({ "clock": "1d" })).await;
    scene.bot.stop().await;
    change_and_start(&mut scene, crate::slow::LOOK_AWAY).await;
    until_post(&scene, scene.here, "it's your move").await;
    assert_eq!(export(&scene, ANN).await["outbox"].as_array().unwrap().len(), 1);
    erase(&scene, ANN).await;
    assert_eq!(export(&scene, ANN).await["outbox"], json!([]));

    scene.bot.stop().await;
    receiver.answer_with(200);
    change_and_start(&mut scene, RETRY_NOW).await;
    let all = receiver.until(|all| ids(all, 200).len() == 2).await;
    for event in all.iter().map(|each| each.event.to_string()) {
        assert!(event.contains(&BOB.id.to_string()) && !event.contains(&ANN.id.to_string()));
    }
    scene.end(&[]).await;
}
