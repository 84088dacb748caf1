//! Samples for ordering moves in Four in a row: moves that the solver tried, and how that went.
//!
//! A line holds both sides' marks after the move, the score to be reached, whether it was, and the
//! steps that it took to find out.

use std::time::Duration;

use rand::{RngExt, rngs::SmallRng, seq::IteratorRandom};
use tictactoe_bot::ai::{
    clock::Clock,
    connect4::{Book, Node, Solver, Trial, mirrored, promise},
};

use crate::trainer::Sample;

/// Samples from the proof of one random opening, cut short after `steps`.
pub fn play(steps: u64, rng: &mut SmallRng) -> Vec<String> {
    let plies = rng.random_range(7..12);
    let opening = (0..plies).try_fold(Node::new(0, 0), |node, _| node.safe_children().choose(rng));
    let Some(node) = opening else { return Vec::new() };
    let mut solver = Solver::default();
    solver.book = Book(&[]);
    solver.trials = Some(Vec::new());
    let clock = &mut Clock::with_steps(Duration::MAX, steps);
    solver.scores(&node, rng.random_range(0..2), clock);
    let mut trials = solver.trials.unwrap_or_default();
    // Late moves far outnumber early ones, and each matters less.
    trials.retain(|trial| rng.random::<f32>() < 1.6f32.powi(i32::from(trial.next.left) - 27));
    let line = |Trial { next, need, scores, steps }| {
        format!("{:x} {:x} {need} {scores} {steps}", next.mine, next.theirs)
    };
    trials.into_iter().map(line).collect()
}

pub fn read(line: &str) -> Option<Trial> {
    let mut fields = line.split(' ');
    let mut marks = || u64::from_str_radix(fields.next()?, 16).ok();
    Some(Trial {
        next: Node::new(marks()?, marks()?),
        need: fields.next()?.parse().ok()?,
        scores: fields.next()?.parse().ok()?,
        steps: fields.next()?.parse().ok()?,
    })
}

impl Sample<{ promise::WORDS }> for Trial {
    fn question(&self, rng: &mut SmallRng) -> ([u64; promise::WORDS], usize) {
        let next = match rng.random() {
            true => Node::new(mirrored(self.next.mine), mirrored(self.next.theirs)),
            false => self.next,
        };
        (promise::inputs(&next), promise::output(&next, self.need))
    }

    /// The sooner a move is proven good the better it is, and the sooner proven bad the worse.
    fn target(&self) -> f32 {
        let longest = 0.7 * f32::from(self.next.left);
        let ease = (longest - (self.steps as f32 + 1.0).log2()).max(1.0) / longest;
        0.5 + if self.scores { ease } else { -ease } / 2.0
    }
}
