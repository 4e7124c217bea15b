//! Puts steps into a teacher's sentences.

mod cases;
mod counting;
mod facts;
mod group;
mod placing;
mod supposition;
#[cfg(test)]
mod tests;
mod walk;

use itertools::Itertools;

pub use self::facts::in_words;
use self::facts::{Clause, clauses, joined};
use super::step::{Argument, Step};
use super::{Beat, Fact, Facts};
use crate::engine::{Clue, Rules};
use crate::english::capitalised;
use crate::text_style::TextStyle;

/// What the sentences are about, and how they write pegs and pieces.
#[derive(Clone, Copy)]
struct Wording<'a> {
    rules: Rules,
    clues: &'a [Clue],
    style: TextStyle,
}

/// A direct step, in the parts that its sentences are made of.
#[derive(Default)]
struct Parts {
    /// What the clues or the notes say: "5297 earned three pegs".
    lead: String,
    /// Whether the lead ends in a digit, which a comma must set off from a digit after it.
    ends_in_a_digit: bool,
    /// The lead as a contradiction: "5297 can't have earned three pegs".
    denial: String,
    /// The given facts that are still to be said, one by one.
    given: Facts,
    /// Clauses that each stand for several given facts: "there is room for only one 3".
    summed_up: Vec<Clause>,
    /// A sentence between the premises and the conclusion, if the reader needs one.
    bridge: Option<String>,
    /// The wording of the conclusion. If `None`, the facts found are listed one by one.
    conclusion: Option<String>,
}

impl Parts {
    fn earned(guesses: &str, pegs: &str, given: Facts) -> Self {
        let lead = format!("{guesses} earned {pegs}");
        let denial = format!("{guesses} can't have earned {pegs}");
        Self { lead, denial, given, ..Self::default() }
    }

    fn contradiction(&self, given: &[Clause]) -> String {
        if given.is_empty() {
            format!("But then {}.", self.denial)
        } else {
            format!("But then {}, as {}.", self.denial, joined(given))
        }
    }
}

impl Step {
    /// The argument a sentence at a time, for a player who can see these `clues`. The `style`
    /// changes only the words.
    pub fn beats(&self, rules: Rules, clues: &[Clue], style: TextStyle) -> Vec<Beat> {
        self.worded(Wording { rules, clues, style })
    }

    /// The whole argument as a paragraph.
    pub fn text(&self, rules: Rules, clues: &[Clue], style: TextStyle) -> String {
        Beat::joined(&self.beats(rules, clues, style))
    }

    fn worded(&self, wording: Wording) -> Vec<Beat> {
        match &self.argument {
            Argument::Suppose(supposed, chain) => self.as_supposition(*supposed, chain, wording),
            Argument::Cases(stages) => cases::beats(self, stages, wording),
            Argument::Search => vec![self.concluding(self.as_search(wording.style))],
            Argument::SpeltOut { groundwork, main } => {
                let groundwork = groundwork.iter().flat_map(|step| step.worded(wording));
                groundwork.chain(main.in_full(wording)).collect()
            }
            _ => self.as_sentences(&self.parts(wording, false), wording),
        }
    }

    /// The beat in which the step's findings appear on the board.
    fn concluding(&self, text: String) -> Beat {
        Beat::new(text).about(&self.clues).finding(self.finds)
    }

    /// `facts` in the order that their digits have in the step's guess, if it has just one.
    pub fn in_order(&self, facts: Facts, clues: &[Clue]) -> Vec<Fact> {
        let guessed = match self.clues[..] {
            [index] => clues[index].guess().digits().to_vec(),
            _ => Vec::new(),
        };
        let order = |fact: &Fact| {
            let place = guessed.iter().position(|&digit| digit == fact.digit);
            (fact.slot.is_some(), place.unwrap_or(usize::MAX), fact.slot, fact.digit)
        };
        facts.iter().sorted_by_key(order).collect()
    }

    /// A link is a step inside a supposition, where it is said in fewer words.
    fn parts(&self, wording: Wording, is_link: bool) -> Parts {
        match self.argument {
            Argument::Count(ref balance) => counting::parts(self, balance, wording, is_link),
            Argument::OnlyExact => placing::only_exact(self, wording, is_link),
            Argument::NoSwap => placing::no_swap(self, wording, is_link),
            Argument::OnePlace(digit) => placing::one_place(self, digit, wording.style, is_link),
            Argument::OneDigit(slot) => placing::one_digit(slot, wording.style),
            Argument::Group(ref group) => group.parts(self, wording),
            Argument::Suppose(..)
            | Argument::Cases(_)
            | Argument::Search
            | Argument::SpeltOut { .. } => Parts::default(),
        }
    }

    /// The clauses for the given facts, leaving out those in `unsaid`.
    fn premises(&self, parts: &Parts, unsaid: Facts, wording: Wording) -> Vec<Clause> {
        let mut premises =
            clauses(&self.in_order(parts.given - unsaid, wording.clues), wording.style);
        premises.extend(parts.summed_up.iter().cloned());
        premises
    }

    fn conclusion(&self, parts: &Parts, wording: Wording) -> String {
        match &parts.conclusion {
            Some(conclusion) => conclusion.clone(),
            None => joined(&clauses(&self.in_order(self.finds, wording.clues), wording.style)),
        }
    }

    fn as_sentences(&self, parts: &Parts, wording: Wording) -> Vec<Beat> {
        let lead = capitalised(&parts.lead);
        let given = self.premises(parts, Facts::default(), wording);
        let finds = self.conclusion(parts, wording);
        let premise = |text: String| Beat::new(text).about(&self.clues);
        let mut beats = match (&given[..], &parts.bridge) {
            ([], None) => return vec![self.concluding(format!("{lead}, so {finds}."))],
            ([given], None) => {
                return vec![self.concluding(format!("{lead}, and {}, so {finds}.", given.text))];
            }
            ([], Some(_)) => vec![premise(format!("{lead}."))],
            ([given], Some(_)) => vec![premise(format!("{lead}, and {}.", given.text))],
            _ => vec![
                premise(format!("{lead}.")),
                premise(format!("You know that {}.", joined(&given))).citing(self.given),
            ],
        };
        beats.push(self.concluding(match &parts.bridge {
            Some(bridge) => format!("{}, so {finds}.", capitalised(bridge)),
            None => format!("So {finds}."),
        }));
        beats
    }

    fn as_search(&self, style: TextStyle) -> String {
        let together = if self.clues.len() > 1 { " together" } else { "" };
        let guesses = style.numbered(&self.clues) + together;
        let Ok(fact) = self.finds.iter().exactly_one() else {
            return format!(
                "Trying every code that fits {guesses} shows that {}.",
                in_words(self.finds, style)
            );
        };
        let feature = match fact.slot {
            Some(slot) => style.placed(slot, fact.digit),
            None => style.with_article(fact.digit),
        };
        format!(
            "No code {} {feature} fits {guesses}, so {}.",
            if fact.holds { "without" } else { "with" },
            in_words(self.finds, style)
        )
    }
}
