//! Each line of the clock rule.

use std::time::Duration;

use super::*;

#[test]
fn a_loss_on_time_waits_for_the_shard_and_the_board_to_be_seen() {
    check(duel(30), &[], &["0s: post #1", "30s: probe, fetch, TimedOut(Host), edit"]);
    check(
        duel(30),
        &[(29, Play("c3"))],
        &["0s: post #1", "29s: deadline 59s, edit", "59s: probe, fetch, TimedOut(Guest), edit"],
    );
    check(duel(30), &[(30, Play("c3")), (31, Stop)], &["0s: post #1", "30s: deadline 1m, edit"]);
}

#[test]
fn an_ending_that_costs_nobody_needs_no_fetch() {
    check(solo(30), &[], &["0s: post #1", "30s: probe, Paused, edit"]);
    check(invitation(30), &[], &["0s: post #1", "30s: probe, Lapsed, edit"]);
    check(duel(30).after("b2"), &[], &["0s: post #1", "30s: probe, CalledOff, edit"]);
}

#[test]
fn the_computers_reply_starts_a_new_turn() {
    check(
        solo(120),
        &[(10, Play("c3"))],
        &["0s: post #1", "10s: deadline 2m10s, edit", "2m10s: probe, Paused, edit"],
    );
}

#[test]
fn an_offer_buys_no_time() {
    check(
        duel(30),
        &[(20, Button(Event::Offer { by: ANN, seen: None, offer: Offer::Draw }))],
        &["0s: post #1", "20s: edit", "30s: probe, fetch, TimedOut(Host), edit"],
    );
}

#[test]
fn a_silent_shard_holds_a_timeout_back() {
    check(
        duel(30),
        &[(10, Silent), (50, Up)],
        &["0s: post #1", "30s: probe", "50s: fetch, TimedOut(Host), edit"],
    );
    check(
        duel(30),
        &[(10, Silent), (32, Down), (50, Up)],
        &[
            "0s: post #1",
            "30s: probe",
            "50s: deadline 1m20s, edit",
            "1m20s: probe, fetch, TimedOut(Host), edit",
        ],
    );
}

#[test]
fn after_an_outage_a_quick_turn_starts_afresh() {
    check(
        duel(30),
        &[(10, Down), (12, Up)],
        &["0s: post #1", "30s: deadline 42s, edit", "42s: probe, fetch, TimedOut(Host), edit"],
    );
    check(
        duel(30),
        &[(10, Down), (100, Up)],
        &[
            "0s: post #1",
            "30s: idle",
            "1m40s: deadline 2m10s, edit",
            "2m10s: probe, fetch, TimedOut(Host), edit",
        ],
    );
    check(
        duel(30),
        &[(20, Down), (25, Reload), (25, Up)],
        &[
            "0s: post #1",
            "30s: fetch, deadline 55s, edit",
            "55s: probe, fetch, TimedOut(Host), edit",
        ],
    );
}

#[test]
fn a_deadline_that_is_a_second_off_is_kept_to_without_a_redraw() {
    check(
        duel(30),
        &[(0, Down), (1, Up)],
        &["0s: post #1", "30s: idle", "31s: probe, fetch, TimedOut(Host), edit"],
    );
    check(
        duel(30),
        &[(0, Down), (2, Up)],
        &["0s: post #1", "30s: deadline 32s, edit", "32s: probe, fetch, TimedOut(Host), edit"],
    );
    check(
        duel(30),
        &[(0, Hold), (1, Release)],
        &["0s: held", "1s: post #1", "30s: idle", "31s: probe, fetch, TimedOut(Host), edit"],
    );
    check(
        duel(30),
        &[(0, Hold), (2, Release)],
        &[
            "0s: held",
            "2s: post #1",
            "30s: deadline 32s, edit",
            "32s: probe, fetch, TimedOut(Host), edit",
        ],
    );
}

