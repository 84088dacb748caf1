//! `/settings`.

use super::{Button, Control, Screen, Tone, Words, role_mention, say};
use crate::{
    model::{EffectiveSettings, GuildId, ServerSettings, local_time::Zone},
    rules::Letter,
};

pub fn settings(
    chosen: &ServerSettings,
    rules: &EffectiveSettings,
    guild: GuildId,
    was_saved: bool,
    words: Words,
) -> Screen {
    let marks = format!("{} {}", rules.style.sign(Letter::X), rules.style.sign(Letter::O));
    let zone = chosen.zone.as_ref().map(Zone::name);
    let off = || say!(words, "settings-off");
    let rows = [
        ("settings-language", rules.style.language.name().into(), chosen.language.is_some()),
        ("settings-difficulty", words.level(rules.level), chosen.level.is_some()),
        (
            "settings-games-per-channel",
            rules.games_per_channel.to_string(),
            chosen.games_per_channel.is_some(),
        ),
        ("settings-turn-seconds", rules.turn_seconds.to_string(), chosen.turn_seconds.is_some()),
        ("settings-emoji", marks, chosen.emoji != [None, None]),
        (
            "settings-board",
            say!(words, format!("display-{}", <&str>::from(rules.style.display))),
            chosen.display.is_some(),
        ),
        (
            "settings-puzzle-channel",
            chosen.puzzle_channel.map_or_else(off, |channel| format!("<#{channel}>")),
            chosen.puzzle_channel.is_some(),
        ),
        (
            if zone.is_some() { "settings-puzzle-hour-local" } else { "settings-puzzle-hour" },
            format!("{}:00", chosen.puzzle_hour.unwrap_or(0)),
            chosen.puzzle_hour.is_some(),
        ),
        ("settings-timezone", zone.map_or_else(off, String::from), zone.is_some()),
        (
            "settings-players-role",
            chosen.players_role.map_or_else(off, |role| role_mention(role, Some(guild))),
            chosen.players_role.is_some(),
        ),
    ];
    let mut lines = Vec::from_iter(was_saved.then(|| say!(words, "settings-saved")));
    lines.push(format!("**{}**", say!(words, "settings-title")));
    lines.extend(rows.map(|(key, value, is_chosen)| {
        let note = if is_chosen {
            String::new()
        } else {
            format!(" ({})", say!(words, "settings-default"))
        };
        format!("{}: **{value}**{note}", say!(words, key, zone = zone.unwrap_or_default()))
    }));
    lines.push(format!("-# {}", say!(words, "settings-how")));
    lines.join("\n").into()
}

/// Puts the emoji on buttons, where Discord refuses any that the bot cannot use, and in the text,
/// from which it drops them.
pub fn emoji_trial(emoji: &[Option<String>; 2], words: Words) -> Screen {
    let buttons = (0..).zip(emoji.iter().flatten()).map(|(number, emoji)| Button {
        control: Control::Sample(number),
        label: None,
        emoji: Some(emoji.clone()),
        tone: Tone::Plain,
        enabled: false,
    });
    let text = emoji
        .iter()
        .flatten()
        .fold(say!(words, "settings-checking"), |text, emoji| text + " " + emoji);
    Screen { rows: vec![buttons.collect()], ..text.into() }
}

pub fn confirm_ladder_reset(words: Words) -> Screen {
    Screen::confirmation(say!(words, "ladder-confirm"), Control::ResetLadder, words)
}
