//! The one answer that an interaction gets, whether it comes in time or must be deferred.

use std::time::Duration;

use serde_json::json;
use serenity::{
    all::{ApplicationId, InteractionId},
    http::{LightMethod, Request, Route},
};
use tokio::{sync::Mutex, time::Instant};

use super::{
    api::message::{self, EPHEMERAL, is_ephemeral},
    api::{Answer, Api, ApiError, Call, RequestClass, code},
    bot::Bot,
    payload::answers::{Callback, SentMessage},
};
use crate::{app::LoadGuard, model::MessageId, view::Screen};

/// Discord voids an interaction that has had no answer for this long.
const DEADLINE: Duration = Duration::from_secs(3);
/// Uploading more than this could take longer than that.
const LARGEST_PROMPT_FILE: usize = 100_000;
const MOST_SUGGESTIONS: usize = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ResponseKind {
    Public,
    Ephemeral,
    /// Rewrites the message whose button was pressed.
    Update,
}

/// Where an answer went.
pub struct Sent {
    /// Known for a new message.
    pub message: Option<MessageId>,
    /// Whether Discord shows it to its person alone, as asked or not.
    pub is_hidden: bool,
    /// As Discord kept it, for a new message.
    pub text: String,
    /// Whether the interaction's token can edit it.
    pub is_original: bool,
    /// Whether it filled a message that was there, and so pinged nobody.
    pub is_edit: bool,
}

impl Sent {
    fn new(message: Option<SentMessage>, is_original: bool) -> Self {
        Self {
            message: message.as_ref().map(|message| MessageId(message.id.into())),
            is_hidden: message.as_ref().is_some_and(|message| is_ephemeral(message.flags)),
            text: message.and_then(|message| message.content).unwrap_or_default(),
            is_original,
            is_edit: false,
        }
    }
}

/// Whether it is certain that nobody else has seen a public answer.
pub fn was_not_published(sent: &Result<Sent, ApiError>) -> bool {
    sent.as_ref().map_or_else(|error| !error.may_have_applied, |sent| sent.is_hidden)
}

#[derive(Clone, Copy)]
enum State {
    Waiting,
    /// The original message is of this kind, and the answer is still to come.
    Deferred(ResponseKind),
    Answered,
}

pub struct Responder<'a> {
    api: &'a Api,
    application_id: ApplicationId,
    interaction_id: InteractionId,
    token: &'a str,
    pub arrived: Instant,
    state: Mutex<State>,
    /// Counts towards the load until there is something to send: waiting for Discord is not work.
    working: Mutex<Option<LoadGuard>>,
}

impl<'a> Responder<'a> {
    pub fn new(bot: &'a Bot, interaction_id: InteractionId, token: &'a str) -> Self {
        Self {
            api: &bot.api,
            application_id: bot.application_id,
            working: Mutex::new(Some(bot.app.load.enter())),
            interaction_id,
            token,
            arrived: Instant::now(),
            state: Mutex::new(State::Waiting),
        }
    }

    /// Buys time, unless an answer has been given.
    pub async fn defer(&self, kind: ResponseKind) {
        let mut state = self.state.lock().await;
        if !matches!(*state, State::Waiting) {
            return;
        }
        let body = match kind {
            ResponseKind::Public => json!({ "type": 5 }),
            ResponseKind::Ephemeral => json!({ "type": 5, "data": { "flags": EPHEMERAL } }),
            ResponseKind::Update => json!({ "type": 6 }),
        };
        match self
            .callback(message::json_request(self.callback_route(), LightMethod::Post, &body))
            .await
        {
            Ok(_) => *state = State::Deferred(kind),
            Err(error) => tracing::warn!(%error, "could not defer an answer"),
        }
    }

    /// Gives the answer or, if that has been given, follows it up.
    pub async fn send(&self, kind: ResponseKind, screen: &Screen) -> Result<Sent, ApiError> {
        self.working.lock().await.take();
        if screen.file.as_ref().is_some_and(|file| file.bytes.len() > LARGEST_PROMPT_FILE) {
            self.defer(kind).await;
        }
        let mut state = self.state.lock().await;
        let sent = match *state {
            State::Waiting => self.answer(kind, screen).await,
            State::Deferred(promised) if promised == kind => self.edit(screen).await,
            State::Deferred(ResponseKind::Public) => {
                // A deferral cannot be made private, so it is taken back.
                let request = Request::new(self.original(), LightMethod::Delete);
                match self.api.send(Call::new("delete", RequestClass::Interaction, request)).await {
                    Err(error) if !error.is_gone() => self.edit(screen).await,
                    _ => self.follow_up(kind, screen).await,
                }
            }
            State::Answered if kind == ResponseKind::Update => self.edit(screen).await,
            State::Deferred(_) | State::Answered => self.follow_up(kind, screen).await,
        };
        // Discord takes a second answer after refusing one for its content.
        if !sent.as_ref().is_err_and(ApiError::blames_content) {
            *state = State::Answered;
        }
        sent
    }

