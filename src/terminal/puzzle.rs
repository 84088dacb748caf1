//! `puzzle`: a day's puzzle, and the schedule.

use std::{
    io::{self, ErrorKind},
    iter::successors,
};

use jiff::civil::{self, Date};

use super::prompt::{Answer, Prompt, as_typed, tell, until_quit};
use crate::{
    ai::puzzle::{self, Puzzle, Verdict},
    model::{
        Mark,
        puzzle::{Attempt, MOST_MISSES, PuzzleId, Status},
    },
    rules::Seat,
    view::{Diagram, Words, say},
};

/// Prints a line a day. The calendar ends with the year 9999, and so does the list.
pub fn list_puzzles(first: Date, days: usize) -> io::Result<()> {
    successors(Some(first), |date| date.tomorrow().ok()).take(days).try_for_each(|date| {
        let Puzzle { game, turns } = puzzle::daily(day(date));
        tell(&format!("{date}\t{}\t{}\t{turns}", game.variant().id(), game.notation()))
    })
}

pub fn play_puzzle(date: Date, words: Words) -> io::Result<()> {
    let attempt = Attempt::new(PuzzleId::Daily(day(date))).ok_or(ErrorKind::NotFound)?;
    let variant = attempt.game().variant();
    let number = puzzle::number(day(date));
    let mark = if attempt.seat() == Seat::First { "X" } else { "O" };
    let task =
        say!(words, "terminal-puzzle-task", mark, turns = attempt.turns(), misses = MOST_MISSES);
    let title = say!(
        words,
        "terminal-puzzle-title",
        number,
        date = date.to_string(),
        game = words.game(variant)
    );
    let prompt = Prompt::new(words, variant, task.clone());
    tell(&format!("{title}\n{task}\n{}", prompt.anytime()))?;
    until_quit(solve(attempt, &prompt, words))
}

fn day(date: Date) -> i64 {
    date.duration_since(civil::date(1970, 1, 1)).as_hours() / 24
}

fn solve(mut attempt: Attempt, prompt: &Prompt, words: Words) -> io::Result<()> {
    draw(&attempt)?;
    while attempt.status() == Status::Open {
        let Answer::Move(mv) = prompt.ask_move(attempt.game(), &[])? else { continue };
        let Some(verdict) = puzzle::judge(attempt.game(), mv, attempt.turns_left()) else {
            tell(&say!(words, "terminal-puzzle-busy"))?;
            continue;
        };
        attempt.apply(mv, verdict.clone()).map_err(io::Error::other)?;
        let Verdict::Right { reply, .. } = verdict else {
            tell(&say!(
                words,
                "terminal-puzzle-miss",
                misses = attempt.misses(),
                most = MOST_MISSES
            ))?;
            continue;
        };
        draw(&attempt)?;
        if !reply.is_empty() && attempt.status() == Status::Open {
            tell(&say!(
                words,
                "terminal-puzzle-right",
                reply = as_typed(attempt.game(), reply, words),
                turns = attempt.turns_needed()
            ))?;
        }
        if attempt.status() == Status::Open && attempt.is_slower() {
            tell(&say!(words, "puzzle-slower", turns = attempt.turns_left()))?;
        }
    }
    tell(&match attempt.status() {
        Status::Solved => say!(words, "terminal-puzzle-solved", misses = attempt.misses()),
        _ => say!(
            words,
            "terminal-puzzle-failed",
            moves = as_typed(attempt.game(), puzzle::solution(attempt.game()), words)
        ),
    })
}

fn draw(attempt: &Attempt) -> io::Result<()> {
    tell(&format!("\n{}\n", Diagram::new(attempt.game(), Mark::X, true).ascii()))
}
