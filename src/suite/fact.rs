//! Facts and timelines, checked and compiled.

use std::{collections::BTreeSet, sync::Arc};

use indexmap::IndexSet;

use crate::{
    language::{reader::Reader, slot::Slot},
    suite::spec,
    support::{
        error::Result,
        text,
        yaml::{At, Form, Place},
    },
    template::{Fields, Scope, Template},
};

/// Fields that the generator gives to facts.
pub(super) const GIVEN_FIELDS: [&str; 6] = ["id", "text", "list", "wording", "at", "turn"];

pub(crate) struct Fact {
    pub(crate) when: Option<Template>,
    pub(crate) each: Option<Template>,
    pub(crate) slots: Vec<Slot>,
    pub(crate) say: Option<Template>,
    pub(crate) fields: Vec<(Arc<str>, Template)>,
    pub(crate) place: Place,
}

/// One name under `facts:`.
pub(crate) struct NamedFacts {
    pub(crate) name: String,
    pub(crate) is_list: bool,
    pub(crate) facts: Vec<Fact>,
}

pub(crate) struct Timeline {
    pub(crate) length: Template,
    pub(crate) start: Template,
    pub(crate) end: Template,
    pub(crate) planted: Vec<Conversation>,
    pub(crate) filler: Vec<Conversation>,
    pub(crate) place: Place,
}

pub(crate) struct Conversation {
    pub(crate) name: String,
    pub(crate) with: Template,
    /// Indices of earlier planted conversations.
    pub(crate) after: Vec<usize>,
    /// The fewest and the most conversations between those and this one.
    pub(crate) apart: [usize; 2],
    pub(crate) weight: usize,
    pub(crate) slots: Vec<Slot>,
    /// The opening, the shuffled middle and the closing.
    pub(crate) parts: [Vec<Fact>; 3],
}

impl Fact {
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let templates = self
            .when
            .iter()
            .chain(&self.each)
            .chain(&self.say)
            .chain(self.fields.iter().map(|(_, field)| field));
        templates.flat_map(Template::names).chain(self.slots.iter().flat_map(Slot::names))
    }
}

impl Timeline {
    /// The names that the history depends on.
    pub(super) fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> =
            [&self.length, &self.start, &self.end].into_iter().flat_map(Template::names).collect();
        for conversation in self.planted.iter().chain(&self.filler) {
            names.extend(conversation.with.names().chain(conversation.slots.iter().flat_map(Slot::names)));
            names.extend(conversation.parts.iter().flatten().flat_map(Fact::names));
        }
        names
    }
}

/// Every field that some fact of the suite has.
pub(super) fn all_fact_fields(file: &spec::SuiteFile) -> BTreeSet<String> {
    let mut facts: Vec<&spec::Fact> = Vec::new();
    for named in file.facts.values() {
        match &named.value {
            Form::List(list) => facts.extend(list.iter().map(|fact| &fact.value)),
            Form::Map(fact) => facts.push(fact),
            Form::Scalar(_) => {}
        }
    }
    for talk in
        file.timeline.iter().flat_map(|timeline| timeline.planted.values().chain(timeline.filler.iter()))
    {
        facts.extend(talk.opening.iter().chain(&talk.facts).chain(&talk.closing).map(|fact| &fact.value));
    }
    let given = GIVEN_FIELDS.into_iter().chain(file.timeline.as_ref().map(|_| "date")).map(str::to_owned);
    facts.into_iter().flat_map(|fact| fact.fields.keys().cloned()).chain(given).collect()
}

pub(super) fn conversation_fields() -> Option<Fields> {
    Some(Arc::new(["id", "date", "with"].map(str::to_owned).into()))
}

impl Reader {
    /// Compiles the named facts, declaring each in `scope` and in the gold's scope.
    pub(super) fn named_facts(
        &mut self,
        file: &spec::SuiteFile,
        scope: &mut Scope,
        gold: &mut Scope,
    ) -> Result<Vec<NamedFacts>> {
        let mut compiled = Vec::new();
        for (name, named) in &file.facts {
            let place = self.source.place(named.line);
            let (facts, fields) = match &named.value {
                Form::List(list) => (self.facts(list, scope)?, None),
                Form::Map(fact) => {
                    let fields = fact.fields.keys().cloned().chain(GIVEN_FIELDS.map(str::to_owned)).collect();
                    (vec![self.fact(fact, named.line, scope)?], fact.each.is_none().then(|| Arc::new(fields)))
                }
                Form::Scalar(_) => {
                    return Err(place
                        .error("this is not a fact")
                        .fix("write a mapping of fields, or a list of them"));
                }
            };
            if fields.is_some() && facts[0].fields.iter().any(|(field, _)| &**field == "id") {
                return Err(place
                    .error_on("id", "a single fact's id is its name")
                    .fix("remove `id`, or call the field something else"));
            }
            scope.declare(name, fields.clone(), &place)?;
            gold.declare(name, fields.clone(), &place)?;
            compiled.push(NamedFacts { name: name.clone(), is_list: fields.is_none(), facts });
        }
        Ok(compiled)
    }

