//! `/puzzle`, Share, and the daily post.

use serde_json::json;
use tictactoe_bot::rules::{Move, Variant};

use crate::{scene::*, steps::*};

/// Today's puzzle, as the terminal reveals it.
pub struct Solution {
    /// The solver's moves, each with the count of moves before it.
    pub moves: Vec<(usize, Move)>,
    wrong: Vec<Move>,
}

impl Solution {
    pub async fn of_today(launcher: &Launcher) -> Self {
        let (_, listed) = launcher.run(&["puzzle", "--list", "1"], "").await;
        let fields: Vec<_> = listed.split('\t').collect();
        let mut game = Variant::by_id(fields[1]).unwrap().replay(fields[2]).unwrap();
        // Only one move is right, and there are at least four.
        for left_out in 0..4 {
            let mut wrong = game.legal_moves()[..4].to_vec();
            wrong.remove(left_out);
            let input = String::from_iter(wrong.iter().map(|mv| format!("{mv}\n")));
            let (_, output) = launcher.run(&["puzzle"], input).await;
            let Some((_, line)) = output.split_once("opponent's moves: ") else { continue };
            let solver = game.turn();
            let mut moves = Vec::new();
            for (step, label) in line.split_whitespace().enumerate() {
                let mut legal = game.legal_moves().into_iter();
                let mv = legal.find(|&mv| label_of(mv, fields[1]) == label).unwrap();
                moves.extend((game.turn() == solver).then_some((step, mv)));
                game.play(mv).unwrap();
            }
            return Self { moves, wrong };
        }
        panic!("no three moves are wrong");
    }
}

fn label_of(mv: Move, game: &str) -> String {
    let [column, row] = [0, 1].map(|at| mv.to_string().as_bytes()[at] - b"a1"[at]);
    match game {
        "connect4" => (column + 1).to_string(),
        "classic" => (row * 3 + column + 1).to_string(),
        _ => mv.to_string(),
    }
}

/// The puzzle and the step that its buttons carry.
pub fn puzzle_step(puzzle: &Message) -> (String, usize) {
    let parts: Vec<_> = puzzle.rows[0][0].custom_id.split(':').collect();
    (parts[..2].join(":"), parts[2].parse().unwrap())
}

/// Skips the first press of a move that takes two, so that it works for any day's game.
pub async fn try_move(scene: &Scene, by: Person, puzzle: &Message, mv: Move) -> Message {
    let (id, step) = puzzle_step(puzzle);
    scene.send_press(by, puzzle, &format!("{id}:{step}:move:{mv}")).await.unwrap().message
}

pub async fn open_puzzle(scene: &Scene, by: Person) -> Message {
    scene.slash(by, scene.here, "puzzle", json!({})).await
}

pub async fn solve(scene: &Scene, by: Person, solution: &Solution) -> Message {
    let mut puzzle = open_puzzle(scene, by).await;
    for &(_, mv) in &solution.moves {
        puzzle = try_move(scene, by, &puzzle, mv).await;
    }
    puzzle
}

pub async fn set_puzzle_channel(scene: &Scene, place: Place) -> Message {
    let options = json!({ "puzzle_channel": { "channel": place.channel } });
    scene.slash(ORGANISER, place, "settings", options).await
}

