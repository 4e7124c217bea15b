//! Starts the games that are played over standard input.

use std::io::{self, IsTerminal};
use std::num::{IntErrorKind, NonZeroUsize};

use anyhow::anyhow;
use clap::{Args, Parser};
use jiff::civil::Date;

use super::args::date;
use super::clues::ClueArgs;
use super::duel::DuelFlags;
use super::failure::{Failure, OrUsage, warn};
use super::flags::GameFlags;
use super::launch::{Asked, Launch, Start};
use super::plain_store::PlainStore;
use crate::config::Config;
use crate::engine::{Code, Rules};
use crate::plain::questions::{self, Questions, Script};
use crate::plain::{self, Dialogue, Entry, PromptEnd, Session, classic};
use crate::records::{Invitation, Topic};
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
#[expect(clippy::struct_excessive_bools, reason = "one for each flag")]
#[command(after_help = "At the prompt, help lists the words that it understands.")]
pub struct PlainArgs {
    #[command(flatten)]
    game: GameFlags,

    /// Play an ordinary game that is saved, resumed and rated
    #[arg(long, conflicts_with_all = ["daily", "id", "puzzle", "learn", "duel", "solve"])]
    play: bool,
    /// Play today's daily, or that of an earlier day
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, conflicts_with_all = ["RuleFlags", "code", "reveal", "id"])]
    #[expect(clippy::option_option, reason = "clap's way to make a flag's value optional")]
    daily: Option<Option<Date>>,

    /// Play the game with this id
    #[arg(long = "game", value_name = "ID", conflicts_with_all = ["RuleFlags", "code"])]
    id: Option<Invitation>,

    /// Solve a new puzzle, or the one with the given clues
    #[arg(long, conflicts_with_all = ["daily", "id", "code", "reveal", "HardFlags"])]
    puzzle: bool,

    /// Take the course, or start it at this lesson or at Practice
    #[arg(long, value_name = "SKILL", ignore_case = true, conflicts_with_all = ["daily", "id", "puzzle", "code", "reveal", "HardFlags"])]
    #[expect(clippy::option_option, reason = "clap's way to make a flag's value optional")]
    learn: Option<Option<Topic>>,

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
    let secret =
        args.code.unwrap_or_else(|| Rules::of_the_exercise().random_code(&mut rand::rng()));
    converse(PromptEnd::Echo, |dialogue| classic::play(dialogue, secret, args.attempts))
}

pub fn plain(args: &PlainArgs, config: Config) -> Result<(), Failure> {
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
    let Some(asked) = args.asked() else {
        let script = script(&args.game, &config)?;
        return in_session(PlainStore::none(), |session| {
            questions::play(session, &script, &mut rand::rng())
        });
    };

    let mut launch = Launch::new(config);
    let start = launch.start(asked)?;
    let Launch { config, archive, keys, warnings } = launch;
    warn(warnings);
    let entry =
        Entry { secret: asked.secret(), asks_for_own_code: !args.duel_flags.names_own_code() };
    in_session(PlainStore::new(archive), |session| match start {
        Start::Arrival(arrival) => plain::arrive(session, arrival, &config, entry),
        Start::Course(topic) => plain::learn::play(session, topic, config.rules, keys),
        Start::Codebreaker(game) => plain::codebreaker::play(session, game),
        Start::Home => Ok(()),
    })
}

impl PlainArgs {
    /// None for the classic dialogue, which keeps no records.
    fn asked(&self) -> Option<Asked<'_>> {
        let Self { game, given, .. } = self;
        Some(match (self.learn, self.id) {
            (Some(topic), _) => Asked::Learn(topic, &game.rules),
            (_, Some(id)) => Asked::Invited(id, game),
            _ if self.play => Asked::Game(game),
            _ if self.daily.is_some() => Asked::Daily(self.daily.flatten(), &game.mode),
            _ if self.duel => Asked::Duel(&self.duel_flags, game),
            _ if self.puzzle => Asked::Puzzle(given, &game.rules, self.grade),
            _ if self.solve => Asked::Solve(&game.rules, &given.pieces),
            _ => return None,
        })
    }
}

fn in_session(
    mut store: PlainStore,
    game: impl FnOnce(&mut Session) -> io::Result<()>,
) -> Result<(), Failure> {
    let is_echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    let prompt_end = if is_echoed { PromptEnd::Echo } else { PromptEnd::Newline };
    converse(prompt_end, |dialogue| game(&mut Session::new(dialogue, &mut store)))
}

/// The config's symbols, attempts and hard mode do not apply to the classic dialogue.
fn script(flags: &GameFlags, config: &Config) -> Result<Script, Failure> {
    let defaults = config.rules.with_symbols(Code::BASE)?.with_unlimited_attempts();
    let repeats = flags.code.and_then(Code::repeated_digit).is_some();
    let asks = Questions {
        length: flags.rules.length().is_none() && flags.code.is_none(),
        duplicates: flags.rules.duplicates().is_none() && !repeats,
        reveal: !flags.reveal,
    };
    Ok(Script {
        is_hard: flags.mode.hard,
        rules: flags.rules_over(defaults).or_usage()?,
        secret: flags.code,
        reveal: flags.reveal || config.reveal_secret,
        asks,
    })
}

fn converse(
    prompt_end: PromptEnd,
    game: impl FnOnce(&mut Dialogue) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut dialogue = Dialogue::new(&mut input, &mut output, prompt_end);
    game(&mut dialogue)?;
    Ok(dialogue.close()?)
}

fn secret(text: &str) -> Result<Code, &'static str> {
    Rules::of_the_exercise()
        .read(text)
        .map_err(|_| "the code must be 4 distinct pieces from 0 to 8")
}

fn attempts(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse::<NonZeroUsize>().or_else(|error| match error.kind() {
        IntErrorKind::PosOverflow => Ok(NonZeroUsize::MAX),
        _ => Err("attempts must be a positive whole number"),
    })
}
