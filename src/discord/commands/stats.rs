//! `/stats`.

use serenity::all::CommandOptionType;

use super::{Command, Context, Error, Interaction, Options, ResponseKind, Result};
use crate::{model::UserId, view::records};

pub(super) const COMMAND: Command = Command {
    name: "stats",
    define: |command, texts| command.add_option(texts.option("player", CommandOptionType::User)),
    deferral: |interaction, _| audience(interaction),
    run: |context, options| Box::pin(run(context, options)),
};

/// Outside a server, records cover every private conversation, so they are shown to nobody else.
pub fn audience(interaction: &Interaction) -> ResponseKind {
    if interaction.place.guild.is_some() { ResponseKind::Public } else { ResponseKind::Ephemeral }
}

/// For the same reason, nobody there may look at anyone else's.
pub fn permit_records(interaction: &Interaction, player: UserId) -> Result {
    let is_allowed = interaction.place.guild.is_some() || player == interaction.user;
    if is_allowed { Ok(()) } else { Err(Error::OwnRecordsOnly) }
}

pub fn player(interaction: &Interaction, options: Options<'_>) -> Result<UserId> {
    let player = options.user("player")?.unwrap_or(interaction.user);
    permit_records(interaction, player).map(|()| player)
}

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let Context { bot, interaction, .. } = context;
    let stats = bot
        .app
        .records
        .stats(interaction.place.guild, player(interaction, options)?, interaction.user)
        .await?;
    if interaction.file_limit.is_some() && !stats.curve.is_empty() {
        bot.app.admit_heavy_job(interaction.user)?;
    }
    let kind = audience(interaction);
    let names = context.names(vec![stats.player]).await;
    let language = context.language_for(kind).await?;
    context
        .tell_drawn(kind, move |catalog, may_attach| {
            records::stats(&stats, may_attach, catalog.words(language).with_names(&names))
        })
        .await;
    Ok(())
}
