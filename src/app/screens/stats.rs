use std::sync::Arc;

use super::{ExerciseScreen, Outcome, ReviewScreen};
use crate::app::{Mode, Next, Services};
use crate::journal::{Record, Records, Standing, Tally};
use crate::play::course::Weakness;
use crate::play::{Exercise, Task};
use crate::solver::{Appraisal, Situation};

/// How many games the overview looks back on.
const RECENT: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StatsScreen {
    pub records: Option<Arc<Records>>,
    /// The latest games as far as they have been appraised, in order of time.
    pub appraisals: Vec<Appraisal>,
    pub weakness: Option<Box<Weakness>>,
    /// 0 is the overview, and then come the sets of rules.
    pub page: usize,
    /// The game that is picked, counted from the latest.
    pub picked: usize,
    /// The latest games that are still to be appraised.
    pending: Vec<Record>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(isize),
    Turn(isize),
    ReviewPicked,
    Review(usize),
    Practise,
    Learn,
}

impl StatsScreen {
    pub fn tallies(&self) -> &[Tally] {
        self.records.as_ref().map_or(&[], |records| &records.stats.tallies)
    }

    /// How many of the latest games are still to be appraised.
    pub fn pending(&self) -> usize {
        self.pending.len()
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.tallies().get(self.page.checked_sub(1)?)
    }

    /// A game of the page's rules, counted from the latest.
    pub fn game(&self, index: usize) -> Option<&Record> {
        let &place = self.tally()?.games.iter().nth_back(index)?;
        self.records.as_ref()?.stats.history.records().get(place as usize)
    }

    pub(super) fn mode(&self) -> Mode {
        if self.page == 0 { Mode::Overview } else { Mode::PastGames }
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::Move(_) => self.game(1).is_some(),
            Command::Turn(_) => !self.tallies().is_empty(),
            Command::ReviewPicked | Command::Review(_) => true,
            Command::Practise | Command::Learn => self.weakness.is_some(),
        }
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Outcome {
        match command {
            Command::Move(steps) => {
                let last = self.tally().map_or(0, |tally| tally.games.len() - 1);
                self.picked = self.picked.saturating_add_signed(steps).min(last);
            }
            Command::Turn(steps) => {
                let pages: Vec<usize> = (0..=self.tallies().len()).collect();
                self.page = super::cycled(&pages, &self.page, steps);
                self.picked = 0;
            }
            Command::ReviewPicked => return self.update(Command::Review(self.picked), services),
            Command::Review(index) => {
                self.picked = index;
                if let (Some(records), Some(record)) = (&self.records, self.game(index)) {
                    let game = records.stats.history.playthrough(record);
                    return Ok(Next::open(ReviewScreen::of(game)?));
                }
            }
            Command::Practise => {
                if let Some(weakness) = &self.weakness {
                    return Ok(Next::open(ExerciseScreen::from(Exercise::retry(
                        weakness.worst.clone(),
                    ))));
                }
            }
            Command::Learn => {
                if let Some(weakness) = &self.weakness {
                    return Ok(Next::open(services.lesson(weakness.skill)));
                }
            }
        }
        Ok(Next::Stay)
    }

    pub(super) fn task(&self) -> Option<Task<Self>> {
        let Some(records) = &self.records else { return Some(Task::records(Self::receive)) };
        let game = records.stats.history.playthrough(self.pending.last()?);
        Some(Task::new(
            (Situation::of(&game.game), game.helped_from),
            |(game, helped_from), resources| Appraisal::of(game, *helped_from, resources.cancelled),
            Self::appraised,
        ))
    }

    /// A game whose secret the player knew says nothing of their skill.
    fn receive(&mut self, records: Arc<Records>) {
        let is_telling = |record: &&Record| {
            record.guesses() > 0
                && matches!(record.standing, Standing::Counted | Standing::Assisted)
        };
        self.pending = records
            .stats
            .history
            .records()
            .iter()
            .rev()
            .filter(is_telling)
            .take(RECENT)
            .copied()
            .collect();
        self.records = Some(records);
    }

    fn appraised(&mut self, appraisal: Appraisal) {
        self.pending.pop();
        self.appraisals.push(appraisal);
        if self.pending.is_empty() {
            self.weakness = Weakness::of(&self.appraisals).map(Box::new);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::app::{Mode, Screen};
    use crate::engine::testing::code;
    use crate::testing::Player;

    #[test]
    fn each_past_game_opens_in_the_review() {
        let reviewed = |keys| {
            let player = Player::with_history().press("t Right").press(keys).press("Enter");
            let Screen::Review(review) = player.state.page.screen else { panic!("{keys}") };
            (review.game.rules().length(), review.game.clues().len())
        };
        assert_eq!(
            ["", "Down", "Down Up", "Right"].map(reviewed),
            [(4, 4), (4, 5), (4, 4), (3, 2)]
        );
    }

    #[test]
    fn wins_with_hints_are_wins_and_the_costliest_kind_of_mistake_can_be_tried_again() {
        let game = "h 012 Enter 201 Enter 345 Enter 120 Enter m";
        let mut player = (0..3)
            .fold(Player::at_home(), |player, _| player.starting("120").press(game))
            .press("t");
        for text in [
            "Played 3, won 3, 3 with hints",
            "would save you most is Fitting",
            "you averaged 2.0 guesses over par.",
        ] {
            assert!(player.text().contains(text), "{}", player.text());
        }
        assert_eq!(player.press("Enter").guesses(), ["012", "201"].map(code));
    }

    #[test]
    fn empty_statistics_have_nothing_to_open() {
        assert_eq!(Player::at_home().press("t Down Left Enter").state.mode(), Mode::Overview);
    }

    #[test]
    fn a_trend_waits_for_enough_wins_and_a_skill_of_a_hundred_has_its_whole_label() {
        let after = |games| {
            (0..games).fold(Player::at_home(), |player, _| {
                player.starting("120").press("012 Enter 120 Enter m")
            })
        };
        assert_eq!(
            [2, 10].map(|games| after(games).press("t Right").text().contains("Lately")),
            [false, true]
        );
        assert!(after(20).press("t").text().contains("100 100 100"));
    }
}
