//! `/settings`.

use serenity::all::{
    ChannelType, CommandOptionType, CreateCommand, InstallationContext, InteractionContext,
    Permissions,
};

use strum::VariantNames;

use super::{Command, Context, Definition, Error, Interaction, Options, ResponseKind, Result};
use crate::{
    ai::Level,
    app,
    discord::api::message::CustomEmoji,
    model::{
        Display, GAMES_PER_CHANNEL, GuildId, HOURS, Language, SECONDS, Setting, SettingsChange,
    },
    view,
};

pub(super) const COMMAND: Command = Command {
    name: "settings",
    define,
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, options| Box::pin(run(context, options)),
};

/// The `language` that follows the server's own again.
const AUTOMATIC: &str = "auto";

fn define(command: CreateCommand, texts: Definition) -> CreateCommand {
    let language = texts.choice("language", "settings-language", [AUTOMATIC]);
    command
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .set_options(vec![
            Language::all()
                .fold(language, |option, each| option.add_string_choice(each.name(), each.code())),
            texts.difficulty(),
            texts.number("games_per_channel", GAMES_PER_CHANNEL),
            texts.number("turn_seconds", SECONDS),
            texts.option("emoji_x", CommandOptionType::String),
            texts.option("emoji_o", CommandOptionType::String),
            texts.choice("board", "display", Display::VARIANTS.iter().copied()),
            texts
                .option("puzzle_channel", CommandOptionType::Channel)
                .channel_types(vec![ChannelType::Text, ChannelType::News]),
            texts.number("puzzle_hour", HOURS),
            texts.timezone(),
            texts.option("players_role", CommandOptionType::Role),
            texts.choice("clear", "name", Setting::VARIANTS.iter().copied()),
            texts.option("reset", CommandOptionType::Boolean),
            texts.option("reset_ladder", CommandOptionType::Boolean),
        ])
}

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let Context { bot, interaction, responder } = context;
    let guild = managed_server(context)?;
    let words = context.words();
    let change = read_change(options, interaction)?;
    let mut kind = ResponseKind::Ephemeral;
    if let Some(channel) = change.puzzle_channel
        && !(options.may_post_in(channel) && bot.access_in(guild, channel).await?.can_host())
    {
        return Err(Error::CannotPostThere);
    }
    let mut settings = Ok(bot.app.servers.own_settings(guild).await?);
    if change.emoji != [None, None] {
        settings.clone()?.changed(&change).ok_or(app::Error::BadEmoji)?;
        let trial = responder.send(kind, &view::settings::emoji_trial(&change.emoji, words)).await;
        let trial = trial.map_err(|error| {
            if error.status == Some(400) { app::Error::BadEmoji } else { app::Error::Overloaded }
        })?;
        kind = ResponseKind::Update;
        // Discord turns an emoji that the bot may not write into its bare name.
        let is_dropped = |emoji: &String| {
            CustomEmoji::parse(emoji).is_some_and(|custom| !trial.text.contains(custom.id))
        };
        if trial.message.is_some() && change.emoji.iter().flatten().any(is_dropped) {
            responder.tell(kind, app::Error::BadEmoji.text(words)).await;
            return Ok(());
        }
    }
    let is_change = change != SettingsChange::default();
    if is_change {
        settings =
            bot.app.servers.change_settings(guild, &change, interaction.place_language).await;
    }
    let screen = match settings {
        Ok(chosen) => view::settings::settings(
            &chosen,
            &bot.app.servers.with_defaults(chosen.clone(), interaction.place_language),
            guild,
            is_change,
            words,
        ),
        Err(error) => error.text(words).into(),
    };
    let resets_ladder = options.flag("reset_ladder")?;
    if is_change || !resets_ladder {
        responder.tell(kind, screen).await;
    }
    if resets_ladder {
        responder.tell(ResponseKind::Ephemeral, view::settings::confirm_ladder_reset(words)).await;
    }
    Ok(())
}

pub async fn reset_ladder(context: &Context<'_>) -> Result {
    context.bot.app.servers.reset_ladder(managed_server(context)?).await?;
    context.report(ResponseKind::Update, "ladder-reset").await
}

/// A server can open the command to anyone, so Discord's own check is not enough.
fn managed_server(context: &Context<'_>) -> Result<GuildId> {
    let guild = context.interaction.place.guild.ok_or(Error::ServerOnly)?;
    context.interaction.may_manage.then_some(guild).ok_or(Error::NotManager)
}

fn read_change(options: Options<'_>, interaction: &Interaction) -> Result<SettingsChange> {
    let language = |code: &str| {
        if code == AUTOMATIC { Some(None) } else { Language::from_locale(code).map(Some) }
    };
    let emoji = |name| options.text(name, read_emoji).map_err(|_| app::Error::BadEmoji);
    Ok(SettingsChange {
        reset: options.flag("reset")?,
        clear: options.text("clear", |name| name.parse().ok())?,
        language: options.text("language", language)?,
        level: options.text("difficulty", Level::by_id)?,
        games_per_channel: options.number("games_per_channel", GAMES_PER_CHANNEL)?,
        turn_seconds: options.number("turn_seconds", SECONDS)?,
        display: options.text("board", |id| id.parse().ok())?,
        puzzle_channel: options.channel("puzzle_channel")?,
        puzzle_hour: options.number("puzzle_hour", HOURS)?,
        zone: options.zone()?,
        players_role: options.role_to_ping("players_role", interaction)?,
        emoji: [emoji("emoji_x")?, emoji("emoji_o")?],
    })
}

/// Exactly one emoji, in the form that Discord takes. Nothing else may reach a board's text.
fn read_emoji(text: &str) -> Option<String> {
    let text = text.trim();
    if CustomEmoji::parse(text).is_some() {
        return Some(text.into());
    }
    let bare = text.trim_end_matches('\u{fe0f}');
    let is_regional_letter = matches!(bare.parse(), Ok('🇦'..='🇿'));
    let listed = emojis::get(text).or_else(|| emojis::get(bare)).map(emojis::Emoji::as_str);
    listed.or(is_regional_letter.then_some(bare)).map(String::from)
}
