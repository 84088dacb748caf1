//! Trying again each position in which the player made a mistake.

use std::io;

use super::prompt::{Answer, Prompt, tell, word};
use crate::{
    ai::coach,
    model::{
        BoardStyle,
        puzzle::{Attempt, Shown, Status},
    },
    view::{Diagram, Words, puzzle, say},
};

/// Asks until the move is right, or the player asks for the solution.
pub fn retry(mut attempt: Attempt, prompt: &Prompt, words: Words) -> io::Result<()> {
    let start = attempt.clone();
    show(&start, &Shown::Task, words)?;
    while attempt.status() != Status::Solved {
        let Answer::Move(mv) = prompt.ask_move(start.game(), &["solution"])? else {
            let mistake =
                start.mistake().and_then(|played| coach::mistake_in(start.game(), played)?);
            let line = Vec::from_iter(mistake.map(|mistake| mistake.better));
            return show(&start, &Shown::Solution { line, step: 1 }, words);
        };
        let Some(verdict) = coach::judge(start.game(), mv) else {
            tell(&say!(words, "terminal-puzzle-busy"))?;
            continue;
        };
        let shown = Shown::of(&start, mv, &verdict);
        attempt = start.clone();
        attempt.apply(mv, verdict).map_err(io::Error::other)?;
        show(&attempt, &shown, words)?;
        if attempt.status() != Status::Solved {
            show(&start, &Shown::Task, words)?;
            tell(&say!(words, "terminal-retry-again", solution = word(words, "solution")))?;
        }
    }
    Ok(())
}

fn show(attempt: &Attempt, shown: &Shown, words: Words) -> io::Result<()> {
    let board = Diagram::new(&shown.game(attempt), attempt.first_mark(), true).ascii();
    let style =
        BoardStyle { emoji: ["X", "O"].map(|mark| Some(mark.into())), ..BoardStyle::default() };
    tell(&format!("\n{board}\n\n{}", puzzle::status(attempt, shown, &style, words)))
}
