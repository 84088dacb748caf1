//! How likely a move is to have a short proof. A bad guess only costs time.

use std::sync::LazyLock;

use super::node::{EVEN_ROWS, Node, fours_through};
use crate::{
    ai::network::{Layer, Network},
    rules::connect4::{ALL, DIRECTIONS, STRIDE, starts},
};

pub const WORDS: usize = 8;
pub const WIDTH: usize = 128;
pub const OUTPUTS: usize = 4;

/// With fewer free squares than this, asking the network takes longer than a bad guess does.
pub(super) const LEARNED_FROM: i8 = 22;
/// The network's answer for a move that wins on the next turn.
const SURE: i32 = 1000;

static NETWORK: LazyLock<Network<WORDS, WIDTH>> =
    LazyLock::new(|| Network::read(include_bytes!("../../../data/connect4-weights.bin")));

/// By threats and central squares. The weights were tuned on random positions of 12 plies.
#[inline]
pub(super) fn plain(node: &Node, mv: u64, next: &Node) -> i32 {
    let mut promise = 4 * fours_through(mv);
    if mv & node.my_rows() & EVEN_ROWS != 0 {
        promise += 12;
    }
    let threats = next.their_threats;
    if threats != 0 {
        let forcing = threats & next.moves();
        // A threat just above one of the opponent's is never reached.
        let lasting = threats & node.my_rows() & !forcing & !(next.my_threats << 1);
        promise += 40 * lasting.count_ones() as i32;
        // A new threat forces the reply, but playing under an old one throws it away.
        if forcing != 0 {
            promise += if forcing & node.my_threats == 0 { 70 } else { -50 };
        }
        if threats & threats >> 1 != 0 {
            promise += 60;
        }
    }
    promise
}

/// What the network adds to `plain`. It knows only early positions, and not how soon they end.
#[inline]
pub fn learned(next: &Node, need: i8) -> Option<i32> {
    if next.left + 1 < LEARNED_FROM || !matches!(need, 0 | 1) {
        return None;
    }
    let plies = u8::from(next.left >= 25) + u8::from(next.left >= 29);
    Some(2 * look_ahead(&NETWORK.blank(), next, need, plies) / 3)
}

/// The network's answer, blended with its answers for `plies` more moves that are not forced.
fn look_ahead(near: &Layer<WORDS, WIDTH>, next: &Node, need: i8, plies: u8) -> i32 {
    let layer = NETWORK.layer(near, inputs(next));
    let own = NETWORK.output(&layer, output(next, need));
    let Some(plies) = plies.checked_sub(u8::from(next.safe_moves().count_ones() > 1)) else {
        return own;
    };
    let replies = next.safe_children().map(|reply| look_ahead(&layer, &reply, 1 - need, plies));
    replies.max().map_or(SURE, |best| (own - 2 * best) / 3)
}

/// Where each column has got to, and for each seat its threats, the fours that it can still
/// make, and those of them that it has half made.
#[inline]
pub fn inputs(node: &Node) -> [u64; WORDS] {
    let mut seats = [(node.mine, node.my_threats), (node.theirs, node.their_threats)];
    if node.left % 2 == 1 {
        seats.swap(0, 1);
    }
    let [first, second] = seats.map(|(marks, threats)| {
        let open = DIRECTIONS.map(|step| starts(marks | node.free(), step));
        let half = |direction: usize| open[direction] & two_of_four(marks, DIRECTIONS[direction]);
        [threats, packed(open[1], open[2] | open[3]), packed(half(1), half(2) | half(3)), half(0)]
    });
    let upright = first[3] | second[3] << 3;
    [node.moves(), upright, first[0], first[1], first[2], second[0], second[1], second[2]]
}

/// Fours that are not upright start in the first four columns, and the two diagonals start in
/// different rows, so all of them fit one word.
#[inline]
fn packed(across: u64, diagonal: u64) -> u64 {
    across | diagonal << (4 * STRIDE)
}

/// The squares from which at least two of the next four along `step` are in `marks`.
#[inline]
fn two_of_four(marks: u64, step: u8) -> u64 {
    let both = marks & marks >> step;
    let either = marks | marks >> step;
    ALL & (both | both >> (2 * step) | either & either >> (2 * step))
}

/// The output that judges the move to `next`. There is one for each seat and aim: to win, or
/// only not to lose.
#[inline]
pub fn output(next: &Node, need: i8) -> usize {
    2 * (next.left as usize % 2) + usize::from(need > 0)
}
