//! The exact search. It asks only whether the mover can score at least so much.
//!
//! A draw scores 0. A win scores 1, and 1 more for each turn that the winner had to spare, and a
//! loss is the opposite. So one search tells who wins, and how soon.

use std::cmp::Reverse;

use super::{book::Book, node::Node, pairing, promise};
use crate::{
    ai::{
        Value,
        clock::Clock,
        table::{self, TranspositionTable, settles},
    },
    rules::connect4::{COLUMNS, each},
};

/// Its methods give `None` when the clock runs out. Their `moves` are all the legal ones, and the
/// order decides between those that look equally good.
pub struct Solver {
    pub book: Book,
    /// Each early move that was searched, if they are being kept to fit the network to.
    pub trials: Option<Vec<Trial>>,
    table: TranspositionTable,
    /// For each side and square, how well moving there has done lately.
    record: [[i32; 64]; 2],
    steps: u64,
}

/// Whether the move that led to `next` scores `need`, and how many steps it took to find out.
pub struct Trial {
    pub next: Node,
    pub need: i8,
    pub scores: bool,
    pub steps: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Book::BUILT_IN, table::BYTES)
    }
}

impl Solver {
    pub fn new(book: Book, table_bytes: usize) -> Self {
        Self {
            book,
            trials: None,
            table: TranspositionTable::new(table_bytes),
            record: [[0; 64]; 2],
            steps: 0,
        }
    }

    /// Whether the mover can score at least `need`.
    pub fn scores(&mut self, node: &Node, need: i8, clock: &mut Clock) -> Option<bool> {
        match node.winning_moves() {
            0 => self.search(node, need, clock),
            _ => Some(need <= (node.left + 1) / 2),
        }
    }

    /// The position's value, and a move that keeps it.
    pub fn best(&mut self, node: &Node, moves: &[u64], clock: &mut Clock) -> Option<(u64, Value)> {
        if let Some(&win) = moves.iter().find(|&mv| mv & node.winning_moves() != 0) {
            return Some((win, Value::Win));
        }
        if let Some(found) = self.book.look_up(node) {
            return Some(found);
        }
        for (need, value) in [(1, Value::Win), (0, Value::Draw)] {
            let safe = ordered(node, moves, need);
            if let Some(index) = self.first_scoring(node, &safe, need, clock)? {
                return Some((safe[index], value));
            }
        }
        Some((*ordered(node, moves, 0).first().or(moves.first())?, Value::Loss))
    }

    /// The move that wins soonest, where none wins at once.
    pub fn quickest_win(&mut self, node: &Node, moves: &[u64], clock: &mut Clock) -> Option<u64> {
        let safe = ordered(node, moves, 1);
        for need in (1..=(node.left - 1) / 2).rev() {
            if let Some(index) = self.first_scoring(node, &safe, need, clock)? {
                return Some(safe[index]);
            }
        }
        None
    }

    /// In a lost position, a move that lasts as long as any that was searched before the clock ran
    /// out. `None` if every move loses at once.
    pub fn longest_defence(
        &mut self,
        node: &Node,
        moves: &[u64],
        clock: &mut Clock,
    ) -> Option<u64> {
        let mut lasting = &ordered(node, moves, 0)[..];
        for need in 2 - node.left / 2..0 {
            match self.first_scoring(node, lasting, need, clock) {
                Some(Some(index)) => lasting = &lasting[index..],
                _ => break,
            }
        }
        lasting.first().copied()
    }

    fn first_scoring(
        &mut self,
        node: &Node,
        safe: &[u64],
        need: i8,
        clock: &mut Clock,
    ) -> Option<Option<usize>> {
        for (index, &mv) in safe.iter().enumerate() {
            let next = node.after(mv);
            if plainly_scores(&next, need) || !self.search(&next, 1 - need, clock)? {
                return Some(Some(index));
            }
        }
        Some(None)
    }

