//! Starts on a local clock, across summer time, and their announcements.

use super::*;
use crate::model::{
    MessageId, Place, Time,
    local_time::{Zone, read_time, read_weekday},
};

/// A Wednesday. Berlin's summer time lasts from 28 March to 31 October.
const NOW: &str = "2027-03-17T12:00Z";

fn at(text: &str) -> Time {
    Time(text.parse::<jiff::Timestamp>().unwrap().as_millisecond())
}

fn change(
    record: &mut TournamentRecord,
    options: &str,
    server_zone: &str,
    now: Time,
) -> Result<(), Refusal> {
    let option = |name: &str| options.split(' ').find_map(|option| option.strip_prefix(name));
    let change = TermsChange {
        starts_in_minutes: option("starts_in:").map(|minutes| minutes.parse().unwrap()),
        time: option("time:").and_then(read_time),
        day: option("day:").and_then(read_weekday),
        zone: option("timezone:").and_then(Zone::by_name),
        repeat: option("repeat:").map(|every| every.parse().unwrap()),
        ping: option("ping:").map(|role| role.parse().unwrap()),
        ..TermsChange::default()
    };
    record.change_terms(&change, Zone::by_name(server_zone).as_ref(), now)
}

/// `commands` are the options of each `/tournament`, with `;` between them.
fn set_up(commands: &str, server_zone: &str, now: &str) -> Result<TournamentRecord, Refusal> {
    let mut record = TournamentRecord::new("1".parse().unwrap(), Place::NOWHERE, 0);
    commands
        .split(';')
        .try_for_each(|options| change(&mut record, options, server_zone, at(now)))?;
    Ok(record)
}

/// The first editions start at these times, in UTC.
#[track_caller]
fn check(commands: &str, server_zone: &str, now: &str, starts: &[&str]) {
    let editions = std::iter::successors(set_up(commands, server_zone, now).ok(), |record| {
        let mut over = record.clone();
        over.state.apply(Event::Cancel).unwrap();
        over.next_edition(over.id, 0, over.starts_at?)
    });
    let shown = |record: TournamentRecord| {
        record.starts_at.unwrap().timestamp().strftime("%m-%d %H:%M").to_string()
    };
    assert_eq!(Vec::from_iter(editions.take(starts.len()).map(shown)), starts, "{commands}");
}

#[test]
fn a_time_is_the_next_that_the_clock_shows() {
    for (options, start) in [
        ("time:20:00", "03-17 19:00"),
        ("time:13:00", "03-18 12:00"),
        ("time:13:01 day:wednesday", "03-17 12:01"),
        ("time:13:00 day:wednesday", "03-24 12:00"),
        ("time:8pm day:friday", "03-19 19:00"),
        ("time:8pm day:friday timezone:America/New_York", "03-20 00:00"),
        ("time:9 day:thursday timezone:Pacific/Auckland", "03-17 20:00"),
    ] {
        check(options, "Europe/Berlin", NOW, &[start]);
    }
}

#[test]
fn a_start_that_is_unclear_is_refused() {
    for (options, zone, why) in [
        ("time:20", "", Refusal::NoZone),
        ("starts_in:5;day:friday", "", Refusal::NoZone),
        ("day:friday", "UTC", Refusal::DayWithoutTime),
        ("day:friday starts_in:5", "UTC", Refusal::DayWithoutTime),
        ("time:20 starts_in:5", "UTC", Refusal::TwoStarts),
    ] {
        assert_eq!(set_up(options, zone, NOW).err(), Some(why), "{options}");
    }
}

#[test]
fn a_later_command_changes_only_what_it_names() {
    for (commands, start) in [
        ("day:friday time:20;time:21", "03-19 20:00"),
        ("day:friday time:20;day:saturday", "03-20 19:00"),
        ("day:friday time:20;timezone:Europe/Istanbul", "03-19 17:00"),
        ("day:friday time:20;repeat:weekly", "03-19 19:00"),
        ("time:12;time:21", "03-17 20:00"),
        ("timezone:Asia/Tokyo;time:22", "03-17 13:00"),
        ("starts_in:60;timezone:Asia/Tokyo", "03-17 13:00"),
        ("day:friday time:20;starts_in:10", "03-17 12:10"),
    ] {
        check(commands, "Europe/Berlin", NOW, &[start]);
    }
}

