//! A tournament by the local clock, with its name and its announcement.

use serde_json::{Value, json};

use crate::{
    editions::{MINUTE, card_after, skip, start_of},
    operating::restoring::succeeds,
    postgres::new_database,
    scene::*,
    steps::*,
    tournaments::*,
};

pub const GAMERS: Person = Person::new(777_777_777_777_777_777);

pub fn role(role: u64, mentionable: bool) -> Value {
    json!({ "role": role, "mentionable": mentionable })
}

async fn tournament(scene: &Scene, options: Value) -> Message {
    scene.slash(ORGANISER, scene.here, "tournament", options).await
}

async fn until_gone(scene: &Scene, card: &Message) {
    scene.until("a deletion", |world| (!world.messages.contains_key(&card.id)).then_some(())).await;
}

#[tokio::test]
async fn a_start_is_on_the_servers_clock_and_what_is_unclear_is_refused_with_an_example() {
    let mut scene = Scene::new().await;
    for (options, why) in [
        (json!({ "time": "20:00" }), "`timezone:Europe/Berlin`, or have a manager set one"),
        (json!({ "time": "evening", "timezone": "UTC" }), "like `20:00`"),
        (json!({ "time": "20:00", "timezone": "Berlin" }), "like `Europe/Berlin`"),
        (json!({ "day": "friday" }), "like `day:friday time:20:00`"),
        (json!({ "time": "20:00", "starts_in": 5 }), "like `time:20:00`"),
    ] {
        assert_private(&tournament(&scene, options).await, why);
    }
    let options = json!({ "timezone": "asia/KATHMANDU", "puzzle_hour": 9 });
    let settings = scene.slash(ORGANISER, scene.here, "settings", options).await;
    assert_has(&settings.text, "Hour of the daily puzzle (Asia/Kathmandu): **9:00**");
    let card = tournament(&scene, json!({ "day": "friday", "time": "8:30 PM" })).await;
    let start = jiff::Timestamp::from_millisecond(start_of(&card)).unwrap();
    assert_eq!(start.strftime("%A %H:%M").to_string(), "Friday 14:45");
    let cleared =
        scene.slash(ORGANISER, scene.here, "settings", json!({ "clear": "timezone" })).await;
    assert_has(&cleared.text, "Hour of the daily puzzle (UTC)");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_zone_is_suggested_from_any_part_of_its_name() {
    let mut scene = Scene::new().await;
    let suggest = async |command, typed: &str| {
        let mut payload =
            scene.command(ORGANISER, scene.here, command, &json!({ "timezone": typed }));
        payload["type"] = 4.into();
        payload["data"]["options"][0]["focused"] = true.into();
        let answer = scene.interact(scene.here, payload).await.unwrap();
        assert_eq!(answer.kind, 8);
        answer.message.text
    };
    assert_eq!(suggest("tournament", "new york").await, "America/New_York");
    assert_has(&suggest("settings", "istanbul").await, "Europe/Istanbul");
    assert_eq!(suggest("settings", "").await.lines().count(), 25);
    assert_eq!(suggest("settings", "atlantis").await, "");
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM tournaments").await, 0);
}

#[tokio::test]
async fn a_role_is_taken_only_if_both_the_person_and_the_bot_may_ping_it() {
    let mut scene = Scene::new().await;
    let admin =
        Person { permissions: ORGANISER.permissions | permission::MENTION_EVERYONE, ..ORGANISER };
    let open = scene.place(|place| place.permissions |= permission::MENTION_EVERYONE);
    let everyone = |place: Place| role(place.guild.unwrap(), true);
    for (person, place, role, why) in [
        (ORGANISER, open, role(GAMERS.id, false), "You aren't allowed to ping"),
        (ORGANISER, open, everyone(open), "You aren't allowed to ping"),
        (admin, scene.here, role(GAMERS.id, false), "I'm not allowed to ping"),
        (admin, scene.here, everyone(scene.here), "I'm not allowed to ping"),
    ] {
        assert_private(
            &scene.slash(person, place, "tournament", json!({ "ping": role })).await,
            why,
        );
        assert_private(
            &scene.slash(person, place, "settings", json!({ "players_role": role })).await,
            why,
        );
    }
    // It starts within the hour, so the answer itself pings.
    let card = scene
        .slash(admin, open, "tournament", json!({ "ping": everyone(open), "starts_in": 30 }))
        .await;
    scene.press(ANN, &card, "Join").await;
    scene.until_text(&card, "Players: 1").await;
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [open.guild.unwrap()]);
    assert_eq!(scene.world().public_messages(open).len(), 1);
}

