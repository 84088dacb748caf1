//! Writes the opening book of `connect4`. Stop it at any time: it goes on from what the file holds.
//!
//! ```sh
//! cargo run --release --example connect4_book -- data/connect4-book.bin
//! ```

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::PathBuf,
    time::Duration,
};

use clap::Parser;
use tictactoe_bot::ai::{
    clock::Clock,
    connect4::{Book, Entry, Node, Solver, mirrored, promise},
};

/// Every position of up to this many plies is either in the book or quick to prove.
const FULL_PLIES: usize = 8;
const QUICK_STEPS: u64 = 500;
/// Of the next ply, the book has those whose value the network is less sure of than this. They
/// are a fifth of the positions, and most of the slow ones.
const CLOSE: i32 = 48;
const SAVE_EVERY: usize = 500;

#[derive(Parser)]
struct Args {
    /// The book, which is made if it does not exist.
    file: PathBuf,
    /// The table that all proofs share, in MiB: a power of two.
    #[arg(long, default_value_t = 4096)]
    table: usize,
}

struct Writer {
    file: PathBuf,
    entries: BTreeSet<Entry>,
    solver: Solver,
}

impl Writer {
    /// Writes the file whole or not at all, and lets later proofs use what is in it.
    fn save(&mut self) -> io::Result<()> {
        let entries = Vec::from_iter(self.entries.iter().copied());
        let draft = self.file.with_extension("draft");
        fs::write(&draft, entries.as_flattened())?;
        self.solver.book = Book(entries.leak());
        fs::rename(draft, &self.file)
    }

    fn is_quick(&self, node: &Node) -> bool {
        let mut fresh = Solver::default();
        fresh.book = self.solver.book;
        let clock = &mut Clock::with_steps(Duration::MAX, QUICK_STEPS);
        fresh.best(node, &node.move_list(), clock).is_some()
    }

    /// Adds each of `nodes` that is not quick to prove.
    fn cover(&mut self, nodes: &[Node]) -> io::Result<()> {
        for (index, node) in nodes.iter().enumerate() {
            let mirror = Node::new(mirrored(node.mine), mirrored(node.theirs));
            if self.is_quick(node) && self.is_quick(&mirror) {
                continue;
            }
            let proof = self.solver.best(node, &node.move_list(), &mut Clock::new(Duration::MAX));
            self.entries.extend(proof.and_then(|(mv, value)| Book::entry(node, mv, value)));
            if self.entries.len().is_multiple_of(SAVE_EVERY) {
                eprintln!(
                    "{index} of {} positions; {} in the book",
                    nodes.len(),
                    self.entries.len()
                );
                self.save()?;
            }
        }
        self.save()
    }
}

fn is_close(node: &Node) -> bool {
    let best = |need| node.safe_children().filter_map(|next| promise::learned(&next, need)).max();
    node.winning_moves() == 0 && [0, 1].into_iter().filter_map(best).any(|best| best.abs() < CLOSE)
}

/// The unfinished positions one move after `nodes`, mirror images apart.
fn next_ply(nodes: &[Node]) -> Vec<Node> {
    let mut next = BTreeMap::new();
    for node in nodes {
        for mv in node.move_list().into_iter().filter(|mv| mv & node.winning_moves() == 0) {
            next.insert(node.after(mv).key(), node.after(mv));
        }
    }
    next.into_values().collect()
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let bytes = if args.file.exists() { fs::read(&args.file)? } else { Vec::new() };
    let (entries, []) = bytes.as_chunks() else {
        return Err(io::Error::other("the file is not a whole number of entries"));
    };
    let mut writer = Writer {
        file: args.file,
        entries: entries.iter().copied().collect(),
        solver: Solver::new(Book(&[]), args.table << 20),
    };
    writer.save()?;
    let plies = std::iter::successors(Some(vec![Node::new(0, 0)]), |nodes| Some(next_ply(nodes)));
    let mut plies = Vec::from_iter(plies.take(FULL_PLIES + 2));
    plies[FULL_PLIES + 1].retain(is_close);
    // Backwards, so that each ply is proven by looking up the next. The least needed comes last.
    for ply in (0..=FULL_PLIES).rev().chain([FULL_PLIES + 1]) {
        eprintln!("ply {ply}");
        writer.cover(&plies[ply])?;
    }
    Ok(())
}
