//! The gate's report, for people.

use indexmap::IndexMap;

use crate::{
    format::report::{Finding, Level, Location, Probe, Report, SplitCounts},
    ops::check::Checked,
    report::terminal::{BOLD, CYAN, DIM, GREEN, PLAIN, Page, RED, YELLOW},
    support::text,
};

impl Checked {
    /// The file that stands for the whole dataset.
    pub(super) fn home(&self) -> String {
        let suite = self.dataset.generated.as_ref().map(|generated| &generated.suite.gate_place.source.name);
        suite.or(self.dataset.files.first()).unwrap_or(&self.title).clone()
    }
}

/// "160 items in 40 families".
pub(crate) fn size(report: &Report, is_suite: bool) -> String {
    let (row, group) = if is_suite { ("item", "family") } else { ("row", "group") };
    format!("{} in {}", text::count(report.rows, row), text::count(report.groups, group))
}

/// The verdict, in one sentence.
pub(crate) fn verdict(report: &Report) -> String {
    let counts =
        [Level::Error, Level::Warning, Level::Note].into_iter().filter(|&level| report.count(level) > 0);
    let counts: Vec<String> = counts.map(|level| text::count(report.count(level), level.name())).collect();
    let (rules, probes) =
        (text::count(report.rules.len(), "rule"), text::count(report.probes.len(), "probe"));
    let remarks = if counts.is_empty() {
        String::new()
    } else {
        format!(" that fails the gate; {}", crate::support::english::list(&counts, "and"))
    };
    let is_weak =
        report.findings.iter().any(|finding| finding.rule == crate::audit::rules::low_power::RULE.name);
    match report.passed() {
        true if report.probes.is_empty() => format!("{rules} ran and found nothing{remarks}; no probe ran"),
        true if is_weak => format!(
            "these probes found nothing, but had too few rows to be sure; {} ({rules}, {probes})",
            crate::support::english::list(&counts, "and")
        ),
        true => format!("these probes found nothing{remarks} ({rules}, {probes})"),
        false => format!("{} ({rules}, {probes})", crate::support::english::list(&counts, "and")),
    }
}

/// The probes of each rule and view together. Other columns and subsets can be many, and are left out where they tell nothing.
pub(super) fn telling(report: &Report) -> impl Iterator<Item = &[Probe]> {
    let views = report.probes.chunk_by(|a, b| (&a.rule, &a.view, &a.subset) == (&b.rule, &b.view, &b.subset));
    views.filter(|models| {
        (models[0].subset.is_none() && models[0].rule != crate::audit::rules::label_in_metadata::RULE.name)
            || level_of(report, &models[0]).is_some()
    })
}

/// What a probe saw, and inside which subset.
pub(super) fn view(probe: &Probe) -> String {
    probe
        .subset
        .iter()
        .fold(text::clip(&probe.view, 40), |view, subset| format!("{view} ({})", text::clip(subset, 40)))
}

/// A finding's locations, but for those that its cues already give.
pub(super) fn examples(finding: &Finding) -> impl Iterator<Item = &Location> {
    finding
        .locations
        .iter()
        .filter(|location| finding.cues.iter().all(|cue| cue.source.as_ref() != Some(location)))
}

/// The level of the finding that a probe led to.
pub(crate) fn level_of(report: &Report, probe: &Probe) -> Option<Level> {
    let own = |finding: &&Finding| {
        finding.skill.is_some()
            && (&finding.rule, &finding.view, &finding.subset) == (&probe.rule, &probe.view, &probe.subset)
    };
    report.findings.iter().find(own).map(|finding| finding.level)
}

fn style(level: Level) -> anstyle::Style {
    match level {
        Level::Error => RED,
        Level::Warning => YELLOW,
        Level::Note => CYAN,
    }
}

pub(super) fn assumptions(page: &mut Page, assumed: &[String]) {
    for assumption in assumed {
        page.line(DIM, format!("assumed: {assumption}"));
    }
}

/// Each class with its rows or, where there are many, their number.
pub(super) fn classes(counts: &IndexMap<String, usize>) -> String {
    let labels: Vec<String> = counts
        .iter()
        .map(|(label, count)| format!("{} {}", text::clip(label, 30), text::number(*count)))
        .collect();
    if labels.len() > 6 { text::count(labels.len(), "class") } else { labels.join(", ") }
}

