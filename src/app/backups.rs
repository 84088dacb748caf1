//! The daily backup, as a job of the outbox.

use super::{Deps, JobOutcome};
use crate::model::{Job, Time};

impl Deps {
    /// Each start makes the job due, in case the folder has changed or today's backup is gone.
    pub(super) async fn plan_backups(&self) {
        if self.defaults.backup_dir.is_some()
            && self
                .write(self.store.restart_job(self.shards.own_place(), Job::Backup))
                .await
                .is_err()
        {
            note_failure(
                "cannot plan the daily backups. Restart the bot once the database takes writes",
            );
        }
    }

    pub(super) async fn back_up(&self) -> JobOutcome {
        let Some(folder) = &self.defaults.backup_dir else { return JobOutcome::Done };
        let now = self.now();
        match self.store.back_up_daily(folder, now.date()).await {
            Ok(()) => JobOutcome::Again(Time::start_of_day(now.day() + 1)),
            Err(error) => {
                note_failure(&format!("{error:#}; trying again later"));
                JobOutcome::LATER
            }
        }
    }
}

fn note_failure(why: &str) {
    tracing::error!("{why}");
    metrics::counter!("tictactoe_backup_failures_total").increment(1);
}
