//! What is erased stays erased, in every file that the bot makes.

use std::fs;

use serde_json::json;
use sqlx::{ConnectOptions, Connection, Executor, sqlite::SqliteConnectOptions};

use super::restoring::{files, succeeds};
use crate::{scene::*, steps::*};

const JOURNAL: &str = "tictactoe.db-erasures";

/// The files of the bot's folder that hold this person's id, as text or as eight bytes.
pub fn holders(launcher: &Launcher, person: Person) -> Vec<String> {
    let forms = [person.id.to_be_bytes().to_vec(), person.id.to_string().into_bytes()];
    let holds = |name: &String| {
        // Another program reads it: closing it here would drop this one's SQLite locks on it.
        let bytes =
            std::process::Command::new("cat").arg(launcher.path(name)).output().unwrap().stdout;
        forms.iter().any(|form| bytes.windows(form.len()).any(|part| part == form))
    };
    files(launcher).into_iter().filter(holds).collect()
}

/// Ann beats Bob, `old.db` is made, and Ann erases her data.
async fn erased_after_a_backup() -> Scene {
    let scene = Scene::new().await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.solo(scene.here).await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;
    erase(&scene, ANN).await;
    scene
}

#[tokio::test]
async fn an_erasure_is_complete_when_it_is_announced_and_outlives_a_restore() {
    let mut scene = erased_after_a_backup().await;
    assert_eq!(holders(&scene.launcher, ANN), ["old.db"]);
    scene.bot.kill().await;
    let report = succeeds(&scene.launcher, &["restore", "old.db"]).await;
    assert!(report.contains("erased again: 1") && !report.contains("Warning"), "{report}");
    assert_eq!(holders(&scene.launcher, ANN), ["old.db"]);

    scene.bot = scene.launcher.start().await;
    // A restart skips the rest that follows the restore's own `VACUUM`.
    scene.bot.logged("erasure is now done").await;
    scene.crash_and_restart().await;
    assert_has(&scene.slash(BOB, scene.here, "history", json!({})).await.text, "(former player)");
    assert!(holders(&scene.launcher, BOB).contains(&"tictactoe.db-replaced-1".into()));
    erase(&scene, BOB).await;
    assert_eq!(holders(&scene.launcher, BOB), ["old.db"]);
    scene.end(&[]).await;
}

