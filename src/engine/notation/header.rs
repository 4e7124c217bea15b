//! Reads the lines above the first clue of a list. A title is ignored, and a header says which
//! column holds which kind of peg.

use itertools::Itertools;

use super::label::{Label, names_in};
use super::leftover::names_pegs;
use super::line::{Line, without_dates, without_the_games_name};
use super::normalised;
use super::pegs::{self, Columns, EXACT_FIRST};
use super::word::{ROW_WORDS, Word, words};

const CELL_SEPARATORS: [char; 7] = [',', ';', '|', '│', '\t', '=', '/'];
const WIDEST_GAP: usize = 80;
/// Words of a header that make no difference to what a column counts.
const FILLERS: [&str; 9] = ["COLUMN", "COUNT", "FORMAT", "N", "NO", "NUM", "NUMBER", "OF", "ORDER"];
/// Words that mark a title, even if it happens to have as many words as the rows have columns.
const TITLE_WORDS: &str = "AGAINST AND AT CLUES DAILY EVENING FOR FROM GAME GAMES IS LIST LOG \
                           MASTERMIND MATCH MORNING MY NIGHT NOTES OF OUR PLAYED PUZZLE THE THIS \
                           TO VS WITH";

pub struct Header<'a> {
    pub line: &'a Line<'a>,
    /// `None` if its words are not understood.
    pub columns: Columns,
}

impl<'a> Header<'a> {
    /// The last header among the lines `above` the `first_row`. One that is understood comes first.
    pub fn among(above: &'a [Line], first_row: &str) -> Option<Self> {
        let row = Layout::of(first_row);
        let headers = above.iter().filter_map(|line| Self::of(line, &row));
        headers.max_by_key(|header| (!header.line.is_comment(), header.columns.is_some()))
    }

    /// `None` for a title.
    fn of(line: &'a Line, row: &Layout) -> Option<Self> {
        let text = without_dates(&without_the_games_name(&normalised(line.text)));
        let columns = columns(&text);
        let is_header =
            columns.is_some() || names_pegs(&text) && !line.is_comment() || row.is_in_step(&text);
        is_header.then_some(Self { line, columns })
    }
}

/// What the two counts are, if every word of the header is understood.
pub fn columns(header: &str) -> Columns {
    let labels: Option<Vec<Vec<Label>>> = header.split(CELL_SEPARATORS).map(labels_in).collect();
    let columns = labels?.concat().into_iter().collect_array()?;
    // "Cows and Bulls" may be only a name, unless a column of guesses is named too.
    let may_be_a_name =
        (header.contains(" AND ") || header.contains('&')) && !names_the_guesses(header);
    let is_sure = !may_be_a_name || Some(columns) == EXACT_FIRST;
    (is_sure && pegs::go_together(columns)).then_some(columns)
}

/// The kinds of peg that one cell of a header names. `None` if it has an unknown word.
fn labels_in(cell: &str) -> Option<Vec<Label>> {
    let words = names_in(cell);
    let mut labels = Vec::new();
    let mut rest = &words[..];
    while let [word, after_word @ ..] = rest {
        rest = match Label::split_off(rest) {
            Some((label, after_label)) => {
                labels.push(label);
                after_label
            }
            None if FILLERS.contains(word) || names_the_guesses(word) => after_word,
            None => return None,
        };
    }
    // A cell may say it twice, as in `Bulls (right place)`.
    labels.dedup();
    Some(labels)
}

fn names_the_guesses(text: &str) -> bool {
    names_in(text).iter().any(|word| word.starts_with("GUESS") || ROW_WORDS.contains(word))
}

/// How the first row is laid out, which a header would follow.
struct Layout<'a> {
    /// What stands between the two counts.
    gap: &'a str,
    /// The number of characters before the counts, without the gap that leads up to them.
    guess_width: usize,
    columns: usize,
}

impl<'a> Layout<'a> {
    fn of(row: &'a str) -> Self {
        let words = words(row);
        let (gap, guess_end) = match words[..] {
            [.., guess, _, second] => (second.gap_before, row.len() - guess.rest.len()),
            _ => ("", 0),
        };
        // Each line above is searched for the gap, which would be slow if it could be of any length.
        let gap = if gap.len() > WIDEST_GAP { " " } else { gap };
        Self { gap, guess_width: row[..guess_end].chars().count(), columns: words.len() }
    }

    /// Whether `text` has a word over each count.
    fn is_in_step(&self, text: &str) -> bool {
        // This leaves out a rule, such as `|---|---|`, but not a header of emoji.
        let has_a_name = text.contains(|sign: char| sign.is_alphabetic() || sign >= '■');
        has_a_name && (self.is_in_step_by_cells(text) || self.is_in_step_by_words(text))
    }

    fn is_in_step_by_cells(&self, text: &str) -> bool {
        let cells = text.trim().split(CELL_SEPARATORS).flat_map(|cell| cell.split("  "));
        let cells = cells.map(str::trim).filter(|cell| !cell.is_empty()).collect_vec();
        let [before @ .., one, other] = &cells[..] else { return false };
        let is_parted_as_the_row = text.contains(&format!("{one}{}{other}", self.gap));
        let is_header = match before.last() {
            Some(guess) => {
                is_parted_as_the_row || names_the_guesses(guess) || !reads_as_a_title(text)
            }
            None if text.starts_with(CELL_SEPARATORS) => true,
            None => is_parted_as_the_row && !reads_as_a_title(text),
        };
        is_header && is_a_name(one) && is_a_name(other)
    }

    fn is_in_step_by_words(&self, text: &str) -> bool {
        let is_ornament = |word: &&str| word.chars().all(|sign| sign.is_ascii_punctuation());
        let mut words = text.split_whitespace().filter(|word| !is_ornament(word)).collect_vec();
        // As in `NEAR-HIT` over `1-0`.
        let joined_names = words.last().and_then(|last| last.split_once(self.gap));
        if let Some((one, other)) = joined_names {
            words.pop();
            words.extend([one, other]);
        }
        let [before @ .., one, other] = &words[..] else { return false };

        let indent = text.chars().take_while(|sign| sign.is_whitespace()).count();
        let stands_over_the_counts = match before.len() {
            0 => indent >= self.guess_width,
            // The guess may be spread over several columns, under one word.
            1 => true,
            2 => self.columns > 3 && is_a_name(before[0]),
            _ => words.len() == self.columns,
        };
        stands_over_the_counts
            && !one.ends_with(',')
            && is_a_name(one)
            && is_a_name(other)
            && !reads_as_a_title(text)
    }
}

fn is_a_name(cell: &str) -> bool {
    cell.starts_with(|first: char| !first.is_ascii_digit())
}

fn reads_as_a_title(text: &str) -> bool {
    let is_title_word =
        |word: &Word| word.text.ends_with("DAY") || TITLE_WORDS.split(' ').contains(&word.text);
    words(text).iter().any(is_title_word)
}
