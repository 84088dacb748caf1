//! Who is pinged, and when.

use super::*;

#[test]
fn a_duellist_is_pinged_once_after_thirty_seconds() {
    check(
        duel(120),
        &[],
        &[
            "0s: post #1",
            "30s: ping Ann Turn",
            "2m: probe, fetch, TimedOut(Host), unping Ann, edit",
        ],
    );
    check(
        duel(120),
        &[(29, Play("c3")), (70, Play("a3")), (71, Stop)],
        &[
            "0s: post #1",
            "29s: deadline 2m29s, edit",
            "59s: ping Bob Turn",
            "1m10s: deadline 3m10s, unping Bob, edit",
        ],
    );
    check(duel(120), &[(40, Reload), (100, Stop)], &["0s: post #1", "30s: ping Ann Turn"]);
    check(
        duel(31),
        &[],
        &[
            "0s: post #1",
            "30s: ping Ann Turn",
            "31s: probe, fetch, TimedOut(Host), unping Ann, edit",
        ],
    );
}

#[test]
fn nobody_is_pinged_with_no_time_left_or_where_the_bot_may_not_post() {
    check(duel(30), &[(29, Stop)], &["0s: post #1"]);
    check(
        duel(120).without(Access::POST),
        &[],
        &["0s: post #1", "2m: probe, fetch, TimedOut(Host), edit"],
    );
    check(invitation(120), &[], &["0s: post #1", "2m: probe, Lapsed, edit"]);
    check(
        duel(120),
        &[(10, Down), (11, Up), (125, Stop)],
        &["0s: post #1", "30s: deadline 2m11s, edit", "41s: ping Ann Turn", "2m: idle"],
    );
}

#[test]
fn an_ending_takes_every_ping_back() {
    check(
        duel(120),
        &[(40, Slash(Event::Resign { by: BOB, seen: None }))],
        &["0s: post #1", "30s: ping Ann Turn", "40s: Resigned(Guest), unping Ann, edit"],
    );
}

#[test]
fn a_challenger_who_has_waited_is_told_that_the_game_is_on() {
    check(
        invitation(120),
        &[(15, Button(Event::Accept { by: BOB })), (16, Stop)],
        &["0s: post #1", "15s: deadline 2m15s, edit"],
    );
    check(
        invitation(120),
        &[(16, Button(Event::Accept { by: BOB })), (50, Stop)],
        &[
            "0s: post #1",
            "16s: deadline 2m16s, ping Ann Accepted, edit",
            "46s: unping Ann, ping Ann Turn",
        ],
    );
    check(
        invitation(120).without(Access::POST),
        &[(16, Button(Event::Accept { by: BOB })), (17, Stop)],
        &["0s: post #1", "16s: deadline 2m16s, edit"],
    );
    check(
        invitation(120),
        &[(16, Button(Event::Decline { by: BOB }))],
        &["0s: post #1", "16s: Declined, edit"],
    );
    check(
        invitation(120),
        &[(16, Down), (20, Up), (130, Stop)],
        &["0s: post #1", "2m: deadline 2m20s, edit"],
    );
}

#[test]
fn one_ping_is_enough_for_a_challenger_who_starts_a_slow_game() {
    check(
        invitation(DAY),
        &[(HOUR, Button(Event::Accept { by: BOB })), (2 * HOUR, Stop)],
        &["0s: post #1", "1h: deadline 1d1h, ping Ann Turn, edit"],
    );
    check(
        invitation(DAY).started_by_bob(),
        &[(HOUR, Button(Event::Accept { by: BOB })), (2 * HOUR, Stop)],
        &[
            "0s: post #1",
            "1h: deadline 1d1h, ping Ann Accepted, edit",
            "1h1m: probe, poll, ping Bob Turn",
        ],
    );
}

#[test]
fn a_slow_turn_is_announced_once_its_player_can_have_looked_away() {
    check(
        duel(DAY),
        &[(HOUR, Play("c3")), (HOUR + 10, Play("a3")), (2 * HOUR, Stop)],
        &[
            "0s: post #1",
            "1m: probe, poll, ping Ann Turn",
            "1h: deadline 1d1h, unping Ann, edit, ping Bob Turn",
            "1h10s: deadline 1d1h10s, unping Bob, edit",
            "1h1m: probe, poll, ping Ann Turn",
        ],
    );
    check(
        solo(DAY),
        &[],
        &[
            "0s: post #1",
            "19h12m: probe, poll, ping Ann Reminder",
            "1d: probe, Paused, unping Ann, edit",
        ],
    );
}

