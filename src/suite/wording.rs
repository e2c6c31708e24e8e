//! Sets of interchangeable wordings.

use std::sync::Arc;

use indexmap::IndexMap;

use crate::{
    language::reader::Reader,
    suite::{folder::Folder, spec},
    support::{
        error::Result,
        yaml::{At, Form, Source},
    },
    template::{Scope, Template},
};

pub(crate) type WordingSets = IndexMap<String, Arc<[Wording]>>;

#[derive(Clone)]
pub(crate) struct Wording {
    /// `greeting.3`, or `test/greeting.3` for one of a split's own.
    pub(crate) id: String,
    /// The template as it is written.
    pub(crate) written: String,
    pub(crate) text: Template,
    pub(crate) style: Option<String>,
    pub(crate) when: Option<Template>,
}

impl Reader {
    pub(super) fn wordings(
        &mut self,
        written: Option<&spec::Wordings>,
        prefix: &str,
        folder: &mut Folder,
        scope: &Scope,
    ) -> Result<WordingSets> {
        let mut sets = WordingSets::new();
        let Some(written) = written else { return Ok(sets) };
        let suite = Arc::clone(&self.source);
        let files = match &written.value {
            Form::Map(inline) => {
                return self.wording_sets(inline, &suite, prefix, scope, &mut sets).map(|()| sets);
            }
            Form::List(files) => files.clone(),
            file => vec![At { value: file.text(), line: written.line }],
        };
        for name in files {
            let file = folder.include(&name, &suite.place(name.line))?;
            self.wording_sets(&file.parse()?, &file, prefix, scope, &mut sets)?;
        }
        Ok(sets)
    }

    fn wording_sets(
        &mut self,
        written: &spec::WordingSets,
        file: &Arc<Source>,
        prefix: &str,
        scope: &Scope,
        sets: &mut WordingSets,
    ) -> Result<()> {
        for (name, entries) in written {
            let mut set = Vec::new();
            for entry in entries.iter() {
                let (text, style, when) = match &entry.value {
                    Form::Map(wording) => (
                        wording.text.clone(),
                        wording.style.clone().or(wording.family.clone()),
                        wording.when.as_ref(),
                    ),
                    plain => (At { value: plain.text(), line: entry.line }, None, None),
                };
                set.push(Wording {
                    id: format!("{prefix}{name}.{}", set.len() + 1),
                    text: self.compiler.text(text.trim(), file.place(text.line), scope)?,
                    written: text.value,
                    style,
                    when: when
                        .map(|when| self.compiler.expression(when, file.place(when.line), scope))
                        .transpose()?,
                });
            }
            if set.is_empty() || sets.insert(name.clone(), set.into()).is_some() {
                let error = file
                    .place(entries.line)
                    .error(format!("the set `{name}` is empty, or another file has it too"));
                return Err(error.fix("keep one set of that name, with at least one wording"));
            }
        }
        Ok(())
    }
}
