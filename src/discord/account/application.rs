//! The application's settings in the Developer Portal, and its install links.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::ApplicationId;

use crate::discord::interaction::{GUILD_INSTALL, PERMISSIONS_USED};

const USER_INSTALL: &str = "1";
/// It shares a message with the privacy statement.
const LONGEST_POLICY_URL: usize = 512;

#[derive(Clone, Debug, Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub(super) approximate_guild_count: Option<u64>,
    bot_public: Option<bool>,
    bot_require_code_grant: Option<bool>,
    interactions_endpoint_url: Option<String>,
    privacy_policy_url: Option<String>,
    /// Has a key for each kind of install that is allowed.
    integration_types_config: Option<BTreeMap<String, Value>>,
}

/// A setting that is in the way, and how to change it.
pub struct Problem {
    /// Whether it stops the commands or the invite link for everyone.
    pub is_serious: bool,
    pub advice: &'static str,
}

impl Application {
    pub(super) fn allows_install(&self, kind: &str) -> bool {
        match &self.integration_types_config {
            Some(kinds) if kinds.is_empty() => kind == GUILD_INSTALL,
            Some(kinds) => kinds.contains_key(kind),
            None => true,
        }
    }

    pub fn privacy_policy(&self) -> Option<String> {
        let url = reqwest::Url::parse(self.privacy_policy_url.as_ref()?).ok()?;
        Some(String::from(url))
            .filter(|url| url.starts_with("http") && url.len() <= LONGEST_POLICY_URL)
    }

    /// Each link, after what it is for.
    pub fn install_links(&self) -> Vec<(&'static str, String)> {
        let base = format!("https://discord.com/oauth2/authorize?client_id={}", self.id);
        let permissions = PERMISSIONS_USED.bits();
        let invite = format!("{base}&scope=bot+applications.commands&permissions={permissions}");
        let mut links = vec![("Invite the bot to a server", invite)];
        if self.allows_install(USER_INSTALL) {
            let link = format!("{base}&integration_type=1&scope=applications.commands");
            links.push(("Add it to your own account", link));
        }
        links
    }

    pub fn problems(&self) -> Vec<Problem> {
        let default_scopes = self.integration_types_config.as_ref().and_then(|kinds| {
            kinds.get(GUILD_INSTALL)?["oauth2_install_params"]["scopes"].as_array()
        });
        let serious = |advice| Problem { is_serious: true, advice };
        let minor = |advice| Problem { is_serious: false, advice };
        [
            self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()).then_some(serious(
                "an Interactions Endpoint URL is set, so Discord sends every command there and none to the bot. Clear it on the General Information page",
            )),
            (self.bot_require_code_grant == Some(true)).then_some(serious(
                "Requires OAuth2 Code Grant is on, so the invite link fails. Turn it off on the Bot page",
            )),
            (!self.allows_install(GUILD_INSTALL)).then_some(serious(
                "Guild Install is off, so the invite link fails. Tick it on the Installation page",
            )),
            (!self.allows_install(USER_INSTALL)).then_some(minor(
                "User Install is off, so nobody can add the bot to their own account. Tick it on the Installation page, and restart the bot",
            )),
            default_scopes.is_some_and(|scopes| !scopes.iter().any(|scope| scope == "bot")).then_some(minor(
                "the Default Install Settings lack the bot scope, so Discord's Add App button adds the commands without the bot. Add it under Guild Install on the Installation page",
            )),
            (self.bot_public == Some(false)).then_some(minor(
                "Public Bot is off, so the invite link works only for you. To share it, turn that on, on the Bot page",
            )),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
