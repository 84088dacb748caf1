//! A database that is reached by a link, swapped, half put in place, or private.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
};

use serde_json::json;

use super::restoring::{files, succeeds};
use crate::scene::*;

/// The bot's database is `data/games.db`, which holds `bytes` if there are any, by way of a link.
async fn linked(bytes: Option<&[u8]>) -> Scene {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    fs::create_dir(launcher.path("data")).unwrap();
    bytes.into_iter().for_each(|bytes| fs::write(launcher.path("data/games.db"), bytes).unwrap());
    symlink("data/games.db", launcher.path("tictactoe.db")).unwrap();
    Scene::launch(discord, launcher).await
}

#[tokio::test]
async fn through_a_link_a_kill_in_a_checkpoint_is_mended_from_the_wal() {
    let mut scene = linked(None).await;
    scene.bot.stop().await;
    let page = scene.number("SELECT rootpage FROM sqlite_master WHERE name = 'games'").await;
    let size = scene.number("PRAGMA page_size").await;
    scene.bot = scene.launcher.start().await;
    let board = scene.play(scene.duel(scene.here).await, "5").await;
    scene.bot.kill().await;
    let mut torn = fs::read(scene.launcher.path("data/games.db")).unwrap();
    torn[((page - 1) * size) as usize..][..size as usize].fill(0x55);
    fs::write(scene.launcher.path("data/games.db"), torn).unwrap();
    assert_has(&succeeds(&scene.launcher, &["doctor"]).await, "sound and up to date");
    scene.bot = scene.launcher.start().await;
    assert_eq!(mark_count(&scene.play(board, "1").await), 2);
    scene.end(&[]).await;
}

#[tokio::test]
async fn through_a_link_a_kill_after_an_upgrade_leaves_the_old_copy_as_it_was() {
    let mut scene = linked(Some(include_bytes!("../../data/format-4.db"))).await;
    let copy = scene.launcher.path("data/games.db-format-4");
    let before = fs::read(&copy).unwrap();
    scene.crash_and_restart().await;
    scene.bot.stop().await;
    assert!(fs::read(&copy).unwrap() == before);
}

#[tokio::test]
async fn a_dangling_link_is_locked_and_restored_at_its_target() {
    let mut scene = linked(None).await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;
    assert_has(&scene.launcher.run(&["restore", "old.db"], "").await.1, "stop the bot first");
    assert_eq!(files(&scene.launcher), ["data", "old.db", "tictactoe.db"]);
    scene.bot.stop().await;
    fs::remove_file(scene.launcher.path("data/games.db")).unwrap();
    succeeds(&scene.launcher, &["restore", "old.db"]).await;
    assert!(scene.launcher.path("tictactoe.db").is_symlink());
    assert!(scene.launcher.path("data/games.db").is_file());
}

#[tokio::test]
async fn a_backup_that_is_moved_over_the_live_file_is_noticed_and_stays_sound() {
    let mut scene = Scene::new().await;
    scene.finish(scene.solo(scene.channel()).await).await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;
    let board = scene.play(scene.duel(scene.here).await, "1 4 2 5").await;
    fs::rename(scene.launcher.path("old.db"), scene.launcher.path("tictactoe.db")).unwrap();
    assert_private(&scene.press(ANN, &board, "3").await, "nothing changed");
    scene.bot.logged("deleted or replaced").await;
    scene.crash_and_restart().await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games").await, 1);
    assert_has(&succeeds(&scene.launcher, &["doctor"]).await, "sound and up to date");
}

#[tokio::test]
async fn a_wal_that_is_deleted_under_the_bot_loses_no_shown_move() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "1 4").await;
    fs::remove_file(scene.launcher.path("tictactoe.db-wal")).unwrap();
    assert_private(&scene.press(ANN, &board, "2").await, "nothing changed");
    scene.crash_and_restart().await;
    assert_eq!(mark_count(&scene.play(board, "2").await), 3);
    scene.end(&[]).await;
}

