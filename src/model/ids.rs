//! Ids and instants, as plain numbers.

use std::{fmt, num::NonZeroU64, str::FromStr, time::Duration};

use jiff::{Timestamp, civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub NonZeroU64);

        impl FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl From<$name> for NonZeroU64 {
            fn from(id: $name) -> Self {
                id.0
            }
        }
    )*};
}

ids!(GameId, UserId, GuildId, ChannelId, MessageId, RoleId, TournamentId);

impl UserId {
    /// When the account was made. Discord's ids count from the start of 2015.
    pub fn created(self) -> Time {
        Time((self.0.get() >> 22) as i64 + 1_420_070_400_000)
    }
}

impl RoleId {
    /// A server's `@everyone` role has the server's id.
    pub fn is_everyone(self, guild: Option<GuildId>) -> bool {
        guild == Some(GuildId(self.0))
    }
}

impl GameId {
    /// Ids grow with time, which keeps recent games together in the database's index.
    pub fn new(now: Time, serial: u32) -> Self {
        let id = (now.0 as u64) << 20 | u64::from(serial % (1 << 20));
        Self(NonZeroU64::new(id).unwrap_or(NonZeroU64::MIN))
    }

    pub fn created(self) -> Time {
        Time((self.0.get() >> 20) as i64)
    }
}

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    pub fn plus_seconds(self, seconds: impl Into<i64>) -> Self {
        Self(self.0.saturating_add(seconds.into().saturating_mul(1000)))
    }

    pub fn plus(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis() as i64))
    }

    /// Zero if `earlier` is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub fn start_of_day(day: i64) -> Self {
        Self(day.saturating_mul(86_400_000))
    }

    /// The UTC day, counted from 1970.
    pub fn day(self) -> i64 {
        self.0.div_euclid(86_400_000)
    }

    /// In UTC.
    pub fn date(self) -> Date {
        Offset::UTC.to_datetime(self.timestamp()).date()
    }

    /// The nearest one, for a time beyond the year 9999.
    pub fn timestamp(self) -> Timestamp {
        let end = if self.0 < 0 { Timestamp::MIN } else { Timestamp::MAX };
        Timestamp::from_millisecond(self.0).unwrap_or(end)
    }

    /// The first whole second after it.
    pub fn next_second(self) -> Self {
        Self((self.seconds() + 1) * 1000)
    }

    pub fn seconds(self) -> i64 {
        self.0 / 1000
    }
}
