use crate::engine::{Alphabet, Status};
use crate::english::counted;
use crate::play::Rating;
use crate::records::{GameRecord, PuzzleRecord};
use crate::text_style::TextStyle;

/// The line of a `challenge` that plays it.
pub fn command_in(challenge: &str) -> &str {
    challenge.lines().find(|line| line.starts_with("mastermind ")).unwrap_or_default()
}

/// A game as a challenge: its rules, its pegs and its id, but none of its digits.
pub fn game(game_record: &GameRecord, rating: Option<Rating>) -> String {
    let game = &game_record.game;
    let rules = game.rules();
    let daily = game_record.daily_date().map_or(String::new(), |date| format!(" daily {date}"));
    let mode = if game.is_hard() { ", hard mode" } else { "" };
    let outcome = if game.status() == Status::Won { "Found in" } else { "Not found in" };
    let help = if game_record.is_assisted() { " with help" } else { "" };
    let rating = rating.map_or(String::new(), |rating| format!(", rating {rating}"));
    let heading = format!("Mastermind{daily}: {rules}, {}{mode}", rules.limit());
    if !game.is_over() {
        return format!("{heading}\nCan you find my code?\n{}", command(game_record));
    }
    let mut lines = vec![
        heading,
        format!("{outcome} {}{help}{rating}", counted(game.clues().len(), "guess")),
        command(game_record),
    ];
    lines.extend(game.clues().iter().map(|&clue| super::pegs_and_holes(clue, TextStyle::SHAPES)));
    lines.join("\n")
}

pub fn command(game_record: &GameRecord) -> String {
    let mode = if game_record.game.is_hard() { " --hard" } else { "" };
    format!("mastermind --game {}{mode}", game_record.id)
}

/// A puzzle as a challenge: its grade, and the command that opens it.
pub fn puzzle(PuzzleRecord { rules, alphabet, clues, grade, .. }: &PuzzleRecord) -> String {
    let duplicates = if rules.duplicates() { "--duplicates" } else { "--no-duplicates" };
    let from_one = if *alphabet == Alphabet::FROM_ONE { " --from-one" } else { "" };
    let clues = clues.iter().map(|clue| clue.notation_in(*alphabet)).collect::<Vec<_>>().join(" ");
    let command =
        format!("mastermind puzzle --symbols {} {duplicates}{from_one} {clues}", rules.symbols());
    format!("Mastermind puzzle, {}\n{command}", grade.name())
}
