//! Stepping through a finished game.

use crate::scene::*;

#[tokio::test]
async fn a_review_opens_at_the_deciding_move_and_its_steps_are_not_heavy_jobs() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel(scene.here).await, "5 1 9 3 4 2").await;
    let opened = scene.review(EVE, &over).await;
    assert_private(&opened, &format!("Move 5, {}: Square 4 missed a block", ANN.mention()));
    let last = scene.press(EVE, &opened, "Next").await;
    assert!(!last.has_button("Next"));
    assert_has(&last.text, "by move: 5.");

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
    assert_private(&scene.review(EVE, &drawn).await, "Flawless");
    let called_off = scene.resign(BOB, &scene.play(scene.duel(scene.here).await, "5").await).await;
    assert!(!scene.review(EVE, &called_off).await.text.contains("Flawless"));
    let resigned = scene.resign(BOB, &scene.play(scene.duel(scene.here).await, "5 1").await).await;
    let idle = scene.play(scene.duel(scene.here).await, "5 1").await;
    scene.restart_with_clocks(1).await;
    let timed_out = scene.until_text(&idle, "ran out of time").await;
    for (over, loser) in [(resigned, BOB), (timed_out, ANN)] {
        let review = scene.review(EVE, &over).await;
        assert_private(&review, &format!("not lost for {}", loser.mention()));
        assert!(!review.text.contains("Flawless"));
    }
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_review_of_four_in_a_row_names_columns() {
    let mut scene = Scene::new().await;
    let over = scene.play(scene.duel_of("connect4", scene.here).await, "4 1 4 1 4 1 7 1").await;
    let review = scene.review(EVE, &over).await;
    assert_private(&review, &format!("Move 7, {}: Column 7 missed a win. Column 4", ANN.mention()));
    assert_private(&scene.press(EVE, &review, "Next").await, "played Column 1");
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
