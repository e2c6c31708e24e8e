//! The gate's report as a page.

use indexmap::{IndexMap, IndexSet};

use crate::{
    audit::rules::floor,
    dataset::Dataset,
    format::{
        item,
        report::{Cue, Finding, Level, Location, Probe, Report},
    },
    ops::check::Checked,
    report::{
        check,
        grid::Tone,
        html::{Axis, Head, Html, cells, element, entry, list, matrix, page, prose, section, table, tag},
        marks,
    },
    support::text,
};

/// The most that a page shows of each, so that it stays small whatever the data.
const MOST_FINDINGS: usize = 300;
const MOST_PROBES: usize = 1500;
const MOST_SPLITS: usize = 40;
const MOST_MATRICES: usize = 6;
const MOST_VARIANTS: usize = 8;
const MOST_CHARACTERS: usize = 1200;

pub(crate) fn render(checked: &Checked) -> String {
    let Checked { report, dataset, title, .. } = checked;
    let facts = [check::size(report, dataset.generated.is_some())]
        .into_iter()
        .chain(report.assumed.iter().map(|note| format!("Assumed: {note}")));
    let (tone, verdict) = if report.passed() { (Tone::Good, "Pass") } else { (Tone::Error, "Fail") };
    let head = Head {
        command: "check",
        title,
        tone,
        verdict,
        sentence: &check::verdict(report),
        facts: facts.collect(),
    };
    let rules: IndexSet<&str> = report
        .findings
        .iter()
        .map(|finding| finding.rule.as_str())
        .chain(report.probes.iter().map(|probe| probe.rule.as_str()))
        .collect();
    let skipped = report
        .skipped
        .iter()
        .map(|each| entry("tr", "", &each.rule, cells([each.rule.as_str().into(), prose(&each.reason)])));
    let limits = &report.gate.thresholds;
    let lead = format!(
        "Each probe is a shallow model, scored on rows that it was not trained on. Skill is 0 at chance and 1 when every row is right; the bar is its \
         95% interval. A skill of {:.2} is a warning and one of {:.2} is the limit, if it is significant after the correction for all the probes; p is before it. A pass means that these probes found nothing, not that no shortcut exists.",
        limits.warning, limits.error
    );
    let more = report
        .findings
        .len()
        .checked_sub(MOST_FINDINGS + 1)
        .map(|more| format!("The JSON report has {} more.", more + 1));
    let findings = |are_errors: bool| {
        report
            .findings
            .iter()
            .take(MOST_FINDINGS)
            .filter(|each| (each.level == Level::Error) == are_errors)
            .map(finding)
            .collect()
    };
    let body = html![
        section("Errors", "", findings(true)),
        section("Probes", &lead, probes(report)),
        section(
            "Floor",
            "What a shallow model scores on the whole input. It never fails the gate. Only a higher score shows anything beyond it.",
            floors(report)
        ),
        section("Warnings and notes", &more.unwrap_or_default(), findings(false)),
        section("Class balance", "", balance(report)),
        section(
            "Confusion matrices",
            "The strongest probes. Rows are the gold, and columns what the probe answered.",
            confusion(report)
        ),
        section(
            "Variants side by side",
            "Rows of one family or group. What differs between them is marked.",
            checked.examples.iter().map(|rows| family(dataset, rows)).collect()
        ),
        section(
            "Skipped rules",
            "These rules could not run. They have not passed.",
            table("", [], skipped.collect())
        ),
    ];
    page(&head, ("rule", rules.into_iter().collect()), body)
}

fn marked(runs: Vec<(bool, &str)>) -> Html {
    runs.into_iter()
        .map(|(is_marked, run)| if is_marked { tag("mark", "", run) } else { run.into() })
        .collect()
}

