//! The database files of every release open whole.

use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use super::*;
use crate::model::puzzle::PuzzleId;

const FIXTURES: [&[u8]; 5] = [
    include_bytes!("../../../tests/data/format-1.db"),
    include_bytes!("../../../tests/data/format-2.db"),
    include_bytes!("../../../tests/data/format-3.db"),
    include_bytes!("../../../tests/data/format-4.db"),
    include_bytes!("../../../tests/data/format-5.db"),
];

#[tokio::test]
async fn every_format_keeps_its_rows_and_each_can_be_read() {
    for (format, bytes) in (1..).zip(FIXTURES) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("db");
        std::fs::write(&file, bytes).unwrap();
        let mut old = SqliteConnectOptions::new().filename(&file).connect().await.unwrap();
        let mut counts = Vec::new();
        for table in tables::TABLES.iter().map(|table| table.name).chain(["_sqlx_migrations"]) {
            let rows = table.replace("outbox", "outbox WHERE job_key NOT LIKE 'erase-%'");
            let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")));
            let count: Option<u32> = count.fetch_one(&mut old).await.ok();
            counts.extend(count.map(|count| (table, count)));
        }
        old.close().await.unwrap();
        assert_eq!(counts.pop(), Some(("_sqlx_migrations", format)));

        let store = open::Address::of_file(&file).open(folder.path()).await.unwrap();
        assert_eq!(store.count("_sqlx_migrations").await as usize, FIXTURES.len() + 1);
        for (table, count) in counts {
            // The daily post's plan was a timer before it was a job, and an erasure a table.
            let jobs = "outbox WHERE job_key NOT LIKE 'plan-%' AND job_key NOT LIKE 'erase-%'";
            let rows = table.replace("outbox", jobs);
            assert_eq!(store.count(&rows).await, count, "{table} in format {format}");
            assert!(count > 0 || format != 4, "no row in {table}");
        }
        assert_readable(&store).await;
        store.close().await;
    }
}

async fn assert_readable(store: &Store) {
    let rows = async |table: &str| {
        store.reader().await.unwrap().rows(&format!("SELECT * FROM {table}"), &[]).await.unwrap()
    };
    for row in rows("games").await {
        games::read(&row).unwrap();
    }
    for row in rows("tournaments").await {
        assert!(store.tournament(TournamentId(row.id("id").unwrap())).await.unwrap().is_some());
    }
    for row in rows("attempts").await {
        let user = row.id("user_id").unwrap();
        let puzzle = row.get("puzzle").unwrap();
        assert!(store.attempt(UserId(user), PuzzleId::from_key(puzzle)).await.unwrap().is_some());
    }
    for row in rows("outbox").await {
        serde_json::from_str::<Job>(&row.get::<String>("job").unwrap()).unwrap();
    }
}

#[tokio::test]
async fn an_upgrade_works_out_streaks_and_lets_a_timed_start_plan_its_announcement() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("db");
    std::fs::write(&file, FIXTURES[4]).unwrap();
    let mut old = SqliteConnectOptions::new().filename(&file).connect().await.unwrap();
    // The person, the day, the server, the misses, and whether it was solved.
    let attempts = "DELETE FROM attempts;
        INSERT INTO attempts (user_id, puzzle, guild_id, misses, is_solved, moves) SELECT *, '' FROM (VALUES
            (1, 3, 7, 0, 1), (1, 5, 0, 0, 1), (1, 6, 8, 2, 1), (1, 7, 8, 1, 0), (1, -1, 0, 0, 1),
            (2, 6, 7, 0, 1), (2, 7, 7, 3, 0),
            (3, 7, 7, 0, 0));
        INSERT INTO outbox (job_key, job, lane, guild_id, channel_id, created_at, due_at)
            VALUES ('advance-5', '{}', 0, 7, 1, 9, 9)";
    sqlx::raw_sql(attempts).execute(&mut old).await.unwrap();
    old.close().await.unwrap();
    let store = open::Address::of_file(&file).open(folder.path()).await.unwrap();
    let read = |row: &Row| Ok([0, 1, 2, 3].map(|column: usize| row.get::<i64>(column).unwrap()));
    let rows = store.read_quickly("SELECT * FROM puzzle_players ORDER BY 1, 2", &[], read).await;
    assert_eq!(rows.unwrap(), [[1, 7, 2, 7], [1, 8, 2, 7], [2, 7, 0, 0], [3, 7, 0, 0]]);
    assert_eq!(store.count("outbox WHERE job_key = 'advance-5' AND due_at = 0").await, 1);
}
