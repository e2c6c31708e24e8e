//! Signatures and timestamps, against the tools that define them.

use crate::{
    sandbox::Sandbox,
    verify::{copied, rehash},
};

const KEYS: &str = r#"for kind in ed25519 ecdsa rsa; do
        ssh-keygen -q -t $kind -N '' -f $kind; echo "$kind@example.org $(cat $kind.pub)" >> signers
    done"#;

/// Makes a root certificate `NAME.pem`, and `NAME.cnf` for a timestamp authority under it.
fn authority(here: &Sandbox, name: &str) {
    let settings = format!(
        "[tsa]\ndefault_tsa = own\n[own]\nserial = serial\nsigner_cert = {name}.crt\nsigner_key = {name}.key\n\
         signer_digest = sha256\ndefault_policy = 1.2.3.4\ndigests = sha256, sha512\n"
    );
    here.write(&format!("{name}.cnf"), settings)
        .write("usage", "extendedKeyUsage = critical, timeStamping\n");
    let key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    here.shell(&format!(
        "openssl req -x509 {key} -subj /CN={name} -keyout root.key -out {name}.pem
         openssl req {key} -subj /CN=tsa -keyout {name}.key -out request
         openssl x509 -req -in request -CA {name}.pem -CAkey root.key -set_serial 2 -extfile usage -out {name}.crt"
    ))
    .exits(0);
}

/// A copy of a committed release in `r`, signed and timestamped.
pub(crate) fn attested() -> Sandbox {
    let here = copied();
    authority(&here, "ca");
    here.shell(&format!(
        "{KEYS}; benchseal sign r --key ed25519; benchseal timestamp r --out r.tsq
         openssl ts -reply -config ca.cnf -queryfile r.tsq -out r.tsr; benchseal timestamp r --attach r.tsr"
    ))
    .exits(0);
    here
}

#[test]
#[ignore = "needs ssh-keygen"]
fn ssh_keygen_accepts_our_signatures_and_we_accept_its() {
    let here = copied();
    here.shell(KEYS).exits(0);
    here.run("verify r --signers signers").exits(1).says("no key that signers allows");
    for kind in ["ed25519", "ecdsa", "rsa"] {
        here.shell(&format!(
            "rm -rf r/attestations; benchseal sign r --key {kind}
             ssh-keygen -Y verify -f signers -I {kind}@example.org -n benchseal -s r/attestations/*.sig < r/tagmanifest-sha256.txt
             rm r/attestations/*; ssh-keygen -Y sign -n benchseal -f {kind} < r/tagmanifest-sha256.txt > r/attestations/theirs.sig"
        ))
        .exits(0)
        .says("Good \"benchseal\" signature");
        here.run("verify r --signers signers")
            .exits(0)
            .says(&format!("it matches the signature of {kind}@example.org"));
    }
    here.run("verify r").exits(0).says("no ID, manifest or trusted signer");
    for (options, code) in [
        (r#"namespaces="git,bench*""#, 0),
        (r#"namespaces="git""#, 1),
        (r#"namespaces="*,!benchseal""#, 1),
        (r#"valid-after="20200101",valid-before="299901010000Z""#, 0),
        (r#"valid-before="20200101""#, 1),
        ("cert-authority", 1),
        ("cert-autority", 2),
    ] {
        here.write("one", format!("# trusted\r\nme {options} {}", here.read("rsa.pub")))
            .run("verify r --signers one")
            .exits(code);
    }
    here.edit("r/README.md", "memory", "mammary");
    here.run("sign r --key rsa").exits(1).says("README.md");
    rehash(&here);
    here.run("verify r").exits(1).says("theirs.sig: it is not a signature of this release");
    here.shell("ssh-keygen -Y sign -n git -f rsa < r/tagmanifest-sha256.txt > r/attestations/theirs.sig")
        .exits(0);
    here.run("verify r --signers signers").exits(1).says("another namespace");
}

#[test]
#[ignore = "needs ssh-keygen"]
fn a_key_with_a_passphrase_signs() {
    let here = copied();
    here.shell("ssh-keygen -q -t ed25519 -N 'open sesame' -f key; echo \"me $(cat key.pub)\" > signers")
        .exits(0);
    here.run("sign r --key key").exits(2).says("has a passphrase");
    here.run("sign r --key key.pub").exits(2).says("not a private SSH key");
    here.shell("echo wrong | benchseal sign r --key key").exits(2).says("does not open");
    here.shell("echo 'open sesame' | benchseal sign r --key key; BENCHSEAL_PASSPHRASE='open sesame' benchseal sign r --key key").exits(0);
    here.run("verify r --signers signers").exits(0);
}

#[test]
#[ignore = "needs openssl, ssh-keygen and bagit.py"]
fn a_timestamp_is_checked_against_its_authority() {
    let here = attested();
    here.shell("openssl ts -query -data r/tagmanifest-sha256.txt -sha256 -cert -no_nonce | cmp - r.tsq; bagit.py --validate r").exits(0);
    here.run("verify r").exits(0).says("(unverified");
    here.run("verify r --tsa-ca ca.pem").exits(0).says("(verified)");
    here.shell("benchseal pack r --out r.zip; benchseal verify r.zip --tsa-ca ca.pem --signers signers")
        .exits(0);
    authority(&here, "other");
    here.run("verify r --tsa-ca other.pem").exits(1).says("no authority in other.pem");
    here.run("verify r --tsa-ca signers").exits(2).says("no certificate");

    let reply = "openssl ts -reply -config ca.cnf -queryfile q -out";
    here.shell(&format!("openssl ts -query -data signers -sha256 -cert -out q; {reply} wrong.tsr")).exits(0);
    here.run("timestamp r --attach wrong.tsr").exits(1).says("not of this release");
    here.run("timestamp r --attach r.tsq").exits(2).says("not an RFC 3161 timestamp reply");
    here.shell("rm r/attestations/*.tsr; benchseal verify r --tsa-ca ca.pem")
        .exits(1)
        .says("there is no timestamp");
    here.shell(&format!(
        "openssl ts -query -data r/tagmanifest-sha256.txt -sha512 -cert -out q; {reply} token -token_out"
    ))
    .exits(0);
    here.shell("benchseal timestamp r --attach token; benchseal verify r --tsa-ca ca.pem").exits(0);
}

#[test]
fn a_request_is_written_outside_and_only_attestations_are_let_in() {
    let here = copied();
    here.run("timestamp r").exits(0).says("--data-binary @memory-policy-1.0.0.tsq");
    here.run("timestamp r --out r/attestations/r.tsq").exits(2).says("inside the release");
    for (name, fault) in
        [("notes.txt", "extra file"), ("x.sig", "not an SSH signature"), ("x.tsr", "not an RFC 3161")]
    {
        here.write(&format!("r/attestations/{name}"), "text").run("verify r").exits(1).says(fault);
    }
}
