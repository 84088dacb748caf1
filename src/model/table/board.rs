//! What one board is known to show, and the requests that are on their way to it.

use std::time::Duration;

use super::{BoardRequest, Delivery, Press, RequestKind, Shows};
use crate::{
    model::{Access, BoardMessage, Match, MatchRecord, MessageId, Time, Token},
    retry,
};

/// More than this, and something is deleting the boards on purpose.
const MOST_REPOSTS: u8 = 5;
/// The next move saves the board too, so a quick game in play needs no write of its own for that.
const IDLE_SECONDS_BEFORE_SAVE: i64 = 10;
/// Refused requests count towards a ban, so a long wait is spread over no more than this many.
const MOST_REFUSALS: u32 = 120;

/// Whether the board can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Availability {
    Open,
    /// Discord refuses the bot, for a reason that can pass. In a locked thread it refuses players too.
    Refused {
        since: Time,
        is_locked: bool,
    },
    /// The game is over, and its board waits for its thread to open.
    Archived,
    /// It shows more than the database knows.
    Ahead {
        since: Time,
        shows: Shows,
    },
    Gone {
        since: Time,
    },
}

#[derive(Clone, Copy)]
struct InFlight {
    ticket: u32,
    began_at: Time,
    /// `None` for a fetch.
    version: Option<u32>,
    /// The oldest version among the requests that overlap this one, and so may land after it.
    floor: Option<u32>,
    /// No other request can have put this version on the board, or changed what this fetch sees.
    is_alone: bool,
    /// Its thread has opened since it began, so a refusal for being shut is out of date.
    has_reopened: bool,
}

pub(super) struct BoardState {
    pub message: Option<MessageId>,
    pub access: Access,
    token: Option<Token>,
    /// The oldest version that the message can be showing.
    pub shown: Option<u32>,
    /// The newest version that may have been sent.
    pub sent: Option<u32>,
    /// Not a `Vec`, which is larger: most boards are idle.
    in_flight: Box<[InFlight]>,
    next_ticket: u32,
    pub availability: Availability,
    /// When the message was last seen to be there, since no event tells of a deleted one.
    pub seen_at: Option<Time>,
    failures: u8,
    pub retry_at: Time,
    pub reposts: u8,
    pub omits_emoji: bool,
    pub save_at: Option<Time>,
}

impl BoardState {
    pub fn new(board: BoardMessage, now: Time) -> Self {
        Self {
            message: board.id,
            access: board.access,
            token: board.token,
            shown: board.shown,
            sent: None,
            in_flight: Box::default(),
            next_ticket: 0,
            availability: Availability::Open,
            seen_at: Some(now),
            failures: 0,
            retry_at: now,
            reposts: 0,
            omits_emoji: false,
            save_at: None,
        }
    }

    /// The database may be older than the board, and any version up to its own may have been sent.
    pub fn distrust(&mut self, state: &Match) {
        self.seen_at = None;
        self.sent = Some(state.version);
    }

    pub fn to_message(&self, state: &Match) -> BoardMessage {
        let is_over = state.end().is_some();
        let shown = match self.availability {
            Availability::Open | Availability::Archived => self.shown,
            Availability::Gone { .. } if is_over => Some(state.version),
            _ => None,
        };
        // Where only its token reaches the board, that must still take Play again off it.
        let may_change = !self.access.contains(Access::EDIT)
            && state.offers_rematch()
            && state.successor().is_none();
        let is_closed = is_over && shown == Some(state.version) && !may_change;
        let token = self.token.clone().filter(|_| !is_closed);
        BoardMessage { id: self.message, token, access: self.access, shown }
    }

    pub fn is_idle(&self) -> bool {
        self.in_flight.is_empty()
    }

    pub fn is_open(&self) -> bool {
        self.availability == Availability::Open
    }

    pub fn is_playable(&self, state: &Match) -> bool {
        self.is_open() && self.shown >= Some(state.turn)
    }

    /// Whether it is gone because it has been deleted once too often.
    pub fn kept_being_deleted(&self) -> bool {
        self.reposts == MOST_REPOSTS && matches!(self.availability, Availability::Gone { .. })
    }

    fn is_locked(&self) -> bool {
        matches!(self.availability, Availability::Refused { is_locked: true, .. })
    }

