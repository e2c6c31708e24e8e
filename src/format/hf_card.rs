//! The front matter that tells Hugging Face's loader which files make which split.

use std::fmt::Write;

use serde_json::Value;

/// The data files that a loader should read together.
pub(crate) struct Config {
    pub(crate) name: &'static str,
    /// Each file's split, and its path in the payload.
    pub(crate) files: Vec<(String, String)>,
    /// What the loader must be told of the files' layout.
    pub(crate) options: Vec<(&'static str, Value)>,
}

/// JSON's strings are also YAML's.
fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

/// `identity` must differ whenever the rows do. `folder` stands before the files' paths.
pub(crate) fn front_matter(
    title: &str,
    licence: Option<&str>,
    identity: &str,
    folder: &str,
    configs: &[Config],
) -> String {
    let licence = quoted(&licence.unwrap_or("unknown").to_lowercase());
    let mut yaml =
        format!("---\npretty_name: {}\nlicense: {licence}\ntags:\n- benchseal\nconfigs:\n", quoted(title));
    for config in configs {
        // The loader caches by folder name and front matter, so this keeps it from serving older rows.
        let options: String =
            config.options.iter().map(|(name, value)| format!("  {name}: {value}\n")).collect();
        let _ = writeln!(
            yaml,
            "- config_name: {}\n  description: {}\n{options}  data_files:",
            config.name,
            quoted(identity)
        );
        let splits: indexmap::IndexSet<&String> = config.files.iter().map(|(split, _)| split).collect();
        for split in splits {
            let name: String = split
                .chars()
                .map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' })
                .collect();
            let paths: Vec<String> = config
                .files
                .iter()
                .filter(|(own, _)| own == split)
                .map(|(_, path)| quoted(&format!("{folder}{path}")))
                .collect();
            let _ = writeln!(
                yaml,
                "  - split: {}\n    path: [{}]",
                quoted(if name == "all" { "data" } else { &name }),
                paths.join(", ")
            );
        }
    }
    yaml + "---\n"
}
