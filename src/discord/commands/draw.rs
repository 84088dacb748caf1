//! `/draw`: offers or accepts a draw in your duel here.

use super::{Command, Context, ResponseKind, Result};
use crate::{
    app::GameKey,
    model::{Event, MatchRecord, Offer},
};

pub(super) const COMMAND: Command = Command {
    name: "draw",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, _| Box::pin(run(context)),
};

async fn run(context: &Context<'_>) -> Result {
    let games = context.own_games().await?;
    let duel = games.iter().find(|record| record.state.is_duel());
    offer_or_agree(context, duel.unwrap_or(&games[0]), Offer::Draw).await
}

/// Accepts the offer if one stands, and otherwise makes it.
pub async fn offer_or_agree(context: &Context<'_>, record: &MatchRecord, offer: Offer) -> Result {
    let by = context.interaction.user;
    let seen = Some(record.state.version);
    let (event, done) = match (record.state.offered_by(offer), offer) {
        (None, Offer::Draw) => (Event::Offer { by, seen, offer }, "done-offer-draw"),
        (None, Offer::Takeback) => (Event::Offer { by, seen, offer }, "done-ask-takeback"),
        (Some(_), Offer::Draw) => (Event::Agree { by, seen, offer }, "drawn-agreed"),
        (Some(_), Offer::Takeback) => (Event::Agree { by, seen, offer }, "done-allow-takeback"),
    };
    context.bot.app.games.act(GameKey::of(record), event).await?;
    context.report(ResponseKind::Ephemeral, done).await
}
