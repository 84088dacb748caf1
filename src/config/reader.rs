//! Hands out each setting once, so that whatever is left over is a mistake. It notes each fault
//! and goes on, so that the owner sees them all at once.

use std::ops::RangeInclusive;

use super::{
    one_of,
    sources::{PREFIX, Setting, Sources, quoted},
};

pub struct Reader {
    sources: Sources,
    known: Vec<&'static str>,
    /// The keys whose values could not be read.
    pub failed: Vec<&'static str>,
}

impl Reader {
    pub fn new(sources: Sources) -> Self {
        Self { sources, known: Vec::new(), failed: Vec::new() }
    }

    fn take<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str) -> Option<T>,
        expected: impl Fn(&str) -> String,
    ) -> Option<T> {
        self.known.push(key);
        let Sources { files, environment, faults } = &mut self.sources;
        let Setting { value, origin } = environment.remove(key).or(files.remove(key))?;
        let read = read(&value);
        if read.is_none() {
            self.failed.push(key);
            faults.push(format!("{origin}: {key} must be {}", expected(&value)));
        }
        read
    }

    pub fn value<T>(
        &mut self,
        key: &'static str,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        self.take(key, read, |value| format!("{expected}, not {}", quoted(value)))
    }

    /// Like `value`, for text that an error must never repeat.
    pub fn secret<T>(
        &mut self,
        key: &'static str,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        self.take(key, read, |_| expected.into())
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<u16>) -> Option<u16> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.value(key, &expected, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    /// The faults, and the warnings. An unknown variable is only a warning, because others set some:
    /// Kubernetes makes `TICTACTOE_BOT_PORT` for a service called tictactoe-bot.
    pub fn finish(mut self) -> (Vec<String>, Vec<String>) {
        let mut faults = std::mem::take(&mut self.sources.faults);
        for (number, (key, Setting { origin, .. })) in self.sources.files.iter().enumerate() {
            let mut fault = format!(
                "{origin}: unknown setting {} (the nearest is {})",
                quoted(key),
                self.nearest(key)
            );
            if number == 0 {
                fault += &format!("; expected {}", one_of(self.known.iter().copied()));
            }
            faults.push(fault);
        }
        let warnings = self.sources.environment.iter().map(|(key, Setting { origin, .. })| {
            let nearest = self.nearest(key).to_uppercase();
            format!("{origin} is not a setting, and is ignored; the nearest is {PREFIX}{nearest}")
        });
        (faults, warnings.collect())
    }

    fn nearest(&self, key: &str) -> &'static str {
        let likeness = |known| strsim::jaro_winkler(key, known);
        let known = self.known.iter().copied();
        known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
    }
}
