//! The Review button, the steps through a review, and its replay and Share.

use super::{Context, ResponseKind, Result};
use crate::{
    discord::responder::was_not_published,
    model::{GameId, Player},
    view::coach,
};

/// Without `ply` it opens a review.
pub async fn review(context: &Context<'_>, game: GameId, ply: Option<usize>) -> Result {
    let Context { bot, interaction, responder } = context;
    let kind = if ply.is_some() { ResponseKind::Update } else { ResponseKind::Ephemeral };
    let is_heavy = ply.is_none() || bot.app.coach.recent_review(game).is_none();
    if is_heavy {
        bot.app.admit_heavy_job(interaction.user)?;
    }
    let (record, _) = bot.app.coach.reviewable(game, interaction.user, interaction.place).await?;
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
    let (record, board) =
        bot.app.coach.reviewable(game, interaction.user, interaction.place).await?;
    let may_share = interaction.has_audience
        && record.may_be_shared(board.access, interaction.user, interaction.place);
    let language = interaction.language();
    context
        .tell_drawn(ResponseKind::Update, move |catalog, may_attach| {
            coach::replay(game, &record.state, may_share, may_attach, catalog.words(language))
        })
        .await;
    Ok(())
}

pub async fn share(context: &Context<'_>, game: GameId) -> Result {
    let Context { bot, interaction, .. } = context;
    bot.app.admit_heavy_job(interaction.user)?;
    let language = context.language_for(ResponseKind::Public).await?;
    let record = bot.app.coach.share(game, interaction.user, interaction.place).await?;
    let people = record.state.players.into_iter().filter_map(Player::user);
    let names = context.names(people.collect()).await;
    let sent = context
        .send_drawn(ResponseKind::Public, move |catalog, may_attach| {
            coach::shared_replay(
                game,
                &record.state,
                may_attach,
                catalog.words(language).with_names(&names),
            )
        })
        .await;
    if was_not_published(&sent) {
        bot.app.coach.unshare(game).await?;
    }
    Ok(())
}
