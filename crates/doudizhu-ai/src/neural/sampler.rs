//! Deals of the hidden cards, each about as often as it explains the moves seen so far.
//!
//! A Markov chain swaps cards between hidden hands, and keeps a swap by the Metropolis rule.

use std::collections::HashMap;

use paizhuo_cards::{Seat, Stream};
use paizhuo_doudizhu::{Action, Bid, Hand, Move, Phase};

use super::evaluator::{Evaluator, Scored};
use super::features::{Sight, StakeSight};
use super::knowledge::{Guess, Knowledge, PastMove, uniform};
use super::player::shares;
use super::shortlist::gather;
use super::value::sigmoid;

/// How many cards a step swaps, each entry as likely as the next.
const SWAP_SIZES: [u8; 4] = [1, 1, 2, 3];
/// Between two guesses the chain takes as many steps as should move it this often, within these bounds. It doesn't stop when
/// it has moved, since that would favour the deals that are quickly left.
const MOVES_APART: usize = 4;
const FEWEST_STEPS: usize = 16;
const MOST_STEPS: usize = 200;
/// The steps may always take this many runs of a network each.
const WORK_PER_STEP: u64 = 3;
/// Before the first guess it goes this many times as far.
const WARM_UP: usize = 6;
/// How many of a seat's latest moves are read.
const MOST_CLUES: usize = 12;

/// With more cards unseen than this, as happens at four players, one chain would hardly move within a budget. So each guess
/// starts afresh, and reads fewer moves. Such guesses serve a review, but gain too little to play by.
const WIDE_OPEN_CARDS: usize = 48;
const WIDE_OPEN_CLUES: usize = 4;

/// A way in which another seat may play: as the network does at some temperature, but for slips that can be anything.
struct Style {
    /// How likely it is before any move is seen.
    prior: f32,
    temperature: f32,
    slips: f32,
}

/// Much can be read from the moves of a seat that plays like the network, less from another network's, and little from anyone
/// else's. The last style is the one that best explains the heuristic's moves.
const STYLES: [Style; 3] = [
    Style {
        prior: 0.5,
        temperature: 0.4,
        slips: 0.003,
    },
    Style {
        prior: 0.2,
        temperature: 2.0,
        slips: 0.02,
    },
    Style {
        prior: 0.3,
        temperature: 4.0,
        slips: 0.15,
    },
];

/// People bid by many lights, so a bid is read at this temperature, and with this share of bids that can be anything.
const BID_TEMPERATURE: f32 = 2.0;
const BID_SLIPS: f32 = 0.2;

/// A move of another seat's, and the table as it was then.
struct Clue {
    past: PastMove,
    /// What that seat has played since, this move included.
    played_since: Hand,
    /// All the cards that anyone held.
    in_hands: Hand,
    sizes: [u8; 4],
}

/// How well one hand explains a seat's moves, as far as that has been worked out.
#[derive(Clone, Copy)]
struct Fit {
    clues_read: usize,
    /// The log of the chance of those moves, in each style.
    by_style: [f32; STYLES.len()],
}

impl Fit {
    fn read(&mut self, scored: &[Scored], made: Move) {
        for (log_chance, style) in self.by_style.iter_mut().zip(&STYLES) {
            let share = shares(scored, style.temperature)
                .find(|ranked| ranked.candidate() == made)
                .map_or(0.0, |ranked| ranked.share());
            *log_chance +=
                libm::logf((1.0 - style.slips) * share + style.slips / scored.len() as f32);
        }
    }

    /// The log of the chance in whichever style. It can only fall as more clues are read.
    fn log_chance(&self) -> f32 {
        let best = self.by_style.into_iter().fold(f32::MIN, f32::max);
        let chances = self
            .by_style
            .iter()
            .zip(&STYLES)
            .map(|(log_chance, style)| style.prior * libm::expf(log_chance - best));
        best + libm::logf(chances.sum())
    }
}

struct Suspect {
    seat: Seat,
    /// The latest first.
    clues: Vec<Clue>,
    fits: HashMap<Hand, Fit>,
    /// Of its hand in the current guess.
    log_chance: f32,
}

pub(crate) struct Sampler<'a> {
    knowledge: &'a Knowledge<'a>,
    pub(crate) guess: Guess,
    /// The seats with hidden cards, and any pile that was left out of the deal.
    suspects: Vec<Suspect>,
    moves: Vec<Move>,
    /// How many steps have offered another deal, and how many of those were taken.
    offered: usize,
    taken: usize,
    is_warm: bool,
}

