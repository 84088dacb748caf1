//! A tournament that is set up once: changed terms, the reminder, and repetition.

use serde_json::json;

use crate::{postgres::new_database, scene::*, steps::*, tournaments::*};

pub const MINUTE: i64 = 60_000;
const WEEK: i64 = 7 * 1440 * MINUTE;
const OPEN: &str = "Players: 0 (";

/// Kills the bot, and starts it as if this many milliseconds had passed.
pub async fn skip(scene: &mut Scene, time: i64) {
    scene.bot.kill().await;
    let sql = format!(
        "UPDATE outbox SET job = REPLACE(job, '' || starts_at, '' || (starts_at - {time}))
            FROM tournaments WHERE stage = 'open';
        UPDATE tournaments SET starts_at = starts_at - {time};
        UPDATE outbox SET due_at = due_at - {time} - 5000"
    );
    change_and_start(scene, &sql).await;
}

pub async fn card_after(scene: &Scene, earlier: &Message) -> Message {
    let is_next = |card: &Message| card.id > earlier.id;
    let find = |world: &World| posts(world, scene.here, OPEN).into_iter().find(is_next);
    scene.until("the next edition", find).await
}

pub fn start_of(card: &Message) -> i64 {
    let (_, rest) = card.text.split_once("It starts <t:").unwrap();
    rest.split(':').next().unwrap().parse::<i64>().unwrap() * 1000
}

async fn weekly(scene: &Scene, people: &[Person]) -> Message {
    open(scene, scene.here, people, json!({ "repeat": "weekly", "starts_in": 60 })).await
}

async fn editions_follow_each_other(env: &[(&str, &str)]) {
    let mut scene = Scene::with(env).await;
    let first = weekly(&scene, &[ANN, BOB]).await;
    skip(&mut scene, 56 * MINUTE).await;
    assert_eq!(until_post(&scene, scene.here, "tournament starts <t:").await.mentions.len(), 2);
    assert_eq!([ANN, BOB].map(|person| count_pings(&scene.world(), person)), [1, 1]);
    skip(&mut scene, 4 * MINUTE).await;
    play_pairing(&scene, tables(&scene, 1, 1).await.remove(0)).await;
    let second = card_after(&scene, &first).await;
    assert_has(&second.text, "Last winner: ");
    assert_eq!(start_of(&second), start_of(&first) - 60 * MINUTE + WEEK);

    // The bot is off over the next two, which are not made up.
    for person in [ANN, BOB] {
        scene.press(person, &second, "Join").await;
    }
    skip(&mut scene, 2 * WEEK + 1440 * MINUTE).await;
    scene.until_text(&second, "was cancelled").await;
    let third = card_after(&scene, &second).await;
    assert_has(&third.text, "Last winner: ");
    assert_eq!(start_of(&third), start_of(&second) - 1440 * MINUTE);
    scene.bot.stop().await;
    let world = scene.world();
    assert_eq!(posts(&world, scene.here, "Tournament: ").len(), 3);
    assert_eq!(posts(&world, scene.here, "tournament starts <t:").len(), 1);
}

#[tokio::test]
async fn a_weekly_tournament_comes_back_across_kills_and_an_outage() {
    editions_follow_each_other(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_weekly_tournament_comes_back_on_postgres() {
    editions_follow_each_other(&[("DATABASE_URL", &new_database("editions").await)]).await;
}

#[tokio::test]
async fn it_stops_after_three_editions_without_players() {
    let mut scene = Scene::new().await;
    let mut card = weekly(&scene, &[]).await;
    for wait in [60 * MINUTE, WEEK] {
        skip(&mut scene, wait).await;
        card = card_after(&scene, &card).await;
    }
    skip(&mut scene, WEEK).await;
    until_post(&scene, scene.here, "won't repeat any more").await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM tournaments").await, 3);
}

#[tokio::test]
async fn cancel_asks_which_editions() {
    let mut scene = Scene::new().await;
    let first = weekly(&scene, &[]).await;
    let question = scene.press(ORGANISER, &first, "Cancel").await;
    assert_private(&scene.press(ORGANISER, &question, "This one only").await, "was cancelled");
    let second = card_after(&scene, &first).await;
    assert_eq!(start_of(&second), start_of(&first) + WEEK);
    let question = scene.press(ORGANISER, &second, "Cancel").await;
    assert_private(&scene.press(ORGANISER, &question, "All of them").await, "was cancelled");
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM tournaments").await, 2);
}

#[tokio::test]
async fn the_organiser_changes_the_terms_until_the_start() {
    let mut scene = Scene::new().await;
    let card = open(&scene, scene.here, &[ANN, BOB], json!({ "rounds": 2 })).await;
    let other_manager = Person { id: ANN.id, ..ORGANISER };
    for (person, options, answer) in [
        (other_manager, json!({ "rounds": 5 }), "already has a tournament"),
        (ORGANISER, json!({ "repeat": "daily" }), "also give a `time`"),
        (ORGANISER, json!({ "game": "wild", "starts_in": 90 }), "updated the tournament"),
    ] {
        assert_private(&scene.slash(person, scene.here, "tournament", options).await, answer);
    }
    let changed = scene.until_text(&card, "Tournament: Wild").await;
    for part in ["10 minutes", "Rounds: 2", "It starts <t:", "Players: 2 ("] {
        assert_has(&changed.text, part);
    }
    skip(&mut scene, 90 * MINUTE).await;
    tables(&scene, 1, 1).await;
    let late = scene.slash(ORGANISER, scene.here, "tournament", json!({ "rounds": 1 })).await;
    assert_private(&late, "already has a tournament");
    scene.bot.stop().await;
}

/// The first post of the next card meets `fault`, and then the host sleeps until its nonce has lapsed.
async fn one_card_comes_after(fault: Fault) {
    let mut scene = Scene::new().await;
    let first = weekly(&scene, &[]).await;
    scene.world().faults.add("POST /channels", fault, 1000);
    skip(&mut scene, 60 * MINUTE).await;
    let has_posted = |world: &World| (world.count_requests("POST /channels") > 0).then_some(());
    scene.until("a post", has_posted).await;
    scene.bot.kill().await;

    scene.world().faults.clear();
    scene.world().nonces.clear();
    let hour = 60 * MINUTE;
    let sleep = format!(
        "UPDATE outbox SET unknown_since = unknown_since - {hour}, due_at = 0 WHERE job_key LIKE 'card-%'"
    );
    change_and_start(&mut scene, &sleep).await;
    let second = card_after(&scene, &first).await;
    scene.press(ANN, &second, "Join").await;
    scene.until_text(&second, "Players: 1 (").await;
    scene.end(&[]).await;
    assert_eq!(posts(&scene.world(), scene.here, "Tournament: ").len(), 2);
}

#[tokio::test]
async fn a_missing_card_is_posted_when_discord_answers_again() {
    one_card_comes_after(Fault::Refuse(503, 0)).await;
}

#[tokio::test]
async fn a_card_whose_answer_was_lost_is_not_posted_twice() {
    one_card_comes_after(Fault::Unanswered).await;
}
