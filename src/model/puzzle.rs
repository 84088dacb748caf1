//! One person's attempt at a puzzle, and their run of solved days.

use std::collections::BTreeSet;

use strum::{EnumString, IntoStaticStr};

use super::{GameId, Mark, Match, Time, UserId};
use crate::{
    ai::puzzle::{self, ALLOWANCE, Puzzle, Verdict},
    rules::{Game, IllegalMove, Move, Outcome, Seat},
};

/// This many misses end an attempt.
pub const MOST_MISSES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleId {
    /// By its UTC day, counted from 1970.
    Daily(i64),
    /// By its place in the pool.
    Practice(usize),
    Own(OwnPosition),
}

/// Where the solver made a mistake in a game of their own. It is solved by one move that is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OwnPosition {
    pub game: GameId,
    /// The count of moves before it.
    pub ply: usize,
    pub source: Source,
}

/// Where the next of someone's own positions comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    /// The same game.
    Review,
    /// Their recent games.
    Recent,
    /// Those of the same variant.
    Variant,
}

/// Whether a position of one's own that has been tried comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    At(Time),
    Never,
}

impl Recall {
    /// A right move just after a miss does not count, since the miss has shown the way.
    pub fn after(earlier: Option<Self>, is_right: bool, now: Time) -> Self {
        match earlier {
            _ if !is_right => Self::At(now.plus_seconds(86_400)),
            Some(Self::At(due)) if due > now => Self::At(due),
            _ => Self::Never,
        }
    }

    pub fn is_due(self, now: Time) -> bool {
        matches!(self, Self::At(due) if due <= now)
    }
}

impl PuzzleId {
    /// The number under which an attempt is stored. One at an own position takes one move, and is not.
    pub fn key(self) -> Option<i64> {
        match self {
            Self::Daily(day) => Some(day),
            Self::Practice(index) => Some(-1 - index as i64),
            Self::Own(_) => None,
        }
    }

    pub fn from_key(key: i64) -> Self {
        if key >= 0 { Self::Daily(key) } else { Self::Practice((-1 - key) as usize) }
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::Daily(day) => Some(puzzle::daily(day)),
            Self::Practice(index) => puzzle::practice(index),
            Self::Own(_) => None,
        }
    }
}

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
    misses: u8,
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
            misses: 0,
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
        let turns = self.moves().chunk_by(|a, b| a.0 == b.0);
        let answered = turns.filter(|turn| turn[0].0 != self.seat).count();
        usize::from(self.turns * ALLOWANCE).saturating_sub(answered) as u8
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

    /// Plays a right move and its reply, or counts a miss. `Err` means that nothing changed.
    pub fn apply(&mut self, mv: Move, verdict: Verdict) -> Result<(), AttemptError> {
        if self.status() != Status::Open {
            return Err(AttemptError::Finished);
        }
        let mut next = self.clone();
        next.game.play(mv)?;
        let Verdict::Right { reply } = verdict else {
            self.misses += 1;
            return Ok(());
        };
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

/// What an attempt's screen shows beside its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    Task,
    /// The move that has just been a miss.
    Miss(Move),
    /// The same in an own position, played out: the miss, then the opponent's reply.
    Punishment(Move, Vec<Move>),
    /// The first `step` moves of the way to the goal.
    Solution {
        line: Vec<Move>,
        step: usize,
    },
}

pub struct Progress {
    pub attempt: Attempt,
    pub shown: Shown,
    /// Only once a daily attempt is over.
    pub streak: Streak,
    pub today: i64,
}

impl Shown {
    /// After this verdict on `mv`.
    pub fn of(attempt: &Attempt, mv: Move, verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Right { .. } => Self::Task,
            Verdict::Wrong if attempt.mistake.is_none() => Self::Miss(mv),
            Verdict::Wrong => Self::Punishment(mv, Vec::new()),
            Verdict::Punished { reply } => Self::Punishment(mv, reply.clone()),
        }
    }

    /// The attempt's position, with these moves played on it.
    pub fn game(&self, attempt: &Attempt) -> Game {
        let moves = match self {
            Self::Task | Self::Miss(_) => Vec::new(),
            Self::Punishment(miss, reply) => [&[*miss], &reply[..]].concat(),
            Self::Solution { line, step } => line.iter().copied().take(*step).collect(),
        };
        let mut game = attempt.game.clone();
        moves.into_iter().try_for_each(|mv| game.play(mv)).ok();
        game
    }
}

/// Runs of days whose puzzles were all solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that reaches today or, unless today's has been failed, yesterday.
    pub current: u32,
    pub best: u32,
}

