//! Words a supposition: what is supposed, what follows from it, and where that breaks.

use super::facts::{Clause, clauses, in_words, joined};
use super::{Wording, cases, placing};
use crate::english::{ORDINALS, capitalised};
use crate::tutor::step::Argument;
use crate::tutor::{Beat, Fact, Facts, Step};

impl Step {
    pub(super) fn as_supposition(
        &self,
        supposed: Fact,
        chain: &[Self],
        wording: Wording,
    ) -> Vec<Beat> {
        let mut links = Vec::new();
        let mut just_said = Facts::from(supposed);
        // Digits that run out of places one after another share a sentence.
        for run in chain.chunk_by(|one, next| one.is_placeless() && next.is_placeless()) {
            let finds = run.iter().fold(Facts::default(), |finds, link| finds | link.finds);
            if run[0].is_placeless() {
                links.push(Beat::new(placing::placeless(finds, wording.style)).finding(finds));
            } else {
                links.extend(run[0].as_link(just_said.with_consequences(wording.rules), wording));
            }
            just_said = finds;
        }
        self.supposing(supposed, links, wording)
    }

    /// Words a supposition for a newcomer: each step states all its premises and conclusions.
    pub(super) fn in_full(&self, wording: Wording) -> Vec<Beat> {
        let Argument::Suppose(supposed, chain) = &self.argument else {
            return self.worded(wording);
        };
        let links = chain.iter().flat_map(|link| match link.argument {
            _ if !link.is_contradiction() => link.worded(wording),
            Argument::OnePlace(digit) => {
                vec![link.breaking(placing::no_place_left(digit, self.given, wording))]
            }
            _ => vec![link.contradiction_in_full(wording)],
        });
        self.supposing(*supposed, links.collect(), wording)
    }

    /// Puts the `links` between the supposition and its refutation. What they find is only supposed.
    fn supposing(
        &self,
        supposed: Fact,
        links: Vec<Beat>,
        Wording { style, .. }: Wording,
    ) -> Vec<Beat> {
        let opening = Beat::new(format!("Suppose {}.", in_words(supposed.into(), style)));
        let mut beats = [vec![opening.finding(supposed.into())], links].concat();
        let mut so_far = Facts::default();
        for beat in &mut beats {
            so_far |= std::mem::take(&mut beat.finds);
            beat.supposed = so_far;
        }
        let broken_row = beats.last().and_then(|last| last.broken_row);
        let conclusion = Beat::new(format!("So {}.", in_words(self.finds, style)));
        beats.push(conclusion.finding(self.finds).breaking(broken_row));
        beats
    }

    /// Words a contradiction. Unlike [`Self::as_link`], it says why a slot has no digit left.
    fn contradiction_in_full(&self, wording: Wording) -> Beat {
        let parts = self.parts(wording, false);
        let given = match self.argument {
            Argument::OneDigit(_) => clauses(&self.given.iter().collect::<Vec<_>>(), wording.style),
            _ => self.premises(&parts, Facts::default(), wording),
        };
        self.breaking(parts.contradiction(&given))
    }

    fn breaking(&self, text: String) -> Beat {
        Beat::new(text).about(&self.clues).citing(self.given).breaking(self.clues.last().copied())
    }

    /// Whether it proves that a digit is out because it has no slot left.
    fn is_placeless(&self) -> bool {
        matches!(self.argument, Argument::OnePlace(_)) && self.finds.iter().any(|fact| !fact.holds)
    }

    /// Words the step for use inside a supposition, without repeating what was `just_said`.
    fn as_link(&self, just_said: Facts, wording: Wording) -> Vec<Beat> {
        if let Argument::Cases(stages) = &self.argument {
            return cases::listing("Then, with what you know, ", stages, wording);
        }
        if let (Argument::OneDigit(slot), Some(fact)) = (&self.argument, self.finds.iter().next()) {
            let digit = wording.style.digit(fact.digit);
            return vec![
                Beat::new(format!("Then only {digit} can be {}.", ORDINALS[*slot]))
                    .finding(self.finds),
            ];
        }
        let parts = self.parts(wording, true);
        if self.is_contradiction() {
            let given = self.premises(&parts, Facts::default(), wording);
            return vec![self.breaking(parts.contradiction(&given))];
        }
        let unsaid = just_said.iter().filter(|fact| fact.holds || fact.slot.is_none()).collect();
        let mut given = self.premises(&parts, unsaid, wording);
        let finds = self.conclusion(&parts, wording);
        let items = self.clues.len() + usize::from(parts.ends_in_a_digit);
        given.insert(0, Clause::listing(items, parts.lead));
        let reasons = joined(&given);
        match parts.bridge {
            Some(bridge) => vec![
                Beat::new(format!("Now {reasons}.")).about(&self.clues),
                self.concluding(format!("{}, so {finds}.", capitalised(&bridge))),
            ],
            None => vec![self.concluding(format!("Then {finds}, as {reasons}."))],
        }
    }
}
