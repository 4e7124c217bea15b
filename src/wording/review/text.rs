//! The whole review as lines of text, for the command line and for `plain`.

use std::collections::HashSet;

use itertools::Itertools;

use super::{better, codes_left, habit, mark, remark, summary, verdict};
use crate::play::{JudgedGame, Review};
use crate::solver::{AnswerTable, Outcomes};
use crate::text_style::TextStyle;
use crate::wording::{pegs_and_holes, table};

/// All that there is to say of one row, with the better guess if it is flagged.
pub fn entry(judged_game: &JudgedGame, row: usize, style: TextStyle) -> String {
    entry_with(habit(&judged_game.guesses[row], style), judged_game, row, style)
}

fn entry_with(
    habit: Option<String>,
    judged_game: &JudgedGame,
    row: usize,
    style: TextStyle,
) -> String {
    let judged = &judged_game.guesses[row];
    let better = better(judged, style).filter(|_| judged.flaw.is_some());
    [Some(verdict(judged)), remark(judged_game, row, style), habit, better]
        .into_iter()
        .flatten()
        .join(" ")
}

/// How the two guesses tell the codes apart: code by code if they are few, or else group by group.
/// It is indented, so that a reader of lists of clues passes over it.
fn evidence(own: &Outcomes, better: &Outcomes, style: TextStyle) -> String {
    const INDENT: &str = "    ";
    const WIDTH: usize = 76;
    let table = match own.few.len() {
        0 => table::outcomes(&[("yours", own), ("better", better)], style, WIDTH),
        1 => return format!("{INDENT}Only {} fitted.", style.code(own.few[0])),
        _ => table::review(
            &AnswerTable { codes: own.few.clone(), guesses: vec![own.guess, better.guess] },
            style,
        ),
    };
    textwrap::indent(&table, INDENT)
}

/// The whole review: the sum, a line for each row, and words for the flagged ones.
pub fn text(review: &Review, style: TextStyle) -> String {
    let judged_game = &review.judged_game;
    let mut lines = vec![summary(review)];
    if !style.is_spoken() {
        let width = 2 * judged_game.situation.rules.length() + 2;
        lines.push(format!("\n    {:width$} {:>6}  cost", "guess", "left"));
    }
    let mut flagged = Vec::new();
    let mut habits = HashSet::new();
    for (row, (&clue, judged)) in
        judged_game.situation.clues.iter().zip(&judged_game.guesses).enumerate()
    {
        let guess = style.code(clue.guess());
        let name = format!("Guess {}, {guess}.", row + 1);
        // A habit is worth hearing once.
        let new_habit = habit(judged, style).filter(|habit| habits.insert(habit.clone()));
        let entry = entry_with(new_habit, judged_game, row, style);
        let words = match &judged.flaw {
            Some(flaw) => Some(format!("{entry}\n{}", evidence(&judged.own, &flaw.better, style))),
            None => judged.opening.is_some().then_some(entry),
        };
        if style.is_spoken() {
            lines.push(format!("{name} {}", words.unwrap_or_else(|| verdict(judged))));
        } else {
            let pegs = pegs_and_holes(clue, style);
            let line = format!(
                "{:2}  {guess}  {pegs} {:6}  {}",
                row + 1,
                codes_left(judged, clue),
                mark(judged)
            );
            lines.push(line.trim_end().to_owned());
            flagged.extend(words.map(|words| format!("\n{name} {words}")));
        }
    }
    [lines, flagged].concat().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{code, rules};
    use crate::engine::{Clue, Rules};
    use crate::solver::Situation;

    fn reviewed(rules: Rules, secret: &str, guesses: &str) -> String {
        let clue = |guess| Clue::new(code(guess), code(secret).score(code(guess)));
        let situation =
            Situation { rules, is_hard: false, clues: guesses.split(' ').map(clue).collect() };
        text(&Review::new(situation).unwrap().settled(), TextStyle::SHAPES)
    }

    #[test]
    fn the_costs_that_are_shown_add_up() {
        let text = reviewed(Rules::default(), "5269", "0123 9265 9562 5269");
        assert!(
            text.contains(" 0.33 ?") && text.contains("cost 0.33 more, which makes 5.54"),
            "{text}"
        );
    }

    #[test]
    fn games_whose_reviews_once_misled_read_as_approved() {
        let seven = Rules::default().with_attempts(7).unwrap();
        let reviews = [
            reviewed(Rules::default(), "1793", "0123 0124 5678 1569 1793"),
            reviewed(seven, "7582", "0123 4567 8901 5782 7852 5872 8572"),
            reviewed(rules(4, 6, true), "5032", "0011 5032"),
            reviewed(rules(3, 10, false).with_attempts(4).unwrap(), "328", "123 356 327 014"),
        ];
        insta::assert_snapshot!(reviews.join("\n\n========\n\n"));
    }
}
