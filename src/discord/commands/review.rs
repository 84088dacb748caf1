//! The Review button, and the steps through a review, and its replay.

use super::{Context, ResponseKind, Result};
use crate::{model::GameId, view::coach};

/// Without `ply` it opens a review.
pub async fn review(context: &Context<'_>, game: GameId, ply: Option<usize>) -> Result {
    let Context { bot, interaction, responder } = context;
    let kind = if ply.is_some() { ResponseKind::Update } else { ResponseKind::Ephemeral };
    let is_heavy = ply.is_none() || bot.app.coach.recent_review(game).is_none();
    if is_heavy {
        bot.app.admit_heavy_job(interaction.user)?;
    }
    let record = bot.app.coach.reviewable(game, interaction.user, interaction.place).await?;
    if is_heavy {
        responder.defer(kind).await;
    }
    let review = bot.app.coach.review(&record).await?;
    let language = interaction.language();
    let viewer = interaction.user;
    context
        .tell_drawn(kind, move |catalog, may_attach| {
            coach::review_step(
                game,
                &record.state,
                &review,
                ply,
                viewer,
                may_attach,
                catalog.words(language),
            )
        })
        .await;
    Ok(())
}

pub async fn replay(context: &Context<'_>, game: GameId) -> Result {
    let Context { bot, interaction, .. } = context;
    bot.app.admit_heavy_job(interaction.user)?;
    let record = bot.app.coach.reviewable(game, interaction.user, interaction.place).await?;
    let language = interaction.language();
    context
        .tell_drawn(ResponseKind::Update, move |catalog, may_attach| {
            coach::replay(game, &record.state, may_attach, catalog.words(language))
        })
        .await;
    Ok(())
}
