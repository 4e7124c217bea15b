//! Plays a game's turns in plain text, and runs the stored games: dailies, duels and challenges.

use std::io;

use itertools::Itertools;

use super::keyword::{Keyword, WORDS, read_code, unplayable};
use super::keyword_replies;
use super::session::{LineGame, Objection, RecordStore, Response, Session, is_leaving};
use crate::engine::{Feedback, Game, compact};
use crate::play::{
    ActiveGame, BenchAction, Career, Consequence, GameReport, HasWorkbench, Need, Review,
    finish_tasks,
};
use crate::records::{Duel, GameKind, GameRecord, Record, Topic};
use crate::text_style::TextStyle;
use crate::wording::game_report::{Figure, NextStep, ReportWords, Way};
use crate::wording::match_table::MatchWords;
use crate::wording::{challenge, duel, hint, review};

/// Hints and the review are refused beyond this many guesses, because they would take too long.
const MOST_COACHED: usize = 1000;

/// What the command line asks for the secret of a game that may have been begun already.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Secret {
    Hidden,
    Shown,
}

impl LineGame for ActiveGame {
    fn prompt(&self) -> Option<String> {
        let number = self.clues().len() + 1;
        (!self.game().is_over()).then(|| match self.game().rules().attempts() {
            Some(limit) => format!("Guess {number} of {limit}: "),
            None => format!("Guess {number}: "),
        })
    }

    fn play(&mut self, line: &str) -> Result<Response, Objection> {
        let rules = self.game().rules();
        Ok(match Keyword::read(line, rules, self.alphabet())? {
            Some(_) if self.clues().len() > MOST_COACHED => {
                Response::Plain(format!("The coach follows only {MOST_COACHED} guesses."))
            }
            Some(Keyword::Bench(word)) => keyword_replies::answer(word, self)?,
            Some(Keyword::Review) => spoken(self.review()?),
            None => {
                let guess = read_code(line, rules, self.alphabet())?;
                self.game().check(guess).map_err(unplayable)?;
                let pegs = counts(self.guess(guess)?);
                Response::Plain([pegs].into_iter().chain(opponents_turn(self)).join("\n"))
            }
        })
    }

    fn accept(&mut self, loss: Consequence) {
        // This fails only if the game is over, and then there is nothing to accept.
        let _ = self.perform(BenchAction::Accept(loss));
    }

    fn record(&self) -> Option<Record> {
        Some(self.game_record().clone().into())
    }
}

/// Plays a game that is stored, perhaps with its secret shown.
pub(super) fn play(
    session: &mut Session,
    mut game: ActiveGame,
    secret: Secret,
    greeting: Option<String>,
) -> io::Result<()> {
    finish_tasks(&mut game, ActiveGame::opponents_turn);
    introduce(session, &game, greeting)?;
    if secret == Secret::Shown {
        session.with_consent(&mut game, |game| {
            Ok(game.show_secret().map(|()| Response::Nothing)?)
        })?;
    }
    session.store_changes(&game);
    if game.shows_secret() && !game.game().is_over() {
        session.say(format_args!("The secret number is {}.", game.game().secret()))?;
    }
    session.run(&mut game)?;

    let game_record = game.game_record().clone();
    match game_record.game.result() {
        Some(_) => {
            let lines = report(game.clone(), session.records);
            session.say(lines.join("\n"))?;
            session
                .say(format_args!("To challenge a friend: {}", challenge::command(&game_record)))?;
            offer_review(session, &mut game)
        }
        None if game_record.is_worth_keeping() => {
            say_where_the_match_stands(session, &game)?;
            session.save_for_later(game_record.into())
        }
        None => Ok(()),
    }
}

/// The lines that tell how a recorded game has ended. They are those of the full screen.
pub fn report(mut game: ActiveGame, store: &mut dyn RecordStore) -> Vec<String> {
    finish_tasks(&mut game, ActiveGame::coachs_game);
    let record = game.game_record();
    let history = store.records().history;
    let needed = Career::games_needed(&history, record.game.rules());
    let ratings =
        store.ratings_of([Need::Advice(record)].into_iter().chain(needed).collect(), &history);
    let report = GameReport::of(&game, &history, &ratings, store.now().date);
    let words = ReportWords::of(&game, &report, TextStyle::WORDS);

    let figure = |Figure { label, value, note }| match (value.is_empty(), note.is_empty()) {
        (true, _) => format!("{label}: {note}"),
        (false, true) => format!("{label}: {value}"),
        (false, false) => format!("{label}: {value} ({note})"),
    };
    let mut lines = Vec::from_iter(record.game.result().map(|result| result.to_string()));
    lines.extend(words.rival);
    lines.extend(words.praise);
    lines.extend(words.match_table.iter().flat_map(MatchWords::spoken));
    lines.extend(words.ratings.into_iter().map(figure));
    lines.extend(words.remark);
    lines.extend(words.daily.into_iter().map(figure));
    if let Some(NextStep { text, way }) = words.next {
        lines.push(text);
        if let Way::Learn(topic) = way {
            let invitation = if topic == Topic::Practice { "To practise" } else { "To take it" };
            lines.push(format!("{invitation}: mastermind plain --learn {}", topic.name()));
        }
    }
    lines
}

