//! What a first start can run into.

use std::{fs, time::Duration};

use serde_json::json;

use crate::scene::*;

async fn new() -> (Discord, Launcher) {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    (discord, launcher)
}

#[tokio::test]
async fn with_no_network_it_says_so_and_keeps_trying() {
    let (discord, mut launcher) = new().await;
    launcher.set("TICTACTOE_HTTP_ADDR", 0);
    discord.world().faults.add("GET /gateway", Fault::CutBefore, usize::MAX);
    let mut bot = launcher.spawn();
    assert_has(&bot.logged("in 0.3 s").await, "cannot reach Discord");
    let line = bot.logged("/healthz").await;
    launcher.set("TICTACTOE_HTTP_ADDR", line.split("address=").nth(1).unwrap());
    assert_eq!(launcher.run(&["health"], "").await, (1, "error: the bot is starting\n".into()));
    discord.world().faults.clear();
    bot.logged("every shard is connected").await;
    bot.stop().await;
}

#[tokio::test]
async fn a_rate_limit_is_named_and_waited_out() {
    let faults = [
        (Fault::RateLimit as fn(_) -> _, "(rate limited)"),
        (Fault::GlobalRateLimit, "(rate limited)"),
        (Fault::Cloudflare, "Cloudflare is blocking"),
    ];
    for (fault, cause) in faults {
        let (discord, launcher) = new().await;
        discord.world().faults.add("GET /gateway", fault(Duration::from_secs(420)), 1);
        let mut bot = launcher.spawn();
        let line = bot.logged("trying again to connect in 420.0 s").await;
        assert_has(&line, cause);
        bot.stop().await;
        assert!(!line.contains("html") && discord.world().requests.len() == 1);

        // More than one request's own retries cover.
        discord.world().faults.clear();
        discord.world().faults.add("GET /users", fault(Duration::from_millis(10)), 3);
        let mut bot = launcher.start().await;
        bot.logged("rate limited for 1 s").await;
        bot.stop().await;
    }
}

#[tokio::test]
async fn commands_are_written_only_when_they_differ_and_an_entry_point_is_kept() {
    let (discord, launcher) = new().await;
    let entry_point = json!({ "id": "1", "name": "launch", "type": 4, "handler": 2 });
    discord.world().commands.push(entry_point.clone());
    let mut scene = Scene::launch(discord, launcher).await;
    scene.bot.logged("registered the commands").await;
    assert_eq!(scene.world().commands[0], entry_point);

    scene.crash_and_restart().await;
    scene.bot.logged("the commands are up to date").await;
    assert_eq!(scene.world().count_requests("PUT /applications"), 1);

    scene.world().commands[1]["description"] = "old".into();
    scene.crash_and_restart().await;
    scene.bot.logged("registered the commands").await;
    assert_ne!(scene.world().commands[1]["description"], "old");
    scene.end(&[]).await;
}

