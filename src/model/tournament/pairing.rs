//! Who meets whom in the next round, as a maximum-weight matching.

use std::{cmp::Reverse, collections::HashSet};

use integer_blossom::max_weight_matching;
use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};

use super::{
    PAIRING_HALF_POINTS, PLAYERS, Pairing, ROUNDS, Tournament,
    lookahead::{Field, LARGEST_FIELD, Round, TRIES},
};

const TOP_SCORE: i64 = PAIRING_HALF_POINTS as i64 * *ROUNDS.end() as i64;
/// The cost of each half point that the bye's holder has. It exceeds a round's squared gaps
/// together, so the bye goes as low as it can.
const BYE_COST: i64 = TOP_SCORE * TOP_SCORE * *PLAYERS.end() as i64;
/// Exceeds a round's costs together, so everyone is paired if that is possible.
const PAIRING_WEIGHT: i64 = BYE_COST * (TOP_SCORE + 1);

impl Tournament {
    /// The leaders come first and the bye last. `None` if there is no legal round.
    pub(super) fn pair_next_round(&self) -> Option<Vec<Pairing>> {
        let round = self.round() + 1;
        let scores = self.scores();
        let mut players = self.active();
        if players.len() < *PLAYERS.start() {
            return None;
        }
        players.shuffle(&mut SmallRng::seed_from_u64(self.seed.wrapping_add(round.into())));
        players.sort_by_key(|&player| Reverse(scores[player]));

        // An odd field gets one more vertex, past the players: whoever meets it has the bye.
        let size = players.len().next_multiple_of(2);
        let later = self.total_rounds().map_or(0, |total| total.saturating_sub(round));
        let best = best_round(&self.weights(&players, &scores, size), size, later)?;
        let pair = |(one, other): (usize, usize)| {
            self.pairing(round, players[one], players.get(other).copied())
        };
        let mut pairings: Vec<_> = best.into_iter().map(pair).collect();
        pairings.sort_by_key(|pairing| pairing.second.is_none());
        Some(pairings)
    }

    /// The upper triangle of a `size` by `size` matrix. A weight of 0 forbids the pairing.
    fn weights(&self, players: &[usize], scores: &[u32], size: usize) -> Vec<i64> {
        let key = |one: usize, other: Option<usize>| (other.min(Some(one)), other.max(Some(one)));
        let met: HashSet<_> = self.pairings.iter().map(|p| key(p.first, p.second)).collect();
        let score = |player: usize| i64::from(scores[player]).min(TOP_SCORE);
        let mut weights = vec![0; size * size];
        for (row, &player) in players.iter().enumerate() {
            for column in row + 1..size {
                let opponent = players.get(column).copied();
                // Squared, so that two small gaps are preferred to one large gap.
                let cost = match opponent {
                    Some(opponent) => (score(player) - score(opponent)).pow(2),
                    None => score(player) * BYE_COST,
                };
                if !met.contains(&key(player, opponent)) {
                    weights[row * size + column] = PAIRING_WEIGHT - cost;
                }
            }
        }
        weights
    }

    /// Whoever has been `first` less often is `first` now.
    fn pairing(&self, round: u8, player: usize, opponent: Option<usize>) -> Pairing {
        let firsts = |entrant| {
            self.pairings.iter().filter(|p| p.first == entrant && p.second.is_some()).count()
        };
        let (first, second) = match opponent {
            Some(opponent) if firsts(opponent) < firsts(player) => (opponent, Some(player)),
            _ => (player, opponent),
        };
        let half_points = second.is_none().then_some([PAIRING_HALF_POINTS, 0]);
        Pairing { round, first, second, half_points, no_show: [false; 2] }
    }
}

/// The heaviest of the rounds that leave the most of the `later` ones playable.
fn best_round(weights: &[i64], size: usize, later: u8) -> Option<Round> {
    let mates: Vec<_> = max_weight_matching(weights, size).into_iter().collect::<Option<_>>()?;
    let heaviest = mates.into_iter().enumerate().filter(|(one, other)| one < other).collect();
    if size > LARGEST_FIELD {
        return Some(heaviest);
    }
    let weight = |one: usize, other: usize| weights[one * size + other];
    let field = Field::new(size, |one, other| weight(one, other) > 0);
    let mut tries = TRIES;
    for later in (1..=later).rev() {
        if field.after(&heaviest).lasts(later, &mut tries) {
            break;
        }
        if field.lasts(later + 1, &mut tries) {
            // Dead ends arise only where few pairs are left, so this list is short.
            let mut rounds = field.rounds();
            rounds.sort_by_cached_key(|round| {
                Reverse(round.iter().map(|&(one, other)| weight(one, other)).sum::<i64>())
            });
            let lasting =
                rounds.into_iter().find(|round| field.after(round).lasts(later, &mut tries));
            return lasting.or(Some(heaviest));
        }
    }
    Some(heaviest)
}
