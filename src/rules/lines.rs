//! Classic, 4×4, 5×5 and misère: each seat places its own mark until someone makes a line.

use super::{Board, Move, Outcome, Piece, Rules, Seat, Shape, grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lines {
    pub size: u8,
    /// Whether making a line loses.
    pub misere: bool,
    pub marks: [u32; 2],
    turn: Seat,
    outcome: Option<Outcome>,
}

impl Lines {
    pub const fn new(size: u8, misere: bool) -> Self {
        Self { size: grid::checked(size), misere, marks: [0; 2], turn: Seat::First, outcome: None }
    }

    pub fn free(&self) -> u32 {
        grid::full(self.size) & !(self.marks[0] | self.marks[1])
    }
}

impl Rules for Lines {
    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn moves(&self) -> Vec<Move> {
        grid::squares(self.free()).map(Move::from).collect()
    }

    fn apply(&mut self, mv: Move) {
        let mover = self.turn;
        self.marks[mover.index()] |= grid::bit(mv.square);
        self.turn = mover.other();
        if grid::completed(self.size, self.marks[mover.index()]) != 0 {
            self.outcome = Some(Outcome::Won(if self.misere { mover.other() } else { mover }));
        } else if self.free() == 0 {
            self.outcome = Some(Outcome::Draw);
        }
    }

    fn board(&self) -> Board {
        let shape = Shape::Marks { fading: None };
        Board::with_lines(shape, self.size, self.marks, Seat::BOTH.map(Piece::Of))
    }
}
