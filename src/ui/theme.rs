//! The one look of both games: type, colours and spacing.

use std::sync::Arc;

use bevy_egui::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Painter, Rect, Shape, Stroke,
    TextStyle, Theme, pos2, style::ScrollStyle, vec2,
};

pub const INK: Color32 = opaque(scenery::colour::INK);
/// Behind anything that must be read over the picture, be it bright sky or dark water.
pub const PLATE: Color32 = Color32::from_rgba_premultiplied(0x0d, 0x0a, 0x1c, 0xe0);
pub const PANEL: Color32 = Color32::from_rgba_premultiplied(0x10, 0x0c, 0x22, 0xfa);
pub const RAISED: Color32 = Color32::from_rgb(0x26, 0x1f, 0x47);
pub const LIT: Color32 = Color32::from_rgb(0x3b, 0x31, 0x6b);
pub const EDGE: Color32 = Color32::from_rgb(0x57, 0x4c, 0x8c);
pub const TEXT: Color32 = Color32::from_rgb(0xf3, 0xef, 0xff);
pub const MUTED: Color32 = Color32::from_rgb(0xb4, 0xab, 0xd6);
pub const GOLD: Color32 = Color32::from_rgb(0xf6, 0xcb, 0x6e);
pub const SILVER: Color32 = Color32::from_rgb(0xcf, 0xd8, 0xe6);
pub const BRONZE: Color32 = Color32::from_rgb(0xd8, 0x93, 0x5e);
pub const DANGER: Color32 = Color32::from_rgb(0xff, 0x66, 0x5c);
pub const BLUE: Color32 = Color32::from_rgb(0x6f, 0xb7, 0xff);
pub const ANA: Color32 = opaque(scenery::colour::ANA_TEAL);
pub const KATA: Color32 = opaque(scenery::colour::KATA_ROSE);

/// Points. The least height or width of anything that a finger must hit.
pub const TARGET: f32 = 44.0;
/// Points between neighbours.
pub const GAP: f32 = 8.0;
/// Points kept clear at the screen's edge.
pub const MARGIN: f32 = 12.0;

/// Points. A window narrower or lower than this has no room for any interface.
pub const SMALLEST_SCREEN: f32 = 200.0;

const DISPLAY: &str = "display";

pub const fn opaque(srgb: u32) -> Color32 {
    let [_, red, green, blue] = srgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(DISPLAY.into()))
}

/// Teal for an offset toward ana, rose for one toward kata.
pub fn side_colour(offset: f32) -> Color32 {
    if offset >= 0.0 { ANA } else { KATA }
}

/// A rectangle with its corners cut like a gem's: the shape of every plate and button.
pub fn facet(rect: Rect, fill: Color32, stroke: Stroke) -> Shape {
    let cut = (rect.size().min_elem() * 0.2).min(9.0);
    let (l, r, t, b) = (rect.left(), rect.right(), rect.top(), rect.bottom());
    let corners = [
        (l + cut, t),
        (r - cut, t),
        (r, t + cut),
        (r, b - cut),
        (r - cut, b),
        (l + cut, b),
        (l, b - cut),
        (l, t + cut),
    ];
    Shape::convex_polygon(corners.map(|(x, y)| pos2(x, y)).into(), fill, stroke)
}

pub fn plate(painter: &Painter, rect: Rect) {
    painter.add(facet(rect, PLATE, Stroke::NONE));
}

/// Takes effect from the next pass.
pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    let faces: [(&str, &'static [u8]); 4] = [
        ("cinzel", include_bytes!("../../assets/fonts/cinzel.ttf")),
        ("nunito", include_bytes!("../../assets/fonts/nunito.ttf")),
        ("nunito-extended", include_bytes!("../../assets/fonts/nunito-extended.ttf")),
        ("spacer", include_bytes!("../../assets/fonts/spacer.ttf")),
    ];
    for (name, bytes) in faces {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    let names = faces.map(|(name, _)| name.to_owned());
    fonts.families.insert(FontFamily::Name(DISPLAY.into()), names.to_vec());
    fonts.families.insert(FontFamily::Proportional, names[1..].to_vec());
    fonts.families.insert(FontFamily::Monospace, names[1..].to_vec());
    context.set_fonts(fonts);
    context.add_plugin(super::other_scripts::OtherScripts::default());

    context.set_theme(Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, body(16.0));
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.scroll = ScrollStyle { bar_width: 5.0, ..ScrollStyle::solid() };
        style.interaction.selectable_labels = false;
        style.visuals.override_text_color = Some(TEXT);
        style.visuals.extreme_bg_color = INK;
        style.visuals.selection.bg_fill = LIT;
        style.visuals.selection.stroke = Stroke::new(1.5, GOLD);
        style.visuals.widgets.inactive.weak_bg_fill = INK;
        style.visuals.widgets.hovered.weak_bg_fill = LIT;
        style.visuals.widgets.active.weak_bg_fill = LIT;
        (style.visuals.window_fill, style.visuals.window_stroke) = (INK, Stroke::new(1.0, EDGE));
        style.visuals.widgets.inactive.bg_fill = EDGE;
        style.visuals.widgets.inactive.bg_stroke = Stroke::new(1.0, EDGE);
    });
}
