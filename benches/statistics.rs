//! How often `score` calls a false hypothesis met, and how often its intervals hold the truth.
//!
//! `cargo bench --bench statistics`; `RUNS` changes the number of simulated runs in each cell. It fails when a cell misses
//! its target by more than three standard errors.

#[allow(dead_code)]
#[path = "support/synthetic.rs"]
mod synthetic;

use std::{fmt::Write, path::Path, process::Command};

use serde_json::{Value, json};
use synthetic::Dice;

const ACCURACIES: [f64; 5] = [0.5, 0.8, 0.9, 0.95, 0.99];
const MARGIN: f64 = 0.05;
const PROTOCOL: &str = "format: 1
analysis:
  contrasts: {gap: {factor: side, levels: [a, b]}}
  hypotheses:
    better: {claim: A is better., tests: [{contrast: gap, at-least: 0, significant: true}]}
    worse: {claim: A is worse., tests: [{contrast: gap, at-most: 0, significant: true}]}
    margin: {claim: A is not much worse., tests: [{contrast: gap, at-least: -0.05, significant: true}]}
";

struct Design {
    name: &'static str,
    /// Kinds of family: how many there are, and their items on each side.
    families: &'static [(usize, [usize; 2])],
    /// On each side, the chance that a family's items are all right or all wrong together.
    together: [f64; 2],
}

const DESIGNS: [Design; 9] = [
    Design { name: "Paired, 20 pairs", families: &[(20, [1, 1])], together: [0.0; 2] },
    Design { name: "Paired, 200 pairs", families: &[(200, [1, 1])], together: [0.0; 2] },
    Design { name: "Paired, 6 families of 5", families: &[(6, [5, 5])], together: [0.5; 2] },
    Design {
        name: "Paired, 30 families of 4 that fail whole on one side",
        families: &[(30, [4, 4])],
        together: [1.0, 0.0],
    },
    Design {
        name: "Unpaired, 16 against 300 items",
        families: &[(16, [1, 0]), (300, [0, 1])],
        together: [0.0; 2],
    },
    Design {
        name: "Unpaired, 60 against 60 items",
        families: &[(60, [1, 0]), (60, [0, 1])],
        together: [0.0; 2],
    },
    Design {
        name: "Unpaired, 4 against 4 families of 10",
        families: &[(4, [10, 0]), (4, [0, 10])],
        together: [0.5; 2],
    },
    Design {
        name: "Unpaired, 6 families of 8 against 60 of 2",
        families: &[(6, [8, 0]), (60, [0, 2])],
        together: [0.8, 0.2],
    },
    Design {
        name: "Partly paired, 40 unequal families",
        families: &[(15, [3, 1]), (5, [6, 0]), (20, [0, 2])],
        together: [0.5; 2],
    },
];

fn benchseal(folder: &Path, line: &str) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_benchseal"));
    let output = command
        .args(line.split(' '))
        .args(["--format", "json"])
        .current_dir(folder)
        .output()
        .expect("a process");
    assert!(
        output.status.success(),
        "{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).expect("JSON")
}

impl Design {
    fn sizes(&self) -> impl Iterator<Item = (usize, [usize; 2])> {
        self.families.iter().flat_map(|&(count, sizes)| std::iter::repeat_n(sizes, count)).enumerate()
    }

    /// Freezes items of this design, and returns their labels.
    fn freeze(&self, folder: &Path, dice: &mut Dice) -> Vec<usize> {
        let (mut rows, mut labels) = (Vec::new(), Vec::new());
        for (family, sizes) in self.sizes() {
            for side in
                ["a", "b"].into_iter().zip(sizes).flat_map(|(side, size)| std::iter::repeat_n(side, size))
            {
                labels.push(dice.below(2));
                rows.push(json!({"id": rows.len(), "family": family, "side": side, "text": dice.text(12), "label": labels.last()}));
            }
        }
        std::fs::write(folder.join("test.jsonl"), synthetic::json_lines(&rows)).expect("room for the file");
        std::fs::write(folder.join("protocol.yaml"), PROTOCOL).expect("room for the file");
        benchseal(
            folder,
            "freeze test.jsonl --text text --group family --name t --version 1 --protocol protocol.yaml",
        );
        labels
    }

