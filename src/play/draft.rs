use std::ops::Range;

use super::Refusal;
use crate::engine::{Clue, Code, Feedback, Pattern, Rules, compact};

/// The half-typed row: a guess and, where the player does the scoring, its two counts of pegs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    rules: Rules,
    slots: Vec<Option<u8>>,
    /// Stands past the end once the row is typed full, so that one digit too many is refused.
    cursor: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Digit(u8),
    Left,
    Right,
    Up,
    Down,
    Slot(usize),
    Erase,
    Clear,
}

impl Draft {
    pub fn new(rules: Rules) -> Self {
        Self { rules, slots: vec![None; rules.length()], cursor: 0 }
    }

    /// A row to score, with the cursor on its pegs.
    pub fn with_pegs(rules: Rules) -> Self {
        Self { rules, slots: vec![None; rules.length() + 2], cursor: rules.length() }
    }

    pub fn slots(&self) -> &[Option<u8>] {
        &self.slots
    }

    /// The slot in which the cursor is drawn.
    pub fn cursor(&self) -> usize {
        self.cursor.min(self.slots.len() - 1)
    }

    /// Whether a further digit would be refused.
    fn is_full(&self) -> bool {
        self.cursor == self.slots.len()
    }

    /// How many symbols there are to choose from. None if the cursor is on the pegs.
    pub fn symbols_at_the_cursor(&self) -> Option<u8> {
        (self.cursor() < self.rules.length()).then_some(self.rules.symbols())
    }

    /// Whether [`Edit::Clear`] would empty anything.
    pub fn can_clear(&self) -> bool {
        self.slots[self.first_to_clear()..].iter().any(Option::is_some)
    }

    /// Where [`Edit::Clear`] starts. With the cursor on the pegs, it keeps the guess.
    fn first_to_clear(&self) -> usize {
        if self.cursor() < self.rules.length() { 0 } else { self.rules.length() }
    }

    /// The guess as far as it is typed.
    pub fn pattern(&self) -> Pattern {
        Pattern::from_slots(self.slots[..self.rules.length()].iter().copied())
    }

    /// The code in the row, once every slot is filled.
    pub fn code(&self) -> Option<Code> {
        self.pattern().code()
    }

    pub fn complete_code(&self) -> Result<Code, Refusal> {
        self.code().ok_or(Refusal::TooShort { length: self.rules.length() })
    }

    /// The two counts of a row to score. A win needs only the first.
    pub fn pegs(&self) -> Result<Feedback, Refusal> {
        match self.slots[self.rules.length()..] {
            [Some(exact), Some(misplaced)] => Ok(Feedback::new(exact, misplaced)),
            [Some(exact), None] if usize::from(exact) == self.rules.length() => {
                Ok(Feedback::new(exact, 0))
            }
            _ => Err(Refusal::PegsMissing),
        }
    }

    pub fn fill(&mut self, pattern: impl Into<Pattern>) {
        let pattern = pattern.into();
        self.slots = pattern.slots().to_vec();
        self.cursor = pattern.gaps().next().unwrap_or(self.slots.len());
    }

    /// Fills the slots of the guess that the player has left empty.
    pub fn suggest(&mut self, guess: Code) {
        for (slot, &digit) in self.slots.iter_mut().zip(guess.digits()) {
            slot.get_or_insert(digit);
        }
    }

    pub fn fill_clue(&mut self, clue: Clue) {
        self.fill(clue.guess());
        self.slots.extend([clue.feedback().exact(), clue.feedback().misplaced()].map(Some));
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let slot = self.cursor();
        let choices = self.choices();
        let length = self.rules.length();
        let digit = self.slots[slot];
        match edit {
            Edit::Digit(digit) => return self.type_digit(digit),
            // The cursor stops at the first peg, so that correcting a peg cannot change the guess.
            Edit::Left if slot == length => {}
            Edit::Left => self.cursor = slot.saturating_sub(1),
            Edit::Right => self.cursor = (slot + 1).min(self.slots.len() - 1),
            Edit::Up => {
                let above = digit.map(|digit| digit + 1).filter(|above| choices.contains(above));
                self.put(slot, above.or(choices.min()));
            }
            Edit::Down => {
                let below = digit
                    .and_then(|digit| digit.checked_sub(1))
                    .filter(|below| choices.contains(below));
                self.put(slot, below.or(choices.max()));
            }
            Edit::Slot(slot) => self.cursor = slot,
            Edit::Erase if digit.is_some() || slot == length => self.put(slot, None),
            Edit::Erase => self.put(slot.saturating_sub(1), None),
            Edit::Clear => {
                self.cursor = self.first_to_clear();
                self.slots[self.cursor..].fill(None);
            }
        }
        Ok(())
    }

