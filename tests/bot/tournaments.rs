//! A game night, from the card to the podium.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{postgres::new_database, receiver::Receiver, scene::*, steps::*};

pub const SUMMONS: &str = "your tournament game is ready";
pub const PODIUM: &str = "tournament is over";

pub fn people(count: u64) -> Vec<Person> {
    (1..=count).map(|number| Person::new(900_000_000_000_000_000 + number)).collect()
}

/// A tournament of Classic that these people have joined.
pub async fn open(scene: &Scene, place: Place, people: &[Person], mut options: Value) -> Message {
    options["game"] = "classic".into();
    options["clock"] = "10m".into();
    let card = scene.slash(ORGANISER, place, "tournament", options).await;
    for &person in people {
        assert_private(&scene.press(person, &card, "Join").await, "You're in");
    }
    card
}

pub async fn start(scene: &Scene, place: Place, people: &[Person], rounds: u8) -> Message {
    let card = open(scene, place, people, json!({ "rounds": rounds })).await;
    assert_private(&scene.press(ORGANISER, &card, "Start").await, "has started");
    card
}

/// The threads of a round with their boards, once `count` of them have pinged their players.
pub async fn tables(scene: &Scene, round: usize, count: usize) -> Vec<(Place, Message)> {
    let seated = |world: &World| {
        let tables = world.threads(scene.here).into_iter().filter_map(|thread| {
            posts(world, thread.place, SUMMONS).pop()?;
            let board = live_boards(world, thread.place).pop()?;
            thread.name.starts_with(&format!("Round {round}:")).then_some((thread.place, board))
        });
        Some(Vec::from_iter(tables)).filter(|tables| tables.len() == count)
    };
    scene.until("the round's tables", seated).await
}

/// The card that was posted for this round, once it shows `part`.
pub async fn round_card(scene: &Scene, round: usize, part: &str) -> Message {
    let find = |world: &World| {
        let [card] = posts(world, scene.here, "Tournament: ").try_into().ok()?;
        let mut threads = world.threads(scene.here).into_iter();
        let is_below = threads.all(|thread| thread.place.channel < card.id);
        let shows = |part: &str| card.text.contains(part);
        (is_below && shows(&format!("Round {round} of")) && shows(part)).then_some(card)
    };
    scene.until(part, find).await
}

/// Plays both games of a pairing, which end one win each.
pub async fn play_pairing(scene: &Scene, (place, board): (Place, Message)) {
    let starter = to_move(&board).unwrap().id;
    let is_fresh = mark_count(&board) == 0;
    let second = board_after(scene, place, &play_out(scene, board).await).await;
    assert!(!is_fresh || to_move(&second).unwrap().id != starter);
    assert!(!play_out(scene, second).await.has_button("Play again"));
}

async fn until_archived(scene: &Scene) {
    let is_closed = |world: &World| world.threads(scene.here).iter().all(|thread| thread.archived);
    scene.until("archived threads", |world| is_closed(world).then_some(())).await;
}

async fn three_rough_rounds(env: &[(&str, &str)]) {
    let mut receiver = Receiver::down();
    receiver.answer_with(200);
    let mut scene = receiver.scene(env).await;
    scene.shorten_rate_limits();
    let people = people(7);
    start(&scene, scene.here, &people, 3).await;
    let mut pairs = BTreeSet::new();
    for round in 1..=3 {
        let [(_, idle), (doomed, moved), plain] =
            tables(&scene, round, 3).await.try_into().unwrap();
        for board in [&idle, &moved, &plain.1] {
            let pair = BTreeSet::from_iter(board.mentions.clone());
            assert!(pair.len() == 2 && pairs.insert(pair), "{}", board.text);
        }
        let card = round_card(&scene, round, "sits this round out").await;
        assert_eq!(card.text.matches("⏳").count(), 3);
        assert_has(&card.text, &link_to(&idle));
        let idle = move_on(&scene, &idle).await;
        let absent = to_move(&idle).unwrap();
        let moved = move_on(&scene, &moved).await;
        scene.delete_channel(doomed);
        let resumed = board_after(&scene, scene.here, &moved).await;
        assert_eq!(resumed.marks(), moved.marks());

        scene.bot.kill().await;
        let hurry = format!(
            "UPDATE games SET turn_seconds = 1, invite_seconds = 1 WHERE ended_at IS NULL AND {} IN (host_id, guest_id);
            UPDATE outbox SET due_at = 0 WHERE due_at IS NOT NULL",
            absent.id
        );
        change_and_start(&mut scene, &hurry).await;
        assert!(!scene.until_text(&idle, "never moved, so").await.text.contains('→'));
        scene.until_text(&card, "✅").await;
        let answer = scene.press(absent, &card, "Join").await;
        assert_private(&answer, if round < 3 { "with the next round" } else { "too late" });
        play_pairing(&scene, (scene.here, resumed)).await;
        play_pairing(&scene, plain).await;
    }
    assert_has(&until_post(&scene, scene.here, PODIUM).await.text, "🥇");
    assert!(until_post(&scene, scene.here, "Final standings").await.rows.is_empty());
    until_archived(&scene).await;

    let result = receiver.event(|event| event["type"] == "tournament.finished").await;
    let standings = result["standings"].as_array().unwrap();
    let points: f64 = standings.iter().map(|row| row["points"].as_f64().unwrap()).sum();
    assert_eq!((standings.len(), points, &result["rounds"]), (7, 24.0, &json!(3)));
    for row in standings {
        let person = Person::new(row["user_id"].as_str().unwrap().parse().unwrap());
        let stats = scene.slash(person, scene.here, "stats", json!({})).await;
        assert_eq!(stats.text.contains("Tournaments won: 1"), row["place"] == 1, "{row}");
    }
    end_allowing(&mut scene, &["unknown channel"]).await;
    let world = scene.world();
    assert_eq!(posts(&world, scene.here, PODIUM).len(), 1);
    assert_eq!(posts(&world, scene.here, "has no opponent in round").len(), 3);
    // Two for each pairing, two more for each that had to move, and one for each who could return.
    assert_eq!((world.threads(scene.here).len(), world.pings.len()), (6, 26));
}

