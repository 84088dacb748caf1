//! Vanishing has cycles, so it is solved backwards from its finished layouts.

use std::sync::LazyLock;

use crate::rules::{
    Move, Rules, Seat,
    vanishing::{Layout, MOVE_CAP, Vanishing},
};

/// For every layout, the plies to the end under best play: odd if the mover wins, even if not.
struct Distances(Vec<u8>);

const UNSEEN: u8 = u8::MAX;
const ENDLESS: u8 = u8::MAX - 1;

static WITHOUT_REPETITION: LazyLock<Distances> = LazyLock::new(|| Distances::solve(&[]));

fn index(layout: Layout) -> usize {
    layout.keys.as_flattened().iter().fold(layout.turn.index(), |n, &key| n * 10 + usize::from(key))
}

impl Distances {
    /// Solves the game in which reaching any of `drawn` ends it level.
    fn solve(drawn: &[Layout]) -> Self {
        let mut plies = vec![UNSEEN; 2_000_000];
        let mut open = Vec::new();
        let mut waiting = vec![Layout::START];
        while let Some(layout) = waiting.pop() {
            if plies[index(layout)] != UNSEEN {
                continue;
            }
            plies[index(layout)] = if layout.is_won() { 0 } else { ENDLESS };
            if !layout.is_won() {
                waiting.extend(layout.free().map(|square| layout.after(square)));
                open.extend((!drawn.contains(&layout)).then_some(layout));
            }
        }
        for round in 1..ENDLESS {
            let before = open.len();
            open.retain(|&layout| {
                let mut next = layout.free().map(|square| plies[index(layout.after(square))]);
                let settled = match round % 2 {
                    1 => next.any(|distance| distance == round - 1),
                    _ => next.all(|distance| distance < round && distance % 2 == 1),
                };
                if settled {
                    plies[index(layout)] = round;
                }
                !settled
            });
            if open.len() == before {
                break;
            }
        }
        Self(plies)
    }

    fn get(&self, layout: Layout) -> Option<u8> {
        Some(self.0[index(layout)]).filter(|&plies| plies < ENDLESS)
    }
}

/// The solution for the rare game in which the draw by repetition could spoil a win.
#[derive(Default)]
pub(super) struct Cache(Option<(Vec<Layout>, Distances)>);

impl Cache {
    fn distances(&mut self, game: &Vanishing) -> &Distances {
        let mut drawn = game.earlier.clone();
        drawn
            .retain(|&layout| WITHOUT_REPETITION.get(layout).is_some() && game.is_repeated(layout));
        if drawn.is_empty() {
            return &WITHOUT_REPETITION;
        }
        drawn.sort_unstable_by_key(|&layout| index(layout));
        drawn.dedup();
        self.0.take_if(|(solved_for, _)| *solved_for != drawn);
        &self.0.get_or_insert_with(|| (drawn.clone(), Distances::solve(&drawn))).1
    }

    /// How soon `seat` can force a win, if it can before the cap on moves.
    pub fn plies_to_win(&mut self, game: &Vanishing, seat: Seat) -> Option<u8> {
        // Repetition only ever turns a win into a draw.
        WITHOUT_REPETITION.get(game.now)?;
        let plies = self.distances(game).get(game.now)?;
        let in_time = game.earlier.len() + usize::from(plies) <= MOVE_CAP;
        (in_time && (plies % 2 == 1) == (game.turn() == seat)).then_some(plies)
    }

    /// A move that merely keeps a win could go round in circles; this one gets nearer.
    pub fn quickest_win(&mut self, game: &Vanishing, moves: &[Move]) -> Option<Move> {
        let distances = self.distances(game);
        let nearer = distances.get(game.now)?.checked_sub(1);
        moves.iter().copied().find(|mv| distances.get(game.now.after(mv.square)) == nearer)
    }
}
