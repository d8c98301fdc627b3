//! The two bots of `--bots`.

use paizhuo_doudizhu_ai::BotKind;

/// One of ours, or `NAME@COMMAND`.
#[derive(Clone)]
pub(crate) enum Entrant {
    Own(BotKind),
    Program {
        /// As it was typed.
        label: String,
        name: String,
        command: Vec<String>,
    },
}

impl Entrant {
    /// Two entrants, divided by the one comma that no quotes enclose.
    pub(crate) fn pair(text: &str) -> Result<[Self; 2], String> {
        let commas = text.match_indices(',').map(|(place, _)| place);
        let is_unquoted = |&place: &usize| shlex::split(&text[..place]).is_some();
        let mut commas = commas.filter(is_unquoted);
        match (commas.next(), commas.next()) {
            (Some(place), None) => {
                Ok([Self::read(&text[..place])?, Self::read(&text[place + 1..])?])
            }
            _ => Err("name two bots, such as heuristic,random".into()),
        }
    }

    fn read(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let Some((name, command)) = text.split_once('@') else {
            return (text.parse().map(Self::Own))
                .map_err(|error| format!("{error}, or NAME@COMMAND"));
        };
        match shlex::split(command) {
            Some(command) if !name.is_empty() && !command.is_empty() => Ok(Self::Program {
                label: text.into(),
                name: name.into(),
                command,
            }),
            _ => Err("NAME@COMMAND needs a name, and a command whose quotes are closed".into()),
        }
    }

    pub(crate) fn label(&self) -> &str {
        match self {
            Self::Own(kind) => kind.name(),
            Self::Program { label, .. } => label,
        }
    }

    pub(crate) const fn kind(&self) -> Option<BotKind> {
        match self {
            Self::Own(kind) => Some(*kind),
            Self::Program { .. } => None,
        }
    }
}
