//! Suspends, long absences, locked threads, refusals, and old data that has come back.

use super::*;

#[tokio::test(start_paused = true)]
async fn a_suspend_or_a_clock_step_past_a_slow_deadline_is_an_outage() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.slow_game().await;
    process.run_for(DAY).await;
    world.pass(5 * DAY);
    process.tick_for(2).await;
    assert_eq!(world.state(key).await.deadline(), Some(world.now().plus_seconds(2 * DAY - 2)));
}

#[tokio::test(start_paused = true)]
async fn an_outage_of_its_server_is_given_back_to_a_quick_game() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.duel(30).await;
    process.app.games.set_server_down(HERE.guild.unwrap(), true);
    process.tick_for(100).await;
    process.app.games.set_server_down(HERE.guild.unwrap(), false);
    process.tick_for(29).await;
    assert_eq!(world.state(key).await.end(), None);
    process.tick_for(4).await;
    assert_eq!(world.state(key).await.end(), Some(End::TimedOut(Side::Host)));
}

#[tokio::test(start_paused = true)]
async fn an_outage_of_its_server_is_given_back_to_a_slow_game_across_a_restart() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.slow_game().await;
    let deadline = world.state(key).await.deadline().unwrap();
    process.run_for(DAY).await;
    process.app.games.set_server_down(HERE.guild.unwrap(), true);
    process.run_for(3 * DAY).await;
    assert_eq!(world.state(key).await.end(), None);

    drop(process);
    world.pass(HOUR);
    let process = world.start().await;
    assert_eq!(world.state(key).await.deadline(), Some(deadline.plus_seconds(3 * DAY + HOUR)));
    process.run_for(2 * DAY).await;
    assert_eq!(world.state(key).await.end(), Some(End::TimedOut(Side::Host)));
}

#[tokio::test(start_paused = true)]
async fn a_clock_that_is_set_back_neither_shortens_nor_stalls_a_quick_turn() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.duel(30).await;
    world.pass(-DAY);
    process.tick_for(29).await;
    assert_eq!(world.state(key).await.end(), None);
    process.tick_for(4).await;
    assert_eq!(world.state(key).await.end(), Some(End::TimedOut(Side::Host)));
}

#[tokio::test(start_paused = true)]
async fn after_a_long_absence_a_quick_game_that_nobody_resumes_is_called_off() {
    for (away, resumes, end) in [
        (14 * 60, false, End::TimedOut(Side::Host)),
        (16 * 60, false, End::CalledOff),
        (HOUR, true, End::TimedOut(Side::Guest)),
    ] {
        let world = World::new().await;
        let key = world.start().await.duel(30).await;
        world.pass(away);
        // A second restart does not forget the first.
        world.start().await.tick_for(5).await;
        let process = world.start().await;
        if resumes {
            process.play(key, ANN, "c3").await;
        }
        process.tick_for(33).await;
        assert_eq!(world.state(key).await.end(), Some(end), "{away} s");
    }
}

#[tokio::test(start_paused = true)]
async fn a_locked_thread_calls_a_duel_off_whether_or_not_its_event_came() {
    for has_event in [true, false] {
        let world = World::new().await;
        let process = world.start().await;
        let key = process.duel(30).await;
        world.discord().boards_get = Some(Delivery::Locked);
        if has_event {
            process.app.games.thread_locked(HERE.channel).await.unwrap();
        }
        process.tick_for(65).await;
        assert_eq!(world.state(key).await.end(), Some(End::CalledOff));
    }
}

