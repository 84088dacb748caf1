//! Alpha-beta, deepened until the time is up. Unpromising moves are searched less deeply.

use std::{cmp::Reverse, sync::LazyLock};

use rand::{RngExt, rngs::SmallRng};

use super::inputs::{self, WIDTH, WORDS};
use crate::{
    ai::{
        clock::Clock,
        estimate::Guess,
        network::{Layer, Network, UNIT},
        proof::ultimate::key,
    },
    rules::{
        Game, Position,
        ultimate::{self, ALL, Ultimate, has_line},
    },
};

static NETWORK: LazyLock<Network<WORDS, WIDTH>> =
    LazyLock::new(|| Network::read(include_bytes!("../../../data/ultimate-weights.bin")));

/// Scores are the mover's log-odds, times `UNIT`. A win scores this, less the marks on the board.
const WIN: i32 = 20_000;
const SURE: i32 = WIN - 100;
/// Each first move gets a random bonus below this, so that games differ.
const VARIETY: i32 = 6;
/// A move is not searched if it looks worse than it must be by this much for each ply left.
const MARGIN: i32 = 70;
const DEEPEST: i32 = 60;
/// 2 MiB.
const ENTRIES: usize = 1 << 17;

/// What a search of one position found.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    least: i16,
    most: i16,
    depth: i8,
    best: (u8, u8),
}

#[derive(Clone, Copy)]
struct Node {
    game: Ultimate,
    layer: Layer<WORDS, WIDTH>,
    marks: i32,
}

impl Node {
    #[inline]
    fn after(&self, (board, cell): (u8, u8)) -> Self {
        let mut game = self.game;
        game.put(board.into(), cell.into());
        let inputs = inputs::after_move(&self.layer.inputs, &game.cells, board.into());
        Self { game, layer: NETWORK.layer(&self.layer, inputs), marks: self.marks + 1 }
    }

    /// The mover's score, if the game is over or it can win at once.
    #[inline]
    fn result(&self) -> Option<i32> {
        let game = &self.game;
        if has_line(game.won[game.turn.other().index()]) {
            Some(self.marks - WIN)
        } else if game.deciding_boards(game.turn) & game.playable != 0 {
            Some(WIN - self.marks - 1)
        } else {
            (game.closed == ALL).then_some(0)
        }
    }

    #[inline]
    fn score(&self) -> i32 {
        let output = inputs::output(self.game.turn.index(), self.game.playable);
        self.result().unwrap_or_else(|| NETWORK.output(&self.layer, output))
    }

    fn moves(&self) -> impl Iterator<Item = (u8, u8)> {
        self.game.placements().map(|(board, cell)| (board as u8, cell as u8))
    }
}

pub struct Search {
    entries: Vec<Entry>,
}

impl Default for Search {
    fn default() -> Self {
        Self { entries: vec![Entry::default(); ENTRIES] }
    }
}

impl Search {
    /// `best`, for a game that may be of any kind.
    pub fn judge(&mut self, game: &Game, clock: Clock, rng: &mut SmallRng) -> Option<Guess> {
        let Position::Ultimate(position) = game.position() else { return None };
        self.best(position, clock, rng)
    }

    pub(in crate::ai) fn best(
        &mut self,
        game: &Ultimate,
        mut clock: Clock,
        rng: &mut SmallRng,
    ) -> Option<Guess> {
        let layer = NETWORK.layer(&NETWORK.blank(), inputs::inputs(&game.cells));
        let marks = game.cells.as_flattened().iter().map(|cells| cells.count_ones() as i32).sum();
        let root = Node { game: *game, layer, marks };
        let mut moves = Vec::from_iter(root.moves().map(|mv| (mv, rng.random_range(0..VARIETY))));
        moves.sort_by_cached_key(|&(mv, bonus)| root.after(mv).score() - bonus);
        let mut score = -root.after(moves.first()?.0).score();
        'deepening: for depth in 1..DEEPEST {
            if score.abs() > SURE {
                break;
            }
            let mut low = -WIN;
            for index in 0..moves.len() {
                let (mv, bonus) = moves[index];
                let next = root.after(mv);
                let window = (low - bonus, WIN);
                let Some(found) = self.try_move(&next, index, depth, window, &mut clock) else {
                    break 'deepening;
                };
                if found + bonus > low {
                    // Between forced results, the bonus must not hide which comes sooner.
                    low = if found.abs() > SURE { found } else { found + bonus };
                    score = found;
                    moves[..=index].rotate_right(1);
                }
            }
        }
        let ((board, cell), _) = moves[0];
        let prospects = 1.0 / (1.0 + (-score as f32 / UNIT as f32).exp());
        Some(Guess { mv: ultimate::square(board.into(), cell.into()).into(), prospects })
    }

    /// The score of the move that led to `next`. Unless it is the first in `rank`, it must show
    /// in a cheaper search that it beats `low`.
    fn try_move(
        &mut self,
        next: &Node,
        rank: usize,
        depth: i32,
        (low, high): (i32, i32),
        clock: &mut Clock,
    ) -> Option<i32> {
        if rank > 0 {
            let reduction = ((depth as u32).ilog2() * (2 * rank).ilog2()) as i32 / 3;
            let found = -self.search(next, depth - reduction, (-low - 1, -low), clock)?;
            if found <= low || reduction == 0 && found >= high {
                return Some(found);
            }
        }
        Some(-self.search(next, depth, (-high, -low), clock)?)
    }

    fn search(
        &mut self,
        node: &Node,
        depth: i32,
        (low, high): (i32, i32),
        clock: &mut Clock,
    ) -> Option<i32> {
        if depth <= 0 || node.result().is_some() {
            return Some(node.score());
        }
        clock.step()?;
        if depth == 1 {
            let mut best = -WIN;
            for mv in node.moves() {
                best = best.max(-node.after(mv).score());
                if best >= high {
                    break;
                }
            }
            return Some(best);
        }
        let key = key(&node.game, node.game.turn);
        let index = key as usize % ENTRIES;
        let known = Some(self.entries[index]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            if i32::from(entry.least) >= high || entry.least == entry.most {
                return Some(entry.least.into());
            } else if i32::from(entry.most) <= low {
                return Some(entry.most.into());
            }
        }

        let mut moves = [(0, (0, 0)); 81];
        let looks = |mv| (-node.after(mv).score(), mv);
        let count =
            moves.iter_mut().zip(node.moves()).map(|(entry, mv)| *entry = looks(mv)).count();
        let was_best = |mv| known.is_some_and(|entry| entry.best == mv);
        moves[..count].sort_unstable_by_key(|&(looks, mv)| Reverse((was_best(mv), looks)));
        let mut best = (-WIN, moves[0].1);
        for (rank, &(looks, mv)) in moves[..count].iter().enumerate() {
            let low = low.max(best.0);
            let hope = looks + MARGIN * (depth - 1);
            if rank > 0 && hope <= low && best.0 > -SURE {
                best.0 = best.0.max(hope);
                break;
            }
            let found = self.try_move(&node.after(mv), rank, depth - 1, (low, high), clock)?;
            if found > best.0 {
                best = (found, mv);
            }
            if found >= high {
                break;
            }
        }
        let (score, best) = best;
        let least = if score > low { score as i16 } else { i16::MIN };
        let most = if score < high { score as i16 } else { i16::MAX };
        self.entries[index] = Entry { key, least, most, depth: depth as i8, best };
        Some(score)
    }
}
