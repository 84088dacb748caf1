//! A position as the players see it.

mod ascii;
mod emoji;
#[cfg(test)]
mod tests;

use crate::{
    model::{Mark, Match},
    rules::{Board, Game, Letter, Move, Piece, Region, Seat, Shape, Square},
};

/// A board with this match's marks, and with what has just happened on it.
pub struct Diagram {
    pub board: Board,
    pub legal: Vec<Move>,
    /// The letter that each seat's own pieces show.
    marks: [Letter; 2],
    /// The squares of the latest turn.
    pub latest: Vec<Square>,
    /// Every line that has scored, with its scorer's mark.
    pub scored: Vec<(Letter, [Square; 3])>,
    /// The square or small board chosen by the first press of a two-press move.
    pub picked: Option<Square>,
}

/// The squares of a square grid, row by row from the top.
pub fn rows(size: u8) -> impl Iterator<Item = impl Iterator<Item = Square>> {
    grid(size, size)
}

fn grid(columns: u8, rows: u8) -> impl Iterator<Item = impl Iterator<Item = Square>> {
    (0..rows).rev().map(move |row| (0..columns).map(move |column| Square::new(column, row)))
}

impl Diagram {
    /// `first_mark` is the first seat's. Only a live diagram offers moves.
    pub fn new(game: &Game, first_mark: Mark, is_live: bool) -> Self {
        let board = game.board();
        let marks = match first_mark {
            Mark::X => [Letter::X, Letter::O],
            Mark::O => [Letter::O, Letter::X],
        };
        let latest: Vec<_> = game.latest_turn().iter().map(|(_, mv)| mv.square).collect();
        let scored = game.scored_lines().into_iter();
        Self {
            board,
            legal: if is_live { game.legal_moves() } else { Vec::new() },
            marks,
            latest,
            scored: scored.map(|(seat, line)| (marks[seat.index()], line)).collect(),
            picked: None,
        }
    }

    /// `game` is the match's own, or an earlier state of it.
    pub fn of(state: &Match, game: &Game) -> Self {
        Self::new(game, state.mark(state.side_at(Seat::First)), state.is_playing())
    }

    /// The board's squares, row by row from the top.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        grid(self.board.columns, self.board.rows)
    }

    /// Keeps the pick only if a legal move can follow it.
    pub fn with_pick(self, picked: Option<Square>) -> Self {
        let leads_on =
            |&picked: &Square| self.legal.iter().any(|&mv| self.pick_for(mv) == Some(picked));
        Self { picked: picked.filter(leads_on), ..self }
    }

    /// The first press of `mv`, if it takes two.
    pub fn pick_for(&self, mv: Move) -> Option<Square> {
        match self.board.shape {
            Shape::Nested(_) => self.forced_region().is_none().then(|| mv.square.region()),
            Shape::Letters(_) | Shape::Scored { .. } => Some(mv.square),
            Shape::Marks { .. } | Shape::Rack => None,
        }
    }

    pub fn is_nested(&self) -> bool {
        matches!(self.board.shape, Shape::Nested(_))
    }

    fn forced_region(&self) -> Option<Square> {
        let region = self.legal.first()?.square.region();
        self.legal.iter().all(|mv| mv.square.region() == region).then_some(region)
    }

    /// The small board being played on, by choice or by force.
    pub fn region_in_play(&self) -> Option<Square> {
        self.picked.or_else(|| self.forced_region()).filter(|_| self.is_nested())
    }

    pub fn mark(&self, seat: Seat) -> Letter {
        self.marks[seat.index()]
    }

    pub fn letter(&self, square: Square) -> Option<Letter> {
        self.board.piece(square).map(|piece| match piece {
            Piece::Of(seat) => self.marks[seat.index()],
            Piece::Shared(letter) => letter,
        })
    }

    /// The mark of whoever has won a small board.
    pub fn region_letter(&self, region: Square) -> Option<Letter> {
        match self.board.region(region)? {
            Region::Won(seat) => Some(self.marks[seat.index()]),
            _ => None,
        }
    }

    /// The mark of whoever scored a line through this square in the latest turn.
    pub fn just_scored(&self, square: Square) -> Option<Letter> {
        let mut through = self.scored.iter().filter(|(_, line)| line.contains(&square));
        let (scorer, _) =
            through.find(|(_, line)| self.latest.iter().any(|at| line.contains(at)))?;
        Some(*scorer)
    }

    pub fn is_on_line(&self, square: Square) -> bool {
        !self.is_nested() && self.board.is_in_run(square) || self.just_scored(square).is_some()
    }

    /// Whether the next move may be on this small board.
    pub fn is_open(&self, region: Square) -> bool {
        self.picked.is_none_or(|picked| picked == region)
            && self.legal.iter().any(|mv| mv.square.region() == region)
    }

    /// The position without words, such as `X: a1 b2; O: c3`. An empty board gives no text.
    pub fn listing(&self) -> String {
        let mut squares: Vec<_> = self.board.pieces.iter().map(|&(square, _)| square).collect();
        squares.sort_unstable();
        let lists = [Letter::X, Letter::S, Letter::O].into_iter().filter_map(|letter| {
            let own = squares.iter().filter(|&&square| self.letter(square) == Some(letter));
            let names: Vec<_> = own.map(Square::to_string).collect();
            (!names.is_empty()).then(|| format!("{letter}: {}", names.join(" ")))
        });
        lists.collect::<Vec<_>>().join("; ")
    }
}
