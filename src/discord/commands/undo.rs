//! `/undo`: takes back your last move against the computer.

use super::{Command, Context, ResponseKind, Result};
use crate::model::Event;

pub(super) const COMMAND: Command = Command {
    name: "undo",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, _| Box::pin(run(context)),
};

async fn run(context: &Context<'_>) -> Result {
    let event = Event::Undo { by: context.interaction.user, seen: None };
    context.bot.app.games.act(context.own_solo_game().await?, event).await?;
    context.report(ResponseKind::Ephemeral, "done-undo").await
}
