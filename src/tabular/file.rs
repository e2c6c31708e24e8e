//! Data files, told apart by their content: JSON Lines, JSON, delimited text and Parquet, gzipped or not.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};
use serde_json::Value;

use crate::{
    format::columns::{Compression, FileFormat, Syntax},
    support::{
        encoding,
        error::{Error, Result},
    },
    tabular::{
        Row, Take, json,
        limits::{MAX_LINES, MAX_ROWS, too_many_rows},
        parquet,
        table::Table,
    },
};

pub(crate) enum Content<'a> {
    JsonLines(Cow<'a, str>),
    Json(Cow<'a, str>, Vec<json::List>),
    Table(Cow<'a, str>),
    Parquet(bytes::Bytes),
}

pub(crate) struct DataFile<'a> {
    pub(crate) name: &'a str,
    pub(crate) content: Content<'a>,
    pub(crate) format: FileFormat,
}

fn unpacked(bytes: &[u8], compression: Option<Compression>) -> Result<Cow<'_, [u8]>> {
    compression.map_or(Ok(bytes.into()), |compression| compression.unpack(bytes).map(Cow::Owned))
}

/// Text that lives as long as the bytes do, or owns what was unpacked.
fn text_of<'a>(
    bytes: Cow<'a, [u8]>,
    known: Option<&'static Encoding>,
) -> Result<(Cow<'a, str>, &'static Encoding)> {
    fn decode<'b>(
        bytes: &'b [u8],
        known: Option<&'static Encoding>,
    ) -> Result<(Cow<'b, str>, &'static Encoding)> {
        known.map_or_else(|| encoding::decode(bytes), |known| Ok((encoding::decode_as(bytes, known)?, known)))
    }
    if memchr::memchr_iter(b'\n', &bytes).count() > MAX_LINES {
        return Err(too_many_rows());
    }
    match bytes {
        Cow::Borrowed(bytes) => decode(bytes, known),
        Cow::Owned(bytes) => {
            decode(&bytes, known).map(|(text, encoding)| (text.into_owned().into(), encoding))
        }
    }
}

fn expect_supported(bytes: &[u8]) -> Result<()> {
    const UNSUPPORTED: [(&[u8], &str, &str); 5] = [
        (b"PK\x03\x04", "a zip archive or a spreadsheet", "unpack it, or save the sheet as CSV"),
        (b"\xd0\xcf\x11\xe0", "a spreadsheet", "save the sheet as CSV"),
        (b"\x28\xb5\x2f\xfd", "compressed with zstd", "unpack it first"),
        (b"\xfd7zXZ", "compressed with xz", "unpack it first"),
        (b"version https://git-lfs", "a Git LFS pointer", "run `git lfs pull`"),
    ];
    let found = UNSUPPORTED.iter().find(|(mark, ..)| bytes.starts_with(mark));
    found.map_or(Ok(()), |(_, kind, help)| Err(Error::new(format!("the file is {kind}")).fix(*help)))
}

/// Refuses JSON behind a comment or a Markdown fence, which would otherwise be read as a table.
fn expect_no_fenced_json(text: &str) -> Result<()> {
    let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty()).peekable();
    let is_remark = |(line, _): &(&str, usize)| ["//", "#", "```"].iter().any(|mark| line.starts_with(mark));
    let is_json = |(line, _): (&str, usize)| line == "[" || line.trim_start_matches('[').starts_with('{');
    match lines.next_if(is_remark) {
        Some((_, line)) if lines.find(|line| !is_remark(line)).is_some_and(is_json) => {
            Err(Error::new("JSON has no comments or Markdown fences").on_line(line).fix("remove the line"))
        }
        _ => Ok(()),
    }
}

impl<'a> DataFile<'a> {
    /// Reads a file whose format its content must show.
    pub(crate) fn open(name: &'a str, bytes: &'a [u8]) -> Result<Self> {
        Self::recognise(name, bytes).and_then(Self::within_limits).map_err(|error| error.in_file(name))
    }

    /// Reads a file whose format is known, guessing nothing.
    pub(crate) fn open_as(name: &'a str, bytes: &'a [u8], format: &FileFormat) -> Result<Self> {
        let open = || {
            let bytes = unpacked(bytes, format.compression)?;
            let known = format.encoding.as_ref().and_then(|name| Encoding::for_label(name.as_bytes()));
            let text = |bytes| text_of(bytes, known).map(|(text, _)| text);
            let content = match &format.syntax {
                Syntax::Parquet => Content::Parquet(bytes.into_owned().into()),
                Syntax::JsonLines => Content::JsonLines(text(bytes)?),
                Syntax::Table(_) => Content::Table(text(bytes)?),
                Syntax::Json { keys } => {
                    let text = text(bytes)?;
                    let lists = json::lists_under(&text, keys)?;
                    Content::Json(text, lists)
                }
            };
            Self { name, content, format: format.clone() }.within_limits()
        };
        open().map_err(|error| error.in_file(name))
    }

    /// A file that is known to be JSON Lines.
    pub(crate) fn lines(name: &'a str, bytes: &'a [u8]) -> Result<Self> {
        Self::open_as(
            name,
            bytes,
            &FileFormat { syntax: Syntax::JsonLines, encoding: None, compression: None },
        )
    }

