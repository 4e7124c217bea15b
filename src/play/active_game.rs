use super::hints::HintPlan;
use super::late_changes::GameSettings;
use super::opponents::coachs_clues;
use super::{BenchAction, Consequence, HasWorkbench, Refusal, Review, Task, Workbench};
use crate::config::{Change, Config};
use crate::engine::{Clue, Code, CodeError, Feedback, Game, GameId, Rules};
use crate::records::{ChosenFor, Duel, GameKind, GameRecord, GameStage, RecordKey};
use crate::solver::Situation;

/// A game that the player has open, with its workbench.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ActiveGame {
    game_record: GameRecord,
    bench: Workbench,
    is_revealed: bool,

    /// How many codes fit after each guess. A task fills it in, so it may lag behind the guesses.
    pub codes_left: Vec<usize>,
    /// The same for the opponent in a duel.
    pub opponents_codes_left: Vec<usize>,
    /// For a finished daily: the guesses that the coach takes for its secret. A task fills it in.
    pub coachs_guesses: Option<usize>,
}

impl ActiveGame {
    pub fn open(game_record: GameRecord) -> Self {
        let mut bench = Workbench::new(game_record.game.rules(), HintPlan::Guess);
        bench.notes = game_record.notes;
        Self {
            game_record,
            bench,
            is_revealed: false,
            codes_left: Vec::new(),
            opponents_codes_left: Vec::new(),
            coachs_guesses: None,
        }
    }

    /// Opens a game under the `config`, which may show the secret of a new one.
    pub fn open_under(game_record: GameRecord, config: &Config) -> Self {
        let is_new = game_record.stage() == GameStage::Untouched;
        let reveals = config.reveal_secret && is_new && game_record.kind.may_start_revealed();
        let mut game = Self::open(game_record);
        game.set_revealed(reveals);
        game
    }

    /// A game for `mastermind plain`, which allows repeated guesses.
    pub fn with_secret(rules: Rules, secret: Code, is_hard: bool) -> Result<Self, CodeError> {
        let game = Game::new(rules, secret)?.allowing_repeats();
        let kind = GameKind::Chosen(ChosenFor::ThePlayer);
        let fresh = GameRecord::new(GameId::of(&game, 0), kind, RecordKey::default());
        Ok(Self::open(GameRecord { game, ..fresh }.in_hard_mode(is_hard)))
    }

    /// Takes those of the `changes` that leave its rules as they are, if it still can.
    pub fn take(&mut self, changes: &[Change], settings: &GameSettings) {
        if let Some(is_hard) = settings.hard_mode(changes) {
            self.game_record = self.game_record.clone().in_hard_mode(is_hard);
        }
        if let Some(is_revealed) = settings.reveal(changes) {
            self.set_revealed(is_revealed);
        }
    }

    fn set_revealed(&mut self, is_revealed: bool) {
        self.is_revealed = is_revealed;
        if is_revealed {
            self.mark_as_assisted();
        }
    }

    pub fn game(&self) -> &Game {
        &self.game_record.game
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.game_record.duel()
    }

    pub fn kind(&self) -> &GameKind {
        &self.game_record.kind
    }

    pub fn is_assisted(&self) -> bool {
        self.game_record.is_assisted()
    }

    pub fn is_under_way(&self) -> bool {
        self.game_record.is_under_way()
    }

    pub fn is_revealed(&self) -> bool {
        self.is_revealed
    }

    pub fn shows_secret(&self) -> bool {
        self.is_revealed || self.game().is_over()
    }

    pub fn game_record(&self) -> &GameRecord {
        &self.game_record
    }

    pub fn guess(&mut self, guess: Code) -> Result<Feedback, Refusal> {
        let row = self.clues().len();
        let scored = self.game_record.game.guess(guess);
        let pegs = scored.map_err(|error| Refusal::of(guess, error, self.clues()))?;
        if self.bench.hints.have_typed(guess) {
            self.game_record.hinted.push(row);
        }
        self.bench.start_next_row();
        Ok(pegs)
    }

