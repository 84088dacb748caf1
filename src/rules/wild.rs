//! Wild: either seat writes X or O, and whoever completes a line of one letter wins.

use super::{Board, Letter, Move, Outcome, Piece, Rules, Seat, Shape, grid};

const LETTERS: [Letter; 2] = [Letter::X, Letter::O];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wild {
    /// The squares holding X, and those holding O.
    pub letters: [u32; 2],
    turn: Seat,
}

impl Wild {
    pub const START: Self = Self { letters: [0; 2], turn: Seat::First };

    fn free(&self) -> u32 {
        grid::full(3) & !(self.letters[0] | self.letters[1])
    }
}

impl Rules for Wild {
    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.letters.iter().any(|&letter| grid::completed(3, letter) != 0) {
            return Some(Outcome::Won(self.turn.other()));
        }
        (self.free() == 0).then_some(Outcome::Draw)
    }

    fn moves(&self) -> Vec<Move> {
        grid::lettered_moves(self.free(), LETTERS)
    }

    fn apply(&mut self, mv: Move) {
        self.letters[usize::from(mv.letter == Some(Letter::O))] |= grid::bit(mv.square);
        self.turn = self.turn.other();
    }

    fn board(&self) -> Board {
        Board::with_lines(Shape::Letters(&LETTERS), 3, self.letters, LETTERS.map(Piece::Shared))
    }
}
