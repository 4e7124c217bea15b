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
