//! A game in progress: a position, the moves that led to it, and checked play.

use super::{
    BadNotation, Board, Move, Naming, Outcome, Position, Rules, Seat, Shape, Square, Variant,
};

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
    /// Marks fall in this game, and the square below this one is free.
    #[error("a mark falls to the lowest free square of its column")]
    Floating,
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

    /// A move as a person types it: in notation, by its key on a 3×3 board (`5` or `S:5`) or, where
    /// marks fall, as a column (`d` or `4`).
    /// A full column reads as its top square, which [`play`](Self::play) refuses as taken.
    pub(crate) fn read_move(&self, text: &str) -> Result<Move, BadNotation> {
        let board = self.board();
        let (letter, key) = text.split_once(':').map_or((None, text), |(l, key)| (Some(l), key));
        if board.naming() == Naming::Keys
            && let Some(square) = key.parse().ok().and_then(Square::from_key)
        {
            return Ok(Move::new(square, letter.map(str::parse).transpose()?));
        }
        let column = match *text.as_bytes() {
            [digit @ b'1'..=b'9'] => digit - b'1',
            [letter @ (b'a'..=b'i' | b'A'..=b'I')] => letter.to_ascii_lowercase() - b'a',
            _ => return text.parse(),
        };
        if board.shape != Shape::Rack {
            return Err(BadNotation);
        }
        let height = board.pieces.iter().filter(|(square, _)| square.column == column).count();
        Ok(Square::new(column, (height as u8).min(board.rows - 1)).into())
    }

    /// Every line that has scored, oldest first, with the seat that scored it.
    pub(crate) fn scored_lines(&self) -> Vec<(Seat, [Square; 3])> {
        let Shape::Scored { lines, .. } = self.board().shape else { return Vec::new() };
        // A line is scored by whoever filled the last of its squares.
        let completed = lines.into_iter().filter_map(|line| {
            Some((self.history.iter().rposition(|(_, mv)| line.contains(&mv.square))?, line))
        });
        let mut lines: Vec<_> = completed.collect();
        lines.sort_unstable();
        lines.into_iter().map(|(ply, line)| (self.history[ply].0, line)).collect()
    }

    fn fault_of(&self, mv: Move, legal: &[Move]) -> IllegalMove {
        let board = self.board();
        if legal.is_empty() {
            IllegalMove::GameOver
        } else if mv.square.column >= board.columns || mv.square.row >= board.rows {
            IllegalMove::OffBoard
        } else if board.piece(mv.square).is_some() {
            IllegalMove::Taken
        } else if legal.iter().any(|other| other.square == mv.square) {
            IllegalMove::WrongLetter
        } else if board.shape == Shape::Rack {
            IllegalMove::Floating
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

#[cfg(test)]
mod tests {
    use super::*;

    fn game(variant: &str, moves: &str) -> Game {
        Variant::by_id(variant).unwrap().replay_typed(moves).unwrap()
    }

    fn written(squares: &[Square]) -> String {
        squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_column_is_a_move_only_where_marks_fall() {
        assert_eq!(game("connect4", "d 4 D d4 1 g").notation(), "d1 d2 d3 d4 a1 g1");
        assert_eq!(game("classic", "").read_move("b"), Err(BadNotation));
        let mut game = game("connect4", "4 4 4 4 4 4");
        for (text, why) in [("4", IllegalMove::Taken), ("8", IllegalMove::OffBoard)] {
            assert_eq!(game.play(game.read_move(text).unwrap()), Err(why));
        }
        for text in ["", "0", "44", "z", "é"] {
            assert_eq!(game.read_move(text), Err(BadNotation));
        }
    }

    #[test]
    fn winning_lines_are_runs_in_order() {
        for (variant, moves, expected) in [
            ("classic", "a1 b1", &[][..]),
            ("classic", "a2 b2 a3 c2 b1 b3 c1 c3 a1", &["a1 b1 c1", "a1 a2 a3"]),
            ("connect4", "a a b b d d e e c", &["a1 b1 c1 d1 e1"]),
            ("connect4", "d c c b a b b a g a a", &["a4 b3 c2 d1"]),
        ] {
            let board = game(variant, moves).board();
            assert_eq!(Vec::from_iter(board.runs.iter().map(|run| written(run))), expected);
        }
    }

    #[test]
    fn each_scored_line_names_its_scorer() {
        let lines = game("sos3", "S:a1 O:b1 S:c1 O:a2 S:a3").scored_lines();
        let lines = Vec::from_iter(lines.iter().map(|(seat, line)| (*seat, written(line))));
        assert_eq!(lines, [(Seat::First, "a1 b1 c1".into()), (Seat::Second, "a1 a2 a3".into())]);
    }
}
