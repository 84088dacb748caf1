//! `/puzzle`, its buttons, and Solve on the daily post.

use serenity::all::CommandOptionType;

use super::{Command, Context, Error, Options, ResponseKind, Result};
use crate::{
    ai::puzzle::practice_games,
    model::{
        BoardStyle,
        puzzle::{Progress, PuzzleId},
    },
    rules::{Square, Variant},
    view::{Action, puzzle},
};

pub(super) const COMMAND: Command = Command {
    name: "puzzle",
    define: |command, texts| {
        let game = texts.choice("game", "game", practice_games().map(Variant::id));
        command.set_options(vec![texts.option("practice", CommandOptionType::Boolean), game])
    },
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, options| Box::pin(run(context, options)),
};

/// Today's puzzle is of one game, so naming a game asks for practice.
async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let variant = options.text("game", Variant::by_id)?;
    if !options.flag("practice")? && variant.is_none() {
        return solve(context, None).await;
    }
    let progress = context.bot.app.puzzles.practice(context.interaction.user, variant).await?;
    show(context, ResponseKind::Ephemeral, progress, None).await
}

/// `day` is that of the post on which Solve was pressed.
pub async fn solve(context: &Context<'_>, day: Option<i64>) -> Result {
    let Context { bot, interaction, .. } = context;
    let progress = bot.app.puzzles.daily(interaction.user, interaction.place.guild, day).await?;
    show(context, ResponseKind::Ephemeral, progress, None).await
}

pub async fn press(context: &Context<'_>, id: PuzzleId, step: u32, action: Action) -> Result {
    let (app, user) = (&context.bot.app, context.interaction.user);
    let (progress, picked) = match (action, id) {
        (Action::Move(mv), _) => (app.puzzles.play(user, id, step, mv).await?, None),
        (Action::Pick(square), _) => (app.puzzles.get(user, id).await?, Some(square)),
        (Action::Back, _) => (app.puzzles.get(user, id).await?, None),
        (Action::Again, _) => (
            app.puzzles.practice(user, id.puzzle().map(|puzzle| puzzle.game.variant())).await?,
            None,
        ),
        (Action::Share, PuzzleId::Daily(day)) => return share(context, day).await,
        _ => return Err(Error::Unreadable),
    };
    show(context, ResponseKind::Update, progress, picked).await
}

async fn show(
    context: &Context<'_>,
    kind: ResponseKind,
    progress: Progress,
    picked: Option<Square>,
) -> Result {
    let language = context.interaction.language();
    let style =
        context.bot.app.servers.settings(context.interaction.place.guild, language).await?.style;
    // Only a game's board is sent again without an emoji that Discord refuses.
    let style = BoardStyle { emoji: [None, None], ..style };
    context
        .tell_drawn(kind, move |catalog, may_attach| {
            puzzle::screen(&progress, picked, &style, may_attach, catalog.words(language))
        })
        .await;
    Ok(())
}

async fn share(context: &Context<'_>, day: i64) -> Result {
    let (app, user, id) = (&context.bot.app, context.interaction.user, PuzzleId::Daily(day));
    let (words, names) =
        (context.words_for(ResponseKind::Public).await?, context.names(Vec::new()).await);
    let (attempt, streak) = app.puzzles.share(user, id).await?;
    let line = puzzle::shared(user, day, &attempt, streak, words.with_names(&names));
    if context
        .responder
        .send(ResponseKind::Public, &line)
        .await
        .is_err_and(|error| !error.may_have_applied)
    {
        app.puzzles.unshare(user, id).await?;
    }
    Ok(())
}
