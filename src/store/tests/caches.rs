//! What is cached is not read again, and is never out of date.

use super::*;

on_both_databases!(
    a_season_is_added_up_again_only_after_a_result_or_an_erasure,
    a_change_of_settings_and_a_new_duel_are_seen_at_once,
);

async fn a_season_is_added_up_again_only_after_a_result_or_an_erasure(store: Store) {
    let table = async || {
        let board = store.leaderboard(GUILD, page(Period::Month, 0), &[], Time(DAY)).await.unwrap();
        Vec::from_iter(board.rows.iter().map(|row| (row.user, row.ranked_by.value())))
    };
    resign(&store, &duel(&store, 1, Some(GUILD)).await, BOB, 1).await.unwrap();
    assert_eq!(table().await, [(ANN, 2), (BOB, 0)]);
    store.run("UPDATE results SET half_points = 1").await;
    assert_eq!(table().await, [(ANN, 2), (BOB, 0)]);
    resign(&store, &duel(&store, 2, Some(GUILD)).await, ANN, 2).await.unwrap();
    assert_eq!(table().await, [(BOB, 3), (ANN, 1)]);
    store.share().erase(BOB, Time(3)).await;
    assert_eq!(table().await, [(ANN, 1)]);
}

async fn a_change_of_settings_and_a_new_duel_are_seen_at_once(store: Store) {
    for level in [Some(Level::Hard), None] {
        store.settings(GUILD).await.unwrap();
        let change = move |settings| Some(ServerSettings { level, ..settings });
        store.change_settings(GUILD, change).await.unwrap();
        assert_eq!(store.settings(GUILD).await.unwrap().level, level);
    }

    let duels = async |user| store.duels_of(user, Variant::CLASSIC).await.unwrap().len();
    let eve = UserId(id(73));
    let state = Match::new(Terms::new(Variant::CLASSIC, 9), eve, Player::Anyone, true, Time(0));
    let before = MatchRecord::new(GameId(id(9)), state, Place::NOWHERE, BoardStyle::default());
    let board = &BoardMessage::default();
    store.insert(&(before.clone(), board.clone()), &[]).await.unwrap();
    assert_eq!([duels(ANN).await, duels(BOB).await, duels(eve).await], [0; 3]);
    duel(&store, 1, None).await;
    assert_eq!([duels(ANN).await, duels(BOB).await, duels(eve).await], [1, 1, 0]);
    let after = &mut before.clone();
    after.state.apply(Event::Accept { by: BOB }, Time(0)).unwrap();
    let update = Update {
        before: &before,
        after,
        board,
        has_new_message: false,
        successor: None,
        jobs: &[],
    };
    store.update(update).await.unwrap();
    assert_eq!([duels(BOB).await, duels(eve).await], [2, 1]);
}

#[tokio::test]
async fn a_person_is_surely_under_a_limit_only_until_new_games_could_reach_it() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    assert!(!store.is_surely_under(BOB, 2), "nothing has been read");
    store.counted_games_of(BOB).await.unwrap();
    for (number, is_under) in [(1, true), (2, false)] {
        duel(&store, number, None).await;
        assert_eq!(store.is_surely_under(BOB, 2), is_under);
    }
}
