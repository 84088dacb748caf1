//! Sends the requests that keep boards up to date. `app` decides which are needed, and when.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use serde_json::json;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::timeout;

use super::{
    api::{Answer, ApiError, Call, RequestClass, calls, code, message},
    bot::Bot,
    payload::{
        Identified,
        answers::{FoundMessage, Lockable},
    },
};
use crate::{
    app::{self, Work},
    model::{
        Access, BoardMessage, BoardStyle, ChannelId, GameId, MessageId,
        table::{BoardRequest, Delivery, RequestKind, Shows},
    },
    view::{BoardView, Catalog, Control, Mentions, Screen},
};

pub const PLAY_AGAIN: &str = "🔄";
/// A token lasts 15 minutes. This leaves time for the request to get there.
const TOKEN_SECONDS: u16 = 880;
/// A request that must wait longer than this for its turn goes back to the scheduler.
pub(super) const TIMEOUT: Duration = Duration::from_secs(2);
/// A reaction that cannot be sent within this time is dropped.
const REACTION_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a command waits to learn whether the boards in its way still exist.
const BUSY_CHECK_TIMEOUT: Duration = Duration::from_secs(1);

/// What to do with a board's message.
#[derive(Clone, Copy)]
pub(super) enum MessageRequest<'a> {
    Fetch,
    /// An edit that changes nothing. It returns the message, and needs fewer permissions than a fetch.
    Touch,
    Edit(&'a Screen),
}

/// Leaves out of the board whatever Discord refused. Tells whether that makes it worth resending.
pub fn simplify(request: &mut BoardRequest, error: &ApiError) -> bool {
    if error.blames_emoji && !request.omits_emoji {
        request.omits_emoji = true;
        return true;
    }
    let has_picture = BoardView::of(&request.record, may_attach(request)).has_picture();
    let blames_picture = has_picture && request.kind.draws() && error.blames_content();
    request.omits_picture |= blames_picture;
    blames_picture
}

fn may_attach(request: &BoardRequest) -> bool {
    request.board.access.contains(Access::ATTACH) && !request.omits_picture
}

/// The version that a message shows, if it is this game's board.
fn version_shown(message: &FoundMessage, game: GameId) -> Option<u32> {
    match message.controls().next()? {
        Control::Game { game: shown, version, .. } if shown == game => Some(version),
        _ => None,
    }
}

impl Bot {
    /// Sends a request that no interaction carries.
    pub async fn send_board(self: &Arc<Self>, request: &mut BoardRequest) -> Delivery {
        let outcome = loop {
            match self.try_board(request).await {
                Err(error) if simplify(request, &error) => {}
                outcome => break outcome,
            }
        };
        let is_fetch = !request.kind.draws();
        let delivery = match &outcome {
            Ok(delivery) => delivery.clone(),
            Err(error) if error.is_transient() => Delivery::Failed {
                retry_after: error.retry_after.filter(|_| !error.may_have_applied),
            },
            Err(error) if error.is_gone() => Delivery::Gone,
            // The bot may have been removed, and then no press reaches it.
            Err(error) if is_fetch && error.code == code::MISSING_ACCESS => Delivery::Gone,
            Err(error) if error.code == code::LOCKED_THREAD => Delivery::Locked,
            Err(_) if is_fetch => Delivery::Present(Shows::Unknown),
            Err(error) if error.code == code::ARCHIVED_THREAD => Delivery::Archived,
            // The token that should have made the message knows none.
            Err(_) if request.board.id.is_none() && request.board.token.is_some() => Delivery::Gone,
            Err(_) => Delivery::Forbidden,
        };
        if let Delivery::Shown { message: Some(message), .. } = delivery {
            // A press may have been answered with the board meanwhile.
            self.app.games.adopt(request, message, None).await.ok();
        }
        self.after_board(request, &delivery, outcome.as_ref().err());
        delivery
    }

