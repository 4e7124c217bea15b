//! Starts the games that are played over standard input.

use std::io::{self, IsTerminal};
use std::num::{IntErrorKind, NonZeroUsize};

use anyhow::anyhow;
use clap::{Args, Parser};

use super::clues::ClueArgs;
use super::duel::DuelFlags;
use super::failure::{Failure, OrUsage, warn};
use super::flags::{GameFlags, RuleFlags};
use crate::config::Config;
use crate::engine::Code;
use crate::journal::{
    Entry, Invitation, Kind, Moment, Playthrough, Query, RecordKey, RecordKeys, Records, Skill,
};
use crate::line::plain::{self, Script, Topic};
use crate::line::{self, Dialogue, Keeper, Session, classic};
use crate::play::{ActiveGame, ActivePuzzle, Codebreaker, Setup};
use crate::runtime::{now, time_zone_warning};
use crate::store::{self, Archive};
use crate::tutor::Grade;

/// Find the secret code: 4 distinct pieces from 0 to 8. Type one guess per line.
#[derive(Debug, Parser)]
#[command(name = "my_mastermind", version, after_help = "Example:\n  my_mastermind -c 0123 -t 5")]
pub struct ClassicArgs {
    /// Use this secret instead of a random one
    #[arg(short, value_parser = secret, allow_negative_numbers = true)]
    code: Option<Code>,

    /// Guesses allowed
    #[arg(short = 't', default_value = "10", value_parser = attempts, allow_negative_numbers = true)]
    attempts: NonZeroUsize,
}

#[derive(Debug, Args)]
#[command(after_help = "At the prompt, help lists the words that it understands.")]
#[expect(clippy::struct_excessive_bools, reason = "a flag for each game")]
pub struct PlainArgs {
    #[command(flatten)]
    game: GameFlags,

    /// Play today's daily
    #[arg(long, conflicts_with_all = ["RuleFlags", "code", "reveal", "id"])]
    daily: bool,

    /// Play the game with this id
    #[arg(long = "game", value_name = "ID", conflicts_with_all = ["RuleFlags", "code"])]
    id: Option<Invitation>,

    /// Solve a new puzzle, or the one with the given clues
    #[arg(long, conflicts_with_all = ["daily", "id", "code", "reveal", "HardFlags"])]
    puzzle: bool,

    /// Take the course, or start it at this skill
    #[arg(long, value_name = "SKILL", ignore_case = true, conflicts_with_all = ["daily", "id", "puzzle", "code", "reveal", "HardFlags"])]
    #[expect(clippy::option_option, reason = "clap's way to make a flag's value optional")]
    learn: Option<Option<Skill>>,

    /// Race an opponent
    #[arg(long, conflicts_with_all = ["daily", "id", "puzzle", "learn", "solve", "reveal"])]
    duel: bool,
    #[command(flatten)]
    duel_flags: DuelFlags,
    /// Let the computer break a code of yours
    #[arg(long, conflicts_with_all = ["daily", "id", "puzzle", "learn", "code", "reveal", "HardFlags"])]
    solve: bool,
    /// How hard the puzzle is
    #[arg(long, ignore_case = true, conflicts_with = "clues")]
    grade: Option<Grade>,

    #[command(flatten)]
    given: ClueArgs,
}

pub fn classic(args: &ClassicArgs) -> Result<(), Failure> {
    let secret = args.code.unwrap_or_else(|| classic::rules().random_code(&mut rand::rng()));
    converse(false, |dialogue| classic::play(dialogue, secret, args.attempts))
}

pub fn plain(args: &PlainArgs, config: &Config) -> Result<(), Failure> {
    if !args.puzzle && (args.given.has_clues() || args.grade.is_some()) {
        return Err(Failure::Usage(anyhow!("--grade and clues go with --puzzle")));
    }
    if !args.puzzle && !args.solve && args.given != ClueArgs::default() {
        return Err(Failure::Usage(anyhow!(
            "--pieces and --from-one go with --solve, and --from-one with --puzzle"
        )));
    }
    if !args.duel && args.duel_flags != DuelFlags::default() {
        return Err(Failure::Usage(anyhow!("--opponent and --mine go with --duel")));
    }
    let mut archive = Archive::new(store::data_folder());
    let query = args.id.map(Query::Invited).or(args.daily.then_some(Query::TodaysDaily));
    if args.learn.is_some() || args.puzzle || args.duel || query.is_some() {
        warn(archive.folder.tidy());
    }
    if let Some(skill) = args.learn {
        let rules = args.game.rules.over(config.rules).or_usage()?;
        in_session(archive, |session| line::learn::play(session, skill, rules))
    } else if args.duel {
        duel(args, config, archive)
    } else if args.solve {
        let pieces = &args.given.pieces;
        let rules =
            pieces.rules(&args.game.rules, config.rules.with_unlimited_attempts()).or_usage()?;
        in_session(archive, |session| {
            line::codebreaker::play(session, Codebreaker::new(rules, pieces.alphabet()))
        })
    } else if args.puzzle {
        let puzzle = open_puzzle(args, config, &mut archive)?;
        in_session(archive, |session| line::puzzle::play(session, puzzle))
    } else if let Some(query) = query {
        warn(time_zone_warning().filter(|_| args.daily));
        let playthrough = archive.open(query, now().date, new_key())?.try_into()?;
        let setup = Setup {
            is_hard: args.game.mode.over(config.hard),
            reveals_new_games: config.reveal_secret,
        };
        let game = ActiveGame::open(playthrough, setup);
        in_session(archive, |session| line::game::play(session, game, args.game.reveal))
    } else {
        let script = script(&args.game, config)?;
        in_session(archive, |session| plain::play(session, &script, &mut rand::rng()))
    }
}

