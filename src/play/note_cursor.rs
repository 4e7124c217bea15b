use super::Refusal;
use crate::engine::Rules;
use crate::records::Notes;
use crate::tutor::Fact;

/// The player's place in the notes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    /// Marks the cell under the cursor no, then yes, then blank again.
    Cycle,
    CycleAt(u8, Option<usize>),
}

impl NoteCursor {
    pub fn update(
        &mut self,
        command: Command,
        notes: &mut Notes,
        rules: Rules,
    ) -> Result<(), Refusal> {
        let yes = Fact { digit: self.digit, slot: self.slot, holds: true };
        let mark = [yes, !yes].into_iter().find(|&fact| notes.shown(rules).contains(fact));
        match command {
            Command::Enter => self.is_active = true,
            Command::Leave => self.is_active = false,
            Command::Across(steps) => {
                self.digit =
                    (self.digit + rules.symbols()).wrapping_add_signed(steps) % rules.symbols();
            }
            Command::Down(steps) => {
                let row = self.slot.map_or(0, |slot| slot + 1);
                let rows = rules.length() + 1;
                self.slot = ((row + rows).wrapping_add_signed(steps) % rows).checked_sub(1);
            }
            Command::Jump(digit) => {
                rules.check_digit(digit).map_err(|reason| Refusal::NotInPlay(digit, reason))?;
                self.digit = digit;
            }
            Command::Cycle => match mark {
                None => notes.mark(!yes, rules),
                Some(mark) if mark == yes => erase(yes, notes, rules)?,
                Some(no) => {
                    erase(no, notes, rules)?;
                    notes.mark(yes, rules);
                }
            },
            Command::CycleAt(digit, slot) => {
                self.digit = digit;
                self.slot = slot;
                return self.update(Command::Cycle, notes, rules);
            }
        }
        Ok(())
    }
}

/// A cell that follows from another mark can't be erased for as long as that mark stays.
fn erase(fact: Fact, notes: &mut Notes, rules: Rules) -> Result<(), Refusal> {
    if let Some(cause) = notes.cause(fact, rules) {
        return Err(Refusal::FollowsFrom(cause));
    }
    notes.erase(fact);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::Command::{Cycle, Down, Jump};
    use super::*;

    /// The marks of 3 in the code, first and second, and of 4 first. The cursor starts on 3 first.
    fn marks_under(rules: Rules, commands: &[Command]) -> Result<String, Refusal> {
        let mut cursor = NoteCursor { digit: 3, slot: Some(0), is_active: true };
        let mut notes = Notes::default();
        for &command in commands {
            cursor.update(command, &mut notes, rules)?;
        }
        let shown = notes.shown(rules);
        let mark = |fact| match (shown.contains(fact), shown.contains(!fact)) {
            (true, _) => 'y',
            (_, true) => 'x',
            _ => '.',
        };
        let cells = [Fact::present(3), Fact::at(3, 0), Fact::at(3, 1), Fact::at(4, 0)];
        Ok(cells.map(mark).iter().collect())
    }

    fn marks(commands: &[Command]) -> String {
        marks_under(Rules::default(), commands).unwrap()
    }

    #[test]
    fn a_cell_is_marked_no_then_yes_then_blank_again() {
        assert_eq!([1, 2, 3].map(|count| marks(&vec![Cycle; count])), [".x..", "yyxx", "...."]);
    }

    #[test]
    fn what_follows_from_a_mark_comes_and_goes_with_it() {
        assert_eq!(
            marks_under(Rules::default().with_duplicates(true), &[Cycle; 2]).unwrap(),
            "yy.x"
        );
        assert_eq!(marks(&[Down(-1), Cycle]), "xxx.");
        assert_eq!(marks(&[Cycle, Down(-1), Cycle, Cycle, Cycle]), ".x..");
    }

    #[test]
    fn a_cross_that_follows_from_a_mark_names_that_mark() {
        let erased = marks_under(Rules::default(), &[Cycle, Cycle, Jump(6), Cycle]);
        assert_eq!(erased, Err(Refusal::FollowsFrom(Fact::at(3, 0))));
    }
}
