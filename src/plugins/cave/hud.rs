//! The cave's HUD.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Painter, vec2};
use rules::{
    Ticks,
    cave::{FlipRoom, HiddenSide, Run},
    level::format_flips,
};

use super::{
    actions, aids, compass, drift::Drift, figures::Figures, flipping::FlipAim, glyphs,
    guide::GuideHints, layout, map::CaveMap, map_hud, marks, picture::CaveScenery, piece_marks,
    piece_words, world::CaveWorld,
};
use crate::{
    plugins::{
        hud::{Hud, PhrasePlates, buttons, markers, rect},
        input::Controls,
        levels::Session,
        screen::Viewing,
    },
    resources::{Action, OnTouch},
    ui::{Icon, theme, widgets},
};

/// Seconds for which drift is shown in mid-screen, after it changes.
const DRIFT_TIME: f32 = 2.5;

/// These lie in the picture, and so are painted under the rest of the HUD.
pub fn show_figures(
    mut hud: Hud,
    world: Res<CaveWorld>,
    aim: Res<FlipAim>,
    map: Res<CaveMap>,
    viewing: Res<Viewing>,
) -> Result {
    let (run, view) = (world.run(), &viewing.viewpoint);
    let figures = Figures { painter: &hud.painter()?, screen: rect(hud.layout.screen), view };
    if map.lift().is_some() {
        map_hud::paint_body(&figures, run, viewing.between_ticks);
    }
    let has_slanted_walls =
        !run.cave().lattice().is_cubic() && hud.settings.aids.has(aids::WALL_GLYPHS);
    let is_aiming = run.on_ground() && !run.won() && aim.previewed_up().is_none();
    if let Some(aimed) = aim.in_view.filter(|_| has_slanted_walls && is_aiming) {
        figures.flip_targets(run, aimed);
    }
    if let Some((previewed, flip)) = aim.previewed(run).and_then(|it| Some((it, it.flip.ok()?))) {
        let seconds = if hud.settings.reduced_motion { 0.0 } else { view.time };
        // A honeycomb's wall has this colour too, and would hide it.
        let pallor = if previewed.up.lattice.is_cubic() { 0.0 } else { 0.7 };
        let colour = glyphs::colour(glyphs::of_wall(previewed.up))
            .lerp_to_gamma(egui::Color32::WHITE, pallor);
        figures.fall(run.cave(), flip, colour, previewed.strength, seconds);
        for fall in piece_marks::pearl_falls(run, flip.landing) {
            let colour = piece_marks::pearl_colour(fall.to.is).gamma_multiply(previewed.strength);
            figures.pearl_fall(fall.from, fall.to.at, colour, seconds);
        }
    }
    Ok(())
}

pub fn show(
    mut hud: Hud,
    world: Res<CaveWorld>,
    scenery: Res<CaveScenery>,
    session: Res<Session>,
    (hints, aim, drift, map): (Res<GuideHints>, Res<FlipAim>, Res<Drift>, Res<CaveMap>),
    controls: Controls,
    viewing: Res<Viewing>,
    phrases: Res<PhrasePlates>,
) -> Result {
    let painter = hud.painter()?;
    let (run, view, screen) = (world.run(), &viewing.viewpoint, rect(hud.layout.screen));
    let in_map = map.lift().is_some();
    let mut taken = phrases.0.clone();
    let previewed = aim.previewed(run);
    let is_playing = session.is_player_driven() && !run.won();
    // Among slanted walls no slice is special.
    let shows_drift = hud.settings.aids.has(aids::DRIFT) && run.cave().lattice().is_cubic();
    map_hud::paint_buttons(&painter, &hud, &controls, &map);
    if map.is_open {
        map_hud::paint_slider(&painter, &hud, &map, scenery.air_bounds(map.shown.frame), run);
        taken.extend(map_hud::paint_axes(&painter, &hud, &map, run, &view.slice));
    } else if let Some((side, _)) = hints.rock {
        taken.push(unseen_rock(&painter, screen, side));
    } else if is_playing && previewed.is_none() {
        if let Some(up) = aim.in_view.filter(|_| view.swing == 0.0 && run.on_ground()) {
            let mut at = screen.center();
            // A honeycomb's wall has its glyph's own colour, so that needs a plate, which would hide
            // what is aimed at.
            if !up.lattice.is_cubic() {
                painter.circle(at, 2.0, theme::TEXT, egui::Stroke::new(1.0, theme::INK));
                at.y -= 20.0;
                painter.circle_filled(at, 10.0, theme::PLATE);
            }
            glyphs::paint(&painter, at, 4.5, glyphs::of_wall(up));
        }
        if drift.voxels > 0 && drift.age < DRIFT_TIME && shows_drift {
            let back = hud.label(actions::BACK_TO_SLICE).map(|key| format!(". Back: {key}"));
            let text = format!("{} from your slice{}", drift.voxels, back.unwrap_or_default());
            taken.extend(middle_plate(&painter, &hud, text, &taken));
        } else if aim.looks_at_ceiling {
            taken.extend(middle_plate(&painter, &hud, "A ceiling takes two flips".into(), &taken));
        } else if run.cave().has_pieces()
            && run.on_ground()
            && view.swing == 0.0
            && hud.settings.aids.has(aids::PIECE_MARKERS)
            && let Some(rule) = piece_words::rule_in_view(run)
        {
            taken.extend(middle_plate(&painter, &hud, rule, &taken));
        }
    }
    flip_pad(&painter, &hud, run, &controls, &aim);

    if is_playing {
        let shown = match in_map {
            true => marks::on_map(run, &viewing, &map, previewed),
            false => marks::in_cave(run, &viewing, &hints, previewed, &hud.settings),
        };
        let pitch = if in_map { 0.0 } else { run.facing().pitch() as f32 * (1.0 - view.swing) };
        markers::paint(&painter, &hud.layout, view, pitch, &shown, &taken, None);
    }

    let par = session.par.map_or("no par".into(), |par| format!("par {par}"));
    let par = if world.is_guided() { format!("guided · {par}") } else { par };
    hud.status(
        &painter,
        &session.name,
        [&Ticks(run.ticks()).clock(), &format_flips(run.flips()), &par],
    );
    if let Some(at) = hud.layout.panel(layout::COMPASS) {
        let drift = if shows_drift { drift.voxels } else { 0 };
        compass::paint(
            &painter,
            rect(at),
            run,
            aim.previewed_up().or(aim.in_view),
            drift,
            hud.settings.aids.has(aids::COMPASS),
        );
    }
    Ok(())
}

