//! Draw offers, takebacks, blocks and challenges.

use serde_json::{Value, json};

use crate::{receiver::Receiver, scene::*, steps::erase};

/// Ann against Bob, with Ann to move.
async fn casual(scene: &Scene, game: &str) -> Message {
    let options = json!({ "game": game, "opponent": BOB.id, "first": "me", "rated": false });
    let invitation = scene.ask(ANN, options).await;
    assert_has(&invitation.text, "Casual");
    scene.press(BOB, &invitation, "Accept").await
}

async fn command(scene: &Scene, person: Person, name: &str) -> Message {
    scene.slash(person, scene.here, name, json!({})).await
}

async fn invitations(scene: &Scene, person: Person, options: Value) -> Message {
    scene.slash(person, scene.here, "invitations", options).await
}

fn deadline(board: &Message) -> &str {
    board.text.split(['<', '>']).find(|part| part.starts_with("t:")).unwrap()
}

#[tokio::test]
async fn a_draw_offer_disturbs_nothing_survives_a_kill_and_ends_the_game_when_accepted() {
    let mut receiver = Receiver::down();
    receiver.answer_with(200);
    let mut scene = receiver.scene(&[]).await;
    let fresh = scene.duel(scene.here).await;
    assert!(!fresh.has_button("Offer draw"));
    assert_private(&command(&scene, ANN, "draw").await, "once you've both moved");
    let board = scene.play(fresh, "5 1").await;
    let offered = scene.press(ANN, &board, "Offer draw").await;
    assert_has(&offered.text, &format!("{} offers a draw", ANN.mention()));
    assert_eq!(deadline(&offered), deadline(&board));
    assert_eq!(offered.text.lines().count(), board.text.lines().count());
    assert_eq!(labels(&offered)[9..], ["Resign", "Accept draw"]);
    assert_private(&scene.press(ANN, &offered, "Accept draw").await, "already asked");
    assert_private(&scene.press(EVE, &offered, "Accept draw").await, "someone else's game");

    scene.crash_and_restart().await;
    let over = scene.press(BOB, &offered, "Accept draw").await;
    assert_has(&over.text, "agreed on a draw");
    assert_has(&over.text, "1500 → 1500");
    assert_has(&command(&scene, ANN, "history").await.text, "agreed");
    assert_has(&scene.review(ANN, &over).await.text, "agreed on a draw");
    receiver.event(|event| event["data"]["ending"] == "agreed").await;
    assert!(scene.world().pings.is_empty());
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_move_on_the_board_from_before_an_offer_counts_and_declines_it() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    let offered = scene.press(BOB, &board, "Offer draw").await;
    let moved = scene.press(ANN, &board, "9").await;
    assert_eq!(mark_count(&moved), 3);
    assert_private(&scene.press(BOB, &moved, "Offer draw").await, "three moves");
    scene.press(ANN, &moved, "Offer draw").await;
    let late = scene.press(BOB, &offered, "Accept draw").await;
    assert_has(&late.text, "your move");
    scene.end(&[]).await;
}

#[tokio::test]
async fn an_offer_leaves_half_a_move_as_it_is() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel_of("sos3", scene.here).await, "5 S 1 S 9").await;
    let offered = scene.press(BOB, &board, "Offer draw").await;
    assert_eq!(labels(&offered)[..9], labels(&board)[..9]);
    scene.end(&[]).await;
}

#[tokio::test]
async fn commands_offer_and_accept_where_the_board_has_no_room_for_buttons() {
    let mut scene = Scene::new().await;
    let board = scene.play(casual(&scene, "5x5").await, "a1 b2 c3").await;
    assert_has(&board.text, "/draw · /undo · /resign");
    assert_private(&command(&scene, BOB, "undo").await, "asked");
    scene.until_text(&board, "asks to take a move back").await;
    assert_private(&command(&scene, ANN, "undo").await, "take their move back");
    let back = scene.until_message(board.id, |board| mark_count(board) == 1).await;

    scene.play(back, "e5").await;
    assert_private(&command(&scene, ANN, "draw").await, "offered");
    assert_private(&command(&scene, BOB, "draw").await, "agreed on a draw");
    let over = scene.until_text(&board, "agreed on a draw").await;
    assert!(!over.text.contains('→'));
    assert_has(&command(&scene, ANN, "history").await.text, "Drew");
    assert_eq!(scene.number("SELECT COUNT(rating) FROM results").await, 0);
    assert_eq!(scene.number("SELECT COUNT(*) FROM ratings").await, 0);
    scene.end(&[]).await;
}

