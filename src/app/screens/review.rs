use super::Next;
use crate::app::Question;
use crate::engine::Game;
use crate::solver::{JudgedGuess, Situation, costliest};
use crate::tutor::Step;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub game: Game,
    pub par: Option<usize>,
    pub turns: Option<Vec<JudgedGuess>>,
    /// The index of the guess in view. None is the first page, which sums the game up.
    pub guess: Option<usize>,
    /// What could be proven before that guess.
    pub proof: Option<Vec<Step>>,
    pub shows_proof: bool,
    /// From this turn on, all have been judged as exactly as they can be. The late ones come
    /// first, as they are the quickest.
    settled: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Turn(isize),
    Show(usize),
    Why,
    TryAgain,
}

impl Review {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            game: game.clone(),
            par: None,
            turns: None,
            guess: None,
            proof: None,
            shows_proof: false,
            settled: game.clues().len(),
        }
    }

    /// The guess that a retry would replace: the one in view, or else the one that cost most.
    pub fn retried(&self) -> Option<usize> {
        self.guess.or_else(|| costliest(self.turns.as_ref()?))
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Turn(_) | Command::Show(_) => true,
            Command::Why => self.proof.as_ref().is_some_and(|proof| !proof.is_empty()),
            Command::TryAgain => self.retried().is_some(),
        }
    }

    pub(super) fn update(&mut self, command: Command) -> Next {
        match command {
            Command::Turn(pages) => {
                let page = self.guess.map_or(0, |guess| guess + 1).saturating_add_signed(pages);
                self.show(page.min(self.game.clues().len()).checked_sub(1));
            }
            Command::Show(guess) => self.show(Some(guess)),
            Command::Why => self.shows_proof = !self.shows_proof && self.can_use(command),
            Command::TryAgain => {
                return self.retried().map_or(Next::Stay, |guess| {
                    Next::Practise(Situation::of(&self.game).after(guess))
                });
            }
        }
        Next::Stay
    }

    /// The whole game comes at once, then what the page lacks, and then the exact figures.
    pub(super) fn question(&self) -> Option<Question> {
        let situation = |count| Situation::of(&self.game).after(count);
        if self.turns.is_none() {
            return Some(Question::Review(Situation::of(&self.game)));
        }
        match self.guess.filter(|_| self.proof.is_none()) {
            Some(guess) => Some(Question::Proof(situation(guess))),
            None if self.par.is_none() => Some(Question::Par(self.game.clone())),
            None => self.unsettled().map(|index| Question::LastTurn(situation(index + 1))),
        }
    }

    pub(super) fn settle(&mut self, turn: Option<&JudgedGuess>) {
        if let (Some(index), Some(turns)) = (self.unsettled(), &mut self.turns) {
            turns[index] = *turn.unwrap_or(&turns[index]);
            self.settled = index;
        }
    }

    fn unsettled(&self) -> Option<usize> {
        let turns = self.turns.as_ref()?;
        (0..self.settled).rfind(|&index| !turns[index].is_exact)
    }

    fn show(&mut self, guess: Option<usize>) {
        if guess != self.guess {
            self.guess = guess;
            self.proof = None;
            self.shows_proof = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::app::{Mode, Notice};
    use crate::engine::testing::code;
    use crate::testing::Player;

    fn reviewing() -> Player {
        Player::at_board("758").press("012 Enter 034 Enter 758 Enter Enter")
    }

    #[test]
    fn a_page_says_what_could_be_known_and_why_and_what_the_guess_cost() {
        let mut page = reviewing().press("Right Right");
        let text = page.shot((160, 45)).text();
        for sentence in [
            "210 codes fitted. You could know that 0, 1 and 2 are out.",
            "Inaccurate: it cost 0.",
            "0 was already out",
        ] {
            assert!(text.contains(sentence), "{text}");
        }
        assert!(page.press("w").text().contains("012 earned no pegs"));
        assert!(reviewing().text().contains("Par is "));
    }

    #[test]
    fn a_retry_keeps_the_clues_draws_a_secret_that_fits_them_and_is_never_stored() {
        let retry = reviewing().press("Enter");
        assert_eq!(retry.guesses(), [code("012")]);
        let secret = retry.board().game().secret();
        assert!(secret != code("758") && secret.digits().iter().all(|&digit| digit > 2));
        assert_eq!(retry.clone().press("Esc").state.mode(), Mode::Review);
        assert_eq!(retry.clone().press("987 Enter q").state.mode(), Mode::Discarding);
        assert_eq!(
            retry.clone().press("987 Enter s d").state.notice,
            Some(Notice::PracticeUnfinished)
        );
        assert!(retry.notice().contains("new secret"));
        let finished = retry.press(&format!("h {secret} Enter q"));
        assert_eq!((finished.has_left(), finished.stored()), (true, reviewing().stored()));
    }
}
