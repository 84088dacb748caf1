//! A position as plain data, so that whatever draws it need not know the game.

use super::{
    grid,
    notation::{Letter, Square},
    position::Seat,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// Belongs to a seat. Whether it looks like X or O is the table's business.
    Of(Seat),
    /// Belongs to nobody.
    Shared(Letter),
}

/// One of the small boards that make up a big one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Region {
    Open,
    Won(Seat),
    Drawn,
}

/// How a board is laid out and played on. A game that fits none of these adds one, and the
/// compiler then lists the places that must draw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A square grid on which each seat places its own mark. The next move removes `fading`.
    Marks { fading: Option<Square> },
    /// A square grid on which either seat writes any of these letters.
    Letters(&'static [Letter]),
    /// The same, played for each seat's `points`. `lines` are all those that have scored.
    Scored { letters: &'static [Letter], points: [u8; 2], lines: Vec<[Square; 3]> },
    /// Nine small boards, in keypad order.
    Nested([Region; 9]),
    /// A mark falls to the lowest free square, so that a player chooses only a column.
    Rack,
}

/// What people call the places on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// From 1 to 9, as on a keypad.
    Keys,
    Coordinates,
    /// From 1, on the left.
    Columns,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub shape: Shape,
    pub columns: u8,
    pub rows: u8,
    pub pieces: Vec<(Square, Piece)>,
    /// The lines that ended the game, each in order from one end to the other. Those of a nested
    /// board are made of small boards.
    pub runs: Vec<Vec<Square>>,
}

impl Board {
    pub(super) fn from_bits(shape: Shape, size: u8, bits: [u32; 2], kinds: [Piece; 2]) -> Self {
        let pieces = bits
            .into_iter()
            .zip(kinds)
            .flat_map(|(bits, kind)| grid::squares(bits).map(move |square| (square, kind)));
        Self { shape, columns: size, rows: size, pieces: pieces.collect(), runs: Vec::new() }
    }

    /// A board on which any complete line of one kind of piece ends the game.
    pub(super) fn with_lines(shape: Shape, size: u8, bits: [u32; 2], kinds: [Piece; 2]) -> Self {
        let complete =
            grid::lines(size).iter().filter(|&line| bits.iter().any(|bits| line & !bits == 0));
        let runs = complete.map(|&line| grid::squares(line).collect()).collect();
        Self { runs, ..Self::from_bits(shape, size, bits, kinds) }
    }

    pub fn piece(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|(at, _)| *at == square).map(|&(_, piece)| piece)
    }

    /// The letters to choose from; none where each seat has its own mark.
    pub fn letters(&self) -> &'static [Letter] {
        match self.shape {
            Shape::Letters(letters) | Shape::Scored { letters, .. } => letters,
            Shape::Marks { .. } | Shape::Nested(_) | Shape::Rack => &[],
        }
    }

    pub fn naming(&self) -> Naming {
        match self.shape {
            Shape::Rack => Naming::Columns,
            _ if self.columns == 3 => Naming::Keys,
            Shape::Marks { .. } | Shape::Letters(_) | Shape::Scored { .. } | Shape::Nested(_) => {
                Naming::Coordinates
            }
        }
    }

    /// The small board at `square` of the big one.
    pub fn region(&self, square: Square) -> Option<Region> {
        let Shape::Nested(regions) = self.shape else { return None };
        regions.get(usize::from(square.key()) - 1).copied()
    }

    pub fn is_fading(&self, square: Square) -> bool {
        self.shape == Shape::Marks { fading: Some(square) }
    }

    /// Whether one of the `runs` goes through it.
    pub fn is_in_run(&self, square: Square) -> bool {
        self.runs.iter().any(|run| run.contains(&square))
    }
}
