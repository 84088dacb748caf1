-- The version at which the present turn began. NULL in rows from before, where it is the version.
ALTER TABLE games ADD COLUMN turn BIGINT;
-- JSON, and NULL while neither side has made an offer.
ALTER TABLE games ADD COLUMN offers TEXT;
-- Why a duel is not rated.
ALTER TABLE games ADD COLUMN casual TEXT;
UPDATE games SET casual = 'no-server' WHERE guild_id = 0 AND level IS NULL AND ended_at IS NULL;

ALTER TABLE ratings ADD COLUMN rated_at BIGINT;
-- When idleness makes the rating provisional again. 0 if it has never been established.
ALTER TABLE ratings ADD COLUMN established_until BIGINT NOT NULL DEFAULT 0;
UPDATE ratings SET rated_at = (
    SELECT MAX(ended_at) FROM results
    WHERE results.user_id = ratings.user_id AND results.guild_id = ratings.guild_id
        AND results.variant = ratings.variant AND results.rating IS NOT NULL
);
-- A rating that was settled stays so, whoever its opponents were. The square of a deviation gains
-- 6469 times that of the volatility for each idle day. With no last game, it never idles.
UPDATE ratings SET established_until = COALESCE(rated_at, 1000000000000000)
    + CAST((12100 - deviation * deviation) / (6469 * volatility * volatility) * 86400000 AS BIGINT)
WHERE deviation <= 110;

DROP INDEX ratings_ladder;
CREATE INDEX ratings_ladder ON ratings (guild_id, variant, rating DESC, user_id, established_until);

-- One row: the key of the hashes that stand for people where their ids may not be kept.
CREATE TABLE pseudonym_key (
    id     BIGINT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- When each person last erased their data.
CREATE TABLE erased (
    pseudonym BIGINT PRIMARY KEY,
    erased_at BIGINT NOT NULL
);

ALTER TABLE games ADD COLUMN turn_at BIGINT NOT NULL DEFAULT 0;
UPDATE games SET turn_at = deadline - 1000 * turn_seconds WHERE state = 'playing';
UPDATE games SET turn_at = deadline - 1000 * invite_seconds WHERE state = 'invited';
-- The sides whose clocks wait for a ping: 1 the host, 2 the guest.
ALTER TABLE games ADD COLUMN uncalled BIGINT NOT NULL DEFAULT 0;
-- A pairing that is played in a thread of its own.
UPDATE games SET rights = rights | 256 WHERE tournament_id IS NOT NULL AND ended_at IS NULL
    AND channel_id <> (SELECT channel_id FROM tournaments WHERE id = games.tournament_id);
CREATE INDEX games_slow_by_channel ON games (channel_id) WHERE wake_at IS NOT NULL;

-- 0 for a job that a player waits for, 1 for a webhook, 2 for the rest.
ALTER TABLE outbox RENAME COLUMN is_webhook TO lane;

INSERT INTO outbox (job_key, job, lane, guild_id, channel_id, created_at, due_at)
SELECT 'advance-' || id, '{"kind":"advance","tournament":' || id || '}', 0, guild_id, channel_id, wake_at, wake_at
FROM tournaments WHERE wake_at IS NOT NULL;
DROP INDEX tournaments_waking;
ALTER TABLE tournaments DROP COLUMN wake_at;

INSERT INTO outbox (job_key, job, lane, guild_id, channel_id, created_at, due_at)
SELECT 'plan-' || guild_id, '{"kind":"plan_puzzle"}', 2, guild_id, puzzle_channel, 0, 0
FROM settings WHERE puzzle_channel IS NOT NULL;
DROP INDEX settings_by_puzzle_day;

-- JSON, and NULL unless it repeats. Each edition is a row of its own.
ALTER TABLE tournaments ADD COLUMN repetition TEXT;
ALTER TABLE tournaments ADD COLUMN card_round BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN is_kicked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN is_refunded BIGINT;
ALTER TABLE settings ADD COLUMN puzzle_hour BIGINT;

-- tournament_id is 0 for the whole server. Erasure clears user_id, and leaves the pseudonym.
CREATE TABLE exclusions (
    guild_id      BIGINT NOT NULL,
    pseudonym     BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL,
    user_id       BIGINT,
    PRIMARY KEY (guild_id, pseudonym, tournament_id)
);

CREATE INDEX exclusions_by_user ON exclusions (user_id) WHERE user_id IS NOT NULL;

-- A practice puzzle's attempt is kept: how often it was served, and its place in the person's order.
ALTER TABLE attempts ADD COLUMN times BIGINT NOT NULL DEFAULT 1;
ALTER TABLE attempts ADD COLUMN ordinal BIGINT NOT NULL DEFAULT 0;

-- A mistake, after ply moves of the person's own game, that they have retried. due_at is when it
-- comes back, or NULL once it is solved.
CREATE TABLE retries (
    user_id  BIGINT NOT NULL,
    game_id  BIGINT NOT NULL,
    ply      BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    due_at   BIGINT,
    PRIMARY KEY (user_id, game_id, ply)
);

CREATE INDEX retries_by_server ON retries (guild_id);

-- pseudonym is that of the person blocked, or 0 for everyone. Their erasure clears only blocked_id.
CREATE TABLE blocks (
    user_id    BIGINT NOT NULL,
    pseudonym  BIGINT NOT NULL,
    blocked_id BIGINT,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, pseudonym)
);

CREATE INDEX blocks_by_target ON blocks (blocked_id) WHERE blocked_id IS NOT NULL;

-- NULL once the invitation is answered.
ALTER TABLE games ADD COLUMN host_language TEXT;
