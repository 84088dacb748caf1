//! Attempts at the daily puzzle, from day to day.

use super::*;
use crate::{
    ai::puzzle::{Verdict, judge, solution},
    model::puzzle::{Attempt, Progress, Shown, Status},
    rules::Move,
};

fn moves(attempt: &Attempt, are_right: bool) -> impl Iterator<Item = Move> {
    attempt.game().legal_moves().into_iter().filter(move |&mv| {
        judge(attempt.game(), mv, attempt.turns_left())
            .is_some_and(|verdict| (verdict != Verdict::Wrong) == are_right)
    })
}

async fn today(app: &App) -> Progress {
    app.puzzles.daily(ANN, Some(GUILD), None).await.unwrap()
}

async fn play(app: &App, attempt: &Attempt, mv: Move) -> Progress {
    app.puzzles.play(ANN, attempt.id(), attempt.step(), mv).await.unwrap()
}

async fn solve(app: &App, mut progress: Progress) -> Progress {
    while progress.attempt.status() == Status::Open {
        progress = play(app, &progress.attempt, solution(progress.attempt.game())[0]).await;
    }
    assert_eq!((progress.attempt.status(), progress.attempt.misses()), (Status::Solved, 0));
    progress
}

#[tokio::test(start_paused = true)]
async fn a_week_of_puzzles_with_a_missed_day() {
    let world = World::new().await;
    let mut streaks = Vec::new();
    for day in MONDAY..MONDAY + 7 {
        let app = world.start().await.app;
        if day != MONDAY + 4 {
            let solved = solve(&app, today(&app).await).await;
            assert_eq!(today(&app).await.attempt, solved.attempt);
        }
        let solvers = app.puzzles.solvers(Some(GUILD), day).await.unwrap();
        let streak = app.puzzles.streak(ANN).await.unwrap();
        streaks.push((solvers.len(), streak.current, streak.best));
        world.pass(DAY);
    }
    // On the day that is missed, the streak could still be saved.
    let expected = [(1, 1, 1), (1, 2, 2), (1, 3, 3), (1, 4, 4), (0, 4, 4), (1, 1, 4), (1, 2, 4)];
    assert_eq!(streaks, expected);
}

#[tokio::test(start_paused = true)]
async fn an_attempt_can_be_finished_after_midnight_but_not_begun() {
    let world = World::new().await;
    let app = world.start().await.app;
    let begun = today(&app).await.attempt;
    let begun = play(&app, &begun, solution(begun.game())[0]).await.attempt;
    world.pass(DAY);
    let app = world.start().await.app;
    let resumed = app.puzzles.daily(ANN, Some(GUILD), Some(MONDAY)).await.unwrap();
    assert_eq!(resumed.attempt, begun);
    assert_eq!(solve(&app, resumed).await.streak.current, 1);
    assert_eq!(solve(&app, today(&app).await).await.streak.current, 2);
    let late = app.puzzles.daily(BOB, Some(GUILD), Some(MONDAY)).await.unwrap();
    assert_eq!(late.attempt.id().key(), Some(MONDAY + 1));
}

#[tokio::test(start_paused = true)]
async fn a_winning_move_that_is_not_the_solvers_own_is_accepted() {
    let world = World::new().await;
    let app = world.start().await.app;
    let mut attempt = today(&app).await.attempt;
    let other = loop {
        let best = solution(attempt.game())[0];
        if let Some(other) = moves(&attempt, true).find(|&mv| mv != best) {
            break other;
        }
        if play(&app, &attempt, best).await.attempt.status() == Status::Solved {
            world.pass(DAY);
            assert!(world.now().day() < MONDAY + 14, "no puzzle has a second winning move");
        }
        attempt = today(&app).await.attempt;
    };
    let progress = play(&app, &attempt, other).await;
    assert!(progress.attempt.step() > attempt.step());
    solve(&app, progress).await;
}

#[tokio::test(start_paused = true)]
async fn three_misses_end_the_days_attempt_and_a_double_press_is_one_miss() {
    let world = World::new().await;
    let app = world.start().await.app;
    let start = today(&app).await.attempt;
    for (misses, wrong) in (1..=3).zip(moves(&start, false)) {
        let before = today(&app).await;
        assert_eq!(before.shown, Shown::Task);
        tokio::join!(play(&app, &before.attempt, wrong), play(&app, &before.attempt, wrong));
        let after = today(&app).await.attempt;
        assert_eq!((after.misses(), after.game()), (misses, start.game()));
    }
    let failed = today(&app).await;
    assert_eq!((failed.attempt.status(), failed.streak.best), (Status::Failed, 0));
    assert_eq!(
        play(&app, &failed.attempt, solution(start.game())[0]).await.attempt,
        failed.attempt
    );
}

#[tokio::test(start_paused = true)]
async fn an_attempt_cannot_be_kept_to_mend_a_streak_later() {
    let world = World::new().await;
    let app = world.start().await.app;
    let attempt = today(&app).await.attempt;
    world.pass(2 * DAY);
    let played = app.puzzles.play(ANN, attempt.id(), 0, solution(attempt.game())[0]).await;
    assert_eq!(played.err(), Some(Error::UnknownPuzzle));
}
