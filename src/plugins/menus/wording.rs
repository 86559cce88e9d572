//! What the menus say of a world, and of scores in it.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Stroke};
use rules::level::{Level, Score, World};

use crate::{
    plugins::levels::Request,
    resources::{ByWorld, Menu},
    ui::{Icon, theme},
};

pub struct Wording {
    /// The world's name, that of one of its levels, and that of its list of levels.
    pub world: &'static str,
    pub level: &'static str,
    pub levels: &'static str,
    /// The title of the results.
    pub finished: &'static str,
    /// The button that takes on a friend's run.
    pub take_on: &'static str,
    /// A button of its own in the pause menu, and the page that it opens.
    pub page: (&'static str, Menu),
    /// The line under a shipped level's name, given the player's best.
    pub summary: fn(&Level, Option<Score>) -> Option<String>,
    /// The par that a shipped level claims. Proving each would make the list slow to open.
    pub claimed_par: fn(&Level) -> Option<u32>,
    /// A sentence that sets a score against par.
    pub against_par: fn(Score, u32) -> Option<String>,
    /// The badge for a score, given par, if it has earned more than the plain tick.
    pub badge: fn(Score, Option<u32>) -> Option<Badge>,
}

impl ByWorld<Wording> {
    /// A button that opens a world's list of levels.
    pub fn list_button(&self, world: World) -> (&'static str, Request) {
        (self[world].levels, Request::Show(Menu::Levels(world)))
    }
}

impl Wording {
    pub(super) fn badge_for(&self, score: Score, par: Option<u32>) -> Badge {
        (self.badge)(score, par).unwrap_or(Badge::FINISHED)
    }
}

/// A disc of a colour, and what it bears.
pub enum Badge {
    Icon(Color32, Icon),
    Numeral(Color32, &'static str),
}

impl Badge {
    const FINISHED: Self = Self::Icon(theme::SILVER, Icon::TICK);

    pub(super) fn colour(&self) -> Color32 {
        let (Self::Icon(colour, _) | Self::Numeral(colour, _)) = self;
        *colour
    }

    pub(super) fn is_gold(&self) -> bool {
        self.colour() == theme::GOLD
    }

    pub(super) fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        painter.circle(centre, radius, self.colour(), Stroke::new(1.5, theme::INK));
        match self {
            Self::Icon(_, icon) => icon.paint(painter, centre, radius * 0.62, theme::INK),
            Self::Numeral(_, text) => {
                painter.text(
                    centre,
                    Align2::CENTER_CENTER,
                    text,
                    theme::body(radius * 1.35),
                    theme::INK,
                );
            }
        }
    }
}
