//! Imports run one way, in the order that docs/architecture.md gives.

use std::fs;
use std::path::{Path, PathBuf};

/// Each source file under `path`, with its text.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![(path.to_owned(), fs::read_to_string(path).unwrap())],
    }
}

#[test]
fn each_module_imports_only_those_below_it() {
    let page = include_str!("../../docs/architecture.md");
    let table = page.split("## ").next().unwrap();
    let layers: Vec<_> =
        table.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (path, text) in sources(&root) {
        let module = path
            .strip_prefix(&root)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let floor = layers.iter().position(|&layer| layer == module).expect(module);
        for import in text.split("crate::").skip(1) {
            let imported = import.split(|c: char| !c.is_alphabetic()).next().unwrap();
            assert!(layers[floor..].contains(&imported), "{} imports {imported:?}", path.display());
        }
        assert!(
            module == "platform" || !text.contains("macroquad"),
            "{} imports macroquad",
            path.display()
        );
    }
}
