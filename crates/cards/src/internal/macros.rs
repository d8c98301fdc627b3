//! Items that every game declares in the same way.

/// Declares an enum whose variants display and parse as the given names, with `ALL` and `name`.
#[doc(hidden)]
#[macro_export]
macro_rules! __named_enum {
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

/// Serializes a type through `Display`, and reads it through `FromStr` or the given function.
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_as_text {
    ($type:ty) => {
        $crate::__serde_as_text!($type, str::parse);
    };
    ($type:ty, $parse:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text: $crate::internal::prelude::String =
                    serde::Deserialize::deserialize(deserializer)?;
                $parse(&text).map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Implements [`GameError`](crate::GameError) by each type's own `code`.
#[doc(hidden)]
#[macro_export]
macro_rules! __coded {
    ($($type:ty),+ $(,)?) => {$(
        impl $crate::GameError for $type {
            fn code(&self) -> &'static str {
                <$type>::code(self)
            }
        }
    )+};
}

/// The methods of [`GameRound`](crate::GameRound) that every `Game` or its `View` has under the same name.
#[doc(hidden)]
#[macro_export]
macro_rules! __forward_round {
    () => {
        fn to_act(&self) -> $crate::Seats {
            Self::to_act(self)
        }

        fn is_over(&self) -> bool {
            Self::is_over(self)
        }

        fn view(&self, viewer: impl Into<$crate::Viewer>) -> Self::View {
            Self::view(self, viewer)
        }

        fn events(
            &self,
            viewer: impl Into<$crate::Viewer>,
            since: usize,
        ) -> $crate::Events<Self::Event> {
            Self::events(self, viewer, since)
        }

        fn default_action(&self, seat: $crate::Seat) -> Option<Self::Action> {
            Self::default_action(self, seat)
        }

        fn read_action(
            &self,
            seat: $crate::Seat,
            text: &str,
        ) -> Result<Self::Action, Self::TextError> {
            Self::view(self, seat).read_action(text)
        }

        fn apply(
            &mut self,
            seat: $crate::Seat,
            action: Self::Action,
        ) -> Result<$crate::Events<Self::Event>, Self::Error> {
            Self::apply(self, seat, action)
        }
    };
}

/// The methods of [`GameMatch`](crate::GameMatch) that every `Match` has under the same name, or as a field. A game
/// whose seats can change between rounds gives the type of its presets, and gets the methods for both too.
#[doc(hidden)]
#[macro_export]
macro_rules! __forward_match {
    ($preset:ty) => {
        $crate::__forward_match!();

        fn presets() -> $crate::internal::prelude::Vec<&'static str> {
            <$preset>::ALL.iter().map(|preset| preset.name()).collect()
        }

        fn preset(name: &str) -> Result<Self::Rules, $crate::UnknownName> {
            name.parse().map(<$preset>::rules)
        }

        fn reseat_before(record: &Self::Record, round: usize) -> Option<&Self::Seating> {
            let round = record.rounds.get(round);
            round.map_or(&record.reseat, |round| &round.reseat).as_ref()
        }
    };
    () => {
        fn rules(&self) -> &Self::Rules {
            Self::rules(self)
        }

        fn round(&self) -> Option<&Self::Round> {
            Self::round(self)
        }

        fn rounds_played(&self) -> usize {
            Self::rounds_played(self)
        }

        fn is_over(&self) -> bool {
            Self::is_over(self)
        }

        fn tag(&self, name: &str) -> Option<&str> {
            Self::tag(self, name)
        }

        fn set_tag(
            &mut self,
            name: impl Into<$crate::internal::prelude::String>,
            text: impl Into<$crate::internal::prelude::String>,
        ) {
            Self::set_tag(self, name, text);
        }

        fn rounds_started(&self) -> usize {
            self.record.rounds.len()
        }

        fn own_record(&self) -> &Self::Record {
            &self.record
        }

        fn previous_round(&self) -> Option<&Self::Round> {
            self.previous.as_ref()
        }

        fn page(record: &Self::Record, round: usize) -> Option<$crate::internal::Page<'_, Self>> {
            (record.rounds.get(round)).map(|round| $crate::internal::Page {
                start: round.start.as_deref(),
                turns: &round.actions,
            })
        }
    };
}

/// `Debug` for a `Game` and its `Match` that shows what a spectator sees, so that a log gives no card away.
#[doc(hidden)]
#[macro_export]
macro_rules! __public_debug {
    ($game:ty, $match:ty) => {
        impl core::fmt::Debug for $game {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                (f.debug_struct("Game"))
                    .field("view", &self.view($crate::Viewer::Spectator))
                    .finish_non_exhaustive()
            }
        }

        impl core::fmt::Debug for $match {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                (f.debug_struct("Match"))
                    .field("rules", self.rules())
                    .field("chips", &$crate::GameMatch::chips(self))
                    .field("rounds_started", &$crate::GameMatch::rounds_started(self))
                    .field("round", &self.round())
                    .finish_non_exhaustive()
            }
        }
    };
}

/// Declares a game's own name for [`Replay`](crate::host::Replay), and the inherent methods that lead to it.
#[doc(hidden)]
#[macro_export]
macro_rules! __replay {
    ($(#[$meta:meta])* $match:ident, $record:ident, $step:ty, $error:ty) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        pub struct Replay<'a>($crate::host::Replay<'a, $match>);

        impl Replay<'_> {
            /// The match after the steps taken so far.
            pub const fn state(&self) -> &$match {
                self.0.state()
            }

            /// Takes the next step, or returns `None` at the end of the record.
            ///
            /// # Errors
            ///
            /// If the step couldn't have happened. The replay never gets past it.
            pub fn step(&mut self) -> Result<Option<$step>, $error> {
                self.0.step()
            }
        }

        impl $record {
            /// Starts going through the match, a step at a time.
            ///
            /// # Errors
            ///
            /// If no match could have begun as this one does.
            pub fn replay(&self) -> Result<Replay<'_>, $error> {
                <$match as $crate::GameMatch>::replay(self).map(Replay)
            }
        }

        impl $match {
            /// The match that a record describes, checked step by step.
            ///
            /// # Errors
            ///
            /// With the first thing in the record that couldn't have happened.
            pub fn from_record(record: &$record) -> Result<$match, $error> {
                <$match as $crate::GameMatch>::from_record(record)
            }
        }
    };
}
