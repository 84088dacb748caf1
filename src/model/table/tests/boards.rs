//! Each way in which a board is lost or refused.

use super::*;

#[test]
fn a_deleted_board_is_found_before_anyone_loses_on_time() {
    check(
        rated(30),
        &[(10, DeleteBoard)],
        &[
            "0s: post #1",
            "25s: poll Gone, deadline 55s, post #2",
            "50s: poll",
            "55s: probe, fetch, TimedOut(Host), edit",
        ],
    );
    check(duel(30), &[(10, DeleteBoard)], &["0s: post #1", "30s: probe, fetch Gone, CalledOff"]);
    check(
        rated(30).without(Access::POST),
        &[(10, DeleteBoard)],
        &["0s: post #1", "30s: probe, fetch Gone, CalledOff"],
    );
    check(
        duel(DAY),
        &[(20 * HOUR, DeleteBoard), (DAY + 1, Stop)],
        &[
            "0s: post #1",
            "1m: probe, poll, ping Ann Turn",
            "19h12m: probe, poll, unping Ann, ping Ann Reminder",
            "1d: probe, fetch Gone, deadline 2d, post #2",
        ],
    );
}

#[test]
fn a_board_is_posted_again_five_times_at_most() {
    check(
        rated(120),
        &[
            (10, DeleteBoard),
            (35, DeleteBoard),
            (60, DeleteBoard),
            (85, DeleteBoard),
            (110, DeleteBoard),
            (135, DeleteBoard),
        ],
        &[
            "0s: post #1",
            "25s: poll Gone, deadline 2m25s, post #2",
            "50s: poll Gone, deadline 2m50s, post #3",
            "1m15s: poll Gone, deadline 3m15s, post #4",
            "1m40s: poll Gone, deadline 3m40s, post #5",
            "2m5s: poll Gone, deadline 4m5s, post #6",
            "2m30s: poll Gone, CalledOff, tell channel",
        ],
    );
}

#[test]
fn a_deleted_channel_calls_its_game_off_once_the_shard_is_up() {
    check(series(30), &[(10, DeleteChannel)], &["0s: post #1", "10s: CalledOff"]);
    check(
        duel(30),
        &[(5, Down), (10, DeleteChannel), (50, Up)],
        &["0s: post #1", "10s: idle", "50s: CalledOff"],
    );
}

#[test]
fn a_board_that_never_appears_calls_its_game_off() {
    check(solo(30), &[(0, Refuse(Delivery::Forbidden))], &["0s: post Forbidden, CalledOff"]);
    check(duel(30), &[(0, Refuse(Delivery::Gone))], &["0s: post Gone, CalledOff"]);
    check(duel(30), &[(0, Refuse(Delivery::Locked))], &["0s: post Locked, CalledOff"]);
}

#[test]
fn a_failing_request_backs_off_while_the_clock_stands() {
    check(
        duel(30),
        &[(5, Refuse(Delivery::FAILED)), (5, Play("c3")), (60, Recover), (80, Stop)],
        &[
            "0s: post #1",
            "5s: deadline 35s, edit failed",
            "6s: deadline 36s, edit failed",
            "9s: deadline 39s, edit failed",
            "17s: deadline 47s, edit failed",
            "41s: deadline 1m11s, edit failed",
            "1m11s: deadline 1m41s, edit",
        ],
    );
}

#[test]
fn a_timeout_waits_for_a_fetch_that_fails_or_is_slow() {
    check(
        duel(30),
        &[(10, Refuse(Delivery::FAILED)), (40, Recover)],
        &[
            "0s: post #1",
            "30s: probe, fetch failed",
            "31s to 34s: fetch failed x2",
            "42s: fetch, TimedOut(Host), edit",
        ],
    );
    check(
        duel(30),
        &[(10, Hold), (50, Release)],
        &["0s: post #1", "30s: probe, held", "50s: fetch, TimedOut(Host), edit"],
    );
    check(
        duel(30),
        &[(10, Hold), (40, Play("c3")), (50, Release), (60, Stop)],
        &["0s: post #1", "30s: probe, held", "40s: deadline 1m10s, edit", "50s: fetch"],
    );
}