#[tokio::test]
async fn an_erasure_outlives_a_backup_that_is_copied_into_place_and_spares_later_games() {
    let mut scene = erased_after_a_backup().await;
    scene.finish(scene.solo(scene.channel()).await).await;
    succeeds(&scene.launcher, &["backup", "new.db"]).await;
    for (backup, games) in [("old.db", 0), ("new.db", 1)] {
        scene.bot.stop().await;
        fs::copy(scene.launcher.path(backup), scene.launcher.path("tictactoe.db")).unwrap();
        scene.bot = scene.launcher.start().await;
        let own = format!("SELECT COUNT(*) FROM games WHERE host_id = {}", ANN.id);
        assert_eq!(scene.number(&own).await, games, "{backup}");
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_journal_that_is_missing_damaged_or_foreign_is_reported_and_loses_no_game() {
    let mut scene = erased_after_a_backup().await;
    scene.bot.stop().await;
    let journal = fs::read_to_string(scene.launcher.path(JOURNAL)).unwrap();
    let (heading, rest) = journal.split_once('\n').unwrap();
    let foreign = format!("{}{}\n{rest}", &heading[..heading.len() - 32], "7".repeat(32));
    for (text, erased, warning) in [
        (Some(format!("\u{feff}{}", journal.replace('\n', "\r\n"))), 1, None),
        (Some(journal[..journal.len() - 3].into()), 1, Some("cut short")),
        (Some(journal[..journal.len() - 9].into()), 0, Some("cut short")),
        (Some("my notes".into()), 0, Some("damaged")),
        (Some(foreign), 0, Some("belongs to another database")),
        (None, 0, Some("was not found")),
    ] {
        // Or `restore` would learn of the erasure from the database that it replaces.
        fs::remove_file(scene.launcher.path("tictactoe.db")).unwrap();
        fs::remove_file(scene.launcher.path(JOURNAL)).unwrap();
        text.into_iter().for_each(|text| fs::write(scene.launcher.path(JOURNAL), text).unwrap());
        let report = succeeds(&scene.launcher, &["restore", "old.db"]).await;
        assert_has(&report, &format!("erased again: {erased}"));
        assert_eq!(report.contains("Warning"), warning.is_some(), "{report}");
        scene.bot = scene.launcher.start().await;
        if let Some(warning) = warning {
            assert_has(&report, warning);
            // A database that knows of no erasure does not miss its journal.
            assert_eq!(scene.bot.log().contains(warning), warning != "was not found");
        }
        scene.bot.stop().await;
        assert_eq!(scene.number("SELECT COUNT(*) FROM games").await, 2 - erased);
    }
}

#[tokio::test]
async fn an_upgrade_keeps_a_copy_in_the_old_format_and_erasure_reaches_it() {
    let formats: [(&[u8], _, _); 2] = [
        (include_bytes!("../../data/format-1.db"), 1, Person::new(1585929546274701312)),
        (include_bytes!("../../data/format-4.db"), 4, ANN),
    ];
    for (database, format, person) in formats {
        let discord = Discord::start().await;
        let launcher = Launcher::new(&discord, PROGRAM);
        fs::write(launcher.path("tictactoe.db"), database).unwrap();
        let mut scene = Scene::launch(discord, launcher).await;
        let copy = format!("tictactoe.db-format-{format}");
        assert_has(&scene.bot.logged("upgrading").await, &copy);
        assert!(holders(&scene.launcher, person).contains(&copy));
        erase(&scene, person).await;
        assert_eq!(holders(&scene.launcher, person), [""; 0]);
        scene.bot.stop().await;

        fs::rename(scene.launcher.path(&copy), scene.launcher.path("tictactoe.db")).unwrap();
        assert_eq!(scene.number("SELECT MAX(version) FROM _sqlx_migrations").await, format);
        assert!(scene.number("SELECT COUNT(*) FROM games").await > 1);
        assert_has(&succeeds(&scene.launcher, &["doctor"]).await, "is sound");
    }
}

/// About 4 MB of other people's rows.
const FILLING: &str =
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60000)
    INSERT INTO attempts (user_id, puzzle, guild_id, moves, misses, is_solved)
    SELECT i * 7919 % 100003, 1, i, 'a1 b2 c3 a2 b3', 0, 0 FROM n";

#[tokio::test]
async fn an_erasure_leaves_a_file_with_auto_vacuum_sound() {
    let mut scene = Scene::new().await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.bot.stop().await;
    // Such a file has pages of pointers, which can look like pages of a tree.
    change_and_start(&mut scene, &format!("PRAGMA auto_vacuum = FULL; VACUUM; {FILLING}")).await;
    erase(&scene, ANN).await;
    assert_eq!(holders(&scene.launcher, ANN), [""; 0]);
    scene.end(&[]).await;
    let faults = "SELECT COUNT(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok'";
    assert_eq!(scene.number(faults).await, 0);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_no_room_on_the_disk_an_erasure_says_so_and_finishes_later() {
    let mut scene = Scene::new().await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.bot.stop().await;
    change_and_start(&mut scene, &format!("{FILLING}; PRAGMA wal_checkpoint(TRUNCATE)")).await;
    scene.limit_file_size("2000000");
    ask_to_erase(&scene, ANN).await;
    scene.bot.logged("room on the disk").await;
    scene.bot.kill().await;
    change_and_start(&mut scene, "UPDATE outbox SET due_at = 0").await;
    scene.bot.logged("erasure is now done").await;
    assert_eq!(holders(&scene.launcher, ANN), [""; 0]);
    scene.bot.stop().await;
}

#[tokio::test]
async fn a_reader_that_never_lets_go_holds_up_only_the_last_traces() {
    let mut scene = Scene::new().await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.bot.stop().await;
    fs::copy(scene.launcher.path("tictactoe.db"), scene.launcher.path(REPLACED)).unwrap();
    scene.bot = scene.launcher.start().await;
    let mut reader = scene.database().await;
    reader.execute("BEGIN; SELECT * FROM games").await.unwrap();
    let answer = ask_to_erase(&scene, ANN).await;
    scene.until_text(&answer, "has been deleted. Its last traces").await;
    assert!(!holders(&scene.launcher, ANN).contains(&REPLACED.into()));

    let later = scene.finish(scene.solo(scene.channel()).await).await;
    reader.close().await.unwrap();
    scene.bot.logged("erasure is now done").await;
    assert_has(&scene.review(ANN, &later).await.text, "Review: ");
    scene.end(&[]).await;
}

const REPLACED: &str = "tictactoe.db-replaced-1";

#[tokio::test]
async fn an_erasure_is_not_done_until_it_has_reached_a_copy_that_was_busy() {
    let mut scene = Scene::new().await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    succeeds(&scene.launcher, &["backup", REPLACED]).await;
    let copy = SqliteConnectOptions::new().filename(scene.launcher.path(REPLACED));
    let mut other = copy.connect().await.unwrap();
    other.execute("BEGIN IMMEDIATE").await.unwrap();
    let answer = ask_to_erase(&scene, ANN).await;
    assert_has(&scene.bot.logged("database is locked").await, REPLACED);
    other.close().await.unwrap();
    until_erased(&scene, &answer).await;
    assert_eq!(holders(&scene.launcher, ANN), [""; 0]);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_restore_after_a_kill_in_mid_erasure_leaves_the_id_in_neither_database() {
    for has_journal in [true, false] {
        let mut scene = Scene::new().await;
        scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
        succeeds(&scene.launcher, &["backup", "old.db"]).await;
        refuse(&scene, "UPDATE OF host_id ON games").await;
        ask_to_erase(&scene, ANN).await;
        scene.bot.logged("the database failed").await;
        scene.bot.kill().await;
        allow_again(&scene).await;
        if !has_journal {
            fs::remove_file(scene.launcher.path(JOURNAL)).unwrap();
        }
        assert_has(&succeeds(&scene.launcher, &["restore", "old.db"]).await, "erased again: 1");
        assert_eq!(holders(&scene.launcher, ANN), ["old.db"]);
    }
}

#[tokio::test]
async fn no_old_button_and_no_block_stores_an_erased_id_again() {
    let mut scene = Scene::new().await;
    let invitation = scene.ask(ANN, json!({ "opponent": BOB.id })).await;
    let exclude = json!({ "action": "exclude", "player": ANN.id });
    let question = scene.slash(ORGANISER, scene.here, "moderate", exclude).await;
    // A board that is behind keeps its game in memory, and its buttons on show.
    scene.world().faults.add("PATCH /webhooks", Fault::Refuse(502, 0), 3);
    erase(&scene, ANN).await;
    scene.world().faults.clear();
    scene.press(BOB, &invitation, "Block").await;
    scene.slash(EVE, scene.here, "invitations", json!({ "block": ANN.id })).await;
    scene.press(ORGANISER, &question, "Confirm").await;
    scene.bot.stop().await;
    assert_eq!(scene.number("SELECT COUNT(blocked_id) FROM blocks").await, 0);
    assert_eq!(holders(&scene.launcher, ANN), [""; 0]);
    assert_eq!(scene.number("SELECT COUNT(*) FROM exclusions").await, 1);
}
