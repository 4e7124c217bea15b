//! Reads the terminal's events, and evens out how terminals differ in sending them.

use std::sync::mpsc::SyncSender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::Event;
use crate::app::{Action, Global, Key, ScrollBy};

/// The thread is never joined: it may be stuck in a read from a terminal that has gone.
pub fn watch(events: SyncSender<Event>) -> io::Result<()> {
    // crossterm hears of resizes only from its first poll on, which must precede the first frame.
    event::poll(Duration::ZERO)?;
    thread::spawn(move || {
        let mut decoder = Decoder::default();
        while let Ok(event) = event::read() {
            decoder.decode(event).into_iter().try_for_each(|event| events.send(event))?;
        }
        events.send(Global::Exit.into())
    });
    Ok(())
}

#[derive(Default)]
struct Decoder {
    after_return: bool,
}

impl Decoder {
    fn decode(&mut self, event: event::Event) -> Vec<Event> {
        match event {
            event::Event::Key(press) if press.is_press() => {
                self.keys(press).map(|key| Event::Action(Action::Key(key))).collect()
            }
            event::Event::Paste(text) => vec![Event::Action(Action::Paste(text))],
            event::Event::Mouse(mouse) => Vec::from_iter(match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Event::Click((mouse.column, mouse.row).into()))
                }
                MouseEventKind::ScrollUp => Some(Global::Scroll(ScrollBy::Rows(-1)).into()),
                MouseEventKind::ScrollDown => Some(Global::Scroll(ScrollBy::Rows(1)).into()),
                _ => None,
            }),
            event::Event::Resize(..) => vec![Event::Resized],
            _ => Vec::new(),
        }
    }

    fn keys(&mut self, press: KeyEvent) -> impl Iterator<Item = Key> {
        let after_return = std::mem::replace(&mut self.after_return, press.code == KeyCode::Enter);
        let control = press.modifiers.contains(KeyModifiers::CONTROL);
        let key = match press.code {
            KeyCode::Char('j') if control => (!after_return).then_some(Key::Enter),
            KeyCode::Char('h') if control => Some(Key::Backspace),
            KeyCode::Char(letter) if control => Some(Key::Ctrl(letter)),
            KeyCode::Char(letter) => Some(Key::Char(letter.to_ascii_lowercase())),
            KeyCode::Enter => Some(Key::Enter),
            KeyCode::Esc => Some(Key::Esc),
            KeyCode::Tab | KeyCode::BackTab => Some(Key::Tab),
            KeyCode::Backspace => Some(Key::Backspace),
            KeyCode::Delete => Some(Key::Delete),
            KeyCode::Left => Some(Key::Left),
            KeyCode::Right => Some(Key::Right),
            KeyCode::Up => Some(Key::Up),
            KeyCode::Down => Some(Key::Down),
            KeyCode::PageUp => Some(Key::PageUp),
            KeyCode::PageDown => Some(Key::PageDown),
            _ => None,
        };
        // Esc and a quick key after it arrive as that key with Alt.
        press.modifiers.contains(KeyModifiers::ALT).then_some(Key::Esc).into_iter().chain(key)
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    fn decoded(presses: &[KeyEvent]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        presses.iter().flat_map(|&press| decoder.decode(event::Event::Key(press))).collect()
    }

    fn control(letter: char) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
    }

    #[test]
    fn a_line_feed_is_enter_unless_it_follows_a_return() {
        let presses = [KeyCode::Enter.into(), control('j'), control('j'), control('h')];
        assert_eq!(
            decoded(&presses),
            [Key::Enter, Key::Enter, Key::Backspace].map(|key| Event::Action(Action::Key(key)))
        );
    }

    #[test]
    fn alt_is_escape_and_then_the_key() {
        let press = KeyEvent::new(KeyCode::Char('Q'), KeyModifiers::ALT);
        assert_eq!(
            decoded(&[press]),
            [Key::Esc, Key::Char('q')].map(|key| Event::Action(Action::Key(key)))
        );
    }

    #[test]
    fn control_keys_and_releases_type_no_digit() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Char('4'), KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(decoded(&[control('4'), release]), [Event::Action(Action::Key(Key::Ctrl('4')))]);
    }
}
