//! Nobody judges their own case, and a power leaves a trace.

use serde_json::json;

use crate::{
    moderation::{exclude, moderate},
    operating::erasure::holders,
    postgres::new_database,
    scene::*,
    steps::*,
    tournaments::*,
};

const ANOTHER: &str = "another moderator";
/// Bob, with every power.
const MODERATOR: Person = Person { id: BOB.id, ..ORGANISER };

#[tokio::test]
async fn nobody_excludes_themselves_or_their_opponent_and_nobody_refunds_themselves() {
    let mut scene = Scene::new().await;
    let question = moderate(&scene, MODERATOR, scene.here, "exclude", ANN).await;
    let board = scene.play(scene.duel(scene.here).await, "7 4").await;
    assert_private(&scene.press(MODERATOR, &question, "Confirm").await, ANOTHER);
    let elsewhere = scene.channel_beside(scene.here);
    for (action, whom) in [("exclude", ANN), ("exclude", BOB), ("allow", ANN), ("allow", BOB)] {
        assert_private(&moderate(&scene, MODERATOR, elsewhere, action, whom).await, ANOTHER);
    }
    assert_has(&scene.play(board, "8 5 9").await.text, "1500 → 1338");

    let question = moderate(&scene, MODERATOR, scene.here, "exclude", ANN).await;
    assert_private(&scene.press(MODERATOR, &question, "Confirm").await, "rating back: 0");
    assert_has(&scene.slash(BOB, scene.here, "stats", json!({})).await.text, "1338");
    assert_private(&exclude(&scene, ANN).await, "rating back: 1");
    let stats = scene.slash(BOB, scene.here, "stats", json!({})).await.text;
    assert!(stats.contains("rating **1500") && stats.contains("to 1500"), "{stats}");
    scene.end(&[]).await;
}

#[tokio::test]
async fn an_entrant_has_no_power_over_a_tournament_that_has_started_even_after_leaving() {
    let mut scene = Scene::new().await;
    let rivals = people(3);
    let entrants = [&rivals[..], &[ORGANISER]].concat();
    let card = open(&scene, scene.here, &entrants, json!({ "rounds": 2 })).await;
    let early = scene.press(ORGANISER, &card, "Cancel").await;
    scene.press(ORGANISER, &card, "Start").await;
    let tables = tables(&scene, 1, 2).await;
    let card = round_card(&scene, 1, "⏳").await;
    assert_private(&scene.press(ORGANISER, &early, "Confirm").await, ANOTHER);
    scene.press(ORGANISER, &card, "Leave").await;
    assert_private(&scene.press(ORGANISER, &card, "Cancel").await, ANOTHER);
    let (thread, board) =
        tables.iter().find(|(_, board)| !board.mentions.contains(&EVE.id)).unwrap();
    for action in ["kick", "end", "exclude", "allow"] {
        let answer = moderate(&scene, ORGANISER, *thread, action, to_move(board).unwrap()).await;
        assert_private(&answer, ANOTHER);
    }
    let question = scene.press(MODERATOR, &card, "Cancel").await;
    assert_private(&scene.press(MODERATOR, &question, "Confirm").await, "was cancelled");
    scene.end(&[]).await;
}

#[tokio::test]
async fn neither_erasing_nor_joining_late_lets_an_entrant_use_a_power() {
    let mut scene = Scene::new().await;
    let entrants = [&people(5)[..], &[MODERATOR]].concat();
    start(&scene, scene.here, &entrants, 3).await;
    let tables = tables(&scene, 1, 3).await;
    let card = round_card(&scene, 1, "⏳").await;
    erase(&scene, MODERATOR).await;
    assert_private(&scene.press(MODERATOR, &card, "Cancel").await, ANOTHER);
    let (thread, board) =
        tables.iter().find(|(_, board)| !board.mentions.contains(&BOB.id)).unwrap();
    let player = to_move(board).unwrap();
    assert_private(&moderate(&scene, MODERATOR, *thread, "end", player).await, ANOTHER);
    moderate(&scene, ORGANISER, *thread, "end", player).await;
    assert_private(&scene.press(ORGANISER, &card, "Join").await, "acted as a moderator");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_result_that_an_exclusion_leaves_unrated_says_so() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "7 4").await;
    exclude(&scene, ANN).await;
    let over = scene.play(board, "8 5 9").await;
    assert_has(&over.text, "barred from ratings");
    scene.crash_and_restart().await;
    assert_has(&scene.press(ANN, &over, "Play again").await.text, "barred from ratings");
    scene.end(&[]).await;
}

