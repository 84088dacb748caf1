//! Monte Carlo tree search for ultimate, which also passes proven wins and losses up the tree.

use rand::{Rng, rngs::SmallRng};

use super::Guess;
use crate::{
    ai::clock::Clock,
    rules::{
        Outcome, Rules,
        ultimate::{self, ALL, Ultimate, members},
    },
};

/// Bounds the tree at 4 MiB.
const MOST_NODES: usize = 1 << 18;
const VISITS_BEFORE_GROWING: f32 = 3.0;
const EXPLORATION: f32 = 0.55;
/// Enough to see a mistake two moves deep, however little time there is.
const FEWEST_PLAYOUTS: u32 = 100;

/// For each set of cells: its members, and last their number.
static MEMBERS: [[u8; 10]; 512] = {
    let mut table = [[0; 10]; 512];
    let mut n = 0;
    while n < 512 * 9 {
        let (set, cell) = (n / 9, n % 9);
        if set & 1 << cell != 0 {
            table[set][table[set][9] as usize] = cell as u8;
            table[set][9] += 1;
        }
        n += 1;
    }
    table
};

/// Scores and proofs are for the seat whose move led to the node.
#[derive(Clone, Copy, Default)]
struct Node {
    score: f32,
    visits: f32,
    first_child: u32,
    children: u8,
    board: u8,
    cell: u8,
    won: Option<bool>,
}

struct Tree<'a> {
    nodes: Vec<Node>,
    rng: &'a mut SmallRng,
}

pub(super) fn best(game: &Ultimate, mut clock: Clock, rng: &mut SmallRng) -> Option<Guess> {
    let mut tree = Tree { nodes: Vec::with_capacity(MOST_NODES), rng };
    tree.nodes.push(Node::default());
    tree.grow(0, game);
    let mut playouts = 0;
    while tree.nodes[0].won.is_none() && (playouts < FEWEST_PLAYOUTS || clock.step().is_some()) {
        tree.visit(0, &mut game.clone());
        playouts += 1;
    }
    let rank =
        |node: &&Node| (node.won.map_or(0, |won| if won { 1 } else { -1 }), node.visits as u32);
    let best = tree.children(0).iter().max_by_key(rank)?;
    Some(Guess {
        mv: ultimate::square(best.board.into(), best.cell.into()).into(),
        prospects: best.won.map_or(best.score / best.visits.max(1.0), f32::from),
    })
}

impl Tree<'_> {
    fn children(&self, index: usize) -> &[Node] {
        let node = &self.nodes[index];
        &self.nodes[node.first_child as usize..][..node.children.into()]
    }

    fn grow(&mut self, index: usize, game: &Ultimate) {
        let first_child = self.nodes.len();
        for (board, cell) in game.placements() {
            let mut next = *game;
            next.put(board, cell);
            let won = match next.outcome() {
                Some(Outcome::Won(_)) => Some(true),
                _ => (next.deciding_boards(next.turn) & next.playable != 0).then_some(false),
            };
            self.nodes.push(Node { board: board as u8, cell: cell as u8, won, ..Node::default() });
        }
        self.nodes[index].first_child = first_child as u32;
        self.nodes[index].children = (self.nodes.len() - first_child) as u8;
    }

    /// The child to explore, or what is proven of the node.
    fn select(&self, index: usize) -> Result<usize, bool> {
        let node = &self.nodes[index];
        let curiosity = EXPLORATION * (node.visits + 1.0).ln().sqrt();
        let mut best = (f32::MIN, Err(true));
        for (child, at) in self.children(index).iter().zip(node.first_child as usize..) {
            let urge = match child.won {
                Some(true) => return Err(false),
                Some(false) => continue,
                None if child.visits == 0.0 => f32::MAX,
                None => child.score / child.visits + curiosity / child.visits.sqrt(),
            };
            if urge > best.0 {
                best = (urge, Ok(at));
            }
        }
        best.1
    }

    /// Plays one game through this node, and returns its score.
    fn visit(&mut self, index: usize, game: &mut Ultimate) -> f32 {
        let node = self.nodes[index];
        let has_room = self.nodes.len() + 81 <= MOST_NODES;
        if node.children == 0 && node.visits >= VISITS_BEFORE_GROWING && has_room {
            self.grow(index, game);
        }
        let score = if self.nodes[index].children == 0 {
            1.0 - playout(game, self.rng)
        } else {
            match self.select(index) {
                Ok(child) => {
                    game.put(self.nodes[child].board.into(), self.nodes[child].cell.into());
                    1.0 - self.visit(child, game)
                }
                Err(won) => {
                    self.nodes[index].won = Some(won);
                    f32::from(won)
                }
            }
        };
        self.nodes[index].score += score;
        self.nodes[index].visits += 1.0;
        score
    }
}

fn pick(set: u16, roll: u16) -> usize {
    let members = &MEMBERS[usize::from(set & ALL)];
    members[(usize::from(roll) * usize::from(members[9])) >> 16].into()
}

/// The mover's score when both take a win and try not to allow one, take small boards, avoid
/// giving a free choice, and otherwise play at random.
fn playout(game: &mut Ultimate, rng: &mut SmallRng) -> f32 {
    let me = game.turn;
    while game.closed != ALL {
        if game.deciding_boards(game.turn) & game.playable != 0 {
            return f32::from(game.turn == me);
        }
        let fatal = match game.deciding_boards(game.turn.other()) {
            0 => 0,
            boards => boards | game.closed,
        };
        let roll = rng.next_u32();
        let mut boards = game.playable;
        if fatal != 0 {
            let hopeless = members(boards).filter(|&board| game.free(board) & !fatal == 0);
            boards = or_else(hopeless.fold(boards, |rest, board| rest & !(1 << board)), boards);
        }
        let board = pick(boards, (roll >> 16) as u16);
        let preferences =
            [!fatal, ultimate::completing(game.cells[game.turn.index()][board]), !game.closed];
        let cells = preferences
            .into_iter()
            .fold(game.free(board), |cells, liked| or_else(cells & liked, cells));
        game.put(board, pick(cells, roll as u16));
    }
    0.5
}

fn or_else(preferred: u16, all: u16) -> u16 {
    if preferred == 0 { all } else { preferred }
}
