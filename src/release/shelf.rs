//! A release's place under a root, where it appears whole or not at all and is never changed.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use super::{
    bag::{Bag, MAX_TAG_BYTES},
    diff::{Difference, Side},
    freeze::{Contents, Frozen, Release, Status},
    open::Opened,
    record::{FileEntry, Manifest, ROOT_FILE, Record},
    verify::{VerifyOptions, verify_bag},
};
use crate::{
    disk::{self, Stage},
    error::{Error, OnPath, Result},
    json,
};

pub(super) struct Shelf {
    frozen: PathBuf,
    folder: PathBuf,
    manifest: PathBuf,
}

fn manifest(record: &Record, files: &[FileEntry]) -> Manifest {
    let release_id = files
        .iter()
        .find(|entry| entry.path == ROOT_FILE)
        .map(|entry| entry.sha256.clone())
        .unwrap_or_default();
    let (name, version, content_id) =
        (record.name.clone(), record.version.clone(), record.content_id.clone());
    Manifest { format: crate::FORMAT, name, version, release_id, content_id, files: files.to_vec() }
}

impl Shelf {
    pub(super) fn new(root: &Path, record: &Record) -> Self {
        let root = if root == Path::new(".") { Path::new("") } else { root };
        let (frozen, title) = (root.join("frozen"), record.title());
        Self { folder: frozen.join(&title), frozen, manifest: root.join("manifests").join(title + ".json") }
    }

    /// Writes the release, or compares it with the one that is there, and says which in `frozen`.
    pub(super) fn put(&self, contents: &Contents, side: &Side<'_>, frozen: &mut Frozen) -> Result<()> {
        let _lock = self.lock()?;
        let is_there = self.folder.symlink_metadata().is_ok();
        let outcome = if is_there { self.compare(contents, side, frozen)? } else { self.write(contents)? };
        match outcome {
            Ok(manifest) => {
                if !self.manifest.exists() {
                    disk::replace(&self.manifest, json::pretty(&manifest).as_bytes())?;
                }
                let Manifest { name, version, release_id, content_id, .. } = manifest;
                frozen.release = Some(Release {
                    name,
                    version,
                    release_id,
                    content_id,
                    path: self.folder.clone(),
                    manifest: self.manifest.clone(),
                });
                frozen.status = if is_there { Status::Unchanged } else { Status::Frozen };
            }
            Err(conflict) => (frozen.status, frozen.conflict) = (Status::Conflict, Some(conflict)),
        }
        Ok(())
    }

    /// Waits for other runs under this root, and clears away what killed ones left.
    fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.frozen).cannot("create", &self.frozen)?;
        let lock =
            if cfg!(unix) { File::open(&self.frozen) } else { File::create(self.frozen.join(".lock")) };
        let lock = lock.and_then(|lock| lock.lock().map(|()| lock)).cannot("lock", &self.frozen)?;
        for path in [&self.folder, &self.manifest] {
            let beside =
                path.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
            for left in beside
                .filter(|entry| entry.file_name().to_string_lossy().starts_with(&disk::staging_prefix(path)))
                .map(|entry| entry.path())
            {
                if left.is_dir() { fs::remove_dir_all(&left) } else { fs::remove_file(&left) }
                    .cannot("remove", &left)?;
            }
        }
        Ok(lock)
    }

    /// The manifest of the new release, or the conflict.
    fn write(&self, contents: &Contents) -> Result<Result<Manifest, String>> {
        let manifest = manifest(&contents.record, &contents.entries);
        if self.manifest.exists() {
            let known: Manifest = json::document(
                &disk::read_limited(&self.manifest, MAX_TAG_BYTES)?,
                self.manifest.display(),
                "a release's manifest",
            )?;
            if known.release_id != manifest.release_id {
                return Ok(Err(format!(
                    "{} registers another release under this version",
                    self.manifest.display()
                )));
            }
        }
        let stage = Stage::new(&self.folder)?;
        contents.files.iter().try_for_each(|(name, bytes)| stage.append(name, bytes))?;
        stage.sync()?;
        let staged = verify_bag(
            &Bag::open(stage.path())?,
            &VerifyOptions { id: Some(manifest.release_id.clone()), ..VerifyOptions::default() },
        )?;
        if let Some(problem) = staged.problems.first() {
            let message = format!("{} was not written as it should be: {}", problem.file, problem.message);
            return Err(Error::new(message)
                .fix("check the disk, and that no input is changing; then run the command again"));
        }
        stage.commit()?;
        Ok(Ok(manifest))
    }

    /// The manifest of the release that is there, or the conflict.
    fn compare(
        &self,
        contents: &Contents,
        side: &Side<'_>,
        frozen: &mut Frozen,
    ) -> Result<Result<Manifest, String>> {
        let (folder, bag) = (self.folder.display(), Bag::open(&self.folder)?);
        let verification = verify_bag(&bag, &VerifyOptions::default())?;
        if let Some(problem) = verification.problems.first() {
            return Ok(Err(format!(
                "{folder} is already there and is damaged ({}: {})",
                problem.file, problem.message
            )));
        }
        let (old, new) = (bag.record()?, &contents.record);
        if (&old.content_id, &old.licence, &old.gate, &old.waivers, &old.amends)
            == (&new.content_id, &new.licence, &new.gate, &new.waivers, &new.amends)
        {
            return Ok(Ok(manifest(&old, &verification.files)));
        }
        frozen.difference = Some(Difference::between(&Opened::release(&bag)?.side(), side));
        Ok(Err(format!(
            "{folder} is already frozen with other {}",
            if old.amends == new.amends { "content or settings" } else { "parentage" }
        )))
    }
}
