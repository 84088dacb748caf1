//! Leaderboards, against a plain sort.

use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::*;

on_both_databases!(
    established_ratings_come_first_on_every_page,
    a_past_season_ends_at_its_midnight
);

async fn established_ratings_come_first_on_every_page(store: Store) {
    let mut rng = SmallRng::seed_from_u64(0);
    let hidden = UserId(id(3));
    let mut expected = Vec::new();
    for user in 1..=45 {
        let rating = 1500.0 + f64::from(rng.random_range(0..40)) * 0.3;
        let until = [0, 50, 51][rng.random_range(0..3)];
        let sql = format!(
            "INSERT INTO ratings (user_id, guild_id, variant, rating, deviation, volatility, games, established_until, rated_at)
            VALUES ({user}, {GUILD}, 'classic', {rating}, 80, 0.06, 9, {until}, 50)"
        );
        store.run(&sql).await;
        expected.push((until <= 50, -rating, UserId(id(user))));
    }
    expected.retain(|row| row.2 != hidden);
    expected.sort_by(|a, b| a.partial_cmp(b).unwrap());
    let place = |row: &(bool, f64, UserId)| {
        1 + expected.partition_point(|other| (other.0, other.1.round()) < (row.0, row.1.round()))
    };
    for (index, row) in expected.iter().enumerate() {
        let at = LeaderboardPage { viewer: row.2, ..page(Period::All, index as u32 / 10) };
        let board = store.leaderboard(GUILD, at, &[hidden], Time(50)).await.unwrap();
        let listed = board.rows[index % 10];
        assert_eq!((listed.user, listed.place as usize), (row.2, place(row)));
        assert_eq!((board.own, board.players), (Some(listed), 44));
        assert_eq!(listed.ranked_by.is_provisional(), row.0);
    }
}

async fn a_past_season_ends_at_its_midnight(store: Store) {
    // Day 31 is the first of February, and day 32 a Monday.
    let times = [25 * DAY - 1, 25 * DAY, 31 * DAY - 1, 31 * DAY, 32 * DAY - 1, 32 * DAY];
    for (number, at) in (1..).zip(times) {
        resign(&store, &duel(&store, number, Some(GUILD)).await, BOB, at).await.unwrap();
    }
    let now = Time(33 * DAY);
    for (period, games) in
        [(Period::Week, 1), (Period::LastWeek, 4), (Period::Month, 3), (Period::LastMonth, 3)]
    {
        let board = store.leaderboard(GUILD, page(period, 0), &[BOB], now).await.unwrap();
        let rows = board.rows.iter().map(|row| (row.user, row.games, row.ranked_by.value()));
        assert_eq!(Vec::from_iter(rows), [(ANN, games, i64::from(games) * 2)], "{period:?}");
    }
    assert_eq!(store.most_played_in(GUILD, 25..26).await.unwrap(), Some(Variant::CLASSIC));
    assert_eq!(store.most_played_in(GUILD, 26..30).await.unwrap(), None);
}
