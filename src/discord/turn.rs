//! One interaction being served.

use std::sync::Arc;

use super::{
    ask::Ask,
    bot::{Bot, now},
    reply::Reply,
};
use crate::{table::Refusal, view::Words};

pub struct Turn<'a> {
    pub bot: &'a Arc<Bot>,
    pub ask: &'a Ask,
    pub reply: Reply<'a>,
}

impl<'a> Turn<'a> {
    /// For private answers.
    pub fn words(&self) -> Words<'a> {
        self.bot.catalog.words(self.ask.language())
    }

    pub async fn public_words(&self) -> Result<Words<'a>, Refusal> {
        let rules =
            self.bot.host.house_rules(self.ask.venue.guild, self.ask.place_language, now()).await?;
        Ok(self.bot.catalog.words(rules.look.language))
    }
}
