//! The write path.

use futures_util::{FutureExt, future::join_all};
use tokio::sync::oneshot;

use super::*;

on_both_databases!(a_failure_or_a_conflict_undoes_its_own_write_and_no_other);

const JOIN: &str = "INSERT INTO servers (guild_id) VALUES ($1)";

/// Adds one server, and then runs `sql`.
async fn join_and(store: &Store, guild: i64, sql: &'static str) -> Result<()> {
    let written = store.write(move |db| {
        Box::pin(async move {
            db.execute(JOIN, &[Arg::int(guild)]).await?;
            db.change(sql, &[]).await
        })
    });
    written.await
}

const WORKS: &str = "INSERT INTO outages VALUES (0, 0, 0, 0)";

async fn a_failure_or_a_conflict_undoes_its_own_write_and_no_other(store: Store) {
    store.execute(JOIN, &[Arg::int(0)]).await.unwrap();
    let outcomes = tokio::join!(
        join_and(&store, 1, "DELETE FROM nowhere"),
        join_and(&store, 2, WORKS),
        join_and(&store, 4, "DELETE FROM servers WHERE guild_id = 99"),
        join_and(&store, 8, "INSERT INTO servers (guild_id) VALUES (0)"),
        join_and(&store, 16, WORKS),
    );
    use Error::{Conflict, Database};
    assert!(
        matches!(outcomes, (Err(Database(_)), Ok(()), Err(Conflict), Err(Conflict), Ok(()))),
        "{outcomes:?}"
    );
    assert_eq!(store.total("guild_id", "servers").await, 2 + 16);
}

#[tokio::test]
async fn writes_that_wait_together_share_one_synced_commit() {
    let folder = tempfile::tempdir().unwrap();
    let store =
        open::Address::of_file(&folder.path().join("db")).open(folder.path()).await.unwrap();
    assert_eq!(store.connection().await.unwrap().count(SYNC_MODE, &[]).await.unwrap(), 2);
    store.run("PRAGMA wal_checkpoint(TRUNCATE)").await;
    for outcome in join_all((0..50).map(|guild| join_and(&store, guild, WORKS))).await {
        outcome.unwrap();
    }
    assert_eq!(store.count("servers").await, 50);
    // Each commit adds at least a page to the WAL.
    let pages = folder.path().join("db-wal").metadata().unwrap().len() / 4096;
    assert!(pages < 20, "{pages}");
}

const SYNC_MODE: &str = "SELECT synchronous AS n FROM pragma_synchronous";

#[tokio::test]
async fn when_sqlite_gives_up_a_whole_batch_no_write_of_it_is_confirmed_or_kept() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    let give_up = "INSERT OR ROLLBACK INTO outages VALUES (0, 0, 0, NULL)";
    let batch = [(1, WORKS), (2, give_up), (4, WORKS)];
    let outcomes = join_all(batch.map(|(guild, sql)| join_and(&store, guild, sql))).await;
    assert!(outcomes.iter().all(Result::is_err), "{outcomes:?}");
    join_and(&store, 8, WORKS).await.unwrap();
    assert_eq!(store.total("guild_id", "servers").await, 8);
}

#[tokio::test]
async fn a_cancelled_write_is_whole_if_it_had_begun_and_otherwise_skipped() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    let (say_halfway, halfway) = oneshot::channel();
    let (go_on, told_to_go_on) = oneshot::channel::<()>();
    let begun = store.write(move |db| {
        Box::pin(async move {
            db.execute(JOIN, &[Arg::int(1)]).await?;
            say_halfway.send(()).unwrap();
            told_to_go_on.await.ok();
            db.execute(JOIN, &[Arg::int(2)]).await
        })
    });
    tokio::select! {
        _ = begun => unreachable!(),
        _ = halfway => {}
    }
    assert!(join_and(&store, 4, WORKS).now_or_never().is_none());
    drop(go_on);
    join_and(&store, 8, WORKS).await.unwrap();
    assert_eq!(store.total("guild_id", "servers").await, 1 + 2 + 8);
}

#[tokio::test]
async fn the_death_of_the_writer_is_noticed() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    assert!(store.stopped().now_or_never().is_none());
    let outcome = store.write::<()>(|_| panic!("a bug")).await;
    assert!(matches!(outcome, Err(Error::Unconfirmed)));
    store.stopped().await;
    assert!(join_and(&store, 1, WORKS).await.is_err());
}

#[tokio::test]
async fn a_queued_statement_keeps_its_own_arguments_and_fails_its_own_write() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    let join_both = |guilds: [i64; 2]| {
        store.write(move |db| {
            Box::pin(async move {
                db.queue(JOIN, &[Arg::int(guilds[0])]).await?;
                db.queue(JOIN, &[Arg::int(guilds[1])]).await
            })
        })
    };
    let outcomes = tokio::join!(join_both([1, 2]), join_both([4, 1]), join_both([8, 16]));
    assert!(matches!(outcomes, (Ok(()), Err(Error::Conflict), Ok(()))), "{outcomes:?}");
    assert!(matches!(join_both([32, 1]).await, Err(Error::Conflict)));
    assert_eq!(store.total("guild_id", "servers").await, 1 + 2 + 8 + 16);
}
