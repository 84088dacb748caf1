//! New games, from a command.

use super::{Games, invitations::is_same_pair};
use crate::{
    app::{Error, Result, Work, locks::IdLock},
    model::{
        Access, BoardMessage, End, Job, JobChange, Language, Match, MatchRecord, Place, Player,
        Refusal, SECONDS, Solo, Terms, Token, UserId,
        blocks::Approach,
        fairness::Casual,
        table::{BoardRequest, RequestKind},
    },
    store::StoredGame,
};

const SLOW_INVITATION_SECONDS: u32 = 86_400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    Person(UserId),
    Anyone,
}

#[derive(Clone, Copy)]
pub struct Challenge {
    pub by: UserId,
    pub opponent: Opponent,
    /// Its level matters only against the computer.
    pub choice: Solo,
    /// Seconds for a move, in place of the server's.
    pub clock: Option<u32>,
    pub best_of: Option<u8>,
    /// Whether they asked for a duel that is not rated.
    pub is_casual: bool,
    pub place: Place,
    pub access: Access,
    /// For when neither the server nor the owner has chosen one.
    pub language: Language,
    /// The challenger's own, in a duel.
    pub host_language: Option<Language>,
}

impl Games {
    /// `token` is that of the answer that will post the board, so that it can be found after a kill.
    pub async fn start(&self, challenge: Challenge, token: Token) -> Result<BoardRequest> {
        let Challenge { by, clock, best_of, place, access, .. } = challenge;
        let Solo { variant, level, mark, first } = challenge.choice;
        self.deps.load.admit(Work::NewGame)?;
        let settings = self.deps.settings(place.guild, challenge.language).await?;
        let guest = match challenge.opponent {
            Opponent::Computer => Player::Computer(level.unwrap_or(settings.level)),
            Opponent::Person(user) if user == by => return Err(Refusal::Yourself.into()),
            Opponent::Person(user) => Player::Person(user),
            Opponent::Anyone => Player::Anyone,
        };
        self.deps.permit_approach(guest.user().map(|to| Approach { from: by, to })).await?;
        let terms = Terms::new(variant, clock.unwrap_or(settings.turn_seconds.into()));
        let invite_seconds = match guest {
            _ if terms.is_slow() => SLOW_INVITATION_SECONDS,
            // As long as its token can still close it.
            Player::Anyone => (*SECONDS.end()).into(),
            _ => self.deps.defaults.invite_seconds.into(),
        };
        let has_own_clock = clock.is_some();
        let casual = challenge.is_casual.then_some(Casual::Chosen);
        let terms = Terms { mark, first, invite_seconds, has_own_clock, best_of, casual, ..terms };
        let state = Match::new(terms, by, guest, self.deps.coin(), self.deps.now());
        let board = BoardMessage { token: Some(token), access, ..BoardMessage::default() };
        let mut game = (MatchRecord::new(self.deps.new_id(), state, place, settings.style), board);
        if let Some(own) = challenge.host_language {
            game.0.host_language = Some(self.deps.settings(place.guild, own).await?.style.language);
        }
        let _capacity = self.prepare(&mut game).await?;
        let record = &game.0;
        if terms.is_slow()
            && self.of_person(by).await?.iter().any(|(other, _)| is_same_pair(record, other))
        {
            return Err(Error::InvitationPending);
        }
        let now = self.deps.now();
        let may_ping = record.state.is_invitation() && self.invitations.open(record, now)?;
        let save = async {
            if guest.user().is_some() {
                self.deps.limits.challenges.take(by, now).map_err(Error::TooManyChallenges)?;
            }
            let pings_role = settings.players_role.is_some()
                && record.may_ping_role(access)
                && !self.deps.store.blocks(by).await?.everyone;
            let ping = JobChange::Add { job: Job::PingRole { game: record.id }, at: now };
            let jobs = Vec::from_iter(pings_role.then_some(ping));
            self.deps.write_with(&jobs, self.deps.store.insert(&game, &jobs)).await
        };
        let added = self.add(&game, save).await;
        if added.is_err() || terms.is_slow() {
            // A slow invitation takes no memory, and only holds back the next ping for a while.
            self.invitations.close(record, added.is_ok().then_some(End::Cancelled), now);
        }
        let mut request = added?.request(RequestKind::Draw)?;
        request.ping = guest.user().filter(|_| may_ping);
        Ok(request)
    }

    /// Takes a game that its players did not ask for, if `write` stores it. The scheduler posts it.
    pub(in crate::app) async fn add_unasked(
        &self,
        game: &StoredGame,
        write: impl Future<Output = Result<()>>,
    ) -> Result<()> {
        self.add(game, write).await.map(drop)
    }

    /// Lets the computer open if it starts, checks capacity, and settles the terms.
    pub(super) async fn prepare(
        &self,
        (record, board): &mut StoredGame,
    ) -> Result<Vec<IdLock<'_>>> {
        if record.state.terms.is_long() && !board.access.can_host() {
            let is_private = board.access.contains(Access::PRIVATE);
            return Err(if is_private { Error::CannotHostPrivately } else { Error::CannotHost });
        }
        self.think(&mut record.state).await?;
        let capacity = self.check_capacity(record, board.access).await?;
        self.deps.settle_terms(record, board.access).await?;
        Ok(capacity)
    }
}
