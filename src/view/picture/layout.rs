//! Where a board's squares lie in its picture, in units of about one point on a phone.

use super::canvas::Point;
use crate::rules::{Board, Naming, Shape, Square};

const WIDTH: f32 = 300.0;
const MARGIN: f32 = 6.0;
/// A margin that holds coordinates.
pub const EDGE: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct Layout {
    /// The whole picture's width and height.
    pub size: Point,
    /// The grid's top left corner.
    pub origin: Point,
    /// The width of one square.
    pub pitch: f32,
    pub columns: u8,
    pub rows: u8,
}

impl Layout {
    pub fn of(board: &Board) -> Self {
        let (left, top, bottom) = match board.naming() {
            Naming::Columns => (0.0, EDGE, MARGIN),
            Naming::Keys => (0.0, MARGIN, MARGIN),
            Naming::Coordinates => (EDGE - MARGIN, MARGIN, EDGE),
        };
        // A picture leaves room on a phone for the rows of buttons under it.
        let height = match board.shape {
            Shape::Rack => 276.0,
            Shape::Nested(_) => 264.0,
            Shape::Marks { .. } | Shape::Letters(_) | Shape::Scored { .. } => 222.0,
        };
        let Board { columns, rows, .. } = *board;
        let pitch = (height - top - bottom) / f32::from(rows);
        let origin = (((WIDTH + left - pitch * f32::from(columns)) / 2.0).round(), top);
        Self { size: (WIDTH, height), origin, pitch, columns, rows }
    }

    /// The same grid, with each small board as one square.
    pub fn of_regions(self) -> Self {
        Self { pitch: self.pitch * 3.0, columns: self.columns / 3, rows: self.rows / 3, ..self }
    }

    /// The point so many squares across and down from the grid's top left corner.
    pub fn at(self, across: f32, down: f32) -> Point {
        (self.origin.0 + across * self.pitch, self.origin.1 + down * self.pitch)
    }

    pub fn centre(self, square: Square) -> Point {
        self.at(f32::from(square.column) + 0.5, f32::from(self.rows) - f32::from(square.row) - 0.5)
    }
}