    /// A draw would hide that the board is ahead, and cannot tell that its thread is unlocked.
    pub fn needs_fetch(&self, state: &Match) -> bool {
        let is_unverified = self.seen_at.is_none() && state.is_unfinished();
        self.message.is_some() && (self.is_locked() || is_unverified)
    }

    pub fn next_request(&self, state: &Match) -> Option<(Time, RequestKind)> {
        let is_behind = self.is_open() && self.shown != Some(state.version);
        let is_needed = is_behind || matches!(self.availability, Availability::Refused { .. });
        let kind = if self.needs_fetch(state) { RequestKind::Fetch } else { RequestKind::Draw };
        (is_needed && self.is_idle()).then_some((self.retry_at, kind))
    }

    /// Notes a request that draws `version`, or else a fetch of an idle board, and returns its ticket.
    pub fn begin(&mut self, version: Option<u32>, now: Time) -> u32 {
        self.next_ticket = self.next_ticket.wrapping_add(1);
        let ticket = self.next_ticket;
        // Versions only grow, so the new request lowers no other's floor.
        let floor = self.in_flight.iter().filter_map(|other| other.version).chain(version).min();
        for other in &mut self.in_flight {
            other.is_alone &= other.version.is_some() && other.version < version;
        }
        let is_alone = version.is_none() || version > self.sent;
        let begun =
            InFlight { ticket, began_at: now, version, floor, is_alone, has_reopened: false };
        self.in_flight = self.in_flight.iter().copied().chain([begun]).collect();
        self.sent = self.sent.max(version);
        ticket
    }

    /// A press shows that the request which first drew its buttons has landed, answered or not.
    pub fn note_press(&mut self, press: Press, now: Time) {
        if self.message.is_some_and(|message| message != press.message) {
            return;
        }
        self.set_message(press.message, now);
        self.access = self.access.renewed(press.access);
        self.seen_at = Some(now);
        if !matches!(self.availability, Availability::Ahead { .. }) {
            self.availability = Availability::Open;
        }
        let landed = |request: &InFlight| request.is_alone && request.version == Some(press.seen);
        if let Some(request) = self.take(landed) {
            self.shown = request.floor;
        }
    }

