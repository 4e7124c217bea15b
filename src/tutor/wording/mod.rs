//! Puts steps into a teacher's sentences.

mod counting;
mod facts;
mod placing;

use itertools::Itertools;

pub use self::facts::in_words;
use self::facts::{clauses, joined};
use super::step::{Argument, Step};
use super::{Fact, Facts};
use crate::engine::{Clue, Rules};
use crate::english::{ORDINALS, capitalised, listed};

/// A direct step, in the parts that its sentences are made of.
#[derive(Default)]
struct Parts {
    /// What the clues or the notes say: "5297 earned three pegs".
    lead: String,
    /// The same, where it is what breaks: "5297 can't have earned three pegs".
    denial: String,
    /// The given facts that those do not state, and then any clauses that sum some up.
    given: Facts,
    summed_up: Vec<String>,
    /// What leads from there to the finds, if that needs saying.
    bridge: Option<String>,
    /// The finds, if there is a better way to say them than one by one.
    conclusion: Option<String>,
}

impl Parts {
    fn earned(guesses: &str, pegs: &str, given: Facts) -> Self {
        let lead = format!("{guesses} earned {pegs}");
        let denial = format!("{guesses} can't have earned {pegs}");
        Self { lead, denial, given, ..Self::default() }
    }
}

impl Step {
    /// The argument, for a player who can see these `clues`.
    pub fn text(&self, rules: Rules, clues: &[Clue]) -> String {
        match &self.argument {
            Argument::Suppose(supposed, chain) => {
                let mut just_said = Facts::from(*supposed);
                let is_placeless = |step: &Step| {
                    matches!(step.argument, Argument::OnePlace(_))
                        && step.finds.iter().any(|fact| !fact.holds)
                };
                let mut links = chain
                    .chunk_by(|one, next| is_placeless(one) && is_placeless(next))
                    .map(|links| {
                        let finds =
                            links.iter().fold(Facts::default(), |finds, link| finds | link.finds);
                        let just_said =
                            std::mem::replace(&mut just_said, finds).with_consequences(rules);
                        if is_placeless(&links[0]) {
                            placing::placeless(finds)
                        } else {
                            links[0].as_link(just_said, rules, clues)
                        }
                    });
                format!(
                    "Suppose {}. {} So {}.",
                    in_words((*supposed).into()),
                    links.join(" "),
                    in_words(self.finds)
                )
            }
            Argument::Search => self.as_search(),
            _ => self.as_sentence(&self.parts(rules, clues, false), clues),
        }
    }

    /// `facts` in the order that their digits have in the step's guess, if it has just one.
    pub fn in_order(&self, facts: Facts, clues: &[Clue]) -> Vec<Fact> {
        let place = |digit| {
            clues[*self.clues.iter().exactly_one().ok()?]
                .guess()
                .digits()
                .iter()
                .position(|&other| other == digit)
        };
        facts
            .iter()
            .sorted_by_key(|fact| {
                (
                    fact.slot.is_some(),
                    place(fact.digit).unwrap_or(usize::MAX),
                    fact.slot,
                    fact.digit,
                )
            })
            .collect()
    }

    fn parts(&self, rules: Rules, clues: &[Clue], is_link: bool) -> Parts {
        match self.argument {
            Argument::Count(ref balance) => counting::parts(self, balance, rules, clues, is_link),
            Argument::OnlyExact => placing::only_exact(self, clues[self.clues[0]], is_link),
            Argument::NoSwap => placing::no_swap(self, clues[self.clues[0]], rules, is_link),
            Argument::OnePlace(digit) => placing::one_place(self, digit, is_link),
            Argument::OneDigit(slot) => placing::one_digit(slot),
            Argument::Suppose(..) | Argument::Search => Parts::default(),
        }
    }

    /// The clauses of what is given, but for the `unsaid`, and the words for what follows.
    fn premises_and_finds(
        &self,
        parts: &Parts,
        unsaid: Facts,
        clues: &[Clue],
    ) -> (Vec<String>, String) {
        let given = [clauses(&self.in_order(parts.given - unsaid, clues)), parts.summed_up.clone()]
            .concat();
        (
            given,
            parts
                .conclusion
                .clone()
                .unwrap_or_else(|| joined(&clauses(&self.in_order(self.finds, clues)))),
        )
    }

    fn as_sentence(&self, parts: &Parts, clues: &[Clue]) -> String {
        let lead = &parts.lead;
        let (given, finds) = self.premises_and_finds(parts, Facts::default(), clues);
        let premises = match &given[..] {
            [] => lead.clone(),
            [given] => format!("{lead}, and {given}"),
            _ => format!("{lead}. You know that {}", joined(&given)),
        };
        capitalised(&match &parts.bridge {
            Some(bridge) => format!("{premises}. {}, so {finds}.", capitalised(bridge)),
            None if given.len() > 1 => format!("{premises}. So {finds}."),
            None => format!("{premises}, so {finds}."),
        })
    }

    /// The step as a link of a supposition, which does not repeat what was `just_said`.
    fn as_link(&self, just_said: Facts, rules: Rules, clues: &[Clue]) -> String {
        let parts = self.parts(rules, clues, true);
        let unsaid = if self.is_contradiction() || parts.bridge.is_some() {
            Facts::default()
        } else {
            just_said.iter().filter(|fact| fact.holds || fact.slot.is_none()).collect()
        };
        let (given, finds) = self.premises_and_finds(&parts, unsaid, clues);
        let reasons = joined(&[vec![parts.lead], given.clone()].concat());
        match parts.bridge {
            _ if self.is_contradiction() && given.is_empty() => {
                format!("But then {}.", parts.denial)
            }
            _ if self.is_contradiction() => {
                format!("But then {}, as {}.", parts.denial, joined(&given))
            }
            Some(bridge) => format!("Now {reasons}. {}, so {finds}.", capitalised(&bridge)),
            None => format!("Then {finds}, as {reasons}."),
        }
    }

    fn as_search(&self) -> String {
        let guesses = match self.clues[..] {
            [index] => format!("guess {}", index + 1),
            _ => format!(
                "guesses {} together",
                listed(self.clues.iter().map(|index| index + 1), "and")
            ),
        };
        let Ok(fact) = self.finds.iter().exactly_one() else {
            return format!(
                "Trying every code that fits {guesses} shows that {}.",
                in_words(self.finds)
            );
        };
        let feature = match fact.slot {
            Some(slot) => format!("{} {}", fact.digit, ORDINALS[slot]),
            None => format!("{} {}", if fact.digit == 8 { "an" } else { "a" }, fact.digit),
        };
        format!(
            "No code {} {feature} fits {guesses}, so {}.",
            if fact.holds { "without" } else { "with" },
            in_words(self.finds)
        )
    }
}
