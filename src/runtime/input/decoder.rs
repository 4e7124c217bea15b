//! Turns a Unix terminal's bytes into events.
//!
//! crossterm's reader would not do: it types the tail of a sequence that arrives after its ESC,
//! and it collects a paste without limit, Ctrl-C included.

use super::{key, wheel};
use crate::app::{Action, Key, PASTE_LIMIT};
use crate::runtime::Event;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";
/// No sequence that a key or the mouse sends is longer.
const LONGEST_SEQUENCE: usize = 64;

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence or a character.
    unfinished: Vec<u8>,
    paste: Option<Vec<u8>>,
    /// The last byte that was taken for a key.
    previous: u8,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let bytes = [&std::mem::take(&mut self.unfinished), bytes].concat();
        let (mut rest, mut events) = (&bytes[..], Vec::new());
        while let Some((length, event)) =
            if self.paste.is_some() { self.pasted(rest) } else { self.typed(rest) }
        {
            events.extend(event);
            (self.previous, rest) = (rest[length - 1], &rest[length..]);
        }
        self.unfinished = rest.to_vec();
        events
    }

    pub fn may_hold_escape(&self) -> bool {
        self.paste.is_none() && matches!(self.unfinished[..], [ESC] | [ESC, b'O'])
    }

    /// Nothing has followed an ESC, so it was the key.
    pub fn pause(&mut self) -> Vec<Event> {
        let after = self.unfinished.split_off(1);
        (self.previous, self.unfinished) = (ESC, Vec::new());
        [key(Key::Esc)].into_iter().chain(self.feed(&after)).collect()
    }

    /// How many of the `bytes` make the next input and what it means, if they hold a whole one.
    fn typed(&mut self, bytes: &[u8]) -> Option<(usize, Option<Event>)> {
        let (length, pressed) = match *bytes {
            [] | [ESC] | [ESC, b'O'] => return None,
            [ESC, b'[', ..] => return self.sequence(bytes, 2),
            // The tail of a sequence that came too long after its ESC. No key is bound to `[`.
            [b'[', ..] if self.previous == ESC => return self.sequence(bytes, 1),
            [ESC, b'O', last, ..] => (3, Some(arrow(last))),
            [ESC, ..] => (1, Some(Key::Esc)),
            [b'\n', ..] if self.previous == b'\r' => (1, None),
            [b'\r' | b'\n', ..] => (1, Some(Key::Enter)),
            [b'\t', ..] => (1, Some(Key::Tab)),
            [0x08 | 0x7f, ..] => (1, Some(Key::Backspace)),
            [control @ ..0x20, ..] => {
                (1, Some(Key::Ctrl(char::from(control + 0x40).to_ascii_lowercase())))
            }
            [first, ..] => {
                let start = &bytes[..bytes.len().min(first.leading_ones().max(1) as usize)];
                match str::from_utf8(start) {
                    Ok(text) => {
                        (text.len(), text.chars().next().map(|c| Key::Char(c.to_ascii_lowercase())))
                    }
                    Err(error) => (error.error_len()?, None),
                }
            }
        };
        Some((length, pressed.map(key)))
    }

    /// A control sequence, whose parameters begin at `start`.
    fn sequence(&mut self, bytes: &[u8], start: usize) -> Option<(usize, Option<Event>)> {
        let is_parameter =
            |&(index, byte): &(usize, &u8)| (b' '..b'@').contains(byte) && index < LONGEST_SEQUENCE;
        let (end, &last) = bytes.iter().enumerate().skip(start).find(|byte| !is_parameter(byte))?;
        let parameters = String::from_utf8_lossy(&bytes[start..end]);
        let event = match (&parameters.split(';').collect::<Vec<_>>()[..], last) {
            // A control character breaks the sequence off, and counts for itself.
            (_, ..b' ') => return Some((end, None)),
            // The Linux console's function keys have one more letter.
            ([""], b'[') => return bytes.get(end + 1).map(|_| (end + 2, Some(key(Key::Other)))),
            // So have the three bytes of a mouse report from a terminal without SGR reports.
            ([""], b'M') => {
                let report = bytes.get(end + 1..end + 4)?;
                let [button, x, y] =
                    [0, 1, 2].map(|index| u16::from(report[index].saturating_sub(32)));
                return Some((end + 4, mouse(button, x, y)));
            }
            ([button, x, y], b'M') => {
                let numbers =
                    [button.trim_start_matches('<'), x, y].map(|number| number.parse().ok());
                if let [Some(button), Some(x), Some(y)] = numbers {
                    mouse(button, x, y)
                } else {
                    None
                }
            }
            (["200"], b'~') => {
                self.paste = Some(Vec::new());
                None
            }
            (["3", ..], b'~') => Some(key(Key::Delete)),
            (["5", ..], b'~') => Some(key(Key::PageUp)),
            (["6", ..], b'~') => Some(key(Key::PageDown)),
            (_, b'Z') => Some(key(Key::Tab)),
            // A release of a mouse button, and the window's gain and loss of focus.
            (_, b'm' | b'I' | b'O') => None,
            _ => Some(key(arrow(last))),
        };
        Some((end + 1, event))
    }

    /// Passes a paste on at its end, or as soon as it is over the limit, and drops the rest.
    fn pasted(&mut self, bytes: &[u8]) -> Option<(usize, Option<Event>)> {
        let text = self.paste.as_mut()?;
        let event =
            |text: &[u8]| Event::Action(Action::Paste(String::from_utf8_lossy(text).into()));
        if bytes.starts_with(PASTE_END) {
            return Some((
                PASTE_END.len(),
                self.paste.take().filter(|text| text.len() <= PASTE_LIMIT).map(|text| event(&text)),
            ));
        }
        match *bytes {
            _ if PASTE_END.starts_with(bytes) => None,
            [CTRL_C, ..] => Some((1, self.paste.take().map(|_| key(Key::Ctrl('c'))))),
            [byte, ..] if text.len() <= PASTE_LIMIT => {
                text.push(byte);
                Some((1, (text.len() > PASTE_LIMIT).then(|| event(text))))
            }
            _ => Some((1, None)),
        }
    }
}

