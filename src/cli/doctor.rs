//! `doctor`: checks a set-up, says how to mend it, and changes nothing that lasts.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use secrecy::ExposeSecret;

use crate::{
    config::{Config, token},
    discord::{
        account::{Account, Application, Commands},
        api::Api,
        try_channel,
    },
    model::{ChannelId, UserId},
    store,
};

#[derive(Default)]
struct Report {
    failures: usize,
}

impl Report {
    /// Prints one line, and passes on the value if the check passed.
    fn check<T>(
        &mut self,
        name: &str,
        outcome: Result<T>,
        describe: impl FnOnce(&T) -> String,
    ) -> Option<T> {
        match &outcome {
            Ok(value) => println!("ok    {name}: {}", describe(value)),
            Err(error) => println!("FAIL  {name}: {error:#}"),
        }
        self.failures += usize::from(outcome.is_err());
        outcome.ok()
    }

    fn portal(&mut self, application: &Application) {
        let problems = application.problems();
        if problems.is_empty() {
            println!("ok    portal: no setting is in the way");
        }
        for problem in problems {
            let verdict = if problem.is_serious { "FAIL" } else { "warn" };
            println!("{verdict}  portal: {}", problem.advice);
            self.failures += usize::from(problem.is_serious);
        }
    }
}

pub async fn doctor(config_file: Option<&Path>, channel: Option<ChannelId>) -> Result<()> {
    let mut report = Report::default();
    examine(&mut report, config_file, channel).await;
    ensure!(report.failures == 0, "{} of the checks failed", report.failures);
    Ok(())
}

/// Stops at a failure that the later checks depend on.
async fn examine(
    report: &mut Report,
    config_file: Option<&Path>,
    channel: Option<ChannelId>,
) -> Option<()> {
    let loaded = Config::load(config_file).and_then(|config| Ok((config.catalog()?, config)));
    let (catalog, config) = report.check("settings", loaded, |_| "every value is valid".into())?;
    config.warnings.iter().for_each(|warning| println!("warn  settings: {warning}"));
    report.check(
        "database",
        store::describe(config.database_url.expose_secret()).await,
        String::clone,
    );

    let signed_in = async {
        let token = config.token.as_ref().with_context(|| {
            format!(
                "{} Copy the token from your application's Bot page, and set it as DISCORD_TOKEN",
                token::missing()
            )
        })?;
        let api = Api::new(token, config.api_url.clone())?;
        Ok((Account::fetch(&api).await?, api))
    };
    let (account, api) = report.check("token", signed_in.await, |(account, _)| {
        format!("signs in as {}", account.user.username)
    })?;
    report.portal(&account.application);
    report.check("shards", account.shards(&config), |shards| {
        format!("this process runs {}-{} of {}", shards.ids.start(), shards.ids.end(), shards.count)
    });
    report.check(
        "commands",
        Commands::new(&account.application, &catalog).are_registered(&api).await,
        |&are_current| match are_current {
            true => "registered and up to date".into(),
            false => {
                "not registered yet, or out of date. Start the bot, and it registers them".into()
            }
        },
    );
    if let Some(channel) = channel {
        let mut print = |name: &str, outcome| _ = report.check(name, outcome, |()| "works".into());
        try_channel(&api, UserId(account.user.id.into()), channel, &catalog, &mut print).await;
    }
    for (purpose, link) in account.application.install_links() {
        println!("{purpose}: {link}");
    }
    Some(())
}
