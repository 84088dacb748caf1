//! What an exclusion gives back.

use super::*;

on_both_databases!(
    a_refund_is_the_last_weeks_loss_on_balance,
    a_reset_ladder_is_owed_nothing,
    a_moderators_own_loss_is_left_to_another
);

const MODERATOR: UserId = UserId(id(99));

/// Plays a duel on each of these days, and returns Bob's rating after each.
async fn lose(store: &Store, games: &[(UserId, i64)]) -> Vec<i64> {
    let mut ratings = Vec::new();
    for &(loser, day) in games {
        resign(store, &duel(store, day as u64, Some(GUILD)).await, loser, day * DAY).await.unwrap();
        ratings.push(rating_of_bob(store).await);
    }
    ratings
}

async fn rating_of_bob(store: &Store) -> i64 {
    let board = store.leaderboard(GUILD, page(Period::All, 0), &[], Time(0)).await.unwrap();
    board.own.unwrap().ranked_by.value()
}

async fn a_refund_is_the_last_weeks_loss_on_balance(store: Store) {
    let games = [(ANN, 1), (BOB, 3), (BOB, 4), (ANN, 5), (BOB, 6)];
    let ratings = lose(&store, &games).await;
    assert!(ratings[4] < ratings[0]);
    let now = Time(9 * DAY);
    let (one, other) = tokio::join!(
        store.exclude(GUILD, ANN, MODERATOR, now),
        store.exclude(GUILD, ANN, MODERATOR, now)
    );
    assert_eq!(one.unwrap() + other.unwrap(), 1);
    assert_eq!(rating_of_bob(&store).await, ratings[0]);
    // Ann gained on balance.
    assert_eq!(store.exclude(GUILD, BOB, MODERATOR, now).await.unwrap(), 0);
}

async fn a_reset_ladder_is_owed_nothing(store: Store) {
    lose(&store, &[(BOB, 1), (BOB, 2)]).await;
    while store.reset_ladder(GUILD, Time(0)).await.unwrap() {}
    lose(&store, &[(BOB, 3)]).await;
    store.exclude(GUILD, ANN, MODERATOR, Time(4 * DAY)).await.unwrap();
    assert_eq!(rating_of_bob(&store).await, 1500);
}

async fn a_moderators_own_loss_is_left_to_another(store: Store) {
    lose(&store, &[(BOB, 1), (BOB, 2)]).await;
    let now = Time(3 * DAY);
    assert_eq!(store.exclude(GUILD, ANN, BOB, now).await.unwrap(), 0);
    assert_eq!(store.exclude(GUILD, ANN, MODERATOR, now).await.unwrap(), 1);
    let stats = store.stats(Some(GUILD), BOB, BOB, Default::default(), now).await.unwrap();
    assert_eq!((stats.ratings[0].1.rounded(), stats.curve[2].1), (1500, 1500));
}
