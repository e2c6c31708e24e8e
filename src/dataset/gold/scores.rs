//! Gold that is a number on a scale.

use crate::{
    dataset::{Dataset, column::Categorical, flaw::Fault, gold::classes::PLACEHOLDERS},
    support::{
        error::{Error, Result},
        text,
    },
};

impl Dataset {
    /// A row's gold as a number.
    pub(crate) fn score(&self, row: usize) -> Option<f64> {
        self.labels.name(row)?.parse().ok()
    }
}

pub(super) fn settle(dataset: &mut Dataset, typed: &Categorical) -> Result<()> {
    let mut misfits = 0;
    let may_be_thousands = |name: &str| {
        name.trim()
            .split_once(',')
            .is_some_and(|(whole, rest)| rest.len() == 3 && !matches!(whole, "0" | "-0"))
    };
    let has_decimal_comma = typed.names.iter().any(|name| name.contains(',') && !may_be_thousands(name));
    for row in 0..dataset.rows() {
        let name = typed.name(row).unwrap_or_default().trim();
        // Spreadsheets in much of the world write 4,5.
        let score = name.replacen(',', ".", 1).parse::<f64>().ok().filter(|score| score.is_finite());
        dataset.labels.push(&score.map(|score| score.to_string()).unwrap_or_default());
        if score.is_none() && !name.is_empty() && !PLACEHOLDERS.contains(&name) {
            misfits += 1;
            dataset.flag(row, Fault::NotANumber, format!("`{}` is no score", text::clip(name, 60)));
        } else if may_be_thousands(name) && !has_decimal_comma {
            dataset.flag(
                row,
                Fault::NotANumber,
                format!("the comma in `{name}` could mark thousands or decimals"),
            );
        }
    }
    match misfits * 2 > typed.filled() {
        true => Err(Error::new("most labels are not numbers, so the task is not regression")
            .fix("name the column of scores with `--label`")),
        false => Ok(()),
    }
}
