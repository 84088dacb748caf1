//! Keeps our own engine out of duels that count.

use super::Match;
use crate::{
    ai::Level,
    rules::{Game, Letter, Piece, Seat, Shape, Square},
};

/// The weakest computer whose moves are worth copying.
pub const WEAKEST_WITHHELD: Level = Level::Hard;

/// Whether a player of `duel` must wait for the engine's view of `game`.
pub fn withholds(duel: &Match, game: &Game) -> bool {
    let counts = duel.is_rated() || duel.terms.pairing_id.is_some();
    counts
        && duel.is_playing()
        && duel.terms.variant == game.variant()
        && (!duel.terms.is_slow() || passes_through(game, &duel.game))
}

/// Whether `game` has stood as `other` stands now. Every game begins with the empty board, so
/// that does not count.
fn passes_through(game: &Game, other: &Game) -> bool {
    let wanted = layout(other);
    let mut positions = (1..=game.history().len()).map(|plies| game.rewound(plies));
    positions.any(|position| layout(&position) == wanted)
}

/// Each piece, as one of the game's two kinds.
type Layout = Vec<(Square, bool)>;

/// The same for a position and for all its mirror images and rotations.
fn layout(game: &Game) -> Option<Layout> {
    const MIRROR: u8 = 1;
    const FLIP: u8 = 2;
    const TRANSPOSE: u8 = 4;
    let board = game.board();
    let image = |symmetry: u8, swaps_kinds: bool| {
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
    };
    let symmetries =
        if board.shape == Shape::Rack { 0..=MIRROR } else { 0..=MIRROR | FLIP | TRANSPOSE };
    // Where both players write X or O, the two letters are interchangeable.
    let may_swap = board.letters().contains(&Letter::X);
    symmetries.flat_map(|symmetry| [image(symmetry, false), image(symmetry, may_swap)]).min()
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
    fn a_slow_duel_withholds_only_games_through_its_position() {
        for (variant, present, other, expected) in [
            ("classic", "", "b2 a1", false),
            ("classic", "a1", "c3 b2", true),
            ("classic", "a1", "b2 a1", false),
            ("classic", "a1 b1", "a1", false),
            ("classic", "a1 b1", "c3 c2 b2 a1", true),
            ("classic", "a1 b1", "b1 a1", false),
            ("classic", "a1 b2 c2", "c2 b2 a1", true),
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
