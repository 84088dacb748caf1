//! One suite for both databases.

use std::{collections::HashSet, num::NonZeroU64};

use sqlx::{AssertSqlSafe, Connection as _, PgConnection};

use super::*;
use crate::{
    ai::Level,
    model::{
        erasure::Erasure,
        ladder::{LeaderboardPage, Period, RatingNote, Totals},
        *,
    },
    rules::Variant,
};

macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                super::$test(super::Store::open("sqlite::memory:").await.unwrap()).await;
            }
        )*}
        mod postgres {$(
            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                super::$test(super::new_postgres(stringify!($test)).await).await;
            }
        )*}
    };
}

mod batches;
mod caches;
mod events;
mod formats;
mod leaderboards;
mod ratings;
mod refunds;
mod sqlite_file;
mod writes;

use ratings::*;

on_both_databases!(
    a_rating_is_established_by_three_people_and_lapses_when_idle,
    a_game_comes_back_as_it_was_saved,
    a_result_counts_once,
    streaks_and_the_count_for_the_daily_cap,
    each_shard_restores_its_own,
    erasure_leaves_the_opponent_whole,
    a_long_erasure_goes_in_batches,
    a_server_goes_30_days_after_the_bot,
);

async fn new_postgres(name: &str) -> Store {
    let server = std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL");
    let mut db = PgConnection::connect(&format!("{server}/postgres")).await.unwrap();
    for sql in [
        format!("DROP DATABASE IF EXISTS test_{name} WITH (FORCE)"),
        format!("CREATE DATABASE test_{name}"),
    ] {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    }
    open::Address::parse(&format!("{server}/test_{name}")).unwrap().connect(None).await.unwrap()
}

pub const fn id(number: u64) -> NonZeroU64 {
    NonZeroU64::new(number).unwrap()
}

const ANN: UserId = UserId(id(71));
const BOB: UserId = UserId(id(72));
const GUILD: GuildId = GuildId(id(3 << 22));
const ALL_SHARDS: Shards = Shards { ids: 0..=0, count: 1 };
const DAY: i64 = 86_400_000;

impl Store {
    /// The same database in memory, for another process.
    pub fn share(&self) -> Self {
        Self::new(self.database.clone(), None, self.key)
    }

    /// The steps of an erasure that change rows. Its job is left in the outbox.
    async fn erase(&self, user: UserId, now: Time) {
        let job = self.begin_job(user, now).await;
        while self.erase_games(user, now).await.unwrap() {}
        self.erase_rows(user, &job, Erasure::of_traces(), now).await.unwrap();
    }

    async fn begin_job(&self, user: UserId, now: Time) -> QueuedJob {
        let key = self.begin_erasure(user, Place::NOWHERE, now).await.unwrap();
        let jobs = self.next_jobs(&ALL_SHARDS, JobQueue::Urgent, 999).await.unwrap();
        jobs.into_iter().flatten().find(|job| job.key == key).unwrap()
    }

    pub async fn run(&self, sql: &str) {
        self.connection().await.unwrap().execute(sql, &[]).await.unwrap();
    }

    pub async fn count(&self, rows: &str) -> u32 {
        self.total("1", rows).await
    }

    pub async fn total(&self, value: &str, rows: &str) -> u32 {
        let sql = format!("SELECT CAST(COALESCE(SUM({value}), 0) AS BIGINT) AS n FROM {rows}");
        self.reader().await.unwrap().count(&sql, &[]).await.unwrap()
    }
}

/// Ann against Bob, saved after a move each.
async fn duel(store: &Store, number: u64, guild: Option<GuildId>) -> MatchRecord {
    duel_against(store, number, guild, BOB).await
}

