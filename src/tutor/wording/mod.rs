//! Puts steps into a teacher's sentences.

mod cases;
mod counting;
mod facts;
mod group;
mod placing;
#[cfg(test)]
mod tests;
mod walk;

use itertools::Itertools;

pub use self::facts::in_words;
use self::facts::{Clause, clauses, joined};
use super::step::{Argument, Step};
use super::{Fact, Facts};
use crate::engine::{Clue, Rules};
use crate::english::{ORDINALS, capitalised, listed};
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
    /// The argument, for a player who can see these `clues`.
    pub fn text(&self, rules: Rules, clues: &[Clue], style: TextStyle) -> String {
        self.worded(Wording { rules, clues, style })
    }

    fn worded(&self, wording: Wording) -> String {
        match &self.argument {
            Argument::Suppose(supposed, chain) => self.as_supposition(*supposed, chain, wording),
            Argument::Cases(stages) => cases::text(self, stages, wording),
            Argument::Search => self.as_search(wording.style),
            Argument::SpeltOut { groundwork, main } => {
                let groundwork = groundwork.iter().map(|step| step.worded(wording));
                groundwork.chain([main.in_full(wording)]).join(" ")
            }
            _ => self.as_sentence(&self.parts(wording, false), wording),
        }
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

    fn as_sentence(&self, parts: &Parts, wording: Wording) -> String {
        let lead = capitalised(&parts.lead);
        let given = self.premises(parts, Facts::default(), wording);
        let finds = self.conclusion(parts, wording);
        let premises = match &given[..] {
            [] => lead,
            [given] => format!("{lead}, and {}", given.text),
            _ => format!("{lead}. You know that {}", joined(&given)),
        };
        match &parts.bridge {
            Some(bridge) => format!("{premises}. {}, so {finds}.", capitalised(bridge)),
            None if given.len() > 1 => format!("{premises}. So {finds}."),
            None => format!("{premises}, so {finds}."),
        }
    }

    fn as_supposition(&self, supposed: Fact, chain: &[Self], wording: Wording) -> String {
        let mut sentences = vec![format!("Suppose {}.", in_words(supposed.into(), wording.style))];
        let mut just_said = Facts::from(supposed);
        // Digits that run out of places one after another share a sentence.
        for links in chain.chunk_by(|one, next| one.is_placeless() && next.is_placeless()) {
            let finds = links.iter().fold(Facts::default(), |finds, link| finds | link.finds);
            sentences.push(if links[0].is_placeless() {
                placing::placeless(finds, wording.style)
            } else {
                links[0].as_link(just_said.with_consequences(wording.rules), wording)
            });
            just_said = finds;
        }
        sentences.push(format!("So {}.", in_words(self.finds, wording.style)));
        sentences.join(" ")
    }

    /// Words a supposition for a newcomer: each step states all its premises and conclusions.
    fn in_full(&self, wording: Wording) -> String {
        let Argument::Suppose(supposed, chain) = &self.argument else {
            return self.worded(wording);
        };
        let mut links = chain.iter().map(|link| match link.argument {
            _ if !link.is_contradiction() => link.worded(wording),
            Argument::OnePlace(digit) => placing::no_place_left(digit, self.given, wording),
            _ => link.contradiction_in_full(wording),
        });
        let links = links.join(" ");
        let supposed = in_words((*supposed).into(), wording.style);
        format!("Suppose {supposed}. {links} So {}.", in_words(self.finds, wording.style))
    }

    /// Words a contradiction. Unlike [`Self::as_link`], it says why a slot has no digit left.
    fn contradiction_in_full(&self, wording: Wording) -> String {
        let parts = self.parts(wording, false);
        let given = match self.argument {
            Argument::OneDigit(_) => clauses(&self.given.iter().collect_vec(), wording.style),
            _ => self.premises(&parts, Facts::default(), wording),
        };
        parts.contradiction(&given)
    }

    /// Whether it proves that a digit is out because it has no slot left.
    fn is_placeless(&self) -> bool {
        matches!(self.argument, Argument::OnePlace(_)) && self.finds.iter().any(|fact| !fact.holds)
    }

    /// Words the step for use inside a supposition, without repeating what was `just_said`.
    fn as_link(&self, just_said: Facts, wording: Wording) -> String {
        if let Argument::Cases(stages) = &self.argument {
            return cases::listing("Then, with what you know, ", stages, wording).join(" ");
        }
        if let (Argument::OneDigit(slot), Some(fact)) = (&self.argument, self.finds.iter().next()) {
            let digit = wording.style.digit(fact.digit);
            return format!("Then only {digit} can be {}.", ORDINALS[*slot]);
        }
        let parts = self.parts(wording, true);
        let unsaid = if self.is_contradiction() {
            Facts::default()
        } else {
            just_said.iter().filter(|fact| fact.holds || fact.slot.is_none()).collect()
        };
        let mut given = self.premises(&parts, unsaid, wording);
        if self.is_contradiction() {
            return parts.contradiction(&given);
        }
        let finds = self.conclusion(&parts, wording);
        let items = self.clues.len() + usize::from(parts.ends_in_a_digit);
        given.insert(0, Clause::listing(items, parts.lead));
        let reasons = joined(&given);
        match parts.bridge {
            Some(bridge) => format!("Now {reasons}. {}, so {finds}.", capitalised(&bridge)),
            None => format!("Then {finds}, as {reasons}."),
        }
    }

    fn as_search(&self, style: TextStyle) -> String {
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
