//! Queries and gold rules, checked and compiled.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use crate::{
    language::{Label, reader::Reader, spec},
    support::{
        error::Result,
        yaml::{At, Form, Place},
    },
    template::{Fields, Scope, Template},
};

/// Queries, and ordered rules over them.
pub(crate) struct Gold {
    pub(crate) queries: Vec<Query>,
    pub(crate) rules: Vec<GoldRule>,
    pub(crate) forbidden: Vec<(String, Template)>,
    /// The labels that a rule may give.
    pub(crate) labels: Vec<String>,
    pub(crate) place: Place,
}

pub(crate) struct Query {
    pub(crate) name: String,
    pub(crate) from: Option<Template>,
    pub(crate) condition: Option<Template>,
    pub(crate) follow: Option<String>,
    pub(crate) chain: Option<String>,
    pub(crate) value: Option<Template>,
    pub(crate) without: Option<String>,
    pub(crate) distinct: Option<String>,
    pub(crate) latest: Option<String>,
    pub(crate) place: Place,
}

pub(crate) struct GoldRule {
    pub(crate) when: Option<Template>,
    pub(crate) label: Option<Template>,
    pub(crate) answer: Option<Template>,
    pub(crate) evidence: Vec<Template>,
    pub(crate) tags: Vec<(String, Template)>,
}

impl Gold {
    /// The fields of facts on which the gold depends.
    pub(crate) fn fields(&self) -> BTreeSet<&str> {
        let conditions = self.queries.iter().flat_map(|query| query.condition.iter().chain(&query.value));
        let templates = conditions.chain(
            self.rules.iter().flat_map(|rule| rule.when.iter().chain(&rule.answer).chain(&rule.label)),
        );
        let named = self.queries.iter().flat_map(|query| query.distinct.iter().chain(&query.latest));
        templates.flat_map(Template::fields).chain(named.map(String::as_str)).collect()
    }
}

impl Reader {
    /// Compiles queries in order, declaring each in `scope`.
    pub(crate) fn queries(
        &mut self,
        queries: &IndexMap<String, At<Form<crate::support::yaml::Never, spec::Query>>>,
        fields: &Fields,
        scope: &mut Scope,
    ) -> Result<Vec<Query>> {
        let mut compiled = Vec::new();
        for (name, written) in queries {
            let place = self.source.place(written.line);
            let short;
            let query = match &written.value {
                Form::Map(query) => query,
                other => {
                    let condition = Some(At { value: other.text(), line: written.line });
                    short = spec::Query { condition, ..spec::Query::default() };
                    &short
                }
            };
            self.expect_format_2(
                "`chain` or `value` in a query",
                query.chain.as_ref().or(query.value.as_ref()).map(|key| key.line),
            )?;
            let steps = [
                &query.from,
                &query.condition,
                &query.follow,
                &query.chain,
                &query.without,
                &query.distinct,
                &query.latest,
            ];
            if query.value.is_some() && steps.iter().any(|step| step.is_some()) {
                return Err(place
                    .error("a query with `value` has no other step")
                    .fix("make two queries of it"));
            }
            let source = self.source.clone();
            let field = |name: &Option<At<String>>| {
                let known = |name: &At<String>| {
                    source
                        .place(name.line)
                        .expect_among(name, "field", fields.iter())
                        .map(|()| name.value.clone())
                };
                name.as_ref().map(known).transpose()
            };
            compiled.push(Query {
                name: name.clone(),
                from: self.condition(query.from.as_ref(), scope)?,
                condition: self
                    .condition(query.condition.as_ref(), &scope.and("fact", Some(fields.clone())))?,
                follow: field(&query.follow)?,
                chain: field(&query.chain)?,
                value: self.condition(query.value.as_ref(), scope)?,
                without: field(&query.without)?,
                distinct: field(&query.distinct)?,
                latest: field(&query.latest)?,
                place: place.clone(),
            });
            scope.declare(name, None, &place)?;
        }
        Ok(compiled)
    }

    pub(crate) fn rules(
        &mut self,
        rules: &[At<spec::GoldRule>],
        labels: &[Label],
        scope: &Scope,
    ) -> Result<Vec<GoldRule>> {
        let names = || labels.iter().map(|label| label.name.as_str());
        let mut compiled = Vec::new();
        for rule in rules {
            let place = self.source.place(rule.line);
            match &rule.label {
                Some(label)
                    if self.compiler.dialect.is_exact && label.contains("{{") && !labels.is_empty() => {}
                Some(label) => self.source.place(label.line).expect_among(label, "label", names())?,
                None if !labels.is_empty() => {
                    return Err(place.error("the rule gives no label").fix("add `label:`"));
                }
                None => {}
            }
            compiled.push(GoldRule {
                when: self.condition(rule.when.as_ref(), scope)?,
                label: rule
                    .label
                    .as_ref()
                    .map(|label| self.compiler.text(label, self.source.place(label.line), scope))
                    .transpose()?,
                answer: rule.answer.as_ref().map(|answer| self.value(answer, scope)).transpose()?,
                evidence: rule
                    .evidence
                    .iter()
                    .map(|facts| self.expression(facts, scope))
                    .collect::<Result<_>>()?,
                tags: self.fields(&rule.tags, scope)?,
            });
        }
        Ok(compiled)
    }
}
