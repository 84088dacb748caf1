//! Vanishing: three marks each at most; a fourth removes its owner's oldest.

use super::{Board, Move, Outcome, Piece, Rules, Seat, Shape, Square, grid};

/// The game is drawn after this many moves in all.
pub(crate) const MOVE_CAP: usize = 100;
/// The game is drawn when one layout stands for this many times.
pub(crate) const REPETITIONS: usize = 3;

/// The marks, their ages and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// Each seat's marks as keypad keys, oldest first; 0 is none yet.
    pub keys: [[u8; 3]; 2],
    pub turn: Seat,
}

impl Layout {
    pub const START: Self = Self { keys: [[0; 3]; 2], turn: Seat::First };

    fn marks(self, seat: Seat) -> u32 {
        self.keys[seat.index()].into_iter().filter_map(Square::from_key).map(grid::bit).sum()
    }

    pub fn free(self) -> impl Iterator<Item = Square> {
        grid::squares(grid::full(3) & !self.marks(Seat::First) & !self.marks(Seat::Second))
    }

    pub fn after(mut self, square: Square) -> Self {
        let keys = &mut self.keys[self.turn.index()];
        *keys = [keys[1], keys[2], square.key()];
        self.turn = self.turn.other();
        self
    }

    /// Whether the move that led here made a line.
    pub fn is_won(self) -> bool {
        grid::lines(3).contains(&self.marks(self.turn.other()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Vanishing {
    pub now: Layout,
    pub earlier: Vec<Layout>,
}

impl Vanishing {
    pub const START: Self = Self { now: Layout::START, earlier: Vec::new() };

    /// Whether reaching `layout` from here draws by repetition.
    pub fn is_repeated(&self, layout: Layout) -> bool {
        self.earlier.iter().filter(|&&seen| seen == layout).count() + 1 >= REPETITIONS
    }
}

impl Rules for Vanishing {
    fn turn(&self) -> Seat {
        self.now.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.now.is_won() {
            return Some(Outcome::Won(self.now.turn.other()));
        }
        (self.earlier.len() >= MOVE_CAP || self.is_repeated(self.now)).then_some(Outcome::Draw)
    }

    fn moves(&self) -> Vec<Move> {
        self.now.free().map(Move::from).collect()
    }

    fn apply(&mut self, mv: Move) {
        self.earlier.push(self.now);
        self.now = self.now.after(mv.square);
    }

    fn board(&self) -> Board {
        let oldest = Square::from_key(self.now.keys[self.now.turn.index()][0]);
        let marks = Seat::BOTH.map(|seat| self.now.marks(seat));
        let shape = Shape::Marks { fading: oldest.filter(|_| self.outcome().is_none()) };
        Board::with_lines(shape, 3, marks, Seat::BOTH.map(Piece::Of))
    }
}
