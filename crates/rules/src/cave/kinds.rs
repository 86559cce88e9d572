//! The kinds of voxel in one cave, by which each voxel or cell takes a single byte.

use std::ops::Deref;

use super::Voxel;
use crate::space::pack_bits;

/// Every cave lists these first, so that their indices are their bytes in a fingerprint.
const PLAIN: [Voxel; 3] = [Voxel::Air, Voxel::Rock, Voxel::Crystal];

/// Every kind that has been set. A file's limits keep them fewer than 64.
#[derive(Clone, Debug)]
pub(super) struct Kinds(Vec<Voxel>);

impl Default for Kinds {
    fn default() -> Self {
        Self(PLAIN.into())
    }
}

impl Deref for Kinds {
    type Target = [Voxel];

    fn deref(&self) -> &[Voxel] {
        &self.0
    }
}

impl Kinds {
    pub const ROCK: u8 = 1;

    pub fn are_plain(&self) -> bool {
        self.0 == PLAIN
    }

    /// A kind that is new is added.
    pub fn index_of(&mut self, kind: Voxel) -> u8 {
        let index = self.0.iter().position(|&other| other == kind).unwrap_or_else(|| {
            self.0.push(kind);
            self.0.len() - 1
        });
        index as u8
    }

    pub fn replaced(&self, replace: impl Fn(Voxel) -> Voxel) -> Self {
        Self(self.0.iter().copied().map(replace).collect())
    }

    /// A word for each of `rows`, with a bit for each index in it whose kind passes `test`. A row has
    /// at most 64.
    pub fn select<'a>(
        &self,
        rows: impl Iterator<Item = &'a [u8]>,
        test: impl Fn(Voxel) -> bool,
    ) -> Vec<u64> {
        let passes = Vec::from_iter(self.0.iter().map(|&kind| test(kind)));
        let only = |result: bool| {
            let mut cells = (0..=u8::MAX).zip(&passes).filter(|&(_, &passes)| passes == result);
            cells.next().filter(|_| cells.next().is_none()).map(|(cell, _)| cell)
        };
        // A comparison is vectorised, and so is several times as fast as a table.
        match (only(true), only(false)) {
            (Some(only), _) => pack_bits(rows, |cell| cell == only),
            (_, Some(only)) => pack_bits(rows, |cell| cell != only),
            _ => pack_bits(rows, |cell| passes[usize::from(cell)]),
        }
    }
}