async fn each_edition_is_announced_once(env: &[(&str, &str)]) {
    let mut scene = Scene::with(env).await;
    scene.shorten_rate_limits();
    let name = "**\\*Friday\\* \\@everyone**";
    let options = json!({ "name": " *Friday* @everyone", "starts_in": 120, "repeat": "daily", "ping": role(GAMERS.id, true), "rounds": 1 });
    let first = open(&scene, scene.here, &[ANN, BOB], options).await;
    assert!(first.text.starts_with(&format!("🏆 {name}\n")), "{}", first.text);
    assert_eq!(scene.world().pings, [0; 0]);

    skip(&mut scene, 61 * MINUTE).await;
    until_gone(&scene, &first).await;
    let announced = until_post(&scene, scene.here, "Players: 2").await;
    tournament(&scene, json!({ "starts_in": 20 })).await;
    skip(&mut scene, 16 * MINUTE).await;
    assert!(until_post(&scene, scene.here, "tournament starts <t:").await.text.starts_with(name));
    skip(&mut scene, 4 * MINUTE).await;
    play_pairing(&scene, tables(&scene, 1, 1).await.remove(0)).await;
    assert!(until_post(&scene, scene.here, PODIUM).await.text.starts_with(&format!("🏆 {name}")));
    assert_eq!(count_pings(&scene.world(), GAMERS), 1);

    let second = card_after(&scene, &announced).await;
    skip(&mut scene, (23 * 60 + 1) * MINUTE).await;
    assert_has(&card_after(&scene, &second).await.text, name);
    scene.bot.stop().await;
    assert_eq!(count_pings(&scene.world(), GAMERS), 2);
}

#[tokio::test]
async fn the_card_comes_down_with_one_ping_for_each_edition() {
    each_edition_is_announced_once(&[]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn each_edition_is_announced_once_on_postgres() {
    each_edition_is_announced_once(&[("DATABASE_URL", &new_database("announced").await)]).await;
}

#[tokio::test]
async fn an_announcement_whose_answer_was_lost_is_not_made_again() {
    let mut scene = Scene::new().await;
    let first =
        tournament(&scene, json!({ "starts_in": 120, "ping": role(GAMERS.id, true) })).await;
    scene.world().faults.add("POST /channels", Fault::Unanswered, 1);
    skip(&mut scene, 61 * MINUTE).await;
    scene.press(ANN, &card_after(&scene, &first).await, "Join").await;
    scene.world().nonces.clear();
    skip(&mut scene, MINUTE).await;
    until_gone(&scene, &first).await;
    scene.bot.stop().await;
    assert_eq!(scene.world().pings, [GAMERS.id]);
}

#[tokio::test]
async fn if_the_answer_fails_the_card_that_is_posted_pings() {
    let mut scene = Scene::new().await;
    // Discord refuses the answer, as if it had come too late.
    scene.world().faults.add("/callback", Fault::Refuse(404, 10062), 1);
    let options = json!({ "starts_in": 30, "ping": role(GAMERS.id, true) });
    drop(scene.interact(scene.here, scene.command(ORGANISER, scene.here, "tournament", &options)));
    scene.until("the answer", |world| (world.count_requests("/callback") > 0).then_some(())).await;
    skip(&mut scene, MINUTE).await;
    until_post(&scene, scene.here, "Players: 0").await;
    scene.bot.stop().await;
    assert_eq!(scene.world().pings, [GAMERS.id]);
}

#[tokio::test]
async fn without_leave_to_read_an_answer_that_may_have_pinged_is_followed_by_no_ping() {
    let mut scene = Scene::new().await;
    let blind = scene.place(|place| place.permissions &= !permission::READ_HISTORY);
    scene.world().faults.add("/callback", Fault::Unanswered, 1);
    let options = json!({ "starts_in": 30, "ping": role(GAMERS.id, true) });
    scene.slash(ORGANISER, blind, "tournament", options).await;
    skip(&mut scene, MINUTE).await;
    scene.message_number(blind, 2).await;
    scene.bot.stop().await;
    assert_eq!(scene.world().pings, [GAMERS.id]);
}

#[tokio::test]
async fn a_restore_opens_a_repeating_tournament_again() {
    let mut scene = Scene::new().await;
    let options =
        json!({ "name": "Fours", "starts_in": 600, "repeat": "weekly", "timezone": "UTC" });
    let first = open(&scene, scene.here, &[ANN], options).await;
    let once = scene.channel();
    open(&scene, once, &[ANN], json!({})).await;
    scene.bot.stop().await;
    for command in ["backup", "restore"] {
        succeeds(&scene.launcher, &[command, "copy.db"]).await;
    }
    scene.bot = scene.launcher.start().await;
    scene.until_text(&first, "was cancelled").await;
    let next = card_after(&scene, &first).await;
    assert!(next.text.contains("Fours") && start_of(&next) == start_of(&first), "{}", next.text);
    until_post(&scene, once, "was cancelled").await;
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM tournaments WHERE stage = 'open'").await, 1);
}
