//! What the codes that are left would answer to a guess.

use std::cmp::Reverse;

use itertools::Itertools;

use super::scene::Column;
use crate::engine::{Code, Feedback};
use crate::english::{capitalised, counted, listed, number_word};
use crate::solver::{AnswerTable, Outcomes, Part};
use crate::text_style::TextStyle;

/// A screen reader is told the sizes of this many of a guess's groups.
const SPOKEN_GROUPS: usize = 3;
const ANSWER_WIDTH: usize = 8;
const REVIEW_COLUMN: usize = 14;
const WIDEST_COLUMN: usize = 26;

/// An exhibit for a screen reader, in a sentence for each guess.
pub fn spoken(exhibit: &[Column], style: TextStyle) -> Vec<String> {
    let Some(codes) = exhibit.first().map(|column| &column.outcomes.few) else { return Vec::new() };
    if codes.is_empty() {
        return exhibit.iter().map(|column| spoken_groups(&column.outcomes, style)).collect();
    }
    let table = AnswerTable { codes: codes.clone(), guesses: Vec::new() };
    let rows = exhibit.iter().map(|column| spoken_row(&table, column.outcomes.guess, style));
    [format!("The codes that fit: {}.", style.codes(codes, "and"))]
        .into_iter()
        .chain(rows)
        .collect()
}

fn spoken_groups(outcomes: &Outcomes, style: TextStyle) -> String {
    let largest = outcomes.by_size().take(SPOKEN_GROUPS).map(|part| part.count.to_string());
    let others = outcomes.parts.len().saturating_sub(SPOKEN_GROUPS);
    let rest = (others > 0).then(|| counted(others, "other"));
    format!(
        "{} makes groups of {}.",
        style.code(outcomes.guess),
        listed(largest.chain(rest), "and")
    )
}

/// The codes that a guess leaves on average: `202`, or `4.5`.
pub fn average_left(outcomes: &Outcomes) -> String {
    let average = outcomes.average_left();
    format!("{average:.*}", usize::from(average < 20.0))
}

/// A row for each code, with the pegs that it gives the player's guess and then the better one.
pub fn review(table: &AnswerTable, style: TextStyle) -> String {
    let count = capitalised(&number_word(table.codes.len()));
    if style.is_spoken() {
        let heading = format!("{count} codes fitted: {}.", style.codes(&table.codes, "and"));
        return [heading]
            .into_iter()
            .chain(table.guesses.iter().map(|&guess| spoken_row(table, guess, style)))
            .join("\n");
    }
    let row = |first: &str, cells: Vec<String>| {
        let cells = cells.iter().map(|cell| format!("{cell:REVIEW_COLUMN$}")).join("");
        format!("{first:ANSWER_WIDTH$}{cells}").trim_end().to_owned()
    };
    let labels = ["yours", "better"]
        .iter()
        .zip(&table.guesses)
        .map(|(label, &guess)| format!("{label} {}", style.code(guess)));
    let code_row = |&code: &Code| {
        row(
            &style.code(code),
            table.guesses.iter().map(|&guess| pegs(code.score(guess), style)).collect(),
        )
    };
    [row("secret", labels.collect())].into_iter().chain(table.codes.iter().map(code_row)).join("\n")
}

/// A row for each answer, and for each of the labelled `guesses` the codes that it would leave.
pub fn outcomes(guesses: &[(&str, &Outcomes)], style: TextStyle, width: usize) -> String {
    if style.is_spoken() {
        return guesses.iter().map(|(_, outcomes)| spoken_outcomes(outcomes, style)).join("\n");
    }
    let column = (width.saturating_sub(ANSWER_WIDTH) / guesses.len()).min(WIDEST_COLUMN);
    let row = |answer: &str, cells: Vec<String>| {
        let cells = cells.iter().map(|cell| format!("{cell:column$}")).join("");
        format!("{answer:ANSWER_WIDTH$}{cells}").trim_end().to_owned()
    };
    let labels =
        guesses.iter().map(|(label, outcomes)| format!("{label} {}", style.code(outcomes.guess)));
    let mut lines =
        vec!["The codes that each answer would leave:".to_owned(), row("answer", labels.collect())];
    for answer in Outcomes::answers_to(guesses.iter().map(|&(_, outcomes)| outcomes)) {
        let cell = |(_, outcomes): &(&str, &Outcomes)| {
            let part = outcomes.parts.iter().find(|part| part.pegs == answer);
            part.map_or("-".to_owned(), |part| codes(part, column.saturating_sub(2), style))
        };
        let name = if answer.correct() == 0 { "none".to_owned() } else { style.row(answer) };
        lines.push(row(&name, guesses.iter().map(cell).collect()));
    }
    lines.join("\n")
}

/// The codes themselves if they all fit in `width`, or else their number.
fn codes(part: &Part, width: usize, style: TextStyle) -> String {
    let names = in_a_row(&part.named, style);
    if part.named.len() == part.count && names.len() <= width {
        names
    } else {
        counted(part.count, "code")
    }
}

fn in_a_row(codes: &[Code], style: TextStyle) -> String {
    codes.iter().map(|&code| style.code(code)).join(" ")
}

fn spoken_outcomes(outcomes: &Outcomes, style: TextStyle) -> String {
    let part =
        |part: &Part| format!("{} leaves {}", style.row(part.pegs), codes(part, usize::MAX, style));
    format!("After {}: {}.", style.code(outcomes.guess), outcomes.parts.iter().map(part).join("; "))
}

/// Pegs in a cell of a table.
fn pegs(pegs: Feedback, style: TextStyle) -> String {
    if pegs.correct() == 0 && !style.is_spoken() { "-".to_owned() } else { style.row(pegs) }
}

fn spoken_row(table: &AnswerTable, guess: Code, style: TextStyle) -> String {
    let split = table.split(guess);
    let mut parts = split.parts().map(|(pegs, _)| {
        let codes = table.codes.iter().filter(|code| code.score(guess) == pegs);
        format!("{} from {}", style.row(pegs), style.codes(codes, "or"))
    });
    format!("{} would earn {}.", style.code(guess), parts.join("; "))
}

/// How many different answers each guess gets, since that is what tells the codes apart.
pub fn conclusion(table: &AnswerTable, style: TextStyle) -> String {
    if table.codes.len() == 2 && table.guesses.iter().all(|guess| table.codes.contains(guess)) {
        return "Play either: it wins, or else the other is the secret.".to_owned();
    }
    let by_answers =
        table.guesses.iter().into_group_map_by(|&&guess| table.split(guess).parts().count());
    let clause = |(answers, guesses): (usize, Vec<&Code>)| {
        let ending = if guesses.len() == 1 { "s" } else { "" };
        let guesses = style.codes(guesses, "and");
        match answers {
            _ if answers == table.codes.len() => format!("{guesses} tell{ending} them all apart"),
            1 => format!("{guesses} tell{ending} none apart"),
            _ => format!("{guesses} get{ending} {} different answers", number_word(answers)),
        }
    };
    let most_first = by_answers.into_iter().sorted_by_key(|&(answers, _)| Reverse(answers));
    format!("{}.", most_first.map(clause).join("; "))
}
