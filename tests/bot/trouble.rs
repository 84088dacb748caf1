//! Refusals and limits that pass: whatever they hold up goes on afterwards.

use std::time::Duration;

use serde_json::json;

use crate::{scene::*, steps::*, tournaments::PODIUM};

async fn start_tournament(scene: &Scene, place: Place, people: u64, rounds: u8) {
    let options = json!({ "game": "classic", "clock": "10m", "rounds": rounds });
    let card = scene.slash(ORGANISER, place, "tournament", options).await;
    for number in 1..=people {
        scene.press(Person::new(ANN.id + number), &card, "Join").await;
    }
    assert_private(&scene.press(ORGANISER, &card, "Start").await, "has started");
}

/// The live boards in the channel and in its threads, once there are this many.
async fn until_boards(scene: &Scene, channel: Place, count: usize) -> Vec<Message> {
    let boards = |world: &World| {
        let places = world.threads(channel).into_iter().map(|thread| thread.place).chain([channel]);
        Vec::from_iter(places.flat_map(|place| live_boards(world, place)))
    };
    scene.until("the boards", |world| Some(boards(world)).filter(|all| all.len() == count)).await
}

#[tokio::test]
async fn a_pairing_that_cannot_get_its_thread_soon_is_played_in_the_channel() {
    let mut scene = Scene::new().await;
    scene.world().limits.set("POST /channels/{}/threads", 2, Duration::from_secs(300));
    start_tournament(&scene, scene.here, 8, 1).await;
    let boards = until_boards(&scene, scene.here, 4).await;
    assert_eq!(boards.iter().filter(|board| board.channel == scene.here.channel).count(), 2);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_tournament_that_may_not_post_between_rounds_waits_and_goes_on() {
    let check = async |threads: u64| {
        let mut scene = Scene::new().await;
        scene.shorten_rate_limits();
        let usual = permission::USUAL & !permission::CREATE_THREADS | threads;
        let here = scene.place(|place| place.permissions = usual);
        start_tournament(&scene, here, 4, 2).await;
        for board in until_boards(&scene, here, 2).await {
            play_out(&scene, board).await;
        }
        let last_games = until_boards(&scene, here, 2).await;
        let posting = permission::SEND | permission::SEND_IN_THREADS | permission::CREATE_THREADS;
        scene.set_permissions(here, usual & !posting);
        for board in last_games {
            play_out(&scene, board).await;
        }
        scene.until("refusals", |world| (world.violations.len() >= 5).then_some(())).await;
        scene.set_permissions(here, usual);

        for _ in 0..2 {
            let boards = until_boards(&scene, here, 2).await;
            assert_eq!(posts(&scene.world(), here, PODIUM), []);
            for board in boards {
                play_out(&scene, board).await;
            }
        }
        // Whoever starts wins, so everyone has two points from their four games.
        let podium = until_post(&scene, here, PODIUM).await.text;
        assert_eq!(podium.matches("**2**").count(), 4, "{podium}");
        end_allowing(&mut scene, &["forbidden"]).await;
    };
    tokio::join!(check(0), check(permission::CREATE_THREADS));
}

#[tokio::test]
async fn play_again_gives_the_board_that_a_429_holds_back_from_the_reaction() {
    let mut scene = Scene::new().await;
    let over = scene.finish(scene.solo(scene.here).await).await;
    scene.world().faults.add("POST /channels", Fault::RateLimit(Duration::from_secs(120)), 1);
    scene.react(ANN, &over);
    scene.bot.logged("status 429").await;
    let board = scene.press(ANN, &over, "Play again").await;
    assert!(!board.is_private && board.id != over.id, "{}", board.text);
    assert!(scene.finish(board).await.has_button("Play again"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_thread_whose_making_went_unconfirmed_is_found_and_used() {
    let check = async |is_killed: bool| {
        let mut scene = Scene::new().await;
        let fault = if is_killed { Fault::Unanswered } else { Fault::CutAfter };
        scene.world().faults.add("/threads", fault, 1);
        start_tournament(&scene, scene.here, 4, 1).await;
        scene.until("a thread", |world| world.threads(scene.here).pop()).await;
        if is_killed {
            scene.crash_and_restart().await;
        }
        let boards = until_boards(&scene, scene.here, 2).await;
        scene.end(&[]).await;
        let threads = scene.world().threads(scene.here);
        let made = Vec::from_iter(threads.iter().map(|thread| thread.place.channel));
        assert_eq!(made, Vec::from_iter(boards.iter().map(|board| board.channel)));
    };
    tokio::join!(check(false), check(true));
}

#[tokio::test]
async fn a_429_without_a_scope_holds_up_only_its_own_route() {
    let mut scene = Scene::new().await;
    scene.world().faults.add("/reactions", Fault::Refuse(429, 30046), usize::MAX);
    let over = scene.finish(scene.solo(scene.here).await).await;
    scene
        .until("the refusal", |world| (world.count_requests("/reactions") > 1).then_some(()))
        .await;
    scene.react(ANN, &over);
    scene.finish(scene.message_number(scene.here, 2).await).await;
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_series_that_loses_leave_to_post_in_mid_game_waits_and_goes_on() {
    let mut scene = Scene::new().await;
    let first = duel_with(&scene, scene.here, json!({ "best_of": 3 })).await;
    scene.set_permissions(scene.here, permission::USUAL & !permission::SEND);
    let first = play_out(&scene, first).await;
    scene.until("a refusal", |world| (!world.violations.is_empty()).then_some(())).await;
    scene.set_permissions(scene.here, permission::USUAL);
    assert_eq!(mark_count(&board_after(&scene, scene.here, &first).await), 0);
    end_allowing(&mut scene, &["forbidden"]).await;
}
