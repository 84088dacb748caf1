//! Answering an interaction with a board, and telling its game how that went.

use std::panic::{AssertUnwindSafe, resume_unwind};

use futures_util::FutureExt;

use super::Context;
use crate::{
    app,
    discord::{
        api::{ApiError, code},
        boards::simplify,
        error::Result,
        responder::{ResponseKind, Sent},
    },
    model::{
        Access,
        table::{BoardRequest, Delivery, RequestKind},
    },
};

impl Context<'_> {
    /// Answers with a board, as a new message.
    pub async fn post(&self, request: BoardRequest) -> Result<Option<Sent>> {
        let is_private = request.board.access.contains(Access::PRIVATE);
        let kind = if is_private { ResponseKind::Ephemeral } else { ResponseKind::Public };
        self.show(kind, request).await
    }

    /// Answers with a board, in place of the pressed one.
    pub async fn update(&self, request: BoardRequest) -> Result {
        self.show(ResponseKind::Update, request).await.map(drop)
    }

    /// Whatever happens, the game is told how the request went.
    async fn show(&self, kind: ResponseKind, mut request: BoardRequest) -> Result<Option<Sent>> {
        let outcome = AssertUnwindSafe(self.send(kind, &mut request)).catch_unwind().await;
        let delivery = outcome.as_ref().map_or(Delivery::FAILED, |(delivery, _)| delivery.clone());
        self.bot.app.games.report(request, delivery);
        outcome.unwrap_or_else(|panic| resume_unwind(panic)).1
    }

    async fn send(
        &self,
        kind: ResponseKind,
        request: &mut BoardRequest,
    ) -> (Delivery, Result<Option<Sent>>) {
        let sent = loop {
            match self.responder.send(kind, &self.bot.board_screen(request).await).await {
                Err(error) if simplify(request, &error) => {}
                sent => break sent,
            }
        };
        let delivery = self.delivery(kind, &sent);
        let is_hidden = sent.as_ref().is_ok_and(|sent| sent.is_hidden);
        if request.kind != RequestKind::NewMessage {
            request.was_hidden = is_hidden;
        } else if is_hidden && request.record.state.is_duel() {
            // The opponent cannot see this message, so the board stays where it is.
            let told = self.report(ResponseKind::Update, "refuse-no-duels-here").await;
            return (delivery, told.map(|()| None));
        } else if let Delivery::Shown { message: Some(message), token } = &delivery {
            // If this fails, the first press on the new message moves the board.
            self.bot.app.games.adopt(request, *message, token.clone()).boxed().await.ok();
        }
        self.bot.after_board(request, &delivery, sent.as_ref().err());
        match sent {
            Err(error) if error.blames_content() => (delivery, Err(app::Error::Internal.into())),
            sent => (delivery, Ok(sent.ok())),
        }
    }

    fn delivery(&self, kind: ResponseKind, sent: &std::result::Result<Sent, ApiError>) -> Delivery {
        match sent {
            Ok(sent) => Delivery::Shown {
                message: sent.message,
                token: sent.is_original.then(|| self.token()),
            },
            // Another process on the same shard has answered, from the same database.
            Err(error) if error.code == code::ALREADY_ANSWERED && kind == ResponseKind::Update => {
                Delivery::Shown { message: None, token: None }
            }
            Err(error) if error.is_gone() => Delivery::Gone,
            Err(error) if kind != ResponseKind::Update && !error.may_have_applied => Delivery::Gone,
            Err(_) => Delivery::FAILED,
        }
    }
}
