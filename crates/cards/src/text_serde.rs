//! The serialized forms that aren't derived.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Card, Deck, Rank, Seat, Seats, Seed, TypedCard, read_typed};

macro_rules! as_text {
    ($type:ty, $parse:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

as_text!(Card, str::parse);
as_text!(Seed, str::parse);
as_text!(Rank, parse_rank);
as_text!(Deck, parse_deck);

fn parse_rank(text: &str) -> Result<Rank, &'static str> {
    match read_typed(text).as_deref() {
        Ok(&[TypedCard::Rank(rank, None)]) => Ok(rank),
        _ => Err("a rank is one of A23456789TJQK"),
    }
}

/// Goes card by card, so that a deck too long for the reader's limit still comes back.
fn parse_deck(text: &str) -> Result<Deck, crate::ParseCardError> {
    text.split_whitespace().map(str::parse::<Card>).collect()
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seats, D::Error> {
        let seats = Vec::<Seat>::deserialize(deserializer)?;
        match seats.iter().find(|seat| seat.number() >= Seats::CAPACITY) {
            Some(seat) => Err(D::Error::custom(format_args!("no table has a seat {seat}"))),
            None => Ok(seats.into_iter().collect()),
        }
    }
}
