//! Writing some rows of data files again, in the files' own format and, where it can be, byte for byte.

mod parquet;

use std::{borrow::Cow, io::Write, ops::Range};

use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value, value::RawValue};

use crate::{
    dataset::{Input, path::loosely},
    support::{
        error::{Error, Result},
        json,
    },
    tabular::{
        file::{Content, DataFile},
        literal,
        table::Table,
    },
};

/// Data files, with the place of each row. Rows are numbered through all the files, as in their dataset.
pub(crate) struct Originals<'a> {
    files: Vec<Original<'a>>,
}

struct Original<'a> {
    data: DataFile<'a>,
    first_row: usize,
    spans: Vec<Range<usize>>,
    /// Whether a spreadsheet needs a byte order mark to read its text as UTF-8.
    needs_mark: bool,
}

/// A column, and the value that it gets in every row.
pub(crate) type Overwrite<'a> = Option<(&'a str, &'a str)>;

impl Original<'_> {
    fn text(&self) -> &str {
        match &self.data.content {
            Content::JsonLines(text) | Content::Json(text, _) | Content::Table(text) => text,
            _ => "",
        }
    }

    fn own<'k>(&self, is_kept: &'k [bool]) -> &'k [bool] {
        &is_kept[self.first_row..][..self.spans.len()]
    }

    fn kept(&self, is_kept: &[bool]) -> impl Iterator<Item = &Range<usize>> {
        self.spans.iter().zip(self.own(is_kept)).filter(|(_, is_kept)| **is_kept).map(|(span, _)| span)
    }

    fn line_end(&self) -> &'static str {
        if self.text().split_once('\n').is_some_and(|(line, _)| line.ends_with('\r')) { "\r\n" } else { "\n" }
    }
}

impl<'a> Originals<'a> {
    pub(crate) fn new(inputs: &'a [Input]) -> Result<Self> {
        let (mut files, mut first_row) = (Vec::new(), 0);
        for input in inputs {
            let (data, mut spans) = (input.open()?, Vec::new());
            data.for_each(&mut |row| {
                spans.push(row.span);
                Ok(true)
            })?;
            let is_plain = std::str::from_utf8(&input.bytes).is_ok_and(|text| !text.starts_with('\u{feff}'));
            let (needs_mark, rows) = (!is_plain && data.format.compression.is_none(), spans.len());
            files.push(Original { data, first_row, spans, needs_mark });
            first_row += rows;
        }
        Ok(Self { files })
    }

    /// Hands each row's number and cells to `take`.
    pub(crate) fn for_each(&self, mut take: impl FnMut(usize, Map<String, Value>)) -> Result<()> {
        let mut number = 0;
        self.files.iter().try_for_each(|file| {
            file.data.for_each(&mut |row| {
                take(number, row.cells);
                number += 1;
                Ok(true)
            })
        })
    }

    /// One of the files, with only the kept rows.
    pub(crate) fn thinned(&self, file: usize, is_kept: &[bool]) -> Result<Vec<u8>> {
        let file = &self.files[file];
        let Content::Json(text, lists) = &file.data.content else { return write(&[file], is_kept, None) };
        let (mut thinned, mut copied) = (String::new(), 0);
        for (first, last) in lists.iter().filter_map(|list| list.rows.first().zip(list.rows.last())) {
            let rows = file.kept(is_kept).filter(|span| (first.start..last.end).contains(&span.start));
            thinned += &text[copied..first.start];
            thinned +=
                &rows.map(|span| &text[span.clone()]).collect::<Vec<_>>().join(&separator(text, first));
            copied = last.end;
        }
        packed(file, (thinned + &text[copied..]).into_bytes())
    }

    /// The kept rows of all the files as one file, and the ending of its name.
    pub(crate) fn joined(&self, is_kept: &[bool], overwrite: Overwrite<'_>) -> Result<(Vec<u8>, String)> {
        let files: Vec<_> = self.files.iter().filter(|file| !file.spans.is_empty()).collect();
        let first = files.first().ok_or_else(|| Error::new("there are no rows").fix("name other files"))?;
        let kind = |file: &Original<'a>| std::mem::discriminant(&file.data.content);
        if let Some(other) = files.iter().find(|file| kind(file) != kind(first)) {
            let message = format!("the file is not in the format of {}", first.data.name);
            return Err(Error::new(message).in_file(other.data.name).fix("save all the files in one format"));
        }
        let usual = match first.data.content {
            Content::Json(..) => "json",
            Content::Table(_) => "csv",
            Content::Parquet(_) => "parquet",
            _ => "jsonl",
        };
        let own =
            first.data.name.trim_end_matches(".gz").rsplit('.').next().unwrap_or_default().to_lowercase();
        let ending =
            if crate::dataset::files::FORMAT_1_ENDINGS.contains(&own.as_str()) { &own } else { usual };
        let packing = if first.data.format.compression.is_some() { ".gz" } else { "" };
        Ok((write(&files, is_kept, overwrite)?, format!("{ending}{packing}")))
    }
}

