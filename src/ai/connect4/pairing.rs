//! Proofs without search: the opponent pairs up the free squares and answers one with the other.
//!
//! Most pairs are a square and the one above it, which the opponent claims: it is sure to get it.
//! The loose squares that are left can all be played now, and are paired with each other.

use super::node::{EVEN_ROWS, Node, ODD_ROWS};
use crate::rules::connect4::{ALL, BOTTOM, DIRECTIONS, ROWS, each, has_four, starts};

/// Whether a pairing keeps the mover from winning or, if it must `lose`, wins for the opponent.
#[inline]
pub(super) fn stops(node: &Node, lose: bool) -> bool {
    let free = node.free();
    let moves = node.moves();
    if node.left % 2 == 0 {
        let claimed = free & EVEN_ROWS & !moves;
        let wins = has_four(node.theirs | claimed);
        return (wins || !lose) && holds(node, claimed, moves & EVEN_ROWS, wins);
    }
    // One square has no partner. It can be the top of a column in which the opponent wins first.
    let wins_at = |threat| {
        let upper = free & (EVEN_ROWS ^ columns(threat));
        holds(node, upper & !moves, upper & moves, true)
    };
    each(node.their_threats & ODD_ROWS & !moves).any(wins_at) || !lose && one_column_holds(node)
}

/// Whether every four of the second player's, who is to move, needs an odd square of one column.
/// The first player gets those by leaving that column for last, and blocks upright fours at once.
#[inline]
fn one_column_holds(node: &Node) -> bool {
    let mut claimable = node.free() & ODD_ROWS & !node.moves();
    let [up, others @ ..] = DIRECTIONS;
    // A block in that column itself would give away the square above.
    claimable &= !columns(starts(ALL & !node.theirs & !claimable, up));
    for step in others {
        for start in each(starts(ALL & !node.theirs, step)) {
            claimable &= columns(claimable & (start * shape(step)));
            if claimable == 0 {
                return false;
            }
        }
    }
    true
}

/// The four that starts on the first square and runs along `step`.
#[inline]
fn shape(step: u8) -> u64 {
    1 | 1 << step | 1 << (2 * step) | 1 << (3 * step)
}

/// The whole columns that hold `squares`.
#[inline]
fn columns(squares: u64) -> u64 {
    let above = (squares + ALL) & BOTTOM << ROWS;
    above - (above >> ROWS)
}

/// `squares`, and all that lie under them.
#[inline]
fn down_from(mut squares: u64) -> u64 {
    squares |= squares >> 1 & ALL;
    squares |= squares >> 2 & (BOTTOM * 0b1111);
    squares | squares >> 4 & (BOTTOM * 0b11)
}

/// Whether the mover makes no four. Each one that needs no claimed square must need both squares
/// of a loose pair, or lie above claimed squares that win first.
#[inline]
fn holds(node: &Node, claimed: u64, loose: u64, wins: bool) -> bool {
    let open = ALL & !(node.theirs | claimed);
    let mut pairs = [0; 3];
    let mut unpaired = loose;
    for step in DIRECTIONS {
        for start in each(starts(open, step)) {
            let four = start * shape(step);
            if wins && has_four(node.theirs | claimed & down_from(four)) {
                continue;
            }
            let needed = four & loose;
            if needed & needed.wrapping_sub(1) == 0 {
                return false;
            }
            if pairs.iter().all(|&pair| pair == 0 || pair & !four != 0) {
                let mut squares = each(four & unpaired);
                let (Some(left), Some(right)) = (squares.next(), squares.next()) else {
                    return false;
                };
                pairs = [left | right, pairs[0], pairs[1]];
                unpaired ^= left | right;
            }
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

    use super::*;
    use crate::rules::connect4::Connect4;

    /// Whether the mover wins or, if a draw `suffices`, does not lose, by trying every safe move.
    fn succeeds(node: &Node, suffices: bool) -> bool {
        match node.left {
            0 => suffices,
            _ if node.winning_moves() != 0 => true,
            _ => each(node.safe_moves()).any(|mv| !succeeds(&node.after(mv), !suffices)),
        }
    }

    #[test]
    fn a_column_is_not_claimed_over_a_forced_block() {
        // The mover holds g1 and g2, so g3 forces g4, and then g5 wins.
        let node = Node::new(0xcc9_62a1_8c01, 0x130_9546_5386);
        assert!(succeeds(&node, false) && !stops(&node, false));
    }

    #[test]
    fn no_play_beats_a_pairing() {
        let rng = &mut SmallRng::seed_from_u64(1);
        let mut checked = [0; 2];
        for _ in 0..10_000 {
            let mut node = Node::of(&Connect4::START);
            while let Some(mv) = each(node.safe_moves()).choose(rng) {
                node = node.after(mv);
                for lose in [false, true] {
                    if node.left <= 16 && stops(&node, lose) {
                        assert!(!succeeds(&node, lose), "{:x} {:x}", node.mine, node.theirs);
                        checked[node.left as usize % 2] += 1;
                    }
                }
            }
        }
        assert!(checked.iter().all(|&count| count > 1000), "{checked:?}");
    }
}
