//! What one board is known to show, and the requests that are on their way to it.

use std::time::Duration;

use super::Press;
use crate::{
    model::{Access, BoardMessage, Match, MatchRecord, MessageId, Phase, Rematch, Time, Token},
    retry,
};

/// More than this, and something is deleting the boards on purpose.
const MOST_REPOSTS: u8 = 5;
/// The next move saves the board too, so a quick game in play needs no write of its own for that.
const IDLE_SECONDS_BEFORE_SAVE: i64 = 10;
/// Refused requests count towards a ban, so a long wait is spread over no more than this many.
const MOST_REFUSALS: u32 = 120;

/// How a request to a board went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The board shows what was sent. `token` can edit it from now on.
    Shown { message: Option<MessageId>, token: Option<Token> },
    /// A look found the message. It shows this version, if that could be told.
    Present { version: Option<u32> },
    /// Nothing was sent, and this is the message of an earlier request whose answer was lost.
    Found(MessageId),
    /// Worth trying again. The request may have taken effect.
    Failed { retry_after: Option<Duration> },
    /// The message was deleted, or never appeared.
    Gone,
    /// It cannot be posted or edited, though a press on it could still be answered.
    Forbidden,
    /// It can be edited once its thread is open again.
    Archived,
    /// Its thread is locked, so nobody can press it.
    Locked,
    /// The request made a message that is not the board.
    Elsewhere,
}

/// What the sender of a request needs to know.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub ticket: u32,
    /// The question is only whether the board is there, and what it shows.
    pub is_look: bool,
    /// No message can exist yet.
    pub is_first: bool,
    /// It is the first to offer a rematch.
    pub is_ending: bool,
    pub omits_emoji: bool,
    /// Tells the posts of one game's board apart.
    pub reposts: u8,
}

/// Whether the board can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Open,
    /// Discord refuses the bot or the players, for a reason that can pass.
    Barred {
        since: Time,
    },
    /// The game is over, and its board waits for its thread to open.
    Archived,
    /// It shows this version, which the database does not know: old data has come back.
    Ahead(u32),
    Gone,
}

/// When the message was last seen to be there. No event tells of a deleted one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    /// Not since it was read from the database, which may be older than the board.
    Never,
    Due,
    At(Time),
}

#[derive(Clone, Copy)]
struct InFlight {
    ticket: u32,
    began_at: Time,
    /// `None` for a look.
    version: Option<u32>,
    /// The oldest version among the requests that overlap this one, and so may land after it.
    floor: Option<u32>,
    /// No other request can have put this version on the board, or changed what this look sees.
    is_alone: bool,
    /// Its thread has opened since it began, so a refusal for being shut is out of date.
    has_reopened: bool,
}

pub(super) struct Board {
    pub message: Option<MessageId>,
    pub access: Access,
    token: Option<Token>,
    /// The oldest version that the message can be showing.
    shown: Option<u32>,
    /// The newest version that may have been sent.
    sent: Option<u32>,
    /// Not a `Vec`, which is larger: most boards are idle.
    in_flight: Box<[InFlight]>,
    next_ticket: u32,
    pub reach: Reach,
    look: Look,
    failures: u8,
    retry_at: Time,
    reposts: u8,
    pub omits_emoji: bool,
    pub save_at: Option<Time>,
}

impl Board {
    pub fn new(board: BoardMessage, sent: Option<u32>, look: Look) -> Self {
        Self {
            message: board.id,
            access: board.access,
            token: board.token,
            shown: board.shown,
            sent,
            in_flight: Box::default(),
            next_ticket: 0,
            reach: Reach::Open,
            look,
            failures: 0,
            retry_at: Time(0),
            reposts: 0,
            omits_emoji: false,
            save_at: None,
        }
    }

    pub fn to_message(&self, state: &Match) -> BoardMessage {
        let is_over = state.end().is_some();
        let shown = match self.reach {
            Reach::Open | Reach::Archived => self.shown,
            Reach::Gone if is_over => Some(state.version),
            _ => None,
        };
        let is_closed = is_over && shown == Some(state.version);
        let token = self.token.clone().filter(|_| !is_closed);
        BoardMessage { id: self.message, token, access: self.access, shown }
    }

    pub fn is_idle(&self) -> bool {
        self.in_flight.is_empty()
    }

    pub fn is_open(&self) -> bool {
        self.reach == Reach::Open
    }

    pub fn is_playable(&self, state: &Match) -> bool {
        self.is_open() && self.shown >= Some(state.turn)
    }

    pub fn is_unverified(&self) -> bool {
        !matches!(self.look, Look::At(_))
    }

    pub fn awaits_look(&self) -> bool {
        self.look == Look::Due
    }

    /// Asks for a look unless the message has been seen since `moment`, and tells whether it has.
    pub fn was_seen_since(&mut self, moment: Time) -> bool {
        let was_seen = matches!(self.look, Look::At(at) if at >= moment);
        if !was_seen {
            self.look = Look::Due;
        }
        was_seen
    }

