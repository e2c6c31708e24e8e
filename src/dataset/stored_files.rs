//! The data files of a release, as they were read when it was frozen.

use serde_json::{Map, Value};

use crate::{
    dataset::{
        files::Input,
        settings::Settings,
        sources::{GoldFiles, Sources},
    },
    format::{
        self,
        columns::Layout,
        payload::{self, Payload},
    },
    support::error::{Error, Result},
};

impl Payload {
    /// `root` stands before the files' names.
    pub(super) fn data_files(&self, root: &str) -> Result<(Vec<Input>, Settings, GoldFiles)> {
        let file = format!("{root}{}", payload::SETTINGS_FILE);
        let missing = || Error::new("the file is missing").in_file(&file).fix("restore it from the release");
        let layout: Layout =
            format::read(self.files.get(payload::SETTINGS_FILE).ok_or_else(missing)?, &file)?;
        let input = |(path, name, bytes): (&str, &str, &[u8])| Input {
            name: format!("{root}{path}"),
            bytes: bytes.to_vec().into(),
            split: layout.files.get(name).map_or(name, String::as_str).to_owned(),
            format: layout.formats.get(name).cloned(),
        };
        let inputs = self.under(payload::SPLITS).map(input).collect();
        let number = |name: &String| self.under(payload::SPLITS).position(|(_, own, _)| own == name);
        let gold = layout
            .gold
            .iter()
            .filter_map(|(name, belongs)| Some((number(name)?, belongs.map(number))))
            .collect();
        Ok((inputs, Settings::from_stored(layout.columns), gold))
    }

    /// Hands over each row's number and cells, with nested rows brought out and the gold beside them.
    pub(crate) fn for_each_row(
        &self,
        take: &mut dyn FnMut(usize, Map<String, Value>) -> Result<()>,
    ) -> Result<()> {
        let ((inputs, settings, gold), mut number) = (self.data_files("")?, 0);
        let numbered = Sources::known(&inputs, &settings, &gold)?.for_each(|_, row| {
            number += 1;
            take(number - 1, row.cells)
        });
        numbered.map(drop)
    }
}
