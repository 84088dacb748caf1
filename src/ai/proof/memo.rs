//! What a yes-or-no proof has already settled, in a fixed 4 MiB that is allocated on first use.

const INDEX_BITS: u32 = 18;

/// Each slot is a whole key, and 0 for nothing, 1 for no or 2 for yes. A newer entry replaces an
/// older one.
#[derive(Default)]
pub(super) struct Memo(Vec<[u64; 2]>);

fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize
}

impl Memo {
    pub fn answer(&self, key: u64) -> Option<bool> {
        let &[stored, answer] = self.0.get(slot(key))?;
        (stored == key && answer != 0).then_some(answer == 2)
    }

    pub fn set_answer(&mut self, key: u64, answer: bool) -> bool {
        if self.0.is_empty() {
            self.0 = vec![[0; 2]; 1 << INDEX_BITS];
        }
        self.0[slot(key)] = [key, 1 + u64::from(answer)];
        answer
    }
}
