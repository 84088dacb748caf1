//! A game as an animated GIF, one frame a move.

use super::{layout::Layout, palette::Palette, position};
use crate::{model::Match, view::diagram::Diagram};

/// In hundredths of a second. A long game is shown faster, down to the quickest frame.
const WHOLE_GAME: u16 = 2400;
const QUICKEST_FRAME: u16 = 35;
const SLOWEST_FRAME: u16 = 90;
const LAST_FRAME: u16 = 250;

pub fn replay(state: &Match) -> Option<Vec<u8>> {
    let plies = state.game.history().len();
    let pace = (WHOLE_GAME / (plies as u16 + 1)).clamp(QUICKEST_FRAME, SLOWEST_FRAME);
    let (width, height) = Layout::of(&state.game.board()).size;
    let width = width as u16;
    let height = height as u16;
    let mut palette = Palette::new();
    let mut encoder =
        gif::Encoder::new(Vec::new(), width, height, palette.colours.as_flattened()).ok()?;
    encoder.set_repeat(gif::Repeat::Infinite).ok()?;
    // The ending comes first as well, for those who see a GIF's first frame until they tap it.
    let moves = (0..plies).map(|ply| (ply, pace));
    for (ply, delay) in
        [(plies, SLOWEST_FRAME)].into_iter().chain(moves).chain([(plies, LAST_FRAME)])
    {
        let canvas = position::draw(&Diagram::of(state, &state.game.rewound(ply)), None, 1.0)?;
        let mut frame =
            gif::Frame::from_indexed_pixels(width, height, palette.indices(&canvas), None);
        frame.delay = delay;
        encoder.write_frame(&frame).ok()?;
    }
    encoder.into_inner().ok()
}
