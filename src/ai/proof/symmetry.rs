//! One key for all eight turns and reflections of a 4×4 or 5×5 position.

use std::sync::LazyLock;

use crate::rules::{Square, grid};

/// For each row and each set of squares in it, its image under all eight symmetries. An image
/// has no gap between rows, so it takes 25 bits.
type Images = [[[u32; 8]; 32]; 5];

static IMAGES: LazyLock<[Images; 2]> = LazyLock::new(|| [images(4), images(5)]);

fn images(size: u8) -> Images {
    let mut images = [[[0; 8]; 32]; 5];
    for Square { column, row } in grid::squares(grid::full(size)) {
        let turned: [u32; 8] = std::array::from_fn(|symmetry| {
            let flip = |at: u8, flag: usize| if symmetry & flag == 0 { at } else { size - 1 - at };
            let x = flip(column, 1);
            let y = flip(row, 2);
            1 << if symmetry & 4 == 0 { 5 * y + x } else { 5 * x + y }
        });
        for set in (0..32).filter(|set| set & 1 << column != 0) {
            add(&mut images[usize::from(row)][set], &turned);
        }
    }
    images
}

#[inline]
fn add(images: &mut [u32; 8], parts: &[u32; 8]) {
    images.iter_mut().zip(parts).for_each(|(image, part)| *image |= part);
}

/// Two bitboards in the low 50 bits, as the least of their images.
#[inline]
pub(super) fn key(size: u8, a: u32, b: u32) -> u64 {
    let images = &IMAGES[usize::from(size) - 4];
    let turned = |bits: u32| {
        let mut all = [0; 8];
        for (row, sets) in images.iter().enumerate() {
            let set = &sets[(bits >> (row * usize::from(grid::STRIDE))) as usize & 31];
            add(&mut all, set);
        }
        all
    };
    let packed = |(a, b)| u64::from(a) << 25 | u64::from(b);
    turned(a).into_iter().zip(turned(b)).map(packed).fold(u64::MAX, u64::min)
}
