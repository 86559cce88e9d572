//! A few words for each voxel, laid out as a texture: voxel (x, y, z, w) of a grid of size
//! (X, Y, Z, W) is texel (x + Xz, y + Yw).

use glam::{IVec3, IVec4, UVec2, Vec4Swizzles};

use crate::{TexelFormat, Texels};

/// The (y, z, w) of each of a grid's rows along x, in the order that a texture stores them.
#[derive(Clone, Debug)]
pub struct TextureRows {
    sides: IVec3,
    next: IVec3,
}

impl TextureRows {
    pub fn new(size: IVec4) -> Self {
        Self { sides: size.yzw(), next: IVec3::ZERO }
    }
}

impl Iterator for TextureRows {
    type Item = IVec3;

    fn next(&mut self) -> Option<IVec3> {
        let row = self.next;
        let [y, z, w] = row.to_array();
        self.next = match (y + 1 < self.sides.x, z + 1 < self.sides.y) {
            (_, true) => IVec3::new(y, z + 1, w),
            (true, false) => IVec3::new(y + 1, 0, w),
            (false, false) => IVec3::new(0, 0, w + 1),
        };
        (w < self.sides.z).then_some(row)
    }
}

/// The voxel at `x` in the row whose (y, z, w) is `row`.
pub fn in_row(x: i32, row: IVec3) -> IVec4 {
    IVec4::new(x, row.x, row.y, row.z)
}

pub struct VoxelTexture<const WORDS: usize> {
    size: IVec4,
    texels: Vec<[u32; WORDS]>,
    published: bool,
}

impl<const WORDS: usize> VoxelTexture<WORDS> {
    pub fn zeroed(size: IVec4) -> Self {
        Self { size, texels: vec![[0; WORDS]; size.element_product() as usize], published: false }
    }

    /// The texels of the row at this (y, z, w), which must be inside the grid.
    pub fn row_mut(&mut self, row: IVec3) -> &mut [[u32; WORDS]] {
        let start = self.row_start(row);
        &mut self.texels[start..][..self.size.x as usize]
    }

    /// Zero outside the grid.
    pub fn get(&self, at: IVec4) -> [u32; WORDS] {
        let inside = at.cmpge(IVec4::ZERO).all() && at.cmplt(self.size).all();
        if inside { self.texels[self.row_start(at.yzw()) + at.x as usize] } else { [0; WORDS] }
    }

    /// Marks it as ready for [`Self::take`]. An upload sends the whole texture, so each stage of
    /// the bake publishes only when it ends.
    pub fn publish(&mut self) {
        self.published = true;
    }

    /// The texture, if it has been published since it was last taken.
    pub fn take(&mut self, format: TexelFormat) -> Option<Texels> {
        let size = self.size.as_uvec4();
        std::mem::take(&mut self.published).then(|| Texels {
            size: UVec2::new(size.x * size.z, size.y * size.w),
            format,
            bytes: bytemuck::cast_slice(&self.texels).to_vec(),
        })
    }

    fn row_start(&self, row: IVec3) -> usize {
        let ([y, z, w], size) = (row.to_array(), self.size);
        (size.x * (z + size.z * (y + size.y * w))) as usize
    }
}
