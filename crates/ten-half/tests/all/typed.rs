//! Actions as people type them.

use paizhuo_ten_half::cards::{Chips, Lang, Localize, MAX_TEXT_LEN, Seat};
use paizhuo_ten_half::{Action, Game, Rules, Seating, View};

/// A player's views while betting and while drawing.
fn views() -> [View; 2] {
    let (seating, seat) = (Seating::new(["East", "South"]), Seat::new(1));
    let mut game = Game::from_deck(Rules::default(), seating, "7s 8h Kd".parse().unwrap()).unwrap();
    let betting = game.view(seat);
    game.apply(seat, bet(10)).unwrap();
    [betting, game.view(seat)]
}

fn bet(amount: i64) -> Action {
    Action::Bet(Chips::saturating_from(amount))
}

#[test]
fn words_mean_the_same_in_every_phase() {
    for (action, texts) in [
        (
            Action::Hit,
            "h|HIT|y|yes|要|要牌|我要牌！|hit me, please|ｈｉｔ\u{200b}",
        ),
        (
            Action::Stand,
            "s|stand|n|no|停|停牌|不要|不要了。|I stand.|“停牌”",
        ),
        (
            bet(10),
            "10|+10|bet 10|Bet10|下注10|下注：１０|我押10个筹码|I bet 10 chips.",
        ),
        (Action::SitOut, "sit-out|Sit out.|轮空|我不下注"),
        (bet(1000), "1000|1,000"),
        (bet(-5), "-5|bet -5"),
        (bet(i64::MAX), "99999999999999999999999"),
    ] {
        for (view, text) in views()
            .iter()
            .flat_map(|view| texts.split('|').map(move |text| (view, text)))
        {
            assert_eq!(view.read_action(text), Ok(action), "{text}");
        }
    }
}

#[test]
fn an_amount_is_never_guessed() {
    let [betting, drawing] = views();
    let code = |view: &View, text: &str| view.read_action(text).unwrap_err().code();
    for text in [
        "", "10.5", ".5", "1 0", "1, 0", "1,00", "1000,000", "1e3", "10-5", "十", "is", "-",
    ] {
        assert_eq!(code(&betting, text), "not-a-bet", "{text}");
        assert_eq!(code(&drawing, text), "not-an-action", "{text}");
    }
    assert_eq!(code(&drawing, "bet ten"), "not-a-bet");
    assert_eq!(
        code(&betting, &"1".repeat(MAX_TEXT_LEN + 1)),
        "text-too-long"
    );
}

#[test]
fn what_is_printed_reads_back() {
    for view in views() {
        for action in view.legal_actions().into_iter().chain([Action::SitOut]) {
            for lang in Lang::ALL {
                assert_eq!(
                    view.read_action(&action.in_lang(lang).to_string()),
                    Ok(action)
                );
            }
        }
    }
}
