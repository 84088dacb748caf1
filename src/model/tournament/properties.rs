//! Seeded random tournaments, checked against the rules and against brute force.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IteratorRandom};

use super::{
    tests::{entered, user},
    *,
};

/// The most players for whom every possible round is tried.
const BRUTE_FORCE: usize = 10;
/// The most for whom every way to go on from each round is tried too.
const LOOKAHEAD: usize = 6;

fn sides(pairing: &Pairing) -> impl Iterator<Item = usize> {
    pairing.entrants().into_iter().flatten()
}

fn random_event(tournament: &Tournament, players: usize, rng: &mut SmallRng) -> Event {
    let someone = user(rng.random_range(0..players + 2));
    match rng.random_range(0..40) {
        0 => Event::Erase(someone),
        1..4 => Event::Leave(someone),
        4..12 => Event::Join(someone),
        _ => {
            let (pairing, _) = tournament.open_pairings().choose(rng).expect("a stuck round");
            let total = if rng.random_bool(0.9) { 4 } else { rng.random_range(0..4) };
            let first = rng.random_range(0..=total);
            let no_show = [rng.random_bool(0.03), rng.random_bool(0.03)];
            Event::Report { pairing, half_points: [first, total - first], no_show }
        }
    }
}

/// The score of the bye's holder, then the sum of the squared gaps.
fn cost(pairs: impl Iterator<Item = (usize, Option<usize>)>, scores: &[u32]) -> (u32, u32) {
    pairs.fold((0, 0), |(bye, gaps), (one, other)| match other {
        Some(other) => (bye, gaps + scores[one].abs_diff(scores[other]).pow(2)),
        None => (scores[one], gaps),
    })
}

fn legal_rounds(players: &[usize], past: &[Pairing]) -> Vec<Vec<(usize, Option<usize>)>> {
    let Some((&one, rest)) = players.split_first() else {
        return vec![Vec::new()];
    };
    let bye = (players.len() % 2 == 1).then_some(None);
    let mut rounds = Vec::new();
    for other in rest.iter().copied().map(Some).chain(bye) {
        let is_repeat = past.iter().any(|p| {
            (p.first, p.second) == (one, other) || (p.second, Some(p.first)) == (Some(one), other)
        });
        if !is_repeat {
            let rest: Vec<_> = rest.iter().copied().filter(|&p| Some(p) != other).collect();
            for mut round in legal_rounds(&rest, past) {
                round.push((one, other));
                rounds.push(round);
            }
        }
    }
    rounds
}

/// Whether this many more rounds can be paired after `past` and then `round`.
fn lasts(players: &[usize], past: &[Pairing], round: &[(usize, Option<usize>)], more: u8) -> bool {
    let played = round.iter().map(|&(first, second)| Pairing {
        round: 0,
        first,
        second,
        half_points: None,
        no_show: [false; 2],
    });
    let past: Vec<_> = past.iter().copied().chain(played).collect();
    more == 0 || legal_rounds(players, &past).iter().any(|r| lasts(players, &past, r, more - 1))
}

/// The cost of the best round, among those that leave the most later ones.
fn least_cost(
    players: &[usize],
    past: &[Pairing],
    scores: &[u32],
    later: u8,
) -> Option<(u32, u32)> {
    let mut rounds = legal_rounds(players, past);
    rounds.sort_by_key(|round| cost(round.iter().copied(), scores));
    let best = (0..=later)
        .rev()
        .find_map(|later| rounds.iter().find(|round| lasts(players, past, round, later)))?;
    Some(cost(best.iter().copied(), scores))
}

/// Checks the round that was just paired after `past` pairings, or the early finish in its place.
fn check_round(tournament: &Tournament, past: usize, scores: &[u32]) {
    let (past, round) = tournament.pairings.split_at(past);
    let active = tournament.active();
    if tournament.stage == Stage::Running {
        let mut paired: Vec<_> = round.iter().flat_map(sides).collect();
        paired.sort();
        assert_eq!(paired, active);
        assert_eq!(round.len(), active.len().div_ceil(2));
        assert!(round.iter().all(|p| p.round == past.last().map_or(0, |p| p.round) + 1));
    }
    if active.len() < 2 {
        assert_eq!(tournament.stage, Stage::FinishedEarly);
    } else if active.len() <= BRUTE_FORCE {
        let later = tournament.total_rounds().unwrap() - tournament.round();
        let is_running = tournament.stage == Stage::Running;
        assert_eq!(is_running, !legal_rounds(&active, past).is_empty(), "{tournament:?}");
        if is_running && (active.len() <= LOOKAHEAD || later == 0) {
            let got = cost(round.iter().map(|p| (p.first, p.second)), scores);
            let later = later.min(active.len() as u8);
            assert_eq!(Some(got), least_cost(&active, past, scores, later), "{tournament:?}");
        }
    } else if active.len() >= 2 * usize::from(*ROUNDS.end()) {
        // Everyone may still meet half of the others, so a round exists (Dirac's theorem).
        assert_eq!(tournament.stage, Stage::Running);
    }
}

