//! Looking after a SQLite file.

use std::{fs, path::Path, time::SystemTime};

use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::*;

const GONE: UserId = UserId(id(811_111_111_111_111_111));

async fn open(folder: &Path) -> Store {
    open::Address::of_file(&folder.join("db")).open(folder).await.unwrap()
}

/// The files in which this id is, as eight bytes.
fn holders(folder: &Path, id: NonZeroU64) -> Vec<String> {
    // Another program reads them: closing a file here would drop SQLite's locks on it.
    let read = |path| std::process::Command::new("cat").arg(path).output().unwrap().stdout;
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    let holds = |bytes: Vec<u8>| bytes.windows(8).any(|part| part == id.get().to_be_bytes());
    files
        .filter(|file| holds(read(file.path())))
        .map(|file| file.file_name().into_string().unwrap())
        .collect()
}

/// Rows of many people in no order, so that SQLite rebalances its pages often.
async fn add_attempts(
    store: &Store,
    rng: &mut SmallRng,
    count: usize,
    people: std::ops::Range<u64>,
) {
    let row = |_| {
        let user = GONE.0.get() + rng.random_range(people.clone());
        format!("({user}, {}, 1, '', 0, 0)", rng.random_range(0..1_000_000))
    };
    let rows = Vec::from_iter((0..count).map(row)).join(", ");
    let sql = "INSERT OR IGNORE INTO attempts (user_id, puzzle, guild_id, moves, misses, is_solved) VALUES";
    store.execute(&format!("{sql} {rows}"), &[]).await.unwrap();
}

#[cfg(unix)]
#[tokio::test]
async fn a_vacuum_leaves_no_trace_and_harms_no_row_that_is_written_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let store = open(folder.path()).await;
    let rng = &mut SmallRng::seed_from_u64(1);
    add_attempts(&store, rng, 40_000, 0..5).await;
    store.execute("DELETE FROM attempts WHERE user_id = $1", &[Arg::id(GONE)]).await.unwrap();
    store.run("PRAGMA wal_checkpoint(TRUNCATE)").await;
    assert_eq!(holders(folder.path(), GONE.0), ["db"], "`secure_delete` alone leaves none");

    let before = store.count("attempts").await;
    let write_on = async {
        for _ in 0..30 {
            add_attempts(&store, rng, 10, 1..5).await;
        }
    };
    tokio::join!(store.vacuum(), write_on).0.unwrap();
    store.empty_wal().await.unwrap();
    add_attempts(&store, rng, 1000, 1..5).await;
    assert_eq!(holders(folder.path(), GONE.0), [""; 0]);
    assert!(store.count("attempts").await > before + 1250);
    assert_eq!(store.count("pragma_integrity_check WHERE integrity_check = 'ok'").await, 1);
}

#[tokio::test]
async fn the_writer_asks_for_a_full_sync() {
    let folder = tempfile::tempdir().unwrap();
    let mut writer = open(folder.path()).await.connection().await.unwrap();
    assert_eq!(writer.count("SELECT fullfsync AS n FROM pragma_fullfsync", &[]).await.unwrap(), 1);
}

#[tokio::test]
async fn only_a_file_that_is_as_a_clean_stop_left_it_goes_unchecked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("db");
    // A program that another test starts shares the last lock for an instant.
    let max_wait = Duration::from_secs(10);
    let is_trusted = async || {
        let lock = disk::lock::Lock::take(&file, max_wait).await.unwrap().unwrap();
        disk::stamp::Stamp::read(&lock).vouches_for(&file)
    };
    open(folder.path()).await.close().await;
    assert!(is_trusted().await);
    drop(open(folder.path()).await);
    assert!(!is_trusted().await, "the last holder did not close it");
    open(folder.path()).await.close().await;
    fs::File::options()
        .write(true)
        .open(&file)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    assert!(!is_trusted().await);
}

#[cfg(unix)]
#[tokio::test]
async fn a_copy_loses_a_departed_server_and_goes_after_30_days() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("db"), include_bytes!("../../../tests/data/format-2.db")).unwrap();
    let store = open(folder.path()).await;
    let guild = GuildId(id(1585947323735736320));
    assert!(holders(folder.path(), guild.0).contains(&"db-format-2".into()));
    store.note_membership(&[guild], Some(Time(0))).await.unwrap();

    let names = ["db-replaced-1", "db-replaced-1-wal", "db-replaced-2", "db-replaced-1.mine"];
    for (name, days) in names.into_iter().zip([31, 31, 29, 31]) {
        let file = fs::File::create(folder.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(days * 86_400)).unwrap();
    }
    store.purge_departed(&ALL_SHARDS, Time(31 * DAY)).await.unwrap();
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, false, true, true]);
    assert!(!holders(folder.path(), guild.0).contains(&"db-format-2".into()));
    let copy = open::Address::of_file(&folder.path().join("db-format-2"));
    assert_eq!(copy.inspect(false).await.unwrap(), 2);
}

#[tokio::test]
async fn a_busy_copy_keeps_no_departed_servers_games_in_the_database() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("db"), include_bytes!("../../../tests/data/format-2.db")).unwrap();
    let store = open(folder.path()).await;
    duel(&store, 1, Some(GUILD)).await;
    store.note_membership(&[GUILD, GuildId(id(1585947323735736320))], Some(Time(0))).await.unwrap();
    let copy = format!("sqlite://{}", folder.path().join("db-format-2").display());
    let mut other = sqlx::SqliteConnection::connect(&copy).await.unwrap();
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    assert!(store.purge_departed(&ALL_SHARDS, Time(31 * DAY)).await.is_err());
    assert_eq!([store.count("games").await, store.count("servers").await], [0, 2]);
    other.close().await.unwrap();
    store.purge_departed(&ALL_SHARDS, Time(31 * DAY)).await.unwrap();
    assert_eq!(store.count("servers").await, 0);
}