#[tokio::test]
async fn takebacks_are_for_casual_duels_and_a_refusal_means_a_wait() {
    let mut scene = Scene::new().await;
    let rated = scene.play(scene.duel(scene.here).await, "5 1").await;
    assert!(!labels(&rated).contains(&"Take back"));
    assert_private(&command(&scene, ANN, "undo").await, "can't take moves back");
    scene.resign(ANN, &rated).await;

    let board = scene.play(casual(&scene, "classic").await, "5 1").await;
    let asked = scene.press(ANN, &board, "Take back").await;
    let back = scene.press(BOB, &asked, "Allow takeback").await;
    assert_eq!((mark_count(&back), mover(&back).id), (0, ANN.id));
    let asked = scene.press(ANN, &scene.play(back, "7").await, "Take back").await;
    let refused = scene.play(asked, "5").await;
    assert_private(&scene.press(ANN, &refused, "Take back").await, "ask again <t:");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_block_stops_invitations_joining_and_rematches_everywhere_and_outlasts_an_erasure() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    let invitation = scene.ask(BOB, json!({ "opponent": ANN.id })).await;
    assert_private(&scene.press(EVE, &invitation, "Block").await, "for someone else");
    let declined = scene.press(ANN, &invitation, "Block").await;
    assert_has(&declined.text, "said no");
    let pings = scene.world().pings.len();
    assert_private(&scene.press(BOB, &over, "Play again").await, "aren't up for");

    erase(&scene, BOB).await;
    assert_eq!(scene.number("SELECT COUNT(blocked_id) FROM blocks").await, 0);
    let elsewhere = scene.channel();
    let invite = || scene.slash(BOB, elsewhere, "tictactoe", json!({ "opponent": ANN.id }));
    assert_private(&invite().await, "aren't up for");
    let open = scene.slash(ANN, elsewhere, "tictactoe", json!({ "open": true })).await;
    assert_private(&scene.press(BOB, &open, "Join").await, "aren't up for");
    assert_has(&scene.press(EVE, &open, "Join").await.text, "your move");
    assert_eq!(scene.world().pings.len(), pings);

    invitations(&scene, ANN, json!({ "unblock": BOB.id })).await;
    let invitation = scene.slash(BOB, scene.channel(), "tictactoe", json!({ "opponent": ANN.id }));
    assert!(invitation.await.has_button("Accept"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn someone_who_accepts_nobody_can_still_ask() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    assert_private(&invitations(&scene, ANN, json!({ "accept": "nobody" })).await, "Nobody");
    assert_private(&scene.ask(EVE, json!({ "opponent": ANN.id })).await, "aren't up for");
    let asked = scene.press(ANN, &over, "Play again").await;
    assert_has(&scene.press(BOB, &asked, "Play again").await.text, "your move");
    assert_private(&invitations(&scene, ANN, json!({ "accept": "anyone" })).await, "Anyone");
    let invitation = scene.slash(EVE, scene.channel(), "tictactoe", json!({ "opponent": ANN.id }));
    assert!(invitation.await.has_button("Accept"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn blocks_are_limited_exported_and_erased() {
    let mut scene = Scene::new().await;
    assert_private(&invitations(&scene, ANN, json!({ "block": ANN.id })).await, "yourself");
    let fill = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
        INSERT INTO blocks SELECT {0}, i, {0} + i, i FROM n",
        ANN.id
    );
    scene.sql(&fill).await;
    for _ in 0..2 {
        let list = invitations(&scene, ANN, json!({ "block": BOB.id })).await;
        assert_private(&list, &scene.world().name(BOB));
    }
    assert_private(&invitations(&scene, ANN, json!({ "block": EVE.id })).await, "1,000");
    assert_private(&invitations(&scene, ANN, json!({ "accept": "nobody" })).await, "Nobody");

    let notice = scene.until_text(&command(&scene, ANN, "privacy").await, "attached").await;
    let export: Value = serde_json::from_slice(&notice.file.clone().unwrap()).unwrap();
    let blocks = export["blocks"].as_array().unwrap();
    assert!(blocks.iter().any(|block| block["blocked_id"] == BOB.id.to_string().as_str()));
    let of_bob = command(&scene, BOB, "privacy").await.file.unwrap();
    assert!(!String::from_utf8(of_bob).unwrap().contains(&ANN.id.to_string()));
    let question = scene.press(ANN, &notice, "Delete my data").await;
    scene.until_text(&scene.press(ANN, &question, "Confirm").await, "has been deleted").await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM blocks").await, 0);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_board_can_be_brought_down_three_times_a_minute() {
    let mut scene = Scene::new().await;
    scene.duel(scene.here).await;
    for _ in 0..3 {
        assert!(!command(&scene, ANN, "board").await.is_private);
    }
    assert_private(&command(&scene, ANN, "board").await, "Try again <t:");
    assert!(!command(&scene, BOB, "board").await.is_private);
    scene.end(&[]).await;
}

#[tokio::test]
async fn challenge_invites_to_the_last_game_played() {
    let mut scene = Scene::new().await;
    let challenge = async |by: Person, target: Person| {
        let place = scene.channel();
        let mut payload = scene.command(by, place, "Challenge", &json!({ "user": target.id }));
        payload["data"]["type"] = 2.into();
        payload["data"]["options"] = json!([]);
        payload["data"]["target_id"] = target.id.to_string().into();
        scene.interact(place, payload).await.unwrap().message
    };
    scene.play(scene.solo_of("connect4", scene.channel()).await, "4").await;
    assert_has(&challenge(ANN, BOB).await.text, "**Four in a row**");
    assert_has(&challenge(EVE, BOB).await.text, "**Classic**");
    assert_eq!(scene.world().pings, [BOB.id; 2]);
    assert_private(&challenge(ANN, ANN).await, "against yourself");
    scene.end(&[]).await;
}
