//! Everyone who is named can be read on a phone that has never met them.

use futures_util::future::join_all;
use serde_json::json;

use crate::scene::*;

#[tokio::test]
async fn a_board_keeps_its_players_in_its_mentions_and_pings_only_the_invited() {
    let mut scene = Scene::new().await;
    let solo = scene.solo(scene.channel()).await;
    let open = scene.slash(EVE, scene.channel(), "tictactoe", json!({ "open": true })).await;
    assert_eq!((solo.mentions, open.mentions), (vec![ANN.id], vec![EVE.id]));

    let invitation = scene.ask(ANN, json!({ "opponent": BOB.id, "first": "me" })).await;
    // This message notifies, so Ann would be pinged if she were in its mentions.
    assert_eq!(invitation.mentions, [BOB.id]);
    let board = scene.press(BOB, &invitation, "Accept").await;
    let busy = scene.ask(EVE, json!({})).await;
    let moved = scene.slash(ANN, scene.here, "board", json!({})).await;
    let over = scene.play(moved.clone(), "1 4 2 5 3").await;
    let review = scene.review(EVE, &over).await;
    scene.press(ANN, &over, "Play again").await;
    scene.react(BOB, &over);
    let posted = scene.message_number(scene.here, 3).await;
    for mut message in [board, busy, moved, over, posted] {
        message.mentions.sort_unstable();
        assert_eq!(message.mentions, [ANN.id, BOB.id], "{}", message.text);
    }
    assert_eq!(review.mentions, [BOB.id], "{}", review.text);
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [BOB.id]);
}

#[tokio::test]
async fn lists_print_names_as_text_and_ask_for_each_once() {
    let mut scene = Scene::new().await;
    scene.world().names.extend([(ANN.id, "**Ann**".into()), (BOB.id, "@everyone".into())]);
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    for (command, options) in [("leaderboard", json!({})), ("history", json!({ "player": ANN.id }))]
    {
        let list = scene.slash(EVE, scene.here, command, options).await;
        [r"\*\*Ann\*\*", r"\@everyone"].iter().for_each(|name| assert_has(&list.text, name));
        assert!(!list.text.contains("<@"), "{}", list.text);
    }
    scene.end(&[]).await;
    assert_eq!(scene.world().count_requests("/members/"), 2);
    assert_eq!(scene.world().pings, [0; 0]);
}

#[tokio::test]
async fn a_name_that_is_refused_or_late_is_that_of_their_last_press_or_else_a_mention() {
    let mut scene = Scene::new().await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    let pressed_as = scene.world().name(BOB);
    for shown in [pressed_as, BOB.mention()] {
        for fault in [Fault::Refuse(500, 0), Fault::Hold(Default::default())] {
            scene.world().faults.clear();
            scene.world().faults.add("/members/", fault, usize::MAX);
            let answer = scene.slash(ANN, scene.here, "leaderboard", json!({})).await;
            let ladder = scene.until_text(&answer, &shown).await;
            assert_has(&ladder.text, &scene.world().name(ANN));
        }
        scene.crash_and_restart().await;
    }
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [0; 0]);
}

#[tokio::test]
async fn after_a_restart_a_full_page_is_named_within_the_limit_on_look_ups() {
    let mut scene = Scene::new().await;
    let people = Vec::from_iter((1..=10).map(|n| Person::new(ANN.id + n)));
    for pair in people.chunks(2) {
        let options = json!({ "open": true, "first": "me" });
        let open = scene.slash(pair[0], scene.here, "tictactoe", options).await;
        let mut board = scene.press(pair[1], &open, "Join").await;
        for (&person, key) in pair.iter().cycle().zip(["1", "4", "2", "5", "3"]) {
            board = scene.press(person, &board, key).await;
        }
    }
    scene.crash_and_restart().await;
    let asked = [ANN, BOB, EVE].map(|who| scene.slash(who, scene.here, "leaderboard", json!({})));
    for page in join_all(asked).await {
        people.iter().for_each(|&person| assert_has(&page.text, &scene.world().name(person)));
    }
    scene.end(&[]).await;
    assert_eq!(scene.world().count_requests("/members/"), 10);
}

#[tokio::test]
async fn a_leaderboard_hides_someone_who_has_left_until_they_return() {
    let mut scene = Scene::new().await;
    let guild = scene.here.guild.unwrap();
    let ann = scene.world().name(ANN);
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.leave(ANN, guild);
    let ladder = scene.slash(BOB, scene.here, "leaderboard", json!({})).await.text;
    assert_has(&ladder, "1 of 1");
    assert!(!ladder.contains("1662"), "{ladder}");
    assert_has(&scene.slash(BOB, scene.here, "history", json!({})).await.text, &ann);

    scene.rejoin(ANN, guild);
    // Asking for a list shows that she is back, which saves waiting for the names to go stale.
    scene.slash(ANN, scene.here, "history", json!({})).await;
    let ladder = scene.slash(BOB, scene.here, "leaderboard", json!({})).await.text;
    assert_has(&ladder, &format!("` 1` {ann} **1662?**"));
    scene.end(&[]).await;
}
