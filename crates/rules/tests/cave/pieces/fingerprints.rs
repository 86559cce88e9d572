use std::collections::HashSet;

use glam::IVec4;
use katabasis_rules::{
    cave::{Shape::*, Sign::*, *},
    space::Direction,
};

use super::rooms::*;
use crate::fixtures::shipped_cubic;

#[test]
fn any_difference_in_a_piece_or_a_pearl_changes_the_fingerprint() {
    let mut caves = vec![room(&[], &[])];
    for form in [voxel([0, 9, 9, 0]), voxel([0, 9, 9, 1])] {
        let signed = Sign::ALL.map(|it| [Voxel::Gate(it), Voxel::Key(it), Voxel::Socket(it)]);
        let veils = Direction::ALL.map(|up| Voxel::Veil(UpSet::from_iter([up])));
        let others = [Voxel::Rock, Voxel::Veil(UpSet::from_iter([Direction::X, Direction::Y]))];
        let kinds = [signed.as_flattened(), &veils, &others].concat();
        caves.extend(kinds.into_iter().map(|kind| room(&[], &[Shape::new(kind, form.clone())])));
    }
    for pearls in [&[[0; 4]][..], &[[0, 0, 0, 1]], &[[0; 4]; 2], &[[0; 4], [0, 0, 0, 1]]] {
        caves.push(room(pearls, &[]));
    }
    let prints: HashSet<_> = caves.iter().map(|cave| cave.fingerprint()).collect();
    assert_eq!(prints.len(), caves.len());
}

#[test]
fn the_order_of_painting_does_not_change_the_fingerprint() {
    let (key, gate) = (Key(Sun, voxel([0; 4])), Gate(Moon, wall(9)));
    assert_eq!(
        room(&[], &[key.clone(), gate.clone()]).fingerprint(),
        room(&[], &[gate, key]).fingerprint()
    );
}

/// Saved replays hold these, so the formula that was released must go on giving them.
#[test]
fn a_cave_with_no_pieces_keeps_its_released_fingerprint() {
    let plain = Vec::from_iter(shipped_cubic().filter(|cave| !cave.has_pieces()));
    for cave in &plain {
        let (size, centre) = (cave.grid().size(), cave.start().stance.centre);
        let mut bytes = [size, centre].map(|it| it.as_u8vec4().to_array()).concat();
        bytes.extend(Grid::positions(IVec4::ZERO, size).map(|at| {
            let kinds = [Voxel::Air, Voxel::Rock, Voxel::Crystal];
            kinds.iter().position(|&kind| kind == cave.grid().get(at)).unwrap() as u8
        }));
        assert_eq!(cave.fingerprint(), crc32fast::hash(&bytes), "{}", cave.file().name);
    }
    assert!(plain.len() >= 24);
}
