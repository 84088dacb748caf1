//! Buttons and menus, and the limits that Discord puts on them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

const MENU: u8 = 3;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Button {
    #[serde(rename = "type")]
    kind: u8,
    pub style: u8,
    pub custom_id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub emoji: Value,
    #[serde(default)]
    pub disabled: bool,
}

/// A string select menu.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Menu {
    #[serde(rename = "type")]
    kind: u8,
    /// How many rows are above it.
    #[serde(skip)]
    pub row: usize,
    pub custom_id: String,
    #[serde(default)]
    pub placeholder: String,
    pub options: Vec<MenuOption>,
    #[serde(default)]
    pub disabled: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub default: bool,
}

impl Menu {
    pub fn values(&self) -> Vec<&str> {
        self.options.iter().map(|option| option.value.as_str()).collect()
    }

    fn check(&self) -> Result<(), String> {
        let options = &self.options;
        let length = |text: &str| text.chars().count();
        let mut texts = options.iter().flat_map(|option| [&option.label, &option.value]);
        check([
            (!(1..=25).contains(&options.len()), "a menu holds 1 to 25 options"),
            (HashSet::<&str>::from_iter(self.values()).len() < options.len(), "a value repeats"),
            (texts.any(|text| !(1..=100).contains(&length(text))), "an option is 1 to 100 long"),
            (
                options.iter().any(|option| length(&option.description) > 100),
                "a description is too long",
            ),
            (options.iter().filter(|option| option.default).count() > 1, "too many defaults"),
            (length(&self.placeholder) > 150, "the placeholder is too long"),
        ])
    }
}

/// Names the first of these rules that is broken.
pub fn check<const N: usize>(rules: [(bool, &str); N]) -> Result<(), String> {
    rules.iter().find(|(is_broken, _)| *is_broken).map_or(Ok(()), |(_, why)| Err(why.to_string()))
}

/// A request's rows of buttons and its menu, or the limit that they break.
pub fn read(
    given: &[Value],
    custom_emoji: &HashSet<String>,
) -> Result<(Vec<Vec<Button>>, Option<Menu>), String> {
    let mut rows = Vec::<Vec<Button>>::new();
    let mut menu = None;
    for (row, items) in given.iter().map(|row| &row["components"]).enumerate() {
        if !items.as_array().is_some_and(|items| items.iter().any(|item| item["type"] == MENU)) {
            rows.push(Vec::deserialize(items).map_err(|error| error.to_string())?);
            continue;
        }
        check([
            (!items[1].is_null(), "a menu is alone in its row"),
            (menu.is_some(), "the stand-in takes one menu in a message"),
        ])?;
        let read = Menu::deserialize(&items[0]).map_err(|error| error.to_string())?;
        read.check()?;
        menu = Some(Menu { row, ..read });
    }
    let buttons = || rows.iter().flatten();
    let ids = Vec::from_iter(
        buttons().map(|button| &button.custom_id).chain(menu.iter().map(|menu| &menu.custom_id)),
    );
    let is_unknown =
        |button: &Button| button.emoji["id"].as_str().is_some_and(|id| !custom_emoji.contains(id));
    check([
        (given.len() > 5, "too many rows"),
        (rows.iter().any(|row| !(1..=5).contains(&row.len())), "a row holds 1 to 5 buttons"),
        (ids.iter().collect::<HashSet<_>>().len() < ids.len(), "a custom_id repeats"),
        (ids.iter().any(|id| !(1..=100).contains(&id.len())), "a custom_id is 1 to 100 long"),
        (buttons().any(|button| button.label.chars().count() > 80), "a label is too long"),
        (
            buttons().any(|button| button.label.is_empty() && button.emoji.is_null()),
            "a button is blank",
        ),
        (buttons().any(is_unknown), "invalid emoji"),
    ])?;
    Ok((rows, menu))
}
