//! SSH signatures, as `ssh-keygen -Y sign` makes them.

use std::path::Path;

use ssh_key::{HashAlg, LineEnding, PrivateKey, PublicKey, SshSig};

use crate::{
    format::{
        release::{ATTESTATIONS, ROOT_FILE},
        verification::Signature,
    },
    release::{
        attest::MAX_BYTES,
        bag::{Bag, MAX_TAG_BYTES},
    },
    support::{
        digest, disk,
        error::{Error, Result},
    },
};

/// Keeps a signature that was made for another purpose from counting here.
pub(super) const NAMESPACE: &str = "benchseal";

pub(super) fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

/// Signs a whole release. `passphrase` is called only for a key that has one.
pub(crate) fn sign(
    bag: &Bag,
    key_file: &Path,
    passphrase: impl FnOnce() -> Result<String>,
) -> Result<Signature> {
    let root = bag.read(ROOT_FILE, MAX_TAG_BYTES)?;
    let unusable = |message: String| {
        let by_hand = format!(
            "mkdir -p {ATTESTATIONS}; ssh-keygen -Y sign -n {NAMESPACE} -f KEY < {ROOT_FILE} > {ATTESTATIONS}NAME.sig"
        );
        let help = format!(
            "name a private key in OpenSSH's format; for a key in an agent or on a token, run `{by_hand}` in the release"
        );
        Error::new(message).in_file(key_file.display()).fix(help)
    };
    let text = disk::read_text(key_file, MAX_BYTES)?.replace("\r\n", "\n");
    let mut key = PrivateKey::from_openssh(text.trim())
        .map_err(|_| unusable("the file is not a private SSH key".into()))?;
    if key.is_encrypted() {
        let wrong = |_| {
            Error::new("the passphrase does not open the key")
                .in_file(key_file.display())
                .fix("type it again")
        };
        key = key.decrypt(passphrase()?).map_err(wrong)?;
    }
    let armoured =
        key.sign(NAMESPACE, HashAlg::Sha512, &root).and_then(|signature| signature.to_pem(LineEnding::LF));
    let armoured = armoured.map_err(|cause| unusable(format!("the key cannot sign: {cause}")))?;
    let key = key_of(armoured.as_bytes(), &root)
        .map_err(|_| unusable("the key's two halves do not match".into()))?;
    let name = format!("signature-{}.sig", digest::hex(&key.fingerprint(HashAlg::Sha256).as_bytes()[..8]));
    let file = crate::release::attest::store(bag, &name, armoured.as_bytes())?.display().to_string();
    Ok(Signature { file, key: fingerprint(&key), signer: None })
}

/// The key that signed this root file, or what is wrong with the signature.
pub(super) fn key_of(armoured: &[u8], root: &[u8]) -> Result<PublicKey, String> {
    let is_exact = |signature: &SshSig| {
        // The version is not signed, so it is compared here, with the rest of the encoding.
        signature.version() == SshSig::VERSION
            && [LineEnding::LF, LineEnding::CRLF]
                .into_iter()
                .any(|end| signature.to_pem(end).is_ok_and(|text| text.as_bytes() == armoured))
    };
    let signature = SshSig::from_pem(armoured).ok().filter(is_exact).ok_or("it is not an SSH signature")?;
    if signature.namespace() != NAMESPACE {
        return Err(format!("it was signed for another namespace than `{NAMESPACE}`"));
    }
    let key = PublicKey::from(signature.public_key().clone());
    key.verify(NAMESPACE, root, &signature).map_err(|_| "it is not a signature of this release")?;
    Ok(key)
}
