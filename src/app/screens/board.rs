use super::{CommandResult, ReviewScreen, ScreenLogic, SecretScreen, for_the_screen};
use crate::app::{self, Mode, Next, Notice, Services, State};
use crate::config::Change;
use crate::engine::Game;
use crate::play::draft::Draft;
use crate::play::{
    ActiveGame, BenchAction, Consequence, GameReport, GameSettings, HasWorkbench, Need, Refusal,
    Task,
};
use crate::records::{ChosenFor, GameKind, GameStage, Record};
use crate::wording::challenge;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub active: Box<ActiveGame>,
    /// For how many frames the secret has been turning over. Each tile takes two.
    pub frames_turned: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Reveals the secret, for `--reveal`.
    ShowSecret,
    NewGame,
    Review,
    Share,
    /// Opens the lesson that would have saved most, or else Practice.
    Learn,
}

impl Board {
    pub fn new(active: ActiveGame) -> Self {
        let frames_turned = if active.game().is_over() { usize::MAX } else { 0 };
        Self { active: Box::new(active), frames_turned }
    }

    pub fn game(&self) -> &Game {
        self.active.game()
    }

    /// Whether the game has just ended, with its secret hidden until then.
    pub fn is_turning_over(&self) -> bool {
        self.game().is_over()
            && !self.active.is_revealed()
            && self.frames_turned < 2 * self.game().rules().length()
    }

    pub fn report(&self, services: &Services) -> GameReport {
        let of =
            |history| GameReport::of(&self.active, history, &services.ratings, services.now.date);
        services.history().map(of).unwrap_or_default()
    }

    fn settings(&self, services: &Services) -> GameSettings {
        let in_match =
            services.history().and_then(|history| history.match_of(self.active.game_record()));
        GameSettings::of(&self.active, in_match)
    }

    fn next_game(&mut self, services: &mut Services) -> CommandResult {
        // A duel that is decided has nothing left to lose.
        if self.active.game_record().stage() == GameStage::Decided {
            self.active.give_up();
            // The table of the match comes before the next one.
            if self.report(services).in_match.is_some_and(|in_match| in_match.score.is_final()) {
                return Ok(Next::Stay);
            }
        }
        if self.active.is_under_way() {
            return Err(Refusal::NeedsConsent(Consequence::GiveUp).into());
        }
        let preferences = &services.preferences;
        // After a friend's game comes another code to set, as a random game would count as the player's.
        if *self.active.kind() == GameKind::Chosen(ChosenFor::AFriendAtTheKeyboard) {
            let rules = self.settings(services).next_rules(&preferences.set_by_hand());
            return Ok(Next::replace_with(SecretScreen::new(rules)));
        }
        Ok(Next::Play(
            self.settings(services).next_game(&preferences.set_by_hand(), preferences.config()),
        ))
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> CommandResult {
        match command {
            Command::ShowSecret => {
                self.active.show_secret()?;
                Ok(Next::Stay)
            }
            Command::NewGame => self.next_game(services),
            Command::Review => Ok(Next::open(ReviewScreen::of(self.active.game_record())?)),
            Command::Share => {
                let report = self.report(services).rating.filter(|_| !self.active.is_assisted());
                let rating = report.map(|report| report.of_the_game);
                Ok(Next::Copy(challenge::game(self.active.game_record(), rating)))
            }
            Command::Learn => Ok(match self.report(services).topic() {
                Some(topic) => Next::open(services.learn(topic)),
                None => Next::Stay,
            }),
        }
    }

    pub(super) fn can_use(&self, command: Command, services: &Services) -> bool {
        command != Command::Learn || self.report(services).topic().is_some()
    }
}

impl ScreenLogic for Board {
    fn mode(&self) -> Mode {
        if self.game().is_over() {
            Mode::Finished
        } else if self.active.bench().cursor.is_active {
            Mode::Noting
        } else {
            Mode::Playing
        }
    }

    fn record(&self) -> Option<Record> {
        Some(self.active.game_record().clone().into())
    }

    fn task(&self, services: &Services) -> Option<Task<State>> {
        let shows_counts = services.preferences.config().show_codes_left;
        let count = if shows_counts { self.active.count_codes() } else { None };
        let own = self.active.opponents_turn().or(count).or_else(|| self.active.task());
        match own.or_else(|| self.active.coachs_game()) {
            Some(task) => {
                Some(for_the_screen(task.within(|board: &mut Self| Some(&mut *board.active))))
            }
            None if self.game().is_over() => services
                .judge([Need::Advice(self.active.game_record())])
                .or_else(|| services.rate(self.game().rules())),
            None if self.active.game_record().duel_outcome().is_some() => {
                services.rate(self.game().rules())
            }
            None => None,
        }
    }

