//! OpenSSH's allowed-signers format: principals, options, and a public key on each line.

use std::path::Path;

use jiff::civil::DateTime;
use ssh_key::{Algorithm, PublicKey};
use wildmatch::WildMatch;

use crate::{
    release::attest::{MAX_BYTES, signature::NAMESPACE},
    support::{
        disk,
        error::{Error, Result},
        text,
    },
};

/// The keys that may sign a release now, each with its principals.
pub(super) struct Signers(Vec<(String, PublicKey)>);

impl Signers {
    pub(super) fn read(file: &Path) -> Result<Self> {
        let mut signers = Vec::new();
        for (index, line) in disk::read_text(file, MAX_BYTES)?.lines().map(str::trim).enumerate() {
            if !line.is_empty() && !line.starts_with('#') {
                signers
                    .extend(signer(line).map_err(|error| error.in_file(file.display()).on_line(index + 1))?);
            }
        }
        Ok(Self(signers))
    }

    pub(super) fn name_of(&self, key: &PublicKey) -> Option<String> {
        self.0.iter().find(|(_, allowed)| allowed.key_data() == key.key_data()).map(|(name, _)| name.clone())
    }
}

/// The parts of a text between separators that stand outside double quotes.
fn fields(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut is_quoted = false;
    let parts = text.split(|letter| {
        is_quoted ^= letter == '"';
        !is_quoted && is_separator(letter)
    });
    parts.filter(|part| !part.is_empty()).collect()
}

/// The patterns of a list, and then those that it negates with `!`.
fn patterns(list: &str) -> (Vec<&str>, Vec<&str>) {
    let patterns = list.trim_matches('"').split(',').filter(|pattern| !pattern.is_empty());
    (
        patterns.clone().filter(|pattern| !pattern.starts_with('!')).collect(),
        patterns.filter_map(|pattern| pattern.strip_prefix('!')).collect(),
    )
}

fn any_fits(patterns: &[&str], name: &str) -> bool {
    patterns.iter().any(|pattern| WildMatch::new(pattern).matches(name))
}

fn is_known_key_type(word: &str) -> bool {
    Algorithm::new(word).is_ok_and(|algorithm| !matches!(algorithm, Algorithm::Other(_)))
}

/// Nothing for a line that its principals or options rule out, or whose type of key is unknown here.
fn signer(line: &str) -> Result<Option<(String, PublicKey)>> {
    let fields = fields(line, char::is_whitespace);
    if fields.len() > 2 && !fields.iter().take(3).any(|field| is_known_key_type(field)) {
        return Ok(None);
    }
    let key_at = |at: usize| Some((at, PublicKey::from_openssh(&fields.get(at..at + 2)?.join(" ")).ok()?));
    let (at, key) = key_at(1).or_else(|| key_at(2)).ok_or_else(|| {
        Error::new("the line is not a name and a public key")
            .fix("write it as `name@example.org ssh-ed25519 AAAA…`")
    })?;
    let mut applies = true;
    for option in fields[1..at].iter().flat_map(|options| self::fields(options, |letter| letter == ',')) {
        let (name, quoted) = option.split_once('=').unwrap_or((option, "\"\""));
        let value = quoted
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .filter(|_| !fields[1].ends_with(','));
        let value = value.ok_or_else(|| {
            Error::new("OpenSSH would not read these options")
                .fix("write them as `namespaces=\"benchseal\",valid-after=\"20260101\"`")
        })?;
        let now = || jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now());
        applies &= match name.to_lowercase().as_str() {
            // Such a key vouches for certificates, and does not sign by itself.
            "cert-authority" => false,
            "namespaces" => {
                let (listed, negated) = patterns(value);
                any_fits(&listed, NAMESPACE) && !any_fits(&negated, NAMESPACE)
            }
            "valid-after" => time(value)? <= now(),
            "valid-before" => time(value)? >= now(),
            _ => {
                let known = ["cert-authority", "namespaces", "valid-after", "valid-before"];
                return Err(Error::new(format!("unknown option `{}`", text::clip(name, 40)))
                    .fix(text::suggest(name, known)));
            }
        };
    }
    let (mut principals, negated) = patterns(fields[0]);
    principals.retain(|principal| !any_fits(&negated, principal));
    Ok((applies && !principals.is_empty()).then(|| (principals.join(","), key)))
}

/// `YYYYMMDD[HHMM[SS]][Z]`, read as UTC.
fn time(text: &str) -> Result<DateTime> {
    let digits = text.trim_end_matches("UTC").trim_end_matches(['Z', 'z']);
    let read = DateTime::strptime("%Y%m%d%H%M%S", format!("{digits:0<14}"))
        .ok()
        .filter(|_| [8, 12, 14].contains(&digits.len()));
    read.ok_or_else(|| {
        Error::new(format!("`{}` is not a time", text::clip(text, 40)))
            .fix("write it as YYYYMMDD or YYYYMMDDHHMM")
    })
}
