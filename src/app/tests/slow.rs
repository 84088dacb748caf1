//! The pings and the clock of a slow game.

use super::*;

#[tokio::test(start_paused = true)]
async fn a_three_day_game_goes_through_a_restart_a_reminder_and_a_timeout() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.slow_game().await;
    let began = world.now();
    process.run_for(DAY).await;
    assert_eq!(world.pings(), [(ANN, PingReason::Turn)]);

    drop(process);
    world.pass(5 * HOUR);
    let process = world.start().await;
    assert_eq!(world.state(key).await.deadline(), Some(began.plus_seconds(3 * DAY + 5 * HOUR)));
    let fifth = 3 * DAY / 5;
    process.run_for(2 * DAY - fifth - 1).await;
    assert_eq!(world.pings().len(), 1);
    process.run_for(1).await;
    assert_eq!(world.pings(), [(ANN, PingReason::Turn), (ANN, PingReason::Reminder)]);
    assert_eq!(world.discord().deleted.len(), 1);

    process.run_for(fifth - 1).await;
    assert_eq!(world.state(key).await.end(), None);
    process.run_for(1).await;
    assert_eq!(world.state(key).await.end(), Some(End::TimedOut(Side::Host)));
    assert_eq!(world.discord().deleted, [1, 2].map(|number| MessageId(id(number))));
    assert_eq!((world.pings().len(), world.store.count("outbox").await), (2, 0));
    assert!(process.app.games.is_empty());
}

#[tokio::test(start_paused = true)]
async fn short_outages_add_up_and_one_over_the_deadline_loses_nobody_the_game() {
    let world = World::new().await;
    let key = world.start().await.slow_game().await;
    let deadline = world.state(key).await.deadline().unwrap();
    for _ in 0..3 {
        world.pass(20);
        world.start().await.run_for(DAY - 100).await;
    }
    world.pass(10 * DAY);
    let process = world.start().await;
    assert_eq!(world.state(key).await.deadline(), Some(deadline.plus_seconds(10 * DAY + 60)));

    process.app.uptime.set_connected(0, false);
    process.run_for(HOUR).await;
    process.app.uptime.set_connected(0, true);
    process.run_for(1).await;
    assert_eq!(world.state(key).await.deadline(), Some(world.now().plus_seconds(299)));
}

#[tokio::test(start_paused = true)]
async fn only_someone_who_may_have_looked_away_is_pinged() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.slow_game().await;
    for (by, square) in [(ANN, "c1"), (BOB, "a3")] {
        process.run_for(20).await;
        process.play(key, by, square).await;
    }
    process.run_for(39).await;
    assert_eq!(world.pings(), []);
    process.run_for(1).await;
    assert_eq!(world.pings(), [(ANN, PingReason::Turn)]);

    process.run_for(HOUR).await;
    process.play(key, ANN, "a2").await;
    process.run_for(0).await;
    assert_eq!(world.pings(), [(ANN, PingReason::Turn), (BOB, PingReason::Turn)]);
    assert_eq!(world.discord().deleted, [MessageId(id(1))]);
}

#[tokio::test(start_paused = true)]
async fn an_invitation_waits_a_day_and_its_sender_is_pinged_once_when_it_is_accepted() {
    let world = World::new().await;
    let process = world.start().await;
    let ignored = process.invite(3 * DAY).await;
    process.run_for(DAY).await;
    assert_eq!(world.state(ignored).await.end(), Some(End::Lapsed));
    let taken = process.invite(3 * DAY).await;
    process.run_for(DAY - 1).await;
    process.press(taken, BOB, Event::Accept { by: BOB }).await;
    process.run_for(HOUR).await;
    assert_eq!(world.pings(), [(ANN, PingReason::Turn)]);
}

#[tokio::test(start_paused = true)]
async fn an_untouched_slow_game_is_not_in_memory() {
    let world = World::new().await;
    let process = world.start().await;
    process.slow_game().await;
    process.invite(3 * DAY).await;
    process.run_for(60).await;
    assert!(process.app.games.is_empty());
    process.run_for(HOUR).await;
    assert!(process.app.games.is_empty());
    assert!(world.boot().await.app.games.is_empty());
    assert_eq!(world.store.count("games WHERE ended_at IS NULL").await, 2);
}

#[tokio::test(start_paused = true)]
async fn a_failed_answer_to_a_turn_that_was_shown_gives_no_time_back() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.slow_game().await;
    let deadline = world.state(key).await.deadline();
    process.run_for(2 * DAY).await;
    let press =
        Press { by: ANN, message: MessageId(key.game.0), access: ACCESS, seen: 0, language: None };
    drop(process.app.games.refresh(key, press).await.unwrap());
    process.tick_for(3).await;
    assert_eq!(world.state(key).await.deadline(), deadline);
}

#[tokio::test(start_paused = true)]
async fn whoever_did_not_end_a_slow_game_is_told_once() {
    let resign = Some(Event::Resign { by: ANN, seen: None });
    for (event, expected) in [(resign, vec![BOB]), (None, vec![ANN, BOB])] {
        let world = World::new().await;
        let process = world.start().await;
        let key = process.slow_game().await;
        if let Some(event) = event {
            process.press(key, ANN, event).await;
        }
        process.run_for(3 * DAY).await;
        process.run_for(DAY).await;
        let ended = world.take_posts().into_iter().filter(|job| matches!(job, Job::Ended { .. }));
        let mut told: Vec<_> =
            ended.filter_map(|job| job.addressee()).map(|(_, user)| user).collect();
        told.sort();
        assert_eq!(told, expected);
    }
}
