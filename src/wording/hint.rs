use itertools::Itertools;

use super::scene::{Column, Scene};
use super::{clash_on_the_board, opening, table};
use crate::engine::{Clue, Code, Pattern};
use crate::english::{ORDINALS, capitalised, counted, listed, number_word};
use crate::play::{HasWorkbench, HintContent, HintStep};
use crate::solver::{Advice, AnswerTable, Chance};
use crate::text_style::TextStyle;
use crate::tutor::{Beat, Repair, Step, in_words};

pub const COUNTS_AS_HELP: &str = "A hint counts as help.";

/// One step of a hint at this `place`.
pub fn scene(step: &HintStep, place: &impl HasWorkbench, style: TextStyle) -> Scene {
    let style = style.with(place.alphabet());
    let rules = place.bench().rules;
    let clues = place.clues();
    let beat = match &step.content {
        &HintContent::WrongNote(note) => {
            Beat::new(format!("Your note that {} can't be right.", in_words(note.into(), style)))
                .citing(note.into())
        }
        HintContent::WhereToLook(step) => Beat::new(pointer(step, style)).about(&step.clues),
        &HintContent::StartFrom(row) => Beat::new(start_from(row, clues, style)).about(&[row]),
        &HintContent::OpenLike(guess) => Beat::new(opening::first_guess(guess, rules, style)),
        HintContent::Step(step, index) => step.beats(rules, clues, style).swap_remove(*index),
        HintContent::Group(group) => group.reason(rules, clues, style),
        HintContent::Walk(walk, index) => walk.beats(clues, style).swap_remove(*index),
        &HintContent::Clash(Repair { draft, broken_row: Some(row), .. }) => {
            clash_on_the_board(draft, row, clues, style)
        }
        HintContent::Clash(repair) => Beat::new(format!(
            "No code like {} fits all the clues together.",
            style.pattern(repair.draft)
        )),
        &HintContent::Repair(Repair { draft, code, .. }) => {
            let new = draft.fills().filter(|&(slot, old)| code.digits()[slot] != old);
            let text = format!(
                "To repair it, {}: {} fits every clue.",
                changes(draft, code, style),
                style.code(code)
            );
            Beat::new(text).lighting(new.map(|(slot, _)| code.digits()[slot]))
        }
        &HintContent::GoodProbe(guess) => Beat::new(format!(
            "Your {} can't be the secret, but it is a good guess: it tells more than the nearest code that fits.",
            style.code(guess)
        )),
        &HintContent::Rule(rule) => Beat::new(opening::rule(rule, style)),
        HintContent::Opening(found, guess) => opening::example(found, *guess, style),
        HintContent::FallbackGuess(draft, found) => Beat::new(probe(*draft, found, style)),
        HintContent::Table(found) => return answers(found, style),
        HintContent::Guess(found) => Beat::new(advice(found, style)),
        HintContent::Complete(Some(code)) => {
            Beat::new(format!("Every place is known now: the code is {}.", style.code(*code)))
        }
        HintContent::Complete(None) => Beat::new("Nothing more can be proven from these clues."),
    };
    beat.into()
}

fn answers(table: &AnswerTable, style: TextStyle) -> Scene {
    let text = format!(
        "{} codes fit. {}",
        capitalised(&number_word(table.codes.len())),
        table::conclusion(table, style)
    );
    let columns = table.guesses.iter().map(|&guess| Column::new("", table.outcomes(guess)));
    Scene::from(Beat::new(text)).showing(columns.collect_vec())
}

/// What one row asks of a code that fits.
fn start_from(row: usize, clues: &[Clue], style: TextStyle) -> String {
    let pegs = clues[row].feedback();
    let places = match (pegs.exact(), pegs.misplaced()) {
        (0, 0) => String::new(),
        (0, _) => ", in another place".to_owned(),
        (_, 0) => ", in the same place".to_owned(),
        (exact, _) => format!(", just {} of them in the same place", number_word(exact.into())),
    };
    let count =
        if pegs.correct() == 0 { "none".to_owned() } else { number_word(pegs.correct().into()) };
    format!(
        "Start from {}. The secret has {count} of its {}s{places}.",
        style.guesses(&[row], clues),
        style.digit_noun()
    )
}

fn probe(draft: Pattern, found: &Advice, style: TextStyle) -> String {
    let guess = style.code(found.guess());
    let rival = if draft.is_empty() {
        "a code that fits".to_owned()
    } else {
        format!("going on from {}", style.pattern(draft))
    };
    let kind = if found.could_win() { "Another guess" } else { "A guess that can't win" };
    format!("{kind} tells more here than {rival}. Try {guess}: {}.", purpose(found, style))
}