#[tokio::test]
async fn seven_play_three_rounds_through_no_shows_deleted_threads_and_kills() {
    three_rough_rounds(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn seven_play_three_rough_rounds_on_postgres() {
    three_rough_rounds(&[("DATABASE_URL", &new_database("tournament").await)]).await;
}

#[tokio::test]
async fn two_absentees_score_nothing_and_are_told_how_to_return() {
    let mut scene = Scene::new().await;
    start(&scene, scene.here, &people(4), 2).await;
    let [(empty, idle), played] = tables(&scene, 1, 2).await.try_into().unwrap();
    round_card(&scene, 1, "⏳").await;
    scene.bot.stop().await;
    let hurry = "UPDATE games SET turn_seconds = 1, invite_seconds = 1 WHERE channel_id";
    change_and_start(&mut scene, &format!("{hurry} = {}", empty.channel)).await;
    let told = until_post(&scene, empty, "**0–0**").await;
    assert_eq!(told.text.matches("I took you out").count(), 2);
    assert_eq!(round_card(&scene, 1, "**0–0**").await.text.matches(" · 0 🚪").count(), 2);
    assert_private(&scene.press(to_move(&idle).unwrap(), &told, "Join").await, "the next round");
    let thread = played.0;
    play_pairing(&scene, played).await;
    assert_has(&until_post(&scene, thread, "**1–1**").await.text, "The next round has started");
    round_card(&scene, 2, "sits this round out").await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM results").await, 4);
}

#[tokio::test]
async fn without_threads_the_boards_share_the_channel() {
    let mut scene = Scene::new().await;
    scene.shorten_rate_limits();
    let forbidden = scene.place(|place| place.permissions &= !permission::CREATE_THREADS);
    scene.world().faults.add("/threads", Fault::Refuse(400, 160006), 2);
    for place in [forbidden, scene.here] {
        start(&scene, place, &people(4), 1).await;
        let both = |world: &World| Some(live_boards(world, place)).filter(|all| all.len() == 2);
        scene.until("two boards", both).await;
        // An edit that lands late can make a finished board look live again, until it is drawn over.
        let mut played = BTreeSet::new();
        while played.len() < 4 {
            let board = scene.until("a board", |world| live_boards(world, place).pop()).await;
            played.insert(board.id);
            play_out(&scene, board).await;
        }
        assert_eq!(until_post(&scene, place, PODIUM).await.text.matches('🥇').count(), 4);
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn the_card_guards_its_buttons_and_comes_back_when_it_is_deleted() {
    let mut scene = Scene::new().await;
    let mute = scene.place(|place| place.permissions &= !permission::SEND);
    assert_private(&scene.slash(ORGANISER, mute, "tournament", json!({})).await, "Send Messages");
    let card = open(&scene, scene.here, &[ANN, BOB], json!({})).await;
    for (person, button, answer) in [
        (ANN, "Join", "already in"),
        (ANN, "Start", "Only the organiser"),
        (ANN, "Cancel", "Only the organiser"),
        (BOB, "Leave", "You've left"),
        (BOB, "Leave", "aren't in"),
        (EVE, "Start", "at least two"),
    ] {
        assert_private(&scene.press(person, &card, button).await, answer);
    }
    scene.until_text(&card, "Players: 1 (").await;
    scene.delete_message(&card);
    let again = scene.slash(ORGANISER, scene.here, "tournament", json!({})).await;
    assert_private(&again, "already has a tournament");
    let card = until_post(&scene, scene.here, "Players: 1 (").await;
    scene.press(BOB, &card, "Join").await;
    scene.until_text(&card, "Players: 2 (").await;
    end_allowing(&mut scene, &["unknown message"]).await;
    assert_eq!(scene.world().public_messages(scene.here).len(), 1);
}

#[tokio::test]
async fn cancelling_calls_off_the_games_archives_the_threads_and_frees_the_channel() {
    let mut scene = Scene::new().await;
    start(&scene, scene.here, &people(4), 2).await;
    let tables = tables(&scene, 1, 2).await;
    let card = round_card(&scene, 1, "⏳").await;
    let other_manager = Person { id: ANN.id, ..ORGANISER };
    let question = scene.press(other_manager, &card, "Cancel").await;
    assert_private(&scene.press(other_manager, &question, "Cancel").await, "Nothing was changed");
    let question = scene.press(other_manager, &card, "Cancel").await;
    assert_private(&scene.press(other_manager, &question, "Confirm").await, "was cancelled");
    until_archived(&scene).await;
    for (_, board) in tables {
        assert_has(&scene.current(&board).text, "called off");
    }
    assert!(scene.until_text(&card, "cancelled the tournament").await.rows.is_empty());
    assert!(open(&scene, scene.here, &[], json!({})).await.has_button("Join"));
    scene.end(&[]).await;
    assert!(posts(&scene.world(), scene.here, PODIUM).is_empty());
}

#[tokio::test]
async fn someone_leaves_and_someone_erases_their_data_in_the_middle_of_a_round() {
    let mut scene = Scene::new().await;
    start(&scene, scene.here, &people(4), 2).await;
    let [(_, cut_short), played] = tables(&scene, 1, 2).await.try_into().unwrap();
    let card = round_card(&scene, 1, "⏳").await;
    let [erased, leaver] = [&cut_short, &played.1].map(|board| to_move(board).unwrap());
    assert_eq!(export(&scene, erased).await["entrants"][0]["is_active"], 1);
    assert_eq!(export(&scene, ORGANISER).await["tournaments"][0]["stage"], "running");
    for person in [erased, ORGANISER] {
        // The second one's last traces may have to wait for their `VACUUM`.
        scene.until_text(&ask_to_erase(&scene, person).await, "has been deleted").await;
        let left = export(&scene, person).await;
        assert!(["entrants", "tournaments", "games"].iter().all(|table| left[table] == json!([])));
    }
    scene.until_text(&cut_short, "called off").await;
    assert_private(&scene.press(leaver, &card, "Leave").await, "won't get another opponent");
    play_pairing(&scene, played).await;

    let last = tables(&scene, 2, 1).await.remove(0);
    assert!(!last.1.mentions.contains(&erased.id) && !last.1.mentions.contains(&leaver.id));
    play_pairing(&scene, last).await;
    let standings = until_post(&scene, scene.here, "Final standings").await.text;
    assert_has(&standings, "(former player) · 0");
    assert_has(&until_post(&scene, scene.here, PODIUM).await.text, "**3**");
    scene.end(&[]).await;
}

#[tokio::test]
async fn nobody_is_seated_who_erased_their_data_while_their_thread_was_being_made() {
    let mut scene = Scene::new().await;
    let release = std::sync::Arc::new(tokio::sync::Notify::new());
    scene.world().faults.add("/threads", Fault::Hold(release.clone()), 1);
    start(&scene, scene.here, &[ANN, BOB], 1).await;
    scene.until("the request", |world| (world.count_requests("/threads") > 0).then_some(())).await;
    erase(&scene, ANN).await;
    release.notify_one();
    until_post(&scene, scene.here, PODIUM).await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games").await, 0);
}

#[tokio::test]
async fn at_its_time_a_tournament_starts_or_with_too_few_is_cancelled() {
    let mut scene = Scene::new().await;
    let card = open(&scene, scene.here, &[ANN, BOB], json!({ "starts_in": 5, "rounds": 2 })).await;
    let lonely = open(&scene, scene.channel(), &[ANN], json!({ "starts_in": 5 })).await;
    assert_has(&scene.until_text(&card, "Players: 2 (").await.text, "It starts <t:");
    scene.bot.stop().await;
    let sql = "UPDATE tournaments SET starts_at = starts_at - 300000; UPDATE outbox SET due_at = 0";
    change_and_start(&mut scene, sql).await;
    scene.until_text(&lonely, "was cancelled").await;
    play_pairing(&scene, tables(&scene, 1, 1).await.remove(0)).await;
    assert_has(&until_post(&scene, scene.here, PODIUM).await.text, "ended early");
    scene.end(&[]).await;
}
