//! The stand-in itself: a rule that it failed to keep would let other tests pass for nothing.

use reqwest::Method;
use serde_json::{Value, from_value, json};
use serenity::all::{CommandInteraction, GuildChannel, Member, PartialGuild, PartialGuildChannel};

use crate::scene::*;

/// Sends `METHOD /path` as the bot would, and returns the answer's body.
async fn call(discord: &Discord, line: &str, body: Value) -> Value {
    let (method, path) = line.split_once(' ').unwrap();
    let url = format!("http://{}/api/v10{path}", discord.address);
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client.request(method.parse::<Method>().unwrap(), url);
    let sent =
        request.header("authorization", format!("Bot {TOKEN}")).body(body.to_string()).send();
    serde_json::from_slice(&sent.await.unwrap().bytes().await.unwrap()).unwrap_or_default()
}

async fn get(discord: &Discord, path: String) -> Value {
    call(discord, &format!("GET {path}"), Value::Null).await
}

async fn post(discord: &Discord, place: Place, body: Value) -> Value {
    call(discord, &format!("POST /channels/{}/messages", place.channel), body).await
}

async fn edit(discord: &Discord, message: &Message, body: Value) -> Value {
    let line = format!("PATCH /channels/{}/messages/{}", message.channel, message.id);
    call(discord, &line, body).await
}

/// Answers the one interaction that is waiting.
async fn answer(discord: &Discord, body: Value) -> Value {
    let token = discord.world().interactions.keys().next().unwrap().clone();
    call(discord, &format!("POST /interactions/1/{token}/callback?with_response=true"), body).await
}

#[tokio::test]
async fn serenity_reads_the_bots_permissions_and_a_commands_options() {
    let discord = Discord::start().await;
    let place =
        discord.place(|place| place.permissions ^= permission::SEND | permission::MANAGE_EVENTS);
    let id = place.guild.unwrap();
    let guild: PartialGuild = from_value(get(&discord, format!("/guilds/{id}")).await).unwrap();
    let channel: GuildChannel =
        from_value(get(&discord, format!("/channels/{}", place.channel)).await).unwrap();
    let bot: Member =
        from_value(get(&discord, format!("/guilds/{id}/members/{BOT_ID}")).await).unwrap();
    assert_eq!(guild.user_permissions_in(&channel, &bot).bits(), place.permissions);

    discord.leave(EVE, id);
    let options = json!({ "a": BOB.id, "b": EVE.id, "c": { "channel": place.channel } });
    let mut command = discord.command(ANN, place, "settings", &options);
    command["id"] = "1".into();
    command["token"] = "token".into();
    let resolved = from_value::<CommandInteraction>(command).unwrap().data.resolved;
    assert_eq!((resolved.users.len(), resolved.members.len(), resolved.channels.len()), (2, 1, 1));
}

#[tokio::test]
async fn someone_who_has_left_is_a_user_but_no_member() {
    let discord = Discord::start().await;
    let guild = discord.channel().guild.unwrap();
    let member = || get(&discord, format!("/guilds/{guild}/members/{}", ANN.id));
    discord.world().names.insert(ANN.id, "Ann".into());
    discord.leave(ANN, guild);
    assert_eq!(member().await["code"], 10007);
    assert_eq!(get(&discord, format!("/users/{}", ANN.id)).await["global_name"], "Ann");
    discord.rejoin(ANN, guild);
    assert_eq!(member().await["user"]["global_name"], "Ann");
    assert!(discord.world().violations.is_empty());
}

#[tokio::test]
async fn only_a_new_loud_post_pings_and_a_nonce_posts_once() {
    let discord = Discord::start().await;
    let place = discord.channel();
    let body = |nonce: &str, flags: u32| {
        json!({
            "content": ANN.mention() + &BOB.mention(), "allowed_mentions": { "users": [ANN.id.to_string()] },
            "nonce": nonce, "enforce_nonce": true, "flags": flags,
        })
    };
    assert_eq!(
        post(&discord, place, body("a", 0)).await,
        post(&discord, place, body("a", 0)).await
    );
    assert_eq!(post(&discord, place, body(&"a".repeat(26), 0)).await["code"], 50035);
    post(&discord, place, body("b", 4096)).await;
    let [_, silent] = discord.world().public_messages(place).try_into().unwrap();
    assert_eq!(silent.mentions, [ANN.id]);
    edit(&discord, &silent, body("c", 0)).await;
    assert_eq!(discord.world().pings, [ANN.id]);
}

#[tokio::test]
async fn a_file_stays_until_an_edit_lists_none() {
    let discord = Discord::start().await;
    let message = Message {
        id: 1,
        channel: discord.channel().channel,
        file: Some(vec![1]),
        ..Message::default()
    };
    discord.world().keep_message(&message);
    for (body, has_file) in
        [(json!({ "content": "a" }), true), (json!({ "attachments": [] }), false)]
    {
        edit(&discord, &message, body).await;
        assert_eq!(discord.current(&message).file.is_some(), has_file);
    }
}

