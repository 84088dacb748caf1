//! A tournament's steps, in orders that are hard to bring about from outside.

use super::*;
use crate::model::tournament::{Event as CardEvent, Stage};

const CARD: MessageId = MessageId(id(5));
const THREAD: ChannelId = ChannelId(id(9));

async fn start_tournament(app: &App, seconds: i64) -> TournamentId {
    let id = app.tournaments.open(plan(ANN, HERE, seconds as u32)).await.unwrap().unwrap().id;
    for event in [CardEvent::Join(ANN), CardEvent::Join(BOB), CardEvent::Start] {
        app.tournaments
            .press(id, event, Actor { user: ANN, is_moderator: false }, Some(CARD))
            .await
            .unwrap();
    }
    id
}

async fn start_pairing(app: &App, tournament: TournamentId, thread: Option<ChannelId>) {
    let unstarted_pairing =
        app.tournaments.unstarted_pairing(PairingId { tournament, pairing: 0 }).await;
    let (record, people) = unstarted_pairing.unwrap().unwrap();
    app.tournaments.start_pairing(&record, 0, people, thread).await.unwrap();
}

/// A tournament of two, whose pairing has its first game.
async fn with_started_pairing(
    process: &Process<'_>,
    seconds: i64,
    thread: Option<ChannelId>,
) -> TournamentId {
    let tournament = start_tournament(&process.app, seconds).await;
    start_pairing(&process.app, tournament, thread).await;
    tournament
}

async fn games(world: &World, tournament: TournamentId) -> Vec<MatchRecord> {
    let games = world.store.tournament_games(tournament, 0).await.unwrap();
    games.readable.into_iter().map(|(record, _)| record).collect()
}

async fn play_turn(process: &Process<'_>, game: &MatchRecord, square: &str) {
    let state = process.world.state(GameKey::of(game)).await;
    process.play(GameKey::of(game), state.player(state.to_move()).user().unwrap(), square).await;
}

#[tokio::test(start_paused = true)]
async fn a_pairing_is_still_seated_after_a_long_outage() {
    let world = World::new().await;
    let tournament = start_tournament(&world.start().await.app, DAY).await;
    world.pass(4 * DAY);
    let process = world.boot().await;
    let sender = Sender(|_| async {
        start_pairing(&process.app, tournament, Some(THREAD)).await;
        JobOutcome::Done
    });
    process.attempt(process.wake().await.remove(0), &sender).await;
    assert_eq!(world.store.count("games").await, 1);
}

#[tokio::test(start_paused = true)]
async fn a_card_that_is_posted_again_does_not_keep_a_cancelled_tournaments_games_going() {
    let world = World::new().await;
    let process = world.start().await;
    let tournament = with_started_pairing(&process, DAY, Some(THREAD)).await;
    process.app.tournaments.channel_deleted(tournament).await.unwrap();
    let record = process.app.tournaments.get(tournament).await.unwrap();
    process.app.tournaments.card_posted(&record, MessageId(id(6)), 1, true, None).await.unwrap();
    process.run_for(0).await;
    assert_eq!(world.store.count("games WHERE state = 'called_off'").await, 1);
}

#[tokio::test(start_paused = true)]
async fn a_no_show_in_a_slow_tournament_is_summoned_reminded_and_forfeits() {
    let world = World::new().await;
    let process = world.start().await;
    let tournament = with_started_pairing(&process, DAY, Some(THREAD)).await;
    process.run_for(0).await;
    play_turn(&process, &games(&world, tournament).await[0], "b2").await;
    for seconds in [HOUR, DAY - 2 * HOUR, HOUR, 0] {
        process.run_for(seconds).await;
    }
    assert!(matches!(world.discord().posts[0], Job::PingPairing { .. }));
    let [(user, PingReason::Turn), (_, PingReason::Reminder)] = world.pings()[..] else {
        panic!("{:?}", world.pings())
    };
    let winners = process.app.tournaments.get(tournament).await.unwrap().state.winners();
    assert!(winners.len() == 1 && !winners.contains(&user));
}

#[tokio::test(start_paused = true)]
async fn a_summons_is_never_stored_without_the_board_that_it_waits_for() {
    let world = World::new().await;
    let process = world.start().await;
    with_started_pairing(&process, 30, Some(THREAD)).await;
    process.run_for(0).await;
    assert_eq!(world.store.count("games WHERE notices > 0 AND message_id IS NOT NULL").await, 1);
}

#[tokio::test(start_paused = true)]
async fn a_first_turn_lasts_ninety_seconds_from_its_summons() {
    let world = World::new().await;
    let process = world.start().await;
    let tournament = with_started_pairing(&process, 30, None).await;
    let after = Some(Duration::from_secs(120));
    world.discord().posts_get = Some(JobOutcome::Retry { after, may_have_applied: false });
    process.run_for(0).await;
    world.discord().posts_get = None;
    process.tick_for(120 + 89).await;
    assert!(games(&world, tournament).await[0].state.is_playing());
    process.tick_for(2).await;
    assert!(!games(&world, tournament).await[0].state.is_playing());
}

