//! `backup`, `restore` and `import`.

use std::{
    io::{self, Write},
    path::Path,
    time::UNIX_EPOCH,
};

use anyhow::Result;
use secrecy::ExposeSecret;

use crate::{
    config::Config,
    model::Time,
    store::{self, DAYS_KEPT, Store},
};

pub async fn backup(config: &Config, file: &Path) -> Result<()> {
    store::backup(config.database_url.expose_secret(), file).await?;
    Ok(writeln!(io::stdout(), "Backed up to {}", file.display())?)
}

pub async fn restore(config: &Config, file: &Path) -> Result<()> {
    let now = Time(UNIX_EPOCH.elapsed()?.as_millis().try_into()?);
    let restored = Store::restore(config.database_url.expose_secret(), file, now).await?;
    let mut out = io::stdout();
    writeln!(out, "Restored {}", file.display())?;
    writeln!(out, "Unfinished games called off, unrated: {}", restored.called_off)?;
    writeln!(out, "Unfinished tournaments cancelled: {}", restored.tournaments_cancelled)?;
    writeln!(out, "People whose data was erased again: {}", restored.erased)?;
    if let Some(fault) = restored.journal_fault {
        writeln!(out, "Warning: {fault}, so data that was erased after the backup may be back")?;
    }
    if let Some(replaced) = restored.replaced {
        writeln!(
            out,
            "The replaced database is kept for {DAYS_KEPT} days, as {}",
            replaced.display()
        )?;
    }
    Ok(())
}

pub async fn import(config: &Config, file: &Path) -> Result<()> {
    for (table, rows) in store::import(file, config.database_url.expose_secret()).await? {
        writeln!(io::stdout(), "{table}: {rows} rows")?;
    }
    Ok(())
}
