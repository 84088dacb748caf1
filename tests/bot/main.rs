//! The real binary, driven through a stand-in for Discord.

mod access;
mod command_line;
mod duels;
mod editions;
mod failures;
mod fairness;
mod formats;
mod games;
mod gateway;
mod kills;
mod ladder;
mod limits;
mod moderation;
mod moving;
mod names;
mod operating;
mod pictures;
mod pings;
mod playing;
mod postgres;
mod puzzles;
mod receiver;
mod resigning;
mod reviews;
mod scene;
mod series;
mod slow;
mod solo;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod stand_in_rules;
mod steps;
mod storage;
mod tournaments;
mod trouble;
mod webhooks;
