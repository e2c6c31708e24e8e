//! The split that a file's name stands for.

use std::path::Path;

use foldhash::{HashMap, HashSet};

use crate::{support::disk, tabular::split_word};

/// The file's name without its ending and shard number.
fn bare(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_shard = |letter: char| letter.is_ascii_digit() || "-_ ".contains(letter);
    let stem = name.split('.').next().unwrap_or_default();
    let bare = stem.trim_end_matches(is_shard).trim_end_matches("-of").trim_end_matches(is_shard);
    if bare.is_empty() { "data" } else { bare }.to_owned()
}

/// A usual split's name in the name of the file, or of a folder up to the `given` one; or else its bare name.
pub(crate) fn of_file(file: &Path, given: &Path) -> String {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let folders = file.ancestors().skip(1).take(disk::relative(file, given).matches('/').count().max(1));
    let by_folder = || {
        folders.map(name).find_map(|folder| split_word(&folder).filter(|word| *word == folder.to_lowercase()))
    };
    split_word(&name(file)).or_else(by_folder).unwrap_or_else(|| bare(file))
}

/// The splits of files that are read together, from each file and what [`of_file`] says of it. `anatomy_test` and
/// `algebra_test` are parts of one split. `test_seen` and `test_unseen` are two, as are `test` and `private_test`.
pub(crate) fn told_apart(files: &[(&str, &str)]) -> Vec<String> {
    let own: Vec<String> = files.iter().map(|(file, _)| bare(Path::new(file)).to_lowercase()).collect();
    let mut names: HashMap<&str, HashSet<&str>> = HashMap::default();
    for (own, (_, split)) in own.iter().zip(files) {
        names.entry(split).or_default().insert(own);
    }
    let name = |(at, &(_, split)): (usize, &(&str, &str))| {
        let kind = own[at].strip_prefix(split).and_then(|rest| rest.strip_prefix(['_', '-']));
        let is_kind = kind.is_some_and(|kind| kind.len() > 2 && kind.chars().all(char::is_alphabetic));
        let has_rival = if is_kind { names[split].len() > 1 } else { names[split].contains(split) };
        let is_apart = own[at].contains(split) && has_rival;
        if is_apart { own[at].clone() } else { split.to_owned() }
    };
    files.iter().enumerate().map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn splits<const N: usize>(files: [&str; N]) -> Vec<String> {
        let alone = files.map(|file| of_file(Path::new(file), Path::new(file)));
        told_apart(&files.into_iter().zip(alone.iter().map(String::as_str)).collect::<Vec<_>>())
    }

    #[test]
    fn parts_of_a_split_join_and_kinds_of_one_do_not() {
        assert_eq!(splits(["anatomy_test.csv", "algebra_test.csv"]), ["test"; 2]);
        assert_eq!(
            splits(["train-00000-of-00002-9f2c.parquet", "train-00001-of-00002-51be.parquet"]),
            ["train"; 2]
        );
        assert_eq!(splits(["test.csv", "private_test.csv"]), ["test", "private_test"]);
        assert_eq!(
            splits(["dev_matched.tsv", "dev_mismatched.tsv", "test_all.tsv"]),
            ["dev_matched", "dev_mismatched", "test"]
        );
    }
}
