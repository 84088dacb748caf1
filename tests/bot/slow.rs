//! Games that last days. Time is moved by changing the database while the bot is down.

use serde_json::json;

use crate::{postgres::new_database, scene::*, steps::*};

/// Makes every turn's ping due.
pub const LOOK_AWAY: &str = "UPDATE games SET wake_at = 0 WHERE wake_at IS NOT NULL";

async fn slow_duel(scene: &Scene, place: Place) -> Message {
    duel_with(scene, place, json!({ "clock": "1d" })).await
}

/// Two days pass with the bot up, and every token and nonce expires.
async fn pass_deadline(scene: &mut Scene) {
    // An orderly stop saves that the boards are true.
    scene.bot.stop().await;
    scene.world().interactions.values_mut().for_each(|interaction| interaction.is_expired = true);
    scene.world().nonces.clear();
    let earlier = ["deadline", "wake_at", "clock_from", "token_at"]
        .map(|column| format!("{column} = {column} - 2 * 86400000"));
    change_and_start(scene, &format!("UPDATE games SET {}", earlier.join(", "))).await;
}

#[tokio::test]
async fn a_slow_clock_is_refused_where_the_bot_cannot_post() {
    let mut scene = Scene::new().await;
    for (place, is_private, why) in [
        (scene.place(|place| place.has_bot = false), false, "only do single quick games"),
        (scene.place(|place| place.permissions &= !permission::SEND), false, "Send Messages"),
        (scene.here, true, "can't be private"),
    ] {
        let options = json!({ "clock": "3d", "private": is_private });
        assert_private(&scene.slash(ANN, place, "tictactoe", options).await, why);
    }
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games").await, 0);
}

#[tokio::test]
async fn slow_games_hold_no_channel_and_are_listed_with_the_waiting_ones_first() {
    let mut scene = Scene::new().await;
    let theirs = move_on(&scene, &slow_duel(&scene, scene.here).await).await;
    let ours = duel_with(&scene, scene.here, json!({ "clock": "3d" })).await;
    assert!(scene.ask(EVE, json!({})).await.has_button("Resign"));
    scene.crash_and_restart().await;
    assert!(slow_duel(&scene, scene.here).await.has_button("Resign"));

    let list = scene.slash(ANN, scene.channel(), "games", json!({})).await;
    assert_private(&list, "<t:");
    let place = |part: String| list.text.find(&part).expect(&list.text);
    let places = [format!("/{}", ours.id), "Their move".into(), format!("/{}", theirs.id)];
    assert!(places.map(place).is_sorted(), "{}", list.text);
    scene.end(&[]).await;
}

async fn ping_and_time_out(mut scene: Scene) {
    let board = scene.play(slow_duel(&scene, scene.here).await, "5").await;
    scene.bot.kill().await;
    change_and_start(&mut scene, LOOK_AWAY).await;
    let ping = until_post(&scene, scene.here, "it's your move").await;
    assert_has(&ping.text, &format!("{}/{}", scene.here.channel, board.id));
    let board = scene.play(board, "1").await;
    let is_deleted = |world: &World| (!world.messages.contains_key(&ping.id)).then_some(());
    scene.until("the ping to go", is_deleted).await;

    pass_deadline(&mut scene).await;
    let over = scene.until_text(&board, "ran out of time").await;
    assert_has(&over.text, &format!("{} wins", BOB.mention()));
    assert_eq!(scene.world().pings, [BOB.id]);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_ping_is_deleted_after_the_move_and_the_board_is_closed_without_its_token() {
    ping_and_time_out(Scene::new().await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_slow_game_pings_and_times_out_on_postgres() {
    ping_and_time_out(Scene::with(&[("DATABASE_URL", &new_database("days").await)]).await).await;
}

#[tokio::test]
async fn a_deleted_board_is_posted_again_each_time_and_nobody_loses() {
    let mut scene = Scene::new().await;
    let mut board = scene.play(slow_duel(&scene, scene.here).await, "5 1").await;
    for _ in 0..2 {
        scene.delete_message(&board);
        pass_deadline(&mut scene).await;
        board = board_after(&scene, scene.here, &board).await;
    }
    assert_eq!(scene.play(board, "9").await.marks(), "..X.X.O..");
    scene.end(&["unknown message"; 2]).await;
}

#[tokio::test]
async fn nobody_loses_on_a_board_that_the_bot_can_no_longer_reach() {
    let mut scene = Scene::new().await;
    scene.play(slow_duel(&scene, scene.here).await, "5 1").await;
    scene.world().interactions.values_mut().for_each(|interaction| interaction.is_expired = true);
    scene.world().faults.add("/channels", Fault::Refuse(403, 50001), 100);
    pass_deadline(&mut scene).await;
    scene
        .until("a new board", |world| (world.count_requests("POST /channels") > 0).then_some(()))
        .await;
    scene.bot.stop().await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM results").await, 0);
}
