//! What a suite declares about its own items, checked and compiled.

use std::sync::Arc;

use crate::{
    language::{Label, reader::Reader},
    suite::{folder::Folder, spec},
    support::{
        error::Result,
        text,
        yaml::{Form, Place, Source},
    },
    template::{Scope, Template},
};

pub(crate) struct Invariants {
    pub(crate) same: Vec<Same>,
    pub(crate) records: Vec<(String, usize, Place)>,
    /// Each label's share, in the labels' order.
    pub(crate) shares: Option<(Vec<f64>, Place)>,
    pub(crate) shown: Vec<String>,
    pub(crate) assertions: Vec<(String, Template)>,
    pub(crate) schema: Option<Arc<Source>>,
}

pub(crate) struct Same {
    pub(crate) field: String,
    pub(crate) within: Vec<String>,
    pub(crate) place: Place,
}

impl Reader {
    pub(super) fn invariants(
        &mut self,
        file: &spec::SuiteFile,
        labels: &[Label],
        folder: &mut Folder,
        gold: &Scope,
    ) -> Result<Invariants> {
        let written = &file.invariants;
        let mut parts = vec!["input".to_owned(), "hidden".to_owned()];
        parts.extend(file.input.keys().map(|field| format!("input.{field}")));
        parts.extend(file.hidden.keys().map(|field| format!("hidden.{field}")));

        let mut same = Vec::new();
        for entry in &written.same {
            let place = self.source.place(entry.line);
            let (field, within) = match &entry.value {
                Form::Map(block) => (block.field.clone(), block.within.clone()),
                field => (field.text(), Vec::new()),
            };
            place.expect_among(&field, "field", &parts)?;
            within.iter().try_for_each(|factor| place.expect_among(factor, "factor", &self.factor_names))?;
            same.push(Same { field, within, place });
        }
        let mut records = Vec::new();
        for (field, count) in &written.records {
            let place = self.source.place(count.line);
            place.expect_among(field, "field", &parts[2..])?;
            records.push((field.clone(), count.value, place));
        }
        for field in &written.shown {
            self.source.place(field.line).expect_among(field, "hidden field", file.hidden.keys())?;
        }
        let shares = written.shares.as_ref().map(|shares| {
            let place = self.source.place(shares.line);
            let weights: Vec<f64> = match &shares.value {
                Form::Map(shares) => {
                    shares.keys().try_for_each(|name| {
                        place.expect_among(name, "label", labels.iter().map(|label| &label.name))
                    })?;
                    labels.iter().map(|label| shares.get(&label.name).copied().unwrap_or(0.0)).collect()
                }
                word if word.text() == "equal" => vec![1.0; labels.len()],
                word => {
                    return Err(place
                        .error("these are not shares")
                        .fix(text::suggest(&word.text(), ["equal"])));
                }
            };
            let total: f64 = weights.iter().sum();
            if !(total.is_normal() && weights.iter().all(|&weight| weight >= 0.0)) {
                return Err(place
                    .error("the shares add up to nothing")
                    .fix("declare `labels`, and give each a share"));
            }
            Ok((weights.iter().map(|weight| weight / total).collect(), place))
        });
        let shares = shares.transpose()?;
        let assertions = written
            .assert
            .iter()
            .map(|(claim, condition)| Ok((claim.clone(), self.expression(condition, gold)?)));
        let assertions = assertions.collect::<Result<_>>()?;
        let schema = written
            .schema
            .as_ref()
            .map(|name| folder.include(name, &self.source.place(name.line)))
            .transpose()?;
        let shown = written.shown.iter().map(|field| field.value.clone()).collect();
        Ok(Invariants { same, records, shares, shown, assertions, schema })
    }
}
