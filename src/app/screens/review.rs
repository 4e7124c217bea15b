use super::{Retry, ScreenLogic, for_the_screen};
use crate::app::{Mode, Next, Services, State};
use crate::play::{Refusal, Review, Task};
use crate::records::{GameRecord, Record};

/// The coach goes through a finished game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReviewScreen {
    pub review: Review,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(isize),
    Choose(usize),
    BetterGuess,
    CoachsGame,
    TryAgain,
    Learn,
}

impl ReviewScreen {
    pub(super) fn of(record: &GameRecord) -> Result<Self, Refusal> {
        Ok(Self { review: Review::of(record)? })
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Next {
        match command {
            Command::Move(rows) => self.review.move_by(rows),
            Command::Choose(row) => self.review.choose(row),
            Command::BetterGuess => self.review.toggle_the_better_guess(),
            Command::CoachsGame => self.review.toggle_the_coachs_game(),
            Command::Learn => {
                if let Some(topic) = self.review.topic() {
                    return Next::open(services.learn(topic));
                }
            }
            Command::TryAgain => {
                if let Some(retry) = self.review.retry() {
                    return Next::open(Retry::new(retry));
                }
            }
        }
        Next::Stay
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        let chosen = self.review.chosen().map(|(_, judged)| judged);
        match command {
            Command::Move(_) | Command::Choose(_) => self.review.judged_game.guesses.len() > 1,
            Command::BetterGuess | Command::TryAgain => {
                chosen.is_some_and(|judged| judged.better().is_some())
            }
            Command::CoachsGame => self.review.secret.is_some(),
            Command::Learn => self.review.topic().is_some(),
        }
    }
}

impl ScreenLogic for ReviewScreen {
    fn mode(&self) -> Mode {
        Mode::Review
    }

    fn is_held_up_by_its_task(&self) -> bool {
        false
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn task(&self, _: &Services) -> Option<Task<State>> {
        let task = self.review.task()?.within(|screen: &mut Self| Some(&mut screen.review));
        Some(for_the_screen(task))
    }
}

#[cfg(test)]
mod tests {
    use crate::app::Mode;
    use crate::engine::testing::code;
    use crate::testing::Player;

    fn reviewing() -> Player {
        Player::at_board("758").press("012 Enter 013 Enter 758 Enter Enter")
    }

    #[track_caller]
    fn assert_shows(player: &mut Player, sentence: &str) {
        let text = player.prose();
        assert!(text.contains(sentence), "no {sentence:?} in\n{text}");
    }

    #[test]
    fn it_starts_on_the_costliest_row_names_the_cause_and_keeps_the_better_guess_back() {
        let mut page = reviewing();
        assert_shows(&mut page, "The coach needs 4.97 guesses on average");
        assert_shows(&mut page, "Guess 2, 013. Weak");
        assert_shows(&mut page, "210 codes fitted, and none has a 0 or a 1,");
        assert!(!page.text().contains("Better:"));
        assert_shows(&mut page.clone().press("b"), "Better: ");
        assert_shows(&mut page.clone().press("b"), "and yours could leave");
        assert!(!page.press("Enter Esc").text().contains("etter:"));
    }

    #[test]
    fn a_guess_that_costs_nothing_is_praised_on_its_row() {
        let text = reviewing().text();
        assert!(
            text.lines().any(|line| line.contains(" 1  0   1   2") && line.contains("✓ best")),
            "{text}"
        );
    }

    #[test]
    fn a_few_codes_stand_beside_the_board_and_the_better_guess_joins_them_on_request() {
        let game = "0123 Enter 4567 Enter 1548 Enter 5297 Enter 7531 Enter 7582 Enter Enter";
        let mut review = Player::at_board("7582").press(game);
        let row_of_a_code = |text: String| {
            text.lines().find_map(|line| Some(line.split_once("8572")?.1.trim().to_owned()))
        };
        assert_eq!(row_of_a_code(review.text()).unwrap(), "● ○ · ·");
        assert_eq!(row_of_a_code(review.press("b").text()).unwrap(), "● ○ · ·  ● ○ · ·");
    }

    #[test]
    fn groups_that_do_not_fit_the_window_are_summed_up_and_not_cut_off() {
        let text = Player::at_board("00742").press("01234 Enter 00742 Enter Enter Up").text();
        assert!(text.contains(" smaller") && text.contains("on average"), "{text}");
    }

