//! A canvas reduced to a few colours, which a GIF needs and which keep a PNG small.

use std::collections::HashMap;

use super::canvas::{
    BLUE, Canvas, DIM, GLOW, GREEN, GREY, Ink, ORANGE, PAPER, RED, SHADE, WHITE, YELLOW, blend,
};

/// Every ink, with the blends into the background that its edges make.
pub struct Palette {
    pub colours: Vec<Ink>,
    nearest: HashMap<Ink, u8>,
}

impl Palette {
    pub fn new() -> Self {
        let blends = [GREY, WHITE, BLUE, RED, GREEN, YELLOW, ORANGE]
            .into_iter()
            .flat_map(|ink| (1..=6).map(move |n| blend(ink, n)));
        let colours = [PAPER, SHADE, GLOW, DIM].into_iter().chain(blends).collect();
        Self { colours, nearest: HashMap::new() }
    }

    pub fn indices(&mut self, canvas: &Canvas) -> Vec<u8> {
        let pixels = canvas.pixmap.pixels();
        let mut indices = Vec::with_capacity(pixels.len());
        for run in pixels.chunk_by(|a, b| a == b) {
            let colour = [run[0].red(), run[0].green(), run[0].blue()];
            let index = *self.nearest.entry(colour).or_insert_with(|| {
                let distance = |other: &Ink| {
                    (0..3).map(|n| u32::from(other[n].abs_diff(colour[n])).pow(2)).sum::<u32>()
                };
                (0..)
                    .zip(&self.colours)
                    .min_by_key(|(_, other)| distance(other))
                    .map_or(0, |(index, _)| index)
            });
            indices.resize(indices.len() + run.len(), index);
        }
        indices
    }
}

pub fn png(canvas: &Canvas) -> Option<Vec<u8>> {
    let mut palette = Palette::new();
    let mut bytes = Vec::new();
    let indices = palette.indices(canvas);
    let mut encoder = png::Encoder::new(&mut bytes, canvas.pixmap.width(), canvas.pixmap.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.colours.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&indices).ok()?;
    writer.finish().ok()?;
    Some(bytes)
}
