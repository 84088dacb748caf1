//! A mistake and the better move, marked on a position.

use super::{
    canvas::{Canvas, GREEN, ORANGE, PAPER, frame},
    glyphs::{self, write},
    layout::Layout,
};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub mistake: Move,
    pub better: Move,
}

/// The mistake gets a solid frame and a `!`; the better move, a dashed frame and a tick.
pub fn draw(canvas: &mut Canvas, layout: Layout, Advice { mistake, better }: Advice) {
    let reach = layout.pitch * 0.45;
    let radius = 4.5 + layout.pitch * 0.09;
    // Far enough out to leave the mark clear, and no farther than the picture's margin.
    let corner = layout.pitch / 2.0 - radius * 0.6;
    let badge = |canvas: &mut Canvas, character, centre, ink| {
        canvas.disc(centre, radius, ink);
        write(canvas, character, centre, radius * 1.3, PAPER);
    };

    let (x, y) = layout.centre(mistake.square);
    canvas.stroke(ORANGE, 3.0, |path| frame(path, (x, y), reach));
    badge(canvas, '!', (x - corner, y - corner), ORANGE);

    let (x, y) = layout.centre(better.square);
    // Where only the letter was wrong, the better one goes in a corner of the same square.
    let shares = better.square == mistake.square;
    let own_reach = if shares { reach / 2.0 } else { reach };
    let centre = (x + reach - own_reach, y + reach - own_reach);
    if shares {
        canvas.square(centre, own_reach + 2.0, PAPER);
    }
    canvas.dashed(GREEN, 2.5, |path| frame(path, centre, own_reach));
    if let Some(letter) = better.letter {
        let trace = |path: &mut _| glyphs::mark(path, letter, centre, own_reach * 0.55);
        canvas.stroke(GREEN, 1.0 + own_reach / 12.0, trace);
        let side = if shares { -radius * 0.6 } else { -corner };
        badge(canvas, '✓', (x + corner, y + side), GREEN);
    } else {
        write(canvas, '✓', centre, own_reach * 1.8, GREEN);
    }
}
