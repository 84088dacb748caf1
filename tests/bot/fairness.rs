//! Nobody loses on time unless they could have moved, and every board ends true.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use tokio::sync::Notify;

use crate::scene::*;

const TURN: u32 = 3;

/// A rated duel with Ann to move, and `TURN` seconds for it.
async fn short_duel(scene: &mut Scene) -> Message {
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    scene.restart_with_clocks(TURN).await;
    board
}

fn deadline(board: &Message) -> u64 {
    board
        .text
        .split("<t:")
        .nth(1)
        .and_then(|rest| rest.split(':').next()?.parse().ok())
        .unwrap_or(0)
}

#[cfg(unix)]
#[tokio::test]
async fn a_pause_of_the_process_costs_nobody_their_turn() {
    let mut scene = Scene::new().await;
    let board = short_duel(&mut scene).await;
    let pause = format!("kill -STOP {0}; sleep {1}; kill -CONT {0}", scene.bot.pid(), TURN + 1);
    assert!(
        tokio::process::Command::new("sh").args(["-c", &pause]).status().await.unwrap().success()
    );
    let redrawn = scene.until_message(board.id, |redrawn| redrawn.text != board.text).await;
    assert_has(&redrawn.text, "your move");
    assert_eq!(mark_count(&scene.play(redrawn, "9").await), 3);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_silent_shard_stops_only_its_own_clocks() {
    let mut scene =
        Scene::with(&[("TICTACTOE_SHARD_COUNT", "2"), ("TICTACTOE_HTTP_ADDR", "0")]).await;
    let shard = |place: Place| (place.guild.unwrap() >> 22) % 2;
    let elsewhere = [(); 2]
        .map(|()| scene.channel())
        .into_iter()
        .find(|&place| shard(place) != shard(scene.here))
        .unwrap();
    scene.bot.logged("every shard is connected").await;
    let manager = Person { permissions: permission::MANAGE_SERVER, ..EVE };
    for place in [scene.here, elsewhere] {
        scene.slash(manager, place, "settings", json!({ "turn_seconds": TURN })).await;
    }
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    scene.world().session_of(scene.here.guild).is_silent = true;
    let other = scene.play(scene.duel(elsewhere).await, "5 1").await;

    scene.until_text(&other, "ran out of time").await;
    scene.bot.logged("a shard is disconnected").await;
    assert_eq!((scene.health().await, scene.current(&board)), (503, board.clone()));
    scene.world().session_of(scene.here.guild).is_silent = false;
    let redrawn = scene.until_message(board.id, |redrawn| redrawn.text != board.text).await;
    assert_eq!(mark_count(&scene.play(redrawn, "9").await), 3);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_move_whose_answer_died_with_the_bot_is_drawn_at_start_with_a_full_clock() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    let answers = scene.world().count_requests("/callback");
    scene.world().faults.add("/callback", Fault::Hold(Arc::default()), 1);
    drop(scene.try_press(ANN, &board, "9"));
    scene
        .until("the answer", |world| (world.count_requests("/callback") > answers).then_some(()))
        .await;
    scene.bot.kill().await;
    scene.sql("UPDATE games SET deadline = 1000").await;
    scene.bot = scene.launcher.start().await;
    let redrawn = scene.until_message(board.id, |board| mark_count(board) == 3).await;
    assert!(deadline(&redrawn) >= deadline(&board), "{}", redrawn.text);
    scene.end(&[]).await;
}

#[tokio::test]
async fn a_board_that_cannot_be_edited_stops_only_its_own_clock() {
    let mut scene = Scene::new().await;
    let other = scene.play(scene.duel(scene.channel()).await, "5 1").await;
    let board = short_duel(&mut scene).await;
    // With no tokens left, edits go by the channel, whose route names the message.
    scene.world().interactions.values_mut().for_each(|interaction| interaction.is_expired = true);
    let route = format!("PATCH /channels/{}", board.channel).leak();
    scene.world().faults.add(route, Fault::Refuse(503, 0), usize::MAX);
    scene.world().faults.add("/callback", Fault::Refuse(503, 0), 3);
    drop(scene.try_press(ANN, &board, "9"));
    scene.until_text(&other, "ran out of time").await;
    scene.world().faults.clear();
    let redrawn = scene.until_message(board.id, |board| mark_count(board) == 3).await;
    assert_eq!(mark_count(&scene.play(redrawn, "7").await), 4);
    scene.bot.stop().await;
}

#[tokio::test]
async fn a_late_edit_does_not_cover_a_newer_board_for_good() {
    let mut scene = Scene::new().await;
    let fresh = scene.duel(scene.here).await;
    let release = Arc::new(Notify::new());
    scene.world().faults.add("/callback", Fault::Refuse(404, 10062), 1);
    scene.world().faults.add("PATCH", Fault::Hold(release.clone()), 1);
    drop(scene.try_press(ANN, &fresh, "5"));
    scene.until("the held edit", |world| (world.count_requests("PATCH") == 1).then_some(())).await;
    let later = scene.play(scene.press(BOB, &fresh, "1").await, "1 9").await;
    release.notify_one();
    scene.until("another edit", |world| (world.count_requests("PATCH") == 2).then_some(())).await;
    scene.end(&[]).await;
    assert_eq!(scene.current(&fresh).marks(), later.marks());
}

#[tokio::test]
async fn a_closing_edit_is_tried_until_it_is_taken_even_across_a_restart() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.here).await, "5 1").await;
    scene.world().faults.add("PATCH", Fault::RateLimit(Duration::from_secs(31)), 1);
    scene.slash(ANN, scene.here, "resign", json!({})).await;
    scene.bot.logged("status 429").await;
    scene.crash_and_restart().await;
    scene.until_text(&board, "resigned").await;
    scene.bot.stop().await;
}