#[test]
fn a_timeout_waits_for_an_edit_that_is_on_its_way() {
    check(
        duel(30),
        &[
            (20, Hold),
            (20, Button(Event::Offer { by: ANN, seen: None, offer: Offer::Draw })),
            (40, Release),
        ],
        &["0s: post #1", "20s: held", "30s: probe", "40s: edit, fetch, TimedOut(Host), edit"],
    );
}

#[test]
fn an_edit_that_lands_late_is_drawn_over() {
    check(
        duel(30),
        &[
            (5, Hold),
            (5, Button(Event::Offer { by: ANN, seen: None, offer: Offer::Draw })),
            (6, Play("c3")),
            (7, Release),
            (8, Stop),
        ],
        &["0s: post #1", "5s: held", "6s: deadline 36s, edit", "7s: edit, edit"],
    );
}

#[test]
fn a_board_that_cannot_be_edited_is_posted_again_or_waits() {
    check(
        rated(30),
        &[(5, Refuse(Delivery::Forbidden)), (5, Play("c3")), (6, Recover), (10, Stop)],
        &[
            "0s: post #1",
            "5s: deadline 35s, edit Forbidden, post Forbidden",
            "6s: deadline 36s, post #2",
        ],
    );
    check(
        duel(10),
        &[(5, Refuse(Delivery::Forbidden)), (5, Play("c3"))],
        &[
            "0s: post #1",
            "5s: deadline 15s, edit Forbidden",
            "6s: deadline 16s, edit Forbidden",
            "9s: deadline 19s, edit Forbidden",
            "15s: CalledOff, edit Forbidden",
        ],
    );
}

#[test]
fn a_locked_thread_stops_the_clock_whether_or_not_its_event_came() {
    check(
        duel(10),
        &[(5, LockThread)],
        &["0s: post #1", "5s to 9s: fetch Locked x3", "15s: CalledOff, edit Locked"],
    );
    check(
        duel(10),
        &[(5, Refuse(Delivery::Locked))],
        &[
            "0s: post #1",
            "10s: probe, fetch Locked",
            "11s to 14s: fetch Locked x2",
            "20s: CalledOff, edit Locked",
        ],
    );
    check(
        duel(10),
        &[(5, LockThread), (7, OpenThread)],
        &[
            "0s: post #1",
            "5s to 6s: fetch Locked x2",
            "7s: fetch",
            "10s: deadline 17s, edit",
            "17s: probe, fetch, TimedOut(Host), edit",
        ],
    );
}

#[test]
fn a_pairing_waits_ten_seconds_for_its_own_thread() {
    check(
        pairing(30).in_own_thread(),
        &[(5, LockThread)],
        &[
            "0s: deadline 5m, post #1, ping both, edit",
            "5s to 9s: fetch Locked x3",
            "15s: CalledOff, unping Ann, unping Bob, advance, edit Locked",
        ],
    );
}

#[test]
fn a_long_game_waits_an_hour_or_its_time_for_a_move() {
    check(
        series(30),
        &[(5, LockThread)],
        &["0s: post #1", "5s to 59m41s: fetch Locked x123", "1h5s: CalledOff, edit Locked"],
    );
    check(
        pairing(30),
        &[(5, LockThread)],
        &[
            "0s: deadline 5m, post #1, ping both, edit",
            "5s to 59m41s: fetch Locked x123",
            "1h5s: Voided, unping Ann, unping Bob, advance, edit Locked",
        ],
    );
    check(
        duel(DAY),
        &[(5, LockThread)],
        &[
            "0s: post #1",
            "5s to 23h52m29s: fetch Locked x126",
            "1d5s: probe, CalledOff, edit Locked",
        ],
    );
    check(
        Setup { moves: None, ..series(30) },
        &[(5, LockThread)],
        &["0s: post #1", "5s to 17s: fetch Locked x4", "35s: Cancelled, edit Locked"],
    );
}

