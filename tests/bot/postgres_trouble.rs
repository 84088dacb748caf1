//! PostgreSQL that is late, cut off, locked, pooled or not ours to write to.

use std::{net::SocketAddr, sync::Arc};

use sqlx::{Connection, Executor, PgConnection};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};

use crate::{
    operating::restoring::succeeds,
    postgres::{new_database, until_true},
    scene::*,
};

/// Passes connections on to the test's PostgreSQL.
struct Relay {
    url: String,
    /// While it is false, clients are cut off. Their sessions on the server stay open.
    is_open: Arc<watch::Sender<bool>>,
}

impl Relay {
    async fn to(url: &str, is_open: bool) -> Self {
        let server: SocketAddr = url.split(['@', '/']).nth(3).unwrap().parse().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = url.replace(&server.to_string(), &listener.local_addr().unwrap().to_string());
        let is_open = Arc::new(watch::Sender::new(is_open));
        let state = is_open.clone();
        tokio::spawn(async move {
            while let Ok((mut client, _)) = listener.accept().await {
                let mut changes = state.subscribe();
                if !*changes.borrow() {
                    continue;
                }
                tokio::spawn(async move {
                    let mut session = TcpStream::connect(server).await.unwrap();
                    tokio::select! {
                        _ = tokio::io::copy_bidirectional(&mut client, &mut session) => return,
                        _ = changes.changed() => drop(client),
                    }
                    std::future::pending().await
                });
            }
        });
        Self { url, is_open }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_bot_waits_for_a_postgresql_that_starts_after_it() {
    let relay = Relay::to(&new_database("late").await, false).await;
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    launcher.set("DATABASE_URL", &relay.url);
    let mut bot = launcher.spawn();
    bot.logged("trying again").await;
    relay.is_open.send_replace(true);
    bot.logged("every shard is connected").await;
    bot.stop().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_lone_bot_is_not_its_own_rival_when_its_connection_is_reset() {
    let url = new_database("reset").await;
    let relay = Relay::to(&url, true).await;
    let mut scene = Scene::with(&[("DATABASE_URL", &relay.url)]).await;
    let mut db = PgConnection::connect(&url).await.unwrap();
    let holders = "CREATE VIEW holders AS SELECT pid FROM pg_locks WHERE locktype = 'advisory'
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database());
        CREATE TABLE first_holder AS SELECT * FROM holders";
    db.execute(holders).await.unwrap();
    relay.is_open.send_replace(true);
    until_true(&mut db, "SELECT EXISTS (SELECT * FROM holders EXCEPT SELECT * FROM first_holder)")
        .await;
    assert!(scene.solo(scene.here).await.has_button("5"));
    scene.end(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_locked_row_is_given_up_on_and_holds_no_connection() {
    let url = new_database("locked").await;
    let mut scene = Scene::with(&[("DATABASE_URL", &url)]).await;
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    let mut other = PgConnection::connect(&url).await.unwrap();
    other.execute("BEGIN; SELECT * FROM games FOR UPDATE").await.unwrap();
    scene.try_press(ANN, &board, "9").await;
    let refusal = |world: &World| world.messages.values().find(|it| it.is_private).cloned();
    assert_has(&scene.until("a refusal", refusal).await.text, "nothing changed");
    scene.finish(scene.solo(scene.channel()).await).await;
    other.execute("COMMIT").await.unwrap();
    assert_eq!(mark_count(&scene.play(scene.current(&board), "9").await), 3);
    scene.end(&[]).await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_standby_finishes_the_game_of_a_process_that_froze_in_its_write() {
    let url = new_database("frozen").await;
    let mut scene = Scene::with(&[("DATABASE_URL", &url)]).await;
    let board = scene.play(scene.duel(scene.here).await, "1 4 2 5").await;
    let mut other = PgConnection::connect(&url).await.unwrap();
    let mut watcher = PgConnection::connect(&url).await.unwrap();
    other.execute("BEGIN; LOCK results").await.unwrap();
    drop(scene.try_press(ANN, &board, "3"));
    let is_waiting = "SELECT EXISTS (SELECT 1 FROM pg_locks WHERE relation = 'results'::regclass AND NOT granted)";
    until_true(&mut watcher, is_waiting).await;
    let frozen = std::mem::replace(&mut scene.bot, scene.launcher.spawn());
    frozen.signal("STOP").await;
    other.execute("COMMIT").await.unwrap();
    scene.bot.logged("every shard is connected").await;
    scene.try_press(ANN, &board, "3").await;
    scene.until_text(&board, "1500 → 1662").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_stock_pgbouncer_in_session_mode_carries_a_game() {
    new_database("session").await;
    let pooler = std::env::var("TEST_POOLER_URL").expect("TEST_POOLER_URL");
    let url = format!("{}/session", pooler.rsplit_once('/').unwrap().0);
    let mut scene = Scene::with(&[("DATABASE_URL", &url)]).await;
    assert_has(&scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await.text, "1500 → 1662");
    succeeds(&scene.launcher, &["doctor"]).await;
    scene.end(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn doctor_fails_a_postgresql_role_that_may_not_create_tables() {
    let url = new_database("role").await;
    let mut db = PgConnection::connect(&url).await.unwrap();
    let role = "DROP ROLE IF EXISTS visitor; CREATE ROLE visitor LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC";
    db.execute(role).await.unwrap();
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    launcher.set("DATABASE_URL", url.replace("postgres@", "visitor@"));
    let (code, output) = launcher.run(&["doctor"], "").await;
    assert_has(&output, "the role visitor cannot create tables");
    assert_eq!(code, 1);
    db.execute("GRANT CREATE ON SCHEMA public TO visitor").await.unwrap();
    succeeds(&launcher, &["doctor"]).await;
}
