//! A server's settings.

use std::ops::RangeInclusive;

use jiff::civil;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{ChannelId, Language, RoleId, Time, local_time::Zone};
use crate::{ai::Level, rules::Letter};

/// An interaction's token lasts 15 minutes, and must still be able to close the board.
pub const SECONDS: RangeInclusive<u16> = 1..=840;
pub const GAMES_PER_CHANNEL: RangeInclusive<u16> = 1..=25;
pub const HOURS: RangeInclusive<u16> = 0..=23;

/// Whether a position is shown as text or as a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Display {
    /// A picture for the games that text cannot carry.
    #[default]
    Auto,
    Text,
    Picture,
}

/// How a server likes its boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardStyle {
    pub language: Language,
    pub display: Display,
    /// For X and for O.
    pub emoji: [Option<Box<str>>; 2],
}

impl BoardStyle {
    fn has_distinct_marks(&self) -> bool {
        self.sign(Letter::X) != self.sign(Letter::O)
    }

    pub fn own_emoji(&self, letter: Letter) -> Option<&str> {
        match letter {
            Letter::X => self.emoji[0].as_deref(),
            Letter::O => self.emoji[1].as_deref(),
            Letter::S => None,
        }
    }

    /// Blue for X and red for O, as on their buttons.
    pub fn sign(&self, letter: Letter) -> &str {
        self.own_emoji(letter).unwrap_or(if letter == Letter::X { "🇽" } else { "⭕" })
    }
}

/// What a server has chosen. `None` leaves the owner's default in force.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub language: Option<Language>,
    pub level: Option<Level>,
    pub games_per_channel: Option<u16>,
    pub turn_seconds: Option<u16>,
    pub display: Option<Display>,
    pub puzzle_channel: Option<ChannelId>,
    pub puzzle_hour: Option<u16>,
    pub zone: Option<Zone>,
    pub players_role: Option<RoleId>,
    pub emoji: [Option<String>; 2],
    /// The server's language on Discord when it last changed a setting, for posts that nobody asked for.
    pub place_language: Option<Language>,
}

/// Each is named as its option of `/settings` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Language,
    Difficulty,
    GamesPerChannel,
    TurnSeconds,
    EmojiX,
    EmojiO,
    Board,
    PuzzleChannel,
    PuzzleHour,
    Timezone,
    PlayersRole,
}

/// One use of `/settings`. `None` leaves a setting as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub reset: bool,
    /// Like `reset`, this comes before the other changes.
    pub clear: Option<Setting>,
    pub language: Option<Option<Language>>,
    pub level: Option<Level>,
    pub games_per_channel: Option<u16>,
    pub turn_seconds: Option<u16>,
    pub display: Option<Display>,
    pub puzzle_channel: Option<ChannelId>,
    pub puzzle_hour: Option<u16>,
    pub zone: Option<Zone>,
    pub players_role: Option<RoleId>,
    pub emoji: [Option<String>; 2],
}

impl ServerSettings {
    /// When that UTC day's puzzle is to be posted: when the server's clock first shows its hour.
    pub fn puzzle_time(&self, day: i64) -> Time {
        let midnight = Time::start_of_day(day);
        let hour =
            civil::Time::new(self.puzzle_hour.unwrap_or(0) as i8, 0, 0, 0).unwrap_or_default();
        let zone = self.zone.clone().unwrap_or(Zone::UTC);
        zone.next(hour, None, None, midnight.plus_seconds(-1)).map_or(midnight, |(_, at)| at)
    }

    /// `None` if both marks would look the same.
    pub fn changed(self, change: &SettingsChange) -> Option<Self> {
        let mut old = if change.reset { Self::default() } else { self };
        match change.clear {
            Some(Setting::Language) => old.language = None,
            Some(Setting::Difficulty) => old.level = None,
            Some(Setting::GamesPerChannel) => old.games_per_channel = None,
            Some(Setting::TurnSeconds) => old.turn_seconds = None,
            Some(Setting::EmojiX) => old.emoji[0] = None,
            Some(Setting::EmojiO) => old.emoji[1] = None,
            Some(Setting::Board) => old.display = None,
            Some(Setting::PuzzleChannel) => old.puzzle_channel = None,
            Some(Setting::PuzzleHour) => old.puzzle_hour = None,
            Some(Setting::Timezone) => old.zone = None,
            Some(Setting::PlayersRole) => old.players_role = None,
            None => {}
        }
        let emoji =
            [0, 1].map(|mark| change.emoji[mark].as_ref().or(old.emoji[mark].as_ref()).cloned());
        let style = BoardStyle {
            emoji: emoji.clone().map(|own| own.map(Into::into)),
            ..BoardStyle::default()
        };
        style.has_distinct_marks().then(|| Self {
            language: change.language.unwrap_or(old.language),
            level: change.level.or(old.level),
            games_per_channel: change.games_per_channel.or(old.games_per_channel),
            turn_seconds: change.turn_seconds.or(old.turn_seconds),
            display: change.display.or(old.display),
            puzzle_channel: change.puzzle_channel.or(old.puzzle_channel),
            puzzle_hour: change.puzzle_hour.or(old.puzzle_hour),
            zone: change.zone.clone().or(old.zone),
            players_role: change.players_role.or(old.players_role),
            emoji,
            place_language: old.place_language,
        })
    }
}

/// The settings in force in one place.
pub struct EffectiveSettings {
    pub level: Level,
    pub style: BoardStyle,
    pub games_per_channel: u16,
    pub turn_seconds: u16,
    pub zone: Option<Zone>,
    pub players_role: Option<RoleId>,
}

#[test]
fn the_puzzles_hour_is_in_the_servers_zone() {
    // Berlin's summer time begins at 01:00 UTC on day 20,905.
    let hours = |zone: Option<&str>, hour| {
        let zone = zone.and_then(Zone::by_name);
        let settings = ServerSettings { zone, puzzle_hour: Some(hour), ..Default::default() };
        [20_904, 20_905]
            .map(|day| settings.puzzle_time(day).since(Time::start_of_day(day)).as_secs() / 3600)
    };
    assert_eq!([hours(None, 0), hours(None, 9)], [[0, 0], [9, 9]]);
    assert_eq!(
        [hours(Some("Europe/Berlin"), 9), hours(Some("Europe/Berlin"), 0)],
        [[8, 7], [23, 22]]
    );
    assert_eq!(hours(Some("America/Lima"), 20), [1, 1]);
}
