//! The outbox, attempts, outages and seasons.

use super::*;
use crate::model::puzzle::{PuzzleId, Recall, Status};

on_both_databases!(
    two_processes_queue_and_claim_a_daily_post_once,
    an_attempt_is_saved_once_exported_and_erased,
    practice_and_retries_are_remembered,
    only_its_own_shards_outages_count_for_a_server,
    a_season_counts_rated_points_and_equals_share_a_place,
);

async fn two_processes_queue_and_claim_a_daily_post_once(store: Store) {
    let settings = ServerSettings { puzzle_channel: Some(ChannelId(id(5))), ..Default::default() };
    store.change_settings(GUILD, |_| Some(settings)).await.unwrap();
    let now = Time(9 * DAY);
    let queue = || store.queue_daily_post(GUILD, now);
    let due = async |at| {
        let jobs = store.next_jobs(&ALL_SHARDS, JobQueue::Background, 9).await.unwrap();
        Vec::from_iter(
            jobs.into_iter().flatten().filter(|job| job.job.is_post() && job.due_at <= at),
        )
    };
    tokio::try_join!(queue(), queue()).unwrap();
    let [mut job] = due(now).await.try_into().unwrap();
    let mut twin = job.clone();
    let later = now.plus_seconds(5);
    let claims = tokio::try_join!(
        store.claim_job(&mut job, now, later),
        store.claim_job(&mut twin, now, later)
    );
    assert!(matches!(claims, Ok((one, other)) if one != other));
    assert!(due(now).await.is_empty());
    assert_eq!(due(later).await[0].unknown_since, Some(now));

    store.retry_job(&job, later, false).await.unwrap();
    assert_eq!(due(later).await[0].unknown_since, None);
    queue().await.unwrap();
    store.set_job_aside(&job.key).await.unwrap();
    for (days, left) in [(38, 1), (40, 0)] {
        store.trim_outbox(Time(days * DAY)).await.unwrap();
        assert_eq!(store.count("outbox WHERE job_key LIKE 'puzzle-%'").await, left);
    }
}

async fn an_attempt_is_saved_once_exported_and_erased(store: Store) {
    let daily = PuzzleId::Daily(9);
    for puzzle in [daily, PuzzleId::Practice(1), PuzzleId::Practice(2), daily] {
        store.begin_attempt(ANN, puzzle, Some(GUILD)).await.unwrap();
    }
    let before = store.attempt(ANN, daily).await.unwrap().unwrap();
    let after = puzzle::Attempt::restore(daily, "", 1).unwrap();
    store.save_attempt(ANN, &before, &after, 9).await.unwrap();
    assert!(matches!(store.save_attempt(ANN, &before, &after, 9).await, Err(Error::Conflict)));
    for is_first in [true, false] {
        assert_eq!(store.set_shared(ANN, daily, true).await.unwrap(), is_first);
    }
    store.run("UPDATE attempts SET is_solved = 1").await;
    assert_eq!(store.daily_attempts(ANN).await.unwrap(), [(9, Status::Solved)]);
    assert_eq!(store.solvers(Some(GUILD), 9).await.unwrap(), [ANN]);
    assert_eq!(store.solvers(None, 9).await.unwrap(), []);
    for (day, count) in [(9, 1), (10, 0)] {
        assert_eq!(store.solver_count(GUILD, day).await.unwrap(), count);
    }

    let export: serde_json::Value =
        serde_json::from_slice(&store.export(ANN).await.unwrap().next_file(1 << 20).await.unwrap())
            .unwrap();
    assert_eq!(export["attempts"].as_array().unwrap().len(), 3);
    store.erase(ANN, Time(1)).await;
    assert_eq!(store.count("attempts").await, 0);
}

async fn practice_and_retries_are_remembered(store: Store) {
    for index in [1, 2, 1] {
        store.begin_attempt(ANN, PuzzleId::Practice(index), None).await.unwrap();
    }
    let history = store.practice_history(ANN).await.unwrap();
    assert_eq!(
        Vec::from_iter(history.iter().map(|each| (each.index, each.times))),
        [(1, 2), (2, 1)]
    );

    let game = resign(&store, &duel(&store, 1, Some(GUILD)).await, ANN, 5).await.unwrap().id;
    assert_eq!(store.recent_games(ANN, None, 10).await.unwrap(), [game]);
    assert_eq!(store.recent_games(ANN, Variant::by_id("wild"), 10).await.unwrap(), []);
    for (recall, due) in [(Recall::At(Time(9)), Some((game, 0))), (Recall::Never, None)] {
        store.set_recall(ANN, game, 0, recall).await.unwrap();
        assert_eq!(store.recall(ANN, game, 0).await.unwrap(), Some(recall));
        assert_eq!(store.due_retry(ANN, None, Time(8)).await.unwrap(), None);
        assert_eq!(store.due_retry(ANN, Some(Variant::CLASSIC), Time(9)).await.unwrap(), due);
    }
    store.erase(ANN, Time(1)).await;
    store.set_recall(ANN, game, 0, Recall::Never).await.unwrap();
    assert_eq!(store.count("retries").await, 0);
}

async fn only_its_own_shards_outages_count_for_a_server(store: Store) {
    // The server is on shard 1 of 2, and later on the only shard.
    for (shard, count, at, was_down) in [
        (0, 2, 100, true),
        (1, 2, 100, true),
        (1, 2, 200, false),
        (1, 2, 230, true),
        (0, 2, 300, true),
        (0, 1, 304, true),
    ] {
        store.note_alive(shard, count, Time(at), was_down.then_some(Time(at))).await.unwrap();
    }
    for (guild, from, millis) in [(Some(GUILD), 0, 34), (Some(GUILD), 220, 14), (None, 0, 204)] {
        assert_eq!(store.downtime(guild, Time(from), Time(304)).await.unwrap().as_millis(), millis);
    }
}

async fn a_season_counts_rated_points_and_equals_share_a_place(store: Store) {
    // Day 4 is the first Monday. Two more games on it are casual.
    let monday = [ANN, ANN, ANN, BOB, BOB].map(|loser| (loser, 4 * DAY));
    for (number, (loser, at)) in (1..).zip([(BOB, 2 * DAY)].into_iter().chain(monday)) {
        resign(&store, &duel(&store, number, Some(GUILD)).await, loser, at).await.unwrap();
    }
    for number in [8, 9] {
        let mut casual = duel(&store, number, Some(GUILD)).await;
        casual
            .state
            .apply(Event::MakeCasual(crate::model::fairness::Casual::Capped), Time(0))
            .unwrap();
        resign(&store, &casual, BOB, 4 * DAY).await.unwrap();
    }
    for (period, expected) in
        [(Period::Week, [(1, BOB, 6), (2, ANN, 4)]), (Period::Month, [(1, ANN, 6), (1, BOB, 6)])]
    {
        let board = store.leaderboard(GUILD, page(period, 0), &[], Time(5 * DAY)).await.unwrap();
        let rows = board.rows.iter().map(|row| (row.place, row.user, row.ranked_by.value()));
        assert_eq!(Vec::from_iter(rows), expected);
    }
}
