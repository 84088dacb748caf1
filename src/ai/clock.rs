//! When a search must stop.

use std::time::{Duration, Instant};

/// Reading the time costs as much as a search step, so it is read only this often.
const STEPS_PER_READING: u64 = 256;
/// Keeps a huge request from overflowing an `Instant`.
const LONGEST: Duration = Duration::from_secs(86_400);

pub struct Clock {
    deadline: Instant,
    steps_left: u64,
}

impl Clock {
    pub fn new(time: Duration) -> Self {
        Self::with_steps(time, u64::MAX)
    }

    /// Also stops after `steps`, which unlike time gives the same result on every machine.
    pub fn with_steps(time: Duration, steps: u64) -> Self {
        Self { deadline: Instant::now() + time.min(LONGEST), steps_left: steps }
    }

    pub fn left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// Counts one step. `None` means stop, so that searches can unwind with `?`.
    #[inline]
    pub fn step(&mut self) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        if self.steps_left.is_multiple_of(STEPS_PER_READING) && self.left().is_zero() {
            self.steps_left = 0;
        }
        Some(())
    }
}
