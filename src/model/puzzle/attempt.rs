//! One person's attempt at a puzzle, as a state machine.

use super::{OwnPosition, PuzzleId};
use crate::{
    ai::puzzle::{ALLOWANCE, Puzzle, Verdict},
    model::{Mark, Match, UserId},
    rules::{Game, IllegalMove, Move, Outcome, Seat},
};

/// This many misses end an attempt.
pub const MOST_MISSES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Open,
    Solved,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AttemptError {
    #[error("the attempt is over")]
    Finished,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the verdict does not fit the move")]
    BadVerdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    id: PuzzleId,
    game: Game,
    /// How many of the game's moves lead to the puzzle.
    start: usize,
    seat: Seat,
    turns: u8,
    /// The fewest turns that the win still takes. Unknown where an older release played the last move.
    turns_needed: Option<u8>,
    misses: u8,
    /// The misses in the present position.
    tried: Vec<Move>,
    first_mark: Mark,
    /// What the solver played here in their own game.
    mistake: Option<Move>,
}

impl Attempt {
    pub fn new(id: PuzzleId) -> Option<Self> {
        let Puzzle { game, turns } = id.puzzle()?;
        Some(Self::at(id, game, turns))
    }

    /// `None` unless `state` is over, and it was `user`'s move there.
    pub fn own(at: OwnPosition, state: &Match, user: UserId) -> Option<Self> {
        let &(seat, played) = state.game.history().get(at.ply)?;
        (state.end().is_some() && state.side_of(user) == Some(state.side_at(seat))).then(|| Self {
            first_mark: state.mark(state.side_at(Seat::First)),
            mistake: Some(played),
            ..Self::at(PuzzleId::Own(at), state.game.rewound(at.ply), 1)
        })
    }

    fn at(id: PuzzleId, game: Game, turns: u8) -> Self {
        let start = game.history().len();
        Self {
            id,
            start,
            seat: game.turn(),
            game,
            turns,
            turns_needed: None,
            misses: 0,
            tried: Vec::new(),
            first_mark: Mark::X,
            mistake: None,
        }
    }

    pub fn first_mark(&self) -> Mark {
        self.first_mark
    }

    pub fn mistake(&self) -> Option<Move> {
        self.mistake
    }

    /// The attempt that gave these [`played`](Self::played) and [`misses`](Self::misses). The moves
    /// are checked against the rules, but not judged again.
    pub fn restore(id: PuzzleId, played: &str, misses: u8) -> Option<Self> {
        let mut attempt = Self { misses, ..Self::new(id)? };
        for text in played.split_whitespace() {
            attempt.game.play(text.parse().ok()?).ok()?;
        }
        attempt.is_possible().then_some(attempt)
    }

    /// The same, with what it knew of its present position.
    pub fn knowing(self, tried: &str, turns_needed: Option<u8>) -> Option<Self> {
        let tried = tried.split_whitespace().map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        Some(Self { tried, turns_needed, ..self })
    }

    pub fn id(&self) -> PuzzleId {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The solver's seat.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The turns that the puzzle states.
    pub fn turns(&self) -> u8 {
        self.turns
    }

    /// The turns that the solver may still take, the present one included.
    pub fn turns_left(&self) -> u8 {
        (self.turns * ALLOWANCE).saturating_sub(self.turns_taken())
    }

    fn turns_taken(&self) -> u8 {
        let turns = self.moves().chunk_by(|a, b| a.0 == b.0);
        turns.filter(|turn| turn[0].0 != self.seat).count() as u8
    }

    /// The turns to a win from here, the present one included.
    pub fn turns_needed(&self) -> u8 {
        let at_most = if self.moves().is_empty() { self.turns } else { self.turns_left() };
        self.turns_needed.unwrap_or(at_most)
    }

    /// The same, as the last right move proved it.
    pub fn proven_turns(&self) -> Option<u8> {
        self.turns_needed
    }

    /// Whether the solver has left the quickest line.
    pub fn is_slower(&self) -> bool {
        self.turns_needed.is_some_and(|needed| needed + self.turns_taken() > self.turns)
    }

    pub fn tried(&self) -> &[Move] {
        &self.tried
    }

    pub fn misses(&self) -> u8 {
        self.misses
    }

    /// Both sides' moves since the puzzle's position.
    pub fn played(&self) -> String {
        Vec::from_iter(self.moves().iter().map(|(_, mv)| mv.to_string())).join(" ")
    }

    /// Grows with each change, and is the same after a restore.
    pub fn step(&self) -> u32 {
        self.moves().len() as u32 + u32::from(self.misses)
    }

    pub fn status(&self) -> Status {
        match self.game.outcome() {
            _ if self.mistake.is_some() && !self.moves().is_empty() => Status::Solved,
            Some(_) => Status::Solved,
            None if self.misses >= MOST_MISSES => Status::Failed,
            None => Status::Open,
        }
    }

    /// Plays a right move and its reply, or counts a miss unless it was tried before. `Err` means that nothing changed.
    pub fn apply(&mut self, mv: Move, verdict: Verdict) -> Result<(), AttemptError> {
        if self.status() != Status::Open {
            return Err(AttemptError::Finished);
        }
        let mut next = self.clone();
        next.game.play(mv)?;
        let Verdict::Right { reply, turns } = verdict else {
            if !self.tried.contains(&mv) {
                self.tried.push(mv);
                self.misses += 1;
            }
            return Ok(());
        };
        next.tried.clear();
        next.turns_needed = Some(turns);
        for mv in reply {
            if next.game.turn() == self.seat || next.game.play(mv).is_err() {
                return Err(AttemptError::BadVerdict);
            }
        }
        if !next.is_possible() {
            return Err(AttemptError::BadVerdict);
        }
        *self = next;
        Ok(())
    }

    fn moves(&self) -> &[(Seat, Move)] {
        &self.game.history()[self.start..]
    }

    /// Right moves in a set puzzle always leave the solver either the winner or with a turn to take.
    fn is_possible(&self) -> bool {
        match self.game.outcome() {
            _ if self.mistake.is_some() => true,
            Some(outcome) => outcome == Outcome::Won(self.seat) && self.misses < MOST_MISSES,
            None => {
                self.game.turn() == self.seat && self.turns_left() > 0 && self.misses <= MOST_MISSES
            }
        }
    }
}
