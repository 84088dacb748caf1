//! A learned judgement of positions: one hidden layer, over inputs that are each on or off.
//!
//! `examples/fit` writes the weights, as rows of `WIDTH` little-endian 16-bit numbers: one for the
//! bias, one for each input, and one for each output.

/// The weight that stands for 1.
pub const UNIT: i32 = 256;

/// Its inputs are the bits of `WORDS` words.
pub(super) struct Network<const WORDS: usize, const WIDTH: usize> {
    bias: [i16; WIDTH],
    /// What each input adds when it goes off, and when it comes on.
    changes: Vec<[[[i16; WIDTH]; 2]; 64]>,
    outputs: Vec<[i16; WIDTH]>,
}

/// The hidden layer for some inputs.
#[derive(Clone, Copy)]
pub(super) struct Layer<const WORDS: usize, const WIDTH: usize> {
    pub inputs: [u64; WORDS],
    sums: [i16; WIDTH],
}

impl<const WORDS: usize, const WIDTH: usize> Network<WORDS, WIDTH> {
    pub fn read(bytes: &[u8]) -> Self {
        let weights = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes));
        let rows = weights.as_chunks::<WIDTH>().0;
        let (inputs, outputs) = rows[1..].split_at(64 * WORDS);
        let both_ways = |row: [i16; WIDTH]| [row.map(|weight| -weight), row];
        let changes = inputs.as_chunks().0.iter().map(|word| word.map(both_ways)).collect();
        Self { bias: rows[0], changes, outputs: outputs.to_vec() }
    }

    /// The layer with every input off.
    pub fn blank(&self) -> Layer<WORDS, WIDTH> {
        Layer { inputs: [0; WORDS], sums: self.bias }
    }

    /// The layer for `inputs`. It costs a row for each input in which they differ from `near`'s.
    #[inline]
    pub fn layer(&self, near: &Layer<WORDS, WIDTH>, inputs: [u64; WORDS]) -> Layer<WORDS, WIDTH> {
        let mut sums = near.sums;
        for (word, changes) in self.changes[..WORDS].iter().enumerate() {
            let mut changed = inputs[word] ^ near.inputs[word];
            while changed != 0 {
                let bit = changed.trailing_zeros() as usize;
                let row = &changes[bit][(inputs[word] >> bit & 1) as usize];
                sums = std::array::from_fn(|at| sums[at].wrapping_add(row[at]));
                changed &= changed - 1;
            }
        }
        Layer { inputs, sums }
    }

    /// In multiples of 1 / `UNIT`.
    #[inline]
    pub fn output(&self, layer: &Layer<WORDS, WIDTH>, output: usize) -> i32 {
        let terms = layer.sums.iter().zip(&self.outputs[output]);
        terms.map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight)).sum::<i32>() / UNIT
    }
}
