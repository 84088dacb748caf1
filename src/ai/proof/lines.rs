//! Proofs for four in a row on 4×4 and 5×5, where making a line wins.

use super::{Prover, symmetry};
use crate::rules::{Rules, Seat, grid, lines::Lines};

/// A 5×5 board has this many lines.
const MOST_LINES: usize = 28;
/// The weight of a complete line. Each square it still lacks halves that.
const COMPLETE: u32 = 16;

pub(super) fn wins(prover: &mut Prover, game: &Lines, seat: Seat) -> Option<bool> {
    let attacker = game.marks[seat.index()];
    let defender = game.marks[seat.other().index()];
    forces(prover, game.size, attacker, defender, game.turn() == seat)
}

/// The lines that one side can still make, each as the squares it lacks.
#[derive(Clone, Copy)]
struct Chances {
    gaps: [u32; MOST_LINES],
    count: usize,
    /// The squares that would complete one.
    winning: u32,
}

impl Chances {
    fn of(size: u8, own: u32, other: u32) -> Self {
        let mut chances = Self { gaps: [0; MOST_LINES], count: 0, winning: 0 };
        for line in grid::lines(size).iter().filter(|&line| line & other == 0) {
            let gaps = line & !own;
            chances.gaps[chances.count] = gaps;
            chances.count += 1;
            if gaps & gaps.wrapping_sub(1) == 0 {
                chances.winning |= gaps;
            }
        }
        chances
    }

    /// Drops lines with two squares that no other line needs: the defender answers one with the other.
    fn without_pairs(mut self) -> Self {
        loop {
            let mut once = 0;
            let mut twice = 0;
            for gaps in &self.gaps[..self.count] {
                twice |= once & gaps;
                once |= gaps;
            }
            let before = std::mem::take(&mut self.count);
            for index in 0..before {
                let own = self.gaps[index] & !twice;
                if own & own.wrapping_sub(1) == 0 {
                    self.gaps[self.count] = self.gaps[index];
                    self.count += 1;
                }
            }
            if self.count == before {
                return self;
            }
        }
    }

    /// The weight of all the lines, and of those through each square.
    fn weights(&self) -> (u32, [u32; 32]) {
        let mut total = 0;
        let mut through = [0; 32];
        for &gaps in &self.gaps[..self.count] {
            let weight = COMPLETE >> gaps.count_ones();
            total += weight;
            grid::indices(gaps).for_each(|square| through[usize::from(square)] += weight);
        }
        (total, through)
    }
}

fn forces(
    prover: &mut Prover,
    size: u8,
    attacker: u32,
    defender: u32,
    attacking: bool,
) -> Option<bool> {
    prover.clock.step()?;
    let attack = Chances::of(size, attacker, defender);
    let counter = Chances::of(size, defender, attacker);
    let (mover, waiter) = if attacking { (&attack, &counter) } else { (&counter, &attack) };
    let play = |prover: &mut Prover, bit: u32| match attacking {
        true => forces(prover, size, attacker | bit, defender, false),
        false => forces(prover, size, attacker, defender | bit, true),
    };
    if mover.winning != 0 {
        return Some(attacking);
    }
    match waiter.winning.count_ones() {
        0 => {}
        1 => return play(prover, waiter.winning),
        _ => return Some(!attacking),
    }

    // Erdős and Selfridge: by always taking the heaviest square, the defender keeps the total
    // from growing, so a total below one complete line never becomes one.
    let (total, through) = attack.without_pairs().weights();
    let heaviest = through.into_iter().fold(0, u32::max);
    if total + if attacking { heaviest } else { 0 } < COMPLETE {
        return Some(false);
    }
    let key = symmetry::key(size, attacker, defender) | u64::from(attacking) << 60;
    if let Some(answer) = prover.memo.answer(key) {
        return Some(answer);
    }

    // A square on nobody's line is never better than one on somebody's.
    let useful = attack.gaps.iter().chain(&counter.gaps).fold(0, |all, gaps| all | gaps);
    let (_, countering) = counter.weights();
    let mut order = [0; 25];
    let mut count = 0;
    for square in grid::indices(useful).map(usize::from) {
        order[count] = (2 * through[square] + countering[square]) << 5 | square as u32;
        count += 1;
    }
    order[..count].sort_unstable();
    for entry in order[..count].iter().rev() {
        if play(prover, 1 << (entry & 31))? == attacking {
            return Some(prover.memo.set_answer(key, attacking));
        }
    }
    Some(prover.memo.set_answer(key, !attacking))
}
