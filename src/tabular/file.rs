//! Data files, told apart by their content: JSON Lines, JSON, delimited text and Parquet, gzipped or not.

use std::{
    borrow::Cow,
    io::{self, Read},
    ops::Range,
};

use serde_json::{Map, Value};

use crate::{
    format::payload::MAX_FILE_BYTES,
    support::{
        encoding,
        error::{Error, Result},
    },
    tabular::{json, parquet, table::Table},
};

pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    /// The bytes of the file's text that hold it.
    pub(crate) span: Range<usize>,
    pub(crate) cells: Map<String, Value>,
    /// The key of its list, in a JSON object that holds one list for each split.
    pub(crate) split: Option<&'a str>,
}

/// Takes a row, and says whether to go on.
pub(crate) type Take<'t> = &'t mut dyn FnMut(Row<'_>) -> Result<bool>;

pub(crate) enum Content<'a> {
    JsonLines(Cow<'a, str>),
    Json(Cow<'a, str>, Vec<json::List>),
    Table(Cow<'a, str>),
    Parquet(bytes::Bytes),
}

pub(crate) struct DataFile<'a> {
    pub(crate) name: &'a str,
    pub(crate) content: Content<'a>,
    pub(crate) is_gzipped: bool,
    /// What had to be guessed about it.
    pub(crate) assumed: Vec<String>,
}

impl<'a> DataFile<'a> {
    pub(crate) fn open(name: &'a str, bytes: &'a [u8]) -> Result<Self> {
        let mut file = Self {
            name,
            content: Content::JsonLines("".into()),
            is_gzipped: bytes.starts_with(b"\x1f\x8b"),
            assumed: Vec::new(),
        };
        file.content = file.recognise(bytes).map_err(|error| error.in_file(name))?;
        Ok(file)
    }

    /// A file that is known to be JSON Lines.
    pub(crate) fn lines(name: &'a str, bytes: &'a [u8]) -> Result<Self> {
        let text = encoding::decode(bytes).map_err(|error| error.in_file(name))?.0;
        Ok(Self { name, content: Content::JsonLines(text), is_gzipped: false, assumed: Vec::new() })
    }

    fn recognise(&mut self, bytes: &'a [u8]) -> Result<Content<'a>> {
        let bytes: Cow<'a, [u8]> = if self.is_gzipped { gunzip(bytes)?.into() } else { bytes.into() };
        if bytes.starts_with(b"PAR1") && bytes.get(4).is_none_or(|byte| !byte.is_ascii_graphic()) {
            return Ok(Content::Parquet(bytes.into_owned().into()));
        }
        for (mark, kind, help) in [
            (&b"PK\x03\x04"[..], "a zip archive or a spreadsheet", "unpack it, or save the sheet as CSV"),
            (b"\xd0\xcf\x11\xe0", "a spreadsheet", "save the sheet as CSV"),
            (b"\x28\xb5\x2f\xfd", "compressed with zstd", "unpack it first"),
            (b"\xfd7zXZ", "compressed with xz", "unpack it first"),
            (b"version https://git-lfs", "a Git LFS pointer", "run `git lfs pull`"),
        ] {
            if bytes.starts_with(mark) {
                return Err(Error::new(format!("the file is {kind}")).fix(help));
            }
        }
        let (text, guessed) = match bytes {
            Cow::Borrowed(bytes) => encoding::decode(bytes)?,
            Cow::Owned(bytes) => {
                encoding::decode(&bytes).map(|(text, guessed)| (text.into_owned().into(), guessed))?
            }
        };
        self.assumed.extend(guessed.map(|encoding| format!("{} is {encoding}", self.short_name())));
        if text.trim_start().starts_with(['{', '[']) {
            let Some(lists) = json::lists(&text, self.name)? else { return Ok(Content::JsonLines(text)) };
            let only = lists.first().and_then(|list| list.key.as_ref()).filter(|_| lists.len() == 1);
            self.assumed.extend(only.map(|key| format!("the rows are under `{key}`")));
            return Ok(Content::Json(text, lists));
        }
        let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty()).peekable();
        let is_remark =
            |(line, _): &(&str, usize)| ["//", "#", "```"].iter().any(|mark| line.starts_with(mark));
        if let Some((_, line)) = lines.next_if(is_remark)
            && lines
                .find(|line| !is_remark(line))
                .is_some_and(|(next, _)| next == "[" || next.trim_start_matches('[').starts_with('{'))
        {
            return Err(Error::new("JSON has no comments or Markdown fences")
                .on_line(line)
                .fix("remove the line"));
        }
        let table = Table::open(&text)?;
        let (header, lacks_header) = (table.below_title, table.lacks_header);
        let swallowing = table.swallowing_line().map(|line| {
            format!(
                "the quoted cell at {}:{line} is one text, though its lines look like rows",
                self.short_name()
            )
        });
        self.assumed.extend(swallowing);
        self.assumed
            .extend(lacks_header.then(|| "there is no header, so the columns are numbered".to_owned()));
        self.assumed
            .extend(header.map(|line| format!("the header of {} is on line {line}", self.short_name())));
        Ok(Content::Table(text))
    }

    /// What Hugging Face's loader, which goes by the file's ending, must be told to read the same rows.
    pub(crate) fn loader_options(&self) -> Vec<(&'static str, Value)> {
        let ending = self.name.trim_end_matches(".gz").rsplit('.').next().unwrap_or_default();
        match (&self.content, ending) {
            (Content::Json(_, lists), "json" | "jsonl") if lists.len() == 1 => {
                lists[0].key.iter().map(|key| ("field", key.as_str().into())).collect()
            }
            (Content::Table(text), "csv" | "tsv") => Table::open(text).map_or(Vec::new(), |table| {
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
            Content::Table(text) => Table::open(text).and_then(|table| {
                table.for_each(|line, span, cells| take(Row { line, span, cells, split: None }))
            }),
            Content::Parquet(bytes) => parquet::rows(bytes, take),
        }
        .map_err(|error| error.in_file(self.name))
    }
}

pub(super) fn too_large() -> Error {
    Error::new(format!("the file unpacks to more than the limit of {} MiB", MAX_FILE_BYTES >> 20))
        .fix("split it into smaller files")
}

fn gunzip(packed: &[u8]) -> Result<Vec<u8>> {
    let broken = |cause: io::Error| {
        Error::new(format!("the gzip data is broken: {cause}")).fix("download or compress the file again")
    };
    let unpack = || flate2::read::MultiGzDecoder::new(packed);
    // A large file is measured before it is held, so that one past the limit costs no memory.
    let (mut head, mut rest) = (Vec::new(), unpack());
    rest.by_ref().take(256 << 20).read_to_end(&mut head).map_err(broken)?;
    let more = io::copy(&mut rest.take(MAX_FILE_BYTES), &mut io::sink()).map_err(broken)?;
    if head.len() as u64 + more > MAX_FILE_BYTES {
        return Err(too_large());
    }
    if more > 0 {
        head.clear();
        unpack().read_to_end(&mut head).map_err(broken)?;
    }
    Ok(head)
}
