//! The sentences of a review. None but [`better`] names the better guess, so that a page can keep
//! it back until the player has had the chance to find it.

mod text;

use std::cmp::Ordering;

use itertools::Itertools;

pub use self::text::{entry, text};
use super::hint::changes;
use super::scene::Column;
use super::{opening, would_earn};
use crate::engine::Clue;
use crate::english::{capitalised, counted, listed, number_word};
use crate::play::{JudgedGame, Review};
use crate::solver::{Cause, GuessCost, JudgedGuess, Merit, Outcomes};
use crate::text_style::{Peg, TextStyle};

/// Finding a code that fits is worth praise if no more than this many do.
const RARE: usize = 50;

/// The game as a sum: best play, the player's choices, and luck. Its parts add up as they are shown.
pub fn summary(review: &Review) -> String {
    let Some(breakdown) = review.breakdown() else {
        return "These costs are estimates, and the exact ones are on their way.".to_owned();
    };
    let best_play = breakdown.best_play.rounded();
    let rating = breakdown.rating().rounded();
    let until = if review.judged_game.help.after.is_some() { " before the help" } else { "" };
    let choices = if rating == best_play {
        format!("your choices{until} cost nothing more")
    } else {
        let more = rating.guesses() - best_play.guesses();
        format!("your choices{until} cost {more:.2} more, which makes {rating}")
    };
    let play = format!("The coach needs {best_play} guesses on average, and {choices}.");
    let (Some(taken), Some(luck)) = (breakdown.guesses_taken, breakdown.luck()) else {
        return play;
    };
    let luck = match luck {
        0.05.. => format!("so bad luck added {luck:.1}"),
        ..-0.05 => format!("so good luck saved you {:.1}", -luck),
        _ => "with no luck either way".to_owned(),
    };
    format!("{play} You took {taken}, {luck}.")
}

/// A row's verdict in a few characters: what it cost, or praise if it cost nothing.
pub fn mark(judged: &JudgedGuess) -> String {
    let cost = judged.cost.rounded().guesses();
    match judged.merit() {
        Merit::Hinted => "hint".to_owned(),
        Merit::Best => "best".to_owned(),
        Merit::Good => "good".to_owned(),
        Merit::Costly => format!("{cost:.2}"),
        Merit::Weak => format!("{cost:.2} ?"),
    }
}

pub fn verdict(judged: &JudgedGuess) -> String {
    match judged.merit() {
        Merit::Hinted => "A hint typed it, so it is not judged.".to_owned(),
        Merit::Best if judged.is_equal_opening => "All first guesses are equally good.".to_owned(),
        Merit::Best => "Best: no guess does better on average.".to_owned(),
        Merit::Good => "Good: about as strong as the coach's.".to_owned(),
        Merit::Costly => {
            let word = if judged.cost.is_notable() { "Costly" } else { "Good" };
            format!("{word}: it cost {}.", cost(judged))
        }
        Merit::Weak if judged.is_last_attempt => "Weak: it gave up the last chance.".to_owned(),
        Merit::Weak => format!("Weak: it cost {}.", cost(judged)),
    }
}

/// `0.4 guesses`. An estimate says that it is one.
pub fn cost(judged: &JudgedGuess) -> String {
    let about = if judged.is_exact { "" } else { "about " };
    match judged.cost.rounded() {
        GuessCost::NONE => format!("{about}nothing"),
        GuessCost::WHOLE => format!("{about}a whole guess"),
        cost => format!("{about}{:.2} guesses", cost.guesses()),
    }
}

/// What there is to say of a row besides its verdict: its cause, or praise.
pub fn remark(judged_game: &JudgedGame, row: usize, style: TextStyle) -> Option<String> {
    let judged = &judged_game.guesses[row];
    let clues = &judged_game.situation.clues;
    match cause_of(judged, &clues[..row], style) {
        Some(cause) if clues[row].is_win() => Some(format!("It won, but that was luck. {cause}")),
        Some(cause) => Some(cause),
        None if judged.opening.is_some() => None,
        None if judged.flaw.is_some() => Some("No simple habit explains the cost.".to_owned()),
        None if judged.is_hinted => None,
        None => praise(judged, row),
    }
}

pub fn cause_of(judged: &JudgedGuess, clues: &[Clue], style: TextStyle) -> Option<String> {
    Some(cause(judged.cause()?, judged, clues, style))
}