impl<'a> Sampler<'a> {
    pub(crate) fn new(
        knowledge: &'a Knowledge<'a>,
        evaluator: &mut Evaluator<'_>,
        stream: &mut Stream,
    ) -> Self {
        let guess = knowledge.guess(stream);
        let seats = (0..=knowledge.view.seat_count())
            .map(Seat::new)
            .filter(|seat| !guess.hidden[seat.index()].is_empty());
        let mut suspects: Vec<_> = seats
            .map(|seat| Suspect {
                seat,
                clues: Vec::new(),
                fits: HashMap::new(),
                log_chance: 0.0,
            })
            .collect();
        let most_clues = if is_wide_open(knowledge) {
            WIDE_OPEN_CLUES
        } else {
            MOST_CLUES
        };
        let now = knowledge.sight();
        let (mut in_hands, mut sizes) = (now.unseen.saturating_add(now.hand), now.sizes);
        let mut played_since = [Hand::EMPTY; 4];
        for past in knowledge.past_moves().into_iter().rev() {
            let (seat, cards) = (past.seat, past.made.cards());
            in_hands = in_hands.saturating_add(cards);
            sizes[seat.index()] += cards.len() as u8;
            played_since[seat.index()] = played_since[seat.index()].saturating_add(cards);
            if let Some(suspect) = suspects
                .iter_mut()
                .find(|suspect| suspect.seat == seat && suspect.clues.len() < most_clues)
            {
                suspect.clues.push(Clue {
                    past,
                    played_since: played_since[seat.index()],
                    in_hands,
                    sizes,
                });
            }
        }
        let mut sampler = Self {
            knowledge,
            guess,
            suspects,
            moves: Vec::new(),
            offered: 0,
            taken: 0,
            is_warm: false,
        };
        sampler.fit_all(evaluator);
        sampler
    }

    /// Moves on to the next guess, taking not much more than that much work. Says whether the guess is fresh evidence, which
    /// it isn't if the chain refused every other deal.
    pub(crate) fn advance(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        stream: &mut Stream,
        work: u64,
    ) -> bool {
        let (offered, taken) = (self.offered, self.taken);
        let starts_afresh = is_wide_open(self.knowledge);
        let mut steps = (MOVES_APART * (offered + 1) / (taken + 1)).clamp(FEWEST_STEPS, MOST_STEPS);
        let enough = evaluator.work() + work.max(WORK_PER_STEP * steps as u64);
        if starts_afresh {
            self.guess = self.knowledge.guess(stream);
            self.fit_all(evaluator);
            steps = FEWEST_STEPS;
        } else if !std::mem::replace(&mut self.is_warm, true) {
            steps *= WARM_UP;
        }
        for _ in 0..steps {
            self.step(evaluator, stream);
            if evaluator.work() >= enough {
                break;
            }
        }
        starts_afresh || self.taken > taken || self.offered == offered
    }

    fn fit_all(&mut self, evaluator: &mut Evaluator<'_>) {
        for suspect in 0..self.suspects.len() {
            self.suspects[suspect].log_chance = self.fit(evaluator, suspect, f32::NEG_INFINITY);
        }
    }

    /// Tries one swap.
    pub(crate) fn step(&mut self, evaluator: &mut Evaluator<'_>, stream: &mut Stream) {
        evaluator.charge(1);
        let count = self.suspects.len() as u32;
        if count < 2 {
            return;
        }
        let first = stream.below(count);
        let pair =
            [first, (first + 1 + stream.below(count - 1)) % count].map(|suspect| suspect as usize);
        let seats = pair.map(|suspect| self.suspects[suspect].seat.index());
        let size = SWAP_SIZES[stream.below(SWAP_SIZES.len() as u32) as usize];
        let mut places =
            |_| seats.map(|seat| stream.below(self.guess.hidden[seat].len() as u32) as usize);
        let swaps: Vec<_> = (0..size).map(&mut places).collect();
        let held = |this: &Self| {
            this.knowledge
                .hand(&this.guess, this.suspects[pair[0]].seat)
        };
        let before = held(self);
        swaps.iter().for_each(|&places| self.swap(seats, places));
        if held(self) == before {
            return;
        }
        self.offered += 1;

        // With the bar drawn first, a bad swap is dropped after a few clues.
        let bar = libm::logf(uniform(stream))
            + pair
                .map(|suspect| self.suspects[suspect].log_chance)
                .iter()
                .sum::<f32>();
        let first = self.fit(evaluator, pair[0], bar);
        let second = self.fit(evaluator, pair[1], bar - first);
        if second > bar - first && first > bar {
            self.taken += 1;
            self.suspects[pair[0]].log_chance = first;
            self.suspects[pair[1]].log_chance = second;
        } else {
            swaps
                .iter()
                .rev()
                .for_each(|&places| self.swap(seats, places));
        }
    }

