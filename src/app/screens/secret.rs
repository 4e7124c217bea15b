use rand::RngExt;

use super::{CommandResult, ScreenLogic};
use crate::app::{Effect, Mode, Next, Notice, Services};
use crate::engine::{Game, GameId, Rules};
use crate::play::arrival::Wanted;
use crate::play::draft::Draft;
use crate::play::{BenchAction, Refusal};
use crate::records::{ChosenFor, GameKind, GameRecord, Record};
use crate::wording::challenge;

/// The player sets a code for a friend to find. It is typed unseen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SecretScreen {
    pub rules: Rules,
    pub draft: Draft,
    /// The friend's game, once the code is set.
    pub ready: Option<GameId>,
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

    fn submit(&mut self, services: &mut Services) -> Result<(), Refusal> {
        let game =
            Game::new(self.rules, self.draft.complete_code()?).or(Err(Refusal::RepeatInSecret))?;
        self.ready = Some(GameId::of(&game, services.rng.random()));
        Ok(())
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> CommandResult {
        let id = self.ready.ok_or(Notice::NotForThisScreen)?;
        Ok(match command {
            Command::HandOver => services.play(Wanted::Chosen(id, ChosenFor::AFriendAtTheKeyboard)),
            Command::Share => {
                let sent = GameRecord::new(
                    id,
                    GameKind::Chosen(ChosenFor::AFriendElsewhere),
                    services.new_key(),
                );
                let mut sent = sent.in_hard_mode(services.preferences.config().hard);
                let challenge = challenge::game(&sent, None);
                // Nobody plays it here, so it goes straight into the history.
                sent.game.give_up();
                services.effects.push(Effect::store(sent));
                Next::Copy(challenge)
            }
        })
    }
}

impl ScreenLogic for SecretScreen {
    fn perform(&mut self, action: BenchAction, services: &mut Services) -> Result<(), Notice> {
        match action {
            BenchAction::Edit(edit) => Ok(self.draft.edit(edit)?),
            BenchAction::Submit => Ok(self.submit(services)?),
            _ => Err(Notice::NotForThisScreen),
        }
    }

    fn offers(&self, _: BenchAction) -> bool {
        true
    }
    fn mode(&self) -> Mode {
        if self.ready.is_some() { Mode::HandingOver } else { Mode::Hiding }
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn draft(&self) -> Option<&Draft> {
        Some(&self.draft).filter(|_| self.ready.is_none())
    }
}

#[cfg(test)]
mod tests {
    use crate::app::screens::home::MenuItem;
    use crate::engine::testing::code;
    use crate::testing::Player;

    fn setting() -> Player {
        Player::at_home().pick(MenuItem::Friend).press("Right Enter")
    }

    #[test]
    fn a_friends_code_is_typed_unseen() {
        assert_eq!(setting().press("7582").text(), setting().press("9031").text());
    }

    #[test]
    fn a_code_against_the_rules_is_refused_without_naming_a_digit() {
        assert_eq!(
            setting().press("7577 Enter").notice(),
            "That code repeats a digit, and duplicates are off."
        );
        assert_eq!(setting().press("7712 Enter Esc").text(), setting().text());
    }

    #[test]
    fn the_friend_does_not_see_the_code_whatever_the_settings_say() {
        let mut ready = setting();
        ready.state.services.preferences.for_this_run().reveal_secret = true;
        let playing = ready.press("7582 Enter Enter");
        assert_eq!(playing.board().game().secret(), code("7582"));
        assert!(!playing.board().active.shows_secret());
    }

    #[test]
    fn a_friends_game_is_saved_however_it_is_left() {
        let begun = setting().press("7582 Enter Enter 0123 Enter");
        assert_eq!(begun.clone().press("Esc Resume").guesses(), [code("0123")]);
        assert!(begun.press("? q").farewell().unwrap().contains("is saved"));
    }

    #[test]
    fn after_a_friends_game_comes_another_code_to_set() {
        for game in ["7582 Enter", "0123 Enter Resume 7582 Enter"] {
            assert_eq!(
                setting().press("7582 Enter Enter").press(game).press("n").text(),
                setting().text()
            );
        }
    }

    #[test]
    fn rules_that_are_changed_during_a_friends_game_hold_for_the_next_code() {
        let mut next = setting().press("7582 Enter Enter 0123 Enter s 5 Esc 7582 Enter n");
        assert!(next.text().contains("5 digits"), "{}", next.text());
    }

    #[test]
    fn a_code_that_was_only_sent_shows_in_no_list() {
        let mut sent = setting().press("7582 Enter c");
        assert!(sent.text().contains("mastermind --game "));
        let history = sent.state.services.history().unwrap();
        assert!(history.games.is_empty() && history.saved.is_empty());
    }

    #[test]
    fn the_mistakes_of_a_friend_feed_no_lesson() {
        let played = setting().press("7582 Enter Enter 0134 Enter 0143 Enter 7582 Enter");
        assert_eq!(played.state.services.history().unwrap().recent_games().count(), 0);
        assert!(!played.press("Stats").prose().contains("lesson"));
    }

    #[test]
    fn a_friends_win_is_not_the_players_in_the_totals() {
        let played = setting().press("7582 Enter Enter 7582 Enter");
        let tally = played.state.services.history().unwrap().tally(played.rules());
        assert_eq!(crate::wording::stats::totals(tally), "1 game with help or a known secret");
    }
}