    /// A drawing would hide that the board is ahead, so the look comes first.
    pub fn needs_look(&self, state: &Match) -> bool {
        self.message.is_some()
            && (self.awaits_look() || (self.is_unverified() && state.is_unfinished()))
    }

    pub fn next_request(&self, state: &Match) -> Option<Time> {
        let is_needed = match self.reach {
            Reach::Open => self.shown != Some(state.version) || self.awaits_look(),
            Reach::Barred { .. } => true,
            Reach::Archived | Reach::Ahead(_) | Reach::Gone => false,
        };
        (is_needed && self.is_idle()).then_some(self.retry_at)
    }

    pub fn begin(&mut self, state: &Match, may_look: bool, now: Time) -> Request {
        let is_look = may_look && self.needs_look(state);
        let version = (!is_look).then_some(state.version);
        let is_unasked = matches!(state.phase, Phase::Over { rematch: Rematch::Unasked, .. });
        self.next_ticket = self.next_ticket.wrapping_add(1);
        let request = Request {
            ticket: self.next_ticket,
            is_look,
            is_first: self.sent.is_none(),
            is_ending: is_unasked && state.offers_rematch() && self.shown < Some(state.turn),
            omits_emoji: self.omits_emoji,
            reposts: self.reposts,
        };
        // Versions only grow, so the new request lowers no other's floor.
        let floor = self.in_flight.iter().filter_map(|other| other.version).chain(version).min();
        for other in &mut self.in_flight {
            other.is_alone &= other.version.is_some_and(|older| older < state.version);
        }
        let is_alone = if is_look { self.is_idle() } else { version > self.sent };
        let begun = InFlight {
            ticket: request.ticket,
            began_at: now,
            version,
            floor,
            is_alone,
            has_reopened: false,
        };
        self.in_flight = self.in_flight.iter().copied().chain([begun]).collect();
        self.sent = self.sent.max(version);
        request
    }

    /// A press shows that the request which first drew its buttons has landed, answered or not.
    pub fn note_press(&mut self, press: Press, now: Time) {
        if self.message.is_some_and(|message| message != press.message) {
            return;
        }
        self.set_message(press.message, now);
        self.access = self.access.renewed(press.access);
        self.look = Look::At(now);
        if !matches!(self.reach, Reach::Ahead(_)) {
            self.reach = Reach::Open;
        }
        let landed = |request: &InFlight| request.is_alone && request.version == Some(press.seen);
        if let Some(request) = self.take(landed) {
            self.shown = request.floor;
        }
    }

    pub fn finish(
        &mut self,
        ticket: u32,
        target: Option<MessageId>,
        delivery: Delivery,
        record: &MatchRecord,
        now: Time,
    ) {
        let request = self.take(|request| request.ticket == ticket);
        let reached = match delivery {
            Delivery::Shown { message, .. } => target.or(message).or(self.message),
            Delivery::Found(message) => Some(message),
            _ => target,
        };
        if reached != self.message && self.message.or(target).is_some() {
            // The board has moved, or a press has found the message that this request could not.
            return;
        }
        if let Delivery::Shown { message, token } = &delivery {
            // A board that was posted as a follow-up is not the message that its token edits.
            let kept = self.token.take().filter(|_| self.message.is_some() || message.is_none());
            self.token = token.clone().or(kept);
        }
        let is_at_rest = record.state.end().is_some() || record.state.terms.is_slow();
        self.save_by(
            if is_at_rest { now } else { now.plus_seconds(IDLE_SECONDS_BEFORE_SAVE) },
            now,
        );
        if let Some(message) = reached {
            self.set_message(message, now);
        }
        if let Some(request) = request {
            self.learn(request, delivery, record, now);
        }
    }

    fn learn(&mut self, request: InFlight, delivery: Delivery, record: &MatchRecord, now: Time) {
        let state = &record.state;
        match delivery {
            Delivery::Shown { .. } if self.message.is_none() => self.back_off(None, record, now),
            Delivery::Shown { .. } => {
                self.shown = request.floor;
                self.failures = 0;
                if self.look == Look::Never {
                    self.look = Look::At(now);
                }
                // A token can edit a board in a locked thread, so only a look tells that it is open.
                if !self.awaits_look() {
                    self.reach = Reach::Open;
                }
            }
            Delivery::Present { version } => self.see(request, version, state, now),
            Delivery::Failed { retry_after } => self.back_off(retry_after, record, now),
            Delivery::Found(_) | Delivery::Elsewhere => {}
            Delivery::Gone => self.lose(record, now),
            Delivery::Archived | Delivery::Locked
                if request.has_reopened && state.end().is_some() => {}
            Delivery::Archived | Delivery::Locked if state.end().is_some() => {
                self.reach = Reach::Archived;
            }
            _ if self.message.is_none() && !record.is_worth_reposting(self.access) => {
                self.reach = Reach::Gone
            }
            _ if self.message.is_none() => self.bar(record, now),
            Delivery::Locked => self.lock(record, now),
            _ if self.repost(record, now) => {}
            // All that is lost is a new deadline, or the ending.
            _ if self.is_playable(state) || state.end().is_some() => self.shown = request.version,
            Delivery::Forbidden | Delivery::Archived => self.bar(record, now),
        }
    }

