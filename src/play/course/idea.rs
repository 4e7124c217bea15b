//! What the lessons teach. Each idea has an example, a rule and exercises of its own.

use crate::engine::Rules;
use crate::records::Skill;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Idea {
    /// Which digit earns which peg.
    Scoring,
    /// A digit that is played twice, and that the secret has once.
    SpareCopy,
    /// A row without pegs.
    Blank,
    /// A row that needs all the digits that it has left.
    Needed,
    /// A row whose pegs are all explained.
    Explained,
    Comparing,
    Adding,
    Fitting,
    FirstGuess,
    SecondGuess,
    ThirdGuess,
    /// A code that fits, and tells the others apart.
    Sharpest,
    /// A guess that can't win, and tells more than any that can.
    Probe,
    Supposing,
}

impl Idea {
    /// The idea of each of the exercises that complete a lesson. Together they cover all its ideas.
    pub fn tested_by(skill: Skill, rules: Rules) -> [Self; Skill::IN_A_ROW] {
        match skill {
            Skill::Pegs if rules.duplicates() => [Self::Scoring, Self::Scoring, Self::SpareCopy],
            Skill::Pegs => [Self::Scoring; 3],
            Skill::OneClue => [Self::Blank, Self::Needed, Self::Explained],
            Skill::Counting => [Self::Comparing, Self::Adding, Self::Comparing],
            Skill::Fitting => [Self::Fitting; 3],
            Skill::Opening if rules.duplicates() => {
                [Self::FirstGuess, Self::SecondGuess, Self::ThirdGuess]
            }
            Skill::Opening => [Self::SecondGuess, Self::ThirdGuess, Self::SecondGuess],
            Skill::Splitting => [Self::Sharpest, Self::Probe, Self::Sharpest],
            Skill::Supposing => [Self::Supposing; 3],
        }
    }
}
