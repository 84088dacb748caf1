-- Rows from before these columns existed.
UPDATE games SET turn = COALESCE(turn, version), shown_version = COALESCE(shown_version, version),
    display = COALESCE(display, 'auto')
WHERE turn IS NULL OR shown_version IS NULL OR display IS NULL;
-- Such a rating never became provisional by idling, and does not until its next game.
UPDATE ratings SET rated_at = 1000000000000000 WHERE rated_at IS NULL;
-- The keys of older pings held their person's id.
UPDATE outbox SET job_key = REPLACE(job_key, '-' || user_id || '-', '-' || COALESCE(message_id, created_at) || '-')
WHERE user_id IS NOT NULL;
UPDATE outbox SET job = REPLACE(job, '{', '{"opens_week":false,')
WHERE job LIKE '%"daily_puzzle"%' AND job NOT LIKE '%"opens_week"%';

-- An erasure is a job, which lists the steps that are left.
DELETE FROM outbox WHERE job = '{"kind":"erase"}';
INSERT INTO outbox (job_key, job, lane, guild_id, channel_id, user_id, created_at, due_at)
SELECT 'erase-earlier-' || ROW_NUMBER() OVER (ORDER BY user_id),
    '{"kind":"erase","pseudonym":0,"user":' || user_id
        || ',"steps":["games","rows","journal","free_space","wal","copies"]}',
    0, 0, 1, user_id, 0, 0
FROM erasing;
INSERT INTO outbox (job_key, job, lane, guild_id, channel_id, created_at, due_at)
SELECT 'erase-0', '{"kind":"erase","pseudonym":0,"user":null,"steps":["free_space","wal","copies"]}', 0, 0, 1, 0, 0
FROM (SELECT erased_at FROM erasures UNION ALL SELECT erased_at FROM erased) AS earlier LIMIT 1;
DROP TABLE erasing;
DROP TABLE erasures;

-- A kick lasts only as long as its tournament.
DELETE FROM exclusions WHERE tournament_id <> 0
    AND tournament_id NOT IN (SELECT id FROM tournaments WHERE stage IN ('open', 'running'));

-- A game in play is in as few indexes as can be, since each costs a page of every commit that touches it.
DROP INDEX games_quick;
DROP INDEX games_by_server;
DROP INDEX games_by_message;
DROP INDEX games_open_by_host;
CREATE INDEX games_open_by_host ON games (host_id, wake_at, ended_at)
    WHERE state IN ('invited', 'playing', 'paused');
CREATE INDEX games_ended ON games (guild_id, message_id) WHERE ended_at IS NOT NULL;
CREATE INDEX games_paused ON games (ended_at) WHERE state = 'paused';

-- Who has moved in an earlier game of the series: 1 the host, 2 the guest.
ALTER TABLE games ADD COLUMN moved_before BIGINT NOT NULL DEFAULT 0;
UPDATE games SET moved_before = 3
WHERE state = 'playing' AND best_of IS NOT NULL AND host_wins + guest_wins + draws > 0;
-- How a lost toss bore on who starts.
ALTER TABLE games ADD COLUMN toss TEXT;
-- 1 if an exclusion kept the result of a rated game from moving ratings.
ALTER TABLE games ADD COLUMN excluded BIGINT NOT NULL DEFAULT 0;

-- Erasure clears user_id, and leaves the pseudonym.
CREATE TABLE lost_tosses (
    guild_id  BIGINT NOT NULL,
    pseudonym BIGINT NOT NULL,
    variant   TEXT NOT NULL,
    user_id   BIGINT,
    tosses    BIGINT NOT NULL,
    PRIMARY KEY (guild_id, pseudonym, variant)
);
CREATE INDEX lost_tosses_by_user ON lost_tosses (user_id) WHERE user_id IS NOT NULL;

-- A moderator_id is 0 once that moderator has erased their data.
ALTER TABLE games ADD COLUMN moderator_id BIGINT;
CREATE INDEX games_by_moderator ON games (moderator_id) WHERE moderator_id IS NOT NULL;
ALTER TABLE exclusions ADD COLUMN moderator_id BIGINT;
ALTER TABLE exclusions ADD COLUMN created_at BIGINT;
CREATE INDEX exclusions_by_moderator ON exclusions (moderator_id) WHERE moderator_id IS NOT NULL;

