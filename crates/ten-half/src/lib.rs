//! Ten and a Half (十点半): rules, exact odds and bots.
