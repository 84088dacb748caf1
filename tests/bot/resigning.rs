//! Nobody resigns by accident.

use serde_json::json;

use crate::scene::*;

#[tokio::test]
async fn resign_asks_privately_and_acts_once() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    assert_private(&scene.press(EVE, &board, "Resign").await, "someone else's game");
    let question = scene.press(BOB, &board, "Resign").await;
    assert_private(&question, "counts as a loss");
    assert_private(&scene.press(BOB, &question, "Cancel").await, "Nothing was changed");

    // The opponent's move does not void the question.
    let question = scene.press(BOB, &board, "Resign").await;
    let board = scene.play(board, "9").await;
    let done = scene.press(BOB, &question, "Confirm").await;
    assert_private(&done, "You resigned");
    assert!(done.id == question.id && done.rows.is_empty());
    assert_private(&scene.press(BOB, &question, "Confirm").await, "has moved on");
    assert_has(&scene.until_text(&board, "resigned").await.text, "1500 → 1662");
    scene.end(&[]).await;
}

#[tokio::test]
async fn resigning_before_both_have_moved_calls_the_game_off() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5").await;
    let question = scene.press(ANN, &board, "Resign").await;
    assert_private(&question, "nobody wins or loses");
    assert_private(&scene.press(ANN, &question, "Confirm").await, "called off");
    scene.until_text(&board, "called off").await;
    let solo = scene.ask(ANN, json!({ "first": "opponent" })).await;
    assert_private(&scene.slash(ANN, scene.here, "resign", json!({})).await, "called off");
    scene.until_text(&solo, "called off").await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM results").await, 0);
}

#[tokio::test]
async fn a_promise_of_no_result_never_turns_into_a_loss() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5").await;
    let question = scene.press(ANN, &board, "Resign").await;
    let board = scene.play(board, "1").await;
    assert_private(&scene.press(ANN, &question, "Confirm").await, "has moved on");
    assert_eq!(mark_count(&scene.play(board, "9").await), 3);
    scene.end(&[]).await;
}

#[tokio::test]
async fn the_command_asks_which_of_several_games() {
    let mut scene = Scene::with(&[("TICTACTOE_GAMES_PER_CHANNEL", "2")]).await;
    let duel = scene.play(scene.duel(scene.here).await, "5 1").await;
    let solo = scene.solo(scene.here).await;
    let question = scene.slash(ANN, scene.here, "resign", json!({})).await;
    assert_private(&question, "` 1` Classic · Computer (medium)");
    assert_private(&question, &format!("` 2` Classic · {}", scene.world().name(BOB)));
    assert_private(&scene.press(ANN, &question, "2").await, "You resigned");
    scene.until_text(&duel, "resigned").await;
    assert_eq!(mark_count(&scene.play(solo, "5").await), 2);
    scene.end(&[]).await;
}
