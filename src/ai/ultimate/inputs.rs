//! A position as the network sees it: a word for each small board, and one for the big board.

use crate::rules::ultimate::{ALL, LINES, completing, has_line};

pub const WORDS: usize = 10;
pub const WIDTH: usize = 64;
pub const OUTPUTS: usize = 20;

/// A small board's word has half for each seat: its marks, its winning cells, and these flags.
const CAN_TAKE: u64 = 1 << 18;
const TWO_WAYS: u64 = 1 << 19;
const WON: u64 = 1 << 20;
/// The seat has not won the board, and never can.
const BARRED: u64 = 1 << 21;
const HALF: usize = 32;
/// The flags that the big board's word depends on.
const OUTLINE: u64 = (CAN_TAKE | WON | BARRED) * (1 | 1 << HALF);

/// For each seat, its cells on each small board.
pub type Cells = [[u16; 9]; 2];

pub fn inputs(cells: &Cells) -> [u64; WORDS] {
    let mut words = [0; WORDS];
    for (board, word) in words[..9].iter_mut().enumerate() {
        *word = small_board(cells, board);
    }
    words[9] = big_board(&words);
    words
}

/// `inputs`, given those from before a move on `board`.
#[inline]
pub(super) fn after_move(before: &[u64; WORDS], cells: &Cells, board: usize) -> [u64; WORDS] {
    let mut words = *before;
    words[board] = small_board(cells, board);
    if (words[board] ^ before[board]) & OUTLINE != 0 {
        words[9] = big_board(&words);
    }
    words
}

/// There is an output for each seat to move, and each board that it is sent to or a free choice.
#[inline]
pub fn output(seat: usize, playable: u16) -> usize {
    10 * seat + if playable.is_power_of_two() { playable.trailing_zeros() as usize } else { 9 }
}

#[inline]
fn small_board(cells: &Cells, board: usize) -> u64 {
    let half = |mine: u16, theirs: u16| {
        if has_line(mine) {
            return WON;
        }
        if has_line(theirs) || mine | theirs == ALL {
            return BARRED;
        }
        let winning = completing(mine) & !theirs;
        u64::from(mine)
            | u64::from(winning) << 9
            | flag(CAN_TAKE, winning != 0)
            | flag(TWO_WAYS, winning & winning.wrapping_sub(1) != 0)
            | flag(BARRED, !has_line(!theirs))
    };
    let [first, second] = [cells[0][board], cells[1][board]];
    half(first, second) | half(second, first) << HALF
}

/// For each seat: the lines that it can still make, the boards that would win it the game, and
/// those of them that it can take in one move.
fn big_board(words: &[u64; WORDS]) -> u64 {
    let half = |shift: usize| {
        let boards = |flag: u64| {
            (0..9).fold(0, |set, board| set | u16::from(words[board] >> shift & flag != 0) << board)
        };
        let barred = boards(BARRED);
        let open = LINES.iter().fold(0, |open, line| open << 1 | u64::from(line & barred == 0));
        let deciding = completing(boards(WON)) & !barred;
        open | u64::from(deciding) << 8
            | u64::from(deciding & boards(CAN_TAKE)) << 17
            | flag(1 << 26, open == 0)
    };
    half(0) | half(HALF) << HALF
}

#[inline]
fn flag(bit: u64, on: bool) -> u64 {
    bit * u64::from(on)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

    use super::*;
    use crate::rules::{Rules, ultimate::Ultimate};

    #[test]
    fn following_a_game_gives_the_inputs_that_the_weights_were_fitted_to() {
        let rng = &mut SmallRng::seed_from_u64(1);
        for _ in 0..100 {
            let mut game = Ultimate::START;
            let mut words = inputs(&game.cells);
            while game.outcome().is_none() {
                let (board, cell) = game.placements().choose(rng).unwrap();
                game.put(board, cell);
                words = after_move(&words, &game.cells, board);
                assert_eq!(words, inputs(&game.cells), "{game:?}");
            }
        }
    }
}
