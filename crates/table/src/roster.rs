//! Who sits where.

use paizhuo_cards::host::Entry;
use paizhuo_cards::{Lang, Localize, MAX_NAME_CHARS, Seat, Seats, Text, fold_text, is_name, tr};
use serde::{Deserialize, Serialize};

use crate::{Hosted, TableError, bot_name};

const TAG: &str = "roster";
/// Bots are told apart by these in Chinese, since a digit would run into the stakes beside it.
const STEMS: [char; 10] = ['甲', '乙', '丙', '丁', '戊', '己', '庚', '辛', '壬', '癸'];

/// Whoever has a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitter {
    /// Their name, if they have given one.
    pub name: Option<String>,
    /// Which of the game's bots it is, or `None` for a person.
    pub bot: Option<String>,
}

impl Sitter {
    /// A person with this name.
    pub fn person(name: impl Into<String>) -> Sitter {
        let name = Some(name.into());
        Sitter { name, bot: None }
    }

    /// One of the game's [bots](Hosted::BOTS).
    pub fn bot(kind: impl Into<String>) -> Sitter {
        let bot = Some(kind.into());
        Sitter { name: None, bot }
    }
}

/// Who sits at each seat of a match. It is kept in a tag, so records and journals hold it.
///
/// ```
/// use paizhuo_cards::{GameMatch, Lang, Seed};
/// use paizhuo_doudizhu::{Match, Rules};
/// use paizhuo_table::{Roster, Sitter};
///
/// let mut table = Match::new(Rules::default(), Seed::from_u64(1))?;
/// let sitters = vec![Sitter::person("East"), Sitter::bot("casual"), Sitter::default()];
/// table.enter(Roster::new(&table, sitters)?.entry())?;
/// assert_eq!(Roster::of(&table).names(Lang::English), ["East", "Bot 1", "Player 3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    sitters: Vec<Sitter>,
    /// What the game calls each seat.
    own_names: Vec<Option<Text>>,
}

impl Roster {
    /// These sitters at that match, by seat. Any seats past them have people with no name.
    ///
    /// # Errors
    ///
    /// If there are more than seats, a name is unfit to show or is there twice, or the game has no such bot.
    pub fn new<M: Hosted>(table: &M, mut sitters: Vec<Sitter>) -> Result<Roster, TableError> {
        let (given, seats) = (sitters.len(), table.chips().len());
        if given > seats {
            let why = tr!(
                "there are {given} players for {seats} seats",
                "{seats} 个座位坐不下 {given} 个人"
            );
            return Err(TableError::new("seat-count", why));
        }
        let mut taken = Vec::new();
        for Sitter { name, bot } in &mut sitters {
            if let Some(bot) = bot {
                *bot = bot_name::<M>(bot)?.to_owned();
            }
            if let Some(name) = name {
                *name = Roster::check_name(name, &taken)?;
                taken.push(name.clone());
            }
        }
        Ok(Roster::seated(table, sitters))
    }

    /// The match's roster. Whatever in it is unfit, as after an edit of its file, counts as not given.
    pub fn of<M: Hosted>(table: &M) -> Roster {
        let saved = table
            .tag(TAG)
            .and_then(|json| serde_json::from_str(json).ok());
        let mut sitters: Vec<Sitter> = saved.unwrap_or_default();
        for Sitter { name, bot } in &mut sitters {
            name.take_if(|name| !is_name(name));
            bot.take_if(|bot| !M::BOTS.contains(&bot.as_str()));
        }
        Roster::seated(table, sitters)
    }

    /// Whether the match has been given a roster.
    pub fn is_in<M: Hosted>(table: &M) -> bool {
        table.tag(TAG).is_some()
    }

    fn seated<M: Hosted>(table: &M, mut sitters: Vec<Sitter>) -> Roster {
        sitters.resize(table.chips().len(), Sitter::default());
        let own_names = (0..)
            .zip(&sitters)
            .map(|(seat, _)| table.seat_name(Seat::new(seat)));
        let own_names = own_names.collect();
        Roster { sitters, own_names }
    }

    /// A name without the spaces around it, if it is fit to show and can be told from those that are taken.
    ///
    /// # Errors
    ///
    /// `bad-name` or `name-taken`.
    pub fn check_name(name: &str, taken: &[String]) -> Result<String, TableError> {
        let name = name.trim();
        if !is_name(name) {
            let why = tr!(
                "a name is 1 to {MAX_NAME_CHARS} characters that can be seen",
                "名字须为 1 到 {MAX_NAME_CHARS} 个看得见的字符"
            );
            Err(TableError::new("bad-name", why))
        } else if taken.iter().any(|other| look_alike(name, other)) {
            let why = tr!(
                "someone called {name} is here already",
                "这里已经有人叫{name}了"
            );
            Err(TableError::new("name-taken", why))
        } else {
            Ok(name.to_owned())
        }
    }

    /// The step that gives a match this roster.
    pub fn entry<M: Hosted>(&self) -> Entry<M> {
        Entry::Tag {
            name: TAG.to_owned(),
            text: serde_json::to_string(&self.sitters).expect("sitters are only text"),
        }
    }

    /// By seat.
    pub fn sitters(&self) -> &[Sitter] {
        &self.sitters
    }

    /// The seats that people have.
    pub fn people(&self) -> Seats {
        let seats = (0..).zip(&self.sitters);
        (seats.filter(|(_, it)| it.bot.is_none()))
            .map(|(seat, _)| Seat::new(seat))
            .collect()
    }

    /// What a table's bots are called, counting from 0.
    pub fn nth_bot(nth: usize, lang: Lang) -> String {
        let (stem, number) = (STEMS.get(nth), nth.saturating_add(1));
        match (stem, lang) {
            (Some(stem), Lang::Chinese) => format!("电脑{stem}"),
            _ => tr!(lang, "Bot {number}", "{number}号电脑"),
        }
    }

    /// What to call each seat, for a [`Voice`](paizhuo_cards::words::Voice). A name that is made up is nobody else's.
    pub fn names(&self, lang: Lang) -> Vec<String> {
        let mut taken: Vec<String> = self
            .sitters
            .iter()
            .filter_map(|it| it.name.clone())
            .collect();
        let name = |(seat, (sitter, own)): (usize, (&Sitter, &Option<Text>))| {
            if let Some(name) = &sitter.name {
                return name.clone();
            }
            let numbered = (0..).map(|more| match sitter.bot {
                None => tr!(lang, "Player {}", "{}号玩家", seat + 1 + more),
                Some(_) => Roster::nth_bot(more, lang),
            });
            let own = own.as_ref().filter(|_| sitter.bot.is_none());
            let mut choices = own
                .map(|own| own.in_lang(lang).to_string())
                .into_iter()
                .chain(numbered);
            let is_free = |name: &String| !taken.iter().any(|other| look_alike(name, other));
            let name = choices.find(is_free).unwrap_or_default();
            taken.push(name.clone());
            name
        };
        self.sitters
            .iter()
            .zip(&self.own_names)
            .enumerate()
            .map(name)
            .collect()
    }
}

fn look_alike(one: &str, other: &str) -> bool {
    let plain = |name| {
        fold_text(name)
            .to_lowercase()
            .replace(char::is_whitespace, "")
    };
    plain(one) == plain(other)
}
