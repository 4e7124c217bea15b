use crate::english::counted;
use crate::solver::Turn;

/// The weakest guess of the game if that was a slip, and the turning point.
pub fn verdict(turns: &[Turn]) -> Vec<String> {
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
        format!("Guess {number} was the weakest: the coach would have played {}.", turn.coach)
    });
    slip.into_iter().chain([turning_point]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{clues, rules};
    use crate::solver::review;

    #[test]
    fn the_turning_point_fits_how_the_game_went() {
        let said = |text| verdict(&review(rules(3, 10, false), &clues(text)));
        assert_eq!(
            said("012=0,3 201=0,3 345=0,0 120=3,0"),
            ["Only one code was left after guess 2; you took 4."]
        );
        assert_eq!(
            said("012=0,3 201=0,3 120=3,0"),
            ["Only one code was left after guess 2, and you played it at once."]
        );
        assert_eq!(said("012=0,3 120=3,0"), ["Guess 2 hit the secret with 2 codes still left."]);
        assert_eq!(
            said("012=0,3 345=0,0"),
            [
                "Guess 2 was the weakest: the coach would have played 120.",
                "2 codes were still left after guess 2."
            ]
        );
    }
}
