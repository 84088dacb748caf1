//! Fits the computer's two networks to its own searches.
//!
//! ```sh
//! cargo run --release --example fit -- ultimate play 100000 >> samples.txt
//! cargo run --release --example fit -- ultimate fit data/ultimate-weights.bin < samples.txt
//! ```
//!
//! `play` searches with the weights that were built in, so each round of the two learns from a
//! better player. Give each round its own `--seed`.

mod connect4;
mod trainer;
mod ultimate;

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::{Parser, Subcommand, ValueEnum};
use rand::{SeedableRng, rngs::SmallRng};
use tictactoe_bot::ai::{
    connect4::promise,
    ultimate::{Search, inputs},
};

#[derive(Parser)]
struct Args {
    game: Game,
    #[command(subcommand)]
    step: Step,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Connect4,
    Ultimate,
}

#[derive(Subcommand)]
enum Step {
    /// Prints so many samples, a line each.
    Play {
        samples: usize,
        /// The search steps for each move of Ultimate, or each opening of Four in a row.
        #[arg(long)]
        steps: u64,
    },
    /// Reads samples, and writes the weights that fit them.
    Fit {
        file: PathBuf,
        #[arg(long, default_value_t = 10)]
        epochs: usize,
    },
}

fn samples<T>(read: fn(&str) -> Option<T>) -> io::Result<Vec<T>> {
    let sample = |line: io::Result<String>| {
        let line = line?;
        read(&line).ok_or_else(|| io::Error::other(format!("not a sample of this game: {line}")))
    };
    let samples: Vec<_> = io::stdin().lines().map(sample).collect::<io::Result<_>>()?;
    if samples.is_empty() {
        return Err(io::Error::other("no samples on standard input"));
    }
    Ok(samples)
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let rng = &mut SmallRng::seed_from_u64(args.seed);
    match args.step {
        Step::Play { samples, steps } => {
            let mut search = Search::default();
            let play = || match args.game {
                Game::Connect4 => connect4::play(steps, rng),
                Game::Ultimate => ultimate::play(&mut search, steps, rng),
            };
            let mut output = io::BufWriter::new(io::stdout());
            for line in std::iter::repeat_with(play).flatten().take(samples) {
                writeln!(output, "{line}")?;
            }
            output.flush()
        }
        Step::Fit { file, epochs } => {
            let weights = match args.game {
                Game::Connect4 => trainer::fit::<_, { promise::WIDTH }>(
                    samples(connect4::read)?,
                    promise::OUTPUTS,
                    epochs,
                    rng,
                ),
                Game::Ultimate => trainer::fit::<_, { inputs::WIDTH }>(
                    samples(ultimate::read)?,
                    inputs::OUTPUTS,
                    epochs,
                    rng,
                ),
            };
            fs::write(file, weights)
        }
    }
}
