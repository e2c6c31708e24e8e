//! RFC 3161 timestamps. Nothing here uses the network: the user sends the request.

use std::{path::Path, process::Command};

use der::{Decode, Encode, Reader, SliceReader, Tag, Tagged, asn1::AnyRef};
use sha2::{Digest, Sha256, Sha384, Sha512};

use crate::{
    format::{release::ROOT_FILE, verification::Timestamp},
    release::{
        attest::MAX_BYTES,
        bag::{Bag, MAX_TAG_BYTES},
    },
    support::{
        digest, disk,
        error::{Error, OnPath, Result},
        text,
    },
};

/// The object identifiers of the SHA-2 hashes, but for their last number.
const SHA_2: &[u8] = b"\x60\x86\x48\x01\x65\x03\x04\x02";
const SIGNED_DATA: &[u8] = b"\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02";
const TST_INFO: &[u8] = b"\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x01\x04";
/// A PKIStatusInfo that says "granted".
const GRANTED: &[u8] = b"\x30\x03\x02\x01\x00";

/// Writes a request for a timestamp of a release.
pub(crate) fn request(bag: &Bag, path: &Path) -> Result<()> {
    let root = bag.read(ROOT_FILE, MAX_TAG_BYTES)?;
    crate::release::bag::expect_outside(path)?;
    disk::expect_replaceable(path, "a timestamp request", |path| is_request(&disk::head(path, 1 << 10)))?;
    // Version 1, the SHA-256 of the root file, and a request for the authority's certificate.
    let parts: [&[u8]; 5] = [
        b"\x30\x39\x02\x01\x01\x30\x31\x30\x0d\x06\x09",
        SHA_2,
        b"\x01\x05\x00\x04\x20",
        &Sha256::digest(root),
        b"\x01\x01\xff",
    ];
    disk::replace(path, &parts.concat())
}

/// Whether the bytes are a TimeStampReq, which starts with its version and an imprint of a SHA-2 hash.
fn is_request(bytes: &[u8]) -> bool {
    let algorithm = || {
        let parts = inside(AnyRef::from_der(bytes).ok().as_ref())
            .filter(|parts| parts.first().is_some_and(|version| version.value() == [1]))?;
        Some(inside(inside(parts.get(1))?.first())?.first()?.value())
    };
    algorithm().is_some_and(|algorithm| algorithm.starts_with(SHA_2))
}

/// Stores an authority's reply, or its bare token, if it covers this release.
pub(crate) fn attach(bag: &Bag, file: &Path) -> Result<Timestamp> {
    let root = bag.read(ROOT_FILE, MAX_TAG_BYTES)?;
    let given = disk::read_limited(file, MAX_BYTES)?;
    let wrapped = AnyRef::new(Tag::Sequence, &[GRANTED, &given].concat()).and_then(|reply| reply.to_der());
    let reply = wrapped.ok().filter(|reply| read(reply).is_ok()).unwrap_or(given);
    let time = time_of(&reply, &root).map_err(|fault| {
        let error = Error::new(fault)
            .in_file(file.display())
            .fix("send the request that `benchseal timestamp` writes for this release");
        if read(&reply).is_ok() { error.failure() } else { error }
    })?;
    let file = crate::release::attest::store(bag, &name_for(&reply), &reply)?.display().to_string();
    Ok(Timestamp { file, time: time.to_string(), verified: false })
}

/// The name holds the reply's hash, so that damage shows even where no authority is at hand.
fn name_for(reply: &[u8]) -> String {
    format!("timestamp-{}.tsr", &digest::sha256(reply)[..16])
}

/// The time in a stored reply, or what is wrong with it.
pub(super) fn stored_time(name: &str, reply: &[u8], root: &[u8]) -> Result<jiff::Timestamp, &'static str> {
    let own = name_for(reply);
    if name.starts_with("timestamp-") && name.len() == own.len() && name != own {
        return Err("its bytes were changed");
    }
    time_of(reply, root)
}

