//! Seeded rows in the shapes of published benchmarks, and what their reports are asked.

use serde_json::{Value, json};

use crate::{
    sandbox::{Sandbox, list, text},
    synthetic::Dice,
};

pub(crate) const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

/// `count` rows, each from its number and the dice.
pub(crate) fn rows(count: usize, mut row: impl FnMut(usize, &mut Dice) -> Value) -> Vec<Value> {
    let mut dice = Dice::new(count as u64);
    (0..count).map(|at| row(at, &mut dice)).collect()
}

/// Clean questions with four options, and the index of the right one.
pub(crate) fn questions(count: usize) -> Vec<Value> {
    rows(count, |_, dice| {
        let choices = LETTERS.map(|letter| format!("{} {}", dice.text(3), dice.text(letter.len())));
        json!({"question": dice.text(9), "choices": choices, "answer": dice.below(4)})
    })
}

pub(crate) fn right(question: &Value) -> usize {
    question["answer"].as_u64().unwrap() as usize
}

pub(crate) fn check(rows: &[Value], flags: &str) -> Value {
    Sandbox::new().write_rows("data.jsonl", rows).json(&format!("check data.jsonl {flags}"))
}

/// Each finding as "level code count", but for the warning that a set is small.
pub(crate) fn found(report: &Value) -> Vec<String> {
    let findings = list(&report["findings"])
        .iter()
        .filter(|finding| finding["rule"] != "low-power" || finding["level"] == "error");
    findings
        .map(|finding| format!("{} {} {}", text(&finding["level"]), text(&finding["code"]), finding["count"]))
        .collect()
}

/// Asserts a report's task and number of rows, and that it has these findings and no others.
#[track_caller]
pub(crate) fn is(report: &Value, task: &str, rows: usize, findings: &[&str]) {
    assert_eq!((text(&report["task"]), &report["rows"]), (task, &json!(rows)), "{:#}", report["assumed"]);
    assert_eq!(found(report), findings, "{:#}", report["findings"]);
}
