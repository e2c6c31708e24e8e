//! The settings that a command works with: those of `benchseal.yaml`, with the given ones on top.

use std::path::{Path, PathBuf};

use crate::{
    audit,
    dataset::Settings,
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
    // What the file names is an input even in a run whose flags name something else.
    settings
        .paths
        .iter()
        .chain(&settings.train)
        .chain(&settings.schema)
        .try_for_each(|path| claims::input(path))?;
    settings.baseline.iter().try_for_each(|path| claims::baseline(path))?;
    Ok(settings)
}
