//! The messages of each language, and an owner's overrides.

use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentResource};

use super::*;

#[test]
fn every_language_has_englishs_keys_arguments_and_lengths() {
    let outline = |language: Language| -> BTreeMap<String, _> {
        let resource = FluentResource::try_new(language.source().into())
            .map_err(|(_, errors)| errors)
            .unwrap();
        overrides::messages(&resource).map(|(key, used)| (key.into(), used)).collect()
    };
    let english = outline(Language::ENGLISH);
    let catalog = Catalog::default();
    for language in Language::all() {
        let code = language.code();
        let own = outline(language);
        let missing: Vec<_> = english.keys().filter(|&key| !own.contains_key(key)).collect();
        assert!(missing.is_empty(), "{code} lacks {missing:?}");
        for (key, used) in &own {
            assert_eq!(Some(used), english.get(key), "{code} {key}");
            let limit = match key.split('-').next() {
                Some("button") => limits::LABEL,
                Some("command" | "option" | "first" | "game" | "level") => limits::DESCRIPTION,
                _ => limits::TEXT,
            };
            // Each argument is as long as a mention.
            let mut args = FluentArgs::new();
            used.iter()
                .filter_map(|name| name.strip_prefix('$'))
                .for_each(|name| args.set(name, "9".repeat(23)));
            let text = catalog.words(language).format(key, &args);
            assert!(!text.contains('{'), "{code} {key}: {text}");
            assert_eq!(limits::clip(&text, limit), text, "{code} {key}");
        }
    }
}

#[test]
fn overrides_replace_texts_and_name_their_bad_lines() {
    let mut catalog = Catalog::default();
    catalog
        .override_with(Language::ENGLISH, "-bot = Robo\r\ncomputer = { -bot } { $level }\r\n")
        .unwrap();
    assert_eq!(catalog.words(Language::ENGLISH).player(Player::Computer(Level::Hard)), "Robo hard");
    for (source, error) in
        [("drawn = Tie\n\nnonsense\n", "line 3: "), ("drawn = { oops\n", "line 1: ")]
    {
        let found = catalog.override_with(Language::ENGLISH, source).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn an_override_of_a_removed_message_or_argument_is_skipped_and_the_rest_hold() {
    let mut catalog = Catalog::default();
    let source = "privacy-kept = Kept\nstats-rating = { $game } { $rating }\ndrawn = Tie\n";
    let skipped = catalog.override_with(Language::ENGLISH, source).unwrap();
    assert_eq!(
        Vec::from_iter(skipped.iter().map(ToString::to_string)),
        [
            "line 1: there is no message called `privacy-kept`",
            "line 2: `stats-rating` cannot use `$game`"
        ]
    );
    let words = catalog.words(Language::ENGLISH);
    assert_eq!(
        [say!(words, "stats-rating", rating = 7), say!(words, "drawn")],
        ["rating 7", "Tie"]
    );
}
