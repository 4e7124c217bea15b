use super::{Command, Message};
use crate::engine::Rules;
use crate::english::ORDINALS;
use crate::journal::{Mark, Notes};

/// The cursor in the notes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pencil {
    pub digit: u8,
    column: usize,
}

impl Pencil {
    /// The position that it points at, or none in the last column, which is for the whole code.
    pub fn slot(self, rules: Rules) -> Option<usize> {
        (self.column < rules.length()).then_some(self.column)
    }

    /// What a mark under the cursor would answer.
    pub fn question(self, rules: Rules) -> Message {
        let digit = self.digit;
        Message::strong(match self.slot(rules) {
            Some(slot) => format!("Is {digit} {}? Mark y for yes, x for no.", ORDINALS[slot]),
            None => format!("Is {digit} in the code? Mark i for in, o for out."),
        })
    }

    pub fn update(&mut self, command: Command, notes: &mut Notes, rules: Rules) {
        let (rows, columns) = (rules.symbols(), rules.length() + 1);
        let (digit, slot) = (self.digit, self.slot(rules));
        let mut toggle = |slot, mark| {
            notes.set(digit, slot, if notes.get(digit, slot) == mark { Mark::Blank } else { mark });
        };
        match command {
            Command::Digit(digit) if digit < rows => self.digit = digit,
            Command::Up => self.digit = (digit + rows - 1) % rows,
            Command::Down => self.digit = (digit + 1) % rows,
            Command::Left => self.column = (self.column + columns - 1) % columns,
            Command::Right => self.column = (self.column + 1) % columns,
            Command::MarkSlot(mark) => toggle(slot, mark),
            Command::MarkDigit(mark) => toggle(None, mark),
            Command::Erase => notes.set(digit, slot, Mark::Blank),
            Command::NextMark => {
                let next = match notes.get(digit, slot) {
                    Mark::Blank => Mark::No,
                    Mark::No => Mark::Yes,
                    Mark::Yes => Mark::Blank,
                };
                notes.set(digit, slot, next);
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::app::testing::Player;
    use crate::journal::Mark::{self, Blank, No, Yes};

    /// The marks of the digit 3: in the first slot, in the second, and in the code.
    fn marks(keys: &str) -> [Mark; 3] {
        let notes = Player::at_board("7582").press("Tab 3").press(keys).state.board.play.notes;
        [Some(0), Some(1), None].map(|slot| notes.get(3, slot))
    }

    #[test]
    fn a_key_sets_its_mark_and_takes_it_away_again() {
        assert_eq!(marks("x"), [No, Blank, Blank]);
        assert_eq!(marks("i"), [Blank, Blank, Yes]);
        assert_eq!(
            [marks("xx"), marks("ii"), marks("y Del"), marks("Space Space Space")],
            [[Blank; 3]; 4]
        );
    }

    #[test]
    fn marks_for_a_slot_and_for_the_whole_code_agree() {
        assert_eq!(marks("Right y"), [Blank, Yes, Yes]);
        assert_eq!([marks("y o"), marks("Left x")], [[No; 3]; 2]);
        assert_eq!(marks("o y"), [Yes, Blank, Yes]);
        assert_eq!(marks("x o o"), [No, Blank, Blank]);
    }
}
