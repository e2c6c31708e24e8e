use rayon::prelude::*;

use crate::{
    audit::{
        Audit, Outcome, Stop,
        probe_set::{ProbeResult, ProbeSet, members},
        rules::{Rule, missing_value::lacks_label},
        target::Target,
    },
    format::report::Finding,
    protocol::{Arm, GOLD_NAMES, OPEN_NAMES, Protocol, prompt::Prompt},
    support::{error::Result, text},
};

pub(crate) const RULE: Rule = Rule {
    name: "arm-shape",
    summary: "Matched arms that differ outside their declared components, or an arm that gives the label away.",
    doc: "A contrast between two prompts isolates a change only if nothing else differs. Every arm is rendered for every \
          item, and arms listed under `matched` are compared to the byte outside the components in `vary`. Items whose \
          whole input is declared identical must also get identical prompts. An arm may read `label` or `answer` only if \
          it declares `reveals: label`, and the lexical probes run on every other arm that reads more than the input, \
          such as the facts.",
    help: "move the difference into a component named in `vary`, or declare `reveals: label` if the arm shows gold on purpose",
    find: Some(find),
    measure: Some(measure),
    ..Rule::ERROR
};

fn protocol<'a>(audit: &Audit<'a>) -> Result<&'a Protocol, Stop> {
    audit
        .dataset
        .protocol
        .as_deref()
        .filter(|protocol| !protocol.arms.is_empty())
        .ok_or_else(|| "there are no prompt arms".into())
}

fn reads_gold(arm: &Arm) -> bool {
    GOLD_NAMES.iter().any(|name| arm.names().contains(name))
}

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let (dataset, protocol) = (audit.dataset, protocol(audit)?);
    let mut findings = Vec::new();
    for arm in protocol.arms.iter().filter(|arm| !arm.reveals && reads_gold(arm)) {
        let message = format!("the arm `{}` reads the gold, and does not declare `reveals: label`", arm.name);
        findings.push(
            Finding::new(message, RULE.help, dataset.rows(), Vec::new())
                .on(&format!("arm {}", arm.name))
                .citing(&arm.place),
        );
    }
    if (0..dataset.rows()).any(|row| lacks_label(dataset, row)) && protocol.arms.iter().any(reads_gold) {
        return if findings.is_empty() {
            Err("an arm reads the gold, and a row has none".into())
        } else {
            Ok(findings)
        };
    }
    for arm in
        protocol.arms.iter().filter(|arm| !arm.reveals && !reads_gold(arm) && dataset.labels_are_answers)
    {
        findings.extend(stating_answers(audit, protocol, arm)?);
    }
    // For each row, the hash of each component of each arm.
    let fingerprint = |prompt: Prompt| {
        prompt
            .components
            .iter()
            .map(|(_, text)| xxhash_rust::xxh3::xxh3_64(text.as_bytes()))
            .collect::<Vec<_>>()
    };
    let of_row = |row| {
        protocol
            .arms
            .iter()
            .map(|arm| dataset.prompt(protocol, arm, row).map(fingerprint))
            .collect::<Result<Vec<_>>>()
    };
    let prints = (0..dataset.rows())
        .into_par_iter()
        .map(of_row)
        .collect::<Vec<_>>()
        .into_iter()
        .collect::<Result<Vec<_>>>()?;

    for matched in &protocol.matched {
        for &other in matched.arms.iter().skip(1) {
            let (first, arm) = (&protocol.arms[matched.arms[0]], &protocol.arms[other]);
            let differs = |(row, arms): (usize, &Vec<Vec<u64>>)| {
                let mut components =
                    arm.components.iter().enumerate().filter(|(_, (name, _))| !matched.vary.contains(name));
                components
                    .find(|&(at, _)| arms[matched.arms[0]][at] != arms[other][at])
                    .map(|(_, (name, _))| (row, format!("`{name}` differs")))
            };
            let message = |rows: &str| {
                format!(
                    "the arms `{}` and `{}` differ outside {} in {rows}",
                    first.name,
                    arm.name,
                    text::names(&matched.vary)
                )
            };
            findings.extend(
                audit
                    .faulty(prints.iter().enumerate().filter_map(differs), message, RULE.help)
                    .map(|finding| finding.citing(&matched.place)),
            );
        }
    }
    let Some(generated) = &dataset.generated else { return Ok(findings) };
    for same in generated.suite.invariants.same.iter().filter(|same| same.field == "input") {
        let key =
            |row: usize| (&generated.items[row].context, dataset.shown(row), audit.row_groups.groups[row]);
        let blocks = members((0..dataset.rows()).map(key));
        let differs = |first: usize, row: usize| {
            (0..protocol.arms.len())
                .find(|&arm| !protocol.arms[arm].reveals && prints[row][arm] != prints[first][arm])
        };
        let faults = blocks.iter().flat_map(|rows| {
            rows.iter().filter_map(|&row| {
                Some((row, format!("in the arm `{}`", protocol.arms[differs(rows[0], row)?].name)))
            })
        });
        let message =
            |items: &str| format!("the first prompt differs within a block of identical inputs in {items}");
        findings.extend(
            audit
                .faulty(faults, message, "let the first prompt read only the input")
                .map(|finding| finding.citing(&same.place)),
        );
    }
    Ok(findings)
}

