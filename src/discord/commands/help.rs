//! `/help`.

use super::{Command, Context, ResponseKind, Result};
use crate::{rules::Variant, view::help::help};

pub(super) const COMMAND: Command = Command {
    name: "help",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, _| Box::pin(show(context, ResponseKind::Ephemeral, None)),
};

pub async fn show(context: &Context<'_>, kind: ResponseKind, game: Option<Variant>) -> Result {
    let is_hosted = context.interaction.has_bot && context.interaction.place.guild.is_some();
    context.responder.tell(kind, help(game, is_hosted, context.words())).await;
    Ok(())
}
