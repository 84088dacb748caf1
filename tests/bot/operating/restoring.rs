//! `backup` and `restore`.

use std::fs;

use serde_json::json;

use crate::{
    scene::*,
    steps::*,
    tournaments::{PODIUM, SUMMONS},
};

pub async fn succeeds(launcher: &Launcher, args: &[&str]) -> String {
    let (code, output) = launcher.run(args, "").await;
    assert_eq!(code, 0, "{output}");
    output
}

async fn fails(launcher: &Launcher, args: &[&str], cause: &str) {
    let (code, output) = launcher.run(args, "").await;
    assert_has(&output, cause);
    assert_eq!((code, output.lines().count()), (1, 1), "{output}");
}

pub fn files(launcher: &Launcher) -> Vec<String> {
    let entries = fs::read_dir(launcher.path("")).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test]
async fn a_game_that_was_live_in_the_backup_gets_no_result_that_nobody_played() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "1 4 2 5").await;
    scene.slash(ANN, scene.channel(), "tictactoe", json!({ "opponent": EVE.id })).await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;
    let backup = fs::read(scene.launcher.path("old.db")).unwrap();
    assert_has(&scene.play(board, "3").await.text, "1500 → 1662");
    fails(&scene.launcher, &["restore", "old.db"], "stop the bot first").await;

    // A kill leaves the win only in the log.
    scene.bot.kill().await;
    assert_has(&succeeds(&scene.launcher, &["restore", "old.db"]).await, "unrated: 2");
    assert_eq!(fs::read(scene.launcher.path("old.db")).unwrap(), backup);
    scene.bot = scene.launcher.start().await;
    assert_has(&scene.bot.logged("starting").await, "games=0");
    scene.end(&[]).await;
    let called_off = "SELECT COUNT(*) FROM games
        WHERE state IN ('voided', 'cancelled') AND winner IS NULL AND deadline IS NULL";
    assert_eq!(scene.number(called_off).await, 2);
    let counted = "SELECT (SELECT COUNT(*) FROM results) + (SELECT COUNT(*) FROM ratings)";
    assert_eq!(scene.number(counted).await, 0);

    scene.launcher.set("DATABASE_URL", "sqlite://again.db");
    succeeds(&scene.launcher, &["restore", "tictactoe.db-replaced-1"]).await;
    scene.bot = scene.launcher.start().await;
    assert_has(&scene.slash(ANN, scene.here, "stats", json!({})).await.text, "won 1");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_restore_calls_off_series_and_tournaments_with_no_loss_ping_or_title() {
    let mut scene = Scene::new().await;
    let series = duel_with(&scene, scene.channel(), json!({ "best_of": 3 })).await;
    let slow = duel_with(&scene, scene.channel(), json!({ "clock": "1d" })).await;
    let mut cards = Vec::new();
    for (place, options) in [(scene.here, json!({})), (scene.channel(), json!({ "starts_in": 30 }))]
    {
        let card = scene.slash(ORGANISER, place, "tournament", options).await;
        for person in [ANN, BOB, EVE] {
            scene.press(person, &card, "Join").await;
        }
        cards.push((place, card));
    }
    scene.press(ORGANISER, &cards[0].1, "Start").await;
    let is_summons = |message: &Message| message.text.contains(SUMMONS);
    scene.until("a table", |world| world.messages.values().any(is_summons).then_some(())).await;
    scene.bot.stop().await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;

    let report = succeeds(&scene.launcher, &["restore", "old.db"]).await;
    assert_has(&report, "unrated: 3\nUnfinished tournaments cancelled: 2");
    let pings = scene.world().pings.len();
    change_and_start(&mut scene, "UPDATE tournaments SET starts_at = 1").await;
    // The running one may have posted its card again, below the round.
    for (place, _) in cards {
        let is_cancelled = |card: &Message| card.text.contains("was cancelled");
        let find = |world: &World| world.public_messages(place).into_iter().find(is_cancelled);
        assert!(scene.until("a cancelled card", find).await.rows.is_empty());
    }
    for board in [series, slow] {
        scene.until_text(&board, "called off").await;
    }
    let is_closed = |world: &World| world.threads(scene.here).iter().all(|thread| thread.archived);
    scene.until("archived threads", |world| is_closed(world).then_some(())).await;
    scene.end(&[]).await;
    assert!(scene.world().messages.values().all(|message| !message.text.contains(PODIUM)));
    assert_eq!(scene.world().pings.len(), pings);
    let consequences =
        "SELECT (SELECT COUNT(*) FROM results) + (SELECT SUM(is_winner) FROM entrants)
        + (SELECT COUNT(*) FROM games WHERE state <> 'voided')";
    assert_eq!(scene.number(consequences).await, 0);
}

#[tokio::test]
async fn restore_knows_that_the_bot_runs_even_if_its_database_was_deleted() {
    let mut scene = Scene::new().await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;
    fs::remove_file(scene.launcher.path("tictactoe.db")).unwrap();
    fails(&scene.launcher, &["restore", "old.db"], "stop the bot first").await;
    scene.bot.kill().await;
    succeeds(&scene.launcher, &["restore", "old.db"]).await;
}

#[tokio::test]
async fn an_old_backup_replaces_a_corrupt_database_and_every_replaced_file_is_kept() {
    let launcher = Launcher::new(&Discord::start().await, PROGRAM);
    fs::write(launcher.path("old.db"), include_bytes!("../../data/format-1.db")).unwrap();
    fs::write(launcher.path("tictactoe.db"), "").unwrap();
    fs::write(launcher.path("tictactoe.db-wal"), "the log").unwrap();
    assert_has(&succeeds(&launcher, &["restore", "old.db"]).await, "unrated: 3");
    assert_eq!(fs::read(launcher.path("tictactoe.db-replaced-1-wal")).unwrap(), b"the log");

    let notes = b"my notes\n".repeat(99);
    fs::write(launcher.path("tictactoe.db"), &notes).unwrap();
    fails(&launcher, &["backup", "new.db"], "it is corrupt").await;
    assert_has(&succeeds(&launcher, &["restore", "old.db"]).await, "tictactoe.db-replaced-2");
    assert_eq!(fs::read(launcher.path("tictactoe.db-replaced-2")).unwrap(), notes);
    assert_has(&succeeds(&launcher, &["doctor"]).await, "sound and up to date");
}

#[tokio::test]
async fn a_bad_backup_or_restore_fails_in_one_line_and_changes_nothing() {
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    fails(&launcher, &["backup", "new.db"], "there is no database at tictactoe.db").await;
    let database = include_bytes!("../../data/format-3.db");
    fs::write(launcher.path("tictactoe.db"), database).unwrap();
    fs::write(launcher.path("empty.db"), "").unwrap();
    fs::write(launcher.path("torn.db"), &database[..database.len() / 2]).unwrap();
    let before = files(&launcher);
    for (args, cause) in [
        (["restore", "nothing.db"], "there is no backup at nothing.db"),
        (["restore", "empty.db"], "not a database of this bot"),
        (["restore", "torn.db"], "it is corrupt"),
        (["restore", "./tictactoe.db"], "is the database itself"),
        (["backup", "no/such.db"], "its folder does not exist"),
    ] {
        fails(&launcher, &args, cause).await;
        assert_eq!(files(&launcher), before);
    }
    assert_eq!(fs::read(launcher.path("tictactoe.db")).unwrap(), database);
    launcher.set("DATABASE_URL", "sqlite::memory:");
    fails(&launcher, &["restore", "tictactoe.db"], "database_url is not one").await;
}
