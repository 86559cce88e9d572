//! The rules of `docs/architecture.md` for what may import what, held against `src/`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use include_dir::{Dir, DirEntry, include_dir};

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

const WORLD_FOLDERS: [&str; 2] = ["plugins/cave", "plugins/lake"];
const WORLD_WORDS: [&str; 3] = ["cave", "lake", "course"];

/// Each file's path, and its lines without comments or the contents of strings.
fn code(dir: &'static Dir) -> Vec<(&'static Path, Vec<String>)> {
    let bare = |line: &str| {
        let outside_strings = line.replace("\\\"", "").split('"').step_by(2).collect::<String>();
        outside_strings.split("//").next().unwrap().to_owned()
    };
    let of = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(dir) => code(dir),
        DirEntry::File(file) => {
            vec![(file.path(), file.contents_utf8().unwrap().lines().map(bare).collect())]
        }
    };
    dir.entries().iter().flat_map(of).collect()
}

/// The top-level module that a module path lies in, or its plugin.
fn feature(path: &[String]) -> String {
    let depth = if path.first().is_some_and(|top| top == "plugins") { 2 } else { 1 };
    path[..depth.min(path.len())].join("/")
}

/// Every path in `code`, with braces multiplied out: `a::{b, c}` gives `a::b` and `a::c`.
fn paths(code: &str) -> Vec<Vec<String>> {
    let spaced = code.replace("::{", " [ ").replace("::", " :: ").replace('}', " } ");
    let is_gap = |c: char| !(c.is_alphanumeric() || "_:[}".contains(c));
    let (mut paths, mut groups) = (Vec::<Vec<String>>::new(), Vec::new());
    let mut joined = false;
    for token in spaced.split(is_gap).filter(|token| !token.is_empty()) {
        match token {
            "::" => {}
            "[" => groups.extend(paths.pop()),
            "}" => _ = groups.pop(),
            word if joined => paths.last_mut().unwrap().push(word.into()),
            word => paths.push([groups.last().map_or(&[][..], |it| it), &[word.into()]].concat()),
        }
        joined = token == "::";
    }
    paths
}

#[test]
fn no_features_import_each_other_in_a_ring() {
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (file, lines) in code(&SOURCES) {
        let module = file.with_extension("");
        let module = module.iter().map(|part| part.to_str().unwrap().to_owned());
        let module = Vec::from_iter(module.filter(|part| part != "mod"));
        let imported = paths(&lines.join("\n").replace('[', " ")).into_iter().filter_map(|path| {
            match &path[0][..] {
                "crate" => Some(feature(&path[1..])),
                "super" => Some(feature(&[&module[..module.len() - 1], &path[1..]].concat())),
                _ => None,
            }
        });
        let own = feature(&module);
        imports.entry(own.clone()).or_default().extend(imported.filter(|other| *other != own));
    }
    assert!(imports["plugins/cave"].contains("plugins/hud"), "{imports:?}");

    // A feature that imports none of those that are left is in no ring.
    while let Some(free) =
        imports.keys().find(|&it| imports[it].iter().all(|other| !imports.contains_key(other)))
    {
        imports.remove(&free.clone());
    }
    assert!(imports.is_empty(), "there is a ring among these: {imports:#?}");
}

#[test]
fn few_lines_outside_the_worlds_folders_name_a_world() {
    let mut naming = Vec::new();
    for (file, lines) in code(&SOURCES) {
        if !WORLD_FOLDERS.iter().any(|folder| file.starts_with(folder)) {
            let names =
                |line: &&String| WORLD_WORDS.iter().any(|it| line.to_lowercase().contains(it));
            naming.extend(lines.iter().filter(names).map(|it| format!("{}: {it}", file.display())));
        }
    }
    assert!((1..=15).contains(&naming.len()), "{} lines: {naming:#?}", naming.len());
}
