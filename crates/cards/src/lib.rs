//! Playing cards, decks, shuffles that never change, and card notation.
