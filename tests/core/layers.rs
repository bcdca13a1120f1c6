//! Imports run one way, in the order that docs/architecture.md gives.

use std::collections::BTreeMap;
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
            let imported = import.split(|c: char| !c.is_alphabetic() && c != '_').next().unwrap();
            assert!(layers[floor..].contains(&imported), "{} imports {imported:?}", path.display());
        }
        assert!(
            module == "platform" || !text.contains("macroquad"),
            "{} imports macroquad",
            path.display()
        );
    }
}

#[test]
fn screens_and_rounds_know_no_key_path_thread_or_clock() {
    let keys = ["Key", "Modifiers"];
    let paths = ["Path", "PathBuf", "as_path", "fs", "File", "env"];
    let time = ["thread", "mpsc", "Instant", "SystemTime", "Duration", "Timestamp", "Zoned"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (path, text) in ["app", "screens", "active_run", "scene", "ui", "round"]
        .iter()
        .flat_map(|module| sources(&root.join(module)))
    {
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        // `Origin::File` holds a location, which only a host can open.
        let code = code.collect::<Vec<_>>().join("\n").replace("Origin::File", "");
        for word in code.split(|c: char| !c.is_alphanumeric() && c != '_') {
            // The screen for rebinding is about keys.
            if word == "Key" && path.ends_with("options/bindings.rs") {
                continue;
            }
            let is_barred = keys.iter().chain(&paths).chain(&time).any(|&barred| barred == word);
            assert!(!is_barred, "{} names {word}", path.display());
        }
    }
}

/// A folder's `mod.rs` is left out: it gathers its files, and they share what it defines.
#[test]
fn no_files_of_one_folder_import_each_other_in_a_circle() {
    let all = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let imports = |(path, text): &(PathBuf, String)| {
        let names = text.split("super::").skip(1).flat_map(|rest| {
            let rest = rest.split([';', '(']).next().unwrap();
            let list = rest.strip_prefix('{').map_or(vec![rest], |list| list.split(',').collect());
            list.into_iter().filter_map(|it| it.trim().split([':', '}']).next())
        });
        (path.clone(), names.map(|name| path.with_file_name(format!("{name}.rs"))).collect())
    };
    let files = all.iter().filter(|(path, _)| !path.ends_with("mod.rs"));
    let mut left: BTreeMap<PathBuf, Vec<PathBuf>> = files.map(imports).collect();
    while let Some(leaf) =
        left.iter().find(|(_, uses)| uses.iter().all(|it| !left.contains_key(it)))
    {
        left.remove(&leaf.0.clone());
    }
    assert_eq!(left.into_keys().collect::<Vec<_>>(), [] as [PathBuf; 0]);
}
