//! Proofs for SOS on 4×4 and 5×5, as yes-or-no searches on the points still to come.

use super::{Prover, symmetry};
use crate::rules::{
    Rules, Seat,
    grid::{DIRECTIONS, indices},
    sos::{Sos, count_lines, middles},
};

/// With fewer free squares than this, symmetric twins are too rare to look for.
const SYMMETRY_FROM: u32 = 8;

pub(super) fn wins(prover: &mut Prover, game: &Sos, seat: Seat) -> Option<bool> {
    let mover = game.turn();
    let lead = game.gains(mover) as i8 - game.gains(mover.other()) as i8;
    let rest = Rest { s: game.s, o: game.o, free: game.free, pass: false };
    match seat == mover {
        true => nets(prover, game.size, rest, 1 - lead),
        false => nets(prover, game.size, rest, -lead).map(|holds| !holds),
    }
}

/// The part of a board that can still score.
#[derive(Clone, Copy)]
struct Rest {
    s: u32,
    o: u32,
    free: u32,
    /// Writing on a square that cannot score is a pass. Passes cancel in pairs.
    pass: bool,
}

/// Where one letter would score, and where it would let the opponent score.
#[derive(Default)]
struct Prospects {
    scoring: u32,
    giving: u32,
}

impl Rest {
    /// Drops the squares that are on no line that can still be made, and counts those lines.
    fn trimmed(self) -> (Self, i8) {
        let (mut live, mut lines) = (0, 0);
        for step in DIRECTIONS {
            let open = middles(self.s | self.free, self.o | self.free, step)
                & !middles(self.s, self.o, step);
            live |= open | open << step | open >> step;
            lines += open.count_ones() as i8;
        }
        let pass = self.pass ^ ((self.free & !live).count_ones() % 2 == 1);
        (Self { s: self.s & live, o: self.o & live, free: self.free & live, pass }, lines)
    }

    /// For S, then for O.
    fn prospects(self) -> [Prospects; 2] {
        let Self { s, o, free, .. } = self;
        let [mut with_s, mut with_o] = <[Prospects; 2]>::default();
        for step in DIRECTIONS {
            let beyond = |near: u32, far: u32| {
                (near << step & far << (2 * step)) | (near >> step & far >> (2 * step))
            };
            with_s.scoring |= beyond(o, s);
            with_s.giving |= beyond(o, free) | beyond(free, s);
            with_o.scoring |= s << step & s >> step;
            with_o.giving |= (s << step & free >> step) | (free << step & s >> step);
        }
        [with_s, with_o]
    }

    fn with(self, letter: usize, bit: u32) -> Self {
        let (s, o) = if letter == 0 { (self.s | bit, self.o) } else { (self.s, self.o | bit) };
        Self { s, o, free: self.free & !bit, ..self }
    }

    fn key(self, size: u8) -> u64 {
        let (a, b) = (self.s | self.free, self.o | self.free);
        let squares = match self.free.count_ones() >= SYMMETRY_FROM {
            true => symmetry::key(size, a, b),
            false => symmetry::plain_key(a, b),
        };
        squares | u64::from(self.pass) << 60
    }
}

/// Whether the mover can outscore the opponent by at least `need` from here on.
fn nets(prover: &mut Prover, size: u8, rest: Rest, need: i8) -> Option<bool> {
    let (rest, lines) = rest.trimmed();
    if need <= -lines || need > lines {
        return Some(need <= -lines);
    }
    prover.clock.step()?;
    let key = rest.key(size);
    let (least, most) = prover.memo.bounds(key).unwrap_or((-lines, lines));
    if need <= least || need > most {
        return Some(need <= least);
    }
    let found = some_move_nets(prover, size, rest, need)?;
    prover.memo.set_bounds(key, if found { (need, most) } else { (least, need - 1) });
    Some(found)
}

fn some_move_nets(prover: &mut Prover, size: u8, rest: Rest, need: i8) -> Option<bool> {
    let prospects = rest.prospects();
    for (letter, with) in prospects.iter().enumerate() {
        for square in indices(with.scoring & rest.free) {
            let next = rest.with(letter, 1 << square);
            let scored = count_lines(next.s, next.o) - count_lines(rest.s, rest.o);
            if nets(prover, size, next, need - scored as i8)? {
                return Some(true);
            }
        }
    }
    if rest.pass && !nets(prover, size, Rest { pass: false, ..rest }, 1 - need)? {
        return Some(true);
    }
    for giving in [false, true] {
        // Quiet moves that leave the fewest lines come first: they have the smallest proofs.
        let (mut order, mut count) = ([(0, 0, 0); 50], 0);
        for (letter, with) in prospects.iter().enumerate() {
            let kind = if giving { with.giving } else { !with.giving };
            for square in indices(rest.free & kind & !with.scoring) {
                let lines = if giving { 0 } else { rest.with(letter, 1 << square).trimmed().1 };
                order[count] = (lines, letter as u8, square);
                count += 1;
            }
        }
        order[..count].sort_unstable();
        for &(_, letter, square) in &order[..count] {
            if !nets(prover, size, rest.with(letter.into(), 1 << square), 1 - need)? {
                return Some(true);
            }
        }
    }
    Some(false)
}