    /// The edits that type `text`, if the row would take all of it.
    pub fn edits_for(&self, text: &str) -> Result<Vec<Edit>, Refusal> {
        let mut draft = self.clone();
        let edit = |byte: u8| match byte {
            b'0'..=b'9' if draft.is_full() => Err(Refusal::PasteTooLong),
            b'0'..=b'9' => draft.type_digit(byte - b'0').map(|()| Edit::Digit(byte - b'0')),
            _ => Err(Refusal::PasteNotDigits),
        };
        compact(text).bytes().map(edit).collect()
    }

    fn type_digit(&mut self, digit: u8) -> Result<(), Refusal> {
        if self.is_full() {
            return Err(Refusal::RowFull);
        }
        if self.cursor < self.rules.length() {
            self.rules.check_digit(digit).map_err(|reason| Refusal::NotInPlay(digit, reason))?;
        } else if !self.choices().contains(&digit) {
            return Err(Refusal::TooManyPegs { most: self.choices().end - 1 });
        }
        self.slots[self.cursor] = Some(digit);
        self.cursor += 1;
        if self.cursor == self.slots.len() {
            self.cursor = self.slots.iter().position(Option::is_none).unwrap_or(self.cursor);
        }
        Ok(())
    }

    /// The values that the slot under the cursor can take.
    fn choices(&self) -> Range<u8> {
        let length = self.rules.length();
        if self.cursor() < length {
            self.rules.digits()
        } else {
            0..u8::try_from(length + 1).unwrap_or(1)
        }
    }

    fn put(&mut self, slot: usize, digit: Option<u8>) {
        self.cursor = slot;
        self.slots[slot] = digit;
    }
}

#[cfg(test)]
mod tests {
    use Edit::{Clear, Down, Erase, Left, Right, Up};

    use super::*;

    /// The row after the `typed` digits and the `edits`, with brackets at the cursor.
    fn after(typed: &str, edits: &[Edit]) -> String {
        let mut draft = Draft::new(Rules::default());
        for edit in [&draft.edits_for(typed).unwrap(), edits].concat() {
            draft.edit(edit).unwrap();
        }
        let slot = |(index, digit): (usize, &Option<u8>)| {
            let digit = digit.map_or("_".to_owned(), |digit| digit.to_string());
            if index == draft.cursor() { format!("[{digit}]") } else { digit }
        };
        draft.slots().iter().enumerate().map(slot).collect()
    }

    #[test]
    fn digits_fill_the_slots_and_one_too_many_is_refused() {
        assert_eq!([after("12", &[]), after("1234", &[])], ["12[_]_", "123[4]"]);
        let mut full = Draft::new(Rules::default());
        full.fill(crate::engine::testing::code("1234"));
        assert_eq!(full.edit(Edit::Digit(5)), Err(Refusal::RowFull));
    }

    #[test]
    fn a_digit_replaces_the_one_that_the_cursor_was_moved_to() {
        assert_eq!(after("1234", &[Left, Edit::Digit(9)]), "129[4]");
        assert_eq!(after("", &[Right, Right, Right, Right, Edit::Digit(9)]), "[_]__9");
    }

    #[test]
    fn arrows_change_a_digit_round_the_clock() {
        assert_eq!(after("", &[Up, Right, Down, Right, Up, Down, Right, Down, Up]), "099[0]");
    }

    #[test]
    fn erasing_works_on_a_full_row_and_on_an_empty_one() {
        assert_eq!(after("1234", &[Erase]), "123[_]");
        assert_eq!(after("1234", &[Erase, Erase, Edit::Digit(9)]), "129[_]");
        assert_eq!(after("", &[Erase]), "[_]___");
    }

    #[test]
    fn clearing_empties_the_row_wherever_the_cursor_is() {
        assert_eq!([after("012", &[Clear]), after("0123", &[Left, Clear])], ["[_]___"; 2]);
    }

    #[test]
    fn a_paste_goes_in_whole_or_not_at_all() {
        let draft = Draft::new(Rules::default().with_symbols(6).unwrap());
        for text in ["12345", "12a", "129"] {
            assert!(draft.edits_for(text).is_err(), "{text}");
        }
        assert_eq!(after(" 01 ２3\r\n", &[]), "012[3]");
    }
}
