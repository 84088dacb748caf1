//! `backup_dir`.

use std::fs;

use super::restoring::succeeds;
use crate::scene::*;

fn today() -> String {
    jiff::Timestamp::now().strftime("%F.db").to_string()
}

#[tokio::test]
async fn the_newest_seven_are_kept_and_no_other_file_is_deleted() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        scene.finish(scene.duel(scene.here).await).await;
        scene.bot.stop().await;
        let folder = scene.launcher.path("backups");
        fs::create_dir_all(folder.join("2019-01-01.db")).unwrap();
        let old = Vec::from_iter((1..=9).map(|day| format!("2020-01-0{day}.db")));
        let others =
            ["2020-01-01.db.gz", "20200101.db", "2020-13-01.db", "9000-01-01.db", "mine.db"];
        let draft = "2020-01-09.db-partial-7";
        for name in old.iter().map(String::as_str).chain(others).chain([draft]) {
            fs::write(folder.join(name), "kept").unwrap();
        }
        scene.launcher.set("TICTACTOE_BACKUP_DIR", "backups");
        scene.bot = scene.launcher.start().await;
        assert_has(&scene.bot.logged("backed up to").await, &today());
        let tomorrow = (now().as_secs() as i64 / 86_400 + 1) * 86_400_000;
        // No event tells that the job has been put back.
        while scene.number("SELECT due_at FROM outbox WHERE job_key = 'backup'").await != tomorrow {
            tokio::task::yield_now().await;
        }
        scene.end(&[]).await;

        let names =
            folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string());
        let mut names = Vec::from_iter(names.flatten());
        let mut kept =
            [&old[3..], &others.map(String::from), &[today(), "2019-01-01.db".into()]].concat();
        names.sort();
        kept.sort();
        assert_eq!(names, kept);

        scene.sql("DELETE FROM results").await;
        succeeds(&scene.launcher, &["restore", &format!("backups/{}", today())]).await;
        assert_eq!(scene.number("SELECT COUNT(*) FROM results").await, 2);
    })
    .await;
}

#[tokio::test]
async fn a_failure_is_logged_counted_and_tried_again_and_stops_no_game() {
    let discord = Discord::start().await;
    let mut launcher = Launcher::new(&discord, PROGRAM);
    launcher.set("TICTACTOE_BACKUP_DIR", "backups");
    launcher.set("TICTACTOE_HTTP_ADDR", 0);
    fs::write(launcher.path("backups"), "a file in the way").unwrap();
    let mut scene = Scene::launch(discord, launcher).await;
    assert_has(&scene.bot.logged("cannot back up to backups").await, "ERROR");
    assert_eq!(mark_count(&scene.press(ANN, &scene.solo(scene.here).await, "5").await), 2);

    fs::remove_file(scene.launcher.path("backups")).unwrap();
    scene.bot.logged("backed up to").await;
    let failures = scene.bot.log().matches("cannot back up").count();
    let metrics = scene.get("/metrics").await.text().await.unwrap();
    assert_has(&metrics, &format!("tictactoe_backup_failures_total {failures}\n"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn it_is_refused_without_a_sqlite_file() {
    let discord = Discord::start().await;
    let mut launcher = Launcher::new(&discord, PROGRAM);
    launcher.set("TICTACTOE_BACKUP_DIR", "backups");
    for url in [format!("postgres://{}/db", discord.address), "sqlite::memory:".into()] {
        launcher.set("DATABASE_URL", url);
        let (code, output) = launcher.run(&[], "").await;
        assert_has(&output, "For PostgreSQL, use pg_dump");
        assert_eq!(code, 78);
    }
}

#[tokio::test]
async fn doctor_names_a_folder_that_takes_no_backup_and_a_restart_with_a_good_one_backs_up_at_once()
{
    let mut scene = Scene::with(&[("TICTACTOE_BACKUP_DIR", "tictactoe.db/inside")]).await;
    scene.bot.logged("cannot back up").await;
    scene.bot.stop().await;
    assert_has(&scene.launcher.run(&["doctor"], "").await.1, "FAIL  backups: cannot write to");
    scene.launcher.set("TICTACTOE_BACKUP_DIR", "new/backups");
    assert_has(&succeeds(&scene.launcher, &["doctor"]).await, "ok    backups: ");
    assert!(!scene.launcher.path("new").exists());

    scene.sql("UPDATE outbox SET attempts = 9, due_at = due_at + 3600000").await;
    scene.bot = scene.launcher.start().await;
    scene.bot.logged("backed up to").await;
    scene.end(&[]).await;
}
