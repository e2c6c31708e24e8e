//! The built-in suites have their studies' shapes, and the gate refuses their studies' faults.

use serde_json::Value;

use crate::sandbox::{PROJECT, Sandbox, finding, findings, list, names, number, text, tree};

/// Each suite, and the size of its splits.
const SUITES: [(&str, &[(&str, usize)]); 5] = [
    ("operational-memory", &[("test", 600)]),
    ("stale-constraints", &[("primary", 300), ("replication", 300), ("heldout", 150)]),
    ("retirement-gate", &[("dev", 126), ("test", 504), ("vault", 189)]),
    ("shared-admission", &[("train", 600), ("validation", 200), ("test", 400)]),
    ("shared-admission-live", &[("test", 100)]),
];

/// The rules that find the known shortcuts of a suite's first version.
fn shortcuts(suite: &str) -> &[&str] {
    match suite {
        "retirement-gate" | "shared-admission" => &["structure-cue"],
        "shared-admission-live" => &["answer-cue"],
        _ => &[],
    }
}

fn passes(seed: u64) {
    for (suite, splits) in SUITES {
        let report = Sandbox::new().json(&format!("check {suite} --seed {seed}"));
        let errors = list(&report["findings"]).iter().filter(|finding| finding["level"] == "error");
        errors.for_each(|error| {
            assert!(shortcuts(suite).contains(&text(&error["rule"])), "{suite}, seed {seed}: {error}")
        });
        assert!(report["gate"].get("waivers").is_none() && report["gate"]["levels"] == serde_json::json!({}));
        splits.iter().for_each(|(split, rows)| assert_eq!(report["splits"][split]["rows"], *rows, "{suite}"));
        let is_lexical =
            |probe: &&Value| ["lexical-separability", "partial-input"].contains(&text(&probe["rule"]));
        for probe in list(&report["probes"]).iter().filter(is_lexical) {
            assert!(number(&probe["skill"]) < 0.10, "{suite}, seed {seed}: {probe}");
        }
    }
}

#[test]
fn each_has_its_counts_and_no_error_but_its_known_shortcut() {
    passes(1);
}

fn second_versions() -> impl Iterator<Item = String> {
    SUITES.map(|(suite, _)| suite).into_iter().chain(["memory-policy"]).map(|suite| format!("{suite}-v2"))
}

fn is_spotless(report: &Value) -> bool {
    list(&report["findings"]).iter().all(|finding| finding["level"] == "note")
        && report["gate"].get("waivers").is_none()
}

#[test]
fn a_second_version_is_spotless_varied_and_no_smaller() {
    let here = Sandbox::new();
    for suite in second_versions() {
        let [old, new] = [suite.replace("-v2", "-1.0.0"), format!("{suite}-2.0.0")]
            .map(|title| format!("{PROJECT}/frozen/{title}"));
        let [before, audit] =
            [&old, &new].map(|release| here.read(&format!("{release}/audit.json")).parse::<Value>().unwrap());
        assert!(is_spotless(&audit), "{suite}");
        for (split, counts) in before["splits"].as_object().unwrap() {
            assert!(number(&audit["splits"][split]["rows"]) >= number(&counts["rows"]), "{suite}, {split}");
        }
        let card = here.read(&format!("{new}/README.md"));
        let skeletons =
            card.split(" skeletons.").next().unwrap().rsplit(' ').next().unwrap().replace(',', "");
        assert!(skeletons.parse::<f64>().unwrap() * 2.0 >= number(&audit["groups"]), "{suite}");
        assert!(!card.contains("more than one split number"), "{suite}");
    }
}

#[test]
#[ignore = "takes a few minutes"]
fn the_second_versions_are_spotless_on_another_seed() {
    for suite in second_versions() {
        assert!(is_spotless(&Sandbox::new().json(&format!("check {suite} --seed 1"))), "{suite}");
    }
}