    /// `scores`, for a mover who cannot win at once.
    fn search(&mut self, node: &Node, need: i8, clock: &mut Clock) -> Option<bool> {
        let moves = node.safe_moves();
        if moves == 0 {
            return Some(need <= -(node.left / 2));
        }
        if let Some(scores) = settles((-((node.left - 2) / 2), (node.left - 1) / 2), need) {
            return Some(scores);
        }
        if let Some(scores) = self.book.bounds(node).and_then(|bounds| settles(bounds, need)) {
            return Some(scores);
        }
        if moves & (moves - 1) == 0 {
            let next = node.after(moves);
            return Some(plainly_scores(&next, need) || !self.search(&next, 1 - need, clock)?);
        }
        clock.step()?;
        let key = node.table_key();
        let (least, most) = self.table.bounds(key);
        if let Some(scores) = settles((least, most), need) {
            return Some(scores);
        }
        let started = self.steps;
        self.steps += 1;
        let found = self.some_move_scores(node, moves, need, clock)?;
        let bounds = if found { (need, most) } else { (least, need - 1) };
        self.table.set_bounds(key, bounds, self.steps - started);
        Some(found)
    }

    #[inline]
    fn some_move_scores(
        &mut self,
        node: &Node,
        moves: u64,
        need: i8,
        clock: &mut Clock,
    ) -> Option<bool> {
        let mut options = [(0, Node::default()); COLUMNS as usize];
        let mut count = 0;
        for mv in each(moves) {
            let next = node.after(mv);
            if next.safe_moves() == 0 || plainly_scores(&next, need) {
                return Some(true);
            }
            options[count] = (mv, next);
            count += 1;
        }
        // In a loop of their own, the look-ups wait for memory together.
        let mut known = [(-i8::MAX, i8::MAX); COLUMNS as usize];
        for (bounds, (_, next)) in known.iter_mut().zip(&options[..count]) {
            *bounds = self.table.bounds(next.table_key());
        }
        // Each entry is a move's promise, and under it the move's index.
        let mut order = [0; COLUMNS as usize];
        let mut open = 0;
        for (index, ((mv, next), (least, most))) in options[..count].iter().zip(known).enumerate() {
            if -most >= need {
                return Some(true);
            }
            if -least >= need {
                let lately = *self.record(node, *mv) >> 6;
                let promise = promise::plain(node, *mv, next)
                    + promise::learned(next, need).unwrap_or(lately);
                order[open] = promise << 3 | index as i32;
                open += 1;
            }
        }
        order[..open].sort_unstable_by_key(|&entry| Reverse(entry));
        let option = |entry: i32| &options[entry as usize & 7];
        for (failures, &entry) in order[..open].iter().enumerate() {
            let (mv, next) = option(entry);
            let started = self.steps;
            let scores = !self.search(next, 1 - need, clock)?;
            if let Some(trials) =
                self.trials.as_mut().filter(|_| node.left >= promise::LEARNED_FROM)
            {
                trials.push(Trial { next: *next, need, scores, steps: self.steps - started });
            }
            if scores {
                for &failed in &order[..failures] {
                    self.credit(node, option(failed).0, -1);
                }
                self.credit(node, *mv, failures as i32);
                return Some(true);
            }
        }
        Some(false)
    }

    #[inline]
    fn record(&mut self, node: &Node, mv: u64) -> &mut i32 {
        &mut self.record[node.left as usize % 2][mv.trailing_zeros() as usize % 64]
    }

    /// Old results fade as new ones come, which also keeps the record within ±1024.
    #[inline]
    fn credit(&mut self, node: &Node, mv: u64, amount: i32) {
        let record = self.record(node, mv);
        *record += 16 * amount - ((*record * amount.abs()) >> 6);
    }
}

/// The safe ones among `moves`, the likeliest to score `need` first.
fn ordered(node: &Node, moves: &[u64], need: i8) -> Vec<u64> {
    let mut safe = Vec::from_iter(moves.iter().copied().filter(|mv| mv & node.safe_moves() != 0));
    safe.sort_by_cached_key(|&mv| {
        let next = node.after(mv);
        Reverse(promise::plain(node, mv, &next) + promise::learned(&next, need).unwrap_or(0))
    });
    safe
}

/// Whether the move that led to `next` scores `need` by a pairing.
#[inline]
fn plainly_scores(next: &Node, need: i8) -> bool {
    need <= 1 && pairing::stops(next, need == 1)
}
