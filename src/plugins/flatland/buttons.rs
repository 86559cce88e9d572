//! The four buttons that are held to walk and turn. The one to hold next glows.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use rules::flatland::{Flatland, Input};

use crate::ui::{
    Icon,
    theme::{self, GAP},
};

/// Points across a button.
pub const SIZE: f32 = 58.0;

pub fn show(ui: &Ui, row: Rect, lesson: &Flatland, seconds: f32) -> Input {
    let (first, last) = (row.left() + SIZE / 2.0, row.right() - SIZE / 2.0);
    let buttons = [
        (first, Icon::Arrow(Vec2::LEFT), "walk", -1.0, 0.0),
        (first + SIZE + GAP, Icon::Arrow(Vec2::RIGHT), "walk", 1.0, 0.0),
        (last - SIZE - GAP, Icon::TwistLeft, "turn", 0.0, -1.0),
        (last, Icon::TwistRight, "turn", 0.0, 1.0),
    ];
    let mut input = Input::default();
    for (i, (x, icon, word, walk, turn)) in buttons.into_iter().enumerate() {
        let rect = Rect::from_center_size((x, row.center().y).into(), Vec2::splat(SIZE));
        let usable = turn == 0.0 || lesson.can_turn();
        // Not focusable, so that the arrow keys walk and do not wander among these.
        let response = ui.interact(rect, ui.id().with(("flatland", i)), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, usable, word));
        let held = usable && response.is_pointer_button_down_on();
        if held {
            input = Input { walk, turn };
        }

        let (mut fill, mut ink, mut stroke) =
            (theme::RAISED, theme::TEXT, Stroke::new(1.0, theme::EDGE));
        if !usable {
            (fill, ink) = (theme::INK, theme::EDGE);
        } else if lesson.hint() == (Input { walk, turn }) {
            fill = fill.lerp_to_gamma(theme::GOLD, 0.16 + 0.1 * (seconds * 4.0).sin());
            (ink, stroke) = (theme::GOLD, Stroke::new(2.0, theme::GOLD));
        }
        let painter = ui.painter();
        painter.add(theme::facet(rect.shrink(1.0), if held { theme::EDGE } else { fill }, stroke));
        icon.paint(painter, rect.center() - vec2(0.0, 7.0), 13.0, ink);
        let foot = rect.center_bottom() - vec2(0.0, 4.0);
        painter.text(foot, Align2::CENTER_BOTTOM, word, theme::body(13.0), ink);
    }
    input
}
