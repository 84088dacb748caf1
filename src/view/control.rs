//! What a button or menu does, and its `custom_id`. Posted ones live for good, so no form is reused.

use std::fmt;

use strum::{EnumString, IntoStaticStr};

use crate::{
    ai::Level,
    model::{
        GameId, Offer, Solo, TournamentId, UserId,
        ladder::{HistoryPage, LeaderboardPage, Period, Ranking},
        puzzle::{OwnPosition, PuzzleId},
    },
    rules::{Move, Square, Variant},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    /// The first half of a two-press move: a square, or a small board.
    Pick(Square),
    /// A square or a small board that has a mark. It is enabled only so that Discord does not dim it.
    Taken(Square),
    Back,
    Hint,
    Undo,
    Resign,
    /// On the private message that Resign brings up.
    ConfirmResign,
    /// The same, where it was said to call the game off. It holds only until the next move.
    ConfirmCallOff,
    Offer(Offer),
    Agree(Offer),
    Continue,
    Accept,
    Decline,
    Block,
    Cancel,
    Again,
    AgainAt(Level),
    /// The menu of other games.
    Switch,
    Review,
    Replay,
    /// A review or a solution, at the position after this many moves.
    Step(usize),
    /// The same, by Next mistake. No two buttons of a message may have one id.
    Mistake(usize),
    Share,
}

