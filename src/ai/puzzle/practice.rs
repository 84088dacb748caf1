//! Which practice puzzle a player gets next.

use std::cmp::Ordering;

use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};

use super::catalog::pool;
use crate::rules::Variant;

/// A practice puzzle that the player has had.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Served {
    pub index: usize,
    pub times: u32,
    /// `None` if they left it unfinished.
    pub was_solved: Option<bool>,
}

/// Of the puzzles served least often, the next longer after a solve and the next shorter after a
/// failure, or else the nearest in length. `history` has the latest first. `None` if the game has no puzzles.
pub(crate) fn pick_practice(
    variant: Option<Variant>,
    history: &[Served],
    seed: u64,
) -> Option<usize> {
    let mut pool = Vec::from_iter(pool(variant));
    pool.shuffle(&mut SmallRng::seed_from_u64(seed));
    let latest = history.iter().find_map(|served| {
        let &(_, turns) = pool.iter().find(|&&(index, _)| index == served.index)?;
        Some((served, turns))
    });
    let length = latest.map_or(0, |(_, turns)| turns);
    let wanted = match latest.and_then(|(served, _)| served.was_solved) {
        Some(true) => Ordering::Greater,
        Some(false) => Ordering::Less,
        None => Ordering::Equal,
    };
    let (index, _) = pool.into_iter().min_by_key(|&(index, turns)| {
        let times = history.iter().find(|served| served.index == index).map(|served| served.times);
        let is_latest = latest.is_some_and(|(served, _)| served.index == index);
        (times, is_latest, turns.cmp(&length) != wanted, turns.abs_diff(length))
    })?;
    Some(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The index and the turns of each puzzle that a player with these results gets.
    fn served(variant: &str, results: &[Option<bool>]) -> Vec<(usize, u8)> {
        let mut history = Vec::<Served>::new();
        let next = |(seed, &was_solved)| {
            let index = pick_practice(Variant::by_id(variant), &history, seed).unwrap();
            let earlier = history.iter().position(|served| served.index == index);
            let times = earlier.map_or(0, |at| history.remove(at).times) + 1;
            history.insert(0, Served { index, times, was_solved });
            (index, crate::ai::puzzle::practice(index).unwrap().turns)
        };
        (0..).zip(results).map(next).collect()
    }

    #[test]
    fn a_solve_brings_a_longer_puzzle_and_a_failure_a_shorter() {
        let results = [Some(true), Some(true), None, Some(false), Some(false), Some(false), None];
        for variant in ["connect4", "any"] {
            let turns = served(variant, &results).into_iter().map(|(_, turns)| turns);
            assert_eq!(Vec::from_iter(turns), [2, 3, 4, 4, 3, 2, 2]);
        }
    }

    #[test]
    fn none_is_repeated_until_the_pool_is_used_up() {
        let all = Vec::from_iter(pool(Some(Variant::CLASSIC)));
        let served = served("classic", &vec![Some(true); 3 * all.len()]);
        assert!(served.windows(2).all(|pair| pair[0] != pair[1]));
        for round in served.chunks(all.len()) {
            assert!(all.iter().all(|puzzle| round.contains(puzzle)), "{served:?}");
        }
    }
}
