//! The ping for a challenger who has waited. That for a turn takes 30 s, and so is a unit test.

use serde_json::json;

use crate::scene::*;

/// Bob accepts an invitation that Ann sent 16 s ago. Bob is to move.
async fn accept_late(scene: &mut Scene) -> Message {
    let invitation = scene.ask(ANN, json!({ "open": true, "first": "opponent" })).await;
    scene.bot.stop().await;
    // A game's id begins with the time of its creation.
    let id = scene.number("SELECT id FROM games").await;
    let older = id - (16_000 << 20);
    scene.sql(&format!("UPDATE games SET id = {older}")).await;
    scene.bot = scene.launcher.start().await;
    let join = invitation.rows[0][0].custom_id.replace(&id.to_string(), &older.to_string());
    scene.send_press(BOB, &invitation, &join).await.unwrap().message
}

async fn until_posts(scene: &Scene, count: usize) {
    scene
        .until("a retry", |world| (world.count_requests("POST /channels") >= count).then_some(()))
        .await;
}

async fn until_deleted(scene: &Scene, ping: &Message) {
    scene.until("a deletion", |world| (!world.messages.contains_key(&ping.id)).then_some(())).await;
}

#[tokio::test]
async fn a_challenger_who_has_waited_is_pinged_once_across_a_kill_until_they_move() {
    let mut scene = Scene::new().await;
    // So the bot dies without knowing whether the ping was posted.
    scene.world().faults.add("POST /channels", Fault::CutAfter, usize::MAX);
    let board = accept_late(&mut scene).await;
    let ping = scene.message_number(scene.here, 2).await;
    assert_has(&ping.text, &format!("{}, your game of Classic is on", ANN.mention()));
    assert_has(&ping.text, &link_to(&board));
    scene.bot.kill().await;
    scene.sql("UPDATE outbox SET due_at = 0").await;
    scene.world().faults.clear();
    let posts = scene.world().count_requests("POST /channels");
    scene.bot = scene.launcher.start().await;
    until_posts(&scene, posts + 1).await;
    let board = scene.play(board, "5").await;
    assert_eq!(scene.current(&ping), ping);
    scene.play(board, "1").await;
    until_deleted(&scene, &ping).await;
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [ANN.id]);
}

#[tokio::test]
async fn a_ping_whose_answer_was_lost_is_not_repeated_and_goes_with_its_game() {
    let mut scene = Scene::new().await;
    scene.world().faults.add("POST /channels", Fault::CutAfter, 1);
    let board = accept_late(&mut scene).await;
    let ping = scene.message_number(scene.here, 2).await;
    until_posts(&scene, 2).await;
    scene.resign(BOB, &board).await;
    until_deleted(&scene, &ping).await;
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [ANN.id]);
}

#[tokio::test]
async fn nobody_is_pinged_where_the_bot_may_not_post() {
    let mut scene = Scene::new().await;
    scene.here = scene.place(|place| place.permissions &= !permission::SEND);
    assert!(accept_late(&mut scene).await.has_button("5"));
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM outbox").await, 0);
    assert_eq!(scene.world().count_requests("POST /channels"), 0);
}
