//! What an event says. This is public: fields may be added, but none may change.

use serde_json::{Value, json};

use crate::{
    ai::Level,
    app::{App, Error, GameKey, QueuedJob, Result},
    model::{
        End, Job, MatchRecord, Side, TournamentRecord,
        ladder::{RatingNote, Score},
        tournament::{Stage, Standing},
    },
};

pub async fn build(app: &App, queued: &QueuedJob) -> Result<Value> {
    let (kind, mut data) = match queued.job {
        Job::GameWebhook { game: id } => (
            "game.finished",
            game(&app.games.get(GameKey { channel: queued.place.channel, game: id }).await?.0),
        ),
        Job::TournamentWebhook { tournament: id } => {
            ("tournament.finished", tournament(&app.tournaments.get(id).await?))
        }
        _ => return Err(Error::UnknownGame),
    };
    data["guild_id"] = id(queued.place.guild);
    data["channel_id"] = id(Some(queued.place.channel));
    let timestamp = format!("{:.0}", queued.created_at.timestamp());
    Ok(json!({ "type": kind, "timestamp": timestamp, "data": data }))
}

/// As text, since many JSON readers round numbers as large as ids.
fn id(id: Option<impl ToString>) -> Value {
    id.map(|id| id.to_string()).into()
}

fn game(record: &MatchRecord) -> Value {
    let state = &record.state;
    let ending = match state.end() {
        Some(End::Won(_)) => "won",
        Some(End::Drawn) => "drawn",
        Some(End::Agreed) => "agreed",
        Some(End::Resigned(_)) => "resigned",
        Some(End::TimedOut(_)) => "timed_out",
        Some(End::Forfeited(_)) => "forfeited",
        _ => "called_off",
    };
    let ratings =
        if let RatingNote::Changed(changes) = record.rating { Some(changes) } else { None };
    let player = |side: Side| {
        let rating = ratings.map(|ratings| ratings[side.index()]);
        json!({
            "user_id": id(state.player(side).user()),
            "computer": state.level().filter(|_| side == Side::Guest).map(Level::id),
            "score": state.end().filter(|end| end.has_result()).map(|end| f64::from(Score::of(end, side) as u8) / 2.0),
            "rating_before": rating.map(|(before, _)| before),
            "rating_after": rating.map(|(_, after)| after),
        })
    };
    json!({
        "id": id(Some(record.id)),
        "game": state.terms.variant.id(),
        "ending": ending,
        "rated": ratings.is_some(),
        "assisted": state.assisted,
        "moves": state.game.notation(),
        "players": ([state.starter, state.starter.other()].map(player)),
        "best_of": state.terms.best_of,
        "tournament_id": id(state.terms.pairing_id.map(|pairing_id| pairing_id.tournament)),
    })
}

fn tournament(record: &TournamentRecord) -> Value {
    let state = &record.state;
    let standing = |standing: Standing| {
        let entrant = state.entrants[standing.entrant];
        json!({
            "place": standing.place,
            "user_id": id(entrant.user),
            "points": f64::from(standing.half_points) / 2.0,
            "tiebreak": f64::from(standing.tiebreak_quarters) / 4.0,
            "withdrawn": !entrant.is_active(),
        })
    };
    json!({
        "id": id(Some(record.id)),
        "game": record.variant.id(),
        "rounds": state.round(),
        "ended_early": state.stage == Stage::FinishedEarly,
        "standings": state.standings().into_iter().map(standing).collect::<Value>(),
    })
}