/// `swap 5 and 7`, or `change 5 to 4`.
pub(super) fn changes(draft: Pattern, code: Code, style: TextStyle) -> String {
    let new = |slot: usize| code.digits()[slot];
    let changed = draft.fills().filter(|&(slot, old)| new(slot) != old).collect_vec();
    let is_repeated = |digit| draft.fills().filter(|&(_, other)| other == digit).count() > 1;
    let named = |slot: usize, old: u8| {
        if is_repeated(old) {
            format!("the {} in {} place", style.digit(old), ORDINALS[slot])
        } else {
            style.digit(old).to_string()
        }
    };
    if let [(one_slot, one), (other_slot, other)] = changed[..]
        && (new(one_slot), new(other_slot)) == (other, one)
    {
        return format!("swap {} and {}", named(one_slot, one), named(other_slot, other));
    }
    let each = changed
        .iter()
        .map(|&(slot, old)| format!("{} to {}", named(slot, old), style.digit(new(slot))));
    format!("change {}", listed(each, "and"))
}

/// Names the clues to look at, but not what follows from them.
fn pointer(step: &Step, style: TextStyle) -> String {
    let place = match step.clues[..] {
        [] => "your notes".to_owned(),
        [_] => style.numbered(&step.clues),
        _ => format!("{} together", style.numbered(&step.clues)),
    };
    match step.supposed() {
        Some(supposed) => {
            format!(
                "Suppose that {}. What goes wrong in {place}?",
                in_words(supposed.into(), style)
            )
        }
        None => format!("Look at {place}. What follows?"),
    }
}

/// The guess to play, and why.
pub fn advice(advice: &Advice, style: TextStyle) -> String {
    let guess = style.code(advice.guess());
    let opening = if advice.is_proven() { "On average, the best guess is" } else { "Try" };
    let kind =
        if advice.could_win() { "It could win." } else { "It can't win, but it tells more." };
    let outlook = chance(advice).unwrap_or(kind.to_owned());
    match advice.codes_left() {
        1 => format!("Only {guess} fits every clue."),
        _ => format!("{opening} {guess}: {}. {outlook}", purpose(advice, style)),
    }
}

/// The chance of winning in time, where the limit is near enough to matter.
pub fn chance(advice: &Advice) -> Option<String> {
    let Chance { wins, attempts } = advice.chance?;
    let codes = advice.codes_left();
    if wins == codes {
        return (attempts <= 3).then(|| "With it you are sure to win in time.".to_owned());
    }
    let about = if advice.is_proven() { "" } else { "about " };
    let percent = match (100 * wins + codes / 2) / codes {
        0 => "under 1".to_owned(),
        percent => percent.min(99).to_string(),
    };
    let left = counted(attempts, "attempt");
    Some(format!("With {left} left, your chance is {about}{wins} in {codes} ({percent}%)."))
}

/// What the guess will settle, as the end of a sentence.
pub fn purpose(advice: &Advice, style: TextStyle) -> String {
    let purpose = &advice.purpose;
    if advice.codes_left() == 1 {
        return "it is the only code left".to_owned();
    }
    if purpose.finds_the_code {
        return "whatever pegs it earns, you will know the code".to_owned();
    }
    let mut settled = Vec::new();
    match &purpose.settles_whether[..] {
        [] => {}
        &[digit] => settled.push(format!("whether {} is in", style.digit(digit))),
        digits => settled.push(format!("which of {} are in", style.digits(digits, "and"))),
    }
    match &purpose.settles_where[..] {
        [] => {}
        &[digit] => settled.push(format!("where {} goes", style.digit(digit))),
        digits => settled.push(format!("where {} go", style.digits(digits, "and"))),
    }
    let worst = format!("at most {} of the {} codes", advice.split.largest(), advice.codes_left());
    if settled.is_empty() {
        return format!(
            "it can get {} different answers, and leaves {worst}",
            advice.split.parts().count()
        );
    }
    format!("it settles {}, and leaves {worst}", settled.join(", and "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{clues, rules};
    use crate::solver::advise;

    #[test]
    fn advice_says_what_the_guess_is_for() {
        let said =
            |text| advice(&advise(rules(3, 10, false), &clues(text)).unwrap(), TextStyle::SHAPES);
        assert!(said("").contains(
            "012: it can get 9 different answers, and leaves at most 252 of the 720 codes."
        ));
        assert!(said("012=0,3").contains("120: whatever pegs it earns, you will know the code."));
        assert!(said("012=0,3 120=0,3").starts_with("Only 201 fits every clue."));
    }
}
