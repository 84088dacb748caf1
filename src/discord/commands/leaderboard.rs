//! `/leaderboard`, and its pages.

use serenity::all::InteractionContext;
use strum::VariantNames;

use super::{Command, Context, Error, Options, ResponseKind, Result};
use crate::{
    model::ladder::{LeaderboardPage, Period, Ranking},
    rules::Variant,
    view,
};

pub(super) const COMMAND: Command = Command {
    name: "leaderboard",
    define: |command, texts| {
        let period = texts.choice("period", "period", Period::VARIANTS.iter().copied());
        let show = texts.choice("show", "show", Ranking::VARIANTS.iter().copied());
        command
            .set_options(vec![texts.game(), period, show])
            .contexts(vec![InteractionContext::Guild])
    },
    deferral: |_, _| ResponseKind::Public,
    run: |context, options| Box::pin(run(context, options)),
};

/// How often a page is read again because it held people who have left.
const MOST_REREADS: usize = 5;

async fn run(context: &Context<'_>, options: Options<'_>) -> Result {
    let guild = context.interaction.place.guild.ok_or(Error::ServerOnly)?;
    let ranking = options.text("show", |id| id.parse().ok())?.unwrap_or_default();
    let mut at = LeaderboardPage::first(ranking, context.interaction.user);
    if ranking == Ranking::Ratings {
        at.period = options.text("period", |id| id.parse().ok())?.unwrap_or_default();
        at.variant = match options.text("game", Variant::by_id)? {
            Some(variant) => variant,
            None => context.bot.app.records.most_played(guild, at.period).await?,
        };
    }
    show_page(context, at, ResponseKind::Public).await
}

pub async fn turn_page(context: &Context<'_>, at: LeaderboardPage) -> Result {
    let viewer = context.interaction.user;
    show_page(context, LeaderboardPage { viewer, ..at }, context.page_turn(at.viewer)).await
}

async fn show_page(context: &Context<'_>, at: LeaderboardPage, kind: ResponseKind) -> Result {
    let bot = context.bot;
    let guild = context.interaction.place.guild.ok_or(Error::ServerOnly)?;
    let departed = || bot.names.departed(guild, bot.app.now());
    context.note_own_name();
    let mut rereads = 0..MOST_REREADS;
    let (board, names) = loop {
        let mut board = bot.app.records.leaderboard(guild, at, &departed()).await?;
        let names = context.names(board.rows.iter().map(|row| row.user).collect()).await;
        let listed = board.rows.len();
        let departed = departed();
        board.rows.retain(|row| !departed.contains(&row.user));
        if board.rows.len() == listed || rereads.next().is_none() {
            break (board, names);
        }
    };
    let words = context.words_for(kind).await?.with_names(&names);
    context.responder.tell(kind, view::leaderboard::leaderboard(&board, words)).await;
    Ok(())
}
