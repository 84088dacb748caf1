//! Worked cases.

use std::num::NonZeroU64;

use super::{Event::*, *};

pub(super) fn user(number: usize) -> UserId {
    UserId(NonZeroU64::new(number as u64 + 1).unwrap())
}

pub(super) fn entered(players: usize, rounds: Option<u8>, seed: u64) -> Tournament {
    let mut tournament = Tournament::new(rounds, seed);
    (0..players).for_each(|number| tournament.apply(Join(user(number))).unwrap());
    tournament
}

fn started(players: usize, rounds: Option<u8>) -> Tournament {
    let mut tournament = entered(players, rounds, 0);
    tournament.apply(Start).unwrap();
    tournament
}

fn report(pairing: usize, half_points: [u8; 2]) -> Event {
    Report { pairing, half_points, no_show: [false; 2] }
}

fn play_round(tournament: &mut Tournament, half_points: [u8; 2]) {
    let open: Vec<_> = tournament.open_pairings().map(|(index, _)| index).collect();
    open.into_iter().for_each(|index| tournament.apply(report(index, half_points)).unwrap());
}

fn finished(players: usize, results: &[(usize, Option<usize>, [u8; 2])]) -> Tournament {
    let mut data = entered(players, None, 0).0;
    for &(first, second, points) in results {
        let half_points = Some(points);
        data.pairings.push(Pairing { round: 1, first, second, half_points, no_show: [false; 2] });
    }
    TournamentData { stage: Stage::Finished, ..data }.into()
}

/// Place, entrant, half points and tiebreak.
fn table(tournament: &Tournament) -> Vec<(u32, usize, u32, u32)> {
    let row = |s: Standing| (s.place, s.entrant, s.half_points, s.tiebreak_quarters);
    tournament.standings().into_iter().map(row).collect()
}

#[track_caller]
fn refuses(tournament: &mut Tournament, event: Event, refusal: Refusal) {
    let before = tournament.clone();
    assert_eq!(tournament.apply(event), Err(refusal));
    assert_eq!(*tournament, before);
}

/// The example at <https://senseis.xmp.net/?SonnebornBerger>, which also has two games a pairing.
#[test]
fn sonneborn_berger_matches_a_published_example() {
    let [a, b, c, d] = [0, 1, 2, 3];
    let tournament = finished(
        4,
        &[
            (a, Some(b), [2, 2]),
            (a, Some(c), [4, 0]),
            (a, Some(d), [2, 2]),
            (b, Some(c), [2, 2]),
            (b, Some(d), [4, 0]),
            (c, Some(d), [4, 0]),
        ],
    );
    let published = [(1, a, 4, 11), (2, b, 4, 9), (3, c, 3, 6), (4, d, 1, 4)];
    let expected =
        published.map(|(place, who, wins, tiebreak)| (place, who, wins * 2, tiebreak * 4));
    assert_eq!(table(&tournament), expected);
    assert_eq!(tournament.winners(), [user(a)]);
}

#[test]
fn a_bye_adds_to_the_tiebreak_of_opponents_only() {
    let tournament = finished(2, &[(0, None, [4, 0]), (0, Some(1), [1, 3])]);
    assert_eq!(table(&tournament), [(1, 0, 5, 3), (2, 1, 3, 3 * 5)]);
}

#[test]
fn level_players_share_a_place() {
    let tournament = finished(4, &[(0, Some(1), [1, 3]), (2, Some(3), [3, 1])]);
    assert_eq!(table(&tournament), [(1, 1, 3, 3), (1, 2, 3, 3), (3, 0, 1, 3), (3, 3, 1, 3)]);
    assert_eq!(tournament.winners(), [user(1), user(2)]);
}

#[test]
fn a_bye_alone_wins_nothing() {
    assert_eq!(finished(3, &[(0, Some(1), [0, 0]), (2, None, [4, 0])]).winners(), []);
    assert_eq!(finished(3, &[(0, Some(1), [2, 2]), (2, None, [4, 0])]).winners(), []);
}

#[test]
fn absentees_are_withdrawn_and_win_no_medal() {
    let mut tournament = started(4, Some(1));
    let [played, missed] = [0, 1].map(|index| tournament.pairings[index]);
    tournament.apply(report(0, [4, 0])).unwrap();
    tournament.apply(Report { pairing: 1, half_points: [0, 0], no_show: [true; 2] }).unwrap();
    let podium: Vec<_> = tournament.podium().iter().map(|each| Some(each.entrant)).collect();
    assert_eq!(podium, played.entrants());
    assert!(missed.entrants().iter().all(|each| !tournament.entrants[each.unwrap()].is_active()));
}

#[test]
fn an_erased_winner_keeps_the_place() {
    let mut tournament = finished(2, &[(0, Some(1), [4, 0])]);
    let before = table(&tournament);
    tournament.apply(Erase(user(0))).unwrap();
    assert_eq!(tournament.entrants[0], Entrant { user: None, status: Status::Withdrawn });
    assert_eq!(table(&tournament), before);
    assert_eq!(tournament.winners(), []);
}

