//! Changed terms, timed starts and repetition.

use super::{tests::user, *};
use crate::model::{Place, Time};

const MINUTE: i64 = 60_000;
const DAY: i64 = 1440 * MINUTE;
const START: i64 = 30 * MINUTE;

fn record() -> TournamentRecord {
    let place = Place { guild: None, channel: "1".parse().unwrap() };
    TournamentRecord::new("1".parse().unwrap(), place, 0)
}

fn repeating(every: Repeat) -> TournamentRecord {
    let mut record = record();
    let terms =
        TermsChange { starts_in_minutes: Some(30), repeat: Some(every), ..TermsChange::default() };
    record.change_terms(&terms, None, Time(0)).unwrap();
    record
}

fn join(record: &mut TournamentRecord, players: usize) {
    (0..players).for_each(|number| record.state.apply(Event::Join(user(number))).unwrap());
}

fn next(record: &TournamentRecord, now: i64) -> Option<TournamentRecord> {
    record.next_edition((now + 1).to_string().parse().unwrap(), 0, Time(now))
}

/// Holds the edition on time. Two players, if any, score these half points.
fn hold(mut record: TournamentRecord, played: Option<[u8; 2]>) -> Option<TournamentRecord> {
    let now = record.starts_at.unwrap();
    join(&mut record, if played.is_some() { 2 } else { 1 });
    record.start_if_due(now).unwrap();
    if let Some(half_points) = played {
        let no_show = [half_points == [0, 0]; 2];
        record.state.apply(Event::Report { pairing: 0, half_points, no_show }).unwrap();
    }
    next(&record, now.0)
}

#[test]
fn new_terms_keep_the_entrants_and_the_terms_that_they_do_not_name() {
    let mut record = repeating(Repeat::Daily);
    join(&mut record, 3);
    let before = record.clone();
    record.change_terms(&TermsChange::default(), None, Time(MINUTE)).unwrap();
    assert_eq!(record, before);
    let change = TermsChange { rounds: Some(3), turn_seconds: Some(120), ..TermsChange::default() };
    record.change_terms(&change, None, Time(MINUTE)).unwrap();
    assert_eq!((record.state.rounds, record.turn_seconds), (Some(3), 120));
    assert_eq!(
        (record.starts_at, &record.state.entrants),
        (Some(Time(START)), &before.state.entrants)
    );

    record.state.apply(Event::Start).unwrap();
    assert_eq!(record.change_terms(&change, None, Time(MINUTE)), Err(Refusal::Started));
    record.state.apply(Event::Cancel).unwrap();
    assert_eq!(next(&record, MINUTE).unwrap().state.rounds, Some(3));
}

#[test]
fn repeating_needs_a_time() {
    let mut record = record();
    let change = TermsChange { repeat: Some(Repeat::Daily), ..TermsChange::default() };
    assert_eq!(record.change_terms(&change, None, Time(0)), Err(Refusal::NoStartTime));
}

#[test]
fn each_edition_keeps_the_time_and_chooses_its_own_rounds() {
    for (every, period) in [(Repeat::Daily, DAY), (Repeat::Weekly, 7 * DAY)] {
        let mut record = repeating(every);
        join(&mut record, 8);
        record.state.apply(Event::Start).unwrap();
        assert_eq!(next(&record, 0), None);
        record.state.apply(Event::Cancel).unwrap();
        // Started early, ended on time, and ended when the next was already due.
        for (now, periods) in [(0, 1), (START + MINUTE, 1), (START + period, 2)] {
            let next = next(&record, now).unwrap();
            assert_eq!(next.starts_at, Some(Time(START + periods * period)));
            assert_eq!(next.state, Tournament::new(None, 0));
        }
    }
}

#[test]
fn an_edition_that_is_over_an_hour_late_is_missed() {
    for (late, stage) in [(-1, Stage::Open), (60, Stage::Running), (61, Stage::Cancelled)] {
        let mut record = repeating(Repeat::Weekly);
        join(&mut record, 2);
        record.start_if_due(Time(START + late * MINUTE)).unwrap();
        assert_eq!(record.state.stage, stage);
    }
}

#[test]
fn it_stops_after_three_editions_in_a_row_without_players() {
    let mut record = repeating(Repeat::Daily);
    for played in [None, None, Some([4, 0]), None, Some([0, 0])] {
        record = hold(record, played).unwrap();
    }
    // One that is skipped neither counts nor starts the count again.
    record.state.apply(Event::Cancel).unwrap();
    let record = next(&record, 0).unwrap();
    assert_eq!(hold(record.clone(), None), None);
    assert_eq!(hold(record, Some([0, 0])), None);
}

#[test]
fn the_last_winner_outlasts_an_edition_without_one() {
    let first = repeating(Repeat::Daily);
    let third = hold(hold(first.clone(), Some([4, 0])).unwrap(), None).unwrap();
    assert_eq!(third.repetition.unwrap().last_won, Some(first.id));
}

#[test]
fn nothing_follows_once_all_editions_are_cancelled() {
    let mut record = repeating(Repeat::Daily);
    record.cancel_all_editions().unwrap();
    assert_eq!((next(&record, 0), record.has_died_out()), (None, false));
}