#[tokio::test]
async fn an_attempt_survives_a_kill_counts_once_and_is_shared_once() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        let solution = Solution::of_today(&scene.launcher).await;
        let first = open_puzzle(&scene, ANN).await;
        assert_private(&first, "Puzzle #");
        assert_has(&first.text, "The next puzzle comes <t:");
        assert_eq!(open_puzzle(&scene, BOB).await.text, first.text);
        assert_has(&try_move(&scene, ANN, &first, solution.wrong[0]).await.text, "Misses: 1 of 3");

        scene.crash_and_restart().await;
        assert_has(&try_move(&scene, ANN, &first, solution.wrong[0]).await.text, "Misses: 1 of 3");
        let again = try_move(&scene, ANN, &open_puzzle(&scene, ANN).await, solution.wrong[0]).await;
        assert_has(&again.text, "Misses: 1 of 3 · Tried: ");
        assert_eq!(again.buttons().filter(|button| button.emoji["name"] == "🚫").count(), 1);
        assert_has(&solve(&scene, ANN, &solution).await.text, "Solved!");
        let solved = open_puzzle(&scene, ANN).await;
        assert_private(&solved, "Solved!");
        assert_has(&scene.slash(ANN, scene.channel(), "stats", json!({})).await.text, "streak: 1");

        let line = scene.press(ANN, &solved, "Share").await;
        let name = scene.world().name(ANN);
        let (_, rest) = line.text.split_once('\n').unwrap();
        assert_eq!(rest, format!("{name} ❌✅\nPuzzle streak: 1 (best 1)"));
        assert!(line.file.is_none() && labels(&line) == ["Solve"]);
        assert_eq!(scene.press(BOB, &line, "Solve").await.text, first.text);
        assert_private(&scene.press(ANN, &solved, "Share").await, "already shared");
        assert_eq!(scene.world().public_messages(scene.here), [line]);
        assert!(scene.world().pings.is_empty());
        scene.end(&[]).await;
    })
    .await;
}

#[tokio::test]
async fn three_misses_show_the_solution_and_erasure_takes_the_attempt() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        let solution = Solution::of_today(&scene.launcher).await;
        let mut puzzle = open_puzzle(&scene, ANN).await;
        for &wrong in &solution.wrong {
            assert!(!puzzle.text.contains("how it goes"));
            puzzle = try_move(&scene, ANN, &puzzle, wrong).await;
        }
        assert_private(&puzzle, "how it goes, move 1 of ");
        let mut step = puzzle.clone();
        while step.has_button("Next") {
            let next = scene.press(ANN, &step, "Next").await;
            assert!(
                next.file != step.file
                    || next.text.split("```").nth(1) != step.text.split("```").nth(1)
            );
            step = next;
        }
        assert_has(&step.text, &format!("move {0} of {0}", solution.moves.last().unwrap().0 + 1));
        assert_has(&scene.press(ANN, &puzzle, "Share").await.text, " ❌❌❌\nPuzzle streak: 0");
        assert_eq!(export(&scene, ANN).await["attempts"][0]["misses"], 3);
        assert_private(&scene.press(ANN, &step, "Practice").await, "Practice puzzle");
        erase(&scene, ANN).await;
        assert_eq!(export(&scene, ANN).await["attempts"], json!([]));
        assert_private(&scene.press(ANN, &puzzle, "Share").await, "puzzle is closed");
        scene.end(&[]).await;
    })
    .await;
}

#[tokio::test]
async fn the_third_miss_ends_the_streak_at_once() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        let solution = Solution::of_today(&scene.launcher).await;
        solve(&scene, ANN, &solution).await;
        scene.sql("UPDATE attempts SET puzzle = puzzle - 1").await;
        let mut puzzle = open_puzzle(&scene, ANN).await;
        for &wrong in &solution.wrong {
            assert_has(&scene.slash(ANN, scene.here, "stats", json!({})).await.text, "streak: 1");
            puzzle = try_move(&scene, ANN, &puzzle, wrong).await;
        }
        assert_has(
            &scene.slash(ANN, scene.here, "stats", json!({})).await.text,
            "streak: 0 (best 1)",
        );
        assert_has(&scene.press(ANN, &puzzle, "Share").await.text, "streak: 0");
        scene.end(&[]).await;
    })
    .await;
}

