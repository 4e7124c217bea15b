//! Results in words, for the screens and the command line alike.

pub mod arrival;
pub mod challenge;
pub mod codebreaker;
pub mod course;
pub mod duel;
pub mod example;
pub mod exercise;
pub mod explanation;
pub mod game_report;
pub mod hint;
pub mod idea;
pub mod match_table;
pub mod opening;
pub mod practice;
mod refusal;
pub mod review;
pub mod scene;
mod scoring;
pub mod setting;
pub mod stats;
pub mod table;

use itertools::Itertools;
use jiff::civil::Date;

pub use self::refusal::{code_error, refusal};
use crate::engine::{Clue, Feedback, Pattern, Rules};
use crate::english::number_word;
use crate::solver::Situation;
use crate::text_style::TextStyle;
use crate::tutor::{Beat, Grade};

/// Says why the clue in `row` rules `draft` out, and how to change the draft.
pub fn clash(draft: impl Into<Pattern>, row: usize, clue: Clue, style: TextStyle) -> String {
    let draft = draft.into();
    let would = draft.score(clue.guess());
    let did = clue.feedback();
    let opening =
        format!("{} can't be the secret: {}", style.pattern(draft), style.numbered(&[row]));
    if draft.code().is_none() && !draft.overshoots(clue) {
        return format!("{opening} earned {}, and the gaps can't make that up.", style.row(did));
    }
    let digit = style.digit_noun();
    let cure = if would.correct() > did.correct() {
        format!("Use fewer of its {digit}s")
    } else if would.exact() > did.exact() {
        format!("Leave fewer of its {digit}s in place")
    } else if would.correct() < did.correct() {
        format!("Use more of its {digit}s")
    } else {
        format!("Leave more of its {digit}s in place")
    };
    format!("{opening} {}. {cure}.", would_earn(would, clue, style))
}

/// The same as a step, with the digits that the draft and the row share lit.
pub fn clash_on_the_board(
    draft: impl Into<Pattern>,
    row: usize,
    clues: &[Clue],
    style: TextStyle,
) -> Beat {
    let draft = draft.into();
    let shared = draft
        .fills()
        .map(|(_, digit)| digit)
        .filter(|digit| clues[row].guess().digits().contains(digit));
    Beat::new(clash(draft, row, clues[row], style))
        .about(&[row])
        .lighting(shared)
        .breaking(Some(row))
        .with_draft(draft)
}

/// The two numbers of a guess, as words so that neither is taken for a digit of the code.
pub fn two_numbers(number: usize, pegs: Feedback, style: TextStyle) -> String {
    let placed =
        if pegs.exact() == 0 { "none".to_owned() } else { number_word(pegs.exact().into()) };
    format!(
        "Guess {number}: {} correct, {placed} in the right place.",
        style.count_of_digits(pegs.correct().into())
    )
}

/// Says what a guess `would` earn, and what it really earned.
pub fn would_earn(would: Feedback, clue: Clue, style: TextStyle) -> String {
    format!("would earn {}, but it earned {}", style.row(would), style.row(clue.feedback()))
}

/// The pegs of a guess with their holes: `●○··`.
pub fn pegs_and_holes(clue: Clue, style: TextStyle) -> String {
    let pegs = clue.feedback();
    let drawn = if pegs.correct() == 0 { String::new() } else { style.row(pegs) };
    drawn + &style.hole().repeat(clue.guess().digits().len() - usize::from(pegs.correct()))
}

/// `30 December`.
pub fn day(date: Date) -> String {
    date.strftime("%-d %B").to_string()
}

pub fn no_puzzle(rules: Rules, grade: Grade) -> String {
    format!("No {} puzzle was found with {rules}.", grade.name())
}

/// The rules that a command has assumed, so that the user can see if they are wrong.
pub fn rules(&Situation { rules, is_hard, .. }: &Situation, style: TextStyle) -> String {
    let limit = rules.attempts().map(|_| rules.limit());
    let parts = [Some(style.rules(rules)), limit, is_hard.then(|| "hard mode".to_owned())];
    format!("Rules: {}", parts.into_iter().flatten().join(", "))
}
