//! Starting, checking and watching the bot.

mod daily_backups;
mod deploying;
mod doctor_channel;
pub mod erasure;
mod exposure;
#[cfg(unix)]
mod files;
mod old_data;
pub mod restoring;
mod starting;
#[cfg(target_os = "linux")]
mod token_prompt;

use serde_json::Value;

use crate::scene::*;

#[tokio::test]
async fn a_refused_start_names_its_cause() {
    let discord = Discord::start().await;
    for (name, value, cause) in [
        ("DISCORD_TOKEN", "", "Reset Token"),
        ("DISCORD_TOKEN", "not.the.token", "refused the token"),
        ("DATABASE_URL", "sqlite://no/such/folder.db", "folder does not exist"),
        ("TICTACTOE_SHARD_IDS", "1", "needs shard_count"),
    ] {
        let mut launcher = Launcher::new(&discord, PROGRAM);
        launcher.set(name, value);
        let (code, output) = launcher.run(&[], "").await;
        assert_has(&output, cause);
        assert!(code != 0 && !output.contains("not.the.token"));
    }
    assert_eq!(discord.world().identifies, 0);
}

#[tokio::test]
async fn a_postgresql_that_is_away_is_named_without_its_password_and_waited_for() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    launcher.set("DATABASE_URL", format!("postgres://me:hunter2@{closed}/db"));
    let mut bot = launcher.spawn();
    assert_has(&bot.logged("in 0.3 s").await, &format!("cannot open PostgreSQL at {closed}"));
    bot.stop().await;
    assert!(!bot.log().contains("hunter2"));
}

#[tokio::test]
async fn a_bad_shard_plan_never_loops_on_identify() {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    for (code, cause) in [(4004, "refused the token"), (4010, "4010"), (4011, "more shards")] {
        discord.world().refuse_identify = Some(code);
        let (exit, output) = launcher.run(&[], "").await;
        assert_has(&output, cause);
        assert_eq!(exit, 78);
    }
    discord.world().used_session_starts = 1000;
    assert_has(&launcher.run(&[], "").await.1, "0 more shard starts");
    (0..2501).for_each(|_| _ = discord.channel());
    assert_has(&launcher.run(&[], "").await.1, "too low for 2501 servers");
    assert_eq!(discord.world().identifies, 3);
}

#[tokio::test]
async fn doctor_reports_and_changes_nothing() {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    let files = |launcher: &Launcher| std::fs::read_dir(launcher.path("")).unwrap().count();
    assert_has(&launcher.run(&["doctor"], "").await.1, "not registered yet");
    assert_eq!((files(&launcher), discord.world().commands.len()), (0, 0));

    let mut scene = Scene::launch(discord, launcher).await;
    scene.end(&[]).await;
    let before = files(&scene.launcher);
    let (code, output) = scene.launcher.run(&["doctor"], "").await;
    assert_has(&output, "registered and up to date");
    assert_has(&output, "permissions=309237746752");
    assert_eq!((code, files(&scene.launcher)), (0, before));
    scene.launcher.set("DISCORD_TOKEN", "wrong");
    let (code, output) = scene.launcher.run(&["doctor"], "").await;
    assert_has(&output, "FAIL  token: Discord refused the token. Reset it");
    assert_eq!(code, 1);
}

#[tokio::test]
async fn health_metrics_and_json_logs() {
    let mut scene =
        Scene::with(&[("TICTACTOE_HTTP_ADDR", "0"), ("TICTACTOE_LOG_FORMAT", "JSON")]).await;
    let line: Value = serde_json::from_str(&scene.bot.logged("/healthz").await).unwrap();
    let address = line["fields"]["address"].as_str().unwrap();
    scene.launcher.set("TICTACTOE_HTTP_ADDR", address);
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |path: &str| {
        client.get(format!("http://{address}{path}")).send().await.unwrap().text().await.unwrap()
    };

    scene.bot.logged("every shard is connected").await;
    assert_eq!(scene.launcher.run(&["health"], "").await.0, 0);
    let fresh = get("/metrics").await;
    for line in include_str!("../../../docs/hosting.md")
        .split("| Metric")
        .nth(1)
        .unwrap()
        .lines()
        .skip(2)
        .take_while(|line| !line.is_empty())
    {
        for name in line.split('|').nth(1).unwrap().split('`').skip(1).step_by(2) {
            assert_has(&fresh, &format!("# HELP tictactoe_{name} "));
        }
    }
    assert_eq!(fresh.matches("# HELP").count(), fresh.matches("# TYPE").count());
    assert_has(&fresh, "tictactoe_shed_total 0\n");
    assert_has(&fresh, "tictactoe_games_finished_total{game=\"classic\",opponent=\"medium\"} 0\n");
    scene.world().faults.add("/callback", Fault::Refuse(500, 0), 1);
    scene.finish(scene.solo(scene.here).await).await;
    let metrics = get("/metrics").await;
    for name in [
        "games_finished_total{game=\"classic\",opponent=\"medium\"} 1",
        "answer_seconds_bucket",
        "search_seconds",
        "discord_errors_total{request=\"callback\",status=\"500\"} 1",
        "gateway_connects_total{kind=\"identify\"} 1",
        "live_games",
    ] {
        assert_has(&metrics, &format!("tictactoe_{name}"));
    }
    assert!(
        !metrics.contains(&ANN.id.to_string())
            && !metrics.contains(&scene.here.guild.unwrap().to_string())
    );

    std::fs::remove_file(scene.launcher.path("tictactoe.db")).unwrap();
    assert_eq!(get("/healthz").await, "the database does not answer\n");
    scene.world().invalidate_sessions();
    scene.bot.logged("a shard is disconnected").await;
    assert_eq!(
        scene.launcher.run(&["health"], "").await,
        (1, "error: a shard is not connected\n".into())
    );
    scene.end(&[]).await;
    let refused = format!("no bot answers at {address}: Connection refused");
    assert_has(&scene.launcher.run(&["health"], "").await.1, &refused);
    scene.launcher.set("TICTACTOE_HTTP_ADDR", scene.address);
    let stranger = format!(
        "error: something other than the bot answers at {}, with status 401 Unauthorized\n",
        scene.address
    );
    assert_eq!(scene.launcher.run(&["health"], "").await, (1, stranger));
    assert!(scene.bot.log().lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
}