fn finding(finding: &Finding) -> Html {
    let cue = |cue: &Cue| {
        let figures =
            [text::clip(&cue.label, 40), text::number(cue.rows), format!("{:.0}%", cue.productivity * 100.0)]
                .map(Html::from);
        let source = cue.source.as_ref().map(|source| {
            let whole = check::place(source);
            element("span", &[("class", "place"), ("title", &whole)], whole.rsplit('/').next())
        });
        tag(
            "tr",
            "",
            cells([tag("mark", "", text::clip(&cue.phrase, 60))].into_iter().chain(figures).chain(source)),
        )
    };
    let has_sources = finding.cues.iter().any(|cue| cue.source.is_some());
    let head = ["cue", "points to", "rows", "holds in"]
        .into_iter()
        .chain(has_sources.then_some("written at"))
        .map(Html::from);
    let phrases: Vec<&str> = finding.cues.iter().flat_map(|cue| [cue.phrase.as_str(), &cue.token]).collect();
    let is_row = |location: &&Location| !location.file.ends_with(".yaml");
    let (rows, lines): (Vec<_>, Vec<_>) = check::examples(finding).partition(is_row);
    let rows = lines
        .into_iter()
        .chain(rows.into_iter().take(if finding.level == Level::Error { 6 } else { 4 }))
        .map(|location| {
            let place = tag("span", "place", check::place(location) + &check::about(location));
            tag("li", "", html![place, marked(marks::phrases(&location.text, &phrases))])
        });
    let view =
        [Some(&finding.view).filter(|view| *view != crate::format::report::ALL), finding.subset.as_ref()];
    let view: String =
        view.into_iter().flatten().map(|part| format!(" · {}", text::clip(part, 60))).collect();
    let (word, advice) =
        finding.waived.as_ref().map_or(("Fix: ", &finding.help), |reason| ("Waived: ", reason));
    let inside = html![
        tag(
            "h3",
            "",
            html![
                tag("span", "level", finding.level.name()),
                finding.rule.as_str(),
                tag("span", "faint", view)
            ]
        ),
        tag("p", "", prose(&crate::support::english::capital(&finding.message))),
        table("cues", head, finding.cues.iter().map(cue).collect()),
        tag("ul", "rows", rows.collect::<Html>()),
        tag("p", "", html![tag("strong", "", word), prose(advice)]),
    ];
    entry("article", &format!("card {}", finding.level.name()), &finding.rule, inside)
}

fn probes(report: &Report) -> Html {
    let (limits, shown) = (&report.gate.thresholds, || check::telling(report).flatten().take(MOST_PROBES));
    let range = shown().fold([-0.15, limits.error + 0.1], |[low, high], probe| {
        [probe.interval[0].min(low), probe.interval[1].max(high)]
    });
    let axis = Axis {
        range: [range[0].max(-0.6) - 0.02, range[1] + 0.02],
        marks: vec![(0.0, ""), (limits.warning, "warn"), (limits.error, "limit")],
    };
    let mut last = None;
    let row = |probe: &Probe| {
        let view = check::view(probe);
        let is_more =
            last.replace((probe.rule.clone(), view.clone())) == Some((probe.rule.clone(), view.clone()));
        let least = |level| if level == Level::Error { limits.error } else { limits.warning };
        let level = check::level_of(report, probe)
            .filter(|&level| probe.skill >= least(level))
            .map_or("", |level| level.name());
        let p_value =
            if probe.p_value < 0.001 { "<0.001".to_owned() } else { format!("{:.3}", probe.p_value) };
        let texts = [
            probe.rule.clone(),
            view,
            probe.model.clone(),
            format!("{:.2}", probe.balanced_accuracy),
            format!("{:.2}", probe.chance),
        ];
        let figures = [
            axis.plot(probe.skill, probe.interval),
            format!("{:.2}", probe.skill + 0.0).replace("-0.00", "0.00").into(),
            p_value.into(),
        ];
        entry(
            "tr",
            &format!("{level}{}", if is_more { " more" } else { "" }),
            &probe.rule,
            cells(texts.map(Html::from).into_iter().chain(figures)),
        )
    };
    let legend = axis.legend([(0.0, "chance".to_owned()), (limits.error, "limit".to_owned())]);
    let head = ["rule", "sees", "probe", "score", "chance"].map(Html::from).into_iter().chain([
        legend,
        "skill".into(),
        "p".into(),
    ]);
    table("probes", head, shown().map(row).collect())
}

fn floors(report: &Report) -> Html {
    let floors =
        report.probes.iter().filter(|probe| probe.rule == floor::RULE.name && probe.subset.is_none());
    let row = |probe: &Probe| {
        let texts =
            [probe.model.clone(), format!("{:.2}", probe.balanced_accuracy), format!("{:.2}", probe.chance)];
        entry("tr", "", &probe.rule, cells(texts.map(Html::from)))
    };
    table("", ["probe", "score", "chance"].map(Html::from), floors.map(row).collect())
}

fn balance(report: &Report) -> Html {
    let colour = |at: usize| format!("--class:{at}");
    let rows = report.splits.iter().take(MOST_SPLITS).map(|(name, counts)| {
        let parts = counts.labels.iter().enumerate().filter(|(_, (_, count))| **count > 0).take(200).map(
            |(at, (label, &count))| {
                let share = count as f64 * 100.0 / counts.rows as f64;
                let (style, about) = (
                    format!("{};flex-grow:{count}", colour(at)),
                    format!("{}: {}", text::clip(label, 60), text::number(count)),
                );
                element(
                    "span",
                    &[("style", &style), ("title", &about)],
                    (share >= 12.0).then(|| format!("{share:.0}%")),
                )
            },
        );
        tag(
            "tr",
            "",
            cells([
                text::clip(name, 40).into(),
                text::number(counts.rows).into(),
                tag("div", "bar", parts.collect::<Html>()),
            ]),
        )
    });
    let Some(labels) =
        report.splits.values().map(|counts| &counts.labels).next().filter(|labels| !labels.is_empty())
    else {
        return Html::default();
    };
    let key = labels.keys().enumerate().map(|(at, label)| {
        tag("span", "", html![element("i", &[("style", &colour(at))], ""), text::clip(label, 40)])
    });
    let key = if labels.len() <= 12 { key.collect() } else { Html::from(text::count(labels.len(), "class")) };
    entry(
        "div",
        "",
        "class-balance",
        html![
            table("balance", ["split", "rows", "classes"].map(Html::from), rows.collect()),
            tag("p", "key", key)
        ],
    )
}

