//! Boards as pictures, and as text where a picture cannot be sent.

use serde_json::json;

use crate::scene::*;

/// Also checks that the board is shown in exactly one way.
#[track_caller]
fn is_picture(board: &Message) -> bool {
    let has_picture = board.file.as_ref().is_some_and(|file| file.starts_with(b"\x89PNG"));
    assert_ne!(
        has_picture,
        board.text.contains("```") || board.text.contains('⚫'),
        "{}",
        board.text
    );
    has_picture
}

#[tokio::test]
async fn the_board_setting_chooses_between_text_and_pictures() {
    let mut scene = Scene::new().await;
    for (setting, expected) in
        [("text", [false; 4]), ("picture", [true; 4]), ("auto", [false, true, true, true])]
    {
        scene.slash(MANAGER, scene.here, "settings", json!({ "board": setting })).await;
        for (game, expected) in
            ["classic", "connect4", "sos3", "ultimate"].into_iter().zip(expected)
        {
            let board = scene.solo_of(game, scene.channel_beside(scene.here)).await;
            assert_eq!(is_picture(&board), expected, "{game} at {setting}");
        }
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_move_on_a_picture_is_one_request_and_the_alt_text_has_the_position() {
    let mut scene = Scene::new().await;
    scene.slash(MANAGER, scene.here, "settings", json!({ "board": "picture" })).await;
    let fresh = scene.duel(scene.here).await;
    assert_eq!(fresh.alt_text, "The empty board of Classic.");
    let before = scene.world().requests.len();
    let board = scene.play(fresh.clone(), "5 1 9").await;
    assert!(is_picture(&board) && board.file != fresh.file);
    ["X: ", "b2", "c3", "O: a1"].iter().for_each(|part| assert_has(&board.alt_text, part));
    scene.end(&[]).await;
    assert_eq!(scene.world().requests.len(), before + 3);
}

#[tokio::test]
async fn a_picture_that_discord_refuses_gives_way_to_text() {
    let mut scene = Scene::new().await;
    scene.slash(MANAGER, scene.here, "settings", json!({ "board": "picture" })).await;
    for fault in [Fault::Refuse(413, 40005), Fault::Refuse(403, 50013), Fault::Refuse(400, 50035)] {
        scene.world().faults.add("/callback", fault.clone(), 1);
        let board = scene.solo(scene.here).await;
        assert!(!is_picture(&board) && !board.is_private);
        let board = scene.press(ANN, &board, "5").await;
        assert!(is_picture(&board));

        // The picture of the earlier position must go too.
        scene.world().faults.add("/callback", fault.clone(), 1);
        let board = scene.press(ANN, &board, &board.free_squares()[0].label).await;
        assert!(!is_picture(&board) && mark_count(&board) == 4);
        scene.world().faults.add("PATCH", fault, 1);
        assert!(!is_picture(&scene.resign(ANN, &board).await));
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_board_is_text_where_files_are_forbidden() {
    let mut scene = Scene::new().await;
    let place = scene.place(|place| place.permissions &= !permission::ATTACH);
    let board = scene.play(scene.duel_of("ultimate", place).await, "5 e5").await;
    assert!(!is_picture(&board));
    assert_has(&board.text, "small board 5, marked `*`");
    scene.end(&[]).await;
}