    fn recognise(name: &'a str, bytes: &'a [u8]) -> Result<Self> {
        let compression = Compression::of(bytes);
        let bytes = unpacked(bytes, compression)?;
        if bytes.starts_with(b"PAR1") && bytes.get(4).is_none_or(|byte| !byte.is_ascii_graphic()) {
            let format = FileFormat { syntax: Syntax::Parquet, encoding: None, compression };
            return Ok(Self { name, content: Content::Parquet(bytes.into_owned().into()), format });
        }
        expect_supported(&bytes)?;
        let (text, encoding) = text_of(bytes, None)?;
        let (syntax, content) = if !text.trim_start().starts_with(['{', '[']) {
            expect_no_fenced_json(&text)?;
            (Syntax::Table(Table::detect(&text)?), Content::Table(text))
        } else if let Some(lists) = json::lists(&text, name)? {
            let keys = lists.iter().filter_map(|list| list.key.clone()).collect();
            (Syntax::Json { keys }, Content::Json(text, lists))
        } else {
            (Syntax::JsonLines, Content::JsonLines(text))
        };
        Ok(Self {
            name,
            content,
            format: FileFormat { syntax, encoding: Some(encoding.name().to_owned()), compression },
        })
    }

    /// Counting rows is far quicker than reading them.
    fn within_limits(self) -> Result<Self> {
        let has_many_lines =
            |text: &str| memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).nth(MAX_ROWS).is_some();
        let rows = match &self.content {
            Content::JsonLines(text) if has_many_lines(text) => {
                text.split(['\n', '\r']).filter(|line| !line.is_empty()).take(MAX_ROWS + 1).count()
            }
            Content::Json(_, lists) => lists.iter().map(|list| list.rows.len()).sum(),
            Content::Table(text) if has_many_lines(text) => self.table()?.count(MAX_ROWS + 1),
            _ => 0,
        };
        if rows > MAX_ROWS { Err(too_many_rows()) } else { Ok(self) }
    }

    /// The number of bytes that it holds, unpacked.
    pub(crate) fn size(&self) -> usize {
        match &self.content {
            Content::JsonLines(text) | Content::Json(text, _) | Content::Table(text) => text.len(),
            Content::Parquet(bytes) => bytes.len(),
        }
    }

    /// The file as a table, which is an error for any other kind.
    pub(crate) fn table(&self) -> Result<Table<'_>> {
        match (&self.content, &self.format.syntax) {
            (Content::Table(text), Syntax::Table(format)) => Table::new(text, *format),
            _ => Err(Error::new("the file is not a table")
                .in_file(self.name)
                .fix("save all the files in one format")),
        }
    }

    /// What is not obvious in how it is read.
    pub(crate) fn notes(&self) -> Vec<String> {
        let (name, mut notes) = (self.short_name(), Vec::new());
        if self.format.encoding.as_deref() == Some(WINDOWS_1252.name()) {
            notes.push(format!("{name} is Windows-1252"));
        }
        if let Syntax::Json { keys } = &self.format.syntax
            && let [key] = &keys[..]
        {
            notes.push(format!("the rows are under `{key}`"));
        }
        if let Ok(table) = self.table() {
            let swallowing = table.swallowing_line();
            notes.extend(swallowing.map(|line| {
                format!("the quoted cell at {name}:{line} is one text, though its lines look like rows")
            }));
            notes.extend(
                table.lacks_header.then(|| "there is no header, so the columns are numbered".to_owned()),
            );
            notes.extend(table.below_title.map(|line| format!("the header of {name} is on line {line}")));
        }
        notes
    }

    /// What Hugging Face's loader, which goes by the file's ending, must be told to read the same rows.
    pub(crate) fn loader_options(&self) -> Vec<(&'static str, Value)> {
        let ending = self.name.trim_end_matches(".gz").rsplit('.').next().unwrap_or_default();
        match (&self.content, ending) {
            (Content::Json(_, lists), "json" | "jsonl") if lists.len() == 1 => {
                lists[0].key.iter().map(|key| ("field", key.as_str().into())).collect()
            }
            (Content::Table(_), "csv" | "tsv") => self.table().map_or(Vec::new(), |table| {
                let usual = if ending == "tsv" { b'\t' } else { b',' };
                let options = [
                    (table.delimiter() != usual)
                        .then(|| ("sep", char::from(table.delimiter()).to_string().into())),
                    table.below_title.map(|line| ("skiprows", (line - 1).into())),
                    table.lacks_header.then(|| ("names", table.columns.clone().into())),
                    // Python's csv.QUOTE_NONE.
                    (!table.has_quoting()).then(|| ("quoting", 3.into())),
                ];
                options.into_iter().flatten().collect()
            }),
            _ => Vec::new(),
        }
    }

    pub(crate) fn short_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub(crate) fn for_each(&self, take: Take<'_>) -> Result<()> {
        match &self.content {
            Content::JsonLines(text) => json::lines(text, take),
            Content::Json(text, lists) => json::elements(text, lists, take),
            Content::Table(_) => self.table().and_then(|table| {
                table.for_each(|line, span, cells| take(Row { line, span, cells, split: None }))
            }),
            Content::Parquet(bytes) => parquet::rows(bytes, take),
        }
        .map_err(|error| error.in_file(self.name))
    }
}