pub(super) fn offer_review(session: &mut Session, game: &mut ActiveGame) -> io::Result<()> {
    if game.clues().len() <= MOST_COACHED
        && let Ok(review) = game.review()
        && session.wants_review("go through the game")?
    {
        session.respond(spoken(review))?;
    }
    Ok(())
}

fn introduce(
    session: &mut Session,
    active: &ActiveGame,
    greeting: Option<String>,
) -> io::Result<()> {
    let game = active.game();
    let title = match active.kind() {
        GameKind::Daily { date, .. } => format!("The daily of {date}"),
        GameKind::Duel(duel) => format!(
            "A duel with the {}, in which your code is {}",
            duel.opponent.name(),
            duel.game.secret()
        ),
        GameKind::Challenge { .. } => "A friend's game".to_owned(),
        GameKind::Ordinary | GameKind::Guided | GameKind::Chosen(_) => "A game".to_owned(),
    };
    let mode = if game.is_hard() { ", hard mode" } else { "" };
    session.say(format_args!(
        "{title}: {}{mode}. A negative number saves it for later.",
        game.rules()
    ))?;
    greeting.map_or(Ok(()), |greeting| session.say(greeting))?;
    session.say(WORDS)?;
    if active.hint_would_end_the_rating() {
        session.say(hint::COUNTS_AS_HELP)?;
    }
    for (number, clue) in (1_usize..).zip(game.clues()) {
        session.say(format_args!(
            "Guess {number} was {}.\n{}",
            clue.guess(),
            counts(clue.feedback())
        ))?;
        opponents_guess(active, number - 1).map_or(Ok(()), |line| session.say(line))?;
    }
    say_where_the_match_stands(session, active)?;
    duel::news(active, None).map_or(Ok(()), |news| session.say(news.text))
}

fn say_where_the_match_stands(session: &mut Session, active: &ActiveGame) -> io::Result<()> {
    if active.counts_as_a_duel()
        && let Some(in_match) = session.records().history.match_of(active.game_record())
    {
        session.say(format_args!("The match: {}.", duel::score(in_match.score)))?;
    }
    Ok(())
}

/// Finishes the round of a duel, and says what came of it.
fn opponents_turn(active: &mut ActiveGame) -> Vec<String> {
    finish_tasks(active, ActiveGame::opponents_turn);
    let guess = opponents_guess(active, active.clues().len() - 1);
    let news = duel::news(active, None).filter(|_| guess.is_some() && !active.game().is_over());
    guess.into_iter().chain(news.map(|news| news.text)).collect()
}

fn opponents_guess(active: &ActiveGame, round: usize) -> Option<String> {
    let duel = active.duel()?;
    let clue = duel.game.clues().get(round)?;
    Some(format!(
        "The {} guesses {}: {}.",
        duel.opponent.name(),
        clue.guess(),
        TextStyle::WORDS.row(clue.feedback())
    ))
}

/// Lets the player replace the random code that the opponent is to find. None if the player leaves.
pub(super) fn ask_for_own_code(
    session: &mut Session,
    duel: &GameRecord,
) -> io::Result<Option<GameRecord>> {
    let rules = duel.game.rules();
    let read = |line: &str| match duel.duel() {
        _ if is_leaving(line) => Ok(None),
        Some(dealt) if !line.is_empty() => {
            let game = rules.read(&compact(line)).and_then(|code| Game::new(rules, code));
            let with_it = |game: Game| {
                let game = game.in_hard_mode(duel.game.is_hard());
                GameRecord { kind: GameKind::Duel(Duel { game, ..dealt.clone() }), ..duel.clone() }
            };
            game.map(with_it)
                .map(Some)
                .map_err(|error| format!("That can't be your code: {error}."))
        }
        _ => Ok(Some(duel.clone())),
    };
    session.ask_until_valid(&format!("Your code of {rules}, or Enter for a random one: "), read)
}

/// The review, and then the coach's game if the secret is known.
fn spoken(mut review: Review) -> Response {
    review.toggle_the_coachs_game();
    let review = review.settled();
    let coachs_game =
        review.coachs_game().map(|clues| review::coachs_game(clues, TextStyle::WORDS));
    Response::WithPegs(
        [review::text(&review, TextStyle::WORDS)].into_iter().chain(coachs_game).join("\n"),
    )
}

fn counts(pegs: Feedback) -> String {
    format!("Correct digits: {}\nIn the right position: {}", pegs.correct(), pegs.exact())
}
