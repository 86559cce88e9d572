//! Small enums that people type by name.

/// A name that is not one of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", .choices.join(", "))]
pub struct UnknownName {
    pub choices: &'static [&'static str],
}

/// Gives an enum `ALL`, a lower-case `name`, `Display`, and `FromStr` in any letter case.
macro_rules! named {
    ($kind:ty { $($variant:ident => $name:literal),+ }) => {
        impl $kind {
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::level::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(text));
                found.ok_or($crate::level::UnknownName { choices: &[$($name),+] })
            }
        }
    };
}

pub(crate) use named;
