//! The caves of 24-cells and of Kelvin's cells.

#[path = "../cave/driving.rs"]
mod driving;
mod facing;
mod files;
mod fixtures;
mod forms;
mod geometry;
mod graph;
mod naive;
mod play;
mod random;
mod shapes;
mod solver;
