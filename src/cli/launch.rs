//! Turns flags into the game to start with, for the full screen and `plain` alike.

use anyhow::anyhow;
use jiff::civil::Date;

use super::clues::ClueArgs;
use super::duel::DuelFlags;
use super::failure::{Failure, OrUsage};
use super::flags::{GameFlags, HardFlags, PieceFlags, RuleFlags};
use crate::config::Config;
use crate::plain::game::Secret;
use crate::play::{ActivePuzzle, Codebreaker};
use crate::records::{GameRecord, Invitation, Query, Record, RecordKeys, RecordKind, Skill};
use crate::runtime;
use crate::store::{self, Archive};
use crate::tutor::Grade;

/// What the command line asks for.
#[derive(Clone, Copy)]
pub enum Request<'a> {
    Game(&'a GameFlags),
    Invited(Invitation, &'a GameFlags),
    Daily(Option<Date>, &'a HardFlags),
    Duel(&'a DuelFlags, &'a GameFlags),
    Puzzle(&'a ClueArgs, &'a RuleFlags, Option<Grade>),
    Learn(Option<Skill>, &'a RuleFlags),
    Solve(&'a RuleFlags, &'a PieceFlags),
}

/// What a front end is to open.
pub enum Start {
    Home,
    /// A game or a puzzle, as it was left or else from its beginning.
    Record(Record),
    /// The opponent has a random code to find, as the player has given none.
    NewDuel(GameRecord),
    Course(Option<Skill>),
    Codebreaker(Codebreaker),
}

/// All that a front end starts with.
pub struct Launch {
    /// With the flags applied.
    pub config: Config,
    pub archive: Archive,
    pub keys: RecordKeys,
    pub warnings: Vec<String>,
}

impl Request<'_> {
    pub fn secret(self) -> Secret {
        match self {
            Self::Invited(_, flags) if flags.reveal => Secret::Shown,
            _ => Secret::Hidden,
        }
    }
}

impl Launch {
    pub fn new(config: Config) -> Self {
        let archive = Archive::new(store::data_folder());
        let warnings = archive.folder.tidy();
        Self { config, archive, keys: RecordKeys::new(std::process::id()), warnings }
    }

    pub fn resolve(&mut self, request: Request) -> Result<Start, Failure> {
        Ok(match request {
            Request::Game(flags) if *flags == GameFlags::default() => {
                match self.archive.latest(&[RecordKind::Game, RecordKind::Puzzle]) {
                    Some(saved) => Start::Record(saved),
                    None if self.config.ask_at_start => Start::Home,
                    None => self.game(flags)?,
                }
            }
            Request::Game(flags) => self.game(flags)?,
            Request::Invited(id, flags) => {
                self.apply(flags)?;
                let now = runtime::now();
                let fresh = GameRecord::invited(id, now.date, self.keys.draw(now.time));
                self.open(fresh)?
            }
            Request::Daily(date, mode) => self.daily(date, mode)?,
            Request::Duel(duel, flags) => self.duel(duel, flags)?,
            Request::Puzzle(given, flags, grade) => {
                Start::Record(self.puzzle(given, flags, grade)?)
            }
            Request::Learn(skill, flags) => {
                self.config.rules = flags.over(self.config.rules).or_usage()?;
                Start::Course(skill)
            }
            Request::Solve(flags, pieces) => {
                let rules =
                    pieces.rules(flags, self.config.rules.with_unlimited_attempts()).or_usage()?;
                Start::Codebreaker(Codebreaker::new(rules, pieces.alphabet()))
            }
        })
    }

    fn apply(&mut self, flags: &GameFlags) -> Result<(), Failure> {
        self.config.rules = flags.rules_over(self.config.rules).or_usage()?;
        self.config.hard = flags.mode.over(self.config.hard);
        self.config.reveal_secret |= flags.reveal;
        Ok(())
    }

    fn new_game(&mut self, flags: &GameFlags) -> Result<GameRecord, Failure> {
        self.apply(flags)?;
        let key = self.keys.draw(runtime::now().time);
        Ok(GameRecord::begin(self.config.rules, flags.code, rand::random(), key)?)
    }

    /// With `--reveal` the game is always a new one, as it is with a chosen secret.
    fn game(&mut self, flags: &GameFlags) -> Result<Start, Failure> {
        let fresh = self.new_game(flags)?;
        if flags.reveal { Ok(Start::Record(fresh.into())) } else { self.open(fresh) }
    }

    fn open(&mut self, fresh: GameRecord) -> Result<Start, Failure> {
        Ok(Start::Record(self.archive.open(Query::start(fresh))?))
    }

    fn daily(&mut self, date: Option<Date>, mode: &HardFlags) -> Result<Start, Failure> {
        self.config.hard = mode.over(self.config.hard);
        self.warnings.extend(runtime::time_zone_warning());
        let now = runtime::now();
        let today = now.date;
        match date.unwrap_or(today) {
            date if date > today => {
                Err(Failure::Usage(anyhow!("the daily of {date} is not out yet: today is {today}")))
            }
            date => {
                let fresh = GameRecord::daily(date, today, self.keys.draw(now.time));
                self.open(fresh)
            }
        }
    }

    fn duel(&mut self, duel: &DuelFlags, flags: &GameFlags) -> Result<Start, Failure> {
        if flags.reveal {
            return Err(Failure::Usage(anyhow!("--reveal does not go with a duel")));
        }
        let own = self.new_game(flags)?;
        let mine = duel.mine(self.config.rules).or_usage()?;
        if let Some(saved) = duel.saved(flags, self.config.rules, &mut self.archive) {
            return Ok(Start::Record(saved));
        }
        if let Some(mine) = mine {
            return self.open(own.against(duel.opponent(), mine)?);
        }
        let key = own.key;
        Ok(match self.open(own.against_a_random_code(duel.opponent(), rand::random()))? {
            Start::Record(Record::Game(fresh)) if fresh.key == key => Start::NewDuel(fresh),
            resumed => resumed,
        })
    }

    /// The riddle that is given, or the latest saved puzzle that the flags allow, or else a new one.
    fn puzzle(
        &mut self,
        given: &ClueArgs,
        flags: &RuleFlags,
        grade: Option<Grade>,
    ) -> Result<Record, Failure> {
        let (puzzle, alphabet) = super::puzzle::chosen(given, flags, grade, self.config.rules)?;
        self.keys.follow(self.archive.folder.records().latest_key);
        let fresh = ActivePuzzle::new(puzzle, alphabet, self.keys.draw(runtime::now().time))
            .puzzle_record();
        self.config.rules = flags.over(self.config.rules).or_usage()?;
        let is_allowed = |saved: &Record| {
            let Record::Puzzle(saved) = saved else { return false };
            let has_the_codes = saved.rules.short_name() == fresh.rules.short_name();
            !given.has_clues()
                && (has_the_codes || *flags == RuleFlags::default())
                && saved.alphabet == fresh.alphabet
                && grade.is_none_or(|grade| grade == saved.grade)
        };
        match self.archive.latest_that(&[RecordKind::Puzzle], is_allowed) {
            Some(saved) => Ok(saved),
            None => Ok(self.archive.resume_or_start(fresh.into())?),
        }
    }
}