#[tokio::test]
async fn nobody_loses_on_a_deleted_board() {
    let mut scene = Scene::new().await;
    let board = scene.play(scene.duel(scene.channel()).await, "5 1").await;
    scene.world().messages.remove(&board.id);
    let other = scene.play(scene.duel(scene.here).await, "5 1").await;
    scene.restart_with_clocks(1).await;
    scene.until_text(&other, "ran out of time").await;
    scene.bot.logged("code 10008").await;
    assert_private(&scene.slash(ANN, scene.here, "resign", json!({})).await, "have a game going");
    scene.end(&["unknown message"]).await;
    assert_eq!(scene.number("SELECT COUNT(*) FROM games WHERE state = 'timed_out'").await, 1);
}

#[tokio::test]
async fn a_game_that_ends_in_an_archived_thread_is_shown_when_it_reopens() {
    let mut scene = Scene::new().await;
    let thread = scene.place(|place| place.kind = 11);
    let board = scene.play(scene.duel(thread).await, "5 1").await;
    scene.world().faults.add("PATCH", Fault::Refuse(400, 50083), 1);
    scene.restart_with_clocks(1).await;
    scene.bot.logged("code 50083").await;
    let reopened = json!({
        "id": thread.channel.to_string(), "guild_id": thread.guild.unwrap().to_string(), "type": 11, "name": "game",
        "thread_metadata": { "archived": false, "auto_archive_duration": 60, "locked": false },
    });
    scene.world().dispatch(thread.guild, "THREAD_UPDATE", &reopened);
    scene.until_text(&board, "ran out of time").await;
    scene.end(&[]).await;
    assert_eq!(scene.world().count_requests("PATCH"), 2);
}

#[tokio::test]
async fn a_refused_resume_is_unhealthy_and_backs_off() {
    let mut scene = Scene::with(&[("TICTACTOE_HTTP_ADDR", "0")]).await;
    scene.bot.logged("every shard is connected").await;
    scene.world().session_of(None).refused_resumes = Some(0);
    scene.world().cut_gateway();
    scene.bot.logged("wait=2.7s").await;
    assert_eq!(scene.health().await, 503);
    assert!(scene.world().session_of(None).refused_resumes.take() < Some(10));
    scene.until("a resume", |world| (world.resumes == 1).then_some(())).await;
    assert!(scene.solo(scene.here).await.has_button("5"));
    scene.end(&[]).await;
}
