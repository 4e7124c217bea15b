use super::{ScreenLogic, cycled};
use crate::app::{Mode, Next, Services};
use crate::records::{Record, Skill, Topic};

/// The list of the lessons, and Practice.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Course {
    /// None until the player moves the marker. Until then, it is on the first skill not yet learnt.
    picked: Option<Topic>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(isize),
    OpenPicked,
    Open(Topic),
}

impl Course {
    pub fn picked(&self, services: &Services) -> Topic {
        let next = services.records.as_ref().map(|records| records.course.next_topic());
        self.picked.or(next).unwrap_or(Topic::Lesson(Skill::Pegs))
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Next {
        let topic = match command {
            Command::Move(steps) => {
                self.picked = Some(cycled(&Topic::all(), &self.picked(services), steps));
                return Next::Stay;
            }
            Command::OpenPicked => self.picked(services),
            Command::Open(topic) => topic,
        };
        // If this is the next skill to learn, the marker moves on once it is learnt.
        self.picked = Some(topic).filter(|&topic| topic != Self::default().picked(services));
        Next::open(services.learn(topic))
    }
}

impl ScreenLogic for Course {
    fn mode(&self) -> Mode {
        Mode::Course
    }

    fn shows_figures(&self) -> bool {
        true
    }

    fn record(&self) -> Option<Record> {
        None
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Mode;
    use crate::app::screens::home::MenuItem;
    use crate::engine::Code;
    use crate::engine::testing::code;
    use crate::play::Goal;
    use crate::testing::Player;

    fn score(player: Player, mistake: u8) -> Player {
        let &Goal::Pegs { secret, guess } = player.exercise().goal() else {
            panic!("no pegs to give")
        };
        let pegs = secret.score(guess);
        player.press(&format!("{}{} Enter", pegs.exact() + mistake, pegs.misplaced()))
    }

    #[test]
    fn three_right_in_a_row_complete_a_lesson_and_leaving_loses_none_of_them() {
        let mut player = Player::at_home().choose(MenuItem::Learn).press("Enter");
        for (go_on, mistake) in [("Tab", 0), ("Enter", 1), ("Tab", 0), ("Enter", 0)] {
            player = score(player.press(go_on), mistake);
            assert_eq!(player.text().contains("Right."), mistake == 0);
        }
        player = player.press("Esc");
        assert!(player.text().contains("2 of 3"), "{}", player.text());
        player = score(player.press("Enter Tab"), 0);
        assert!(player.text().contains("you have learnt Pegs"));
        player = player.press("Enter");
        assert!(player.state.mode() == Mode::Reading && player.text().contains("One clue"));
        assert!(player.press("Esc Esc").text().contains("1 of 7"));
    }

    #[test]
    fn a_flagged_guess_leads_to_its_skill_and_its_position_comes_back_until_it_is_mended() {
        let played = Player::at_board("758").press("012 Enter 013 Enter 758 Enter");
        for way in ["l", "Enter l", "Stats Right l"] {
            let mut lesson = played.clone().press(way);
            assert!(lesson.text().contains("One clue"), "{}", lesson.text());
            lesson = lesson.press("Tab");
            assert_eq!(lesson.guesses(), [code("012")]);
            let again = lesson.press("0 Space 1 Space 2 Space Enter Esc l Tab");
            assert_eq!(again.guesses().len(), 2);
        }
    }

    #[test]
    fn a_hint_in_ones_own_position_is_not_forgotten_by_opening_the_lesson_again() {
        let played = Player::at_board("7582").press("0134 Enter 5728 Enter 5278 Enter 7582 Enter");
        let mut again = played
            .press("Learn Down Down Down Enter Tab h h Learn Down Down Down Enter Tab 7582 Enter");
        assert!(again.prose().contains("does not count") && again.text().contains("0 of 3"));
    }

    #[test]
    fn an_example_shows_the_rows_that_it_cites_in_a_narrow_window_too() {
        let mut example = Player::at_home().press("Learn Down Down Down Down Down Down Enter");
        for size in [(70, 24), (60, 40), (40, 12)] {
            let text = example.shot(size).text().replace([' ', '+', '│'], "");
            let is_shown =
                |(row, guess): (usize, &Code)| text.contains(&format!("{}{guess}", row + 1));
            assert!(example.guesses().iter().enumerate().all(is_shown), "{text}");
        }
    }

    #[test]
    fn the_course_names_the_rules_in_force_and_quotes_no_figure_for_other_rules() {
        let mut course = Player::at_home().press("Right Right Learn");
        assert!(
            course.text().contains("5 digits, duplicates")
                && course.text().contains("fewer wasted digits")
        );
        assert!(Player::at_home().press("Learn").text().contains("saves a guess most games"));
    }
}