    async fn try_board(self: &Arc<Self>, request: &BoardRequest) -> Result<Delivery, ApiError> {
        let BoardRequest { record, board, .. } = request;
        let channel = record.place.channel;
        if !request.kind.draws() {
            return self.fetch_board(request).await;
        }
        if board.id.is_some() {
            let screen = self.board_screen(request).await;
            let edited = self
                .reach_message(channel, board, MessageRequest::Edit(&screen))
                .await
                .transpose()?;
            let shown = Delivery::Shown { message: None, token: None };
            return Ok(if edited.is_some() { shown } else { Delivery::Forbidden });
        }
        if let Some(message) = self.find_lost_board(request).await? {
            return Ok(Delivery::Found(message));
        }
        // Only a refusal makes a long game wait, so it is tried even without leave to post.
        let may_post = board.access.contains(Access::POST) || record.state.terms.is_long();
        if board.token.is_some() || !may_post || record.state.end().is_some() {
            return Ok(Delivery::Gone);
        }
        let screen = self.board_screen(request).await;
        let nonce = format!("{:x}-{}", record.id.0, request.reposts);
        let posted =
            self.api.send(message::post(channel, &screen, &nonce).once().within(TIMEOUT)).await?;
        let message = posted.read().ok().map(|Identified { id }| MessageId(id.into()));
        Ok(Delivery::Shown { message, token: None })
    }

    /// Finds out whether the board is there, what it shows, and whether it can be pressed.
    async fn fetch_board(&self, request: &BoardRequest) -> Result<Delivery, ApiError> {
        let BoardRequest { record, board, .. } = request;
        let channel = record.place.channel;
        let may_be_locked = request.kind == RequestKind::Fetch && record.place.guild.is_some();
        if may_be_locked && board.access.contains(Access::EDIT) {
            let call = calls::get("find", calls::channel_route(channel));
            let found = self.api.send(call.within(TIMEOUT)).await?.read::<Lockable>().ok();
            if found.and_then(|found| found.thread_metadata?.locked) == Some(true) {
                return Ok(Delivery::Locked);
            }
        }
        let answer = match self.reach_message(channel, board, MessageRequest::Fetch).await {
            None | Some(Err(ApiError { status: Some(403), .. })) => {
                self.reach_message(channel, board, MessageRequest::Touch).await
            }
            answer => answer,
        };
        let shows = answer.transpose()?.and_then(|answer| {
            let found: FoundMessage = answer.read().ok()?;
            let version = version_shown(&found, record.id);
            // A board that has lost its buttons has been closed, or become a link.
            let is_closed = found.content.is_some_and(|text| !text.is_empty())
                && found.components.is_none_or(|rows| rows.is_empty());
            version.map(Shows::Version).or(is_closed.then_some(Shows::Closed))
        });
        Ok(Delivery::Present(shows.unwrap_or(Shows::Unknown)))
    }

    /// Reaches the board by its token if that works, else as the bot. `None` if it has no way to.
    pub(super) async fn reach_message(
        &self,
        channel: ChannelId,
        board: &BoardMessage,
        ask: MessageRequest<'_>,
    ) -> Option<Result<Answer, ApiError>> {
        let call = |class, route| {
            let (name, http) = match ask {
                MessageRequest::Fetch => ("find", Request::new(route, LightMethod::Get)),
                MessageRequest::Touch => {
                    ("edit", message::json_request(route, LightMethod::Patch, &json!({})))
                }
                MessageRequest::Edit(screen) => (
                    "edit",
                    message::request(route, LightMethod::Patch, &message::message(screen), screen),
                ),
            };
            Call::new(name, class, http).once().within(TIMEOUT)
        };
        let mut answer = None;
        if let Some(token) = board
            .token
            .as_ref()
            .filter(|token| self.app.now() < token.issued.plus_seconds(TOKEN_SECONDS))
        {
            let route = Route::WebhookOriginalInteractionResponse {
                application_id: self.application_id,
                token: &token.secret,
            };
            match self.api.send(call(RequestClass::Interaction, route)).await {
                Err(error) if matches!(error.status, Some(401 | 404)) && !error.is_gone() => {
                    answer = Some(Err(error))
                }
                settled => return Some(settled),
            }
        }
        let needed = if matches!(ask, MessageRequest::Fetch) { Access::READ } else { Access::EDIT };
        let Some(message) = board.id.filter(|_| board.access.contains(needed)) else {
            return answer;
        };
        Some(self.api.send(call(RequestClass::Bot, calls::message_route(channel, message))).await)
    }