fn duel(args: &PlainArgs, config: &Config, mut archive: Archive) -> Result<(), Failure> {
    let rules = args.game.rules_over(config.rules).or_usage()?;
    let mine = args.duel_flags.mine(rules).or_usage()?;
    let saved = args
        .duel_flags
        .saved(&args.game, rules, &mut archive)
        .map(Playthrough::try_from)
        .transpose()?;
    let fresh = Playthrough::begin(rules, args.game.code, rand::random(), new_key())?;
    let setup = Setup { is_hard: args.game.mode.over(config.hard), ..Setup::default() };
    in_session(archive, |session| {
        let playthrough = if let Some(saved) = saved {
            saved
        } else {
            let mine =
                if mine.is_some() { mine } else { line::game::ask_for_own_code(session, rules)? };
            let Some(mine) = mine else { return Ok(()) };
            fresh.against(args.duel_flags.opponent(), mine).map_err(io::Error::other)?
        };
        line::game::play(session, ActiveGame::open(playthrough, setup), false)
    })
}

/// The riddle that is given, or the latest saved puzzle that the flags allow, or else a new one.
fn open_puzzle(
    args: &PlainArgs,
    config: &Config,
    archive: &mut Archive,
) -> Result<ActivePuzzle, Failure> {
    let grade = args.grade.unwrap_or(Grade::Easy);
    let fresh = super::puzzle::chosen(&args.given, &args.game.rules, grade, config.rules)?;
    let fresh = ActivePuzzle::new(fresh, args.given.pieces.alphabet(), new_key());
    let is_allowed = |saved: &Entry| {
        let Entry::Puzzle(saved) = saved else { return false };
        let has_the_codes = saved.rules.short_name() == fresh.puzzle.rules.short_name();
        (has_the_codes || args.game.rules == RuleFlags::default())
            && saved.alphabet == args.given.pieces.alphabet()
            && args.grade.is_none_or(|grade| grade == saved.grade)
    };
    let saved = if args.given.has_clues() {
        None
    } else {
        archive.latest_that(&[Kind::Puzzle], is_allowed)
    };
    let entry = saved.map_or_else(|| archive.as_left(fresh.work().into()), Ok)?;
    Ok(ActivePuzzle::resumed(&entry.try_into()?).unwrap_or(fresh))
}

fn new_key() -> RecordKey {
    RecordKeys::new(std::process::id()).draw(now().time)
}

impl Keeper for Archive {
    fn now(&self) -> Moment {
        now()
    }

    fn store(&mut self, entry: Entry, warns: bool) -> bool {
        let stored = Self::store(self, entry, now());
        match stored {
            Ok(warning) => warn(warning),
            Err(error) => {
                warn(warns.then(|| format!("{error:#}")));
                return false;
            }
        }
        true
    }

    fn records(&self) -> Records {
        let records = self.folder.records();
        warn(records.warnings.clone());
        records
    }
}

fn in_session(
    mut archive: Archive,
    game: impl FnOnce(&mut Session) -> io::Result<()>,
) -> Result<(), Failure> {
    let is_unechoed = !(io::stdin().is_terminal() && io::stdout().is_terminal());
    converse(is_unechoed, |dialogue| game(&mut Session::new(dialogue, &mut archive)))
}

/// The config's symbols, attempts and hard mode do not apply to the classic dialogue.
fn script(flags: &GameFlags, config: &Config) -> Result<Script, Failure> {
    let defaults = config.rules.with_symbols(Code::BASE)?.with_unlimited_attempts();
    let repeats = flags.code.and_then(Code::repeated_digit).is_some();
    let answered = [
        (flags.rules.length().is_some() || flags.code.is_some()).then_some(Topic::Length),
        (flags.rules.duplicates().is_some() || repeats).then_some(Topic::Duplicates),
        flags.reveal.then_some(Topic::Reveal),
    ];
    Ok(Script {
        is_hard: flags.mode.hard,
        rules: flags.rules_over(defaults).or_usage()?,
        secret: flags.code,
        reveal: flags.reveal || config.reveal_secret,
        answered: answered.into_iter().flatten().collect(),
    })
}

fn converse(
    ends_prompts: bool,
    game: impl FnOnce(&mut Dialogue) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut dialogue = Dialogue::new(&mut input, &mut output).ending_prompts(ends_prompts);
    game(&mut dialogue)?;
    Ok(dialogue.close()?)
}

fn secret(text: &str) -> Result<Code, &'static str> {
    classic::rules().read(text).map_err(|_| "the code must be 4 distinct pieces from 0 to 8")
}

fn attempts(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse::<NonZeroUsize>().or_else(|error| match error.kind() {
        IntErrorKind::PosOverflow => Ok(NonZeroUsize::MAX),
        _ => Err("attempts must be a positive whole number"),
    })
}
