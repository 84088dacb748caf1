//! A step whose write fails leaves nothing half done, and a bad row stalls nothing.

use serde_json::json;

use crate::{scene::*, steps::*, tournaments::*};

#[tokio::test]
async fn a_kick_that_fails_bars_nobody() {
    let mut scene = Scene::new().await;
    start(&scene, scene.here, &[ANN, BOB], 1).await;
    tables(&scene, 1, 1).await;
    refuse(&scene, "UPDATE ON entrants").await;
    let kick = json!({ "action": "kick", "player": ANN.id });
    assert_private(&scene.slash(ORGANISER, scene.here, "moderate", kick).await, "nothing changed");
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM exclusions").await, 0);
}

#[tokio::test]
async fn an_exclusion_kicks_its_player_even_if_the_bot_is_killed_first() {
    let mut scene = Scene::new().await;
    let card = open(&scene, scene.here, &[ANN], json!({})).await;
    scene.until_text(&card, "Players: 1 (").await;
    refuse(&scene, "DELETE ON entrants").await;
    let exclude = json!({ "action": "exclude", "player": ANN.id });
    let question = scene.slash(ORGANISER, scene.here, "moderate", exclude).await;
    scene.press(ORGANISER, &question, "Confirm").await;
    scene.bot.logged("the database failed").await;
    scene.bot.kill().await;
    change_and_start(&mut scene, "DROP TRIGGER refuse; UPDATE outbox SET due_at = 0").await;
    scene.until_text(&card, "Players: 0 (").await;
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_pairing_whose_first_write_fails_keeps_its_one_thread() {
    let mut scene = Scene::new().await;
    refuse(&scene, "INSERT ON games").await;
    start(&scene, scene.here, &[ANN, BOB], 1).await;
    scene.bot.logged("the database failed").await;
    allow_again(&scene).await;
    tables(&scene, 1, 1).await;
    assert_eq!(scene.world().threads(scene.here).len(), 1);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_tournament_goes_on_past_a_game_that_cannot_be_read() {
    let mut scene = Scene::new().await;
    start(&scene, scene.here, &[ANN, BOB], 1).await;
    let (thread, first) = tables(&scene, 1, 1).await.remove(0);
    board_after(&scene, thread, &play_out(&scene, first).await).await;
    scene.bot.stop().await;
    change_and_start(&mut scene, "UPDATE games SET moves = 'b2 b2' WHERE state = 'playing'").await;
    until_post(&scene, thread, "**1–0**").await;
    until_post(&scene, scene.here, PODIUM).await;
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_reset_of_the_ladder_that_is_cut_short_is_finished() {
    let mut scene = Scene::new().await;
    let guild = scene.here.guild.unwrap();
    let ratings = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
        INSERT INTO ratings (user_id, guild_id, variant, rating, deviation, volatility, games, rated_at)
        SELECT i, {guild}, 'classic', 1500, 80, 0.06, 1, 0 FROM n"
    );
    scene.sql(&ratings).await;
    refuse(&scene, "DELETE ON ratings WHEN (SELECT COUNT(*) FROM ratings) = 1").await;
    let question =
        scene.slash(MANAGER, scene.here, "settings", json!({ "reset_ladder": true })).await;
    scene.press(MANAGER, &question, "Confirm").await;
    scene.bot.logged("the database failed").await;
    scene.bot.kill().await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM ratings").await, 200);
    change_and_start(&mut scene, "DROP TRIGGER refuse; UPDATE outbox SET due_at = 0").await;
    scene.bot.logged("reset is now done").await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM ratings").await, 0);
}
