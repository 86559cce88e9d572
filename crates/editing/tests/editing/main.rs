//! The editor, worked by pointing at its picture and through its fields.

mod caves;
mod courses;
mod monkey;
mod support;
