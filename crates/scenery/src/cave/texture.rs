//! A few `u32`s for each voxel, laid out as a texture: voxel (x, y, z, w) of a grid of size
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
pub fn voxel_in_row(x: i32, row: IVec3) -> IVec4 {
    IVec4::new(x, row.x, row.y, row.z)
}

/// The textures of slots 0, 1 and 2.
pub struct Textures {
    pub codes: VoxelTexture<1>,
    pub lighting: VoxelTexture<4>,
    pub details: VoxelTexture<1>,
}

impl Textures {
    pub fn zeroed([codes, lighting, details]: [IVec4; 3]) -> Self {
        Self {
            codes: VoxelTexture::zeroed(codes),
            lighting: VoxelTexture::zeroed(lighting),
            details: VoxelTexture::zeroed(details),
        }
    }

    pub fn publish_all(&mut self) {
        self.codes.publish();
        self.lighting.publish();
        self.details.publish();
    }

    /// Those that have been published since they were last taken, by slot.
    pub fn take_published(&mut self) -> Vec<(usize, Texels)> {
        let slots = [
            self.codes.take_if_published(TexelFormat::R32Uint),
            self.lighting.take_if_published(TexelFormat::Rgba32Uint),
            self.details.take_if_published(TexelFormat::R32Uint),
        ];
        slots.into_iter().enumerate().filter_map(|(slot, texels)| Some((slot, texels?))).collect()
    }
}

pub struct VoxelTexture<const CHANNELS: usize> {
    size: IVec4,
    texels: Vec<[u32; CHANNELS]>,
    is_published: bool,
}

impl<const CHANNELS: usize> VoxelTexture<CHANNELS> {
    pub fn zeroed(size: IVec4) -> Self {
        Self {
            size,
            texels: vec![[0; CHANNELS]; size.element_product() as usize],
            is_published: false,
        }
    }

    /// The texels of the row at this (y, z, w), which must be inside the grid.
    pub fn row_mut(&mut self, row: IVec3) -> &mut [[u32; CHANNELS]] {
        let start = self.row_start(row);
        &mut self.texels[start..][..self.size.x as usize]
    }

    /// Every texel, row by row.
    pub fn all(&self) -> &[[u32; CHANNELS]] {
        &self.texels
    }

    pub fn all_mut(&mut self) -> &mut [[u32; CHANNELS]] {
        &mut self.texels
    }

    /// The texel of a voxel, or zero outside the grid.
    pub fn get(&self, at: IVec4) -> [u32; CHANNELS] {
        let inside = at.cmpge(IVec4::ZERO).all() && at.cmplt(self.size).all();
        if inside { self.texels[self.row_start(at.yzw()) + at.x as usize] } else { [0; CHANNELS] }
    }

    /// Lets [`Self::take_if_published`] return the texture. An upload sends all of it, so each
    /// stage of the bake publishes only when it ends.
    pub fn publish(&mut self) {
        self.is_published = true;
    }

    /// The texture, if it has been published since it was last taken.
    fn take_if_published(&mut self, format: TexelFormat) -> Option<Texels> {
        let size = self.size.as_uvec4();
        std::mem::take(&mut self.is_published).then(|| Texels {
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