#[tokio::test]
async fn a_menu_takes_a_row_and_can_be_chosen_from() {
    let discord = Discord::start().await;
    let place = discord.channel();
    let menu = json!({ "type": 3, "custom_id": "m", "options": [{ "label": "A", "value": "a" }] });
    let button = |id: &str| json!({ "type": 2, "style": 1, "custom_id": id, "label": "B" });
    let body = |rows: &[Value]| json!({ "components": Value::from_iter(rows.iter().map(|row| json!({ "type": 1, "components": row }))) });
    let mut six = Vec::from(["1", "2", "3", "4", "5"].map(|id| json!([button(id)])));
    six.push(json!([menu]));
    for rows in [&six[..], &[json!([menu, button("b")])], &[json!([menu]), json!([button("m")])]] {
        assert_eq!(post(&discord, place, body(rows)).await["code"], 50035);
    }
    from_value::<serenity::all::Message>(post(&discord, place, body(&six[1..])).await).unwrap();
    let message = discord.world().public_messages(place).remove(0);
    assert_eq!(message.rows.len(), 4);
    let update = answer(&discord, json!({ "type": 7, "data": { "content": "chosen" } }));
    let (chosen, _) = tokio::join!(biased; discord.select(ANN, &message, "a"), update);
    assert_eq!(chosen.text, "chosen");
}

#[tokio::test]
async fn a_thread_is_archived_reopened_and_deleted() {
    let discord = Discord::start().await;
    let parent = discord.channel();
    let start = async |place: Place| {
        let line = format!("POST /channels/{}/threads", place.channel);
        call(&discord, &line, json!({ "name": "Round 1", "type": 11 })).await
    };
    let made = start(parent).await;
    from_value::<GuildChannel>(made.clone()).unwrap();
    from_value::<PartialGuildChannel>(made).unwrap();
    let thread = discord.world().threads(parent)[0].place;
    assert_eq!(start(thread).await["code"], 50024);
    let barred = discord.place(|place| place.permissions &= !permission::CREATE_THREADS);
    assert_eq!(start(barred).await["code"], 50013);

    let text = || json!({ "content": "a" });
    post(&discord, thread, text()).await;
    let message = discord.world().public_messages(thread).remove(0);
    call(&discord, &format!("PATCH /channels/{}", thread.channel), json!({ "archived": true }))
        .await;
    assert_eq!(edit(&discord, &message, text()).await["code"], 50083);
    post(&discord, thread, text()).await;
    assert_eq!(edit(&discord, &message, text()).await["content"], "a");
    discord.delete_message(&message);
    assert_eq!(edit(&discord, &message, text()).await["code"], 10008);
    discord.delete_channel(thread);
    assert_eq!(post(&discord, thread, text()).await["code"], 10003);
    assert!(discord.world().threads(parent).is_empty());
}

#[tokio::test]
async fn an_answer_forced_private_pings_nobody_and_is_hidden_from_the_channel() {
    let discord = Discord::start().await;
    let place = discord.place(|place| place.forces_private = true);
    let reply = answer(&discord, json!({ "type": 4, "data": { "content": BOB.mention() } }));
    let (message, body) = tokio::join!(biased; discord.slash(ANN, place, "help", json!({})), reply);
    assert_eq!(body["resource"]["message"]["flags"], 64);
    assert_eq!(edit(&discord, &message, json!({})).await["code"], 10008);
    assert!(discord.world().pings.is_empty());
}

#[tokio::test]
async fn a_deferred_press_gives_the_edit_or_the_follow_up_that_completes_it() {
    for (method, path, is_same) in [("PATCH", "/messages/@original", true), ("POST", "", false)] {
        let discord = Discord::start().await;
        let place = discord.channel();
        let button = json!({ "type": 2, "style": 1, "label": "Go", "custom_id": "go" });
        let rows = json!([{ "type": 1, "components": [button] }]);
        post(&discord, place, json!({ "content": "before", "components": rows })).await;
        let before = discord.world().public_messages(place).remove(0);
        let bot = async {
            answer(&discord, json!({ "type": 6 })).await;
            let token = discord.world().interactions.keys().next().unwrap().clone();
            let line = format!("{method} /webhooks/{BOT_ID}/{token}{path}");
            call(&discord, &line, json!({ "content": "after" })).await;
        };
        let (after, ()) = tokio::join!(discord.press(ANN, &before, "Go"), bot);
        assert_eq!((after.text.as_str(), after.id == before.id), ("after", is_same));
    }
}
