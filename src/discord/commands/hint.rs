//! `/hint`, and the Hint button.

use super::{Command, Context, ResponseKind, Result};
use crate::{app::GameKey, view};

pub(super) const COMMAND: Command = Command {
    name: "hint",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, _| Box::pin(run(context)),
};

async fn run(context: &Context<'_>) -> Result {
    give(context, context.own_solo_game().await?, None).await
}

pub async fn give(context: &Context<'_>, key: GameKey, seen: Option<u32>) -> Result {
    let (record, hint) = context.bot.app.coach.hint(key, context.interaction.user, seen).await?;
    context
        .responder
        .tell(
            ResponseKind::Ephemeral,
            view::coach::hint(&record.state, hint, true, context.words()),
        )
        .await;
    Ok(())
}
