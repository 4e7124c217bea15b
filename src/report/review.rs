//! The sentences of a review. None but [`better`] names the better guess, so that a page can keep
//! it back until the player has had the chance to find it.

use std::cmp::Ordering;

use itertools::Itertools;

use super::hint::changes;
use super::{table, would_earn};
use crate::engine::Clue;
use crate::english::{ORDINALS, capitalised, counted, listed, spelt};
use crate::peg_style::{Peg, PegStyle};
use crate::play::Review;
use crate::solver::{Cause, JudgedGuess, Outcomes, Par, Waste, costliest};

/// A win with this many codes left was luck.
const LONG_SHOT: usize = 8;
/// Finding a code that fits is worth praise if no more than this many do.
const RARE: usize = 50;

pub fn par(par: Par) -> String {
    match par {
        Par::Found(guesses) => {
            format!("Par is {guesses}: the computer takes that many guesses for this secret.")
        }
        Par::OutOfAttempts => {
            "There is no par: the computer runs out of attempts on this secret.".to_owned()
        }
    }
}

/// The game in a few sentences: skill, par, the guess that cost most, and luck if it decided.
pub fn summary(review: &Review) -> Vec<String> {
    let guesses = review.guesses();
    let mut sentences = Vec::new();
    if guesses.is_empty() {
        return sentences;
    }
    let about = if review.is_settled() { "" } else { "about " };
    sentences.push(match (review.skill(), review.helped_from) {
        (Some(skill), None) => {
            format!("Skill {about}{skill}%: the share of your choices that was not wasted.")
        }
        (Some(skill), Some(_)) => {
            format!("Skill {about}{skill}%, from the choices before your first help.")
        }
        (None, None) => "Skill has no figure: no guess involved a choice.".to_owned(),
        (None, Some(_)) => {
            "Skill has no figure: you had help before your first real choice.".to_owned()
        }
    });
    sentences.extend(review.par.map(par));
    sentences.extend(luck(guesses, &review.situation.clues));
    let Some(index) = costliest(guesses) else {
        sentences.push("No guess cost as much as a quarter of a guess.".to_owned());
        return sentences;
    };
    let worst = &guesses[index];
    sentences.push(match guesses.iter().filter(|guess| guess.lapse.is_some()).count() {
        1 => format!("Guess {}, {}, is the one to learn from.", index + 1, worst.guess()),
        count => format!(
            "Of {} weak guesses, guess {}, {}, cost most.",
            spelt(count),
            index + 1,
            worst.guess()
        ),
    });
    sentences.extend(worst.cause().map(habit));
    sentences
}

fn luck(guesses: &[JudgedGuess], clues: &[Clue]) -> Option<String> {
    let last = guesses.last()?;
    let codes = last.own.codes();
    if clues.last()?.is_win() {
        let was_luck = codes >= LONG_SHOT || (last.is_last_attempt && codes > 1);
        return was_luck.then(|| {
            format!("Luck decided it: {codes} codes still fitted when you hit the secret.")
        });
    }
    let was_luck = last.is_last_attempt && costliest(guesses).is_none();
    was_luck
        .then(|| format!("Luck decided it: your last guess was one of {codes} codes that fitted."))
}

/// It says "best" only of what is proven.
pub fn verdict(judged: &JudgedGuess) -> String {
    let word = match judged.cost {
        Waste::NONE if judged.is_exact => return "Best: no guess does better".to_owned(),
        Waste::NONE => return "Good: about as strong as the coach's".to_owned(),
        _ if judged.is_last_attempt => return "Mistake: it gave up the last chance".to_owned(),
        _ if judged.lapse.is_none() => "Good",
        cost if cost.rounded() < Waste::HALF => "Inaccurate",
        _ => "Mistake",
    };
    format!("{word}: it cost {}", cost(judged))
}

/// `0.4 guesses`. An estimate says that it is one.
pub fn cost(judged: &JudgedGuess) -> String {
    let about = if judged.is_exact { "" } else { "about " };
    match judged.cost {
        Waste::NONE => format!("{about}nothing"),
        Waste::WHOLE => format!("{about}a whole guess"),
        cost => format!("{about}{:.2} guesses", cost.rounded().guesses().max(0.01)),
    }
}