/// The files are all of one kind, and the first gives the layout.
fn write(files: &[&Original<'_>], is_kept: &[bool], overwrite: Overwrite<'_>) -> Result<Vec<u8>> {
    let (first, end) = (files[0], files[0].line_end());
    let rows = || files.iter().flat_map(|file| file.kept(is_kept).map(|span| &file.text()[span.clone()]));
    let objects = || rows().map(|row| with_value(row, overwrite));
    let text = match &first.data.content {
        Content::Parquet(_) => {
            let parts = files.iter().filter_map(|file| match &file.data.content {
                Content::Parquet(bytes) => Some((file.data.name, bytes, file.own(is_kept))),
                _ => None,
            });
            return packed(first, parquet::copy(&parts.collect::<Vec<_>>(), overwrite)?);
        }

        Content::Json(text, lists) if lists.len() == 1 => {
            let (head, last) = (&first.spans[0], &first.spans[first.spans.len() - 1]);
            let rows = objects().collect::<Vec<_>>().join(&separator(text, head));
            [&text[..head.start], &rows, &text[last.end..]].concat()
        }
        Content::Json(..) => format!("[\n{}\n]\n", objects().collect::<Vec<_>>().join(",\n")),
        Content::Table(text) => {
            let tables = files.iter().map(|file| file.data.table()).collect::<Result<Vec<_>>>()?;
            let mark = if first.needs_mark { "\u{feff}" } else { "" };
            if overwrite.is_none() && Table::are_alike(&tables) {
                let head = text[..tables[0].body].trim_end_matches(['\r', '\n']);
                let start = format!("{mark}{head}{}", if head.is_empty() { "" } else { end });
                rows().fold(start, |text, row| text + row + end)
            } else {
                format!("{mark}{}", rewritten(files, &tables, is_kept, overwrite)?)
            }
        }
        _ => objects().fold(String::new(), |text, row| text + &row + end),
    };
    packed(first, text.into_bytes())
}

fn packed(like: &Original<'_>, bytes: Vec<u8>) -> Result<Vec<u8>> {
    if like.data.format.compression.is_none() {
        return Ok(bytes);
    }
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(&bytes).and_then(|()| encoder.finish()).map_err(|cause| Error::new(cause.to_string()))
}

/// What stands between the rows of a JSON document, judging by the text before its first.
fn separator(text: &str, first: &Range<usize>) -> String {
    let before = text[..first.start].trim_end();
    if before.ends_with('[') { format!(",{}", &text[before.len()..first.start]) } else { "\n".to_owned() }
}

/// A value of a JSON object, as it is written there.
fn member<'t>(object: &'t str, name: &str) -> Option<&'t str> {
    let fields: IndexMap<String, &RawValue> = serde_json::from_str(object).ok()?;
    fields.into_iter().find(|(key, _)| loosely(key) == loosely(name)).map(|(_, value)| value.get())
}

/// A JSON object with one value replaced, and all else as it was written.
fn with_value<'t>(row: &'t str, overwrite: Overwrite<'_>) -> Cow<'t, str> {
    let Some((column, value)) = overwrite else { return row.into() };
    let replaced = |row: &str| {
        let old = member(row, column).or_else(|| column.split('.').try_fold(row, member))?;
        let start = old.as_ptr().addr() - row.as_ptr().addr();
        Some(format!("{}{}{}", &row[..start], Value::from(value), &row[start + old.len()..]))
    };
    replaced(row).or_else(|| replaced(&literal::without_nan(row))).map_or(row.into(), Cow::Owned)
}

/// Tables that differ in their columns or their dialect, as one table with all the columns.
fn rewritten(
    files: &[&Original<'_>],
    tables: &[Table<'_>],
    is_kept: &[bool],
    overwrite: Overwrite<'_>,
) -> Result<String> {
    let mut known = IndexSet::new();
    let columns: Vec<&String> =
        tables.iter().flat_map(|table| &table.columns).filter(|name| known.insert(loosely(name))).collect();
    let overwritten =
        overwrite.and_then(|(column, value)| Some((known.get_index_of(&loosely(column))?, value)));
    let mut lines = vec![columns.iter().map(|&name| name.clone()).collect::<Vec<_>>()];
    for (file, table) in files.iter().zip(tables) {
        let places: Vec<usize> =
            table.columns.iter().filter_map(|name| known.get_index_of(&loosely(name))).collect();
        let mut is_kept = file.own(is_kept).iter();
        table.for_each(|_, _, cells| {
            let mut line = vec![String::new(); columns.len()];
            places.iter().zip(cells.values()).for_each(|(&at, cell)| line[at] = json::flatten(cell));
            overwritten.iter().for_each(|&(at, value)| line[at] = value.to_owned());
            lines.extend((is_kept.next() == Some(&true)).then_some(line));
            Ok(true)
        })?;
    }
    Ok(crate::tabular::table::write(&lines, tables[0].delimiter(), files[0].line_end()))
}
