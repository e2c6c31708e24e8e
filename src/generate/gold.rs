//! Deriving gold from stored facts. The generator and the gate both come here.

use indexmap::{IndexMap, IndexSet};

use crate::{
    format::item::{Forbidden, Item, letter},
    language::gold::{Gold, Query},
    suite::{Suite, split::Split},
    support::{calendar, error::Result, text},
    template::{Context, Engine, Template, Value, value},
};

#[derive(Default)]
pub(crate) struct Derived {
    pub(crate) label: Option<String>,
    pub(crate) answer: Option<String>,
    /// The supporting facts.
    pub(crate) support: Vec<Value>,
    pub(crate) forbidden: Vec<Forbidden>,
    pub(crate) tags: IndexMap<String, String>,
}

impl Derived {
    /// Makes it the gold of an item as that is shown: the right option's letter, or none where only a direction is expected.
    pub(crate) fn of_item(mut self, suite: &Suite, item: &Item) -> Result<Self> {
        if let Some(answer) = self.answer.take_if(|_| !suite.choices.is_empty()) {
            let options = item.choices().unwrap_or_default();
            let absent = || {
                let options = text::names(options.iter().filter_map(|option| option.as_str()));
                suite
                    .gold
                    .place
                    .error(format!("the answer `{answer}` is none of the options {options}"))
                    .fix("offer it under `choices`, in the same words")
            };
            self.label =
                Some(letter(options.iter().position(|option| *option == answer).ok_or_else(absent)?));
        }
        if suite.expects_direction(item) {
            (self.label, self.answer) = (None, None);
        }
        Ok(self)
    }

    /// The records at which the supporting facts stand.
    pub(crate) fn evidence(&self) -> Vec<String> {
        let records: IndexSet<&str> =
            self.support.iter().filter_map(|fact| value::field(fact, "at")?.as_str()).collect();
        records.into_iter().map(str::to_owned).collect()
    }
}

/// What gold rules may read: the constants, the facts of the history and of the item, and the queries' results.
pub(crate) fn fact_context(
    suite: &Suite,
    split: &Split,
    history: &[Value],
    own: Vec<Value>,
) -> Result<Context> {
    let mut context = split.constants.clone();
    for named in &suite.facts {
        let key = if named.is_list { "list" } else { "id" };
        let mut members = own
            .iter()
            .filter(|fact| value::field(fact, key).and_then(Value::as_str) == Some(&named.name))
            .cloned();
        context.insert_value(
            named.name.clone(),
            if named.is_list { members.collect::<Vec<_>>().into() } else { members.next().into() },
        );
    }
    context.insert_value("facts", history.iter().cloned().chain(own).collect::<Vec<_>>().into());
    run_queries(&suite.gold.queries, &suite.engine, &mut context)?;
    Ok(context)
}

pub(crate) fn run_queries(queries: &[Query], engine: &Engine, context: &mut Context) -> Result<()> {
    for query in queries {
        let result = match &query.value {
            Some(value) => engine.value(value, context)?,
            None => select(query, engine, context)?.into(),
        };
        context.insert_value(query.name.clone(), result);
    }
    Ok(())
}

