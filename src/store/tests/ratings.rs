//! What establishes a rating, and what idleness does to it.

use super::*;
use crate::model::ladder::Rating;

/// Ann wins and loses in turn against these people, a game a day from the day `first`.
async fn play(store: &Store, first: u64, opponents: &[u64]) {
    for (day, &opponent) in (first..).zip(opponents) {
        let opponent = UserId(id(opponent));
        let game = duel_against(store, day, Some(GUILD), opponent).await;
        let loser = [ANN, opponent][day as usize % 2];
        resign(store, &game, loser, day as i64 * DAY).await.unwrap();
    }
}

async fn rating_on(store: &Store, day: i64) -> Rating {
    let stats = store.stats(Some(GUILD), ANN, ANN, Default::default(), Time(day * DAY));
    stats.await.unwrap().ratings[0].1
}

pub async fn a_rating_is_established_by_three_people_and_lapses_when_idle(store: Store) {
    play(&store, 1, &[81, 81, 82, 82].repeat(10)).await;
    let against_two = rating_on(&store, 40).await;
    assert!(against_two.glicko.deviation < 110.0 && against_two.is_provisional());
    play(&store, 41, &[83]).await;
    let active = rating_on(&store, 42).await;
    assert!(active.is_established);

    let idle = rating_on(&store, 442).await;
    assert!(idle.glicko.deviation > 110.0 && idle.is_provisional());
    assert_eq!(idle.rounded(), active.rounded());
    play(&store, 442, &[81]).await;
    assert!(rating_on(&store, 442).await.glicko.deviation > 100.0);

    while store.reset_ladder(GUILD, Time(0)).await.unwrap() {}
    play(&store, 443, &[81, 81, 82, 82].repeat(10)).await;
    assert!(rating_on(&store, 483).await.is_provisional());
}