#[test]
fn a_repeat_keeps_its_local_hour() {
    let berlin = "Europe/Berlin";
    check(
        "day:friday time:20 repeat:weekly",
        berlin,
        NOW,
        &["03-19 19:00", "03-26 19:00", "04-02 18:00"],
    );
    check(
        "starts_in:60 repeat:weekly",
        berlin,
        NOW,
        &["03-17 13:00", "03-24 13:00", "03-31 12:00"],
    );
    check("starts_in:60 repeat:weekly", "", NOW, &["03-17 13:00", "03-24 13:00", "03-31 13:00"]);
    // An hour that is skipped, one that comes twice, and one that is skipped over midnight.
    let nightly = "time:2:30 repeat:daily";
    check(nightly, berlin, "2027-03-26T12:00Z", &["03-27 01:30", "03-28 01:30", "03-29 00:30"]);
    check(nightly, berlin, "2027-10-29T12:00Z", &["10-30 00:30", "10-31 00:30", "11-01 01:30"]);
    check(
        "time:23:30 repeat:daily",
        "America/Nuuk",
        "2027-03-27T12:00Z",
        &["03-28 01:30", "03-29 00:30"],
    );
}

#[test]
fn a_repeat_without_a_zone_keeps_to_utc_when_its_server_gets_one() {
    let mut record = set_up("starts_in:60 repeat:weekly", "", NOW).unwrap();
    change(&mut record, "ping:5", "Europe/Berlin", at(NOW)).unwrap();
    assert_eq!(record.local_start, None);
}

/// Posts the card if it is due. Tells whether it was, and whether that pinged.
fn draw(record: &mut TournamentRecord, now: &str) -> (bool, bool) {
    record.announce_if_due(at(now));
    let is_due = record.card_step(false, &PairingBoards::new()) != CardStep::Keep;
    let drawn = record.clone();
    if is_due {
        record.card_posted(&drawn, MessageId(drawn.id.0), 0, true);
    }
    (is_due, is_due && drawn.role_to_ping().is_some())
}

#[test]
fn the_card_comes_down_an_hour_ahead_and_pings_once_whatever_changes() {
    let mut record = set_up("time:20", "UTC", NOW).unwrap();
    assert_eq!(record.next_step_at(at(NOW)), Some(at("2027-03-17T19:00Z")));
    assert_eq!(draw(&mut record, "2027-03-17T18:59Z"), (false, false));
    let now = "2027-03-17T19:00Z";
    assert_eq!(record.next_step_at(at(now)), record.starts_at);
    for (options, drawn) in [
        ("", (true, false)),
        ("time:19:30", (false, false)),
        ("ping:5", (true, true)),
        ("ping:6 time:23", (false, false)),
        ("starts_in:5", (false, false)),
    ] {
        change(&mut record, options, "UTC", at(now)).unwrap();
        assert_eq!(draw(&mut record, now), drawn, "{options}");
    }
}

#[test]
fn a_new_card_is_its_own_announcement_unless_it_could_not_ping() {
    for (options, has_pinged, drawn) in [
        ("starts_in:30", false, (false, false)),
        ("starts_in:30 ping:5", true, (false, false)),
        ("starts_in:30 ping:5", false, (true, true)),
    ] {
        let mut record = set_up(options, "", NOW).unwrap();
        record.announce_in_answer();
        assert_eq!(draw(&mut record, NOW), (false, false));
        record.card_posted(&record.clone(), MessageId(record.id.0), 0, has_pinged);
        assert_eq!(draw(&mut record, NOW), drawn, "{options}");
    }
}

#[test]
fn after_a_restore_the_same_evening_is_opened_again_if_it_is_still_ahead() {
    let mut record = set_up("day:friday time:20 repeat:weekly ping:5", "UTC", NOW).unwrap();
    record.state.apply(Event::Cancel).unwrap();
    for (now, start, announcement) in [
        (NOW, "2027-03-19T20:00Z", Announcement::Waiting),
        ("2027-03-19T19:30Z", "2027-03-19T20:00Z", Announcement::Pinged),
        ("2027-03-19T20:00Z", "2027-03-26T20:00Z", Announcement::Waiting),
        ("2027-03-26T19:30Z", "2027-03-26T20:00Z", Announcement::Pinged),
    ] {
        let next = record.reopened(record.id, 0, at(now)).unwrap();
        assert_eq!((next.starts_at, next.announcement), (Some(at(start)), announcement));
    }
}