#[tokio::test]
async fn games_go_on_when_the_commands_cannot_be_written() {
    let mut scene = Scene::new().await;
    scene.world().commands[0]["description"] = "old".into();
    for (fault, said) in [
        (Fault::Refuse(400, 50035), "status 400, code 50035 (injected)"),
        (Fault::RateLimit(Duration::from_secs(420)), "rate limited for 420 s"),
    ] {
        scene.world().faults.add("PUT /applications", fault, 1);
        scene.crash_and_restart().await;
        assert_has(&scene.bot.logged("register the commands").await, said);
        assert!(scene.solo(scene.channel()).await.has_button("5"));
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn an_unknown_variable_is_a_warning_and_kept_quotes_are_dropped() {
    let mut scene = Scene::with(&[
        ("TICTACTOE_BOT_PORT", "tcp://10.0.0.7:9090"),
        ("TICTACTOE_TURN_SECOND", "5"),
        ("DATABASE_URL", "\"sqlite://games.db\""),
        ("TICTACTOE_DIFFICULTY", "'hard'"),
        ("TICTACTOE_LANGUAGE", "\"\""),
    ])
    .await;
    assert_has(&scene.bot.logged("TICTACTOE_BOT_PORT").await, "is ignored");
    assert_has(&scene.bot.logged("TURN_SECOND ").await, "the nearest is TICTACTOE_TURN_SECONDS");
    assert!(scene.launcher.path("games.db").exists());
    assert_has(&scene.solo(scene.here).await.text, "(hard)");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_misnamed_settings_file_is_pointed_out() {
    for (name, wanted) in
        [(".env.txt", ".env"), ("env", ".env"), ("config.toml.txt", "config.toml")]
    {
        let (_discord, mut launcher) = new().await;
        launcher.env.remove("DISCORD_TOKEN");
        fs::write(launcher.path(name), format!("DISCORD_TOKEN={TOKEN}")).unwrap();
        for (command, status) in [("run", 78), ("doctor", 1)] {
            let (code, output) = launcher.run(&[command], "").await;
            assert_has(
                &output,
                &format!("Found {name:?}, which is not read: rename it to {wanted}."),
            );
            assert_eq!(code, status);
        }
    }
}

#[tokio::test]
async fn a_settings_file_that_is_a_folder_or_a_broken_link_is_named() {
    for name in [".env", "config.toml"] {
        let (_discord, launcher) = new().await;
        fs::create_dir(launcher.path(name)).unwrap();
        for (command, status) in [("run", 78), ("doctor", 1)] {
            let (code, output) = launcher.run(&[command], "").await;
            assert_has(&output, &format!("{name} is a folder, not a file"));
            assert_eq!(code, status);
        }
        #[cfg(unix)]
        {
            fs::remove_dir(launcher.path(name)).unwrap();
            std::os::unix::fs::symlink("nowhere", launcher.path(name)).unwrap();
            assert_has(&launcher.run(&[], "").await.1, &format!("cannot read {name}"));
        }
    }
    let (_discord, launcher) = new().await;
    fs::create_dir(launcher.path(".env")).unwrap();
    fs::write(launcher.path(".env/pyvenv.cfg"), "").unwrap();
    assert_eq!(launcher.run(&["doctor"], "").await.0, 0);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_folder_or_file_that_cannot_be_written_is_named() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let (_discord, mut launcher) = new().await;
    let folder = launcher.path("data");
    let file = launcher.path("games.db");
    fs::create_dir(&folder).unwrap();
    fs::write(&file, "").unwrap();
    if folder.metadata().unwrap().uid() == 0 {
        // Root may otherwise write anywhere.
        let prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"];
        launcher.command.splice(..0, prefix.map(String::from));
    }
    for (path, url) in [(folder, "sqlite://data/games.db"), (file, "sqlite://games.db")] {
        fs::set_permissions(&path, fs::Permissions::from_mode(0o555)).unwrap();
        launcher.set("DATABASE_URL", url);
        for command in ["run", "doctor"] {
            let (code, output) = launcher.run(&[command], "").await;
            assert_has(&output, &format!("{}: Permission denied", path.display()));
            assert_eq!(code, 1);
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgresql_behind_a_transaction_pooler_says_to_connect_directly() {
    let (_discord, mut launcher) = new().await;
    launcher.set("DATABASE_URL", std::env::var("TEST_POOLER_URL").expect("TEST_POOLER_URL"));
    for command in ["doctor", "run"] {
        let (code, output) = launcher.run(&[command], "").await;
        assert_has(&output, "transaction pooler");
        assert_has(&output, "Connect directly");
        assert_eq!(code, 1);
    }
}

#[tokio::test]
async fn a_second_copy_on_the_same_file_stops_unless_the_first_does() {
    let mut scene = Scene::new().await;
    let (code, output) = scene.launcher.run(&[], "").await;
    assert_has(&output, "another copy of the bot is using it");
    assert_eq!((code, scene.world().identifies), (1, 1));
    assert_has(&scene.launcher.run(&["doctor"], "").await.1, "sound and up to date");

    let mut successor = scene.launcher.spawn();
    successor.logged("waiting for another process").await;
    scene.bot.kill().await;
    successor.logged("every shard is connected").await;
    scene.bot = successor;
    assert!(scene.solo(scene.here).await.has_button("5"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn portal_settings_in_the_way_are_named_at_start_and_by_doctor() {
    let kinds = |kinds| json!({ "integration_types_config": kinds });
    let no_bot = json!({ "oauth2_install_params": { "scopes": ["applications.commands"] } });
    for (settings, name, status) in [
        (json!({ "interactions_endpoint_url": "https://example.com" }), "Endpoint URL", 1),
        (json!({ "bot_require_code_grant": true }), "Code Grant", 1),
        (json!({ "bot_public": false }), "Public Bot is off", 0),
        (kinds(json!({ "1": {} })), "Guild Install is off", 1),
        (kinds(json!({ "0": {} })), "User Install is off", 0),
        (kinds(json!({ "0": no_bot, "1": {} })), "Default Install Settings", 0),
    ] {
        let (discord, launcher) = new().await;
        discord.world().application = settings;
        let mut scene = Scene::launch(discord, launcher).await;
        scene.bot.logged(name).await;
        scene.end(&[]).await;
        let (code, output) = scene.launcher.run(&["doctor"], "").await;
        assert_has(&output, name);
        assert_eq!((code, output.matches("portal:").count()), (status, 1));
        assert_eq!(output.contains("integration_type=1"), name != "User Install is off");
    }
}

#[tokio::test]
async fn privacy_links_the_applications_policy_and_doctor_warns_if_there_is_none() {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    let (code, output) = launcher.run(&["doctor"], "").await;
    assert_has(&output, "warn  privacy policy: there is none");
    assert_eq!(code, 0);
    discord.world().application = json!({ "privacy_policy_url": "https://example.com/a>b" });
    assert_has(&launcher.run(&["doctor"], "").await.1, "ok    privacy policy");
    let mut scene = Scene::launch(discord, launcher).await;
    let notice = scene.slash(ANN, scene.here, "privacy", json!({})).await;
    assert_private(&notice, "Privacy policy: <https://example.com/a%3Eb>");
    scene.end(&[]).await;
}