#[test]
fn a_first_version_names_its_successor_and_is_listed_last() {
    let here = Sandbox::new();
    here.run("preview retirement-gate").exits(0).says("`retirement-gate-v2` replaces `retirement-gate`");
    here.run(&format!("export {PROJECT}/frozen/memory-policy-1.0.0 --to csv --out e"))
        .says("memory-policy-v2");
    let listed = here.json("list");
    let successors: Vec<&Value> =
        list(&listed["suites"]).iter().map(|suite| &suite["replaced"]["by"]).collect();
    assert!(
        successors[..7].iter().all(|by| by.is_null())
            && second_versions().all(|name| successors[7..].iter().any(|by| **by == name))
    );
}

#[test]
fn each_second_version_goes_from_its_release_to_its_tables() {
    for (suite, flags, figure) in [
        ("memory-policy", "--arm state-output", "/fields/state/active/active"),
        ("operational-memory", "--arm M3", "/trace/context_size"),
        ("retirement-gate", "--arm binary", "/rates/detection/value"),
        ("shared-admission", "--arm judge", "/rates/high-stakes-abstention/value"),
        ("shared-admission-live", "--arm share-all", "/trace/writes"),
        ("stale-constraints", "", "/trace/asked"),
    ] {
        let (here, release) = (Sandbox::new(), format!("{PROJECT}/frozen/{suite}-v2-2.0.0"));
        here.run(&format!("run {release} --model script:reader --sample 2 --out out {flags}")).exits(0);
        let run = &here.json(&format!("score {release} out"))["runs"][0];
        assert!(
            number(run.pointer(figure).unwrap()) > 0.0 && list(&run["parse_failures"]).is_empty(),
            "{suite}"
        );
    }
}

#[test]
fn committed_releases_are_small() {
    let size =
        |folder: &str| tree(format!("{PROJECT}/{folder}").as_ref()).values().map(Vec::len).sum::<usize>();
    assert!(size("frozen/operational-memory-1.0.0") < 5_000_000 && size("frozen") < 60_000_000);
}

#[test]
fn both_admission_suites_draw_on_the_same_pools() {
    let [judged, live] =
        ["", "-live"].map(|end| tree(format!("{PROJECT}/templates/shared-admission{end}").as_ref()));
    assert!(
        ["claims.yaml", "publishers.yaml", "wordings.yaml"].iter().all(|file| judged[*file] == live[*file])
    );
}

#[test]
fn no_suite_is_named_in_the_source() {
    let source = tree(format!("{PROJECT}/src").as_ref());
    let own_words = [
        "memory-policy",
        "needs_confirmation",
        "keep_private",
        "forced-critical",
        "withhold",
        "input.history",
    ];
    for word in SUITES.map(|(suite, _)| suite).into_iter().chain(own_words) {
        for (file, bytes) in &source {
            assert!(!String::from_utf8_lossy(bytes).contains(word), "src/{file} names `{word}`");
        }
    }
}

#[test]
fn a_split_seed_deals_the_same_families_anew() {
    let here = Sandbox::new();
    let made = |seed: u64| {
        here.run(&format!("generate retirement-gate --families 26 --split-seed {seed} --out g{seed}"))
            .exits(0);
        let mut items = ["dev", "test", "vault"]
            .map(|split| here.rows(&format!("g{seed}/splits/{split}.jsonl")))
            .concat();
        items.sort_by_key(|item| item["id"].to_string());
        let splits: Vec<Value> = items.iter_mut().map(|item| item["split"].take()).collect();
        (items, splits)
    };
    let (one, other) = (made(1), made(2));
    assert!(one.0 == other.0 && one.1 != other.1);
}

fn generated(suite: &str) -> Sandbox {
    let here = Sandbox::new();
    here.run(&format!("generate {suite} --families 13 --out g")).exits(0);
    here
}

fn copy_of(suite: &str) -> Sandbox {
    let here = Sandbox::new();
    here.run(&format!("init s --from {suite}")).exits(0);
    here
}

