-- Read by SQLite and PostgreSQL alike. Ids, times (milliseconds since 1970) and flags are BIGINT.
CREATE TABLE games (
    id             BIGINT PRIMARY KEY,
    revision       BIGINT NOT NULL,
    version        BIGINT NOT NULL,

    guild_id       BIGINT NOT NULL,
    channel_id     BIGINT NOT NULL,
    message_id     BIGINT,
    rights         BIGINT NOT NULL,
    token          TEXT,
    token_at       BIGINT,
    language       TEXT NOT NULL,
    emoji_x        TEXT,
    emoji_o        TEXT,

    variant        TEXT NOT NULL,
    host_id        BIGINT,
    guest_id       BIGINT,
    level          TEXT,
    host_mark      TEXT NOT NULL,
    first_choice   TEXT NOT NULL,
    starter        TEXT NOT NULL,
    turn_seconds   BIGINT NOT NULL,
    invite_seconds BIGINT NOT NULL,

    moves          TEXT NOT NULL,
    assisted       BIGINT NOT NULL,
    state          TEXT NOT NULL,
    winner         TEXT,
    deadline       BIGINT,
    ended_at       BIGINT,

    host_wins      BIGINT NOT NULL,
    guest_wins     BIGINT NOT NULL,
    draws          BIGINT NOT NULL,
    rematch_by     TEXT,
    next_game      BIGINT
);

CREATE INDEX games_live ON games (id) WHERE ended_at IS NULL;
CREATE INDEX games_by_message ON games (message_id) WHERE message_id IS NOT NULL;
