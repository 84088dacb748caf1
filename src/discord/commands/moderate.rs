//! `/moderate`, and the Confirm of an exclusion.

use serenity::all::{CommandOptionType, CreateCommand, InstallationContext, InteractionContext};
use strum::{EnumString, VariantNames};

use super::{Command, Context, Definition, Error, Options, ResponseKind, Result};
use crate::{
    model::{GuildId, UserId},
    view::{Control, Screen, say},
};

pub(super) const COMMAND: Command = Command {
    name: "moderate",
    define,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, options| Box::pin(run(context, options)),
};

#[derive(Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Action {
    End,
    Kick,
    Exclude,
    Allow,
}

/// Discord can ask for two permissions together, but not for either of them, so we check.
fn define(command: CreateCommand, texts: Definition) -> CreateCommand {
    command
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .set_options(vec![
            texts.choice("action", "action", Action::VARIANTS.iter().copied()).required(true),
            texts.described("player", "option-moderated", CommandOptionType::User).required(true),
        ])
}

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let Context { bot, interaction, .. } = context;
    let action = options.text("action", |id| id.parse().ok())?.ok_or(Error::Unreadable)?;
    let player = options.user("player")?.ok_or(Error::Unreadable)?;
    let tournaments = &bot.app.tournaments;
    let words = context.words();
    let name = words.person(player);
    let screen = match action {
        Action::End => {
            moderated_server(context)?;
            tournaments.end_games(interaction.place.channel, player, interaction.user).await?;
            say!(words, "moderate-ended", player = name).into()
        }
        Action::Kick => {
            tournaments.kick(interaction.place, player, context.actor()).await?;
            say!(words, "moderate-kicked", player = name).into()
        }
        Action::Exclude => {
            moderated_server(context)?;
            let question = say!(words, "moderate-confirm", player = name);
            Screen::confirmation(question, Control::Exclude(player), words)
        }
        Action::Allow => {
            let was_excluded = tournaments.allow(moderated_server(context)?, player).await?;
            let key = if was_excluded { "moderate-allowed" } else { "moderate-not-excluded" };
            say!(words, key, player = name).into()
        }
    };
    context.responder.tell(ResponseKind::Ephemeral, screen).await;
    Ok(())
}

pub async fn exclude(context: &Context<'_>, player: UserId) -> Result {
    let refunds = context.bot.app.tournaments.exclude(moderated_server(context)?, player).await?;
    let words = context.words();
    let text = say!(words, "moderate-excluded", player = words.person(player), count = refunds);
    context.responder.tell(ResponseKind::Update, text).await;
    Ok(())
}

fn moderated_server(context: &Context<'_>) -> Result<GuildId> {
    let guild = context.interaction.place.guild.ok_or(Error::ServerOnly)?;
    context.actor().is_moderator.then_some(guild).ok_or(Error::NotModerator)
}
