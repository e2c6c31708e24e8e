//! Copying rows of Parquet files column by column, so that every type and value stays as it was.

use std::sync::Arc;

use bytes::Bytes;
use parquet::{
    column::{
        reader::{ColumnReader as From, ColumnReaderImpl},
        writer::{ColumnWriter as To, ColumnWriterImpl},
    },
    data_type::DataType,
    file::{
        properties::WriterProperties,
        reader::{FileReader, RowGroupReader, SerializedFileReader},
        writer::SerializedFileWriter,
    },
};

use crate::{
    dataset::{path::loosely, write::Overwrite},
    support::error::{Error, Result},
    tabular::parquet::guarded,
};

/// Each part is a file's name, its bytes, and whether each of its rows is kept.
pub(super) fn copy(parts: &[(&str, &Bytes, &[bool])], overwrite: Overwrite<'_>) -> Result<Vec<u8>> {
    guarded(|| {
        let first = SerializedFileReader::new(parts[0].1.clone())?;
        let about = first.metadata().file_metadata();
        let mut properties =
            WriterProperties::builder().set_key_value_metadata(about.key_value_metadata().cloned());
        if let Some(column) = first.metadata().row_groups().first().and_then(|group| group.columns().first())
        {
            properties = properties.set_compression(column.compression());
        }
        let schema = about.schema_descr().root_schema_ptr();
        let mut writer = SerializedFileWriter::new(Vec::new(), schema, Arc::new(properties.build()))?;
        for &(name, bytes, mut is_kept) in parts {
            let reader = SerializedFileReader::new(bytes.clone())?;
            if reader.metadata().file_metadata().schema().get_fields() != about.schema().get_fields() {
                let message = format!("the columns or their types differ from those of {}", parts[0].0);
                return Err(Error::new(message).in_file(name).fix("write all the files with one schema"));
            }
            for at in 0..reader.num_row_groups() {
                let group = reader.get_row_group(at)?;
                let (own, rest) = is_kept.split_at((group.metadata().num_rows() as usize).min(is_kept.len()));
                if own.contains(&true) {
                    copy_group(&*group, &mut writer, own, overwrite).map_err(|error| error.in_file(name))?;
                }
                is_kept = rest;
            }
        }
        Ok(writer.into_inner()?)
    })
}

fn copy_group(
    group: &dyn RowGroupReader,
    writer: &mut SerializedFileWriter<Vec<u8>>,
    is_kept: &[bool],
    overwrite: Overwrite<'_>,
) -> Result<()> {
    let mut written = writer.next_row_group()?;
    for (at, chunk) in group.metadata().columns().iter().enumerate() {
        let Some(mut to) = written.next_column()? else { break };
        let name = chunk.column_path().string();
        let value = overwrite.filter(|(column, _)| loosely(column) == loosely(&name)).map(|(_, value)| value);
        match (group.get_column_reader(at)?, to.untyped(), value) {
            (From::ByteArrayColumnReader(from), To::ByteArrayColumnWriter(to), _) => {
                copy_column(from, to, is_kept, value.map(Into::into))
            }
            (From::BoolColumnReader(from), To::BoolColumnWriter(to), None) => {
                copy_column(from, to, is_kept, None)
            }
            (From::Int32ColumnReader(from), To::Int32ColumnWriter(to), None) => {
                copy_column(from, to, is_kept, None)
            }
            (From::Int64ColumnReader(from), To::Int64ColumnWriter(to), None) => {
                copy_column(from, to, is_kept, None)
            }
            (From::Int96ColumnReader(from), To::Int96ColumnWriter(to), None) => {
                copy_column(from, to, is_kept, None)
            }
            (From::FloatColumnReader(from), To::FloatColumnWriter(to), None) => {
                copy_column(from, to, is_kept, None)
            }
            (From::DoubleColumnReader(from), To::DoubleColumnWriter(to), None) => {
                copy_column(from, to, is_kept, None)
            }
            (From::FixedLenByteArrayColumnReader(from), To::FixedLenByteArrayColumnWriter(to), None) => {
                copy_column(from, to, is_kept, None)
            }
            _ => Err(Error::new(format!("the column `{name}` cannot hold a split's name"))
                .fix("make it text, or remove it")),
        }?;
        to.close()?;
    }
    Ok(written.close().map(drop)?)
}

fn copy_column<T: DataType>(
    mut from: ColumnReaderImpl<T>,
    to: &mut ColumnWriterImpl<'_, T>,
    is_kept: &[bool],
    value: Option<T::T>,
) -> Result<()> {
    let (mut values, mut depths, mut repeats) = (Vec::new(), Vec::new(), Vec::new());
    for run in is_kept.chunk_by(|a, b| a == b) {
        let before = (values.len(), depths.len(), repeats.len());
        from.read_records(run.len(), Some(&mut depths), Some(&mut repeats), &mut values)?;
        if !run[0] {
            values.truncate(before.0);
            depths.truncate(before.1);
            repeats.truncate(before.2);
        }
    }
    value.into_iter().for_each(|value| values.fill(value));
    let column = to.get_descriptor().clone();
    to.write_batch(
        &values,
        (column.max_def_level() > 0).then_some(&depths),
        (column.max_rep_level() > 0).then_some(&repeats),
    )?;
    Ok(())
}
