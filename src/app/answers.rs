//! What the state wants to know from the solver, and what it has been told.

use super::{Effect, Screen, State};
use crate::engine::{Clue, Rules};
use crate::solver::{Advice, Answer, ClueError, Question, Topic, Turn};

#[derive(Debug, Default)]
pub struct Answers {
    /// The latest answer on each topic.
    known: Vec<(Question, Answer)>,
    pending: Option<Question>,
    is_slow: bool,
}

impl Answers {
    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// Whether the solver has taken long enough for the player to wonder.
    pub fn is_slow(&self) -> bool {
        self.is_slow
    }

    pub(super) fn note_slowness(&mut self) {
        self.is_slow = self.is_pending();
    }

    /// Keeps an answer only while its question is the current one.
    pub(super) fn receive(&mut self, question: Question, answer: Answer) {
        if self.pending.as_ref() == Some(&question) {
            self.known.retain(|(known, _)| known.topic != question.topic);
            self.known.push((question, answer));
        }
    }

    /// The codes left after each of `clues`, as far as they have been counted.
    pub fn codes_left(&self, rules: Rules, clues: &[Clue]) -> &[usize] {
        let counts = self.known.iter().find_map(|(question, answer)| match answer {
            Answer::CodesLeft(counts)
                if question.rules == rules && clues.starts_with(&question.clues) =>
            {
                Some(&counts[..])
            }
            _ => None,
        });
        counts.unwrap_or_default()
    }

    pub fn advice(&self, rules: Rules, clues: &[Clue]) -> Option<&Result<Advice, ClueError>> {
        match self.find(Topic::Advice, rules, clues)? {
            Answer::Advice(advice) => Some(advice),
            _ => None,
        }
    }

    pub fn review(&self, rules: Rules, clues: &[Clue]) -> Option<&[Turn]> {
        match self.find(Topic::Review, rules, clues)? {
            Answer::Review(turns) => Some(turns),
            _ => None,
        }
    }

    fn find(&self, topic: Topic, rules: Rules, clues: &[Clue]) -> Option<&Answer> {
        let is_it = |asked: &Question| {
            (asked.topic, asked.rules, &asked.clues[..]) == (topic, rules, clues)
        };
        self.known.iter().find_map(|(question, answer)| is_it(question).then_some(answer))
    }
}

/// Hands the screens the advice that they wait for, and asks the next open question.
pub fn consult(state: &mut State) -> Option<Effect> {
    let State { answers, board, solve, .. } = state;
    if let Some(Ok(advice)) = answers.advice(board.game().rules(), board.game().clues()) {
        board.hints.serve(advice, &board.play.notes);
    }
    if let Some(advice) = answers.advice(solve.rules(), solve.clues()) {
        solve.take_advice(advice);
    }

    let question = open_question(state);
    if question == state.answers.pending {
        return None;
    }
    state.answers.is_slow = false;
    state.answers.pending.clone_from(&question);
    question.map(Effect::Solve)
}

/// The first thing that the screen in view needs and does not have.
fn open_question(state: &State) -> Option<Question> {
    let missing = |topic, is_needed: bool, rules, clues: &[Clue]| {
        let is_open = is_needed && state.answers.find(topic, rules, clues).is_none();
        is_open.then(|| Question { topic, rules, clues: clues.to_vec() })
    };
    match state.screen() {
        Screen::Board | Screen::Notes => {
            let (rules, clues) = (state.board.game().rules(), state.board.game().clues());
            let counts = state.config.show_codes_left && !clues.is_empty();
            missing(Topic::CodesLeft, counts, rules, clues)
                .or_else(|| missing(Topic::Advice, state.board.hints.are_waiting(), rules, clues))
        }
        Screen::Solve => [Topic::Advice, Topic::CodesLeft]
            .into_iter()
            .find_map(|topic| missing(topic, true, state.solve.rules(), state.solve.clues())),
        Screen::Review => {
            missing(Topic::Review, true, state.reviewed.rules(), state.reviewed.clues())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::Player;
    use crate::app::{Action, Command, update};

    #[test]
    fn an_answer_that_comes_after_the_next_guess_is_dropped() {
        let mut player = Player::at_board("7582").press("0123");
        let effects = update(&mut player.state, Action::Command(Command::Hint));
        let Some(Effect::Solve(question)) = effects.last().cloned() else { panic!("{effects:?}") };
        player.act(Action::StillThinking);
        assert!(player.state.answers.is_slow());

        player = player.press("Enter");
        let answer = question.answer();
        player.act(Action::Answered(question, answer));
        assert!(player.state.answers.advice(player.rules(), &[]).is_none());
        assert_eq!(
            (player.state.board.hints.message(), player.state.answers.is_slow()),
            (None, false)
        );
    }
}
