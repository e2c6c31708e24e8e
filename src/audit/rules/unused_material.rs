use foldhash::HashSet;

use crate::{
    audit::{Audit, Outcome, context::MOST_LOCATIONS, rules::Rule},
    format::report::Finding,
    generate::Generator,
    support::text,
};

pub(crate) const RULE: Rule = Rule {
    name: "unused-material",
    summary: "Rows of a pool, or wordings, that no item uses.",
    doc: "A row or a wording that was added to a suite may never be drawn, so that the benchmark is narrower than its \
          files suggest. The rule checks the wordings of facts, and every shared pool that a slot names in its `from`. It \
          does not run while a split is sealed, since that split may use them.",
    help: "make more families, check its `where` or `when`, or remove it; format 2 deals every row before any comes again",
    find: Some(find),
    ..Rule::WARNING
};

fn find(audit: &Audit<'_>) -> Outcome<Finding> {
    let generated = audit.generated()?;
    let suite = &generated.suite;
    if !audit.dataset.sealed.is_empty() || !generated.secrets.is_empty() {
        return Err("a split is sealed".into());
    }
    let mut generator = Generator::new(suite, &generated.secrets);
    generator.note_draws();
    generator.for_each(usize::MAX, drop)?;
    let of_pools = generator.undrawn().into_iter().map(|(pool, place, rows)| {
        let message =
            format!("no item uses {} of `{pool}`, such as {}", text::count(rows.len(), "row"), rows[0]);
        Finding::new(message, RULE.help, rows.len(), vec![place.into()]).of_kind("row").on(pool)
    });

    let in_histories = generated.histories.values().flat_map(|(history, _)| &history.facts);
    let facts = generated.items.iter().flat_map(|item| &item.meta.facts).chain(in_histories);
    let used: HashSet<&str> = facts.filter_map(|fact| fact.text("wording")).collect();
    // Filler leaves no facts behind.
    let is_filler = |set: &str| {
        suite
            .filler
            .iter()
            .flat_map(|filler| &filler.sentence.say)
            .any(|say| say.as_constant().is_none_or(|own| own.as_str() == Some(set)))
    };
    let sets = suite
        .splits_in(suite.additions.len())
        .iter()
        .flat_map(|split| &split.wordings)
        .filter(|(set, _)| !is_filler(set));
    let unused: indexmap::IndexMap<&String, _> = sets
        .flat_map(|(_, set)| set.iter())
        .filter(|own| !used.contains(own.id.as_str()))
        .map(|own| (&own.id, &own.text.place))
        .collect();
    let of_wordings = unused.first().map(|(id, _)| {
        let message = format!("no item uses {}, such as `{id}`", text::count(unused.len(), "wording"));
        Finding::new(
            message,
            RULE.help,
            unused.len(),
            unused.values().take(MOST_LOCATIONS).map(|&place| place.into()).collect(),
        )
        .of_kind("wording")
    });
    Ok(of_pools.chain(of_wordings).collect())
}