/// What there is to say of a guess that came after these `clues`: its cause and a habit, or praise.
pub fn remarks(judged: &JudgedGuess, clues: &[Clue], style: PegStyle) -> Vec<String> {
    match (&judged.lapse, judged.cause()) {
        (_, Some(found)) => vec![cause(found, judged, clues, style), habit(found)],
        (Some(_), None) => vec![
            "No simple habit explains the cost. The table shows what each answer would leave."
                .to_owned(),
        ],
        (None, _) if judged.is_equal_opening => vec!["All openings are equally good.".to_owned()],
        (None, _) => vec![praise(judged, clues.len())],
    }
}

pub fn cause_of(judged: &JudgedGuess, clues: &[Clue], style: PegStyle) -> Option<String> {
    Some(cause(judged.cause()?, judged, clues, style))
}

fn cause(cause: &Cause, judged: &JudgedGuess, clues: &[Clue], style: PegStyle) -> String {
    let guess = judged.guess();
    let own = &judged.own;
    let codes = own.codes();
    let fitted = match codes {
        1 => "One code fitted".to_owned(),
        _ => format!("{} codes fitted", capitalised(&spelt(codes))),
    };
    let none_has = if codes == 1 { "it does not have" } else { "none has" };
    match cause {
        Cause::ToldNothing => format!(
            "{fitted}, and {guess} earns {} from every one, so you knew its answer before you \
             played it.",
            style.row(own.worst().pegs)
        ),
        Cause::MissedWin => {
            let broken =
                guess.broken_clues(clues).next().map(|row| breaks(judged, row, clues, style));
            let occasion = if judged.is_last_attempt { " on your last attempt" } else { "" };
            format!(
                "{fitted}{occasion}, but {guess} could not win: {}.",
                broken.unwrap_or_default()
            )
        }
        Cause::DeadDigit(digits) => {
            let named = digits
                .iter()
                .unique()
                .map(|&digit| format!("{} {digit}", if digit == 8 { "an" } else { "a" }));
            let slots = spelt(digits.len());
            format!(
                "{fitted}, and {none_has} {}, so {slots} of your slots could tell you nothing.",
                listed(named, "or")
            )
        }
        Cause::DeadPlace(places) => {
            let named = listed(
                places.iter().map(|&(slot, digit)| format!("{digit} {}", ORDINALS[slot])),
                "or",
            );
            let slots = if places.len() == 1 { "that slot" } else { "those slots" };
            format!(
                "{fitted}, and {none_has} {named}, so {slots} could not earn {}.",
                style.one(Peg::Exact)
            )
        }
        &Cause::BrokeClue(row) => {
            format!("{guess} could not be the secret: {}.", breaks(judged, row, clues, style))
        }
        &Cause::KeptTooMuch(kept) => format!(
            "{guess} keeps {} digits of your first guess, so it mostly asks the same question \
             again.",
            spelt(kept.into())
        ),
        Cause::Lumped => lumped(own, style),
        Cause::FewAnswers => format!(
            "{fitted}, and {guess} gets only {} different answers from them.",
            spelt(own.parts.len())
        ),
    }
}

fn breaks(judged: &JudgedGuess, row: usize, clues: &[Clue], style: PegStyle) -> String {
    let clue = clues[row];
    format!(
        "guess {}, {}, {}",
        row + 1,
        clue.guess(),
        would_earn(judged.guess().score(clue.guess()), clue, style)
    )
}

fn lumped(own: &Outcomes, style: PegStyle) -> String {
    let worst = own.worst();
    let mut named = worst.named.iter().map(ToString::to_string).collect_vec();
    if worst.count > named.len() {
        named.truncate(2);
        named.push(format!("{} others", worst.count - 2));
    }
    format!(
        "{} can't tell {} apart: it earns {} from {} of the {} codes that fitted.",
        own.guess,
        listed(named, "and"),
        style.row(worst.pegs),
        worst.count,
        own.codes()
    )
}

fn habit(cause: &Cause) -> String {
    let habit = match cause {
        Cause::ToldNothing => "play only a guess whose answer you can't foretell",
        Cause::MissedWin => {
            "at the end, check your guess against every row, and play one that fits"
        }
        Cause::DeadDigit(_) => {
            "cross out the digits that the rows rule out, and spend no slot on them"
        }
        Cause::DeadPlace(_) => "put each digit in a place where it can still be",
        Cause::BrokeClue(_) => {
            "before you play a guess, check that each row would earn its own pegs from it"
        }
        Cause::KeptTooMuch(_) => {
            "keep at most two digits of your first guess, and bring in new ones"
        }
        Cause::Lumped => {
            "before you play, ask which pegs you most likely get. If they would leave many codes, \
             change a digit"
        }
        Cause::FewAnswers => "of two guesses, play the one that can get more different answers",
    };
    format!("Habit: {habit}.")
}

