use std::sync::Arc;

use super::{Outcome, ReviewScreen, cycled};
use crate::app::{Next, Services};
use crate::engine::Rules;
use crate::journal::{PastGame, Rating, Records};
use crate::play::course::Weakness;
use crate::play::{Ratings, Task, finish_tasks};

/// A page for each set of rules.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StatsScreen {
    pub records: Option<Arc<Records>>,
    pub page: usize,
    /// The game that is picked, counted from the latest.
    pub picked: usize,
    /// None until the page's games are judged.
    pub progress: Option<Progress>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    /// The player's rating after each game, the oldest first.
    pub ratings: Vec<Rating>,
    pub weakness: Option<Weakness>,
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
    pub fn rule_sets(&self) -> Vec<Rules> {
        self.records.as_ref().map_or(Vec::new(), |records| records.history.rule_sets())
    }

    pub fn rules(&self) -> Option<Rules> {
        self.rule_sets().get(self.page).copied()
    }

    /// A game of the page's rules, counted from the latest.
    pub fn game(&self, index: usize) -> Option<&PastGame> {
        self.records.as_ref()?.history.under(self.rules()?).nth_back(index)
    }

    pub fn weakness(&self) -> Option<Weakness> {
        self.progress.as_ref()?.weakness
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Move(_) => self.game(1).is_some(),
            Command::Turn(_) => self.rule_sets().len() > 1,
            Command::ReviewPicked | Command::Review(_) => self.game(0).is_some(),
            Command::Learn => self.weakness().is_some(),
        }
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Outcome {
        match command {
            Command::Move(steps) => {
                let moved = self.picked.saturating_add_signed(steps);
                if self.game(moved).is_some() {
                    self.picked = moved;
                }
            }
            Command::Turn(steps) => {
                let pages: Vec<usize> = (0..self.rule_sets().len().max(1)).collect();
                *self = Self {
                    page: cycled(&pages, &self.page, steps),
                    records: self.records.take(),
                    ..Self::default()
                };
            }
            Command::ReviewPicked => return self.update(Command::Review(self.picked), services),
            Command::Review(index) => {
                self.picked = index;
                if let Some(game) = self.game(index) {
                    return Ok(Next::open(ReviewScreen::of(&game.record)?));
                }
            }
            Command::Learn => {
                if let Some(weakness) = self.weakness() {
                    return Ok(Next::open(services.lesson(weakness.skill)));
                }
            }
        }
        Ok(Next::Stay)
    }

    pub(super) fn task(&self) -> Option<Task<Self>> {
        let Some(records) = self.records.clone() else {
            return Some(Task::records(|screen, records| screen.records = Some(records)));
        };
        let rules = self.rules().filter(|_| self.progress.is_none())?;
        Some(Task::new(
            rules,
            move |&rules, _| {
                let history = &records.history;
                let mut ratings = Ratings::default();
                finish_tasks(&mut ratings, |ratings| ratings.task_for(history, rules));
                let rated = ratings.rated_games(history, rules).unwrap_or_default();
                Progress {
                    ratings: rated.iter().filter_map(|game| game.player).collect(),
                    weakness: ratings.recent_weakness(history, rules),
                }
            },
            |screen, progress| screen.progress = Some(progress),
        ))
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
            let Screen::Review(review) = player.state.page.screen else { panic!("{keys}") };
            let game = review.review.judgement.situation;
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
        for text in [
            "in 3 of 3 games, and had help in 3",
            "Fitting would have saved you most",
            "No rating yet",
        ] {
            assert!(helped.contains(text), "{helped}");
        }
        let unaided = ["120", "201", "210"].iter().fold(Player::at_home(), |player, secret| {
            player.starting(secret).press(&format!("012 Enter 345 Enter {secret} Enter m"))
        });
        assert!(unaided.press("Stats").prose().contains("Rating 5.96"));
    }

    #[test]
    fn empty_statistics_have_nothing_to_open() {
        assert_eq!(Player::at_home().press("Stats Down Left Enter").state.mode(), Mode::Statistics);
    }
}
