//! The result of `verify`.

use serde::Serialize;

use crate::format::{
    gate::Waiver,
    release::{Amends, FileEntry},
    report::Verdict,
};

/// The result of [`verify`].
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Verification {
    /// The version of this format.
    pub format: u64,
    /// Whether there is no problem.
    pub verdict: Verdict,
    /// The release's name, if its record can be read.
    pub name: Option<String>,
    /// Its version.
    pub version: Option<String>,
    /// The SHA-256 of its root file.
    pub release_id: Option<String>,
    /// The SHA-256 of the list of its payload.
    pub content_id: Option<String>,
    /// What is wrong.
    pub problems: Vec<Problem>,
    /// The outside records that it agrees with. With none, it is only consistent in itself.
    pub matches: Vec<String>,
    /// Whether generating it again gave the same bytes.
    pub rebuilt: bool,
    /// What the gate was told to accept.
    pub waivers: Vec<Waiver>,
    pub(crate) amends: Option<Amends>,
    pub(crate) signatures: Vec<Signature>,
    pub(crate) timestamps: Vec<Timestamp>,
    /// Other things to know.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub(crate) files: Vec<FileEntry>,
}

/// One thing that is wrong with a release.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The file, as a path inside the release.
    pub file: String,
    /// What is wrong with it.
    pub message: String,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Signature {
    pub(crate) file: String,
    /// The key's fingerprint.
    pub(crate) key: String,
    /// Whose key it is, if `--signers` lists it.
    pub(crate) signer: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Timestamp {
    pub(crate) file: String,
    pub(crate) time: String,
    /// Whether an authority in `--tsa-ca` signed it.
    pub(crate) verified: bool,
}
