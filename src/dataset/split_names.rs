//! The split that a file's name stands for.

use std::path::Path;

use foldhash::{HashMap, HashSet};

use crate::{
    support::disk,
    tabular::{sniff, split_word},
};

/// The file's name without its ending and shard number.
fn bare(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_shard = |letter: char| letter.is_ascii_digit() || "-_ ".contains(letter);
    // A part between the first dot and the ending, as in `xquad.de.json`, tells files apart.
    let ending = format!(".{}", sniff::ending(&name));
    let whole = name.to_lowercase().rfind(&ending).and_then(|at| name.get(..at)).unwrap_or(&name);
    let has_code = whole
        .split_once('.')
        .is_some_and(|(_, code)| code.len() == 2 && code.chars().all(char::is_alphabetic));
    let stem = if has_code { whole } else { name.split('.').next().unwrap_or_default() };
    let bare = stem.trim_end_matches(is_shard).trim_end_matches("-of").trim_end_matches(is_shard);
    if bare.is_empty() { "data" } else { bare }.to_owned()
}

/// A split's name among the words of a file's name, with those that only some shared tasks use.
fn in_name(name: &str) -> Option<String> {
    let is_split = |word: &&str| ["testa", "testb", "tests", "devtest", "devel", "trial"].contains(word);
    split_word(name).or_else(|| {
        name.to_lowercase().rsplit(|letter: char| !letter.is_alphabetic()).find(is_split).map(str::to_owned)
    })
}

/// Whether a split is one whose gold is often kept back.
pub(crate) fn is_test(split: &str) -> bool {
    in_name(split)
        .is_some_and(|word| ["test", "eval", "heldout", "holdout"].iter().any(|kind| word.starts_with(kind)))
}

/// The split that a folder above the file is named after.
fn of_folder(file: &str) -> Option<String> {
    let names = Path::new(file)
        .ancestors()
        .skip(1)
        .take(2)
        .filter_map(|folder| Some(folder.file_name()?.to_string_lossy().to_lowercase()));
    names.into_iter().find(|name| split_word(name).as_ref() == Some(name))
}

/// A usual split's name in the name of the file, or of a folder up to the `given` one; or else its bare name.
pub(crate) fn of_file(file: &Path, given: &Path) -> String {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let folders = file.ancestors().skip(1).take(disk::relative(file, given).matches('/').count().max(1));
    let by_folder = || {
        folders.map(name).find_map(|folder| split_word(&folder).filter(|word| *word == folder.to_lowercase()))
    };
    in_name(&name(file)).or_else(by_folder).unwrap_or_else(|| bare(file))
}

/// The splits of files that are read together, from each file and what [`of_file`] says of it. `anatomy_test` and
/// `algebra_test` are parts of one split. `test_seen` and `test_unseen` are two, as are `test` and `private_test`, and
/// `train/eval` and `test/eval`.
pub(crate) fn told_apart(files: &[(&str, &str)]) -> Vec<String> {
    let own: Vec<String> = files.iter().map(|(file, _)| bare(Path::new(file)).to_lowercase()).collect();
    let mut names: HashMap<&str, HashSet<&str>> = HashMap::default();
    for (own, (_, split)) in own.iter().zip(files) {
        names.entry(split).or_default().insert(own);
    }
    let mut folders: HashMap<&str, HashSet<String>> = HashMap::default();
    for (file, split) in files {
        folders.entry(split).or_default().extend(of_folder(file));
    }
    let name = |(at, &(file, split)): (usize, &(&str, &str))| {
        if let Some(folder) = of_folder(file).filter(|_| folders[split].len() > 1) {
            return folder;
        }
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