    /// Searches for the message of an earlier request whose answer was lost.
    async fn find_lost_board(&self, request: &BoardRequest) -> Result<Option<MessageId>, ApiError> {
        let BoardRequest { record, board, .. } = request;
        let channel = record.place.channel;
        let candidates = match self.reach_message(channel, board, MessageRequest::Fetch).await {
            Some(original) => Vec::from_iter(original?.read().ok()),
            None if request.is_first || !board.access.contains(Access::READ) => Vec::new(),
            None => self.latest_messages(channel).await?,
        };
        let board = candidates.iter().find(|found| version_shown(found, record.id).is_some());
        Ok(board.map(|found| MessageId(found.id.into())))
    }

    pub(super) async fn latest_messages(
        &self,
        channel: ChannelId,
    ) -> Result<Vec<FoundMessage>, ApiError> {
        Ok(self.api.send(calls::latest_messages(channel)).await?.read().unwrap_or_default())
    }

    pub(super) async fn board_screen(self: &Arc<Self>, request: &BoardRequest) -> Screen {
        let record = request.record.clone();
        let may_attach = may_attach(request);
        let picked = request.picked;
        let omits_emoji = request.omits_emoji;
        let has_picture = BoardView::of(&record, may_attach).has_picture();
        let screen = move |catalog: &Catalog| {
            let plain = BoardStyle { emoji: [None, None], ..record.style };
            let style = if omits_emoji { &plain } else { &record.style };
            BoardView { style, picked, ..BoardView::of(&record, may_attach) }.screen(catalog)
        };
        let screen = if has_picture { self.render(screen).await } else { screen(&self.catalog) };
        Screen {
            mentions: request.ping.map_or(Mentions::Silent, |user| Mentions::Only(vec![user])),
            ..screen
        }
    }

    /// Adds 🔄 to a board that has just ended, takes it off once it is used, and logs a failure.
    pub(super) fn after_board(
        self: &Arc<Self>,
        request: &BoardRequest,
        delivery: &Delivery,
        error: Option<&ApiError>,
    ) {
        let state = &request.record.state;
        let is_used = state.offers_rematch() && state.successor().is_some();
        if let Delivery::Shown { message, .. } = *delivery
            && let Some(message) = request.board.id.or(message)
            && (request.is_ending || is_used)
        {
            self.offer_play_again(request, message);
        }
        let game = request.record.id;
        // Waiting for a rate limit is routine in a busy channel.
        if let Some(error) = error.filter(|error| !error.is_held_back) {
            tracing::warn!(%error, %game, "could not show a board");
        }
    }

    /// A reaction is of use only where the bot may also post the new board.
    fn offer_play_again(self: &Arc<Self>, request: &BoardRequest, message: MessageId) {
        if !request.board.access.contains(Access::REACT | Access::POST)
            || self.app.load.admit(Work::Reaction).is_err()
        {
            return;
        }
        let bot = self.clone();
        let call =
            calls::offer_play_again(request.record.place.channel, message, request.is_ending);
        self.tasks.spawn(async move {
            if let Err(error) = bot.api.send(call.within(REACTION_TIMEOUT)).await {
                tracing::debug!(%error, "a reaction was not changed");
            }
        });
    }

    /// Runs `attempt`, and once more if the channel was busy with a board that has been deleted,
    /// or a game that another process has ended.
    pub(super) async fn retry_if_busy<T, F>(
        &self,
        channel: ChannelId,
        attempt: impl Fn() -> F,
    ) -> app::Result<T>
    where
        F: Future<Output = app::Result<T>>,
    {
        match attempt().await {
            Err(app::Error::ChannelBusy { .. }) => {}
            settled => return settled,
        }
        let checks = self.app.games.boards_in(channel).into_iter().map(|(key, board)| async move {
            self.app.games.reload(key).await.ok();
            if let Some(message) = board.id
                && let Some(Err(error)) =
                    self.reach_message(channel, &board, MessageRequest::Fetch).await
                && error.is_gone()
            {
                self.app.games.board_deleted(key, message);
            }
        });
        timeout(BUSY_CHECK_TIMEOUT, join_all(checks)).await.ok();
        attempt().await
    }
}