fn play(players: usize, rounds: Option<u8>, seed: u64) -> Tournament {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut tournament = entered(players, rounds, seed);
    let mut scores = vec![0; *PLAYERS.end()];
    while !tournament.is_over() {
        let before = tournament.clone();
        let event = match before.stage {
            Stage::Open => Event::Start,
            _ => random_event(&before, players, &mut rng),
        };
        if tournament.apply(event).is_err() {
            assert!(matches!(event, Event::Join(_) | Event::Leave(_) | Event::Erase(_)));
            assert_eq!(tournament, before);
        }
        if let Event::Report { pairing, half_points, no_show } = event {
            for (side, entrant) in sides(&before.pairings[pairing]).enumerate() {
                scores[entrant] += u32::from(half_points[side]);
                let stays = before.entrants[entrant].is_active() && !no_show[side];
                assert_eq!(tournament.entrants[entrant].is_active(), stays);
            }
        }
        if tournament.round() != before.round() || tournament.stage == Stage::FinishedEarly {
            check_round(&tournament, before.pairings.len(), &scores);
            let round = &tournament.pairings[before.pairings.len()..];
            round.iter().filter(|p| p.second.is_none()).for_each(|bye| scores[bye.first] += 4);
        }
        for (old, new) in before.entrants.iter().zip(&tournament.entrants) {
            assert!(new.user == old.user || (new.user.is_none() && !new.is_active()));
        }
    }

    let mut met = HashSet::new();
    for pairing in &tournament.pairings {
        let mut pair = [Some(pairing.first), pairing.second];
        pair.sort();
        assert!(met.insert(pair), "a repeated pairing or a second bye: {tournament:?}");
        assert!(pairing.half_points.is_some());
    }
    let is_complete = Some(tournament.round()) == tournament.total_rounds();
    assert_eq!(tournament.stage == Stage::Finished, is_complete);
    let standings = tournament.standings();
    assert_eq!(standings.len(), tournament.entrants.len());
    assert!(standings.iter().all(|standing| standing.half_points == scores[standing.entrant]));
    assert!(standings.is_sorted_by(|a, b| a.place <= b.place && a.half_points >= b.half_points));
    tournament
}

#[test]
fn every_size_keeps_the_rules() {
    for players in PLAYERS {
        for (seed, rounds) in [None, Some(3), Some(9), Some(9)].into_iter().enumerate() {
            let tournament = play(players, rounds, (players * 4 + seed) as u64);
            assert!(PLAYERS.contains(&tournament.entrants.len()));
        }
    }
}

#[test]
fn small_fields_end_early_only_when_brute_force_agrees() {
    let ends = (0..600).map(|seed| play(2 + seed % 9, Some(9), seed as u64));
    let blocked = ends.filter(|end| end.stage == Stage::FinishedEarly && end.active().len() >= 4);
    assert!(blocked.count() > 100, "too few early finishes were checked");
}

#[test]
fn with_nobody_leaving_every_round_that_the_field_allows_is_played() {
    for players in 2..=20_usize {
        for (rounds, seed) in ROUNDS.flat_map(|rounds| (0..10).map(move |seed| (rounds, seed))) {
            let mut rng = SmallRng::seed_from_u64(seed);
            let mut tournament = entered(players, Some(rounds), seed);
            tournament.apply(Event::Start).unwrap();
            while !tournament.is_over() {
                let (pairing, _) = tournament.open_pairings().next().unwrap();
                let first = rng.random_range(0..=4);
                let half_points = [first, 4 - first];
                tournament
                    .apply(Event::Report { pairing, half_points, no_show: [false; 2] })
                    .unwrap();
            }
            // An odd field has one more round than each has opponents, for the bye.
            let allowed = players.next_multiple_of(2) as u8 - 1;
            assert_eq!(tournament.round(), rounds.min(allowed), "{players} players, seed {seed}");
        }
    }
}

#[test]
fn damaged_data_does_not_panic() {
    let mut rng = SmallRng::seed_from_u64(0);
    for seed in 0..2000 {
        let players = rng.random_range(0..6);
        let mut data = entered(players, rng.random::<bool>().then(|| rng.random()), seed).0;
        data.stage = [Stage::Open, Stage::Running, Stage::Finished][rng.random_range(0..3)];
        for _ in 0..rng.random_range(0..5) {
            data.pairings.push(Pairing {
                round: [0, 1, 9, 255][rng.random_range(0..4)],
                first: [0, 1, 4, usize::MAX][rng.random_range(0..4)],
                second: rng.random_bool(0.8).then(|| rng.random_range(0..7)),
                half_points: rng.random::<bool>().then(|| rng.random()),
                no_show: rng.random(),
            });
        }
        let mut tournament = Tournament::from(data);
        let report = |pairing| Event::Report { pairing, half_points: [4, 0], no_show: [true; 2] };
        for event in [Event::Erase(user(0)), Event::Start].into_iter().chain((0..6).map(report)) {
            let before = tournament.clone();
            assert!(tournament.apply(event).is_ok() || tournament == before);
            assert_eq!(tournament.standings().len(), tournament.entrants.len());
            assert!(tournament.winners().len() <= players);
        }
    }
}
