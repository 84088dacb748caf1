//! Proofs for SOS on 4×4 and 5×5, as yes-or-no searches on the points still to come.

use super::{Prover, symmetry};
use crate::{
    ai::{
        clock::Clock,
        table::{self, TranspositionTable, settles},
    },
    rules::{
        Rules, Seat,
        grid::DIRECTIONS,
        sos::{Sos, count_lines, middles},
    },
};

pub(super) fn wins(prover: &mut Prover, game: &Sos, seat: Seat) -> Option<bool> {
    let mover = game.turn();
    let lead = game.gains(mover) as i8 - game.gains(mover.other()) as i8;
    let rest = Rest::new(game.s, game.o, game.free, false);
    let table = prover.table.get_or_insert_with(|| TranspositionTable::new(table::BYTES));
    let mut search = Search { table, clock: &mut prover.clock, size: game.size, steps: 0 };
    match seat == mover {
        true => search.nets(rest, 1 - lead),
        false => search.nets(rest, -lead).map(|holds| !holds),
    }
}

/// The part of a board that can still score.
#[derive(Clone, Copy, Default)]
struct Rest {
    s: u32,
    o: u32,
    free: u32,
    /// Writing on a square that cannot score is a pass. Passes cancel in pairs.
    pass: bool,
    /// How many lines can still be made.
    lines: i8,
}

/// For S and then for O, the squares on which to write it.
type Moves = [u32; 2];

/// Each of `moves`, as its letter's index and its square's bit.
fn each([s, o]: Moves) -> impl Iterator<Item = (u8, u32)> {
    let mut both = u64::from(o) << 32 | u64::from(s);
    std::iter::from_fn(move || {
        let index = (both != 0).then(|| both.trailing_zeros())?;
        both &= both - 1;
        Some(((index / 32) as u8, 1 << (index % 32)))
    })
}

impl Rest {
    /// Drops the squares that are on no line that can still be made.
    #[inline]
    fn new(s: u32, o: u32, free: u32, pass: bool) -> Self {
        let mut live = 0;
        let mut lines = 0;
        for step in DIRECTIONS {
            let open = middles(s | free, o | free, step) & !middles(s, o, step);
            live |= open | open << step | open >> step;
            lines += open.count_ones() as i8;
        }
        let pass = pass ^ ((free & !live).count_ones() % 2 == 1);
        Self { s: s & live, o: o & live, free: free & live, pass, lines }
    }

    /// The squares that have `near` beside them and `far` beyond that.
    #[inline]
    fn ends(near: u32, far: u32, step: u8) -> u32 {
        (near << step & far << (2 * step)) | (near >> step & far >> (2 * step))
    }

    #[inline]
    fn scoring(self) -> Moves {
        let Self { s, o, free, .. } = self;
        DIRECTIONS.into_iter().fold([0; 2], |[with_s, with_o], step| {
            [with_s | free & Self::ends(o, s, step), with_o | middles(s, free, step)]
        })
    }

    /// The moves that leave no new line one letter short.
    #[inline]
    fn quiet(self) -> Moves {
        let Self { s, o, free, .. } = self;
        DIRECTIONS.into_iter().fold([free; 2], |[with_s, with_o], step| {
            let giving_s = Self::ends(o, free, step) | Self::ends(free, s, step);
            let giving_o = (s << step & free >> step) | (free << step & s >> step);
            [with_s & !giving_s, with_o & !giving_o]
        })
    }

    #[inline]
    fn letters_after(self, (letter, bit): (u8, u32)) -> (u32, u32) {
        if letter == 0 { (self.s | bit, self.o) } else { (self.s, self.o | bit) }
    }

    #[inline]
    fn after(self, mv: (u8, u32)) -> Self {
        let (s, o) = self.letters_after(mv);
        Self::new(s, o, self.free & !mv.1, self.pass)
    }

    #[inline]
    fn points(self, mv: (u8, u32)) -> i8 {
        let (s, o) = self.letters_after(mv);
        (count_lines(s, o) - count_lines(self.s, self.o)) as i8
    }

    /// How long a proof from here is likely to be. The weights were tuned on positions of 8 plies.
    #[inline]
    fn bulk(self) -> u32 {
        let [with_s, with_o] = self.quiet();
        let quiet = with_s.count_ones() + with_o.count_ones();
        2 * self.lines as u32 + quiet + 6 * self.free.count_ones()
    }

    #[inline]
    fn key(self, size: u8) -> u64 {
        symmetry::key(size, self.s | self.free, self.o | self.free) | u64::from(self.pass) << 50
    }
}

struct Search<'a> {
    table: &'a mut TranspositionTable,
    clock: &'a mut Clock,
    size: u8,
    steps: u64,
}

impl Search<'_> {
    /// Whether the mover can outscore the opponent by at least `need` from here on.
    fn nets(&mut self, rest: Rest, need: i8) -> Option<bool> {
        if let Some(found) = settles((-rest.lines, rest.lines), need) {
            return Some(found);
        }
        // Most positions follow a gift, and taking it is nearly always enough. Trying that before
        // the table keeps them out of it.
        let scoring = rest.scoring();
        if let Some(mv) = each(scoring).next()
            && self.nets(rest.after(mv), need - rest.points(mv))?
        {
            return Some(true);
        }
        self.clock.step()?;
        let key = rest.key(self.size);
        let (least, most) = self.table.bounds(key);
        if let Some(found) = settles((least, most), need) {
            return Some(found);
        }
        let started = self.steps;
        self.steps += 1;
        let found = self.another_move_nets(rest, scoring, need)?;
        let bounds = if found { (need, most) } else { (least, need - 1) };
        self.table.set_bounds(key, bounds, self.steps - started);
        Some(found)
    }

    /// `nets`, by any move but the first of `scoring`.
    fn another_move_nets(&mut self, rest: Rest, scoring: Moves, need: i8) -> Option<bool> {
        for mv in each(scoring).skip(1) {
            if self.nets(rest.after(mv), need - rest.points(mv))? {
                return Some(true);
            }
        }
        let quiet = rest.quiet();
        let mut order = [(0, Rest::default()); 51];
        let mut count = 0;
        if rest.pass {
            let next = Rest { pass: false, ..rest };
            order[0] = (next.bulk(), next);
            count = 1;
        }
        for mv in each([0, 1].map(|letter| quiet[letter] & !scoring[letter])) {
            let next = rest.after(mv);
            // Other things being equal, an S has the shorter proof.
            order[count] = (next.bulk() + 3 * u32::from(mv.0), next);
            count += 1;
        }
        let order = &mut order[..count];
        // Without a branch between them, the look-ups wait for memory together.
        let most = order.iter().map(|(_, next)| self.table.bounds(next.key(self.size)).1).min();
        if most.is_some_and(|most| -most >= need) {
            return Some(true);
        }
        order.sort_unstable_by_key(|&(bulk, _)| bulk);
        let giving = each([0, 1].map(|letter| rest.free & !quiet[letter] & !scoring[letter]));
        for next in order.iter().map(|&(_, next)| next).chain(giving.map(|mv| rest.after(mv))) {
            if !self.nets(next, 1 - need)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
