//! A board that is not the message which it was meant to be.

use super::*;

#[tokio::test(start_paused = true)]
async fn moving_the_board_does_not_wind_its_clock_up_again() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.duel(30).await;
    process.tick_for(20).await;
    let mut request = process.app.games.post_anew(key).await.unwrap();
    let message = MessageId(id(key.game.0.get() + 1));
    process.app.games.adopt(&mut request, message, None).await.unwrap();
    process.app.games.report(request, Delivery::Shown { message: Some(message), token: None });
    process.tick_for(12).await;
    assert_eq!(world.state(key).await.end(), Some(End::TimedOut(Side::Host)));
}

#[tokio::test(start_paused = true)]
async fn a_board_that_was_posted_as_a_follow_up_keeps_no_token() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.invite(30).await;
    assert_eq!(process.app.games.get(key).await.unwrap().1.token, None);
}
