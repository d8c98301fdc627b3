//! Rules as text: the words that a command line and a saved file share.

use core::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

/// Some text doesn't spell a ratio, a composition or a dealer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
pub struct ParseError(pub(crate) Expected);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Ratio,
    Composition,
    Dealer,
}

impl ParseError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self.0 {
            Expected::Ratio => "bad-ratio",
            Expected::Composition => "bad-composition",
            Expected::Dealer => "bad-dealer",
        }
    }
}

impl Localize for ParseError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Expected::Ratio => lang.pick(
                "expected a ratio such as 3:2, each side from 1 to 1000",
                "应为 3:2 这样的比例，两边都在 1 到 1000 之间",
            ),
            Expected::Composition => lang.pick(
                "expected ten counts up to 65535, aces first, such as 4,4,4,4,4,4,4,4,4,16",
                "应为十个不超过 65535 的张数，从 A 起，如 4,4,4,4,4,4,4,4,4,16",
            ),
            Expected::Dealer => lang.pick(
                "expected beat-player, or the total to stand on, such as 17",
                "应为 beat-player，或庄家停牌的点数，如 17",
            ),
        })
    }
}

/// Serializes a type through its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text =
                    <alloc::string::String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Declares an enum whose variants display, parse and serialize as the given names.
macro_rules! named_enum {
    ($(#[$meta:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $type {
            $($(#[$doc])* $variant,)+
        }

        impl $type {
            /// Every choice, the default first.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that it displays, parses and serializes as.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = paizhuo_cards::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                paizhuo_cards::UnknownName::look_up(text, Self::ALL, Self::name)
            }
        }

        serde_as_text!($type);
    };
}
