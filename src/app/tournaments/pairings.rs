//! Keeps each tournament in step with its games. Every step is worked out from what is stored, so
//! after a kill it is simply taken again.

use std::collections::BTreeSet;

use super::Tournaments;
use crate::{
    app::{Error, GameKey, Result, deps::retry_conflicts},
    model::{
        Access, BoardMessage, ChannelId, Event as MatchEvent, First, Job, JobChange, Match,
        MatchRecord, PairingId, Place, Player, Terms, Time, TournamentId, TournamentRecord, UserId,
        powers::Exclusion,
        tournament::{
            Event, PairingBoards,
            steps::{ARRIVAL_SECONDS, GAMES_PER_PAIRING, Step, next_step},
        },
    },
};

impl Tournaments {
    /// Takes the steps that are due, and returns when the next is, if time alone brings one.
    pub(in crate::app) async fn advance(&self, id: TournamentId) -> Result<Option<Time>> {
        let _held = self.locks.lock(id).await;
        retry_conflicts(|| async {
            let before = self.get(id).await?;
            let mut after = before.clone();
            if let Some(guild) = before.place.guild {
                for Exclusion { player, made } in self.deps.store.exclusions(guild).await? {
                    let moderator = made.map_or(Player::Erased, |(moderator, _)| moderator);
                    if let Some(user) =
                        player.user().filter(|&user| after.state.entrant_of(user).is_some())
                    {
                        // One that is over refuses it.
                        after.kick(user, moderator).ok();
                    }
                }
            }
            let now = self.deps.now();
            after.start_if_due(now)?;
            after.announce_if_due(now);
            self.follow_games(&before, &mut after).await?;
            let jobs =
                if after.state.is_over() { self.close_pairings(&after).await? } else { vec![] };
            self.save(&before, &after, None, jobs).await?;
            Ok(after.next_step_at(now))
        })
        .await
    }

    /// Takes the next step of each pairing that `before` awaits.
    async fn follow_games(
        &self,
        before: &TournamentRecord,
        after: &mut TournamentRecord,
    ) -> Result<()> {
        let Some((first, _)) = before.state.open_pairings().next() else { return Ok(()) };
        let games = self.deps.store.tournament_games(before.id, first).await?;
        let mut steps = Vec::new();
        for (pairing, paired) in before.state.open_pairings() {
            let pairing_id = Some(PairingId { tournament: before.id, pairing });
            let unreadable = games.unreadable.iter().filter(|&&other| other == pairing).count();
            let own =
                games.readable.iter().filter(|(game, _)| game.state.terms.pairing_id == pairing_id);
            // Ids follow the wall clock, which can step back.
            let latest = own.clone().max_by_key(|(game, _)| {
                let is_last = game.state.successor().is_none();
                (game.state.end().is_none(), is_last, game.place == before.place)
            });
            let step = next_step(latest, unreadable > 0, after.people(paired), before.place);
            steps.push((pairing, own.count() + unreadable, step));
        }
        if steps.iter().any(|(.., step)| matches!(step, Step::Cancel)) {
            return Ok(after.state.apply(Event::Cancel)?);
        }
        for (pairing, earlier_games, step) in steps {
            match step {
                Step::Wait | Step::Cancel => {}
                Step::CallOff(channel, game) => {
                    self.games.end(GameKey { channel, game }, MatchEvent::CallOff).await?
                }
                Step::Resume(state) => {
                    self.add_game(before, state.resumed(self.deps.now()), None, earlier_games)
                        .await?;
                }
                Step::Report { half_points, no_show } => {
                    after.state.apply(Event::Report { pairing, half_points, no_show })?;
                }
            }
        }
        Ok(())
    }

    /// Calls off whatever is still being played, and returns the jobs that archive the threads.
    async fn close_pairings(&self, tournament: &TournamentRecord) -> Result<Vec<Job>> {
        let mut threads = BTreeSet::new();
        for (game, _) in self.deps.store.tournament_games(tournament.id, 0).await?.readable {
            if game.state.is_playing() {
                self.games.end(GameKey::of(&game), MatchEvent::CallOff).await?;
            }
            threads.insert(game.place.channel);
        }
        threads.remove(&tournament.place.channel);
        Ok(threads.into_iter().map(|thread| Job::Archive { thread }).collect())
    }

