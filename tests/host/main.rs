//! All four games through the traits that they share.

mod commitments;
mod formats;
mod games;
mod journals;
mod messages;
mod whole_matches;

/// Declares a test of each game, which calls a generic function.
macro_rules! for_every_game {
    ($test:ident) => {
        mod $test {
            #[test]
            fn casino() {
                super::$test::<paizhuo_blackjack::casino::Match>();
            }

            #[test]
            fn doudizhu() {
                super::$test::<paizhuo_doudizhu::Match>();
            }

            #[test]
            fn duel() {
                super::$test::<paizhuo_blackjack::duel::Match>();
            }

            #[test]
            fn ten_half() {
                super::$test::<paizhuo_ten_half::Match>();
            }
        }
    };
}
use for_every_game;
