//! The gate's report as Markdown, for a pull request or a job's summary.

use crate::{
    format::report::Finding,
    ops::check::Checked,
    report::check,
    support::{
        english,
        text::{self, markdown},
    },
};

/// The most findings, and the most examples of each. A comment on a pull request holds 65,536 characters.
const MOST_FINDINGS: usize = 25;
const MOST_EXAMPLES: usize = 4;

/// One of the project's sentences. What stands between backticks stays code, where Markdown acts on nothing.
fn prose(sentence: &str) -> String {
    let sentence = text::squeeze(&text::printable(sentence));
    let is_plain = |code: &str| {
        !code.is_empty() && code.chars().all(|letter| letter.is_alphanumeric() || " _-.=,".contains(letter))
    };
    if sentence.matches('`').count() % 2 == 1 || !sentence.split('`').skip(1).step_by(2).all(is_plain) {
        return markdown(&sentence);
    }
    let part = |(at, part): (usize, &str)| match at % 2 {
        1 => format!("`{part}`"),
        _ => part.split(' ').map(markdown).collect::<Vec<_>>().join(" "),
    };
    sentence.split('`').enumerate().map(part).collect()
}

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Option<String> {
    let rows: String =
        rows.map(|cells| format!("\n| {} |", cells.map(|cell| markdown(&cell)).join(" | "))).collect();
    (!rows.is_empty()).then(|| format!("| {} |\n|{}{rows}", head.join(" | "), "---|".repeat(N)))
}

fn finding(finding: &Finding) -> impl Iterator<Item = String> {
    let cues = finding.cues.iter().map(|cue| {
        let source =
            cue.source.as_ref().map(|source| format!(", from {}", check::place(source))).unwrap_or_default();
        [
            format!("\"{}\"{source}", text::clip(&cue.phrase, 60)),
            text::clip(&cue.label, 40),
            text::number(cue.rows),
            format!("{:.0}%", cue.productivity * 100.0),
        ]
    });
    let examples = check::examples(finding).take(MOST_EXAMPLES);
    let examples: Vec<String> = examples
        .map(|each| {
            format!(
                "- At {}",
                markdown(&format!(
                    "{}{} {}",
                    check::place(each),
                    check::about(each),
                    text::clip(&each.text, 160)
                ))
            )
        })
        .collect();
    let advice = finding.waived.as_ref().map_or_else(
        || format!("**Fix:** {}.", prose(&finding.help)),
        |reason| format!("**Waived:** {}", markdown(reason)),
    );
    let head = format!(
        "### {}: {}\n\n{}.",
        english::capital(finding.level.name()),
        finding.rule,
        prose(&english::capital(&finding.message))
    );
    [
        Some(head),
        table(["Cue", "Points to", "Rows", "Holds in"], cues),
        (!examples.is_empty()).then(|| examples.join("\n")),
        Some(advice),
    ]
    .into_iter()
    .flatten()
}

pub(crate) fn render(checked: &Checked) -> String {
    let Checked { report, dataset, title, .. } = checked;
    let mut parts = vec![
        format!("## {}: {}", if report.passed() { "Pass" } else { "Fail" }, markdown(title)),
        format!(
            "{}, on {}.",
            english::capital(&check::verdict(report)),
            check::size(report, dataset.generated.is_some())
        ),
    ];
    parts.extend(report.assumed.iter().map(|note| format!("Assumed: {}.", prose(note))));
    parts.extend(report.findings.iter().take(MOST_FINDINGS).flat_map(finding));
    parts.extend(
        report
            .findings
            .len()
            .checked_sub(MOST_FINDINGS + 1)
            .map(|more| format!("The JSON report has {}.", text::count(more + 1, "more finding"))),
    );
    let best = check::telling(report)
        .take(60)
        .filter_map(|models| models.iter().rev().max_by(|a, b| a.skill.total_cmp(&b.skill)))
        .map(|probe| {
            let skill = format!("{:.2} ({:.2} to {:.2})", probe.skill, probe.interval[0], probe.interval[1]);
            [
                probe.rule.clone(),
                check::view(probe),
                probe.model.clone(),
                format!("{:.2}", probe.balanced_accuracy),
                format!("{:.2}", probe.chance),
                skill,
            ]
        });
    parts.extend(
        table(["Rule", "Sees", "Best probe", "Score", "Chance", "Skill"], best)
            .map(|table| format!("### Probes\n\n{table}")),
    );
    let skipped: Vec<&str> = report.skipped.iter().map(|each| each.rule.as_str()).collect();
    parts.extend(
        (!skipped.is_empty()).then(|| format!("Skipped, and so not passed: {}.", skipped.join(", "))),
    );
    parts.join("\n\n") + "\n"
}
