//! `/privacy`. Its messages are private, and its buttons act on whoever presses them.

use super::{Command, Context, ResponseKind, Result};
use crate::{app::Erasure, view::privacy};

pub(super) const COMMAND: Command = Command {
    name: "privacy",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, _| Box::pin(run(context)),
};

async fn run(context: &Context<'_>) -> Result {
    let Context { bot, interaction, responder } = context;
    bot.app.people.admit_heavy_job(interaction.user)?;
    let is_quick = bot.app.people.is_quick_to_export(interaction.user).await?;
    if !is_quick {
        responder.tell(ResponseKind::Ephemeral, privacy::notice(context.words())).await;
    }
    let export = bot.app.people.export(interaction.user).await?;
    let export =
        interaction.file_limit.is_some_and(|limit| export.len() <= limit).then_some(export);
    let kind = if is_quick { ResponseKind::Ephemeral } else { ResponseKind::Update };
    responder.tell(kind, privacy::notice_with_export(export, context.words())).await;
    Ok(())
}

pub async fn ask_to_confirm(context: &Context<'_>) -> Result {
    context.responder.tell(ResponseKind::Update, privacy::confirm_erasure(context.words())).await;
    Ok(())
}

pub async fn erase(context: &Context<'_>) -> Result {
    let app = &context.bot.app;
    let user = context.interaction.user;
    context.bot.names.forget(user);
    if app.people.begin_erasure(user).await? == Erasure::Begun {
        context.report(ResponseKind::Update, "privacy-erasing").await?;
        if app.people.finish_erasure(context.interaction.place).await? == Erasure::Begun {
            return Ok(());
        }
    }
    context.report(ResponseKind::Update, "privacy-erased").await
}
