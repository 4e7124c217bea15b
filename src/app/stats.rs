use super::Command;
use super::update::PAGE;
use crate::journal::{Record, Stats, Tally};

/// The player's place in the statistics.
#[derive(Debug, Default)]
pub struct StatsPage {
    pub stats: Stats,
    /// The index of the set of rules in view.
    pub set: usize,
    /// The game that is picked, counted from the latest. None rests on the figures.
    pub picked: Option<usize>,
}

impl StatsPage {
    pub fn tally(&self) -> Option<&Tally> {
        self.stats.tallies.get(self.set)
    }

    /// The picked game, or else the latest.
    pub fn record(&self) -> Option<&Record> {
        self.tally()?.games.iter().nth_back(self.picked.unwrap_or(0)).map(|(record, _)| record)
    }

    pub fn update(&mut self, command: Command) {
        let Some(last) = self.tally().map(|tally| tally.games.len() - 1) else { return };
        let sets = self.stats.tallies.len();
        let down = |rows: usize| Some(self.picked.map_or(0, |picked| last.min(picked + rows)));
        (self.set, self.picked) = match command {
            Command::Left => ((self.set + sets - 1) % sets, None),
            Command::Right => ((self.set + 1) % sets, None),
            Command::Up => (self.set, self.picked.and_then(|picked| picked.checked_sub(1))),
            Command::PageUp => (self.set, self.picked.and_then(|picked| picked.checked_sub(PAGE))),
            Command::Down => (self.set, down(1)),
            Command::PageDown => (self.set, down(PAGE)),
            _ => return,
        };
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Screen;
    use crate::app::testing::Player;

    #[test]
    fn each_past_game_opens_in_the_review() {
        let reviewed = |keys| {
            let player = Player::with_history().press("t").press(keys).press("Enter");
            assert_eq!(player.state.screen(), Screen::Review);
            (player.state.reviewed.rules().length(), player.state.reviewed.clues().len())
        };
        assert_eq!(
            ["", "Down Down", "Down Down Up", "Left"].map(reviewed),
            [(4, 4), (4, 5), (4, 4), (3, 2)]
        );
    }

    #[test]
    fn empty_statistics_have_nothing_to_open() {
        assert_eq!(Player::at_welcome().press("t Down Left Enter").state.screen(), Screen::Stats);
    }
}
