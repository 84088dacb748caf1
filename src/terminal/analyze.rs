//! `analyze`: a move list in, a move and a value out, line by line.

use std::{
    io::{self, Write},
    time::Duration,
};

use rand::{RngExt, rngs::SmallRng};

use super::input::{LONGEST_LINE, Line, read_line};
use crate::{
    ai::{self, Level},
    rules::{IllegalMove, Variant},
};

pub fn analyze(
    variant: Variant,
    level: Level,
    think: Duration,
    mut rng: SmallRng,
) -> io::Result<()> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    while let Some(line) = read_line(&mut input)? {
        let game = match line {
            Line::Text(moves) => variant.replay_typed(&moves).map_err(|why| why.to_string()),
            Line::TooLong => Err(format!("the line is longer than {LONGEST_LINE} bytes")),
        };
        let answer = game.and_then(|game| {
            ai::analyze(&game, level, think, rng.random())
                .ok_or_else(|| IllegalMove::GameOver.to_string())
        });
        match answer {
            Ok((mv, value)) => writeln!(output, "{mv}\t{value}")?,
            Err(why) => writeln!(output, "error\t{why}")?,
        }
    }
    Ok(())
}
