use rand::RngExt;

use super::{Board, CommandResult, ScreenLogic};
use crate::app::{Mode, Next, Notice, Services};
use crate::engine::Rules;
use crate::play::draft::Draft;
use crate::play::{ActiveGame, Refusal};
use crate::records::{GameRecord, Record};
use crate::wording::challenge;

/// The player sets a code for a friend to find. It is typed unseen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SecretScreen {
    pub rules: Rules,
    pub draft: Draft,
    /// The friend's game, once the code is set.
    pub ready: Option<Box<GameRecord>>,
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

    pub(super) fn submit(&mut self, services: &mut Services) -> Result<(), Refusal> {
        let code = Some(self.draft.complete_code()?);
        let game = GameRecord::begin(self.rules, code, services.rng.random(), services.new_key());
        let game = game.or(Err(Refusal::RepeatInSecret))?;
        self.ready = Some(game.in_mode(services.preferences.config.hard).into());
        Ok(())
    }

    pub(super) fn update(&mut self, command: Command, _: &mut Services) -> CommandResult {
        let game = self.ready.as_deref().ok_or(Notice::NotForThisScreen)?;
        Ok(match command {
            Command::HandOver => Next::start(Board::new(ActiveGame::for_a_friend(game.clone()))),
            Command::Share => Next::Copy(challenge::game(game, None)),
        })
    }
}

impl ScreenLogic for SecretScreen {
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

    #[test]
    fn a_friends_code_is_typed_unseen_and_then_played_or_copied() {
        let setting = || Player::at_home().pick(MenuItem::Friend).press("Right Enter");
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
        let begun = playing.press("0123 Enter");
        assert_eq!(begun.clone().press("q").state.mode(), crate::app::Mode::Quitting);
        assert!(begun.clone().press("qg").farewell().unwrap().contains("was 7582"));
        let mut after_it = begun.press("7582 Enter n");
        assert_eq!((after_it.text(), after_it.stored().len()), (setting().text(), 0));
    }
}
