use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Passed, output::Output};
use crate::{
    disk::Stage,
    error::Result,
    suite::{Overrides, Suite, folder::SUITE_FILE},
    text,
};

const STARTER: &str = include_str!("starter.yaml");

#[derive(Args)]
pub(super) struct Init {
    /// A new or empty folder
    dir: PathBuf,
    /// Copy this suite instead of the small example
    #[arg(long, value_name = "SUITE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Init {
    pub(super) fn run(self) -> Result<Passed> {
        let files: Vec<(String, String)> = match &self.from {
            Some(suite) => Suite::load(suite, &Overrides::default())?
                .files
                .iter()
                .map(|(name, source)| (name.clone(), source.text.clone()))
                .collect(),
            None => vec![(SUITE_FILE.to_owned(), STARTER.to_owned())],
        };
        let stage = Stage::new(&self.dir)?;
        files.iter().try_for_each(|(name, text)| stage.append(name, text.as_bytes()))?;
        stage.commit()?;
        let (dir, names) =
            (self.dir.display().to_string(), files.iter().map(|(name, _)| name).collect::<Vec<_>>());
        let next = format!(
            "  benchseal preview {dir}   read one family\n  benchseal check {dir}     run the gate\n  benchseal build {dir}     freeze it\n"
        );
        let human = || text::printable(&format!("wrote {} in {dir}\n\n{next}", text::names(&names)));
        self.output.show(&json!({"format": crate::FORMAT, "path": dir, "files": names}), human)?;
        Ok(true)
    }
}
