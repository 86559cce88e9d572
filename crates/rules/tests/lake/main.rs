//! The lake's rules, through their public interface.

mod courses;
mod floating;
mod ideas;
mod made;
mod motion;
mod racing;
mod shallows;
mod support;
mod waves;
