//! A few drawing strokes, in colours that suit Discord's dark theme.

use tiny_skia::{Color, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

pub type Ink = [u8; 3];
pub type Point = (f32, f32);

pub const PAPER: Ink = [0x2b, 0x2d, 0x31];
pub const SHADE: Ink = [0x44, 0x47, 0x4f];
pub const GREY: Ink = [0x94, 0x9b, 0xa4];
pub const BLUE: Ink = [0x79, 0x9d, 0xff];
pub const RED: Ink = [0xff, 0x78, 0x6e];
pub const GREEN: Ink = [0x4a, 0xd6, 0x7e];

pub struct Canvas(pub Pixmap);

fn paint([r, g, b]: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, 255);
    paint
}

impl Canvas {
    pub fn new(width: u16, height: u16) -> Option<Self> {
        let mut pixmap = Pixmap::new(width.into(), height.into())?;
        pixmap.fill(Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], 255));
        Some(Self(pixmap))
    }

    pub fn square(&mut self, (x, y): Point, radius: f32, ink: Ink) {
        if let Some(rect) = Rect::from_xywh(x - radius, y - radius, 2.0 * radius, 2.0 * radius) {
            self.0.fill_rect(rect, &paint(ink), Transform::identity(), None);
        }
    }

    pub fn stroke(&mut self, ink: Ink, width: f32, trace: impl FnOnce(&mut PathBuilder)) {
        let mut builder = PathBuilder::new();
        trace(&mut builder);
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = builder.finish() {
            self.0.stroke_path(&path, &paint(ink), &stroke, Transform::identity(), None);
        }
    }

    /// A line through the points, in order.
    pub fn line(&mut self, ink: Ink, width: f32, points: &[Point]) {
        let Some((&(x, y), rest)) = points.split_first() else { return };
        self.stroke(ink, width, |path| {
            path.move_to(x, y);
            rest.iter().for_each(|&(x, y)| path.line_to(x, y));
        });
    }
}
