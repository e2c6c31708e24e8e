//! A table that any format can show.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Faint,
    Good,
    Warning,
    Error,
}

pub(crate) struct Grid {
    pub(crate) title: String,
    pub(crate) head: Vec<String>,
    pub(crate) rows: Vec<(Tone, Vec<String>)>,
}

impl Grid {
    pub(crate) fn new(
        title: impl Into<String>,
        head: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = (Tone, Vec<String>)>,
    ) -> Self {
        Self {
            title: title.into(),
            head: head.into_iter().map(Into::into).collect(),
            rows: rows.into_iter().collect(),
        }
    }
}
