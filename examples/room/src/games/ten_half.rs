//! Ten and a Half.

use paizhuo_cards::host::{Opening, Update};
use paizhuo_cards::{Chips, GameMatch, Seat, Seed};
use paizhuo_ten_half::{
    Action, Bot, ExactBot, Match, Odds, Outcome, Preset, Rotation, Rules, SeatView, SetupError,
    SimpleBot, StandOn, Status, Verdict, View,
};

use super::odds::{self, Worths};
use super::{Hosted, Level, Offer, banked};
use crate::scene::{Choice, Line, Pile, Place, Scene, Score, Slip, Tone};
use crate::text::{Text, text};

const CHIPS: [Chips; 4] = [Chips::new(500); 4];

impl Hosted for Match {
    fn title() -> Text {
        text!("Ten and a Half", "十点半")
    }

    fn offers() -> Vec<Offer<Rules>> {
        let offer = |&preset: &Preset| Offer {
            name: preset.name(),
            title: Text::of(preset),
            about: about(&preset.rules()),
            // Among friends, everyone gets a turn at the bank.
            rules: preset.rules().with_rotation(Rotation::EveryRound),
        };
        Preset::ALL.iter().map(offer).collect()
    }

    fn levels() -> Vec<Level<View, Action>> {
        vec![
            Level::new("simple", text!("simple", "简单"), |view, seed| {
                SimpleBot::default().act(view, seed)
            }),
            Level::new("exact", text!("exact odds", "精算"), |view, seed| {
                ExactBot::default().act(view, seed)
            }),
        ]
    }

    fn open_table(rules: Rules, seed: Seed) -> Result<Match, SetupError> {
        Match::open(rules, &Opening::new().with_chips(CHIPS), seed)
    }

    fn scene(update: &Update<Match>) -> Scene {
        let view = &update.view;
        let place = |(seat, hand): (u8, &SeatView)| {
            let crown = Seat::new(seat) == view.seating().banker();
            Place {
                crown,
                badges: Vec::from_iter(crown.then(|| text!("banker", "庄家"))),
                piles: vec![pile(view, Seat::new(seat), hand)],
                ..Place::default()
            }
        };
        Scene {
            places: (0..).zip(view.seats()).map(place).collect(),
            facts: vec![
                banked::bets(view.rules().min_bet(), view.rules().max_bet()),
                Line::new(text!("In the deck", "牌堆"), view.deck_len()),
            ],
            score: view.outcome().map(|outcome| score(update, outcome)),
            ..banked::scene(update, Some(Action::SitOut))
        }
    }

    fn hints(view: &View) -> Vec<Choice> {
        worths(view).map_or(Vec::new(), Worths::hints)
    }

    fn review(&self, seat: Seat) -> Vec<Slip> {
        odds::review(self, seat, worths, |view| {
            (view.seats()[seat.index()].cards().collect(), Vec::new())
        })
    }
}

fn about(rules: &Rules) -> Text {
    let rows = rules.pay_table().rows().iter().rev();
    let rows: Vec<_> = rows.map(|row| (Text::of(row), row.pays())).collect();
    let list = |words: fn(&Text) -> &str, comma| {
        let rows = rows
            .iter()
            .map(|(name, pays)| format!("{} ×{pays}", words(name)));
        rows.collect::<Vec<_>>().join(comma)
    };
    let (en, zh) = (list(|name| &name.en, ", "), list(|name| &name.zh, "、"));
    text!(
        "Draw towards 10.5 without going over. A is 1, and face cards are a half. The bank passes every round. Special hands: {en}. Hints take the other side to stand on 7.",
        "要牌凑近十点半，超过即爆牌。A 算 1 点，人牌算半点，轮流坐庄。特殊牌型：{zh}。提示假定对方到 7 点就停牌。"
    )
}

fn worths(view: &View) -> Option<Worths<Action>> {
    let odds = Odds::of(view, &StandOn::default())?;
    let actions = [(Action::Stand, odds.stand()), (Action::Hit, odds.hit())];
    Some(Worths::new(actions, Some(odds.bust_chance())))
}

/// The hand's points, and its name if it is special. `None` unless the viewer can see all of it.
fn total(view: &View, hand: &SeatView) -> Option<Text> {
    let score = hand.score()?;
    let points = text!("{}", "{} 点", score.points());
    Some(match view.rules().pay_table().special(score) {
        Some(special) => points
            .and(Text::of(special))
            .and(Text::plain(format!("×{}", special.pays()))),
        None if score.is_bust() => points.and(text!("bust", "爆牌")),
        None => points,
    })
}

fn pile(view: &View, seat: Seat, hand: &SeatView) -> Pile {
    let standing = match hand.status() {
        Status::Stood | Status::Stopped => Some(Text::of(Action::Stand)),
        Status::SatOut => Some(Text::of(Action::SitOut)),
        _ => None,
    };
    Pile {
        cards: hand.cards().collect(),
        caption: total(view, hand).or(standing),
        stake: hand.stake(),
        tone: match view.outcome() {
            Some(outcome) => Tone::of_gain(outcome.net(seat)),
            None if hand.status() == Status::Bust => Some(Tone::Bad),
            None => view.to_act().contains(seat).then_some(Tone::Active),
        },
    }
}

fn score(update: &Update<Match>, outcome: &Outcome) -> Score {
    let view = &update.view;
    let hand_line = |seat: Seat| {
        let total = total(view, &view.seats()[seat.index()])?;
        Some(Line {
            seat: Some(seat.index()),
            label: text!("hand", "牌面"),
            value: total,
        })
    };
    let mut lines = Vec::from_iter(hand_line(outcome.banker()));
    for settled in outcome.settlements() {
        let verdict = match settled.verdict() {
            Verdict::Win => text!("won", "赢"),
            Verdict::Push => text!("tied", "平"),
            _ => text!("lost", "输"),
        };
        let label = Text::of(Action::Bet(settled.stake())).and(verdict);
        lines.extend(hand_line(settled.seat()));
        lines.push(Line::new(label, banked::signed(settled.net())).at(settled.seat().index()));
    }
    let headline = banked::headline(update, view.viewer());
    Score { headline, lines }
}
