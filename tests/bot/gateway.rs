//! The gateway refuses, fails and falls silent, and the bot comes back without harm.

use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::scene::*;

impl Scene {
    /// Waits for the bot to identify again, and checks that it then plays.
    async fn until_back(&mut self) {
        self.until("a new session", |world| (world.identifies == 2).then_some(())).await;
        assert!(self.solo(self.here).await.has_button("5"));
        self.end(&[]).await;
    }
}

async fn connected(env: &[(&str, &str)]) -> Scene {
    let mut scene = Scene::with(env).await;
    scene.bot.logged("every shard is connected").await;
    scene
}

/// serenity alone would read the closed socket until its next heartbeat, which is longer than
/// any test waits.
#[tokio::test]
async fn a_close_that_serenity_cannot_resume_is_followed_by_a_new_session() {
    let check = async |code, cause| {
        let mut scene = connected(&[]).await;
        scene.world().close_gateway(code);
        assert_has(&scene.bot.logged("connecting to the gateway again").await, cause);
        scene.until_back().await;
    };
    tokio::join!(
        check(Some(4003), "close code 4003"),
        check(Some(4009), "close code 4009"),
        check(None, "the session was lost"),
    );
}

#[tokio::test]
async fn a_close_is_logged_and_resumed_at_the_address_that_ready_gave() {
    for code in [4000, 1001] {
        let mut scene = connected(&[]).await;
        scene.solo(scene.here).await;
        scene.world().close_gateway(Some(code));
        let line = scene.bot.logged("Discord closed").await;
        assert_has(&line, &format!("code={code} reason=\"for test 4004\""));
        scene.until("a resume", |world| (world.resumes == 1).then_some(())).await;
        assert_eq!(scene.world().gateway_paths, ["/", "/resume"]);
        scene.end(&[]).await;
    }
}

#[tokio::test]
async fn the_bot_says_when_it_is_running() {
    let discord = Discord::start().await;
    let launcher = Launcher::new(&discord, PROGRAM);
    let _servers = [discord.channel(), discord.channel()];
    let mut bot = launcher.command().spawn().unwrap();
    let mut lines = BufReader::new(bot.stdout.take().unwrap()).lines();
    let running = async {
        loop {
            let line = lines.next_line().await.unwrap().unwrap();
            if line.starts_with("The bot is running as ") {
                return line;
            }
        }
    };
    let line = tokio::time::timeout(GIVE_UP, running).await.unwrap();
    assert_has(&line, ", in 2 servers. To stop it, press Ctrl+C");
    assert!(!discord.world().commands.is_empty());
}

#[tokio::test]
async fn a_blip_of_503s_costs_one_identify() {
    let mut scene = connected(&[]).await;
    scene.world().is_gateway_down = true;
    scene.world().cut_gateway();
    scene.until("some tries", |world| (world.refused_connections >= 4).then_some(())).await;
    assert_has(&scene.bot.logged("503 Service Unavailable").await, "WARN");
    scene.world().is_gateway_down = false;
    scene.until_back().await;
    assert!(scene.world().refused_connections < 10);
}

#[tokio::test]
async fn a_running_bot_leaves_the_days_last_five_sessions() {
    let mut scene = connected(&[]).await;
    scene.world().used_session_starts = 995;
    scene.world().invalidate_sessions();
    assert_has(&scene.bot.logged("shard starts are used up").await, "wait_seconds=60");
    scene.end(&[]).await;
    assert_eq!(scene.world().identifies, 1);
}

#[tokio::test]
async fn a_close_code_that_cannot_pass_stops_a_running_bot() {
    for code in 4010..=4014 {
        let mut scene = connected(&[]).await;
        scene.world().close_gateway(Some(code));
        assert_eq!(scene.bot.exit().await.code(), Some(78));
        assert_has(&scene.bot.log(), &format!("close code {code}"));
        let world = scene.world();
        assert_eq!((world.identifies, world.resumes), (1, 0));
    }
}

#[tokio::test]
async fn a_probe_carries_the_sequence_number() {
    let mut scene = connected(&[("TICTACTOE_INVITE_SECONDS", "1")]).await;
    let invitation = scene.ask(ANN, json!({ "opponent": BOB.id })).await;
    scene.until_message(invitation.id, |message| !message.has_button("Accept")).await;
    scene.end(&[]).await;
    let mut world = scene.world();
    let sequence = world.session_of(None).sequence;
    assert_eq!(world.heartbeats.last(), Some(&json!(sequence)));
}

#[tokio::test]
async fn no_clock_runs_in_a_server_that_is_down() {
    let mut scene = connected(&[]).await;
    let down = scene.play(scene.duel(scene.here).await, "5 1").await;
    let up = scene.play(scene.duel(scene.channel()).await, "5 1").await;
    scene.restart_with_clocks(3).await;
    // An answer shows that the server's own event has been handled.
    scene.slash(EVE, scene.here, "help", json!({})).await;
    scene.world().set_server_down(scene.here.guild.unwrap(), true);
    scene.until_text(&up, "out of time").await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 1);

    scene.world().set_server_down(scene.here.guild.unwrap(), false);
    scene.until_text(&down, "out of time").await;
    scene.end(&[]).await;
    let apart = scene.number("SELECT MAX(ended_at) - MIN(ended_at) FROM games").await;
    assert!(apart >= 2000, "{apart} ms");
}
