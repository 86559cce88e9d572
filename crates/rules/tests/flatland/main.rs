//! The flat creature's lesson.

mod lesson;
mod sections;