pub(crate) fn human(page: &mut Page, report: &Report, title: &str, is_suite: bool) {
    assumptions(page, &report.assumed);
    page.add(BOLD, title).line(PLAIN, format!(": {}", size(report, is_suite)));
    let split = |(name, counts): (&String, &SplitCounts)| {
        (PLAIN, vec![text::clip(name, 30), text::number(counts.rows), classes(&counts.labels)])
    };
    page.table(2, &report.splits.iter().take(12).map(split).collect::<Vec<_>>()).gap();

    let mut rows = vec![(DIM, ["probe", "sees", "chance", "balanced accuracy"].map(str::to_owned).to_vec())];
    for models in telling(report) {
        let scores: Vec<String> =
            models.iter().map(|probe| format!("{} {:.2}", probe.model, probe.balanced_accuracy)).collect();
        let first = &models[0];
        rows.push((
            level_of(report, first).map_or(PLAIN, style),
            vec![first.rule.clone(), view(first), format!("{:.2}", first.chance), scores.join("  ")],
        ));
    }
    if rows.len() > 1 {
        page.table(2, &rows).gap();
    }
    for (at, each) in report.findings.iter().enumerate() {
        let phrases =
            |finding: &Finding| finding.cues.iter().map(|cue| cue.phrase.clone()).collect::<Vec<_>>();
        finding(
            page,
            each,
            !each.cues.is_empty()
                && report.findings[..at].iter().any(|earlier| phrases(earlier) == phrases(each)),
        );
    }
    if !report.skipped.is_empty() {
        let names: Vec<&str> = report.skipped.iter().map(|skipped| skipped.rule.as_str()).collect();
        for line in crate::report::terminal::wrap(
            &format!("skipped: {}", names.join(", ")),
            crate::report::terminal::WIDTH,
        ) {
            page.line(DIM, line);
        }
    }
    let (style, word) = if report.passed() { (GREEN, "pass") } else { (RED, "fail") };
    page.add(style, word).line(PLAIN, format!(": {}", verdict(report)));
}

pub(crate) fn place(location: &Location) -> String {
    format!("{}:{}", location.file, location.line)
}

/// " (id, family 3, label)", for a row.
pub(crate) fn about(location: &Location) -> String {
    let parts = [
        location.item.clone(),
        location.family.map(|number| format!("family {number}")),
        location.label.clone(),
    ];
    let parts: Vec<String> = parts.iter().flatten().map(|part| text::clip(part, 40)).collect();
    if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
}

/// A finding whose cues `repeat` an earlier one's is shown without their table and rows.
pub(super) fn finding(page: &mut Page, finding: &Finding, repeat: bool) {
    page.add(style(finding.level), format!("{}[{}]", finding.level.name(), finding.rule))
        .line(BOLD, format!(": {}", finding.message));
    let cue = |cue: &crate::format::report::Cue| {
        let share = format!(
            "{} in {:.0}% of {}",
            text::clip(&cue.label, 30),
            cue.productivity * 100.0,
            text::count(cue.rows, "row")
        );
        (
            PLAIN,
            vec![
                format!("\"{}\"", text::clip(&cue.phrase, 50)),
                share,
                cue.source.as_ref().map(place).unwrap_or_default(),
            ],
        )
    };
    page.table(4, &finding.cues.iter().filter(|_| !repeat).map(cue).collect::<Vec<_>>());
    let others: Vec<&Location> = examples(finding).collect();
    // A finding ends with the line of the suite that it concerns, which must not be cut.
    let shown = if finding.cues.is_empty() { 4 } else { 2 * usize::from(!repeat) };
    for location in others
        .iter()
        .enumerate()
        .filter(|&(at, location)| {
            at < shown || location.file != others[0].file && location.file.ends_with(".yaml")
        })
        .map(|(_, location)| location)
    {
        page.add(CYAN, "  --> ")
            .add(PLAIN, place(location) + &about(location))
            .line(DIM, format!(" {}", text::clip(&location.text, 120)).trim_end());
    }
    match &finding.waived {
        Some(reason) => page.add(BOLD, "  waived: ").line(PLAIN, text::squeeze(reason)),
        None => page.add(BOLD, "  help: ").line(PLAIN, &finding.help),
    };
    page.gap();
}
