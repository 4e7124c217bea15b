//! What the codes that are left would answer to a guess.

use itertools::Itertools;

use crate::engine::{Code, Feedback};
use crate::english::{capitalised, listed, spelt};
use crate::peg_style::PegStyle;
use crate::solver::AnswerTable;

/// A row for each guess and a column for each code, in as many blocks as the `width` needs.
/// In words it is a sentence for each guess.
pub fn answers(table: &AnswerTable, style: PegStyle, width: usize) -> String {
    let count = capitalised(&spelt(table.codes.len()));
    let mut lines = Vec::new();
    if style == PegStyle::Words {
        lines.push(format!("{count} codes fit: {}.", listed(&table.codes, "and")));
        lines.extend(table.guesses.iter().map(|&guess| spoken_row(table, guess)));
    } else {
        lines.push(format!("{count} codes fit. What would a guess earn from each?"));
        let column = table.codes[0].digits().len() + 1;
        let label = "guess ".len() + column;
        for codes in table.codes.chunks((width.saturating_sub(label) / column).max(1)) {
            lines.push(format!("{:label$} {}", "secret", codes.iter().join(" ")));
            for &guess in &table.guesses {
                let cell = |code: &Code| format!("{:1$}", pegs(code.score(guess), style), column);
                let cells: String = codes.iter().map(cell).collect();
                lines.push(format!("guess {guess}  {}", cells.trim_end()));
            }
        }
    }
    lines.push(moral(table));
    lines.join("\n")
}

/// Pegs in a cell of a table.
pub fn pegs(pegs: Feedback, style: PegStyle) -> String {
    if pegs.correct() == 0 && style != PegStyle::Words { "-".to_owned() } else { style.row(pegs) }
}

fn spoken_row(table: &AnswerTable, guess: Code) -> String {
    let split = table.split(guess);
    let mut parts = split.parts().map(|(pegs, _)| {
        let codes = table.codes.iter().filter(|code| code.score(guess) == pegs);
        format!("{} from {}", PegStyle::Words.row(pegs), listed(codes, "or"))
    });
    format!("{guess} would earn {}.", parts.join("; "))
}

/// How many different answers each guess gets, since that is what tells the codes apart.
fn moral(table: &AnswerTable) -> String {
    let by_answers =
        table.guesses.iter().into_group_map_by(|&&guess| table.split(guess).parts().count());
    let clause = |(answers, guesses): (usize, Vec<&Code>)| {
        let ending = if guesses.len() == 1 { "s" } else { "" };
        let guesses = listed(guesses, "and");
        match answers {
            _ if answers == table.codes.len() => format!("{guesses} tell{ending} them all apart"),
            1 => format!("{guesses} tell{ending} none apart"),
            _ => format!("{guesses} get{ending} {} different answers", spelt(answers)),
        }
    };
    format!("{}.", by_answers.into_iter().sorted().rev().map(clause).join("; "))
}
