use super::Notice;
use crate::engine::Rules;
use crate::journal::Notes;
use crate::tutor::Fact;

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
    /// Marks the cell under the cursor yes or no, or takes that mark away if it is there.
    Toggle(bool),
    /// The same in the digit's top row, wherever the cursor is.
    ToggleDigit(bool),
    Erase,
    Cycle,
    CycleAt(u8, Option<usize>),
}

impl NoteCursor {
    pub fn update(
        &mut self,
        command: Command,
        notes: &mut Notes,
        rules: Rules,
    ) -> Result<(), Notice> {
        let Self { digit, slot, .. } = *self;
        let shown = notes.shown(rules);
        let under_cursor = [true, false]
            .map(|holds| Fact { digit, slot, holds })
            .into_iter()
            .find(|&fact| shown.contains(fact));
        // Bookkeeping stays for as long as the mark that it follows from.
        let mut erase = |fact| {
            notes.cause(fact, rules).map_or(Ok(()), |cause| Err(Notice::FollowsFrom(cause)))?;
            notes.erase(fact);
            Ok(())
        };
        match command {
            Command::Enter => self.is_active = true,
            Command::Leave => self.is_active = false,
            Command::Across(steps) => {
                self.digit = (digit + rules.symbols()).wrapping_add_signed(steps) % rules.symbols();
            }
            Command::Down(steps) => {
                let row = slot.map_or(0, |slot| slot + 1);
                let rows = rules.length() + 1;
                self.slot = ((row + rows).wrapping_add_signed(steps) % rows).checked_sub(1);
            }
            Command::Jump(digit) if digit < rules.symbols() => self.digit = digit,
            Command::Jump(digit) => {
                return Err(Notice::DigitAbove { digit, highest: rules.symbols() - 1 });
            }
            Command::Toggle(holds) | Command::ToggleDigit(holds) => {
                let fact =
                    Fact { digit, slot: slot.filter(|_| command == Command::Toggle(holds)), holds };
                if shown.contains(fact) { erase(fact)? } else { notes.mark(fact, rules) }
            }
            Command::Erase => under_cursor.map_or(Ok(()), erase)?,
            Command::Cycle => {
                under_cursor.map_or(Ok(()), erase)?;
                if under_cursor.is_none_or(|old| !old.holds) {
                    notes.mark(Fact { digit, slot, holds: under_cursor.is_some() }, rules);
                }
            }
            Command::CycleAt(digit, slot) => {
                self.digit = digit;
                self.slot = slot;
                return self.update(Command::Cycle, notes, rules);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::app::testing::Player;
    use crate::tutor::Fact;

    /// The marks of 3 in the code, first and second, and of 4 first, after keys pressed on 3 first.
    fn marks(secret: &str, keys: &str) -> String {
        let player = Player::at_board(secret).press("Tab 3 Down").press(keys);
        let shown = player.board().playthrough.notes.shown(player.rules());
        let mark = |fact| {
            if shown.contains(fact) {
                'y'
            } else if shown.contains(!fact) {
                'x'
            } else {
                '.'
            }
        };
        [Fact::present(3), Fact::at(3, 0), Fact::at(3, 1), Fact::at(4, 0)]
            .map(mark)
            .iter()
            .collect()
    }

    #[test]
    fn a_key_sets_its_mark_and_takes_it_away_again() {
        let marks = |keys| marks("7582", keys);
        assert_eq!(["x", "i", "Space"].map(marks), [".x..", "y...", ".x.."]);
        assert_eq!(["xx", "ii", "y Del", "Space Space Space"].map(marks), ["...."; 4]);
    }

    #[test]
    fn what_follows_from_a_mark_comes_and_goes_with_it() {
        assert_eq!([marks("7582", "y"), marks("7782", "y")], ["yyxx", "yy.x"]);
        let marks = |keys| marks("7582", keys);
        assert_eq!(
            ["o", "y o", "o y", "x o o", "y 4 y"].map(marks),
            ["xxx.", "xxx.", "yyxx", ".x..", ".x.y"]
        );
    }

    #[test]
    fn a_cross_that_follows_from_a_mark_says_so_and_the_clues_write_none() {
        let player = Player::at_board("7582").press("0134 Enter Tab 5 Down y 6 Del");
        assert_eq!(player.notice(), "That follows from your note that 5 is first.");
        assert!(
            !player.board().playthrough.notes.shown(player.rules()).contains(!Fact::present(0))
        );
    }
}