#[tokio::test]
async fn the_wal_that_a_kill_left_is_not_applied_to_a_file_that_was_moved_in() {
    let mut scene = Scene::new().await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;
    let backup = fs::read(scene.launcher.path("old.db")).unwrap();
    scene.solo(scene.here).await;
    scene.bot.kill().await;
    fs::rename(scene.launcher.path("old.db"), scene.launcher.path("tictactoe.db")).unwrap();
    fs::write(scene.launcher.path("other.db"), &backup).unwrap();
    for command in [&["run"][..], &["doctor"], &["backup", "new.db"], &["restore", "other.db"]] {
        assert_has(&scene.launcher.run(command, "").await.1, "still in tictactoe.db-wal");
    }
    assert!(fs::read(scene.launcher.path("tictactoe.db")).unwrap() == backup);
    fs::remove_file(scene.launcher.path("tictactoe.db-wal")).unwrap();
    scene.launcher.start().await.stop().await;
}

#[tokio::test]
#[ignore = "needs strace"]
async fn under_strace_a_kill_at_any_rename_of_a_restore_leaves_one_database_whole() {
    let mut scene = Scene::new().await;
    scene.finish(scene.solo(scene.channel()).await).await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;
    scene.finish(scene.solo(scene.channel()).await).await;
    scene.bot.kill().await;
    let renames = "rename,renameat,renameat2";
    for rename in 1.. {
        let mut strace = tokio::process::Command::new("strace");
        strace.args(["-f", "-y", "-o", "trace", "-e", &format!("trace=fsync,{renames}")]);
        strace.args(["-e", &format!("inject={renames}:signal=KILL:when={rename}")]);
        strace.args([PROGRAM, "restore", "old.db"]).current_dir(scene.launcher.path(""));
        let is_done = strace.env_remove("DATABASE_URL").output().await.unwrap().status.success();
        assert!(scene.launcher.path("tictactoe.db").exists(), "after a kill at rename {rename}");
        let mut db = scene.database().await;
        let games =
            sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM games").fetch_one(&mut db).await;
        assert_eq!(games.unwrap(), if is_done { 1 } else { 2 }, "rename {rename}");
        sqlx::Connection::close(db).await.unwrap();
        if is_done {
            break;
        }
    }
    let trace = fs::read_to_string(scene.launcher.path("trace")).unwrap();
    let folder = format!("<{}>)", scene.launcher.path("").canonicalize().unwrap().display());
    let calls = Vec::from_iter(trace.lines());
    for pair in calls.windows(2).filter(|pair| pair[0].contains("rename")) {
        assert!(pair[1].contains("fsync") && pair[1].contains(&folder), "{trace}");
    }
    assert!(files(&scene.launcher).iter().all(|name| !name.contains("partial")));
}

#[tokio::test]
async fn every_copy_is_as_private_as_its_original() {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    let database = launcher.path("tictactoe.db");
    fs::write(&database, include_bytes!("../../data/format-2.db")).unwrap();
    fs::set_permissions(&database, PermissionsExt::from_mode(0o600)).unwrap();
    let mut scene = Scene::launch(discord, launcher).await;
    succeeds(&scene.launcher, &["backup", "old.db"]).await;
    scene.slash(ANN, scene.here, "stats", json!({})).await;
    scene.bot.stop().await;
    succeeds(&scene.launcher, &["restore", "old.db"]).await;
    // With no database to take after, the restored one takes after its backup.
    scene.launcher.set("DATABASE_URL", "sqlite://new.db");
    succeeds(&scene.launcher, &["restore", "old.db"]).await;
    for name in files(&scene.launcher) {
        let mode = scene.launcher.path(&name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

#[tokio::test]
#[ignore = "needs root"]
async fn a_restore_as_root_leaves_every_file_to_the_services_user() {
    use std::os::unix::fs::{MetadataExt, chown};
    const SERVICE: u32 = 61_234;
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    launcher.set("DATABASE_URL", "sqlite://data/games.db");
    fs::write(launcher.path("old.db"), include_bytes!("../../data/format-5.db")).unwrap();
    fs::create_dir(launcher.path("data")).unwrap();
    chown(launcher.path("data"), Some(SERVICE), Some(SERVICE)).unwrap();
    // Into an empty folder, as on a new machine, and then over a database.
    for expected in [2, 3] {
        succeeds(&launcher, &["restore", "old.db"]).await;
        let files = launcher.path("data").read_dir().unwrap();
        let owners = Vec::from_iter(files.map(|file| file.unwrap().metadata().unwrap().uid()));
        assert_eq!(owners, vec![SERVICE; expected]);
    }
}
