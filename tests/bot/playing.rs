//! A game against the computer, and every way of pressing that must change nothing.

use serde_json::json;

use crate::scene::*;

#[tokio::test]
async fn a_game_takes_one_request_a_move_and_is_played_again_once() {
    let mut scene = Scene::new().await;
    let board = scene.solo(scene.here).await;
    let labels: Vec<_> = board.buttons().map(|button| button.label.as_str()).collect();
    assert_eq!(labels, ["7", "8", "9", "4", "5", "6", "1", "2", "3", "Hint", "Undo", "Resign"]);
    let before = scene.world().requests.len();
    let board = scene.press(ANN, &board, "5").await;
    assert_eq!((mark_count(&board), scene.world().requests.len()), (2, before + 1));

    let board = scene.finish(board).await;
    scene.until_message(board.id, |board| board.has_bot_reaction).await;
    scene.react(EVE, &board);
    scene.react(ANN, &board);
    scene.react(ANN, &board);
    let next = scene.message_number(scene.here, 2).await;
    assert!(!next.text.contains(" vs "), "no running score in {}", next.text);
    scene.resign(ANN, &next).await;
    scene.react(ANN, &board);
    assert_private(&scene.press(ANN, &board, "Play again").await, "already started");
    scene.end(&[]).await;
    assert_eq!(scene.world().public_messages(scene.here).len(), 2);
    assert_eq!(scene.world().count_requests("PUT /applications"), 1);
    assert_eq!(scene.world().pings, [0; 0]);
}

