//! Slots, queries and gold rules as they are written. The doc comments become descriptions in the schemas.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::support::yaml::{At, Form, Node};

pub(crate) type Slots = IndexMap<String, At<Form<Vec<Node>, Draw>>>;

/// A random draw: one of `from`, `between` and `near`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draw {
    /// A list, or an expression that gives one.
    pub(crate) from: Option<Node>,
    /// The least and greatest number, or date.
    pub(crate) between: Option<Vec<Node>>,
    /// The distance between the numbers or days that `between` may give.
    pub(crate) step: Option<Node>,
    /// An expression for the name to come close to.
    pub(crate) near: Option<At<String>>,
    /// The ways in which a near name may differ.
    #[serde(default)]
    pub(crate) by: Vec<Nearness>,
    /// Gives a list of this many different values.
    pub(crate) count: Option<Node>,
    /// Expressions for values, or lists of values, that must not be drawn.
    #[serde(default)]
    pub(crate) except: Vec<At<String>>,
    /// A condition on the candidate, `it`.
    #[serde(rename = "where")]
    pub(crate) condition: Option<At<String>>,
    /// An expression for the weight of the candidate, `it`.
    pub(crate) weight: Option<At<String>>,
    /// Uses every candidate once before any comes again. In format 2, a family's draws from a list do so by default.
    pub(crate) balanced: Option<bool>,
    /// Factors for whose levels the draw is made anew.
    #[serde(default)]
    pub(crate) per: Vec<At<String>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Nearness {
    /// One vowel of the last word differs.
    Letter,
    /// Two letters of the given name change places.
    Swap,
    /// The given name is cut short.
    Short,
    /// The surname is shared, with a given name out of `from`.
    Surname,
}

/// A list of facts. The steps apply in the order given here.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Query {
    /// An expression for the facts to start from. All of them by default.
    pub(crate) from: Option<At<String>>,
    /// A condition on `fact`.
    #[serde(rename = "where")]
    pub(crate) condition: Option<At<String>>,
    /// Replaces each fact by its origin, following the id in this field.
    pub(crate) follow: Option<At<String>>,
    /// Replaces each fact by all that lie on its way there, in order. Format 2.
    pub(crate) chain: Option<At<String>>,
    /// Drops each fact whose id another of them holds in this field.
    pub(crate) without: Option<At<String>>,
    /// Keeps one fact for each value of this field.
    pub(crate) distinct: Option<At<String>>,
    /// Keeps the fact that is greatest in this field; of equals, the last.
    pub(crate) latest: Option<At<String>>,
    /// An expression that gives the query's result, in place of all steps. Format 2.
    pub(crate) value: Option<At<String>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GoldRule {
    /// A condition on the facts and queries. Without one the rule always matches.
    pub(crate) when: Option<At<String>>,
    /// The gold class. In format 2, it may be a template.
    pub(crate) label: Option<At<String>>,
    /// The gold answer or, with `choices`, the text of the right option.
    pub(crate) answer: Option<Node>,
    /// Expressions for the facts, or lists of facts, that support the gold.
    #[serde(default)]
    pub(crate) evidence: Vec<At<String>>,
    /// Tags for the items that this rule decides.
    #[serde(default)]
    pub(crate) tags: IndexMap<String, Node>,
}
