//! What the player has chosen.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use rules::space::Lens;
use serde::{Deserialize, Serialize};

use super::{
    action::Action,
    aid::Aids,
    binding::{Device, KeyLabels},
    bindings::Bindings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    /// Resolution and effects give way to hold the frame rate.
    Auto,
    Low,
    Medium,
    High,
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Degrees that a turn leans into w.
    pub tilt: f32,
    /// The plain turn is level, and the one that is held leans into w.
    pub level_turn: bool,
    pub sensitivity: f32,
    pub invert_look: bool,
    /// Degrees, top to bottom.
    pub field_of_view: f32,
    pub brightness: f32,
    pub quality: Quality,
    pub interface_scale: f32,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    pub effects_volume: f32,
    pub ambience_volume: f32,
    pub muted: bool,
    /// The player balances the skiff, and not the cat.
    pub unaided_balance: bool,
    pub aids: Aids,
    pub bindings: Bindings,
    pub key_labels: KeyLabels,
}

impl Settings {
    pub const TILT: RangeInclusive<f32> = 0.0..=45.0;
    pub const SENSITIVITY: RangeInclusive<f32> = 0.2..=3.0;
    pub const FIELD_OF_VIEW: RangeInclusive<f32> = 50.0..=100.0;
    pub const BRIGHTNESS: RangeInclusive<f32> = 0.6..=1.6;
    pub const INTERFACE_SCALE: RangeInclusive<f32> = 0.8..=1.6;
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;

    /// What a prompt calls the action's binding on `device`.
    pub fn label(&self, device: Device, action: Action) -> Option<String> {
        self.bindings.on(device, action).map(|binding| binding.label(&self.key_labels))
    }

    /// What looking is multiplied by, across and up.
    pub fn look_gain(&self) -> Vec2 {
        Vec2::new(1.0, if self.invert_look { -1.0 } else { 1.0 }) * self.sensitivity
    }

    /// A save edited by hand may hold any number.
    pub fn within_ranges(mut self) -> Self {
        for (value, range) in [
            (&mut self.tilt, Self::TILT),
            (&mut self.sensitivity, Self::SENSITIVITY),
            (&mut self.field_of_view, Self::FIELD_OF_VIEW),
            (&mut self.brightness, Self::BRIGHTNESS),
            (&mut self.interface_scale, Self::INTERFACE_SCALE),
            (&mut self.effects_volume, Self::VOLUME),
            (&mut self.ambience_volume, Self::VOLUME),
        ] {
            *value = value.clamp(*range.start(), *range.end());
        }
        self
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            tilt: *Self::TILT.end(),
            level_turn: false,
            sensitivity: 1.0,
            invert_look: false,
            field_of_view: Lens::DEFAULT_FOV_DEGREES,
            brightness: 1.0,
            quality: Quality::Auto,
            interface_scale: 1.0,
            fullscreen: false,
            reduced_motion: false,
            effects_volume: 0.8,
            ambience_volume: 0.8,
            muted: false,
            unaided_balance: false,
            aids: Aids::default(),
            bindings: Bindings::default(),
            key_labels: KeyLabels::default(),
        }
    }
}