fn cause(cause: &Cause, judged: &JudgedGuess, clues: &[Clue], style: TextStyle) -> String {
    let guess = style.code(judged.guess());
    let own = &judged.own;
    let codes = own.codes();
    let fitted = match codes {
        1 => "One code fitted".to_owned(),
        _ => format!("{} codes fitted", capitalised(&number_word(codes))),
    };
    let none_has = if codes == 1 { "it does not have" } else { "none has" };
    match cause {
        Cause::ToldNothing => format!(
            "{fitted}, and {guess} earns {} from {}, so you knew its answer before you \
             played it.",
            style.row(own.worst().pegs),
            if codes == 2 { "both" } else { "every one" }
        ),
        Cause::MissedWin => {
            let broken =
                own.guess.broken_clues(clues).next().map(|row| breaks(judged, row, clues, style));
            let occasion = if judged.is_last_attempt { " on your last attempt" } else { "" };
            format!(
                "{fitted}{occasion}, but {guess} could not win: {}.",
                broken.unwrap_or_default()
            )
        }
        Cause::DeadDigit(digits) => {
            let named = digits.iter().unique().map(|&digit| style.with_article(digit));
            let wasted = number_word(digits.len());
            format!(
                "{fitted}, and {none_has} {}, so {wasted} of your {}s could tell you nothing.",
                listed(named, "or"),
                style.digit_noun()
            )
        }
        Cause::DeadPlace(places) => {
            let named = listed(places.iter().map(|&(slot, digit)| style.placed(slot, digit)), "or");
            let those = if places.len() == 1 { "that place" } else { "those places" };
            format!(
                "{fitted}, and {none_has} {named}, so {those} could not earn {}.",
                style.one(Peg::Exact)
            )
        }
        &Cause::BrokeClue(row) => {
            format!("{guess} could not be the secret: {}.", breaks(judged, row, clues, style))
        }
        &Cause::KeptTooMuch(kept) => format!(
            "{guess} keeps {} {}s of your first guess, so it mostly asks the same question again.",
            number_word(kept.into()),
            style.digit_noun()
        ),
        Cause::Lumped => lumped(own, style),
        Cause::FewAnswers => format!(
            "{fitted}, and {guess} gets only {} different answers from them.",
            number_word(own.parts.len())
        ),
    }
}

fn breaks(judged: &JudgedGuess, row: usize, clues: &[Clue], style: TextStyle) -> String {
    let clue = clues[row];
    format!(
        "guess {}, {}, {}",
        row + 1,
        style.code(clue.guess()),
        would_earn(judged.guess().score(clue.guess()), clue, style)
    )
}

fn lumped(own: &Outcomes, style: TextStyle) -> String {
    let worst = own.worst();
    let mut named = worst.named.iter().map(|&code| style.code(code)).collect_vec();
    if worst.count > named.len() {
        named.truncate(2);
        named.push(format!("{} others", worst.count - 2));
    }
    format!(
        "{} can't tell {} apart: it earns {} from {} of the {} codes that fitted.",
        style.code(own.guess),
        listed(named, "and"),
        style.row(worst.pegs),
        worst.count,
        own.codes()
    )
}

/// What the opening's rule has to do with the guess, or else what would avoid its cause.
pub fn habit(judged: &JudgedGuess, style: TextStyle) -> Option<String> {
    if let Some(verdict) = judged.opening {
        return Some(opening::in_review(verdict, judged.guess(), style));
    }
    let digit = style.digit_noun();
    let habit = match judged.cause()? {
        Cause::ToldNothing => "play only a guess whose answer you can't foretell".to_owned(),
        Cause::MissedWin => {
            "at the end, check your guess against every row, and play one that fits".to_owned()
        }
        Cause::DeadDigit(_) => {
            format!("cross out the {digit}s that the clues rule out, and do not play them again")
        }
        Cause::DeadPlace(_) => format!("put each {digit} in a place where it can still be"),
        Cause::BrokeClue(_) => {
            "before you play a guess, check that each row would earn its own pegs from it"
                .to_owned()
        }
        // The habit would be the rule for the second guess, which does not help here.
        Cause::KeptTooMuch(_) => return None,
        Cause::Lumped => format!(
            "think of a few codes that fit. If most give your guess the same pegs, test the \
             {digit}s and places in which they differ"
        ),
        Cause::FewAnswers => {
            "of two guesses, play the one that can get more different answers".to_owned()
        }
    };
    Some(format!("Habit: {habit}."))
}

