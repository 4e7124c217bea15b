use itertools::Itertools;

use super::{clash, opening, table};
use crate::engine::{Clue, Code, Pattern};
use crate::english::{ORDINALS, counted, listed};
use crate::play::{HasWorkbench, HintContent};
use crate::solver::{Advice, Chance};
use crate::text_style::TextStyle;
use crate::tutor::{Repair, Step, Walk, in_words};

/// The text of the current hint. The `width` matters only if it is a table.
pub fn shown(place: &impl HasWorkbench, style: TextStyle, width: usize) -> Option<String> {
    let style = style.with(place.alphabet());
    let rules = place.bench().rules;
    let clues = place.clues();
    Some(match &place.bench().hints.shown.as_ref()?.content {
        HintContent::WrongNote(wrong) => {
            let reason = wrong.reason.iter().map(|step| step.text(rules, clues, style)).join(" ");
            format!(
                "Your note that {} can't be right. {reason}",
                in_words(wrong.note.into(), style)
            )
        }
        HintContent::WhereToLook(step) => pointer(step, style),
        HintContent::Step(step) => step.text(rules, clues, style),
        HintContent::Group(group) => group.reason(rules, clues, style).text,
        HintContent::Walk(found) => walk(found, clues, style),
        HintContent::Repair(found) => repair(found, clues, style),
        HintContent::Opening(found, guess) => format!(
            "{}\n{}",
            opening::rule(found.rule, style),
            opening::example(found, *guess, style)
        ),
        HintContent::OpeningWalk(rule, found) => {
            format!("{}\n{}", opening::rule(*rule, style), walk(found, clues, style))
        }
        HintContent::FallbackGuess(draft, found) => probe(*draft, found, style),
        HintContent::Table(found) => table::answers(found, style, width),
        HintContent::Guess(found) => advice(found, style),
        HintContent::Complete(Some(code)) => {
            format!("Every place is known now: the code is {}.", style.code(*code))
        }
        HintContent::Complete(None) => "Nothing more can be proven from these clues.".to_owned(),
    })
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

/// A line for each step, and one for the code.
pub fn walk(walk: &Walk, clues: &[Clue], style: TextStyle) -> String {
    walk.beats(clues, style).into_iter().map(|beat| beat.text).join("\n")
}

fn repair(
    &Repair { draft, broken_row, code }: &Repair,
    clues: &[Clue],
    style: TextStyle,
) -> String {
    let fault = match broken_row {
        Some(row) => clash(draft, row, clues[row], style),
        None => format!("No code like {} fits all the clues together.", style.pattern(draft)),
    };
    let changes = changes(draft, code, style);
    format!("{fault}\nTo repair it, {changes}: {} fits every clue.", style.code(code))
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
        [row] => format!("guess {}", row + 1),
        _ => format!("guesses {} together", listed(step.clues.iter().map(|row| row + 1), "and")),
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
