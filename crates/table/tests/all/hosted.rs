//! Games by name, with their rules, bots, hints, reviews and rosters.

use paizhuo_blackjack::{casino, duel};
use paizhuo_cards::host::{Opening, Start};
use paizhuo_cards::{Chips, Deck, GameError, GameMatch, GameRound, Lang, Seat, Seed, journal};
use paizhuo_table::{
    Hosted, Roster, Shelf, Sitter, Tuning, Visit, bot_seed, read_rules, with_game,
};
use serde_json::json;

use crate::games::{Tested, usual};

struct Name;

impl Visit for Name {
    type Output = &'static str;

    fn visit<M: Hosted>(&mut self) -> &'static str {
        M::NAME
    }
}

#[test]
fn a_game_is_found_by_what_people_call_it() {
    for (text, name) in [
        ("斗地主", "doudizhu"),
        ("Dou Dizhu", "doudizhu"),
        ("ＴＥＮ＿ＨＡＬＦ", "ten-half"),
        ("十点半", "ten-half"),
        ("blackjack duel", "blackjack-duel"),
        ("casino", "blackjack-casino"),
    ] {
        assert_eq!(with_game(text, &mut Name), Ok(name));
    }
    let error = with_game("", &mut Name).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the name must be one of doudizhu, ten-half, blackjack-casino, blackjack-duel"
    );
}

