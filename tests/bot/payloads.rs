//! Discord's JSON is not as serenity expects it.

use serde_json::{Value, json};

use crate::{operating::restoring::succeeds, scene::*, steps::*, tournaments::*};

/// The name of each field that the bot reads in some payload.
const USED: &str = "allow app_permissions approximate_guild_count archived attachment_size_limit
    authorizing_integration_owners bot channel channel_id channels components content context
    custom_id data deny emoji global_name guild_id guild_locale guilds id locale locked member
    members mentionable message message_author_id message_count message_id message_reference name nick options
    owner_id parent_id permission_overwrites permissions resolved resource resume_gateway_url roles
    shards target_id thread_metadata threads token type unavailable url user user_id username users
    value values";

/// Gives this value to every other field, or deletes them.
fn set_unused(payload: &mut Value, to: Option<&Value>) {
    match payload {
        Value::Array(list) => list.iter_mut().for_each(|inner| set_unused(inner, to)),
        // A command is compared whole with the one that the bot wants.
        Value::Object(fields) if !fields.contains_key("contexts") => {
            let is_message = fields.contains_key("content");
            fields.retain(|name, inner| {
                let is_used = USED.split_whitespace().any(|used| used == name)
                    || name.parse::<u64>().is_ok()
                    || name == "flags" && is_message;
                match to {
                    _ if name == "session_start_limit" => {}
                    _ if is_used => set_unused(inner, to),
                    Some(to) => *inner = to.clone(),
                    None => return false,
                }
                true
            })
        }
        _ => {}
    }
}

async fn everything_works_with(rewrite: Rewrite) {
    let discord = Discord::start().await;
    discord.world().rewrite = Some(rewrite);
    let mut launcher = Launcher::new(&discord, PROGRAM);
    launcher.set("TICTACTOE_HTTP_ADDR", 0);
    let mut scene = Scene::launch(discord, launcher).await;
    scene.shorten_rate_limits();
    scene.bot.logged("every shard is connected").await;
    assert_eq!(scene.health().await, 200);

    let place = scene.channel_beside(scene.here);
    let over = scene.finish(scene.solo(place).await).await;
    scene.until_message(over.id, |over| over.has_bot_reaction).await;
    scene.react(ANN, &over);
    assert!(scene.message_number(place, 2).await.has_button("Resign"));
    scene.until_message(over.id, |over| !over.has_bot_reaction).await;
    scene.delete_channel(place);

    let options = json!({ "puzzle_channel": { "channel": scene.here.channel } });
    let settings = scene.slash(ORGANISER, scene.here, "settings", options).await;
    scene.until_text(&settings, &format!("<#{}>", scene.here.channel)).await;
    start(&scene, scene.here, &[ANN, BOB], 1).await;
    play_pairing(&scene, tables(&scene, 1, 1).await.remove(0)).await;
    until_post(&scene, scene.here, PODIUM).await;
    scene.end(&[]).await;

    assert_eq!(scene.number("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 0);
    let log = scene.bot.log();
    // serenity alone needs more of READY than the bot does.
    assert!(
        log.lines().all(|line| !line.contains("cannot read") || line.contains("READY")),
        "{log}"
    );
}

#[tokio::test]
async fn unused_fields_may_be_missing() {
    everything_works_with(|payload| set_unused(payload, None)).await;
}

#[tokio::test]
async fn unused_fields_may_be_null() {
    everything_works_with(|payload| set_unused(payload, Some(&Value::Null))).await;
}

#[tokio::test]
async fn unused_fields_may_have_another_type() {
    everything_works_with(|payload| set_unused(payload, Some(&json!([{}])))).await;
}

#[tokio::test]
async fn unused_fields_may_be_out_of_range() {
    everything_works_with(|payload| set_unused(payload, Some(&json!(99_999)))).await;
}

#[tokio::test]
async fn a_wrong_field_is_logged_once_and_ten_in_a_row_fail_the_health_check() {
    let mut scene = Scene::with(&[("TICTACTOE_HTTP_ADDR", "0")]).await;
    scene.bot.logged("every shard is connected").await;
    let mut payload = scene.command(ANN, scene.here, "tictactoe", &json!({}));
    payload["member"]["user"]["id"] = "hunter2".into();
    for _ in 0..10 {
        assert_eq!(scene.health().await, 200);
        let answer = scene.interact(scene.here, payload.clone()).await.unwrap();
        assert_private(&answer.message, "didn't understand");
    }
    assert_eq!(scene.health().await, 503);
    let address = scene.http_addr().await;
    scene.launcher.set("TICTACTOE_HTTP_ADDR", address);
    assert_has(&scene.launcher.run(&["health"], "").await.1, "ten interactions were unreadable");

    scene.solo(scene.here).await;
    assert_eq!(scene.health().await, 200);
    scene.end(&[]).await;
    let log = scene.bot.log();
    assert_eq!(
        log.matches("cannot read INTERACTION_CREATE: member.user.id is").count(),
        1,
        "{log}"
    );
    assert!(!log.contains("hunter2"), "{log}");
}

#[tokio::test]
async fn a_wrong_field_of_an_answer_is_logged_with_its_request() {
    let mut scene = Scene::new().await;
    scene.bot.logged("registered the commands").await;
    scene.world().rewrite = Some(|answer| {
        answer.pointer_mut("/resource/message/id").into_iter().for_each(|id| *id = "hunter2".into())
    });
    assert_eq!(mark_count(&scene.press(ANN, &scene.solo(scene.here).await, "5").await), 2);
    let line = scene.bot.logged("cannot read").await;
    assert_has(&line, "the answer to POST /interactions/*/*/callback: resource.message.id is");
    scene.end(&[]).await;
    assert!(!scene.bot.log().contains("hunter2"));
}

#[tokio::test]
async fn doctor_opens_a_shard_beside_a_running_bot_and_names_what_it_cannot_read() {
    let mut scene = Scene::new().await;
    scene.channel();
    let board = scene.solo(scene.here).await;
    let report = succeeds(&scene.launcher, &["doctor"]).await;
    assert_has(&report, "ok    gateway: shard 0 connected, and saw 2 servers\n");
    assert_has(&report, "ok    payloads: none was unreadable\n");
    assert_eq!(mark_count(&scene.press(ANN, &board, "5").await), 2);
    scene.end(&[]).await;

    scene.world().rewrite = Some(|payload| {
        payload.get_mut("threads").into_iter().for_each(|threads| *threads = json!([{ "id": [] }]))
    });
    let (code, report) = scene.launcher.run(&["doctor"], "").await;
    assert_has(&report, "FAIL  payloads: cannot read GUILD_CREATE: threads[].id is");
    assert_eq!((code, scene.world().identifies), (1, 3));

    scene.world().used_session_starts = 901;
    assert_has(&succeeds(&scene.launcher, &["doctor"]).await, "skipped, since only 99 sessions");
    assert_eq!(scene.world().identifies, 3);

    scene.world().used_session_starts = 0;
    scene.world().is_gateway_down = true;
    assert_has(&scene.launcher.run(&["doctor"], "").await.1, "FAIL  gateway: cannot open shard 0");
}
