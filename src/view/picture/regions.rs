//! The small boards of a nested game: open, won or drawn. Each is one square of the layout.

use super::{
    canvas::{Canvas, GLOW, GREY, PAPER, YELLOW, frame, lit},
    glyphs,
    layout::Layout,
};
use crate::{
    rules::{Region, Square},
    view::diagram::{self, Diagram},
};

pub fn is_closed(diagram: &Diagram, region: Square) -> bool {
    matches!(diagram.board.region(region), Some(Region::Won(_) | Region::Drawn))
}

/// Goes under the grid and the marks.
pub fn shade_open(canvas: &mut Canvas, diagram: &Diagram, layout: Layout) {
    for region in diagram::rows(layout.rows).flatten().filter(|&region| diagram.is_open(region)) {
        canvas.square(layout.centre(region), layout.pitch / 2.0, GLOW);
    }
}

/// Goes over the marks.
pub fn label(canvas: &mut Canvas, diagram: &Diagram, layout: Layout) {
    let pitch = layout.pitch;
    for region in diagram::rows(layout.rows).flatten() {
        let (x, y) = layout.centre(region);
        if let Some(letter) = diagram.region_letter(region) {
            let trace = |path: &mut _| glyphs::mark(path, letter, (x, y), pitch * 0.32);
            canvas.stroke(lit(glyphs::ink(letter), &diagram.board, region), pitch * 0.09, trace);
        } else if is_closed(diagram, region) {
            for y in [y - pitch / 6.0, y + pitch / 6.0] {
                canvas.rule(GREY, pitch * 0.09, (x - pitch * 0.28, y), (x + pitch * 0.28, y));
            }
        } else if diagram.region_in_play() == Some(region) {
            let trace = |path: &mut _| frame(path, (x, y), pitch / 2.0);
            canvas.stroke(YELLOW, 3.0, trace);
        } else if diagram.is_open(region) {
            // Where four squares meet, the number hides no mark.
            let corner = (x - pitch / 6.0, y - pitch / 6.0);
            canvas.disc(corner, 9.5, YELLOW);
            glyphs::write(canvas, glyphs::digit(region.key()), corner, 11.0, PAPER);
        }
    }
}