    #[test]
    fn with_many_codes_the_groups_of_both_guesses_are_bars_on_one_scale() {
        let text = reviewing().press("b").text();
        let bar = |count: &str| {
            text.lines()
                .find(|line| line.ends_with(count))
                .unwrap()
                .rsplit(' ')
                .nth(1)
                .unwrap()
                .chars()
                .count()
        };
        assert!(text.contains("210 codes fitted.") && text.contains("013  yours"), "{text}");
        assert_eq!([bar("▇ 120"), bar("▇ 60")], [14, 7]);
    }

    #[test]
    fn a_retry_is_judged_against_the_guess_that_it_replaces_and_leaves_the_board_as_it_was() {
        let retry = reviewing().press("Enter");
        assert_eq!(retry.guesses(), [code("012")]);
        let mut judged = retry.press("345 Enter");
        assert_shows(&mut judged, "Stronger: 345 costs nothing, and your 013 cost 0.");
        let back = judged.press("Esc");
        assert_eq!(back.state.mode(), Mode::Review);
        let board = back.press("Esc");
        assert_eq!(board.board(), reviewing().press("Esc").board());
        assert_eq!(board.stored(), reviewing().stored());
    }

    #[test]
    fn a_retry_where_one_code_was_left_is_judged_like_any_other() {
        let game = Player::at_board("201").press("012 Enter 120 Enter 021 Enter 201 Enter");
        let mut judged = game.press("Enter Enter 201 Enter");
        assert_shows(&mut judged, "Stronger: 201 costs nothing, and your 021 cost a whole guess.");
    }

    #[test]
    fn the_review_and_the_challenge_give_one_rating() {
        let game = || Player::at_board("201").press("012 Enter 345 Enter 201 Enter");
        assert_shows(
            &mut game().press("Enter"),
            "cost 1.00 more, which makes 5.97. You took 3, so good luck saved you 3.0.",
        );
        assert!(game().press("c").state.challenge.unwrap().contains("rating 5.97"));
    }

    #[test]
    fn a_guess_that_a_hint_typed_is_neither_praised_nor_blamed() {
        let mut review = Player::at_board("201").press("012 Enter 120 Enter h h Enter Enter");
        assert_shows(&mut review, "Guess 3, 201. A hint typed it");
        assert!(!review.prose().contains("Well found"));
    }

    #[test]
    fn a_good_guess_that_cost_something_has_a_better_one() {
        let mut review = Player::at_board("7582").press("0123 Enter 4567 Enter 7582 Enter Enter");
        assert_shows(&mut review, "Guess 2, 4567. Good: it cost 0.");
        assert_shows(&mut review.clone().press("b"), "Better: ");
    }

    #[test]
    fn a_guess_that_a_rule_of_the_opening_would_have_saved_leads_to_that_lesson() {
        let mut review = Player::at_board("1793").press("0123 Enter 0124 Enter 1793 Enter Enter");
        assert_shows(&mut review, "Rule for the second guess: keep two digits");
        assert_shows(&mut review.press("l"), "Opening: the second guess");
    }

    #[test]
    fn the_coachs_game_stands_beside_the_players_and_is_the_one_that_the_daily_counts() {
        let mut ending = Player::at_home().press("Daily 0123 Enter 7145 Enter").at_rest();
        let guesses = ending.board().active.coachs_guesses.unwrap();
        assert_shows(&mut ending, &format!("The coach found it in {guesses}."));
        let mut review = ending.press("Enter c");
        assert_shows(&mut review, &format!("the coach finds this secret in {guesses} guesses"));
        assert!(review.text().lines().any(|line| line.matches("0   1   2   3").count() == 2));
        assert!(review.shot((40, 12)).text().contains("The coach"));
        assert!(!review.press("c").text().contains("Without seeing"));
    }

    #[test]
    fn a_row_has_the_same_count_of_codes_as_on_the_board() {
        let count = |text: String| {
            text.lines().find(|line| line.contains(" 1  0   1   2")).unwrap().contains(" 210")
        };
        assert!(count(reviewing().text()) && count(reviewing().press("Esc").text()));
    }
}
