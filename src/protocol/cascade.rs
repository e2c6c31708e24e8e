//! The protocol's `cascades`: arms that follow from the scores of another.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::support::{error::Result, yaml::Place};

/// A decision by a threshold on an arm's `score`, which may hand the uncertain items to another arm.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Cascade {
    /// The arm whose scores decide.
    pub(crate) arm: String,
    /// The least score that predicts the `positive` label.
    pub(crate) at_least: f64,
    /// The items whose score is lower than that, but not too low.
    pub(crate) escalate: Option<Escalation>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Escalation {
    /// The least score that is escalated.
    pub(crate) from: f64,
    /// The arm whose prediction such an item takes.
    pub(crate) arm: String,
    /// The system in that arm. It is the same one by default.
    pub(crate) system: Option<String>,
}

pub(super) fn expect_sound(
    name: &String,
    cascade: &Cascade,
    place: &Place,
    arms: &[&String],
    has_positive: bool,
) -> Result<()> {
    let named = [&cascade.arm].into_iter().chain(cascade.escalate.iter().map(|own| &own.arm));
    named.into_iter().try_for_each(|arm| place.expect_among(arm, "arm", arms))?;
    let fault = |message: &str, fix: &str| Err(place.error(message).fix(fix));
    match &cascade.escalate {
        _ if arms.contains(&name) => fault("the cascade has the name of an arm", "give it one of its own"),
        _ if !has_positive => {
            fault("the cascade does not know what a high score stands for", "name that label as `positive`")
        }
        Some(escalate) if escalate.from >= cascade.at_least => {
            fault("nothing would be escalated", "put `from` below `at-least`")
        }
        _ => Ok(()),
    }
}
