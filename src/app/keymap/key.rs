use std::fmt;

use crate::engine::narrow;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    /// A function key, or any other that is bound to nothing.
    Other,
}

impl Key {
    /// The key to try if this one is not bound: ↓ for `j`, a digit for an AZERTY key, or an arrow for
    /// the character that shows it in ASCII.
    pub(super) fn stand_in(self) -> Option<Self> {
        let Self::Char(character) = self else { return None };
        let plain = azerty_digit(character).unwrap_or(narrow(character).to_ascii_lowercase());
        Some(match plain {
            'j' | 'v' => Self::Down,
            'k' | '^' => Self::Up,
            '<' => Self::Left,
            '>' => Self::Right,
            _ => Self::Char(plain),
        })
    }
}

/// The digit that shares a key with `character` on a French or a Belgian keyboard.
fn azerty_digit(character: char) -> Option<char> {
    const NUMBER_ROWS: [&str; 2] = ["à&é\"'(-è_ç", "à&é\"'(§è!ç"];
    let mut keys = NUMBER_ROWS.iter().flat_map(|row| row.chars().zip('0'..='9'));
    keys.find(|&(key, _)| key == character).map(|(_, digit)| digit)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Char(' ') => "Space",
            Self::Char(letter) => return write!(f, "{letter}"),
            Self::Ctrl(letter) => return write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Tab => "Tab",
            Self::Backspace => "Backspace",
            Self::Delete => "Del",
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::Other => "That key",
        })
    }
}
