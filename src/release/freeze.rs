//! From a suite or from data files to a release, by way of the gate.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use crate::{
    audit::{self},
    dataset::{Dataset, ExternalData, Settings},
    format::{
        Document,
        columns::Layout,
        frozen::{Frozen, Status},
        gate::Gate,
        payload::{self, Payload},
        release::{DATA, FileEntry},
        report::{Level, Report},
        review::Review,
    },
    generate::{Generator, Secrets},
    release::{
        draft::Draft,
        open::Kind,
        options::{FreezeOptions, ResolvedFreezeOptions},
        seal, secrecy,
        store::{Precedent, ReleaseStore},
    },
    score::plan::expect_testable,
    suite::Suite,
    support::{
        digest,
        disk::{self, check_name},
        error::{Error, Result},
        json,
        yaml::Source,
    },
};

/// A payload on its way to the gate.
struct Candidate<'a> {
    name: &'a str,
    version: &'a str,
    description: String,
    licence: Option<String>,
    gate: Gate,
    payload: Payload,
    /// The names under which the user knows the payload's files.
    own_names: BTreeMap<String, String>,
}

/// Generates a suite, runs the gate, and freezes what passes under `root`, all or nothing.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// # let root = folder.path();
/// # let path = "src/ops/starter.yaml";
/// let suite = benchseal::Suite::load(path, &Default::default())?;
/// let frozen = benchseal::build(&suite, root, &Default::default())?;
/// assert_eq!(frozen.status, benchseal::Status::Frozen);
/// assert!(root.join("frozen/door-passes-1.0.0/release.json").is_file());
/// # Ok::<(), benchseal::Error>(())
/// ```
pub fn build(suite: &Suite, root: impl AsRef<Path>, options: &FreezeOptions) -> Result<Frozen> {
    audit::validate(&suite.gate, &[]).map_err(|error| suite.gate_place.locate(error))?;
    if options.protocol.is_some() {
        return Err(Error::new("a suite brings its own protocol").fix("put protocol.yaml into its folder"));
    }
    let (resolved, store) = (
        ResolvedFreezeOptions::read(options)?,
        ReleaseStore::new(root.as_ref(), &suite.name, &suite.version),
    );
    let frozen_before = (!resolved.keys.is_empty()).then(|| store.stored(&resolved.keys).ok()).flatten();
    let earlier = frozen_before.iter().chain(resolved.parent.iter().map(|(parent, _)| parent));
    let known: Secrets = earlier.rev().flat_map(|stored| stored.payload.secrets().0).collect();
    let secret =
        |split: &String| Ok((split.clone(), known.get(split).cloned().map_or_else(seal::fresh_secret, Ok)?));
    let secrets: Secrets = resolved.sealed.iter().map(secret).collect::<Result<_>>()?;
    let mut payload = Generator::new(suite, &secrets).payload()?;
    payload.files.extend(
        secrets.iter().map(|(split, secret)| (seal::file(split, "seed"), format!("{secret}\n").into_bytes())),
    );
    let candidate = Candidate {
        name: &suite.name,
        version: &suite.version,
        description: options.description.clone().unwrap_or_else(|| suite.description.clone()),
        licence: options.licence.clone().or(suite.licence.clone()),
        gate: suite.gate.overlaid(&options.gate),
        payload,
        own_names: suite
            .files
            .iter()
            .map(|(name, source)| (payload::source_file(name), source.name.clone()))
            .collect(),
    };
    candidate.freeze(resolved, &store)
}

/// Runs the gate on data made elsewhere, and freezes its files byte for byte under `root`, all or nothing.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// # let (root, file) = (folder.path(), folder.path().join("test.csv"));
/// std::fs::write(&file, "question\nWhy is the sky blue?\nWhere do eels breed?\n")?;
/// let mut columns = benchseal::Settings::default();
/// columns.no_label = true;
/// let frozen = benchseal::freeze(&[file], &columns, "questions", "1.0.0", root, &Default::default())?;
/// assert!(frozen.release.is_some_and(|release| release.path.join("data/splits/test.csv").is_file()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn freeze(
    paths: &[PathBuf],
    settings: &Settings,
    name: &str,
    version: &str,
    root: impl AsRef<Path>,
    options: &FreezeOptions,
) -> Result<Frozen> {
    check_name("name", name).and(check_name("version", version))?;
    if let Some(path) = paths.iter().find(|path| Kind::of(path).is_some()) {
        return Err(Error::new("this is a suite or was made from one, or is a release")
            .in_file(path.display())
            .fix("freeze a suite with `benchseal build`"));
    }
    let mut resolved = ResolvedFreezeOptions::read(options)?;
    let given = settings;
    let ExternalData { inputs, settings, dataset } =
        ExternalData::read(paths, &Settings { train: Vec::new(), ..settings.clone() })?;
    resolved.notes.splice(0..0, dataset.assumed);
    let (mut payload, mut own_names, mut files) = (Payload::default(), BTreeMap::new(), BTreeMap::new());
    let names = stored_names(inputs.iter().map(|input| input.name.as_str()))?;
    let formats = names.iter().cloned().zip(dataset.formats).collect();
    for (stored, input) in names.into_iter().zip(inputs) {
        let path = format!("{}{stored}", payload::SPLITS);
        files.insert(stored, input.split);
        own_names.insert(path.clone(), input.name);
        payload.files.insert(path, input.bytes);
    }
    for (path, file) in
        [(payload::PROTOCOL_FILE, &options.protocol), (payload::SCHEMA_FILE, &settings.schema)]
    {
        if let Some(file) = file {
            own_names.insert(path.to_owned(), Source::read(file)?.name.clone());
            payload
                .files
                .insert(path.to_owned(), disk::read_limited(file, crate::support::yaml::MAX_FILE_BYTES)?);
        }
    }
    let gate = settings.gate.overlaid(&options.gate);
    let store = ReleaseStore::new(root.as_ref(), name, version);
    let layout = Layout { format: Layout::FORMAT, columns: settings.stored(), files, formats };
    let layout = earlier_layout(&store, &layout, given, &payload)?.unwrap_or(layout);
    payload.files.insert(payload::SETTINGS_FILE.to_owned(), json::pretty(&layout).into_bytes());
    let (description, licence) = (options.description.clone().unwrap_or_default(), options.licence.clone());
    Candidate { name, version, description, licence, gate, payload, own_names }.freeze(resolved, &store)
}

