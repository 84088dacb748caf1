//! Ratings, and the records built on finished games, as plain data.

use std::{ops::Range, time::Duration};

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{
    ai::Level,
    model::{End, GameId, Player, Side, Time, UserId, puzzle::Streak},
    rules::Variant,
};

/// How many games between the same two people move their ratings in any 24 hours.
pub const RATED_PER_DAY: u32 = 5;
pub const PAGE_LENGTH: u32 = 10;
/// How many of the latest duels a rating chart shows.
pub const CURVE_LENGTH: usize = 200;
/// A rating with a wider deviation than this is provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// So is one that has not met this many different people.
pub const OPPONENTS_TO_ESTABLISH: u32 = 3;
/// With the usual volatility, an idle year widens a deviation of 60 to 110.
const IDLE_PERIODS_PER_DAY: f64 = 0.21436;
/// Rating points for each unit of Glicko-2's own scale, on which volatility is measured.
const GLICKO_SCALE: f64 = 173.7178;

/// How a game went for one player. Its number is the half points won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Lost = 0,
    Drawn = 1,
    Won = 2,
}

impl Score {
    pub fn of(end: End, side: Side) -> Self {
        end.winner()
            .map_or(Self::Drawn, |winner| if winner == side { Self::Won } else { Self::Lost })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub is_established: bool,
}

impl Rating {
    /// The rating after one period of games. The bot makes each game a period of its own.
    pub fn after(self, games: &[(Self, Score)]) -> Self {
        let outcome = |score| match score {
            Score::Won => Outcomes::WIN,
            Score::Drawn => Outcomes::DRAW,
            Score::Lost => Outcomes::LOSS,
        };
        let games: Vec<_> =
            games.iter().map(|&(opponent, score)| (opponent.glicko, outcome(score))).collect();
        Self { glicko: glicko2_rating_period(&self.glicko, &games, &Glicko2Config::new()), ..self }
    }

    /// The deviation grows with time, up to a newcomer's.
    pub fn after_idling(mut self, idle: Duration) -> Self {
        let variance = self.glicko.deviation.powi(2) + self.idle_growth() * idle.as_secs_f64();
        self.glicko.deviation = variance.sqrt().min(Glicko2Rating::new().deviation);
        self
    }

    /// How long it can idle before its deviation is too wide. `None` if that is so already.
    pub fn stays_settled(self) -> Option<Duration> {
        let room = SETTLED_DEVIATION.powi(2) - self.glicko.deviation.powi(2);
        Duration::try_from_secs_f64(room / self.idle_growth()).ok()
    }

    /// What the deviation's square gains in a second.
    fn idle_growth(self) -> f64 {
        (self.glicko.volatility * GLICKO_SCALE).powi(2) * IDLE_PERIODS_PER_DAY / 86_400.0
    }