#[test]
fn a_quick_game_that_was_held_up_for_over_fifteen_minutes_is_called_off() {
    check(
        duel(30),
        &[(10, Down), (15 * MINUTE, Up)],
        &[
            "0s: post #1",
            "30s: idle",
            "15m: deadline 15m30s, edit",
            "15m30s: probe, fetch, TimedOut(Host), edit",
        ],
    );
    check(
        duel(30),
        &[(10, Down), (15 * MINUTE + 1, Up)],
        &[
            "0s: post #1",
            "30s: idle",
            "15m1s: deadline 15m31s, edit",
            "15m31s: probe, fetch, CalledOff, edit",
        ],
    );
    check(
        duel(30),
        &[(10, Down), (HOUR, Up), (HOUR + 5, Play("c3"))],
        &[
            "0s: post #1",
            "30s: idle",
            "1h: deadline 1h30s, edit",
            "1h5s: deadline 1h35s, edit",
            "1h35s: probe, fetch, TimedOut(Guest), edit",
        ],
    );
    check(
        solo(30),
        &[(10, Down), (HOUR, Up)],
        &["0s: post #1", "30s: idle", "1h: deadline 1h30s, edit", "1h30s: probe, Paused, edit"],
    );
}

#[test]
fn a_turn_starts_when_its_board_shows_it() {
    check(
        duel(30),
        &[(5, Hold), (5, Play("c3")), (50, Release)],
        &[
            "0s: post #1",
            "5s: deadline 35s, held",
            "50s: edit, deadline 1m20s, edit",
            "1m20s: probe, fetch, TimedOut(Guest), edit",
        ],
    );
    check(
        duel(30),
        &[
            (5, Refuse(Delivery::Failed { retry_after: Some(Duration::from_secs(20)) })),
            (5, Play("c3")),
            (6, Recover),
        ],
        &[
            "0s: post #1",
            "5s: deadline 35s, edit failed",
            "25s: deadline 55s, edit",
            "55s: probe, fetch, TimedOut(Guest), edit",
        ],
    );
    check(
        duel(30),
        &[
            (5, Refuse(Delivery::Failed { retry_after: Some(Duration::from_secs(1)) })),
            (5, Play("c3")),
            (6, Recover),
        ],
        &[
            "0s: post #1",
            "5s: deadline 35s, edit failed",
            "6s: edit",
            "35s: idle",
            "36s: probe, fetch, TimedOut(Guest), edit",
        ],
    );
    check(
        duel(30),
        &[(20, Doubt)],
        &["0s: post #1", "20s: deadline 50s, edit", "50s: probe, fetch, TimedOut(Host), edit"],
    );
}

#[test]
fn a_slow_turn_gets_the_length_of_an_outage() {
    check(
        duel(DAY),
        &[],
        &[
            "0s: post #1",
            "1m: probe, poll, ping Ann Turn",
            "19h12m: probe, poll, unping Ann, ping Ann Reminder",
            "1d: probe, fetch, TimedOut(Host), unping Ann, ping Ann Ended, ping Bob Ended, edit",
        ],
    );
    check(
        duel(DAY),
        &[(HOUR, Down), (3 * HOUR, Up)],
        &[
            "0s: post #1",
            "1m: probe, poll, ping Ann Turn",
            "19h12m: probe, deadline 1d2h, edit",
            "21h12m: probe, poll, unping Ann, ping Ann Reminder",
            "1d2h: probe, fetch, TimedOut(Host), unping Ann, ping Ann Ended, ping Bob Ended, edit",
        ],
    );
    check(
        duel(DAY),
        &[(20 * HOUR, Down), (3 * DAY, Reload), (3 * DAY, Up)],
        &[
            "0s: post #1",
            "1m: probe, poll, ping Ann Turn",
            "19h12m: probe, poll, unping Ann, ping Ann Reminder",
            "1d: idle",
            "3d: fetch, deadline 3d4h, edit",
            "3d4h: probe, fetch, TimedOut(Host), unping Ann, ping Ann Ended, ping Bob Ended, edit",
        ],
    );
    check(
        duel(DAY),
        &[(20 * HOUR, Silent), (DAY + 5, Up)],
        &[
            "0s: post #1",
            "1m: probe, poll, ping Ann Turn",
            "19h12m: probe, poll, unping Ann, ping Ann Reminder",
            "1d: probe",
            "1d5s: fetch, TimedOut(Host), unping Ann, ping Ann Ended, ping Bob Ended, edit",
        ],
    );
}

#[test]
fn a_slow_turn_starts_when_its_board_shows_it() {
    check(
        duel(DAY),
        &[(5, Hold), (5, Play("c3")), (HOUR, Release), (2 * HOUR, Stop)],
        &[
            "0s: post #1",
            "5s: deadline 1d5s, held",
            "1h: edit, probe, deadline 1d1h, ping Bob Turn, edit",
        ],
    );
    check(
        duel(DAY),
        &[(5, Hold), (5, Play("c3")), (6, Release), (HOUR, Stop)],
        &["0s: post #1", "5s: deadline 1d5s, held", "6s: edit", "1m: probe, poll, ping Bob Turn"],
    );
    check(
        duel(DAY),
        &[(5, Hold), (5, Play("c3")), (7, Release), (HOUR, Stop)],
        &[
            "0s: post #1",
            "5s: deadline 1d5s, held",
            "7s: edit, deadline 1d7s, edit",
            "1m: probe, poll, ping Bob Turn",
        ],
    );
}

