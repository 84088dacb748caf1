use super::{attempt::AttemptError, *};
use crate::{
    ai::puzzle::{self, ALLOWANCE, Verdict},
    model::Time,
    rules::{IllegalMove, Move},
};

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
    let tried = String::from_iter(attempt.tried().iter().map(|mv| format!("{mv} ")));
    assert_eq!(restored.unwrap().knowing(&tried, attempt.proven_turns()).as_ref(), Some(&*attempt));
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
    moves
        .find(|&mv| !attempt.tried().contains(&mv) && verdict(attempt, mv) == Verdict::Wrong)
        .unwrap()
}

#[test]
fn a_puzzle_of_each_game_is_solved_in_its_turns_after_two_misses() {
    for (variant, seed) in puzzle::practice_games().flat_map(|of| [(of, 1), (of, 2)]) {
        let id = PuzzleId::Practice(puzzle::pick_practice(Some(variant), &[], seed).unwrap());
        let mut attempt = Attempt::new(id).unwrap();
        let miss = wrong(&attempt);
        play(&mut attempt, miss);
        let other = wrong(&attempt);
        play(&mut attempt, other);
        let mut turns = 0;
        while attempt.status() == Status::Open {
            turns = attempt.turns() * ALLOWANCE - attempt.turns_left() + 1;
            assert_eq!(attempt.turns_needed(), attempt.turns() + 1 - turns, "{id:?}");
            assert!(!attempt.is_slower());
            let mv = right(&attempt);
            play(&mut attempt, mv);
            assert_eq!(attempt.tried(), []);
        }
        assert_eq!((attempt.status(), turns), (Status::Solved, attempt.turns()), "{id:?}");
        check_refused(&attempt, miss, Verdict::Wrong, AttemptError::Finished);
    }
}

#[test]
fn a_miss_leaves_the_position_and_the_third_ends_the_attempt() {
    let mut attempt = Attempt::new(ID).unwrap();
    let start = attempt.clone();
    for (misses, status) in [(1, Status::Open), (2, Status::Open), (3, Status::Failed)] {
        let miss = wrong(&attempt);
        play(&mut attempt, miss);
        // The same miss again costs nothing.
        attempt.apply(miss, Verdict::Wrong).ok();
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
        check_refused(
            &attempt,
            line[0],
            Verdict::Right { reply, turns: 1 },
            AttemptError::BadVerdict,
        );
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
    let streak = |today| Streak::new(&[(8, Status::Solved), (9, Status::Solved), (10, today)], 10);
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

#[test]
fn a_slower_win_is_right_and_counts_its_true_turns() {
    let leave_the_line = |day| {
        let mut attempt = Attempt::new(PuzzleId::Daily(day))?;
        let first = right(&attempt);
        play(&mut attempt, first);
        attempt.game().legal_moves().into_iter().find_map(|mv| {
            let mut after = attempt.clone();
            after.apply(mv, verdict(&attempt, mv)).unwrap();
            after.is_slower().then_some(after)
        })
    };
    let attempt = (20_808..20_900).step_by(7).find_map(leave_the_line).unwrap();
    let solution = puzzle::solution(attempt.game());
    assert_eq!(usize::from(attempt.turns_needed()), solution.len().div_ceil(2));
    assert!(attempt.turns_needed() + 2 > attempt.turns() && attempt.misses() == 0);
}
