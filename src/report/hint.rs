use crate::engine::{Clue, Rules};
use crate::english::{ORDINALS, counted, listed};
use crate::peg_style::PegStyle;
use crate::solver::{Advice, Chance};
use crate::tutor::{Deduction, in_words};

/// Where to look, which gives nothing away yet.
pub fn pointer(deduction: &Deduction) -> String {
    let rows = deduction.clues();
    let place = match rows.len() {
        0 => "your notes".to_owned(),
        1 => format!("guess {}", rows[0] + 1),
        _ => format!("guesses {}", listed(rows.iter().map(|row| row + 1), "and")),
    };
    match deduction {
        Deduction::WrongNote(note, _) => {
            format!("Your note that {} is wrong. Look at {place}.", in_words((*note).into()))
        }
        Deduction::HastyNote(note, _) => {
            format!("Your note that {} is not proven yet.", in_words((*note).into()))
        }
        Deduction::Step(step) => match step.supposed() {
            Some(supposed) => format!(
                "What would go wrong in {place} if you suppose that {}?",
                in_words(supposed.into())
            ),
            None if rows.is_empty() => "Something follows from your notes alone.".to_owned(),
            None if rows.len() == 1 => format!("Look at {place}: something follows from it."),
            None => format!("Look at {place} together: something follows from them."),
        },
        Deduction::Complete => "Nothing more follows from the clues.".to_owned(),
    }
}

pub fn argument(deduction: &Deduction, rules: Rules, clues: &[Clue], style: PegStyle) -> String {
    match deduction {
        Deduction::HastyNote(note, code) => {
            format!(
                "{code} fits every clue too, so you can't tell yet that {}.",
                in_words((*note).into())
            )
        }
        _ => deduction
            .steps()
            .iter()
            .map(|step| step.text(rules, clues, style))
            .collect::<Vec<_>>()
            .join(" "),
    }
}

/// The guess to play, and why.
pub fn advice(advice: &Advice) -> String {
    let guess = advice.guess();
    let opening = if advice.is_proven() { "The best guess is" } else { "Try" };
    let kind = if advice.could_win() {
        "It could win."
    } else {
        "It is a probe: it can't win, but it tells more."
    };
    let codes = advice.codes_left();
    let about = if advice.is_proven() { "" } else { "about " };
    let outlook = match advice.chance {
        Some(Chance { wins, attempts }) if wins < codes => {
            let share = (100 * wins + codes / 2) / codes;
            format!(
                "With {} left, your chance is {about}{wins} in {codes} ({}%).",
                counted(attempts, "attempt"),
                share.min(99)
            )
        }
        Some(Chance { attempts: ..=3, .. }) => "With it you are sure to win in time.".to_owned(),
        _ => kind.to_owned(),
    };
    match codes {
        1 => format!("Only {guess} fits every clue."),
        _ => format!("{opening} {guess}: {}. {outlook}", purpose(advice)),
    }
}

/// What the guess is for: `it tries 8 and 9, and settles where 5 goes`.
pub fn purpose(advice: &Advice) -> String {
    let purpose = &advice.purpose;
    if advice.codes_left() == 1 {
        return "it is the only code left".to_owned();
    }
    if purpose.finds_the_code {
        return "whatever pegs it earns, you will know the code".to_owned();
    }
    let about = |digits: &[u8], one: &dyn Fn(String) -> String, many: &dyn Fn(String) -> String| {
        match digits {
            [] => None,
            [digit] => Some(one(digit.to_string())),
            _ => Some(many(listed(digits, "and"))),
        }
    };
    let tests = listed(
        purpose.tests.iter().map(|&(digit, slot)| format!("{digit} is {}", ORDINALS[slot])),
        "or",
    );
    let aims = [
        (!purpose.tries.is_empty()).then(|| format!("tries {}", listed(&purpose.tries, "and"))),
        about(
            &purpose.settles_whether,
            &|digit| format!("settles whether {digit} is in"),
            &|digits| format!("settles which of {digits} are in"),
        ),
        about(&purpose.settles_where, &|digit| format!("settles where {digit} goes"), &|digits| {
            format!("settles where {digits} go")
        }),
        (!tests.is_empty()).then(|| format!("tests whether {tests}")),
    ];
    match &aims.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => "it counts the copies of its digits".to_owned(),
        [aim] => format!("it {aim}"),
        [most @ .., last] => format!("it {}, and {last}", most.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{clues, rules};
    use crate::solver::advise;

    #[test]
    fn advice_says_what_the_guess_is_for() {
        let said = |text| advice(&advise(rules(3, 10, false), &clues(text)).unwrap());
        assert!(said("").contains("012: it tries 0, 1 and 2."));
        assert!(said("012=0,3").contains("120: whatever pegs it earns, you will know the code."));
        assert!(said("012=0,3 120=0,3").starts_with("Only 201 fits every clue."));
    }
}
