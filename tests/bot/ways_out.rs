//! Nobody gains from a game that they did not finish.

use serde_json::{Value, json};

use crate::{postgres::new_database, puzzles::*, scene::*, steps::*, tournaments};

async fn duel(scene: &Scene, host: Person, guest: Person, mut options: Value) -> Message {
    options["open"] = true.into();
    scene.press(guest, &scene.ask(host, options).await, "Join").await
}

fn second(board: &Message) -> Person {
    if to_move(board).unwrap().id == ANN.id { BOB } else { ANN }
}

async fn resign(scene: &Scene, by: Person, place: Place, board: &Message) -> Message {
    scene.slash(by, place, "resign", json!({})).await;
    scene.until_message(board.id, |board| board.has_button("Review")).await
}

#[tokio::test]
async fn in_a_series_or_a_pairing_a_resignation_is_rated_before_a_first_move_too() {
    let mut scene = Scene::new().await;
    let first = duel(&scene, ANN, BOB, json!({ "best_of": 3, "first": "me" })).await;
    let next = board_after(&scene, scene.here, &play_out(&scene, first).await).await;
    assert_has(&resign(&scene, ANN, scene.here, &next).await.text, "1662 → ");

    let place = scene.channel();
    tournaments::start(&scene, place, &[ANN, BOB], 1).await;
    let started = |world: &World| {
        let thread = world.threads(place).pop()?.place;
        Some((thread, live_boards(world, thread).pop()?))
    };
    let (thread, board) = scene.until("the pairing", started).await;
    assert_has(&resign(&scene, second(&board), thread, &board).await.text, "1500 → 1338");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_forfeit_is_rated_unless_its_player_never_moved_in_the_series() {
    let mut scene = Scene::new().await;
    let options = json!({ "best_of": 3, "first": "me" });
    let first = duel(&scene, ANN, BOB, options.clone()).await;
    let forfeited = board_after(&scene, scene.here, &play_out(&scene, first).await).await;
    let no_show = move_on(&scene, &duel_with(&scene, scene.channel(), options).await).await;
    scene.restart_with_clocks(1).await;
    assert_has(&scene.until_text(&forfeited, "never moved").await.text, "1338 → ");
    assert!(!scene.until_text(&no_show, "never moved").await.text.contains('→'));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_series_is_rated_as_a_whole_and_counts_as_a_whole_towards_the_cap() {
    let mut scene = Scene::new().await;
    scene.shorten_rate_limits();
    for _ in 0..4 {
        play_out(&scene, scene.duel(scene.here).await).await;
    }
    let mut board = duel(&scene, ANN, BOB, json!({ "best_of": 3 })).await;
    for game in 1..=3 {
        let over = play_out(&scene, board.clone()).await;
        assert_has(&over.text, "→");
        if game < 3 {
            board = board_after(&scene, scene.here, &over).await;
        }
    }
    let elsewhere = scene.channel();
    let options = json!({ "best_of": 5, "clock": "1d" });
    assert_has(&duel_with(&scene, elsewhere, options.clone()).await.text, "Rated");
    assert_has(&duel_with(&scene, elsewhere, options).await.text, "limit of 5 a day");
    scene.end(&[]).await;
}

async fn the_toss_stands(mut scene: Scene) {
    const STANDS: &str = "goes second";
    let toss = json!({});
    let board = duel(&scene, ANN, BOB, toss.clone()).await;
    let loser = second(&board);
    let mut over = resign(&scene, loser, scene.here, &board).await;
    for _ in 0..3 {
        let asked = scene.press(ANN, &over, "Play again").await;
        let again = scene.press(BOB, &asked, "Play again").await;
        assert_eq!(second(&again).id, loser.id);
        assert_has(&again.text, STANDS);
        over = resign(&scene, loser, scene.here, &again).await;
    }
    scene.crash_and_restart().await;
    assert_eq!(export(&scene, loser).await["lost_tosses"][0]["variant"], "classic");

    // It is for one game in one server, and a casual game neither follows it nor clears it.
    let own_start = json!({ "first": "me" });
    for options in
        [json!({ "first": "me", "game": "4x4" }), json!({ "first": "me", "rated": false })]
    {
        let board = duel(&scene, loser, EVE, options).await;
        assert_eq!(to_move(&board).unwrap().id, loser.id);
        resign(&scene, loser, scene.here, &move_on(&scene, &move_on(&scene, &board).await).await)
            .await;
    }
    let board = duel(&scene, loser, EVE, own_start.clone()).await;
    assert_eq!(to_move(&board).unwrap().id, EVE.id);
    play_out(&scene, board).await;
    let board = duel(&scene, loser, EVE, own_start).await;
    assert!(to_move(&board).unwrap().id == loser.id && !board.text.contains(STANDS));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_lost_toss_stands_until_a_rated_game_is_played() {
    the_toss_stands(Scene::new().await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_lost_toss_stands_on_postgres() {
    the_toss_stands(Scene::with(&[("DATABASE_URL", &new_database("toss").await)]).await).await;
}

#[tokio::test]
async fn each_toss_that_is_lost_in_games_side_by_side_stands() {
    let mut scene = Scene::new().await;
    let mut games = Vec::new();
    for _ in 0..3 {
        let place = scene.channel_beside(scene.here);
        let invitation = scene.slash(ANN, place, "tictactoe", json!({ "open": true })).await;
        games.push((place, scene.press(BOB, &invitation, "Join").await));
    }
    let lost = |by: Person| games.iter().filter(|(_, board)| second(board).id == by.id).count();
    let loser = if lost(ANN) >= 2 { ANN } else { BOB };
    for (place, board) in &games {
        resign(&scene, loser, *place, board).await;
    }
    for played in 0..=lost(loser) {
        let board = duel(&scene, loser, EVE, json!({ "first": "me" })).await;
        assert_eq!(to_move(&board).unwrap().id == loser.id, played == lost(loser));
        play_out(&scene, board).await;
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_later_game_of_a_series_in_which_both_move_clears_its_toss() {
    let mut scene = Scene::new().await;
    let board = duel(&scene, ANN, BOB, json!({ "best_of": 3 })).await;
    let loser = second(&board);
    let over = resign(&scene, loser, scene.here, &board).await;
    assert_eq!(export(&scene, loser).await["lost_tosses"][0]["tosses"], 1);
    play_out(&scene, board_after(&scene, scene.here, &over).await).await;
    assert_eq!(export(&scene, loser).await["lost_tosses"], json!([]));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_toss_that_is_left_to_lapse_stands_and_outlasts_an_erasure() {
    let mut scene = Scene::new().await;
    let board = duel(&scene, ANN, BOB, json!({})).await;
    let loser = second(&board);
    move_on(&scene, &board).await;
    scene.restart_with_clocks(1).await;
    scene.until_text(&board, "called off").await;
    erase(&scene, loser).await;
    assert_eq!(export(&scene, loser).await["lost_tosses"], json!([]));
    scene.sql("UPDATE erased SET erased_at = erased_at - 2 * 86400000").await;
    let board = duel(&scene, loser, EVE, json!({ "first": "me" })).await;
    assert_eq!(to_move(&board).unwrap().id, EVE.id);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_duel_in_a_private_thread_is_casual_and_says_why() {
    let mut scene = Scene::new().await;
    let thread = scene.place(|place| place.kind = 12);
    scene.add_bot_to(thread);
    let invitation = scene.slash(ANN, thread, "tictactoe", json!({ "opponent": BOB.id })).await;
    assert_has(&invitation.text, "thread is private");
    let over = play_out(&scene, scene.press(BOB, &invitation, "Accept").await).await;
    assert!(over.text.contains("thread is private") && !over.text.contains('→'));
    let again = scene.press(BOB, &scene.press(ANN, &over, "Play again").await, "Play again").await;
    assert_has(&again.text, "thread is private");
    let card = scene.slash(ORGANISER, thread, "tournament", json!({})).await;
    assert_has(&card.text, "this thread is private");
    scene.end(&[]).await;
}

#[tokio::test]
async fn the_channel_is_told_of_a_game_whose_board_kept_being_deleted() {
    let mut scene = Scene::new().await;
    scene.shorten_rate_limits();
    let mut board = scene.play(scene.duel(scene.here).await, "5 1").await;
    let delete = async |board: &Message| {
        scene.delete_message(board);
        // Asking for a game here makes the bot fetch the board that is in the way.
        scene.ask(EVE, json!({})).await;
    };
    // Each move shows that the bot has heard of the new board.
    for key in ["9", "7", "4", "6", "2"] {
        delete(&board).await;
        board = scene.play(board_after(&scene, scene.here, &board).await, key).await;
    }
    delete(&board).await;
    let told = until_post(&scene, scene.here, "kept being deleted").await;
    assert_eq!(told.mentions.len(), 2);
    end_allowing(&mut scene, &["unknown message"]).await;
    assert!(scene.world().pings.is_empty());
}

#[tokio::test]
async fn a_deleted_board_is_back_before_the_ping_that_links_to_it() {
    let mut scene = Scene::new().await;
    let board =
        scene.play(duel_with(&scene, scene.here, json!({ "clock": "1d" })).await, "5").await;
    scene.bot.stop().await;
    scene.delete_message(&board);
    change_and_start(&mut scene, crate::slow::LOOK_AWAY).await;
    let new = board_after(&scene, scene.here, &board).await;
    until_post(&scene, scene.here, &link_to(&new)).await;
    end_allowing(&mut scene, &["unknown message"]).await;
}

#[tokio::test]
async fn a_draw_offer_stands_through_its_senders_own_move() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    let moved = scene.play(scene.press(ANN, &board, "Offer draw").await, "9").await;
    assert_has(&moved.text, "offers a draw");
    assert_has(&scene.press(BOB, &moved, "Accept draw").await.text, "agreed on a draw");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_hundred_invitations_crowd_out_no_game() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5").await;
    for number in 1..=101 {
        let options = json!({ "opponent": ANN.id });
        scene.slash(Person::new(EVE.id + number), scene.channel(), "tictactoe", options).await;
    }
    let list = scene.slash(ANN, scene.here, "games", json!({})).await;
    assert_has(&scene.until_text(&list, "<t:").await.text, &link_to(&board));
    assert_private(&scene.slash(ANN, scene.here, "resign", json!({})).await, "called off");
    scene.end(&[]).await;
}

#[tokio::test]
async fn after_an_erasure_todays_puzzle_is_only_practice() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        let solution = Solution::of_today(&scene.launcher).await;
        solve(&scene, ANN, &solution).await;
        erase(&scene, ANN).await;
        let solved = solve(&scene, ANN, &solution).await;
        assert_private(&solved, "Practice puzzle");
        assert!(solved.text.contains("Solved!") && !solved.has_button("Share"));
        assert!(!scene.slash(ANN, scene.here, "stats", json!({})).await.text.contains("streak"));
        assert_private(&scene.press(ANN, &solved, "Practice").await, "Practice puzzle");
        scene.sql("UPDATE erased SET erased_at = erased_at - 86400000").await;
        assert_private(&open_puzzle(&scene, ANN).await, "Puzzle #");
        scene.end(&[]).await;
    })
    .await;
}
