//! The time and the size of each game's costliest picture, among the positions of long random games.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};
use tictactoe_bot::{
    board_picture,
    rules::{Game, Move, Variant},
};

const GAMES: usize = 5;
const REPEATS: usize = 5;

/// The time to draw and encode a position, and the picture's length. The quickest run counts,
/// since the others include time that other programs took.
fn measure(game: &Game) -> (Duration, usize) {
    let mut runs = [(); REPEATS].map(|()| {
        let start = Instant::now();
        let png = board_picture(black_box(game)).expect("a picture");
        (start.elapsed(), png.len())
    });
    runs.sort_unstable();
    runs[0]
}

/// A random move that does not end the game, if there is one, so that the board fills up.
fn prolonging_move(game: &Game, rng: &mut SmallRng) -> Option<Move> {
    let mut moves = game.legal_moves();
    moves.shuffle(rng);
    moves.into_iter().min_by_key(|&mv| {
        let mut next = game.clone();
        next.play(mv).expect("a legal move");
        next.outcome().is_some()
    })
}

fn main() {
    let mut rng = SmallRng::seed_from_u64(1);
    println!("| game | positions | slowest, ms | largest, KB |\n|---|---|---|---|");
    for variant in Variant::all() {
        let mut costs = Vec::new();
        for _ in 0..GAMES {
            let mut game = variant.start();
            while let Some(mv) = prolonging_move(&game, &mut rng) {
                game.play(mv).expect("a legal move");
                costs.push(measure(&game));
            }
        }
        let slowest = costs.iter().map(|&(time, _)| time).max().unwrap_or_default();
        let largest = costs.iter().map(|&(_, bytes)| bytes).max().unwrap_or_default();
        let ms = slowest.as_secs_f64() * 1e3;
        let kb = largest as f64 / 1e3;
        println!("| {} | {} | {ms:.2} | {kb:.1} |", variant.id(), costs.len());
    }
}
