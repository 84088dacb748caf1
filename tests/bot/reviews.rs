//! Stepping through a finished game, and retrying its mistakes.

use serde_json::json;

use crate::{scene::*, steps::*};

#[tokio::test]
async fn a_review_opens_at_the_deciding_move_and_its_steps_are_not_heavy_jobs() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel(scene.here).await, "5 1 9 3 4 2").await;
    let opened = scene.review(EVE, &over).await;
    assert_private(
        &opened,
        &format!("Move 5: {} played square 4, and missed the block", ANN.mention()),
    );
    let last = scene.press(EVE, &opened, "Next").await;
    assert!(!last.has_button("Next"));
    assert_has(&last.text, "worth a look: 5");

    // With the one above, this is more steps than the limit on heavy jobs would allow.
    let mut step = last;
    for number in (1..=5).rev() {
        let answer = scene.try_press(EVE, &step, "Previous").await.unwrap();
        assert_eq!((answer.kind, answer.message.id), (7, opened.id));
        assert_has(&answer.message.text, &format!("Move {number}"));
        assert!(answer.message.file.is_some() && answer.message.file != step.file);
        step = answer.message;
    }
    assert!(!step.has_button("Previous"));

    scene.crash_and_restart().await;
    scene.until_text(&scene.press(EVE, &step, "Next").await, "Move 2: ").await;
    scene.end(&[]).await;
}

#[tokio::test]
async fn giving_up_a_position_that_was_not_lost_is_not_flawless() {
    let mut scene = Scene::new().await;
    let drawn = scene.play(scene.duel(scene.here).await, "5 1 9 3 2 8 4 6 7").await;
    assert_private(&scene.review(EVE, &drawn).await, "Well played");
    let called_off = scene.resign(BOB, &scene.play(scene.duel(scene.here).await, "5").await).await;
    assert!(!scene.review(EVE, &called_off).await.text.contains("Well played"));
    let resigned = scene.resign(BOB, &scene.play(scene.duel(scene.here).await, "5 1").await).await;
    let idle = scene.play(scene.duel(scene.here).await, "5 1").await;
    scene.restart_with_clocks(1).await;
    let timed_out = scene.until_text(&idle, "ran out of time").await;
    for (over, loser) in [(resigned, BOB), (timed_out, ANN)] {
        let review = scene.review(EVE, &over).await;
        assert_private(&review, &format!("{} still had a chance", loser.mention()));
        assert!(!review.text.contains("Well played"));
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_review_of_four_in_a_row_names_columns() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel_of("connect4", scene.here).await, "4 1 4 1 4 1 7 1").await;
    let review = scene.review(EVE, &over).await;
    assert_private(&review, &format!("Move 7: {} played column 7, but column 4", ANN.mention()));
    assert_private(&scene.press(EVE, &review, "Next").await, "played column 1");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_step_whose_picture_is_refused_is_shown_as_text() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel(scene.here).await, "5 1 9 3 4 2").await;
    let review = scene.review(EVE, &over).await;
    scene.world().faults.add("/callback", Fault::Refuse(413, 40005), 1);
    let step = scene.press(EVE, &review, "Next").await;
    assert!(step.file.is_none() && step.text.contains("[O]|[O]|[O]"), "{}", step.text);
    scene.end(&[]).await;
}

/// Bob's moves 2 and 4 are mistakes: the first loses, and the second misses a block.
const TWO_MISTAKES: &str = "1 3 7 2 4";

async fn own_puzzle(scene: &Scene, by: Person) -> Message {
    scene.slash(by, scene.here, "puzzle", json!({ "mine": true })).await
}

#[tokio::test]
async fn retry_goes_through_the_players_own_mistakes_with_the_answer_hidden() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel(scene.here).await, TWO_MISTAKES).await;
    for blameless in [ANN, EVE] {
        assert!(!scene.review(blameless, &over).await.has_button("Retry"));
    }
    let first = scene.press(BOB, &scene.review(BOB, &over).await, "Retry").await;
    assert_private(&first, "You played square 3 here. Can you find a better move (⭕)");
    assert!(!first.text.contains("square 5") && mark_count(&first) == 1);
    let solved = scene.press(BOB, &first, "5").await;
    assert_private(&solved, "Solved");

    let second = scene.press(BOB, &solved, "Next").await;
    let missed = scene.press(BOB, &second, "9").await;
    assert_private(&missed, "Not square 9: your opponent would answer with square 4");
    assert_has(&missed.text, "|[X]| . | . |");
    assert_eq!(scene.press(BOB, &missed, "Retry").await.text, second.text);
    let solution = scene.press(BOB, &missed, "Solution").await;
    assert_private(&solution, "The move to find was square 4");
    let done = scene.press(BOB, &solution, "Next").await;
    assert_private(&scene.press(BOB, &done, "Practice").await, "Practice puzzle");

    let forged = scene.send_press(ANN, &over, &first.free_squares()[0].custom_id).await.unwrap();
    assert_private(&forged.message, "puzzle is closed");
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_missed_position_comes_back_a_day_later_and_a_solved_one_does_not() {
    let mut scene = Scene::new().await;
    assert!(own_puzzle(&scene, BOB).await.has_button("Practice"));
    scene.play(scene.duel(scene.here).await, "5 2 1 9 7 4 3").await;
    scene.play(scene.duel(scene.here).await, TWO_MISTAKES).await;
    let first = own_puzzle(&scene, BOB).await;
    assert_private(&first, "You played square 3");
    let again = scene.press(BOB, &scene.press(BOB, &first, "9").await, "Retry").await;
    let second = scene.press(BOB, &scene.press(BOB, &again, "5").await, "Next").await;
    let older = scene.press(BOB, &scene.press(BOB, &second, "4").await, "Next").await;
    assert_private(&older, "Classic, move 2");
    let none = scene.press(BOB, &scene.press(BOB, &older, "1").await, "Next").await;
    assert_private(&none, "can't find a mistake");

    // Neither a restart nor newer games make it forgotten.
    scene.crash_and_restart().await;
    scene.sql("UPDATE retries SET due_at = due_at - 86400000; DELETE FROM results").await;
    let back = own_puzzle(&scene, BOB).await;
    assert_eq!(back.text, first.text);
    let none = scene.press(BOB, &scene.press(BOB, &back, "5").await, "Next").await;
    assert_private(&none, "can't find a mistake");

    let data = export(&scene, BOB).await;
    assert_eq!((data["retries"].as_array().unwrap().len(), &data["attempts"]), (3, &json!([])));
    erase(&scene, BOB).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM retries").await, 0);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_search_of_ones_own_games_is_a_heavy_job() {
    let mut scene = Scene::new().await;
    let answers = futures_util::future::join_all([(); 6].map(|()| own_puzzle(&scene, ANN))).await;
    assert_eq!(answers.iter().filter(|answer| answer.text.contains("a lot at once")).count(), 1);
    scene.end(&[]).await;
}
