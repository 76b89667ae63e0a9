//! Enums whose variants have a name in files, in JSON output or in message ids.

/// An enum declared with [`named_enum!`].
pub trait Named: Copy + 'static {
    const VARIANTS: &'static [Self];

    fn variant_name(self) -> &'static str;
}

/// Declares an enum together with `ALL`, its variants in order, and `name()`.
macro_rules! named_enum {
    ($(#[$attribute:meta])* $visibility:vis enum $enum:ident {
        $($(#[$variant_attribute:meta])* $variant:ident = $name:literal,)*
    }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $enum {
            $($(#[$variant_attribute])* $variant,)*
        }

        impl $enum {
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl $crate::base::names::Named for $enum {
            const VARIANTS: &'static [Self] = Self::ALL;

            fn variant_name(self) -> &'static str {
                self.name()
            }
        }
    };
}
pub(crate) use named_enum;
