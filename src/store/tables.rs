//! Every table, and what export, erasure, retention and `import` do with it.

pub(super) struct SqlTable {
    pub name: &'static str,
    /// Selects the rows about the person `$1`, the newest first. `{games}` is a batch of their games.
    pub export: Option<&'static str>,
    /// Takes the person `$1` out, once their games are gone. Their id must be in `user_id`.
    pub erase: Option<&'static str>,
    /// Whether its rows go with a server that removed the bot, once that server's games are gone.
    pub goes_with_server: bool,
}

const OWN: Option<&str> = Some("user_id = $1");
const DELETE: Option<&str> = Some("DELETE FROM {table} WHERE user_id = $1");
const FORGET: Option<&str> = Some("UPDATE {table} SET user_id = NULL WHERE user_id = $1");

/// Each table and column that names a person in someone else's row, and what erasure sets there.
pub(super) const MENTIONS: [(&str, &str, &str); 3] = [
    ("blocks", "blocked_id", "blocked_id = NULL"),
    ("exclusions", "moderator_id", "moderator_id = 0"),
    // The new revision stops a process that has the game in memory from writing the id back.
    ("games", "moderator_id", "moderator_id = 0, revision = revision + 1"),
];

const fn table(
    name: &'static str,
    export: Option<&'static str>,
    erase: Option<&'static str>,
    goes_with_server: bool,
) -> SqlTable {
    SqlTable { name, export, erase, goes_with_server }
}

/// `games` and `results` are too large for one statement, and are erased and purged in batches.
pub(super) const TABLES: &[SqlTable] = &[
    table(
        "games",
        Some("$1 IN (+host_id, +guest_id, +moderator_id) AND id IN ({games}) ORDER BY id DESC"),
        None,
        false,
    ),
    table(
        "results",
        Some("+user_id = $1 AND game_id IN ({games}) ORDER BY game_id DESC"),
        None,
        false,
    ),
    table("tallies", OWN, DELETE, true),
    table("ratings", OWN, DELETE, true),
    table("blocks", OWN, DELETE, false),
    table("settings", None, None, true),
    table("servers", None, None, true),
    // A streak is the person's own, so leaving a server only clears its id from these.
    table("attempts", Some("user_id = $1 ORDER BY puzzle DESC"), DELETE, false),
    table("puzzle_players", OWN, DELETE, true),
    table("puzzle_posts", None, None, true),
    table("retries", Some("user_id = $1 ORDER BY game_id DESC"), DELETE, true),
    table(
        "tournaments",
        OWN,
        Some("UPDATE {table} SET user_id = NULL, revision = revision + 1 WHERE user_id = $1"),
        true,
    ),
    table(
        "entrants",
        OWN,
        Some("UPDATE {table} SET user_id = NULL, is_active = 0 WHERE user_id = $1"),
        true,
    ),
    table("traces", OWN, FORGET, true),
    table("exclusions", Some("user_id = $1 OR moderator_id = $1"), FORGET, true),
    table("lost_tosses", OWN, FORGET, true),
    table(
        "outbox",
        OWN,
        Some(
            r#"UPDATE {table} SET user_id = NULL, job = '{"kind":"erased"}', is_withdrawn = 1, due_at = 0
            WHERE user_id = $1"#,
        ),
        true,
    ),
    table("heartbeats", None, None, false),
    table("outages", None, None, false),
    table("server_outages", None, None, true),
    table("erased", None, None, false),
    table("pseudonym_key", None, None, false),
];
