//! `/history`.

use serenity::all::CommandOptionType;

use super::{
    Command, Context, Options, Result,
    stats::{audience, player},
};
use crate::view::records;

pub(super) const COMMAND: Command = Command {
    name: "history",
    define: |command, texts| command.add_option(texts.option("player", CommandOptionType::User)),
    deferral: |interaction, _| audience(interaction),
    run: |context, options| Box::pin(run(context, options)),
};

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let Context { bot, interaction, responder } = context;
    let player = player(interaction, options)?;
    let kind = audience(interaction);
    let games = bot.app.records.history(interaction.place.guild, player).await?;
    let names = context
        .names(games.iter().filter_map(|game| game.opponent.user()).chain([player]).collect())
        .await;
    responder
        .tell(
            kind,
            records::history(player, &games, context.words_for(kind).await?.with_names(&names)),
        )
        .await;
    Ok(())
}
