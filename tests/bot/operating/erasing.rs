//! What is erased stays erased, in every file that the bot makes.

use std::fs;

use serde_json::json;

use super::restoring::{files, succeeds};
use crate::{scene::*, steps::erase};

const JOURNAL: &str = "tictactoe.db-erasures";

/// The files of the bot's folder that hold this person's id, as text or as eight bytes.
fn holders(launcher: &Launcher, person: Person) -> Vec<String> {
    let forms = [person.id.to_be_bytes().to_vec(), person.id.to_string().into_bytes()];
    let holds = |name: &String| {
        let bytes = fs::read(launcher.path(name)).unwrap();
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
        fs::remove_file(scene.launcher.path(JOURNAL)).unwrap();
        text.into_iter().for_each(|text| fs::write(scene.launcher.path(JOURNAL), text).unwrap());
        let report = succeeds(&scene.launcher, &["restore", "old.db"]).await;
        assert_has(&report, &format!("erased again: {erased}"));
        assert_eq!(report.contains("Warning"), warning.is_some(), "{report}");
        scene.bot = scene.launcher.start().await;
        if let Some(warning) = warning {
            assert_has(&report, warning);
            scene.bot.logged(warning).await;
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
