//! `best_of`, and the leaderboards of a week and a month.

use serde_json::json;

use crate::{scene::*, steps::*};

const WIN: &str = "1 4 2 5 3";
const DRAW: &str = "5 1 3 7 4 6 8 2 9";

fn score(ann: u8, bob: u8, drawn: u8) -> String {
    let draws = if drawn > 0 { format!(" · Draws: {drawn}") } else { String::new() };
    format!("{} {ann}–{bob} ⭕ {}{draws}", ANN.mention(), BOB.mention())
}

async fn series(scene: &Scene, games: u8) -> Message {
    duel_with(scene, scene.here, json!({ "best_of": games })).await
}

/// Checks that nothing followed the last game.
async fn end_after(scene: &mut Scene, last: &Message, games: i64) {
    assert!(last.has_button("Play again"), "{}", last.text);
    scene.end(&[]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games").await, games);
}

#[tokio::test]
async fn the_players_take_turns_to_start_and_the_series_stops_once_it_is_decided() {
    let mut scene = Scene::new().await;
    let first = series(&scene, 3).await;
    assert_has(&first.text, "Game 1 of 3");
    let first = scene.play(first, WIN).await;
    assert!(!first.has_button("Play again"));
    scene.crash_and_restart().await;

    let second = board_after(&scene, scene.here, &first).await;
    assert_has(&second.text, &score(1, 0, 0));
    assert_eq!(mover(&second).id, BOB.id);
    assert_private(&scene.ask(EVE, json!({})).await, "are playing here");
    assert_private(&scene.slash(BOB, scene.here, "resign", json!({})).await, "You resigned");
    let last = scene.until_text(&second, "wins the series").await;
    assert_has(&last.text, &score(2, 0, 0));
    end_after(&mut scene, &last, 2).await;
}

#[tokio::test]
async fn a_series_can_end_level_and_its_rematch_starts_from_nothing() {
    let mut scene = Scene::new().await;
    let mut last = scene.play(series(&scene, 3).await, WIN).await;
    for keys in [WIN, DRAW] {
        last = scene.play(board_after(&scene, scene.here, &last).await, keys).await;
    }
    assert_has(&last.text, &score(1, 1, 1));
    assert_has(&last.text, "🤝 **The series is a tie");
    assert!(!last.text.contains('🏆'));
    let asked = scene.press(ANN, &last, "Play again").await;
    let next = scene.press(BOB, &asked, "Play again").await;
    assert_has(&next.text, " vs ");
    assert_has(&next.text, "Game 1 of 3");
    scene.end(&[]).await;
}

#[tokio::test]
async fn running_out_of_time_loses_a_game_and_never_moving_forfeits_the_rest() {
    let mut scene = Scene::new().await;
    let first = scene.play(series(&scene, 5).await, "5 1").await;
    scene.restart_with_clocks(1).await;
    scene.until_text(&first, "ran out of time").await;
    let last = until_post(&scene, scene.here, "never moved, so").await;
    assert_has(&last.text, &score(4, 1, 0));
    end_after(&mut scene, &last, 2).await;
    assert_eq!(scene.number("SELECT SUM(games) FROM ratings").await, 4);
}

#[tokio::test]
async fn a_restore_calls_off_a_series() {
    let mut scene = Scene::new().await;
    let first = scene.play(series(&scene, 3).await, WIN).await;
    let voided = scene.play(board_after(&scene, scene.here, &first).await, "5 1").await;
    scene.bot.stop().await;
    for command in ["backup", "restore"] {
        assert_eq!(scene.launcher.run(&[command, "copy.db"], "").await.0, 0);
    }
    scene.bot = scene.launcher.start().await;
    let last = scene.until_text(&voided, "called off").await;
    end_after(&mut scene, &last, 2).await;
}

#[tokio::test]
async fn the_computer_opens_its_games_of_a_series() {
    let mut scene = Scene::new().await;
    let first = scene.ask(ANN, json!({ "best_of": 3, "first": "me" })).await;
    scene.slash(ANN, scene.here, "resign", json!({})).await;
    let second = board_after(&scene, scene.here, &first).await;
    assert_eq!(mark_count(&second), 1);
    scene.slash(ANN, scene.here, "resign", json!({})).await;
    let last = scene.until_text(&second, "wins the series").await;
    end_after(&mut scene, &last, 2).await;
}

#[tokio::test]
async fn a_period_counts_only_its_own_points_and_equal_players_share_a_rank() {
    within_a_day(async || {
        let mut scene = Scene::new().await;
        let leaderboard = async |period: &str| {
            scene.slash(BOB, scene.here, "leaderboard", json!({ "period": period })).await.text
        };
        scene.play(scene.duel(scene.here).await, DRAW).await;
        for period in ["all", "month", "week"] {
            assert_has(&leaderboard(period).await, "number 1 of 2");
            assert_eq!(leaderboard(period).await.matches("` 1`").count(), 2);
        }
        scene.play(scene.duel(scene.here).await, WIN).await;
        assert_has(&leaderboard("week").await, "2 of 2. Your points: ½");

        scene.sql("UPDATE results SET ended_at = ended_at - 32 * 86400000").await;
        scene.play(scene.duel(scene.here).await, "7 1 4 2 5 3").await;
        for period in ["month", "week"] {
            assert_has(&leaderboard(period).await, "1 of 2. Your points: 1");
        }
        scene.end(&[]).await;
    })
    .await;
}