#[test]
fn the_rounds_are_fixed_at_the_start() {
    assert_eq!(entered(8, None, 0).total_rounds(), None);
    for (players, rounds) in [(2, 1), (3, 2), (4, 2), (5, 3), (8, 3), (9, 4), (64, 6)] {
        assert_eq!(started(players, None).total_rounds(), Some(rounds));
    }
    for (asked, rounds) in [(0, 1), (5, 5), (200, 9)] {
        assert_eq!(started(2, Some(asked)).total_rounds(), Some(rounds));
    }
    let mut tournament = started(4, None);
    tournament.apply(Join(user(4))).unwrap();
    assert_eq!(tournament.total_rounds(), Some(2));
}

#[test]
fn the_default_rounds_find_one_winner() {
    for players in [2, 4, 8, 16, 32, 64] {
        let mut tournament = started(players, None);
        while !tournament.is_over() {
            play_round(&mut tournament, [4, 0]);
        }
        let standings = tournament.standings();
        assert!(standings[0].half_points > standings[1].half_points, "{players} players");
    }
}

#[test]
fn the_seed_decides_the_first_round() {
    let first_round = |seed| entered(16, None, seed).pair_next_round().unwrap();
    assert_eq!(first_round(1), first_round(1));
    assert_ne!(first_round(1), first_round(2));
}

#[test]
fn whoever_was_first_less_often_is_first() {
    // Entrant 0 has had the bye and met 2, so must meet 1. The lead makes no difference.
    for points in [[4, 0], [0, 4]] {
        let past = [(0, None, [4, 0]), (0, Some(2), points), (2, Some(1), points)];
        let next = finished(3, &past).pair_next_round().unwrap();
        assert_eq!((next[0].first, next[0].second), (1, Some(0)));
    }
}

#[test]
fn a_place_is_freed_only_before_the_start() {
    let mut tournament = entered(64, None, 0);
    refuses(&mut tournament, Join(user(64)), Refusal::Full);
    tournament.apply(Leave(user(0))).unwrap();
    tournament.apply(Erase(user(1))).unwrap();
    for event in [Join(user(64)), Join(user(65)), Start, Leave(user(2))] {
        tournament.apply(event).unwrap();
    }
    refuses(&mut tournament, Join(user(0)), Refusal::Full);
    tournament.apply(Join(user(2))).unwrap();
    assert_eq!(tournament.active().len(), 64);
}

#[test]
fn a_no_show_sits_out_until_joining_again() {
    let mut tournament = started(6, Some(3));
    let absent = tournament.pairings[0].second.unwrap();
    let plays = |tournament: &Tournament| {
        let mut round = tournament.pairings.iter().filter(|p| p.round == tournament.round());
        round.any(|p| p.first == absent || p.second == Some(absent))
    };
    tournament.apply(Report { pairing: 0, half_points: [4, 0], no_show: [false, true] }).unwrap();
    play_round(&mut tournament, [4, 0]);
    tournament.apply(Join(user(absent))).unwrap();
    assert_eq!((tournament.round(), plays(&tournament)), (2, false));
    play_round(&mut tournament, [4, 0]);
    assert_eq!((tournament.round(), plays(&tournament)), (3, true));
}

#[test]
fn a_kicked_leader_keeps_their_points_but_comes_last_and_cannot_return() {
    let mut tournament = started(2, Some(2));
    let [leader, other] = tournament.pairings[0].entrants().map(Option::unwrap);
    refuses(&mut tournament, Kick(user(2)), Refusal::NotEntered);
    tournament.apply(Kick(user(leader))).unwrap();
    refuses(&mut tournament, Join(user(leader)), Refusal::Kicked);
    tournament.apply(Erase(user(leader))).unwrap();
    tournament.apply(report(0, [3, 1])).unwrap();
    assert_eq!(table(&tournament), [(1, other, 1, 3), (2, leader, 3, 3)]);
    assert_eq!((tournament.winners(), tournament.podium().len()), (vec![user(other)], 1));
}

#[test]
fn refusals_change_nothing() {
    let mut tournament = entered(1, Some(1), 0);
    refuses(&mut tournament, Start, Refusal::TooFew);
    refuses(&mut tournament, Join(user(0)), Refusal::AlreadyIn);
    refuses(&mut tournament, Leave(user(1)), Refusal::NotIn);
    refuses(&mut tournament, Erase(user(1)), Refusal::NotIn);
    refuses(&mut tournament, report(0, [4, 0]), Refusal::Stale);

    let mut tournament = started(5, Some(1));
    tournament.apply(report(0, [4, 0])).unwrap();
    tournament.apply(Leave(user(0))).unwrap();
    refuses(&mut tournament, Leave(user(0)), Refusal::NotIn);
    for event in [Start, Join(user(0)), Join(user(5))] {
        refuses(&mut tournament, event, Refusal::Started);
    }
    // Reported already, too many points, the bye, and no such pairing.
    for (pairing, points) in [(0, [0, 4]), (1, [3, 2]), (1, [255, 1]), (2, [0, 0]), (3, [0, 0])] {
        refuses(&mut tournament, report(pairing, points), Refusal::Stale);
    }

    tournament.apply(Cancel).unwrap();
    assert_eq!((tournament.open_pairings().count(), tournament.winners()), (0, vec![]));
    for event in [Join(user(5)), Leave(user(1)), Start, Cancel, report(1, [4, 0])] {
        refuses(&mut tournament, event, Refusal::Over);
    }
}
