//! The baked lake, and the uniforms of a frame on it.

use bytemuck::Zeroable;
use rules::lake::{Course, Island};

use super::{
    RaceState, Uniforms, boat::BoatModel, buoys, cat, daylight, foam, heightfield::Heightfield,
    land::Land, noise, parts::Parts, translucents::Translucents, uniforms::fill_slots,
    view::FrameView, wake,
};
use crate::{Texels, Viewpoint};

const HEIGHTS_SLOT: usize = 0;
const NOISE_SLOT: usize = 1;

/// The valley is baked only once, so keep this from one course to the next.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    valley: Heightfield,
    islands: Vec<Island>,
    /// `None` until the valley is baked.
    land: Option<Land>,
    has_new_land: bool,
    noise: NoiseTexture,
}

#[derive(Clone, Debug, Default)]
enum NoiseTexture {
    #[default]
    Unbaked,
    Baked(Texels),
    Taken,
}

impl Scenery {
    /// Scenery with no islands, and nothing baked.
    pub fn new() -> Self {
        Self::default()
    }

    /// Does one step of the bake, and says whether more remains.
    pub fn refine(&mut self) -> bool {
        if matches!(self.noise, NoiseTexture::Unbaked) {
            self.noise = NoiseTexture::Baked(noise::bake());
        } else if !self.valley.is_baked() {
            self.valley.bake_layer();
        } else if self.land.is_none() {
            self.raise_islands();
        }
        !self.is_drawable()
    }

    pub fn is_drawable(&self) -> bool {
        self.land.is_some()
    }

    /// Swaps the islands for those of `course`, before or after the bake.
    pub fn set_course(&mut self, course: &Course) {
        if self.islands != course.islands() {
            self.islands = course.islands().to_vec();
            if self.is_drawable() {
                self.raise_islands();
            }
        }
    }

    fn raise_islands(&mut self) {
        self.land = Some(Land::new(&self.valley, &self.islands));
        self.has_new_land = true;
    }

    /// The textures, by slot, that have changed since the last call.
    pub fn take_texels(&mut self) -> Vec<(usize, Texels)> {
        let Some(land) = &self.land else { return Vec::new() };
        let mut changed = Vec::new();
        if std::mem::take(&mut self.has_new_land) {
            changed.push((HEIGHTS_SLOT, land.texels()));
        }
        if let NoiseTexture::Baked(texels) = std::mem::replace(&mut self.noise, NoiseTexture::Taken)
        {
            changed.push((NOISE_SLOT, texels));
        }
        changed
    }

    pub fn uniforms(&self, viewpoint: &Viewpoint, state: &RaceState) -> Uniforms {
        let view = FrameView::new(viewpoint, state);
        let mut out = Uniforms::zeroed();
        out.camera = viewpoint.into();
        out.daylight = daylight::at(state.race.course().hour() as f32, &view);
        (out.ahead, out.water_normal, out.boat_position) =
            (view.ahead, view.water_normal, view.pose.position);
        out.swell_waves = view.swell_waves();

        let boat = BoatModel::new(state.race, &view);
        let (mut parts, mut translucents) = (Parts::new(&view), Translucents::new(&view));
        out.deck = boat.deck();
        boat.build(&mut parts, &mut translucents);
        out.counts.boat_parts = parts.count();
        out.cat = cat::build(&view, &boat, &mut parts, &mut translucents);
        parts.write(&mut out);
        foam::splash(&view, &mut translucents);
        translucents.end_group();
        if let Some(ghost_race) = state.ghost_race {
            BoatModel::new(ghost_race, &view).draw_as_ghost(&mut translucents);
        }
        buoys::write(&view, &mut translucents, &mut out);
        translucents.write(&mut out);

        out.counts.rings = fill_slots(&mut out.rings, foam::rings(&view));
        wake::write(&view, &mut out);
        if let Some(land) = &self.land {
            land.write(&view, &mut out);
        }
        out
    }
}
