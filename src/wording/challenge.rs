use crate::engine::{Alphabet, Status};
use crate::english::counted;
use crate::play::Rating;
use crate::records::{GameRecord, PuzzleRecord};
use crate::text_style::TextStyle;

/// A message for a friend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    pub text: String,
    /// The line of the text that plays it.
    pub command: String,
}

/// A game as a challenge: its rules, its pegs and its id, but none of its digits.
pub fn game(game_record: &GameRecord, rating: Option<Rating>) -> Challenge {
    let game = &game_record.game;
    let rules = game.rules();
    let daily = game_record.daily_date().map_or(String::new(), |date| format!(" daily {date}"));
    let mode = if game.is_hard() { ", hard mode" } else { "" };
    let outcome = if game.status() == Status::Won { "Found in" } else { "Not found in" };
    let help = if game_record.is_assisted() { " with help" } else { "" };
    let rating = rating.map_or(String::new(), |rating| format!(", rating {rating}"));
    let heading = format!("Mastermind{daily}: {rules}, {}{mode}", rules.limit());
    let command = command(game_record);
    if !game.is_over() {
        return Challenge { text: format!("{heading}\nCan you find my code?\n{command}"), command };
    }
    let mut lines = vec![
        heading,
        format!("{outcome} {}{help}{rating}", counted(game.clues().len(), "guess")),
        command.clone(),
    ];
    lines.extend(game.clues().iter().map(|&clue| super::pegs_and_holes(clue, TextStyle::SHAPES)));
    Challenge { text: lines.join("\n"), command }
}

pub fn command(game_record: &GameRecord) -> String {
    let mode = if game_record.game.is_hard() { " --hard" } else { "" };
    format!("mastermind --game {}{mode}", game_record.id)
}

/// A puzzle as a challenge: its grade, and the command that opens it.
pub fn puzzle(PuzzleRecord { rules, alphabet, clues, grade, .. }: &PuzzleRecord) -> Challenge {
    let duplicates = if rules.duplicates() { "--duplicates" } else { "--no-duplicates" };
    let from_one = if *alphabet == Alphabet::FROM_ONE { " --from-one" } else { "" };
    let clues = clues.iter().map(|clue| clue.notation_in(*alphabet)).collect::<Vec<_>>().join(" ");
    let command =
        format!("mastermind puzzle --symbols {} {duplicates}{from_one} {clues}", rules.symbols());
    Challenge { text: format!("Mastermind puzzle, {}\n{command}", grade.name()), command }
}
