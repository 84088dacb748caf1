//! The five steps (win, block, a corner, the centre, a side), in a form that fits every game.

use std::cmp::Reverse;

use rand::{rngs::SmallRng, seq::SliceRandom};

use crate::rules::{Move, Position, Rules, Seat, connect4, grid};

/// What one move's look ahead says of a move. Greater is better, field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tactics {
    wins: bool,
    survives: bool,
    /// How many replies would win for the opponent. A block leaves the fewest.
    winning_replies: Reverse<usize>,
    gain: u8,
    /// The most that one reply would gain.
    gift: Reverse<u8>,
}

fn tactics(position: &Position, mv: Move) -> Tactics {
    let me = position.turn();
    let opponent = position.turn().other();
    let next = position.after(mv);
    let mut winning_replies = 0;
    let mut gift = 0;
    if next.turn() == opponent {
        for reply in next.moves() {
            let later = next.after(reply);
            winning_replies += usize::from(later.won_by(opponent));
            gift = gift.max(gain(&next, &later, opponent));
        }
    }
    Tactics {
        wins: next.won_by(me),
        survives: !next.won_by(opponent),
        winning_replies: Reverse(winning_replies),
        gain: gain(position, &next, me),
        gift: Reverse(gift),
    }
}

pub(super) fn gain(before: &Position, after: &Position, seat: Seat) -> u8 {
    after.gains(seat) - before.gains(seat)
}

/// How much a square is liked when tactics do not decide.
fn appeal(position: &Position, mv: Move) -> u32 {
    match position {
        // A corner of a larger board lies on few lines, so there the lines are counted instead.
        Position::Lines(lines) if lines.size > 3 => {
            let mine = lines.marks[lines.turn().index()];
            let theirs = lines.marks[lines.turn().other().index()];
            grid::lines(lines.size)
                .iter()
                .filter(|&&line| line & grid::bit(mv.square) != 0)
                .filter(|&&line| line & mine == 0 || line & theirs == 0)
                .count() as u32
        }
        Position::Sos(sos) if sos.size > 3 => 0,
        // A block that opens the square above ties on tactics with no block, so it leads here.
        Position::Connect4(game) => {
            let theirs = game.marks[game.turn().other().index()];
            match connect4::has_four(theirs | connect4::bit(mv.square)) {
                true => u32::MAX,
                false => mv.square.column.min(connect4::COLUMNS - 1 - mv.square.column).into(),
            }
        }
        _ => match (mv.square.column % 3, mv.square.row % 3) {
            (0 | 2, 0 | 2) => 2,
            (1, 1) => 1,
            _ => 0,
        },
    }
}

/// Every legal move, best first by the five steps, with equals in random order.
pub(super) fn ranked(position: &Position, rng: &mut SmallRng) -> Vec<Move> {
    let mut moves = position.moves();
    moves.shuffle(rng);
    moves.sort_by_cached_key(|&mv| Reverse((tactics(position, mv), appeal(position, mv))));
    moves
}

/// The moves left to a player who always wins, blocks and scores when that is plain to see.
pub(super) fn sensible(position: &Position) -> Vec<Move> {
    let judged: Vec<_> =
        position.moves().into_iter().map(|mv| (tactics(position, mv), mv)).collect();
    let best = judged.iter().map(|&(tactics, _)| tactics).max();
    judged.into_iter().filter(|&(tactics, _)| Some(tactics) == best).map(|(_, mv)| mv).collect()
}

/// The moves that win at once.
pub(super) fn winning(position: &Position) -> impl Iterator<Item = Move> {
    position.moves().into_iter().filter(|&mv| position.after(mv).won_by(position.turn()))
}

/// A move that wins at once or, failing that, one that scores.
pub(super) fn gaining(position: &Position) -> Option<Move> {
    let scores = |&mv: &Move| gain(position, &position.after(mv), position.turn()) > 0;
    winning(position).next().or_else(|| position.moves().into_iter().find(scores))
}
