//! Challenge, in a person's right-click menu: invites them to the last game that you played.

use super::{Command, Context, Error, Options, ResponseKind, Result, tictactoe};
use crate::model::{First, Mark, Solo};

const NAME: &str = "Challenge";

pub(super) const COMMAND: Command = Command {
    name: NAME,
    define: |_, texts| texts.for_people(NAME),
    deferral: |_, _| ResponseKind::Public,
    run: |context, options| Box::pin(run(context, options)),
};

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let target = options.target().ok_or(Error::Unreadable)?;
    let variant = context.bot.app.records.last_played(context.interaction.user).await?;
    let choice = Solo { variant, level: None, mark: Mark::default(), first: First::default() };
    let challenge = tictactoe::solo(context.interaction, choice, false);
    tictactoe::start_against(context, options, Some(target), challenge).await
}
