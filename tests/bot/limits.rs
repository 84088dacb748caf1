//! One person cannot spoil it for the rest.

use futures_util::future::join_all;
use serde_json::json;

use crate::scene::*;

#[tokio::test]
async fn a_person_has_25_games_and_sent_invitations_however_fast_they_ask() {
    let mut scene = Scene::new().await;
    let received = scene.ask(BOB, json!({ "opponent": ANN.id })).await;
    let asked = (0..30)
        .map(|n| scene.slash(ANN, scene.channel(), "tictactoe", json!({ "open": n % 2 == 0 })));
    let (refused, open): (Vec<_>, Vec<_>) =
        join_all(asked).await.into_iter().partition(|answer| answer.is_private);
    assert_eq!(open.len(), 25);
    assert_private(
        &refused[0],
        "too many games and invitations going. Finish one, or try again <t:",
    );
    assert_private(&scene.press(ANN, &received, "Accept").await, "too many games");
    scene
        .press(ANN, open.iter().find(|message| message.has_button("Cancel")).unwrap(), "Cancel")
        .await;
    assert!(scene.press(ANN, &received, "Accept").await.has_button("5"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_person_pings_five_people_a_minute() {
    let mut scene = Scene::new().await;
    let asked = (0..8).map(|n| scene.ask(ANN, json!({ "opponent": EVE.id + n })));
    let refused = join_all(asked).await.into_iter().find(|answer| answer.is_private).unwrap();
    assert_private(&refused, "too quickly. Try again <t:");
    assert_eq!(scene.world().pings.len(), 5);
    assert!(scene.ask(BOB, json!({ "opponent": EVE.id })).await.has_button("Accept"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn reviews_charts_and_exports_share_one_limit() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    for command in ["stats", "privacy", "stats", "privacy"] {
        assert!(scene.slash(ANN, scene.here, command, json!({})).await.file.is_some());
    }
    let reviews =
        join_all([ANN, ANN, BOB].map(|person| scene.press(person, &over, "Review"))).await;
    assert_eq!(
        reviews
            .iter()
            .filter(|answer| answer.text.contains("a lot at once. Try again <t:"))
            .count(),
        1
    );
    scene.end(&[]).await;
}

#[tokio::test]
async fn repeated_reactions_make_no_requests() {
    let mut scene = Scene::new().await;
    let over = scene.finish(scene.solo(scene.here).await).await;
    // His move shows that the bot has heard of the board that is in the way.
    scene.press(BOB, &scene.ask(BOB, json!({ "first": "me" })).await, "5").await;
    (0..50).for_each(|_| scene.react(ANN, &over));
    scene.solo(scene.channel()).await;
    scene.end(&[]).await;
    assert_eq!(scene.world().count_requests("GET /webhooks"), 1);
}

#[tokio::test]
async fn a_slow_invitation_cannot_be_used_to_pester() {
    let mut scene = Scene::new().await;
    let challenge = json!({ "opponent": BOB.id, "clock": "1d" });
    let invitation = scene.ask(ANN, challenge.clone()).await;
    scene.crash_and_restart().await;
    assert_private(&scene.ask(ANN, challenge.clone()).await, "already an invitation");
    scene.press(BOB, &invitation, "Decline").await;
    assert_private(&scene.ask(ANN, challenge).await, "didn't accept");
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [BOB.id]);
}
