//! The settings that a command works with: those of `benchseal.yaml`, with the given ones on top.

use std::path::{Path, PathBuf};

use crate::{
    audit,
    dataset::{Settings, files},
    support::{
        claims,
        error::{Error, Result},
    },
};

const SETTINGS_FILE: &str = "benchseal.yaml";

pub(crate) struct SettingsRequest {
    /// The settings file. By default, the one in the working folder, if there is one.
    pub(crate) file: Option<PathBuf>,
    /// What the user gave for this run.
    pub(crate) given: Settings,
}

impl SettingsRequest {
    pub(crate) fn resolve(&self) -> Result<Settings> {
        let usual = Some(Path::new(SETTINGS_FILE)).filter(|file| file.is_file());
        let stored = self.file.as_deref().or(usual).map(read).transpose()?.unwrap_or_default();
        let settings = stored.overlaid(&self.given);
        if settings.paths.is_empty() {
            return Err(Error::new("there is nothing to read")
                .fix(format!("name a path, or list `paths` in {SETTINGS_FILE}")));
        }
        Ok(settings)
    }
}

fn read(file: &Path) -> Result<Settings> {
    let settings = Settings::read(file)?;
    audit::validate(&settings.gate, &[]).map_err(|error| error.in_file(file.display()))?;
    claim_named(&settings).map(|()| settings)
}

/// What a settings file names is an input even in a run whose flags name something else.
fn claim_named(settings: &Settings) -> Result<()> {
    for path in settings.paths.iter().chain(&settings.train).chain(&settings.gold).chain(&settings.schema) {
        files::sources_in(path).iter().try_for_each(|file| claims::input(file))?;
    }
    settings.baseline.iter().try_for_each(|path| claims::baseline(path))
}

/// Keeps the working folder's settings file, and all that it names, from a command that has no use for them.
pub(crate) fn protect_usual() -> Result<()> {
    claims::input(Path::new(SETTINGS_FILE))?;
    let Ok(settings) = Settings::read(SETTINGS_FILE) else { return Ok(()) };
    claim_named(&Settings { baseline: None, ..settings })
}
