//! One family: its slots, and an item for each variant.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde_json::{Map, Value as Json};

use crate::{
    format::item::{History, Item, Meta},
    generate::{
        Generator,
        facts::{Stated, Voice},
        gold,
        timeline::Written,
    },
    language::{allowance::Allowance, draw::Deal},
    suite::split::Split,
    support::{error::Result, random::Key},
    template::{Context, Template, Value, value},
};

pub(crate) struct Family {
    /// In the order of the suite's variants.
    pub(crate) items: Vec<Item>,
    pub(crate) histories: Vec<History>,
    /// The id and name of each planted conversation.
    pub(crate) planted: Vec<(String, String)>,
    /// The order in which the items are written.
    pub(crate) order: Vec<usize>,
}

/// What the variants of a family share.
struct Shared<'a> {
    split: &'a Split,
    deal: Deal,
    wording_family: Option<&'a str>,
    /// Ids also depend on the suite's name, so that two suites never share one.
    ids: Key,
    number: usize,
    allowance: Allowance,
}

impl Shared<'_> {
    fn voice(&self, name: &str) -> Voice<'_> {
        Voice::new(
            self.split,
            self.wording_family,
            self.deal.own.name("wordings").name(name),
            &self.allowance,
        )
    }
}

impl Generator<'_> {
    /// The family with this index, counted from 0.
    pub(crate) fn family(&self, index: usize) -> Result<Family> {
        let (suite, (split, turn)) = (self.suite, self.seats[index]);
        let (split, root) = (&suite.splits[split], self.roots[split]);
        let own = root.name("family").number(index as u64);
        // Splits that deal from the same pools take turns together, so that `--split-seed` changes no family.
        let deal = Deal { own, shared: if self.splits_differ { root.name(&split.name) } else { root }, turn };
        let wording_family = self
            .dealer
            .balanced(deal.shared.name("wording family"), turn, split.wording_families.len())
            .next();
        let wording_family = wording_family.map(|at| split.wording_families[at].as_str());
        let shared = Shared {
            split,
            deal,
            wording_family,
            ids: own.name(&suite.name),
            number: index + 1,
            allowance: Allowance::default(),
        };
        let slots =
            |varying: bool| suite.slots.iter().filter(move |slot| slot.1 == varying).map(|slot| &slot.0);

        let mut context = split.constants.clone();
        self.dealer
            .fill(slots(false), &mut context, deal.name("slots"))
            .map_err(|error| error.during(format!("in family {}", index + 1)))?;
        let order = own.name("order").permutation(split.variants.len());
        let mut family = Family { items: Vec::new(), histories: Vec::new(), planted: Vec::new(), order };
        let mut fact_contexts = HashMap::new();
        for levels in &split.variants {
            let mut factors = IndexMap::new();
            for (factor, &level) in suite.factors.iter().zip(levels) {
                factors.insert(factor.name.clone(), factor.levels[level].0.clone());
                context.insert_value(factor.name.clone(), factor.levels[level].1.clone());
            }
            let mut variant = || {
                self.dealer.fill(slots(true), &mut context, deal.name("slots"))?;
                let Some((timeline, depends_on)) = &suite.timeline else {
                    return self.item(&shared, &factors, &mut context, None);
                };
                let id = depends_on
                    .iter()
                    .fold(shared.ids.name("context"), |key, &factor| key.name(&factors[factor]))
                    .id();
                if !fact_contexts.contains_key(&id) {
                    let Written { records, facts, fact_context, planted } = self.dealer.history(
                        timeline,
                        &context,
                        [shared.voice("planted"), shared.voice("filler")],
                        deal.name("timeline"),
                    )?;
                    fact_contexts.insert(id.clone(), (family.histories.len(), fact_context));
                    family.histories.push(History {
                        id: id.clone(),
                        family: shared.ids.id(),
                        split: split.name.clone(),
                        records,
                        facts,
                    });
                    family.planted = planted;
                }
                let (at, fact_context) = &fact_contexts[&id];
                self.item(&shared, &factors, &mut context, Some((&family.histories[*at], fact_context)))
            };
            let item = variant().map_err(|error| {
                let levels: String =
                    factors.iter().map(|(factor, level)| format!(", {factor} = {level}")).collect();
                error.during(format!("in family {}{levels}", index + 1))
            })?;
            family.items.push(item);
        }
        Ok(family)
    }

    fn item(
        &self,
        shared: &Shared<'_>,
        factors: &IndexMap<String, String>,
        context: &mut Context,
        history: Option<(&History, &[Value])>,
    ) -> Result<Item> {
        let (suite, engine) = (self.suite, &self.suite.engine);
        let (mut voice, mut stated) = (shared.voice("item"), Vec::new());
        for named in &suite.facts {
            let given = |_: &_, number: usize| match named.is_list {
                true => [
                    ("id".into(), format!("{}.{number}", named.name).into()),
                    ("list".into(), named.name.as_str().into()),
                ]
                .into(),
                false => [("id".into(), named.name.as_str().into())].into(),
            };
            let facts = self.dealer.state(
                &named.facts,
                context,
                &mut voice,
                shared.deal.name("facts").name(&named.name),
                given,
            )?;
            let mut wholes = facts.iter().map(|fact| fact.whole.clone());
            context.insert_value(
                named.name.clone(),
                if named.is_list { wholes.collect::<Vec<_>>().into() } else { wholes.next().into() },
            );
            stated.extend(facts);
        }

        let mut item = Item {
            id: factors.values().fold(shared.ids.name("item"), |key, level| key.name(level)).id(),
            family: shared.ids.id(),
            split: shared.split.name.clone(),
            context: history.map(|(history, _)| history.id.clone()),
            input: self.fields(&suite.input, context, &shared.allowance)?,
            hidden: (!suite.hidden.is_empty())
                .then(|| self.fields(&suite.hidden, context, &shared.allowance))
                .transpose()?,
            meta: Meta {
                family_number: shared.number,
                factors: factors.clone(),
                tags: gold::tags(&suite.tags, engine, context)?,
                facts: Vec::new(),
            },
            ..Item::default()
        };
        for field in &suite.shuffle {
            if let Some(list) = item.input.get_mut(field).and_then(Json::as_array_mut) {
                shared.deal.own.name("shuffle").name(field).stream().shuffle(list);
            }
        }
        locate(&mut stated, &item)?;
        item.meta.facts = stated.iter().map(|fact| value::fields_to_json(&fact.stored)).collect();

        let own = stated.into_iter().map(|fact| fact.stored.into()).collect();
        let fact_context = gold::fact_context(
            suite,
            shared.split,
            history.map_or(&[], |(_, fact_context)| fact_context),
            own,
        )?;
        let derived = gold::derive(&suite.gold, engine, &fact_context)?;
        item.evidence =
            suite.gold.rules.iter().any(|rule| !rule.evidence.is_empty()).then(|| derived.evidence());
        item.forbidden = (!suite.gold.forbidden.is_empty()).then_some(derived.forbidden);
        (item.label, item.answer) = (derived.label, derived.answer);
        item.meta.tags.extend(derived.tags);
        item.meta
            .tags
            .extend(shared.wording_family.map(|family| ("wording_family".to_owned(), family.to_owned())));
        item.meta
            .tags
            .extend(history.and_then(|(history, _)| {
                Some(("position".to_owned(), position(&item, history)?.to_owned()))
            }));
        Ok(item)
    }

    fn fields(
        &self,
        fields: &[(String, Template)],
        context: &Context,
        allowance: &Allowance,
    ) -> Result<Map<String, Json>> {
        let field = |(name, template): &(String, Template)| {
            let value = self.suite.engine.value(template, context)?;
            allowance.spend(&value, &template.place)?;
            match value::to_json(&value) {
                Json::Null => Err(template
                    .place
                    .error(format!("the field `{name}` has no value"))
                    .fix("give it one in every variant")),
                shown => Ok((name.clone(), shown)),
            }
        };
        fields.iter().map(field).collect()
    }
}

