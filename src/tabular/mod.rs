//! Files of rows. Nothing here knows what a column means.

pub(crate) mod file;
pub(crate) mod json;
pub(crate) mod literal;
pub(crate) mod parquet;
pub(crate) mod table;

/// The usual name of a split among the words of `name`.
pub(crate) fn split_word(name: &str) -> Option<String> {
    const SPLITS: [&str; 12] = [
        "train",
        "training",
        "dev",
        "development",
        "val",
        "valid",
        "validation",
        "test",
        "testing",
        "eval",
        "heldout",
        "holdout",
    ];
    name.to_lowercase()
        .rsplit(|letter: char| !letter.is_alphabetic())
        .find(|word| SPLITS.contains(word))
        .map(str::to_owned)
}
