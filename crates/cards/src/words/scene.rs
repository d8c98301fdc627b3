//! A round as a front end draws it, in one form for every game.

use alloc::string::String;
use alloc::vec::Vec;

use super::GameWords;
use crate::{Card, Chips, GameView, Lang, Rank};

/// What one viewer sees on the table, and may do. A terminal or a page draws it without knowing the game. `A` is the action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scene<A> {
    /// What lies at each seat.
    pub places: Vec<Place>,
    /// The cards of no seat, captioned: the kitty, or the casino dealer's hand.
    pub centre: Option<Pile>,
    /// What is at stake, and whatever else holds for the whole table.
    pub facts: Vec<Fact>,
    /// The card counter (记牌器): how many of each rank the viewer hasn't seen.
    pub counter: Vec<Count>,
    /// The ranks that are wild.
    pub wilds: Vec<Rank>,
    /// The viewer's cards in order, in a game where they are held up and [picked](GameWords::picked) from.
    pub hand: Vec<Card>,
    /// Whether some of those can be played now.
    pub picks: bool,
    /// The smallest and the largest bet, if one is due.
    pub bets: Option<[Chips; 2]>,
    /// Whatever else the viewer may do, in the order of its buttons.
    pub choices: Vec<Choice<A>>,
}

impl<A: Copy + Eq> Scene<A> {
    /// The cards that the viewer can see, and a choice for each legal action but the bets. A game's own scene starts from it.
    pub fn plain<M: GameWords<Action = A>>(view: &M::View, lang: Lang) -> Scene<A> {
        let pile = |cards: Vec<Card>| (!cards.is_empty()).then(|| Pile::face_up(cards));
        let place = |cards| Place {
            piles: pile(cards).into_iter().collect(),
            ..Place::default()
        };
        let bets = view
            .bet_range()
            .map(|bets| <[Chips; 2]>::from(bets.into_inner()));
        let amounts = bets.iter().flat_map(|&[least, most]| {
            (least.get()..=most.get())
                .take(MOST_LISTED_BETS)
                .chain([most.get()])
        });
        let staking: Vec<A> = amounts
            .filter_map(|amount| view.read_action(&alloc::format!("{amount}")).ok())
            .collect();
        let others = view
            .legal_actions()
            .into_iter()
            .filter(|action| !staking.contains(action));
        Scene {
            places: view.hands().into_iter().map(place).collect(),
            centre: pile(view.table_cards()),
            facts: Vec::new(),
            counter: Vec::new(),
            wilds: Vec::new(),
            hand: Vec::new(),
            picks: false,
            bets,
            choices: others.map(|action| M::choice(view, action, lang)).collect(),
        }
    }
}

/// No list of legal actions has more bets in a row than this.
const MOST_LISTED_BETS: usize = 100;

/// What lies at a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Place {
    /// Whether it plays against the others, as the landlord or the banker does.
    pub crown: bool,
    /// Whether it is on the viewer's side.
    pub partner: bool,
    /// A word or two for each thing to know of it, its role first.
    pub badges: Vec<String>,
    /// How many cards it holds up.
    pub held: Option<usize>,
    /// Those of them that the viewer can see, unless they are the viewer's own.
    pub open: Vec<Card>,
    /// Its cards on the felt.
    pub piles: Vec<Pile>,
    /// What it last said, such as a bid or a pass.
    pub says: Option<String>,
}

/// Cards on the felt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pile {
    /// Each card, or `None` for one that lies face down.
    pub cards: Vec<Option<Card>>,
    /// What they are or add up to.
    pub caption: Option<String>,
    /// The chips on them.
    pub stake: Option<Chips>,
    /// How to set them off.
    pub tone: Option<Tone>,
}

impl Pile {
    /// These cards and nothing else.
    pub fn face_up(cards: impl IntoIterator<Item = Card>) -> Pile {
        Pile {
            cards: cards.into_iter().map(Some).collect(),
            ..Pile::default()
        }
    }
}

/// How a pile stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Tone {
    /// It is being played.
    Active,
    /// It has won.
    Good,
    /// It has lost.
    Bad,
    /// It is the play to beat.
    Standing,
    /// It is the play to beat, and a bomb.
    Loud,
    /// It has been beaten.
    Spent,
}

/// Something that holds for the table, such as its multiplier.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fact {
    /// What.
    pub label: String,
    /// How much.
    pub value: String,
}

/// One column of the card counter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Count {
    /// The rank or value.
    pub label: String,
    /// How many of it are unseen.
    pub count: usize,
}

/// An action, with what to show for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice<A> {
    /// The action.
    pub action: A,
    /// Its name. Unless it plays cards, typing that takes it.
    pub label: String,
    /// The viewer's cards that it plays, as they are laid down.
    pub cards: Vec<Card>,
    /// Whether it is a pass of some kind, which has a place of its own among the buttons.
    pub declines: bool,
}

impl<A> Choice<A> {
    /// One that plays no cards, and is no pass.
    pub const fn new(action: A, label: String) -> Choice<A> {
        Choice {
            action,
            label,
            cards: Vec::new(),
            declines: false,
        }
    }
}