const PLAIN_ACTIONS: [(Action, &str); 20] = [
    (Action::Back, "back"),
    (Action::Hint, "hint"),
    (Action::Undo, "undo"),
    (Action::Resign, "resign"),
    (Action::ConfirmResign, "forfeit"),
    (Action::ConfirmCallOff, "leave"),
    (Action::Offer(Offer::Draw), "offer-draw"),
    (Action::Agree(Offer::Draw), "accept-draw"),
    (Action::Offer(Offer::Takeback), "ask-takeback"),
    (Action::Agree(Offer::Takeback), "allow-takeback"),
    (Action::Block, "block"),
    (Action::Continue, "continue"),
    (Action::Accept, "accept"),
    (Action::Decline, "decline"),
    (Action::Cancel, "cancel"),
    (Action::Again, "again"),
    (Action::Switch, "switch"),
    (Action::Review, "review"),
    (Action::Replay, "replay"),
    (Action::Share, "share"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum CardAction {
    Join,
    Leave,
    Start,
    #[strum(serialize = "cancel")]
    AskCancel,
    CancelThis,
    CancelAll,
    CancelLater,
    /// Join, on the message that tells someone of their withdrawal.
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Game {
        game: GameId,
        version: u32,
        action: Action,
    },
    PlayPrivately(Solo),
    /// Under a game's rules.
    Play(Variant),
    /// Acts on the attempt of whoever presses it.
    Puzzle {
        id: PuzzleId,
        step: u32,
        action: Action,
    },
    /// On the post of this day.
    Solve(i64),
    Practice,
    Card(TournamentId, CardAction),
    Leaderboard(LeaderboardPage),
    /// The menu of other games' leaderboards.
    Leaderboards {
        period: Period,
        viewer: UserId,
    },
    History(HistoryPage),
    /// The menu of rules.
    Rules,
    ResetLadder,
    /// Confirms an exclusion.
    Exclude(UserId),
    /// Cancel, beside a Confirm.
    Dismiss,
    AskErase,
    Erase,
    /// Only there to be looked at.
    Sample(u8),
}

impl Control {
    pub fn parse(id: &str) -> Option<Self> {
        let parts: Vec<_> = id.split(':').collect();
        Some(match parts[..] {
            ["g1", game, version, ref action @ ..] => Self::Game {
                game: game.parse().ok()?,
                version: version.parse().ok()?,
                action: Action::parse(action)?,
            },
            ["v1", variant, level, mark, first] => Self::PlayPrivately(Solo {
                variant: Variant::by_id(variant)?,
                level: Level::by_id(level),
                mark: mark.parse().ok()?,
                first: first.parse().ok()?,
            }),
            ["z1", id, step, ref action @ ..] => Self::Puzzle {
                id: PuzzleId::from_key(id.parse().ok()?),
                step: step.parse().ok()?,
                action: Action::parse(action)?,
            },
            ["z2", day] => Self::Solve(day.parse().ok()?),
            ["z3", game, ply, source, ref action @ ..] => Self::Puzzle {
                id: PuzzleId::Own(OwnPosition {
                    game: game.parse().ok()?,
                    ply: ply.parse().ok()?,
                    source: source.parse().ok()?,
                }),
                step: 0,
                action: Action::parse(action)?,
            },
            ["z4"] => Self::Practice,
            ["t1", id, action] => Self::Card(id.parse().ok()?, action.parse().ok()?),
            ["l2", variant, page, viewer, period] => Self::Leaderboard(LeaderboardPage {
                ranking: Ranking::Ratings,
                variant: Variant::by_id(variant)?,
                period: period.parse().ok()?,
                page: page.parse().ok()?,
                viewer: viewer.parse().ok()?,
            }),
            ["l3", period, viewer] => {
                Self::Leaderboards { period: period.parse().ok()?, viewer: viewer.parse().ok()? }
            }
            ["l4", ranking, page, viewer] => Self::Leaderboard(LeaderboardPage {
                page: page.parse().ok()?,
                ..LeaderboardPage::first(ranking.parse().ok()?, viewer.parse().ok()?)
            }),
            ["y1", player, page, viewer] => Self::History(HistoryPage {
                player: player.parse().ok()?,
                page: page.parse().ok()?,
                viewer: viewer.parse().ok()?,
            }),
            ["h1"] => Self::Rules,
            ["x1", user] => Self::Exclude(user.parse().ok()?),
            ["h2", variant] => Self::Play(Variant::by_id(variant)?),
            ["r1"] => Self::ResetLadder,
            ["d1"] => Self::Dismiss,
            ["p1", "ask"] => Self::AskErase,
            ["p1", "erase"] => Self::Erase,
            ["s1", number] => Self::Sample(number.parse().ok()?),
            _ => return None,
        })
    }
}

impl Action {
    pub fn picked(self) -> Option<Square> {
        if let Self::Pick(square) = self { Some(square) } else { None }
    }

    fn parse(parts: &[&str]) -> Option<Self> {
        match *parts {
            ["move", ref mv @ ..] => mv.join(":").parse().ok().map(Self::Move),
            ["pick", square] => square.parse().ok().map(Self::Pick),
            ["taken", square] => square.parse().ok().map(Self::Taken),
            ["again", level] => Level::by_id(level).map(Self::AgainAt),
            ["step", ply] => ply.parse().ok().map(Self::Step),
            ["mistake", ply] => ply.parse().ok().map(Self::Mistake),
            [word] => {
                PLAIN_ACTIONS.iter().find(|(_, name)| *name == word).map(|&(action, _)| action)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Game { game, version, action } => write!(f, "g1:{game}:{version}:{action}"),
            Self::PlayPrivately(Solo { variant, level, mark, first }) => {
                write!(
                    f,
                    "v1:{}:{}:{}:{}",
                    variant.id(),
                    level.map_or("", Level::id),
                    <&str>::from(mark),
                    <&str>::from(first)
                )
            }
            Self::Puzzle {
                id: PuzzleId::Own(OwnPosition { game, ply, source }), action, ..
            } => write!(f, "z3:{game}:{ply}:{}:{action}", <&str>::from(source)),
            Self::Puzzle { id, step, action } => {
                write!(f, "z1:{}:{step}:{action}", id.key().ok_or(fmt::Error)?)
            }
            Self::Practice => f.write_str("z4"),
            Self::Play(variant) => write!(f, "h2:{}", variant.id()),
            Self::Solve(day) => write!(f, "z2:{day}"),
            Self::Card(id, action) => write!(f, "t1:{id}:{}", <&str>::from(action)),
            Self::Leaderboard(LeaderboardPage {
                ranking: Ranking::Ratings,
                variant,
                period,
                page,
                viewer,
            }) => {
                write!(f, "l2:{}:{page}:{viewer}:{}", variant.id(), <&str>::from(period))
            }
            Self::Leaderboard(LeaderboardPage { ranking, page, viewer, .. }) => {
                write!(f, "l4:{}:{page}:{viewer}", <&str>::from(ranking))
            }
            Self::History(HistoryPage { player, page, viewer }) => {
                write!(f, "y1:{player}:{page}:{viewer}")
            }
            Self::Leaderboards { period, viewer } => {
                write!(f, "l3:{}:{viewer}", <&str>::from(period))
            }
            Self::Rules => f.write_str("h1"),
            Self::Exclude(user) => write!(f, "x1:{user}"),
            Self::ResetLadder => f.write_str("r1"),
            Self::Dismiss => f.write_str("d1"),
            Self::AskErase => f.write_str("p1:ask"),
            Self::Erase => f.write_str("p1:erase"),
            Self::Sample(number) => write!(f, "s1:{number}"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => write!(f, "move:{mv}"),
            Self::Pick(square) => write!(f, "pick:{square}"),
            Self::Taken(square) => write!(f, "taken:{square}"),
            Self::AgainAt(level) => write!(f, "again:{}", level.id()),
            Self::Step(ply) => write!(f, "step:{ply}"),
            Self::Mistake(ply) => write!(f, "mistake:{ply}"),
            plain => PLAIN_ACTIONS
                .iter()
                .find(|(action, _)| action == plain)
                .map_or(Err(fmt::Error), |(_, name)| f.write_str(name)),
        }
    }
}
