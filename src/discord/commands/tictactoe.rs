//! `/tictactoe`: starts a game.

use serenity::all::{CommandOptionType, CreateCommand};
use strum::VariantNames;

use super::{Command, Context, Definition, Error, Interaction, Options, ResponseKind, Result};
use crate::{
    ai::Level,
    app::{Challenge, GameKey, Opponent},
    model::{Event, First, Mark, Solo, UserId},
    rules::Variant,
};

pub(super) const COMMAND: Command = Command {
    name: "tictactoe",
    define,
    deferral: |_, options| {
        if options.flag("private") == Ok(true) {
            ResponseKind::Ephemeral
        } else {
            ResponseKind::Public
        }
    },
    run: |context, options| Box::pin(run(context, options)),
};

const SERIES: [u8; 3] = [3, 5, 7];

fn define(command: CreateCommand, texts: Definition) -> CreateCommand {
    let mark = texts.option("mark", CommandOptionType::String);
    command.set_options(vec![
        texts.option("opponent", CommandOptionType::User),
        texts.option("open", CommandOptionType::Boolean),
        texts.game(),
        texts.difficulty(),
        Mark::VARIANTS.iter().fold(mark, |option, &mark| option.add_string_choice(mark, mark)),
        texts.choice("first", "first", First::VARIANTS.iter().copied()),
        texts.option("private", CommandOptionType::Boolean),
        texts.clock(),
        SERIES
            .into_iter()
            .fold(texts.option("best_of", CommandOptionType::Integer), |option, games| {
                option.add_int_choice(games.to_string(), games.into())
            }),
        texts.option("rated", CommandOptionType::Boolean),
    ])
}

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let choice = Solo {
        variant: options.text("game", Variant::by_id)?.unwrap_or(Variant::CLASSIC),
        level: options.text("difficulty", Level::by_id)?,
        mark: options.text("mark", |id| id.parse().ok())?.unwrap_or_default(),
        first: options.text("first", |id| id.parse().ok())?.unwrap_or_default(),
    };
    let best_of = options.number("best_of", 3..=7)?.map(|games| games as u8);
    let challenge = Challenge {
        clock: options.clock()?,
        best_of,
        is_casual: options.maybe_flag("rated")? == Some(false),
        ..solo(context.interaction, choice, options.flag("private")?)
    };
    if best_of.is_some_and(|games| !SERIES.contains(&games)) {
        return Err(Error::Unreadable);
    }
    start_against(context, options, options.user("opponent")?, challenge).await
}

/// Against the computer, unless a person is named or the game is open.
pub async fn start_against(
    context: &Context<'_>,
    options: Options<'_>,
    named: Option<UserId>,
    mut challenge: Challenge,
) -> Result {
    if let Some(opponent) = opponent(context, options, named).await? {
        challenge.opponent = opponent;
        challenge.language = context.interaction.place_language;
        challenge.host_language = context.interaction.own_language;
    }
    start(context, challenge).await
}

/// From `/help`: as `/tictactoe` with only a `game`.
pub async fn play(context: &Context<'_>, variant: Variant) -> Result {
    let choice = Solo { variant, level: None, mark: Mark::default(), first: First::default() };
    start(context, solo(context.interaction, choice, false)).await
}

pub async fn play_privately(context: &Context<'_>, choice: Solo) -> Result {
    start(context, solo(context.interaction, choice, true)).await
}

pub fn solo(interaction: &Interaction, choice: Solo, is_private: bool) -> Challenge {
    let Interaction { user: by, place, access, .. } = *interaction;
    let access = if is_private { access.privately() } else { access };
    Challenge {
        by,
        opponent: Opponent::Computer,
        choice,
        clock: None,
        best_of: None,
        is_casual: false,
        place,
        access,
        language: interaction.language(),
        host_language: None,
    }
}

/// `None` is the computer.
async fn opponent(
    context: &Context<'_>,
    options: Options<'_>,
    named: Option<UserId>,
) -> Result<Option<Opponent>> {
    let Context { bot, interaction, .. } = context;
    let user = match (named.filter(|&user| user != bot.user), options.flag("open")?) {
        (None, false) => return Ok(None),
        (Some(_), true) => return Err(Error::OpponentAndOpen),
        (Some(user), _) if options.is_bot(user) => return Err(Error::OtherBot),
        _ if options.flag("private")? => return Err(Error::PrivateDuel),
        _ if !interaction.has_audience => return Err(Error::NoDuelsHere),
        (None, true) => return Ok(Some(Opponent::Anyone)),
        (Some(user), false) => user,
    };
    if let Some(guild) = interaction.place.guild.filter(|_| !options.is_member(user))
        && !(interaction.has_bot && bot.is_member(guild, user).await)
    {
        return Err(Error::NotInServer);
    }
    Ok(Some(Opponent::Person(user)))
}

async fn start(context: &Context<'_>, challenge: Challenge) -> Result {
    let bot = context.bot;
    let request = bot
        .retry_if_busy(challenge.place.channel, || bot.app.games.start(challenge, context.token()))
        .await?;
    let key = GameKey::of(&request.record);
    let is_hidden = context.post(request).await?.is_some_and(|sent| sent.is_hidden);
    // Discord hides an answer where its person may not post, and only the answer tells us so.
    if is_hidden && challenge.opponent != Opponent::Computer {
        bot.app.games.act(key, Event::CallOff).await?;
        return Err(Error::NoDuelsHere);
    }
    if challenge.opponent == Opponent::Anyone && bot.app.blocks.of(challenge.by).await?.everyone {
        // Otherwise they would wait in vain.
        return context.report(ResponseKind::Ephemeral, "invitations-nobody").await;
    }
    Ok(())
}