fn praise(judged: &JudgedGuess, earlier_rows: usize) -> String {
    let own = &judged.own;
    let codes = own.codes();
    if codes == 1 {
        return "Well found: it was the only code that fitted every clue.".to_owned();
    }
    if own.could_win() && codes > 2 && own.worst().count == 1 {
        return format!(
            "Well chosen: it could win, and it tells all {} codes apart.",
            spelt(codes)
        );
    }
    if own.could_win() && earlier_rows >= 2 && codes <= RARE {
        return format!("Well found: only {codes} codes fitted every clue, and it is one of them.");
    }
    let figures = format!(
        "{} fitted, and its worst answer leaves {}.",
        counted(codes, "code"),
        own.worst().count
    );
    if !own.could_win() && judged.cost == Waste::NONE && earlier_rows >= 2 {
        return format!("A sharp probe, though it could not win: {figures}");
    }
    figures
}

/// The better guess with its edits, and the coach's beside it.
pub fn better(judged: &JudgedGuess) -> Option<String> {
    let better = judged.lapse.as_ref()?.better.guess;
    let coach = if judged.is_exact { "the coach's best" } else { "the coach's guess" };
    let is_near = better.digits().len() - usize::from(better.score(judged.guess()).exact()) <= 2;
    let edits = changes(judged.guess().into(), better);
    Some(match (better == judged.coach, is_near) {
        (true, true) => format!("Better: {edits}. That gives {better}, {coach}."),
        (true, false) => format!("Better: {better}, {coach}."),
        (false, _) => format!("Better: {edits}. That gives {better}; {coach} is {}.", judged.coach),
    })
}

/// How a second try does against the guess that it `replaces`.
pub fn retry(new: &JudgedGuess, replaces: &JudgedGuess) -> String {
    let word = match new.cost.cmp(&replaces.cost) {
        Ordering::Less => "Stronger",
        Ordering::Equal => "As strong",
        Ordering::Greater => "Weaker",
    };
    format!(
        "{word}: {} costs {}, and your {} cost {}.",
        new.guess(),
        cost(new),
        replaces.guess(),
        cost(replaces)
    )
}

/// One guess for a reader who has no pages to turn: all of it, and the better guess too.
pub fn entry(review: &Review, index: usize, style: PegStyle) -> String {
    let judged = &review.guesses()[index];
    let mut sentences = vec![format!("{}.", verdict(judged))];
    sentences.extend(remarks(judged, &review.situation.clues[..index], style));
    sentences.extend(better(judged));
    sentences.join(" ")
}

/// The whole review, as a text of at most `width` columns in its tables.
pub fn text(review: &Review, style: PegStyle, width: usize) -> String {
    let mut paragraphs = Vec::new();
    for index in review.pages() {
        let judged = &review.guesses()[index];
        paragraphs.push(format!(
            "Guess {}, {}. {}",
            index + 1,
            judged.guess(),
            entry(review, index, style)
        ));
        if let Some(lapse) = &judged.lapse
            && (style != PegStyle::Words || lapse.cause.is_none())
        {
            paragraphs.push(table::outcomes(
                &[("yours", &judged.own), ("better", &lapse.better)],
                style,
                width,
            ));
        }
    }
    paragraphs.push(summary(review).join("\n"));
    paragraphs.join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;
    use crate::engine::testing::{code, rules};
    use crate::play::finish_tasks;
    use crate::solver::Situation;

    fn reviewed(rules: Rules, secret: &str, guesses: &str) -> String {
        let clue = |guess| Clue::new(code(guess), code(secret).score(code(guess)));
        let situation =
            Situation { rules, is_hard: false, clues: guesses.split(' ').map(clue).collect() };
        let mut review = Review::new(situation, Some(code(secret)), None).unwrap();
        finish_tasks(&mut review, Review::task);
        text(&review, PegStyle::Shapes, 60)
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
