use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::Date;
use strum::VariantArray;

use super::{CommandResult, Course, ScreenLogic, SecretScreen, Settings, StatsScreen, cycled};
use crate::app::{self, Mode, Next, Notice, Services, State};
use crate::config::Preferences;
use crate::engine::{Alphabet, GameId, Preset, Rules, Status};
use crate::play::arrival::{DuelWish, PuzzleWish, Request, Wanted};
use crate::play::{Codebreaker, Refusal, Task};
use crate::records::{
    Invitation, Logbook, Opponent, PastGame, Record, RecordKey, Resumable, Topic,
};
use crate::tutor::Grade;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Home {
    item: MenuItem,
    /// The game on the Resume row, while that row is picked. It stays even if another window ends it.
    resumed: Option<RecordKey>,
    pub grade: Grade,
    /// Which daily is picked. Today's is 0.
    pub days_back: usize,
    /// None until the player picks one. Until then, the matches so far decide.
    opponent: Option<Opponent>,
    /// Whether the Friend row says "Set a code" rather than "Their game".
    pub sets_a_code: bool,
    /// Whether the Learn row of a player who has learnt every lesson still leads to their list.
    wants_the_lessons: bool,
    /// The friend's id, while it is being typed.
    pub typed_id: Option<String>,
    /// The player's own rules, which stay on offer beside the presets.
    own_rules: Rules,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum MenuItem {
    Guided,
    Resume,
    Play,
    Daily,
    Duel,
    Learn,
    Puzzles,
    Stats,
    Friend,
    Codebreaker,
    Settings,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(isize),
    Confirm,
    Pick(MenuItem),
    Choose(MenuItem),
    /// Changes the choice beside the item, or else the rules.
    Change(isize),
    PickAndChange(MenuItem, isize),
    TypeId(char),
    EraseId,
    CancelId,
    /// Opens the game whose id was pasted.
    Join(Invitation),
    /// Opens the game that the Resume row showed when it was clicked.
    Resume(RecordKey),
}

impl Home {
    pub fn new(own_rules: Rules) -> Self {
        Self {
            // Only a newcomer is offered this row. For others the marker falls to Play.
            item: MenuItem::Guided,
            resumed: None,
            grade: Grade::Easy,
            days_back: 0,
            opponent: None,
            sets_a_code: false,
            wants_the_lessons: false,
            typed_id: None,
            own_rules,
        }
    }

    pub fn items(&self, services: &Services) -> Vec<MenuItem> {
        let records = services.records.as_deref();
        let is_offered = |item: &MenuItem| match (item, records) {
            (MenuItem::Guided | MenuItem::Resume, None) => false,
            (MenuItem::Guided, Some(Logbook { history, .. })) => {
                let is_given_up = |game: &PastGame| game.record.game.status() == Status::GaveUp;
                history.saved.is_empty() && history.games.iter().all(is_given_up)
            }
            (MenuItem::Resume, Some(records)) => {
                self.resumed.is_some() || records.resumable().next().is_some()
            }
            _ => true,
        };
        MenuItem::VARIANTS.iter().copied().filter(is_offered).collect()
    }

    /// The row with the marker. That is Play, if the row that had it is no longer offered.
    pub fn picked(&self, services: &Services) -> MenuItem {
        if self.items(services).contains(&self.item) { self.item } else { MenuItem::Play }
    }

    /// The open game or puzzle on the Resume row, with its place among them all. None if it is over.
    pub fn resumed<'a>(&self, services: &'a Services) -> Option<(usize, Resumable<'a>)> {
        let mut all = services.records.as_ref()?.resumable().enumerate();
        all.find(|(_, open)| self.resumed.is_none_or(|key| key == open.key()))
    }

    /// The game that was picked, even if it has ended since, or else the first that is open.
    fn key_to_resume(&self, services: &Services) -> Option<RecordKey> {
        self.resumed.or_else(|| Some(self.resumed(services)?.1.key()))
    }

    /// The day whose daily is picked.
    pub fn day(&self, today: Date) -> Date {
        today.series((-1).day()).nth(self.days_back).unwrap_or(today)
    }

    pub fn opponent(&self, services: &Services) -> Opponent {
        let rules = services.preferences.config().rules;
        let next = || {
            let history = services.history()?;
            Some(history.unfinished_opponent(rules).unwrap_or_else(|| history.next_to_beat(rules)))
        };
        self.opponent.or_else(next).unwrap_or(Opponent::Novice)
    }

    /// Whether the Learn row leads straight to Practice.
    pub fn practises(&self, services: &Services) -> bool {
        Self::has_learnt_it_all(services) && !self.wants_the_lessons
    }

    pub fn has_learnt_it_all(services: &Services) -> bool {
        services
            .records
            .as_ref()
            .is_some_and(|records| records.course.next_topic() == Topic::Practice)
    }

    fn choose(&mut self, item: MenuItem, services: &mut Services) -> CommandResult {
        let rules = services.preferences.config().rules;
        self.item = item;
        if item != MenuItem::Friend {
            self.typed_id = None;
        }
        Ok(match (item, self.typed_id.clone()) {
            (MenuItem::Play, _) => services.play(Wanted::Game(rules)),
            (MenuItem::Guided, _) => services.play(Wanted::Guided(rules)),
            (MenuItem::Resume, _) => {
                services.play(self.key_to_resume(services).map_or(Wanted::Latest, Wanted::Saved))
            }
            (MenuItem::Duel, _) => {
                let opponent = self.opponent(services);
                // From here on, the unfinished match decides who is offered.
                self.opponent = None;
                services.play(Wanted::Duel(DuelWish::against(opponent, rules)))
            }
            (MenuItem::Friend, _) if self.sets_a_code => Next::open(SecretScreen::new(rules)),
            (MenuItem::Learn, _) if self.practises(services) => {
                Next::open(services.learn(Topic::Practice))
            }
            (MenuItem::Learn, _) => Next::open(Course::default()),
            (MenuItem::Daily, _) => services.play(Wanted::Daily(self.day(services.now.date))),
            (MenuItem::Puzzles, _) => {
                services.play(Wanted::Puzzle(PuzzleWish::of_grade(self.grade, rules)))
            }
            (MenuItem::Friend, Some(id)) => {
                return self.run(Command::Join(id.parse().map_err(Notice::BadId)?), services);
            }
            (MenuItem::Friend, None) => {
                self.typed_id = Some(String::new());
                Next::Stay
            }
            (MenuItem::Codebreaker, _) => {
                Next::open(Codebreaker::new(rules.with_unlimited_attempts(), Alphabet::DIGITS))
            }
            (MenuItem::Stats, _) => Next::open(StatsScreen::default()),
            (MenuItem::Settings, _) => Next::open(Settings::new(None)),
        })
    }

    fn change_resumed(&mut self, steps: isize, services: &Services) {
        if let (Some(records), Some((_, open))) = (&services.records, self.resumed(services)) {
            let keys = records.resumable().map(Resumable::key).collect_vec();
            self.resumed = Some(cycled(&keys, &open.key(), steps));
        }
    }

    fn change_rules(&mut self, steps: isize, preferences: &mut Preferences) {
        let rules = preferences.config().rules;
        if Preset::of(rules).is_none() {
            self.own_rules = rules;
        }
        let own = Preset::of(self.own_rules).is_none().then_some(self.own_rules);
        let presets = Preset::VARIANTS.iter().map(|preset| preset.rules());
        preferences.use_for_this_run(cycled(
            &own.into_iter().chain(presets).collect_vec(),
            &rules,
            steps,
        ));
        self.item = MenuItem::Play;
    }

    pub(super) fn update(&mut self, command: Command, services: &mut Services) -> CommandResult {
        self.item = self.picked(services);
        let outcome = self.run(command, services);
        self.resumed = self.key_to_resume(services).filter(|_| self.item == MenuItem::Resume);
        outcome
    }

    fn run(&mut self, command: Command, services: &mut Services) -> CommandResult {
        match command {
            Command::Resume(key) => return Ok(services.play(Wanted::Saved(key))),
            Command::Move(steps) => self.item = cycled(&self.items(services), &self.item, steps),
            Command::Pick(item) => {
                self.item = item;
                self.typed_id = None;
            }
            Command::Confirm => return self.choose(self.item, services),
            Command::Choose(item) => return self.choose(item, services),
            Command::Change(steps) if self.item == MenuItem::Resume => {
                self.change_resumed(steps, services);
            }
            Command::Change(steps) if self.item == MenuItem::Puzzles => {
                self.grade = cycled(Grade::VARIANTS, &self.grade, steps);
            }
            Command::Change(steps) if self.item == MenuItem::Duel => {
                self.opponent = Some(cycled(Opponent::VARIANTS, &self.opponent(services), steps));
            }
            Command::Change(steps) if self.item == MenuItem::Daily => {
                self.days_back = self.days_back.saturating_add_signed(-steps);
            }
            Command::Change(_)
                if self.item == MenuItem::Learn && Self::has_learnt_it_all(services) =>
            {
                self.wants_the_lessons = !self.wants_the_lessons;
            }
            Command::Change(_) if self.item == MenuItem::Friend => {
                self.sets_a_code = !self.sets_a_code;
            }
            Command::Change(steps) => {
                self.change_rules(steps, &mut services.preferences);
            }
            Command::PickAndChange(item, steps) => {
                self.item = item;
                self.typed_id = None;
                return self.run(Command::Change(steps), services);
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
            Command::Join(Invitation { id, is_hard }) => {
                self.typed_id = None;
                let is_hard = is_hard || services.preferences.config().hard;
                return Ok(Next::Play(Request { wanted: Wanted::Challenge(id), is_hard }));
            }
            Command::CancelId => self.typed_id = None,
        }
        Ok(Next::Stay)
    }

    pub(super) fn can_use(&self, command: Command) -> bool {
        command != Command::EraseId || self.typed_id.as_ref().is_some_and(|id| !id.is_empty())
    }
}

impl ScreenLogic for Home {
    fn mode(&self) -> Mode {
        if self.typed_id.is_some() { Mode::TypingId } else { Mode::Home }
    }

    fn record(&self) -> Option<Record> {
        None
    }

    fn commands_for_paste(&self, text: &str) -> Result<Vec<app::Command>, Notice> {
        Ok(vec![Command::Join(text.parse().map_err(Notice::BadId)?).into()])
    }

    fn is_held_up_by_its_task(&self) -> bool {
        false
    }

    fn needs_records(&self) -> bool {
        true
    }

    /// Offers to resume a game that was left open.
    fn come_back_from(&mut self, record: &Record) {
        self.resumed = record.is_under_way().then(|| record.key());
        if self.resumed.is_some() {
            self.item = MenuItem::Resume;
        } else if self.item == MenuItem::Resume {
            self.item = MenuItem::Play;
        }
    }

    fn task(&self, services: &Services) -> Option<Task<State>> {
        services.rate(services.preferences.config().rules)
    }
}
