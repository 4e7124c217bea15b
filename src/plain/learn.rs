//! `plain --learn`.

use std::io;

use itertools::Itertools;
use strum::VariantArray;

use super::keyword::{Keyword, read_code};
use super::keyword_replies;
use super::session::{LineGame, Objection, Response, Session};
use crate::engine::{Feedback, Rules, narrow};
use crate::play::arrival::Deal;
use crate::play::course::{Lesson, LessonStage, Practice};
use crate::play::{Exercise, Goal, HasWorkbench, Refusal, finish_tasks};
use crate::records::{Record, RecordKeys, Skill, Topic};
use crate::solver::NEVER;
use crate::text_style::TextStyle;
use crate::tutor::{Fact, Facts, in_words};
use crate::wording::practice::{self, ScoreLine};
use crate::wording::{course, example, exercise, idea, scene};

impl LineGame for Lesson {
    fn prompt(&self) -> Option<String> {
        (self.stage() == LessonStage::Working).then(|| prompt(self.exercise()))
    }

    fn play(&mut self, line: &str) -> Result<Response, Objection> {
        answer(self.open_exercise().ok_or(Refusal::AlreadyOver)?, line)
    }

    fn record(&self) -> Option<Record> {
        self.answer().map(Record::Answer)
    }
}

impl LineGame for Practice {
    fn prompt(&self) -> Option<String> {
        self.exercise().filter(|_| !self.is_answered()).map(prompt)
    }

    fn play(&mut self, line: &str) -> Result<Response, Objection> {
        answer(self.open_exercise().ok_or(Refusal::AlreadyOver)?, line)
    }

    fn record(&self) -> Option<Record> {
        self.answer().map(Record::Answer)
    }
}

fn prompt(exercise: &Exercise) -> String {
    let prompt = match exercise.goal() {
        Goal::Pegs { .. } => "Exact pegs, then misplaced pegs, such as 1 2: ",
        Goal::Mark(_) => "Your marks, such as in 5 2 out 9: ",
        _ => "Your answer: ",
    };
    prompt.to_owned()
}

fn answer(exercise: &mut Exercise, line: &str) -> Result<Response, Objection> {
    let rules = exercise.bench().rules;
    match (Keyword::read(line, rules, exercise.alphabet())?, exercise.goal()) {
        (Some(Keyword::Bench(word)), _) => return Ok(keyword_replies::answer(word, exercise)?),
        (Some(Keyword::Review), _) => {
            return Err("There is no game to review here.".to_owned().into());
        }
        (None, Goal::Pegs { .. }) => {
            exercise.answer_pegs(Feedback::read(line).or(Err(Refusal::PegsMissing))?);
        }
        (None, Goal::Mark(_)) => {
            for digit in digits(line) {
                rules.check_digit(digit).map_err(|reason| Refusal::NotInPlay(digit, reason))?;
            }
            let marks = read_marks(line)
                .ok_or("Write in or out before the digits that it is true of.".to_owned())?;
            exercise.answer_marks(marks | exercise.bench().notes.marked)?;
        }
        (None, _) => exercise.answer(read_code(line, rules, exercise.alphabet())?)?,
    }
    finish_tasks(exercise, Exercise::task);
    Ok(Response::Nothing)
}

/// Gives the lessons in order, and then Practice. It starts at the `chosen` topic, or else at the
/// first that is not learnt.
pub fn play(
    session: &mut Session,
    chosen: Option<Topic>,
    rules: Rules,
    mut keys: RecordKeys,
) -> io::Result<()> {
    let records = &session.records();
    keys.follow(records.latest_key);
    let state = |&skill: &Skill| {
        format!(
            "{}{}",
            skill.name(),
            if records.course.is_learnt(skill) { " (learnt)" } else { "" }
        )
    };
    session.say(format_args!("The skills: {}.", Skill::VARIANTS.iter().map(state).join(", ")))?;
    session.say("Type hint for a hint, help for more, or quit to leave.")?;
    let mut topic = chosen.unwrap_or(records.course.next_topic());
    while let Topic::Lesson(skill) = topic {
        // The lessons explain the pegs.
        session.has_explained_pegs = true;
        topic = Topic::after(skill);
        let Some(mut lesson) = Lesson::new(skill, rules, rand::random(), records, &NEVER) else {
            break;
        };
        introduce(session, &mut lesson)?;
        while !lesson.is_complete() {
            lesson.advance(keys.draw(session.now().time));
            finish_tasks(&mut lesson, Lesson::urgent_task);
            session.say(if lesson.is_own_position() {
                "\nYour turn, in a game that you played."
            } else {
                "\nYour turn."
            })?;
            course::other_rules(&lesson).map_or(Ok(()), |rules| session.say(rules))?;
            say_position(session, lesson.exercise())?;
            session.say(idea::rule(lesson.idea(), lesson.exercise(), TextStyle::WORDS))?;
            session.say(exercise::task(lesson.exercise(), TextStyle::WORDS))?;
            session.run(&mut lesson)?;
            if lesson.stage() != LessonStage::Answered {
                return Ok(());
            }
            say_verdict(session, lesson.exercise())?;
            session.say(course::standing(&lesson))?;
        }
    }
    practise(session, rules, keys)
}

