//! A few words for each voxel, laid out as a texture: voxel (x, y, z, w) is texel (x + Xz, y + Yw).

use glam::{IVec4, UVec2};

use crate::{TexelFormat, Texels};

pub struct Volume<const WORDS: usize> {
    size: IVec4,
    texels: Vec<[u32; WORDS]>,
    published: bool,
}

impl<const WORDS: usize> Volume<WORDS> {
    pub fn zeroed(size: IVec4) -> Self {
        Self { size, texels: vec![[0; WORDS]; size.element_product() as usize], published: false }
    }

    /// The row that [`Rock`](super::rock::Rock) keeps at `index`.
    pub fn row_mut(&mut self, index: usize) -> &mut [[u32; WORDS]] {
        let length = self.size.x as usize;
        &mut self.texels[index * length..][..length]
    }

    /// Zero outside the grid.
    pub fn get(&self, at: IVec4) -> [u32; WORDS] {
        let size = self.size;
        let inside = at.cmpge(IVec4::ZERO).all() && at.cmplt(size).all();
        let index = || (at.x + size.x * (at.z + size.z * (at.y + size.y * at.w))) as usize;
        if inside { self.texels[index()] } else { [0; WORDS] }
    }

    /// Lets it be taken. An upload costs the whole texture, so each stage of the bake does this once.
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
}