/// No probe predicts free text, so an arm is faulted when most of its prompts add the answer to an input without it.
fn stating_answers(audit: &Audit<'_>, protocol: &Protocol, arm: &Arm) -> Result<Option<Finding>> {
    let (dataset, mut faults) = (audit.dataset, Vec::new());
    for row in 0..dataset.rows() {
        let holds = |shown: &str| {
            dataset
                .labels
                .name(row)
                .is_some_and(|answer| text::has_phrase(&text::fold(shown), &text::fold(answer)))
        };
        if holds(&dataset.prompt(protocol, arm, row)?.text()) && !holds(&dataset.shown(row)) {
            faults.push((row, dataset.labels.name(row).unwrap_or_default().to_owned()));
        }
    }
    let (is_usual, message) = (faults.len() * 2 > dataset.rows(), |rows: &str| {
        format!("the arm `{}` states the answer in {rows}", arm.name)
    });
    Ok(audit
        .faulty(faults, message, RULE.help)
        .filter(|_| is_usual)
        .map(|finding| finding.citing(&arm.place)))
}

fn measure(audit: &Audit<'_>, sample: &ProbeSet) -> Outcome<ProbeResult> {
    let protocol = protocol(audit)?;
    crate::audit::rules::needs_classes(sample)?;
    let mut measured = Vec::new();
    for arm in protocol.arms.iter().filter(|arm| !arm.reveals && !reads_gold(arm)) {
        let is_own = |name: &str| arm.slots.iter().any(|slot| slot.name == name);
        if arm.names().iter().all(|name| OPEN_NAMES.contains(name) || is_own(name)) {
            continue;
        }
        let prompts = sample
            .rows
            .iter()
            .map(|&row| audit.dataset.prompt(protocol, arm, row))
            .collect::<Result<Vec<_>>>()?;
        // Components that never change would only dilute the rest.
        let varying: Vec<usize> = (0..arm.components.len())
            .filter(|&at| prompts.iter().any(|prompt| prompt.components[at] != prompts[0].components[at]))
            .collect();
        let texts: Vec<String> = prompts
            .iter()
            .map(|prompt| {
                varying.iter().map(|&at| prompt.components[at].1.as_str()).collect::<Vec<_>>().join(" ")
            })
            .collect();
        measured.extend(Target::own(sample).lexical_on(
            &format!("arm {}", arm.name),
            &texts,
            &format!("the prompt of the arm `{}`", arm.name),
        ));
    }
    Ok(measured)
}
