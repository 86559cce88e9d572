//! Every device, and the HUD's layout that fingers work.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use crate::{
    host,
    input::{Action, ChipTargets, Controls, Device, HudLayout, Offered, Pointer, Rebinding},
    save::Settings,
    schedule::Step,
    systems::{input::*, touch::*},
};

pub fn plugin(app: &mut App) {
    let device = if host::starts_with_touch() { Device::Touch } else { Device::Keyboard };
    app.add_plugins(InputManagerPlugin::<Action>::default())
        .insert_resource(device)
        .init_resource::<ChipTargets>()
        .init_resource::<Controls>()
        .init_resource::<GamepadInHand>()
        .init_resource::<HudLayout>()
        .init_resource::<Offered>()
        .init_resource::<Pointer>()
        .init_resource::<Rebinding>()
        .init_resource::<Taps>()
        .add_systems(Startup, spawn_input_maps)
        .add_systems(
            PreUpdate,
            (
                release_when_unfocused,
                gather_taps,
                follow_device,
                learn_key_labels,
                rebind,
                apply_bindings.run_if(
                    resource_changed::<Settings>.or_else(resource_changed::<GamepadInHand>),
                ),
                lay_out,
                read_controls,
                read_grips,
            )
                .chain()
                .in_set(Step::Input),
        );
}
