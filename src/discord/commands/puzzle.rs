//! `/puzzle`, its buttons, Solve on the daily post, and Retry on a review.

use serenity::all::CommandOptionType;

use super::{Command, Context, Error, Options, ResponseKind, Result};
use crate::{
    ai::puzzle::practice_games,
    discord::responder::was_not_published,
    model::{
        BoardStyle, Refusal,
        puzzle::{OwnPosition, Progress, PuzzleId, Source},
    },
    rules::{Square, Variant},
    view::{Action, puzzle},
};

pub(super) const COMMAND: Command = Command {
    name: "puzzle",
    define: |command, texts| {
        let game = texts.choice("game", "game", practice_games().map(Variant::id));
        let [practice, mine] =
            ["practice", "mine"].map(|name| texts.option(name, CommandOptionType::Boolean));
        command.set_options(vec![practice, game, mine])
    },
    deferral: |_, _| ResponseKind::Ephemeral,
    run: |context, options| Box::pin(run(context, options)),
};

/// Today's puzzle is of one game, so naming a game asks for practice.
async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let variant = options.text("game", Variant::by_id)?;
    let Context { bot, interaction, .. } = context;
    if options.flag("mine")? {
        bot.app.admit_heavy_job(interaction.user)?;
        let found = bot.app.coach.recent_mistake(interaction.user, variant).await?;
        return show_own(context, ResponseKind::Ephemeral, found, Source::Recent).await;
    }
    if !options.flag("practice")? && variant.is_none() {
        return solve(context, None).await;
    }
    practise(context, ResponseKind::Ephemeral, variant).await
}

pub async fn practise(
    context: &Context<'_>,
    kind: ResponseKind,
    variant: Option<Variant>,
) -> Result {
    let progress = context.bot.app.puzzles.practice(context.interaction.user, variant).await?;
    show(context, kind, progress, None).await
}

/// `day` is that of the post on which Solve was pressed.
pub async fn solve(context: &Context<'_>, day: Option<i64>) -> Result {
    let Context { bot, interaction, .. } = context;
    let progress = bot.app.puzzles.daily(interaction.user, interaction.place.guild, day).await?;
    show(context, ResponseKind::Ephemeral, progress, None).await
}

pub async fn press(context: &Context<'_>, id: PuzzleId, step: u32, action: Action) -> Result {
    let puzzles = &context.bot.app.puzzles;
    let user = context.interaction.user;
    let progress = match (action, id) {
        (Action::Taken(_), _) => return Err(Refusal::Taken.into()),
        (_, PuzzleId::Own(at)) => return press_own(context, at, action).await,
        (Action::Move(mv), _) => puzzles.play(user, id, step, mv).await?,
        (Action::Pick(_) | Action::Back, _) => puzzles.get(user, id).await?,
        (Action::Step(step), _) => puzzles.solution(user, id, step).await?,
        (Action::Again, _) => {
            puzzles.practice(user, id.puzzle().map(|puzzle| puzzle.game.variant())).await?
        }
        (Action::Share, PuzzleId::Daily(day)) => return share(context, day).await,
        _ => return Err(Error::Unreadable),
    };
    show(context, ResponseKind::Update, progress, action.picked()).await
}

async fn press_own(context: &Context<'_>, at: OwnPosition, action: Action) -> Result {
    let app = &context.bot.app;
    let user = context.interaction.user;
    // As with a review's steps, those in a game that has just been reviewed do not count.
    if !matches!(action, Action::Pick(_) | Action::Back)
        && app.coach.recent_review(at.game).is_none()
    {
        app.admit_heavy_job(user)?;
    }
    let progress = match action {
        Action::Move(mv) => app.coach.judge(user, at, mv).await?,
        Action::Pick(_) | Action::Back => app.coach.retry(user, at).await?,
        Action::Step(_) => app.coach.solution(user, at).await?,
        Action::Again => {
            let next = app.coach.next_retry(user, at).await?;
            return show_own(context, ResponseKind::Update, next, at.source).await;
        }
        _ => return Err(Error::Unreadable),
    };
    show(context, ResponseKind::Update, progress, action.picked()).await
}

async fn show_own(
    context: &Context<'_>,
    kind: ResponseKind,
    found: Option<Progress>,
    source: Source,
) -> Result {
    let Some(progress) = found else {
        context.responder.tell(kind, puzzle::none_left(source, context.words())).await;
        return Ok(());
    };
    show(context, kind, progress, None).await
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
    let app = &context.bot.app;
    let user = context.interaction.user;
    let id = PuzzleId::Daily(day);
    let words = context.words_for(ResponseKind::Public).await?;
    let names = context.names(Vec::new()).await;
    let (attempt, streak) = app.puzzles.share(user, id).await?;
    let line = puzzle::shared(user, day, &attempt, streak, words.with_names(&names));
    if was_not_published(&context.responder.send(ResponseKind::Public, &line).await) {
        app.puzzles.unshare(user, id).await?;
    }
    Ok(())
}
