//! Holds the source to what docs/architecture.md says of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const ARCHITECTURE: &str = include_str!("../docs/architecture.md");

/// The modules in the first column of the table, from the bottom layer up.
fn layers() -> Vec<&'static str> {
    let rows = ARCHITECTURE.lines().filter_map(|line| line.strip_prefix("| `")?.split(" |").next());
    rows.flat_map(|cell| cell.split(", ")).map(|name| name.trim_matches('`')).collect()
}

/// Each source file by its module's path, such as `ui::widgets::menu`, without its tests.
fn modules() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths: Vec<PathBuf> = vec![root.clone()];
    let mut modules = BTreeMap::new();
    while let Some(path) = paths.pop() {
        if let Ok(folder) = fs::read_dir(&path) {
            paths.extend(folder.map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let relative = path.strip_prefix(&root).unwrap().with_extension("");
            let names: Vec<_> = relative.iter().map(|name| name.to_str().unwrap()).collect();
            let source = fs::read_to_string(&path).unwrap();
            let product = source.split("mod tests {").next().unwrap();
            if !names.contains(&"tests") {
                modules.insert(names.join("::"), product.to_owned());
            }
        }
    }
    modules
}

/// The names that follow `prefix`, also in braces: `a` and `b` in `crate::{a::{c, d}, b}`.
fn names_after(prefix: &str, source: &str) -> BTreeSet<String> {
    let name = |text: &str| {
        text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let mut names = BTreeSet::new();
    for rest in source.split(prefix).skip(1) {
        names.insert(name(rest));
        let mut depth = 0;
        for (index, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => _ = names.insert(name(&rest[index + 1..])),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn imports_are_seen_in_braces_too() {
    let names = names_after("crate::", "use crate::{a::{c, d},\n b}; crate::e::f(g, h)");
    assert!(names.iter().filter(|name| !name.is_empty()).eq(["a", "b", "e"]));
}

#[test]
fn no_module_imports_one_above_it() {
    let layers = layers();
    for (module, source) in modules() {
        let top = module.split("::").next().unwrap();
        let Some(floor) = layers.iter().position(|&layer| layer == top) else {
            assert!(["lib", "main", "bin", "testing"].contains(&top), "the table lacks {top}");
            continue;
        };
        let names = names_after("crate::", &source);
        let above = layers[floor + 1..].iter().find(|&&layer| names.contains(layer));
        assert_eq!(above, None, "{module} imports from above");
    }
}

#[test]
fn no_sentence_has_a_key_written_into_it() {
    let is_shown = |module: &str| module.starts_with("ui::") || module.starts_with("wording::");
    for (module, source) in modules().into_iter().filter(|(module, _)| is_shown(module)) {
        for text in source.split('"').skip(1).step_by(2) {
            let words = text.split(|character: char| !character.is_alphabetic());
            let mut keys = words.filter(|word| {
                ["Enter", "Esc", "Tab", "Backspace", "Press", "press"].contains(word)
            });
            assert_eq!(keys.next(), None, "{module}: {text}");
        }
    }
}