/// Records where each worded fact stands. Gold that rests on a fact which the item never shows could not be read from it.
fn locate(stated: &mut [Stated<'_>], item: &Item) -> Result<()> {
    let leaves = item.leaves();
    let (mut ids, mut claimed) = (HashSet::new(), HashSet::new());
    for fact in stated {
        if let Some(id) =
            fact.stored.get(&tera::value::Key::Str("id")).filter(|id| !ids.insert(id.to_string()))
        {
            return Err(fact.place.error(format!("two facts have the id `{id}`")).fix("give each its own"));
        }
        let Some(text) = fact.text() else { continue };
        let find = |holds: &dyn Fn(usize, &str) -> bool| {
            leaves
                .iter()
                .enumerate()
                .position(|(at, (_, leaf))| leaf.as_str().is_some_and(|leaf| holds(at, leaf)))
        };
        let found = find(&|at, leaf| leaf == text && !claimed.contains(&at))
            .or_else(|| find(&|_, leaf| leaf.contains(text)))
            .or_else(|| find(&|_, leaf| leaf.to_lowercase().contains(&text.to_lowercase())));
        let unseen = || {
            fact.place
                .error("this fact is worded, but the item never shows it")
                .fix("put it into `input` or `hidden`, or remove `say`")
        };
        let at = found.ok_or_else(unseen)?;
        claimed.insert(at);
        fact.stored.insert("at".into(), leaves[at].0.as_str().into());
    }
    Ok(())
}

/// The third of the history in which the item's first piece of evidence lies.
fn position(item: &Item, history: &History) -> Option<&'static str> {
    let first = item.evidence.as_ref()?.first()?;
    let at = history.records.iter().position(|record| record.id == *first)?;
    Some(["early", "middle", "late"][(2 * at + 1) * 3 / (2 * history.records.len())])
}
