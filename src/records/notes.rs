use crate::engine::Rules;
use crate::tutor::{Fact, Facts};

/// The facts that the player has marked. Nothing checks them against the clues or the secret.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Notes {
    pub marked: Facts,
}

impl Notes {
    /// The marks and their consequences. These are not stored, so they vanish with their mark.
    pub fn shown(self, rules: Rules) -> Facts {
        let opposed: Facts = self.marked.iter().map(|fact| !fact).collect();
        self.marked.with_consequences(rules) - (opposed - self.marked)
    }

    /// Marks `fact`, and removes the marks that contradict it.
    pub fn mark(&mut self, fact: Fact, rules: Rules) {
        let agrees =
            |other: &Fact| (other.consequences(rules) | fact.consequences(rules)).is_consistent();
        self.marked = self.marked.iter().filter(agrees).chain([fact]).collect();
    }

    pub fn erase(&mut self, fact: Fact) {
        self.marked = self.marked - fact.into();
    }

    /// Another mark that `fact` follows from.
    pub fn cause(self, fact: Fact, rules: Rules) -> Option<Fact> {
        self.marked.iter().find(|&other| other != fact && other.consequences(rules).contains(fact))
    }
}
