//! The points that each person won in a week or a month. They are added up once for everyone who
//! asks, until a result or an erasure changes them.

use std::{
    cmp::Reverse,
    collections::HashMap,
    num::{NonZeroU64, NonZeroUsize},
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use lru::LruCache;
use tokio::sync::OnceCell;

use super::{
    Error, Result, Store, journal,
    sql::{Arg, Connection, Row},
};
use crate::{
    model::{GuildId, Time, UserId},
    rules::Variant,
};

const MOST_KEPT: NonZeroUsize = NonZeroUsize::new(16).unwrap();

#[derive(Clone, Copy)]
pub struct Total {
    pub user: UserId,
    pub half_points: u32,
    pub games: u32,
}

/// For each game, the most points first.
pub type Season = HashMap<Variant, Vec<Total>>;

#[derive(PartialEq, Eq, Hash)]
struct Key {
    guild: GuildId,
    days: Range<i64>,
    /// An erasure may be another process's, so it is looked for each time.
    erasures: [i64; 2],
}

type Kept = LruCache<Key, Arc<OnceCell<Arc<Season>>>>;

pub struct Seasons(Mutex<Kept>);

impl Default for Seasons {
    fn default() -> Self {
        Self(LruCache::new(MOST_KEPT).into())
    }
}

impl Seasons {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A rated game has ended on this day.
    pub fn forget(&self, guild: GuildId, day: i64) {
        self.kept().retain(|key, _| key.guild != guild || !key.days.contains(&day));
    }

    pub fn clear(&self) {
        self.kept().clear();
    }
}

impl Store {
    pub(super) async fn season(&self, guild: GuildId, days: Range<i64>) -> Result<Arc<Season>> {
        let erasures = journal::digest(&mut self.quick_reader().await?).await?;
        let key = Key { guild, days: days.clone(), erasures };
        let season = self.seasons.kept().get_or_insert(key, Arc::default).clone();
        let add_up = async || add_up(&mut self.reader().await?, guild, days).await.map(Arc::new);
        season.get_or_try_init(add_up).await.cloned()
    }
}

/// A day's results come as one text: fetching or grouping them as rows takes several times as long.
async fn add_up(db: &mut Connection, guild: GuildId, days: Range<i64>) -> Result<Season> {
    // Naming every game lets the index skip to the day.
    let games = Vec::from_iter(Variant::all().map(|game| format!("'{}'", game.id())));
    let sql = format!(
        "SELECT variant, string_agg(user_id || ':' || half_points, ' ') AS joined FROM results
        WHERE guild_id = $1 AND variant IN ({}) AND ended_at >= $2 AND ended_at < $3 AND rating IS NOT NULL
        GROUP BY variant",
        games.join(", ")
    );
    let parse = |result: &str| {
        let (user, half_points) = result.split_once(':')?;
        let user = NonZeroU64::new(user.parse::<i64>().ok()?.cast_unsigned())?;
        Some((UserId(user), half_points.parse::<u8>().ok()?))
    };
    let mut totals = HashMap::<Variant, HashMap<UserId, Total>>::new();
    for day in days {
        let [from, until] = [day, day + 1].map(|day| Arg::int(Time::start_of_day(day).0));
        let add = |row: Row| {
            let totals = totals.entry(row.parsed("variant", Variant::by_id)?).or_default();
            for result in row.get::<String>("joined")?.split(' ') {
                let (user, won) =
                    parse(result).ok_or_else(|| Error::Unreadable("results".into()))?;
                let total = totals.entry(user).or_insert(Total { user, half_points: 0, games: 0 });
                total.half_points += u32::from(won);
                total.games += 1;
            }
            Ok(())
        };
        db.each_row(&sql, &[Arg::id(guild), from, until], add).await?;
    }
    let rank = |(variant, totals): (Variant, HashMap<UserId, Total>)| {
        let mut totals = Vec::from_iter(totals.into_values());
        totals.sort_unstable_by_key(|total| (Reverse(total.half_points), total.user));
        (variant, totals)
    };
    Ok(totals.into_iter().map(rank).collect())
}
