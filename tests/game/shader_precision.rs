//! No shader may hold a struct as a value: Adreno 6xx GPUs keep its members at 16 bits. See
//! "No struct values" in docs/architecture.md.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
};

use naga::{
    AddressSpace, Function, Handle, Module, Type, TypeInner,
    valid::{Capabilities, FunctionInfo, ValidationFlags, Validator},
};
use naga_oil::compose::{
    ComposableModuleDescriptor, Composer, NagaModuleDescriptor, ShaderDefValue,
};

/// The path and the text of every shader under `folder`.
fn shaders_in(folder: &Path) -> Vec<(String, String)> {
    let read = |path: PathBuf| match path.is_dir() {
        true => shaders_in(&path),
        false => vec![(path.display().to_string(), fs::read_to_string(&path).unwrap())],
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// Every combination of the defs that the shaders ask about, so that no new style is missed.
fn def_sets(shaders: &[(String, String)]) -> Vec<Vec<&str>> {
    let defs: BTreeSet<_> = shaders
        .iter()
        .flat_map(|(_, source)| source.lines())
        .filter_map(|line| line.split_once("ifdef ").or(line.split_once("ifndef ")))
        .map(|(_, def)| def.trim())
        .collect();
    defs.into_iter().fold(vec![vec![]], |sets, def| {
        sets.into_iter().flat_map(|set| [[&set[..], &[def]].concat(), set]).collect()
    })
}

fn composer_of(mut imports: Vec<&(String, String)>) -> Composer {
    let mut composer = Composer::default();
    // A module is refused until those that it imports are in.
    while !imports.is_empty() {
        let mut refusals = Vec::new();
        let waiting = imports.len();
        imports.retain(|(file_path, source)| {
            let module = ComposableModuleDescriptor { source, file_path, ..Default::default() };
            let refusal = composer.add_composable_module(module).err();
            refusal.map(|error| refusals.push(error.emit_to_string(&composer))).is_some()
        });
        assert!(imports.len() < waiting, "{}", refusals.join("\n"));
    }
    composer
}

fn compose(composer: &mut Composer, file_path: &str, source: &str, defs: &[&str]) -> Module {
    let mut shader_defs: HashMap<_, _> =
        defs.iter().map(|def| (def.to_string(), ShaderDefValue::Bool(true))).collect();
    shader_defs.insert("MATERIAL_BIND_GROUP".into(), ShaderDefValue::UInt(2));
    let entry = NagaModuleDescriptor { source, file_path, shader_defs, ..Default::default() };
    composer
        .make_naga_module(entry)
        .unwrap_or_else(|error| panic!("with {defs:?}: {}", error.emit_to_string(composer)))
}

/// The name of the struct that a type is, or is an array of.
fn struct_in(module: &Module, ty: Handle<Type>) -> Option<&str> {
    match module.types[ty].inner {
        TypeInner::Struct { .. } => Some(module.types[ty].name.as_deref().unwrap_or("a struct")),
        TypeInner::Array { base, .. } => struct_in(module, base),
        _ => None,
    }
}

/// The type of everything that a function holds. A path into a uniform is a pointer until it is
/// loaded, so reading a member adds only that member's type.
fn types_held(function: &Function, info: &FunctionInfo) -> Vec<Handle<Type>> {
    let arguments = function.arguments.iter().map(|argument| argument.ty);
    let locals = function.local_variables.iter().map(|(_, local)| local.ty);
    let values = function.expressions.iter().filter_map(|(value, _)| info[value].ty.handle());
    arguments.chain(locals).chain(values).collect()
}

/// Validates `module`, and lists the structs that it holds as values, each as "Struct in holder".
fn struct_values(module: &Module) -> BTreeSet<String> {
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
        .validate(module)
        .expect("a valid shader");
    let helpers = module.functions.iter().map(|(handle, function)| (function, &info[handle]));
    let entries = module.entry_points.iter().enumerate();
    let entries = entries.map(|(index, entry)| (&entry.function, info.get_entry_point(index)));
    let in_functions = helpers.chain(entries).flat_map(|(function, info)| {
        types_held(function, info).into_iter().map(|ty| (ty, &function.name))
    });
    let variables = module.global_variables.iter().map(|(_, variable)| variable);
    let variables = variables.filter(|variable| variable.space != AddressSpace::Uniform);
    in_functions
        .chain(variables.map(|variable| (variable.ty, &variable.name)))
        .chain(module.constants.iter().map(|(_, constant)| (constant.ty, &constant.name)))
        .filter_map(|(ty, holder)| {
            let (name, holder) = (struct_in(module, ty)?, holder.as_deref().unwrap_or("?"));
            Some(format!("{} in {}", undecorated(name), undecorated(holder)))
        })
        .collect()
}

/// A name without the suffix that marks it as imported.
fn undecorated(name: &str) -> &str {
    name.split_once("X_naga_oil").map_or(name, |(name, _)| name)
}

#[test]
fn no_shader_holds_a_struct_value() {
    let mut shaders = shaders_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/shaders"));
    shaders.push(("constants.wgsl".into(), scenery::wgsl_constants()));
    let (imports, entries): (Vec<_>, Vec<_>) =
        shaders.iter().partition(|(_, source)| source.contains("#define_import_path"));
    let def_sets = def_sets(&shaders);
    assert!(!entries.is_empty() && def_sets.contains(&vec!["DECORATED", "FINE"]));

    let mut composer = composer_of(imports);
    for (path, source) in entries {
        for defs in &def_sets {
            let found = struct_values(&compose(&mut composer, path, source, defs));
            assert!(found.is_empty(), "{path} with {defs:?} holds struct values: {found:#?}");
        }
    }
}

#[test]
fn every_kind_of_struct_value_is_found() {
    const UNIFORMS: &str = "
        struct Spot { at: vec4f }
        struct World { spot: Spot, spots: array<Spot, 2> }
        @group(0) @binding(0) var<uniform> world: World;";
    let found_in = |source: &str| {
        let module = naga::front::wgsl::parse_str(&format!("{UNIFORMS} {source}")).unwrap();
        Vec::from_iter(struct_values(&module))
    };

    let by_member = "fn f(i: i32) -> vec4f { return world.spot.at + world.spots[i].at; }";
    assert_eq!(found_in(by_member), [""; 0]);

    for (source, expected) in [
        ("fn f() { var spot: Spot; spot.at.x = 1.0; }", "Spot in f"),
        ("fn f() { var spots: array<Spot, 2>; spots[0].at.x = 1.0; }", "Spot in f"),
        ("fn f(at: vec4f) -> vec4f { let spot = Spot(at); return spot.at; }", "Spot in f"),
        ("fn f(spot: Spot) {}", "Spot in f"),
        ("fn f() -> Spot { return Spot(); }", "Spot in f"),
        ("var<private> kept: Spot;", "Spot in kept"),
        ("const HOME = Spot(vec4f(1.0));", "Spot in HOME"),
        ("fn f() -> vec4f { let spot = world.spot; return spot.at; }", "Spot in f"),
        ("fn f(i: i32) -> vec4f { let spot = world.spots[i]; return spot.at; }", "Spot in f"),
        ("fn f() -> vec4f { let spots = world.spots; return spots[0].at; }", "Spot in f"),
        ("fn f(x: f32) -> f32 { return modf(x).whole; }", "__modf_result_f32 in f"),
        ("fn f(x: f32) -> f32 { return frexp(x).fract; }", "__frexp_result_f32 in f"),
        ("struct In { @location(0) uv: vec2f } @fragment fn f(in: In) {}", "In in f"),
        (
            "struct Out { @location(0) colour: vec4f } @fragment fn f() -> Out { return Out(); }",
            "Out in f",
        ),
    ] {
        assert_eq!(found_in(source), [expected], "{source}");
    }
}
