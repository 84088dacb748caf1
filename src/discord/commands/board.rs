//! `/board`: posts your game again, at the bottom of the channel.

use super::{Command, Context, Error, ResponseKind, Result};
use crate::app::{self, GameKey};

pub(super) const COMMAND: Command = Command {
    name: "board",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Public,
    run: |context, _| Box::pin(run(context)),
};

async fn run(context: &Context<'_>) -> Result {
    let Context { bot, interaction, .. } = context;
    let games = bot.app.games.of_person_in(interaction.place.channel, interaction.user).await?;
    let (record, board) = games.first().ok_or(app::Error::NoGameHere)?;
    if interaction.access.is_hidden() && !board.access.is_hidden() {
        // The new board would be hidden from the opponent.
        return Err(Error::NoDuelsHere);
    }
    bot.app.games.admit_repost(interaction.user)?;
    context.post(bot.app.games.post_anew(GameKey::of(record)).await?).await.map(drop)
}
