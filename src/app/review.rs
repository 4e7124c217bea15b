//! What the review says in words.

use super::Message;
use crate::english::counted;
use crate::solver::Turn;

/// The turning point of the game, and its weakest guess if that was a slip.
pub fn verdict(turns: &[Turn]) -> Vec<Message> {
    let Some(last) = turns.last() else { return Vec::new() };
    let (played, won) = (turns.len(), last.clue.is_win());
    let settled =
        turns.iter().position(|turn| turn.after == 1 && !turn.clue.is_win()).map(|index| index + 1);
    let turning_point = match settled {
        Some(number) if !won => format!("Only one code was left after guess {number}."),
        Some(number) if played == number + 1 => {
            format!("Only one code was left after guess {number}, and you played it at once.")
        }
        Some(number) => format!("Only one code was left after guess {number}; you took {played}."),
        None if won => format!(
            "Guess {played} hit the secret with {} still left.",
            counted(last.before, "code")
        ),
        None => format!("{} were still left after guess {played}.", counted(last.after, "code")),
    };
    let open = (1..).zip(turns).filter(|(_, turn)| turn.before > 1 && turn.is_slip());
    let slip = open.min_by_key(|(_, turn)| turn.skill).map(|(number, turn)| {
        Message::plain(format!(
            "Guess {number} was the weakest: the coach would have played {}.",
            turn.coach
        ))
    });
    slip.into_iter().chain([Message::strong(turning_point)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::Player;

    fn said(guesses: &str) -> Vec<String> {
        let rules =
            Player::at_board("120").rules().with_attempts(guesses.split(' ').count()).unwrap();
        let player = Player::under(rules, "120")
            .press(&guesses.replace(' ', " Enter "))
            .press("Enter Enter");
        let turns = player.state.answers.review(rules, player.state.reviewed.clues()).unwrap();
        verdict(turns).into_iter().map(|message| message.text).collect()
    }

    #[test]
    fn the_turning_point_fits_how_the_game_went() {
        assert_eq!(said("012 201 345 120"), ["Only one code was left after guess 2; you took 4."]);
        assert_eq!(
            said("012 201 120"),
            ["Only one code was left after guess 2, and you played it at once."]
        );
        assert_eq!(said("012 120"), ["Guess 2 hit the secret with 2 codes still left."]);
        assert_eq!(
            said("012 345"),
            [
                "Guess 2 was the weakest: the coach would have played 120.",
                "2 codes were still left after guess 2."
            ]
        );
    }
}
