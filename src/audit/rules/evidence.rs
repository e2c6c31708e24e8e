use crate::{
    audit::{Audit, Outcome, rules::Rule},
    dataset::flaw::Fault,
    format::{
        item::{History, Item},
        report::Finding,
    },
    generate::gold::Derived,
    support::{calendar, json, numbers, text},
    template::value,
};

pub(crate) const RULE: Rule = Rule {
    name: "evidence",
    summary: "Evidence that points nowhere, or at a record that does not hold the value.",
    doc: "Retrieval scores and evidence-only arms rest on an item's `evidence`. Each entry must name a conversation of the \
          item's context or a part of its text. Together the entries must be exactly the records of the facts that the \
          gold rule cites. Each record must state its fact's `value` if that is a text, and must not round it if it is a \
          number. In data of the LongMemEval and LoCoMo layouts, each question that has an answer must cite evidence, and \
          each id must name a session or a turn.",
    help: "generate the suite again; if the fault stays, make the wording state `fact.value`",
    find: Some(find),
    ..Rule::ERROR
};

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    if audit.dataset.has_histories {
        let kinds = [
            (Fault::UnknownEvidence, "unknown", "the evidence points nowhere"),
            (Fault::NoEvidence, "none", "no evidence is cited"),
        ];
        return Ok(audit.flawed(&kinds, "cite the sessions or turns that hold the answer"));
    }
    let generated = audit.generated()?;
    let declared = generated.suite.gold.rules.iter().any(|rule| !rule.evidence.is_empty());
    if !declared && generated.items.iter().all(|item| item.evidence.is_none()) {
        return Err("the items cite no evidence".into());
    }
    let items = generated
        .items
        .iter()
        .zip(&audit.rederived)
        .enumerate()
        .filter(|(_, (item, _))| generated.suite.perturbation(item).is_none());
    let faults = items.filter_map(|(row, (item, again))| {
        Some((row, fault(item, generated.history(item), &again.as_ref().ok()?.gold)?))
    });
    Ok(audit
        .faulty(faults, |items| format!("the evidence does not support the gold in {items}"), RULE.help)
        .into_iter()
        .collect())
}

/// Whether a text has the number rounded, and has its decimals nowhere, as "5 euros and 25 cents" and "5,25" do.
fn is_rounded(number: f64, record: &str) -> bool {
    let written = number.to_string();
    let Some((_, decimals)) = written.split_once('.') else { return false };
    let roundings = (0..decimals.len() as i32).map(|places| 10f64.powi(places));
    let roundings: Vec<f64> = roundings.map(|scale| (number * scale).round() / scale).collect();
    !record.contains(decimals.trim_start_matches('0'))
        && numbers::all(record).any(|own| roundings.contains(&own.abs()))
}

fn fault(item: &Item, history: Option<&History>, gold: &Derived) -> Option<String> {
    let (cited, leaves) = (item.evidence.as_deref().unwrap_or_default(), item.leaves());
    let record = |id: &str| {
        let conversation = history.and_then(|history| history.records.iter().find(|record| record.id == id));
        conversation
            .map(|record| record.transcript())
            .or_else(|| leaves.iter().find(|(path, _)| path == id).map(|(_, leaf)| json::flatten(leaf)))
    };
    if let Some(lost) = cited.iter().find(|id| record(id).is_none()) {
        return Some(format!("`{lost}` points nowhere"));
    }
    let derived = gold.evidence();
    if cited.len() != derived.len() || derived.iter().any(|id| !cited.contains(id)) {
        let [cited, derived] =
            [cited, &derived].map(|ids| if ids.is_empty() { "nothing".to_owned() } else { text::names(ids) });
        return Some(format!("it cites {cited}, and the facts behind the gold stand at {derived}"));
    }
    gold.support.iter().find_map(|fact| {
        let (held, at) = (value::field(fact, "value")?, value::field(fact, "at")?.as_str()?);
        // Numbers and dates can be worded in many ways.
        if let Some(number) = value::unspelled(held).as_f64() {
            return is_rounded(number.abs(), &record(at)?).then(|| format!("`{at}` rounds {number}"));
        }
        let held = held.as_str().filter(|held| calendar::parse(held).is_none())?;
        (!text::fold(&record(at)?).contains(&text::fold(held)))
            .then(|| format!("`{at}` does not hold `{held}`"))
    })
}
