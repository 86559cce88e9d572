//! The embedded shaders, and the constants that they share with Rust.

use std::hash::BuildHasher;

use bevy::{asset::uuid::Uuid, platform::hash::FixedHasher, prelude::*};
use include_dir::{Dir, include_dir};

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/shaders");

/// The first half of each of our shaders' ids. The second is a hash of its path.
const ID_PREFIX: u64 = 0x6f0c_1f0e_5b7a_4c1e;

/// `path` is within `assets/shaders`.
pub fn handle(path: &str) -> Handle<Shader> {
    Uuid::from_u64_pair(ID_PREFIX, FixedHasher.hash_one(path)).into()
}

pub fn is_ours(shader: &Handle<Shader>) -> bool {
    matches!(shader.id(), AssetId::Uuid { uuid } if uuid.as_u64_pair().0 == ID_PREFIX)
}

/// Each is imported by its path: `cave/walk.wesl` is `katabasis::cave::walk`.
pub fn load(shaders: &mut Assets<Shader>) {
    let mut add = |path: &str, source: String| {
        let shader = Shader::from_wesl(source, format!("embedded://katabasis/{path}"));
        shaders.insert(&handle(path), shader).expect("a fixed handle never expires");
    };
    add("constants.wesl", scenery::shader_constants());
    for file in SOURCES.files().chain(SOURCES.dirs().flat_map(Dir::files)) {
        add(&file.path().to_string_lossy(), file.contents_utf8().expect("a shader is text").into());
    }
}
