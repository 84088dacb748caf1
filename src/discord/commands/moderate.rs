//! `/moderate`, and the Confirm of an exclusion.

use serenity::all::{CommandOptionType, CreateCommand, InstallationContext, InteractionContext};
use strum::{EnumString, VariantNames};

use super::{Command, Context, Definition, Error, Options, ResponseKind, Result};
use crate::{
    model::{GuildId, Player, UserId},
    view::{self, Control, Screen, say},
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
    List,
}

/// Discord can ask for two permissions together, but not for either of them, so we check.
fn define(command: CreateCommand, texts: Definition) -> CreateCommand {
    command
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .set_options(vec![
            texts.choice("action", "action", Action::VARIANTS.iter().copied()).required(true),
            texts.described("player", "option-moderated", CommandOptionType::User),
        ])
}

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let Context { bot, interaction, .. } = context;
    let action = options.text("action", |id| id.parse().ok())?.ok_or(Error::Unreadable)?;
    let player = options.user("player")?.ok_or(Error::NoPlayerChosen);
    let by = interaction.user;
    let tournaments = &bot.app.tournaments;
    let words = context.words();
    // For the card that will name them.
    context.note_own_name();
    let about = |key: &str| player.map(|player| say!(words, key, player = words.person(player)));
    let screen = match action {
        Action::List => list(context).await?,
        Action::End => {
            moderated_server(context)?;
            tournaments.end_games(interaction.place, player?, by).await?;
            about("moderate-ended")?.into()
        }
        Action::Kick => {
            tournaments.kick(interaction.place, player?, context.actor()).await?;
            about("moderate-kicked")?.into()
        }
        Action::Exclude => {
            tournaments.ask_to_exclude(moderated_server(context)?, player?, by).await?;
            Screen::confirmation(about("moderate-confirm")?, Control::Exclude(player?), words)
        }
        Action::Allow => {
            let was_excluded = tournaments.allow(moderated_server(context)?, player?, by).await?;
            about(if was_excluded { "moderate-allowed" } else { "moderate-not-excluded" })?.into()
        }
    };
    context.responder.tell(ResponseKind::Ephemeral, screen).await;
    Ok(())
}

async fn list(context: &Context<'_>) -> Result<Screen> {
    let exclusions = context.bot.app.tournaments.exclusions(moderated_server(context)?).await?;
    let listed = exclusions.iter().take(view::exclusions::MOST_LISTED);
    let people = listed.flat_map(|each| [Some(each.player), each.made.map(|(by, _)| by)]);
    let names = context.names(people.flatten().filter_map(Player::user).collect()).await;
    Ok(view::exclusions::list(&exclusions, context.words().with_names(&names)))
}

pub async fn exclude(context: &Context<'_>, player: UserId) -> Result {
    let guild = moderated_server(context)?;
    let refunds =
        context.bot.app.tournaments.exclude(guild, player, context.interaction.user).await?;
    let words = context.words();
    let text = say!(words, "moderate-excluded", player = words.person(player), count = refunds);
    context.responder.tell(ResponseKind::Update, text).await;
    Ok(())
}

fn moderated_server(context: &Context<'_>) -> Result<GuildId> {
    let guild = context.interaction.place.guild.ok_or(Error::ServerOnly)?;
    context.actor().is_moderator.then_some(guild).ok_or(Error::NotModerator)
}
