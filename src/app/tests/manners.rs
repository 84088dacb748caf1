//! Offers against moves and clocks, and a rated game's deleted board.

use super::*;

const OFFER: Event = Event::Offer { by: ANN, seen: None, offer: Offer::Draw };

#[tokio::test(start_paused = true)]
async fn an_offer_buys_no_time_and_pings_nobody() {
    for seconds in [30, 3 * DAY] {
        let world = World::new().await;
        let process = world.start().await;
        let key = process.duel(seconds).await;
        process.run_for(seconds - 5).await;
        let pings = world.pings();
        process.press(key, ANN, OFFER).await;
        process.tick_for(8).await;
        assert_eq!(world.state(key).await.end(), Some(End::TimedOut(Side::Host)));
        assert_eq!(world.pings(), pings);
    }
}

#[tokio::test(start_paused = true)]
async fn a_draw_accepted_with_a_winning_move_or_a_timeout_gives_one_result() {
    let mut ends = Vec::new();
    for (is_timeout, is_draw_first) in [(false, false), (false, true), (true, false), (true, true)]
    {
        let world = World::new().await;
        let one = world.start().await;
        let key = one.duel(30).await;
        one.play(key, ANN, "b1").await;
        one.play(key, BOB, "a2").await;
        one.press(key, ANN, OFFER).await;
        // In another process, so that only the database stands between the two.
        let other = world.start().await;
        let seen = Some(world.state(key).await.version);
        let win = Event::Move { by: ANN, seen, mv: "b3".parse().unwrap() };
        let mut events = [
            if is_timeout { Event::Timeout } else { win },
            Event::Agree { by: BOB, seen, offer: Offer::Draw },
        ];
        events.rotate_left(is_draw_first.into());
        let (first, second) =
            tokio::join!(one.app.games.act(key, events[0]), other.app.games.act(key, events[1]));
        assert_ne!(first.is_ok(), second.is_ok());
        assert_eq!(world.store.total("games", "ratings").await, 2);
        assert_eq!(world.store.total("half_points", "results").await, 2);
        ends.extend(world.state(key).await.end());
    }
    let won = End::Won(Side::Host);
    assert_eq!(ends, [won, End::Agreed, End::TimedOut(Side::Host), End::Agreed]);
}

#[tokio::test(start_paused = true)]
async fn a_deleted_board_calls_off_only_a_casual_duel() {
    for (is_casual, end) in [(true, End::CalledOff), (false, End::TimedOut(Side::Host))] {
        let world = World::new().await;
        let process = world.start().await;
        let key = process.open(Challenge { is_casual, ..challenge(ANN, HERE, Some(30)) }).await;
        process.accept_and_open(key).await;
        process.app.games.board_deleted(key, MessageId(key.game.0));
        process.tick_for(35).await;
        assert_eq!(world.state(key).await.end(), Some(end));
    }
}
