//! "How to see w": a playable page, in which a flat creature meets a third dimension.

mod buttons;
mod caption;
mod creature;
mod page;
mod paint;
mod room_view;
mod slice_view;
mod views;

use bevy::prelude::*;

use crate::{
    plugins::{levels::reset_resource, menus::add_page},
    resources::Menu,
};
pub use page::FlatlandState;

pub fn plugin(app: &mut App) {
    app.init_resource::<FlatlandState>()
        .add_systems(OnEnter(Menu::Flatland), reset_resource::<FlatlandState>);
    add_page(app, Menu::Welcome, page::offer);
    add_page(app, Menu::Flatland, page::show);
}
