//! A server's settings.

use super::{
    Result, Store, outbox, read_in_time,
    sql::{Arg, Row},
};
use crate::{
    ai::Level,
    model::{
        ChannelId, GameId, GuildId, HOURS, Job, JobChange, Language, Place, RoleId, ServerSettings,
        Time, local_time::Zone,
    },
};

impl Store {
    pub async fn settings(&self, guild: GuildId) -> Result<ServerSettings> {
        if let Some(settings) = self.cache().and_then(|cache| cache.settings(guild)) {
            return Ok(settings);
        }
        read_in_time(async {
            let mut db = self.quick_reader().await?;
            let sql = "SELECT * FROM settings WHERE guild_id = $1";
            let settings =
                db.read_all(sql, &[Arg::id(guild)], read_settings).await?.pop().unwrap_or_default();
            db.cache.iter().for_each(|cache| cache.keep_settings(guild, &settings));
            Ok(settings)
        })
        .await
    }

    /// Changes the settings with their row locked, so that a change made meanwhile is not lost.
    /// If `change` gives `None`, they stay as they are.
    pub async fn change_settings(
        &self,
        guild: GuildId,
        change: impl FnOnce(ServerSettings) -> Option<ServerSettings> + Send + 'static,
    ) -> Result<Option<ServerSettings>> {
        const LOCK: &str = "INSERT INTO settings (guild_id) VALUES ($1) ON CONFLICT (guild_id) DO UPDATE SET guild_id = $1 RETURNING *";
        const SAVE: &str = "UPDATE settings SET language = $2, level = $3, games_per_channel = $4, turn_seconds = $5,
            emoji_x = $6, emoji_o = $7, display = $8, puzzle_channel = $9, place_language = $10,
            puzzle_hour = $11, timezone = $12, players_role = $13 WHERE guild_id = $1";
        self.write(move |db| {
            Box::pin(async move {
                db.cache.iter().for_each(|cache| cache.forget_settings(guild));
                let before = db.read_all(LOCK, &[Arg::id(guild)], read_settings).await?.pop();
                let Some(settings) = change(before.unwrap_or_default()) else { return Ok(None) };
                let args = [
                    Arg::id(guild),
                    Arg::maybe_text(settings.language.map(Language::code)),
                    Arg::maybe_text(settings.level.map(Level::id)),
                    Arg::Int(settings.games_per_channel.map(i64::from)),
                    Arg::Int(settings.turn_seconds.map(i64::from)),
                    Arg::Text(settings.emoji[0].clone()),
                    Arg::Text(settings.emoji[1].clone()),
                    Arg::maybe_text(settings.display.map(<&str>::from)),
                    Arg::maybe_id(settings.puzzle_channel),
                    Arg::maybe_text(settings.place_language.map(Language::code)),
                    Arg::Int(settings.puzzle_hour.map(i64::from)),
                    Arg::maybe_text(settings.zone.as_ref().map(Zone::name)),
                    Arg::maybe_id(settings.players_role),
                ];
                db.execute(SAVE, &args).await?;
                if let Some(channel) = settings.puzzle_channel {
                    let plan = JobChange::Add { job: Job::PlanPuzzle, at: outbox::AT_ONCE };
                    outbox::apply(db, Place { guild: Some(guild), channel }, &[plan]).await?;
                }
                Ok(Some(settings))
            })
        })
        .await
    }

    /// The server's `players_role`, unless another game has pinged it after `quiet_since`.
    pub async fn claim_role_ping(
        &self,
        guild: GuildId,
        game: GameId,
        quiet_since: Time,
        now: Time,
    ) -> Result<Option<RoleId>> {
        let sql = "UPDATE settings SET role_ping_game = $2, role_pinged_at = $4
            WHERE guild_id = $1 AND players_role IS NOT NULL
                AND (role_ping_game = $2 OR COALESCE(role_pinged_at, 0) <= $3)
            RETURNING players_role";
        let args = [Arg::id(guild), Arg::id(game), Arg::int(quiet_since.0), Arg::int(now.0)];
        let read = |row: &Row| row.id("players_role").map(RoleId);
        self.write(move |db| {
            Box::pin(async move { Ok(db.read_all(sql, &args, read).await?.pop()) })
        })
        .await
    }

    /// Deletes one batch of the server's ratings, and tells whether there may be more. Its results
    /// stay. Until the last batch, a job is due at `resume_at` to go on after a kill.
    pub async fn reset_ladder(&self, guild: GuildId, resume_at: Time) -> Result<bool> {
        let place = Place { guild: Some(guild), ..Place::NOWHERE };
        self.write(move |db| {
            Box::pin(async move {
                let own = [Arg::id(guild)];
                let has_more = db
                    .change_batch("DELETE FROM ratings", "ratings", "guild_id = $1", &own)
                    .await?;
                let job = Job::ResetLadder;
                if has_more {
                    outbox::apply(db, place, &[JobChange::Add { job, at: resume_at }]).await?;
                } else {
                    let sql = "DELETE FROM outbox WHERE job_key = $1";
                    db.execute(sql, &[Arg::text(job.key(place))]).await?;
                }
                Ok(has_more)
            })
        })
        .await
    }
}

/// A value that cannot be read gives way to the default, so that the server can still play.
fn read_settings(row: &Row) -> Result<ServerSettings> {
    let number = |column| row.number(column).ok();
    Ok(ServerSettings {
        language: row.parsed("language", Language::from_locale).ok(),
        level: row.parsed("level", Level::by_id).ok(),
        games_per_channel: number("games_per_channel").filter(|&games| games > 0),
        turn_seconds: number("turn_seconds").filter(|&seconds| seconds > 0),
        display: row.parsed("display", |id| id.parse().ok()).ok(),
        puzzle_channel: row.maybe_id("puzzle_channel")?.map(ChannelId),
        puzzle_hour: row
            .maybe_number("puzzle_hour")
            .ok()
            .flatten()
            .filter(|hour| HOURS.contains(hour)),
        zone: row.parsed("timezone", Zone::by_name).ok(),
        players_role: row.maybe_id("players_role")?.map(RoleId),
        place_language: row.parsed("place_language", Language::from_locale).ok(),
        emoji: [row.get("emoji_x")?, row.get("emoji_o")?],
    })
}
