//! Plain data, and the state machines that decide what happens to games, tournaments and ratings.
//! It knows nothing of clocks, I/O or words: callers pass the time in.

pub mod blocks;
pub mod engine_rule;
pub mod erasure;
pub mod fairness;
mod ids;
mod job;
pub mod ladder;
mod language;
pub mod local_time;
mod matches;
pub mod powers;
pub mod puzzle;
mod record;
mod settings;
mod shards;
mod stakes;
pub mod table;
pub mod tournament;
#[cfg(test)]
mod ways_out;

pub use ids::{ChannelId, GameId, GuildId, MessageId, RoleId, Time, TournamentId, UserId};
pub use job::{Job, JobChange, JobQueue};
pub use language::Language;
pub use matches::{
    CLOCKS, End, Event, First, Mark, Match, MatchData, Offer, Offers, PAUSE_SECONDS, PairingId,
    Phase, Player, Refusal, Rematch, RunningScore, Side, Solo, Terms,
};
pub use record::{
    Access, BoardMessage, Link, MatchRecord, PING_TIMEOUT, PRESENT_SECONDS, PingReason, Place,
    Token,
};
pub use settings::{
    BoardStyle, Display, EffectiveSettings, GAMES_PER_CHANNEL, HOURS, SECONDS, ServerSettings,
    Setting, SettingsChange,
};
pub use shards::Shards;
pub use stakes::{Toss, TossChange};
pub use tournament::{Tournament, TournamentRecord};
