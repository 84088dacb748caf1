//! Every game by its buttons, and the coach.

use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use serde_json::json;
use tictactoe_bot::rules::Variant;

use crate::scene::*;

#[tokio::test]
async fn every_game_is_played_to_its_end_against_the_computer_and_in_a_duel() {
    let mut scene = Scene::with(&[("TICTACTOE_THINK_MS", "1")]).await;
    let rng = &mut SmallRng::seed_from_u64(1);
    for (variant, is_duel) in Variant::all().flat_map(|variant| [(variant, false), (variant, true)])
    {
        let mut board = scene
            .ask(ANN, json!({ "game": variant.id(), "open": is_duel, "difficulty": "hard" }))
            .await;
        if is_duel {
            board = scene.press(BOB, &board, "Join").await;
        }
        while !board.has_button("Play again") {
            let is_a_move = |button: &&Button| {
                let controls = ["Hint", "Undo", "Resign", "Offer draw", "Take back"];
                !button.disabled && !button.is_mark() && !controls.contains(&button.label.as_str())
            };
            let label = board
                .buttons()
                .filter(is_a_move)
                .collect::<Vec<_>>()
                .choose(rng)
                .unwrap()
                .label
                .clone();
            let answer = scene.press(mover(&board), &board, &label).await;
            assert_ne!(answer.rows, board.rows);
            board = answer;
            assert!(!board.is_private, "{variant:?}: {}", board.text);
        }
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_two_press_move_has_a_way_back() {
    let mut scene = Scene::new().await;
    let board = scene.ask(ANN, json!({ "game": "sos5", "first": "me" })).await;
    let picker = scene.press(ANN, &board, "c3").await;
    assert_eq!(labels(&picker)[10..13], ["S", "O", "Back"]);
    assert_eq!((&picker.rows[..2], &picker.rows[3..]), (&board.rows[..2], &board.rows[3..]));
    assert_eq!(scene.press(ANN, &picker, "Back").await.rows, board.rows);
    assert_eq!(scene.press(ANN, &picker, "S").await.grid()[12].label, "S");
    scene.end(&[]).await;
}

#[tokio::test]
async fn four_in_a_row_has_a_button_for_each_column_until_that_is_full() {
    let mut scene = Scene::new().await;
    scene.slash(MANAGER, scene.here, "settings", json!({ "board": "text" })).await;
    let board = scene.duel_of("connect4", scene.here).await;
    assert_eq!(
        labels(&board),
        ["1", "2", "3", "4", "5", "6", "7", "Resign", "Offer draw", "Take back"]
    );
    assert_eq!(Vec::from_iter(board.rows.iter().map(Vec::len)), [4, 3, 3]);
    let board = scene.play(board, "7 7 7 7 7 7").await;
    assert_has(
        &board.text,
        "⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}🟨\n⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}🔴\n",
    );
    assert!(board.has_button("6") && !board.has_button("7"));
    let full = &board.rows[1][2].custom_id;
    assert!(scene.send_press(ANN, &board, full).await.unwrap().message.is_private);

    let over = scene.play(board, "1 1 2 2 3 3 4").await;
    assert_has(
        &over.text,
        "🟡🟡🟡⚫\u{fe0f}⚫\u{fe0f}⚫\u{fe0f}🟡\n🟥🟥🟥🟥⚫\u{fe0f}⚫\u{fe0f}🔴",
    );
    assert_has(&over.text, &format!("{} wins!", ANN.mention()));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_hint_names_buttons_that_are_there() {
    let mut scene = Scene::with(&[("TICTACTOE_THINK_MS", "1")]).await;
    let after = |hint: &Message, words: &str| {
        assert_private(hint, words);
        let rest = hint.text.split_once(words).unwrap().1;
        String::from_iter(rest.chars().take_while(char::is_ascii_alphanumeric))
    };
    let board = scene.solo_of("ultimate", scene.here).await;
    let hint = scene.press(ANN, &board, "Hint").await;
    let picked = scene.press(ANN, &board, &after(&hint, "small board ")).await;
    let board = scene.press(ANN, &picked, &after(&hint, ", then ")).await;
    // The reply has chosen the small board, so one press is enough.
    let hint = scene.press(ANN, &board, "Hint").await;
    let verb = if hint.text.starts_with("Try") { "Try " } else { "Play " };
    assert!(board.has_button(&after(&hint, verb)), "{}", hint.text);

    let board = scene.solo_of("connect4", scene.channel()).await;
    assert!(board.has_button(&after(&scene.press(ANN, &board, "Hint").await, "column ")));
    scene.end(&[]).await;
}

#[tokio::test]
async fn hint_and_undo_mark_the_game_as_assisted() {
    let mut scene = Scene::new().await;
    let board = scene.solo(scene.here).await;
    assert_private(&scene.press(ANN, &board, "Hint").await, "keeps the game even");
    let board = scene.press(ANN, &board, "5").await;
    assert_has(&board.text, "With help");
    let board = scene.press(ANN, &board, "Undo").await;
    assert_eq!(mark_count(&board), 0);
    assert_private(&scene.slash(ANN, scene.here, "undo", json!({})).await, "nothing to undo");

    let elsewhere = scene.channel();
    scene.duel(elsewhere).await;
    assert_private(
        &scene.slash(ANN, elsewhere, "hint", json!({})).await,
        "only for games against the computer",
    );
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_review_is_one_message_with_a_replay_on_request_where_files_may_go() {
    let mut scene = Scene::new().await;
    for (place, has_file) in
        [(scene.here, true), (scene.place(|place| place.permissions &= !permission::ATTACH), false)]
    {
        let over = scene.play(scene.duel(place).await, "1 3 7 4 9 5 8").await;
        let review = scene.review(EVE, &over).await;
        assert_private(
            &review,
            &format!(
                "Move 2: {} played square 3, which loses. The way to a draw was square 5",
                BOB.mention()
            ),
        );
        assert_eq!(review.file.as_ref().is_some_and(|file| file.starts_with(b"\x89PNG")), has_file);
        assert_eq!(review.text.contains("```"), !has_file);
        assert_eq!(review.has_button("Replay"), has_file);
        if has_file {
            let replay = scene.press(EVE, &review, "Replay").await;
            assert!(replay.id == review.id && replay.file.as_ref().unwrap().starts_with(b"GIF89a"));
            assert_has(&replay.alt_text, "1 3 7");
            assert_private(&scene.press(EVE, &replay, "Review").await, "Move 7: ");
        }
    }
    scene.end(&[]).await;
    assert_eq!(scene.world().messages.values().filter(|message| message.is_private).count(), 2);
}

#[tokio::test]
async fn help_names_the_games_and_starts_one() {
    let mut scene = Scene::new().await;
    let help = scene.slash(ANN, scene.here, "help", json!({})).await;
    assert_private(&help, "Ultimate, Four in a row");
    let board = scene.press(ANN, &help, "Play Classic").await;
    assert!(!board.is_private && board.id != help.id);
    assert_has(&board.text, "Computer (medium)");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_duel_and_records_speak_their_peoples_language_unless_the_server_chose_one() {
    let mut scene = Scene::new().await;
    let [ann, bob] = [ANN, BOB].map(|person| Person { locale: "tr", ..person });
    for (chosen, guest, turn, title) in [
        ("auto", bob, "sıra sende", "Sıralama"),
        ("auto", BOB, "your move", "Sıralama"),
        ("en", bob, "your move", "Leaderboard"),
    ] {
        let place = scene.channel();
        scene.slash(MANAGER, place, "settings", json!({ "language": chosen })).await;
        let invitation =
            scene.slash(ann, place, "tictactoe", json!({ "open": true, "first": "me" })).await;
        scene.crash_and_restart().await;
        let board = scene.press(guest, &invitation, "Join").await;
        assert_has(&board.text, turn);
        scene.crash_and_restart().await;
        assert_has(&scene.press(ann, &board, "5").await.text, turn);
        assert_has(&scene.slash(ann, place, "leaderboard", json!({})).await.text, title);
    }
    assert_eq!(scene.number("SELECT COUNT(host_language) FROM games").await, 0);
    scene.end(&[]).await;
}