    fn see(&mut self, look: InFlight, version: Option<u32>, state: &Match, now: Time) {
        // The answer may be of any moment since the look began.
        if matches!(self.reach, Reach::Barred { since } if since > look.began_at) {
            return;
        }
        self.look = Look::At(look.began_at.min(now));
        self.failures = 0;
        self.reach = Reach::Open;
        match version {
            Some(version) if version > state.version && state.is_unfinished() => {
                self.reach = Reach::Ahead(version);
                self.shown = None;
            }
            // Otherwise a drawing has overlapped the look, and tells more.
            Some(version) if look.is_alone => self.shown = Some(version),
            _ => {}
        }
    }

    /// The match has changed.
    pub fn follow(&mut self, state: &Match, now: Time) {
        let is_over = state.end().is_some();
        match self.reach {
            Reach::Ahead(version) if !state.is_unfinished() || version <= state.version => {
                self.reach = Reach::Open;
            }
            Reach::Barred { .. } if is_over => {
                self.reach = Reach::Open;
                self.retry_at = now;
            }
            Reach::Gone => self.save_by(now, now),
            _ => {}
        }
        if is_over && self.awaits_look() {
            self.look = Look::Never;
        }
    }

    pub fn lose(&mut self, record: &MatchRecord, now: Time) {
        if !self.repost(record, now) {
            self.lose_for_good(now);
        }
    }

    pub fn lose_for_good(&mut self, now: Time) {
        self.reach = Reach::Gone;
        self.save_by(now, now);
    }

    /// Asks for a new board in place of one that is lost, if this game is worth that.
    fn repost(&mut self, record: &MatchRecord, now: Time) -> bool {
        let reposts = record.is_worth_reposting(self.access)
            && self.message.is_some()
            && self.reposts < MOST_REPOSTS;
        if reposts {
            self.forget_shown(now);
            self.message = None;
            self.token = None;
            self.sent = None;
            self.reach = Reach::Open;
            self.look = Look::At(now);
            self.reposts += 1;
        }
        reposts
    }

    pub fn lock(&mut self, record: &MatchRecord, now: Time) {
        if record.state.end().is_none() && matches!(self.reach, Reach::Open | Reach::Barred { .. })
        {
            if self.message.is_some() {
                self.look = Look::Due;
            }
            self.bar(record, now);
        }
    }

    fn bar(&mut self, record: &MatchRecord, now: Time) {
        if self.is_open() {
            self.reach = Reach::Barred { since: now };
            self.save_by(now, now);
        }
        self.back_off(None, record, now);
    }

    pub fn reopen(&mut self, now: Time) {
        self.in_flight.iter_mut().for_each(|request| request.has_reopened = true);
        if self.reach == Reach::Archived {
            self.reach = Reach::Open;
        }
        self.retry_at = self.retry_at.min(now);
    }

    /// A turn that was playable stays so, or moving the board would wind its clock up.
    pub fn move_to(&mut self, board: BoardMessage, now: Time) {
        self.message = board.id;
        self.token = board.token;
        self.shown = board.shown;
        self.reach = Reach::Open;
        self.look = Look::At(now);
        self.save_by(now, now);
    }

    pub fn forget_shown(&mut self, now: Time) {
        self.shown = None;
        self.save_by(now, now);
    }

    /// The time of day has been set back to `now`.
    pub fn rewind(&mut self, now: Time) {
        self.retry_at = self.retry_at.min(now);
        self.save_at = self.save_at.min(Some(now));
        if let Look::At(at) = &mut self.look {
            *at = now.min(*at);
        }
        if let Reach::Barred { since } = &mut self.reach {
            *since = now.min(*since);
        }
    }

    fn take(&mut self, is_it: impl Fn(&InFlight) -> bool) -> Option<InFlight> {
        let request = self.in_flight.iter().copied().find(is_it)?;
        let others = self.in_flight.iter().filter(|other| other.ticket != request.ticket);
        self.in_flight = others.copied().collect();
        Some(request)
    }

    fn set_message(&mut self, message: MessageId, now: Time) {
        if self.message.replace(message).is_none() {
            self.save_by(now, now);
        }
    }

    /// On a whole second, so that boards are saved in batches. A save that is near stays so.
    fn save_by(&mut self, at: Time, now: Time) {
        if self.save_at.is_none_or(|due| due > now.plus_seconds(1)) {
            self.save_at = Some(Time(0).plus_seconds(at.seconds() + 1));
        }
    }

    /// Waiting for a rate limit is no failure.
    fn back_off(&mut self, retry_after: Option<Duration>, record: &MatchRecord, now: Time) {
        self.failures = self.failures.saturating_add(retry_after.is_none().into());
        let longest = retry::backoff(u32::MAX).max(record.state.allowance() / MOST_REFUSALS);
        let wait = match retry_after {
            Some(wait) => wait.max(retry::backoff(1)),
            None if self.is_open() => retry::backoff(self.failures.into()),
            None => retry::backoff_up_to(longest, self.failures.into()),
        };
        self.retry_at = now.plus(wait);
    }
}