#[tokio::test(start_paused = true)]
async fn when_the_first_player_does_not_come_the_second_must_move_to_win() {
    for has_come in [true, false] {
        let world = World::new().await;
        let process = world.start().await;
        let tournament = with_started_pairing(&process, 30, Some(THREAD)).await;
        process.run_for(0).await;
        process.tick_for(95).await;
        let second = games(&world, tournament).await.remove(1);
        if has_come {
            play_turn(&process, &second, "b2").await;
        }
        process.tick_for(95).await;
        let state = process.app.tournaments.get(tournament).await.unwrap().state;
        let pairing = state.pairings[0];
        assert_eq!(pairing.half_points, Some([0, if has_come { 4 } else { 0 }]));
        assert_eq!((pairing.no_show, state.winners().len()), ([true, !has_come], has_come.into()));
    }
}

#[tokio::test(start_paused = true)]
async fn whoever_has_not_begun_the_second_game_is_pinged_and_then_has_a_whole_turn() {
    let world = World::new().await;
    let process = world.start().await;
    let tournament = with_started_pairing(&process, 30, Some(THREAD)).await;
    process.run_for(0).await;
    let first = games(&world, tournament).await.remove(0);
    for square in ["a1", "a2", "b1", "b2", "c1"] {
        play_turn(&process, &first, square).await;
    }
    process.run_for(0).await;
    process.tick_for(14).await;
    assert_eq!(world.pings(), []);
    process.tick_for(30).await;
    assert_eq!(world.pings(), [(first.state.players[1].user().unwrap(), PingReason::Turn)]);
    assert!(games(&world, tournament).await[1].state.is_playing());
    process.tick_for(2).await;
    assert_eq!(games(&world, tournament).await[1].state.end(), Some(End::Forfeited(Side::Guest)));
}

#[tokio::test(start_paused = true)]
async fn a_pairing_whose_thread_is_locked_goes_on_in_the_channel() {
    let world = World::new().await;
    let process = world.start().await;
    let tournament = with_started_pairing(&process, 30, Some(THREAD)).await;
    process.run_for(0).await;
    play_turn(&process, &games(&world, tournament).await[0], "b2").await;
    world.discord().boards_get = Some(Delivery::Locked);
    process.app.games.thread_locked(THREAD).await.unwrap();
    process.tick_for(11).await;
    let [locked, resumed] = &games(&world, tournament).await[..] else { panic!("not resumed") };
    assert_eq!((locked.state.end(), resumed.place), (Some(End::CalledOff), HERE));
    assert!(resumed.state.is_playing() && resumed.state.game == locked.state.game);
}

#[tokio::test(start_paused = true)]
async fn a_tournament_waits_an_hour_for_leave_to_post_and_then_awards_nothing() {
    for (denied, stage) in [(HOUR - 60, Stage::Running), (HOUR + 60, Stage::Cancelled)] {
        let world = World::new().await;
        let process = world.start().await;
        world.discord().boards_get = Some(Delivery::Forbidden);
        let tournament = with_started_pairing(&process, 30, None).await;
        process.run_for(0).await;
        process.run_for(denied).await;
        world.discord().boards_get = None;
        process.tick_for(60).await;
        let state = process.app.tournaments.get(tournament).await.unwrap().state;
        assert_eq!((state.stage, state.winners()), (stage, vec![]));
        assert_eq!(world.take_posts().len(), usize::from(stage == Stage::Running));
    }
}

#[tokio::test(start_paused = true)]
async fn a_slow_pairing_whose_summons_is_dropped_is_called_again_within_minutes() {
    let world = World::new().await;
    let process = world.start().await;
    with_started_pairing(&process, DAY, None).await;
    world.discord().posts_get = Some(JobOutcome::Done);
    process.run_for(0).await;
    world.discord().posts_get = None;
    process.run_for(6 * 60).await;
    assert!(matches!(world.take_posts()[..], [Job::PingPairing { .. }]));
}

#[tokio::test(start_paused = true)]
async fn an_organiser_cannot_kick_their_way_out_of_their_own_game() {
    let world = World::new().await;
    let process = world.start().await;
    let tournament = with_started_pairing(&process, 30, None).await;
    process.run_for(0).await;
    let game = games(&world, tournament).await.remove(0);
    for square in ["a1", "b2"] {
        play_turn(&process, &game, square).await;
    }
    for player in [ANN, BOB] {
        let organiser = Actor { user: ANN, is_moderator: false };
        let kicked = process.app.tournaments.kick(HERE, player, organiser).await;
        assert_eq!(kicked, Err(Error::OwnCase(powers::OwnCase::Tournament)));
    }
}
