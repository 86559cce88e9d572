//! The baked lake, and the uniforms of a frame on it.

use bytemuck::Zeroable;
use rules::lake::{Course, Island};

use super::{
    Sight, Uniforms, boat::BoatModel, buoys, cat, daylight, foam, ghosts::Ghosts, grain,
    heightfield::Heightfield, land::Land, parts::Parts, uniforms::fill, view::FrameView, wake,
};
use crate::{Texels, Viewpoint};

const HEIGHTS_SLOT: usize = 0;
const GRAIN_SLOT: usize = 1;

/// The valley is baked once: keep this from one course to the next.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    valley: Heightfield,
    islands: Vec<Island>,
    /// Once the valley is whole.
    land: Option<Land>,
    has_new_land: bool,
    grain: Grain,
}

#[derive(Clone, Debug, Default)]
enum Grain {
    #[default]
    Unbaked,
    Baked(Texels),
    Taken,
}

impl Scenery {
    /// With no islands, and nothing baked.
    pub fn new() -> Self {
        Self::default()
    }

    /// Does one slice of the baking, and says whether more remains.
    pub fn refine(&mut self) -> bool {
        if matches!(self.grain, Grain::Unbaked) {
            self.grain = Grain::Baked(grain::bake());
        } else if !self.valley.is_whole() {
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
        self.land = Some(Land::raise(&self.valley, &self.islands));
        self.has_new_land = true;
    }

    /// The textures, by slot, that have changed since the last call.
    pub fn take_texels(&mut self) -> Vec<(usize, Texels)> {
        let Some(land) = &self.land else { return Vec::new() };
        let mut changed = Vec::new();
        if std::mem::take(&mut self.has_new_land) {
            changed.push((HEIGHTS_SLOT, land.texels()));
        }
        if let Grain::Baked(texels) = std::mem::replace(&mut self.grain, Grain::Taken) {
            changed.push((GRAIN_SLOT, texels));
        }
        changed
    }

    pub fn uniforms(&self, viewpoint: &Viewpoint, sight: &Sight) -> Uniforms {
        let view = FrameView::new(viewpoint, sight);
        let mut out = Uniforms::zeroed();
        out.camera = viewpoint.into();
        out.daylight = daylight::at(sight.race.course().hour() as f32, &view);
        (out.ahead, out.sheet, out.boat) = (view.ahead, view.sheet, view.pose.position);
        out.swell = view.swell();

        let boat = BoatModel::new(sight.race, &view);
        let (mut parts, mut ghosts) = (Parts::new(&view), Ghosts::new(&view));
        out.deck = boat.deck();
        boat.build(&mut parts, &mut ghosts);
        out.counts.first_fur = parts.count();
        out.cat = cat::build(&view, &boat, &mut parts, &mut ghosts);
        parts.write(&mut out);
        foam::splash(&view, &mut ghosts);
        ghosts.close_bunch();
        if let Some(rival) = sight.ghost {
            BoatModel::new(rival, &view).haunt(&mut ghosts);
        }
        buoys::write(&view, &mut ghosts, &mut out);
        ghosts.write(&mut out);

        out.counts.rings = fill(&mut out.rings, foam::rings(&view));
        wake::write(&view, &mut out);
        if let Some(land) = &self.land {
            land.write(&view, &mut out);
        }
        out
    }
}
