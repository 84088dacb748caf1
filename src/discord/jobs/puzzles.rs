//! The daily post, and its count of solvers.

use std::sync::Arc;

use super::{Failure, Result};
use crate::{
    app::{self, JobOutcome, QueuedJob},
    discord::{boards::MessageRequest, bot::Bot, names::Freshness},
    model::{Access, BoardMessage, GuildId, puzzle::DailyPost},
    view::{
        Catalog, Screen,
        puzzle::{SOLVERS_SHOWN, daily_post},
    },
};

impl Bot {
    pub(super) async fn post_puzzle(
        self: &Arc<Self>,
        queued: &QueuedJob,
        day: i64,
        opens_week: bool,
    ) -> Result {
        let channel = queued.place.channel;
        let Some(guild) = queued.place.guild.filter(|_| day == self.app.now().day()) else {
            return Ok(JobOutcome::Done);
        };
        if self.app.servers.own_settings(guild).await?.puzzle_channel != Some(channel) {
            return Ok(JobOutcome::Done);
        }
        let solvers = self.app.puzzles.solver_count(guild, day).await?;
        let [pictured, plain] = self.daily_screens(guild, day, opens_week, solvers).await?;
        let message = match self.post(channel, &pictured, &queued.key).await {
            Err(Failure::Api(error)) if error.blames_content() => {
                self.post(channel, &plain, &queued.key).await?
            }
            posted => posted?,
        };
        let post = DailyPost { channel, message, day, opens_week, solvers, edited_at: None };
        // Only its count is lost with this, whereas another attempt could post it twice.
        self.app.puzzles.posted(guild, post).await.ok();
        Ok(JobOutcome::Posted(message))
    }

    pub(super) async fn count_solvers(self: &Arc<Self>, queued: &QueuedJob) -> Result {
        let puzzles = &self.app.puzzles;
        let Some(guild) = queued.place.guild else { return Ok(JobOutcome::Done) };
        let Some(post) = puzzles.post(guild).await? else { return Ok(JobOutcome::Done) };
        let solvers = puzzles.solver_count(guild, post.day).await?;
        let now = self.app.now();
        match post.next_edit(solvers, now) {
            None => return Ok(JobOutcome::Done),
            Some(at) if at > now => return Ok(JobOutcome::Again(at)),
            Some(_) => {}
        }
        let [pictured, plain] =
            self.daily_screens(guild, post.day, post.opens_week, solvers).await?;
        // First, so that an edit whose answer is lost counts too.
        puzzles.save_post(guild, DailyPost { edited_at: Some(self.app.now()), ..post }).await?;
        let message =
            BoardMessage { id: Some(post.message), access: Access::EDIT, ..Default::default() };
        let edit =
            |screen| self.reach_message(post.channel, &message, MessageRequest::Edit(screen));
        let edited = match edit(&pictured).await {
            Some(Err(error)) if error.blames_content() => edit(&plain).await,
            edited => edited,
        };
        match edited {
            Some(Err(error)) if error.is_gone() => puzzles.forget_post(guild, post).await?,
            Some(Err(error)) => return Err(error.into()),
            _ => {
                let shown = DailyPost { solvers, edited_at: Some(self.app.now()), ..post };
                puzzles.save_post(guild, shown).await?
            }
        }
        Ok(JobOutcome::Done)
    }

    /// With its picture, and without.
    async fn daily_screens(
        self: &Arc<Self>,
        guild: GuildId,
        day: i64,
        opens_week: bool,
        so_far: u32,
    ) -> Result<[Screen; 2]> {
        let settings = self.app.servers.own_settings(guild).await?;
        let place_language = settings.place_language.unwrap_or_default();
        let language = self.app.servers.with_defaults(settings, place_language).style.language;
        let solvers = self.app.puzzles.solvers(Some(guild), day - 1).await?;
        let departed = || self.names.departed(guild, self.app.now());
        let mut best = None;
        if opens_week {
            best = Some(self.app.records.last_weeks_best(guild, &departed()).await?);
        }
        let mut users: Vec<_> = solvers.iter().copied().take(SOLVERS_SHOWN).collect();
        users.extend(best.iter().flat_map(|board| &board.rows).map(|row| row.user));
        let names = self.names(Some(guild), users, Freshness::POST).await;
        best.iter_mut().for_each(|board| board.rows.retain(|row| !departed().contains(&row.user)));
        let draw = move |catalog: &Catalog| {
            let words = catalog.words(language).with_names(&names);
            [true, false].map(|may_attach| {
                daily_post(day, &solvers, so_far, best.as_ref(), may_attach, words)
            })
        };
        match self.render(draw).await {
            [Some(pictured), Some(plain)] => Ok([pictured, plain]),
            _ => Err(app::Error::UnknownGame.into()),
        }
    }
}
