//! The rules of the opening, in the words that the lesson, the review and the hints share.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::engine::{Code, Rules};
use crate::english::{counted, listed, number_word};
use crate::play::Contrast;
use crate::solver::{Breach, JudgedGuess, Opening, OpeningRule, OpeningVerdict, Outcomes};
use crate::text_style::{Peg, TextStyle};

pub const WHEN: &str = "Two rules help while more than a dozen codes fit.";
/// A comparison gives the sizes of this many of a guess's groups.
const LARGEST_GROUPS: usize = 3;

/// The rule for the second guess in full.
pub fn second_guess(rules: Rules, style: TextStyle) -> String {
    let digit = style.digit_noun();
    let exact = style.one(Peg::Exact);
    let keep = match Opening::most_kept(rules) {
        1 => format!(
            "if the first earned any peg, keep one of its {digit}s. Move it, unless you earned \
             {exact}"
        ),
        most => format!(
            "keep one {digit} for each peg, but at most {}. Move them, but after {exact} leave one \
             in place",
            number_word(most)
        ),
    };
    let variety = if rules.duplicates() { ", as many different ones as you can" } else { "" };
    format!("Second guess: {keep}. Fill up with new {digit}s{variety}.")
}

/// The rule for the third guess in full.
pub fn third_guess(style: TextStyle) -> String {
    let digit = style.digit_noun();
    format!(
        "Third guess: play a code that fits, with two new {digit}s or as near to two as you can."
    )
}

/// `first`, `second` or `third`.
pub fn which_guess(rule: OpeningRule) -> &'static str {
    match rule {
        OpeningRule::OpenLike(_) => "first",
        OpeningRule::Keep { .. } => "second",
        OpeningRule::Fit { .. } => "third",
    }
}

/// How a code repeats its digits: `one pair`, or `no repeat`.
fn shape(code: Code) -> &'static str {
    match code.copies().filter(|&copies| copies > 1).collect_vec()[..] {
        [] => "no repeat",
        [2] => "one pair",
        [2, 2] => "two pairs",
        _ => "three or more alike",
    }
}

/// What the rule asks in one position.
pub fn rule(rule: OpeningRule, style: TextStyle) -> String {
    let digit = style.digit_noun();
    let demand = match rule {
        OpeningRule::OpenLike(model) => {
            format!("open with {}, such as {}", shape(model), style.code(model))
        }
        OpeningRule::Keep { digits, in_place } => {
            let places = match (digits, in_place) {
                (1, 0) => "move it",
                (1, _) => "leave it in place",
                (2, 0) => "move both",
                (2, _) => "move just one of them",
                (_, 0) => "move them all",
                (_, _) => "move all but one",
            };
            format!(
                "keep {} of the first guess, {places}, and fill up with new {digit}s",
                count_of_digits(digits, style)
            )
        }
        OpeningRule::Fit { off_by: 0 } => format!("play a code that fits, with two new {digit}s"),
        OpeningRule::Fit { .. } => {
            format!("play a code that fits, with as near to two new {digit}s as you can")
        }
    };
    format!("Rule for the {} guess: {demand}.", which_guess(rule))
}

/// Shows how `guess` keeps the rule.
pub fn example(opening: &Opening, guess: Code, style: TextStyle) -> String {
    let written = style.code(guess);
    let new = opening.new_digits(guess).collect_vec();
    match opening.rule {
        OpeningRule::OpenLike(_) => {
            format!("{written} has {}, as the coach's first guess has.", shape(guess))
        }
        OpeningRule::Keep { .. } => {
            let kept = guess.digits().iter().filter(|digit| !new.contains(digit));
            format!("{written} keeps the {}, and the rest is new.", style.digits(kept, "and"))
        }
        OpeningRule::Fit { .. } => match new[..] {
            [] => format!("{written} fits."),
            [only] => format!("{written} fits, and {} is new.", style.digit(only)),
            _ => format!("{written} fits, and {} are new.", style.digits(new, "and")),
        },
    }
}

