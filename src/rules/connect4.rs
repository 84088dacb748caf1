//! Four in a row on seven columns and six rows, where a mark falls to the lowest free square.
//!
//! A set of squares has seven bits a column, bottom first. The seventh stays clear, so no shift
//! carries a line over an edge.

use super::{Board, Move, Outcome, Piece, Rules, Seat, Shape, Square};

pub(crate) const COLUMNS: u8 = 7;
pub(crate) const ROWS: u8 = 6;
pub(crate) const STRIDE: u8 = ROWS + 1;
/// The shifts that step up, across and along both diagonals.
pub(crate) const DIRECTIONS: [u8; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
pub(crate) const BOTTOM: u64 = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
pub(crate) const ALL: u64 = BOTTOM * ((1 << ROWS) - 1);

pub(crate) fn bit(square: Square) -> u64 {
    1 << (square.column * STRIDE + square.row)
}

/// The lowest square of a set.
pub(crate) fn square(bits: u64) -> Square {
    let index = bits.trailing_zeros() as u8;
    Square::new(index / STRIDE, index % STRIDE)
}

/// Each square of a set as a set of its own, lowest first.
#[inline]
pub(crate) fn each(mut bits: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The first square of every four in `marks` that runs in the direction `step`.
#[inline]
pub(crate) const fn starts(marks: u64, step: u8) -> u64 {
    let pairs = marks & marks >> step;
    pairs & pairs >> (2 * step)
}

#[inline]
pub(crate) fn has_four(marks: u64) -> bool {
    let [up, across, rising, falling] = DIRECTIONS;
    starts(marks, up) | starts(marks, across) | starts(marks, rising) | starts(marks, falling) != 0
}

/// The lowest free square of each column.
#[inline]
pub(crate) fn landings(taken: u64) -> u64 {
    (taken + BOTTOM) & ALL
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Connect4 {
    pub marks: [u64; 2],
    turn: Seat,
}

impl Connect4 {
    pub const START: Self = Self { marks: [0; 2], turn: Seat::First };

    fn taken(&self) -> u64 {
        self.marks[0] | self.marks[1]
    }
}

impl Rules for Connect4 {
    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.other();
        if has_four(self.marks[mover.index()]) {
            return Some(Outcome::Won(mover));
        }
        (self.taken() == ALL).then_some(Outcome::Draw)
    }

    fn moves(&self) -> Vec<Move> {
        each(landings(self.taken())).map(|landing| square(landing).into()).collect()
    }

    fn apply(&mut self, mv: Move) {
        self.marks[self.turn.index()] |= bit(mv.square);
        self.turn = self.turn.other();
    }

    fn board(&self) -> Board {
        let pieces = Seat::BOTH.into_iter().flat_map(|seat| {
            each(self.marks[seat.index()]).map(move |mark| (square(mark), Piece::Of(seat)))
        });
        let marks = self.marks[self.turn.other().index()];
        let runs = DIRECTIONS.into_iter().flat_map(|step| {
            // Five in a row is two fours that overlap, and one run.
            let fours = starts(marks, step);
            each(fours & !(fours << step)).map(move |first| {
                let along = std::iter::successors(Some(first), |at| Some(at << step));
                along.take_while(|at| at & marks != 0).map(square).collect()
            })
        });
        Board {
            shape: Shape::Rack,
            columns: COLUMNS,
            rows: ROWS,
            pieces: pieces.collect(),
            runs: runs.collect(),
        }
    }
}
