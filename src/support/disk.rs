//! Reading within a limit, and writing all or nothing.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use crate::support::error::{Error, OnPath, Result};

pub(crate) fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let file = File::open(path).cannot("read", path)?;
    let size = file.metadata().cannot("read", path)?.len();
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve_exact(size as usize);
        file.take(limit + 1).read_to_end(&mut bytes).cannot("read", path)?;
    }
    if size.max(bytes.len() as u64) > limit {
        let message = format!("the file is larger than the limit of {} MiB", limit >> 20);
        return Err(Error::new(message).in_file(path.display()).fix("split it into smaller files"));
    }
    Ok(bytes)
}

pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String> {
    let bytes = read_limited(path, limit)?;
    Ok(crate::support::encoding::decode(&bytes)
        .map_err(|error| error.in_file(path.display()))?
        .0
        .into_owned())
}

/// The relative path with `_` for each character that a release's names cannot hold, and for a leading dot.
pub(crate) fn made_portable(path: &str) -> String {
    let part = |part: &str| {
        let is_plain = |at: usize, letter: char| {
            letter.is_ascii_alphanumeric() || "_-".contains(letter) || (letter == '.' && at > 0)
        };
        part.char_indices()
            .map(|(at, letter)| if is_plain(at, letter) { letter } else { '_' })
            .collect::<String>()
    };
    path.split('/').map(part).collect::<Vec<_>>().join("/")
}

/// Whether a relative path stays inside its folder and has the same meaning on every system.
pub(crate) fn is_portable(path: &str) -> bool {
    path.split('/').all(|part| {
        !matches!(part, "" | "." | "..")
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte))
    })
}

