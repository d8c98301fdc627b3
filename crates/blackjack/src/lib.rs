//! Blackjack (21点): rules, exact analysis and simulation.