#[tokio::test(start_paused = true)]
async fn a_series_waits_an_hour_for_its_thread_to_be_unlocked() {
    for (locked, end) in [(HOUR - 60, None), (HOUR + 60, Some(End::CalledOff))] {
        let world = World::new().await;
        let process = world.start().await;
        let series = Challenge { best_of: Some(3), ..challenge(ANN, HERE, Some(30)) };
        let key = process.accept_and_open(process.open(series).await).await;
        world.discord().boards_get = Some(Delivery::Locked);
        process.app.games.thread_locked(HERE.channel).await.unwrap();
        process.run_for(locked).await;
        world.discord().boards_get = None;
        process.app.games.thread_opened(HERE.channel).await.unwrap();
        process.tick_for(29).await;
        assert_eq!(world.state(key).await.end(), end);
    }
}

#[tokio::test(start_paused = true)]
async fn a_game_whose_board_is_ahead_of_the_database_is_called_off_without_a_ping() {
    for seconds in [120, 3 * DAY] {
        let world = World::new().await;
        let key = world.start().await.duel(seconds).await;
        let ahead = world.state(key).await.version + 1;
        world.discord().board_version = Some(ahead);
        world.pass(600);
        let process = world.boot().await;
        process.wake().await;
        assert_eq!(world.state(key).await.end(), Some(End::Voided));
        assert_eq!(world.store.count("outbox").await + world.store.count("results").await, 0);
    }
}

#[tokio::test(start_paused = true)]
async fn a_press_on_a_board_that_is_ahead_calls_its_game_off() {
    let world = World::new().await;
    let key = world.start().await.slow_game().await;
    let press =
        Press { by: BOB, message: MessageId(key.game.0), access: ACCESS, seen: 9, language: None };
    let process = world.start().await;
    process.show(process.app.games.refresh(key, press).await.unwrap());
    assert_eq!(world.state(key).await.end(), Some(End::Voided));
}

#[tokio::test]
async fn the_scheduler_returns_when_one_of_its_tasks_dies() {
    struct Faulty;
    impl Transport for Faulty {
        async fn send_board(&self, _: &mut BoardRequest) -> Delivery {
            Delivery::FAILED
        }

        async fn probe(&self, _: u16) {}

        async fn send_job(&self, _: QueuedJob) -> JobOutcome {
            JobOutcome::Done
        }

        fn tidy(&self) {
            panic!("a fault");
        }
    }
    let cause = App::for_tests().await.scheduler.run(Faulty).await;
    assert!(cause.contains("a fault"), "{cause}");
}

#[tokio::test(start_paused = true)]
async fn short_outages_do_not_keep_a_locked_slow_game_waiting_for_ever() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.duel(DAY).await;
    world.discord().boards_get = Some(Delivery::Locked);
    process.app.games.thread_locked(HERE.channel).await.unwrap();
    for _ in 0..5 {
        process.app.uptime.interrupt();
        process.run_for(5 * HOUR).await;
    }
    assert_eq!(world.state(key).await.end(), Some(End::CalledOff));
}

#[tokio::test(start_paused = true)]
async fn a_board_whose_request_panics_is_tried_again() {
    struct Faulty;
    impl Transport for Faulty {
        async fn send_board(&self, _: &mut BoardRequest) -> Delivery {
            panic!("a fault")
        }

        async fn probe(&self, _: u16) {}

        async fn send_job(&self, _: QueuedJob) -> JobOutcome {
            JobOutcome::Done
        }
    }
    let world = World::new().await;
    let process = world.start().await;
    let key = process.duel(30).await;
    process.app.games.act(key, Event::Resign { by: ANN, seen: None }).await.unwrap();
    process.app.run_due(&Faulty, |_| true).await;
    assert!(process.app.games.has_request(key));
    process.tick_for(1).await;
    assert!(!process.app.games.has_request(key));
}

#[tokio::test(start_paused = true)]
async fn a_board_whose_game_cannot_be_read_backs_off() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.duel(30).await;
    process.app.games.act(key, Event::Resign { by: ANN, seen: None }).await.unwrap();
    world.store.run("ALTER TABLE games RENAME TO lost").await;
    process.app.games.reload(key).await.unwrap_err();
    process.app.run_due(&world, |_| true).await;
    assert!(process.app.games.has_request(key));
}
