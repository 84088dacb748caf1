//! Nothing shown is lost: kills, a failing database, and databases from other releases.

use std::fs;

use serde_json::json;

use crate::scene::*;

#[tokio::test]
async fn everything_works_on_after_a_kill_and_downtime_costs_nothing() {
    let mut scene = Scene::new().await;
    let duel = scene.play(scene.duel(scene.here).await, "5 1").await;
    let invitation =
        scene.slash(ANN, scene.channel(), "tictactoe", json!({ "opponent": BOB.id })).await;
    let by_button = scene.channel();
    let by_reaction = scene.channel();
    let first = scene.resign(ANN, &scene.solo(by_button).await).await;
    let second = scene.finish(scene.solo(by_reaction).await).await;
    scene.bot.kill().await;
    scene.sql("UPDATE games SET deadline = 1 WHERE deadline IS NOT NULL").await;
    scene.bot = scene.launcher.start().await;

    assert_private(&scene.ask(EVE, json!({})).await, "are playing here");
    assert_eq!(scene.play(duel, "9").await.marks(), "..X.X.O..");
    assert!(scene.press(BOB, &invitation, "Accept").await.has_button("5"));
    assert!(scene.press(ANN, &first, "Play again").await.has_button("5"));
    scene.react(ANN, &second);
    assert!(scene.message_number(by_reaction, 2).await.has_button("5"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_locked_or_missing_database_refuses_the_press_until_it_is_back() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5").await;
    let mut other = scene.database().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    assert_private(&scene.press(BOB, &board, "1").await, "nothing changed");
    sqlx::raw_sql("ROLLBACK").execute(&mut other).await.unwrap();

    let file = scene.launcher.path("tictactoe.db");
    let aside = scene.launcher.path("aside");
    fs::rename(&file, &aside).unwrap();
    assert_private(&scene.press(BOB, &board, "2").await, "nothing changed");
    assert_private(&scene.solo(scene.channel()).await, "nothing changed");
    fs::rename(&aside, &file).unwrap();
    assert_eq!(scene.play(board, "3").await.marks(), "....X...O");
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games WHERE moves = 'b2 c1'").await, 1);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_the_press_until_there_is_room() {
    let mut scene = Scene::with(&[("TICTACTOE_HTTP_ADDR", "0")]).await;
    scene.bot.logged("every shard is connected").await;
    let board = scene.play(scene.duel(scene.here).await, "1 4 2 5").await;
    scene.limit_file_size("1");
    assert_private(&scene.press(ANN, &board, "3").await, "nothing changed");
    assert_eq!(scene.health().await, 503);
    scene.limit_file_size("unlimited");
    assert_eq!(scene.health().await, 200);
    assert_has(&scene.play(board, "3").await.text, "1500 → 1662");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_corrupt_or_newer_database_stops_the_start_and_is_left_alone() {
    let mut scene = Scene::new().await;
    scene.solo(scene.here).await;
    scene.end(&[]).await;
    let file = scene.launcher.path("tictactoe.db");
    let mut torn = fs::read(&file).unwrap();
    torn[4096..].fill(0x55);
    let mut db = scene.database().await;
    sqlx::raw_sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2")
        .execute(&mut db)
        .await
        .unwrap();
    sqlx::Connection::close(db).await.unwrap();
    for (bytes, cause) in [
        (fs::read(&file).unwrap(), "newer release"),
        (torn, "corrupt"),
        (b"my notes\n".repeat(99), "corrupt"),
    ] {
        fs::write(&file, &bytes).unwrap();
        let (code, output) = scene.launcher.run(&[], "").await;
        assert_has(&output, cause);
        assert!(code != 0 && fs::read(&file).unwrap() == bytes);
    }
}

#[tokio::test]
async fn one_unreadable_game_does_not_stop_the_rest() {
    let mut scene = Scene::new().await;
    let broken = scene.press(ANN, &scene.solo(scene.here).await, "5").await;
    let sound = scene.duel(scene.channel()).await;
    scene.sql("UPDATE games SET moves = 'b2 b2' WHERE level IS NOT NULL").await;
    scene.crash_and_restart().await;
    assert_private(&scene.press(ANN, &broken, "Resign").await, "don't have that game");
    assert_eq!(mark_count(&scene.play(sound, "5").await), 1);
    assert!(scene.solo(scene.here).await.has_button("5"));
    scene.end(&[]).await;
}

async fn launch_on(database: &[u8]) -> Scene {
    let mut scene = Scene::new().await;
    scene.bot.stop().await;
    fs::write(scene.launcher.path("tictactoe.db"), database).unwrap();
    start_with_old_boards(&mut scene).await;
    scene
}

/// The bot looks at the boards of live games as it starts, so they must be there.
pub async fn start_with_old_boards(scene: &mut Scene) {
    let live = "SELECT guild_id, channel_id, message_id FROM games WHERE ended_at IS NULL";
    let mut db = scene.database().await;
    let boards: Vec<(u64, u64, u64)> = sqlx::query_as(live).fetch_all(&mut db).await.unwrap();
    sqlx::Connection::close(db).await.unwrap();
    for (guild, channel, id) in boards {
        place_in(scene, guild, channel);
        scene.world().keep_message(&Message { id, channel, ..Message::default() });
    }
    scene.bot = scene.launcher.start().await;
}

pub fn place_in(scene: &Scene, guild: u64, channel: u64) -> Place {
    scene.place(|place| (place.guild, place.channel) = (Some(guild), channel))
}

/// Presses a button that an earlier release posted, and returns the answer's text.
pub async fn press_old(
    scene: &Scene,
    by: Person,
    place: Place,
    id: u64,
    custom_id: &str,
) -> String {
    let board = Message { id, channel: place.channel, ..Message::default() };
    scene.world().keep_message(&board);
    scene.send_press(by, &board, custom_id).await.unwrap().message.text
}

/// Written by the bot before it had ratings: two finished games, two live ones and two invitations.
#[tokio::test]
async fn a_database_of_format_1_opens_whole_and_its_buttons_work() {
    let [alice, bob] = [1585929546274701312, 1585929546278895616].map(Person::new);
    let mut scene = launch_on(include_bytes!("../data/format-1.db")).await;
    let place = |channel| place_in(&scene, 1585929546249535488, channel);
    for (person, channel, id, custom_id, expected) in [
        (
            bob,
            1585929546262118400,
            1585929554801721344,
            "g1:1885534128449070946:2:move:c3",
            "| . | O | . |",
        ),
        (
            alice,
            1585929546266312704,
            1585929556366196736,
            "g1:1885534128839241133:2:pick:b2",
            ">, your move",
        ),
        (
            bob,
            1585929546270507008,
            1585929557028896768,
            "g1:1885534129005928829:0:accept",
            "Pick a small board",
        ),
        (
            alice,
            1585929546257924096,
            1585929551421112320,
            "g1:1885534127603156969:7:again",
            "> 1–0 ⭕ <@1585929546278895616>",
        ),
    ] {
        assert_has(&press_old(&scene, person, place(channel), id, custom_id).await, expected);
    }
    let stats = scene.slash(alice, place(1), "stats", json!({})).await;
    assert_has(&stats.text, "Against people: won 1, drew 0, lost 0 · wins in a row: 1, best: 1");
    assert_has(&stats.text, "Computer (expert): won 0, drew 0, lost 1");
    assert!(scene.slash(alice, place(2), "history", json!({})).await.has_button("2"));
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games").await, 7);
}

/// A server with its own emoji, one rated duel, and another that is a move from its end.
#[tokio::test]
async fn a_database_of_format_2_opens_whole_and_its_buttons_work() {
    let [alice, bob] = [1585947323748319232, 1585947323752513536].map(Person::new);
    let mut scene = launch_on(include_bytes!("../data/format-2.db")).await;
    let [finished, live] = [1585947323739930624, 1585947323744124928]
        .map(|channel| place_in(&scene, 1585947323735736320, channel));
    let again = "g1:1885538571640058891:6:again";
    let win = "g1:1885538571698068078:5:move:c1";
    // An idle rating grows less certain, and then moves further.
    scene.sql("UPDATE ratings SET rated_at = unixepoch() * 1000").await;
    assert_has(&press_old(&scene, bob, finished, 1585947327565135872, again).await, "1500 → 1662");
    assert_has(&press_old(&scene, alice, live, 1585947327812599808, win).await, "1662 → 1720");
    let stats = scene.slash(alice, live, "stats", json!({})).await;
    assert_has(&stats.text, "Against people: won 2, drew 0, lost 0 · wins in a row: 2, best: 2");
    assert_has(&scene.slash(bob, live, "tictactoe", json!({})).await.text, "🐱");
    scene.end(&[]).await;
}

/// Written by a bot that was killed halfway through erasing the loser of its one duel.
#[tokio::test]
async fn a_database_of_format_3_opens_whole_and_its_erasure_goes_on() {
    let bob = Person::new(1586020757341732864);
    let mut scene = launch_on(include_bytes!("../data/format-3.db")).await;
    scene.bot.logged("erasure is now done").await;
    let place = place_in(&scene, 1586020757333344256, 1586020759656988672);
    assert_has(&scene.slash(bob, place, "leaderboard", json!({})).await.text, "1662");
    assert_has(&scene.slash(bob, place, "history", json!({})).await.text, "(former player)");
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games").await, 1);
    let file = fs::read(scene.launcher.path("tictactoe.db")).unwrap();
    assert!(!file.windows(8).any(|bytes| bytes == 1586020757337538560_u64.to_be_bytes()));
}

#[tokio::test]
async fn a_backup_of_a_live_database_can_be_restored() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    assert_eq!(scene.launcher.run(&["backup", "it's safe.db"], "").await.0, 0);
    assert_has(&scene.launcher.run(&["backup", "it's safe.db"], "").await.1, "already exists");
    scene.bot.kill().await;
    for file in ["tictactoe.db", "tictactoe.db-wal", "tictactoe.db-shm"] {
        fs::remove_file(scene.launcher.path(file)).unwrap();
    }
    fs::copy(scene.launcher.path("it's safe.db"), scene.launcher.path("tictactoe.db")).unwrap();
    scene.bot = scene.launcher.start().await;
    assert_eq!(scene.play(board, "9").await.marks(), "..X.X.O..");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_board_holds_its_channel_even_if_saving_its_message_failed() {
    let mut scene = Scene::new().await;
    scene
        .sql("CREATE TRIGGER refuse BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'no'); END")
        .await;
    let board = scene.solo(scene.here).await;
    scene.bot.logged("the database failed").await;
    scene.sql("DROP TRIGGER refuse").await;
    assert_private(&scene.ask(BOB, json!({})).await, "are playing here");
    scene.react(ANN, &scene.resign(ANN, &board).await);
    assert!(scene.message_number(scene.here, 2).await.has_button("5"));
    scene.end(&[]).await;
}
