//! Cards and their parts.

/// The rank (点数) of a suited card.
///
/// Ranks sort from ace to king. A game that orders them otherwise does so itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Every rank, from ace to king.
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [
            Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King,
        ]
    };

    /// 1 for the ace, the pips for 2 to 10, and 11 to 13 for jack, queen and king.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// Whether this is a jack, a queen or a king.
    #[inline]
    pub const fn is_face(self) -> bool {
        self.number() > 10
    }

    /// The rank as one of `A23456789TJQK`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self as usize - 1] as char
    }

    /// The rank as it is printed on a card, where the ten is `10`.
    pub const fn label(self) -> &'static str {
        [
            "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
        ][self as usize - 1]
    }
}

/// A suit (花色).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Suit {
    /// ♠, 黑桃.
    Spades,
    /// ♥, 红桃.
    Hearts,
    /// ♣, 梅花.
    Clubs,
    /// ♦, 方块.
    Diamonds,
}

impl Suit {
    /// Every suit, in the order of a fresh deck.
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

    /// Whether this is hearts or diamonds.
    pub const fn is_red(self) -> bool {
        matches!(self, Suit::Hearts | Suit::Diamonds)
    }

    /// The suit as one of `shcd`.
    pub const fn letter(self) -> char {
        ['s', 'h', 'c', 'd'][self as usize]
    }

    /// The suit as one of `♠♥♣♦`.
    pub const fn symbol(self) -> char {
        ['♠', '♥', '♣', '♦'][self as usize]
    }
}

/// One of a pack's two jokers (王).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Joker {
    /// The black joker (小王), written `B`.
    Small,
    /// The red joker (大王), written `R`.
    Big,
}

impl Joker {
    /// Both jokers, the small one first.
    pub const ALL: [Joker; 2] = [Joker::Small, Joker::Big];

    /// `B` for the small, black joker and `R` for the big, red one.
    pub const fn letter(self) -> char {
        ['B', 'R'][self as usize]
    }
}

/// A playing card, in one byte.
///
/// Cards sort by rank, then by suit, with the jokers last. They display and serialize as ASCII (`As`, `Td`, `B`), and
/// parse from anything that [`read_cards`](crate::read_cards) reads.
///
/// ```
/// use paizhuo_cards::{Card, Joker, Rank, Suit};
///
/// let ten = Card::new(Rank::Ten, Suit::Hearts);
/// assert_eq!((ten.to_string().as_str(), ten.rank()), ("Th", Some(Rank::Ten)));
/// assert_eq!(Card::joker(Joker::Big).rank(), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

const SUITED_CARDS: u8 = 52;

impl Card {
    /// The 54 cards of a pack in order: `As Ah Ac Ad 2s … Kd B R`.
    pub const ALL: [Card; 54] = {
        let mut cards = [Card(0); 54];
        let mut index = 0;
        while index < cards.len() {
            cards[index] = Card(index as u8);
            index += 1;
        }
        cards
    };

    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card((rank.number() - 1) * 4 + suit as u8)
    }

    /// A joker.
    #[inline]
    pub const fn joker(joker: Joker) -> Card {
        Card(SUITED_CARDS + joker as u8)
    }

    /// The card's place in [`Card::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The rank, which a joker lacks.
    #[inline]
    pub const fn rank(self) -> Option<Rank> {
        if self.is_joker() {
            None
        } else {
            Some(Rank::ALL[self.index() / 4])
        }
    }

    /// The suit, which a joker lacks.
    #[inline]
    pub const fn suit(self) -> Option<Suit> {
        if self.is_joker() {
            None
        } else {
            Some(Suit::ALL[self.index() % 4])
        }
    }

    /// Which joker this is, if it is one.
    #[inline]
    pub const fn as_joker(self) -> Option<Joker> {
        if self.is_joker() {
            Some(Joker::ALL[(self.0 - SUITED_CARDS) as usize])
        } else {
            None
        }
    }

    /// Whether this is a joker.
    #[inline]
    pub const fn is_joker(self) -> bool {
        self.0 >= SUITED_CARDS
    }

    /// Whether this is a heart, a diamond or the big joker.
    pub const fn is_red(self) -> bool {
        match self.suit() {
            Some(suit) => suit.is_red(),
            None => matches!(self.as_joker(), Some(Joker::Big)),
        }
    }
}

impl From<Joker> for Card {
    fn from(joker: Joker) -> Card {
        Card::joker(joker)
    }
}
