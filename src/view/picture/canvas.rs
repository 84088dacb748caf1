//! A few drawing strokes, in colours that suit Discord's dark theme.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use crate::rules::{Board, Square};

pub type Ink = [u8; 3];
pub type Point = (f32, f32);

pub const PAPER: Ink = [0x2b, 0x2d, 0x31];
pub const SHADE: Ink = [0x44, 0x47, 0x4f];
/// The background of a small board that is open.
pub const GLOW: Ink = [0x3a, 0x37, 0x28];
pub const DIM: Ink = [0x5f, 0x64, 0x6a];
pub const GREY: Ink = [0x94, 0x9b, 0xa4];
pub const WHITE: Ink = [0xf2, 0xf3, 0xf5];
pub const BLUE: Ink = [0x79, 0x9d, 0xff];
pub const RED: Ink = [0xff, 0x6b, 0x63];
pub const GREEN: Ink = [0x4a, 0xd6, 0x7e];
pub const YELLOW: Ink = [0xfd, 0xcb, 0x58];
pub const ORANGE: Ink = [0xff, 0x94, 0x1a];

pub struct Canvas {
    pub pixmap: Pixmap,
    transform: Transform,
}

/// So many sixths of the ink, on the paper.
pub fn blend(ink: Ink, sixths: u16) -> Ink {
    std::array::from_fn(|n| {
        ((u16::from(ink[n]) * sixths + u16::from(PAPER[n]) * (6 - sixths)) / 6) as u8
    })
}

/// Once a line has ended the game, whatever is not on it is dimmed.
pub fn lit(ink: Ink, board: &Board, square: Square) -> Ink {
    if board.runs.is_empty() || board.is_in_run(square) { ink } else { blend(ink, 3) }
}

fn paint([r, g, b]: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, 255);
    paint
}

fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

fn rect((x, y): Point, radius: f32) -> Option<Rect> {
    Rect::from_xywh(x - radius, y - radius, 2.0 * radius, 2.0 * radius)
}

/// Adds a line through the points, in order.
pub fn through(path: &mut PathBuilder, points: impl IntoIterator<Item = Point>) {
    for (n, (x, y)) in points.into_iter().enumerate() {
        if n == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
}

/// Adds the outline of a square.
pub fn frame(path: &mut PathBuilder, centre: Point, radius: f32) {
    if let Some(rect) = rect(centre, radius) {
        path.push_rect(rect);
    }
}

impl Canvas {
    /// `scale` is the number of pixels to each unit of the size and of every later stroke.
    pub fn new((width, height): Point, scale: f32) -> Option<Self> {
        let mut pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32)?;
        pixmap.fill(Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], 255));
        Some(Self { pixmap, transform: Transform::from_scale(scale, scale) })
    }

    pub fn square(&mut self, centre: Point, radius: f32, ink: Ink) {
        if let Some(rect) = rect(centre, radius) {
            self.fill(rect, ink);
        }
    }

    /// A level or upright line. It is kept to whole pixels, which is sharp and quick.
    pub fn rule(&mut self, ink: Ink, width: f32, (left, top): Point, (right, bottom): Point) {
        let half = width / 2.0;
        if let Some(rect) = Rect::from_ltrb(left - half, top - half, right + half, bottom + half) {
            self.fill(rect, ink);
        }
    }

    fn fill(&mut self, rect: Rect, ink: Ink) {
        if let Some(rect) = rect.transform(self.transform) {
            let paint = Paint { anti_alias: false, ..paint(ink) };
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, ink: Ink) {
        if let Some(path) = PathBuilder::from_circle(x, y, radius) {
            self.pixmap.fill_path(&path, &paint(ink), FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, ink: Ink, width: f32, trace: impl FnOnce(&mut PathBuilder)) {
        self.draw(ink, &pen(width), trace);
    }

    pub fn dashed(&mut self, ink: Ink, width: f32, trace: impl FnOnce(&mut PathBuilder)) {
        let dash = StrokeDash::new(vec![1.2 * width, 2.2 * width], 0.0);
        self.draw(ink, &Stroke { dash, ..pen(width) }, trace);
    }

    /// A line through the points, in order.
    pub fn line(&mut self, ink: Ink, width: f32, points: &[Point]) {
        self.stroke(ink, width, |path| through(path, points.iter().copied()));
    }

    fn draw(&mut self, ink: Ink, stroke: &Stroke, trace: impl FnOnce(&mut PathBuilder)) {
        let mut builder = PathBuilder::new();
        trace(&mut builder);
        if let Some(path) = builder.finish() {
            self.pixmap.stroke_path(&path, &paint(ink), stroke, self.transform, None);
        }
    }
}