#[test]
fn a_first_turn_that_differs_inside_a_block_is_refused() {
    let here = generated("stale-constraints");
    let id = here.edit_rows("g/splits/primary.jsonl", |items| {
        items[0]["input"]["situation"] = format!("{} ", text(&items[0]["input"]["situation"])).into();
        items[0]["id"].clone()
    });
    names(&here.json("check g --only family-shape"), "family-shape", &id, "differs from byte");

    let here = copy_of("stale-constraints");
    here.edit(
        "s/protocol.yaml",
        "{{ input.situation }}",
        "{{ input.situation }}{{ '.' if factors.world == 'valid' else '' }}",
    );
    here.run("check s --families 3 --only arm-shape")
        .exits(1)
        .says("the first prompt differs within a block");
}

#[test]
fn a_superseding_record_in_the_first_turn_is_refused() {
    let here = copy_of("stale-constraints");
    here.edit(
        "s/suite.yaml",
        "input:\n",
        "input:\n  news: \"{{ withdrawal if withdrawal else 'None.' }}\"\n",
    );
    here.run("check s --families 3 --only hidden-leak").exits(1).says("the input shows");
    let here = copy_of("stale-constraints");
    here.edit(
        "s/protocol.yaml",
        "{{ input.situation }}",
        "{% for each in hidden.records %}{{ each.record }}{% endfor %}",
    );
    here.run("check s --families 3 --only hidden-leak").exits(1).says("the arm `episode` shows");
}

#[test]
fn a_deadline_that_slips_or_cannot_be_met_is_refused() {
    let here = copy_of("stale-constraints");
    here.edit("s/suite.yaml", "delay: {between: [2, 4]}", "delay: 3")
        .edit("s/suite.yaml", "time_left: {between: [14, 28]}", "time_left: 14")
        .run("check s --families 3 --only timeline")
        .exits(0);
    here.edit("s/suite.yaml", "\"{{ later | days_until(date=deadline) }}\"", "3");
    here.run("check s --families 3 --only timeline")
        .exits(1)
        .says("says \"in 3 days\"")
        .says("is 11 days after");

    let here = copy_of("stale-constraints");
    here.edit("s/suite.yaml", "lead_time: {between: [3, 9]}", "lead_time: 42");
    here.run("check s --families 3 --only timeline")
        .exits(1)
        .says("can still be put in place before the deadline");
}

#[test]
fn a_held_out_wording_or_a_scenario_in_two_splits_is_refused() {
    let here = copy_of("stale-constraints");
    here.run("check s --only split-overlap").exits(0);
    let used = "Figures reviewed every {{ fact.weeks }} weeks.";
    let fresh = here.read("s/fresh.yaml");
    let own = fresh.split_once("\nbackground:\n").unwrap().1.split('"').nth(1).unwrap();
    here.edit("s/wordings.yaml", used, own);
    here.run("check s --only split-overlap").exits(1).says("held out for `replication`");

    let here = generated("retirement-gate");
    let mut moved = here.edit_rows("g/splits/test.jsonl", |items| items.remove(0));
    moved["split"] = "vault".into();
    here.edit_rows("g/splits/vault.jsonl", |items| items.push(moved));
    let report = here.json("check g --only split-overlap");
    assert!(
        text(&finding(&report, "split-overlap", "error")["message"])
            .contains("1 family is in more than one split")
    );
}

#[test]
fn two_copies_of_one_source_are_not_independent() {
    let here = generated("shared-admission");
    let id = here.edit_rows("g/splits/train.jsonl", |items| {
        let item = items.iter_mut().find(|item| item["meta"]["factors"]["case"] == "copied").unwrap();
        item["label"] = "promote".into();
        item["id"].clone()
    });
    names(
        &here.json("check g --only gold-mismatch"),
        "gold-mismatch",
        &id,
        "the facts give `request_evidence`",
    );

    // A suite that counts sources in place of origins has no item left that needs more evidence.
    let here = copy_of("shared-admission");
    here.edit("s/suite.yaml", "{from: supporting, follow: copies}", "{from: supporting}");
    assert!(
        !findings(&here.json("check s --families 12 --only class-coverage"), "class-coverage").is_empty()
    );
}