async fn duel_against(
    store: &Store,
    number: u64,
    guild: Option<GuildId>,
    guest: UserId,
) -> MatchRecord {
    let terms = Terms { mark: Mark::O, first: First::Me, ..Terms::new(Variant::CLASSIC, 9) };
    let now = Time(99 * DAY);
    let mut state = Match::new(terms, ANN, Player::Person(guest), true, now);
    state.apply(Event::Accept { by: guest }, now).unwrap();
    for (by, mv) in [(ANN, "a1"), (guest, "c3")] {
        state.apply(Event::Move { by, seen: None, mv: mv.parse().unwrap() }, now).unwrap();
    }
    let place = Place { guild, channel: ChannelId(id(5)) };
    let record = MatchRecord::new(GameId(id(number)), state, place, BoardStyle::default());
    store.insert(&(record.clone(), BoardMessage::default()), &[]).await.unwrap();
    record
}

async fn resign(store: &Store, before: &MatchRecord, by: UserId, at: i64) -> Result<MatchRecord> {
    let mut after = before.clone();
    after.state.apply(Event::Resign { by, seen: None }, Time(at)).unwrap();
    let board = &BoardMessage { shown: Some(after.state.version), ..BoardMessage::default() };
    store
        .update(Update {
            before,
            after: &mut after,
            board,
            successor: None,
            has_new_message: false,
            jobs: &[],
        })
        .await
        .map(|()| after)
}

async fn a_game_comes_back_as_it_was_saved(store: Store) {
    let fresh = duel(&store, 1, Some(GUILD)).await;
    let mut played = fresh.clone();
    played
        .state
        .apply(Event::Move { by: ANN, seen: None, mv: "b2".parse().unwrap() }, Time(5))
        .unwrap();
    played.style = BoardStyle {
        language: Language::from_locale("tr").unwrap(),
        emoji: [Some("'); --🐱".into()), None],
        display: Display::Picture,
    };
    let board = BoardMessage {
        id: Some(MessageId(id(u64::MAX))),
        token: Some(Token { secret: "secret".into(), issued: Time(4) }),
        access: Access::EDIT | Access::POST | Access::HIDDEN | Access::ATTACH,
        shown: Some(1),
    };
    store
        .update(Update {
            before: &fresh,
            after: &mut played,
            board: &board,
            successor: None,
            has_new_message: false,
            jobs: &[],
        })
        .await
        .unwrap();
    let others = [8, 9].map(|number| (GameId(id(number)), BoardMessage::default()));
    store.save_boards([&[(fresh.id, board.clone())], &others[..]].concat()).await.unwrap();
    assert_eq!(store.game(fresh.id).await.unwrap(), Some((played.clone(), board.clone())));

    let over = resign(&store, &played, ANN, 6).await.unwrap();
    let next = MatchRecord::new(
        GameId(id(2)),
        over.state.rematch(
            Terms { best_of: Some(3), ..Terms::new(Variant::CLASSIC, 86_400) },
            Player::Person(BOB),
            true,
            Time(7),
        ),
        over.place,
        BoardStyle::default(),
    );
    let next = (next, BoardMessage::default());
    let mut followed = over.clone();
    for by in [ANN, BOB] {
        followed.state.apply(Event::Rematch { by, next: next.0.id }, Time(7)).unwrap();
    }
    store
        .update(Update {
            before: &over,
            after: &mut followed,
            board: &board,
            successor: Some(&next),
            has_new_message: false,
            jobs: &[],
        })
        .await
        .unwrap();
    let found = store.finished_game_on(Some(GUILD), MessageId(id(u64::MAX))).await.unwrap();
    assert_eq!(found.unwrap().0, followed);
    let behind = store.boards_behind(over.place.channel).await.unwrap();
    assert_eq!(HashSet::from_iter(behind), HashSet::from([over.id, next.0.id]));
    for game in [(followed, board), next] {
        assert_eq!(store.game(game.0.id).await.unwrap(), Some(game));
    }
}

fn page(period: Period, page: u32) -> LeaderboardPage {
    LeaderboardPage {
        period,
        page,
        ..LeaderboardPage::first(crate::model::ladder::Ranking::Ratings, BOB)
    }
}

