use super::{Command, Draft, Message};
use crate::engine::{Clue, Feedback, Rules};
use crate::english::{counted, listed};
use crate::solver::{Advice, ClueError};

/// A game in which the player holds the secret, and the computer guesses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solve {
    rules: Rules,
    clues: Vec<Clue>,
    pub draft: Draft,
    /// The row that the draft stands in: an earlier one while it is corrected, else the next.
    row: usize,
    /// What the solver made of the clues, once it has said.
    verdict: Option<Verdict>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Verdict {
    Proposal(Box<Advice>),
    Found,
    /// No code fits; each of these rows could be the one wrong answer.
    Suspects(Vec<usize>),
}

impl Solve {
    pub fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::new(), draft: Draft::with_pegs(rules), row: 0, verdict: None }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The row with the draft in it, until the code is found.
    pub fn active_row(&self) -> Option<usize> {
        (self.verdict != Some(Verdict::Found)).then_some(self.row)
    }

    pub fn is_under_way(&self) -> bool {
        self.is_stuck() || self.clues.last().is_some_and(|clue| !clue.is_win())
    }

    /// Whether an earlier row is being corrected, which Esc calls off.
    pub fn is_correcting(&self) -> bool {
        self.row < self.last_row()
    }

    pub fn is_suspect(&self, row: usize) -> bool {
        matches!(&self.verdict, Some(Verdict::Suspects(rows)) if rows.contains(&row))
    }

    pub fn update(&mut self, command: Command) -> Result<(), Message> {
        match command {
            Command::Submit => return self.submit(),
            Command::Previous => self.go_to(self.row.checked_sub(1).unwrap_or(self.last_row())),
            Command::Back => self.go_to(self.last_row()),
            Command::EditGuess => self.draft.move_to(0),
            _ => return self.draft.edit(command),
        }
        Ok(())
    }

    /// Takes in the solver's answer to the present clues.
    pub fn take_advice(&mut self, advice: &Result<Advice, ClueError>) {
        if self.verdict.is_some() {
            return;
        }
        self.verdict = Some(match advice {
            Ok(_) if self.clues.last().is_some_and(|clue| clue.is_win()) => Verdict::Found,
            Ok(advice) => Verdict::Proposal(Box::new(advice.clone())),
            Err(ClueError::Contradiction(conflict)) => Verdict::Suspects(conflict.suspects.clone()),
            Err(_) => Verdict::Suspects(Vec::new()),
        });
        match advice {
            Ok(advice) => self.draft.suggest(advice.guess()),
            Err(_) => self.go_to(self.last_row()),
        }
    }

    /// Where the game stands, and what the player is to do.
    pub fn summary(&self) -> Option<Message> {
        let number = self.row + 1;
        Some(match self.verdict.as_ref()? {
            Verdict::Found => {
                let secret = self.clues.last()?.guess();
                Message::success(format!(
                    "Your code is {secret}, found in {}.",
                    counted(self.clues.len(), "guess")
                ))
            }
            Verdict::Suspects(rows) => {
                let blame = match listed(rows.iter().map(|row| row + 1), "or") {
                    none if none.is_empty() => "Several answers are wrong".to_owned(),
                    rows => format!("Answer {rows} could be wrong"),
                };
                Message::warning(format!("No code fits. {blame}: pick one with p, and correct it."))
            }
            Verdict::Proposal(_) if self.row < self.clues.len() => {
                Message::plain(format!("Correct the answer to guess {number}, then press Enter."))
            }
            Verdict::Proposal(advice) => {
                let opening = match advice.codes_left() {
                    _ if self.clues.is_empty() => "Think of a code.".to_owned(),
                    left => format!("{} left.", counted(left, "code")),
                };
                let guess = self.draft.code().unwrap_or(advice.guess());
                Message::plain(format!(
                    "{opening} Score {guess}: type how many ●, then how many ○."
                ))
            }
        })
    }

    fn last_row(&self) -> usize {
        self.clues.len().saturating_sub(self.is_stuck().into())
    }

    fn is_stuck(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Suspects(_)))
    }

    fn go_to(&mut self, row: usize) {
        self.row = row;
        self.draft = Draft::with_pegs(self.rules);
        match (self.clues.get(row), &self.verdict) {
            (Some(&clue), _) => self.draft.fill_clue(clue),
            (None, Some(Verdict::Proposal(advice))) => self.draft.suggest(advice.guess()),
            (None, _) => {}
        }
    }

    fn submit(&mut self) -> Result<(), Message> {
        let guess = self.draft.complete_code()?;
        self.rules.check(guess).map_err(|error| Message::unplayable(guess, error))?;
        let pegs = match *self.draft.pegs() {
            [Some(exact), Some(misplaced)] => Feedback::new(exact, misplaced),
            [Some(exact), None] if usize::from(exact) == self.rules.length() => {
                Feedback::new(exact, 0)
            }
            _ => return Err(Message::warning("Type two numbers: the ● pegs, then the ○ pegs.")),
        };
        let clue = Clue::new(guess, pegs);
        if !self.rules.can_give(clue) {
            self.draft.move_to(self.rules.length());
            return Err(Message::warning(format!(
                "No code gives {} ● {} ○ to {guess}.",
                pegs.exact(),
                pegs.misplaced()
            )));
        }
        match self.clues.get_mut(self.row) {
            Some(corrected) => *corrected = clue,
            None => self.clues.push(clue),
        }
        self.verdict = None;
        self.go_to(self.clues.len());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Mode;
    use crate::app::testing::Player;
    use crate::engine::testing::{clues, code};

    fn solving(keys: &str) -> Player {
        Player::at_welcome().press("b").press(keys)
    }

    fn summary(player: &Player) -> String {
        player.state.solve.summary().unwrap().text
    }

    #[test]
    fn the_computer_finds_a_code_from_true_answers() {
        let (secret, mut player) = (code("9058"), solving(""));
        for _ in 0..7 {
            if player.state.mode() == Mode::Solving {
                let pegs = secret.score(player.state.solve.draft.code().unwrap());
                player = player.press(&format!("{}{} Enter", pegs.exact(), pegs.misplaced()));
            }
        }
        assert!(
            summary(&player).starts_with("Your code is 9058, found in "),
            "{}",
            summary(&player)
        );
    }

    #[test]
    fn the_proposed_guess_can_be_overwritten() {
        let player = solving("01 Enter e 4567 11 Enter");
        assert_eq!(player.state.solve.clues(), clues("0123=0,1 4567=1,1"));
        assert!(summary(&player).starts_with("288 codes left."));
    }

    #[test]
    fn impossible_pegs_are_refused_and_asked_again() {
        let player = solving("31 Enter");
        assert_eq!(player.notice(), "No code gives 3 ● 1 ○ to 0123.");
        for mending in ["30 Enter", "Backspace Backspace Backspace 30 Enter"] {
            assert_eq!(solving("31 Enter").press(mending).state.solve.clues(), clues("0123=3,0"));
        }
        assert_eq!(solving("5").notice(), "There are only 4 pegs.");
    }

    #[test]
    fn a_contradiction_names_the_suspects_and_can_be_corrected() {
        let stuck = solving("00 Enter e 4567 11 Enter e 0124 02 Enter");
        assert!(summary(&stuck).contains("Answer 1 or 3 could be wrong"), "{}", summary(&stuck));
        let mended = solving("04 Enter e 4567 01 Enter");
        assert!(summary(&mended).contains("Answer 1 or 2 could be wrong"), "{}", summary(&mended));
        let mended = mended.press("p 03 Enter");
        assert_eq!(mended.state.solve.clues(), clues("0123=0,3 4567=0,1"));
        assert!(summary(&mended).contains("codes left"));
    }

    #[test]
    fn escape_calls_a_correction_off() {
        let player = solving("01 Enter p 2 Esc");
        assert_eq!(
            (player.state.mode(), player.state.solve),
            (Mode::Solving, solving("01 Enter").state.solve)
        );
    }

    #[test]
    fn the_answers_outlast_a_visit_to_the_settings_and_go_only_after_a_question() {
        let player = solving("01 Enter Esc b n Esc q Esc s Right b Esc");
        assert_eq!((player.state.solve.clues().len(), player.has_left()), (1, false));
        let solve = player.press("s b q").state.solve;
        assert_eq!((solve.clues().len(), solve.rules().length()), (0, 5));
    }
}
