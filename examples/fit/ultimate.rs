//! Samples for judging Ultimate: positions from self-play, and how they turned out.
//!
//! A line holds the mover's expected score, its seat, the boards that it may play on, and each
//! seat's cells on each board.

use std::time::Duration;

use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};
use tictactoe_bot::{
    ai::{
        clock::Clock,
        ultimate::{
            Search,
            inputs::{self, Cells, WORDS},
        },
    },
    rules::{Move, Outcome, Variant},
};

use crate::trainer;

/// Searches meet bad moves too, so the network must have seen where they lead.
const RANDOM_MOVES: f64 = 0.07;
/// How much of a position's target comes from later in its game, and not from its own search.
const HINDSIGHT: f32 = 0.7;

/// A move's board and cell.
fn place(mv: Move) -> (usize, usize) {
    let column = usize::from(mv.square.column());
    let row = usize::from(mv.square.row());
    (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

/// Samples from one game, with `steps` of search for each move.
pub fn play(search: &mut Search, steps: u64, rng: &mut SmallRng) -> Vec<String> {
    let mut game = Variant::by_id("ultimate").expect("a registered game").start();
    let mut cells = Cells::default();
    let mut turns = Vec::new();
    let opening = rng.random_range(1..7);
    while game.outcome().is_none() {
        let clock = Clock::with_steps(Duration::MAX, steps);
        let best = search.judge(&game, clock, rng).expect("an open game has a move");
        let legal = game.legal_moves();
        let wanders = turns.len() < opening || rng.random_bool(RANDOM_MOVES);
        let mv = *legal.choose(rng).filter(|_| wanders).unwrap_or(&best.mv);
        let seat = game.turn() as usize;
        let playable = legal.iter().fold(0, |boards, &mv| boards | 1 << place(mv).0);
        let marks = Vec::from_iter(cells.as_flattened().iter().map(u16::to_string));
        turns.push((
            format!("{seat} {playable} {}", marks.join(" ")),
            best.prospects,
            mv == best.mv,
        ));
        let (board, cell) = place(mv);
        cells[seat][board] |= 1 << cell;
        game.play(mv).expect("a legal move");
    }
    let mut later = if game.outcome() == Some(Outcome::Draw) { 0.5 } else { 1.0 };
    let line = |(position, prospects, played_best): (String, f32, bool)| {
        let hindsight = if played_best { HINDSIGHT } else { 0.0 };
        let target = prospects + hindsight * (later - prospects);
        later = 1.0 - target;
        format!("{target:.3} {position}")
    };
    turns.into_iter().rev().map(line).collect()
}

pub struct Sample {
    target: f32,
    seat: usize,
    playable: u16,
    cells: Cells,
}

pub fn read(line: &str) -> Option<Sample> {
    let mut fields = line.split(' ');
    let mut sample = Sample {
        target: fields.next()?.parse().ok()?,
        seat: fields.next()?.parse().ok().filter(|&seat| seat < 2)?,
        playable: fields.next()?.parse().ok()?,
        cells: Cells::default(),
    };
    for cells in sample.cells.as_flattened_mut() {
        *cells = fields.next()?.parse().ok()?;
    }
    Some(sample)
}

/// A set of cells or boards under one of the eight turns and reflections.
fn turned(mut set: u16, symmetry: u8) -> u16 {
    if symmetry & 1 != 0 {
        set = set & 0o222 | (set & 0o111) << 2 | (set & 0o444) >> 2;
    }
    if symmetry & 2 != 0 {
        set = set & 0o070 | (set & 0o007) << 6 | (set & 0o700) >> 6;
    }
    if symmetry & 4 != 0 {
        let above = (set & 0o042) << 2 | (set & 0o004) << 4;
        set = set & 0o421 | above | (set & 0o210) >> 2 | (set & 0o100) >> 4;
    }
    set
}

impl trainer::Sample<WORDS> for Sample {
    fn question(&self, rng: &mut SmallRng) -> ([u64; WORDS], usize) {
        let symmetry = rng.random_range(0..8);
        let swap = rng.random_range(0..2);
        let mut cells = Cells::default();
        for board in 0..9 {
            let image = turned(1 << board, symmetry).trailing_zeros() as usize;
            for seat in 0..2 {
                cells[seat ^ swap][image] = turned(self.cells[seat][board], symmetry);
            }
        }
        (inputs::inputs(&cells), inputs::output(self.seat ^ swap, turned(self.playable, symmetry)))
    }

    fn target(&self) -> f32 {
        self.target
    }
}