    pub async fn boards(&self, tournament: &TournamentRecord) -> Result<PairingBoards> {
        let state = &tournament.state;
        let first = state.pairings.partition_point(|pairing| pairing.round < state.round());
        let mut boards = PairingBoards::new();
        for (game, mut board) in
            self.deps.store.tournament_games(tournament.id, first).await?.readable
        {
            if board.id.is_none() && game.state.is_playing() {
                // Memory learns of a message before the database does.
                board = self.games.get(GameKey::of(&game)).await?.1;
            }
            boards
                .extend(game.state.terms.pairing_id.map(|at| (at.pairing, (game.place, board.id))));
        }
        Ok(boards)
    }

    /// Where the pairing's latest game was played.
    pub async fn place_of(&self, pairing_id: PairingId) -> Result<Option<Place>> {
        let games =
            self.deps.store.tournament_games(pairing_id.tournament, pairing_id.pairing).await?;
        let latest = games
            .readable
            .iter()
            .rfind(|(game, _)| game.state.terms.pairing_id == Some(pairing_id));
        Ok(latest.map(|(game, _)| game.place))
    }

    /// The tournament and the two people of a pairing that still needs its first game.
    pub async fn unstarted_pairing(
        &self,
        pairing_id: PairingId,
    ) -> Result<Option<(TournamentRecord, [UserId; 2])>> {
        let tournament = self.get(pairing_id.tournament).await?;
        let games =
            self.deps.store.tournament_games(pairing_id.tournament, pairing_id.pairing).await?;
        let is_started = games.unreadable.contains(&pairing_id.pairing)
            || games
                .readable
                .iter()
                .any(|(game, _)| game.state.terms.pairing_id == Some(pairing_id));
        let open = tournament
            .state
            .open_pairings()
            .find(|&(index, _)| index == pairing_id.pairing && !is_started);
        Ok(match open.map(|(_, pairing)| tournament.people(pairing)) {
            Some([Some(first), Some(second)]) => Some((tournament, [first, second])),
            _ => None,
        })
    }

    /// Starts a pairing's first game: in its thread, or else in the tournament's channel.
    pub async fn start_pairing(
        &self,
        tournament: &TournamentRecord,
        pairing: usize,
        people: [UserId; 2],
        thread: Option<ChannelId>,
    ) -> Result<()> {
        let terms = Terms {
            first: First::Me,
            invite_seconds: tournament.turn_seconds.max(ARRIVAL_SECONDS),
            has_own_clock: true,
            best_of: Some(GAMES_PER_PAIRING),
            pairing_id: Some(PairingId { tournament: tournament.id, pairing }),
            ..Terms::new(tournament.variant, tournament.turn_seconds)
        };
        // Each would wait for the tournament's row anyway, and hold a connection meanwhile.
        let _held = self.locks.lock(tournament.id).await;
        self.add_game(tournament, Match::between(terms, people, self.deps.now()), thread, 0).await
    }

    /// No clock runs until its board is posted and its players are pinged.
    async fn add_game(
        &self,
        tournament: &TournamentRecord,
        state: Match,
        thread: Option<ChannelId>,
        earlier_games: usize,
    ) -> Result<()> {
        let deps = &self.deps;
        let pairing_id = state.terms.pairing_id.ok_or(Error::Internal)?;
        let place =
            Place { channel: thread.unwrap_or(tournament.place.channel), ..tournament.place };
        let style = deps.settings(place.guild, tournament.language).await?.style;
        let mut record = MatchRecord::new(deps.new_id(), state, place, style).with_first_pings();
        if earlier_games == 0 {
            deps.settle_terms(&mut record, tournament.access).await?;
        }
        let mut access = tournament.access;
        access.set(Access::OWN_THREAD, thread.is_some());
        let game = (record, BoardMessage { access, ..BoardMessage::default() });
        // In case the tournament has been cancelled meanwhile.
        let advance = Job::Advance { tournament: tournament.id };
        let card = Job::Card { tournament: tournament.id };
        let jobs = [
            JobChange::Add { job: advance, at: deps.now() },
            // A moment later, so that one edit links to many boards.
            JobChange::Add { job: card, at: deps.now().plus_seconds(1) },
        ];
        let inserted = deps.store.insert_pairing_game(pairing_id, earlier_games, &game, &jobs);
        self.games.add_unasked(&game, deps.write_with(&jobs, inserted)).await
    }
}
