//! A diagram as plain ASCII.

use super::{Diagram, rows};
use crate::rules::{Naming, Region, Shape, Square};

impl Diagram {
    /// The first line never starts with a space, which Discord on Android would trim.
    pub fn ascii(&self) -> String {
        let lines = match self.board.shape {
            Shape::Nested(_) => self.nested(),
            Shape::Rack => self.rack(),
            _ if self.board.naming() == Naming::Keys => self.walled("|"),
            Shape::Marks { .. } | Shape::Letters(_) | Shape::Scored { .. } => self.labelled(),
        };
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    fn cell(&self, square: Square) -> String {
        match self.letter(square) {
            Some(letter) if self.is_on_line(square) => format!("[{letter}]"),
            Some(letter) if self.latest.contains(&square) => format!("({letter})"),
            Some(letter) if self.board.is_fading(square) => format!("~{letter}~"),
            Some(letter) => format!(" {letter} "),
            None if self.picked == Some(square) => " ? ".into(),
            None => " . ".into(),
        }
    }

    fn cells(&self, row: impl Iterator<Item = Square>, between: &str) -> String {
        Vec::from_iter(row.map(|square| self.cell(square))).join(between)
    }

    /// Each row between two walls, so that no line starts with a space.
    fn walled(&self, between: &str) -> Vec<String> {
        self.rows().map(|row| format!("|{}|", self.cells(row, between))).collect()
    }

    fn labelled(&self) -> Vec<String> {
        let rows = self.rows().zip((1..=self.board.rows).rev());
        let rows = rows.map(|(row, number)| format!("{number} {}", self.cells(row, "")));
        let columns = ('a'..).take(self.board.columns.into()).map(|column| format!(" {column} "));
        rows.chain([format!("  {}", String::from_iter(columns))]).collect()
    }

    /// An upright rack over its column numbers.
    fn rack(&self) -> Vec<String> {
        let columns = self.board.columns;
        let floor = format!("+{}+", "---".repeat(columns.into()));
        let numbers = (1..=columns).map(|number| format!("  {number}")).collect();
        [self.walled(""), vec![floor, numbers]].concat()
    }

    /// All 81 squares, and under them the big board.
    fn nested(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (row, number) in rows(9).zip((1..=9).rev()) {
            let squares: Vec<_> = row.collect();
            let parts: Vec<_> = squares.chunks(3).map(|part| self.small_row(part)).collect();
            lines.push(format!("{number} {}", parts.join("|")));
            if number == 7 || number == 4 {
                lines.push("  -------+-------+-------".into());
            }
        }
        lines.extend(["   a b c   d e f   g h i".into(), String::new()]);
        for row in rows(3) {
            let cells: Vec<_> = row.map(|region| self.big_cell(region)).collect();
            lines.push(format!("        {}", cells.join("|")));
        }
        lines
    }

    fn small_row(&self, squares: &[Square]) -> String {
        let mut text = String::new();
        let mut gap = ' ';
        for &square in squares {
            let is_latest = self.latest.contains(&square);
            text.push(if is_latest { '(' } else { gap });
            match self.letter(square) {
                Some(letter) => text += &letter.to_string(),
                None => text.push(if self.is_open(square.region()) { '*' } else { '.' }),
            }
            gap = if is_latest { ')' } else { ' ' };
        }
        text.push(gap);
        text
    }

    fn big_cell(&self, region: Square) -> String {
        match self.region_letter(region) {
            Some(letter) if self.board.is_in_run(region) => format!("[{letter}]"),
            Some(letter) => format!(" {letter} "),
            None if self.board.region(region) == Some(Region::Drawn) => " = ".into(),
            None if self.is_open(region) => " * ".into(),
            None => " . ".into(),
        }
    }
}