    /// Shows or hides the secret. If the game still counts, the player must agree first.
    fn toggle_secret(&mut self) -> Result<(), Refusal> {
        if self.is_revealed {
            self.is_revealed = false;
            return Ok(());
        }
        if self.allows_help()
            && self.game_record.still_counts()
            && !self.game_record.counts_for_the_streak()
        {
            return Err(Refusal::NeedsConsent(Consequence::Game));
        }
        self.show_secret()
    }

    pub fn show_secret(&mut self) -> Result<(), Refusal> {
        self.take_help()?;
        self.is_revealed = true;
        Ok(())
    }

    /// Starts a review. Before the game ends this counts as help, since it interprets the clues.
    pub fn review(&mut self) -> Result<Review, Refusal> {
        let review = Review::of(&self.game_record)?;
        self.take_help()?;
        Ok(review)
    }

    pub fn give_up(&mut self) {
        self.game_record.game.give_up();
    }

    /// The task that counts [`Self::codes_left`] again, if a guess has no count yet.
    pub fn count_codes(&self) -> Option<Task<Self>> {
        if self.codes_left.len() == self.clues().len() {
            return None;
        }
        Some(Task::new(
            Situation::of(self.game()),
            |situation, _| situation.codes_left(),
            |game, counts| game.codes_left = counts,
        ))
    }

    /// The task that plays the opponent's next guess if one is due, or else counts its codes left.
    pub fn opponents_turn(&self) -> Option<Task<Self>> {
        let duel = self.duel()?;
        let situation = Situation::of(&duel.game);
        if duel.owes_a_guess(self.game()) {
            return Some(Task::new(
                (duel.opponent, situation, self.game_record.key.0),
                |(opponent, situation, seed), cancelled| {
                    opponent.guess(situation, *seed, cancelled)
                },
                Self::score_opponents_guess,
            ));
        }
        (self.opponents_codes_left.len() < situation.clues.len()).then(|| {
            Task::new(
                situation,
                |situation, _| situation.codes_left(),
                |game: &mut Self, counts| game.opponents_codes_left = counts,
            )
        })
    }

    /// The task that lets the coach play a daily, once the player's own game is over.
    pub fn coachs_game(&self) -> Option<Task<Self>> {
        let is_due = self.game_record.daily_date().is_some() && self.game().is_over();
        (is_due && self.coachs_guesses.is_none()).then(|| {
            Task::new(
                (self.game().rules(), self.game().secret()),
                |&(rules, secret), cancelled| coachs_clues(rules, secret, cancelled).len(),
                |game: &mut Self, guesses| game.coachs_guesses = Some(guesses),
            )
        })
    }

    fn score_opponents_guess(&mut self, guess: Option<Code>) {
        if let GameKind::Duel(Duel { game, .. }) = &mut self.game_record.kind
            && guess.is_none_or(|guess| game.guess(guess).is_err())
        {
            game.give_up();
        }
    }

    pub fn counts_as_a_duel(&self) -> bool {
        self.game_record.counts_as_a_duel()
    }

    fn record_the_notes(&mut self) {
        self.game_record.notes = self.bench.notes;
    }

    fn mark_as_assisted(&mut self) {
        if !self.game().is_over() {
            let unaided = self.clues().len();
            self.game_record.helped_from.get_or_insert(unaided);
        }
    }

    /// Marks the game as assisted, unless help is not allowed or the player must be asked first.
    fn take_help(&mut self) -> Result<(), Refusal> {
        if !self.allows_help() {
            return Err(Refusal::NoHelpInADuel);
        }
        if !self.game().is_over() && self.game_record.counts_for_the_streak() {
            return Err(Refusal::NeedsConsent(Consequence::Streak));
        }
        self.mark_as_assisted();
        Ok(())
    }

