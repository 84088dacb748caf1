//! The Review button, and the steps through a review.

use super::{Context, ResponseKind, Result};
use crate::{
    model::GameId,
    view::{Screen, coach},
};

/// Without `ply` it opens a review, and follows it with the replay.
pub async fn review(context: &Context<'_>, game: GameId, ply: Option<usize>) -> Result {
    let Context { bot, interaction, responder } = context;
    let kind = if ply.is_some() { ResponseKind::Update } else { ResponseKind::Ephemeral };
    let is_heavy = ply.is_none() || bot.app.coach.recent_review(game).is_none();
    if is_heavy {
        bot.app.people.admit_heavy_job(interaction.user)?;
    }
    let record = bot.app.coach.reviewable(game, interaction.user, interaction.place).await?;
    if is_heavy {
        responder.defer(kind).await;
    }
    let (review, state, language) =
        (bot.app.coach.review(&record).await?, record.state.clone(), interaction.language());
    context
        .tell_drawn(kind, move |catalog, may_attach| {
            coach::review_step(game, &state, &review, ply, may_attach, catalog.words(language))
        })
        .await;

    let Some(limit) =
        interaction.file_limit.filter(|_| ply.is_none() && !record.state.game.history().is_empty())
    else {
        return Ok(());
    };
    let file =
        bot.render(move |catalog| coach::replay(&record.state, catalog.words(language))).await;
    if file.as_ref().is_some_and(|file| file.bytes.len() <= limit) {
        responder.tell(kind, Screen { file, ..Screen::default() }).await;
    }
    Ok(())
}
