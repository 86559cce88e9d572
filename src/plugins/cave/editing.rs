//! The picture of a cave that is in the editor: the map's cutaway, or the cave itself from inside.

use std::{sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};
use editing::Sketched;
use rules::{
    cave::{Sketch, Voxel},
    level::World,
};
use scenery::cave::{MapSlice, Overlay, Scenery};

use super::picture::{CaveMaterial, MapMaterial};
use crate::plugins::{
    editor::OpenDraft,
    screen::{Picture, Tracer, Viewing},
};

/// The cutaway is dimmed by this, so that the marks on it stand out.
const DIMMING: f32 = 0.72;
/// Baking in one frame.
const FRAME_WORK: Duration = Duration::from_millis(8);

#[derive(Resource, Default)]
pub struct EditedScenery {
    shown: Option<(Arc<Sketch>, Scenery)>,
    /// That of a later edit, until it can be drawn. Meanwhile the last stays up.
    next: Option<(Arc<Sketch>, Scenery)>,
    /// The shown scenery is wholly baked.
    is_baked: bool,
    /// The slice whose texture the GPU has.
    uploaded: Option<MapSlice>,
}

impl EditedScenery {
    /// Says whether the shown scenery has new textures.
    fn bake_a_little(&mut self, wanted: &Arc<Sketch>) -> bool {
        let began = Instant::now();
        let latest = self.next.as_ref().or(self.shown.as_ref());
        if latest.is_none_or(|(sketch, _)| !Arc::ptr_eq(sketch, wanted)) {
            let (seed, before) =
                (wanted.file().scenery_seed.unwrap_or_default(), latest.map(|it| &it.1));
            self.next = Some((
                wanted.clone(),
                Scenery::of_sketch(wanted, seed, before).for_decorated_only(),
            ));
        }
        while began.elapsed() < FRAME_WORK {
            if let Some(next) = self.next.take_if(|(_, it)| !it.refine() || it.is_drawable()) {
                (self.shown, self.is_baked, self.uploaded) = (Some(next), false, None);
                return true;
            }
            if let (None, Some((_, shown))) = (&self.next, &mut self.shown) {
                if self.is_baked {
                    break;
                }
                self.is_baked = !shown.refine();
                if self.is_baked {
                    return true;
                }
            }
        }
        false
    }
}

pub fn show_draft(
    open: Res<OpenDraft>,
    mut edited: ResMut<EditedScenery>,
    mut viewing: ResMut<Viewing>,
    mut picture: ResMut<Picture>,
    mut redraws: MessageWriter<bevy::window::RequestRedraw>,
) {
    let Some(Sketched::Cave(wanted)) = open.editor.sketched() else { return };
    let has_news = !open.needs_every_moment() && edited.bake_a_little(wanted);
    if open.needs_every_moment() || edited.next.is_some() || !edited.is_baked {
        redraws.write(bevy::window::RequestRedraw);
    }
    let EditedScenery { shown: Some((sketch, scenery)), uploaded, .. } = &mut *edited else {
        return picture.opacity = 0.0;
    };
    if has_news {
        picture.upload(World::Cave, scenery.take_texels());
        viewing.retrace();
    }
    let camera = &open.editor.camera;
    let slice =
        MapSlice { frame: sketch.cells().frames()[0], axes: camera.axes(), layer: camera.layer() };
    if uploaded.replace(slice) != Some(slice) {
        picture.upload(World::Cave, vec![scenery.map_texels(slice)]);
    }
    if !camera.is_flying() {
        picture.brightness *= DIMMING;
    }
    if !viewing.needs_tracing() {
        return;
    }
    // A shader is compiled when its defs change, which would stall the first piece that is placed.
    let (view, defs) = (&viewing.viewpoint, scenery.shader_defs_for_any_pieces());
    let overlay = Overlay {
        up: slice.along(slice.axes.up),
        label_walls: true,
        tint_walls: true,
        reduced_motion: true,
        ..default()
    };
    let is_inside =
        camera.is_flying() && sketch.cells().kind_at(view.slice.eye.as_dvec4()) != Voxel::Rock;
    picture.frame = Some(match is_inside {
        true => CaveMaterial::frame(&scenery.uniforms(view, &overlay), defs),
        false => MapMaterial::frame(
            &scenery.map_uniforms(view, &Overlay { tint_walls: false, ..overlay }, slice),
            defs,
        ),
    });
}
