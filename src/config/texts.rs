//! Reads the owner's `.ftl` files. It knows nothing of what is in them.

use std::path::Path;

use anyhow::{Context, Result};

use super::{one_of, shortened, text_file};
use crate::{model::Language, view::Catalog};

#[derive(Default)]
pub struct Texts {
    pub catalog: Catalog,
    /// A line for each file that cannot be used.
    pub faults: Vec<String>,
    /// A line for each override that is skipped, so that a file outlives the texts it names.
    pub warnings: Vec<String>,
}

impl Texts {
    pub fn read(folder: &Path) -> Self {
        let mut texts = Self::default();
        match folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>) {
            Ok(entries) => {
                for entry in entries {
                    let fault = texts.add(&entry.path()).err();
                    texts.faults.extend(fault.map(|error| format!("{error:#}")));
                }
            }
            Err(error) => {
                texts.faults.push(format!("cannot read locales_dir {}: {error}", folder.display()))
            }
        }
        texts
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        let file = path.display();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let Some(code) = name.strip_suffix(".ftl").filter(|code| !code.starts_with('.')) else {
            return Ok(());
        };
        let language = Language::from_locale(code).with_context(|| {
            let codes = one_of(Language::all().map(Language::code));
            format!("{file}: the name must be {codes}, with .ftl")
        })?;
        let source = text_file::read(path).with_context(|| format!("cannot read {file}"))?;
        let skipped = self.catalog.override_with(language, &source).context(file.to_string())?;
        let warnings = skipped.iter().map(|why| format!("{file}: {why}, so it is skipped"));
        self.warnings.extend(shortened(warnings.collect()));
        Ok(())
    }
}
