//! The one retry policy.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(100);
pub const LONGEST: Duration = Duration::from_secs(30);

/// How long to wait after this many failures in a row: 0.1 s, 0.3 s, 0.9 s and so on, up to 30 s.
pub fn backoff(failures: u32) -> Duration {
    backoff_up_to(LONGEST, failures)
}

pub fn backoff_up_to(longest: Duration, failures: u32) -> Duration {
    FIRST.saturating_mul(3u32.saturating_pow(failures.saturating_sub(1))).min(longest)
}

/// Up to a quarter longer, so that what failed together is not all tried again together.
pub fn with_jitter(wait: Duration) -> Duration {
    wait.mul_f64(rand::random_range(1.0..1.25))
}