/// Writes a short binding in its button's corner. An arrow key needs none: the icon is that arrow.
pub fn label_with_key(painter: &Painter, hud: &Hud, action: Action, at: egui::Rect) {
    if let Some(label) = hud.label(action).filter(|label| Icon::for_key(label).is_none()) {
        let size = if label.chars().count() <= 2 { 12.0 } else { 9.0 };
        if label.chars().count() <= 5 {
            painter.text(
                at.left_top() + vec2(5.0, 2.0),
                Align2::LEFT_TOP,
                label,
                theme::body(size),
                theme::GOLD,
            );
        }
    }
}

/// The flips, each with the wall that it names, dimmed where there is no room.
fn flip_pad(painter: &Painter, hud: &Hud, run: &Run, controls: &Controls, aim: &FlipAim) {
    let roomy = !hud.layout.painted_by_world.contains(&actions::FLIP_LOOKED)
        || run.room() != FlipRoom::Tight;
    for &(action, at) in &hud.layout.buttons {
        let named = actions::flip_of(action).map(|flip| aim.named(run, flip));
        let Some(up) = named.or(aim.in_view.filter(|_| action == actions::FLIP_LOOKED)) else {
            continue;
        };
        // A veil can refuse one flip and allow the others.
        let roomy = roomy && (!run.cave().has_pieces() || run.preview(up).is_ok());
        let (at, held, strength) =
            (rect(at), controls.is_held(action), if roomy { 1.0 } else { 0.3 });
        match (named, action.touch) {
            (None, OnTouch::Button(icon, _)) => {
                let words = match at.width() > 2.0 * at.height() {
                    true => ["no room to flip", "flip onto this wall"],
                    false => ["no room", "this wall"],
                };
                let word = words[usize::from(roomy)];
                buttons::paint_face(painter, at, (icon, word), held, strength);
            }
            _ => buttons::paint(painter, at, action, held, strength),
        }
        glyphs::paint(painter, at.right_top() + vec2(-9.0, 10.0), 3.5, glyphs::of_wall(up));
        label_with_key(painter, hud, action, at);
    }
    let Some(caption) = hud.layout.panel(layout::FLIP_CAPTION).map(rect) else { return };
    theme::plate(painter, caption);
    let (text, colour) = if roomy {
        ("Hold a flip to see it", theme::TEXT)
    } else {
        ("No room to flip here", theme::MUTED)
    };
    widgets::fitted_in(painter, caption, Align2::CENTER_CENTER, text, theme::body(13.0), colour);
}

/// Just below the middle of the screen, or just above it if that is `taken`.
fn middle_plate(
    painter: &Painter,
    hud: &Hud,
    text: String,
    taken: &[egui::Rect],
) -> Option<egui::Rect> {
    let text = painter.layout_no_wrap(text, theme::body(14.0), theme::TEXT);
    let place = |down| {
        egui::Rect::from_center_size(
            rect(hud.layout.screen).center() + vec2(0.0, down),
            text.size() + vec2(18.0, 8.0),
        )
    };
    let others = Vec::from_iter(hud.layout.parts().map(rect).chain(taken.iter().copied()));
    let plate = [34.0, -34.0]
        .map(place)
        .into_iter()
        .find(|it| others.iter().all(|other| !other.intersects(*it)))?;
    theme::plate(painter, plate);
    painter.galley(plate.center() - text.size() / 2.0, text, theme::TEXT);
    Some(plate)
}

fn unseen_rock(painter: &Painter, screen: egui::Rect, side: HiddenSide) -> egui::Rect {
    let (icon, text) = match side {
        HiddenSide::Ana => (Icon::Ana, "Unseen rock, ana"),
        HiddenSide::Kata => (Icon::Kata, "Unseen rock, kata"),
    };
    let plate = egui::Rect::from_center_size(screen.center(), vec2(176.0, 32.0));
    theme::plate(painter, plate);
    icon.paint(painter, plate.left_center() + vec2(20.0, 0.0), 9.0, icon.colour());
    painter.text(
        plate.left_center() + vec2(36.0, 0.0),
        Align2::LEFT_CENTER,
        text,
        theme::body(16.0),
        icon.colour(),
    );
    plate
}