/// What a guess does against the rule, to follow its subject: `keeps three digits`.
fn breach(breach: Breach, guess: Code, style: TextStyle) -> String {
    let digit = style.digit_noun();
    match breach {
        Breach::Keeps(count) => format!("keeps {}", count_of_digits(count, style)),
        Breach::LeavesInPlace(count) => {
            format!("leaves {} in place", count_of_digits(count, style))
        }
        Breach::Repeats => format!("repeats a {digit} without need"),
        Breach::NewDigits(count @ ..=1) => format!("has {} new {digit}", number_word(count)),
        Breach::NewDigits(count) => format!("has {} new {digit}s", number_word(count)),
        Breach::DoesNotFit => "does not fit".to_owned(),
        Breach::OtherShape => format!("has {}", shape(guess)),
    }
}

/// `no digit`, `one digit` or `two digits`.
fn count_of_digits(count: usize, style: TextStyle) -> String {
    format!("{} {}{}", number_word(count), style.digit_noun(), if count > 1 { "s" } else { "" })
}

/// What the review says of the rule, in place of a habit.
pub fn in_review(verdict: OpeningVerdict, guess: Code, style: TextStyle) -> String {
    match verdict {
        OpeningVerdict::Kept(kept) => format!(
            "Yours kept the rule for the {} guess, and cost that much all the same: the rule is \
             good only on average.",
            which_guess(kept)
        ),
        OpeningVerdict::Broken { rule: broken, breach: fault, saving } => format!(
            "{} Yours {}. The rule would have saved about {:.2} guesses.",
            rule(broken, style),
            breach(fault, guess, style),
            saving.rounded().guesses()
        ),
    }
}

/// The solution of an exercise, and why it works.
pub fn solution(contrast: &Contrast, style: TextStyle) -> String {
    let Contrast { opening, with, without, .. } = contrast;
    format!("{}\n\n{}", example(opening, with.guess, style), groups(with, without, style))
}

/// The verdict on the answer to an exercise, and then the paragraphs that explain it.
pub fn verdict(contrast: &Contrast, judged: &JudgedGuess, style: TextStyle) -> Vec<String> {
    let Contrast { opening, with, without, cost } = contrast;
    let guess = style.code(judged.guess());
    let Some(fault) = opening.breach(judged.guess()) else {
        return vec![
            format!("Right: {guess} keeps the rule."),
            groups(&judged.own, without, style),
        ];
    };
    let fault = breach(fault, judged.guess(), style);
    let verdict = if contrast.accepts(judged) {
        format!("Right: {guess} breaks the rule, as it {fault}, but the coach finds it as good.")
    } else {
        let more = judged.cost.rounded().beyond(cost.rounded()).guesses();
        format!("Not {guess}: it {fault}, and costs about {more:.2} guesses more than the rule.")
    };
    vec![
        verdict,
        format!("{} {}", rule(opening.rule, style), example(opening, with.guess, style)),
        groups(with, &judged.own, style),
    ]
}

/// How the answers split the codes, with the rule and without it.
fn groups(with: &Outcomes, without: &Outcomes, style: TextStyle) -> String {
    let mut lines = vec![format!(
        "The answers split the {} codes into groups. Smaller ones are better.",
        with.codes()
    )];
    let column = with.worst().count.max(without.worst().count).to_string().len();
    for (label, outcomes) in [("With", with), ("Without", without)] {
        let guess = style.code(outcomes.guess);
        let sizes =
            outcomes.parts.iter().map(|part| part.count).sorted_by_key(|&size| Reverse(size));
        let largest = sizes.take(LARGEST_GROUPS);
        let others = outcomes.parts.len().saturating_sub(LARGEST_GROUPS);
        lines.push(if style.is_spoken() {
            let rest = (others > 0).then(|| counted(others, "other group"));
            let all = largest.map(|size| size.to_string()).chain(rest);
            format!("{label} the rule, {guess} makes groups of {}.", listed(all, "and"))
        } else {
            let largest = largest.map(|size| format!("{size:column$}")).join(" ");
            let rest = if others > 0 { format!(" and {others} more") } else { String::new() };
            format!("{label} the rule, {guess}:\n  {largest}{rest}")
        });
    }
    lines.join("\n")
}
