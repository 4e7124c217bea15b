use std::sync::Arc;

use super::{Outcome, ReviewScreen, cycled};
use crate::app::{Next, Services};
use crate::journal::{GameSummary, Records, Tally};
use crate::play::course::Weakness;
use crate::play::{Judgement, RatedGames, Rating, Task};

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
    pub fn tallies(&self) -> &[Tally] {
        self.records.as_ref().map_or(&[], |records| &records.stats.tallies)
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.tallies().get(self.page)
    }

    /// A game of the page's rules, counted from the latest.
    pub fn game(&self, index: usize) -> Option<&GameSummary> {
        let &place = self.tally()?.games.iter().nth_back(index)?;
        self.records.as_ref()?.stats.history.records().get(place as usize)
    }

    pub fn weakness(&self) -> Option<Weakness> {
        self.progress.as_ref()?.weakness
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Move(_) => self.game(1).is_some(),
            Command::Turn(_) => self.tallies().len() > 1,
            Command::ReviewPicked | Command::Review(_) => self.game(0).is_some(),
            Command::Learn => self.weakness().is_some(),
        }
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Outcome {
        match command {
            Command::Move(steps) => {
                let last = self.tally().map_or(0, |tally| tally.games.len() - 1);
                self.picked = self.picked.saturating_add_signed(steps).min(last);
            }
            Command::Turn(steps) => {
                let pages: Vec<usize> = (0..self.tallies().len().max(1)).collect();
                *self = Self {
                    page: cycled(&pages, &self.page, steps),
                    records: self.records.take(),
                    ..Self::default()
                };
            }
            Command::ReviewPicked => return self.update(Command::Review(self.picked), services),
            Command::Review(index) => {
                self.picked = index;
                if let (Some(records), Some(record)) = (&self.records, self.game(index)) {
                    return Ok(Next::open(ReviewScreen::of(
                        &records.stats.history.playthrough(record),
                    )?));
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
        self.tally().filter(|_| self.progress.is_none())?;
        Some(Task::new(
            self.page,
            move |&page, resources| {
                let history = &records.stats.history;
                let rated =
                    RatedGames::new(history, &records.stats.tallies[page], resources.cancelled);
                let judged = history
                    .recent_games()
                    .map(|game| Judgement::at_a_glance(&game, resources.cancelled));
                Progress {
                    ratings: (0..=rated.count())
                        .filter_map(|count| rated.rating_after(count))
                        .collect(),
                    weakness: Weakness::of(judged.flat_map(|game| game.mistakes())),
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
        let at_the_statistics = Player::with_history().press("t");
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
            played.press("t").prose()
        };
        let helped = after_three("w 012 Enter 201 Enter 345 Enter 120 Enter m");
        for text in
            ["Played 3, won 3, 3 with hints", "Fitting would have saved you most", "No rating yet"]
        {
            assert!(helped.contains(text), "{helped}");
        }
        let unaided = ["120", "201", "210"].iter().fold(Player::at_home(), |player, secret| {
            player.starting(secret).press(&format!("012 Enter 345 Enter {secret} Enter m"))
        });
        assert!(unaided.press("t").prose().contains("Rating 5.96"));
    }

    #[test]
    fn empty_statistics_have_nothing_to_open() {
        assert_eq!(Player::at_home().press("t Down Left Enter").state.mode(), Mode::Statistics);
    }
}