/// The files under a folder in name order, without hidden ones.
pub(crate) fn visible_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in
        walk.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'))
    {
        let entry = entry.map_err(io::Error::from).cannot("read", folder)?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// The path of `file` below `folder`, with forward slashes.
pub(crate) fn relative(file: &Path, folder: &Path) -> String {
    let parts = file.strip_prefix(folder).unwrap_or(file).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

/// The file that `out` names; `name` where it names a folder, or nothing.
pub(crate) fn file_at(out: Option<&Path>, name: &str) -> PathBuf {
    match out {
        Some(out) if out.is_dir() || out.to_string_lossy().ends_with('/') => out.join(name),
        Some(file) => file.to_owned(),
        None => name.into(),
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Temporary files get the permissions of ordinary ones, since they are renamed into place.
fn temporary(
    prefix: &str,
    #[cfg_attr(not(unix), allow(unused_variables))] mode: u32,
) -> tempfile::Builder<'_, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(prefix);
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder
}

/// How the name starts under which a file or folder is written before it is put in place.
pub(crate) fn staging_prefix(destination: &Path) -> String {
    format!(".{}.staging-", destination.file_name().unwrap_or_default().to_string_lossy())
}

/// Replaces a file in one step with whatever `fill` writes.
pub(crate) fn replace_with(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    if path.metadata().is_ok_and(|found| !found.is_file()) || path.is_symlink() {
        // A device, a pipe or a link, such as /dev/stdout, is written through and never replaced.
        return fill(&mut File::create(path).cannot("write", path)?);
    }
    stage_in(parent(path), path, fill)
}

/// As [`replace`], with the unfinished file kept in another folder on the same disk.
pub(crate) fn replace_from(folder: &Path, path: &Path, bytes: &[u8]) -> Result<()> {
    stage_in(folder, path, |file| file.write_all(bytes).cannot("write", path))
}

fn stage_in(folder: &Path, path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    fs::create_dir_all(parent(path)).cannot("create", parent(path))?;
    let prefix = staging_prefix(path);
    let mut staged = temporary(&prefix, 0o666).tempfile_in(folder).cannot("write", path)?;
    fill(staged.as_file_mut())?;
    staged.as_file().sync_all().cannot("write", path)?;
    staged.persist(path).map_err(|failure| Error::io("write", path, &failure.error))?;
    sync_folder(parent(path))
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_with(path, |file| file.write_all(bytes).cannot("write", path))
}

fn sync_folder(path: &Path) -> Result<()> {
    if cfg!(unix) {
        File::open(path).and_then(|folder| folder.sync_all()).cannot("write", path)
    } else {
        Ok(())
    }
}

/// A folder that is filled beside its destination and then appears whole, or not at all.
pub(crate) struct Stage {
    folder: tempfile::TempDir,
    destination: PathBuf,
    /// Whether the destination is an empty folder that holds the stage.
    inside: bool,
}

impl Stage {
    pub(crate) fn new(destination: &Path) -> Result<Self> {
        if destination.exists() && destination.read_dir().map_or(true, |mut entries| entries.next().is_some())
        {
            let message = format!("{} already exists and is not an empty folder", destination.display());
            return Err(Error::new(message).fix("name a new folder, or remove this one"));
        }
        // Staging in the nearest folder that exists means that a failure leaves no new folder behind.
        let mut above = destination.ancestors().map(parent);
        let inside = destination.is_dir();
        let beside =
            if inside { destination } else { above.find(|path| path.is_dir()).unwrap_or(Path::new(".")) };
        let prefix = staging_prefix(destination);
        let folder = temporary(&prefix, 0o777).tempdir_in(beside).cannot("write in", beside)?;
        Ok(Self { folder, destination: destination.to_owned(), inside })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Opens a file of the folder for appending.
    pub(crate) fn open(&self, name: &str) -> Result<File> {
        let path = self.path().join(name);
        let opened = fs::create_dir_all(parent(&path))
            .and_then(|()| File::options().create(true).append(true).open(&path));
        opened.cannot("write", &self.destination.join(name))
    }

    pub(crate) fn append(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.open(name)?.write_all(bytes).cannot("write", &self.destination.join(name))
    }

    /// Flushes everything to the disk, for a folder that must survive a power cut.
    pub(crate) fn sync(&self) -> Result<()> {
        for entry in walkdir::WalkDir::new(self.path()) {
            let entry = entry.map_err(io::Error::from).cannot("read", self.path())?;
            if entry.file_type().is_dir() {
                sync_folder(entry.path())?;
            } else {
                let file = File::options().write(true).open(entry.path());
                file.and_then(|file| file.sync_all()).cannot("write", entry.path())?;
            }
        }
        Ok(())
    }

    pub(crate) fn commit(self) -> Result<()> {
        let destination = &self.destination;
        if self.inside {
            // The empty folder may be someone's working directory, so it is filled and not replaced.
            for entry in self.path().read_dir().cannot("read", self.path())? {
                let entry = entry.cannot("read", self.path())?;
                rename_new(&entry.path(), &destination.join(entry.file_name()))
                    .cannot("write", destination)?;
            }
            return Ok(());
        }
        fs::create_dir_all(parent(destination)).cannot("create", parent(destination))?;
        rename_new(self.path(), destination).cannot("write", destination)?;
        sync_folder(parent(destination))
    }
}

/// Renames without replacing. Where the system cannot promise that, the destination is checked first.
fn rename_new(from: &Path, to: &Path) -> io::Result<()> {
    #[cfg(any(target_os = "linux", target_vendor = "apple"))]
    {
        use rustix::{
            fs::{CWD, RenameFlags, renameat_with},
            io::Errno,
        };
        match renameat_with(CWD, from, CWD, to, RenameFlags::NOREPLACE) {
            Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) => {}
            done => return done.map_err(io::Error::from),
        }
    }
    if to.symlink_metadata().is_ok() {
        Err(io::ErrorKind::AlreadyExists.into())
    } else {
        fs::rename(from, to)
    }
}

/// Checks a release's name or version, which become part of a folder's name.
pub(crate) fn check_name(what: &str, name: &str) -> Result<()> {
    let starts_plainly = name.starts_with(|letter: char| letter.is_ascii_alphanumeric());
    if starts_plainly && is_portable(name) && !name.contains('/') && !name.ends_with('.') && name.len() <= 100
    {
        return Ok(());
    }
    let help = "use up to 100 letters, digits, `.`, `_` and `-`, starting with a letter or digit";
    Err(Error::new(format!("`{name}` cannot be the {what}")).fix(help))
}
