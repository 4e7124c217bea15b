//! The rules of the opening, in the words that the lesson, the review and the hints share.

use itertools::Itertools;

use super::scene::{Column, Role, Scene};
use super::table::average_left;
use crate::engine::{Clue, Code, Pattern, Rules};
use crate::english::{capitalised, number_word};
use crate::play::Contrast;
use crate::solver::{Breach, JudgedGuess, Opening, OpeningRule, OpeningVerdict, Outcomes};
use crate::text_style::{Peg, TextStyle};
use crate::tutor::Beat;

/// What a good first guess is like, if this one is.
pub fn first_guess(guess: Code, rules: Rules, style: TextStyle) -> String {
    if rules.duplicates() {
        return format!(
            "First guesses differ only in how they repeat {}s. The coach opens with {}.",
            style.digit_noun(),
            shape(guess)
        );
    }
    format!(
        "All first guesses are equally good. Type any {} different {}s.",
        number_word(rules.length()),
        style.digit_noun()
    )
}

/// The rule for the second guess, whatever the first has earned.
pub(super) fn second_guess(rules: Rules, style: TextStyle) -> String {
    let digit = style.digit_noun();
    let exact = style.one(Peg::Exact);
    match Opening::most_kept(rules) {
        1 => format!(
            "after any peg, keep one {digit} and add untried ones; move the kept {digit} unless you earned {exact}"
        ),
        most => format!(
            "keep one {digit} per peg, {} at most, and add untried ones; move the kept {digit}s, except one if you earned {exact}",
            number_word(most)
        ),
    }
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
pub(super) fn shape(code: Code) -> &'static str {
    match code.copies().filter(|&copies| copies > 1).collect_vec()[..] {
        [] => "no repeat",
        [2] => "one pair",
        [2, 2] => "two pairs",
        [3] => "three alike",
        [4] => "four alike",
        [_] => "five alike",
        _ => "a pair and three alike",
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
                style.count_of_digits(digits)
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
pub fn example(opening: &Opening, guess: Code, style: TextStyle) -> Beat {
    let written = style.code(guess);
    let new = opening.new_digits(guess).collect_vec();
    let beat = match opening.rule {
        OpeningRule::OpenLike(_) => {
            Beat::new(format!("{written} has {}, as the coach's first guess has.", shape(guess)))
        }
        OpeningRule::Keep { .. } => {
            let kept =
                guess.digits().iter().copied().filter(|digit| !new.contains(digit)).collect_vec();
            Beat::new(format!(
                "{written} keeps {}, and the rest is new. A second guess need not fit.",
                style.digits(&kept, "and")
            ))
            .lighting(kept)
        }
        OpeningRule::Fit { .. } => {
            let text = match new[..] {
                [] => format!("{written} fits."),
                [only] => format!("{written} fits, and {} is new.", style.digit(only)),
                _ => format!("{written} fits, and {} are new.", style.digits(&new, "and")),
            };
            Beat::new(text).lighting(new)
        }
    };
    beat.with_draft(guess)
}

/// What a guess does against the rule, to follow its subject: `keeps three digits`.
fn breach(breach: Breach, guess: Code, style: TextStyle) -> String {
    let digit = style.digit_noun();
    match breach {
        Breach::Keeps(count) => format!("keeps {}", style.count_of_digits(count)),
        Breach::LeavesInPlace(count) => {
            format!("leaves {} in place", style.count_of_digits(count))
        }
        Breach::Repeats => format!("repeats a {digit} without need"),
        Breach::NewDigits(count @ ..=1) => format!("has {} new {digit}", number_word(count)),
        Breach::NewDigits(count) => format!("has {} new {digit}s", number_word(count)),
        Breach::DoesNotFit => "does not fit".to_owned(),
        Breach::OtherShape => format!("has {}", shape(guess)),
    }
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

/// Builds a guess by the rule, and shows why it is better than one without.
pub(super) fn worked(contrast: &Contrast, clues: &[Clue], style: TextStyle) -> Vec<Scene> {
    let Contrast { opening, with, without, .. } = contrast;
    let mut scenes = Scene::all(match opening.rule {
        OpeningRule::OpenLike(_) => vec![example(opening, with.guess, style)],
        OpeningRule::Keep { digits, in_place } => {
            keeping(contrast, clues[0], digits, in_place, style)
        }
        OpeningRule::Fit { .. } => {
            let new = opening.untried_digits().collect_vec();
            let text = format!(
                "No row has tried {}. Such a new {} asks a fresh question, while an old one finds its place.",
                style.digits(&new, "or"),
                style.digit_noun()
            );
            vec![Beat::new(text).lighting(new), example(opening, with.guess, style)]
        }
    });
    let groups = format!(
        "{} codes fit. Each bar is an answer that {} could get, and shows how many would then be left.",
        with.codes(),
        style.code(with.guess)
    );
    scenes.push(
        Scene::from(Beat::new(groups)).showing([Column::better("By the rule", with.clone())]),
    );
    let fault = opening
        .breach(without.guess)
        .map_or(String::new(), |fault| breach(fault, without.guess, style));
    let comparison = format!(
        "{} {fault}, and its bars are longer. It leaves {} codes on average, and the rule only {}.",
        style.code(without.guess),
        average_left(without),
        average_left(with)
    );
    scenes.push(Scene::from(Beat::new(comparison)).showing(side_by_side(with, without)));
    scenes
}

/// The three moves that make a second guess: keep, place and fill up.
fn keeping(
    Contrast { opening, with, .. }: &Contrast,
    first: Clue,
    digits: usize,
    in_place: usize,
    style: TextStyle,
) -> Vec<Beat> {
    let new = opening.new_digits(with.guess).collect_vec();
    let placed = Pattern::from_slots(
        with.guess.digits().iter().map(|digit| Some(*digit).filter(|digit| !new.contains(digit))),
    );
    let kept = placed.fills().map(|(_, digit)| digit).collect_vec();
    let pegs = usize::from(first.feedback().correct());
    let keep = format!(
        "{} earned {} peg{}, so keep {}{}, such as {}.",
        capitalised(&style.guesses(&[0], &[first])),
        number_word(pegs),
        if pegs > 1 { "s" } else { "" },
        if pegs > digits { "the most that you may, " } else { "" },
        style.count_of_digits(digits),
        style.digits(&kept, "and")
    );
    let place = match (in_place, digits) {
        (0, 1) => format!(
            "It earned {}, so move that {}",
            style.counted(Peg::Exact, 0),
            style.digit_noun()
        ),
        (0, _) => format!("It earned {}, so move them", style.counted(Peg::Exact, 0)),
        (_, 1) => format!(
            "It earned {}, so leave that {} in its place",
            style.one(Peg::Exact),
            style.digit_noun()
        ),
        (_, _) => {
            format!(
                "It earned {}, so leave one of them in its place, and move the rest",
                style.one(Peg::Exact)
            )
        }
    };
    let fill = format!(
        "Fill up with {}s that you have not tried: {}.",
        style.digit_noun(),
        style.code(with.guess)
    );
    vec![
        Beat::new(keep).about(&[0]).lighting(kept.clone()),
        Beat::new(format!("{place}: {}.", style.pattern(placed)))
            .about(&[0])
            .lighting(kept)
            .with_draft(placed),
        Beat::new(fill).lighting(new).with_draft(with.guess),
    ]
}

fn side_by_side(with: &Outcomes, without: &Outcomes) -> [Column; 2] {
    [Column::better("By the rule", with.clone()), Column::new("Without it", without.clone())]
}

/// The verdict on the answer to an exercise. After a wrong one, it shows a guess by the rule.
pub(super) fn verdict(contrast: &Contrast, judged: &JudgedGuess, style: TextStyle) -> Vec<Scene> {
    let Contrast { opening, with, without, cost } = contrast;
    let guess = style.code(judged.guess());
    let said = |role, text: String| Scene::new(role, Beat::new(text).with_draft(judged.guess()));
    let Some(fault) = opening.breach(judged.guess()) else {
        return vec![
            said(Role::Right, format!("Right: {guess} follows the rule."))
                .showing(side_by_side(&judged.own, without)),
        ];
    };
    let fault = breach(fault, judged.guess(), style);
    if contrast.accepts(judged) {
        let text = format!(
            "Right: {guess} breaks the rule, as it {fault}, but the coach finds it as good."
        );
        return vec![said(Role::Right, text).showing(side_by_side(with, &judged.own))];
    }
    let more = judged.cost.rounded().beyond(cost.rounded()).guesses();
    vec![
        said(
            Role::Wrong,
            format!(
                "Not {guess}: it {fault}, and costs about {more:.2} guesses more than the rule."
            ),
        ),
        Beat::new(rule(opening.rule, style)).into(),
        Scene::from(example(opening, with.guess, style)).showing(side_by_side(with, &judged.own)),
    ]
}
