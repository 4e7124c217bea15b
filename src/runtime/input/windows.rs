//! The Windows console's events, through crossterm. Its tests run everywhere.

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::{key, wheel};
use crate::app::Key;
use crate::runtime::Event;

/// Starts the thread that reads the console. When the console closes, it ends the game.
#[cfg(not(unix))]
pub fn watch(events: std::sync::mpsc::SyncSender<Event>) {
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            decode(&event).map_or(Ok(()), |event| events.send(event))?;
        }
        events.send(crate::app::Global::Exit.into())
    });
}

fn decode(event: &event::Event) -> Option<Event> {
    match event {
        event::Event::Key(press) if press.is_press() => pressed(*press).map(key),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Event::Click((mouse.column, mouse.row).into()))
            }
            MouseEventKind::ScrollUp => Some(wheel(-1)),
            MouseEventKind::ScrollDown => Some(wheel(1)),
            _ => None,
        },
        event::Event::Resize(..) => Some(Event::Resized),
        _ => None,
    }
}

fn pressed(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Key> {
    // AltGr arrives as Ctrl and Alt together, and types a character.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    Some(match code {
        KeyCode::Char(letter) if is_control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Modifier(_) | KeyCode::CapsLock | KeyCode::NumLock => return None,
        _ => Key::Other,
    })
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    #[test]
    fn alt_gr_types_its_character_and_control_keys_and_releases_type_none() {
        let four = |modifiers, kind| {
            decode(&event::Event::Key(KeyEvent::new_with_kind(KeyCode::Char('4'), modifiers, kind)))
        };
        assert_eq!(
            four(KeyModifiers::CONTROL | KeyModifiers::ALT, KeyEventKind::Press),
            Some(key(Key::Char('4')))
        );
        assert_eq!(four(KeyModifiers::CONTROL, KeyEventKind::Press), Some(key(Key::Ctrl('4'))));
        assert_eq!(four(KeyModifiers::NONE, KeyEventKind::Release), None);
    }
}