#[tokio::test]
async fn an_entrant_can_stop_the_later_editions_and_this_one_runs_on() {
    let mut scene = Scene::new().await;
    let options = json!({ "repeat": "weekly", "starts_in": 60, "rounds": 1 });
    let card = open(&scene, scene.here, &[ANN, ORGANISER], options).await;
    scene.press(ORGANISER, &card, "Start").await;
    let pairing = tables(&scene, 1, 1).await.remove(0);
    let question = scene.press(ORGANISER, &round_card(&scene, 1, "⏳").await, "Cancel").await;
    assert_private(&scene.press(ORGANISER, &question, "Confirm").await, "carries on");
    play_pairing(&scene, pairing).await;
    until_post(&scene, scene.here, PODIUM).await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM tournaments").await, 1);
}

/// Returns with the moderator erased.
async fn traces(scene: &mut Scene) {
    let name = scene.world().name(MODERATOR);
    let list =
        async || scene.slash(ORGANISER, scene.here, "moderate", json!({ "action": "list" })).await;
    assert_private(&list().await, "Nobody is excluded");
    let unasked = scene.slash(ORGANISER, scene.here, "moderate", json!({ "action": "end" })).await;
    assert_private(&unasked, "Pick a");
    let refused = scene.slash(ANN, scene.here, "moderate", json!({ "action": "list" })).await;
    assert_private(&refused, "Manage Events");

    let board = scene.solo(scene.here).await;
    moderate(scene, MODERATOR, scene.here, "end", ANN).await;
    let ended = scene.until_text(&board, &format!("{} called the game off", BOB.mention())).await;

    let entrants = people(3);
    let card = open(scene, scene.here, &entrants, json!({})).await;
    moderate(scene, MODERATOR, scene.here, "kick", entrants[0]).await;
    scene.until_text(&card, &format!("{name} kicked 1 player")).await;
    let question = moderate(scene, MODERATOR, scene.here, "exclude", entrants[1]).await;
    scene.press(MODERATOR, &question, "Confirm").await;
    scene.until_text(&card, &format!("{name} kicked 2 players")).await;
    scene.press(MODERATOR, &scene.press(MODERATOR, &card, "Cancel").await, "Confirm").await;
    scene.until_text(&card, &format!("{name} cancelled the tournament")).await;
    let excluded = scene.world().name(entrants[1]);
    assert_private(&list().await, &format!("{excluded:.16}… · by {name:.16}… · <t:"));
    assert!(scene.world().pings.is_empty());

    let data = export(scene, BOB).await;
    let counts =
        ["games", "traces", "exclusions"].map(|table| data[table].as_array().unwrap().len());
    assert_eq!(counts, [1, 3, 1]);
    assert!(!data.to_string().contains(&entrants[1].id.to_string()));
    let theirs = export(scene, entrants[1]).await;
    assert_eq!(theirs["exclusions"][0]["user_id"], entrants[1].id.to_string());
    assert!(!theirs.to_string().contains(&BOB.id.to_string()));
    erase(scene, BOB).await;
    let data = export(scene, BOB).await;
    assert!(["games", "traces", "exclusions"].iter().all(|table| data[table] == json!([])));
    assert_private(&list().await, "by (former player)");
    assert!(scene.press(ANN, &ended, "Play again").await.has_button("Resign"));
}

#[tokio::test]
async fn each_power_names_its_moderator_until_they_erase_their_data() {
    let mut scene = Scene::new().await;
    traces(&mut scene).await;
    scene.end(&[]).await;
    assert_eq!(holders(&scene.launcher, BOB), [""; 0]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_power_names_its_moderator_on_postgres() {
    let mut scene = Scene::with(&[("DATABASE_URL", &new_database("traces").await)]).await;
    traces(&mut scene).await;
    scene.end(&[]).await;
}