    /// The player may type ahead, but leaving in mid-round must not keep a duel from being decided.
    fn task_before(&self, command: app::Command, services: &Services) -> Option<Task<State>> {
        let is_in_mid_round = self.active.duel().is_some_and(|duel| duel.owes_a_guess(self.game()));
        (is_in_mid_round && !matches!(command, app::Command::Bench(_)))
            .then(|| self.task(services))?
    }

    fn perform(&mut self, action: BenchAction, _: &mut Services) -> Result<(), Notice> {
        Ok(self.active.perform(action)?)
    }

    fn offers(&self, action: BenchAction) -> bool {
        self.active.offers(action)
    }

    fn is_held_up_by_its_task(&self) -> bool {
        !self.game().is_over()
    }

    fn is_moving(&self) -> bool {
        self.is_turning_over()
    }

    fn tick(&mut self) {
        self.frames_turned += usize::from(self.is_turning_over());
    }

    fn needs_records(&self) -> bool {
        self.game().is_over()
    }

    fn game_settings(&self, services: &Services) -> Option<GameSettings> {
        (!self.game().is_over()).then(|| self.settings(services))
    }

    fn take_changes(&mut self, changes: &[Change], services: &Services) -> Next {
        let settings = self.settings(services);
        self.active.take(changes, &settings);
        settings.replacement(changes).map_or(Next::Stay, Next::Play)
    }

