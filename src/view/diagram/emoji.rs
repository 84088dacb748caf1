//! A diagram and its players as emoji.

use super::Diagram;
use crate::rules::{Letter, Seat, Shape, Square};

impl Diagram {
    /// The grid of discs under its column numbers, where marks fall.
    pub fn discs(&self) -> Option<String> {
        (self.board.shape == Shape::Rack).then(|| {
            let keycaps = (1..=self.board.columns).map(|n| format!("{n}\u{fe0f}\u{20e3}"));
            let mut lines = vec![keycaps.collect::<String>()];
            lines.extend(self.rows().map(|row| row.map(|square| self.disc(square)).collect()));
            lines.join("\n")
        })
    }

    /// The colour of a seat's discs or scored lines, where it has either.
    pub fn sign(&self, seat: Seat) -> Option<&'static str> {
        let is_x = self.marks[seat.index()] == Letter::X;
        match self.board.shape {
            Shape::Rack => Some(if is_x { "🔴" } else { "🟡" }),
            Shape::Scored { .. } => Some(if is_x { "🔵" } else { "🔴" }),
            Shape::Marks { .. } | Shape::Letters(_) | Shape::Nested(_) => None,
        }
    }

    fn disc(&self, square: Square) -> &'static str {
        let stands_out = self.latest.contains(&square) || self.is_on_line(square);
        match (self.letter(square), stands_out) {
            // Without the selector, some fonts draw this one as narrow text.
            (None, _) => "⚫\u{fe0f}",
            (Some(Letter::X), false) => "🔴",
            (Some(Letter::X), true) => "🟥",
            (Some(_), false) => "🟡",
            (Some(_), true) => "🟨",
        }
    }
}