fn arrow(last: u8) -> Key {
    match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        _ => Key::Other,
    }
}

/// A left press or the wheel. The terminal counts cells from 1.
fn mouse(button: u16, x: u16, y: u16) -> Option<Event> {
    match button {
        0 => Some(Event::Click((x.checked_sub(1)?, y.checked_sub(1)?).into())),
        64 => Some(wheel(-1)),
        65 => Some(wheel(1)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::seeded;

    fn decoded(bytes: &str) -> Vec<Event> {
        Decoder::default().feed(bytes.as_bytes())
    }

    fn paste(text: &str) -> Event {
        Event::Action(Action::Paste(text.into()))
    }

    #[test]
    fn keys_are_read_as_terminals_send_them() {
        use Key::{Backspace, Char, Ctrl, Delete, Enter, Esc, Left, Up};
        for (bytes, keys) in [
            ("\r\n\n\x08\x7f", &[Enter, Enter, Backspace, Backspace][..]),
            ("\x1bQ", &[Esc, Char('q')]),
            ("\x1b\x1b[D\x1b\x1b[3~", &[Esc, Left, Esc, Delete]),
            ("\x1bOA\x1b[1;5A", &[Up, Up]),
            ("\x1b[15~\x1b[[A\x1bOP\x1b[I", &[Key::Other; 3]),
            ("\x1b[1\x03\x1c", &[Ctrl('c'), Ctrl('\\')]),
            ("é４", &[Char('é'), Char('４')]),
        ] {
            assert_eq!(
                decoded(bytes),
                keys.iter().copied().map(key).collect::<Vec<_>>(),
                "{bytes:?}"
            );
        }
    }

    #[test]
    fn only_left_presses_and_the_wheel_are_passed_on() {
        let events =
            decoded("\x1b[<0;12;3M\x1b[<0;12;3m\x1b[<2;1;1M\x1b[<35;1;1M\x1b[<65;1;1M\x1b[M 12");
        assert_eq!(events, [Event::Click((11, 2).into()), wheel(1), Event::Click((16, 17).into())]);
    }

    #[test]
    fn input_means_the_same_wherever_it_is_split() {
        let bytes = "\x1b[<0;12;3M\x1b[200~1é\x1b[201~\x1bOA４\r\n";
        for cut in 0..bytes.len() {
            let mut decoder = Decoder::default();
            let mut events = decoder.feed(&bytes.as_bytes()[..cut]);
            events.extend(decoder.feed(&bytes.as_bytes()[cut..]));
            assert_eq!((events.len(), events), (5, decoded(bytes)), "{cut}");
        }
    }

    #[test]
    fn a_report_that_comes_long_after_its_escape_types_no_digit() {
        let mut decoder = Decoder::default();
        assert!(decoder.feed(b"\x1b").is_empty() && decoder.may_hold_escape());
        assert_eq!(decoder.pause(), [key(Key::Esc)]);
        assert_eq!(decoder.feed(b"[<0;12;3M"), [Event::Click((11, 2).into())]);
    }

    #[test]
    fn a_paste_is_cut_past_the_limit_and_control_c_ends_one_that_has_no_end() {
        let long = "q".repeat(3 * PASTE_LIMIT);
        let events = decoded(&format!("\x1b[200~{long}\x1b[201~1"));
        assert_eq!(events, [paste(&long[..=PASTE_LIMIT]), key(Key::Char('1'))]);
        assert_eq!(decoded("\x1b[200~12\x03"), [key(Key::Ctrl('c'))]);
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn control_c_gets_through_after_any_bytes(bytes in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"\x1b\x1b[[O<;20~M"[..])], 0..40)) {
            let mut decoder = Decoder::default();
            decoder.feed(&bytes);
            prop_assert!(decoder.feed(&[CTRL_C; 4]).contains(&key(Key::Ctrl('c'))));
        }
    }
}
