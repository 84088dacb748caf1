//! A position as the searches see it: from the mover's side, with both sides' threats.

use crate::rules::{
    Rules,
    connect4::{ALL, BOTTOM, COLUMNS, Connect4, DIRECTIONS, STRIDE, each, landings, starts},
};

/// Rows 1, 3 and 5. When the board fills up in pairs of moves, they fall to the first player.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub(super) const EVEN_ROWS: u64 = ODD_ROWS << 1;

/// How many fours run through each square.
static FOURS_THROUGH: [u8; 64] = {
    let mut fours = [0; 64];
    let mut n = 0;
    while n < 64 * DIRECTIONS.len() {
        let start = n / DIRECTIONS.len();
        let step = DIRECTIONS[n % DIRECTIONS.len()];
        let mut along = 0;
        while along < 4 && starts(ALL, step) >> start & 1 == 1 {
            fours[start + along * step as usize] += 1;
            along += 1;
        }
        n += 1;
    }
    fours
};

#[inline]
pub(super) fn fours_through(square: u64) -> i32 {
    FOURS_THROUGH[square.trailing_zeros() as usize % 64].into()
}

/// A move is the bit of its landing square.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub mine: u64,
    pub theirs: u64,
    /// The free squares that would complete a four of the mover's.
    pub(super) my_threats: u64,
    pub(super) their_threats: u64,
    /// How many squares are free.
    pub left: i8,
}

/// The squares, free or not, that would complete a four with `marks`.
#[inline]
fn completing(marks: u64) -> u64 {
    let along = |step: u8| {
        let before = marks << step;
        let after = marks >> step;
        (before & marks << (2 * step) & (after | marks << (3 * step)))
            | (after & marks >> (2 * step) & (before | marks >> (3 * step)))
    };
    let [_, across, rising, falling] = DIRECTIONS;
    (marks << 1 & marks << 2 & marks << 3) | along(across) | along(rising) | along(falling)
}

/// The same squares with left and right swapped.
#[inline]
pub fn mirrored(bits: u64) -> u64 {
    const COLUMN: u64 = (1 << STRIDE) - 1;
    const THREE: u64 = (1 << (3 * STRIDE)) - 1;
    const OUTER: u64 = COLUMN | COLUMN << (4 * STRIDE);
    // The halves change places, and then the outer columns of each half.
    let halves = (bits & THREE) << (4 * STRIDE) | bits >> (4 * STRIDE);
    (bits & COLUMN << (COLUMNS / 2 * STRIDE))
        | (halves & OUTER << STRIDE)
        | (halves & OUTER) << (2 * STRIDE)
        | (halves >> (2 * STRIDE) & OUTER)
}

impl Node {
    pub(crate) fn of(game: &Connect4) -> Self {
        Self::new(game.marks[game.turn().index()], game.marks[game.turn().other().index()])
    }

    pub fn new(mine: u64, theirs: u64) -> Self {
        let free = ALL & !(mine | theirs);
        Self {
            mine,
            theirs,
            my_threats: completing(mine) & free,
            their_threats: completing(theirs) & free,
            left: free.count_ones() as i8,
        }
    }

    #[inline]
    pub(super) fn free(&self) -> u64 {
        ALL ^ self.mine ^ self.theirs
    }

    /// The rows that fall to the mover when the board fills up in pairs of moves.
    #[inline]
    pub(super) fn my_rows(&self) -> u64 {
        if self.left % 2 == 0 { ODD_ROWS } else { EVEN_ROWS }
    }

    #[inline]
    pub fn moves(&self) -> u64 {
        landings(self.mine | self.theirs)
    }

    #[inline]
    pub fn winning_moves(&self) -> u64 {
        self.moves() & self.my_threats
    }

    /// The moves after which the opponent cannot win at once.
    #[inline]
    pub fn safe_moves(&self) -> u64 {
        let moves = match self.moves() & self.their_threats {
            0 => self.moves(),
            block if block & (block - 1) == 0 => block,
            _ => 0,
        };
        moves & !(self.their_threats >> 1)
    }

    #[inline]
    pub fn after(&self, mv: u64) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine | mv,
            my_threats: self.their_threats & !mv,
            their_threats: completing(self.mine | mv) & (self.free() ^ mv),
            left: self.left - 1,
        }
    }

    pub fn move_list(&self) -> Vec<u64> {
        each(self.moves()).collect()
    }

    /// The position after each safe move.
    pub fn safe_children(self) -> impl Iterator<Item = Self> {
        each(self.safe_moves()).map(move |mv| self.after(mv))
    }

    /// 49 bits that tell positions apart: the mover's marks, and a bit on top of each column.
    #[inline]
    pub(super) fn plain_key(&self) -> u64 {
        self.mine | ((self.mine | self.theirs) + BOTTOM)
    }

    /// `key`, until a position is too full for its mirror image to be met in the same search.
    #[inline]
    pub(super) fn table_key(&self) -> u64 {
        if self.left > 26 { self.key() } else { self.plain_key() }
    }

    /// The same for a position and its mirror image.
    #[inline]
    pub fn key(&self) -> u64 {
        self.plain_key().min(mirrored(self.plain_key()))
    }
}
