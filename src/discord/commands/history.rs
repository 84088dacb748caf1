//! `/history`, and its pages.

use serenity::all::CommandOptionType;

use super::{
    Command, Context, Options, ResponseKind, Result,
    stats::{audience, permit_records, player},
};
use crate::{model::ladder::HistoryPage, view::records};

pub(super) const COMMAND: Command = Command {
    name: "history",
    define: |command, texts| command.add_option(texts.option("player", CommandOptionType::User)),
    deferral: |interaction, _| audience(interaction),
    run: |context, options| Box::pin(run(context, options)),
};

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let interaction = context.interaction;
    let at =
        HistoryPage { player: player(interaction, options)?, page: 0, viewer: interaction.user };
    show_page(context, at, audience(interaction)).await
}

pub async fn turn_page(context: &Context<'_>, at: HistoryPage) -> Result {
    let viewer = context.interaction.user;
    permit_records(context.interaction, at.player)?;
    show_page(context, HistoryPage { viewer, ..at }, context.page_turn(at.viewer)).await
}

async fn show_page(context: &Context<'_>, at: HistoryPage, kind: ResponseKind) -> Result {
    let history = context.bot.app.records.history(context.interaction.place.guild, at).await?;
    let opponents = history.games.iter().filter_map(|game| game.opponent.user());
    let names = context.names(opponents.chain([at.player]).collect()).await;
    let words = context.words_for(kind).await?.with_names(&names);
    context.responder.tell(kind, records::history(&history, words)).await;
    Ok(())
}