    fn facts(&mut self, facts: &[At<spec::Fact>], scope: &Scope) -> Result<Vec<Fact>> {
        facts.iter().map(|fact| self.fact(fact, fact.line, scope)).collect()
    }

    fn fact(&mut self, fact: &spec::Fact, line: usize, outer: &Scope) -> Result<Fact> {
        let each = fact.each.as_ref().map(|list| self.list(list, outer)).transpose()?;
        let mut scope = if each.is_some() { outer.and("it", None) } else { outer.clone() };
        let slots = self.slots(&fact.slots, &mut scope)?;
        let mut fields = Vec::new();
        for (name, node) in &fact.fields {
            if GIVEN_FIELDS[1..].contains(&name.as_str()) {
                let error =
                    self.source.place(node.line()).error(format!("the generator fills in a fact's `{name}`"));
                return Err(error.fix("call the field something else; to word the fact, use `say`"));
            }
            fields.push((name.as_str().into(), self.value(node, &scope)?));
        }
        let say = fact.say.as_ref().map(|say| self.value(say, &scope)).transpose()?;
        self.said.extend(say.clone());
        Ok(Fact {
            when: self.condition(fact.when.as_ref(), &scope)?,
            each,
            slots,
            say,
            fields,
            place: self.source.place(line),
        })
    }

    pub(super) fn timeline(&mut self, timeline: &At<spec::Timeline>, scope: &Scope) -> Result<Timeline> {
        let mut earlier = IndexSet::new();
        let mut planted = Vec::new();
        for (name, conversation) in &timeline.planted {
            planted.push(self.conversation(name, conversation, &earlier, scope)?);
            earlier.insert(name.as_str());
        }
        let filler = timeline.filler.iter().map(|kind| self.conversation("", kind, &IndexSet::new(), scope));
        let filler = filler.collect::<Result<Vec<_>>>()?;
        Ok(Timeline {
            length: self.value(&timeline.length, scope)?,
            start: self.value(&timeline.start, scope)?,
            end: self.value(&timeline.end, scope)?,
            planted,
            filler,
            place: self.source.place(timeline.line),
        })
    }

    fn conversation(
        &mut self,
        name: &str,
        talk: &spec::Conversation,
        earlier: &IndexSet<&str>,
        outer: &Scope,
    ) -> Result<Conversation> {
        let mut scope = outer.clone();
        let slots = self.slots(&talk.slots, &mut scope)?;
        let with = self.value(&talk.with, &scope)?;
        let scope = scope.and("conversation", conversation_fields());
        let index = |other: &At<String>| {
            earlier.get_index_of(other.as_str()).ok_or_else(|| {
                let message = format!("`{}` is not a conversation planted above this one", other.value);
                self.source.place(other.line).error_on(other, message).fix(text::suggest(other, earlier))
            })
        };
        let apart = talk.apart.as_ref().map_or(Ok([0, usize::MAX]), |written| match &written.value {
            Form::List(range) => Ok(*range),
            fewest => fewest.text().parse().map(|fewest| [fewest, usize::MAX]).map_err(|_| {
                self.source
                    .place(written.line)
                    .error("`apart` is not a number of conversations")
                    .fix("write the fewest, or the fewest and the most as `[1, 5]`")
            }),
        })?;
        Ok(Conversation {
            name: name.to_owned(),
            with,
            after: talk.after.iter().map(index).collect::<Result<_>>()?,
            apart,
            weight: talk.weight.map_or(1, usize::from),
            slots,
            parts: [
                self.facts(&talk.opening, &scope)?,
                self.facts(&talk.facts, &scope)?,
                self.facts(&talk.closing, &scope)?,
            ],
        })
    }
}
