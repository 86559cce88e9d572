//! The only test binary that links Bevy.

mod command_line;
mod controls;
mod cues;
mod files;
mod glancing;
mod governor;
mod helping;
mod hud;
mod links;
mod live_reload;
mod map;
mod menus;
mod monkey;
mod picture;
mod pieces;
mod pieces_drawn;
mod playing;
mod previews;
mod resuming;
mod saves;
mod shader_precision;
mod sound;
mod source_tree;
mod support;
mod teaching;
mod touch;
