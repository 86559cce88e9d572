//! The embedded shaders, and the constants that they share with Rust.

use bevy::{asset::uuid_handle, prelude::*};
use include_dir::{Dir, include_dir};

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/shaders");

pub const CAVE: Handle<Shader> = uuid_handle!("6f0c1f0e-5b7a-4c1e-9a55-0d4b6c1a7e01");
pub const LAKE: Handle<Shader> = uuid_handle!("6f0c1f0e-5b7a-4c1e-9a55-0d4b6c1a7e02");
pub const PRESENT: Handle<Shader> = uuid_handle!("6f0c1f0e-5b7a-4c1e-9a55-0d4b6c1a7e03");

static ENTRIES: [(&str, Handle<Shader>); 3] =
    [("cave/main.wgsl", CAVE), ("lake/main.wgsl", LAKE), ("present.wgsl", PRESENT)];

pub fn is_entry(shader: &Handle<Shader>) -> bool {
    ENTRIES.iter().any(|(_, entry)| entry == shader)
}

/// Keeps the shaders that are only ever imported from being unloaded.
#[derive(Resource)]
pub struct Imports(#[expect(dead_code, reason = "held, never read")] Vec<Handle<Shader>>);

pub fn load(shaders: &mut Assets<Shader>) -> Imports {
    let constants = Shader::from_wgsl(scenery::wgsl_constants(), "constants.wgsl");
    let mut imports = vec![shaders.add(constants)];
    for file in SOURCES.files().chain(SOURCES.dirs().flat_map(Dir::files)) {
        let path = file.path().to_string_lossy();
        let shader = Shader::from_wgsl(file.contents_utf8().expect("WGSL is text"), path.clone());

        match ENTRIES.iter().find(|(entry, _)| *entry == path) {
            Some((_, handle)) => {
                shaders.insert(handle, shader).expect("a fixed handle never expires")
            }
            None => imports.push(shaders.add(shader)),
        }
    }
    Imports(imports)
}
