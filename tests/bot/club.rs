//! What brings people back: pings for an opponent, streaks and titles, and looking back.

use serde_json::json;

use crate::{
    game_night::{GAMERS, role},
    postgres::new_database,
    puzzles::*,
    scene::*,
    steps::*,
    tournaments::*,
};

/// Restarts the bot with every waiting job due, and returns once they are done.
async fn hurry_jobs(scene: &mut Scene) {
    scene.bot.stop().await;
    change_and_start(scene, "UPDATE outbox SET due_at = 0 WHERE due_at IS NOT NULL").await;
    // No event tells that a job had nothing to do.
    while scene.number("SELECT COUNT(*) FROM outbox WHERE due_at IS NOT NULL").await > 0 {
        tokio::task::yield_now().await;
    }
}

#[tokio::test]
async fn an_open_invitation_pings_the_players_role_and_the_next_does_not() {
    let mut scene = Scene::new().await;
    let options = json!({ "players_role": role(GAMERS.id, true) });
    assert_private(&scene.slash(ORGANISER, scene.here, "settings", options).await, "<@&777");
    scene.ask(BOB, json!({ "opponent": EVE.id })).await;
    let invitation = scene.ask(ANN, json!({ "open": true })).await;
    let ping = until_post(&scene, scene.here, "wants to play Classic!").await;
    assert_has(&ping.text, &link_to(&invitation));
    hurry_jobs(&mut scene).await;
    scene.slash(BOB, scene.channel_beside(scene.here), "tictactoe", json!({ "open": true })).await;
    hurry_jobs(&mut scene).await;
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [EVE.id, GAMERS.id]);
}

#[tokio::test]
async fn a_rematch_pings_the_other_player_until_they_answer_unless_they_have_blocked_the_asker() {
    let mut scene = Scene::new().await;
    let over = scene.finish(scene.duel(scene.here).await).await;
    scene.press(ANN, &over, "Play again").await;
    hurry_jobs(&mut scene).await;
    let ping = until_post(&scene, scene.here, "wants a rematch in Classic").await;
    assert_has(&ping.text, &link_to(&over));
    let next = scene.press(BOB, &over, "Play again").await;
    scene.until("a deletion", |world| (!world.messages.contains_key(&ping.id)).then_some(())).await;

    let over = scene.finish(next).await;
    scene.press(ANN, &over, "Play again").await;
    scene.slash(BOB, scene.here, "invitations", json!({ "block": ANN.id })).await;
    hurry_jobs(&mut scene).await;
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [BOB.id]);
}

#[tokio::test]
async fn the_daily_post_counts_its_servers_solvers_with_an_edit_a_minute() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        let solution = Solution::of_today(&scene.launcher).await;
        set_puzzle_channel(&scene, scene.here).await;
        let post = until_post(&scene, scene.here, "Puzzle #").await;
        scene.slash(EVE, scene.channel(), "puzzle", json!({})).await;
        for person in [EVE, ANN] {
            solve(&scene, person, &solution).await;
        }
        assert!(scene.until_text(&post, "so far: 1").await.file.is_some());
        solve(&scene, BOB, &solution).await;
        scene.bot.stop().await;
        assert_eq!(scene.world().count_requests("PATCH /channels"), 1);
        let minute_later =
            "UPDATE puzzle_posts SET edited_at = edited_at - 60000; UPDATE outbox SET due_at = 0";
        change_and_start(&mut scene, minute_later).await;
        assert!(scene.until_text(&post, "so far: 2").await.has_button("Solve"));
        scene.end(&[]).await;
    })
    .await;
}