    /// Whether each item is right. The two items of a pair are equally hard half of the time.
    fn simulate(&self, dice: &mut Dice, accuracies: [f64; 2]) -> Vec<bool> {
        let mut outcomes = Vec::new();
        for (_, sizes) in self.sizes() {
            let mut first = Vec::new();
            for side in 0..2 {
                let shared = Some(dice.fraction()).filter(|_| dice.fraction() < self.together[side]);
                for at in 0..sizes[side] {
                    let twin = first.get(at).copied().filter(|_| side == 1 && dice.below(2) == 0);
                    let hardness = shared.or(twin).unwrap_or_else(|| dice.fraction());
                    first.push(hardness);
                    outcomes.push(hardness < accuracies[side]);
                }
                first.truncate(sizes[0]);
            }
        }
        outcomes
    }

    /// The result of many runs, each as a system of its own.
    fn score(
        &self,
        folder: &Path,
        labels: &[usize],
        dice: &mut Dice,
        accuracies: [f64; 2],
        runs: usize,
    ) -> Value {
        let mut table = "id,system,prediction\n".to_owned();
        for run in 0..runs {
            for (id, is_right) in self.simulate(dice, accuracies).into_iter().enumerate() {
                let _ = writeln!(table, "{id},s{run},{}", labels[id] ^ usize::from(!is_right));
            }
        }
        std::fs::write(folder.join("p.csv"), table).expect("room for the file");
        benchseal(folder, "score frozen/t-1 p.csv --contrast system=s0,s1")
    }
}

/// The share of a list's elements, among those that have this name or none, of which `holds` is true.
fn share(list: &Value, name: &str, holds: impl Fn(&Value) -> bool) -> f64 {
    let all: Vec<&Value> = list
        .as_array()
        .into_iter()
        .flatten()
        .filter(|each| each["name"].as_str().is_none_or(|own| own == name))
        .collect();
    all.iter().filter(|each| holds(each)).count() as f64 / all.len() as f64
}

fn main() {
    let runs: usize = std::env::var("RUNS").map_or(400, |runs| runs.parse().expect("RUNS is a number"));
    let slack = |target: f64| 3.0 * (target * (1.0 - target) / runs as f64).sqrt();
    let number = |value: &Value| value.as_f64().expect("a number");
    let covers = |interval: &Value, truth: f64| {
        number(&interval[0]) <= truth + 1e-9 && truth - 1e-9 <= number(&interval[1])
    };
    println!(
        "| Design | Met: difference | Met: margin | Met: rate | Covered: difference | Covered: accuracy | Covered: rate |"
    );
    println!("|---|---|---|---|---|---|---|");
    let mut missed = Vec::new();
    for (seed, design) in DESIGNS.iter().enumerate() {
        let (folder, mut dice) = (tempfile::tempdir().expect("a temporary folder"), Dice::new(seed as u64));
        let labels = design.freeze(folder.path(), &mut dice);
        // The worst cell of each column, over the accuracies.
        let (mut met, mut covered) = ([0.0f64; 3], [1.0f64; 3]);
        for truth in ACCURACIES {
            let [even, apart] = [0.0, MARGIN]
                .map(|gap| design.score(folder.path(), &labels, &mut dice, [truth - gap, truth], runs));
            let is_met =
                |report: &Value, name| share(&report["hypotheses"], name, |each| each["outcome"] == "met");
            let of_rate = |holds: &dyn Fn(&Value) -> bool| {
                share(&even["runs"], "", |run| holds(&run["rates"]["accuracy"]))
            };
            let of_gap = |report: &Value, gap| {
                share(&report["contrasts"], "gap", |each| covers(&each["interval"], gap))
            };
            let own = [
                is_met(&even, "better").max(is_met(&even, "worse")),
                is_met(&apart, "margin"),
                of_rate(&|rate| number(&rate["lower_bound"]) >= truth)
                    .max(of_rate(&|rate| number(&rate["upper_bound"]) <= truth)),
            ];
            met = [0, 1, 2].map(|at| met[at].max(own[at]));
            let own = [
                of_gap(&even, 0.0).min(of_gap(&apart, -MARGIN)),
                share(&even["runs"], "", |run| covers(&run["interval"], truth)),
                of_rate(&|rate| covers(&rate["interval"], truth)),
            ];
            covered = [0, 1, 2].map(|at| covered[at].min(own[at]));
        }
        let cells: Vec<String> =
            met.iter().chain(&covered).map(|share| format!("{:.1}%", share * 100.0)).collect();
        println!("| {} | {} |", design.name, cells.join(" | "));
        let is_sound = met.iter().all(|share| *share <= 0.05 + slack(0.05))
            && covered.iter().all(|share| *share >= 0.93 - slack(0.93));
        missed.extend((!is_sound).then_some(design.name));
    }
    assert!(missed.is_empty(), "these designs miss a target: {missed:?}");
}
