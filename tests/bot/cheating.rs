//! The engine gives no help in a rated game, farming does not pay, and nobody dodges a loss.

use serde_json::{Value, json};

use crate::{scene::*, steps::erase};

const WAITS: &str = "for a rating or in a tournament";
const WIN: &str = "1 4 2 5 3";

/// Ann against the computer in a server of its own, with Ann to move.
async fn solo(scene: &Scene, level: &str) -> Message {
    let options = json!({ "difficulty": level, "first": "me" });
    scene.slash(ANN, scene.channel(), "tictactoe", options).await
}

/// An open invitation from Ann, and its board once `guest` has joined.
async fn join(scene: &Scene, guest: Person, mut options: Value) -> [Message; 2] {
    options["open"] = true.into();
    let invitation = scene.ask(ANN, options).await;
    [invitation.clone(), scene.press(guest, &invitation, "Join").await]
}

#[tokio::test]
async fn the_engine_waits_for_a_quick_rated_duel_and_loses_nothing() {
    let mut scene = Scene::new().await;
    let old = scene.resign(ANN, &scene.play(solo(&scene, "expert").await, "5").await).await;
    let review = scene.review(ANN, &old).await;
    let strong = [solo(&scene, "hard").await, solo(&scene, "expert").await];
    let medium = solo(&scene, "medium").await;
    let duel = scene.duel(scene.here).await;

    for board in &strong {
        assert_private(&scene.press(ANN, board, "1").await, WAITS);
    }
    assert_private(&scene.press(ANN, &medium, "Hint").await, WAITS);
    assert_private(&scene.press(ANN, &old, "Review").await, WAITS);
    assert_private(&scene.press(ANN, &review, "Previous").await, WAITS);
    let dm = scene.place(|place| place.guild = None);
    let opening = json!({ "difficulty": "expert", "first": "opponent" });
    assert_private(&scene.slash(ANN, dm, "tictactoe", opening).await, WAITS);
    assert_eq!(mark_count(&scene.press(ANN, &medium, "1").await), 2);
    let other_game = json!({ "game": "misere", "difficulty": "expert", "first": "opponent" });
    assert_eq!(mark_count(&scene.slash(ANN, dm, "tictactoe", other_game).await), 1);

    scene.play(duel, WIN).await;
    assert_eq!(mark_count(&scene.press(ANN, &strong[1], "1").await), 2);
    join(&scene, BOB, json!({ "rated": false })).await;
    assert_eq!(mark_count(&scene.press(ANN, &strong[0], "1").await), 2);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_slow_duel_holds_back_only_games_through_its_position() {
    let mut scene = Scene::new().await;
    let [_, duel] = join(&scene, BOB, json!({ "clock": "1d", "first": "opponent" })).await;
    scene.play(duel, "1").await;
    let board = solo(&scene, "expert").await;
    assert_private(&scene.press(ANN, &board, "9").await, WAITS);
    assert_eq!(mark_count(&scene.press(ANN, &board, "5").await), 2);
    // Her second mark in a corner makes it the duel two moves on, by another order of moves.
    let board = scene.current(&board);
    let corner = ["1", "3"]
        .into_iter()
        .find(|key| board.free_squares().iter().any(|free| free.label == *key));
    assert_private(&scene.press(ANN, &board, corner.unwrap()).await, WAITS);
    scene.end(&[]).await;
}

#[tokio::test]
async fn whether_a_duel_is_rated_shows_before_it_starts() {
    let mut scene = Scene::new().await;
    let millis = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let newcomer = Person::new((millis - 1_420_070_400_000) << 22);
    let named = scene.ask(ANN, json!({ "opponent": newcomer.id })).await;
    assert_has(&named.text, "less than a week old");
    for (guest, options, invitation, board) in [
        (BOB, json!({ "game": "wild" }), "Rated", "Rated"),
        (BOB, json!({ "game": "wild", "first": "me" }), "starting is a big advantage", "Casual"),
        (newcomer, json!({}), "Rated", "less than a week old"),
    ] {
        let shown = join(&scene, guest, options).await;
        assert_has(&shown[0].text, invitation);
        assert_has(&shown[1].text, board);
        scene.resign(ANN, &shown[1]).await;
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn games_in_play_count_towards_the_cap_and_erasing_does_not_reset_it() {
    let mut scene = Scene::new().await;
    let mut over = scene.play(scene.duel(scene.here).await, WIN).await;
    for _ in 0..3 {
        over = scene.play(scene.duel(scene.here).await, WIN).await;
    }
    assert_has(&join(&scene, BOB, json!({ "clock": "1d" })).await[1].text, "Rated");
    let sixth = scene.press(BOB, &scene.press(ANN, &over, "Play again").await, "Play again").await;
    assert_has(&sixth.text, "limit of 5 a day");
    assert!(!scene.play(sixth, WIN).await.text.contains('→'));

    erase(&scene, BOB).await;
    let seventh = scene.duel(scene.here).await;
    assert_has(&seventh.text, "deleted their data");
    scene.play(seventh, WIN).await;
    assert_eq!(scene.number("SELECT SUM(games) FROM ratings").await, 4);
    scene.end(&[]).await;
}

#[tokio::test]
async fn erasing_resigns_a_rated_game_and_ends_its_series() {
    let mut scene = Scene::new().await;
    let [_, board] = join(&scene, BOB, json!({ "best_of": 3, "first": "me" })).await;
    let board = scene.play(board, "1 4 2").await;
    let notice = scene.slash(BOB, scene.here, "privacy", json!({})).await;
    assert_has(&scene.press(BOB, &notice, "Delete my data").await.text, "resign");
    erase(&scene, BOB).await;
    assert_has(&scene.until_text(&board, "resigned").await.text, "1500 → 1662");
    assert_eq!(scene.number("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 0);
    scene.end(&[]).await;
}
