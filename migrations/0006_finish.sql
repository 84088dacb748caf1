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