async fn a_result_counts_once(store: Store) {
    let game = duel(&store, 1, Some(GUILD)).await;
    let (one, other) = tokio::join!(resign(&store, &game, BOB, 1), resign(&store, &game, BOB, 1));
    let ((Ok(over), Err(Error::Conflict)) | (Err(Error::Conflict), Ok(over))) = (one, other) else {
        panic!("not one conflict")
    };
    assert_eq!(over.rating, RatingNote::Changed([(1500, 1662), (1500, 1338)]));
    let board = store.leaderboard(GUILD, page(Period::All, 9), &[], Time(0)).await.unwrap();
    let rows: Vec<_> = board.rows.iter().map(|row| (row.place, row.user, row.games)).collect();
    assert_eq!((rows, board.own), (vec![(1, ANN, 1), (2, BOB, 1)], board.rows.last().copied()));
}

async fn streaks_and_the_count_for_the_daily_cap(store: Store) {
    let mut counts = Vec::new();
    for (number, (loser, at)) in (1..).zip([
        (BOB, 1),
        (BOB, 2),
        (BOB, 3),
        (ANN, 4),
        (BOB, 5),
        (BOB, 6),
        (ANN, DAY + 2),
        (BOB, DAY + 3),
    ]) {
        let over =
            resign(&store, &duel(&store, number, Some(GUILD)).await, loser, at).await.unwrap();
        counts.push(store.circumstances(&over, GUILD, Time(at)).await.unwrap().rated_together);
    }
    assert_eq!(counts, [1, 2, 3, 4, 5, 6, 5, 5]);
    assert_eq!(
        resign(&store, &duel(&store, 9, None).await, BOB, 7).await.unwrap().rating,
        RatingNote::Unrated
    );

    let stats = store.stats(Some(GUILD), ANN, BOB, Default::default(), Time(0)).await.unwrap();
    let tally = stats.tallies[0];
    assert_eq!(
        (tally.totals.wins, tally.streak, tally.best_streak, stats.curve.len()),
        (6, 1, 3, 8)
    );
    assert_eq!(stats.head_to_head, Some((BOB, Totals { wins: 2, draws: 0, losses: 6 })));
    let first_page = crate::model::ladder::HistoryPage { player: ANN, page: 0, viewer: ANN };
    assert_eq!(store.history(Some(GUILD), first_page).await.unwrap().games[0].id, GameId(id(8)));
}

async fn each_shard_restores_its_own(store: Store) {
    duel(&store, 1, Some(GUILD)).await;
    duel(&store, 2, None).await;
    resign(&store, &duel(&store, 3, None).await, ANN, 1).await.unwrap();
    for (ids, count, expected) in
        [(0..=0, 1, vec![1, 2]), (0..=0, 2, vec![2]), (1..=1, 2, vec![1]), (1..=2, 4, vec![])]
    {
        let mut found = Vec::new();
        store
            .each_open_game(&Shards { ids, count }, |(record, _)| found.push(record.id.0.get()))
            .await
            .unwrap();
        assert_eq!(found, expected);
    }
}

async fn erasure_leaves_the_opponent_whole(store: Store) {
    resign(&store, &duel(&store, 1, Some(GUILD)).await, ANN, 1).await.unwrap();
    let live = duel(&store, 2, Some(GUILD)).await;
    let export = async |user| {
        serde_json::from_slice::<serde_json::Value>(
            &store.export(user).await.unwrap().next_file(1 << 20).await.unwrap(),
        )
        .unwrap()
    };
    let before = export(BOB).await;
    store.erase(ANN, Time(2)).await;
    assert!(matches!(resign(&store, &live, BOB, 3).await, Err(Error::Conflict)));
    for (user, since, is_erased) in [(ANN, 2, true), (ANN, 3, false), (BOB, 0, false)] {
        assert_eq!(store.erased_since(user, Time(since)).await.unwrap(), is_erased);
    }
    assert!(store.find_key(None).await.unwrap() == store.key);

    let own = export(ANN).await;
    let other = export(BOB).await;
    assert!(
        ["games", "results", "tallies", "ratings"]
            .iter()
            .all(|table| own[table] == serde_json::json!([])),
        "{own}"
    );
    assert!(before.to_string().contains("\"71\"") && !other.to_string().contains("\"71\""));
    assert_eq!((&other["tallies"], &other["ratings"]), (&before["tallies"], &before["ratings"]));
    assert_eq!(other["games"].as_array().unwrap().len(), 1, "the live one had no result");
}

