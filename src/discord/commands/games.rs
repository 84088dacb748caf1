//! `/games`: your open games, in every channel.

use super::{Command, Context, ResponseKind, Result};
use crate::{model::Player, view};

pub(super) const COMMAND: Command = Command {
    name: "games",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, _| Box::pin(run(context)),
};

/// No more fit in a message.
const MOST_NAMED: usize = 15;

async fn run(context: &Context<'_>) -> Result {
    let Context { bot, interaction, responder } = context;
    let games = bot.app.games.of_person(interaction.user).await?;
    let people: Vec<_> = games
        .iter()
        .take(MOST_NAMED)
        .flat_map(|(record, _)| record.state.players)
        .filter_map(Player::user)
        .collect();
    let names = context.global_names(people).await;
    responder
        .tell(
            ResponseKind::Ephemeral,
            view::games::open_games(interaction.user, &games, context.words().with_names(&names)),
        )
        .await;
    Ok(())
}