#[test]
fn after_an_outage_a_refusal_has_time_to_be_found_over() {
    check(
        series(30),
        &[(5, LockThread), (10, Down), (2 * HOUR, Up), (2 * HOUR + 61, Stop)],
        &[
            "0s: post #1",
            "5s to 59m41s: fetch Locked x123",
            "1h5s: idle",
            "1h11s to 1h59m41s: fetch Locked x120",
            "2h: idle",
            "2h11s to 2h41s: fetch Locked x2",
            "2h1m: CalledOff, edit Locked",
        ],
    );
    check(
        duel(10),
        &[(5, LockThread), (10, Down), (50, Up), (61, Stop)],
        &[
            "0s: post #1",
            "5s to 9s: fetch Locked x3",
            "15s: idle",
            "17s to 41s: fetch Locked x2",
            "50s: idle",
            "1m: CalledOff, edit Locked",
        ],
    );
}

#[test]
fn a_finished_board_in_an_archived_thread_is_drawn_when_it_opens() {
    check(
        duel(30),
        &[
            (5, Refuse(Delivery::Archived)),
            (5, Slash(Event::Resign { by: ANN, seen: None })),
            (HOUR, OpenThread),
        ],
        &["0s: post #1", "5s: Resigned(Host), edit Archived", "1h: edit"],
    );
}

#[test]
fn a_board_that_is_ahead_of_the_database_voids_its_game() {
    check(duel(120), &[(20, LoseMove), (20, Reload)], &["0s: post #1", "50s: fetch, Voided, edit"]);
    check(
        duel(120),
        &[(20, LoseMove), (20, Reload), (21, Play("c3"))],
        &["0s: post #1", "21s: Voided, Stale, edit"],
    );
    check(
        duel(DAY),
        &[(HOUR, LoseMove), (HOUR, Reload)],
        &[
            "0s: post #1",
            "1m: probe, poll, ping Ann Turn",
            "19h12m: probe, fetch, Voided, unping Ann, edit",
        ],
    );
}

#[test]
fn a_rated_board_is_back_within_half_a_minute_and_before_its_ping() {
    check(
        rated(120),
        &[],
        &[
            "0s: post #1",
            "25s: poll",
            "30s: poll, ping Ann Turn",
            "55s to 1m45s: poll x3",
            "2m: probe, fetch, TimedOut(Host), unping Ann, edit",
        ],
    );
    check(
        rated(120),
        &[(1, DeleteBoard), (26, Stop)],
        &["0s: post #1", "25s: poll Gone, deadline 2m25s, post #2"],
    );
    check(
        rated(120),
        &[(28, DeleteBoard), (61, Stop)],
        &[
            "0s: post #1",
            "25s: poll",
            "30s: poll Gone, deadline 2m30s, post #2",
            "55s: poll",
            "1m: poll, ping Ann Turn",
        ],
    );
    check(
        rated(120),
        &[(20, Play("c3")), (40, Play("a3")), (60, Stop)],
        &["0s: post #1", "20s: deadline 2m20s, edit", "40s: deadline 2m40s, edit"],
    );
    check(
        rated(DAY),
        &[(10, DeleteBoard), (HOUR, Stop)],
        &["0s: post #1", "1m: probe, poll Gone, deadline 1d1m, post #2, ping Ann Turn"],
    );
}

#[test]
fn a_ping_does_not_wait_for_a_poll_that_fails() {
    check(
        rated(120),
        &[(28, Refuse(Delivery::FAILED)), (60, Recover), (MINUTE + 10, Stop)],
        &[
            "0s: post #1",
            "25s: poll",
            "30s: poll failed, ping Ann Turn",
            "50s to 53s: poll failed x3",
            "1m2s: poll",
        ],
    );
}

#[test]
fn a_pairing_that_can_go_on_in_its_channel_is_not_said_to_be_lost() {
    let script = [10, 35, 60, 85, 110, 135].map(|second| (second, DeleteBoard));
    check(
        pairing(120).in_own_thread(),
        &script,
        &[
            "0s: deadline 5m, post #1, ping both, edit",
            "25s: poll Gone, deadline 5m25s, post #2",
            "50s: poll Gone, deadline 5m50s, post #3",
            "1m15s: poll Gone, deadline 6m15s, post #4",
            "1m40s: poll Gone, deadline 6m40s, post #5",
            "2m5s: poll Gone, deadline 7m5s, post #6",
            "2m30s: poll Gone, CalledOff, unping Ann, unping Bob, advance",
        ],
    );
}
