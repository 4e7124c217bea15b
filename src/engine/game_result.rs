use std::fmt;

use super::Code;

/// How a game ended, shown as its closing line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameResult {
    pub won: bool,
    pub secret: Code,
    pub guesses: usize,
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { won, secret, guesses } = *self;
        let noun = if guesses == 1 { "guess" } else { "guesses" };
        if won {
            write!(f, "You found the secret number {secret} in {guesses} {noun}.")
        } else {
            write!(f, "The secret number was {secret}. You made {guesses} {noun}.")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::code;

    #[test]
    fn the_closing_line_gives_the_secret_and_counts_the_guesses() {
        let line = |won, guesses| GameResult { won, secret: code("007"), guesses }.to_string();
        assert_eq!(line(true, 1), "You found the secret number 007 in 1 guess.");
        assert_eq!(line(false, 4), "The secret number was 007. You made 4 guesses.");
    }
}