impl Streak {
    /// The days may come in any order. Those after `today` do not count.
    pub fn new(attempts: &[(i64, Status)], today: i64) -> Self {
        let solved =
            attempts.iter().filter(|&&(day, status)| day <= today && status == Status::Solved);
        let days = BTreeSet::from_iter(solved.map(|&(day, _)| day));
        let mut run = 0;
        let mut best = 0;
        let mut last = None;
        for day in days {
            run = if last.is_some_and(|last| day - 1 == last) { run + 1 } else { 1 };
            best = best.max(run);
            last = Some(day);
        }
        let alive = last.is_some_and(|last| today.abs_diff(last) <= 1)
            && !attempts.contains(&(today, Status::Failed));
        Self { current: if alive { run } else { 0 }, best }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: PuzzleId = PuzzleId::Daily(20_810);

    fn verdict(attempt: &Attempt, mv: Move) -> Verdict {
        puzzle::judge(attempt.game(), mv, attempt.turns_left()).unwrap()
    }

    /// Plays a move, and checks that the attempt has changed and can be stored.
    #[track_caller]
    fn play(attempt: &mut Attempt, mv: Move) {
        let step = attempt.step();
        attempt.apply(mv, verdict(attempt, mv)).unwrap();
        assert!(attempt.step() > step);
        let restored = Attempt::restore(attempt.id(), &attempt.played(), attempt.misses());
        assert_eq!(restored.as_ref(), Some(&*attempt));
    }

    #[track_caller]
    fn check_refused(attempt: &Attempt, mv: Move, verdict: Verdict, why: AttemptError) {
        let mut after = attempt.clone();
        assert_eq!(after.apply(mv, verdict), Err(why));
        assert_eq!(&after, attempt);
    }

    fn right(attempt: &Attempt) -> Move {
        puzzle::solution(attempt.game())[0]
    }

    fn wrong(attempt: &Attempt) -> Move {
        let mut moves = attempt.game().legal_moves().into_iter();
        moves.find(|&mv| verdict(attempt, mv) == Verdict::Wrong).unwrap()
    }

    #[test]
    fn a_puzzle_of_each_game_is_solved_in_its_turns_after_two_misses() {
        for (variant, seed) in puzzle::practice_games().flat_map(|of| [(of, 1), (of, 2)]) {
            let id = PuzzleId::Practice(puzzle::pick_practice(Some(variant), &[], seed).unwrap());
            let mut attempt = Attempt::new(id).unwrap();
            let miss = wrong(&attempt);
            play(&mut attempt, miss);
            play(&mut attempt, miss);
            let mut turns = 0;
            while attempt.status() == Status::Open {
                turns = attempt.turns() * ALLOWANCE - attempt.turns_left() + 1;
                let mv = right(&attempt);
                play(&mut attempt, mv);
            }
            assert_eq!((attempt.status(), turns), (Status::Solved, attempt.turns()), "{id:?}");
            check_refused(&attempt, miss, Verdict::Wrong, AttemptError::Finished);
        }
    }

    #[test]
    fn a_miss_leaves_the_position_and_the_third_ends_the_attempt() {
        let mut attempt = Attempt::new(ID).unwrap();
        let start = attempt.clone();
        let miss = wrong(&attempt);
        for (misses, status) in [(1, Status::Open), (2, Status::Open), (3, Status::Failed)] {
            play(&mut attempt, miss);
            assert_eq!((attempt.misses(), attempt.status()), (misses, status));
            assert_eq!((attempt.game(), attempt.turns_left()), (start.game(), start.turns() * 2));
        }
        let mv = right(&attempt);
        check_refused(&attempt, mv, verdict(&attempt, mv), AttemptError::Finished);
    }

    #[test]
    fn an_illegal_move_or_reply_changes_nothing() {
        let attempt = Attempt::new(ID).unwrap();
        let taken = attempt.game().history()[0].1;
        check_refused(&attempt, taken, verdict(&attempt, taken), IllegalMove::Taken.into());
        let line = puzzle::solution(attempt.game());
        for reply in [vec![], vec![taken], line[1..4].to_vec()] {
            check_refused(&attempt, line[0], Verdict::Right { reply }, AttemptError::BadVerdict);
        }
    }

    #[test]
    fn only_a_possible_attempt_is_restored() {
        let game = ID.puzzle().unwrap().game;
        let line = Vec::from_iter(puzzle::solution(&game).iter().map(Move::to_string));
        let whole = line.join(" ");
        let taken = game.history()[0].1.to_string();
        assert_eq!(Attempt::restore(ID, &whole, 2).unwrap().status(), Status::Solved);
        for (played, misses) in [("", 4), ("é", 0), (&taken, 0), (&line[0], 0), (&whole, 3)] {
            assert_eq!(Attempt::restore(ID, played, misses), None, "{played}, {misses}");
        }
        assert_eq!(Attempt::new(PuzzleId::Practice(usize::MAX)), None);
    }

    #[test]
    fn a_streak_ends_with_the_third_miss() {
        let streak =
            |today| Streak::new(&[(8, Status::Solved), (9, Status::Solved), (10, today)], 10);
        assert_eq!(streak(Status::Open), Streak { current: 2, best: 2 });
        assert_eq!(streak(Status::Failed), Streak { current: 0, best: 2 });
    }

    #[test]
    fn a_missed_position_comes_back_a_day_later_until_it_is_solved_unaided() {
        let tomorrow = Time::start_of_day(1);
        assert_eq!(Recall::after(None, true, Time(0)), Recall::Never);
        let missed = Recall::after(None, false, Time(0));
        assert!(!missed.is_due(Time(tomorrow.0 - 1)) && missed.is_due(tomorrow));
        assert_eq!(Recall::after(Some(missed), true, Time(1)), missed);
        assert_eq!(Recall::after(Some(missed), true, tomorrow), Recall::Never);
        assert_eq!(Recall::after(Some(Recall::Never), false, Time(0)), missed);
    }

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        for (solved, current, best) in [
            (&[][..], 0, 0),
            (&[10], 1, 1),
            (&[8, 9], 2, 2),
            (&[7, 8], 0, 2),
            (&[3, 4, 5, 9, 10], 2, 3),
            (&[10, 8, 9, 9], 3, 3),
            (&[i64::MIN, 10, 11, i64::MAX], 1, 1),
        ] {
            let streak =
                Streak::new(&Vec::from_iter(solved.iter().map(|&day| (day, Status::Solved))), 10);
            assert_eq!(streak, Streak { current, best }, "{solved:?}");
        }
    }
}
