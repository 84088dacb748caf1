//! No change to many rows is one write, and none waits for a locked row.

use super::*;

on_both_databases!(
    a_reset_goes_in_batches_and_leaves_a_job_until_its_last,
    a_pause_that_has_expired_is_no_open_game_and_still_reads_as_paused,
);

async fn add_ratings(store: &Store, count: u32) {
    let sql = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
        INSERT INTO ratings (user_id, guild_id, variant, rating, deviation, volatility, games, rated_at)
        SELECT i, {GUILD}, 'classic', 1500, 80, 0.06, 1, 0 FROM n"
    );
    store.run(&sql).await;
}

async fn a_reset_goes_in_batches_and_leaves_a_job_until_its_last(store: Store) {
    add_ratings(&store, 1200).await;
    for (has_more, left) in [(true, 700), (true, 200), (true, 0), (false, 0)] {
        assert_eq!(store.reset_ladder(GUILD, Time(5)).await.unwrap(), has_more);
        assert_eq!(store.count("ratings").await, left);
        assert_eq!(store.count("outbox WHERE due_at = 5").await, u32::from(has_more));
    }
}

#[tokio::test]
async fn a_purge_that_fails_keeps_the_batches_that_it_has_done_and_is_tried_again() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    add_ratings(&store, 1200).await;
    duel(&store, 1, Some(GUILD)).await;
    store.note_membership(&[GUILD], Some(Time(0))).await.unwrap();
    let last = "BEFORE DELETE ON ratings WHEN (SELECT COUNT(*) FROM ratings) = 1";
    store.run(&format!("CREATE TRIGGER refuse {last} BEGIN SELECT RAISE(ABORT, 'no'); END")).await;
    assert!(store.purge_departed(&ALL_SHARDS, Time(31 * DAY)).await.is_err());
    assert_eq!([store.count("games").await, store.count("ratings").await], [0, 200]);
    store.run("DROP TRIGGER refuse").await;
    store.purge_departed(&ALL_SHARDS, Time(31 * DAY)).await.unwrap();
    assert_eq!(store.count("ratings").await + store.count("servers").await, 0);
}

async fn a_pause_that_has_expired_is_no_open_game_and_still_reads_as_paused(store: Store) {
    let game = duel(&store, 1, None).await.id;
    store
        .run("UPDATE games SET state = 'paused', ended_at = 0, level = 'easy', guest_id = NULL")
        .await;
    for (day, open) in [(29, 1), (31, 0)] {
        store.expire_paused_games(Time(day * DAY)).await.unwrap();
        assert_eq!(store.open_games_of(ANN, 9).await.unwrap().len(), open);
        assert_eq!(store.game(game).await.unwrap().unwrap().0.state.end(), Some(End::Paused));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn on_postgres_a_locked_row_holds_up_no_other_boards_save() {
    let store = new_postgres("locked_board").await;
    let locked = duel(&store, 1, None).await.id;
    let free = duel(&store, 2, None).await.id;
    let mut other = store.connection().await.unwrap();
    other.begin().await.unwrap();
    other.execute("SELECT 1 FROM games WHERE id = 1 FOR UPDATE", &[]).await.unwrap();
    let board = BoardMessage { shown: Some(7), ..BoardMessage::default() };
    let left_out = store.save_boards(vec![(locked, board.clone()), (free, board)]).await.unwrap();
    assert_eq!(left_out, [locked]);
    assert_eq!(store.total("id", "games WHERE shown_version = 7").await, 2);
}

#[tokio::test]
async fn what_runs_at_a_start_or_for_a_press_walks_no_table() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    for (filter, index) in [
        (games::QUICK, "games_open_by_host"),
        ("guild_id = 1 AND message_id = 2 AND ended_at IS NOT NULL", "games_ended"),
        ("guild_id = 1 AND ended_at IS NOT NULL", "games_ended"),
        (&format!("guild_id = 1 AND {}", games::OPEN), "games_open_by_host"),
        ("state = 'paused' AND ended_at < 1", "games_paused"),
    ] {
        let sql = format!("EXPLAIN QUERY PLAN SELECT * FROM games WHERE {filter}");
        let plan = store.reader().await.unwrap().row(&sql, &[]).await.unwrap().unwrap();
        let plan: String = plan.get("detail").unwrap();
        assert!(plan.contains(index), "{filter}: {plan}");
    }
}
