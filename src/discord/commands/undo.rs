//! `/undo`: takes back your last move against the computer. In a casual duel it asks for a
//! takeback, or allows one.

use super::{Command, Context, ResponseKind, Result, draw::offer_or_agree};
use crate::{
    app::GameKey,
    model::{Event, Offer},
};

pub(super) const COMMAND: Command = Command {
    name: "undo",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, _| Box::pin(run(context)),
};

async fn run(context: &Context<'_>) -> Result {
    let games = context.own_games().await?;
    let record = games.iter().find(|record| !record.state.is_rated()).unwrap_or(&games[0]);
    if record.state.is_duel() {
        return offer_or_agree(context, record, Offer::Takeback).await;
    }
    let event = Event::Undo { by: context.interaction.user, seen: None };
    context.bot.app.games.act(GameKey::of(record), event).await?;
    context.report(ResponseKind::Ephemeral, "done-undo").await
}
