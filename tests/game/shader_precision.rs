//! No shader may hold a struct as a value: Adreno 6xx GPUs keep its members at 16 bits. See
//! "No struct values" in docs/architecture.md.

use std::collections::BTreeSet;

use include_dir::{Dir, include_dir};
use naga::{
    AddressSpace, Function, Handle, Module, Type, TypeInner,
    valid::{Capabilities, FunctionInfo, ValidationFlags, Validator},
};
use wesl::{
    CompileOptions,
    resolver::VirtualResolver,
    syntax::{ModulePath, PathOrigin},
};

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/shaders");

/// The module path and the text of every shader.
fn shaders() -> Vec<(String, String)> {
    let files = SOURCES.files().chain(SOURCES.dirs().flat_map(Dir::files)).map(|file| {
        let path = file.path().with_extension("").display().to_string().replace('/', "::");
        (format!("katabasis::{path}"), file.contents_utf8().unwrap().into())
    });
    files.chain([("katabasis::constants".into(), scenery::shader_constants())]).collect()
}

/// Every combination of the defs that the shaders ask about, so that no new style is missed.
fn def_sets(shaders: &[(String, String)]) -> Vec<Vec<&str>> {
    let conditions = shaders.iter().flat_map(|(_, source)| source.split("if(").skip(1));
    let conditions = conditions.map(|rest| rest.split_once(')').unwrap().0);
    let defs = BTreeSet::from_iter(conditions.flat_map(|it| it.split([' ', '!', '&', '|'])));
    defs.into_iter().filter(|def| !def.is_empty()).fold(vec![vec![]], |sets, def| {
        sets.into_iter().flat_map(|set| [[&set[..], &[def]].concat(), set]).collect()
    })
}

/// As the engine does it.
fn compose(resolver: &VirtualResolver, path: &str, defs: &[&str]) -> String {
    let mut options = CompileOptions { visibility: false, ..Default::default() };
    options.features.flags.extend(defs.iter().map(|def| (def.to_string(), true.into())));
    let composed = wesl::compile(&path.parse().unwrap(), &options, resolver);
    composed.unwrap_or_else(|error| panic!("{path} with {defs:?}: {error}")).to_string()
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
            Some(format!("{name} in {holder}"))
        })
        .collect()
}

#[test]
fn no_shader_holds_a_struct_value() {
    let (shaders, mut resolver) = (shaders(), VirtualResolver::new());
    for (path, source) in &shaders {
        resolver.add_module(path.parse().unwrap(), source.into());
    }
    // The engine supplies this package.
    let engines = ModulePath::new(PathOrigin::Package("katabasis/constants".into()), Vec::new());
    resolver.add_module(engines, "const MATERIAL_BIND_GROUP = 2;".into());
    let entries = Vec::from_iter(shaders.iter().filter(|(_, source)| source.contains("@fragment")));
    let def_sets = def_sets(&shaders);
    assert!(entries.len() == 4 && def_sets.contains(&vec!["DECORATED", "FINE"]));

    for (path, _) in entries {
        for source in
            BTreeSet::from_iter(def_sets.iter().map(|defs| compose(&resolver, path, defs)))
        {
            let module = naga::front::wgsl::parse_str(&source);
            let found = struct_values(
                &module.unwrap_or_else(|it| panic!("{}", it.emit_to_string(&source))),
            );
            assert!(found.is_empty(), "{path} holds struct values: {found:#?}");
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
