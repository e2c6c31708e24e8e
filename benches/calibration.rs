//! How often the gate cries wolf on noise, and how often it finds a planted shortcut.
//!
//! `cargo bench --bench calibration`; `SETS` changes the number of sets in each row. It fails when a target is missed.

#[path = "support/synthetic.rs"]
mod synthetic;

use benchseal::{Dataset, Level, Report, Settings};
use rayon::prelude::*;
use serde_json::{Value, json};
use synthetic::{CLASSES, Dice};

/// The rules whose findings on noise are false alarms, besides those that run probes.
const TOKEN_RULE: &str = "token-cue";

fn check(rows: &[Value]) -> Report {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let file = folder.path().join("test.jsonl");
    std::fs::write(&file, synthetic::json_lines(rows)).expect("room for the file");
    let dataset = Dataset::read(&[file], &Settings::default()).expect("readable rows");
    benchseal::check(&dataset, dataset.gate()).expect("a report")
}

/// Labels that have nothing to do with the text. The seed also picks the shape: 160 to 2,000 rows, 2 to 4 classes, even
/// or skewed, one field or two, and rows alone, in groups that share words, or in groups that share a label too.
fn noise(seed: u64) -> Vec<Value> {
    let mut dice = Dice::new(seed);
    let (rows, classes, is_skewed) =
        ([160, 160, 250, 400, 1000, 2000][dice.below(6)], 2 + dice.below(3), dice.below(2) == 0);
    let (group_size, shares_label, has_two_fields) =
        ([1, 4][dice.below(2)], dice.below(2) == 0, dice.below(2) == 0);
    let class =
        |dice: &mut Dice| CLASSES[if is_skewed && dice.fraction() < 0.6 { 0 } else { dice.below(classes) }];
    let mut made = Vec::new();
    for group in 0..rows / group_size {
        let (shared, usual) = (dice.text(8), class(&mut dice));
        for _ in 0..group_size {
            let (length, label) = (4 + dice.below(20), if shares_label { usual } else { class(&mut dice) });
            let mut row = json!({"id": format!("r{}", made.len()), "text": format!("{shared} {}", dice.text(length)), "label": label});
            if has_two_fields {
                row["question"] = dice.text(8).into();
            }
            if group_size > 1 {
                row["group"] = group.into();
            }
            made.push(row);
        }
    }
    made
}

/// The same with a few stray classes, or as multiple choice whose options are the classes or are each row's own.
fn odd_noise(seed: u64) -> Vec<Value> {
    let (mut dice, mut rows) = (Dice::new(!seed), noise(seed));
    for row in &mut rows {
        let right = CLASSES.iter().position(|class| row["label"] == *class);
        match seed % 3 {
            0 if dice.fraction() < 0.02 => row["label"] = format!("stray{}", dice.below(3)).into(),
            0 => {}
            1 => row["choices"] = json!(CLASSES),
            _ => (row["choices"], row["label"]) = (json!([0; 4].map(|_| dice.text(4))), json!(right)),
        }
    }
    rows
}

fn has(report: &Report, level: Level) -> bool {
    report
        .findings
        .iter()
        .any(|finding| finding.level == level && (finding.skill.is_some() || finding.rule == TOKEN_RULE))
}

/// A share of the sets, in percent.
enum Target {
    AtMost(usize),
    AtLeast(usize),
}

fn main() {
    let sets: u64 = std::env::var("SETS").ok().and_then(|sets| sets.parse().ok()).unwrap_or(200);
    let reports = |count: u64, make: &(dyn Fn(u64) -> Vec<Value> + Sync)| {
        (0..count).into_par_iter().map(|seed| check(&make(seed))).collect::<Vec<_>>()
    };
    let mut missed = Vec::new();
    let mut show = |name: &str, reports: &[Report], target: Target, counts: &dyn Fn(&Report) -> bool| {
        let (count, all) = (reports.iter().filter(|report| counts(report)).count(), reports.len());
        let (is_met, words) = match target {
            Target::AtMost(percent) => (count * 100 <= percent * all, format!("at most {percent}%")),
            Target::AtLeast(percent) => (count * 100 >= percent * all, format!("at least {percent}%")),
        };
        println!("| {name} | {count} of {all} | {words} |");
        missed.extend((!is_met).then(|| name.to_owned()));
    };
    println!("| Sets | Measured | Target |\n|---|---|---|");
    let quiet = reports(sets * 5, &noise);
    show("Noise that fails", &quiet, Target::AtMost(1), &|report| has(report, Level::Error));
    show("Noise with a warning", &quiet, Target::AtMost(5), &|report| has(report, Level::Warning));
    let mut odd = reports(sets * 3, &odd_noise);
    // A skewed key is a true finding of the probes on the options themselves.
    odd.iter_mut().for_each(|report| report.findings.retain(|finding| finding.view != "choices"));
    show("Noise with stray classes or options that fails", &odd, Target::AtMost(1), &|report| {
        has(report, Level::Error)
    });
    show("The same with a warning", &odd, Target::AtMost(5), &|report| has(report, Level::Warning));
    for words in [15, 60, 150] {
        let cued = reports(sets, &|seed| synthetic::with_cue(seed, 400, 2 + seed as usize % 3, words, 0.4));
        show(
            &format!("A cue in 40% of 400 rows of {words} words, failed"),
            &cued,
            Target::AtLeast(99),
            &|report| has(report, Level::Error),
        );
    }
    let telling = reports(sets, &|seed| synthetic::with_telling_field(seed, 400));
    show("A field whose 100 values fix the label, failed", &telling, Target::AtLeast(99), &|report| {
        has(report, Level::Error)
    });
    let rare = reports(sets, &|seed| synthetic::with_cue(seed, 1000, 2 + seed as usize % 3, 30, 0.1));
    let is_named = |report: &Report| {
        report.findings.iter().flat_map(|finding| &finding.cues).any(|cue| cue.token.starts_with("xcue"))
    };
    show("A cue in 10% of 1,000 rows, named", &rare, Target::AtLeast(95), &is_named);
    assert!(missed.is_empty(), "these targets were missed: {missed:?}");
}
