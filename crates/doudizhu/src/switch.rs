//! The options that are either on or off.

/// A getter and a `with_…` method for each of a type's `bool` fields. The comment says what holds when it is on.
macro_rules! switches {
    ($receiver:ty; $($(#[doc = $doc:literal])+ $name:ident, $with:ident;)+) => {$(
        #[doc = "Sets whether"]
        $(#[doc = $doc])+
        #[must_use]
        pub const fn $with(self, $name: bool) -> Self {
            Self { $name, ..self }
        }

        #[doc = "Whether"]
        $(#[doc = $doc])+
        #[inline]
        pub const fn $name(self: $receiver) -> bool {
            self.$name
        }
    )+};
}

pub(crate) use switches;
