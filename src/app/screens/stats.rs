use itertools::Itertools;

use super::{CommandResult, ReviewScreen, ScreenLogic, cycled};
use crate::app::{Mode, Next, Services, State};
use crate::engine::Rules;
use crate::play::course::Weakness;
use crate::play::{Need, Task};
use crate::records::{History, PastGame, Record, Topic};

/// No window lists more games than this, so only those so near the picked one need a rating.
const LONGEST_LIST: usize = 16;

/// A page for each set of rules.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StatsScreen {
    /// None until the player turns the page. Until then, they are those that home rates.
    rules: Option<Rules>,
    /// The game that is picked, counted from the latest.
    pub picked: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(isize),
    Turn(isize),
    ReviewPicked,
    Review(usize),
    Learn,
}

impl StatsScreen {
    /// The history and the rules of the page in view, once the records are read.
    pub fn page<'a>(&self, services: &'a Services) -> Option<(&'a History, Rules)> {
        Some((services.history()?, self.rules.unwrap_or(services.preferences.config().rules)))
    }

    /// The rules in force, and then all others that have statistics.
    pub fn pages(services: &Services) -> Vec<Rules> {
        let played = services.history().into_iter().flat_map(History::rule_sets);
        [services.preferences.config().rules].into_iter().chain(played).unique().collect()
    }

    /// A game of the page's rules, counted from the latest.
    pub fn game<'a>(&self, index: usize, services: &'a Services) -> Option<&'a PastGame> {
        let (history, rules) = self.page(services)?;
        history.latest_under(rules, index)
    }

    pub fn weakness(&self, services: &Services) -> Option<Weakness> {
        let (history, rules) = self.page(services)?;
        services.ratings.weakness(PastGame::latest_own(history.under(rules)))
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> CommandResult {
        match command {
            Command::Move(steps) => {
                let moved = self.picked.saturating_add_signed(steps);
                if self.game(moved, services).is_some() {
                    self.picked = moved;
                }
            }
            Command::Turn(steps) => {
                if let Some((_, rules)) = self.page(services) {
                    let pages = Self::pages(services);
                    *self = Self { rules: Some(cycled(&pages, &rules, steps)), picked: 0 };
                }
            }
            Command::ReviewPicked => {
                return self.update(Command::Review(self.picked), services);
            }
            Command::Review(index) => {
                self.picked = index;
                if let Some(game) = self.game(index, services) {
                    return Ok(Next::open(ReviewScreen::of(&game.record)?));
                }
            }
            Command::Learn => {
                if let Some(weakness) = self.weakness(services) {
                    return Ok(Next::open(services.learn(Topic::Lesson(weakness.skill))));
                }
            }
        }
        Ok(Next::Stay)
    }

    pub(super) fn can_use(&self, command: Command, services: &Services) -> bool {
        match command {
            Command::Move(_) => self.game(1, services).is_some(),
            Command::Turn(_) => Self::pages(services).len() > 1,
            Command::Learn => self.weakness(services).is_some(),
            Command::ReviewPicked | Command::Review(_) => self.game(0, services).is_some(),
        }
    }
}

impl ScreenLogic for StatsScreen {
    fn mode(&self) -> Mode {
        Mode::Statistics
    }

    fn is_held_up_by_its_task(&self) -> bool {
        false
    }

    fn shows_figures(&self) -> bool {
        true
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn task(&self, services: &Services) -> Option<Task<State>> {
        let around_the_picked =
            self.picked.saturating_sub(LONGEST_LIST)..self.picked + LONGEST_LIST;
        let listed = around_the_picked
            .filter_map(|index| Some(Need::Rating(&self.game(index, services)?.record)));
        services.rate(self.page(services)?.1).or_else(|| services.judge(listed))
    }
}

#[cfg(test)]
mod tests {
    use crate::app::{Mode, Screen};
    use crate::testing::Player;

    #[test]
    fn each_past_game_opens_in_the_review() {
        let at_the_statistics = Player::with_history().press("Stats");
        let reviewed = |keys| {
            let player = at_the_statistics.clone().press(keys).press("Enter");
            let Screen::Review(screen) = player.state.page.screen else { panic!("{keys}") };
            let game = screen.review.judged_game.situation;
            (game.rules.length(), game.clues.len())
        };
        assert_eq!(["Down Up", "Down", "Right"].map(reviewed), [(4, 4), (4, 5), (3, 2)]);
    }

    #[test]
    fn wins_with_hints_are_wins_that_do_not_count_for_the_rating() {
        let after_three = |game: &str| {
            let played =
                (0..3).fold(Player::at_home(), |player, _| player.starting("120").press(game));
            played.press("Stats Right").prose()
        };
        let helped = after_three("h Ctrl-U 012 Enter 201 Enter 345 Enter 120 Enter Home");
        for text in ["with help", "The Fitting lesson", "after 3 more games"] {
            assert!(helped.contains(text), "{helped}");
        }
        let unaided = ["120", "201", "210"].iter().fold(Player::at_home(), |player, secret| {
            player.starting(secret).press(&format!("012 Enter 345 Enter {secret} Enter m"))
        });
        assert!(unaided.press("Stats Right").prose().contains("5.97 3 100%"));
    }

    #[test]
    fn empty_statistics_have_nothing_to_open() {
        assert_eq!(Player::at_home().press("Stats Down Left Enter").state.mode(), Mode::Statistics);
    }

    #[test]
    fn it_opens_on_the_rules_that_home_rates() {
        let mut player = Player::with_history().starting("120").press("012 Enter 120 Enter Stats");
        assert!(player.text().contains("Statistics: Standard"), "{}", player.text());
    }
}
