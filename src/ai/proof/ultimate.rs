//! Proofs for the end of a game of ultimate.

use super::Prover;
use crate::rules::{
    Seat,
    ultimate::{ALL, Ultimate, completing, has_line, members},
};

/// The boards that `seat` has won or could still win.
fn within_reach(game: &Ultimate, seat: Seat) -> u16 {
    members(ALL & !game.closed)
        .filter(|&board| has_line(ALL & !game.cells[seat.other().index()][board]))
        .fold(game.won[seat.index()], |boards, board| boards | 1 << board)
}

/// A 64-bit hash that leaves out the inside of closed boards, which no longer matters.
pub(in crate::ai) fn key(game: &Ultimate, seat: Seat) -> u64 {
    let mix = |hash: u64, word: u64| {
        let wide = u128::from(hash ^ word) * 0xa076_1d64_78bd_642f;
        (wide >> 64) as u64 ^ wide as u64
    };
    let outline =
        [game.won[0], game.won[1], game.closed, game.playable, game.turn as u16, seat as u16];
    let start = mix(
        0xe703_7ed1_a0b4_28db,
        outline.into_iter().fold(0, |all, part| all << 9 | u64::from(part)),
    );
    members(ALL & !game.closed).fold(start, |hash, board| {
        mix(hash, u64::from(game.cells[0][board]) << 9 | u64::from(game.cells[1][board]))
    })
}

/// How good the move that led from `game` to `next` looks.
fn promise(game: &Ultimate, next: &Ultimate, board: usize) -> i8 {
    let me = game.turn.index();
    let opponent = next.turn.index();
    let takes =
        |seat: usize, board: usize| completing(next.cells[seat][board]) & next.free(board) != 0;
    let mut promise = 0;
    if next.won[me] != game.won[me] {
        promise += 6 + 3 * (completing(next.won[me]) & !next.closed).count_ones() as i8;
    } else if takes(me, board) {
        promise += 2;
    }
    if !next.playable.is_power_of_two() {
        promise -= 5;
    }
    if members(next.playable).any(|board| takes(opponent, board)) {
        promise -= 4;
    }
    promise
}

pub(super) fn wins(prover: &mut Prover, game: &Ultimate, seat: Seat) -> Option<bool> {
    prover.clock.step()?;
    let attacking = game.turn == seat;
    if game.deciding_boards(game.turn) & game.playable != 0 {
        return Some(attacking);
    }
    if !has_line(within_reach(game, seat)) {
        return Some(false);
    }
    let key = key(game, seat);
    if let Some(answer) = prover.memo.answer(key) {
        return Some(answer);
    }
    let mut order = [(0, 0, 0); 81];
    let mut count = 0;
    for (board, cell) in game.placements() {
        let mut next = *game;
        next.put(board, cell);
        if next.deciding_boards(next.turn) & next.playable == 0 {
            order[count] = (-promise(game, &next, board), board as u8, cell as u8);
            count += 1;
        }
    }
    order[..count].sort_unstable();
    for &(_, board, cell) in &order[..count] {
        let mut next = *game;
        next.put(board.into(), cell.into());
        if wins(prover, &next, seat)? == attacking {
            return Some(prover.memo.set_answer(key, attacking));
        }
    }
    Some(prover.memo.set_answer(key, !attacking))
}
