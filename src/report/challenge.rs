use crate::engine::{Clue, Status};
use crate::english::counted;
use crate::journal::{Playthrough, SolvedPuzzle};

/// A finished game as a challenge: its pegs and its id, but none of its digits.
pub fn game(playthrough: &Playthrough) -> String {
    let game = &playthrough.game;
    let rules = playthrough.game.rules();
    let title = playthrough
        .origin
        .daily_date()
        .map_or_else(|| format!("Mastermind, {rules}"), |date| format!("Mastermind daily {date}"));
    let outcome = if game.status() == Status::Won { "Found in" } else { "Not found in" };
    let mode = if game.is_hard() { " in hard mode" } else { "" };
    let help = if playthrough.assisted { " (assisted)" } else { "" };
    let row = |clue: &Clue| {
        let pegs = clue.feedback();
        let pegs = "●".repeat(pegs.exact().into()) + &"○".repeat(pegs.misplaced().into());
        format!("\n{pegs:·<width$}", width = rules.length())
    };
    let guesses = counted(game.clues().len(), "guess");
    let rows = game.clues().iter().map(row).collect::<String>();
    format!("{title}\n{outcome} {guesses}{mode}{help}\n{}{rows}", command(playthrough))
}

pub fn command(playthrough: &Playthrough) -> String {
    format!("mastermind --game {}", playthrough.id)
}

/// A puzzle as the command that opens it.
pub fn puzzle(SolvedPuzzle { rules, clues, grade }: &SolvedPuzzle) -> String {
    let length = rules.length();
    let symbols = rules.symbols();
    let duplicates = if rules.duplicates() { "--duplicates" } else { "--no-duplicates" };
    let clues = clues.iter().map(|clue| clue.notation()).collect::<Vec<_>>().join(" ");
    format!(
        "Mastermind puzzle, {}\nmastermind puzzle -n {length} --symbols {symbols} {duplicates} {clues}",
        grade.name()
    )
}

#[cfg(test)]
mod tests {
    use crate::app::Effect;
    use crate::testing::Player;

    #[test]
    fn the_copied_text_has_the_pegs_and_the_id_and_no_digit_of_the_game() {
        let player = Player::at_board("7582").press("4567 Enter c 7582 Enter c");
        let copies = player.effects.iter().filter_map(|effect| match effect {
            Effect::Copy(shared) => Some(crate::ui::shared_text(shared)),
            _ => None,
        });
        let text = "Mastermind, 4 digits, no duplicates\nFound in 2 guesses\nmastermind --game 5TXV1AW2GV\n●○··\n●●●●";
        assert_eq!(copies.collect::<Vec<_>>(), [text]);
    }
}
