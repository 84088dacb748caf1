//! Registering the slash commands. Discord limits overwrites, so only a change is written.

use anyhow::Result;
use serde_json::Value;
use serenity::{
    all::CommandType,
    http::{LightMethod, Request, Route},
};

use super::{Application, call};
use crate::{
    discord::{
        api::{Api, message},
        commands::definitions,
    },
    view::Catalog,
};

/// Fields that Discord keeps only if they are sent, so that leaving one out is a change too.
const OPTIONAL_FIELDS: [&str; 13] = [
    "autocomplete",
    "channel_types",
    "choices",
    "default_member_permissions",
    "description_localizations",
    "max_length",
    "max_value",
    "min_length",
    "min_value",
    "name_localizations",
    "nsfw",
    "options",
    "required",
];

/// The commands that the application should have.
pub struct Commands {
    route: Route<'static>,
    wanted: Vec<Value>,
}

impl Commands {
    pub fn new(application: &Application, catalog: &Catalog) -> Self {
        let mut wanted = definitions(catalog);
        // Discord refuses commands for a kind of install that the application does not allow.
        wanted.retain_mut(|command| {
            let Some(Value::Array(kinds)) = command.get_mut("integration_types") else {
                return true;
            };
            kinds.retain(|kind| application.allows_install(&kind.to_string()));
            !kinds.is_empty()
        });
        Self { route: Route::Commands { application_id: application.id }, wanted }
    }

    pub async fn are_registered(&self, api: &Api) -> Result<bool> {
        Ok(is_same_set(&self.wanted, &self.fetch(api).await?.1))
    }

    pub async fn register(&self, api: &Api) -> Result<()> {
        let (entry_points, registered) = self.fetch(api).await?;
        if is_same_set(&self.wanted, &registered) {
            tracing::info!("the commands are up to date");
            return Ok(());
        }
        // Discord refuses an overwrite that drops an Activity's Entry Point command.
        let all: Vec<_> = entry_points.iter().chain(&self.wanted).collect();
        call(api, message::json_request(self.route, LightMethod::Put, &all)).await?;
        tracing::info!("registered the commands");
        Ok(())
    }

    /// The Entry Point commands, and the rest.
    async fn fetch(&self, api: &Api) -> Result<(Vec<Value>, Vec<Value>)> {
        let request = Request::new(self.route, LightMethod::Get)
            .params(Some(vec![("with_localizations", "true".into())]));
        let all: Vec<Value> = call(api, request).await?.read()?;
        let entry_point = u8::from(CommandType::PrimaryEntryPoint);
        Ok(all.into_iter().partition(|command| command["type"] == entry_point))
    }
}

fn is_same_set(wanted: &[Value], registered: &[Value]) -> bool {
    wanted.len() == registered.len()
        && wanted.iter().all(|command| registered.iter().any(|other| is_same(command, other)))
}

/// Leaves aside the fields that Discord adds.
fn is_same(wanted: &Value, registered: &Value) -> bool {
    match (wanted, registered) {
        _ if is_absent(wanted) => is_absent(registered),
        (Value::Object(fields), Value::Object(_)) => {
            let sent = fields.keys().map(String::as_str).filter(|name| !is_absent(&wanted[name]));
            sent.chain(OPTIONAL_FIELDS).all(|name| {
                let ours = &wanted[name];
                let theirs = &registered[name];
                // Discord adds no translation, so one that only it has is out of date.
                is_same(ours, theirs)
                    && (!name.ends_with("_localizations") || is_same(theirs, ours))
            })
        }
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| is_same(a, b))
        }
        _ => wanted == registered,
    }
}

/// Discord does not store these values.
fn is_absent(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Array(list) => list.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_a_real_difference_counts() {
        let check = |mut wanted: Value, mut registered: Value, expected| {
            wanted["name"] = "play".into();
            registered["name"] = "play".into();
            assert_eq!(is_same(&wanted, &registered), expected, "{wanted} and {registered}");
        };
        let empty = json!({ "nsfw": false, "options": [], "name_localizations": {}, "type": null });
        check(empty.clone(), json!({ "id": "1", "type": 1, "dm_permission": true }), true);
        check(json!({}), empty.clone(), true);
        for set in [
            json!({ "nsfw": true }),
            json!({ "options": [{ "name": "game" }] }),
            json!({ "name_localizations": { "tr": "oyna" } }),
            json!({ "default_member_permissions": "32" }),
        ] {
            check(set.clone(), set.clone(), true);
            check(set.clone(), empty.clone(), false);
            check(empty.clone(), set, false);
        }
        let option = |required| json!({ "options": [{ "name": "game", "required": required }] });
        check(option(false), json!({ "options": [{ "name": "game" }] }), true);
        check(option(false), option(true), false);
        check(
            json!({ "name_localizations": { "tr": "oyna" } }),
            json!({ "name_localizations": { "tr": "oyna", "de": "spiel" } }),
            false,
        );
    }
}
