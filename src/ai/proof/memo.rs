//! What a proof has already settled, in a fixed 4 MiB that is allocated on first use.

const INDEX_BITS: u32 = 18;

/// The least and the most that a position is known to be worth.
pub(super) type Bounds = (i8, i8);

/// Each slot is a whole key and its bounds; a newer entry replaces an older one.
#[derive(Default)]
pub(super) struct Memo(Vec<[u64; 2]>);

fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize
}

impl Memo {
    pub fn bounds(&self, key: u64) -> Option<Bounds> {
        let &[stored, packed] = self.0.get(slot(key))?;
        (stored == key && packed != 0).then_some(((packed >> 8) as i8, packed as i8))
    }

    pub fn set_bounds(&mut self, key: u64, (least, most): Bounds) {
        if self.0.is_empty() {
            self.0 = vec![[0; 2]; 1 << INDEX_BITS];
        }
        self.0[slot(key)] = [key, 1 << 16 | u64::from(least as u8) << 8 | u64::from(most as u8)];
    }

    pub fn answer(&self, key: u64) -> Option<bool> {
        self.bounds(key).map(|(least, _)| least == 1)
    }

    pub fn set_answer(&mut self, key: u64, answer: bool) -> bool {
        self.set_bounds(key, (answer.into(), answer.into()));
        answer
    }
}