    fn draft(&self) -> Option<&Draft> {
        Some(&self.active.bench().draft).filter(|_| !self.game().is_over())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use crate::app::{Action, Effect, Mode};
    use crate::testing::Player;

    #[test]
    fn a_refused_guess_gets_its_reason_keeps_the_draft_and_costs_nothing() {
        for (draft, reason) in [
            ("1123", "1123 can't be played: 1 is repeated, and duplicates are off."),
            ("0123", "0123 can't be played: it was already guess 1."),
            ("45", "The guess is too short: it needs 4 digits."),
        ] {
            let typed = Player::at_board("7582").press("0123 Enter").press(draft);
            let refused = typed.clone().press("Enter");
            assert_eq!((&*refused.notice(), refused.board()), (reason, typed.board()));
        }
    }

    #[test]
    fn hard_mode_holds_for_any_new_game_and_names_the_clue_that_a_guess_breaks() {
        let hard = || Player::at_home().press("s Down Down Down Down Down Right");
        assert!(
            hard().press("Enter").board().game().is_hard()
                && hard().press("Esc Daily").board().game().is_hard()
        );
        let mut player = hard().press("Esc");
        player.act(Action::Paste("5TXV1AW2GV".into()));
        let refused = player.press("0123 Enter 4567 Enter");
        assert_eq!(
            refused.notice(),
            "4567 can't be the secret: guess 1 would earn no pegs, but it earned ○. Use more of its digits. Hard mode allows only guesses that could be."
        );
        assert_eq!(refused.guesses().len(), 1);
        let challenge = refused.press("Esc 7582 Enter c").state.challenge.unwrap();
        assert!(challenge.contains("10 attempts, hard mode"), "{challenge}");
        let mut friend = Player::at_home();
        friend.act(Action::Paste(challenge));
        assert!(friend.board().game().is_hard());
    }

    #[test]
    fn a_finished_game_is_stored_again_if_that_failed() {
        let mut won = Player::at_board("7582").press("7582 Enter");
        won.act(Action::Stored(Err("full".into())));
        assert_eq!(won.press("q").stored().len(), 2);
    }

    #[test]
    fn a_row_that_cannot_be_the_secret_is_marked_without_blame_and_can_be_played() {
        let mut player = Player::at_board("1950").press("0123 Enter 4567 Enter 1278 Enter 3049");
        let text = player.text();
        assert!(!text.contains("Use more") && !text.contains('!'), "{text}");
        let marked: Vec<&str> = text.lines().filter(|line| line.contains("✗ │")).collect();
        assert!(marked.len() == 1 && marked[0].contains("3  1   2   7   8"), "{text}");
        assert_eq!(player.press("Enter").guesses().len(), 4);

        let mut review =
            Player::at_board("195").press("012 Enter 345 Enter 013 Enter 195 Enter Enter");
        assert_eq!(review.state.mode(), Mode::Review);
        assert!(review.prose().contains("Weak"));
        assert!(!review.text().contains(['✗', '!']), "a weak guess has a sign of its own");
    }

    #[test]
    fn a_hint_or_a_look_at_the_secret_marks_the_game_for_good() {
        let assisted = |keys| Player::at_board("7582").press(keys).board().active.is_assisted();
        assert_eq!(["0123 Enter p Tab Space Tab", "h", "r y r"].map(assisted), [false, true, true]);
    }

    #[test]
    fn every_change_but_the_draft_is_stored_once() {
        let stored = |keys| Player::at_board("7582").press(keys).stored().len();
        let keys = [
            "0123",
            "0123 Enter 45",
            "0123 Enter Tab Space",
            "0123 Enter hh",
            "7582 Enter Enter Esc q",
        ];
        assert_eq!(keys.map(stored), [0, 1, 2, 3, 1]);
    }

    #[test]
    fn previous_steps_back_through_the_guesses() {
        let draft = |keys| {
            let player = Player::at_board("7582").press("0123 Enter 4567 Enter").press(keys);
            player.bench().draft.code().unwrap().to_string()
        };
        assert_eq!(["p", "pp", "ppp", "p Left p"].map(draft), ["4567", "0123", "4567", "4567"]);
        assert_eq!(Player::at_board("7582").press("p").notice(), "There is no previous guess yet.");
    }

    #[test]
    fn the_secret_turns_over_in_under_a_second_and_holds_up_no_key() {
        let mut player = Player::at_board("00742").press("00742 Enter");
        assert_eq!(player.clone().press("Enter").state.mode(), Mode::Review);
        let mut elapsed = Duration::ZERO;
        while let Some(tick) = player.state.next_tick() {
            elapsed += tick;
            player.act(Action::Tick);
        }
        assert!((300..1000).contains(&elapsed.as_millis()), "{elapsed:?}");
    }

    #[test]
    fn the_keys_of_the_draft_and_the_notes_reach_them() {
        let typed = Player::at_board("7582").press("9 Esc 8 Ctrl-U 129 Del Up Right Down Left 5");
        assert_eq!(typed.bench().draft.code(), "1259".parse().ok());
        let mut noted = Player::at_board("7582").press("0134 Enter Tab 5 Down Space Space 6 Space");
        assert_eq!(noted.notice(), "That follows from your note that 5 is first.");
        assert!(noted.text().contains("in? ·  ·  ·  ·  ·  ✓  ·"), "the clues write no note");
    }

    fn after_a_guess(keys: &str) -> Player {
        Player::at_board("7582").press("0134 Enter").press(keys)
    }

    #[test]
    fn the_keys_for_hints_lead_to_a_guess_and_undo_takes_a_hint_back() {
        assert!(
            after_a_guess("h").prose().contains("Row 1 earned no pegs, so 0, 1, 3 and 4 are out.")
        );
        let notes = |keys| after_a_guess(keys).bench().notes.marked.len();
        assert_eq!(["h", "h u"].map(notes), [4, 0]);
        for keys in ["hhh Enter", "hhhh Enter"] {
            assert_eq!(after_a_guess(keys).guesses().len(), 2);
        }
    }

    #[test]
    fn a_hint_starts_from_the_notes_and_points_out_a_wrong_one_first() {
        assert!(after_a_guess("Tab 0 Space 1 Space h").prose().contains("so 3 and 4 are out."));
        let wrong = "Your note that 3 is in can't be right. Row 1 earned no pegs, so 3 is out.";
        assert!(after_a_guess("Tab 3 Space Space hh").prose().contains(wrong));
    }

    #[test]
    fn a_hint_stays_while_a_guess_is_typed_and_goes_when_it_is_played() {
        let hint = |keys| after_a_guess(keys).bench().hints.shown().cloned();
        assert!(hint("h").is_some());
        assert_eq!([hint("h 2567"), hint("h 2567 Enter")], [hint("h"), None]);
    }

    #[test]
    fn one_key_spoils_no_game_and_ends_no_puzzle() {
        for player in [Player::at_board("7582").press("0123 Enter"), Player::at_the_lock()] {
            let asked = player.clone().press("r");
            assert_eq!(asked.state.mode(), Mode::Confirming);
            assert_eq!(asked.press("r Esc").state.page.screen, player.state.page.screen);
        }
    }

    #[test]
    fn a_challenge_has_the_pegs_and_the_id_and_no_digit_of_the_game() {
        let mut player = Player::at_board("7582").press("4567 Enter c 7582 Enter c");
        let text = "Mastermind: 4 digits, no duplicates, 10 attempts\nFound in 2 guesses, rating \
                    5.21\nmastermind --game 5TXV1AW2GV\n●○··\n●●●●";
        assert!(matches!(player.effects.last(), Some(Effect::Copy(copied)) if copied == text));
        assert!(player.text().contains("mastermind --game 5TXV1AW2GV"));
    }
}
