//! What a search on scores has already settled.

/// The least and the most that a position is known to score.
pub(super) type Bounds = (i8, i8);

const KEY_BITS: u32 = 51;
const CHECK_BITS: u32 = 42;
/// What one search may use.
pub(super) const BYTES: usize = 8 << 20;
/// The table starts small, because touching fresh memory takes longer than most proofs. This is
/// the least at which the index holds the bits of the key that an entry does not.
const FIRST_INDEX_BITS: u32 = KEY_BITS - CHECK_BITS;
/// Beyond any score. Bounds are stored as distances from it, so a zeroed entry claims nothing.
const LIMIT: i8 = 60;

/// An entry is, from the top: the end of the hashed key, six bits for the logarithm of the work
/// that it took, and a byte each for the least score and the most. A bucket keeps its costliest and
/// its newest.
pub(super) struct TranspositionTable {
    buckets: Vec<[u64; 2]>,
    index_bits: u32,
    most_index_bits: u32,
    writes: usize,
}

/// Whether a position within `bounds` scores `need`, if they tell.
#[inline]
pub(super) fn settles((least, most): Bounds, need: i8) -> Option<bool> {
    (need <= least || need > most).then_some(need <= least)
}

fn check_of(entry: u64) -> u64 {
    entry >> 22
}

fn work_of(entry: u64) -> u8 {
    (entry >> 16) as u8 & 63
}

impl TranspositionTable {
    /// A table that grows to `bytes`, which is a power of two.
    pub fn new(bytes: usize) -> Self {
        let most_index_bits = (bytes / size_of::<[u64; 2]>()).ilog2();
        let buckets = vec![[0; 2]; 1 << FIRST_INDEX_BITS];
        Self { buckets, index_bits: FIRST_INDEX_BITS, most_index_bits, writes: 0 }
    }

    /// An odd multiplier loses none of the key's bits, so no two positions are ever confused.
    #[inline]
    fn locate(&self, key: u64) -> (usize, u64) {
        let hash = key.wrapping_mul(0x4_f1bb_cdcb_fa53) & ((1 << KEY_BITS) - 1);
        ((hash >> (KEY_BITS - self.index_bits)) as usize, hash & ((1 << CHECK_BITS) - 1))
    }

    #[inline]
    pub fn bounds(&self, key: u64) -> Bounds {
        let (index, check) = self.locate(key);
        let [costliest, newest] = self.buckets[index];
        let other = if check_of(newest) == check { newest } else { 0 };
        let entry = if check_of(costliest) == check { costliest } else { other };
        ((entry >> 8) as i8 - LIMIT, LIMIT - entry as i8)
    }

    #[inline]
    pub fn set_bounds(&mut self, key: u64, (least, most): Bounds, steps: u64) {
        self.writes += 1;
        if self.writes > self.buckets.len() && self.index_bits < self.most_index_bits {
            // What is forgotten is little beside what the new table will hold.
            self.index_bits = self.most_index_bits.min(self.index_bits + 5);
            self.buckets = Vec::new();
            self.buckets = vec![[0; 2]; 1 << self.index_bits];
        }
        let (index, check) = self.locate(key);
        let work = u64::from((steps | 1).ilog2());
        let entry =
            check << 22 | work << 16 | ((least + LIMIT) as u64) << 8 | (LIMIT - most) as u64;
        let [costliest, newest] = &mut self.buckets[index];
        if check_of(*costliest) == check {
            *costliest = entry;
        } else if work_of(entry) >= work_of(*costliest) {
            *newest = std::mem::replace(costliest, entry);
        } else {
            *newest = entry;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_grows_and_confuses_no_two_keys() {
        let mut table = TranspositionTable::new(1 << 18);
        let bounds = |key: u64| ((key % 40) as i8 - 40, (key % 37) as i8);
        let keys = (1..20_000).map(|n: u64| n * n * n + ((n % 2) << (KEY_BITS - 1)));
        keys.clone().for_each(|key| table.set_bounds(key, bounds(key), key % 1000));
        let kept = keys.clone().filter(|&key| table.bounds(key) == bounds(key)).count();
        let lost = keys.filter(|&key| table.bounds(key) == (-LIMIT, LIMIT)).count();
        assert!(kept > 15_000 && kept + lost == 19_999, "{kept} kept and {lost} lost");
    }
}
