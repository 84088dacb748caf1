//! `/resign`: gives up your game in this channel. And the Resign button.

use super::{Command, Context, ResponseKind, Result};
use crate::{
    app::GameKey,
    model::{Event, Player},
    view,
};

pub(super) const COMMAND: Command = Command {
    name: "resign",
    define: |command, _| command,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, _| Box::pin(run(context)),
};

async fn run(context: &Context<'_>) -> Result {
    let games = context.own_games().await?;
    if let [only] = &games[..] {
        return resign(context, GameKey::of(only), None, ResponseKind::Ephemeral).await;
    }
    let names = context
        .names(
            games.iter().flat_map(|record| record.state.players).filter_map(Player::user).collect(),
        )
        .await;
    let screen = view::games::choose_resignation(
        context.interaction.user,
        &games,
        context.words().with_names(&names),
    );
    context.responder.tell(ResponseKind::Ephemeral, screen).await;
    Ok(())
}

/// The Resign button.
pub async fn ask_to_confirm(context: &Context<'_>, key: GameKey, seen: Option<u32>) -> Result {
    let record = context
        .bot
        .app
        .games
        .act(key, Event::AskResign { by: context.interaction.user, seen })
        .await?;
    context
        .responder
        .tell(ResponseKind::Ephemeral, view::games::confirm_resign(&record, context.words()))
        .await;
    Ok(())
}

pub async fn resign(
    context: &Context<'_>,
    key: GameKey,
    seen: Option<u32>,
    kind: ResponseKind,
) -> Result {
    let record = context
        .bot
        .app
        .games
        .act(key, Event::Resign { by: context.interaction.user, seen })
        .await?;
    context
        .report(kind, if record.state.resigning_loses() { "done-resign" } else { "called-off" })
        .await
}
