use super::{CommandResult, ReviewScreen, ScreenLogic, cycled};
use crate::app::{Mode, Next, Services, State};
use crate::engine::Rules;
use crate::play::Task;
use crate::play::course::Weakness;
use crate::records::{History, PastGame, Record};

/// A page for each set of rules.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StatsScreen {
    /// None until the player turns the page. Until then, it is that of the latest game.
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
    /// The history and the rules of the page in view, if any game was played.
    pub fn page<'a>(&self, services: &'a Services) -> Option<(&'a History, Rules)> {
        let history = services.history()?;
        Some((history, self.rules.or_else(|| history.rule_sets().next())?))
    }

    /// A game of the page's rules, counted from the latest.
    pub fn game<'a>(&self, index: usize, services: &'a Services) -> Option<&'a PastGame> {
        let (history, rules) = self.page(services)?;
        history.latest_under(rules, index)
    }

    pub fn weakness(&self, services: &Services) -> Option<Weakness> {
        let (history, rules) = self.page(services)?;
        services.ratings.recent_weakness(history, rules)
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
                if let Some((history, rules)) = self.page(services) {
                    let pages: Vec<Rules> = history.rule_sets().collect();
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
                    return Ok(Next::open(services.lesson(weakness.skill)));
                }
            }
        }
        Ok(Next::Stay)
    }

    pub(super) fn can_use(&self, command: Command, services: &Services) -> bool {
        match command {
            Command::Move(_) => self.game(1, services).is_some(),
            Command::Turn(_) => {
                services.history().is_some_and(|history| history.rule_sets().nth(1).is_some())
            }
            Command::Learn => self.weakness(services).is_some(),
            Command::ReviewPicked | Command::Review(_) => self.game(0, services).is_some(),
        }
    }
}

impl ScreenLogic for StatsScreen {
    fn mode(&self) -> Mode {
        Mode::Statistics
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn task(&self, services: &Services) -> Option<Task<State>> {
        services.rate(self.page(services)?.1)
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
            played.press("Stats").prose()
        };
        let helped = after_three("h Ctrl-U 012 Enter 201 Enter 345 Enter 120 Enter Home");
        for text in ["with help", "The Fitting lesson", "You get a rating once"] {
            assert!(helped.contains(text), "{helped}");
        }
        let unaided = ["120", "201", "210"].iter().fold(Player::at_home(), |player, secret| {
            player.starting(secret).press(&format!("012 Enter 345 Enter {secret} Enter m"))
        });
        assert!(unaided.press("Stats").prose().contains("Your rating is 5.97"));
    }

    #[test]
    fn empty_statistics_have_nothing_to_open() {
        assert_eq!(Player::at_home().press("Stats Down Left Enter").state.mode(), Mode::Statistics);
    }

    #[test]
    fn the_label_of_the_chart_is_on_its_curve() {
        let mut player = Player::with_history().press("Stats");
        player.state.services.preferences.config.ascii = true;
        assert!(player.text().contains("= you 5."), "{}", player.text());
    }
}
