use rand::RngExt;

use super::Board;
use super::{Outcome, ScreenLogic};
use crate::app::{Command as AnyCommand, Mode, Next, Services, State};
use crate::engine::Rules;
use crate::journal::Entry;
use crate::journal::Playthrough;
use crate::play::Task;
use crate::play::draft::Draft;
use crate::play::{ActiveGame, BenchAction, Refusal};
use crate::report::challenge;

/// The player sets a code for a friend to find. It is typed unseen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SecretScreen {
    pub rules: Rules,
    pub draft: Draft,
    /// The friend's game, once the code is set.
    pub ready: Option<Box<Playthrough>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    HandOver,
    Share,
}

impl SecretScreen {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, draft: Draft::new(rules), ready: None }
    }
}

impl ScreenLogic for SecretScreen {
    fn mode(&self) -> Mode {
        if self.ready.is_some() { Mode::HandingOver } else { Mode::Hiding }
    }

    fn update(&mut self, command: AnyCommand, services: &mut Services) -> Outcome {
        match (command, self.ready.as_deref()) {
            (AnyCommand::Bench(BenchAction::Edit(edit)), None) => self.draft.edit(edit)?,
            (AnyCommand::Bench(BenchAction::Submit), None) => {
                let code = Some(self.draft.complete_code()?);
                let game =
                    Playthrough::begin(self.rules, code, services.rng.random(), services.new_key());
                let game = game.or(Err(Refusal::RepeatInSecret))?;
                self.ready = Some(game.in_mode(services.preferences.config.hard).into());
            }
            (AnyCommand::Secret(Command::HandOver), Some(game)) => {
                return Ok(Next::start(Board::new(ActiveGame::for_a_friend(game.clone()))));
            }
            (AnyCommand::Secret(Command::Share), Some(game)) => {
                return Ok(Next::Copy(challenge::game(game, None)));
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn can_use(&self, _: AnyCommand, _: &Services) -> bool {
        true
    }

    fn record(&self) -> Option<Entry> {
        None
    }

    fn task(&self, _: &Services) -> Option<Task<State>> {
        None
    }

    fn draft(&self) -> Option<&Draft> {
        Some(&self.draft).filter(|_| self.ready.is_none())
    }
}

#[cfg(test)]
mod tests {
    use crate::app::screens::home::Entry;
    use crate::app::{Action, Key, update};
    use crate::engine::testing::code;
    use crate::journal::{Opponent, Outcome};
    use crate::testing::Player;

    #[test]
    fn a_friends_code_is_typed_unseen_and_then_played_or_copied() {
        let setting = || Player::at_home().pick(Entry::Friend).press("Right Enter");
        assert_eq!(setting().press("7582").text(), setting().press("9031").text());
        assert_eq!(
            setting().press("7577 Enter").notice(),
            "That code repeats a digit, and duplicates are off."
        );
        assert_eq!(setting().press("7712 Enter Esc").text(), setting().text());
        let mut ready = setting();
        ready.state.services.preferences.config.reveal_secret = true;
        ready = ready.press("7582 Enter");
        assert!(ready.clone().press("c").text().contains("mastermind --game "));
        let playing = ready.press("Enter");
        assert_eq!(
            (playing.board().game().secret(), playing.board().active.shows_secret()),
            (code("7582"), false)
        );
        assert_eq!(
            playing.press("0123 Enter 7582 Enter q").stored().len(),
            0,
            "it is the friend's game"
        );
    }

    #[test]
    fn a_duel_starts_at_once_is_stored_after_each_round_and_is_resumed_by_choosing_it_again() {
        let player = Player::at_home().pick(Entry::Duel).press("Right Enter 0123 Enter");
        let duel = player.stored().last().unwrap().duel.clone().unwrap();
        assert_eq!((duel.opponent, duel.game.clues().len()), (Opponent::Apprentice, 1));
        assert_eq!(player.press("Home").choose(Entry::Duel).board().active.duel(), Some(&duel));
    }

    #[test]
    fn the_opponents_turn_holds_up_no_key_and_is_finished_if_the_player_leaves_first() {
        let mut player = Player::in_a_duel(Opponent::Coach);
        for key in "0123\n7582\n".chars() {
            update(
                &mut player.state,
                Action::Key(if key == '\n' { Key::Enter } else { Key::Char(key) }),
                player.now,
            );
        }
        assert_eq!(
            (player.guesses().len(), player.board().active.duel().unwrap().game.clues().len()),
            (2, 0)
        );
        let left = player.press("q");
        assert_eq!(
            left.stored().last().unwrap().duel_outcome(),
            Some((Opponent::Coach, Outcome::Won))
        );
    }

    #[test]
    fn it_says_when_a_guess_is_the_last_chance_and_the_player_may_finish_after_losing() {
        let mut player = Player::in_a_duel(Opponent::Coach);
        let mut said = Vec::new();
        for guess in ["0123", "0124", "0125", "0126", "0127", "0128", "0129"] {
            player = player.press(guess).press("Enter");
            said.push((
                player.prose().contains("last chance"),
                player.prose().contains("may finish"),
            ));
            let active = &player.board().active;
            let knows = active.opponents_codes_left.last() == Some(&1)
                && !active.duel().unwrap().game.is_over();
            assert_eq!(said.last().unwrap().0, knows);
        }
        assert!(said.contains(&(true, false)) && said.ends_with(&[(false, true)]), "{said:?}");
        assert!(player.press("7582 Enter Stats").prose().contains("coach: 0 won, 0 drawn, 1 lost"));
    }

    #[test]
    fn a_duel_has_no_help_until_it_is_decided_and_giving_up_loses_it() {
        let under_way = || Player::in_a_duel(Opponent::Novice).press("0123 Enter");
        for key in ["h", "r"] {
            let refused = under_way().press(key);
            assert_eq!(refused.notice(), "There is no help in a duel until it is decided.");
            assert!(!refused.board().active.is_assisted());
        }
        assert!(
            under_way()
                .press("7582 Enter Stats")
                .prose()
                .contains("novice: 1 won, 0 drawn, 0 lost")
        );
        assert!(under_way().press("n y Stats").prose().contains("novice: 0 won, 0 drawn, 1 lost"));
    }
}
