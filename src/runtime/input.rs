//! Turns crossterm's events into the game's.

use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::Event;
use crate::app::{Action, Common, Key, ScrollBy};
use crate::engine::GameId;

/// Starts the thread that reads the terminal. If reading fails, it ends the game.
///
/// The thread is never joined, as it may be stuck in a read from a terminal that has gone.
pub fn watch(events: SyncSender<Event>) {
    thread::spawn(move || {
        let mut translator = Translator::default();
        while let Ok(first) = event::read() {
            let mut burst = Vec::from_iter(translator.translate(first));
            // Windows has no paste events. Its pastes are keys that are all there at once.
            while cfg!(windows)
                && event::poll(Duration::ZERO).unwrap_or(false)
                && let Ok(next) = event::read()
            {
                burst.extend(translator.translate(next));
            }
            for event in as_paste(&burst).map_or(burst, |paste| vec![paste]) {
                events.send(event)?;
            }
        }
        events.send(Common::Exit.into())
    });
}

/// The `burst` as one paste, if it is text that is as long as a game's id.
fn as_paste(burst: &[Event]) -> Option<Event> {
    let character = |event: &Event| match event {
        Event::Action(Action::Key(Key::Char(character))) => Some(*character),
        Event::Action(Action::Key(Key::Enter)) => Some('\n'),
        _ => None,
    };
    let text: String = burst.iter().map(character).collect::<Option<_>>()?;
    (text.len() >= GameId::LENGTH).then_some(Event::Action(Action::Paste(text)))
}

#[derive(Default)]
struct Translator {
    /// A line feed is Enter too, except as the second half of CR LF.
    last_key_was_return: bool,
}

impl Translator {
    fn translate(&mut self, event: event::Event) -> Option<Event> {
        match event {
            event::Event::Key(press) if press.is_press() => {
                let key = self.key(press);
                self.last_key_was_return = press.code == KeyCode::Enter;
                Some(Event::Action(Action::Key(key?)))
            }
            event::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Event::Click((mouse.column, mouse.row).into()))
                }
                MouseEventKind::Up(_) => Some(Event::Released),
                MouseEventKind::ScrollUp => Some(Common::Scroll(ScrollBy::Rows(-1)).into()),
                MouseEventKind::ScrollDown => Some(Common::Scroll(ScrollBy::Rows(1)).into()),
                _ => None,
            },
            event::Event::Paste(text) => Some(Event::Action(Action::Paste(text))),
            // On Unix the signal thread reports resizes, because crossterm can delay one.
            event::Event::Resize(..) if cfg!(not(unix)) => Some(Event::Resized),
            _ => None,
        }
    }

    fn key(&self, press: KeyEvent) -> Option<Key> {
        let modifiers = press.modifiers - KeyModifiers::SHIFT;
        // On Windows, AltGr arrives as Ctrl and Alt together, with the character that it types.
        let is_alt_gr = cfg!(windows) && modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT;
        if modifiers.is_empty() || is_alt_gr {
            return bare_key(press.code);
        }
        match (modifiers, press.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('j')) if self.last_key_was_return => None,
            (KeyModifiers::CONTROL, KeyCode::Char('j')) => Some(Key::Enter),
            (KeyModifiers::CONTROL, KeyCode::Char('h')) => Some(Key::Backspace),
            (KeyModifiers::CONTROL, KeyCode::Char(letter)) => {
                Some(Key::Ctrl(letter.to_ascii_lowercase()))
            }
            _ => None,
        }
    }
}

fn bare_key(code: KeyCode) -> Option<Key> {
    Some(match code {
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

    fn keys(presses: &[KeyEvent]) -> Vec<Key> {
        let mut translator = Translator::default();
        let key = |&press| match translator.translate(event::Event::Key(press))? {
            Event::Action(Action::Key(key)) => Some(key),
            other => panic!("{other:?}"),
        };
        presses.iter().filter_map(key).collect()
    }

    fn with(modifiers: KeyModifiers, letter: char) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(letter), modifiers)
    }

    #[test]
    fn a_line_feed_is_enter_unless_it_follows_a_return() {
        let line_feed = with(KeyModifiers::CONTROL, 'j');
        assert_eq!(keys(&[KeyCode::Enter.into(), line_feed, line_feed]), [Key::Enter; 2]);
    }

    #[test]
    fn a_key_with_alt_or_control_is_not_the_bare_key() {
        let alt_enter = KeyEvent::new(KeyCode::Enter, KeyModifiers::ALT);
        assert_eq!(keys(&[with(KeyModifiers::ALT, 'r'), alt_enter]), []);
        assert_eq!(keys(&[with(KeyModifiers::CONTROL, '4')]), [Key::Ctrl('4')]);
        assert_eq!(keys(&[with(KeyModifiers::SHIFT, 'Q')]), [Key::Char('q')]);
    }

    #[test]
    fn control_with_alt_types_a_character_only_on_windows() {
        let typed = keys(&[with(KeyModifiers::CONTROL | KeyModifiers::ALT, '4')]);
        assert_eq!(typed == [Key::Char('4')], cfg!(windows));
    }

    #[test]
    fn a_burst_of_text_is_a_paste_and_a_few_keys_are_not() {
        let pasted = |text: &str| {
            let burst: Vec<Event> =
                text.chars().map(|letter| Event::Action(Action::Key(Key::Char(letter)))).collect();
            matches!(as_paste(&burst), Some(Event::Action(Action::Paste(paste))) if paste == text)
        };
        assert_eq!(["mastermind --game 5txv1aw2gv", "0123"].map(pasted), [true, false]);
    }

    #[test]
    fn a_release_is_no_key() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Char('4'), KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(keys(&[release]), []);
    }
}
