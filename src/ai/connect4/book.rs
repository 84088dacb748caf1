//! The openings that take too long to prove, as `examples/connect4_book.rs` has proven them.

use super::node::{Node, mirrored};
use crate::{
    ai::{Value, table::Bounds},
    rules::connect4::{each, square},
};

/// A big-endian number: a position's `key`, its value in two bits, and in three the column of a
/// move that keeps the value. It stands for the mirror image too.
pub type Entry = [u8; 7];

const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];
const BOUNDS: [Bounds; 3] = [(-i8::MAX, -1), (0, 0), (1, i8::MAX)];

/// Entries in rising order.
#[derive(Clone, Copy)]
pub struct Book(pub &'static [Entry]);

fn number(entry: &Entry) -> u64 {
    entry.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Takes a move to the image that gives the position's key, or back.
fn turned(node: &Node, mv: u64) -> u64 {
    if node.key() == node.plain_key() { mv } else { mirrored(mv) }
}

impl Book {
    pub const BUILT_IN: Self =
        Self(include_bytes!("../../../data/connect4-book.bin").as_chunks().0);
    /// No position in a book has fewer free squares.
    const FEWEST_LEFT: i8 = 33;

    pub fn entry(node: &Node, mv: u64, value: Value) -> Option<Entry> {
        let value = VALUES.iter().position(|&listed| listed == value)? as u64;
        let column = u64::from(square(turned(node, mv)).column);
        let [_, entry @ ..] = (node.key() << 5 | value << 3 | column).to_be_bytes();
        Some(entry)
    }

    /// The position's place in `VALUES`, and its column.
    #[inline]
    fn find(self, node: &Node) -> Option<(usize, u8)> {
        if node.left < Self::FEWEST_LEFT {
            return None;
        }
        let index = self.0.binary_search_by_key(&node.key(), |entry| number(entry) >> 5).ok()?;
        let [.., last] = self.0[index];
        Some((usize::from(last >> 3 & 3), last & 7))
    }

    #[inline]
    pub(super) fn bounds(self, node: &Node) -> Option<Bounds> {
        BOUNDS.get(self.find(node)?.0).copied()
    }

    pub fn look_up(self, node: &Node) -> Option<(u64, Value)> {
        let (value, column) = self.find(node)?;
        let mv = each(node.moves()).find(|&mv| square(turned(node, mv)).column == column)?;
        Some((mv, *VALUES.get(value)?))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

    use super::*;
    use crate::ai::{clock::Clock, connect4::Solver, table};

    /// Positions of `plies` that are in the book.
    fn sample(plies: usize, count: usize) -> Vec<Node> {
        let rng = &mut SmallRng::seed_from_u64(1);
        let random =
            || (0..plies).try_fold(Node::new(0, 0), |node, _| node.safe_children().choose(rng));
        let nodes = std::iter::repeat_with(random).flatten();
        nodes.filter(|node| Book::BUILT_IN.look_up(node).is_some()).take(count).collect()
    }

    /// Checks that the entry's move keeps its value, and that no move does better.
    fn check(solver: &mut Solver, node: &Node) {
        let clock = &mut Clock::new(Duration::MAX);
        let (mv, value) = Book::BUILT_IN.look_up(node).unwrap();
        let mut after = |mv| {
            let next = node.after(mv);
            solver.best(&next, &next.move_list(), clock).unwrap().1.reversed()
        };
        assert_eq!(after(mv), value, "{:x}", node.key());
        let rank = |value| VALUES.iter().position(|&listed| listed == value);
        assert!(each(node.moves()).all(|mv| rank(after(mv)) <= rank(value)), "{:x}", node.key());
    }

    #[test]
    fn it_is_in_order_and_under_a_mebibyte() {
        let Book(entries) = Book::BUILT_IN;
        assert!(entries.is_sorted_by(|a, b| number(a) >> 5 < number(b) >> 5));
        assert!(size_of_val(entries) < 1 << 20);
    }

    #[test]
    fn entries_agree_with_the_positions_after_them() {
        let solver = &mut Solver::default();
        for node in (5..8).flat_map(|plies| sample(plies, 20)) {
            check(solver, &node);
        }
    }

    #[test]
    fn no_opening_needs_a_long_search() {
        let rng = &mut SmallRng::seed_from_u64(2);
        for _ in 0..20 {
            let mut node = Node::new(0, 0);
            for _ in 0..=8 {
                let clock = &mut Clock::with_steps(Duration::MAX, 2000);
                let proof = Solver::default().best(&node, &node.move_list(), clock);
                assert!(proof.is_some(), "{:x}", node.key());
                let Some(next) = node.safe_children().choose(rng) else { break };
                node = next;
            }
        }
    }

    #[test]
    #[ignore = "takes some seconds; run with --release"]
    fn the_last_plies_are_proven_afresh() {
        let solver = &mut Solver::new(Book(&[]), table::BYTES);
        for node in [8, 9].into_iter().flat_map(|plies| sample(plies, 50)) {
            check(solver, &node);
        }
    }
}
