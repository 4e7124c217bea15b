use crate::engine::{Clue, Status};
use crate::english::counted;
use crate::journal::Playthrough;

/// A finished game as a challenge: its pegs and its id, but none of its digits.
pub fn share_text(play: &Playthrough) -> String {
    let (game, rules) = (&play.game, play.game.rules());
    let title = play
        .daily_date()
        .map_or_else(|| format!("Mastermind, {rules}"), |date| format!("Mastermind daily {date}"));
    let outcome = if game.status() == Status::Won { "Found in" } else { "Not found in" };
    let help = if play.assisted { " (assisted)" } else { "" };
    let row = |clue: &Clue| {
        let pegs = clue.feedback();
        let pegs = "●".repeat(pegs.exact().into()) + &"○".repeat(pegs.misplaced().into());
        format!("\n{pegs:·<width$}", width = rules.length())
    };
    let (guesses, rows) =
        (counted(game.clues().len(), "guess"), game.clues().iter().map(row).collect::<String>());
    format!("{title}\n{outcome} {guesses}{help}\nmastermind --game {}{rows}", play.id)
}

#[cfg(test)]
mod tests {
    use crate::app::Effect;
    use crate::app::testing::Player;

    #[test]
    fn the_copied_text_has_the_pegs_and_the_id_and_no_digit_of_the_game() {
        let player = Player::at_board("7582").press("4567 Enter c 7582 Enter c");
        let copies: Vec<_> =
            player.effects.iter().filter(|effect| matches!(effect, Effect::Copy(_))).collect();
        let text = "Mastermind, 4 digits, no duplicates\nFound in 2 guesses\nmastermind --game 5TXV1AW2GV\n●○··\n●●●●";
        assert_eq!(copies, [&Effect::Copy(text.to_owned())]);
    }
}