    fn swap(&mut self, seats: [usize; 2], places: [usize; 2]) {
        let hidden = &mut self.guess.hidden;
        let (first, second) = (hidden[seats[0]][places[0]], hidden[seats[1]][places[1]]);
        hidden[seats[0]][places[0]] = second;
        hidden[seats[1]][places[1]] = first;
    }

    /// The log of the chance that a suspect made its moves with the hand guessed, or anything up to `bar` if it is no more.
    fn fit(&mut self, evaluator: &mut Evaluator<'_>, suspect: usize, bar: f32) -> f32 {
        let Suspect {
            seat, clues, fits, ..
        } = &mut self.suspects[suspect];
        let (view, hand) = (self.knowledge.view, self.knowledge.hand(&self.guess, *seat));
        let fit = fits.entry(hand).or_insert_with(|| Fit {
            clues_read: 0,
            by_style: [bids_log_chance(self.knowledge, evaluator, *seat, hand); STYLES.len()],
        });
        while let Some(clue) = clues.get(fit.clues_read).filter(|_| fit.log_chance() > bar) {
            fit.clues_read += 1;
            let PastMove {
                trick,
                made,
                ref memory,
                ..
            } = clue.past;
            let hand = hand.saturating_add(clue.played_since);
            let (to_beat, mut gather) = (
                trick.map(|trick| trick.play.reading()),
                gather(view.plays(), hand, &mut self.moves),
            );
            view.plays()
                .for_each_play(hand, to_beat, move |play| gather(play.into()));
            self.moves.extend(trick.map(|_| Move::Pass));
            if self.moves.len() > 1 {
                let unseen = clue.in_hands.saturating_sub(hand);
                let sight = Sight {
                    seat: *seat,
                    hand,
                    unseen,
                    sizes: clue.sizes,
                    handicap: view.handicap(),
                    trick,
                    memory,
                    rules: view.plays(),
                    seat_count: view.seat_count(),
                };
                fit.read(evaluator.score(sight, &self.moves), made);
            }
        }
        fit.log_chance()
    }
}

/// The log of the chance given to a hand that would have been forced to bid more. It is finite, so that weights still compare.
const IMPOSSIBLE_BID: f32 = -30.0;

/// The log of the chance of a seat's bids, if it now holds `hand`.
fn bids_log_chance(
    knowledge: &Knowledge<'_>,
    evaluator: &mut Evaluator<'_>,
    seat: Seat,
    hand: Hand,
) -> f32 {
    let view = knowledge.view;
    let kitty = if seat == knowledge.landlord {
        view.kitty()
    } else {
        Some(Hand::EMPTY)
    };
    let has_bid = view.bids().iter().any(|&(bidder, _)| bidder == seat);
    let (true, Some(bidder), Some(kitty), Some(now)) =
        (has_bid, knowledge.bidder, kitty, StakeSight::of(view))
    else {
        return 0.0;
    };
    let first_wild = view.wild().filter(|_| now.rules.two_wilds());
    let plays = now.rules.plays();
    let mut log_chance = 0.0;
    for (turn, &(_, made)) in
        (view.bids().iter().enumerate()).filter(|(_, (bidder, _))| *bidder == seat)
    {
        let then = StakeSight {
            plays: first_wild
                .and_then(|rank| plays.with_wild_ranks(rank).ok())
                .unwrap_or(plays),
            phase: Phase::Auction,
            seat,
            hand: hand.saturating_add(view.played(seat)).saturating_sub(kitty),
            kitty: Hand::EMPTY,
            landlord: None,
            bids: &view.bids()[..turn],
            ..now
        };
        if now.rules.forces_bid(then.hand) {
            if made == then.highest_offer() {
                continue;
            }
            return IMPOSSIBLE_BID;
        }
        // Only whether it bid is read, against the offer that it made or else the highest.
        let offer = match made {
            Bid::Pass => then.highest_offer(),
            offer => offer,
        };
        evaluator.charge(4);
        let outputs = bidder.outputs(&then, &[Bid::Pass, offer].map(|bid| Some(Action::Bid(bid))));
        let offers = sigmoid((outputs[1][0] - outputs[0][0]) / BID_TEMPERATURE);
        let chance = if made == Bid::Pass {
            1.0 - offers
        } else {
            offers
        };
        log_chance += libm::logf((1.0 - BID_SLIPS) * chance + BID_SLIPS / 2.0);
    }
    log_chance
}

pub(crate) fn is_wide_open(knowledge: &Knowledge<'_>) -> bool {
    knowledge.view.unseen().len() > WIDE_OPEN_CARDS
}
