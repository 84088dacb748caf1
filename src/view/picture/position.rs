//! One position of any game. Whatever has a colour has a shape of its own too.

use tiny_skia::PathBuilder;

use super::{
    advice::{self, Advice},
    canvas::{Canvas, DIM, GREY, Ink, PAPER, RED, SHADE, WHITE, YELLOW, frame, lit, through},
    glyphs::{self, digit, write},
    layout::{EDGE, Layout},
    palette, regions,
};
use crate::{
    rules::{Letter, Naming, Shape, Square},
    view::diagram::Diagram,
};

/// A phone has more pixels than points, so a still picture is drawn larger than it is shown.
const SCALE: f32 = 1.5;
const LABEL_HEIGHT: f32 = 12.0;

/// A PNG whose size depends on the game alone. With advice, `diagram` shows the mistake played.
pub fn board(diagram: &Diagram, advice: Option<Advice>) -> Option<Vec<u8>> {
    palette::png(&draw(diagram, advice, SCALE)?)
}

pub fn draw(diagram: &Diagram, advice: Option<Advice>, scale: f32) -> Option<Canvas> {
    let layout = Layout::of(&diagram.board);
    let mut picture = Picture { canvas: Canvas::new(layout.size, scale)?, diagram, layout, advice };
    // The grid that the winning line runs through.
    let outer = if diagram.is_nested() { layout.of_regions() } else { layout };
    match diagram.board.shape {
        Shape::Nested(_) => {
            regions::shade_open(&mut picture.canvas, diagram, outer);
            picture.grid(layout, DIM, 1.0);
            picture.grid(outer, GREY, 2.0);
        }
        Shape::Marks { .. } | Shape::Letters(_) | Shape::Scored { .. } => {
            picture.grid(layout, GREY, 2.0)
        }
        Shape::Rack => {}
    }
    picture.coordinates();
    picture.scored_lines();
    diagram.rows().flatten().for_each(|square| picture.square(square));
    if diagram.is_nested() {
        regions::label(&mut picture.canvas, diagram, outer);
    }
    picture.latest();
    picture.winning_lines(outer);
    if let Some(advice) = advice {
        advice::draw(&mut picture.canvas, layout, advice);
    }
    Some(picture.canvas)
}

struct Picture<'a> {
    canvas: Canvas,
    diagram: &'a Diagram,
    layout: Layout,
    advice: Option<Advice>,
}

