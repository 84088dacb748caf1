//! Several processes on one PostgreSQL. `docs/architecture.md` says how to run these.

use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

use crate::{
    operating::restoring::{files, succeeds},
    scene::*,
    steps::*,
};

pub async fn new_database(name: &str) -> String {
    let server = std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL");
    let mut db = PgConnection::connect(&format!("{server}/postgres")).await.unwrap();
    for sql in [
        format!("DROP DATABASE IF EXISTS test_{name} WITH (FORCE)"),
        format!("CREATE DATABASE test_{name}"),
    ] {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    }
    format!("{server}/test_{name}")
}

pub async fn until_true(db: &mut PgConnection, sql: &'static str) {
    let is_true = async {
        while !sqlx::query_scalar::<_, bool>(sql).fetch_one(&mut *db).await.unwrap() {
            db.execute("SELECT pg_sleep(0.02)").await.unwrap();
        }
    };
    tokio::time::timeout(GIVE_UP, is_true).await.expect(sql);
}

fn shard(discord: &Discord, url: &str, id: u64, count: u64) -> Launcher {
    let mut launcher = Launcher::new(discord, PROGRAM);
    launcher.set("DATABASE_URL", url);
    launcher.set("TICTACTOE_SHARD_IDS", id);
    launcher.set("TICTACTOE_SHARD_COUNT", count);
    launcher
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_process_is_killed_the_other_plays_on_and_resharding_loses_nothing() {
    let discord = Discord::start().await;
    let url = new_database("shards").await;
    let [odd, even] = [(); 2].map(|()| discord.channel());
    let launchers = [0, 1].map(|id| shard(&discord, &url, id, 2));
    let (bot, mut other) = tokio::join!(launchers[0].start(), launchers[1].start());
    discord.until("both shards", |world| (world.identifies == 2).then_some(())).await;
    let [launcher, _kept] = launchers;
    let mut scene = Scene { discord, launcher, bot, here: even };
    let ours = scene.play(scene.duel(even).await, "5").await;
    let theirs = scene.play(scene.duel(odd).await, "5").await;

    scene.bot.kill().await;
    let theirs = scene.play(theirs, "1").await;
    scene.bot = scene.launcher.start().await;
    assert_has(&scene.bot.logged("starting").await, "games=1");
    let ours = scene.play(ours, "1").await;

    other.stop().await;
    scene.launcher.set("TICTACTOE_SHARD_COUNT", 1);
    scene.crash_and_restart().await;
    for board in [ours, theirs] {
        assert_eq!(scene.play(board, "9").await.marks(), "..X.X.O..");
    }
    scene.end(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_second_process_on_a_shard_stands_by_healthy_until_the_first_stops() {
    let url = new_database("overlap").await;
    let mut scene = Scene::with(&[("DATABASE_URL", &url), ("TICTACTOE_HTTP_ADDR", "0")]).await;
    let mut board = scene.play(scene.duel(scene.here).await, "1").await;
    // The second time, the successor divides the servers in another way.
    for (count, keys) in [(1, "4 2"), (2, "5")] {
        scene.launcher.set("TICTACTOE_SHARD_COUNT", count);
        let identifies = scene.world().identifies;
        let mut first = std::mem::replace(&mut scene.bot, scene.launcher.spawn());
        scene.bot.logged("standing by").await;
        assert_eq!(scene.health().await, 200);
        board = scene.play(board, keys).await;
        assert_eq!(scene.world().identifies, identifies);
        first.stop().await;
        scene.bot.logged("every shard is connected").await;
    }
    assert_has(&scene.play(board, "3").await.text, "1500 → 1662");
    scene.end(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_process_whose_shard_was_taken_while_it_was_cut_off_stops() {
    let url = new_database("takeover").await;
    let mut scene = Scene::with(&[("DATABASE_URL", &url)]).await;
    // This session stands in for a rival that is quicker to reconnect.
    let take_over = "SELECT pg_terminate_backend(pid), pg_advisory_lock((classid::bigint << 32) + objid::bigint)
        FROM pg_locks WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    let mut rival = PgConnection::connect(&url).await.unwrap();
    sqlx::raw_sql(take_over).execute(&mut rival).await.unwrap();
    assert_eq!(scene.bot.exit().await.code(), Some(1));
    assert_has(&scene.bot.log(), "taken over these shards");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgresql_restarts_under_play_and_nothing_is_lost() {
    let url = new_database("restart").await;
    let mut scene = Scene::with(&[("DATABASE_URL", &url)]).await;
    let control = async |action: &str| {
        let command =
            format!("{} {action}", std::env::var("TEST_POSTGRES_CTL").expect("TEST_POSTGRES_CTL"));
        assert!(
            tokio::process::Command::new("sh")
                .args(["-c", &command])
                .status()
                .await
                .unwrap()
                .success()
        );
    };
    let board = scene.play(scene.duel(scene.here).await, "1 4").await;
    control("stop").await;
    let refusal = scene.press(ANN, &board, "9").await;
    control("start").await;
    assert_private(&refusal, "nothing changed");
    let over = scene.play(board, "2 5 3").await;
    assert_eq!(over.marks(), "...OO.XXX");
    assert_has(&over.text, "1500 → 1662");
    scene.end(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_sqlite_database_is_imported_whole() {
    let mut scene = Scene::new().await;
    scene
        .slash(
            Person { permissions: permission::MANAGE_SERVER, ..EVE },
            scene.here,
            "settings",
            json!({ "turn_seconds": 77 }),
        )
        .await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    let live = scene.play(scene.duel(scene.here).await, "5 1").await;
    // What the boards show is saved in batches, and at a stop.
    scene.bot.stop().await;
    scene.bot = scene.launcher.start().await;
    let before = scene.slash(ANN, scene.here, "privacy", json!({})).await.file;
    scene.bot.stop().await;

    scene.launcher.set("DATABASE_URL", new_database("import").await);
    let report = "games: 2 rows\nresults: 2 rows\ntallies: 2 rows\nratings: 2 rows\nblocks: 0 rows\nsettings: 1 rows\nservers: 1 rows\n";
    let (code, output) = scene.launcher.run(&["import", "tictactoe.db"], "").await;
    assert!(code == 0 && output.starts_with(report), "{output}");
    // Whether there is a heartbeat yet depends on how long the bot ran.
    let is_empty = |line: &str| {
        line.ends_with(": 0 rows")
            || line.starts_with("heartbeats:")
            || line == "pseudonym_key: 1 rows"
    };
    assert!(output[report.len()..].lines().all(is_empty), "{output}");
    assert_has(&scene.launcher.run(&["import", "tictactoe.db"], "").await.1, "needs an empty one");
    scene.bot = scene.launcher.start().await;
    assert_eq!(scene.slash(ANN, scene.here, "privacy", json!({})).await.file, before);
    assert_eq!(scene.play(live, "9").await.marks(), "..X.X.O..");
    scene.end(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_slow_commit_is_waited_for_and_an_unconfirmed_one_is_said_to_be() {
    let url = new_database("slow").await;
    let mut scene = Scene::with(&[("DATABASE_URL", &url)]).await;
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    let mut other = PgConnection::connect(&url).await.unwrap();
    let mut run =
        async |sql: &'static str| _ = sqlx::raw_sql(sql).execute(&mut other).await.unwrap();

    run("BEGIN; SELECT * FROM games FOR UPDATE").await;
    assert_eq!(scene.try_press(ANN, &board, "9").await.unwrap().kind, 6);
    run("COMMIT").await;
    let board = scene.until_message(board.id, |board| mark_count(board) == 3).await;

    // Unlike a wait for a lock, a write that is only slow is not cut short.
    let slow = "CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(10.5); RETURN NEW; END';
        CREATE TRIGGER slow BEFORE UPDATE ON games FOR EACH ROW WHEN (NEW.moves <> OLD.moves) EXECUTE FUNCTION slow()";
    run(slow).await;
    assert_eq!(scene.try_press(BOB, &board, "7").await.unwrap().kind, 6);
    let says_so = |message: &Message| {
        message.is_private && message.text.contains("not sure that went through")
    };
    scene.until("the answer", |world| world.messages.values().any(says_so).then_some(())).await;
    scene.until_message(board.id, |board| mark_count(board) == 4).await;
    scene.end(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_erasure_reaches_another_processs_memory_and_journal_and_outlives_old_data() {
    let discord = Discord::start().await;
    let url = new_database("erasure").await;
    let [odd, even] = [(); 2].map(|()| discord.channel());
    let [launcher, mut others] = [0, 1].map(|id| shard(&discord, &url, id, 2));
    let bot = launcher.start().await;
    let mut scene = Scene { discord, launcher, bot, here: even };
    scene.play(scene.duel(even).await, "1 4 2 5 3").await;
    scene.bot.stop().await;
    let dump = copy_database("erasure", "erasure_dump").await;
    scene.bot = scene.launcher.start().await;
    let mut other = others.start().await;
    let [first, second] = [odd, scene.channel_beside(odd)];
    let boards = [scene.duel(first).await, scene.duel(second).await];

    erase(&scene, ANN).await;
    assert!(scene.slash(EVE, first, "tictactoe", json!({})).await.has_button("5"));
    let mut db = PgConnection::connect(&url).await.unwrap();
    until_true(&mut db, "SELECT COUNT(*) = 0 FROM outbox WHERE job_key LIKE 'reload-%'").await;
    let answer = scene.press(BOB, &boards[1], "5").await;
    assert!(answer.text.contains("called off") && !answer.text.contains(&ANN.mention()));
    other.stop().await;
    scene.bot.stop().await;

    // Only the process that did not do the erasure meets the old data.
    others.set("DATABASE_URL", &dump);
    others.start().await.stop().await;
    let ann = format!("SELECT COUNT(*) FROM results WHERE {} IN (user_id, opponent_id)", ANN.id);
    let mut db = PgConnection::connect(&dump).await.unwrap();
    assert_eq!(
        sqlx::query_scalar::<_, i64>(AssertSqlSafe(ann)).fetch_one(&mut db).await.unwrap(),
        0
    );
}

/// As `pg_dump` and `pg_restore` would. Returns the copy's URL.
async fn copy_database(name: &str, copy: &str) -> String {
    let url = new_database(copy).await;
    let server = std::env::var("TEST_POSTGRES_URL").unwrap();
    let mut db = PgConnection::connect(&format!("{server}/postgres")).await.unwrap();
    for sql in [
        format!("DROP DATABASE test_{copy}"),
        format!("CREATE DATABASE test_{copy} TEMPLATE test_{name}"),
    ] {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    }
    url
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_import_leaves_its_source_as_it_was() {
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    launcher.set("DATABASE_URL", new_database("source").await);
    let source = include_bytes!("../data/format-2.db");
    std::fs::write(launcher.path("old.db"), source).unwrap();
    assert_has(&succeeds(&launcher, &["import", "old.db"]).await, "games: 2 rows");
    assert_eq!(files(&launcher), ["old.db"]);
    assert!(std::fs::read(launcher.path("old.db")).unwrap() == source);
}