#[test]
fn the_end_of_a_slow_game_is_told_to_whoever_did_not_end_it() {
    check(
        duel(DAY),
        &[(10, Slash(Event::Moderate { by: BOB }))],
        &["0s: post #1", "10s: CalledOff, edit"],
    );
    check(
        duel(DAY),
        &[(10, Slash(Event::Resign { by: BOB, seen: None }))],
        &["0s: post #1", "10s: Resigned(Guest), ping Ann Ended, edit"],
    );
    check(
        duel(DAY).after("a1 b1 a2 b2"),
        &[(10, Play("a3"))],
        &["0s: post #1", "10s: Won(Host), ping Bob Ended, edit"],
    );
    check(duel(DAY), &[(10, Slash(Event::CallOff))], &["0s: post #1", "10s: CalledOff, edit"]);
    check(
        duel(DAY).without(Access::POST),
        &[(10, Slash(Event::Resign { by: BOB, seen: None }))],
        &["0s: post #1", "10s: Resigned(Guest), edit"],
    );
    check(
        solo(DAY).after("c2 a1 c3 b1"),
        &[(10, Play("a2"))],
        &["0s: post #1", "10s: Won(Guest), edit"],
    );
    check(invitation(DAY), &[], &["0s: post #1", "1d: probe, Lapsed, edit"]);
    check(
        duel(DAY),
        &[
            (10, Slash(Event::Resign { by: BOB, seen: None })),
            (20, Button(Event::Rematch { by: ANN, next: GameId(ANN.0) })),
        ],
        &[
            "0s: post #1",
            "10s: Resigned(Guest), ping Ann Ended, edit",
            "20s: ping Bob Rematch, edit",
        ],
    );
}

#[test]
fn a_pairing_begins_with_one_ping_for_both() {
    check(
        pairing(120),
        &[(10, Play("b2")), (50, Stop)],
        &[
            "0s: deadline 5m, post #1, ping both, edit",
            "10s: deadline 5m10s, unping Ann, edit",
            "35s: poll",
            "40s: poll, unping Bob, ping Bob Turn",
        ],
    );
    check(
        pairing(DAY),
        &[(10, Play("b2")), (HOUR, Stop)],
        &[
            "0s: post #1, ping both, edit",
            "10s: deadline 1d10s, unping Ann, edit",
            "1m: probe, poll, unping Bob, ping Bob Turn",
        ],
    );
}

#[test]
fn each_player_of_a_pairing_waits_for_their_own_ping() {
    check(
        pairing(120),
        &[(0, HoldPings), (10, Play("b2")), (20, Stop)],
        &["0s: deadline 5m, post #1, ping both", "10s: deadline 5m10s, unping Ann, edit"],
    );
    check(
        pairing(120),
        &[
            (0, HoldPings),
            (10, Play("b2")),
            (20, DeliverPing(Some(ANN))),
            (40, DeliverPing(Some(BOB))),
            (50, DeliverPing(Some(BOB))),
            (60, Stop),
        ],
        &[
            "0s: deadline 5m, post #1, ping both",
            "10s: deadline 5m10s, unping Ann, edit",
            "40s: deadline 5m40s, edit",
        ],
    );
    check(
        pairing(120),
        &[(0, HoldPings), (10, DeliverPing(Some(BOB))), (20, DeliverPing(Some(ANN))), (30, Stop)],
        &["0s: deadline 5m, post #1, ping both", "20s: deadline 5m20s, edit"],
    );
    check(
        pairing(120),
        &[
            (0, HoldPings),
            (10, Slash(Event::Resign { by: BOB, seen: None })),
            (20, DeliverPing(None)),
        ],
        &[
            "0s: deadline 5m, post #1, ping both",
            "10s: Resigned(Guest), unping Ann, unping Bob, advance, edit",
        ],
    );
}

#[test]
fn a_pairings_second_game_pings_whoever_has_not_begun_it() {
    check(
        second_game_of_pairing(120),
        &[],
        &[
            "0s: post #1",
            "15s: poll, ping Ann Turn, deadline 2m15s, edit",
            "40s to 1m55s: poll x4",
            "2m15s: probe, fetch, Forfeited(Host), unping Ann, advance, edit",
        ],
    );
    check(
        second_game_of_pairing(20),
        &[],
        &[
            "0s: post #1",
            "10s: poll, ping Ann Turn, deadline 30s, edit",
            "30s: probe, fetch, Forfeited(Host), unping Ann, advance, edit",
        ],
    );
    check(
        second_game_of_pairing(120),
        &[(5, Play("b2")), (10, Play("a1")), (50, Stop)],
        &[
            "0s: post #1",
            "5s: deadline 2m5s, edit",
            "10s: deadline 2m10s, edit",
            "35s: poll",
            "40s: poll, ping Ann Turn",
        ],
    );
    check(
        second_game_of_pairing(120),
        &[(0, HoldPings)],
        &[
            "0s: post #1",
            "15s: poll, ping Ann Turn",
            "2m: idle",
            "5m: CalledOff, unping Ann, advance, edit",
        ],
    );
    check(
        series(120).after(""),
        &[(50, Stop)],
        &["0s: post #1", "25s: poll", "30s: poll, ping Ann Turn"],
    );
}

#[test]
fn a_ping_that_is_held_up_until_the_deadline_is_not_sent() {
    check(
        duel(60),
        &[(5, Reload), (5, Hold), (65, Release)],
        &["0s: post #1", "35s: held", "1m5s: fetch, probe, fetch, TimedOut(Host), edit"],
    );
}

#[test]
fn whoever_moves_before_a_pairings_first_ping_has_none_to_take_back() {
    check(
        pairing(120),
        &[(0, Down), (5, Play("b2")), (10, Up), (20, Play("a1")), (21, Play("c3")), (22, Stop)],
        &[
            "0s: deadline 5m, post #1",
            "5s: deadline 5m5s, edit",
            "10s: ping both, deadline 5m10s, edit",
            "20s: deadline 2m20s, unping Bob, edit",
            "21s: deadline 2m21s, edit",
        ],
    );
}
