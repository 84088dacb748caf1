//! A board never goes back to what an older database remembers of it.

use std::fs;

use serde_json::json;

use super::restoring::succeeds;
use crate::{scene::*, solo::paused_game, steps::*};

#[tokio::test]
async fn after_a_restore_a_finished_board_does_not_turn_back_into_a_paused_one() {
    // The backup may have been made before it was known that the board showed the pause.
    for shown in ["version", "version - 1"] {
        let mut scene = Scene::new().await;
        let paused = paused_game(&mut scene).await;
        succeeds(&scene.launcher, &["backup", "old.db"]).await;
        let over = scene.finish(scene.press(ANN, &paused, "Continue").await).await;
        scene.bot.stop().await;
        succeeds(&scene.launcher, &["restore", "old.db"]).await;
        change_and_start(&mut scene, &format!("UPDATE games SET shown_version = {shown}")).await;
        if shown == "version" {
            scene.press(ANN, &over, "Play again").await;
        }
        let board = scene.until_message(over.id, |board| board.text != over.text).await;
        assert_has(&board.text, "called off");
        scene.end(&[]).await;
    }
}

#[tokio::test]
async fn after_a_copy_by_hand_a_board_in_play_does_not_turn_back_into_an_invitation() {
    let mut scene = Scene::new().await;
    let invitation = scene.ask(ANN, json!({ "opponent": BOB.id, "first": "me" })).await;
    scene.bot.stop().await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;
    scene.bot = scene.launcher.start().await;
    let board = scene.play(scene.press(BOB, &invitation, "Accept").await, "1 4 2").await;
    scene.bot.stop().await;
    fs::copy(scene.launcher.path("old.db"), scene.launcher.path("tictactoe.db")).unwrap();
    scene.bot = scene.launcher.start().await;
    let answer = scene.press(BOB, &board, "5").await;
    assert!(answer.rows.is_empty(), "{}", answer.text);
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 0);
}
