//! SOS: write S or O; each new S-O-S scores a point, and a scoring move earns another turn.

use std::cmp::Ordering;

use super::{Board, Letter, Move, Outcome, Piece, Rules, Seat, Shape, grid};

const LETTERS: [Letter; 2] = [Letter::S, Letter::O];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sos {
    pub size: u8,
    pub s: u32,
    pub o: u32,
    pub free: u32,
    points: [u8; 2],
    turn: Seat,
}

/// The middles of every S-O-S that runs in the direction `step`.
pub(crate) fn middles(s: u32, o: u32, step: u8) -> u32 {
    o & s << step & s >> step
}

pub(crate) fn count_lines(s: u32, o: u32) -> u8 {
    grid::DIRECTIONS.iter().map(|&step| middles(s, o, step).count_ones() as u8).sum()
}

impl Sos {
    pub const fn new(size: u8) -> Self {
        let size = grid::checked(size);
        Self { size, s: 0, o: 0, free: grid::full(size), points: [0; 2], turn: Seat::First }
    }
}

impl Rules for Sos {
    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.free == 0).then(|| match self.points[0].cmp(&self.points[1]) {
            Ordering::Greater => Outcome::Won(Seat::First),
            Ordering::Less => Outcome::Won(Seat::Second),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn moves(&self) -> Vec<Move> {
        grid::lettered_moves(self.free, LETTERS)
    }

    fn apply(&mut self, mv: Move) {
        let bit = grid::bit(mv.square);
        self.free &= !bit;
        match mv.letter {
            Some(Letter::S) => self.s |= bit,
            _ => self.o |= bit,
        }
        match count_lines(self.s, self.o) - self.points[0] - self.points[1] {
            0 => self.turn = self.turn.other(),
            scored => self.points[self.turn.index()] += scored,
        }
    }

    fn board(&self) -> Board {
        let scored = grid::DIRECTIONS.into_iter().flat_map(|step| {
            let found = middles(self.s, self.o, step);
            let [starts, middles, ends] = [found >> step, found, found << step].map(grid::squares);
            starts.zip(middles).zip(ends).map(|((start, middle), end)| [start, middle, end])
        });
        let shape =
            Shape::Scored { letters: &LETTERS, points: self.points, lines: scored.collect() };
        Board::from_bits(shape, self.size, [self.s, self.o], LETTERS.map(Piece::Shared))
    }

    fn gains(&self, seat: Seat) -> u8 {
        self.points[seat.index()]
    }
}