/// Portable names for data files: their own, after as many of their folders' as tell them apart.
fn stored_names<'a>(files: impl Iterator<Item = &'a str>) -> Result<Vec<String>> {
    let paths: Vec<Vec<&str>> = files
        .map(|file| file.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect())
        .collect();
    let at_depth = |depth: usize| -> Vec<String> {
        paths
            .iter()
            .map(|parts| disk::made_portable(&parts[parts.len().saturating_sub(depth)..].join("-")))
            .collect()
    };
    let are_distinct = |names: &Vec<String>| {
        names.iter().map(|name| name.to_lowercase()).collect::<foldhash::HashSet<_>>().len() == names.len()
    };
    (1..=4).map(at_depth).find(are_distinct).ok_or_else(|| {
        Error::new("two of the files would have one name in the release")
            .fix("give them names that differ in letters from a to z or in digits, and not in case alone")
    })
}

/// A version that has been frozen can always be built again, whatever rules have come since.
fn excuse(report: &mut Report) {
    report.findings.iter_mut().for_each(|finding| finding.level = finding.level.min(Level::Warning));
    report.assumed.push("this version has been frozen before, so today's errors are shown as warnings; `check` still fails it".into());
    report.conclude();
}

/// The way in which the same data files were frozen under this version before, if they were and if `given` allows it.
/// Today's guesses may differ, and must not make the same files another release.
fn earlier_layout(
    store: &ReleaseStore,
    today: &Layout,
    given: &Settings,
    payload: &Payload,
) -> Result<Option<Layout>> {
    let listed = |files: &[FileEntry], path: &str| {
        files.iter().find(|entry| entry.path.strip_prefix(DATA) == Some(path)).cloned()
    };
    if let Some((layout, files)) = store.layout() {
        // A sealed file is not listed, and is compared later.
        let is_same = |(path, bytes): (&String, &Vec<u8>)| {
            listed(&files, path).is_none_or(|entry| entry.sha256 == digest::sha256(bytes))
        };
        let fits = layout.files.keys().eq(today.files.keys())
            && payload.files.iter().all(is_same)
            && given.agree_with(&layout.columns);
        return Ok(fits.then_some(layout));
    }
    let oldest = today.as_format_1();
    let registered = store.registered()?.and_then(|manifest| listed(&manifest.files, payload::SETTINGS_FILE));
    Ok(registered
        .is_some_and(|entry| entry.sha256 == digest::sha256(json::pretty(&oldest).as_bytes()))
        .then_some(oldest))
}

impl Candidate<'_> {
    fn freeze(self, resolved: ResolvedFreezeOptions, store: &ReleaseStore) -> Result<Frozen> {
        let Self { name, version, description, licence, gate, payload, own_names } = self;
        // The audit names files as the release will; the user is shown their own.
        let own_name = |file: &str| own_names.get(file.strip_prefix(DATA)?).cloned();
        let shown =
            |error: Error| error.file().and_then(own_name).map_or(error.clone(), |file| error.moved_to(file));
        let dataset = Dataset::from_payload(&payload, DATA).map_err(shown)?;
        audit::validate(&gate, &[])?;
        let inside = secrecy::own_files(&dataset, &payload, &resolved.sealed).map_err(shown)?;
        let review = resolved
            .review
            .as_deref()
            .map(|file| Review::read(file, &dataset, &resolved.sealed))
            .transpose()?;
        let draft = Draft {
            review,
            name,
            version,
            description,
            licence,
            gate,
            included: resolved.hashed()?,
            payload,
            inside,
            dataset,
            resolved,
        };

        let precedent = store.precedent(&draft)?;
        let is_new = matches!(precedent, Precedent::None);
        if !matches!(precedent, Precedent::Stored { .. }) {
            audit::expect_reasons(&draft.gate, draft.dataset.generated.is_some())?;
            draft.expect_no_secrets_included()?;
        }
        if is_new {
            expect_testable(&draft.dataset).map_err(shown)?;
        }
        let mut report = match precedent {
            Precedent::Stored { sealed_audit: Some(report) } => *report,
            _ => {
                let mut report = audit::check(&draft.dataset, &draft.gate).map_err(shown)?;
                secrecy::redact(&mut report, &draft.resolved.sealed);
                report
            }
        };
        let is_excused = !is_new && !report.passed();
        if is_excused {
            excuse(&mut report);
        }
        let mut frozen = Frozen {
            status: Status::Rejected,
            release: None,
            report: report.clone(),
            conflict: None,
            difference: None,
        };
        frozen.report.relocate(own_name);
        let notes = draft.resolved.notes.iter().filter(|note| !report.assumed.contains(note));
        frozen.report.assumed.splice(0..0, notes.cloned());
        if report.passed() {
            store.put(&draft, &report, is_excused, &mut frozen)?;
        }
        Ok(frozen)
    }
}