fn confusion(report: &Report) -> Html {
    let best = check::telling(report).filter_map(|models| {
        models.iter().filter(|probe| !probe.confusion.is_empty()).max_by(|a, b| a.skill.total_cmp(&b.skill))
    });
    let mut best: Vec<&Probe> = best.collect();
    best.sort_by(|a, b| b.skill.total_cmp(&a.skill));
    let flagged = best.iter().filter(|probe| check::level_of(report, probe).is_some()).count();
    let figures: Html = best
        .iter()
        .take(flagged.clamp(3, MOST_MATRICES))
        .map(|probe| {
            let rows: Vec<(&str, Vec<f64>)> =
                probe.confusion.iter().map(|(gold, counts)| (gold.as_str(), counts.clone())).collect();
            let caption = html![
                tag("strong", "", probe.rule.as_str()),
                format!(" · {} · {}", check::view(probe), probe.model)
            ];
            entry(
                "figure",
                "",
                &probe.rule,
                matrix(caption, &rows.iter().map(|(gold, _)| *gold).collect::<Vec<_>>(), &rows),
            )
        })
        .collect();
    Html::from((!best.is_empty()).then(|| tag("div", "tiles", figures)))
}

/// A row's fields as text, and for a question about a history, its evidence.
fn fields(dataset: &Dataset, row: usize) -> IndexMap<String, String> {
    let item = dataset.item(row);
    let own = item
        .input
        .iter()
        .map(|(name, value)| (name.clone(), value))
        .chain(item.hidden.iter().flatten().map(|(name, value)| (format!("hidden: {name}"), value)));
    let cited = dataset.history(row).map(|history| {
        item::transcript(
            history.records.iter().filter(|record| item.evidence.iter().flatten().any(|id| *id == record.id)),
        )
    });
    let texts = own
        .map(|(name, value)| (crate::protocol::prompt::laid_out(&name, value), name))
        .chain(cited.map(|text| (text, "evidence".to_owned())));
    let cut = |text: String| {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            text.chars().take(MOST_CHARACTERS).chain(['…']).collect()
        } else {
            text
        }
    };
    texts.take(12).map(|(text, name)| (name, cut(text))).collect()
}

fn family(dataset: &Dataset, rows: &[usize]) -> Html {
    let alike: Vec<usize> =
        rows.iter().copied().take(1000).filter(|&row| dataset.shown(row) == dataset.shown(rows[0])).collect();
    let rows = if rows.len() > MOST_VARIANTS && alike.len() > 1 { &alike } else { rows };
    let rows = &rows[..rows.len().min(MOST_VARIANTS)];
    let all: Vec<_> = rows.iter().map(|&row| fields(dataset, row)).collect();
    let is_shared = |name: &String| all.iter().all(|other| other.get(name) == all[0].get(name));
    let described = |own: &IndexMap<String, String>, shared: bool| {
        let parts = own.iter().filter(|(name, _)| is_shared(name) == shared).map(|(name, text)| {
            let others = all.iter().map(|other| other.get(name).map_or("", String::as_str));
            html![
                tag("dt", "", text::clip(name, 60)),
                tag("dd", "", marked(marks::differences(text, others)))
            ]
        });
        tag("dl", "", parts.collect::<Html>())
    };
    let variants = rows.iter().zip(&all).map(|(&row, own)| {
        let item = dataset.item(row);
        let gold: Vec<String> =
            item.label.iter().chain(&item.answer).map(|gold| text::clip(gold, 60)).collect();
        tag(
            "div",
            "",
            html![
                tag("strong", "", gold.join(": ")),
                " ",
                tag("span", "faint", text::clip(&item.variant(), 60)),
                described(own, false)
            ],
        )
    });
    let places = list(
        "facts",
        [rows.iter().map(|&row| text::clip(&dataset.item(row).id, 40)).collect::<Vec<_>>().join(", ")],
    );
    entry(
        "article",
        "card",
        "",
        html![described(&all[0], true), tag("div", "variants", variants.collect::<Html>()), places],
    )
}
