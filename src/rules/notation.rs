//! Squares and moves, and how they are written: `b2`, `S:b2`.

use std::{fmt, str::FromStr};

/// A square, written as its column from `a` on the left and its row from `1` at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    pub(crate) column: u8,
    pub(crate) row: u8,
}

impl Square {
    pub(crate) const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The column, from 0 on the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub fn row(self) -> u8 {
        self.row
    }

    /// The square of a 3×3 board under a keypad's key: 7 8 9 are the top row.
    pub(crate) fn from_key(key: u8) -> Option<Self> {
        (1..=9).contains(&key).then(|| Self::new((key - 1) % 3, (key - 1) / 3))
    }

    pub(crate) fn key(self) -> u8 {
        self.row * 3 + self.column + 1
    }

    /// Which of ultimate's nine small boards holds this square, as a square of the big board.
    pub(crate) fn region(self) -> Self {
        Self::new(self.column / 3, self.row / 3)
    }

    /// The square at `inner` on this small board.
    pub(crate) fn enclosing(self, inner: Self) -> Self {
        Self::new(self.column * 3 + inner.column, self.row * 3 + inner.row)
    }
}

/// What a player writes in the games that offer a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Letter {
    /// In wild.
    X,
    /// In wild and SOS.
    O,
    /// In SOS.
    S,
}

/// One move: a square and, where the game offers a choice, a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Move {
    /// Where it is played.
    pub square: Square,
    /// What is written there, if the player chooses that.
    pub letter: Option<Letter>,
}

impl Move {
    pub(crate) const fn new(square: Square, letter: Option<Letter>) -> Self {
        Self { square, letter }
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self::new(square, None)
    }
}

/// Text that names no square or move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a move; write a square such as b2, or a letter and a square such as S:b2")]
#[non_exhaustive]
pub struct BadNotation;

impl FromStr for Square {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        match *text.as_bytes() {
            [column @ (b'a'..=b'i' | b'A'..=b'I'), row @ b'1'..=b'9'] => {
                Ok(Self::new(column.to_ascii_lowercase() - b'a', row - b'1'))
            }
            _ => Err(BadNotation),
        }
    }
}

impl FromStr for Letter {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        match text {
            "X" | "x" => Ok(Self::X),
            "O" | "o" => Ok(Self::O),
            "S" | "s" => Ok(Self::S),
            _ => Err(BadNotation),
        }
    }
}

impl FromStr for Move {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        match text.split_once(':') {
            Some((letter, square)) => Ok(Self::new(square.parse()?, Some(letter.parse()?))),
            None => text.parse::<Square>().map(Self::from),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
            Self::S => "S",
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.letter {
            Some(letter) => write!(f, "{letter}:{}", self.square),
            None => self.square.fmt(f),
        }
    }
}
