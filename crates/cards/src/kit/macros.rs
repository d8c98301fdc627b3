//! Items that every game declares in the same way.

/// Declares an enum whose variants display and parse as the given names, with `ALL` and `name`.
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $type {
            $($(#[$doc])* $variant,)+
        }

        impl $type {
            /// Every choice.
            $vis const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that it displays as and parses from.
            $vis const fn name(self) -> &'static str {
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
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> core::result::Result<Self, $crate::UnknownName> {
                $crate::UnknownName::look_up(name, Self::ALL, Self::name)
            }
        }
    };
}

/// Writes a getter and a `with_…` method for each of some fields of a game's rules. A field's comment follows "Sets".
#[macro_export]
macro_rules! options {
    ($receiver:ty; $($(#[doc = $doc:literal])+ $name:ident, $with:ident: $type:ty;)+) => {$(
        #[doc = "Sets"]
        $(#[doc = $doc])+
        #[must_use]
        pub const fn $with(mut self, $name: $type) -> Self {
            self.$name = $name;
            self
        }

        #[doc = "Tells"]
        $(#[doc = $doc])+
        #[inline]
        pub const fn $name(self: $receiver) -> $type {
            self.$name
        }
    )+};
}

/// Serializes a type through `Display`, and reads it through `FromStr` or the given function.
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        $crate::serde_as_text!($type, str::parse);
    };
    ($type:ty, $parse:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                extern crate alloc;
                let text: alloc::string::String = serde::Deserialize::deserialize(deserializer)?;
                $parse(&text).map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Gives a type the JSON Schema of the form that it serializes as, or that of its [names](crate::named_enum).
#[cfg(feature = "schema")]
#[macro_export]
macro_rules! schema_as {
    (names of $($type:ident),+) => {$(
        impl schemars::JsonSchema for $type {
            fn schema_name() -> alloc::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let names = alloc::vec::Vec::from_iter(Self::ALL.iter().map(|it| it.name()));
                schemars::json_schema!({ "type": "string", "enum": names })
            }
        }
    )+};
    ($form:ty: $($type:ty),+) => {$(
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> alloc::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                generator.subschema_for::<$form>()
            }
        }
    )+};
}

/// Implements [`GameError`](crate::GameError) by each type's own `code`.
#[macro_export]
macro_rules! coded {
    ($($type:ty),+ $(,)?) => {$(
        impl $crate::GameError for $type {
            fn code(&self) -> &'static str {
                <$type>::code(self)
            }
        }
    )+};
}

/// Declares a game's match: a type that holds a [`Ledger`](crate::host::Ledger) and has all its methods.
///
/// Implement [`MatchRules`](crate::MatchRules) for it, and add any constructors and getters of your own. The steps of
/// plain play are its own methods too, so that they need no trait in scope.
#[macro_export]
macro_rules! declare_match {
    ($(#[$meta:meta])* $vis:vis struct $type:ident;) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $vis struct $type($crate::host::Ledger<$type>);

        impl $type {
            /// The match that a record describes, checked step by step.
            ///
            /// # Errors
            ///
            /// With the first thing in the record that couldn't have happened.
            $vis fn from_record(
                record: &$crate::host::Record<Self>,
            ) -> core::result::Result<Self, $crate::host::RecordErrorOf<Self>> {
                $crate::GameMatch::from_record(record)
            }

            /// Starts the next round.
            ///
            /// # Errors
            ///
            /// During a round, or when the match is over.
            $vis fn start_round(
                &mut self,
            ) -> core::result::Result<
                &<Self as $crate::MatchRules>::Round,
                <Self as $crate::MatchRules>::SetupError,
            > {
                $crate::GameMatch::start_round(self)
            }

            /// Takes a seat's action, and returns what happened as that seat may know it.
            ///
            /// # Errors
            ///
            /// If no round has started, or the action isn't legal. Nothing has changed then.
            $vis fn apply(
                &mut self,
                seat: $crate::Seat,
                action: <Self as $crate::MatchRules>::Action,
            ) -> core::result::Result<
                $crate::Events<<Self as $crate::MatchRules>::Event>,
                <Self as $crate::MatchRules>::Error,
            > {
                $crate::GameMatch::apply(self, seat, action)
            }

            /// Changes who sits at the table, and their chips.
            ///
            /// # Errors
            ///
            /// During a round, or if the table can't be seated so.
            $vis fn reseat(
                &mut self,
                seating: impl Into<<Self as $crate::MatchRules>::Seating>,
            ) -> core::result::Result<(), <Self as $crate::MatchRules>::SetupError> {
                $crate::GameMatch::reseat(self, seating.into())
            }

            /// Keeps some text of yours in the record, such as who plays or when.
            $vis fn set_tag(&mut self, name: impl AsRef<str>, text: impl AsRef<str>) {
                $crate::GameMatch::set_tag(self, name.as_ref(), text.as_ref());
            }
        }

        impl From<$crate::host::Ledger<$type>> for $type {
            fn from(ledger: $crate::host::Ledger<Self>) -> Self {
                Self(ledger)
            }
        }

        impl core::ops::Deref for $type {
            type Target = $crate::host::Ledger<Self>;

            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl core::ops::DerefMut for $type {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.0
            }
        }
    };
}
