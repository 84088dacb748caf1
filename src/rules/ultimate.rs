//! Ultimate: nine small boards, where the square played names the opponent's board.
//!
//! Boards and cells are numbered 0 to 8 in keypad order, and a set of them is nine bits.

use super::{Board, Move, Outcome, Piece, Region, Rules, Seat, Shape, Square, grid::indices};

pub(crate) const ALL: u16 = 0o777;
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const HAS_LINE: u16 = 1 << 9;

/// For each set of cells: those that would complete a line, and `HAS_LINE` if it holds one.
static SHAPES: [u16; 512] = {
    let mut shapes = [0; 512];
    let mut n = 0;
    while n < 512 * LINES.len() {
        let cells = n / LINES.len();
        let missing = LINES[n % LINES.len()] & !(cells as u16);
        match missing.count_ones() {
            0 => shapes[cells] |= HAS_LINE,
            1 => shapes[cells] |= missing,
            _ => {}
        }
        n += 1;
    }
    shapes
};

pub(crate) fn has_line(cells: u16) -> bool {
    SHAPES[usize::from(cells & ALL)] & HAS_LINE != 0
}

/// The cells that would complete a line with `cells`, free or not.
pub(crate) fn completing(cells: u16) -> u16 {
    SHAPES[usize::from(cells & ALL)] & ALL
}

pub(crate) fn members(set: u16) -> impl Iterator<Item = usize> {
    indices(set.into()).map(usize::from)
}

fn place(index: usize) -> Square {
    Square::new(index as u8 % 3, index as u8 / 3)
}

pub(crate) fn square(board: usize, cell: usize) -> Square {
    place(board).enclosing(place(cell))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ultimate {
    pub cells: [[u16; 9]; 2],
    pub won: [u16; 2],
    /// The boards that are won or full.
    pub closed: u16,
    /// The boards on which the next move may be played.
    pub playable: u16,
    pub turn: Seat,
}

impl Ultimate {
    pub const START: Self =
        Self { cells: [[0; 9]; 2], won: [0; 2], closed: 0, playable: ALL, turn: Seat::First };

    pub fn free(&self, board: usize) -> u16 {
        ALL & !(self.cells[0][board] | self.cells[1][board])
    }

    /// Every legal move, as its board and cell.
    pub fn placements(&self) -> impl Iterator<Item = (usize, usize)> {
        members(self.playable)
            .flat_map(|board| members(self.free(board)).map(move |cell| (board, cell)))
    }

    pub fn put(&mut self, board: usize, cell: usize) {
        let mover = self.turn.index();
        self.cells[mover][board] |= 1 << cell;
        if has_line(self.cells[mover][board]) {
            self.won[mover] |= 1 << board;
            self.closed |= 1 << board;
        } else if self.free(board) == 0 {
            self.closed |= 1 << board;
        }
        self.playable = if self.closed & 1 << cell == 0 { 1 << cell } else { ALL & !self.closed };
        self.turn = self.turn.other();
    }

    /// The open boards on which `seat` could win the whole game with one move.
    pub fn deciding_boards(&self, seat: Seat) -> u16 {
        members(completing(self.won[seat.index()]) & !self.closed)
            .filter(|&board| completing(self.cells[seat.index()][board]) & self.free(board) != 0)
            .fold(0, |boards, board| boards | 1 << board)
    }

    fn region(&self, board: usize) -> Region {
        let winner = Seat::BOTH.into_iter().find(|seat| self.won[seat.index()] & 1 << board != 0);
        match winner {
            Some(seat) => Region::Won(seat),
            None if self.closed & 1 << board != 0 => Region::Drawn,
            None => Region::Open,
        }
    }
}

impl Rules for Ultimate {
    fn turn(&self) -> Seat {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn.other();
        if has_line(self.won[mover.index()]) {
            return Some(Outcome::Won(mover));
        }
        (self.closed == ALL).then_some(Outcome::Draw)
    }

    fn moves(&self) -> Vec<Move> {
        self.placements().map(|(board, cell)| square(board, cell).into()).collect()
    }

    fn apply(&mut self, mv: Move) {
        let cell = Square::new(mv.square.column % 3, mv.square.row % 3);
        self.put(usize::from(mv.square.region().key()) - 1, usize::from(cell.key()) - 1);
    }

    fn board(&self) -> Board {
        let mut pieces = Vec::new();
        for seat in Seat::BOTH {
            for (board, &cells) in self.cells[seat.index()].iter().enumerate() {
                pieces.extend(members(cells).map(|cell| (square(board, cell), Piece::Of(seat))));
            }
        }
        let won = self.won[self.turn.other().index()];
        let complete = LINES.into_iter().filter(|line| line & !won == 0);
        Board {
            shape: Shape::Nested(std::array::from_fn(|board| self.region(board))),
            columns: 9,
            rows: 9,
            pieces,
            runs: complete.map(|line| members(line).map(place).collect()).collect(),
        }
    }

    fn gains(&self, seat: Seat) -> u8 {
        self.won[seat.index()].count_ones() as u8
    }
}
