//! Parquet, row by row.

use std::panic::{self, AssertUnwindSafe};

use parquet::{
    errors::ParquetError,
    file::reader::{FileReader, SerializedFileReader},
    record::Field,
};
use serde_json::{Map, Value};

use crate::{
    format::payload::MAX_FILE_BYTES,
    support::error::{Error, Result},
    tabular::{
        Row, Take,
        limits::{MAX_ROWS, too_large, too_many_rows},
    },
};

impl From<ParquetError> for Error {
    fn from(cause: ParquetError) -> Self {
        unreadable(&cause.to_string())
    }
}

fn unreadable(cause: &str) -> Error {
    Error::new(format!("the Parquet data cannot be read: {}", crate::support::text::clip(cause, 200)))
        .fix("write the file again, or save it as JSON Lines")
}

/// The crate panics on some damaged files and on types that it does not know.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(unreadable("it is damaged, or has a column of an unsupported type")))
}

pub(super) fn rows(bytes: &bytes::Bytes, take: Take<'_>) -> Result<()> {
    guarded(|| {
        let reader = SerializedFileReader::new(bytes.clone())?;
        let chunks = reader.metadata().row_groups().iter().flat_map(|group| group.columns());
        let declared = chunks.fold(0u64, |sum, chunk| {
            sum.saturating_add(chunk.uncompressed_size().max(chunk.num_values()).unsigned_abs())
        });
        if declared > MAX_FILE_BYTES {
            return Err(too_large());
        }
        if reader.metadata().file_metadata().num_rows() > MAX_ROWS as i64 {
            return Err(too_many_rows());
        }
        // Dictionary encoding can repeat a long value at no cost in the declared size.
        let mut unpacked = 0;
        for (index, row) in reader.get_row_iter(None)?.enumerate() {
            let cells = cells(&row?, &mut unpacked);
            if unpacked > MAX_FILE_BYTES {
                return Err(too_large());
            }
            if !take(Row { line: index + 1, span: index..index + 1, cells, split: None })
                .map_err(|error| error.on_line(index + 1))?
            {
                break;
            }
        }
        Ok(())
    })
}

fn cells(row: &parquet::record::Row, size: &mut u64) -> Map<String, Value> {
    *size += 8;
    row.get_column_iter().map(|(name, field)| (name.clone(), value(field, size))).collect()
}

fn value(field: &Field, size: &mut u64) -> Value {
    let value = match field {
        Field::Group(row) => cells(row, size).into(),
        Field::ListInternal(list) => list.elements().iter().map(|element| value(element, size)).collect(),
        Field::Bytes(bytes) => {
            std::str::from_utf8(bytes.data()).map_or_else(|_| field.to_json_value(), Value::from)
        }
        _ => field.to_json_value(),
    };
    *size += value.as_str().map_or(1, str::len) as u64;
    value
}
