//! The JSON Schema of a reply, for providers that can hold a model to one.

use indexmap::IndexSet;
use serde_json::{Value, json};

use crate::{
    dataset::Dataset,
    protocol::output::{AnswerType, Output},
    support::error::Result,
};

/// What the answer itself may be.
fn answer(dataset: &Dataset, arm: &str, output: &Output, rows: &[usize]) -> Result<Value> {
    let mut offered: IndexSet<String> = IndexSet::new();
    for &row in rows.iter().filter(|_| output.options.is_some()) {
        offered.extend(dataset.prompt_in(arm, row)?.options.into_iter().map(|(option, _)| option));
    }
    let wants_several =
        dataset.choices.as_ref().is_some_and(|choices| choices.wants_all && choices.has_several_right());
    if offered.is_empty() && !dataset.has_answers() && !wants_several {
        offered.extend(dataset.classes().iter().map(|class| class.name.clone()));
    }
    let is_alone = output.abstain.is_empty() && dataset.classes().is_empty();
    Ok(match output.kind {
        _ if output.extract.is_some() || output.pattern.is_some() => json!({"type": "string"}),
        _ if !offered.is_empty() => {
            offered.extend(output.abstain.iter().cloned());
            json!({"type": "string", "enum": offered})
        }
        Some(AnswerType::Number) if is_alone => json!({"type": "number"}),
        Some(AnswerType::Set) if is_alone => json!({"type": "array", "items": {"type": "string"}}),
        Some(AnswerType::Json) => json!({}),
        _ => json!({"type": "string"}),
    })
}

/// The schema of the replies to these rows in an arm. Fields besides the answer are allowed, since a prompt may ask for them.
pub(crate) fn reply_schema(dataset: &Dataset, arm: &str, rows: &[usize]) -> Result<Value> {
    let (own, plain) = (dataset.own_arms().iter().find(|own| own.name == arm), Output::default());
    let output = own.map_or(&plain, |own| &own.output);
    let around =
        |inner: Value, key: &str| json!({"type": "object", "properties": {key: inner}, "required": [key]});
    let mut schema = output
        .field
        .iter()
        .flat_map(|field| field.rsplit('.'))
        .fold(answer(dataset, arm, output, rows)?, around);
    if let Some(lookup) = own.and_then(|own| own.lookup.as_ref()).filter(|_| output.field.is_some()) {
        // The same schema serves both turns: the first names records, and the second answers.
        schema["properties"][&lookup.field] = json!({"type": "array", "items": {"type": "string"}});
        schema["required"] = json!([]);
    }
    Ok(schema)
}