#[tokio::test]
async fn the_default_path_goes_to_discords_name() {
    let discord = Discord::start().await;
    let (proxy, certificate) = discord.tunnel().await;
    let mut launcher = Launcher::new(&discord, PROGRAM);
    std::fs::write(launcher.path("stand-in.pem"), certificate).unwrap();
    launcher.env.remove("DISCORD_API_URL");
    launcher.set("HTTPS_PROXY", proxy);
    launcher.set("SSL_CERT_FILE", "stand-in.pem");
    launcher.set("RUST_LOG", "trace");
    let mut scene = Scene::launch(discord, launcher).await;
    scene.world().faults.add(
        "PUT /channels",
        Fault::RateLimit(std::time::Duration::from_millis(50)),
        1,
    );
    let board = scene.finish(scene.solo(scene.here).await).await;
    scene.until_message(board.id, |board| board.has_bot_reaction).await;
    scene.react(ANN, &board);
    assert!(scene.message_number(scene.here, 2).await.has_button("Resign"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn the_mark_and_the_start_are_the_players_choice() {
    let mut scene = Scene::new().await;
    let board =
        scene.ask(ANN, json!({ "mark": "O", "first": "opponent", "opponent": BOT_ID })).await;
    assert_eq!(board.marks().replace('.', ""), "X");
    assert_has(&board.text, &format!("⭕ {}, your move", ANN.mention()));
    assert_private(
        &scene.slash(BOB, scene.here, "resign", json!({})).await,
        "have a game going here",
    );
    scene.press(ANN, &board, &board.free_squares()[0].label).await;
    assert_private(&scene.slash(ANN, scene.here, "resign", json!({})).await, "You resigned");
    scene
        .until_message(board.id, |board| board.text.contains("resigned") && board.has_bot_reaction)
        .await;
    scene.end(&[]).await;
}

#[tokio::test]
async fn help_has_a_menu_of_each_games_rules() {
    let mut scene = Scene::new().await;
    let help = scene.slash(ANN, scene.here, "help", json!({})).await;
    ["`opponent`", "Vanishing"].iter().for_each(|option| assert_private(&help, option));
    let rules = scene.select(ANN, &help, "vanishing").await;
    assert_private(&rules, "can always win");
    assert_eq!(rules.id, help.id);
    assert_private(&scene.select(ANN, &rules, "connect4").await, "seven columns");
    scene.end(&[]).await;
}

#[tokio::test]
async fn every_wrong_press_is_answered_and_changes_nothing() {
    let mut scene = Scene::new().await;
    let fresh = scene.solo(scene.here).await;
    assert_private(&scene.press(EVE, &fresh, "5").await, "someone else's game");
    let (one, other) = tokio::join!(scene.press(ANN, &fresh, "5"), scene.press(ANN, &fresh, "2"));
    assert_eq!((mark_count(&one), &one.rows), (2, &other.rows));
    assert_eq!(scene.press(ANN, &fresh, "Resign").await.rows, one.rows);

    let mark = one.grid().into_iter().find(|button| button.is_mark()).unwrap();
    let taken = mark.custom_id.replace("taken", "move");
    for (custom_id, reason) in [
        (taken.as_str(), "didn't understand"),
        ("g1:0:0:x", "didn't understand"),
        ("g1:5:0:move:a1", "don't have that game"),
    ] {
        assert_private(&scene.send_press(ANN, &one, custom_id).await.unwrap().message, reason);
    }
    let elsewhere = scene.solo(scene.channel()).await;
    assert_private(
        &scene.send_press(ANN, &elsewhere, &one.free_squares()[0].custom_id).await.unwrap().message,
        "don't have that game",
    );
    assert_eq!(scene.current(&one).rows, one.rows);

    let over = scene.finish(one).await;
    assert_eq!(scene.press(ANN, &fresh, "1").await.text, over.text);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_busy_channel_says_who_is_playing_until_the_board_is_deleted() {
    let mut scene = Scene::new().await;
    let (one, other) = tokio::join!(scene.ask(ANN, json!({})), scene.ask(BOB, json!({})));
    assert_ne!(one.is_private, other.is_private);
    let (board, player) = if one.is_private { (other, BOB) } else { (one, ANN) };
    scene.press(player, &board, &board.free_squares()[0].label).await;
    let refusal = scene.ask(EVE, json!({})).await;
    for part in [player.mention(), format!("/{}/{}", scene.here.channel, board.id), "<t:".into()] {
        assert_private(&refusal, &part);
    }
    scene.world().messages.remove(&board.id);
    assert!(scene.ask(EVE, json!({})).await.has_button("Resign"));
    scene.end(&["unknown message"]).await;
}

#[tokio::test]
async fn games_per_channel_raises_the_limit() {
    let mut scene = Scene::with(&[("TICTACTOE_GAMES_PER_CHANNEL", "2")]).await;
    for (person, is_refused) in [(ANN, false), (BOB, false), (EVE, true)] {
        assert_eq!(scene.ask(person, json!({})).await.is_private, is_refused);
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn an_idle_game_pauses_with_its_position() {
    let mut scene = Scene::with(&[("TICTACTOE_TURN_SECONDS", "1")]).await;
    let board = scene.ask(ANN, json!({ "first": "opponent" })).await;
    let closed = scene.until_message(board.id, |board| board.has_button("Continue")).await;
    assert_eq!((closed.marks(), closed.free_squares().len()), (board.marks(), 0));
    assert!(!scene.ask(BOB, json!({})).await.is_private);
    scene.end(&[]).await;
}

#[tokio::test]
async fn play_again_works_everywhere_and_asks_for_nothing_forbidden() {
    let mut scene = Scene::new().await;
    let places = [
        (scene.place(|place| place.permissions &= !permission::REACT), false),
        (scene.place(|place| place.permissions &= !permission::SEND), false),
        (
            scene.place(|place| {
                (place.kind, place.permissions) = (11, permission::USUAL & !permission::SEND)
            }),
            true,
        ),
        (
            scene.place(|place| {
                (place.kind, place.permissions) =
                    (11, permission::USUAL & !permission::SEND_IN_THREADS)
            }),
            false,
        ),
        (scene.place(|place| (place.kind, place.guild, place.permissions) = (1, None, 0)), true),
        (scene.place(|place| (place.kind, place.guild, place.has_bot) = (1, None, false)), false),
        (scene.place(|place| place.has_bot = false), false),
    ];
    for (place, reacts) in places {
        let over = scene.resign(ANN, &scene.solo(place).await).await;
        scene.until_message(over.id, |over| over.has_bot_reaction == reacts).await;
        assert!(scene.press(ANN, &over, "Play again").await.has_button("5"), "{place:?}");
        scene.react(ANN, &over);
    }
    scene.end(&[]).await;
    assert_eq!(scene.world().count_requests("PUT /channels"), 2);
}

#[tokio::test]
async fn a_mixed_duel_is_in_the_servers_language_and_a_solo_board_or_a_refusal_in_the_persons() {
    let mut scene = Scene::new().await;
    let turkish = scene.place(|place| place.locale = "tr");
    let solo = scene.solo(turkish).await;
    assert_has(&solo.text, "your move");
    scene.resign(ANN, &solo).await;
    let invitation = scene.slash(ANN, turkish, "tictactoe", json!({ "open": true })).await;
    let board = scene.press(Person { locale: "de", ..BOB }, &invitation, "Katıl").await;
    assert_has(&board.text, "sıra sende");
    assert_private(&scene.press(EVE, &board, "5").await, "someone else's game");
    assert_private(
        &scene.press(Person { locale: "fi", ..EVE }, &board, "5").await,
        "Bu oyun başkasının",
    );
    scene.end(&[]).await;
}

#[tokio::test]
async fn every_command_is_translated() {
    let mut scene = Scene::new().await;
    for command in &scene.world().commands {
        let texts =
            if command["type"] == 1 { "description_localizations" } else { "name_localizations" };
        assert!(command[texts]["tr"].is_string(), "translate {} in tr.ftl", command["name"]);
        assert_no_translation_is_english(command);
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_command_acts_on_the_board_that_its_player_used_last() {
    let mut scene = Scene::with(&[("TICTACTOE_GAMES_PER_CHANNEL", "2")]).await;
    let duel = scene.play(scene.duel(scene.here).await, "5").await;
    let solo = scene.press(ANN, &scene.solo(scene.here).await, "5").await;
    let duel = scene.play(duel, "1").await;
    assert_eq!(scene.slash(ANN, scene.here, "board", json!({})).await.rows, solo.rows);
    let duel = scene.play(duel, "9").await;
    assert_eq!(scene.slash(ANN, scene.here, "board", json!({})).await.rows, duel.rows);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_board_that_only_its_player_sees_is_in_nobody_elses_way() {
    let mut scene = Scene::new().await;
    let place = scene.place(|place| place.has_bot = false);
    for (person, is_refused) in [(ANN, false), (BOB, false), (ANN, true)] {
        let guest = Person { permissions: permission::VIEW, ..person };
        let answer = scene.slash(guest, place, "tictactoe", json!({})).await;
        assert_eq!(answer.has_button("Resign"), !is_refused);
    }
    scene.end(&[]).await;
}

fn assert_no_translation_is_english(item: &serde_json::Value) {
    for field in ["name", "description"] {
        let translations = item[format!("{field}_localizations")].as_object();
        assert!(
            translations.iter().flat_map(|all| all.values()).all(|text| *text != item[field]),
            "{item}"
        );
    }
    let lists = ["options", "choices"].map(|list| item[list].as_array());
    lists.into_iter().flatten().flatten().for_each(assert_no_translation_is_english);
}
