//! Fits the weights of `ai::network` by gradient descent, with Adam.

use rand::{RngExt, rngs::SmallRng, seq::SliceRandom};
use tictactoe_bot::ai::network::UNIT;

const BATCH: usize = 2048;
const FIRST_RATE: f32 = 0.006;
const DECAY: f32 = 0.02;
/// One sample in this many is kept out of the fitting, to measure it.
const HELD_OUT: usize = 50;

pub trait Sample<const WORDS: usize> {
    /// Its inputs under a random symmetry of the game, and the output that judges them.
    fn question(&self, rng: &mut SmallRng) -> ([u64; WORDS], usize);

    /// What the logistic function of that output should be, from 0 to 1.
    fn target(&self) -> f32;
}

/// The rows that add up to the hidden layer: the bias, and each input that is on.
fn for_each_row(inputs: &[u64], mut visit: impl FnMut(usize)) {
    visit(0);
    for (word, mut bits) in inputs.iter().copied().enumerate() {
        while bits != 0 {
            visit(1 + 64 * word + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

struct Trainer<const WORDS: usize, const WIDTH: usize> {
    weights: Vec<[f32; WIDTH]>,
    gradient: Vec<[f32; WIDTH]>,
    /// For each weight, the running means of its gradient and of that squared.
    moments: Vec<(f32, f32)>,
}

impl<const WORDS: usize, const WIDTH: usize> Trainer<WORDS, WIDTH> {
    const FIRST_OUTPUT: usize = 1 + 64 * WORDS;

    /// Adds to the gradient of the cross-entropy, and returns the squared error.
    fn study(&mut self, sample: &impl Sample<WORDS>, rng: &mut SmallRng) -> f64 {
        let (inputs, output) = sample.question(rng);
        let output = Self::FIRST_OUTPUT + output;
        let mut layer = [0.0; WIDTH];
        for_each_row(&inputs, |row| add(&mut layer, &self.weights[row], 1.0));
        layer.iter_mut().for_each(|sum| *sum = sum.max(0.0));
        let weights = &self.weights[output];
        let answer: f32 = layer.iter().zip(weights).map(|(sum, weight)| sum * weight).sum();
        let error = 1.0 / (1.0 + (-answer).exp()) - sample.target();
        add(&mut self.gradient[output], &layer, error);
        let back = std::array::from_fn(|at| f32::from(layer[at] > 0.0) * weights[at]);
        for_each_row(&inputs, |row| add(&mut self.gradient[row], &back, error));
        f64::from(error * error)
    }

    fn mean_error(&mut self, samples: &[impl Sample<WORDS>], rng: &mut SmallRng) -> f64 {
        self.gradient.fill([0.0; WIDTH]);
        samples.iter().map(|sample| self.study(sample, rng)).sum::<f64>() / samples.len() as f64
    }

    fn descend(&mut self, rate: f32) {
        let pairs = self.weights.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened());
        for ((weight, slope), (mean, square)) in pairs.zip(&mut self.moments) {
            // The small terms keep an idle input's moments from the slow, subnormal numbers.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.005 * (slope * slope - *square) + 1e-6;
            *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
        }
    }
}

fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += term * times);
}

/// The file of weights that fits `samples` best after `epochs` passes over them.
pub fn fit<const WORDS: usize, const WIDTH: usize>(
    mut samples: Vec<impl Sample<WORDS>>,
    outputs: usize,
    epochs: usize,
    rng: &mut SmallRng,
) -> Vec<u8> {
    let rows = 1 + 64 * WORDS + outputs;
    let random_row = |_| std::array::from_fn(|_| rng.random_range(-0.1..0.1));
    let mut trainer = Trainer::<WORDS, WIDTH> {
        weights: (0..rows).map(random_row).collect(),
        gradient: vec![[0.0; WIDTH]; rows],
        moments: vec![(0.0, 1.0); rows * WIDTH],
    };
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    for epoch in 0..epochs {
        samples.shuffle(rng);
        let batches = samples.len().div_ceil(BATCH);
        let mut error = 0.0;
        for (done, batch) in (epoch * batches..).zip(samples.chunks(BATCH)) {
            error += trainer.mean_error(batch, rng) / batches as f64;
            trainer.descend(FIRST_RATE * (1.0 - done as f32 / (epochs * batches) as f32));
        }
        let unseen = trainer.mean_error(&held_out, rng);
        eprintln!("epoch {epoch}: squared error {error:.5}, and {unseen:.5} on samples held out");
    }
    let rounded = |weight: &f32| ((weight * UNIT as f32).round() as i16).to_le_bytes();
    trainer.weights.as_flattened().iter().flat_map(rounded).collect()
}
