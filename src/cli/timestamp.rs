use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::{Passed, output::Output};
use crate::{error::Result, release::attest::timestamp, text};

#[derive(Args)]
pub(super) struct Timestamp {
    /// A release's folder
    release: PathBuf,
    /// Write the request here [default: NAME-VERSION.tsq]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The authority that the printed command sends it to
    #[arg(long, value_name = "URL", default_value = "https://freetsa.org/tsr")]
    tsa: String,
    /// Store the authority's reply in the release
    #[arg(long, value_name = "FILE", conflicts_with_all = ["out", "tsa"])]
    attach: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

/// The text as one word of a shell command.
fn quoted(word: &str) -> String {
    let is_plain = word.chars().all(|letter| letter.is_ascii_alphanumeric() || "._-/:".contains(letter));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

impl Timestamp {
    pub(super) fn run(self) -> Result<Passed> {
        if let Some(reply) = &self.attach {
            let stored = timestamp::attach(&self.release, reply)?;
            let human = || {
                format!(
                    "attached {}\nit says {}; `benchseal verify --tsa-ca FILE` checks who says so\n",
                    stored.file, stored.time
                )
            };
            let result = json!({"format": crate::FORMAT, "path": stored.file, "time": stored.time});
            return self.output.show(&result, || text::printable(&human())).map(|()| true);
        }
        let path = timestamp::request(&self.release, self.out.as_deref())?;
        let [request, reply, release] = [&path, &path.with_extension("tsr"), &self.release]
            .map(|path| quoted(&Path::to_string_lossy(path)));
        let send = format!(
            "curl -fsS -H 'Content-Type: application/timestamp-query' --data-binary @{request} -o {reply} {}",
            quoted(&self.tsa)
        );
        let human = || {
            format!(
                "wrote {request}, which holds only the release ID; send it, and attach the reply:\n\n  {send}\n  benchseal timestamp {release} --attach {reply}\n"
            )
        };
        self.output.show(
            &json!({"format": crate::FORMAT, "path": path.to_string_lossy(), "command": send}),
            || text::printable(&human()),
        )?;
        Ok(true)
    }
}
