//! Nothing on the HUD overlaps, or leaves the screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, pos2, vec2};
use katabasis::{
    input::{Layout, Offered},
    ui::hud::markers::place_label,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rules::level::World;

#[test]
fn every_part_has_room_of_its_own_on_every_screen() {
    let everything = Offered { twists: true, flips: true, sidesteps: true, undo: true };
    let screens =
        [(360, 780), (360, 560), (844, 390), (667, 330), (768, 1024), (960, 540), (1920, 1080)];
    for ((width, height), world) in
        screens.into_iter().flat_map(|screen| World::ALL.map(|world| (screen, world)))
    {
        for (scale, touch) in
            [0.8, 1.0, 1.6].into_iter().flat_map(|scale| [(scale, false), (scale, true)])
        {
            let case = format!("{world} at {width}×{height}, scale {scale}, touch {touch}");
            let layout = Layout::new(
                IVec2::new(width, height).as_vec2(),
                scale,
                touch,
                Some(world),
                everything,
            );
            let parts: Vec<_> = layout.parts().chain([layout.phrases]).collect();
            for (index, part) in parts.iter().enumerate() {
                assert_eq!(layout.screen.union(*part), layout.screen, "{case}: {part:?}");
                assert!(
                    parts[..index].iter().all(|other| other.intersect(*part).is_empty()),
                    "{case}: {part:?}"
                );
            }
            assert!(
                layout.phrases.size().cmpge(Vec2::new(240.0, 100.0)).all(),
                "{case}: {:?}",
                layout.phrases
            );
            assert_eq!(layout.stick.is_some(), touch, "{case}");
            assert!(
                !touch
                    || layout
                        .buttons
                        .iter()
                        .all(|(_, button)| button.size().min_element() * layout.zoom >= 44.0),
                "{case}"
            );
        }
    }
}

#[test]
fn labels_of_crowded_markers_never_overprint() {
    let screen = egui::Rect::from_min_size(pos2(0.0, 0.0), vec2(360.0, 780.0));
    let mut random = Pcg32::seed_from_u64(5);
    for _ in 0..200 {
        let crowd = pos2(random.random_range(30.0..330.0), random.random_range(30.0..750.0));
        let mut labels: Vec<egui::Rect> = Vec::new();
        for _ in 0..5 {
            let anchor =
                crowd + vec2(random.random_range(-9.0..9.0), random.random_range(-9.0..9.0));
            if let Some(label) = place_label(anchor, vec2(96.0, 40.0), screen, &labels) {
                assert!(
                    screen.contains_rect(label)
                        && labels.iter().all(|other| !other.intersects(label))
                );
                labels.push(label);
            }
        }
        assert!(labels.len() >= 2, "no room round {crowd:?}");
    }
}