fn select(query: &Query, engine: &Engine, context: &mut Context) -> Result<Vec<Value>> {
    let all = context.get("facts").cloned().unwrap_or_else(Value::none);
    let from = query.from.as_ref().map_or_else(|| Ok(all.clone()), |from| engine.list(from, context))?;
    let mut selected = Vec::new();
    for fact in from.as_array().unwrap_or_default() {
        context.insert_value("fact", fact.clone());
        if engine.holds(query.condition.as_ref(), context)? {
            selected.push(fact.clone());
        }
    }
    if let Some(link) = &query.follow {
        let mut origins = Vec::new();
        for fact in &selected {
            let origin = origin(fact, link, all.as_array().unwrap_or_default()).ok_or_else(|| {
                query
                    .place
                    .error(format!("a fact's `{link}` leads nowhere, or in a circle"))
                    .fix("make it the id of another fact")
            })?;
            if !origins.contains(origin) {
                origins.push(origin.clone());
            }
        }
        selected = origins;
    }
    if let Some(link) = &query.chain {
        let (all, mut along) = (all.as_array().unwrap_or_default(), Vec::new());
        let next = |fact: &&Value| fact_with_id(all, value::field(fact, link)?);
        for fact in &selected {
            let chain: Vec<&Value> = std::iter::successors(Some(fact), next).take(all.len() + 2).collect();
            if chain.len() > all.len() + 1 {
                return Err(query
                    .place
                    .error(format!("a fact's `{link}` leads in a circle"))
                    .fix("let the chain end"));
            }
            along.extend(chain.into_iter().cloned());
        }
        selected = along;
    }
    if let Some(link) = &query.without {
        let links = selected.iter().filter_map(|fact| value::field(fact, link));
        let named: Vec<Value> =
            links.flat_map(|ids| ids.as_array().unwrap_or(std::slice::from_ref(ids))).cloned().collect();
        let exists = |id: &Value| fact_with_id(all.as_array().unwrap_or_default(), id).is_some();
        if let Some(lost) = named.iter().find(|id| !exists(id)) {
            let message = format!("a fact's `{link}` is `{lost}`, which is the id of no fact");
            return Err(query
                .place
                .error(message)
                .fix("make it the id of another fact, or `none` where that is not stated"));
        }
        selected.retain(|fact| value::field(fact, "id").is_none_or(|id| !named.contains(id)));
    }
    if let Some(field) = &query.distinct {
        let mut seen = IndexSet::new();
        selected.retain(|fact| value::field(fact, field).is_some_and(|found| seen.insert(found.to_string())));
    }
    if let Some(field) = &query.latest {
        let dated = selected.iter().filter_map(|fact| Some((value::field(fact, field)?, fact)));
        // Text is compared letter by letter, which puts no other spelling of a date in order.
        let is_date =
            |found: &&Value| found.as_str().and_then(|text| calendar::parse(text.get(..10)?)).is_some();
        let found = || dated.clone().map(|(found, _)| found);
        if let Some(odd) =
            found().find(|found| found.as_f64().is_none()).and_then(|_| found().find(|found| !is_date(found)))
        {
            let message = format!("`latest` cannot put `{odd}` in order");
            return Err(query
                .place
                .error(message)
                .fix(format!("make every `{field}` a number, or a date such as 2025-03-31")));
        }
        selected = dated.max_by(|a, b| a.0.cmp(b.0)).map(|(_, fact)| fact.clone()).into_iter().collect();
    }
    Ok(selected)
}

fn fact_with_id<'a>(all: &'a [Value], id: &Value) -> Option<&'a Value> {
    all.iter().find(|fact| value::field(fact, "id") == Some(id))
}

/// The fact at which following `link` ends. Nothing if it leads nowhere, or in a circle.
fn origin<'a>(mut fact: &'a Value, link: &'a str, all: &'a [Value]) -> Option<&'a Value> {
    for _ in 0..=all.len() {
        let Some(id) = value::field(fact, link) else { return Some(fact) };
        fact = fact_with_id(all, id)?;
    }
    None
}

/// Applies the first rule that matches.
pub(crate) fn derive(gold: &Gold, engine: &Engine, fact_context: &Context) -> Result<Derived> {
    let elements = |list: &Template| {
        let list = engine.value(list, fact_context)?;
        Ok(list
            .as_array()
            .map_or_else(|| vec![list.clone()], <[Value]>::to_vec)
            .into_iter()
            .filter(|element| !element.is_none()))
    };
    let mut derived = Derived::default();
    for (kind, list) in &gold.forbidden {
        let listed: Result<_> = elements(list);
        for element in listed? {
            if let Ok(text) = value::text(value::field(&element, "value").unwrap_or(&element)) {
                let forbidden = Forbidden { value: text.into_owned(), kind: kind.clone() };
                derived.forbidden.extend((!derived.forbidden.contains(&forbidden)).then_some(forbidden));
            }
        }
    }
    for rule in &gold.rules {
        if engine.holds(rule.when.as_ref(), fact_context)? {
            if let Some(template) = &rule.label {
                let label = engine.text(template, fact_context)?;
                template.place.expect_among(&label, "label", &gold.labels)?;
                derived.label = Some(label);
            }
            derived.answer =
                rule.answer.as_ref().map(|answer| engine.answer(answer, fact_context)).transpose()?;
            for facts in &rule.evidence {
                derived.support.extend(elements(facts)?);
            }
            derived.tags = tags(&rule.tags, engine, fact_context)?;
            return Ok(derived);
        }
    }
    if gold.rules.is_empty() {
        return Ok(derived);
    }
    let facts = fact_context
        .get("facts")
        .map(|facts| text::clip(&value::to_json(facts).to_string(), 400))
        .unwrap_or_default();
    Err(gold
        .place
        .error("no label rule matches")
        .fix(format!("add a rule for these facts, or end with one that has no `when`: {facts}")))
}

pub(super) fn tags(
    tags: &[(String, Template)],
    engine: &Engine,
    context: &Context,
) -> Result<IndexMap<String, String>> {
    tags.iter().map(|(name, tag)| Ok((name.clone(), engine.text(tag, context)?))).collect()
}
