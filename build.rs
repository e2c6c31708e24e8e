//! Compiles in what the built-in suites need: their files, and what their published releases hold beside `data/`.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

const TAG_FILES: [&str; 5] = ["release.json", "audit.json", "README.md", "croissant.json", "bag-info.txt"];

/// The folders of Parquet files, whose bytes a later Parquet writer need not repeat.
const TAG_FOLDERS: [&str; 2] = ["rows", "rows/contexts"];

/// What a folder holds, in order; nothing if it is absent.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(vec![]);
    }
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=starters");
    println!("cargo::rerun-if-changed=frozen");
    let mut releases = entries(Path::new("frozen"))?;
    releases.retain(|release| release.join(TAG_FILES[0]).is_file());
    let mut table = String::new();
    for release in releases {
        let mut names = TAG_FILES.map(str::to_owned).to_vec();
        for folder in TAG_FOLDERS {
            let files = entries(&release.join(folder))?.into_iter().filter(|path| path.is_file());
            names.extend(files.filter_map(|path| Some(format!("{folder}/{}", path.file_name()?.to_str()?))));
        }
        // No absolute path is written: cargo reuses this table for a copy of the crate in another folder.
        let file = |name: &String| {
            let path = release.join(name);
            format!(r#"({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?})))"#)
        };
        writeln!(table, "&[{}],", names.iter().map(file).collect::<Vec<_>>().join(", "))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("published.rs"), format!("&[{table}]"))?)
}
