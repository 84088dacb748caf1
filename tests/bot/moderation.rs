//! `/moderate`.

use serde_json::json;

use crate::{postgres::new_database, scene::*, steps::*, tournaments::*};

/// Ann starts, and wins.
const WIN: &str = "7 4 8 5 9";

pub async fn moderate(
    scene: &Scene,
    by: Person,
    place: Place,
    action: &str,
    whom: Person,
) -> Message {
    scene.slash(by, place, "moderate", json!({ "action": action, "player": whom.id })).await
}

pub async fn exclude(scene: &Scene, whom: Person) -> Message {
    let question = moderate(scene, ORGANISER, scene.here, "exclude", whom).await;
    scene.press(ORGANISER, &question, "Confirm").await
}

async fn ladder(scene: &Scene, period: &str) -> String {
    scene.slash(BOB, scene.here, "leaderboard", json!({ "period": period })).await.text
}

#[tokio::test]
async fn end_calls_off_a_game_in_this_channel_unrated() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "7 4").await;
    for action in ["end", "exclude", "allow"] {
        assert_private(&moderate(&scene, BOB, scene.here, action, ANN).await, "Manage Events");
    }
    let loser = Person { id: BOB.id, ..ORGANISER };
    assert_private(&moderate(&scene, loser, scene.here, "end", ANN).await, "another moderator");
    let elsewhere = scene.channel_beside(scene.here);
    assert_private(
        &moderate(&scene, ORGANISER, elsewhere, "end", ANN).await,
        "aren't playing in this",
    );
    let host = Person { permissions: permission::MANAGE_EVENTS, ..EVE };
    assert_private(&moderate(&scene, host, scene.here, "end", ANN).await, "called off");
    scene.until_text(&board, "called the game off").await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM results").await, 0);
}

#[tokio::test]
async fn ending_a_tournament_game_ends_its_pairing_as_it_stands() {
    let mut scene = Scene::new().await;
    start(&scene, scene.here, &[ANN, BOB], 1).await;
    let (thread, first) = tables(&scene, 1, 1).await.remove(0);
    let second = board_after(&scene, thread, &play_out(&scene, first).await).await;
    assert_private(&moderate(&scene, ORGANISER, thread, "end", ANN).await, "called off");
    scene.until_text(&second, "called the game off").await;
    until_post(&scene, thread, "**1–0**").await;
    until_post(&scene, scene.here, PODIUM).await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games").await, 2);
}

#[tokio::test]
async fn a_kick_forfeits_the_rest_of_the_pairing_and_outlasts_an_erasure() {
    let mut scene = Scene::new().await;
    assert_private(&moderate(&scene, ORGANISER, scene.here, "kick", ANN).await, "no tournament");
    start(&scene, scene.here, &people(4), 3).await;
    let (thread, first) = tables(&scene, 1, 2).await.remove(0);
    let troll = to_move(&first).unwrap();
    let second = board_after(&scene, thread, &play_out(&scene, first).await).await;
    assert_private(&moderate(&scene, BOB, scene.here, "kick", troll).await, "Only the organiser");
    // The organiser needs no permission.
    assert_private(&moderate(&scene, EVE, scene.here, "kick", BOB).await, "aren't in");
    assert_private(&moderate(&scene, EVE, thread, "kick", troll).await, "is out");
    scene.until_text(&second, "called off").await;
    until_post(&scene, thread, "**1–1**").await;
    let card = round_card(&scene, 1, " · 1 (1) ⛔").await;
    assert_private(&scene.press(troll, &card, "Join").await, "barred");
    erase(&scene, troll).await;
    assert_private(&scene.press(troll, &card, "Join").await, "barred");

    let question = scene.press(ORGANISER, &card, "Cancel").await;
    scene.press(ORGANISER, &question, "Confirm").await;
    open(&scene, scene.here, &[troll], json!({})).await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM exclusions").await, 0);
}

async fn exclusion(env: &[(&str, &str)]) {
    let mut scene = Scene::with(env).await;
    assert_has(&scene.play(scene.duel(scene.here).await, WIN).await.text, "1338");
    let begun = scene.duel(scene.here).await;
    let card = open(&scene, scene.here, &[ANN], json!({})).await;
    assert_private(&exclude(&scene, ANN).await, "rating back: 1");
    assert!(!scene.play(begun, WIN).await.text.contains('→'));
    scene.until_text(&card, "Players: 0 (").await;
    assert_has(&ladder(&scene, "all").await, "1 of 1 (rating 1500");
    assert_has(&ladder(&scene, "week").await, "1 of 1");
    assert_has(&scene.play(scene.duel(scene.channel()).await, WIN).await.text, "1338");

    assert_private(&moderate(&scene, ORGANISER, scene.here, "allow", ANN).await, "no longer");
    assert_private(&moderate(&scene, ORGANISER, scene.here, "allow", ANN).await, "wasn't");
    assert_has(&ladder(&scene, "all").await, "2 of 2");
    assert_private(&exclude(&scene, ANN).await, "rating back: 0");
    let casual = scene.duel(scene.here).await;
    assert!(!scene.play(casual, WIN).await.text.contains('→'));

    assert_eq!(export(&scene, ANN).await["exclusions"].as_array().unwrap().len(), 1);
    erase(&scene, ANN).await;
    assert_eq!(export(&scene, ANN).await["exclusions"], json!([]));
    scene.crash_and_restart().await;
    assert_private(&scene.press(ANN, &card, "Join").await, "barred");
    scene.end(&[]).await;
}

#[tokio::test]
async fn an_exclusion_hides_bars_refunds_once_and_outlasts_an_erasure() {
    exclusion(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_exclusion_on_postgres() {
    exclusion(&[("DATABASE_URL", &new_database("exclusion").await)]).await;
}
