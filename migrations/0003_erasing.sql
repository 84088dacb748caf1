-- A person whose erasure has begun and is not finished. It goes on after a restart.
CREATE TABLE erasing (
    user_id BIGINT PRIMARY KEY
);
