//! `/board`: the game moves to a new message, and the old one becomes a link.

use std::sync::Arc;

use serde_json::json;
use tokio::sync::Notify;

use crate::scene::*;

/// Sends an interaction, and returns once its answer is being held up.
async fn held<T>(scene: &Scene, send: impl FnOnce() -> T) -> (T, Arc<Notify>) {
    let release = Arc::new(Notify::new());
    let before = scene.world().count_requests("/callback");
    scene.world().faults.add("/callback", Fault::Hold(release.clone()), 1);
    let answer = send();
    scene
        .until("the answer", |world| (world.count_requests("/callback") > before).then_some(()))
        .await;
    (answer, release)
}

/// The old message ends as a link, and the new one as the board after Ann's move in the centre.
async fn check_settled(scene: &mut Scene, old: &Message, new: &Message) {
    scene.until_text(old, &link_to(new)).await;
    let board = scene.until_message(new.id, |board| board.marks() == "....X....").await;
    let board = scene.play(board, "1").await;
    scene.end(&[]).await;
    assert!(scene.current(old).rows.is_empty());
    assert_eq!(scene.current(new).marks(), board.marks());
}

#[tokio::test]
async fn the_board_moves_down_and_a_press_on_the_old_one_gets_a_link() {
    let mut scene = Scene::new().await;
    let old = scene.play(scene.duel(scene.here).await, "5").await;
    assert_private(&scene.slash(EVE, scene.here, "board", json!({})).await, "have a game going");
    let new = scene.slash(ANN, scene.here, "board", json!({})).await;
    assert!(new.id != old.id && !new.is_private && new.rows == old.rows);
    assert!(scene.until_text(&old, &link_to(&new)).await.rows.is_empty());

    scene.crash_and_restart().await;
    let answer = scene.press(BOB, &old, "1").await;
    assert_has(&answer.text, &link_to(&new));
    assert!(answer.id == old.id && answer.rows.is_empty());
    let board = scene.until_message(new.id, |board| mark_count(board) == 2).await;
    assert_has(&scene.resign(ANN, &board).await.text, "resigned");
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [0; 0]);
}

#[tokio::test]
async fn a_press_that_overtakes_the_new_board_is_shown_on_it() {
    let mut scene = Scene::new().await;
    let old = scene.duel(scene.here).await;
    let command = scene.command(BOB, scene.here, "board", &json!({}));
    let (new, release) = held(&scene, || scene.interact(scene.here, command)).await;
    scene.press(ANN, &old, "5").await;
    release.notify_one();
    check_settled(&mut scene, &old, &new.await.unwrap().message).await;
}

#[tokio::test]
async fn a_late_answer_to_a_press_does_not_cover_the_link() {
    let mut scene = Scene::new().await;
    let old = scene.duel(scene.here).await;
    let (answer, release) = held(&scene, || scene.try_press(ANN, &old, "5")).await;
    let new = scene.slash(BOB, scene.here, "board", json!({})).await;
    release.notify_one();
    answer.await.unwrap();
    check_settled(&mut scene, &old, &new).await;
}

#[tokio::test]
async fn of_two_boards_asked_for_at_once_the_lower_one_is_the_board() {
    let mut scene = Scene::new().await;
    let old = scene.play(scene.duel(scene.here).await, "5").await;
    let ask = |person| scene.slash(person, scene.here, "board", json!({}));
    let (one, other) = tokio::join!(ask(ANN), ask(BOB));
    let (upper, lower) = if one.id < other.id { (one, other) } else { (other, one) };
    scene.until_text(&old, "carries on below").await;
    check_settled(&mut scene, &upper, &lower).await;
}

#[tokio::test]
async fn a_new_board_whose_answer_was_lost_is_adopted_at_the_first_press() {
    let mut scene = Scene::new().await;
    let old = scene.duel(scene.here).await;
    scene.world().faults.add("/callback", Fault::CutAfter, 1);
    scene.world().faults.add("/callback", Fault::Refuse(400, 40060), 1);
    let before = scene.world().count_requests("/callback");
    let new = scene.slash(BOB, scene.here, "board", json!({})).await;
    scene
        .until("the retry", |world| (world.count_requests("/callback") == before + 2).then_some(()))
        .await;
    scene.press(ANN, &new, "5").await;
    check_settled(&mut scene, &old, &new).await;
}

#[tokio::test]
async fn a_board_that_discord_hides_does_not_replace_one_that_the_opponent_sees() {
    let mut scene = Scene::new().await;
    let old = scene.duel(scene.here).await;
    scene.world().channels.get_mut(&old.channel).unwrap().place.forces_private = true;
    let hidden = scene.slash(BOB, scene.here, "board", json!({})).await;
    assert!(scene.until_text(&hidden, "Nobody else could see").await.rows.is_empty());
    assert_eq!(mark_count(&scene.play(old, "5 1").await), 2);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_deleted_board_comes_back() {
    let mut scene = Scene::new().await;
    let old = scene.play(scene.duel(scene.here).await, "5").await;
    scene.delete_message(&old);
    let new = scene.slash(BOB, scene.here, "board", json!({})).await;
    scene.bot.logged("Discord refused a job").await;
    assert_eq!(mark_count(&scene.play(new, "1").await), 2);
    scene.end(&["unknown message"]).await;
}