async fn streaks_and_titles_are_ranked(env: &[(&str, &str)]) {
    let mut scene = Scene::with(env).await;
    let show = async |scene: &Scene, place, show: &str| {
        scene.slash(ANN, place, "leaderboard", json!({ "show": show })).await
    };
    let [ann, bob] = [ANN, BOB].map(|person| scene.world().name(person));
    assert_has(&show(&scene, scene.here, "streaks").await.text, "Nobody here has a streak");
    assert_has(&show(&scene, scene.here, "titles").await.text, "Nobody here has won");
    let solution = Solution::of_today(&scene.launcher).await;
    let other = scene.channel();
    solve(&scene, ANN, &solution).await;
    scene.bot.stop().await;
    let a_day_later = "UPDATE attempts SET puzzle = puzzle - 1, moves = ''; UPDATE puzzle_players SET live_until = live_until - 1";
    change_and_start(&mut scene, a_day_later).await;
    for person in [ANN, BOB] {
        solve(&scene, person, &solution).await;
    }
    open_puzzle(&scene, EVE).await;
    let both =
        format!("` 1` {ann} **2** days\n` 2` {bob} **1** day\n\n{ann}, you're number 1 of 2");
    assert_has(&show(&scene, scene.here, "streaks").await.text, &both);
    assert_has(&show(&scene, other, "streaks").await.text, "Nobody here");
    scene.slash(ANN, other, "puzzle", json!({})).await;
    assert_has(&show(&scene, other, "streaks").await.text, "**2** days\n\n");

    start(&scene, scene.here, &[ANN, BOB], 1).await;
    play_pairing(&scene, tables(&scene, 1, 1).await.remove(0)).await;
    until_post(&scene, scene.here, PODIUM).await;
    assert_eq!(show(&scene, scene.here, "titles").await.text.matches("` 1`").count(), 2);

    let exclusion = json!({ "action": "exclude", "player": BOB.id });
    scene
        .press(
            ORGANISER,
            &scene.slash(ORGANISER, scene.here, "moderate", exclusion).await,
            "Confirm",
        )
        .await;
    for list in ["streaks", "titles"] {
        assert_has(&show(&scene, scene.here, list).await.text, "number 1 of 1");
    }
    assert_eq!(export(&scene, ANN).await["puzzle_players"][1]["streak"], 2);
    erase(&scene, ANN).await;
    for list in ["streaks", "titles"] {
        assert_has(&show(&scene, scene.here, list).await.text, "Nobody here");
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_server_ranks_its_own_streaks_and_titles() {
    within_a_day(async || streaks_and_titles_are_ranked(&[]).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn streaks_and_titles_are_ranked_on_postgres() {
    let on_postgres = async || {
        streaks_and_titles_are_ranked(&[("DATABASE_URL", &new_database("streaks").await)]).await
    };
    within_a_day(on_postgres).await;
}

#[tokio::test]
async fn streaks_page_and_leave_out_the_broken_and_those_who_have_left() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        let guild = scene.here.guild.unwrap();
        let today = now().as_secs() / 86_400;
        let people = people(13);
        let row = |(person, place): (&Person, u64)| {
            format!("({}, {guild}, {}, {})", person.id, 20 - place, today - u64::from(place == 1))
        };
        let rows = Vec::from_iter(people.iter().zip(0..).map(row));
        scene.sql(&format!("INSERT INTO puzzle_players VALUES {}", rows.join(", "))).await;
        scene.leave(people[0], guild);
        scene.world().limits.set(
            "GET /guilds/{}/members/{}",
            50,
            std::time::Duration::from_secs(1),
        );
        let first = scene.slash(ANN, scene.here, "leaderboard", json!({ "show": "streaks" })).await;
        let first = scene.until_text(&first, "Page 1 of 2").await;
        assert_has(&first.text, &format!("` 1` {} **18** days", scene.world().name(people[2])));
        assert_private(&scene.press(BOB, &first, "Next").await, "`11`");
        assert!(!scene.press(ANN, &first, "Next").await.has_button("Next"));
        scene.bot.stop().await;
    })
    .await;
}

#[tokio::test]
async fn history_pages_through_every_game_with_its_rating_change() {
    let mut scene = Scene::new().await;
    scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    for _ in 0..10 {
        scene.finish(scene.solo(scene.here).await).await;
    }
    // Games that end together must still each be on one page.
    scene.sql("UPDATE results SET ended_at = 1").await;
    let first = scene.slash(BOB, scene.here, "history", json!({ "player": ANN.id })).await;
    assert!(first.has_button("10") && !first.has_button("Previous") && !first.text.contains('+'));
    assert_private(&scene.press(EVE, &first, "Next").await, "`11`");
    let second = scene.press(BOB, &first, "Next").await;
    assert_eq!((second.id, labels(&second)), (first.id, vec!["11", "Previous", "Next"]));
    assert_has(&second.text, &format!("**Won** · Classic · {} · +162", scene.world().name(BOB)));
    assert!(!second.has_button("Next"));
    assert_eq!(scene.press(BOB, &second, "Previous").await.text, first.text);
    scene.until_text(&scene.press(BOB, &second, "11").await, "Moves: 1 4 2 5 3").await;
    assert_has(&scene.slash(BOB, scene.here, "history", json!({})).await.text, " · -162");
    scene.end(&[]).await;
}

#[tokio::test]
async fn next_mistake_goes_round_the_mistakes() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel_of("connect4", scene.here).await, "4 1 4 1 4 1 7 1").await;
    let mut step = scene.review(EVE, &over).await;
    for number in [6, 7, 6] {
        step = scene.press(EVE, &step, "Next mistake").await;
        assert_has(&step.text, &format!("Move {number}:"));
    }
    let flawless = scene.play(scene.duel(scene.here).await, "5 1 3 7 4 6 8 2 9").await;
    assert!(!scene.review(EVE, &flawless).await.has_button("Next mistake"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn the_replay_of_ones_own_public_game_is_shared_once() {
    let mut scene = Scene::new().await;
    let replay = async |person, over: &Message| {
        let replay = scene.press(person, &scene.review(person, over).await, "Replay").await;
        scene.until_text(&replay, "Replay: ").await
    };
    let over = scene.play(scene.duel(scene.here).await, "1 4 2 5 3").await;
    let [own, other, stranger] =
        [replay(ANN, &over).await, replay(BOB, &over).await, replay(EVE, &over).await];
    assert!(!stranger.has_button("Share"));
    let forged = scene.send_press(EVE, &stranger, &own.rows[0][1].custom_id).await.unwrap();
    assert_private(&forged.message, "only share your own");

    scene.press(ANN, &own, "Share").await;
    let shared = until_post(&scene, scene.here, "Replay: Classic").await;
    assert!(shared.file_name == "replay.gif" && shared.text.contains(&scene.world().name(BOB)));
    assert_private(&scene.press(BOB, &other, "Share").await, "already shared");

    let private = scene.finish(scene.ask(ANN, json!({ "private": true })).await).await;
    assert!(!replay(ANN, &private).await.has_button("Share"));
    scene.end(&[]).await;
    assert_eq!(scene.world().pings, [0; 0]);
}
