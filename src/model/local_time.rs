//! Time zones, and dates and times of day as people type them. The zones are built into the program.

use std::iter::successors;

use jiff::{
    civil::{self, Date, DateTime, Weekday},
    tz::{self, TimeZone},
};
use serde::{Deserialize, Serialize};

use super::Time;

/// From Monday.
pub const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

pub fn read_weekday(id: &str) -> Option<Weekday> {
    let (offset, _) = (0..).zip(WEEKDAYS).find(|&(_, known)| known == id)?;
    Weekday::from_monday_zero_offset(offset).ok()
}

/// Reads YYYY-MM-DD, and none of the other ways to write a day that the parser takes.
pub fn read_date(text: &str) -> Option<Date> {
    text.parse().ok().filter(|date: &Date| date.to_string() == text)
}

/// Reads `20:00`, `20.00`, `20h30`, `20h`, `20`, `8pm` and `8:30 PM`.
pub fn read_time(text: &str) -> Option<civil::Time> {
    let text = text.trim().to_ascii_lowercase();
    let halves = [("am", 0), ("a.m.", 0), ("pm", 12), ("p.m.", 12)];
    let half = halves.iter().find_map(|&(end, hours)| Some((text.strip_suffix(end)?, hours)));
    let clock = half.map_or(&*text, |(clock, _)| clock.trim_end());
    let (hour, minute) = match clock.strip_suffix('h') {
        Some(hour) => (hour, "00"),
        None => clock.split_once([':', '.', 'h']).unwrap_or((clock, "00")),
    };
    let number = |digits: &str, fewest| {
        let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse::<i8>().ok().filter(|_| is_plain && (fewest..=2).contains(&digits.len()))
    };
    let hour = match (number(hour, 1)?, half) {
        (hour, None) => hour,
        (hour @ 1..=12, Some((_, hours))) => hour % 12 + hours,
        _ => return None,
    };
    civil::Time::new(hour, number(minute, 2)?, 0, 0).ok()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Zone(#[serde(with = "jiff::fmt::serde::tz::required")] TimeZone);

/// In lower case, with `_` for a space. A Turkish keyboard has two more kinds of `i`.
fn folded(name: &str) -> String {
    name.trim().replace(['İ', 'ı'], "i").replace(' ', "_").to_lowercase()
}

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// By its IANA name, in any letter case.
    pub fn by_name(name: &str) -> Option<Self> {
        TimeZone::get(&folded(name)).ok().filter(|zone| zone.iana_name().is_some()).map(Self)
    }

    /// The names that contain `part`, first those whose city begins with it.
    pub fn names_with(part: &str) -> Vec<String> {
        let part = folded(part);
        let mut names = Vec::from_iter(tz::db().available().map(|name| name.to_string()));
        names.retain(|name| folded(name).contains(&part));
        let is_city = |name: &str| {
            folded(name).rsplit('/').next().is_some_and(|city| city.starts_with(&part))
        };
        names.sort_by_cached_key(|name| (!is_city(name), name.clone()));
        names
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// What the clock shows at that time.
    pub fn local(&self, at: Time) -> DateTime {
        self.0.to_datetime(at.timestamp())
    }

    /// The first moment after `now` at which the clock shows `time`, on that `day` if there is one,
    /// and not before the date `from`. A time that summer time skips moves forward, and one that comes
    /// twice is the first.
    pub fn next(
        &self,
        time: civil::Time,
        day: Option<Weekday>,
        from: Option<Date>,
        now: Time,
    ) -> Option<(DateTime, Time)> {
        // Yesterday's time may have been moved forward into today.
        let first = from.max(self.local(now).date().yesterday().ok());
        let dates = successors(first, |date| date.tomorrow().ok());
        dates.filter(|date| day.is_none_or(|day| date.weekday() == day)).find_map(|date| {
            let local = date.to_datetime(time);
            let at = Time(self.0.to_timestamp(local).ok()?.as_millisecond());
            (at > now).then_some((local, at))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_people_type_it() {
        for (typed, read) in [
            (["20:00", "20.00", "20", "20h", "8pm", " 8 P.M. "], Some((20, 0))),
            (["20h30", "20H30", "8:30 PM", "8.30pm", "08:30pm", "20:30"], Some((20, 30))),
            (["0", "00:00", "12am", "12:00 AM", "0h", "0.00"], Some((0, 0))),
            (["12", "12pm", "12:00", "12.00 pm", "12h", "12h00"], Some((12, 0))),
            (["", "24:00", "20:60", "20:5", "2000", "20:00:00"], None),
            (["13pm", "0am", "pm", "+8", "-1", "20:"], None),
            (["noon", "8 o'clock", "２０", "20h30h", "8:+3", "20:00 UTC"], None),
        ] {
            for text in typed {
                assert_eq!(
                    read_time(text).map(|time| (time.hour(), time.minute())),
                    read,
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn a_zone_is_found_in_any_case_and_by_any_part() {
        for name in ["europe/istanbul", "EUROPE/İSTANBUL", " Europe/ıstanbul "] {
            assert_eq!(Zone::by_name(name).unwrap().name(), "Europe/Istanbul");
        }
        for name in ["", "Istanbul", "+03:00", "Etc/Unknown", "../etc/passwd"] {
            assert_eq!(Zone::by_name(name), None, "{name}");
        }
        assert_eq!(Zone::names_with("New york"), ["America/New_York"]);
        assert_eq!(Zone::names_with("İstanbul"), ["Asia/Istanbul", "Europe/Istanbul"]);
        assert_eq!(
            Zone::names_with("ber")[..3],
            ["Atlantic/Bermuda", "Europe/Berlin", "Australia/Canberra"]
        );
    }
}
