//! `/invitations`: who may ask you for a game. And the Block button.

use serenity::all::CommandOptionType;

use super::{Command, Context, Options, ResponseKind, Result};
use crate::{
    app::GameKey,
    model::{Event, Player, Refusal, Side, table::Press},
    view::blocks,
};

pub(super) const COMMAND: Command = Command {
    name: "invitations",
    define: |command, texts| {
        command.set_options(vec![
            texts.choice("accept", "accept", ["anyone", "nobody"]),
            texts.option("block", CommandOptionType::User),
            texts.option("unblock", CommandOptionType::User),
        ])
    },
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, options| Box::pin(run(context, options)),
};

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let lists = &context.bot.app.blocks;
    let user = context.interaction.user;
    let accepts = options.text("accept", |id| match id {
        "anyone" => Some(true),
        "nobody" => Some(false),
        _ => None,
    })?;
    // First, since only this can be refused.
    if let Some(target) = options.user("block")? {
        lists.block(user, Some(target)).await?;
    }
    if let Some(target) = options.user("unblock")? {
        lists.unblock(user, Some(target)).await?;
    }
    match accepts {
        Some(true) => lists.unblock(user, None).await?,
        Some(false) => lists.block(user, None).await?,
        None => {}
    }
    let blocks = lists.of(user).await?;
    let listed = blocks.people.iter().copied().take(blocks::MOST_LISTED).collect();
    let names = context.global_names(listed).await;
    let screen = blocks::list(&blocks, context.words().with_names(&names));
    context.responder.tell(ResponseKind::Ephemeral, screen).await;
    Ok(())
}

/// To everyone else, the invitation is only declined.
pub async fn block_and_decline(context: &Context<'_>, key: GameKey, press: Press) -> Result {
    let app = &context.bot.app;
    let (record, _) = app.games.get(key).await?;
    if record.state.player(Side::Guest) != Player::Person(press.by) {
        return Err(Refusal::NotInvited.into());
    }
    let host = record.state.player(Side::Host).user().ok_or(Refusal::OpponentGone)?;
    app.blocks.block(press.by, Some(host)).await?;
    let declined = app.games.press(key, Event::Decline { by: press.by }, press).await?;
    context.update(declined).await?;
    context.report(ResponseKind::Ephemeral, "done-block").await
}
