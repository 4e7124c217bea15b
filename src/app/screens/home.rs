use jiff::ToSpan;
use jiff::civil::Date;
use strum::VariantArray;

use super::{Course, Outcome, SecretScreen, Settings, StatsScreen, cycled};
use crate::app::{Mode, Next, Notice, Services};
use crate::config::{Config, Setting};
use crate::engine::{Alphabet, GameId, Preset, Rules, Status};
use crate::journal::{Kind, Opponent, Playthrough, Query, Rating, Records, SolvedPuzzle};
use crate::play::{Codebreaker, Ratings, Refusal, Task, finish_tasks};
use crate::tutor::Grade;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Home {
    pub entry: Entry,
    pub grade: Grade,
    /// Which daily is picked. Today's is 0.
    pub days_back: usize,
    /// None is the next one to beat.
    opponent: Option<Opponent>,
    /// Whether Friend sets a code for one, rather than plays one's game.
    pub sets_a_code: bool,
    /// The player's rating, if there is one, under the rules that it was last worked out for.
    rated: Option<(Rules, Option<Rating>)>,
    /// The friend's id, while it is being typed.
    pub typed_id: Option<String>,
    pub summary: Option<Summary>,
    /// Whether the records are as they were last read.
    is_current: bool,
    /// The player's own rules, which stay on offer beside the presets.
    own_rules: Rules,
}

