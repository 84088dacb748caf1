//! What people do, on the boards as they see them.

use super::*;
use crate::model::tournament::Event as CardEvent;

const JOINER: UserId = UserId(id(9));

impl Bot {
    async fn invite(&self) -> Result<Option<BoardRequest>> {
        let by = UserId(id(1 + self.roll(3)));
        let place = Place { channel: ChannelId(by.0), ..HERE };
        let turn_seconds = self.discord().turn.as_secs() as u32;
        let mut challenge = challenge(by, place, Some(turn_seconds));
        challenge.choice.first = First::Random;
        challenge.is_casual = self.roll(2) == 0;
        if self.roll(4) == 0 {
            self.app.blocks.block(by, Some(JOINER)).await?;
            self.discord().blockers.insert(by);
        } else if self.discord().blockers.contains(&by) {
            self.app.blocks.unblock(by, Some(JOINER)).await?;
            self.discord().blockers.remove(&by);
        }
        match self.roll(8) {
            0 => challenge.opponent = Opponent::Computer,
            1 | 2 => challenge.best_of = Some(3),
            3 | 4 => {
                let tournaments = &self.app.tournaments;
                let opened = tournaments.open(plan(by, place, turn_seconds)).await?;
                let Some(TournamentRecord { id, .. }) = opened else { return Ok(None) };
                let joins = (0..2 + self.roll(3))
                    .map(|number| CardEvent::Join(UserId(super::id(20 + number))));
                for event in joins.chain([CardEvent::Start]).collect::<Vec<_>>() {
                    tournaments
                        .press(id, event, Actor { user: by, is_moderator: false }, None)
                        .await?;
                }
                return Ok(None);
            }
            _ => {}
        }
        self.app.games.start(challenge, self.token()).await.map(Some)
    }

    /// Someone presses a recent board, as they see it.
    async fn press(&self) -> Result<Option<BoardRequest>> {
        let (message, record, side, mv) = {
            let Discord { messages, locked, rng, .. } = &mut *self.discord();
            let usable = |(_, message): &(&MessageId, &Message)| {
                !message.is_deleted && !locked.contains(&message.shows.place.channel)
            };
            let Some((&id, message)) = messages.iter().rev().filter(usable).take(3).choose(rng)
            else {
                return Ok(None);
            };
            let state = &message.shows.state;
            let side =
                if state.is_playing() { state.to_move() } else { *Side::BOTH.choose(rng).unwrap() };
            (id, message.shows.clone(), side, state.game.legal_moves().choose(rng).copied())
        };
        let games = &self.app.games;
        let key = GameKey::of(&record);
        let state = &record.state;
        let by = state.player(side).user().unwrap_or(JOINER);
        let press = Press { by, message, access: ACCESS, seen: state.version, language: None };
        self.discord().aware.insert((record.id, by));
        let offer = [Offer::Draw, Offer::Takeback][self.roll(2) as usize];
        let odds = if state.offered_by(offer).is_some() { 1 } else { 2 };
        if state.is_playing() && state.forbids(offer).is_none() && self.roll(odds) == 0 {
            return self.press_offer(&record, press, offer).await.map(Some);
        }
        let event = match mv {
            _ if state.is_invitation() => return self.join(&record, press).await.map(Some),
            Some(mv) if state.is_playing() => Event::Move { by, seen: Some(state.version), mv },
            _ if self.roll(2) == 0 => {
                return games.rematch_by_reaction(key, by).await.map(|()| None);
            }
            _ => {
                return games
                    .rematch(key, press, NextGame::default(), self.token())
                    .await
                    .map(Some);
            }
        };
        games.press(key, event, press).await.map(Some)
    }

    async fn join(&self, shown: &MatchRecord, press: Press) -> Result<BoardRequest> {
        let key = GameKey::of(shown);
        let was_open = self.app.games.get(key).await?.0.state.is_invitation();
        let joined = self.app.games.press(key, Event::Accept { by: press.by }, press).await;
        let host = shown.state.player(Side::Host).user().unwrap();
        let is_blocked = was_open && self.discord().blockers.contains(&host);
        match joined {
            Err(Error::Refused(Refusal::Blocked)) if is_blocked => {
                self.discord().manners.push("block")
            }
            Err(error) => assert_ne!(error, Error::Refused(Refusal::Blocked)),
            Ok(_) => assert!(!is_blocked, "a blocked person joined"),
        }
        joined
    }

    /// Presses the button that makes this offer or, if the board shows one, accepts it.
    async fn press_offer(
        &self,
        shown: &MatchRecord,
        press: Press,
        offer: Offer,
    ) -> Result<BoardRequest> {
        let key = GameKey::of(shown);
        let sender = shown.state.offered_by(offer);
        let side = sender.map_or(Side::BOTH[self.roll(2) as usize], Side::other);
        let by = shown.state.player(side).user().unwrap();
        let seen = Some(press.seen);
        let event = match sender {
            Some(_) => Event::Agree { by, seen, offer },
            None => Event::Offer { by, seen, offer },
        };
        let before = self.app.games.get(key).await?.0.state;
        let request = self.app.games.press(key, event, Press { by, ..press }).await?;
        let after = &request.record.state;
        if after.turn != before.turn {
            assert!(sender.is_some(), "an offer began a turn");
            assert_eq!(shown.state.turn, before.turn, "a late press accepted an offer");
            assert_eq!(after.end() == Some(End::Agreed), offer == Offer::Draw);
            let discord = &mut *self.discord();
            discord.manners.push(if after.is_playing() { "takeback" } else { "draw" });
            // The turns that were taken back are played afresh.
            discord.chances.retain(|&(game, _), _| game != shown.id);
        }
        Ok(request)
    }

    pub async fn play(&self) {
        self.app.uptime.set_connected(0, true);
        self.app.uptime.heard(0);
        match if self.roll(7) == 0 { self.invite().await } else { self.press().await } {
            // Posting a board anew is tested elsewhere.
            Ok(Some(request)) if request.kind == RequestKind::NewMessage => {
                self.app.games.report(request, Delivery::FAILED)
            }
            Ok(Some(request)) => self.discord().send(request, None),
            Ok(None) => {}
            Err(Error::Storage) => self.discord().pass(Duration::ZERO, false),
            Err(error) => assert_ne!(error, Error::UnknownGame, "a shown game was lost"),
        }
        self.deliver().await;
    }
}
