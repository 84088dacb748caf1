//! How strong and how quick the computer is: `cargo bench --bench strength -- --help`.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use clap::{Parser, Subcommand};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use tictactoe_bot::{
    ai::{self, Level, Value},
    rules::{Game, Move, Outcome, Seat, Variant},
};

#[derive(Parser)]
struct Args {
    #[command(subcommand)]
    measure: Option<Measure>,
    /// Games for each figure.
    #[arg(long, global = true, default_value_t = 200)]
    games: u64,
    /// Only this game.
    #[arg(long, global = true)]
    game: Option<String>,
    #[arg(long, global = true, default_value_t = ai::DEFAULT_THINK.as_millis() as u64)]
    think_ms: u64,
    /// Passed by cargo.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Measure {
    /// Each level's score against one fixed, fallible opponent.
    Levels,
    /// Each level's score against the level below.
    Ladder,
    /// How long expert takes over a move, and whether it proves what it promises to.
    Times,
    /// The same for every 5×5 position of the first plies, up to symmetry.
    Openings {
        #[arg(default_value_t = 3)]
        plies: usize,
    },
    /// The same for seeded positions of so many plies.
    Positions { plies: Vec<usize> },
}

/// The fixed opponent: medium, with a fifth of its moves random.
fn fallible(game: &Game, rng: &mut SmallRng) -> Option<Move> {
    match rng.random_bool(0.2) {
        true => game.legal_moves().choose(rng).copied(),
        false => ai::choose(game, Level::Medium, Duration::ZERO, rng.random()),
    }
}

/// Plays `player` against `opponent`, starting every other game. Returns its mean score.
fn score(
    variant: Variant,
    games: u64,
    mut player: impl FnMut(&Game, u64) -> Option<Move>,
    opponent: impl Fn(&Game, &mut SmallRng) -> Option<Move>,
) -> f64 {
    let mut total = 0.0;
    for round in 0..games {
        let rng = &mut SmallRng::seed_from_u64(round);
        let seat = if round % 2 == 0 { Seat::First } else { Seat::Second };
        let mut game = variant.start();
        while game.outcome().is_none() {
            let mv = if game.turn() == seat {
                player(&game, rng.random())
            } else {
                opponent(&game, rng)
            };
            game.play(mv.expect("an open game has a move")).expect("a legal move");
        }
        total += match game.outcome() {
            Some(Outcome::Won(winner)) => f64::from(winner == seat),
            _ => 0.5,
        };
    }
    100.0 * total / games as f64
}

#[derive(Default)]
struct Timing {
    moves: Vec<Duration>,
    unproven: usize,
}

impl Timing {
    fn expert(&mut self, game: &Game, think: Duration, seed: u64) -> Option<Move> {
        let started = Instant::now();
        let (mv, value) = ai::analyze(game, Level::Expert, think, seed)?;
        self.moves.push(started.elapsed());
        let promised = !matches!(
            (game.variant().id(), game.history().len()),
            ("sos5", ..6) | ("ultimate", ..50)
        );
        self.unproven += usize::from(promised && value == Value::Unknown);
        Some(mv)
    }

    fn print(mut self, name: &str) {
        self.moves.sort_unstable();
        let Some(worst) = self.moves.last() else { return };
        let count = self.moves.len();
        let median = self.moves[count / 2];
        let unproven = self.unproven;
        println!("| {name} | {count} | {median:.1?} | {worst:.1?} | {unproven} |");
    }
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).expect("a legal move");
    next
}

fn children(game: &Game) -> impl Iterator<Item = Game> {
    game.legal_moves().into_iter().map(|mv| after(game, mv))
}

fn canonical(game: &Game) -> Option<Vec<(u8, u8, u8)>> {
    let image = |symmetry: u8| {
        let flip = |at: u8, flag: u8| if symmetry & flag == 0 { at } else { 4 - at };
        let mut marks = Vec::from_iter(game.history().iter().map(|&(seat, mv)| {
            let x = flip(mv.square.column(), 1);
            let y = flip(mv.square.row(), 2);
            if symmetry & 4 == 0 { (seat as u8, x, y) } else { (seat as u8, y, x) }
        }));
        marks.sort_unstable();
        marks
    };
    (0..8).map(image).min()
}

fn openings(plies: usize, think: Duration) {
    let mut games = Vec::from_iter(Variant::by_id("5x5").map(Variant::start));
    for ply in 0..=plies {
        let mut timing = Timing::default();
        let mut next = HashMap::new();
        for game in &games {
            timing.expert(game, think, 1);
            next.extend(children(game).map(|child| (canonical(&child), child)));
        }
        timing.print(&format!("5x5, ply {ply}"));
        games = next.into_values().collect();
    }
}

/// Times expert after `plies` of play that is `fallible` or, every other game, random.
fn positions(variant: Variant, plies: usize, count: u64, think: Duration) {
    let mut timing = Timing::default();
    for round in 0..count {
        let rng = &mut SmallRng::seed_from_u64(round);
        let mut game = variant.start();
        for _ in 0..plies {
            let random = game.legal_moves().choose(rng).copied();
            if let Some(mv) = if round % 2 == 0 { fallible(&game, rng) } else { random } {
                game = after(&game, mv);
            }
        }
        timing.expert(&game, think, 1);
    }
    timing.print(&format!("{}, ply {plies}", variant.id()));
}

fn main() {
    let args = Args::parse();
    let think = Duration::from_millis(args.think_ms);
    let variants =
        Variant::all().filter(|variant| args.game.as_ref().is_none_or(|id| id == variant.id()));
    let timing_header = "| game | moves | median | worst | promised but unproven |";
    match args.measure.unwrap_or(Measure::Times) {
        Measure::Levels => {
            println!("| game | easy | medium | hard | expert |");
            for variant in variants {
                let scores = Level::all().map(|level| {
                    let player = |game: &Game, seed| ai::choose(game, level, think, seed);
                    let score = score(variant, args.games, player, fallible);
                    format!(" {score:.1} |")
                });
                println!("| {} |{}", variant.id(), scores.collect::<String>());
            }
        }
        Measure::Ladder => {
            println!("| game | medium v easy | hard v medium | expert v hard |");
            for variant in variants {
                let scores = Level::all().zip(Level::all().skip(1)).map(|(below, level)| {
                    let score = score(
                        variant,
                        args.games,
                        |game, seed| ai::choose(game, level, think, seed),
                        |game, rng| ai::choose(game, below, think, rng.random()),
                    );
                    format!(" {score:.1} |")
                });
                println!("| {} |{}", variant.id(), scores.collect::<String>());
            }
        }
        Measure::Times => {
            println!("{timing_header}");
            for variant in variants {
                let mut timing = Timing::default();
                score(variant, args.games, |game, seed| timing.expert(game, think, seed), fallible);
                timing.print(variant.id());
            }
        }
        Measure::Openings { plies } => {
            println!("{timing_header}");
            openings(plies, think);
        }
        Measure::Positions { plies } => {
            println!("{timing_header}");
            for variant in variants {
                plies.iter().for_each(|&plies| positions(variant, plies, args.games, think));
            }
        }
    }
}