    pub fn finish(
        &mut self,
        request: &BoardRequest,
        delivery: Delivery,
        record: &MatchRecord,
        now: Time,
    ) {
        let in_flight = self.take(|other| other.ticket == request.ticket);
        self.omits_emoji |= request.omits_emoji;
        if request.kind == RequestKind::NewMessage {
            return;
        } else if request.was_hidden {
            self.access.insert(Access::HIDDEN);
        }
        let target = request.board.id;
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
        if let Some(request) = in_flight {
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
                self.seen_at.get_or_insert(now);
                // A token can edit a board in a locked thread, so only a fetch tells that it is open.
                if !self.is_locked() {
                    self.availability = Availability::Open;
                }
            }
            Delivery::Present(shows) => self.see(request, shows, state, now),
            Delivery::Failed { retry_after } => self.back_off(retry_after, record, now),
            Delivery::Found(_) => {}
            Delivery::Gone => self.lose(record, now),
            Delivery::Archived | Delivery::Locked if state.end().is_some() => {
                if !request.has_reopened {
                    self.availability = Availability::Archived;
                }
            }
            Delivery::Locked if self.message.is_some() => self.lock(record, now),
            Delivery::Forbidden | Delivery::Archived | Delivery::Locked => {
                self.learn_refusal(request, record, now)
            }
        }
    }

    fn learn_refusal(&mut self, request: InFlight, record: &MatchRecord, now: Time) {
        let has_message = self.message.is_some();
        if self.may_repost(record) {
            self.repost(now);
        } else if !has_message && !record.is_worth_reposting(self.access) {
            self.availability = Availability::Gone { since: now };
        } else if has_message && (self.is_playable(&record.state) || record.state.end().is_some()) {
            // All that is lost is a new deadline, or the ending.
            self.shown = request.version;
        } else {
            self.refuse(false, record, now);
        }
    }

    fn see(&mut self, fetch: InFlight, shows: Shows, state: &Match, now: Time) {
        // The answer may be of any moment since the fetch began.
        if matches!(self.availability, Availability::Refused { since, .. } if since > fetch.began_at)
        {
            return;
        }
        self.seen_at = Some(fetch.began_at.min(now));
        self.failures = 0;
        self.availability = Availability::Open;
        if shows.is_ahead_of(state) {
            self.availability = Availability::Ahead { since: now, shows };
            self.shown = None;
        } else if let (Shows::Version(version), true) = (shows, fetch.is_alone) {
            // Otherwise a draw has overlapped the fetch, and tells more.
            self.shown = Some(version);
        }
    }

    /// A change has been committed.
    pub fn follow(&mut self, state: &Match, moved_to: Option<BoardMessage>, now: Time) {
        match self.availability {
            Availability::Ahead { shows, .. } if !shows.is_ahead_of(state) => {
                self.availability = Availability::Open;
            }
            Availability::Refused { .. } if state.end().is_some() => {
                self.availability = Availability::Open;
                self.retry_at = now;
            }
            Availability::Gone { .. } => self.save_by(now, now),
            _ => {}
        }
        // A turn that was playable stays so, or moving the board would restart its clock.
        if let Some(board) = moved_to {
            self.message = board.id;
            self.token = board.token;
            self.shown = board.shown;
            self.availability = Availability::Open;
            self.seen_at = Some(now);
            self.save_by(now, now);
        }
    }

    pub fn lose(&mut self, record: &MatchRecord, now: Time) {
        if self.may_repost(record) { self.repost(now) } else { self.lose_for_good(now) }
    }

    pub fn lose_for_good(&mut self, now: Time) {
        self.availability = Availability::Gone { since: now };
        self.save_by(now, now);
    }

    fn may_repost(&self, record: &MatchRecord) -> bool {
        record.is_worth_reposting(self.access)
            && self.message.is_some()
            && self.reposts < MOST_REPOSTS
    }

    /// Asks for a new board in place of one that is lost.
    fn repost(&mut self, now: Time) {
        self.forget_shown(now);
        self.message = None;
        self.token = None;
        self.sent = None;
        self.availability = Availability::Open;
        self.seen_at = Some(now);
        self.reposts += 1;
    }

    pub fn lock(&mut self, record: &MatchRecord, now: Time) {
        if record.state.end().is_none() {
            self.refuse(self.message.is_some(), record, now);
        }
    }

    fn refuse(&mut self, by_lock: bool, record: &MatchRecord, now: Time) {
        match &mut self.availability {
            Availability::Refused { is_locked, .. } => *is_locked |= by_lock,
            Availability::Open => {
                self.availability = Availability::Refused { since: now, is_locked: by_lock };
                self.save_by(now, now);
            }
            _ => return,
        }
        self.back_off(None, record, now);
    }

    pub fn reopen(&mut self, now: Time) {
        self.in_flight.iter_mut().for_each(|request| request.has_reopened = true);
        if self.availability == Availability::Archived {
            self.availability = Availability::Open;
        }
        self.retry_at = self.retry_at.min(now);
    }

    pub fn forget_shown(&mut self, now: Time) {
        self.shown = None;
        self.save_by(now, now);
    }

    /// The time of day has been set back to `now`.
    pub fn rewind(&mut self, now: Time) {
        self.retry_at = self.retry_at.min(now);
        self.save_at = self.save_at.min(Some(now));
        self.seen_at = self.seen_at.min(Some(now));
        if let Availability::Refused { since, .. }
        | Availability::Ahead { since, .. }
        | Availability::Gone { since } = &mut self.availability
        {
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
            self.save_at = Some(at.next_second());
        }
    }

    /// Waiting for a rate limit is no failure.
    fn back_off(&mut self, retry_after: Option<Duration>, record: &MatchRecord, now: Time) {
        self.failures = self.failures.saturating_add(retry_after.is_none().into());
        let longest = retry::LONGEST.max(record.state.allowance() / MOST_REFUSALS);
        let wait = match retry_after {
            Some(wait) => wait.max(retry::backoff(1)),
            None if self.is_open() => retry::backoff(self.failures.into()),
            None => retry::backoff_up_to(longest, self.failures.into()),
        };
        self.retry_at = now.plus(wait);
    }
}
