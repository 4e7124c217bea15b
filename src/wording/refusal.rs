use super::clash;
use crate::engine::{CodeError, GuessError};
use crate::play::{Consequence, Refusal};
use crate::text_style::{Peg, TextStyle};
use crate::tutor::in_words;

pub fn refusal(refusal: &Refusal, style: TextStyle) -> String {
    match *refusal {
        Refusal::TooShort { length } => {
            format!("The guess is too short: it needs {length} {}s.", style.digit_noun())
        }
        Refusal::Unplayable(guess, reason) => match reason {
            GuessError::Illegal(reason) => {
                format!("{} can't be played: {}.", style.code(guess), code_error(reason, style))
            }
            _ => format!("{} can't be played: {reason}.", style.code(guess)),
        },
        Refusal::BreaksClue(guess, row, clue) => {
            format!(
                "{} Hard mode allows only guesses that could be.",
                clash(guess, row, clue, style)
            )
        }
        Refusal::RowFull => "The row is full.".into(),
        Refusal::NotInPlay(digit, reason) => {
            format!("{} is not in play: {}.", style.digit(digit), code_error(reason, style))
        }
        Refusal::TooManyPegs { most } => format!("There are only {most} pegs."),
        Refusal::PegsMissing => format!(
            "Type two numbers: how many {}, then how many {}.",
            style.noun(Peg::Exact, 2),
            style.noun(Peg::Misplaced, 2)
        ),
        Refusal::ImpossiblePegs(clue) => {
            format!("No code gives {} to {}.", style.row(clue.feedback()), style.code(clue.guess()))
        }
        Refusal::SameAnswer => "That is the answer you gave before, and no code fits it.".into(),
        Refusal::RepeatInSecret => {
            format!("That code repeats a {}, and duplicates are off.", style.digit_noun())
        }
        Refusal::NoHelpInADuel => "There is no help in a duel until it is decided.".into(),
        Refusal::NoSecretToShow => "There is no secret to show here.".into(),
        Refusal::NeedsConsent(Consequence::GiveUp) => "Give this one up, and start another?".into(),
        Refusal::NoMarks => "Mark a digit as in or out first.".into(),
        Refusal::WouldEarnHidden => {
            "Here you can check a code only after you have given it as your answer.".into()
        }
        Refusal::AlreadyOver => "This one is over.".into(),
        Refusal::OnlyPegs => {
            "There is only the guess to score: look for each of its digits in the secret.".into()
        }
        Refusal::PasteNotDigits => {
            "Nothing was pasted: only the pieces of this game are allowed.".into()
        }
        Refusal::PasteTooLong => "Nothing was pasted: it does not fit in the row.".into(),
        Refusal::NothingToUndo => "There is nothing to undo.".into(),
        Refusal::NothingToReview => "There is no guess to review yet.".into(),
        Refusal::NeedsConsent(Consequence::Game) => "Show the secret? That counts as help.".into(),
        Refusal::NeedsConsent(Consequence::Puzzle) => {
            "Show the answer? That ends the puzzle.".into()
        }
        Refusal::NeedsConsent(Consequence::Streak) => {
            "With help, this daily won't count for your streak. Take it?".into()
        }
        Refusal::NoEarlierStep => "There is no earlier step of a hint to go back to.".into(),
        Refusal::NoPreviousGuess => "There is no previous guess yet.".into(),
        Refusal::FollowsFrom(mark) => {
            format!("That follows from your note that {}.", in_words(mark.into(), style))
        }
    }
}

pub fn code_error(error: CodeError, style: TextStyle) -> String {
    let noun = style.digit_noun();
    match error {
        CodeError::DigitAbove(highest) => {
            format!("the {noun}s go from {} to {}", style.digit(0), style.digit(highest))
        }
        CodeError::Repeated(digit) => {
            format!("{} is repeated, and duplicates are off", style.digit(digit))
        }
        CodeError::WrongLength(length) => format!("it needs {length} {noun}s"),
        CodeError::NotDigits | CodeError::NotACode => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Alphabet;

    #[test]
    fn a_digit_that_is_not_in_play_is_refused_in_the_players_pieces() {
        let seven = Refusal::NotInPlay(6, CodeError::DigitAbove(5));
        assert_eq!(
            refusal(&seven, TextStyle::SHAPES.with(Alphabet::FROM_ONE)),
            "7 is not in play: the digits go from 1 to 6."
        );
    }
}
