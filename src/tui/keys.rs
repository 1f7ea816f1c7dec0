//! Keys by name, and which command each one runs.

use anyhow::{Context, Result, ensure};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::commands::{COMMANDS, Command};
use crate::config::Config;
use crate::puzzle::text::{clean, nearest};

const NAMED: [(&str, KeyCode); 15] = [
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("space", KeyCode::Char(' ')),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
];

const MODIFIERS: [(&str, KeyModifiers); 3] = [
    ("ctrl-", KeyModifiers::CONTROL),
    ("alt-", KeyModifiers::ALT),
    ("shift-", KeyModifiers::SHIFT),
];

/// A key with its modifiers, in the one form that every terminal's report comes down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// The key itself.
    pub code: KeyCode,
    /// Never shift on a character, which has its own case.
    pub modifiers: KeyModifiers,
}

impl From<KeyEvent> for Key {
    fn from(KeyEvent { code, modifiers, .. }: KeyEvent) -> Self {
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        let (code, modifiers) = match code {
            KeyCode::BackTab => (KeyCode::Tab, KeyModifiers::SHIFT),
            KeyCode::Char(_) if modifiers.contains(alt_gr) => (code, KeyModifiers::NONE),
            KeyCode::Char(letter) if modifiers.contains(KeyModifiers::SHIFT) => {
                (KeyCode::Char(letter.to_ascii_uppercase()), modifiers - KeyModifiers::SHIFT)
            }
            _ => (code, modifiers),
        };
        Self { code, modifiers }
    }
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        KeyEvent::from(code).into()
    }
}

impl Key {
    /// The key called `u`, `ctrl-s`, `shift-left`, `f1` and so on.
    pub fn named(name: &str) -> Result<Self> {
        let (mut rest, mut modifiers) = (name, KeyModifiers::NONE);
        while let Some((prefix, modifier)) =
            MODIFIERS.iter().find(|(prefix, _)| rest.to_ascii_lowercase().starts_with(prefix))
        {
            (rest, modifiers) = (&rest[prefix.len()..], modifiers | *modifier);
        }
        let named = NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(rest));
        let function =
            || rest.strip_prefix(['f', 'F'])?.parse().ok().filter(|n| (1..=24).contains(n));
        let code = named.map(|&(_, code)| code).or_else(|| function().map(KeyCode::F));
        // Terminals report a control character in lower case.
        let fold = |it: char| {
            if modifiers == KeyModifiers::CONTROL { it.to_ascii_lowercase() } else { it }
        };
        let code =
            code.or_else(|| rest.parse().ok().map(fold).map(KeyCode::Char)).with_context(|| {
                format!(
                    "there is no key \"{}\"; keys look like u, ctrl-s, enter or f2",
                    clean(name)
                )
            })?;
        Ok(KeyEvent::new(code, modifiers).into())
    }

    /// What [`Self::named`] reads.
    pub fn name(self) -> String {
        let held = MODIFIERS.iter().filter(|(_, modifier)| self.modifiers.contains(*modifier));
        let key = match (NAMED.iter().find(|&&(_, code)| code == self.code), self.code) {
            (Some((name, _)), _) => (*name).into(),
            (_, code) => code.to_string(),
        };
        let key = if let KeyCode::F(_) = self.code { key.to_lowercase() } else { key };
        held.map(|(prefix, _)| *prefix).chain([&*key]).collect()
    }

    /// The character that it types, if it types one.
    pub fn character(self) -> Option<char> {
        match self.code {
            KeyCode::Char(character) if self.modifiers.is_empty() => Some(character),
            _ => None,
        }
    }
}

/// The keys of every command. Where two commands have a key, the first that applies gets it.
#[derive(Clone, Debug)]
pub struct Keymap(Vec<(Key, Command)>);

impl Keymap {
    /// The table's keys, with the user's changes.
    pub fn new(config: &Config) -> Result<Self> {
        let mut keys = Vec::new();
        for spec in COMMANDS {
            for name in spec.keys.split_whitespace() {
                keys.push((Key::named(name)?, spec.command));
            }
        }
        let mut own = Vec::new();
        for binding in &config.keys {
            let mut bind = || {
                let command = Command::named(&binding.command)?;
                keys.retain(|&(_, other)| other != command);
                for name in &binding.keys {
                    let key = Key::named(name)?;
                    ensure!(
                        key != KeyCode::Esc.into() || command == Command::Back,
                        "esc always goes back"
                    );
                    own.push((key, command));
                }
                anyhow::Ok(())
            };
            bind().map_err(|cause| config.complain(binding, cause))?;
        }
        keys.retain(|&(key, other)| {
            !own.iter()
                .any(|&(taken, by)| taken == key && by.spec().scope.covers(other.spec().scope))
        });
        own.append(&mut keys);
        Ok(Self(own))
    }

    /// The commands that `key` may run.
    pub fn commands(&self, key: Key) -> impl Iterator<Item = Command> {
        self.0.iter().filter(move |bound| bound.0 == key).map(|bound| bound.1)
    }

    /// The keys of `command`, the main one first.
    pub fn keys(&self, command: Command) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |bound| bound.1 == command).map(|bound| bound.0)
    }

    /// How to ask for `command`: its main key, or else its name after a colon.
    pub fn label(&self, command: Command) -> String {
        self.keys(command).next().map_or_else(|| format!(":{}", command.spec().name), Key::name)
    }
}

impl Command {
    /// The command that is typed as `name`.
    pub fn named(name: &str) -> Result<Self> {
        let spec = COMMANDS.iter().find(|spec| spec.name == name);
        spec.map(|spec| spec.command).with_context(|| {
            let near = nearest(name, COMMANDS.iter().map(|spec| spec.name));
            let guess = near.map(|near| format!("; did you mean {near}?")).unwrap_or_default();
            format!("there is no command \"{}\"{guess}", clean(name))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn key_names_round_trip() {
        for name in ["u", "U", "-", "f", "ctrl-s", "shift-left", "shift-tab", "space", "f2", "é"] {
            assert_eq!(Key::named(name).unwrap().name(), name);
        }
        assert_eq!(Key::named("Ctrl-S").unwrap().name(), "ctrl-s");
        assert!(Key::named("ctrl-").is_err() && Key::named("escape!").is_err());
    }

    #[test]
    fn no_default_key_hides_another() {
        let keymap = Keymap::new(&Config::default()).unwrap();
        for (index, &(key, later)) in keymap.0.iter().enumerate() {
            for &(_, earlier) in keymap.0[..index].iter().filter(|bound| bound.0 == key) {
                assert!(!earlier.spec().scope.covers(later.spec().scope), "{earlier:?} {later:?}");
            }
        }
    }
}
