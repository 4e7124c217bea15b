use itertools::Itertools;

use crate::engine::{Clue, Code, Rules};

/// Why no code fits a list of clues. Clues are named by their index in that list.
///
/// ```
/// use mastermind::{Clue, ClueError, Feedback, Rules, advise};
///
/// let all_of = |guess: &str| Ok::<_, mastermind::CodeError>(Clue::new(guess.parse()?, Feedback::new(0, 4)));
/// let Err(ClueError::Contradiction(conflict)) = advise(Rules::default(), &[all_of("0123")?, all_of("4567")?]) else {
///     unreachable!("a code of four digits can't hold eight");
/// };
/// assert_eq!(conflict.clues(), [0, 1]);
/// # Ok::<(), mastermind::CodeError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conflict {
    clues: Vec<usize>,
    /// The clues that could be the one wrong answer: without any one of them, a code fits.
    pub(crate) suspects: Vec<usize>,
}

impl Conflict {
    pub(super) fn among(rules: Rules, clues: &[Clue]) -> Self {
        let codes: Vec<Code> = rules.codes().collect();
        let some_code_fits = |chosen: &[usize], except: usize| {
            codes.iter().any(|&code| {
                chosen.iter().all(|&index| index == except || clues[index].allows(code))
            })
        };
        let mut core = rules.telling_clues(clues);
        for index in core.clone() {
            if !some_code_fits(&core, index) {
                core.retain(|&kept| kept != index);
            }
        }
        let different = (0..clues.len()).unique_by(|&index| clues[index]).collect_vec();
        let is_suspect = |&index: &usize| {
            let is_given_once = clues.iter().filter(|&&clue| clue == clues[index]).count() == 1;
            is_given_once && some_code_fits(&different, index)
        };
        let suspects = core.iter().copied().filter(is_suspect).collect();
        Self { clues: core, suspects }
    }

    /// Clues that can't all be true, though they could without any one of them.
    #[must_use]
    pub fn clues(&self) -> &[usize] {
        &self.clues
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::clues;

    #[test]
    fn a_bystander_is_not_blamed() {
        let conflict = Conflict::among(Rules::default(), &clues("0123=0,0 4567=1,1 0124=0,2"));
        assert_eq!((conflict.clues, conflict.suspects), (vec![0, 2], vec![0, 2]));
    }

    #[test]
    fn with_two_wrong_answers_no_single_one_is_a_suspect() {
        let conflict =
            Conflict::among(Rules::default(), &clues("0123=0,0 0123=0,1 4567=1,1 4567=1,2"));
        assert_eq!((conflict.clues, conflict.suspects), (vec![0, 1], vec![]));
    }
}
