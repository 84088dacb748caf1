//! The registry: one row per game.

use std::fmt;

use super::{
    BadNotation, Game, Move, Position, ReplayError, connect4::Connect4, lines::Lines, sos::Sos,
    ultimate::Ultimate, vanishing::Vanishing, wild::Wild,
};

struct Row {
    /// Stored with every game and typed by people, so it never changes.
    id: &'static str,
    /// Built while compiling, so a board that the rules cannot hold fails the build.
    start: Position,
}

const REGISTRY: &[Row] = &[
    Row { id: "classic", start: Position::Lines(Lines::new(3, false)) },
    Row { id: "4x4", start: Position::Lines(Lines::new(4, false)) },
    Row { id: "5x5", start: Position::Lines(Lines::new(5, false)) },
    Row { id: "misere", start: Position::Lines(Lines::new(3, true)) },
    Row { id: "vanishing", start: Position::Vanishing(Vanishing::START) },
    Row { id: "wild", start: Position::Wild(Wild::START) },
    Row { id: "sos3", start: Position::Sos(Sos::new(3)) },
    Row { id: "sos4", start: Position::Sos(Sos::new(4)) },
    Row { id: "sos5", start: Position::Sos(Sos::new(5)) },
    Row { id: "ultimate", start: Position::Ultimate(Ultimate::START) },
    Row { id: "connect4", start: Position::Connect4(Connect4::START) },
];

/// One of the games on offer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant(u8);

impl Variant {
    /// Three in a row on a 3×3 board.
    pub const CLASSIC: Self = Self(0);

    /// Every game, in the order in which they are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..REGISTRY.len() as u8).map(Self)
    }

    /// The game with this id, in any letter case.
    pub fn by_id(id: &str) -> Option<Self> {
        Self::all().find(|variant| variant.id().eq_ignore_ascii_case(id))
    }

    /// The name used in commands and storage, such as `classic` or `sos4`.
    pub fn id(self) -> &'static str {
        REGISTRY[usize::from(self.0)].id
    }

    /// Whether the first player is known to win by force.
    pub fn first_player_wins(self) -> bool {
        let start = &REGISTRY[usize::from(self.0)].start;
        matches!(start, Position::Vanishing(_) | Position::Wild(_) | Position::Connect4(_))
    }

    /// A game in which nobody has moved.
    pub fn start(self) -> Game {
        Game::new(self, REGISTRY[usize::from(self.0)].start.clone())
    }

    /// The game after `moves`, which are separated by white space.
    ///
    /// # Errors
    /// Names the first move that is unreadable or illegal.
    pub fn replay(self, moves: &str) -> Result<Game, ReplayError> {
        self.replay_with(moves, |_, text| text.parse())
    }

    /// Like [`replay`](Self::replay), for moves as [`Game::read_move`] reads them.
    pub(crate) fn replay_typed(self, moves: &str) -> Result<Game, ReplayError> {
        self.replay_with(moves, Game::read_move)
    }

    fn replay_with(
        self,
        moves: &str,
        read: fn(&Game, &str) -> Result<Move, BadNotation>,
    ) -> Result<Game, ReplayError> {
        let mut game = self.start();
        for (number, text) in (1..).zip(moves.split_whitespace()) {
            let mv = read(&game, text).map_err(|why| ReplayError::Unreadable { number, why })?;
            game.play(mv).map_err(|why| ReplayError::Illegal { number, mv, why })?;
        }
        Ok(game)
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