impl Picture<'_> {
    fn grid(&mut self, layout: Layout, ink: Ink, width: f32) {
        let right = f32::from(layout.columns);
        let bottom = f32::from(layout.rows);
        for across in (1..layout.columns).map(f32::from) {
            self.canvas.rule(ink, width, layout.at(across, 0.0), layout.at(across, bottom));
        }
        for down in (1..layout.rows).map(f32::from) {
            self.canvas.rule(ink, width, layout.at(0.0, down), layout.at(right, down));
        }
    }

    /// The labels on the edges. A keypad has its numbers in its squares instead.
    fn coordinates(&mut self) {
        let layout = self.layout;
        let mut label = |name, at| write(&mut self.canvas, name, at, LABEL_HEIGHT, WHITE);
        let centre = |column, row| layout.centre(Square::new(column, row));
        match self.diagram.board.naming() {
            Naming::Keys => {}
            Naming::Columns => {
                for column in 0..layout.columns {
                    label(digit(column + 1), (centre(column, 0).0, EDGE / 2.0));
                }
            }
            Naming::Coordinates => {
                for (column, name) in (0..layout.columns).zip('a'..) {
                    label(name, (centre(column, 0).0, layout.size.1 - EDGE / 2.0));
                }
                for row in 0..layout.rows {
                    label(digit(row + 1), (layout.origin.0 - EDGE / 2.0, centre(0, row).1));
                }
            }
        }
    }

    fn ink(&self, letter: Letter) -> Ink {
        match (&self.diagram.board.shape, letter) {
            (Shape::Rack, Letter::X) => RED,
            (Shape::Rack, _) => YELLOW,
            _ => glyphs::ink(letter),
        }
    }

    fn square(&mut self, square: Square) {
        let Some(letter) = self.diagram.letter(square) else { return self.free_square(square) };
        let ink = lit(self.ink(letter), &self.diagram.board, square);
        let canvas = &mut self.canvas;
        let centre = self.layout.centre(square);
        let pitch = self.layout.pitch;
        let mark = |size: f32| {
            move |path: &mut PathBuilder| glyphs::mark(path, letter, centre, pitch * size)
        };
        match self.diagram.board.shape {
            Shape::Rack => {
                canvas.disc(centre, pitch * 0.4, ink);
                canvas.stroke(PAPER, pitch * 0.05, mark(0.16));
            }
            // Here a colour stands for a player, and the letters are nobody's.
            Shape::Scored { .. } => canvas.stroke(WHITE, pitch * 0.07, mark(0.26)),
            Shape::Marks { fading } if fading == Some(square) => {
                canvas.dashed(ink, pitch * 0.04, mark(0.27));
            }
            Shape::Nested(_) if regions::is_closed(self.diagram, square.region()) => {
                canvas.stroke(GREY, 0.6, mark(0.22));
            }
            // Its line runs through small boards, not squares.
            Shape::Nested(_) => {
                let ink = lit(glyphs::ink(letter), &self.diagram.board, square.region());
                canvas.stroke(ink, pitch * 0.09, mark(0.26));
            }
            Shape::Marks { .. } | Shape::Letters(_) => canvas.stroke(ink, pitch * 0.09, mark(0.26)),
        }
    }

    fn free_square(&mut self, square: Square) {
        let diagram = self.diagram;
        let canvas = &mut self.canvas;
        let centre = self.layout.centre(square);
        let pitch = self.layout.pitch;
        match diagram.board.shape {
            _ if self.advice.is_some_and(|advice| advice.better.square == square) => {}
            Shape::Nested(_) if diagram.is_open(square.region()) => {
                canvas.square(centre, 1.5, WHITE)
            }
            Shape::Nested(_) => {}
            Shape::Rack => canvas.disc(centre, pitch * 0.4, SHADE),
            _ if diagram.picked == Some(square) => {
                canvas.square(centre, pitch / 2.0 - 3.0, SHADE);
                write(canvas, '?', centre, pitch * 0.45, WHITE);
            }
            _ if diagram.board.naming() == Naming::Keys => {
                write(canvas, digit(square.key()), centre, pitch * 0.2, GREY);
            }
            Shape::Marks { .. } | Shape::Letters(_) | Shape::Scored { .. } => {}
        }
    }

    /// Frames the latest turn, unless advice has frames of its own to draw.
    fn latest(&mut self) {
        let layout = self.layout;
        for &square in self.diagram.latest.iter().filter(|_| self.advice.is_none()) {
            let trace = |path: &mut _| frame(path, layout.centre(square), layout.pitch * 0.44);
            self.canvas.stroke(WHITE, 2.0, trace);
        }
    }

    /// In the colours of `Diagram::sign`: one player's lines are solid, the other's dashed.
    fn scored_lines(&mut self) {
        for &(scorer, line) in &self.diagram.scored {
            let points = line.map(|square| self.layout.centre(square));
            let ink = glyphs::ink(scorer);
            if scorer == Letter::X {
                self.canvas.line(ink, 4.0, &points);
            } else {
                self.canvas.dashed(ink, 4.0, |path| through(path, points));
            }
            // The dots show where a line ends when another carries straight on.
            for end in [points[0], points[2]] {
                self.canvas.disc(end, 5.0, ink);
            }
        }
    }

    fn winning_lines(&mut self, layout: Layout) {
        let diagram = self.diagram;
        for run in &diagram.board.runs {
            let (Some(&first), Some(&last)) = (run.first(), run.last()) else { continue };
            let letter = if diagram.is_nested() {
                diagram.region_letter(first)
            } else {
                diagram.letter(first)
            };
            let ink = letter.map_or(WHITE, |letter| self.ink(letter));
            let points = [first, last].map(|square| layout.centre(square));
            self.canvas.line(PAPER, 9.0, &points);
            self.canvas.line(ink, 6.0, &points);
        }
    }
}