#[test]
fn options_change_a_preset() {
    let hits = casino::Rules::default().with_soft17(casino::Soft17::Hit);
    assert_eq!(
        read_rules::<casino::Match>(&json!({"soft17": "hit"})),
        Ok(hits)
    );
    let rules = read_rules::<duel::Match>(&json!({"dealer": {"stand-on": 16}})).unwrap();
    assert_eq!(rules.dealer(), duel::Dealer::StandOn(16));
    let rules =
        read_rules::<paizhuo_doudizhu::Match>(&json!({"plays": {"consecutive_pairs": true}}))
            .unwrap();
    assert!(rules.plays().consecutive_pairs());
    for (json, says) in [
        (json!({"soft_17": "hit"}), "soft_17"),
        (json!({"soft17": 1}), "soft17"),
        (json!({"preset": "moon"}), "vegas-strip"),
        (json!({"\u{1b}": 1}), r"\u{1b}"),
        (json!([]), "a preset's name"),
    ] {
        let error = read_rules::<casino::Match>(&json).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
}

#[test]
fn a_presets_smallest_bet_follows_the_payout() {
    let options = json!({"preset": "downtown", "natural_pays": "6:5"});
    let rules = read_rules::<casino::Match>(&options).unwrap();
    assert_eq!(rules.min_bet(), Chips::new(10));
}

fn a_preset_with_no_options_is_itself<M: Tested>() {
    for name in M::presets() {
        assert_eq!(
            read_rules::<M>(&json!({"preset": name})).ok(),
            M::preset(name).ok()
        );
    }
}

fn every_bot_plays_every_preset<M: Tested>() {
    let shelf = Shelf::default();
    for (preset, &name) in M::presets()
        .into_iter()
        .flat_map(|it| std::iter::repeat(it).zip(M::BOTS))
    {
        let mut table = M::open(
            M::preset(preset).unwrap(),
            &Opening::new(),
            Seed::from_u64(2),
        )
        .unwrap();
        let budget = (name == "expert").then_some(50);
        let bot = M::bot(
            name,
            table.rules(),
            Tuning {
                budget,
                temperature: None,
            },
            &shelf,
        )
        .unwrap();
        table.start_round().unwrap();
        while let Some((round, seat)) = table.round().zip(table.to_act().first()) {
            let action = bot.act(&round.view(seat), bot_seed(Seed::from_u64(1), &table));
            table.apply(seat, action.unwrap()).unwrap();
        }
    }
    assert!(
        M::LEVELS
            .iter()
            .chain([&M::DEFAULT_BOT])
            .all(|level| M::BOTS.contains(level))
    );
    let refusal = |name, tuning| {
        M::bot(name, &Default::default(), tuning, &shelf)
            .err()
            .unwrap()
            .code()
    };
    assert_eq!(refusal("nobody", Tuning::default()), "unknown-name");
    assert_eq!(
        refusal(
            "random",
            Tuning {
                budget: Some(1),
                temperature: None
            }
        ),
        "bad-request"
    );
}

fn following_the_hints_leaves_nothing_to_fault<M: Tested>() {
    let (mut table, shelf, seat) = (usual::<M>(11), Shelf::default(), Seat::new(0));
    let others = M::bot("default", table.rules(), Tuning::default(), &shelf).unwrap();
    let review = loop {
        table.start_round().unwrap();
        while let Some((round, actor)) = table.round().zip(table.to_act().first()) {
            let view = round.view(actor);
            let action = if actor == seat {
                let hints = M::hints(&view, &Roster::of(&table), Lang::Chinese, &shelf).unwrap();
                assert!(hints.iter().all(|hint| !hint.reason.is_empty()));
                hints[0].action
            } else {
                others.act(&view, Seed::from_u64(1)).unwrap()
            };
            table.apply(actor, action).unwrap();
        }
        match table.review(seat, Lang::English, &shelf, &|| true) {
            Ok(review) => break review,
            Err(error) => assert_eq!(error.code(), "nothing-to-review"),
        }
    };
    assert_eq!(review.slips, []);
    assert_eq!(
        table
            .review(seat, Lang::English, &shelf, &|| false)
            .unwrap_err()
            .code(),
        "stopped"
    );
}

crate::for_every_game!(a_preset_with_no_options_is_itself);
crate::for_every_game!(every_bot_plays_every_preset);
crate::for_every_game!(following_the_hints_leaves_nothing_to_fault);

#[test]
fn a_review_names_the_better_action_and_judges_no_bet() {
    let (mut table, seat) = (usual::<casino::Match>(1), Seat::new(0));
    let review =
        |table: &casino::Match| table.review(seat, Lang::English, &Shelf::default(), &|| true);
    let mut deck: Deck = "Ks 6h Qs Th 5d".parse().unwrap();
    deck.extend(Deck::standard(1).cards().iter().copied());
    table
        .start_round_with(Start::new().with_deck(deck))
        .unwrap();
    table
        .apply(seat, casino::Action::Bet(Chips::new(10)))
        .unwrap();
    assert_eq!(review(&table).unwrap_err().code(), "nothing-to-review");
    table.apply(seat, casino::Action::Hit).unwrap();
    let slip = review(&table).unwrap().slips.remove(0);
    assert_eq!(
        (slip.turn, slip.made, slip.better),
        (2, casino::Action::Hit, casino::Action::Stand)
    );
}

#[test]
fn a_roster_is_saved_and_tells_everyone_apart() {
    let mut table = usual::<paizhuo_ten_half::Match>(1);
    let sitters = vec![
        Sitter::person(" bot 1 "),
        Sitter::bot("default"),
        Sitter::person("Player 4"),
    ];
    table
        .enter(Roster::new(&table, sitters).unwrap().entry())
        .unwrap();
    let loaded: paizhuo_ten_half::Match = journal::read(journal::begin(&table).as_bytes())
        .unwrap()
        .table;
    let roster = Roster::of(&loaded);
    assert_eq!(
        roster.names(Lang::English),
        ["bot 1", "Bot 2", "Player 4", "Player 5"]
    );
    assert_eq!(
        roster.names(Lang::Chinese),
        ["bot 1", "电脑甲", "Player 4", "4号玩家"]
    );
    assert_eq!(roster.sitters()[1], Sitter::bot("exact"));

    let refusal = |names: &[&str]| {
        Roster::new(&table, names.iter().map(|&it| Sitter::person(it)).collect())
            .unwrap_err()
            .code()
    };
    assert_eq!(refusal(&["East", "ｅａｓｔ"]), "name-taken");
    assert_eq!(refusal(&["a", "b", "c", "d", "e"]), "seat-count");
    for name in ["", "\u{2800}", "a\nb", "\u{202e}a", &"a".repeat(33)] {
        assert_eq!(refusal(&[name]), "bad-name");
    }
    table.set_tag("roster", r#"[{"name":"\u001b[2J","bot":"nobody"}]"#);
    assert_eq!(Roster::of(&table).sitters()[0], Sitter::default());
}

#[test]
fn hints_are_for_whoever_has_the_bank() {
    use paizhuo_ten_half::{Action, Match, Rules, Seating};

    let seating = Seating::new(["East", "South"]);
    let mut table = Match::new(Rules::default(), seating, 1.into()).unwrap();
    let (seat, deck) = (Seat::new(1), "2s 9h 3c".parse().unwrap());
    (table.start_round_with(Start::new().with_deck(deck))).unwrap();
    table.apply(seat, Action::Bet(Chips::new(10))).unwrap();
    let view = table.round().unwrap().view(seat);
    let is_for_seven = |banker| {
        let roster = Roster::new(&table, vec![banker]).unwrap();
        let hints = Match::hints(&view, &roster, Lang::English, &Shelf::default()).unwrap();
        hints[0].reason.ends_with("stands on 7.")
    };
    let bankers = [
        Sitter::bot("simple"),
        Sitter::bot("exact"),
        Sitter::default(),
    ];
    assert_eq!(bankers.map(is_for_seven), [true, false, false]);
}

#[test]
fn a_review_calls_an_action_what_its_button_did() {
    let (mut table, seat) = (usual::<casino::Match>(1), Seat::new(0));
    let mut deck: Deck = "As Ah Ks 5h".parse().unwrap();
    deck.extend(Deck::standard(1).cards().iter().copied());
    (table.start_round_with(Start::new().with_deck(deck))).unwrap();
    for action in [casino::Action::Bet(Chips::new(10)), casino::Action::Insure] {
        table.apply(seat, action).unwrap();
    }
    let review = table.review(seat, Lang::English, &Shelf::default(), &|| true);
    let text = review.unwrap().slips.remove(0).text;
    assert!(
        text.starts_with("“play on” is better than “even money”"),
        "{text}"
    );
}