#[tokio::test]
async fn practice_is_of_the_game_asked_for_and_counts_for_nothing() {
    let mut scene = Scene::new().await;
    let options = json!({ "practice": true, "game": "classic" });
    let mut puzzle = scene.slash(ANN, scene.here, "puzzle", options).await;
    assert_private(&puzzle, "Practice puzzle: Classic");
    let first = puzzle_step(&puzzle).0;
    while !puzzle.has_button("Next") && !puzzle.has_button("Practice") {
        let mark = puzzle.grid().into_iter().find(|button| button.label == "X").unwrap();
        assert_private(&scene.press(ANN, &puzzle, &mark.label).await, "That square is taken");
        let untried = puzzle.free_squares().into_iter().find(|button| button.emoji.is_null());
        puzzle = scene.press(ANN, &puzzle, &untried.unwrap().label).await;
    }
    assert!(!puzzle.has_button("Share"));
    let label = if puzzle.has_button("Practice") { "Practice" } else { "Next" };
    let next = scene.press(ANN, &puzzle, label).await;
    assert_ne!(puzzle_step(&next).0, first);
    assert_private(&next, "Practice puzzle: Classic");
    assert_eq!(puzzle_step(&next).1, 0);
    assert_eq!(puzzle_step(&open_puzzle(&scene, ANN).await).1, 0);
    assert!(!scene.slash(ANN, scene.here, "stats", json!({})).await.text.contains("streak"));
    scene.end(&[]).await;
}

#[tokio::test]
async fn the_daily_post_is_refused_where_it_cannot_go_and_comes_once_where_it_can() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        let mute = scene.place(|place| place.permissions &= !permission::SEND);
        assert_private(&set_puzzle_channel(&scene, mute).await, "Nothing changed");

        let solution = Solution::of_today(&scene.launcher).await;
        solve(&scene, ANN, &solution).await;
        open_puzzle(&scene, BOB).await;
        scene.sql("UPDATE attempts SET puzzle = puzzle - 1").await;
        assert_private(&set_puzzle_channel(&scene, scene.here).await, "Saved");
        let post = until_post(&scene, scene.here, "Puzzle #").await;
        assert!(post.file.as_ref().is_some_and(|file| file.starts_with(b"\x89PNG")));
        assert!(post.text.ends_with(&format!("Solved yesterday by: {}", scene.world().name(ANN))));

        scene.bot.stop().await;
        scene.world().nonces.clear();
        scene.bot = scene.launcher.start().await;
        assert_private(&scene.press(BOB, &post, "Solve").await, "whatever your opponent does");
        // Another server's post shows that the new process has looked for what is due.
        let plain = scene.place(|place| place.permissions &= !permission::ATTACH);
        set_puzzle_channel(&scene, plain).await;
        assert!(until_post(&scene, plain, "Puzzle #").await.file.is_none());
        scene.end(&["forbidden"]).await;
        assert_eq!(scene.world().public_messages(scene.here), [post]);
        assert!(scene.world().pings.is_empty());
    })
    .await;
}

#[tokio::test]
async fn a_restore_does_not_repeat_the_days_post() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        set_puzzle_channel(&scene, scene.here).await;
        let post = until_post(&scene, scene.here, "Puzzle #").await;
        scene.bot.stop().await;
        scene.sql("UPDATE settings SET puzzle_day = puzzle_day - 1").await;
        for command in ["backup", "restore"] {
            assert_eq!(scene.launcher.run(&[command, "yesterday.db"], "").await.0, 0);
        }
        scene.world().nonces.clear();
        scene.bot = scene.launcher.start().await;
        let other = scene.channel();
        set_puzzle_channel(&scene, other).await;
        until_post(&scene, other, "Puzzle #").await;
        scene.end(&[]).await;
        assert_eq!(scene.world().public_messages(scene.here), [post]);
    })
    .await;
}

#[tokio::test]
async fn a_weeks_first_post_names_the_best_of_the_last() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        scene.play(scene.duel(scene.here).await, "7 4 8 5 9").await;
        scene.sql("UPDATE results SET ended_at = ended_at - 7 * 86400000").await;
        set_puzzle_channel(&scene, scene.here).await;
        let post = until_post(&scene, scene.here, "Last week's best at Classic").await;
        let [ann, bob] = [ANN, BOB].map(|person| scene.world().name(person));
        assert_has(&post.text, &format!("🥇 {ann} **1**\n🥈 {bob} **0**"));
        let options = json!({ "period": "last_week" });
        assert_has(&scene.slash(BOB, scene.here, "leaderboard", options).await.text, "2 of 2");
        scene.end(&[]).await;
    })
    .await;
}
