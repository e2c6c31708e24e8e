//! The gate's report as JUnit XML: a test case for each rule, which fails if the rule gave an error.

use std::fmt::Write;

use indexmap::IndexSet;

use crate::{
    format::report::{Finding, Level},
    ops::check::Checked,
    report::check,
    support::text::xml,
};

fn described(findings: &[&Finding]) -> String {
    let lines = findings.iter().flat_map(|finding| {
        let places = finding.locations.iter().take(check::MOST_PLACES).map(|location| {
            format!("  {}{} {}", check::place(location), check::about(location), location.text)
        });
        let advice = finding
            .waived
            .as_ref()
            .map_or_else(|| format!("  help: {}", finding.help), |reason| format!("  waived: {reason}"));
        [format!("{}: {}", finding.level.name(), finding.message)].into_iter().chain(places).chain([advice])
    });
    xml(&lines.collect::<Vec<_>>().join("\n"))
}

pub(crate) fn render(checked: &Checked) -> String {
    let (report, title, mut cases) = (&checked.report, xml(&checked.title), String::new());
    let rules: IndexSet<&String> =
        report.rules.iter().chain(report.findings.iter().map(|finding| &finding.rule)).collect();
    let mut case = |rule: &str, inside: String| {
        _ = writeln!(cases, "    <testcase classname=\"{title}\" name=\"{rule}\">{inside}</testcase>")
    };
    let mut failures = 0;
    for rule in &rules {
        let (errors, others): (Vec<&Finding>, Vec<&Finding>) = report
            .findings
            .iter()
            .filter(|finding| finding.rule == **rule)
            .partition(|finding| finding.level == Level::Error);
        let failure = errors.first().map(|first| {
            format!(
                "<failure type=\"{rule}\" message=\"{}\">{}</failure>",
                xml(&first.message),
                described(&errors)
            )
        });
        failures += usize::from(failure.is_some());
        case(
            rule,
            failure
                .into_iter()
                .chain(
                    (!others.is_empty()).then(|| format!("<system-out>{}</system-out>", described(&others))),
                )
                .collect(),
        );
    }
    let skipped: Vec<_> = report.skipped.iter().filter(|each| !rules.contains(&each.rule)).collect();
    skipped.iter().for_each(|each| case(&each.rule, format!("<skipped message=\"{}\"/>", xml(&each.reason))));
    let counts = format!("tests=\"{}\" failures=\"{failures}\" errors=\"0\"", rules.len() + skipped.len());
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"benchseal\" {counts}>\n  \
         <testsuite name=\"{title}\" {counts} skipped=\"{}\">\n{cases}  </testsuite>\n</testsuites>\n",
        skipped.len()
    )
}
