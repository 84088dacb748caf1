//! The ping for a turn of a quick duel.

use super::*;

#[tokio::test(start_paused = true)]
async fn a_turn_has_one_ping_across_a_kill_and_the_move_deletes_it() {
    let world = World::new().await;
    let deleted = || world.discord().deleted.len();
    let counts = || (world.pings().len(), deleted());
    let mut process = world.start().await;
    let key = process.duel(120).await;
    process.tick_for(29).await;
    assert_eq!(counts(), (0, 0));
    process.tick_for(2).await;
    assert_eq!(counts(), (1, 0));
    process = world.start().await;
    process.tick_for(100).await;
    assert_eq!(counts(), (1, 0));
    process.play(key, ANN, "c3").await;
    process.tick_for(29).await;
    assert_eq!(counts(), (1, 1));

    // A kill before the ping does not lose it.
    process = world.start().await;
    process.tick_for(100).await;
    assert_eq!(world.pings(), [(ANN, PingReason::Turn), (BOB, PingReason::Turn)]);
    process.app.games.act(key, Event::Resign { by: ANN, seen: None }).await.unwrap();
    process.tick_for(1).await;
    assert_eq!((counts(), world.store.count("outbox").await), ((2, 2), 0));
}

#[tokio::test(start_paused = true)]
async fn nobody_is_pinged_with_no_time_left_or_where_the_bot_may_not_post() {
    for (seconds, access) in [(30, ACCESS), (120, ACCESS - Access::POST)] {
        let world = World::new().await;
        let process = world.start().await;
        let key = process.duel(seconds).await;
        let press =
            Press { by: BOB, message: MessageId(key.game.0), access, seen: 0, language: None };
        process.show(process.app.games.refresh(key, press).await.unwrap());
        process.tick_for(60).await;
        assert_eq!(world.pings(), []);
    }
}