fn practise(session: &mut Session, rules: Rules, mut keys: RecordKeys) -> io::Result<()> {
    session.say(format_args!("\nPractice. {}\n{}", practice::ABOUT, practice::WHAT_IS_GOOD))?;
    let now = session.now();
    let deal = Deal { seed: rand::random(), key: keys.draw(now.time), today: now.date };
    let mut practising = Practice::new(rules, deal, &session.records(), &NEVER);
    loop {
        finish_tasks(&mut practising, Practice::urgent_task);
        let Some(position) = practising.exercise() else { return Ok(()) };
        session.say(format_args!(
            "\nPractice: {}. The rules: {}.",
            practice::source(&practising),
            position.bench().rules
        ))?;
        say_position(session, position)?;
        session.say(exercise::task(position, TextStyle::WORDS))?;
        session.run(&mut practising)?;
        let Some(answered) = practising.exercise().filter(|_| practising.is_answered()) else {
            return Ok(());
        };
        say_verdict(session, answered)?;
        practice::consequence(&practising).map_or(Ok(()), |text| session.say(text))?;
        for ScoreLine { kind, answers, is_favoured } in practice::score(&practising) {
            let note = if is_favoured { ", so you get more of these" } else { "" };
            session.say(format_args!("{kind}: {answers}{note}."))?;
        }
        let now = session.now();
        practising.advance(keys.draw(now.time), now.date);
    }
}

fn say_verdict(session: &mut Session, answered: &Exercise) -> io::Result<()> {
    session
        .say(scene::as_lines(&exercise::verdict(answered, TextStyle::WORDS), TextStyle::WORDS))?;
    if session.is_stored() { Ok(()) } else { session.say("The answer could not be saved.") }
}

fn introduce(session: &mut Session, lesson: &mut Lesson) -> io::Result<()> {
    let topic = Topic::Lesson(lesson.skill);
    let rules = lesson.exercise().bench().rules;
    session.say(format_args!(
        "\n{}: {}. The rules: {rules}.",
        course::title(topic),
        course::summary(topic)
    ))?;
    say_example(session, lesson)?;
    while let Some(next) = lesson.example_at(1) {
        lesson.show_example(next);
        say_example(session, lesson)?;
    }
    Ok(())
}

fn say_example(session: &mut Session, lesson: &Lesson) -> io::Result<()> {
    session.say(format_args!("An example: {}.", idea::name(lesson.idea())))?;
    course::other_rules(lesson).map_or(Ok(()), |rules| session.say(rules))?;
    say_position(session, lesson.exercise())?;
    let scenes = example::scenes(lesson.idea(), lesson.exercise(), TextStyle::WORDS);
    session.say(scene::as_lines(&scenes, TextStyle::WORDS))
}

fn say_position(session: &mut Session, exercise: &Exercise) -> io::Result<()> {
    if !exercise.clues().is_empty() {
        session.say(keyword_replies::rows(exercise))?;
    }
    if let Goal::Mark(marks) = exercise.goal()
        && !marks.given.is_empty()
    {
        session.say(format_args!("You know that {}.", in_words(marks.given, TextStyle::WORDS)))?;
    }
    Ok(())
}

/// Reads `in 5 2 out 9`.
fn read_marks(line: &str) -> Option<Facts> {
    let mut marks = Facts::default();
    let mut holds = None;
    for word in line.to_ascii_lowercase().split([' ', ',', ';', ':']) {
        match word {
            "in" | "out" => holds = Some(word == "in"),
            "" | "and" => {}
            _ if digits(word).count() < word.chars().count() => {
                return None;
            }
            _ => {
                let holds = holds?;
                marks |= digits(word).map(|digit| Fact { digit, slot: None, holds }).collect();
            }
        }
    }
    Some(marks).filter(|marks| !marks.is_empty())
}

fn digits(text: &str) -> impl Iterator<Item = u8> {
    text.chars().filter_map(|character| narrow(character).to_digit(10)?.try_into().ok())
}
