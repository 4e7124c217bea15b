use crate::app::Question;
use crate::engine::Rules;
use crate::journal::Notes;
use crate::solver::{Advice, Situation};
use crate::tutor::Deduction;

/// The hint in view, and the requests for more.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hints {
    pub shown: Option<Hint>,
    /// The requests that wait for the tutor.
    requests: usize,
    wants_guess: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    Lesson(Deduction, Stage),
    Guess(Box<Advice>),
}

/// How much of a lesson has been given away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    WhereToLook,
    Argument,
    Noted,
}

impl Hints {
    /// The rows that the hint is about.
    pub fn rows(&self) -> Vec<usize> {
        match &self.shown {
            Some(Hint::Lesson(lesson, Stage::WhereToLook | Stage::Argument)) => lesson.clues(),
            Some(Hint::Lesson(_, Stage::Noted) | Hint::Guess(_)) | None => Vec::new(),
        }
    }

    pub fn request(&mut self) {
        self.requests += 1;
    }

    pub fn request_guess(&mut self) {
        self.requests = 0;
        self.wants_guess = true;
    }

    /// Each request asks the tutor afresh, as the notes may have changed since the last.
    pub fn question(
        &self,
        situation: impl FnOnce() -> Situation,
        notes: Notes,
    ) -> Option<Question> {
        if self.wants_guess {
            return Some(Question::Advice(situation()));
        }
        (self.requests > 0).then(|| Question::Lesson(situation(), notes.marked))
    }

    /// Gives away the next stage of `lesson` if it is the one in view, and else its first.
    pub fn teach(&mut self, lesson: Deduction, notes: &mut Notes, rules: Rules) {
        self.requests = self.requests.saturating_sub(1);
        let stage = match &self.shown {
            Some(Hint::Lesson(shown, Stage::WhereToLook)) if *shown == lesson => Stage::Argument,
            Some(Hint::Lesson(shown, Stage::Argument)) if *shown == lesson => Stage::Noted,
            _ => Stage::WhereToLook,
        };
        if stage == Stage::Noted {
            lesson.faulty_note().inspect(|&note| notes.erase(note));
            lesson.finds().iter().for_each(|fact| notes.mark(fact, rules));
        }
        self.shown = Some(Hint::Lesson(lesson, stage));
    }

    pub fn advise(&mut self, advice: Option<Advice>) {
        self.shown = advice.map(|advice| Hint::Guess(advice.into()));
        self.wants_guess = false;
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::Player;
    use crate::tutor::Fact;

    fn after(keys: &str) -> Player {
        Player::at_board("7582").press("0134 Enter").press(keys)
    }

    #[test]
    fn a_hint_shows_where_to_look_then_argues_then_writes_the_notes_and_at_last_advises() {
        let mut looking = after("h");
        assert_eq!(looking.board().hints.rows(), [0]);
        assert!(looking.text().contains("Look at guess 1") && !looking.text().contains("are out"));
        assert!(after("hh").text().contains("0134 earned no pegs, so 0, 1, 3 and 4 are out."));
        let notes = |keys| after(keys).board().playthrough.notes.marked;
        assert!(notes("hh").is_empty());
        assert_eq!(
            notes("hhh"),
            [0, 1, 3, 4].map(|digit| !Fact::present(digit)).into_iter().collect()
        );
        assert_eq!(after("hhhh").board().hints, after("g").board().hints);
        assert_eq!(after("gg Enter").guesses().len(), 2);
        assert!(after("g").text().contains("it tries"));
    }

    #[test]
    fn a_hint_starts_from_the_notes_and_points_out_a_wrong_one_first() {
        assert!(after("Tab 0o 1o hh").text().contains("so 3 and 4 are out."));
        assert!(
            after("Tab 3i h").text().contains("Your note that 3 is in is wrong. Look at guess 1.")
        );
        assert!(after("Tab 3i hh").text().contains("0134 earned no pegs, so 3 is out."));
        assert!(after("Tab 9o hh").text().contains("so you can't tell yet that 9 is out."));
        assert!(after("Tab 9o hhh").board().playthrough.notes.marked.is_empty());
    }

    #[test]
    fn a_hint_stays_while_a_guess_is_typed_and_goes_when_it_is_played() {
        let hint = |keys| after(keys).board().hints.shown.clone();
        assert_eq!([hint("h 2567"), hint("h 2567 Enter")], [hint("h"), None]);
    }
}
