//! A server's daily post, and when its count of solvers is edited.

use crate::model::{ChannelId, MessageId, Time};

const EDIT_SPACING_SECONDS: i64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPost {
    pub channel: ChannelId,
    pub message: MessageId,
    pub day: i64,
    /// Whether it names the last week's best.
    pub opens_week: bool,
    /// The count that it shows.
    pub solvers: u32,
    /// When an edit was last sent.
    pub edited_at: Option<Time>,
}

impl DailyPost {
    /// When it may be edited to show `solvers`, unless it does so already.
    pub fn next_edit(&self, solvers: u32, now: Time) -> Option<Time> {
        let earliest = self.edited_at.map_or(now, |at| at.plus_seconds(EDIT_SPACING_SECONDS));
        (solvers != self.solvers).then_some(earliest.max(now))
    }
}
