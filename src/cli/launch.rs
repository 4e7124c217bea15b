//! Turns flags into a request for a game, for the full screen and `plain` alike.

use anyhow::anyhow;
use jiff::civil::Date;

use super::clues::ClueArgs;
use super::duel::DuelFlags;
use super::failure::{Failure, OrUsage};
use super::flags::{GameFlags, HardFlags, PieceFlags, RuleFlags};
use crate::config::Config;
use crate::engine::{Game, GameId};
use crate::plain::game::Secret;
use crate::play::arrival::{Arrival, Deal, NotOpened, PuzzleWish, Request, Wanted};
use crate::play::{ActivePuzzle, Codebreaker};
use crate::records::{ChosenFor, Invitation, Record, RecordKey, RecordKeys, RecordKind, Topic};
use crate::runtime;
use crate::store::{self, Archive};
use crate::tutor::Grade;

/// What the command line asks for.
#[derive(Clone, Copy)]
pub enum Asked<'a> {
    /// `mastermind` with no command and no flag.
    Nothing,
    Game(&'a GameFlags),
    Invited(Invitation, &'a GameFlags),
    Daily(Option<Date>, &'a HardFlags),
    Duel(&'a DuelFlags, &'a GameFlags),
    Puzzle(&'a ClueArgs, &'a RuleFlags, Option<Grade>),
    Learn(Option<Topic>, &'a RuleFlags),
    Solve(&'a RuleFlags, &'a PieceFlags),
}

/// What a front end is to open.
pub enum Start {
    Home,
    Arrival(Arrival),
    Course(Option<Topic>),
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

impl Asked<'_> {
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

    pub fn start(&mut self, asked: Asked) -> Result<Start, Failure> {
        let wanted = match asked {
            Asked::Nothing => return self.latest(),
            Asked::Game(flags) => match self.apply(flags)? {
                Some(secret) => Wanted::Chosen(secret, ChosenFor::ThePlayer),
                None if flags.reveal => Wanted::Revealed(self.config.rules),
                None => Wanted::Game(self.config.rules),
            },
            Asked::Invited(Invitation { id, is_hard }, flags) => {
                self.apply(flags)?;
                return self.open(Wanted::Challenge(id), is_hard).map(Start::Arrival);
            }
            Asked::Daily(date, mode) => {
                self.config.hard = mode.over(self.config.hard);
                self.warnings.extend(runtime::time_zone_warning());
                Wanted::Daily(date.unwrap_or(runtime::now().date))
            }
            Asked::Duel(_, flags) if flags.reveal => {
                return Err(Failure::Usage(anyhow!("--reveal does not go with a duel")));
            }
            Asked::Duel(duel, flags) => {
                let secret = self.apply(flags)?;
                Wanted::Duel(duel.wish(self.config.rules, secret).or_usage()?)
            }
            Asked::Puzzle(given, flags, grade) => {
                return self.puzzle(given, flags, grade).map(Start::Arrival);
            }
            Asked::Learn(topic, flags) => {
                self.config.rules = flags.over(self.config.rules).or_usage()?;
                return Ok(Start::Course(topic));
            }
            Asked::Solve(flags, pieces) => {
                let rules =
                    pieces.rules(flags, self.config.rules.with_unlimited_attempts()).or_usage()?;
                return Ok(Start::Codebreaker(Codebreaker::new(rules, pieces.alphabet())));
            }
        };
        self.open(wanted, false).map(Start::Arrival)
    }

    /// Puts the `flags` in force, and returns the game of `--code`, if that is given.
    fn apply(&mut self, flags: &GameFlags) -> Result<Option<GameId>, Failure> {
        self.config.rules = flags.rules_over(self.config.rules).or_usage()?;
        self.config.hard = flags.mode.over(self.config.hard);
        self.config.reveal_secret |= flags.reveal;
        let chosen = flags.code.map(|code| Game::new(self.config.rules, code)).transpose()?;
        Ok(chosen.map(|game| GameId::of(&game, rand::random())))
    }

    fn open(&mut self, wanted: Wanted, asks_for_hard_mode: bool) -> Result<Arrival, Failure> {
        let now = runtime::now();
        let request = Request { wanted, is_hard: asks_for_hard_mode || self.config.hard };
        let deal = Deal { seed: rand::random(), key: self.keys.draw(now.time), today: now.date };
        self.archive.open(&request, deal).map_err(|error| match error.downcast_ref() {
            Some(NotOpened::NotOutYet { .. }) => Failure::Usage(error),
            _ => Failure::Other(error),
        })
    }

    /// Whatever was left last, or else what the config starts with.
    fn latest(&mut self) -> Result<Start, Failure> {
        match self.open(Wanted::Latest, false) {
            Ok(arrival) => Ok(Start::Arrival(arrival)),
            Err(_) if self.config.ask_at_start => Ok(Start::Home),
            Err(_) => self.open(Wanted::Game(self.config.rules), false).map(Start::Arrival),
        }
    }

    /// A new puzzle is made first, because that also checks the flags.
    fn puzzle(
        &mut self,
        given: &ClueArgs,
        flags: &RuleFlags,
        grade: Option<Grade>,
    ) -> Result<Arrival, Failure> {
        let (puzzle, alphabet) = super::puzzle::chosen(given, flags, grade, self.config.rules)?;
        self.config.rules = flags.over(self.config.rules).or_usage()?;
        self.keys
            .follow(self.archive.folder.listed(RecordKind::Puzzle, "").iter().map(Record::key));
        if !given.has_clues() {
            let wish = PuzzleWish {
                rules: puzzle.rules,
                takes_any_rules: *flags == RuleFlags::default(),
                grade,
                alphabet,
            };
            if let resumed @ Arrival::Resume(..) = self.open(Wanted::Puzzle(wish), false)? {
                return Ok(resumed);
            }
        }
        let fresh = ActivePuzzle::new(puzzle, alphabet, RecordKey::default()).puzzle_record();
        self.open(Wanted::Riddle(fresh.into()), false)
    }
}
