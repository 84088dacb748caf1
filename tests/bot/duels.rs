//! Invitations, turns, clocks and rematches between people.

use serde_json::json;

use crate::scene::*;

#[tokio::test]
async fn an_invitation_pings_once_and_becomes_the_board() {
    let mut scene = Scene::new().await;
    assert_private(&scene.ask(ANN, json!({ "opponent": ANN.id })).await, "yourself");
    assert_private(&scene.ask(ANN, json!({ "opponent": BOT_ID + 1 })).await, "Other bots");
    let invitation = scene.ask(ANN, json!({ "opponent": BOB.id, "first": "opponent" })).await;
    assert_has(&invitation.text, "2 minutes a move");
    assert_private(&scene.press(EVE, &invitation, "Accept").await, "for someone else");
    assert_private(&scene.press(BOB, &invitation, "Cancel").await, "Only the person who sent");

    // The invitation holds neither Bob nor the channel, and waits while the channel is busy.
    let solo = scene.ask(BOB, json!({})).await;
    assert_private(&scene.press(BOB, &invitation, "Accept").await, "are playing here");
    scene.resign(BOB, &solo).await;
    let board = scene.press(BOB, &invitation, "Accept").await;
    assert_eq!(board.id, invitation.id);
    assert_has(&board.text, &format!("⭕ {}, your move ⏳ <t:", BOB.mention()));
    assert_private(&scene.press(ANN, &board, "5").await, "isn't your turn");
    assert_has(&scene.play(board, "1 4 2 5 3").await.text, &format!("{} wins", BOB.mention()));
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [BOB.id]);
}

#[tokio::test]
async fn of_two_who_join_at_once_one_is_seated() {
    let mut scene = Scene::new().await;
    let invitation = scene.ask(ANN, json!({ "open": true })).await;
    let (one, other) =
        tokio::join!(scene.press(BOB, &invitation, "Join"), scene.press(EVE, &invitation, "Join"));
    let (seated, told) = if one.is_private { (other, one) } else { (one, other) };
    assert!(seated.has_button("5"));
    assert_private(&told, "got there first");
    scene.end(&[]).await;
}

#[tokio::test]
async fn invitations_cannot_pester() {
    let mut scene = Scene::new().await;
    let invite_bob = json!({ "opponent": BOB.id });
    let next_door = scene.channel_beside(scene.here);
    let first = scene.ask(ANN, invite_bob.clone()).await;
    assert_private(
        &scene.slash(BOB, next_door, "tictactoe", json!({ "opponent": ANN.id })).await,
        "already an invitation",
    );
    scene.press(ANN, &first, "Cancel").await;
    let second = scene.ask(ANN, invite_bob.clone()).await;
    assert_has(&scene.press(BOB, &second, "Decline").await.text, "said no");
    assert_private(
        &scene.slash(ANN, next_door, "tictactoe", invite_bob).await,
        "invite them again <t:",
    );
    assert!(scene.ask(BOB, json!({ "opponent": ANN.id })).await.has_button("Accept"));
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [BOB.id, ANN.id]);
}

#[tokio::test]
async fn time_lapses_an_invitation_calls_off_a_silent_game_and_loses_a_slow_one() {
    let mut scene = Scene::new().await;
    let invitation = scene.ask(ANN, json!({ "opponent": EVE.id })).await;
    let silent = scene.play(scene.duel(scene.channel()).await, "5").await;
    let slow = scene.play(scene.duel(scene.channel()).await, "5 1").await;
    scene.restart_with_clocks(1).await;
    for (message, ending) in
        [(invitation, "nobody answered"), (silent, "called off"), (slow, "ran out of time")]
    {
        scene.until_message(message.id, |message| message.text.contains(ending)).await;
    }
    assert_private(&scene.ask(ANN, json!({ "opponent": EVE.id })).await, "invite them again");
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT SUM(games) FROM ratings").await, 2);
}

#[tokio::test]
async fn a_rematch_needs_both_by_reaction_or_button() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    scene.react(BOB, &over);
    scene
        .until_message(over.id, |board| {
            board.text.contains(&format!("{} wants a rematch", BOB.mention()))
        })
        .await;
    assert_private(&scene.press(BOB, &over, "Play again").await, "already asked");
    let next = scene.press(ANN, &over, "Play again").await;
    assert_eq!(mover(&next).id, BOB.id);
    assert_has(&next.text, &format!("{} 1–0 ⭕ {}", ANN.mention(), BOB.mention()));
    scene.end(&[]).await;
}

#[tokio::test]
async fn someone_who_is_not_in_the_server_cannot_be_challenged() {
    let mut scene = Scene::new().await;
    scene.leave(BOB, scene.here.guild.unwrap());
    assert_private(&scene.ask(ANN, json!({ "opponent": BOB.id })).await, "aren't in this server");
    assert!(scene.world().public_messages(scene.here).is_empty());
    scene.rejoin(BOB, scene.here.guild.unwrap());
    assert!(scene.ask(ANN, json!({ "opponent": BOB.id })).await.has_button("Accept"));
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [BOB.id]);
}

#[tokio::test]
async fn a_duel_that_discord_hides_is_cancelled_with_the_reason() {
    let mut scene = Scene::new().await;
    let place = scene.place(|place| (place.has_bot, place.forces_private) = (false, true));
    let hidden = scene.slash(ANN, place, "tictactoe", json!({ "opponent": BOB.id })).await;
    let says_why = |message: &Message| message.text.contains("Nobody else could see");
    scene.until("the reason", |world| world.messages.values().any(says_why).then_some(())).await;
    assert!(scene.until_text(&hidden, "took the invitation back").await.rows.is_empty());
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [0; 0]);
}

#[tokio::test]
async fn no_duel_is_offered_where_nobody_could_see_it() {
    let mut scene = Scene::new().await;
    let guest = Person { permissions: permission::VIEW, ..ANN };
    for place in
        [scene.place(|place| place.guild = None), scene.place(|place| place.has_bot = false)]
    {
        assert_private(
            &scene.slash(guest, place, "tictactoe", json!({ "open": true })).await,
            "Nobody else could see",
        );
    }
    scene.end(&[]).await;
}
