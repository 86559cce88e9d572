//! Keys, the mouse and gamepads become actions.

mod controls;
mod devices;
mod mapping;
mod rebinding;

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use crate::{
    host,
    resources::{Action, ActiveWorld, Device, Settings},
    systems::Step,
};
pub use controls::{Controls, Gestures, Presses};
use devices::GamepadInHand;
pub use devices::{Pointer, Taps};
pub use rebinding::Rebinding;

pub fn plugin(app: &mut App) {
    let device = if host::starts_with_touch() { Device::Touch } else { Device::Keyboard };
    let remapped = resource_changed::<Settings>.or_else(resource_changed::<GamepadInHand>);
    app.world_mut().spawn(InputMap::<Action>::default());
    app.add_plugins(InputManagerPlugin::<Action>::default())
        .insert_resource(device)
        .add_systems(Update, (|mut it: ResMut<Pointer>| it.wanted = false).in_set(Step::Open))
        .init_resource::<ActiveWorld>()
        .init_resource::<GamepadInHand>()
        .init_resource::<Gestures>()
        .init_resource::<Pointer>()
        .init_resource::<Presses>()
        .init_resource::<Rebinding>()
        .init_resource::<Taps>()
        .add_systems(
            PreUpdate,
            (
                devices::release_when_unfocused,
                devices::gather_taps,
                devices::follow_device,
                rebinding::learn_key_labels,
                rebinding::rebind,
                mapping::apply_bindings.run_if(remapped),
                mapping::ignore_stray_holds,
                mapping::latch_taps,
                devices::read_mouse,
            )
                .chain()
                .in_set(Step::ReadDevices),
        );
}
