//! What makes a position a puzzle. The generator and the tests share it; the bot needs none of it.

use std::{collections::HashSet, time::Duration};

use crate::{
    ai::{
        clock::Clock,
        puzzle::{
            ALLOWANCE, MOST_TURNS, Verdict,
            search::{Search, turns_after},
        },
    },
    rules::{Game, Letter, Move, Piece, Position, Rules, Shape, Variant},
};

/// The search steps for a puzzle's proof and every judgement that its play can need, together.
const STEPS: u64 = 400_000;
/// With fewer moves to choose from, guessing would find the first one before the third miss.
const FEWEST_CHOICES: usize = 4;

pub fn search() -> Search {
    Search::new(Clock::with_steps(Duration::MAX, STEPS))
}

/// The moves that neither lose nor let the opponent win at once.
pub fn safe_moves(game: &Game) -> Vec<Move> {
    let position = game.position();
    let opponent = position.turn().other();
    let safe = |next: Position| {
        !next.won_by(opponent)
            && (next.turn() != opponent
                || !next.moves().into_iter().any(|mv| next.after(mv).won_by(opponent)))
    };
    position.moves().into_iter().filter(|&mv| safe(position.after(mv))).collect()
}

/// The turns to the win, if they are `wanted` and only one move wins, which is neither a forced
/// block nor a point for the taking. The outer `None` means that `search` ran out of steps.
pub fn turns(search: &mut Search, game: &Game, wanted: impl Fn(u8) -> bool) -> Option<Option<u8>> {
    let position = game.position();
    let seat = position.turn();
    let choices = safe_moves(game);
    if choices.len() < FEWEST_CHOICES {
        return Some(None);
    }
    let turns = search.distance(position, seat, MOST_TURNS)?;
    if !turns.is_some_and(|turns| turns >= 2 && wanted(turns)) {
        return Some(None);
    }
    let mut found = false;
    for next in choices.into_iter().map(|mv| position.after(mv)) {
        if search.wins(&next, seat)? {
            if found || next.turn() == seat {
                return Some(None);
            }
            found = true;
        }
    }
    Some(turns)
}

/// Judges every move of every position that a solver can reach, each with its turns left.
pub(super) fn walk(
    start: &Position,
    turns: u8,
    mut judge: impl FnMut(&Position, Move, u8) -> Option<Verdict>,
) -> Option<()> {
    let mut waiting = vec![(start.clone(), turns * ALLOWANCE)];
    let mut seen = HashSet::new();
    while let Some((position, turns)) = waiting.pop() {
        for mv in position.moves() {
            if let Verdict::Right { reply, .. } = judge(&position, mv, turns)? {
                let mut next = position.after(mv);
                let turns = turns_after(&next, start.turn(), turns);
                reply.into_iter().for_each(|mv| next.apply(mv));
                if seen.insert((next.clone(), turns)) {
                    waiting.push((next, turns));
                }
            }
        }
    }
    Some(())
}

/// The turns to the win, if this is a puzzle and all of its play is cheap to judge.
pub fn prove(game: &Game) -> Option<u8> {
    let mut search = search();
    let turns = turns(&mut search, game, |_| true)??;
    walk(game.position(), turns, |position, mv, turns| search.judge(position, mv, turns))?;
    Some(turns)
}

/// The same for a position's mirror images and rotations and, in wild, with X and O swapped.
pub fn shape(game: &Game) -> (Variant, Vec<(u8, u8, bool)>) {
    let board = game.board();
    let image = |symmetry: u8| {
        let flip = |at: u8, size: u8, flag| if symmetry & flag == 0 { at } else { size - 1 - at };
        let mut marks = Vec::from_iter(board.pieces.iter().map(|&(square, piece)| {
            let x = flip(square.column, board.columns, 1);
            let y = flip(square.row, board.rows, 2);
            let kind = match piece {
                Piece::Of(seat) => seat == game.turn(),
                Piece::Shared(letter) => (letter == Letter::O) == (symmetry & 8 == 0),
            };
            if symmetry & 4 == 0 { (x, y, kind) } else { (y, x, kind) }
        }));
        marks.sort_unstable();
        marks
    };
    let symmetries = match board.shape {
        Shape::Rack => 2,
        Shape::Letters(_) => 16,
        Shape::Marks { .. } | Shape::Scored { .. } | Shape::Nested(_) => 8,
    };
    (game.variant(), (0..symmetries).map(image).min().unwrap_or_default())
}
