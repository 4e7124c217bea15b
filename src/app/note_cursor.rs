use crate::engine::Rules;
use crate::journal::{Mark, Notes};

/// The player's place in the notes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct NoteCursor {
    pub digit: u8,
    /// None in the top row, which is about the whole code.
    pub slot: Option<usize>,
    /// Whether the keys go to the notes.
    pub is_active: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Enter,
    Leave,
    Across(i8),
    Down(isize),
    Jump(u8),
    /// Sets the mark under the cursor, or takes it away if it is there.
    Toggle(Mark),
    /// The same in the digit's top row, wherever the cursor is.
    ToggleDigit(Mark),
    Cycle,
    CycleAt(u8, Option<usize>),
}

impl NoteCursor {
    pub fn update(&mut self, command: Command, notes: &mut Notes, rules: Rules) {
        let Self { digit, slot, .. } = *self;
        let mut toggle = |slot, mark| {
            notes.set(digit, slot, if notes.get(digit, slot) == mark { Mark::Blank } else { mark });
        };
        match command {
            Command::Enter => self.is_active = true,
            Command::Leave => self.is_active = false,
            Command::Across(steps) => {
                self.digit = (digit + rules.symbols()).wrapping_add_signed(steps) % rules.symbols();
            }
            Command::Down(steps) => {
                let (row, rows) = (slot.map_or(0, |slot| slot + 1), rules.length() + 1);
                self.slot = ((row + rows).wrapping_add_signed(steps) % rows).checked_sub(1);
            }
            Command::Jump(digit) => self.digit = digit.min(rules.symbols() - 1),
            Command::Toggle(mark) => toggle(slot, mark),
            Command::ToggleDigit(mark) => toggle(None, mark),
            Command::Cycle => self.update(Command::CycleAt(digit, slot), notes, rules),
            Command::CycleAt(digit, slot) => {
                (self.digit, self.slot) = (digit, slot);
                let next = match notes.get(digit, slot) {
                    Mark::Blank => Mark::No,
                    Mark::No => Mark::Yes,
                    Mark::Yes => Mark::Blank,
                };
                notes.set(digit, slot, next);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::app::testing::Player;
    use crate::journal::Mark::{self, Blank, No, Yes};

    /// The marks of the digit 3: in the first slot, in the second, and in the code.
    fn marks(keys: &str) -> [Mark; 3] {
        let notes =
            Player::at_board("7582").press("Tab 3 Down").press(keys).board().playthrough.notes;
        [Some(0), Some(1), None].map(|slot| notes.get(3, slot))
    }

    #[test]
    fn a_key_sets_its_mark_and_takes_it_away_again() {
        assert_eq!(marks("x"), [No, Blank, Blank]);
        assert_eq!(marks("i"), [Blank, Blank, Yes]);
        assert_eq!(["xx", "ii", "y Del", "Space Space Space"].map(marks), [[Blank; 3]; 4]);
    }

    #[test]
    fn marks_for_a_slot_and_for_the_whole_code_agree() {
        assert_eq!(marks("Down y"), [Blank, Yes, Yes]);
        assert_eq!([marks("y o"), marks("Up x")], [[No; 3]; 2]);
        assert_eq!(marks("o y"), [Yes, Blank, Yes]);
        assert_eq!(marks("x o o"), [No, Blank, Blank]);
    }
}
