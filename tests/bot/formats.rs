//! What was live in a database of format 3, 4 or 5 carries on from the buttons that were posted for it.

use std::fs;

use serde_json::json;

use crate::{
    operating::erasure::holders,
    postgres::new_database,
    scene::*,
    steps::*,
    storage::{place_in, press_old, start_with_old_boards},
    tournaments::PODIUM,
};

/// An attempt can be finished only until the day after its own. The schedule repeats every 1,099
/// days, so this far-off day has the same puzzle as the day of format 4's file.
const OPEN_DAY: u32 = 20_813 + 100 * 1099;

/// The file of format 3 has no live game, so it is given that of format 2, whose table is the same.
#[tokio::test]
async fn a_duel_that_is_live_in_format_3_carries_on() {
    let mut scene = Scene::new().await;
    scene.bot.stop().await;
    let donor = scene.launcher.path("donor.db");
    fs::write(&donor, include_bytes!("../data/format-2.db")).unwrap();
    fs::write(scene.launcher.path("tictactoe.db"), include_bytes!("../data/format-3.db")).unwrap();
    let place = place_in(&scene, 1585947323735736320, 1585947323744124928);
    let copy = "INSERT INTO games SELECT * FROM donor.games WHERE state = 'playing'";
    scene.sql(&format!("ATTACH '{}' AS donor; {copy}", donor.display())).await;
    start_with_old_boards(&mut scene).await;
    let alice = Person::new(1585947323748319232);
    let win = "g1:1885538571698068078:5:move:c1";
    assert_has(&press_old(&scene, alice, place, 1585947327812599808, win).await, "1500 → 1662");
    scene.end(&[]).await;
}

/// A slow game with its ping, a series and a tournament that are each a move from their end, a
/// finished tournament, attempts at puzzle 6, a puzzle channel, an outage and waiting webhooks.
#[tokio::test]
async fn everything_that_is_live_in_format_4_carries_on() {
    let mut scene = Scene::new().await;
    scene.bot.stop().await;
    fs::write(scene.launcher.path("tictactoe.db"), include_bytes!("../data/format-4.db")).unwrap();
    let [daily, slow, series, home, thread] = [
        1258291200004194305,
        1258291200075497473,
        1258291200079691777,
        1258291200088080385,
        1258291200318767104,
    ]
    .map(|channel| place_in(&scene, 1258291200004194304, channel));
    let solve = format!("z2:{OPEN_DAY}");
    let presses = [
        (BOB, daily, 1, solve.as_str(), "Right!"),
        (ANN, slow, 1258291200096468992, "g1:1885639739560046517:3:move:a3", "(X)"),
        (ANN, series, 1258291200146800640, "g1:1885639739595698103:5:move:c1", "wins the series"),
        (ANN, thread, 1258291200360710144, "g1:1885639740240572349:4:move:c1", " wins"),
    ];
    // The bot redraws the boards as it starts, so they must be there.
    for (_, place, id, ..) in presses {
        scene.world().keep_message(&Message { id, channel: place.channel, ..Message::default() });
    }
    // The stand-in counts its ids from where it did for that file.
    (0..100).for_each(|_| _ = scene.world().new_id());
    let keep_open = format!("UPDATE attempts SET puzzle = {OPEN_DAY} WHERE user_id = {}", BOB.id);
    change_and_start(&mut scene, &keep_open).await;
    for (by, place, id, custom_id, expected) in presses {
        assert_has(&press_old(&scene, by, place, id, custom_id).await, expected);
    }
    until_post(&scene, home, PODIUM).await;
    let stats = scene.slash(ANN, home, "stats", json!({})).await.text;
    assert_has(&stats, "Tournaments won: 2");
    assert_has(&stats, "(best 1)");
    scene.bot.stop().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn format_4_is_imported_into_postgres_whole() {
    let mut scene = Scene::new().await;
    scene.bot.stop().await;
    scene.launcher.set("DATABASE_URL", new_database("format").await);
    fs::write(scene.launcher.path("old.db"), include_bytes!("../data/format-4.db")).unwrap();
    let (code, report) = scene.launcher.run(&["import", "old.db"], "").await;
    assert_eq!(code, 0, "{report}");
    for line in ["attempts: 3 rows", "tournaments: 2 rows", "entrants: 4 rows", "outbox: 7 rows"] {
        assert_has(&report, line);
    }
    // The bot fetches the slow game's board as it starts, so it must be there.
    let channel = place_in(&scene, 1258291200004194304, 1258291200075497473).channel;
    let board = Message { id: 1258291200096468992, channel, ..Message::default() };
    scene.world().keep_message(&board);
    scene.bot = scene.launcher.start().await;
    let place = place_in(&scene, 1258291200004194304, 1);
    assert_has(&scene.slash(ANN, place, "stats", json!({})).await.text, "Tournaments won: 1");
    assert_has(&scene.slash(ANN, place, "games", json!({})).await.text, "/1258291200096468992");
    scene.bot.stop().await;
}

/// A duel and a tournament that are each a move from their end, and the erasure of someone who beat
/// Bob, which had not yet reached that game.
#[tokio::test]
async fn a_duel_a_tournament_and_an_erasure_carry_on_from_format_5() {
    let gone = Person::new(844_444_444_444_444_444);
    let mut scene = Scene::new().await;
    scene.bot.stop().await;
    fs::write(scene.launcher.path("tictactoe.db"), include_bytes!("../data/format-5.db")).unwrap();
    assert_eq!(holders(&scene.launcher, gone), ["tictactoe.db"]);
    let [home, duel, thread] = [1258291200004194305, 1258291200012582913, 1258291200138412032]
        .map(|channel| place_in(&scene, 1258291200004194304, channel));
    // The stand-in counts its ids from where it did for that file.
    (0..100).for_each(|_| _ = scene.world().new_id());
    start_with_old_boards(&mut scene).await;
    scene.bot.logged("erasure is now done").await;
    for (by, place, id, custom_id) in [
        (ANN, duel, 1258291200079691776, "g1:1886300495110717467:5:move:c1"),
        (BOB, thread, 1258291200180355072, "g1:1886300495443116066:4:move:c1"),
    ] {
        assert_has(&press_old(&scene, by, place, id, custom_id).await, " → ");
    }
    until_post(&scene, home, PODIUM).await;
    assert_has(&scene.slash(BOB, home, "history", json!({})).await.text, "(former player)");
    scene.bot.stop().await;
    assert_eq!(holders(&scene.launcher, gone), [""; 0]);
}