    /// Whether the game counts so far, and a hint would be its first help.
    pub fn hint_would_end_the_rating(&self) -> bool {
        self.allows_help() && !self.game().is_over() && self.game_record.still_counts()
    }

    /// A duel that counts has no help until it is decided.
    pub fn allows_help(&self) -> bool {
        !self.counts_as_a_duel() || self.game_record.duel_outcome().is_some()
    }
}

impl HasWorkbench for ActiveGame {
    fn bench(&self) -> &Workbench {
        &self.bench
    }

    fn clues(&self) -> &[Clue] {
        self.game().clues()
    }

    fn perform(&mut self, action: BenchAction) -> Result<(), Refusal> {
        match action {
            _ if self.game().is_over() => return Err(Refusal::AlreadyOver),
            BenchAction::Submit => return self.guess(self.bench.draft.complete_code()?).map(drop),
            BenchAction::Help(_) => self.take_help()?,
            BenchAction::Reveal => self.toggle_secret()?,
            BenchAction::Accept(Consequence::GiveUp) => self.give_up(),
            BenchAction::Accept(_) => self.mark_as_assisted(),
            _ => {}
        }
        self.bench.perform(action, self.game_record.game.clues())?;
        self.record_the_notes();
        Ok(())
    }

    fn offers(&self, action: BenchAction) -> bool {
        match action {
            BenchAction::Help(_) | BenchAction::Reveal if !self.allows_help() => false,
            _ => self.bench.offers(action, self.clues()),
        }
    }

    fn task(&self) -> Option<Task<Self>> {
        if self.game().is_over() {
            return None;
        }
        let hint = self.bench.task(|| Situation::of(self.game()))?;
        Some(hint.within(|game: &mut Self| Some(&mut game.bench)).then(Self::record_the_notes))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::engine::testing::code;

    fn daily() -> GameRecord {
        GameRecord::daily(date(2026, 12, 25), date(2026, 12, 25), RecordKey(1))
    }

    fn of_kind(kind: GameKind) -> GameRecord {
        GameRecord { kind, ..daily() }
    }

    #[test]
    fn help_in_a_daily_that_counts_waits_for_a_yes_and_an_empty_review_is_no_help() {
        let mut game = ActiveGame::open(daily());
        assert_eq!(game.review(), Err(Refusal::NothingToReview));
        game.guess(code("0123")).unwrap();
        for refusal in
            [game.perform(BenchAction::HINT).err(), game.toggle_secret().err(), game.review().err()]
        {
            assert_eq!(refusal, Some(Refusal::NeedsConsent(Consequence::Streak)));
        }
        assert!(!game.is_assisted());
        game.perform(BenchAction::Accept(Consequence::Streak)).unwrap();
        assert_eq!(game.perform(BenchAction::HINT), Ok(()));
    }

    #[test]
    fn the_setting_reveals_new_games_but_not_a_daily_or_a_resumed_one() {
        let config = Config { reveal_secret: true, ..Config::default() };
        let is_revealed = |game_record| ActiveGame::open_under(game_record, &config).shows_secret();
        let challenge = GameKind::Challenge { is_a_replay: false };
        let fresh = [GameKind::Ordinary, GameKind::Chosen(ChosenFor::ThePlayer), challenge.clone()]
            .map(of_kind);
        assert_eq!(fresh.map(is_revealed), [true; 3]);
        let mut begun = of_kind(challenge);
        begun.game.guess(code("0123")).unwrap();
        assert_eq!([daily(), begun].map(is_revealed), [false; 2]);
    }

    #[test]
    fn a_finished_game_is_not_marked_by_a_later_look() {
        let mut won = daily();
        won.game.guess(won.game.secret()).unwrap();
        let mut game = ActiveGame::open(won);
        game.show_secret().unwrap();
        assert!(game.review().is_ok() && !game.is_assisted());
    }
}
