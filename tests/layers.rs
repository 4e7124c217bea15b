//! Holds the modules to the order that docs/architecture.md gives them.

use std::fs;
use std::path::Path;

const ARCHITECTURE: &str = include_str!("../docs/architecture.md");

/// The modules in the first column of the table, from the bottom layer up.
fn layers() -> Vec<&'static str> {
    let rows = ARCHITECTURE.lines().filter_map(|line| line.strip_prefix("| `")?.split(" |").next());
    rows.flat_map(|cell| cell.split(", ")).map(|name| name.trim_matches('`')).collect()
}

fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "snap") => String::new(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn no_module_imports_one_above_it() {
    let layers = layers();
    assert!(layers.contains(&"engine") && layers.contains(&"cli"), "{layers:?}");
    for (index, module) in layers.iter().enumerate() {
        let source = source_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
        for above in &layers[index + 1..] {
            for import in [format!("crate::{above}::"), format!("crate::{above};")] {
                assert!(!source.contains(&import), "{module} imports {above}");
            }
        }
    }
}
