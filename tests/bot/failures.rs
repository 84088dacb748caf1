//! Discord's failures.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use tokio::sync::Notify;

use crate::scene::*;

const PASSING: [Fault; 4] = [
    Fault::RateLimit(Duration::from_millis(300)),
    Fault::Refuse(502, 0),
    Fault::CutBefore,
    Fault::CutAfter,
];

#[tokio::test]
async fn a_passing_failure_is_retried_and_nothing_happens_twice() {
    let mut scene = Scene::new().await;
    for fault in PASSING {
        let place = scene.channel();
        scene.world().faults.add("/callback", fault.clone(), 1);
        let board = scene.solo(place).await;
        scene
            .until("the retry", |world| {
                (!matches!(fault, Fault::CutAfter) || world.count_requests("GET /webhooks") > 0)
                    .then_some(())
            })
            .await;
        scene.world().faults.add("/callback", fault.clone(), 1);
        let board = scene.press(ANN, &board, "5").await;
        assert_eq!(mark_count(&board), 2);

        let over = scene.resign(ANN, &board).await;
        scene.world().faults.add("POST /channels", fault, 1);
        scene.react(ANN, &over);
        assert_eq!(
            mark_count(&scene.press(ANN, &scene.message_number(place, 2).await, "5").await),
            2
        );
    }
    scene.end(&["answered twice"; 2]).await;
    // Two boards, and the question before resigning.
    assert_eq!(scene.world().messages.len(), 3 * PASSING.len());
}

#[tokio::test]
async fn a_board_whose_posting_went_unconfirmed_is_found_even_after_a_move() {
    let mut scene = Scene::new().await;
    let over = scene.finish(scene.solo(scene.here).await).await;
    let release = Arc::new(Notify::new());
    scene.world().faults.add("POST /channels", Fault::CutAfter, 1);
    scene.world().faults.add("GET /channels", Fault::Hold(release.clone()), 1);
    scene.react(ANN, &over);
    scene.press(ANN, &scene.message_number(scene.here, 2).await, "5").await;
    release.notify_one();
    scene.end(&[]).await;
    assert_eq!(scene.world().count_requests("POST /channels"), 1);
}

#[tokio::test]
async fn retries_are_bounded_and_the_board_is_then_redrawn() {
    let mut scene = Scene::new().await;
    // The last is Discord's answer to a reply that comes after the deadline.
    for (fault, attempts) in [
        (Fault::Refuse(500, 0), 3),
        (Fault::RateLimit(Duration::from_secs(60)), 1),
        (Fault::Refuse(404, 10062), 1),
    ] {
        let fresh = scene.solo(scene.channel()).await;
        let before = scene.world().count_requests("/callback");
        scene.world().faults.add("/callback", fault, 100);
        drop(scene.try_press(ANN, &fresh, "5"));
        let redrawn = scene.until_message(fresh.id, |board| mark_count(board) == 2).await;
        assert_eq!(scene.world().count_requests("/callback") - before, attempts);
        scene.world().faults.clear();
        assert_eq!(scene.press(ANN, &fresh, "2").await.rows, redrawn.rows);
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_board_that_never_appeared_holds_nothing() {
    let mut scene = Scene::new().await;
    scene.world().faults.add("/callback", Fault::Refuse(404, 10062), 1);
    drop(scene.interact(scene.here, scene.command(BOB, scene.here, "tictactoe", &json!({}))));
    scene.bot.logged("could not show a board").await;
    let over = scene.finish(scene.solo(scene.here).await).await;

    // The permission to post is lost after the game ends.
    scene.world().faults.add("POST /channels", Fault::Refuse(403, 50013), 1);
    scene.react(ANN, &over);
    scene.bot.logged("code 50013").await;
    assert!(scene.press(ANN, &over, "Play again").await.has_button("5"));
    scene.end(&[]).await;
    assert_eq!(scene.world().count_requests("POST /channels"), 1);
}

#[tokio::test]
async fn an_expired_token_gives_way_to_the_channel() {
    let mut scene = Scene::new().await;
    let board = scene.press(ANN, &scene.solo(scene.here).await, "5").await;
    scene.world().interactions.values_mut().for_each(|interaction| interaction.is_expired = true);
    scene.slash(ANN, scene.here, "resign", json!({})).await;
    scene.until_message(board.id, |board| board.text.contains("resigned")).await;
    scene.end(&["expired token"]).await;
}

#[tokio::test]
async fn a_slow_answer_does_not_leave_an_old_board_showing() {
    let mut scene = Scene::new().await;
    let fresh = scene.duel(scene.here).await;
    let release = Arc::new(Notify::new());
    scene.world().faults.add("/callback", Fault::Hold(release.clone()), 1);
    let slow = scene.try_press(ANN, &fresh, "5");
    scene
        .until("the held answer", |world| (world.count_requests("/callback") == 3).then_some(()))
        .await;
    let later = scene.play(scene.press(BOB, &fresh, "1").await, "1 9").await;
    release.notify_one();
    slow.await;
    scene.end(&[]).await;
    assert_eq!(scene.current(&fresh).marks(), later.marks());
}

#[tokio::test]
async fn play_goes_on_after_the_gateway_drops_or_invalidates_the_session() {
    let mut scene = Scene::new().await;
    let board = scene.duel(scene.here).await;
    scene.world().cut_gateway();
    scene.until("a resume", |world| (world.resumes == 1).then_some(())).await;
    let board = scene.play(board, "5").await;
    scene.world().invalidate_sessions();
    scene.until("a new session", |world| (world.identifies == 2).then_some(())).await;
    assert_eq!(mark_count(&scene.play(board, "1").await), 2);
    scene.end(&[]).await;
    assert_eq!(scene.world().count_requests("PUT /applications"), 1);
}

#[tokio::test]
async fn sigterm_finishes_the_answer_in_flight() {
    let mut scene = Scene::new().await;
    let board = scene.solo(scene.here).await;
    scene.world().faults.add("/callback", Fault::RateLimit(Duration::from_millis(1500)), 1);
    let answer = scene.try_press(ANN, &board, "5");
    scene
        .until("the first attempt", |world| (world.count_requests("/callback") == 2).then_some(()))
        .await;
    scene.end(&[]).await;
    assert_eq!(mark_count(&answer.await.unwrap().message), 2);
}

#[tokio::test]
async fn a_board_catches_up_after_discord_has_been_failing() {
    let mut scene = Scene::new().await;
    let board = scene.duel(scene.here).await;
    scene.world().faults.add("/callback", Fault::Refuse(503, 0), 3);
    scene.world().faults.add("PATCH", Fault::Refuse(503, 0), 3);
    drop(scene.try_press(ANN, &board, "5"));
    let board = scene.until_message(board.id, |board| mark_count(board) == 1).await;
    assert_eq!(mark_count(&scene.play(board, "1").await), 2);
    scene.end(&[]).await;
}