#[test]
fn time_that_a_slow_game_is_owed_outlasts_its_being_put_away() {
    check(
        duel(DAY),
        &[
            (5, Hold),
            (5, Play("c3")),
            (6, Down),
            (HOUR, Release),
            (2 * HOUR, Reload),
            (2 * HOUR, Up),
            (3 * HOUR, Stop),
        ],
        &[
            "0s: post #1",
            "5s: deadline 1d5s, held",
            "1h: edit",
            "2h: fetch, deadline 1d2h, ping Bob Turn, edit",
        ],
    );
    check(
        duel(DAY),
        &[(HOUR, Reload)],
        &[
            "0s: post #1",
            "1m: probe, poll, ping Ann Turn",
            "19h12m: probe, fetch, unping Ann, ping Ann Reminder",
            "1d: probe, fetch, TimedOut(Host), unping Ann, ping Ann Ended, ping Bob Ended, edit",
        ],
    );
}

#[test]
fn a_clock_that_is_set_back_neither_shortens_nor_stalls_a_turn() {
    check(
        duel(30),
        &[(10, SetClockBack(DAY))],
        &["0s: post #1", "10s: deadline 40s, edit", "40s: probe, fetch, TimedOut(Host), edit"],
    );
    check(
        duel(30),
        &[(10, SetClockBack(1))],
        &[
            "0s: post #1",
            "10s: deadline 40s, edit",
            "31s: idle",
            "40s: probe, fetch, TimedOut(Host), edit",
        ],
    );
}

#[test]
fn moving_the_board_does_not_wind_its_clock_up() {
    check(
        duel(30),
        &[(20, Repost)],
        &["0s: post #1", "20s: post #2, redirect #1", "30s: probe, fetch, TimedOut(Host), edit"],
    );
}

#[test]
fn a_pairings_clock_waits_for_its_ping() {
    check(
        pairing(30),
        &[],
        &[
            "0s: deadline 5m, post #1, ping both, edit",
            "25s to 4m35s: poll x11",
            "5m: probe, fetch, Missed(Host), unping Ann, unping Bob, advance, edit",
        ],
    );
    check(
        pairing(30),
        &[(0, HoldPings), (4 * MINUTE, DeliverPing(None))],
        &[
            "0s: deadline 5m, post #1, ping both",
            "4m: deadline 9m, edit",
            "4m25s to 8m35s: poll x11",
            "9m: probe, fetch, Missed(Host), unping Ann, unping Bob, advance, edit",
        ],
    );
    check(
        pairing(30),
        &[(0, HoldPings)],
        &[
            "0s: deadline 5m, post #1, ping both",
            "5m: CalledOff, unping Ann, unping Bob, advance, edit",
        ],
    );
    check(
        pairing(30),
        &[(0, HoldPings), (MINUTE, Down), (10 * MINUTE, Up)],
        &[
            "0s: deadline 5m, post #1, ping both",
            "5m to 10m: idle x2",
            "15m: CalledOff, unping Ann, unping Bob, advance, edit",
        ],
    );
    check(
        pairing(DAY),
        &[(0, HoldPings)],
        &["0s: post #1, ping both", "5m: probe, CalledOff, unping Ann, unping Bob, advance, edit"],
    );
}

#[test]
fn a_slow_game_probes_a_shard_that_has_been_quiet_for_three_seconds() {
    check(duel(DAY), &[(57, Up), (61, Stop)], &["0s: post #1", "1m: probe, poll, ping Ann Turn"]);
    check(duel(DAY), &[(58, Up), (61, Stop)], &["0s: post #1", "1m: poll, ping Ann Turn"]);
}

#[test]
fn a_deadline_that_is_a_second_away_is_not_redrawn() {
    check(
        duel(30),
        &[(12, Reload), (12, Hold), (41, Release)],
        &["0s: post #1", "30s: held", "41s: fetch", "42s: probe, fetch, TimedOut(Host), edit"],
    );
}
