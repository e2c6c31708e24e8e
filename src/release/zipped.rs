//! A release inside a zip, read where it is.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom},
    path::Path,
    sync::{Mutex, PoisonError},
};

use zip::{CompressionMethod, DateTime, System, ZipArchive, write::SimpleFileOptions};

use crate::{
    format::release::{RECORD_FILE, ROOT_FILE},
    support::error::{Error, OnPath, Result},
};

/// A zip may unpack to this much, and past it to no more than `MAX_RATIO` times its own size.
const ANY_RATIO_BYTES: u64 = 1 << 30;
const MAX_RATIO: u64 = 100;

pub(super) struct Zipped {
    archive: Mutex<ZipArchive<BufReader<File>>>,
    /// Each file's place in the archive.
    places: BTreeMap<String, usize>,
}

fn broken(path: &Path, fault: impl std::fmt::Display) -> Error {
    Error::new(format!("the zip cannot be used: {fault}"))
        .in_file(path.display())
        .fix("get it again, or make it with `benchseal pack`")
}

impl Zipped {
    /// The zip, and everything in it by its path below the release's folder.
    pub(super) fn open(path: &Path) -> Result<(Self, BTreeMap<String, Entry>)> {
        let open = || File::open(path).map(BufReader::new).cannot("read", path);
        let mut archive = ZipArchive::new(open()?).map_err(|cause| broken(path, cause))?;
        // The crate keeps one of two entries with the same name, and other programs may unpack the other.
        if listed(open()?, archive.central_directory_start()).cannot("read", path)? != archive.len() {
            return Err(broken(path, "it names a file twice"));
        }
        if archive.has_overlapping_files().map_err(|cause| broken(path, cause))? {
            return Err(broken(path, "its files overlap"));
        }
        let (mut found, mut unpacked, mut raw) = (Vec::new(), 0u64, open()?);
        for at in 0..archive.len() {
            let file = archive.by_index_raw(at).map_err(|cause| broken(path, cause))?;
            if local_name(&mut raw, file.header_start()).ok().as_deref() != Some(file.name_raw()) {
                return Err(broken(path, "its directory and a file's own header give different names"));
            }
            let entry = if file.is_symlink() {
                Entry::Foreign("a symlink")
            } else {
                Entry::File { size: file.size() }
            };
            unpacked = unpacked.saturating_add(file.size());
            found.extend(
                (!file.is_dir()).then(|| (String::from_utf8_lossy(file.name_raw()).into_owned(), at, entry)),
            );
        }
        if unpacked
            > ANY_RATIO_BYTES.max(path.metadata().cannot("read", path)?.len().saturating_mul(MAX_RATIO))
        {
            return Err(broken(
                path,
                format!("it unpacks to more than the limit of {MAX_RATIO} times its size"),
            ));
        }
        let folders = found
            .iter()
            .filter_map(|(name, ..)| name.strip_suffix(ROOT_FILE).or(name.strip_suffix(RECORD_FILE)));
        let is_plain = |folder: &&str| {
            folder.is_empty()
                || folder
                    .strip_suffix('/')
                    .is_some_and(|name| !matches!(name, "" | "..") && !name.contains(['/', '\\']))
        };
        let folder = folders
            .filter(is_plain)
            .min_by_key(|folder| folder.len())
            .ok_or_else(|| broken(path, "it holds no release"))?;
        let (mut places, mut entries) = (BTreeMap::new(), BTreeMap::new());
        for (name, at, entry) in &found {
            let (name, entry) = match name.strip_prefix(folder) {
                Some(inside) => (inside.to_owned(), *entry),
                None => (format!("../{name}"), Entry::Foreign("outside the release's folder")),
            };
            places.insert(name.clone(), *at);
            entries.insert(name, entry);
        }
        Ok((Self { archive: Mutex::new(archive), places }, entries))
    }

    pub(super) fn with_file<T>(
        &self,
        name: &str,
        work: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<T> {
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut archive.by_index(*self.places.get(name).ok_or(io::ErrorKind::NotFound)?)?)
    }
}

/// The number of records in the central directory that begins at `start`.
fn listed(mut file: BufReader<File>, start: u64) -> io::Result<usize> {
    file.seek(SeekFrom::Start(start))?;
    let (mut header, mut count) = ([0; 46], 0);
    while file.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        // The lengths of the name, the extra field and the comment.
        file.seek_relative(
            [28, 30, 32].map(|at| i64::from(u16::from_le_bytes([header[at], header[at + 1]]))).iter().sum(),
        )?;
        count += 1;
    }
    Ok(count)
}

/// The name in the header at `start`, by which programs that unpack a stream know the file.
fn local_name(file: &mut BufReader<File>, start: u64) -> io::Result<Vec<u8>> {
    let mut header = [0; 30];
    file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut header))?;
    let mut name = vec![0; usize::from(u16::from_le_bytes([header[26], header[27]]))];
    file.read_exact(&mut name).map(|()| name)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Entry {
    File {
        size: u64,
    },
    /// Something that a release never holds, in words.
    Foreign(&'static str),
}

/// No clock or host, and no compression, whose output would change with the compressor's version.
pub(super) fn entry_options(size: u64) -> SimpleFileOptions {
    SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644)
        .large_file(size >= u64::from(u32::MAX))
}
