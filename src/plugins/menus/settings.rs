//! Settings.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::page::{MenuRequests, Page, Pages};
use crate::{
    host,
    plugins::levels::{Request, TiltOverride},
    resources::{Aid, AllAids, Menu, Quality, Settings},
    ui::widgets::{button, choice, note, slider, tabs, toggle},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Play,
    Picture,
    Sound,
    Aids,
    Save,
}

pub fn show(
    mut pages: Pages,
    mut tab: Local<Tab>,
    all_aids: Res<AllAids>,
    mut saved: ResMut<Settings>,
    mut tilt_override: ResMut<TiltOverride>,
) -> Result {
    let mut settings = saved.clone();
    pages.show(Page::large("Settings", 560.0), |ui, requests| {
        tabs(
            ui,
            &mut *tab,
            &[
                (Tab::Play, "Play"),
                (Tab::Picture, "Picture"),
                (Tab::Sound, "Sound"),
                (Tab::Aids, "Aids"),
                (Tab::Save, "Save"),
            ],
        );
        match *tab {
            Tab::Play => {
                play(ui, &mut settings, &mut tilt_override);
                if button(ui, "Keys and buttons") {
                    requests.push(Request::Show(Menu::Controls));
                }
            }
            Tab::Picture => picture(ui, &mut settings),
            Tab::Sound => sound(ui, &mut settings),
            Tab::Aids => aids(ui, &all_aids, &mut settings),
            Tab::Save => save(ui, requests),
        }
    })?;
    saved.set_if_neq(settings);
    Ok(())
}

fn degrees(value: f32) -> String {
    format!("{value:.0}°")
}

fn percent(value: f32) -> String {
    format!("{:.0}%", value * 100.0)
}

fn play(ui: &mut Ui, settings: &mut Settings, tilt_override: &mut TiltOverride) {
    let in_force = tilt_override.0.unwrap_or(settings.tilt);
    let mut tilt = in_force;
    slider(ui, "Tilt of a turn into w", &mut tilt, Settings::TILT, 5.0, degrees);
    if tilt != in_force {
        (settings.tilt, tilt_override.0) = (tilt, None);
    }
    toggle(ui, "Turn level, and glance to lean", &mut settings.level_turn);
    slider(ui, "Look sensitivity", &mut settings.sensitivity, Settings::SENSITIVITY, 0.1, percent);
    toggle(ui, "Invert look", &mut settings.invert_look);
    toggle(ui, "Expert: balance the skiff yourself", &mut settings.unaided_balance);
}

fn picture(ui: &mut Ui, settings: &mut Settings) {
    let qualities = [
        (Quality::Auto, "Auto"),
        (Quality::Low, "Low"),
        (Quality::Medium, "Medium"),
        (Quality::High, "High"),
    ];
    choice(ui, "Render quality", &mut settings.quality, &qualities);
    slider(ui, "Field of view", &mut settings.field_of_view, Settings::FIELD_OF_VIEW, 5.0, degrees);
    slider(ui, "Brightness", &mut settings.brightness, Settings::BRIGHTNESS, 0.05, percent);
    // Not a slider, which would move under the pointer as it rescaled itself.
    let scales =
        [(0.8, "80%"), (0.9, "90%"), (1.0, "100%"), (1.2, "120%"), (1.4, "140%"), (1.6, "160%")];
    choice(ui, "Interface scale", &mut settings.interface_scale, &scales);
    if host::can_fill_screen() {
        toggle(ui, "Fullscreen", &mut settings.fullscreen);
    }
    toggle(ui, "Reduced motion", &mut settings.reduced_motion);
}

fn sound(ui: &mut Ui, settings: &mut Settings) {
    slider(ui, "Effects", &mut settings.effects_volume, Settings::VOLUME, 0.05, percent);
    slider(ui, "Ambience", &mut settings.ambience_volume, Settings::VOLUME, 0.05, percent);
    toggle(ui, "Mute", &mut settings.muted);
}

fn aids(ui: &mut Ui, all: &[Aid], settings: &mut Settings) {
    for &aid in all {
        let mut on = settings.aids.has(aid);
        toggle(ui, aid.name, &mut on);
        settings.aids.set(aid, on);
    }
}

fn save(ui: &mut Ui, requests: &mut MenuRequests) {
    note(
        ui,
        "Progress is kept on this device alone, and a browser may clear it. Export it to keep a \
         copy, or to carry it elsewhere. Importing merges: the better of each best is kept.",
    );
    let buttons =
        [("Export progress", Request::ExportProgress), ("Import progress", Request::PickFile)];
    requests.buttons(ui, 140.0, &buttons);
}
