//! The metrics that the bot has, each described and at zero from the start.

use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram};

use crate::{ai::Level, rules::Variant};

/// The names of our requests to Discord.
const REQUESTS: [&str; 11] = [
    "start",
    "callback",
    "edit",
    "follow_up",
    "delete",
    "post",
    "find",
    "react",
    "name",
    "thread",
    "permissions",
];

pub fn describe() {
    describe_counter!("tictactoe_games_started_total", "Games started.");
    describe_counter!("tictactoe_games_finished_total", "Games finished.");
    describe_gauge!("tictactoe_live_games", "Games and invitations in memory.");
    describe_histogram!(
        "tictactoe_answer_seconds",
        "Time until Discord has an interaction's answer."
    );
    describe_histogram!("tictactoe_search_seconds", "Time that the computer takes for a turn.");
    describe_counter!("tictactoe_discord_errors_total", "Failed requests, retries included.");
    describe_counter!("tictactoe_gateway_connects_total", "Gateway connections and reconnections.");
    describe_gauge!("tictactoe_shards_connected", "This process's shards that are connected.");
    describe_counter!("tictactoe_unparsed_events_total", "Gateway events that could not be read.");
    describe_counter!("tictactoe_storage_errors_total", "Database failures.");
    describe_counter!("tictactoe_backup_failures_total", "Failed tries at the daily backup.");
    describe_counter!("tictactoe_shed_total", "Work turned away under load.");
}

/// Prometheus sees no increase in a series that first appears at 1.
pub fn zero() {
    for game in Variant::all().map(Variant::id) {
        _ = histogram!("tictactoe_search_seconds", "game" => game);
        for opponent in Level::all().map(Level::id).chain(["person"]) {
            for name in ["tictactoe_games_started_total", "tictactoe_games_finished_total"] {
                counter!(name, "game" => game, "opponent" => opponent).increment(0);
            }
        }
    }
    for request in REQUESTS {
        for status in ["none", "429"] {
            counter!("tictactoe_discord_errors_total", "request" => request, "status" => status)
                .increment(0);
        }
    }
    for kind in ["identify", "resume"] {
        counter!("tictactoe_gateway_connects_total", "kind" => kind).increment(0);
    }
    counter!("tictactoe_unparsed_events_total").increment(0);
    counter!("tictactoe_storage_errors_total").increment(0);
    counter!("tictactoe_backup_failures_total").increment(0);
    counter!("tictactoe_shed_total").increment(0);
    gauge!("tictactoe_live_games").set(0);
    gauge!("tictactoe_shards_connected").set(0);
    _ = histogram!("tictactoe_answer_seconds");
}
