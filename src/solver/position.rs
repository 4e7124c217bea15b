use super::split;
use super::symmetry::Symmetry;
use crate::engine::{Clue, Code, Rules};

/// The clues at one point of a game, and what follows from them for a search.
#[derive(Debug, Clone)]
pub struct Position {
    pub clues: Vec<Clue>,
    /// The codes that fit every clue, in ascending order.
    pub candidates: Vec<Code>,
    pub symmetry: Symmetry,
    /// Whether only candidates may be guessed.
    pub is_hard: bool,
}

impl Position {
    pub fn at_start(rules: Rules) -> Self {
        Self {
            clues: Vec::new(),
            candidates: rules.codes().collect(),
            symmetry: Symmetry::at_start(rules),
            is_hard: false,
        }
    }

    pub fn learn(&mut self, clue: Clue) {
        self.clues.push(clue);
        self.candidates.retain(|&code| clue.allows(code));
        self.symmetry = self.symmetry.after(clue.guess());
    }

    /// Every position that `guess` can lead to without winning.
    pub fn outcomes(&self, guess: Code) -> Vec<Self> {
        let symmetry = self.symmetry.after(guess);
        let outcome = |candidates: Vec<Code>| {
            let clue = Clue::new(guess, candidates.first()?.score(guess));
            let clues = [&self.clues[..], &[clue]].concat();
            (!clue.is_win()).then(|| Self {
                clues,
                candidates,
                symmetry: symmetry.clone(),
                ..*self
            })
        };
        split::divide(&self.candidates, guess).into_iter().filter_map(outcome).collect()
    }
}

#[cfg(test)]
impl Position {
    pub fn played(rules: Rules, secret: Code, guesses: &[Code]) -> Self {
        let mut position = Self::at_start(rules);
        for &guess in guesses {
            position.learn(Clue::new(guess, secret.score(guess)));
        }
        position
    }
}