-- Each power that was used on a tournament. user_id is the moderator.
CREATE TABLE traces (
    tournament_id BIGINT NOT NULL,
    number        BIGINT NOT NULL,
    guild_id      BIGINT NOT NULL,
    act           TEXT NOT NULL,
    user_id       BIGINT,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX traces_by_user ON traces (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX traces_by_server ON traces (guild_id);

-- When Discord had one server down. ended_at moves on with each heartbeat for as long as that lasts.
CREATE TABLE server_outages (
    guild_id BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, began_at)
);

-- The first card of a repeating tournament is posted by the job that draws any card.
UPDATE outbox SET job = REPLACE(job, '"announce"', '"card"') WHERE job_key LIKE 'announce-%';

-- Of the attempt's present position: the wrong moves, and the fewest turns that the win takes.
ALTER TABLE attempts ADD COLUMN tried TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN turns_needed BIGINT;

ALTER TABLE settings ADD COLUMN timezone TEXT;
ALTER TABLE settings ADD COLUMN players_role BIGINT;
-- The last ping of that role: when, and for which game.
ALTER TABLE settings ADD COLUMN role_pinged_at BIGINT;
ALTER TABLE settings ADD COLUMN role_ping_game BIGINT;

ALTER TABLE tournaments ADD COLUMN name TEXT;
ALTER TABLE tournaments ADD COLUMN ping_role BIGINT;
ALTER TABLE tournaments ADD COLUMN timezone TEXT;
-- JSON, and NULL if it keeps to UTC.
ALTER TABLE tournaments ADD COLUMN local_start TEXT;
ALTER TABLE tournaments ADD COLUMN announcement TEXT NOT NULL DEFAULT 'waiting';
-- A timed start now has an earlier step, its announcement.
UPDATE outbox SET due_at = 0 WHERE job_key LIKE 'advance-%' AND due_at IS NOT NULL;
CREATE INDEX entrants_winners ON entrants (guild_id, user_id) WHERE is_winner = 1;

-- 1 once its replay has been shared.
ALTER TABLE games ADD COLUMN is_shared BIGINT;

-- Each server's latest daily post, with the count of solvers that it shows.
CREATE TABLE puzzle_posts (
    guild_id   BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    day        BIGINT NOT NULL,
    opens_week BIGINT NOT NULL,
    solvers    BIGINT NOT NULL,
    edited_at  BIGINT
);

-- Who has opened a daily puzzle in each server. Their streak is live up to the day live_until.
CREATE TABLE puzzle_players (
    user_id    BIGINT NOT NULL,
    guild_id   BIGINT NOT NULL,
    streak     BIGINT NOT NULL,
    live_until BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
CREATE INDEX puzzle_players_ranked ON puzzle_players (guild_id, streak DESC, user_id, live_until);
-- In a run of days, each day less its place among the person's solved days is the same.
WITH solved AS (
    SELECT user_id, puzzle, puzzle - ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY puzzle) AS run
    FROM attempts WHERE puzzle >= 0 AND is_solved = 1
), runs AS (
    SELECT user_id, COUNT(*) AS streak, MAX(puzzle) + 1 AS live_until,
        ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY run DESC) AS age
    FROM solved GROUP BY user_id, run
)
INSERT INTO puzzle_players (user_id, guild_id, streak, live_until)
SELECT opened.user_id, opened.guild_id, COALESCE(runs.streak, 0), COALESCE(runs.live_until, 0)
FROM (SELECT DISTINCT user_id, guild_id FROM attempts WHERE puzzle >= 0 AND guild_id <> 0) AS opened
LEFT JOIN runs ON runs.user_id = opened.user_id AND runs.age = 1 AND NOT EXISTS (
    SELECT 1 FROM attempts WHERE user_id = runs.user_id AND puzzle = runs.live_until AND misses >= 3
);
