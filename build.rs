//! Compiles in what the built-in suites need: their files, and what their published releases hold beside `data/`.

use std::{env, error::Error, fmt::Write, fs, path::Path};

const TAG_FILES: [&str; 5] = ["release.json", "audit.json", "README.md", "croissant.json", "bag-info.txt"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=starters");
    println!("cargo::rerun-if-changed=frozen");
    let frozen = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("frozen");
    let mut releases =
        fs::read_dir(frozen)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    releases.retain(|release| release.join(TAG_FILES[0]).is_file());
    releases.sort();
    let mut table = String::new();
    for release in releases {
        let files = TAG_FILES.map(|name| format!("({name:?}, include_str!({:?}))", release.join(name)));
        writeln!(table, "&[{}],", files.join(", "))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("published.rs"), format!("&[{table}]"))?)
}
