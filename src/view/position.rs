//! A position in a message, whether of a match, a review or a puzzle: its drawing, and the notes on it.

use super::{
    Diagram, File, Words,
    picture::{self, Advice},
    say,
};
use crate::{
    model::{BoardStyle, Display},
    rules::{Game, Letter, Move, Naming, Seat, Shape, Square},
};

/// Whether this style shows the game as a picture, where one can be sent.
pub fn is_pictured(game: &Game, style: &BoardStyle) -> bool {
    match style.display {
        Display::Text => false,
        Display::Picture => true,
        Display::Auto => needs_picture(game),
    }
}

/// Whether text carries the game badly.
pub fn needs_picture(game: &Game) -> bool {
    match game.board().shape {
        Shape::Scored { .. } | Shape::Nested(_) | Shape::Rack => true,
        Shape::Marks { .. } | Shape::Letters(_) => false,
    }
}

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub game: &'a Game,
    pub diagram: &'a Diagram,
    pub words: Words<'a>,
}

impl Position<'_> {
    pub fn text(self) -> String {
        self.diagram.discs().unwrap_or_else(|| format!("```\n{}\n```", self.diagram.ascii()))
    }

    /// Too slow for an async worker.
    pub fn picture(self, advice: Option<Advice>) -> Option<File> {
        let Self { words, diagram, .. } = self;
        let game = words.game(self.game.variant());
        let mut lines = Vec::new();
        if diagram.latest.is_empty() {
            lines.push(say!(words, "board-alt-empty", game));
        } else {
            lines.push(say!(words, "board-alt", game, marks = diagram.listing()));
            lines.push(say!(words, "board-alt-latest", moves = self.latest_moves()));
        }
        lines.extend(match (diagram.region_in_play(), diagram.picked) {
            (Some(region), _) => Some(say!(words, "play-on-lit-board", board = region.key())),
            (None, picked) => {
                picked.map(|square| say!(words, "pick-letter", square = self.label(square)))
            }
        });
        let alt_text = Some(lines.join("\n"));
        Some(File { name: "board.png", alt_text, bytes: picture::board(diagram, advice)? })
    }

    /// What stands for a seat: its mark, or its colour. Nothing does in a game with shared letters and no score.
    pub fn sign(self, seat: Seat, style: &BoardStyle) -> Option<&str> {
        let mark =
            || self.diagram.board.letters().is_empty().then(|| style.sign(self.diagram.mark(seat)));
        self.diagram.sign(seat).or_else(mark)
    }

    /// What stands for the seat to move, or else the letters that it plays with.
    pub fn marks_to_play(self, style: &BoardStyle) -> String {
        let letters = || Vec::from_iter(self.diagram.board.letters().iter().map(Letter::to_string));
        self.sign(self.game.turn(), style).map_or_else(|| letters().join(" / "), String::from)
    }

    /// What a square is called on its button.
    pub fn label(self, square: Square) -> String {
        match self.diagram.board.naming() {
            Naming::Keys => square.key().to_string(),
            Naming::Coordinates => square.to_string(),
            Naming::Columns => (square.column() + 1).to_string(),
        }
    }

    /// A move in a sentence, by the buttons that make it.
    pub fn name(self, mv: Move) -> String {
        let label = self.label(mv.square);
        let place = match self.diagram.board.naming() {
            Naming::Keys => say!(self.words, "square", number = label),
            Naming::Coordinates => label,
            Naming::Columns => say!(self.words, "column", number = label),
        };
        match mv.letter {
            Some(letter) => format!("{place} ({letter})"),
            None => place,
        }
    }

    pub fn names(self, moves: impl IntoIterator<Item = Move>) -> String {
        Vec::from_iter(moves.into_iter().map(|mv| self.name(mv))).join(", ")
    }

    pub fn latest_moves(self) -> String {
        self.names(self.game.latest_turn().iter().map(|&(_, mv)| mv))
    }

    /// A move by its buttons' labels, such as `4` or `S:5`.
    pub fn short(self, mv: Move) -> String {
        match mv.letter {
            Some(letter) => format!("{letter}:{}", self.label(mv.square)),
            None => self.label(mv.square),
        }
    }

    pub fn all_moves(self) -> String {
        Vec::from_iter(self.game.history().iter().map(|&(_, mv)| self.short(mv))).join(" ")
    }

    /// What the next press is for, where the board alone does not show it.
    pub fn prompt(self, is_text: bool) -> Option<String> {
        let Self { diagram, words, .. } = self;
        match (diagram.region_in_play(), diagram.picked) {
            (Some(region), _) => {
                is_text.then(|| say!(words, "play-on-board", board = region.key()))
            }
            (None, Some(square)) => {
                is_text.then(|| say!(words, "pick-letter", square = self.label(square)))
            }
            (None, None) => (diagram.is_nested() && !diagram.legal.is_empty())
                .then(|| say!(words, "pick-board")),
        }
    }
}
