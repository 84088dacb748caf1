//! Keeps our own engine out of duels that count.

use std::collections::HashSet;

use super::Match;
use crate::{
    ai::Level,
    rules::{Game, Letter, Piece, Seat, Shape, Square},
};

/// The weakest computer whose moves are worth copying.
pub const WEAKEST_WITHHELD: Level = Level::Hard;
/// The engine's view of a position this far on from a slow duel's would still help in it.
const MOVES_AHEAD: usize = 2;
/// A symmetry is any of these, together.
const MIRROR: u8 = 1;
const FLIP: u8 = 2;
const TRANSPOSE: u8 = 4;

/// Whether a player of `duel` must wait for the engine's view of `game`.
pub fn withholds(duel: &Match, game: &Game) -> bool {
    let counts = duel.is_rated() || duel.terms.pairing_id.is_some();
    counts
        && duel.is_playing()
        && duel.terms.variant == game.variant()
        && (!duel.terms.is_slow() || comes_near(game, &duel.game))
}

/// Whether `game` has stood as `duel` stands now, or as it could within two moves. Every game begins
/// near the empty board, so that does not count.
fn comes_near(game: &Game, duel: &Game) -> bool {
    let pieces = duel.board().pieces.len();
    let positions = (1..=game.history().len()).map(|plies| game.rewound(plies));
    let near = positions.filter(|position| {
        (pieces..=pieces + MOVES_AHEAD).contains(&position.board().pieces.len())
    });
    let seen: HashSet<_> = near.flat_map(|position| images(&position)).collect();
    pieces > 0 && !seen.is_empty() && reaches(duel, &seen, MOVES_AHEAD)
}

fn reaches(game: &Game, seen: &HashSet<Layout>, moves_left: usize) -> bool {
    let reaches_after = |mv| {
        let mut next = game.clone();
        next.play(mv).is_ok() && reaches(&next, seen, moves_left - 1)
    };
    seen.contains(&layout(game, 0, false))
        || (moves_left > 0 && game.legal_moves().into_iter().any(reaches_after))
}

/// Each piece, as one of the game's two kinds.
type Layout = Vec<(Square, bool)>;

/// The position, with all its mirror images and rotations.
fn images(game: &Game) -> Vec<Layout> {
    let board = game.board();
    let last = if board.shape == Shape::Rack { MIRROR } else { MIRROR | FLIP | TRANSPOSE };
    // Where both players write X or O, the two letters are interchangeable.
    let may_swap = board.letters().contains(&Letter::X);
    let both = |symmetry| [false, may_swap].map(|swaps| layout(game, symmetry, swaps));
    (0..=last).flat_map(both).collect()
}

fn layout(game: &Game, symmetry: u8, swaps_kinds: bool) -> Layout {
    let board = game.board();
    let place = |&(square, piece): &(Square, Piece)| {
        let reflect = |at, size, flag| if symmetry & flag == 0 { at } else { size - 1 - at };
        let x = reflect(square.column, board.columns, MIRROR);
        let y = reflect(square.row, board.rows, FLIP);
        let at = if symmetry & TRANSPOSE == 0 { Square::new(x, y) } else { Square::new(y, x) };
        (at, kind(piece, game.turn()) != swaps_kinds)
    };
    let mut pieces: Layout = board.pieces.iter().map(place).collect();
    pieces.sort_unstable();
    pieces
}

fn kind(piece: Piece, to_move: Seat) -> bool {
    piece == Piece::Of(to_move) || piece == Piece::Shared(Letter::O)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{Event, PairingId, Terms, Time, fairness::Casual},
        rules::Variant,
    };

    fn game(variant: &str, moves: &str) -> Game {
        Variant::by_id(variant).unwrap().replay_typed(moves).unwrap()
    }

    fn duel(terms: Terms, game: &Game) -> Match {
        let mut duel = Match::between(terms, ["1", "2"].map(|id| id.parse().unwrap()), Time(0));
        for &(_, mv) in game.history() {
            let by = duel.player(duel.to_move()).user().unwrap();
            duel.apply(Event::Move { by, seen: None, mv }, Time(0)).unwrap();
        }
        duel
    }

    #[test]
    fn a_quick_duel_that_counts_withholds_its_whole_game_until_it_ends() {
        let rated = Terms::new(Variant::CLASSIC, 30);
        let casual = Terms { casual: Some(Casual::NewAccount), ..rated };
        let pairing_id = Some(PairingId { tournament: "1".parse().unwrap(), pairing: 0 });
        let other = game("classic", "c3");
        for (terms, expected) in
            [(rated, true), (casual, false), (Terms { pairing_id, ..casual }, true)]
        {
            assert_eq!(withholds(&duel(terms, &game("classic", "")), &other), expected);
        }
        assert!(!withholds(&duel(rated, &other), &game("misere", "c3")));
        assert!(!withholds(&duel(rated, &game("classic", "a1 a2 b1 b2 c1")), &other));
    }

    #[test]
    fn a_slow_duel_withholds_only_games_through_its_position_or_two_moves_on() {
        for (variant, present, other, expected) in [
            ("classic", "", "b2 a1", false),
            ("classic", "a1", "c3 b2", true),
            ("classic", "a1", "b2 a1", false),
            ("classic", "a1 b1", "a1", false),
            ("classic", "a1 b1", "c3 c2 b2 a1", true),
            ("classic", "a1 b1", "b1 a1", false),
            ("classic", "a1 b2 c2", "c2 b2 a1", true),
            ("classic", "a1", "b2 b1 a1", true),
            ("classic", "a1 b1", "b2 b1 a1", true),
            ("classic", "a1 b1", "b2 a3 c1 c2", true),
            ("classic", "a1 b1", "b2 a3 c2 b1 a1", false),
            ("connect4", "d a", "c a d", true),
            ("connect4", "d a", "e c d g", true),
            ("connect4", "d a", "c b e a d", false),
            ("5x5", "a2 b2", "d1 d2", true),
            ("connect4", "a b", "g f d", true),
            ("connect4", "a b", "a a", false),
            ("wild", "X:a1 O:b1", "X:c2 O:c3", true),
            ("sos3", "S:a1 O:b1", "O:c2 S:c3", true),
            ("sos3", "S:a1 O:b1", "O:a1 S:b1", false),
            ("vanishing", "a1 b1 c1 a2 b3 c2 c3", "a3 b1 c1 a2 b3 c2 c3", true),
            ("ultimate", "e4 e1", "f5 i5", true),
            ("ultimate", "e4 e1", "f5 h5", false),
        ] {
            let present = game(variant, present);
            let duel = duel(Terms::new(present.variant(), 86_400), &present);
            assert_eq!(withholds(&duel, &game(variant, other)), expected, "{variant}: {other}");
        }
    }
}
