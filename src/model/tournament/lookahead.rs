//! Whether later rounds can still be paired. In a small field, the best round can be a dead end.

/// In a larger field everyone can always meet half of the others, so a round exists (Dirac's theorem).
pub(super) const LARGEST_FIELD: usize = 16;
/// Bounds the search for one round. Only a field that people have left or joined needs so many.
pub(super) const TRIES: u32 = 2000;

/// Who meets whom.
pub(super) type Round = Vec<(usize, usize)>;

/// For each of an even number of players, a bit for each other player whom they may still meet.
#[derive(Clone, Copy)]
pub(super) struct Field {
    size: usize,
    open: [u16; LARGEST_FIELD],
}

impl Field {
    /// `may_meet` is asked with the lower number first.
    pub fn new(size: usize, may_meet: impl Fn(usize, usize) -> bool) -> Self {
        let mut field = Self { size, open: [0; LARGEST_FIELD] };
        for other in 0..size {
            (0..other).filter(|&one| may_meet(one, other)).for_each(|one| field.flip(one, other));
        }
        field
    }

    pub fn after(mut self, round: &Round) -> Self {
        round.iter().for_each(|&(one, other)| self.flip(one, other));
        self
    }

    /// Whether this many more rounds can be paired. Once the `tries` are spent, it hopes so.
    pub fn lasts(self, rounds: u8, tries: &mut u32) -> bool {
        if self.open[..self.size].iter().any(|open| open.count_ones() < rounds.into()) {
            return false;
        }
        if rounds == 0 || *tries == 0 {
            return true;
        }
        *tries -= 1;
        self.any_round(&mut |round| {
            let mut rest = self.after(round);
            // The order of the rounds makes no difference, so only one is tried.
            rest.open[0] &= u16::MAX << round[0].1;
            rest.lasts(rounds - 1, tries)
        })
    }

    pub fn rounds(self) -> Vec<Round> {
        let mut rounds = Vec::new();
        self.any_round(&mut |round| {
            rounds.push(round.clone());
            false
        });
        rounds
    }

    fn any_round(self, is_wanted: &mut dyn FnMut(&Round) -> bool) -> bool {
        let everyone = u16::MAX >> (LARGEST_FIELD - self.size);
        self.complete(&mut Round::new(), everyone, is_wanted)
    }

    /// Pairs the `waiting` in every way, until a round is wanted.
    fn complete(
        &self,
        round: &mut Round,
        waiting: u16,
        is_wanted: &mut dyn FnMut(&Round) -> bool,
    ) -> bool {
        if waiting == 0 {
            return is_wanted(round);
        }
        let one = waiting.trailing_zeros() as usize;
        (one..self.size).filter(|other| self.open[one] & waiting & 1 << other != 0).any(|other| {
            round.push((one, other));
            let is_found = self.complete(round, waiting ^ 1 << one ^ 1 << other, is_wanted);
            round.pop();
            is_found
        })
    }

    fn flip(&mut self, one: usize, other: usize) {
        self.open[one] ^= 1 << other;
        self.open[other] ^= 1 << one;
    }
}
