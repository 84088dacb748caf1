//! Finding an opponent: how long an invitation waits, and who is pinged.

use super::*;
use crate::model::{RoleId, SettingsChange};

#[tokio::test(start_paused = true)]
async fn an_open_invitation_waits_fourteen_minutes_and_a_named_one_as_set() {
    let world = World::new().await;
    let process = world.start().await;
    let open = process.invite(120).await;
    let named = Challenge { opponent: Opponent::Person(BOB), ..challenge(ANN, HERE, None) };
    let named = process.open(named).await;
    for (key, seconds) in [(open, 840), (named, DEFAULTS.invite_seconds.into())] {
        assert_eq!(world.state(key).await.allowance().as_secs(), seconds);
    }
}

#[tokio::test(start_paused = true)]
async fn a_role_is_pinged_at_most_once_in_half_an_hour() {
    let world = World::new().await;
    let servers = &world.start().await.app.servers;
    let role = Some(RoleId(id(9)));
    let change = SettingsChange { players_role: role, ..SettingsChange::default() };
    servers.change_settings(GUILD, &change, Language::ENGLISH).await.unwrap();
    // The second is another attempt at the first ping.
    for (passed, game, claimed) in [(0, 1, role), (0, 1, role), (1799, 2, None), (1, 3, role)] {
        world.pass(passed);
        assert_eq!(
            servers.claim_role_ping(GUILD, crate::model::GameId(id(game))).await,
            Ok(claimed)
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_rematch_that_has_waited_pings_the_other_player_once() {
    let world = World::new().await;
    let process = world.start().await;
    let key = process.duel(120).await;
    process.app.games.act(key, Event::Resign { by: BOB, seen: None }).await.unwrap();
    process.app.games.rematch_by_reaction(key, ANN).await.unwrap();
    process.tick_for(14).await;
    assert_eq!(world.pings(), []);
    process.tick_for(60).await;
    assert_eq!(world.pings(), [(BOB, PingReason::Rematch)]);
}
