//! The buttons on a board or an invitation.

use futures_util::{FutureExt, future::BoxFuture};

use super::{Context, Error, ResponseKind, Result, hint, invitations, resign, review};
use crate::{
    app::{self, GameKey, NextGame},
    model::{Event, GameId, MessageId, Refusal, table::Press},
    rules::Variant,
    view::Action,
};

/// `variant` is what was chosen, if the press was on the menu.
pub async fn press(
    context: &Context<'_>,
    message: MessageId,
    game: GameId,
    version: u32,
    action: Action,
    variant: Option<Variant>,
) -> Result {
    let bot = context.bot;
    let key = context.key(game);
    let by = context.interaction.user;
    let seen = Some(version);
    let language = context.interaction.own_language;
    let access = context.interaction.pressed_access();
    let press = Press { by, message, access, seen: version, language };
    // The rarer handlers are boxed, so that the future of an ordinary move stays small.
    let again = |level| play_again(context, key, press, NextGame { variant, level }).boxed();
    let event = match action {
        Action::Again | Action::Switch => return again(None).await,
        Action::AgainAt(level) => return again(Some(level)).await,
        Action::Review => return review::review(context, game, None).boxed().await,
        Action::Replay => return review::replay(context, game).boxed().await,
        Action::Share => return review::share(context, game).boxed().await,
        Action::Step(ply) | Action::Mistake(ply) => {
            return review::review(context, game, Some(ply)).boxed().await;
        }
        Action::Hint => {
            return or_refresh(context, key, press, hint::give(context, key, seen).boxed())
                .boxed()
                .await;
        }
        Action::Resign => {
            return or_refresh(
                context,
                key,
                press,
                resign::ask_to_confirm(context, key, seen).boxed(),
            )
            .boxed()
            .await;
        }
        Action::ConfirmResign | Action::ConfirmCallOff => {
            let seen = seen.filter(|_| action == Action::ConfirmCallOff);
            return resign::resign(context, key, seen, ResponseKind::Update).boxed().await;
        }
        Action::Block => return invitations::block_and_decline(context, key, press).boxed().await,
        Action::Move(mv) => Event::Move { by, seen, mv },
        Action::Pick(_) | Action::Back => Event::Pick { by, seen, square: action.picked() },
        Action::Taken(_) => Event::PressMark { by, seen },
        Action::Offer(offer) => Event::Offer { by, seen, offer },
        Action::Agree(offer) => Event::Agree { by, seen, offer },
        Action::Undo => Event::Undo { by, seen },
        Action::Continue => Event::Continue { by },
        Action::Accept => Event::Accept { by },
        Action::Decline => Event::Decline { by },
        Action::Cancel => Event::Cancel { by },
    };
    let request = bot.retry_if_busy(key.channel, || bot.app.games.press(key, event, press)).await?;
    context.update(request).await
}

async fn play_again(context: &Context<'_>, key: GameKey, press: Press, wanted: NextGame) -> Result {
    let bot = context.bot;
    let request = bot
        .retry_if_busy(key.channel, || bot.app.games.rematch(key, press, wanted, context.token()))
        .await?;
    if request.record.id == key.game {
        context.update(request).await
    } else {
        context.post(request).await.map(drop)
    }
}

/// For a button that is answered privately. On an outdated board it gets the true one instead.
async fn or_refresh(
    context: &Context<'_>,
    key: GameKey,
    press: Press,
    handler: BoxFuture<'_, Result>,
) -> Result {
    match handler.await {
        Err(Error::App(app::Error::Refused(Refusal::Stale))) => {
            context.update(context.bot.app.games.refresh(key, press).await?).await
        }
        outcome => outcome,
    }
}