/// The little of the records that home shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub saved: Option<Box<Playthrough>>,
    saved_duels: Vec<(Rules, Opponent, crate::journal::RecordKey)>,
    pub games: usize,
    pub saved_puzzle: Option<Grade>,
    pub puzzles: Vec<SolvedPuzzle>,
    pub skills_learnt: usize,
    /// Whether the player has not yet played a game to its end, and so is offered a guide.
    pub is_newcomer: bool,
    pub streak: usize,
    pub daily: DailyState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyState {
    Open,
    Begun,
    Played,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Entry {
    Play,
    Guided,
    Resume,
    ResumePuzzle,
    Duel,
    Learn,
    Daily,
    Puzzles,
    Friend,
    Codebreaker,
    Stats,
    Settings,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(isize),
    Confirm,
    Choose(Entry),
    /// Changes the choice beside the entry, or else the rules.
    Change(isize),
    PickAndChange(Entry, isize),
    Length(u8),
    TypeId(char),
    EraseId,
    CancelId,
}

impl Home {
    pub fn new(own_rules: Rules) -> Self {
        Self {
            entry: Entry::Play,
            grade: Grade::Easy,
            days_back: 0,
            opponent: None,
            sets_a_code: false,
            rated: None,
            typed_id: None,
            summary: None,
            is_current: false,
            own_rules,
        }
    }

    pub fn entries(&self) -> Vec<Entry> {
        let summary = self.summary.as_ref();
        let is_offered = |entry: &Entry| match entry {
            Entry::Guided => {
                summary.is_some_and(|summary| summary.is_newcomer && summary.saved.is_none())
            }
            Entry::Resume => summary.is_some_and(|summary| summary.saved.is_some()),
            Entry::ResumePuzzle => summary.is_some_and(|summary| summary.saved_puzzle.is_some()),
            _ => true,
        };
        Entry::VARIANTS.iter().copied().filter(is_offered).collect()
    }

    pub(super) fn mode(&self) -> Mode {
        if self.typed_id.is_some() { Mode::TypingId } else { Mode::Home }
    }

    /// The day whose daily is picked.
    pub fn day(&self, today: Date) -> Date {
        today.series((-1).day()).nth(self.days_back).unwrap_or(today)
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        match command {
            Command::EraseId => self.typed_id.as_ref().is_some_and(|id| !id.is_empty()),

            _ => true,
        }
    }

    pub fn rating(&self, rules: Rules) -> Option<Rating> {
        self.rated.filter(|&(rated, _)| rated == rules)?.1
    }

    pub fn opponent(&self, config: &Config) -> Opponent {
        self.opponent.unwrap_or_else(|| {
            Opponent::next_to_beat(self.rating(config.rules), config.rules, config.hard)
        })
    }

    pub(super) fn refresh(&mut self) {
        self.is_current = false;
        self.rated = None;
    }

    /// The rating takes longer than the rest, so it comes after it.
    pub(super) fn task(&self, config: &Config) -> Option<Task<Self>> {
        if !self.is_current {
            return Some(Task::records(|home, records| home.receive(&records)));
        }
        let has_games =
            self.summary.as_ref().is_some_and(|summary| summary.games >= Rating::FEWEST_GAMES);
        if !has_games || self.rated.is_some_and(|(rules, _)| rules == config.rules) {
            return None;
        }
        Some(Task::new(
            config.rules,
            |&rules, resources| {
                let history = (resources.read_records)().history;
                let mut ratings = Ratings::default();
                finish_tasks(&mut ratings, |ratings| ratings.task_for(&history, rules));
                (rules, ratings.player(&history, rules))
            },
            |home, rated| home.rated = Some(rated),
        ))
    }

    fn receive(&mut self, records: &Records) {
        let is_todays = |game: &Playthrough| game.origin.daily_date() == Some(records.today);
        let daily = if records.history.daily(records.today).is_some() {
            DailyState::Played
        } else if records.history.saved.iter().any(is_todays) {
            DailyState::Begun
        } else {
            DailyState::Open
        };
        self.is_current = true;
        self.summary = Some(Summary {
            saved: records.history.saved.first().cloned().map(Box::new),
            saved_duels: records
                .history
                .saved
                .iter()
                .filter_map(|game| {
                    Some((game.game.rules(), game.duel.as_ref()?.opponent, game.key))
                })
                .collect(),
            games: records.history.games.len(),
            saved_puzzle: records.saved_puzzle.as_ref().map(|puzzle| puzzle.grade),
            puzzles: records.puzzles.clone(),
            skills_learnt: records.course.learnt(),
            is_newcomer: records
                .history
                .games
                .iter()
                .all(|game| game.record.game.status() == Status::GaveUp),
            streak: records.history.streak(records.today).current,
            daily,
        });
        if !self.entries().contains(&self.entry) {
            self.entry = Entry::Play;
        }
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> Outcome {
        let rules = &mut services.preferences.config.rules;
        match command {
            Command::Move(steps) => self.entry = cycled(&self.entries(), &self.entry, steps),
            Command::Confirm => return self.choose(self.entry, services),
            Command::Choose(entry) => return self.choose(entry, services),
            Command::Change(steps) if self.entry == Entry::Puzzles => {
                self.grade = cycled(Grade::VARIANTS, &self.grade, steps);
            }
            Command::Change(steps) if self.entry == Entry::Duel => {
                self.opponent = Some(cycled(
                    Opponent::VARIANTS,
                    &self.opponent(&services.preferences.config),
                    steps,
                ));
            }
            Command::Change(steps) if self.entry == Entry::Daily => {
                self.days_back = self.days_back.saturating_add_signed(-steps);
            }
            Command::Change(_) if self.entry == Entry::Friend => {
                self.sets_a_code = !self.sets_a_code;
            }
            Command::Change(steps) => self.change_rules(steps, rules),
            Command::PickAndChange(entry, steps) => {
                self.entry = entry;
                self.typed_id = None;
                return self.update(Command::Change(steps), services);
            }
            Command::Length(length) => {
                let refusal = Notice::OutOfRange(Setting::Length, length.into());
                *rules = rules.with_length(length).or(Err(refusal))?;
                self.entry = Entry::Play;
            }
            Command::TypeId(character) => {
                let open = self.typed_id.as_mut().filter(|id| id.len() < GameId::LENGTH);
                open.ok_or(Refusal::RowFull)?.push(character.to_ascii_uppercase());
            }
            Command::EraseId => {
                if let Some(id) = &mut self.typed_id {
                    id.pop();
                }
            }
            Command::CancelId => self.typed_id = None,
        }
        Ok(Next::Stay)
    }

    pub(super) fn paste(&mut self, text: &str, services: &mut Services) -> Outcome {
        let id = text.parse().map_err(Notice::BadId)?;
        self.typed_id = None;
        Ok(services.load(Query::Invited(id)))
    }

    fn choose(&mut self, entry: Entry, services: &mut Services) -> Outcome {
        let rules = services.preferences.config.rules;
        self.entry = entry;
        if entry != Entry::Friend {
            self.typed_id = None;
        }
        Ok(match (entry, self.typed_id.clone()) {
            (Entry::Play, _) => Next::open(services.random_board(rules)),
            (Entry::Guided, _) => {
                let game = Playthrough { is_guided: true, ..services.random_game(rules) };
                Next::open(services.board(game))
            }
            (Entry::Resume, _) => services.load(Query::Latest(Kind::Game)),
            (Entry::ResumePuzzle, _) => services.load(Query::Latest(Kind::Puzzle)),
            (Entry::Duel, _) => {
                let opponent = self.opponent(&services.preferences.config);
                let saved = self.summary.iter().flat_map(|summary| &summary.saved_duels);
                if let Some(&(.., key)) =
                    saved.into_iter().find(|duel| (duel.0, duel.1) == (rules, opponent))
                {
                    return Ok(services.load(Query::Saved(Kind::Game, key)));
                }
                let own = services.random_game(rules);
                Next::open(services.duel(own, opponent))
            }
            (Entry::Friend, _) if self.sets_a_code => Next::open(SecretScreen::for_a_friend(rules)),
            (Entry::Learn, _) => Next::open(Course::default()),
            (Entry::Daily, _) => services.load(Query::Daily(self.day(services.now.date))),
            (Entry::Puzzles, _) => Next::open(services.new_puzzle(rules, self.grade)),
            (Entry::Friend, Some(id)) => self.paste(&id, services)?,
            (Entry::Friend, None) => {
                self.typed_id = Some(String::new());
                Next::Stay
            }
            (Entry::Codebreaker, _) => {
                Next::open(Codebreaker::new(rules.with_unlimited_attempts(), Alphabet::DIGITS))
            }
            (Entry::Stats, _) => Next::open(StatsScreen::default()),
            (Entry::Settings, _) => Next::open(Settings::new(&services.preferences.config)),
        })
    }

    fn change_rules(&mut self, steps: isize, rules: &mut Rules) {
        if Preset::of(*rules).is_none() {
            self.own_rules = *rules;
        }
        let own = Preset::of(self.own_rules).is_none().then_some(self.own_rules);
        let presets = Preset::VARIANTS.iter().map(|preset| preset.over(*rules));
        *rules = cycled(&own.into_iter().chain(presets).collect::<Vec<_>>(), rules, steps);
        self.entry = Entry::Play;
    }
}

#[cfg(test)]
mod tests {
    use crate::app::{Action, Mode};
    use crate::engine::testing::{code, rules};
    use crate::testing::Player;

    #[test]
    fn one_enter_starts_a_game_and_a_length_outside_three_to_five_is_refused() {
        assert_eq!(Player::at_home().press("Enter").rules(), rules(4, 10, false));
        for digit in ["2", "6"] {
            let player = Player::at_home().press(digit);
            assert_eq!(player.notice(), format!("Not {digit}: length must be 3, 4 or 5."));
            assert_eq!(player.press("Down 5 Enter").rules(), rules(5, 10, false));
        }
    }

    #[test]
    fn the_arrows_go_through_the_presets_and_the_players_own_rules() {
        let start = |keys| Player::at_home().press(keys).press("Enter").rules();
        assert_eq!(
            ["Left", "Right", "Right Right", "Left Left", "5 Right", "5 Right Left"].map(start),
            [
                rules(3, 10, false),
                rules(4, 6, true),
                rules(5, 10, true),
                rules(5, 10, true),
                rules(3, 10, false),
                rules(5, 10, false)
            ]
        );
    }

    #[test]
    fn a_friends_id_is_typed_or_pasted() {
        let typed = Player::at_home().choose(super::Entry::Friend).press("5txv1aw2gq Enter");
        assert_eq!(typed.state.mode(), Mode::TypingId);
        assert!(typed.notice().contains("mistyped"));
        assert_eq!(typed.press("Backspace v Enter").board().game().secret(), code("7582"));

        let mut pasted = Player::at_home();
        pasted.act(Action::Paste("5TXV1AW2GV\n".into()));
        assert_eq!(pasted.board().game().secret(), code("7582"));
    }

    #[test]
    fn a_game_that_was_left_for_home_can_be_resumed_there() {
        let player = Player::at_board("7582").press("0123 Enter Home Down Enter");
        assert_eq!(player.guesses(), [code("0123")]);
    }

    #[test]
    fn a_question_mark_in_an_id_opens_the_help_and_the_field_keeps_what_was_typed() {
        let typing = Player::at_home().choose(super::Entry::Friend).press("5txv1 ?");
        assert_eq!(typing.state.mode(), Mode::Help);
        assert_eq!(typing.press("? aw2gv Enter").board().game().secret(), code("7582"));
    }

    #[test]
    fn the_count_of_solved_puzzles_is_of_the_grade_beside_it() {
        let mut home = Player::at_the_lock().press("042 Enter Home");
        assert!(home.text().contains("Easy    › 1 solved"), "{}", home.text());
        home.act(Action::Command(super::Command::PickAndChange(super::Entry::Puzzles, 1).into()));
        assert!(home.text().contains("Medium   › 0 solved"), "{}", home.text());
    }

    #[test]
    fn a_guided_game_is_offered_until_one_is_played_to_its_end_and_enter_still_plays_at_once() {
        assert!(Player::at_home().text().contains("Guided game"));
        assert!(!Player::at_home().press("Enter").text().contains("The goal"));
        let mut guided = Player::at_home().press("Down Enter");
        assert!(guided.prose().contains("The goal: find a secret number"));
        guided = guided.press("0123 Enter");
        assert!(guided.prose().contains("never tell which digit"), "{}", guided.text());
        assert!(
            guided
                .clone()
                .press("Home")
                .choose(super::Entry::Resume)
                .prose()
                .contains("never tell")
        );
        assert!(guided.press("n y Home").text().contains("Guided"));
        assert!(!Player::at_board("758").press("758 Enter Home").text().contains("Guided"));
    }

    #[test]
    fn home_shows_the_rating_and_offers_the_weakest_opponent_who_is_better() {
        assert!(Player::at_home().text().contains("Novice"));
        let text = Player::with_history()
            .starting("8567")
            .press("1234 Enter 5678 Enter 8567 Enter Home")
            .text();
        assert!(text.contains("rating 5.") && !text.contains("Novice"), "{text}");
    }

    #[test]
    fn the_arrows_pick_an_earlier_daily_but_no_future_one() {
        let day = |keys| {
            let player = Player::at_home().pick(super::Entry::Daily).press(keys).press("Enter");
            player.board().active.origin().daily_date().unwrap().day()
        };
        assert_eq!(["", "Right", "Left Left", "Left Left Right"].map(day), [25, 25, 23, 24]);
    }

    #[test]
    fn help_in_a_daily_that_still_counts_asks_first() {
        let assisted = |keys| {
            Player::at_home().pick(super::Entry::Daily).press(keys).board().active.is_assisted()
        };
        assert_eq!(
            ["Enter hh", "Enter r Esc", "Enter r y", "Left Enter h"].map(assisted),
            [false, false, true, true]
        );
    }
}
