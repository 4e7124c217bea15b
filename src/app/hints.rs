use super::Message;
use crate::english::listed;
use crate::journal::{Mark, Notes};
use crate::solver::{Advice, Fact};

/// The hints of one game. Each request before the next guess gives away more.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hints {
    /// The requests that wait for the solver.
    requests: usize,
    shown: Option<(Step, Message)>,
    told: Vec<Fact>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Step {
    Deduction,
    Guess,
}

impl Hints {
    pub fn request(&mut self) {
        self.requests += 1;
    }

    pub fn are_waiting(&self) -> bool {
        self.requests > 0
    }

    pub fn message(&self) -> Option<&Message> {
        self.shown.as_ref().map(|(_, message)| message)
    }

    pub fn next_turn(&mut self) {
        (self.requests, self.shown) = (0, None);
    }

    pub fn serve(&mut self, advice: &Advice, notes: &Notes) {
        for _ in 0..std::mem::take(&mut self.requests) {
            let is_new = |fact: &Fact| !self.told.contains(fact) && !is_noted(*fact, notes);
            let (step, text) = match (&self.shown, advice.facts.iter().copied().find(is_new)) {
                (None, Some(fact)) => {
                    self.told.push(fact);
                    (Step::Deduction, format!("Hint: {fact}. Press h again for the best guess."))
                }
                (Some((Step::Guess, _)), _) if advice.few.len() > 1 => (
                    Step::Guess,
                    format!(
                        "Hint: try {}. The secret is {}.",
                        advice.guess(),
                        listed(&advice.few, "or")
                    ),
                ),
                _ => (Step::Guess, best_guess(advice)),
            };
            self.shown = Some((step, Message::strong(text)));
        }
    }
}

fn best_guess(advice: &Advice) -> String {
    let guess = advice.guess();
    if advice.codes_left() == 1 {
        return format!("Hint: only {guess} fits every clue.");
    }
    let kind =
        if advice.could_win() { "It could win, and" } else { "It is a probe: it can't win, but" };
    let more = if advice.few.is_empty() { "" } else { " h lists them." };
    format!("Hint: try {guess}. {kind} leaves {:.1} codes on average.{more}", advice.average_left())
}

fn is_noted(fact: Fact, notes: &Notes) -> bool {
    match fact {
        Fact::At { digit, slot } => notes.get(digit, Some(slot)) == Mark::Yes,
        Fact::In(digit) => notes.get(digit, None) == Mark::Yes,
        Fact::Out(digit) => notes.get(digit, None) == Mark::No,
        Fact::NotAt { digit, slot } => notes.get(digit, Some(slot)) == Mark::No,
    }
}

#[cfg(test)]
mod tests {
    use crate::app::testing::Player;

    fn hint_after(keys: &str) -> String {
        let player = Player::at_board("120").press(keys);
        player.state.board.hints.message().map(|hint| hint.text.clone()).unwrap_or_default()
    }

    #[test]
    fn hints_give_a_deduction_then_the_best_guess_then_the_last_codes() {
        assert_eq!(
            ["h", "hh", "hhh"].map(|keys| hint_after(&format!("012 Enter {keys}"))),
            [
                "Hint: 0 is in the code. Press h again for the best guess.",
                "Hint: try 120. It could win, and leaves 0.5 codes on average. h lists them.",
                "Hint: try 120. The secret is 120 or 201.",
            ]
        );
    }

    #[test]
    fn a_deduction_that_was_told_or_noted_is_not_told_again() {
        assert!(hint_after("012 Enter h 345 Enter h").starts_with("Hint: 1 is in the code."));
        assert!(hint_after("012 Enter Tab 0i 1i Tab h").starts_with("Hint: 2 is in the code."));
        assert!(hint_after("h").starts_with("Hint: try 012."));
    }

    #[test]
    fn a_hint_stays_while_it_is_typed_and_goes_with_the_guess() {
        assert_eq!(hint_after("h 012"), hint_after("h"));
        assert_eq!(hint_after("h 012 Enter"), "");
    }
}
