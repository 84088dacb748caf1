//! Games against the computer that pause, that are private, and that lead to another.

use serde_json::json;

use crate::scene::*;

/// Ann's game after a move each, paused. It goes on with the usual clock.
pub async fn paused_game(scene: &mut Scene) -> Message {
    let board = scene.play(scene.solo(scene.here).await, "5").await;
    scene.restart_with_clocks(1).await;
    let paused = scene.until_text(&board, "is paused").await;
    assert_eq!(paused.marks(), board.marks());
    scene.restart_with_clocks(120).await;
    paused
}

#[tokio::test]
async fn a_paused_game_is_no_loss_and_goes_on_after_a_restart() {
    let mut scene = Scene::new().await;
    let paused = paused_game(&mut scene).await;
    assert_has(
        &scene.slash(ANN, scene.here, "stats", json!({})).await.text,
        "hasn't finished a game",
    );
    assert_private(&scene.press(BOB, &paused, "Continue").await, "someone else's game");
    let board = scene.press(ANN, &paused, "Continue").await;
    assert_eq!((board.id, board.marks()), (paused.id, paused.marks()));
    assert_private(&scene.ask(BOB, json!({})).await, "are playing here");
    scene.crash_and_restart().await;
    assert!(scene.finish(board).await.has_button("Play again"));
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM results").await, 1);
}

#[tokio::test]
async fn continue_waits_for_a_channel_that_has_become_busy() {
    let mut scene = Scene::new().await;
    let paused = paused_game(&mut scene).await;
    // After a press, the bot is sure to know the message that it links to.
    let other = scene.press(BOB, &scene.ask(BOB, json!({ "first": "me" })).await, "5").await;
    assert_private(&scene.press(ANN, &paused, "Continue").await, &link_to(&other));
    assert_eq!(scene.current(&paused), paused);
    scene.resign(BOB, &other).await;
    assert_eq!(scene.press(ANN, &paused, "Continue").await.free_squares().len(), 7);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_game_paused_for_over_thirty_days_cannot_be_continued() {
    let mut scene = Scene::new().await;
    let paused = paused_game(&mut scene).await;
    scene.sql("UPDATE games SET ended_at = ended_at - 31 * 86400000").await;
    assert_private(&scene.press(ANN, &paused, "Continue").await, "over 30 days ago");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_busy_channel_offers_the_same_game_in_private_and_a_manager_more_room() {
    let mut scene = Scene::new().await;
    scene.solo(scene.here).await;
    assert_private(&scene.ask(MANAGER, json!({})).await, "games_per_channel");
    let wanted = json!({ "game": "misere", "difficulty": "easy", "mark": "O", "first": "me" });
    let refusal = scene.ask(BOB, wanted).await;
    assert!(!refusal.text.contains("games_per_channel"));
    let board = scene.press(BOB, &refusal, "Play privately").await;
    for part in ["Three in a row loses", &format!("⭕ {}, your move", BOB.mention())] {
        assert_private(&board, part);
    }
    assert_has(&scene.press(BOB, &board, "5").await.text, "Computer (easy)");
    for duel in [json!({ "open": true }), json!({ "opponent": ANN.id })] {
        let refusal = scene.ask(EVE, duel).await;
        assert_private(&refusal, "are playing here");
        assert!(refusal.rows.is_empty());
    }
    scene.end(&[]).await;
    assert_eq!(scene.world().public_messages(scene.here).len(), 1);
}

#[tokio::test]
async fn a_private_game_holds_no_channel_and_stays_private() {
    let mut scene = Scene::new().await;
    assert_private(&scene.ask(ANN, json!({ "private": true, "open": true })).await, "Leave out");
    let first = scene.ask(ANN, json!({ "private": true, "first": "me" })).await;
    let first = scene.play(first, "5").await;
    let public = scene.ask(BOB, json!({})).await;
    scene.crash_and_restart().await;

    // The kill may have come before the board's id was saved, and a press tells it.
    let first = scene.press(ANN, &first, &first.free_squares()[0].label).await;
    let moved = scene.slash(ANN, scene.here, "board", json!({})).await;
    assert!(moved.is_private && labels(&moved) == labels(&first));
    assert!(!scene.until_text(&first, "carries on below").await.text.contains("https:"));
    let again = scene.press(ANN, &scene.finish(moved).await, "Play again").await;
    assert_private(&again, "your move");
    assert_private(
        &scene.select(ANN, &scene.resign(ANN, &again).await, "wild").await,
        "Write X or O",
    );
    scene.end(&[]).await;
    assert_eq!(scene.world().public_messages(scene.here), [public]);
}

/// Follows the hints.
async fn draw_or_win(scene: &Scene, mut board: Message) -> Message {
    while board.has_button("Hint") {
        let hint = scene.press(ANN, &board, "Hint").await.text;
        board = scene.press(ANN, &board, hint.matches(char::is_numeric).next().unwrap()).await;
    }
    board
}

#[tokio::test]
async fn the_end_of_a_game_offers_the_one_level_that_fits_and_other_games() {
    let mut scene = Scene::with(&[("TICTACTOE_THINK_MS", "1")]).await;
    let mut over = draw_or_win(&scene, scene.solo(scene.here).await).await;
    assert_eq!(labels(&over)[9..], ["Play again", "Review", "Harder"]);
    assert_private(&scene.press(BOB, &over, "Harder").await, "someone else's game");
    for level in ["hard", "expert"] {
        over = draw_or_win(&scene, scene.press(ANN, &over, "Harder").await).await;
        assert_has(&over.text, &format!("Computer ({level})"));
        assert_eq!(over.text.contains("Nobody can do better"), level == "expert");
    }
    assert_eq!(labels(&over)[9..], ["Play again", "Review"]);
    for (label, level) in
        [("Play again", "expert"), ("Easier", "hard"), ("Easier", "medium"), ("Easier", "easy")]
    {
        let board = scene.play(scene.press(ANN, &over, label).await, "5").await;
        over = scene.resign(ANN, &board).await;
        assert_has(&over.text, &format!("Computer ({level})"));
        assert_eq!(labels(&over)[11..], ["Easier"][..usize::from(level != "easy")]);
    }
    let board = scene.select(ANN, &over, "4x4").await;
    assert_eq!(board.grid().len(), 16);
    assert_private(&scene.select(ANN, &over, "wild").await, "already started");

    // Four rows of squares would leave no room for the menu.
    let over = scene.resign(ANN, &board).await;
    assert_has(&over.text, "Computer (easy)");
    assert!(over.rows.len() == 1 && over.menu.is_some() && over.text.contains("```"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_solo_board_speaks_its_players_language_unless_the_server_has_set_one() {
    let mut scene = Scene::new().await;
    let turk = Person { locale: "tr", ..ANN };
    assert_has(&scene.ask(turk, json!({})).await.text, "sıra sende");
    scene.slash(MANAGER, scene.here, "settings", json!({ "language": "de" })).await;
    let board = scene.slash(turk, scene.channel_beside(scene.here), "tictactoe", json!({})).await;
    assert_has(&board.text, "Computer (mittel)");
    scene.end(&[]).await;
}
