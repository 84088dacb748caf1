//! `doctor`: checks a set-up, says how to mend it, and changes nothing that lasts.

use std::{fmt::Display, path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};
use secrecy::ExposeSecret;

use crate::{
    config::{Config, shortened, token},
    discord::{
        GatewayTrial,
        account::{Account, Application, Commands},
        api::Api,
        shard_log, try_channel, try_gateway,
    },
    logging,
    model::{ChannelId, UserId},
    store,
    view::Catalog,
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
            Err(error) => self.fail(name, error),
        }
        outcome.ok()
    }

    fn settings(&mut self, file: Option<&Path>) -> Option<(Catalog, Config)> {
        let (config, mut faults) = Config::read(file);
        let texts = config.texts();
        faults.extend(texts.faults);
        let is_valid = faults.is_empty();
        if is_valid {
            println!("ok    settings: every value is valid");
        }
        self.failures += faults.len();
        shortened(faults).iter().for_each(|fault| println!("FAIL  settings: {fault}"));
        config.warnings.iter().for_each(|warning| println!("warn  settings: {warning}"));
        is_valid.then_some((texts.catalog, config))
    }

    fn fail(&mut self, name: &str, why: impl Display) {
        println!("FAIL  {name}: {why:#}");
        self.failures += 1;
    }

    fn gateway(&mut self, trial: Result<GatewayTrial>) {
        match trial {
            Err(error) => self.fail("gateway", error),
            Ok(GatewayTrial::Skipped { sessions_left }) => println!(
                "warn  gateway: skipped, since only {sessions_left} sessions are left for today"
            ),
            Ok(GatewayTrial::Opened { shard, listed, arrived, faults }) => {
                let plural = if arrived == 1 { "" } else { "s" };
                let seen = format!("shard {shard} connected, and saw {arrived} server{plural}");
                match listed - arrived {
                    0 => println!("ok    gateway: {seen}"),
                    missing => {
                        println!("warn  gateway: {seen}, but not {missing} more that have the bot")
                    }
                }
                if faults.is_empty() {
                    println!("ok    payloads: none was unreadable");
                }
                for fault in faults {
                    self.fail(
                        "payloads",
                        format!("{fault}. Report this line as a fault of the bot"),
                    );
                }
            }
        }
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
        match application.privacy_policy() {
            Some(url) => println!("ok    privacy policy: /privacy links to {url}"),
            None => println!(
                "warn  privacy policy: there is none for /privacy to link to. Set the Privacy Policy URL on the General Information page, and restart the bot"
            ),
        }
    }
}

pub async fn doctor(config_file: Option<&Path>, channel: Option<ChannelId>) -> Result<()> {
    let mut report = Report::default();
    examine(&mut report, config_file, channel).await;
    ensure!(report.failures == 0, "{} of the checks failed", report.failures);
    Ok(())
}

/// The bot would make the folder, so the nearest that exists must take a new file.
fn try_folder(folder: &Path) -> Result<()> {
    let whole = std::path::absolute(folder)?;
    let nearest = whole.ancestors().find(|path| path.exists()).unwrap_or(&whole);
    let probe = nearest.join(format!(".tictactoe-doctor-{}", std::process::id()));
    std::fs::write(&probe, "").and_then(|()| std::fs::remove_file(&probe)).with_context(|| {
        format!(
            "cannot write to {}. Set backup_dir to a folder that the bot may write to",
            folder.display()
        )
    })
}

/// Stops at a failure that the later checks depend on.
async fn examine(
    report: &mut Report,
    config_file: Option<&Path>,
    channel: Option<ChannelId>,
) -> Option<()> {
    let (catalog, config) = report.settings(config_file)?;
    report.check(
        "database",
        store::describe(config.database_url.expose_secret()).await,
        String::clone,
    );

    if let Some(folder) = &config.backup_dir {
        report
            .check("backups", try_folder(folder), |()| format!("{} takes them", folder.display()));
    }

    let signed_in = async {
        let token = config.token.as_ref().with_context(|| {
            format!(
                "{} Copy the token from your application's Bot page, and set it as DISCORD_TOKEN",
                token::missing()
            )
        })?;
        let api = Arc::new(Api::new(token, config.api_url.clone())?);
        Ok((Account::fetch(&api).await?, api))
    };
    let (account, api) = report.check("token", signed_in.await, |(account, _)| {
        format!("signs in as {}", account.user.username)
    })?;
    report.portal(&account.application);
    let shards = report.check("shards", account.shards(&config), |shards| {
        format!("this process runs {}-{} of {}", shards.ids.start(), shards.ids.end(), shards.count)
    });
    if let Some(shards) = shards {
        logging::start_silent(shard_log::listener());
        report.gateway(try_gateway(api.clone(), &account, shards).await);
    }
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