    pub fn rounded(self) -> i64 {
        self.glicko.rating.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        !self.is_established
    }
}

/// What a duel did to its players' ratings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RatingNote {
    #[default]
    Unrated,
    /// Only in games of earlier releases, which applied the pair's daily limit again at the end.
    Capped,
    /// A player was excluded from the ladder during the game or its series.
    Excluded,
    /// For the host and the guest, the rating before and after.
    Changed([(i32, i32); 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LeaderboardRow {
    pub place: u32,
    pub user: UserId,
    pub ranked_by: RankedBy,
    pub games: u32,
}

/// What a leaderboard ranks by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RankedBy {
    Rating(Rating),
    HalfPoints(u32),
    /// Days of a streak, or tournaments won.
    Count(u32),
}

impl RankedBy {
    pub fn is_provisional(self) -> bool {
        matches!(self, Self::Rating(rating) if rating.is_provisional())
    }

    /// As it is shown. Players for whom this is the same share a place.
    pub fn value(self) -> i64 {
        match self {
            Self::Rating(rating) => rating.rounded(),
            Self::HalfPoints(number) | Self::Count(number) => number.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Period {
    #[default]
    All,
    Month,
    Week,
    LastMonth,
    LastWeek,
}

impl Period {
    /// Its days up to today, in UTC. Weeks begin on Monday.
    pub fn days(self, now: Time) -> Option<Range<i64>> {
        let before = |current: Self| {
            let eve = current.days(now)?.start - 1;
            current.days(Time::start_of_day(eve))
        };
        let days_in = match self {
            Self::All => return None,
            Self::Month => now.date().day() - 1,
            Self::Week => now.date().weekday().to_monday_zero_offset(),
            Self::LastMonth => return before(Self::Month),
            Self::LastWeek => return before(Self::Week),
        };
        Some(now.day() - i64::from(days_in)..now.day() + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Ranking {
    #[default]
    Ratings,
    Streaks,
    Titles,
}

/// One page of one leaderboard, and who asked for it. Only ratings are by game and period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardPage {
    pub ranking: Ranking,
    pub variant: Variant,
    pub period: Period,
    /// From 0.
    pub page: u32,
    pub viewer: UserId,
}

impl LeaderboardPage {
    pub fn first(ranking: Ranking, viewer: UserId) -> Self {
        Self { ranking, variant: Variant::CLASSIC, period: Period::All, page: 0, viewer }
    }
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub at: LeaderboardPage,
    pub players: u32,
    pub rows: Vec<LeaderboardRow>,
    pub own: Option<LeaderboardRow>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// `None` is against people.
    pub level: Option<Level>,
    pub assisted: bool,
    pub totals: Totals,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub player: UserId,
    /// The most played game first.
    pub by_game: Vec<(Variant, Totals)>,
    pub tallies: Vec<Tally>,
    /// The most played game first.
    pub ratings: Vec<(Variant, Rating)>,
    /// The rating at that game after each recent duel, oldest first.
    pub curve: Vec<(Time, i64)>,
    /// Whoever asked, with their results against the player.
    pub head_to_head: Option<(UserId, Totals)>,
    pub tournament_wins: u32,
    pub puzzles: Streak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub id: GameId,
    pub variant: Variant,
    pub opponent: Player,
    pub score: Score,
    /// Whether it was drawn by agreement.
    pub is_agreed: bool,
    pub assisted: bool,
    pub ended: Time,
    pub rating_change: Option<i64>,
}

/// One page of a player's games, and who asked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryPage {
    pub player: UserId,
    /// From 0.
    pub page: u32,
    pub viewer: UserId,
}

#[derive(Clone, Debug)]
pub struct History {
    pub at: HistoryPage,
    /// The newest first.
    pub games: Vec<PastGame>,
    pub has_older: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(rating: f64, deviation: f64) -> Rating {
        Rating {
            glicko: Glicko2Rating { rating, deviation, volatility: 0.06 },
            ..Rating::default()
        }
    }

    #[test]
    fn an_idle_year_unsettles_a_deviation_of_60() {
        let days = |days: u64| Duration::from_secs(days * 86_400);
        let settled = rating(1800.0, 60.0);
        for (idle, deviation) in [(0, 60.0), (365, 110.0), (36_500, 350.0)] {
            let after = settled.after_idling(days(idle));
            assert_eq!((after.rounded(), after.glicko.deviation.round()), (1800, deviation));
        }
        assert!((days(364)..days(366)).contains(&settled.stays_settled().unwrap()));
        assert_eq!(rating(1800.0, 110.1).stays_settled(), None);
    }

    #[test]
    fn the_worked_example_in_glickmans_paper() {
        let games = [
            (rating(1400.0, 30.0), Score::Won),
            (rating(1550.0, 100.0), Score::Lost),
            (rating(1700.0, 300.0), Score::Lost),
        ];
        let after = rating(1500.0, 200.0).after(&games).glicko;
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }
}
