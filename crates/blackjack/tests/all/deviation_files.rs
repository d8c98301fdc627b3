//! Files of deviations, as people and spreadsheets write them.

use paizhuo_blackjack::counting::{
    ILLUSTRIOUS_18, MAX_CSV_BYTES, deviations_from_csv, deviations_to_csv,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "hand,up,action,index,below
insurance,A,insure,3,
hard 13,T,stand,-1,
pair T,5,split,5,
soft 19,A,double,1,stand
";

fn read(file: impl AsRef<[u8]>) -> String {
    deviations_from_csv(file.as_ref())
        .map_or_else(|error| error.to_string(), |plays| deviations_to_csv(&plays))
}

#[test]
fn what_is_written_reads_back() {
    assert_eq!(read(CLEAN), CLEAN);
    let file = deviations_to_csv(&ILLUSTRIOUS_18);
    assert_eq!(
        deviations_from_csv(file.as_bytes()).unwrap(),
        ILLUSTRIOUS_18
    );
    let (_, headless) = file.split_once('\n').unwrap();
    assert_eq!(read(headless), file);
}

#[test]
fn a_spreadsheets_file_reads_as_a_clean_one() {
    let utf16 = format!("\u{feff}{}", CLEAN.replace(',', "\t"));
    assert_eq!(
        read(
            utf16
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        ),
        CLEAN
    );
    assert_eq!(
        read(
            [
                CLEAN.replace("below", "below,notes").trim_end().as_bytes(),
                b",caf\xe9"
            ]
            .concat()
        ),
        CLEAN
    );
    for file in [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        format!("sep=;\nMy plays, 6 decks\n;;;\n{};;;;\n", CLEAN.replace(',', ";").replace(";3;", ";3,00;")),
        CLEAN.replace(',', " ,\u{a0}").replace('\n', "\n\n# so far\n").to_uppercase(),
        format!("{CLEAN}{CLEAN}"),
        format!("```csv\nPlayer,Dealer\n{}```", CLEAN.replace("split", "Split.")),
        CLEAN.replace("hand,up,action,index,below\n", "") + "hand,up,action,index,below",
        "#,True count,Play,Dealer up card,Player hand,Instead of\n1,+3,,,Ins\n2,(1),S,10,13\n3,5+,P,5,\"10,10\"\n4,>=1,Double down,11,A8,S".into(),
        "手牌,明牌,打法,指数,below\n保险,A,保险,３\n硬13,K,停牌,−1\n对10,5,分牌,5\n软19,A,加倍,1,停牌".into(),
    ] {
        assert_eq!(read(&file), CLEAN, "{file}");
    }
}

#[test]
fn a_bad_line_is_named() {
    for (line, complaint) in [
        ("hard 22,T,stand,0", "\"hard 22\" is no hand"),
        ("T-6,T,stand,0", "\"t-6\" is no hand"),
        ("hard 16,12,stand,0", "\"12\" is no up card"),
        ("hard 16,T,\x1b[2J,0", "\"\\u{1b}[2j\" is no move"),
        ("hard 16,T,stand,1.5", "\"1.5\" is no index"),
        ("hard 16,T,stand,201", "\"201\" is no index"),
        ("hard 16,T,stand", "\"\" is no index"),
        ("hard 12,4,hit,0-", "\"0-\" counts downwards"),
        ("hard 12,4,hit,0,,<=", "\"<=\" counts downwards"),
        ("hard 16,T,split,0", "only a pair splits"),
        (
            "hard 16,T,stand,0,stand",
            "\"stand\" can't be the move below",
        ),
        ("insurance,T,insure,3", "insurance is against an ace"),
        ("13,10,S,0", "this play has another index on line 3"),
    ] {
        let error = read(format!("{CLEAN}\n{line}\n").replace('\n', "\r\n"));
        assert!(
            error.starts_with(&format!("line 7: {complaint}")),
            "{error}"
        );
    }
    assert_eq!(
        read("title\nhand,up,index\n"),
        "line 2: the header lacks the column action"
    );
    assert!(read(b"\xd3\xb216,T,\xcd\xa3\xc5\xc6,0").starts_with("line 1: the text isn't UTF-8"));
    assert!(read("PK\x03\x04").starts_with("line 1: expected CSV"));
    assert!(read("hand,up,action,index\n").contains("no deviations"));
    assert!(read(vec![b'\n'; MAX_CSV_BYTES + 1]).contains("1 MiB"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_edited_file_is_read_or_refused(edits in proptest::collection::vec((0..CLEAN.len(), any::<u8>()), 1..4)) {
        let mut file = CLEAN.as_bytes().to_vec();
        edits.into_iter().for_each(|(place, byte)| file[place] = byte);
        match deviations_from_csv(&file) {
            Ok(plays) => prop_assert_eq!(deviations_from_csv(deviations_to_csv(&plays).as_bytes()), Ok(plays)),
            Err(error) => prop_assert!(error.line().is_some_and(|line| line <= 8)),
        }
    }
}