async fn a_long_erasure_goes_in_batches(store: Store) {
    let games = 2 * super::erasure::BATCH as u32;
    for number in 1..=games.into() {
        resign(&store, &duel(&store, number, Some(GUILD)).await, ANN, 1).await.unwrap();
    }
    // Ann is always the host and Bob the guest. Once both have gone, so have their games.
    for (user, others) in [(ANN, 1), (BOB, 0)] {
        let job = store.begin_job(user, Time(2)).await;
        let rows = || store.erase_rows(user, &job, Erasure::of_traces(), Time(3));
        assert!(store.erase_games(user, Time(2)).await.unwrap());
        assert!(matches!(rows().await, Err(Error::Conflict)), "half of the games are left");
        assert_eq!(store.count("ratings").await, others + 1);
        let next = || store.erase_games(user, Time(2));
        assert!(matches!(tokio::try_join!(next(), next()), Ok((one, other)) if one != other));
        rows().await.unwrap();
        for (rows, expected) in [
            ("games", games * others),
            (
                "games WHERE host_id IS NULL AND guest_id = 72 AND state = 'resigned'",
                games * others,
            ),
            ("results", games * others),
            ("results WHERE opponent_id IS NOT NULL", 0),
            ("ratings", others),
            ("tallies", others),
            ("outbox WHERE user_id IS NOT NULL", 0),
        ] {
            assert_eq!(store.count(rows).await, expected, "{rows}");
        }
    }
}

async fn a_server_goes_30_days_after_the_bot(store: Store) {
    let returning = GuildId(id(9));
    let settings = ServerSettings { level: Some(Level::Hard), ..ServerSettings::default() };
    for (number, guild) in [(1, GUILD), (2, returning)] {
        resign(&store, &duel(&store, number, Some(guild)).await, ANN, 1).await.unwrap();
        store
            .change_settings(guild, {
                let settings = settings.clone();
                |_| Some(settings)
            })
            .await
            .unwrap();
    }
    for (day, present) in [(0, vec![GUILD, returning]), (1, vec![]), (20, vec![returning])] {
        store
            .sync_membership(&ALL_SHARDS, &HashSet::from_iter(present), Time(day * DAY))
            .await
            .unwrap();
    }
    for (day, servers) in [(30, 2), (32, 1), (99, 1)] {
        store.purge_departed(&ALL_SHARDS, Time(day * DAY)).await.unwrap();
        for (table, each) in [
            ("games", 1),
            ("results", 2),
            ("tallies", 2),
            ("ratings", 2),
            ("settings", 1),
            ("servers", 1),
        ] {
            assert_eq!(store.count(table).await, servers * each, "{table} on day {day}");
        }
    }
    assert_eq!(store.settings(returning).await.unwrap(), settings);
}

#[tokio::test]
async fn the_privacy_statement_and_the_import_cover_every_table() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    let sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != '_sqlx_migrations'";
    for row in store.reader().await.unwrap().rows(sql, &[]).await.unwrap() {
        let table: String = row.get("name").unwrap();
        assert!(
            include_str!("../../../docs/privacy.md").contains(&format!("`{table}`")),
            "{table}"
        );
        assert!(tables::TABLES.iter().any(|listed| listed.name == table), "{table}");
    }
}
