//! The blackjack duel.

use paizhuo_blackjack::duel::{
    Action, Bot, DEALER, Dealer, ExactBot, Match, Outcome, PLAYER, Reason, Rules, View,
};
use paizhuo_blackjack::{SetupError, Verdict};
use paizhuo_cards::host::{Opening, Update};
use paizhuo_cards::{GameMatch, Seat, Seed};

use super::odds::{self, Worths};
use super::{Hosted, Level, Offer, banked};
use crate::scene::{Choice, Line, Pile, Place, Scene, Score, Slip, Tone};
use crate::text::{Text, text};

impl Hosted for Match {
    fn title() -> Text {
        text!("Blackjack duel", "二十一点单挑")
    }

    fn offers() -> Vec<Offer<Rules>> {
        vec![
            Offer {
                name: "standard",
                title: text!("against the house", "对庄家"),
                about: text!(
                    "Get nearer to 21 than a dealer who draws to beat you. A point for each win, until the one deck runs out.",
                    "比庄家更接近 21 点，庄家会一直要牌到赢过你。每赢一局得一分，一副牌打完为止。"
                ),
                rules: Rules::default(),
            },
            Offer {
                name: "friend-deals",
                title: text!("a friend deals", "朋友坐庄"),
                about: text!(
                    "The second seat plays the dealer's hand as it likes. A point for each win, until the one deck runs out.",
                    "二号座坐庄，自己决定要不要牌。每赢一局得一分，一副牌打完为止。"
                ),
                rules: Rules::default().with_dealer(Dealer::Custom),
            },
        ]
    }

    fn levels() -> Vec<Level<View, Action>> {
        vec![Level::new(
            "exact",
            text!("exact odds", "精算"),
            |view, seed| ExactBot.act(view, seed),
        )]
    }

    fn open_table(rules: Rules, seed: Seed) -> Result<Match, SetupError> {
        Match::open(rules, &Opening::new(), seed)
    }

    fn seat_count(&self) -> usize {
        if self.rules().dealer() == Dealer::Custom {
            2
        } else {
            1
        }
    }

    fn scene(update: &Update<Match>) -> Scene {
        let view = &update.view;
        let toned = |seat: Seat, pile| Pile {
            tone: match &update.net {
                Some(net) => Tone::of_gain(net[seat.index()]),
                None => view.to_act().contains(seat).then_some(Tone::Active),
            },
            ..pile
        };
        let mut places = vec![Place {
            piles: vec![toned(PLAYER, banked::pile(view.player(), false))],
            ..Place::default()
        }];
        let mut dealer = Some(toned(
            DEALER,
            banked::pile(view.dealer(), view.has_hole_card()),
        ));
        if view.rules().dealer() == Dealer::Custom {
            places.push(Place {
                crown: true,
                badges: vec![text!("dealer", "庄家")],
                piles: Vec::from_iter(dealer.take()),
                ..Place::default()
            });
        }
        Scene {
            places,
            dealer,
            facts: vec![Line::new(
                text!("Cards unseen", "未见的牌"),
                view.unseen().cards(),
            )],
            counter: banked::counter(view.unseen()),
            score: view.outcome().map(|outcome| score(view, outcome)),
            ..banked::scene(update, None)
        }
    }

    fn hints(view: &View) -> Vec<Choice> {
        worths(view).map_or(Vec::new(), Worths::hints)
    }

    fn review(&self, seat: Seat) -> Vec<Slip> {
        odds::review(self, seat, worths, |view| {
            (
                banked::pile(view.player(), false).cards,
                banked::pile(view.dealer(), view.has_hole_card()).cards,
            )
        })
    }
}

fn worths(view: &View) -> Option<Worths<Action>> {
    // A friend who deals is guessed to draw until they are ahead.
    let guess = |_| view.advice_against(|dealer, player| dealer.total() <= player.total());
    let advice = view.advice().or_else(guess).ok()?;
    let actions = [(Action::Stand, advice.stand()), (Action::Hit, advice.hit())];
    Some(Worths::new(actions, Some(advice.bust_chance())))
}

fn score(view: &View, outcome: Outcome) -> Score {
    let winner = match outcome.verdict() {
        Verdict::Win => text!("The player wins", "闲家胜"),
        Verdict::Loss => text!("The dealer wins", "庄家胜"),
        _ => text!("A tie", "平局"),
    };
    let line = |label, hand| Line {
        seat: None,
        label,
        value: banked::total(hand),
    };
    Score {
        headline: match outcome.reason() {
            Reason::Natural => winner.and(text!("blackjack", "黑杰克")),
            Reason::Bust => winner.and(text!("bust", "爆牌")),
            _ => winner,
        },
        lines: vec![
            line(text!("player", "闲家"), view.player()),
            line(text!("dealer", "庄家"), view.dealer()),
        ],
    }
}
