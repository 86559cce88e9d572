//! How a level offers its values to be changed, without knowing what controls show them.

use std::ops::RangeInclusive;

use rules::space::Axis;

/// What some numbers may be.
#[derive(Clone, Debug)]
pub struct Numbers {
    pub range: RangeInclusive<f64>,
    /// Dragging snaps to this. Typing is rounded only if `is_whole`.
    pub step: f64,
    pub is_whole: bool,
}

impl Numbers {
    pub(crate) fn whole(range: RangeInclusive<f64>) -> Self {
        Self { range, step: 1.0, is_whole: true }
    }

    pub(crate) fn by(step: f64, range: RangeInclusive<f64>) -> Self {
        Self { range, step, is_whole: false }
    }
}

/// A value is written to only when the player changes it.
pub trait Fields {
    fn heading(&mut self, text: &str);
    fn note(&mut self, text: &str);
    /// `most` is in characters.
    fn text(&mut self, name: &str, text: &mut String, most: usize);
    fn number(&mut self, name: &str, value: &mut f64, numbers: &Numbers);
    /// A number for each of the world's axes, indexed by [`Axis::index`].
    fn point(&mut self, name: &str, point: &mut [f64; 4], numbers: &Numbers);
    fn choice(&mut self, name: &str, chosen: &mut usize, options: &[String]);
    fn flags(&mut self, name: &str, flags: &mut [(String, bool)]);
    /// A button for each of the world's axes. Gives the one that was pressed.
    fn axis_buttons(&mut self, name: &str) -> Option<Axis>;
    fn button(&mut self, name: &str) -> bool;
}

pub(crate) fn choose<T: Copy + PartialEq>(
    fields: &mut dyn Fields,
    name: &str,
    value: &mut T,
    options: &[T],
    label: impl Fn(T) -> String,
) {
    let Some(mut chosen) = options.iter().position(|it| it == value) else { return };
    fields.choice(name, &mut chosen, &Vec::from_iter(options.iter().map(|&it| label(it))));
    *value = options[chosen];
}

/// A number that a file may leave out, and that then means `usual`.
pub(crate) fn optional(
    fields: &mut dyn Fields,
    name: &str,
    value: &mut Option<f64>,
    usual: f64,
    numbers: &Numbers,
) {
    let mut number = value.unwrap_or(usual);
    fields.number(name, &mut number, numbers);
    if number != value.unwrap_or(usual) {
        *value = Some(number);
    }
}