fn praise(judged: &JudgedGuess, earlier_rows: usize) -> Option<String> {
    let own = &judged.own;
    match (own.codes(), own.could_win()) {
        (1, _) => Some("Well found: it was the only code that fitted every clue.".to_owned()),
        (codes @ 3.., true) if own.worst().count == 1 => {
            Some(format!("It could win, and it tells all {} codes apart.", number_word(codes)))
        }
        _ if earlier_rows < 2 => None,
        (codes @ ..=RARE, true) => {
            Some(format!("Well found: only {} codes fitted every clue.", number_word(codes)))
        }
        (codes, false) => Some(format!(
            "It could not win, but it leaves at most {} of the {codes} codes.",
            own.worst().count
        )),
        (_, true) => None,
    }
}

/// The better guess, with its edits if they are few, and why it is better.
pub fn better(judged: &JudgedGuess, style: TextStyle) -> Option<String> {
    let outcomes = judged.better()?;
    let better = outcomes.guess;
    let is_near = better.digits().len() - usize::from(better.score(judged.guess()).exact()) <= 2;
    let guess = if is_near {
        format!(
            "{}, which gives {}",
            changes(judged.guess().into(), better, style),
            style.code(better)
        )
    } else {
        style.code(better)
    };
    Some(format!("Better: {guess}. {}", advantage(outcomes, judged)))
}

/// The plainest way in which a `better` guess beats the player's own.
pub(super) fn advantage(
    better: &Outcomes,
    JudgedGuess { own, is_last_attempt, .. }: &JudgedGuess,
) -> String {
    let [worst, own_worst] = [better, own].map(|guess| guess.worst().count);
    let [answers, own_answers] = [better, own].map(|guess| guess.parts.len());
    if worst < own_worst && !is_last_attempt {
        format!("It leaves at most {}, and yours could leave {own_worst}.", counted(worst, "code"))
    } else if better.could_win() && !own.could_win() {
        "It could have won at once, and yours could not.".to_owned()
    } else if answers > own_answers {
        format!("It can get {answers} different answers, and yours only {own_answers}.")
    } else {
        "On average, the codes that it leaves take fewer guesses to tell apart.".to_owned()
    }
}

/// How a judged guess splits the codes, with its cost.
pub fn column(label: &'static str, judged: &JudgedGuess) -> Column {
    let about = if judged.is_exact { "" } else { "~" };
    let cost = format!("{about}{:.2}", judged.cost.rounded().guesses());
    Column { cost: Some(cost), ..Column::new(label, judged.own.clone()) }
}

/// How many codes fitted after a guess, as the board counts them.
pub fn codes_left(judged: &JudgedGuess, clue: Clue) -> usize {
    judged.own.count_of(clue.feedback())
}

/// The coach's guesses against the same secret. It is indented, so that a reader of lists of clues
/// passes over it.
pub fn coachs_game(clues: &[Clue], style: TextStyle) -> String {
    let line = |clue: &Clue| {
        format!("    {} earns {}.", style.code(clue.guess()), style.row(clue.feedback()))
    };
    [coachs_result(clues)].into_iter().chain(clues.iter().map(line)).join("\n")
}

pub fn coachs_result(clues: &[Clue]) -> String {
    let outcome =
        if clues.last().is_some_and(|clue| clue.is_win()) { "finds" } else { "does not find" };
    format!(
        "Without seeing it, the coach {outcome} this secret in {}.",
        counted(clues.len(), "guess")
    )
}

/// How a second try does against the guess that it `replaces`.
pub fn retry(new: &JudgedGuess, replaces: &JudgedGuess, style: TextStyle) -> String {
    let word = match new.cost.rounded().cmp(&replaces.cost.rounded()) {
        Ordering::Less => "Stronger",
        Ordering::Equal if new.flaw.is_some() => "No better",
        Ordering::Equal => "As strong",
        Ordering::Greater => "Weaker",
    };
    format!(
        "{word}: {} costs {}, and your {} cost {}.",
        style.code(new.guess()),
        cost(new),
        style.code(replaces.guess()),
        cost(replaces)
    )
}
