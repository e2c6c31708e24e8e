//! Imports run one way: between the folders of `src/` in a fixed order, and inside each without a cycle.

use std::collections::{BTreeMap, BTreeSet};

use crate::sandbox::{PROJECT, tree};

/// Each layer imports only from those before it. Modules of one layer know nothing of each other.
const LAYERS: &[&[&str]] = &[
    &["support"],
    &["format"],
    &["stats", "learn", "template", "tabular"],
    &["language"],
    &["protocol"],
    &["suite"],
    &["generate"],
    &["dataset"],
    &["audit"],
    &["curate", "score", "export"],
    &["review", "run"],
    &["release"],
    &["ops"],
    &["report"],
    &["cli"],
    &["python"],
];

type Module = Vec<String>;

/// Reads a path, or a tree of them in braces, from the start of `text`, and returns what follows.
fn read_paths<'a>(text: &'a str, mut prefix: Module, found: &mut Vec<Module>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_paths(rest, prefix.clone(), found);
            rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap());
    if name == "super" {
        drop(prefix.pop())
    } else {
        prefix.push(name.to_owned())
    }
    match rest.strip_prefix("::") {
        Some(rest) => read_paths(rest, prefix, found),
        None => {
            found.push(prefix);
            rest
        }
    }
}

/// Each file's module, and the paths that its code names outside its tests.
fn imports() -> BTreeMap<Module, Vec<Module>> {
    let files = tree(format!("{PROJECT}/src").as_ref()).into_iter().filter(|(name, _)| name.ends_with(".rs"));
    let read = |(name, bytes): (String, Vec<u8>)| {
        let module: Module =
            name.trim_end_matches(".rs").trim_end_matches("/mod").split('/').map(str::to_owned).collect();
        let text = String::from_utf8(bytes).unwrap();
        let (code, mut found) = (text.split("#[cfg(test)]").next().unwrap(), Vec::new());
        for (at, _) in code.match_indices("crate::") {
            read_paths(&code[at + "crate::".len()..], Vec::new(), &mut found);
        }
        for (at, _) in code.match_indices("super::").filter(|(at, _)| !code[..*at].ends_with("::")) {
            read_paths(&code[at..], module.clone(), &mut found);
        }
        (module, found)
    };
    files.map(read).filter(|(module, _)| !["lib", "main"].contains(&module[0].as_str())).collect()
}

#[test]
fn a_module_imports_only_from_the_layers_before_it() {
    let layer = |module: &Module| {
        let found = LAYERS.iter().position(|layer| layer.contains(&module[0].as_str()));
        found.unwrap_or_else(|| panic!("{module:?} is in no layer, or is reached through lib.rs"))
    };
    let imports = imports();
    assert!(imports.values().flatten().count() > 1000);
    for (module, paths) in &imports {
        let own = layer(module);
        for path in paths.iter().filter(|path| path[0] != module[0]) {
            assert!(layer(path) < own, "{module:?} imports {path:?}");
        }
    }
}

#[test]
fn the_files_of_a_folder_form_no_cycle() {
    let imports = imports();
    // A folder's own file and those in it may use each other, so only siblings count.
    let mut edges = BTreeSet::new();
    for (module, path) in
        imports.iter().flat_map(|(module, paths)| paths.iter().map(move |path| (module, path)))
    {
        let shared = module.iter().zip(path).take_while(|(own, other)| own == other).count();
        let siblings = module.get(..=shared).zip(path.get(..=shared));
        edges.extend(siblings.filter(|(_, other)| imports.contains_key(*other)));
    }
    loop {
        let (from, to): (BTreeSet<_>, BTreeSet<_>) = edges.iter().copied().unzip();
        if edges.extract_if(.., |(own, other)| !from.contains(other) || !to.contains(own)).count() == 0 {
            break;
        }
    }
    assert!(edges.is_empty(), "these imports form cycles: {edges:?}");
}
