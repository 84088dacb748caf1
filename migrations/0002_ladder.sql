ALTER TABLE games ADD COLUMN host_rating_before BIGINT;
ALTER TABLE games ADD COLUMN host_rating_after BIGINT;
ALTER TABLE games ADD COLUMN guest_rating_before BIGINT;
ALTER TABLE games ADD COLUMN guest_rating_after BIGINT;
ALTER TABLE games ADD COLUMN capped BIGINT NOT NULL DEFAULT 0;

CREATE INDEX games_by_server ON games (guild_id);
CREATE INDEX games_by_host ON games (host_id) WHERE host_id IS NOT NULL;
CREATE INDEX games_by_guest ON games (guest_id) WHERE guest_id IS NOT NULL;

-- A finished game as each person in it saw it. half_points is 2 for a win and 1 for a draw.
CREATE TABLE results (
    game_id     BIGINT NOT NULL,
    user_id     BIGINT NOT NULL,
    guild_id    BIGINT NOT NULL,
    opponent_id BIGINT,
    level       TEXT,
    variant     TEXT NOT NULL,
    half_points BIGINT NOT NULL,
    assisted    BIGINT NOT NULL,
    rating      BIGINT,
    ended_at    BIGINT NOT NULL,
    PRIMARY KEY (game_id, user_id)
);

CREATE INDEX results_recent ON results (user_id, guild_id, ended_at);
CREATE INDEX results_by_pair ON results (opponent_id, user_id, guild_id, ended_at)
    WHERE opponent_id IS NOT NULL;
CREATE INDEX results_rated ON results (user_id, guild_id, variant, ended_at)
    WHERE rating IS NOT NULL;

-- Running totals, so that statistics never scan games. against is 'people' or a level.
CREATE TABLE tallies (
    user_id     BIGINT NOT NULL,
    guild_id    BIGINT NOT NULL,
    against     TEXT NOT NULL,
    assisted    BIGINT NOT NULL,
    wins        BIGINT NOT NULL,
    draws       BIGINT NOT NULL,
    losses      BIGINT NOT NULL,
    streak      BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, against, assisted)
);

CREATE INDEX tallies_by_server ON tallies (guild_id);

CREATE TABLE ratings (
    user_id    BIGINT NOT NULL,
    guild_id   BIGINT NOT NULL,
    variant    TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games      BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, variant)
);

CREATE INDEX ratings_ladder ON ratings (guild_id, variant, rating DESC, user_id);

-- NULL leaves the owner's default in force.
CREATE TABLE settings (
    guild_id          BIGINT PRIMARY KEY,
    language          TEXT,
    level             TEXT,
    games_per_channel BIGINT,
    turn_seconds      BIGINT,
    emoji_x           TEXT,
    emoji_o           TEXT
);

-- The servers that the bot has been in, and when it was removed from them.
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    left_at  BIGINT
);

CREATE INDEX servers_left ON servers (left_at) WHERE left_at IS NOT NULL;

-- A row means that erased data may linger in the free space of a SQLite file.
CREATE TABLE erasures (
    erased_at BIGINT NOT NULL
);

-- Games that were already finished count in history and statistics, but move no rating.
INSERT INTO results (game_id, user_id, guild_id, opponent_id, level, variant, half_points, assisted, ended_at)
SELECT id, user_id, guild_id, opponent_id, level, variant,
       CASE WHEN winner IS NULL THEN 1 WHEN winner = side THEN 2 ELSE 0 END, assisted, ended_at
FROM (
    SELECT games.*, 'host' AS side, host_id AS user_id, guest_id AS opponent_id FROM games
    UNION ALL
    SELECT games.*, 'guest', guest_id, host_id FROM games
) AS sides
WHERE user_id IS NOT NULL AND ended_at IS NOT NULL AND (winner IS NOT NULL OR state = 'drawn');

-- A run is a stretch of games that begins at each draw or loss, so its wins are one streak.
INSERT INTO tallies (user_id, guild_id, against, assisted, wins, draws, losses, streak, best_streak)
SELECT user_id, guild_id, against, assisted, SUM(wins), SUM(draws), SUM(losses),
       SUM(CASE WHEN run = last_run THEN wins ELSE 0 END), MAX(wins)
FROM (
    SELECT user_id, guild_id, against, assisted, run,
           MAX(run) OVER (PARTITION BY user_id, guild_id, against, assisted) AS last_run,
           COUNT(*) FILTER (WHERE half_points = 2) AS wins,
           COUNT(*) FILTER (WHERE half_points = 1) AS draws,
           COUNT(*) FILTER (WHERE half_points = 0) AS losses
    FROM (
        SELECT user_id, guild_id, COALESCE(level, 'people') AS against, assisted, half_points,
               COUNT(*) FILTER (WHERE half_points < 2)
                   OVER (PARTITION BY user_id, guild_id, level, assisted ORDER BY ended_at, game_id) AS run
        FROM results
    ) AS numbered
    GROUP BY user_id, guild_id, against, assisted, run
) AS runs
GROUP BY user_id, guild_id, against, assisted;
