//! One interaction being served. It leaves with exactly one answer.

mod boards;
mod person;

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;

use super::{
    api::ApiError,
    bot::Bot,
    error::{Error, Result},
    interaction::Interaction,
    responder::{Responder, ResponseKind, Sent},
};
use crate::{
    app,
    model::Access,
    view::{Catalog, Screen, refusal, say},
};

/// An answer that is not ready by now is deferred, a second before Discord's deadline.
const DEFER_AFTER: Duration = Duration::from_secs(2);

pub struct Context<'a> {
    pub bot: &'a Arc<Bot>,
    pub interaction: &'a Interaction,
    pub responder: Responder<'a>,
}

impl<'a> Context<'a> {
    pub fn new(bot: &'a Arc<Bot>, interaction: &'a Interaction) -> Self {
        Self {
            bot,
            interaction,
            responder: Responder::new(bot, interaction.id, &interaction.token),
        }
    }

    /// Runs the handler, deferring if it is slow. If it refuses or panics, the person is told.
    pub async fn serve(&self, deferral: ResponseKind, handler: impl Future<Output = Result>) {
        let answer = async {
            let outcome = AssertUnwindSafe(handler).catch_unwind().await;
            if let Err(error) = outcome.unwrap_or(Err(app::Error::Internal.into())) {
                self.refuse(error).await;
            }
        };
        let defer_if_slow = async {
            tokio::time::sleep_until(self.responder.arrived + DEFER_AFTER).await;
            self.responder.defer(deferral).await;
            std::future::pending().await
        };
        tokio::select! {
            () = answer => {}
            () = defer_if_slow => {}
        }
    }

    async fn refuse(&self, error: Error) {
        let words = self.words();
        let text = error.text(words);
        let (kind, screen) = match error {
            Error::App(app::Error::Moved(_)) => (ResponseKind::Update, text.into()),
            Error::App(app::Error::ChannelBusy { solo, .. }) => {
                let may_change_settings = self.interaction.may_manage && self.interaction.has_bot;
                (
                    ResponseKind::Ephemeral,
                    refusal::offer_ways_round(text, solo, may_change_settings, words),
                )
            }
            _ => (ResponseKind::Ephemeral, text.into()),
        };
        self.responder.tell(kind, screen).await;
    }

    /// Answers with the message of this key.
    pub async fn report(&self, kind: ResponseKind, key: &str) -> Result {
        self.responder.tell(kind, say!(self.words(), key)).await;
        Ok(())
    }

    /// Answers with what `draw` makes: with a file if it may attach one, and without if Discord refuses that.
    pub async fn send_drawn(
        &self,
        kind: ResponseKind,
        draw: impl Fn(&Catalog, bool) -> Screen + Send + Sync + 'static,
    ) -> std::result::Result<Sent, ApiError> {
        let draw = Arc::new(draw);
        let may_attach = self.interaction.access.contains(Access::ATTACH);
        let first = draw.clone();
        let screen = self.bot.render(move |catalog| first(catalog, may_attach)).await;
        let sent = match self.responder.send(kind, &screen).await {
            Err(error) if error.blames_content() && screen.file.is_some() => {
                self.responder.send(kind, &draw(&self.bot.catalog, false)).await
            }
            sent => sent,
        };
        sent.inspect_err(|error| tracing::warn!(%error, "could not answer"))
    }

    /// Like `send_drawn`, where an error can only be logged.
    pub async fn tell_drawn(
        &self,
        kind: ResponseKind,
        draw: impl Fn(&Catalog, bool) -> Screen + Send + Sync + 'static,
    ) {
        self.send_drawn(kind, draw).await.ok();
    }
}
