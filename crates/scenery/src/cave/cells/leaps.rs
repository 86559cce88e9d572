//! Gives each air cell an empty ball round its centre, which a ray crosses in one leap.
//!
//! Word of the nearest cell that is not air spreads inward from the rock, from face to face, until no
//! cell hears of a nearer one. Zero is the cell alone, so the codes are right until they are written.

use std::collections::VecDeque;

use glam::{I8Vec4, Vec4};
use rules::cave::{Honeycomb, Voxel};

use super::texels::LEAP_STEPS;
use crate::cave::{appearance::is_opaque, texture::VoxelTexture};

/// Voxels by which a ball is made smaller, since a cell may hear of one that is not quite the nearest.
const SAFETY: f32 = 0.2;
/// Cells that pass on their word in one call, and cells whose codes are written in one.
const SPREAD_BATCH: usize = 256;
const WRITE_BATCH: usize = 1 << 14;

/// What a cell has heard: the step to the nearest cell that is not air, and the square of its length.
#[derive(Clone, Copy)]
struct Nearest(I8Vec4, f32);

pub struct LeapBake {
    /// By the cells' numbers.
    nearest: Vec<Nearest>,
    /// The cells that have news for their neighbours.
    waiting: VecDeque<usize>,
    /// Each face's offset and step.
    faces: Vec<(isize, Vec4)>,
    /// Cells whose codes have been written.
    written: usize,
}

fn is_air(kind: Voxel) -> bool {
    !is_opaque(kind) && !kind.is_piece()
}

impl LeapBake {
    pub fn new(honeycomb: &Honeycomb) -> Self {
        let layout = honeycomb.layout();
        let unheard = |&kind| Nearest(I8Vec4::ZERO, if is_air(kind) { f32::MAX } else { 0.0 });
        let by_kind = Vec::from_iter(honeycomb.kinds().iter().map(unheard));
        Self {
            nearest: honeycomb.kind_indices().iter().map(|&it| by_kind[usize::from(it)]).collect(),
            waiting: honeycomb.bordering(is_air).into(),
            faces: layout.shape.faces.iter().map(|&it| (layout.offset(it), it.as_vec4())).collect(),
            written: 0,
        }
    }

    /// Does the next small piece of the bake, and returns its cost, or `None` if it is done.
    pub fn advance(&mut self, honeycomb: &Honeycomb, codes: &mut VoxelTexture<1>) -> Option<usize> {
        let shape = honeycomb.shape();
        if !self.waiting.is_empty() {
            self.spread(shape.scale.as_vec4());
            return Some(3 * SPREAD_BATCH);
        }
        let cells = self.nearest.iter().zip(codes.all_mut()).skip(self.written).take(WRITE_BATCH);
        for (&Nearest(_, squared), [code]) in cells.filter(|(nearest, _)| nearest.1 > 0.0) {
            *code = ((squared.sqrt() - shape.circumradius as f32 - SAFETY) * LEAP_STEPS) as u32;
        }
        self.written += WRITE_BATCH;
        (self.written < self.nearest.len() + WRITE_BATCH).then_some(WRITE_BATCH / 16)
    }

    /// No step is too long for its bytes, since no cell lies 40 voxels from rock.
    fn spread(&mut self, scale: Vec4) {
        for _ in 0..SPREAD_BATCH {
            let Some(number) = self.waiting.pop_front() else { return };
            let known = self.nearest[number].0.as_vec4();
            for &(offset, step) in &self.faces {
                let (beside, step) = (number.wrapping_add_signed(offset), known - step);
                let squared = (step * scale).length_squared();
                if let Some(nearest) = self.nearest.get_mut(beside).filter(|it| squared < it.1) {
                    *nearest = Nearest(step.as_i8vec4(), squared);
                    self.waiting.push_back(beside);
                }
            }
        }
    }
}
