//! Bright marks, the board of a game that has been followed, and answers that fit their place.

use serde_json::json;

use crate::scene::*;

#[tokio::test]
async fn a_press_on_a_mark_gets_a_private_word_and_changes_nothing() {
    let mut scene = Scene::new().await;
    let early = scene.play(scene.duel(scene.here).await, "1").await;
    for person in [ANN, BOB] {
        assert_private(&scene.press(person, &early, "X").await, "That square is taken");
    }
    assert_private(&scene.press(EVE, &early, "X").await, "someone else's game");
    assert_eq!(scene.current(&early), early);

    let over = scene.play(early.clone(), "4 2 5 3").await;
    assert_eq!(scene.press(BOB, &early, "X").await.text, over.text);
    assert_private(&scene.press(BOB, &over, "X").await, "This game is over");
    scene.end(&[]).await;
}

async fn until_followed(scene: &Scene, over: &Message) {
    let is_followed = |board: &Message| labels(board) == ["Review"] && !board.has_bot_reaction;
    let old = scene.until_message(over.id, is_followed).await;
    assert!(old.menu.is_none() && old.text.ends_with("```") && over.text.starts_with(&old.text));
    scene.review(ANN, &old).await;
}

#[tokio::test]
async fn once_the_next_game_has_begun_the_old_board_keeps_its_position_its_result_and_review() {
    let mut scene = Scene::new().await;
    let over = scene.finish(scene.solo(scene.here).await).await;
    scene.until_message(over.id, |board| board.has_bot_reaction).await;
    scene.react(ANN, &over);
    until_followed(&scene, &over).await;

    // Only their tokens reach these two.
    let guest = scene.place(|place| place.has_bot = false);
    for (place, private) in [(guest, false), (scene.here, true)] {
        let board = scene.slash(ANN, place, "tictactoe", json!({ "private": private })).await;
        let over = scene.finish(board).await;
        scene.press(ANN, &over, "Play again").await;
        until_followed(&scene, &over).await;
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn play_again_stays_on_the_old_board_if_the_next_one_never_appears() {
    let mut scene = Scene::new().await;
    let over = scene.finish(scene.solo(scene.here).await).await;
    scene.world().faults.add("POST /channels", Fault::Refuse(403, 50013), 1);
    scene.react(ANN, &over);
    let has_posted = |world: &World| (world.count_requests("POST /channels") > 0).then_some(());
    scene.until("a post", has_posted).await;
    // A stop sends whatever boards are behind.
    scene.bot.stop().await;
    assert!(scene.current(&over).has_button("Play again"));
    scene.bot = scene.launcher.start().await;
    assert!(scene.press(ANN, &over, "Play again").await.has_button("Resign"));
    until_followed(&scene, &over).await;
    scene.end(&[]).await;
}

#[tokio::test]
async fn answers_speak_of_a_server_and_its_commands_only_where_the_bot_is_in_one() {
    let mut scene = Scene::new().await;
    let manager = Person { permissions: permission::USUAL | permission::MANAGE_SERVER, ..ANN };
    let own_dm = scene.place(|place| place.guild = None);
    let other_dm = scene.place(|place| (place.guild, place.has_bot) = (None, false));
    let guest = scene.place(|place| place.has_bot = false);
    for place in [own_dm, other_dm, guest, scene.here] {
        let mut told = scene.slash(manager, place, "help", json!({})).await.text;
        for options in [
            json!({ "best_of": 3, "private": true }),
            json!({}),
            json!({}),
            json!({ "best_of": 3 }),
        ] {
            told += &scene.slash(manager, place, "tictactoe", options).await.text;
        }
        assert_eq!(told.contains("Leave out `private`"), place.has_bot, "{told}");
        for part in ["this server", "/settings", "/tournament"] {
            assert_eq!(told.contains(part), place.channel == scene.here.channel, "{part}: {told}");
        }
    }
    scene.end(&[]).await;
}
