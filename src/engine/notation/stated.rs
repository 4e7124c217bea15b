//! Finds the rules that this game's own output states, such as `4 digits from 0-5, duplicates`.

use itertools::Itertools;

use super::line::Line;
use super::word::{Word, words};
use super::{ListError, NotationError};
use crate::engine::{Alphabet, Code, Rules};

/// The rules that a list of clues states.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StatedRules {
    /// Their limit on attempts is the stated one, or none.
    pub rules: Rules,
    pub alphabet: Alphabet,
    /// False if the text does not say.
    pub is_hard: bool,
}

impl StatedRules {
    /// None if the `text` states no rules. It is an error if it states two different sets.
    pub fn of(text: &str) -> Result<Option<Self>, ListError> {
        let lines = Line::all_of(text);
        let mut statements = lines.iter().filter_map(|line| Some((Self::on(line)?, line)));
        let Some((mut first, _)) = statements.next() else { return Ok(None) };
        let codes = |stated: Self| (stated.rules.with_unlimited_attempts(), stated.alphabet);
        if let Some((_, line)) = statements.find(|&(other, _)| codes(other) != codes(first)) {
            return Err(line.refused(NotationError::OtherRules));
        }
        if let Some(limit) = lines.iter().find_map(limit_in_a_prompt) {
            first.rules = first.rules.with_attempts(limit).unwrap_or(first.rules);
        }
        Ok(Some(first))
    }

    fn on(line: &Line) -> Option<Self> {
        let unlimited = Rules::default().with_unlimited_attempts();
        if line.begins_with(&["WILL YOU FIND THE SECRET CODE", "WELL PLACED PIECES:"]) {
            return Some(Self {
                rules: Rules::of_the_exercise().with_unlimited_attempts(),
                alphabet: Alphabet::DIGITS,
                is_hard: false,
            });
        }
        let (before, after) = line.content.split_once("DUPLICATES")?;
        let codes = before.strip_suffix(", NO ").or(before.strip_suffix(", "))?;
        let (size, pieces) = codes.split_once(" FROM ").unwrap_or((codes, "0-9"));
        let [.., length, Word { text: "DIGITS" | "COLOURS", .. }] = words(size)[..] else {
            return None;
        };
        let (alphabet, symbols) = read_pieces(pieces)?;
        let mut rules = unlimited
            .with_duplicates(!before.ends_with("NO "))
            .with_symbols(symbols)
            .ok()?
            .with_length(length.row_number()?)
            .ok()?;
        if let [limit, Word { text: "ATTEMPT" | "ATTEMPTS", .. }, ..] = words(after)[..] {
            rules = rules.with_attempts(limit.row_number()?).ok()?;
        }
        Some(Self { rules, alphabet, is_hard: after.contains("HARD MODE") })
    }
}

/// The 10 of `Guess 2 of 10:`.
fn limit_in_a_prompt(line: &Line) -> Option<usize> {
    let (prompt, _) = line.content.trim_start().strip_prefix("GUESS ")?.split_once(':')?;
    prompt.split_once(" OF ")?.1.parse().ok()
}

/// Reads what [`Alphabet::range`] writes: `0-5`, `1-6` or `RGBYOP`.
fn read_pieces(text: &str) -> Option<(Alphabet, u8)> {
    let named: Alphabet = match text.chars().collect_vec()[..] {
        [first, '-', last] => {
            (first..=last).take(Code::BASE + 1).collect::<String>().parse().ok()?
        }
        _ => text.parse().ok()?,
    };
    let symbols = named.count();
    let is_the_start_of =
        |whole: &Alphabet| whole.count() >= symbols && whole.range(symbols) == named.range(symbols);
    Some((
        [Alphabet::DIGITS, Alphabet::FROM_ONE].into_iter().find(is_the_start_of).unwrap_or(named),
        symbols,
    ))
}
