//! The command line.

use clap::Parser;
use paizhuo_blackjack::casino::{self, MAX_SEATS, MAX_STACK, Preset, SideBet};
use paizhuo_blackjack::duel::{self, Dealer};
use paizhuo_cards::Chips;
use paizhuo_examples::{CommonArgs, Failure, one_of};

const OPENING_CHIPS: Chips = Chips::new(1000);

/// Blackjack (21点): a duel with the dealer, or a casino table with --rules | 21点：与庄家对决，或用 --rules 坐上赌场的牌桌
#[derive(Parser)]
#[command(name = "blackjack")]
pub(crate) struct Args {
    /// Play for chips at a casino table with these rules | 按这套规则在赌场的牌桌上赌筹码
    #[arg(long, value_name = "PRESET", value_parser = one_of(Preset::ALL, Preset::name))]
    pub(crate) rules: Option<Preset>,
    /// The number of decks, 1 to 8 [default: 1, or the preset's] | 用几副牌，1 到 8 [默认：1，或按所选规则]
    #[arg(long, value_name = "N")]
    decks: Option<u8>,
    /// Duel: beat-player, or the total that the dealer stands on [default: beat-player] | 对决：beat-player（要牌直到超过你），或庄家停牌的点数 [默认：beat-player]
    #[arg(long, value_name = "POLICY", conflicts_with = "rules")]
    dealer: Option<Dealer>,
    /// Duel: a tie under 21 is the dealer's point | 对决：21 点以下的平局算庄家赢
    #[arg(long, conflicts_with = "rules")]
    dealer_takes_ties: bool,
    /// Casino: each seat's opening chips [default: 1000] | 赌场：每个座位起始的筹码 [默认：1000]
    #[arg(long, value_name = "N", requires = "rules", value_parser = 1..=MAX_STACK.get())]
    chips: Option<i64>,
    /// Casino: how many bots sit after you [default: 0] | 赌场：你之后坐几个电脑 [默认：0]
    #[arg(long, value_name = "N", requires = "rules", value_parser = clap::value_parser!(u8).range(..i64::from(MAX_SEATS)))]
    bots: Option<u8>,
    /// Casino: this many cards without a bust win even money | 赌场：拿到这么多张牌而不爆，即按一赔一获胜
    #[arg(long, value_name = "N", requires = "rules")]
    charlie: Option<u8>,
    /// Casino: a dealer's blackjack takes only the original bet | 赌场：庄家黑杰克只赢走最初的注
    #[arg(long, requires = "rules")]
    original_bets_only: bool,
    /// Casino: offer these side bets | 赌场：开设这些边注
    #[arg(long, value_name = "NAMES", requires = "rules", value_delimiter = ',', value_parser = one_of(SideBet::ALL, SideBet::name))]
    side_bet: Vec<SideBet>,
    #[command(flatten)]
    pub(crate) common: CommonArgs,
}

impl Args {
    /// `rules` with the flags' changes.
    pub(crate) fn duel_rules(&self, rules: duel::Rules) -> duel::Rules {
        rules
            .with_decks(self.decks.unwrap_or(rules.decks()))
            .with_dealer(self.dealer.unwrap_or(rules.dealer()))
            .with_dealer_takes_ties(self.dealer_takes_ties || rules.dealer_takes_ties())
    }

    /// `rules` with the flags' changes.
    pub(crate) fn casino_rules(&self, rules: casino::Rules) -> casino::Rules {
        let rules = self.rules.map_or(rules, Preset::rules);
        let rules = self.decks.map_or(rules, |decks| rules.with_decks(decks));
        (self
            .side_bet
            .iter()
            .fold(rules, |rules, bet| rules.with_side_bet(bet.usual_pays())))
        .with_charlie(self.charlie.or(rules.charlie()))
        .with_original_bets_only(self.original_bets_only || rules.original_bets_only())
    }

    /// Each seat's opening chips, as in `saved` where no flag says otherwise.
    pub(crate) fn chips(&self, saved: &[Chips]) -> Vec<Chips> {
        let seats = self
            .bots
            .map_or(saved.len().max(1), |bots| usize::from(bots) + 1);
        let chips = |seat| {
            self.chips
                .map(Chips::saturating_from)
                .or(saved.get(seat).copied())
        };
        (0..seats)
            .map(|seat| chips(seat).unwrap_or(OPENING_CHIPS))
            .collect()
    }

    /// Refuses flags that ask for another match than the saved one.
    pub(crate) fn check_saved(&self, duel: bool, agrees: bool) -> Result<(), Failure> {
        let other_game = if duel {
            self.rules.is_some()
        } else {
            self.dealer.is_some() || self.dealer_takes_ties
        };
        if agrees && !other_game {
            return Ok(());
        }
        Err(Failure::new(self.common.lang().pick(
            "the saved match has other rules or seats than these flags ask for; leave them out",
            "存档的规则或座位与这些参数不符；请去掉它们",
        )))
    }
}
