//! Implementing the shared traits for a game whose types have methods of their own, which need no trait in scope.

/// Inside an `impl` of [`GameView`](crate::GameView) or [`GameRound`](crate::GameRound), writes the methods that only call
/// the type's own of the same names. Inside one of [`MatchRules`](crate::MatchRules), it takes the presets from a
/// [named enum](crate::named_enum) that has a method `rules`.
#[macro_export]
macro_rules! forward {
    (GameView) => {
        $crate::forward! {
            @own
            fn viewer() -> $crate::Viewer;
            fn to_act() -> $crate::Seats;
            fn decision() -> u64;
            fn legal_actions() -> Vec<Self::Action>;
            fn default_action() -> Option<Self::Action>;
            fn read_action(text: &str) -> Result<Self::Action, Self::TextError>;
        }
    };
    (GameRound) => {
        $crate::forward! {
            @own
            fn view(viewer: impl Into<$crate::Viewer>) -> Self::View;
            fn events(viewer: impl Into<$crate::Viewer>, since: usize) -> $crate::Events<Self::Event>;
            fn to_act() -> $crate::Seats;
        }

        fn apply(&mut self, seat: $crate::Seat, action: Self::Action) -> Result<$crate::Events<Self::Event>, Self::Error> {
            self.apply(seat, action)
        }
    };
    (presets of $preset:ty) => {
        fn presets() -> Vec<&'static str> {
            <$preset>::ALL.iter().map(|preset| preset.name()).collect()
        }

        fn preset(name: &str) -> Result<Self::Rules, $crate::UnknownName> {
            name.parse().map(<$preset>::rules)
        }
    };
    (@own $(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty;)+) => {$(
        fn $name(&self, $($argument: $type),*) -> $output {
            self.$name($($argument),*)
        }
    )+};
}

/// Makes a game's errors from the refusals that every game has.
///
/// The first needs the variants `RoundInProgress`, `MatchOver` and `Host`. The second needs `NoRound`, `RoundOver`,
/// `NoSuchSeat`, any that are listed after a colon, and `NotYourTurn`, which also stands for the rest.
#[macro_export]
macro_rules! shared_refusals {
    ($setup:ty, $action:ty $(: $($more:ident),+)?) => {
        impl From<$crate::host::HostError> for $setup {
            fn from(error: $crate::host::HostError) -> Self {
                match error {
                    $crate::host::HostError::RoundInProgress => Self::RoundInProgress,
                    $crate::host::HostError::MatchOver => Self::MatchOver,
                    _ => Self::Host(error),
                }
            }
        }

        impl From<$crate::host::Refusal> for $action {
            fn from(refusal: $crate::host::Refusal) -> Self {
                match refusal {
                    $crate::host::Refusal::NoRound => Self::NoRound,
                    $crate::host::Refusal::RoundOver => Self::RoundOver,
                    $crate::host::Refusal::NoSuchSeat(seat) => Self::NoSuchSeat(seat),
                    $($($crate::host::Refusal::$more => Self::$more,)+)?
                    _ => Self::NotYourTurn,
                }
            }
        }
    };
}

/// Implements `Debug` for a [`GameRound`](crate::GameRound) by what a spectator sees, so that a log gives no card away.
#[macro_export]
macro_rules! debug_as_spectator {
    ($round:ident) => {
        /// Shows what a spectator sees, so that a log gives no card away.
        impl core::fmt::Debug for $round {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let view = $crate::GameRound::view(self, $crate::Viewer::Spectator);
                f.debug_tuple(stringify!($round)).field(&view).finish()
            }
        }
    };
}
