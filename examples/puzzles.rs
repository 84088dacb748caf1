//! Writes the daily puzzles and the practice pool. The same seed and solvers give the same files
//! on any 64-bit machine.
//!
//! ```sh
//! cargo run --release --example puzzles -- data
//! ```

use std::{collections::HashSet, fs, path::PathBuf, time::Duration};

use anyhow::{Context, ensure};
use clap::Parser;
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use tictactoe_bot::{
    ai::{self, Level, quality},
    rules::{Game, Move, Outcome, Variant},
};

const WEEKS: usize = 157;
/// From Monday to Sunday: the turns to the win, and in how many weeks each game takes that day.
/// In all of these games a move is one press, turns alternate, and a line wins.
const WEEK: [(u8, &[(&str, usize)]); 7] = [
    (2, &[("classic", 9), ("4x4", 88), ("5x5", 60)]),
    (2, &[("connect4", 117), ("5x5", 40)]),
    (3, &[("4x4", 45), ("5x5", 112)]),
    (3, &[("connect4", 157)]),
    (4, &[("connect4", 47), ("5x5", 110)]),
    (5, &[("connect4", 97), ("5x5", 60)]),
    (6, &[("connect4", 157)]),
];
/// For each game: the first ply that may be a puzzle, and its practice puzzles of 2, 3.. turns.
/// The 3×3 games gave no more than these, and `sos3` none. `vanishing` is left out because its
/// board does not show the age of every mark.
const GAMES: [(&str, usize, &[usize]); 9] = [
    ("classic", 1, &[4, 2]),
    ("4x4", 1, &[20, 15]),
    ("5x5", 8, &[20, 20, 20, 15]),
    ("misere", 1, &[5, 3]),
    ("wild", 1, &[3, 1]),
    ("sos4", 6, &[10, 10, 10]),
    ("sos5", 15, &[10, 10, 10]),
    ("ultimate", 50, &[15, 15, 15, 15]),
    ("connect4", 14, &[25, 25, 25, 25, 25]),
];
/// How often a player follows `medium` instead of making any safe move.
const CARE: f64 = 0.5;
/// After this many games, there are taken to be too few puzzles.
const MOST_GAMES: usize = 300_000;

#[derive(Parser)]
struct Args {
    /// The folder to write the two files in.
    folder: PathBuf,
    /// Decides the games that the positions come from.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A row of either file.
struct Slot {
    id: &'static str,
    turns: u8,
    game: Option<Game>,
}

fn schedule(seed: u64) -> Vec<Slot> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let weekdays = WEEK.map(|(turns, games)| {
        let mut ids = Vec::from_iter(games.iter().flat_map(|&(id, weeks)| vec![id; weeks]));
        ids.shuffle(rng);
        (turns, ids)
    });
    let days = (0..WEEKS).flat_map(|week| {
        weekdays.iter().map(move |(turns, ids)| Slot { id: ids[week], turns: *turns, game: None })
    });
    days.collect()
}

/// The move of a player who takes a win, a point and a block, and otherwise often errs.
fn plausible_move(game: &Game, rng: &mut Xoshiro256PlusPlus) -> Option<Move> {
    let careful = ai::choose(game, Level::Medium, Duration::ZERO, rng.random())?;
    let mut next = game.clone();
    next.play(careful).ok()?;
    if next.outcome() == Some(Outcome::Won(game.turn()))
        || next.turn() == game.turn()
        || rng.random_bool(CARE)
    {
        return Some(careful);
    }
    Some(*quality::safe_moves(game).choose(rng).unwrap_or(&careful))
}

/// Fills one game's slots. A game played gives one puzzle at most, so that none is half of another.
fn fill(id: &str, first_ply: usize, slots: &mut [Slot], seed: u64) -> anyhow::Result<()> {
    let variant = Variant::by_id(id).context("no such game")?;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut open = Vec::from_iter(slots.iter_mut().filter(|slot| slot.id == id));
    // Common positions are found first, and must not all fall in the first weeks.
    open.shuffle(rng);
    let mut seen = HashSet::new();
    let mut sieve = quality::search();
    let mut played = 0;
    while !open.is_empty() && played < MOST_GAMES {
        played += 1;
        let mut game = variant.start();
        while let Some(mv) = plausible_move(&game, rng) {
            game.play(mv)?;
            if game.history().len() < first_ply {
                continue;
            }
            let slot_for = |turns| open.iter().position(|slot| slot.turns == turns);
            match quality::turns(&mut sieve, &game, |turns| slot_for(turns).is_some()) {
                None => sieve = quality::search(),
                Some(Some(_)) if seen.insert(quality::shape(&game)) => {
                    if let Some(index) = quality::prove(&game).and_then(slot_for) {
                        open.swap_remove(index).game = Some(game);
                        break;
                    }
                }
                Some(_) => {}
            }
        }
    }
    eprintln!("{id}: {played} games played, {} positions tried", seen.len());
    let missing = Vec::from_iter(open.iter().map(|slot| slot.turns));
    ensure!(missing.is_empty(), "too few puzzles of {id}; turns of those missing: {missing:?}");
    Ok(())
}

fn table(slots: &[Slot]) -> String {
    let rows = slots.iter().filter_map(|Slot { id, turns, game }| {
        Some(format!("{id}\t{}\t{turns}\n", game.as_ref()?.notation()))
    });
    format!("game\tmoves\tturns\n{}", String::from_iter(rows))
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut slots = schedule(args.seed);
    let days = slots.len();
    for (id, first_ply, counts) in GAMES {
        for (turns, &count) in (2..).zip(counts) {
            slots.extend((0..count).map(|_| Slot { id, turns, game: None }));
        }
        fill(id, first_ply, &mut slots, args.seed)?;
    }
    fs::write(args.folder.join("puzzles-daily.tsv"), table(&slots[..days]))?;
    Ok(fs::write(args.folder.join("puzzles-practice.tsv"), table(&slots[days..]))?)
}
