use super::{Next, Review};
use crate::journal::{Records, Tally};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stats {
    pub records: Option<Records>,
    /// The index of the set of rules in view.
    pub rule_set: usize,
    /// The game that is picked, counted from the latest.
    pub picked: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(isize),
    Turn(isize),
    ReviewPicked,
    Review(usize),
}

impl Stats {
    pub fn tallies(&self) -> &[Tally] {
        self.records.as_ref().map_or(&[], |records| &records.stats.tallies)
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        let games = self.tallies().get(self.rule_set).map_or(0, |tally| tally.games.len());
        match command {
            Command::Move(_) => games > 1,
            Command::Turn(_) => self.tallies().len() > 1,
            Command::ReviewPicked | Command::Review(_) => games > 0,
        }
    }

    pub(super) fn update(&mut self, command: Command) -> Next {
        let Some(tally) = self.tallies().get(self.rule_set) else { return Next::Stay };
        match command {
            Command::Move(steps) => {
                self.picked = self.picked.saturating_add_signed(steps).min(tally.games.len() - 1);
            }
            Command::Turn(steps) => {
                let sets: Vec<usize> = (0..self.tallies().len()).collect();
                (self.rule_set, self.picked) = (super::cycled(&sets, &self.rule_set, steps), 0);
            }
            Command::ReviewPicked => return self.update(Command::Review(self.picked)),
            Command::Review(index) => {
                if let Some((record, _)) = tally.games.iter().nth_back(index) {
                    let review = Review::of(&record.play.game);
                    self.picked = index;
                    return Next::open(review);
                }
            }
        }
        Next::Stay
    }
}

#[cfg(test)]
mod tests {
    use crate::app::testing::Player;
    use crate::app::{Mode, Screen};

    #[test]
    fn each_past_game_opens_in_the_review() {
        let reviewed = |keys| {
            let player = Player::with_history().press("t").press(keys).press("Enter");
            let Screen::Review(review) = player.state.page.screen else { panic!("{keys}") };
            (review.game.rules().length(), review.game.clues().len())
        };
        assert_eq!(["", "Down", "Down Up", "Left"].map(reviewed), [(4, 4), (4, 5), (4, 4), (3, 2)]);
    }

    #[test]
    fn empty_statistics_have_nothing_to_open() {
        assert_eq!(Player::at_home().press("t Down Left Enter").state.mode(), Mode::Stats);
    }
}