    /// Like `send`, where an error can only be logged.
    pub async fn tell(&self, kind: ResponseKind, screen: impl Into<Screen>) {
        if let Err(error) = self.send(kind, &screen.into()).await {
            tracing::warn!(%error, "could not answer");
        }
    }

    /// The answer to an autocomplete, which cannot be deferred.
    pub async fn suggest(&self, values: &[String]) {
        self.working.lock().await.take();
        let choice = |value| json!({ "name": value, "value": value });
        let choices = Vec::from_iter(values.iter().take(MOST_SUGGESTIONS).map(choice));
        let body = json!({ "type": 8, "data": { "choices": choices } });
        let request = message::json_request(self.callback_route(), LightMethod::Post, &body);
        if let Err(error) = self.callback(request).await {
            tracing::debug!(%error, "could not suggest");
        }
    }

    /// Changes the text of an answer that has been given, and keeps its file and its buttons.
    pub async fn reword(&self, text: &str) {
        let body = json!({ "content": text, "allowed_mentions": { "parse": [] } });
        let request = message::json_request(self.original(), LightMethod::Patch, &body);
        if let Err(error) =
            self.api.send(Call::new("edit", RequestClass::Interaction, request)).await
        {
            tracing::warn!(%error, "could not answer");
        }
    }

    fn callback_route(&self) -> Route<'a> {
        Route::InteractionResponse { interaction_id: self.interaction_id, token: self.token }
    }

    fn original(&self) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application_id,
            token: self.token,
        }
    }

    /// `None` if only an earlier attempt got through.
    async fn callback(&self, request: Request<'_>) -> Result<Option<Answer>, ApiError> {
        let call = Call {
            deadline: self.arrived + DEADLINE,
            ..Call::new("callback", RequestClass::Interaction, request)
        };
        let answer = match self.api.send(call).await {
            // The attempt whose outcome was unknown did arrive.
            Err(error) if error.code == code::ALREADY_ANSWERED && error.may_have_applied => {
                Ok(None)
            }
            other => other.map(Some),
        };
        metrics::histogram!("tictactoe_answer_seconds").record(self.arrived.elapsed());
        answer
    }

    async fn answer(&self, kind: ResponseKind, screen: &Screen) -> Result<Sent, ApiError> {
        let body = message::Callback {
            r#type: if kind == ResponseKind::Update { 7 } else { 4 },
            data: self::body(kind, screen),
        };
        let request = message::request(self.callback_route(), LightMethod::Post, &body, screen);
        if kind == ResponseKind::Update {
            return self.callback(request).await.map(|_| Sent::new(None, true));
        }
        let answer =
            self.callback(request.params(Some(vec![("with_response", "true".into())]))).await?;
        let answer = answer.and_then(|answer| answer.read::<Callback>().ok());
        Ok(Sent::new(answer.map(|answer| answer.resource.message), true))
    }

    async fn edit(&self, screen: &Screen) -> Result<Sent, ApiError> {
        let request = message::request(
            self.original(),
            LightMethod::Patch,
            &message::message(screen),
            screen,
        );
        let edited = self.api.send(Call::new("edit", RequestClass::Interaction, request)).await?;
        Ok(Sent { is_edit: true, ..Sent::new(edited.read().ok(), true) })
    }

    async fn follow_up(&self, kind: ResponseKind, screen: &Screen) -> Result<Sent, ApiError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.application_id,
            token: self.token,
        };
        let request = message::request(route, LightMethod::Post, &body(kind, screen), screen);
        let posted = self
            .api
            .send(Call {
                // Getting a private file twice is better than losing it.
                is_repeatable: kind == ResponseKind::Ephemeral && screen.file.is_some(),
                ..Call::new("follow_up", RequestClass::Interaction, request)
            })
            .await?;
        Ok(Sent::new(posted.read().ok(), false))
    }
}

fn body(kind: ResponseKind, screen: &Screen) -> message::Message<'_> {
    match kind {
        ResponseKind::Update => message::message(screen),
        _ => message::new_message(screen, kind == ResponseKind::Ephemeral),
    }
}
