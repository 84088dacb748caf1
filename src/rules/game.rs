//! A game in progress: a position, the moves that led to it, and checked play.

use super::{BadNotation, Board, Move, Outcome, Position, Rules, Seat, Variant};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such square.
    #[error("that square is off the board")]
    OffBoard,
    /// The square is not free.
    #[error("that square is taken")]
    Taken,
    /// The letter is missing, or is not one of this game's.
    #[error("the letter is missing, or is not used in this game")]
    WrongLetter,
    /// The square is on a small board that may not be played now.
    #[error("that small board cannot be played now")]
    WrongBoard,
}

/// Why a list of moves is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A word of the list is not a move.
    #[error("move {number}: {why}")]
    Unreadable {
        /// Its place in the list, from 1.
        number: usize,
        /// What is wrong with it.
        why: BadNotation,
    },
    /// A move breaks the rules.
    #[error("move {number} ({mv}): {why}")]
    Illegal {
        /// Its place in the list, from 1.
        number: usize,
        /// The move.
        mv: Move,
        /// The rule it breaks.
        why: IllegalMove,
    },
}

/// A game of any [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    variant: Variant,
    position: Position,
    history: Vec<(Seat, Move)>,
}

impl Game {
    pub(super) fn new(variant: Variant, position: Position) -> Self {
        Self { variant, position, history: Vec::new() }
    }

    /// Which game this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Whose move it is. Turns need not alternate: SOS grants extra ones.
    pub fn turn(&self) -> Seat {
        self.position.turn()
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// Every move that [`play`](Self::play) accepts; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.position.moves()
    }

    /// The moves so far, each with the seat that made it.
    pub fn history(&self) -> &[(Seat, Move)] {
        &self.history
    }

    /// Makes a move.
    ///
    /// # Errors
    /// An illegal move is refused, and the game stays as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let legal = self.legal_moves();
        if !legal.contains(&mv) {
            return Err(self.fault_of(mv, &legal));
        }
        self.history.push((self.turn(), mv));
        self.position.apply(mv);
        Ok(())
    }

    /// The moves so far, as [`Variant::replay`] reads them.
    pub fn notation(&self) -> String {
        self.history.iter().map(|(_, mv)| mv.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn fault_of(&self, mv: Move, legal: &[Move]) -> IllegalMove {
        let board = self.board();
        if legal.is_empty() {
            IllegalMove::GameOver
        } else if mv.square.column.max(mv.square.row) >= board.size {
            IllegalMove::OffBoard
        } else if board.piece(mv.square).is_some() {
            IllegalMove::Taken
        } else if legal.iter().any(|other| other.square == mv.square) {
            IllegalMove::WrongLetter
        } else {
            IllegalMove::WrongBoard
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn board(&self) -> Board {
        self.position.board()
    }

    /// This game as it stood after its first `plies` moves.
    pub(crate) fn rewound(&self, plies: usize) -> Self {
        let mut game = self.variant.start();
        game.history.extend(self.history.iter().take(plies));
        game.history.iter().for_each(|&(_, mv)| game.position.apply(mv));
        game
    }

    /// The latest unbroken run of moves by one seat.
    pub(crate) fn latest_turn(&self) -> &[(Seat, Move)] {
        self.history.chunk_by(|a, b| a.0 == b.0).next_back().unwrap_or_default()
    }
}
