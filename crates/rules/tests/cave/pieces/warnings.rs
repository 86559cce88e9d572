//! What a level's maker is told of, though it is legal.

use katabasis_rules::{
    cave::{Shape::*, Sign::*, *},
    space::Direction,
};

use super::rooms::*;
use crate::fixtures::block;

fn told(pearls: &[[i32; 4]], shapes: &[Shape]) -> Vec<String> {
    warnings(&room(pearls, shapes)).iter().map(ToString::to_string).collect()
}

#[test]
fn a_hole_through_a_wall_is_told_of_and_a_recess_is_not() {
    let thick = || block([0, 0, 8, 0], [12, 12, 10, 10]);
    let [recess, hole] = [9, 10].map(|end| move || block([3, 3, 8, 3], [5, 5, end, 5]));
    let pieces: [fn(Form) -> Shape; 3] =
        [|form| Key(Moon, form), |form| Socket(Moon, form), |form| veil(&[Direction::X], form)];
    for (wall, through) in [(Rock(thick()), "rock"), (Gate(Sun, thick()), "a Gate")] {
        for (piece, name) in pieces.into_iter().zip(["Key", "Socket", "Veil"]) {
            let warning = format!(
                "a {name} makes a hole through {through} at (3, 3, 9, 3); if you mean it, paint \
                 Air there first"
            );
            assert_eq!(told(&[], &[wall.clone(), piece(hole())]), [warning]);
            assert_eq!(told(&[], &[wall.clone(), piece(recess())]), [""; 0]);
            assert_eq!(told(&[], &[wall.clone(), Air(hole()), piece(hole())]), [""; 0]);
        }
    }
}

#[test]
fn a_pearl_that_is_caught_before_the_first_move_is_told_of() {
    let socket = [Socket(Sun, voxel([2, 3, 9, 3]))];
    let warning = "pearl 2 starts in a socket, or falls into one before the first move";
    for y in [3, 8] {
        assert_eq!(told(&[[0; 4], [2, y, 9, 3]], &socket), [warning]);
    }
    assert_eq!(told(&[[0; 4], [2, 1, 9, 3]], &socket), [""; 0]);
}