fn time_of(reply: &[u8], root: &[u8]) -> Result<jiff::Timestamp, &'static str> {
    let (algorithm, imprint, time) = read(reply)?;
    let expected = match algorithm.strip_prefix(SHA_2) {
        Some([1]) => Sha256::digest(root).to_vec(),
        Some([2]) => Sha384::digest(root).to_vec(),
        Some([3]) => Sha512::digest(root).to_vec(),
        _ => return Err("the timestamp uses a hash other than SHA-256, SHA-384 or SHA-512"),
    };
    if imprint == expected { Ok(time) } else { Err("the timestamp is not of this release") }
}

fn inside<'a>(value: Option<&AnyRef<'a>>) -> Option<Vec<AnyRef<'a>>> {
    let (mut reader, mut parts) = (SliceReader::new(value?.value()).ok()?, Vec::new());
    while !reader.is_finished() {
        parts.push(AnyRef::decode(&mut reader).ok()?);
    }
    Some(parts)
}

/// A TimeStampResp's hash algorithm, imprint and time.
fn read(reply: &[u8]) -> Result<(&[u8], &[u8], jiff::Timestamp), &'static str> {
    let malformed = "the file is not an RFC 3161 timestamp reply";
    let parts = inside(AnyRef::from_der(reply).ok().as_ref()).ok_or(malformed)?;
    match inside(parts.first()).as_deref() {
        Some([status, ..]) if status.tag() == Tag::Integer && matches!(status.value(), [0 | 1]) => {}
        Some([status, ..]) if status.tag() == Tag::Integer => {
            return Err("the authority refused the request");
        }
        _ => return Err(malformed),
    }
    let content = |pair, kind: &[u8]| {
        let pair = inside(pair).filter(|pair| pair.first().is_some_and(|named| named.value() == kind))?;
        inside(pair.get(1))?.first().copied()
    };
    let token = || {
        let signed = inside(content(parts.get(1), SIGNED_DATA).as_ref())?;
        let pair = inside(signed.get(2))
            .filter(|pair| pair.first().is_some_and(|named| named.value() == TST_INFO))?;
        let info = inside(AnyRef::from_der(inside(pair.get(1))?.first()?.value()).ok().as_ref())?;
        let (imprint, time) = (inside(info.get(2))?, std::str::from_utf8(info.get(4)?.value()).ok()?);
        let time = jiff::civil::DateTime::strptime("%Y%m%d%H%M%S", time.get(..14)?).ok()?;
        Some((
            inside(imprint.first())?.first()?.value(),
            imprint.get(1)?.value(),
            jiff::tz::Offset::UTC.to_timestamp(time).ok()?,
        ))
    };
    token().ok_or(malformed)
}

/// A file of trusted certificates.
pub(super) struct Authority<'a>(&'a Path);

impl<'a> Authority<'a> {
    pub(super) fn at(file: &'a Path) -> Result<Self> {
        if memchr::memmem::find(&disk::read_limited(file, MAX_BYTES)?, b"CERTIFICATE-----").is_none() {
            return Err(Error::new("the file holds no certificate")
                .in_file(file.display())
                .fix("give the authority's root certificate, as PEM"));
        }
        Ok(Self(file))
    }

    /// Asks `openssl ts` whether it signed the reply, with certificates that were valid at `time`; if not, why.
    pub(super) fn signed(
        &self,
        reply: &[u8],
        root: &[u8],
        time: jiff::Timestamp,
    ) -> Result<Result<(), String>> {
        let folder = tempfile::tempdir().cannot("write in", &std::env::temp_dir())?;
        let mut command = Command::new("openssl");
        command.args(["ts", "-verify", "-attime", &time.as_second().to_string()]);
        for (flag, bytes) in [("-in", reply), ("-data", root)] {
            let file = folder.path().join(&flag[1..]);
            std::fs::write(&file, bytes).cannot("write", &file)?;
            command.arg(flag).arg(file);
        }
        let output =
            command.arg("-CAfile").arg(self.0).arg("-untrusted").arg(self.0).output().map_err(|cause| {
                Error::new(format!("cannot run `openssl`: {cause}"))
                    .fix("install OpenSSL, or leave out `--tsa-ca`")
            })?;
        let errors = String::from_utf8_lossy(&output.stderr);
        let reason = errors.lines().last().and_then(|line| line.rsplit(':').find(|part| part.contains(' ')));
        Ok(if output.status.success() {
            Ok(())
        } else {
            Err(text::clip(reason.unwrap_or("openssl refuses it"), 120))
        })
    }
}
